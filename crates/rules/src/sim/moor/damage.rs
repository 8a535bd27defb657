//! Damage, healing and death, on both sides.

use super::{Moor, MoorAction, MoorStage, TickContext};
use crate::content::Stat;
use crate::content::units::{Ticks, percent_of};
use crate::sim::skirmish::{Corpse, EnemyState, Hit, Missile, MoveOrder, Point, Team};
use crate::sim::{Event, Hero};

impl Moor {
    pub fn missing_health(&self, hero: &Hero) -> i32 {
        hero.stat(Stat::MaxHealth).saturating_sub(self.monster.body.health).max(0)
    }

    pub(super) fn heal(&mut self, health: i32, ctx: &mut TickContext) {
        let health = health.min(self.missing_health(ctx.hero));
        if health > 0 && self.stage != MoorStage::Lost {
            self.monster.body.health += health;
            ctx.events.push(Event::Healed { at: self.monster.body.at, health });
        }
    }

    pub(super) fn hit_knight(&mut self, index: usize, hit: Hit, ctx: &mut TickContext) {
        let knight = &mut self.knights[index];
        if !knight.body.is_alive() {
            return;
        }
        let siege = &ctx.rules.moor.siege;
        let mirror = knight.mirror_toward(hit.from, &ctx.rules.moor).filter(|_| !hit.overhead);
        let share = match mirror {
            Some(mirror) => mirror.lets_through.0,
            None if knight.is_helpless() => ctx.rules.moor.enemies.frightened_damage.0,
            None if siege.boss_phases.contains(&knight.kind) => {
                if knight.state == EnemyState::Recover {
                    siege.damage_off_guard.0
                } else {
                    siege.damage_on_guard.0
                }
            }
            None => 100,
        };
        let damage = percent_of(hit.damage, share);
        knight.body.take_damage(damage);
        knight.is_alerted = true;
        ctx.events.push(Event::EnemyHit {
            at: knight.body.at,
            damage,
            blocked: mirror.is_some(),
            critical: share > 100,
        });
        let stands_firm = mirror.is_some()
            || knight.of(&ctx.rules.moor).champion
            || matches!(knight.state, EnemyState::Petrified(_));
        if !stands_firm {
            knight.stagger(&hit);
        }
    }

    /// Returns whether it landed: the monster is safe in the air, and for a moment after each hit.
    pub(super) fn hit_monster(&mut self, hit: Hit, ctx: &mut TickContext) -> bool {
        let lands = !self.monster.invulnerable_for.is_running()
            && !matches!(self.monster.action, MoorAction::Pounce { .. } | MoorAction::Dead);
        if lands {
            self.damage_monster(hit, false, ctx);
        }
        lands
    }

    /// A set pike stops a charge dead, in the air or not, and breaks the chain of kills.
    pub(super) fn impale_monster(&mut self, hit: Hit, stun: Ticks, ctx: &mut TickContext) {
        let body = &mut self.monster.body;
        body.at = self.land.field.nearest_open(body.at).unwrap_or(body.was);
        self.monster.begin(MoorAction::Stunned(stun));
        self.tally.end_chain(ctx.events);
        self.damage_monster(hit, true, ctx);
    }

    fn damage_monster(&mut self, hit: Hit, impaled: bool, ctx: &mut TickContext) {
        if self.stage == MoorStage::Won {
            return;
        }
        let rules = &ctx.rules.moor;
        let difficulty = self.outing.difficulty.rules(ctx.rules);
        let damage =
            percent_of(percent_of(hit.damage, difficulty.damage.0), rules.enemies.damage.on(self.clock.day));
        let damage =
            percent_of(damage, 100 + rules.enemies.damage_per_danger.0 * i32::from(self.outing.terms.danger));
        let (monster, damage) = (&mut self.monster, ctx.hero.mitigate(damage, hit.element));
        monster.body.take_damage(damage);
        monster.body.knock_back(hit.from, hit.knock_back);
        monster.invulnerable_for = rules.monster.invulnerability;
        ctx.events.push(Event::MonsterHit { at: monster.body.at, damage, impaled });
        if monster.body.is_alive() {
            return;
        }
        if i32::from(monster.lives_spent) < ctx.hero.stat(Stat::ExtraLives) {
            monster.lives_spent = monster.lives_spent.saturating_add(1);
            monster.body.health =
                percent_of(ctx.hero.stat(Stat::MaxHealth), rules.monster.mutated.revived_health.0).max(1);
            ctx.events.push(Event::Revived);
            self.frighten(self.monster.body.at, rules.monster.roar.radius, rules.monster.roar.panic, ctx);
        } else {
            monster.begin(MoorAction::Dead);
            monster.end_night();
            monster.order = MoveOrder::None;
            self.stage = MoorStage::Lost;
            ctx.events.push(Event::Died);
        }
    }

    pub(super) fn fly_missiles(&mut self, ctx: &mut TickContext) {
        let mut missiles = std::mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| {
            let is_flying = missile.fly(&self.land.field);
            let has_hit = self.land_missile(missile, ctx);
            if !is_flying && !has_hit {
                ctx.events.push(Event::MissileStopped { at: missile.at });
            }
            is_flying && !has_hit
        });
        self.missiles = missiles;
    }

    fn land_missile(&mut self, missile: &Missile, ctx: &mut TickContext) -> bool {
        let hit = missile.hit();
        match missile.side {
            Team::Enemy => missile.strikes(&self.monster.body) && self.hit_monster(hit, ctx),
            Team::Monster => {
                // A knight who is thrown at a missile can be past it by the time that it moves.
                let struck = self
                    .knights
                    .iter()
                    .position(|knight| missile.strikes(&knight.body) || missile.is_run_into_by(&knight.body));
                struck.inspect(|&index| self.hit_knight(index, hit, ctx)).is_some()
            }
        }
    }

    pub(super) fn remove_dead(&mut self, ctx: &mut TickContext) {
        for knight in Corpse::collect(&mut self.corpses, &mut self.knights) {
            let (kind, at) = (knight.of(&ctx.rules.moor), knight.body.at);
            if knight.kind == ctx.rules.moor.enemies.captain {
                self.tally.captains_killed = self.tally.captains_killed.saturating_add(1);
                self.grudge = None;
                ctx.events.push(Event::CaptainKilled);
            }
            if self.stage == MoorStage::Playing {
                self.reward_kill(at, kind.reward.0, ctx);
            }
        }
    }

    fn reward_kill(&mut self, at: Point, worth: i32, ctx: &mut TickContext) {
        let (hunt, rules) = (&ctx.rules.moor.hunt, &ctx.rules.moor.monster);
        let worth = if self.clock.is_dawn_near(hunt) { percent_of(worth, hunt.late_kills.0) } else { worth };
        let score = self.tally.count_kill(worth, hunt);
        ctx.events.push(Event::EnemyKilled { at, score, chain: self.tally.chain });
        self.monster.gain_fury(percent_of(rules.fury.per_kill.0, 100 + ctx.hero.stat(Stat::FuryGain)), rules);
        self.heal(rules.kill_healing.0, ctx);
        self.clock.hold_back_dawn(Ticks::from_millis(ctx.hero.stat(Stat::LongNightMs)), hunt);
        if ctx.hero.has(Stat::KillRenewsPounce) {
            self.monster.pounces_spent = self.monster.pounces_spent.saturating_sub(1);
        }
        if ctx.hero.has(Stat::DreadMs) {
            self.frighten(
                at,
                rules.mutated.dread_radius,
                Ticks::from_millis(ctx.hero.stat(Stat::DreadMs)),
                ctx,
            );
        }
    }
}
