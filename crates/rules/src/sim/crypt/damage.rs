//! Damage, healing and death, on both sides.

use super::{Crypt, CryptAction, CryptStage, Origin, TickContext};
use crate::content::Stat;
use crate::content::enemy::Element;
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::Event;
use crate::sim::hero::Damage;
use crate::sim::skirmish::{Corpse, EnemyState, Hit, MoveOrder};

/// To either side of its facing.
const SHELL_ARC: i32 = 70;
/// Each part of a creature that splits has this percent of its health.
const FRAGMENT: i32 = 35;
/// With this many on a floor, no more split.
const MAX_CREATURES: usize = 1000;

impl Crypt {
    pub(super) fn heal(&mut self, health: i32, ctx: &mut TickContext) {
        let health = health.min(self.monster.missing_health(ctx.hero));
        if health > 0 && self.stage != CryptStage::Lost {
            self.monster.body.health += health;
            ctx.events.push(Event::Healed { at: self.monster.body.at, health });
        }
    }

    /// Lands the monster's own `damage` with the force of `hit`, and returns how much got through.
    pub(super) fn strike_creature(
        &mut self,
        index: usize,
        damage: Damage,
        hit: Hit,
        ctx: &mut TickContext,
    ) -> i32 {
        let (creature, rules) = (&mut self.floor.creatures[index], &ctx.rules.crypt);
        let kind = creature.of(rules);
        let is_guarded = !hit.overhead
            && creature.is_alerted
            && creature.state != EnemyState::Recover
            && creature.body.faces(hit.from, SHELL_ARC);
        let shell = kind.traits.frontal_damage.filter(|_| is_guarded);
        let is_ambush = self.monster.hidden && !creature.is_alerted;
        let ambush = if is_ambush { rules.monster.hiding.ambush.0 + ctx.hero.stat(Stat::Ambush) } else { 0 };
        let mut dealt = percent_of(damage.physical, shell.map_or(100 + ambush, |share| share.0));
        for (element, amount) in
            [(Element::Fire, damage.fire), (Element::Ice, damage.ice), (Element::Poison, damage.poison)]
        {
            if kind.traits.immune != Some(element) {
                creature.details.ailments.apply(element, amount, &rules.enemies);
                dealt += amount;
            }
        }
        let critical = damage.critical || is_ambush;
        // Only a critical blow breaks an attack that has begun, so the rest must be dodged.
        let is_steady = matches!(creature.state, EnemyState::WindUp(_) | EnemyState::Recover)
            || creature.details.elite.is_some();
        if !kind.champion && shell.is_none() && (critical || !is_steady) {
            creature.stagger(&hit);
        }
        creature.body.take_damage(dealt);
        ctx.events.push(Event::EnemyHit {
            at: creature.body.at,
            damage: dealt,
            blocked: shell.is_some(),
            critical,
        });
        if creature.body.is_alive() {
            self.alert(index, ctx);
        }
        dealt
    }

    /// Damage from traps, flames and thorns.
    pub(super) fn apply_damage(
        &mut self,
        index: usize,
        damage: i32,
        element: Element,
        ctx: &mut TickContext,
    ) {
        let creature = &mut self.floor.creatures[index];
        if damage > 0
            && creature.body.is_alive()
            && creature.of(&ctx.rules.crypt).traits.immune != Some(element)
        {
            creature.body.take_damage(damage);
            ctx.events.push(Event::EnemyHit {
                at: creature.body.at,
                damage,
                blocked: false,
                critical: false,
            });
        }
    }

    /// Returns whether it landed: the monster may dodge, and is safe for a moment after each hit.
    pub(super) fn hit_monster(&mut self, hit: Hit, ctx: &mut TickContext) -> bool {
        let monster = &mut self.monster;
        if monster.invulnerable_for.is_running() || monster.action == CryptAction::Dead {
            return false;
        }
        monster.invulnerable_for = ctx.rules.crypt.monster.invulnerability;
        if !hit.overhead && ctx.hero.dodges(&mut self.rng) {
            ctx.events.push(Event::Dodged);
            return false;
        }
        monster.body.knock_back(hit.from, hit.knock_back);
        let harm = percent_of(hit.damage, self.outing.difficulty.rules(ctx.rules).damage.0);
        self.damage_monster(ctx.hero.mitigate(harm, hit.element), hit.element, ctx);
        true
    }

    pub(super) fn damage_monster(&mut self, damage: i32, element: Element, ctx: &mut TickContext) {
        let monster = &mut self.monster;
        if damage <= 0 || monster.action == CryptAction::Dead {
            return;
        }
        monster.body.take_damage(damage);
        monster.ailments.apply(element, damage, &ctx.rules.crypt.enemies);
        ctx.events.push(Event::MonsterHit { at: monster.body.at, damage, impaled: false });
        if monster.body.is_alive() {
            return;
        }
        monster.ailments = Default::default();
        if i32::from(monster.lives_spent) < ctx.hero.stat(Stat::ExtraLives) {
            monster.lives_spent = monster.lives_spent.saturating_add(1);
            monster.body.health =
                percent_of(ctx.hero.max_health(), ctx.rules.crypt.monster.revived_health.0).max(1);
            monster.invulnerable_for = Ticks::seconds(2.0);
            ctx.events.push(Event::Revived);
        } else {
            monster.begin(CryptAction::Dead);
            (monster.order, monster.hidden, self.stage) = (MoveOrder::None, false, CryptStage::Lost);
            self.stop_browsing(ctx);
            ctx.events.push(Event::Died);
        }
    }

    pub(super) fn fly_missiles(&mut self, ctx: &mut TickContext) {
        let mut missiles = std::mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| {
            let is_flying =
                missile.fly(&self.floor.field) && self.floor.first_stop(missile.was, missile.at).is_none();
            let has_struck = missile.strikes(&self.monster.body);
            if has_struck {
                self.hit_monster(missile.hit(), ctx);
            } else if !is_flying {
                ctx.events.push(Event::MissileStopped { at: missile.at });
            }
            is_flying && !has_struck
        });
        self.missiles = missiles;
    }

    pub(super) fn remove_dead(&mut self, ctx: &mut TickContext) {
        for dead in Corpse::collect(&mut self.floor.corpses, &mut self.floor.creatures) {
            let parts = if dead.details.origin == Origin::Fragment {
                0
            } else {
                dead.of(&ctx.rules.crypt).traits.splits.0
            };
            let room = MAX_CREATURES.saturating_sub(self.floor.creatures.len());
            for heading in dead.body.facing.fan(parts, 360 / parts.max(1)).take(room) {
                let part = self.floor.spawn(
                    &dead.kind,
                    dead.body.at,
                    dead.details.level,
                    Origin::Fragment,
                    &ctx.rules.crypt,
                );
                part.scale_health(FRAGMENT);
                part.body.radius = part.body.radius.percent(70);
                part.body.knock_back(dead.body.at - heading.times(Length::tiles(1.0)), Length::tiles(0.8));
                part.alert(self.monster.body.at, &ctx.rules.crypt);
            }
            if dead.is_boss(&ctx.rules.crypt) {
                let servants = self
                    .floor
                    .creatures
                    .iter_mut()
                    .filter(|creature| creature.details.origin == Origin::Summoned);
                servants.for_each(|servant| servant.body.health = 0);
                ctx.events.push(Event::Progress);
            }
            if self.stage == CryptStage::Playing {
                self.reward_kill(&dead, ctx);
            }
        }
    }
}
