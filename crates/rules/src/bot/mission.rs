//! The skilled bot at an objective. It follows the arrow, and knows what the banners and the HUD tell a player.

use super::fighter::Fighter;
use crate::content::objective::{Hours, StepSequel};
use crate::content::units::{Length, Ticks};
use crate::sim::moor::{Knight, MissionRef, Moor, Phase, Piece, PieceState};
use crate::sim::skirmish::{Arena, MonsterAction, Point};
use crate::sim::{Command, Target};

/// It means to be at a piece this long before it opens, to deal with the guards.
const EARLY: Ticks = Ticks::seconds(14.0);
/// While it waits, it kills those who are this near the piece.
const GUARDS_WITHIN: Length = Length::tiles(5.0);
/// It waits this near a piece.
const AT_HAND: Length = Length::tiles(1.8);
/// In percent of full health, the least at which it puts the objective before a meal.
const EATS_BELOW: i32 = 55;
/// With less health than this, or so many knights so near, it fights before it works.
const FIGHTS_BELOW: i32 = 60;
const CROWD: (usize, Length) = (3, Length::tiles(1.3));
/// With less health than this it dodges for its life, wherever that takes it.
const HURRIES_ABOVE: i32 = 35;
/// Otherwise it dodges no further from its piece than this.
const LEASH: Length = Length::tiles(2.5);
/// From this near a piece it stops dodging at all.
const LAST_STEPS: Length = Length::tiles(2.5);

impl<'a> Fighter<'a, Moor> {
    fn goal(&self) -> Option<(MissionRef<'a>, &'a Piece)> {
        let mission = self.place.mission(&self.rules.moor)?;
        Some((mission, mission.goal()?))
    }

    /// The piece that it must be at now, unless it is too hurt to care.
    fn urgent_piece(&self) -> Option<&'a Piece> {
        let (mission, piece) = self.goal().filter(|_| self.health_percent() >= HURRIES_ABOVE)?;
        let step = mission.step(piece);
        let is_urgent = match piece.state {
            PieceState::Active => !matches!(step.then, Some(StepSequel::Duel { .. })),
            _ => !mission.is_shut(step),
        };
        is_urgent.then_some(piece)
    }

    /// Whether a dodge to `spot` would lose ground.
    pub(super) fn strays_to(&self, spot: Point) -> bool {
        self.urgent_piece().is_some_and(|piece| {
            let leash = piece.door().distance(self.at).max(LEASH);
            !piece.door().is_within(leash, spot)
        })
    }

    /// The last steps to a piece and the work on it are worth a wound, while it has health to spare.
    pub(super) fn press_on(&self, commands: &mut Vec<Command>) -> bool {
        let is_at_hand = |piece: &&Piece| {
            piece.state == PieceState::Waiting && piece.door().is_within(LAST_STEPS, self.at)
        };
        let Some(piece) =
            self.urgent_piece().filter(is_at_hand).filter(|_| self.health_percent() >= FIGHTS_BELOW)
        else {
            return false;
        };
        if self.is_surrounded() && !self.place.is_night(self.rules) {
            commands.push(Command::Power(None));
        } else if self.pike_across(piece.door()).is_some() {
            return false;
        } else if !matches!(self.place.monster.action, MonsterAction::Use(..)) {
            commands.push(Command::Approach(Target::Fixture(piece.fixture)));
        }
        true
    }

    /// Returns whether the objective has a use for this moment.
    pub(super) fn pursue(&self, commands: &mut Vec<Command>) -> bool {
        let Some((mission, piece)) = self.goal() else { return false };
        if matches!(self.place.monster.action, MonsterAction::Use(..)) {
            return true;
        }
        let is_in_peril = piece.state == PieceState::Active
            && matches!(mission.step(piece).then, Some(StepSequel::Lead { .. }));
        let meal = self
            .eat(Length::tiles(if is_in_peril { 3.0 } else { 8.0 }))
            .filter(|_| self.health_percent() < EATS_BELOW);
        if let Some(meal) = meal.filter(|_| self.within(Length::tiles(2.5)).next().is_none()) {
            commands.push(meal);
            return true;
        }
        match (piece.state, mission.step(piece).then) {
            (PieceState::Active, Some(StepSequel::Duel { .. })) => {
                self.fight_or(self.pressed_by().or(mission.quarry()), Command::GoTo(self.at), commands)
            }
            (PieceState::Active, Some(StepSequel::Hold { within, .. } | StepSequel::Lead { within, .. })) => {
                self.stand_by(piece, within.percent(85), commands)
            }
            _ if !mission.is_shut(mission.step(piece)) => self.work_on(piece, commands),
            _ if self.has_time_to_spare(mission, piece) => return false,
            _ => self.stand_by(piece, GUARDS_WITHIN, commands),
        }
        true
    }

    fn pressed_by(&self) -> Option<&'a Knight> {
        self.place.nearest_enemy(self.reach() + Length::tiles(0.6))
    }

    fn nearest_to(&self, spot: Point, range: Length) -> Option<&'a Knight> {
        self.place.nearest_knight(spot).filter(|knight| knight.body.at.is_within(range, spot))
    }

    fn fight_or(&self, enemy: Option<&Knight>, otherwise: Command, commands: &mut Vec<Command>) {
        match enemy {
            Some(enemy) => self.engage(enemy, commands),
            // Walking on the spot keeps instinct from taking over.
            None => commands.push(if self.is_way_ahead_safe() { otherwise } else { Command::GoTo(self.at) }),
        }
    }

    /// Keeps by a piece, and kills whoever comes within `range` of it.
    fn stand_by(&self, piece: &Piece, range: Length, commands: &mut Vec<Command>) {
        let spot = piece.door();
        if piece.state == PieceState::Waiting && !spot.is_within(range, self.at) {
            return self.work_on(piece, commands);
        }
        let intruder = self.nearest_to(spot, range).filter(|_| spot.is_within(range * 2, self.at));
        let at_the_piece = intruder.filter(|knight| knight.body.at.is_within(AT_HAND, spot));
        let post = if spot.is_within(AT_HAND, self.at) { self.at } else { spot };
        self.fight_or(at_the_piece.or(self.pressed_by()).or(intruder), Command::GoTo(post), commands);
    }

    /// The knights never stop coming, so while it is healthy it fights only those who stand in its way.
    fn work_on(&self, piece: &Piece, commands: &mut Vec<Command>) {
        let is_there = piece.door().is_within(self.rules.moor.monster.interactions.reach, self.at);
        let way = self.at.heading_to(piece.door());
        let is_in_the_way =
            |knight: &&Knight| !is_there && way.is_within(45, self.at.heading_to(knight.body.at));
        let is_pressed = self.health_percent() < FIGHTS_BELOW || self.within(CROWD.1).count() >= CROWD.0;
        let enemy =
            if is_pressed { self.pressed_by() } else { self.within(self.reach()).find(is_in_the_way) };
        let pikeman = self.pike_across(self.at.toward(piece.door(), Length::tiles(1.6)));
        self.fight_or(enemy.or(pikeman), Command::Approach(Target::Fixture(piece.fixture)), commands);
    }

    /// Whether it could do something else for now, and still be at a shut piece when that opens.
    fn has_time_to_spare(&self, mission: MissionRef, piece: &Piece) -> bool {
        let (clock, rules) = (&self.place.clock, &self.rules.moor);
        let (opens_soon, speed) = match clock.phase {
            Phase::Day => (mission.step(piece).hours == Hours::Night, rules.monster.day_speed),
            Phase::Night => (true, rules.monster.night_speed),
            Phase::Dusk | Phase::Dawn => return false,
        };
        let walk = Ticks((piece.door().distance(self.at).0 / speed.step.0.max(1)).unsigned_abs());
        !opens_soon || clock.left(&rules.hunt) > walk.percent(150) + EARLY
    }
}
