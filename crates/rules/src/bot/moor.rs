//! The skilled bot on the moor. It reads only what the screen and the map show a player.

use super::fighter::{Fighter, SIGHT};
use crate::content::Stat;
use crate::content::effect::Effect;
use crate::content::units::{Length, Ticks};
use crate::sim::moor::{Knight, Moor, MoorFixture, MoorFixtureKind};
use crate::sim::skirmish::{Arena, EnemyState, MonsterAction, MoveId, Point};
use crate::sim::{Command, Target};

impl<'a> Fighter<'a, Moor> {
    pub(super) fn play(&self, commands: &mut Vec<Command>) {
        commands.extend(self.drink());
        if self.press_on(commands) {
            return;
        }
        if let Some(command) = self.evade(&|spot| self.pike_across(spot).is_some() || self.strays_to(spot)) {
            return commands.push(command);
        }
        if self.answer_traits(commands) || self.defend(commands) || self.pursue(commands) {
            return;
        }
        if self.place.is_night(self.rules) {
            self.hunt(commands);
        } else {
            self.survive(commands);
        }
    }

    /// By day: keep the ring back, eat, and make ready for the night.
    fn survive(&self, commands: &mut Vec<Command>) {
        if self.is_surrounded() {
            return commands.push(Command::Power(None));
        }
        let pressed_by = self.place.nearest_enemy(self.reach() + Length::tiles(1.0));
        let errand = || {
            let of_kind =
                |range, kind| self.nearest_fixture(Length::tiles(range), |fixture| fixture.kind == kind);
            (self.eat(Length::tiles(9.0)))
                .or_else(|| self.nearest_fixture(Length::tiles(3.0), MoorFixture::is_burning))
                .or_else(|| of_kind(5.0, MoorFixtureKind::Cage))
                .or_else(|| of_kind(20.0, MoorFixtureKind::Strongbox).filter(|_| self.health_percent() > 60))
                .or_else(|| of_kind(30.0, MoorFixtureKind::Cage))
        };
        let is_busy = matches!(self.place.monster.action, MonsterAction::Use(..));
        match (pressed_by, errand()) {
            _ if is_busy => {}
            (Some(knight), _) => self.attack(knight, commands),
            (None, Some(errand)) if self.is_way_ahead_safe() => commands.push(errand),
            _ => commands.push(Command::Halt),
        }
    }

    /// Whether a roar is ready, and worth its fury.
    pub(super) fn is_surrounded(&self) -> bool {
        let pressing = |radius: Length| {
            self.within(radius.percent(75)).filter(|knight| !knight.is_helpless(self.rules)).count()
        };
        self.ready(MoveId::Roar).is_some_and(|roar| pressing(roar.range) >= 4)
    }

    pub(super) fn is_way_ahead_safe(&self) -> bool {
        self.is_safe(self.at + self.place.monster.body.facing.times(Length::tiles(0.6)))
    }

    /// At night: choose the prey that instinct would not, and keep off the pikes.
    fn hunt(&self, commands: &mut Vec<Command>) {
        let (clock, hunt) = (&self.place.clock, &self.rules.moor.hunt);
        let is_nearly_dawn = clock.is_dawn_near(hunt) && clock.left(hunt) < Ticks::seconds(4.0);
        let cover =
            is_nearly_dawn.then(|| self.place.land.nearest_cover(self.at)).flatten().map(Command::GoTo);
        let meal = self
            .eat(Length::tiles(if self.health_percent() < 60 { 14.0 } else { 5.0 }))
            .filter(|_| self.within(Length::tiles(3.0)).next().is_none());
        if let Some(command) = cover.or(meal) {
            return commands.push(command);
        }
        let Some(prey) = self.best_prey() else { return commands.push(Command::Halt) };
        self.engage(prey, commands);
    }

    /// Attacks `prey` with all that the hour allows.
    pub(super) fn engage(&self, prey: &Knight, commands: &mut Vec<Command>) {
        if !self.place.is_night(self.rules) {
            return if self.is_surrounded() {
                commands.push(Command::Power(None))
            } else {
                self.attack(prey, commands)
            };
        }
        match self.pike_across(self.at.toward(prey.body.at, Length::tiles(1.6))) {
            Some(pikeman) => {
                // A set pike turns slowly, so it can be run round.
                let away = pikeman.body.at.heading_to(self.at);
                let side = if pikeman.body.facing.rotated(90).is_within(90, away) { 1 } else { -1 };
                commands.push(Command::Steer(away.rotated(75 * side)));
            }
            None => self.attack(prey, commands),
        }
        commands.extend(self.ray_victim().map(|knight| Command::Power(Some(self.aim_at(knight)))));
    }

    /// Goes for the nearest meat in `range`, if the meal would not be wasted.
    pub(super) fn eat(&self, range: Length) -> Option<Command> {
        let is_hungry = self.place.monster.missing_health(self.hero)
            >= self.hero.scaled_to_health(self.rules.moor.monster.interactions.meat_healing.0);
        self.nearest_fixture(range, |fixture| is_hungry && fixture.kind == MoorFixtureKind::Meat)
    }

    fn nearest_fixture(&self, range: Length, is_wanted: impl Fn(&MoorFixture) -> bool) -> Option<Command> {
        let near = self
            .place
            .usable()
            .filter(|(_, fixture)| is_wanted(fixture) && fixture.at.is_within(range, self.at));
        let (id, _) = near.min_by_key(|(_, fixture)| fixture.at.distance_squared(self.at))?;
        Some(Command::Approach(Target::Fixture(id)))
    }

    /// A braced pikeman whose point lies on the way to `goal`.
    pub(super) fn pike_across(&self, goal: Point) -> Option<&'a Knight> {
        self.within(SIGHT).find(|knight| {
            knight.bars_way(self.at, goal, Length::tiles(0.15), &self.rules.moor)
                && self.notices(knight.state_time, knight.id.0.cast_signed())
        })
    }

    /// How far out of its way, in tiles, a knight is worth going.
    fn priority(&self, knight: &Knight) -> i32 {
        if let Some(tiles) = self.priority_by_traits(knight) {
            return tiles;
        }
        let kind = knight.of(&self.rules.moor);
        match kind.attack(knight.next_attack).effect {
            _ if self.rules.moor.siege.boss_phases.contains(&knight.kind) => 3,
            _ if kind.champion => 2,
            Effect::Summon { .. } => 4,
            Effect::Shot(_) => 3,
            _ if knight.details.has_torch => 2,
            _ if knight.mirror_toward(self.at, self.rules).is_some() => -2,
            _ => i32::from(knight.is_helpless(self.rules)),
        }
    }

    fn best_prey(&self) -> Option<&'a Knight> {
        let cost = |knight: &&Knight| {
            let behind_pike = if self.pike_across(knight.body.at).is_some() { 3 } else { 0 };
            knight.body.at.distance(self.at) + Length::tiles(1.0) * (behind_pike - self.priority(knight))
        };
        self.within(SIGHT).min_by_key(cost).or_else(|| self.place.nearest_knight(self.at))
    }

    /// The ray is for those who are costly to reach, and never for a line with a mirror in it.
    fn ray_victim(&self) -> Option<&'a Knight> {
        let in_range = self.within(self.ready(MoveId::Ray)?.range.percent(70));
        let is_brimming = self.place.monster.fury >= self.rules.combat.tuning.fury.max.0 * 8 / 10;
        let is_clear = |spot: Point| {
            let fan = || {
                self.at
                    .heading_to(spot)
                    .fan(self.hero.stat(Stat::Rays).min(5), self.rules.combat.tuning.stats.fork_angle.0)
            };
            let is_in_line = |other: &Knight| {
                fan().any(|way| {
                    other
                        .body
                        .at
                        .met_along(other.body.radius * 2, self.at, self.at + way.times(SIGHT))
                        .is_some()
                })
            };
            let mut mirrors =
                self.within(SIGHT).filter(|other| other.mirror_toward(self.at, self.rules).is_some());
            self.place.first_stop(self.at, spot).is_none()
                && (self.hero.has(Stat::RayShatters) || !mirrors.any(is_in_line))
        };
        let urgency =
            |knight: &Knight| if knight.state == EnemyState::Brace { 5 } else { self.priority(knight) };
        let worthy = in_range.clone().filter(|knight| urgency(knight) >= if is_brimming { 0 } else { 4 });
        worthy.filter(|knight| is_clear(knight.body.at)).max_by_key(|knight| urgency(knight))
    }
}
