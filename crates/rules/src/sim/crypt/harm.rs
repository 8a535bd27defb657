//! Wounds, healing and death, on both sides.

use super::{Act, Crypt, Origin, Stage, Turn};
use crate::content::Stat;
use crate::content::foe::Element;
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::Event;
use crate::sim::hero::Damage;
use crate::sim::skirmish::{Corpse, Deed, Hit, Order};

/// To either side of its facing.
const SHELL_ARC: i32 = 70;
/// Each part of a creature that splits has this percent of its health.
const FRAGMENT: i32 = 35;
/// With this many on a floor, no more split.
const MOST_CREATURES: usize = 1000;

impl Crypt {
    pub(super) fn heal(&mut self, health: i32, turn: &mut Turn) {
        let health = health.min(self.monster.wounds(turn.hero));
        if health > 0 && self.stage != Stage::Lost {
            self.monster.body.health += health;
            turn.events.push(Event::Healed { at: self.monster.body.at, health });
        }
    }

    /// Lands the monster's own `damage` with the force of `hit`, and returns how much got through.
    pub(super) fn strike_creature(&mut self, index: usize, damage: Damage, hit: Hit, turn: &mut Turn) -> i32 {
        let (creature, rules) = (&mut self.floor.creatures[index], turn.rules);
        let kind = creature.of(rules);
        let is_guarded = !hit.overhead
            && creature.hunting
            && creature.deed != Deed::Recover
            && creature.body.faces(hit.from, SHELL_ARC);
        let shell = kind.traits.shell.filter(|_| is_guarded);
        let is_ambush = self.monster.hidden && !creature.hunting;
        let ambush = if is_ambush { rules.monster.hiding.ambush.0 + turn.hero.stat(Stat::Ambush) } else { 0 };
        let mut dealt = percent_of(damage.physical, shell.map_or(100 + ambush, |share| share.0));
        for (element, amount) in
            [(Element::Fire, damage.fire), (Element::Ice, damage.ice), (Element::Poison, damage.poison)]
        {
            if kind.traits.immune != Some(element) {
                creature.mind.ailments.afflict(element, amount, &rules.host);
                dealt += amount;
            }
        }
        let critical = damage.critical || is_ambush;
        // Only a critical blow breaks an attack that has begun, so the rest must be dodged.
        let is_steady =
            matches!(creature.deed, Deed::WindUp(_) | Deed::Recover) || creature.mind.elite.is_some();
        if !kind.champion && shell.is_none() && (critical || !is_steady) {
            creature.stagger(&hit);
        }
        creature.body.wound(dealt);
        turn.events.push(Event::FoeHit {
            at: creature.body.at,
            damage: dealt,
            blocked: shell.is_some(),
            critical,
        });
        if creature.body.is_alive() {
            self.alert(index, turn);
        }
        dealt
    }

    /// Harm from traps, flames and thorns.
    pub(super) fn sting_creature(&mut self, index: usize, damage: i32, element: Element, turn: &mut Turn) {
        let creature = &mut self.floor.creatures[index];
        if damage > 0 && creature.body.is_alive() && creature.of(turn.rules).traits.immune != Some(element) {
            creature.body.wound(damage);
            turn.events.push(Event::FoeHit { at: creature.body.at, damage, blocked: false, critical: false });
        }
    }

    /// Says whether it landed: the monster may dodge, and is safe for a moment after each wound.
    pub(super) fn hit_monster(&mut self, hit: Hit, turn: &mut Turn) -> bool {
        let monster = &mut self.monster;
        if monster.grace.is_running() || monster.act == Act::Dead {
            return false;
        }
        monster.grace = turn.rules.monster.grace;
        if !hit.overhead && turn.hero.dodges(&mut self.dice) {
            turn.events.push(Event::Dodged);
            return false;
        }
        monster.body.shove(hit.from, hit.knock_back);
        let harm = percent_of(hit.damage, self.outing.difficulty.rules(turn.all).harm.0);
        self.wound_monster(turn.hero.soften(harm, hit.element), hit.element, turn);
        true
    }

    pub(super) fn wound_monster(&mut self, damage: i32, element: Element, turn: &mut Turn) {
        let monster = &mut self.monster;
        if damage <= 0 || monster.act == Act::Dead {
            return;
        }
        monster.body.wound(damage);
        monster.ailments.afflict(element, damage, &turn.rules.host);
        turn.events.push(Event::Hurt { at: monster.body.at, damage, impaled: false });
        if monster.body.is_alive() {
            return;
        }
        monster.ailments = Default::default();
        if i32::from(monster.lives_spent) < turn.hero.stat(Stat::ExtraLives) {
            monster.lives_spent = monster.lives_spent.saturating_add(1);
            monster.body.health =
                percent_of(turn.hero.max_health(), turn.rules.monster.revived_health.0).max(1);
            monster.grace = Ticks::seconds(2.0);
            turn.events.push(Event::Revived);
        } else {
            monster.begin(Act::Dead);
            (monster.order, monster.hidden, self.stage) = (Order::None, false, Stage::Lost);
            self.stop_browsing(turn);
            turn.events.push(Event::Died);
        }
    }

    pub(super) fn fly_missiles(&mut self, turn: &mut Turn) {
        let mut missiles = std::mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| {
            let is_flying =
                missile.fly(&self.floor.field) && self.floor.first_stop(missile.was, missile.at).is_none();
            let has_struck = missile.strikes(&self.monster.body);
            if has_struck {
                self.hit_monster(missile.hit(), turn);
            } else if !is_flying {
                turn.events.push(Event::MissileStopped { at: missile.at });
            }
            is_flying && !has_struck
        });
        self.missiles = missiles;
    }

    pub(super) fn bury_the_dead(&mut self, turn: &mut Turn) {
        for dead in Corpse::collect(&mut self.floor.corpses, &mut self.floor.creatures) {
            let parts =
                if dead.mind.origin == Origin::Fragment { 0 } else { dead.of(turn.rules).traits.splits.0 };
            let room = MOST_CREATURES.saturating_sub(self.floor.creatures.len());
            for heading in dead.body.facing.fan(parts, 360 / parts.max(1)).take(room) {
                let part =
                    self.floor.spawn(&dead.kind, dead.body.at, dead.mind.level, Origin::Fragment, turn.rules);
                part.scale_health(FRAGMENT);
                part.body.radius = part.body.radius.percent(70);
                part.body.shove(dead.body.at - heading.times(Length::tiles(1.0)), Length::tiles(0.8));
                part.rouse(self.monster.body.at, turn.rules);
            }
            if dead.is_boss(turn.rules) {
                let servants = self
                    .floor
                    .creatures
                    .iter_mut()
                    .filter(|creature| creature.mind.origin == Origin::Summoned);
                servants.for_each(|servant| servant.body.health = 0);
                turn.events.push(Event::Progress);
            }
            if self.stage == Stage::Playing {
                self.reward_kill(&dead, turn);
            }
        }
    }
}
