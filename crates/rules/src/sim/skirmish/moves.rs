//! The course of a move: it is paid for and aimed, the body winds up and travels, its effects land, and it recovers.

use super::{
    ArenaRules, Cause, EffectSource, Fight, MonsterAction, MoveId, MoveInProgress, MoveOrder, Point,
};
use crate::content::Stat;
use crate::content::combat::{Move, StatusRule, Travel};
use crate::content::perk::Occasion;
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::{Event, Refusal};

/// A lunge ends this far from the spot aimed at, and a leap this far from a wall.
const STANDS_OFF: Length = Length::tiles(0.9);
const WALL_GAP: Length = Length::tiles(0.5);
/// How long the action stands still as an ordinary blow lands, and as a finisher or an ability does.
const HIT_STOP: [Ticks; 2] = [Ticks(2), Ticks(5)];

impl<A: ArenaRules> Fight<'_, '_, A> {
    pub fn begin_move(&mut self, id: MoveId, spot: Option<Point>) -> Result<(), Refusal> {
        let (rules, from) = (self.ctx.rules, self.monster_at());
        let kind = self.place.monster().ready(id, self.ctx.hero, rules)?;
        let range = match id {
            MoveId::Strike(_) => self.ctx.hero.strike_range(id, rules),
            _ if id.is_dodge() => kind.range.percent(self.dodge_percent()),
            _ => kind.range,
        };
        let aim = spot.map_or_else(|| self.default_aim(id, range), |spot| from.toward(spot, range));
        let aim = self.place.first_wall(from, aim).map_or(aim, |wall| wall.toward(from, WALL_GAP));
        let facing = Some(spot.unwrap_or(aim)).filter(|&spot| spot != from).map(|spot| from.heading_to(spot));
        let facing = facing.unwrap_or(self.place.monster().body.facing);
        let to = match kind.travel {
            None => from,
            Some(Travel::Lunge(most)) => {
                let gap = from.distance(spot.unwrap_or(aim)) - STANDS_OFF;
                from + facing.times(gap.clamp(Length::ZERO, most))
            }
            Some(Travel::Dash(length)) => {
                from + facing.times(length.percent(if id.is_dodge() { self.dodge_percent() } else { 100 }))
            }
            Some(Travel::Leap) => self.place.field().nearest_open(aim).ok_or(Refusal::NoWay)?,
        };
        let time = self.time_percent(id);
        let lands = kind.wind_up.percent(time).max(Ticks(1));
        let ends = (kind.wind_up + kind.recovery).percent(time).max(lands);
        self.pay_for(id, kind);
        let monster = self.monster();
        (monster.body.facing, monster.safe_for) = (facing, kind.safe.max(monster.safe_for));
        monster.begin(MonsterAction::Move(MoveInProgress {
            id,
            aim,
            from,
            to,
            is_leap: kind.is_leap(),
            lands,
            ends,
        }));
        self.ctx.events.push(Event::MoveBegan { id, at: from });
        self.ctx.events.extend(kind.start_sound.clone().map(|sound| Event::Attack { at: from, sound }));
        if id.is_dodge() {
            self.monster().statuses.remove_rule(StatusRule::Binds, rules);
            self.reward_dodge();
            self.fire(Occasion::Dodge, None);
        } else {
            self.monster().statuses.remove_rule(StatusRule::Hides, rules);
        }

        if self.place.opens_eye_to_act() {
            self.shut_eye(false);
        }
        Ok(())
    }

    fn dodge_percent(&self) -> i32 {
        100 + self.ctx.hero.stat(Stat::DodgeRange).clamp(-50, 200)
    }

    /// An attack finds the nearest enemy. A dodge, or an attack with nobody near, goes the way that the monster does.
    fn default_aim(&self, id: MoveId, range: Length) -> Point {
        let (monster, from) = (self.place.monster(), self.monster_at());
        let heading = match monster.order {
            MoveOrder::None => monster.body.facing,
            MoveOrder::Steer(heading) => heading,
            MoveOrder::GoTo(_) | MoveOrder::Approach(_) => from.heading_to(monster.route.next_stop()),
        };
        let enemy = self.place.nearest_enemy(range.percent(130)).filter(|_| !id.is_dodge());
        enemy.map_or(from + heading.times(range), |enemy| enemy.body.at)
    }

    /// How long a move takes, in percent of its usual time.
    fn time_percent(&self, id: MoveId) -> i32 {
        let (rules, MoveId::Strike(_)) = (self.ctx.rules, id) else { return 100 };
        let haste = self.place.monster().statuses.percent(|status| status.haste, rules);
        let speed = percent_of(100 + self.ctx.hero.stat(Stat::AttackSpeed), haste).max(25);
        let by_hour = if self.place.is_night(rules) { 100 } else { rules.combat.tuning.day_strike_time.0 };
        by_hour * 100 / speed
    }

    fn pay_for(&mut self, id: MoveId, kind: &Move) {
        let (tuning, hero) = (&self.ctx.rules.combat.tuning, &*self.ctx.hero);
        let monster = self.place.parts().monster;
        let owed = (kind.fury.0 - monster.fury).max(0);
        let in_health = percent_of(hero.max_health(), owed) / tuning.stats.blood_price.0.max(1);
        monster.body.health = (monster.body.health - in_health).max(1);
        monster.gain_fury(-kind.fury.0, self.ctx.rules);
        let cooldowns = &mut monster.cooldowns;
        match id {
            MoveId::Strike(step) => {
                monster.combo = (step.wrapping_add(1), tuning.combo_lasts + kind.wind_up + kind.recovery)
            }
            MoveId::Lurch | MoveId::Pounce => {
                if cooldowns.dodges_spent == 0 {
                    cooldowns.dodge = kind.cooldown;
                }
                cooldowns.dodges_spent = cooldowns.dodges_spent.saturating_add(1);
            }
            MoveId::Roar | MoveId::Ray => cooldowns.power = kind.cooldown,
            MoveId::Ability(slot) => cooldowns.abilities[usize::from(slot)] = hero.ability_cooldown(kind),
        }
    }

    /// A dodge that leaves an attack at the last moment is a close call. It pays fury, and is soon ready again.
    fn reward_dodge(&mut self) {
        let (rules, body) = (self.ctx.rules, &self.place.monster().body);
        let attacks = self.place.enemies().iter().enumerate().filter_map(|(index, enemy)| {
            let left = enemy.wind_up_left()?;
            enemy.threatens(A::kind_of(enemy, rules), body.at, body.radius).then_some((left, Some(index)))
        });
        let shots = self
            .place
            .missiles()
            .iter()
            .filter_map(|missile| Some((missile.time_to(body.at, body.radius)?, None)));
        let Some((left, attacker)) = attacks.chain(shots).min() else { return };
        let (tuning, monster) = (&rules.combat.tuning, self.monster());
        if left <= tuning.close_call {
            monster.cooldowns.dodge = monster.cooldowns.dodge.min(tuning.close_call_cooldown);
            monster.gain_fury(tuning.fury.per_close_call.0, rules);
            self.ctx.events.push(Event::CloseCall);
            self.fire(Occasion::CloseCall, attacker);
        }
    }

    /// Advances whatever the monster is busy with, and frees it at the end.
    pub(super) fn tick_action(&mut self) {
        let monster = self.monster();
        if monster.hit_stop.is_running() {
            monster.hit_stop.count_down();
            return;
        }
        monster.action_time.count_up();
        let (action, time) = (monster.action, monster.action_time);
        match action {
            MonsterAction::Use(fixture, takes) if time >= takes => {
                monster.begin(MonsterAction::Idle);
                self.place.finish_use(fixture, self.ctx);
            }
            MonsterAction::Move(current) => {
                if time <= current.lands {
                    self.travel(&current, time);
                }
                if time == current.lands {
                    self.land(&current);
                }
                // What landed may have ended the action already.
                if time >= current.ends && self.place.monster().action == action {
                    self.monster().begin(MonsterAction::Idle);
                }
            }
            _ => {}
        }
    }

    fn travel(&mut self, current: &MoveInProgress, time: Ticks) {
        let parts = self.place.parts();
        let covered = |time: Ticks| {
            (current.to - current.from).scaled(time.0.cast_signed(), current.lands.0.cast_signed())
        };
        if current.is_leap {
            parts.monster.body.at = current.from + covered(time);
        } else {
            parts.monster.body.dash(covered(time) - covered(time - Ticks(1)), parts.field);
        }
        if time == current.lands && !matches!(current.id, MoveId::Strike(_)) && current.to != current.from {
            parts.monster.route.forget();
        }
    }

    fn land(&mut self, current: &MoveInProgress) {
        let (rules, id) = (self.ctx.rules, current.id);
        let Some(kind) = id.of(self.ctx.hero, rules) else { return };
        let (cause, bonus, occasions): (_, _, &[_]) = match id {
            _ if id.is_finisher(self.ctx.hero, rules) => {
                (Cause::Finisher, Some(Stat::FinisherDamage), &[Occasion::Strike, Occasion::Finisher])
            }
            MoveId::Strike(_) => (Cause::Strike, None, &[Occasion::Strike]),
            MoveId::Lurch | MoveId::Pounce => (Cause::Dodge, None, &[Occasion::Landing]),
            MoveId::Roar | MoveId::Ray => (Cause::Power, None, &[Occasion::Power]),
            MoveId::Ability(_) => (Cause::Ability, Some(Stat::AbilityDamage), &[Occasion::Ability]),
        };
        let power = 100 + bonus.map_or(0, |stat| self.ctx.hero.stat(stat));
        let source =
            EffectSource { aim: current.aim, ..EffectSource::monster(self.place.monster(), cause, power) };
        self.ctx.events.push(Event::MoveLanded { id, at: source.at, aim: source.aim, facing: source.facing });
        self.ctx.events.extend(kind.sound.clone().map(|sound| Event::Attack { at: source.at, sound }));
        if self.apply_all(&kind.effects, source) > 0 {
            let monster = self.monster();
            monster.ambush = Ticks::ZERO;
            if !id.is_dodge() {
                monster.hit_stop = HIT_STOP[usize::from(matches!(cause, Cause::Finisher | Cause::Ability))];
            }
        }
        self.add_stats_to(id, source);
        occasions.iter().for_each(|&occasion| self.fire_at(occasion, None, current.aim));
    }
}
