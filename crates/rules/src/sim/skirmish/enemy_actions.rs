//! The course of an enemy's attacks and phases. What it decides to do between them is each place's business.

use super::enemy::STAGGER;
use super::formation::ahead_of;
use super::{ArenaRules, Cause, EffectSource, EnemyState, Fight, Point, Team};
use crate::content::combat::StatusRule;
use crate::content::effect::{Effect, Element};
use crate::content::units::{Length, percent_of};
use crate::sim::Event;

/// An enemy in flight heads for a spot this far off.
const FLIGHT: Length = Length::tiles(2.0);

/// What the place must do about an enemy's tick.
pub(in crate::sim) enum EnemyAction {
    None,
    /// It wants a step toward this spot, at this percent of its speed.
    Walk(Point, i32),
}

impl<A: ArenaRules> Fight<'_, '_, A> {
    /// Carries an enemy's state on by a tick. It believes the monster to be at `last_seen`.
    pub fn tick_enemy(&mut self, index: usize, last_seen: Point, wind_up_percent: i32) -> EnemyAction {
        self.tick_enemy_statuses(index);
        self.advance_phase(index);
        let (rules, enemy) = (self.ctx.rules, &self.place.enemies()[index]);
        if !enemy.body.is_alive() || enemy.statuses.has_rule(StatusRule::Holds, rules) {
            return EnemyAction::None;
        }
        let (kind, at, monster) = (A::kind_of(enemy, rules), enemy.body.at, &self.place.monster().body);
        let (attack, speed) =
            (kind.attack(enemy.next_attack), enemy.statuses.percent(|status| status.speed, rules));
        if enemy.statuses.has_rule(StatusRule::Flees, rules) {
            let away = at + monster.at.heading_to(at).times(FLIGHT);
            return if self.place.field().is_open(away) {
                EnemyAction::Walk(away, speed)
            } else {
                EnemyAction::None
            };
        }
        let lure = self.lure_near(at).filter(|_| !kind.champion);
        let (target, last_seen) = (lure.unwrap_or(monster.at), lure.unwrap_or(last_seen));
        let is_lured = lure.is_some() && !enemy.is_committed() && !enemy.cooldown.is_running();
        let state = if is_lured { EnemyState::Engage } else { enemy.state };
        match state {
            EnemyState::MoveTo(goal) => {
                return EnemyAction::Walk(goal, percent_of(speed, enemy.station_speed(monster)));
            }
            EnemyState::Flee(goal) => return EnemyAction::Walk(goal, speed),
            EnemyState::Engage if !at.is_within(attack.range, target) => {
                let meeting = Some(enemy.intercept(monster, kind.speed.step))
                    .filter(|&spot| self.place.field().is_open(spot));
                return EnemyAction::Walk(lure.or(meeting).unwrap_or(target), speed);
            }
            EnemyState::WindUp(length) if length - enemy.state_time > rules.combat.tuning.aim_locks => {
                let is_seen = last_seen == monster.at;
                self.track(index, (!is_seen).then_some(last_seen), speed);
                return EnemyAction::None;
            }
            _ => {}
        }
        // Haste shortens a warning by only half as much as it quickens a step.
        let wind_up_percent =
            wind_up_percent * 200 / (100 + enemy.statuses.percent(|status| status.haste, rules));
        let enemy = self.enemy(index);
        match state {
            EnemyState::Idle if enemy.is_alerted => enemy.turn_to(last_seen, kind.turn_rate.0),
            EnemyState::Engage if !enemy.body.faces(target, 45) => enemy.turn_to(target, kind.turn_rate.0),
            EnemyState::Engage => {
                enemy.aim = target;
                enemy.set_state(EnemyState::WindUp(attack.wind_up.percent(wind_up_percent)));
                self.ctx.events.push(Event::Attack { at, sound: attack.sounds[0].clone() });
            }
            EnemyState::WindUp(length) if enemy.state_time >= length => {
                enemy.set_state(EnemyState::Recover);
                self.ctx.events.push(Event::Attack { at, sound: attack.sounds[1].clone() });
                let source = self.source_for(index, attack.element);
                self.apply(&attack.effect, source);
                self.apply_all(&attack.then, source);
            }

            EnemyState::Recover if enemy.state_time >= attack.recovery => {
                (enemy.cooldown, enemy.next_attack) =
                    (attack.cooldown, kind.attack_after(enemy.next_attack, enemy.phase));
                enemy.set_state(EnemyState::Idle);
            }
            EnemyState::Stagger if enemy.state_time >= STAGGER => enemy.set_state(EnemyState::Idle),
            _ => {}
        }
        EnemyAction::None
    }

    /// Aims at where the monster is going, and steps in with a blow, so that only a dodge or a turn gets clear of it.
    /// An enemy that does not see the monster aims at the spot where it `believes` it to be.
    fn track(&mut self, index: usize, believes: Option<Point>, speed: i32) {
        let (kind, parts) = (A::kind_of(&self.place.enemies()[index], self.ctx.rules), self.place.parts());
        let (enemy, monster) = (&mut parts.enemies[index], &parts.monster.body);
        let effect = &kind.attack(enemy.next_attack).effect;
        let flight = if let Effect::Shot(shot) = effect {
            enemy.body.at.distance(monster.at).0 / shot.speed.step.0.max(1)
        } else {
            0
        };
        let left = enemy.wind_up_left().unwrap_or_default();
        // An eruption is aimed once, so that it can be walked out of.
        if matches!(effect, Effect::Eruption(_)) && enemy.state_time > left.percent(30) {
            return;
        }
        enemy.aim = believes.unwrap_or(ahead_of(monster, left.0.cast_signed() + flight));
        enemy.turn_to(enemy.aim, kind.turn_rate.0);
        if matches!(effect, Effect::Blow(blow) if !enemy.aim.is_within(blow.reach.percent(60), enemy.body.at))
        {
            enemy.body.walk(enemy.body.facing, kind.speed.step.percent(speed), parts.field);
        }
    }

    fn lure_near(&self, at: Point) -> Option<Point> {
        let radius = |kind| self.ctx.rules.combat.zones.get(kind)?.lures;
        let mut zones = self.place.zones().iter().filter(|zone| zone.side == Team::Monster);
        zones
            .find(|zone| radius(&zone.kind).is_some_and(|radius| zone.at.is_within(radius, at)))
            .map(|zone| zone.at)
    }

    /// Carries out effects that an enemy makes outside any attack. They are aimed at the monster.
    pub fn enemy_makes(&mut self, index: usize, effects: &[Effect]) {
        if !effects.is_empty() {
            self.apply_all(
                effects,
                EffectSource { aim: self.monster_at(), ..self.source_for(index, Element::Physical) },
            );
        }
    }

    fn source_for(&self, index: usize, element: Element) -> EffectSource {
        let (rules, enemy) = (self.ctx.rules, &self.place.enemies()[index]);
        let (power, own_element) = self.place.enemy_power(index, rules);
        EffectSource {
            team: Team::Enemy,
            cause: Cause::Passive,
            at: enemy.body.at,
            facing: enemy.body.facing,
            aim: enemy.aim,
            power: percent_of(power, enemy.statuses.percent(|status| status.deals, rules)),
            element: own_element.unwrap_or(element),
            enemy: Some(index),
        }
    }

    /// A boss whose health has fallen far enough begins its next phase, once its attack is over.
    fn advance_phase(&mut self, index: usize) {
        let (rules, enemy) = (self.ctx.rules, &self.place.enemies()[index]);
        let kind = A::kind_of(enemy, rules);
        let Some(next) = kind.phases.get(usize::from(enemy.phase)) else { return };
        let is_due =
            (1..=percent_of(self.place.max_health(enemy, rules), next.below.0)).contains(&enemy.body.health);
        if is_due && !enemy.is_committed() {
            let enemy = self.enemy(index);
            enemy.phase = enemy.phase.saturating_add(1);
            enemy.next_attack = kind.attack_after(enemy.next_attack, enemy.phase);
            self.place.begin_phase(index, self.ctx);
            self.enemy_makes(index, &next.effects);
        }
    }
}
