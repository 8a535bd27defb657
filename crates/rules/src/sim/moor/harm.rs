//! Wounds, healing and death, on both sides.

use super::{Act, Moor, Stage, Turn};
use crate::content::Stat;
use crate::content::units::{Ticks, percent_of};
use crate::sim::skirmish::{Corpse, Deed, Hit, Missile, Order, Point, Side};
use crate::sim::{Event, Hero};

impl Moor {
    pub fn wounds(&self, hero: &Hero) -> i32 {
        hero.stat(Stat::MaxHealth).saturating_sub(self.monster.body.health).max(0)
    }

    pub(super) fn heal(&mut self, health: i32, turn: &mut Turn) {
        let health = health.min(self.wounds(turn.hero));
        if health > 0 && self.stage != Stage::Lost {
            self.monster.body.health += health;
            turn.events.push(Event::Healed { at: self.monster.body.at, health });
        }
    }

    pub(super) fn hit_knight(&mut self, index: usize, hit: Hit, turn: &mut Turn) {
        let knight = &mut self.knights[index];
        if !knight.body.is_alive() {
            return;
        }
        let siege = &turn.rules.siege;
        let mirror = knight.mirror_toward(hit.from, turn.rules).filter(|_| !hit.overhead);
        let share = match mirror {
            Some(mirror) => mirror.lets_through.0,
            None if knight.is_helpless() => turn.rules.host.frightened_harm.0,
            None if siege.guises.contains(&knight.kind) => {
                if knight.deed == Deed::Recover {
                    siege.harm_off_guard.0
                } else {
                    siege.harm_on_guard.0
                }
            }
            None => 100,
        };
        let damage = percent_of(hit.damage, share);
        knight.body.wound(damage);
        knight.hunting = true;
        turn.events.push(Event::FoeHit {
            at: knight.body.at,
            damage,
            blocked: mirror.is_some(),
            critical: share > 100,
        });
        let stands_firm =
            mirror.is_some() || knight.of(turn.rules).champion || matches!(knight.deed, Deed::Stone(_));
        if !stands_firm {
            knight.stagger(&hit);
        }
    }

    /// Says whether it landed: the monster is safe in the air, and for a moment after each wound.
    pub(super) fn hit_monster(&mut self, hit: Hit, turn: &mut Turn) -> bool {
        let lands =
            !self.monster.grace.is_running() && !matches!(self.monster.act, Act::Pounce { .. } | Act::Dead);
        if lands {
            self.wound_monster(hit, false, turn);
        }
        lands
    }

    /// A set pike stops a charge dead, in the air or not, and breaks the chain of kills.
    pub(super) fn impale_monster(&mut self, hit: Hit, stun: Ticks, turn: &mut Turn) {
        let body = &mut self.monster.body;
        body.at = self.land.field.nearest_open(body.at).unwrap_or(body.was);
        self.monster.begin(Act::Reel(stun));
        self.tally.end_chain(turn.events);
        self.wound_monster(hit, true, turn);
    }

    fn wound_monster(&mut self, hit: Hit, impaled: bool, turn: &mut Turn) {
        if self.stage == Stage::Won {
            return;
        }
        let rules = turn.rules;
        let difficulty = self.outing.difficulty.rules(turn.all);
        let damage =
            percent_of(percent_of(hit.damage, difficulty.harm.0), rules.host.harm.on(self.clock.day));
        let damage =
            percent_of(damage, 100 + rules.host.harm_a_danger.0 * i32::from(self.outing.terms.danger));
        let (monster, damage) = (&mut self.monster, turn.hero.soften(damage, hit.element));
        monster.body.wound(damage);
        monster.body.shove(hit.from, hit.knock_back);
        monster.grace = rules.monster.grace;
        turn.events.push(Event::Hurt { at: monster.body.at, damage, impaled });
        if monster.body.is_alive() {
            return;
        }
        if i32::from(monster.lives_spent) < turn.hero.stat(Stat::ExtraLives) {
            monster.lives_spent = monster.lives_spent.saturating_add(1);
            monster.body.health =
                percent_of(turn.hero.stat(Stat::MaxHealth), rules.monster.mutated.revived_health.0).max(1);
            turn.events.push(Event::Revived);
            self.frighten(self.monster.body.at, rules.monster.roar.radius, rules.monster.roar.panic, turn);
        } else {
            monster.begin(Act::Dead);
            monster.lose_the_night();
            monster.order = Order::None;
            self.stage = Stage::Lost;
            turn.events.push(Event::Died);
        }
    }

    pub(super) fn fly_missiles(&mut self, turn: &mut Turn) {
        let mut missiles = std::mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| {
            let is_flying = missile.fly(&self.land.field);
            let has_hit = self.land_missile(missile, turn);
            if !is_flying && !has_hit {
                turn.events.push(Event::MissileStopped { at: missile.at });
            }
            is_flying && !has_hit
        });
        self.missiles = missiles;
    }

    fn land_missile(&mut self, missile: &Missile, turn: &mut Turn) -> bool {
        let hit = missile.hit();
        match missile.side {
            Side::Enemy => missile.strikes(&self.monster.body) && self.hit_monster(hit, turn),
            Side::Monster => {
                // A knight who is thrown at a missile can be past it by the time that it moves.
                let struck = self
                    .knights
                    .iter()
                    .position(|knight| missile.strikes(&knight.body) || missile.is_run_into_by(&knight.body));
                struck.inspect(|&index| self.hit_knight(index, hit, turn)).is_some()
            }
        }
    }

    pub(super) fn bury_the_dead(&mut self, turn: &mut Turn) {
        for knight in Corpse::collect(&mut self.corpses, &mut self.knights) {
            let (kind, at) = (knight.of(turn.rules), knight.body.at);
            if knight.kind == turn.rules.host.captain {
                self.tally.captains_killed = self.tally.captains_killed.saturating_add(1);
                self.grudge = None;
                turn.events.push(Event::CaptainKilled);
            }
            if self.stage == Stage::Playing {
                self.reward_kill(at, kind.worth.0, turn);
            }
        }
    }

    fn reward_kill(&mut self, at: Point, worth: i32, turn: &mut Turn) {
        let (hunt, rules) = (&turn.rules.hunt, &turn.rules.monster);
        let worth = if self.clock.is_dawn_near(hunt) { percent_of(worth, hunt.late_kills.0) } else { worth };
        let score = self.tally.count_kill(worth, hunt);
        turn.events.push(Event::FoeKilled { at, score, chain: self.tally.chain });
        self.monster
            .gain_fury(percent_of(rules.fury.per_kill.0, 100 + turn.hero.stat(Stat::FuryGain)), rules);
        self.heal(rules.kill_healing.0, turn);
        self.clock.hold_back_dawn(Ticks::from_millis(turn.hero.stat(Stat::LongNightMs)), hunt);
        if turn.hero.has(Stat::KillRenewsPounce) {
            self.monster.pounces_spent = self.monster.pounces_spent.saturating_sub(1);
        }
        if turn.hero.has(Stat::DreadMs) {
            self.frighten(
                at,
                rules.mutated.dread_radius,
                Ticks::from_millis(turn.hero.stat(Stat::DreadMs)),
                turn,
            );
        }
    }
}
