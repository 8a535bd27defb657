//! How a mission stands: what can be done now, and what comes next.

use super::{MissionFailure, MissionProgress, MissionState, Piece, PieceState, Road, step_of};
use crate::content::moor::{Flame, MoorRules};
use crate::content::objective::{ObjectivePlan, ObjectiveStep, PieceKind, StepSequel};
use crate::content::units::Ticks;
use crate::sim::Target;
use crate::sim::moor::{Knight, Moor};
use crate::sim::skirmish::{Arena, Point};

/// A mission, with its moor and its rules.
#[derive(Clone, Copy)]
pub struct MissionRef<'a> {
    pub moor: &'a Moor,
    pub mission: &'a MissionProgress,
    pub plan: &'a ObjectivePlan,
    pub rules: &'a MoorRules,
}

/// Why a piece cannot be worked on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hindrance {
    /// An earlier step is not done.
    Locked,
    /// It is the wrong time of day, or its day has not come.
    Shut,
}

impl<'a> MissionRef<'a> {
    pub fn step(self, piece: &Piece) -> &'a ObjectiveStep {
        step_of(piece, self.plan)
    }

    pub fn kind(self, piece: &Piece) -> &'a PieceKind {
        &self.rules.pieces[&piece.kind]
    }

    pub fn road(self, piece: &Piece) -> Option<&'a Road> {
        self.mission.roads.get(&piece.step)
    }

    pub fn is_underway(self) -> bool {
        self.mission.state == MissionState::Underway && !self.moor.is_over()
    }

    fn undone(self, step: &'a ObjectiveStep) -> impl Iterator<Item = &'a Piece> {
        self.mission.pieces.iter().filter(|piece| piece.step == step.id && piece.state != PieceState::Done)
    }

    pub fn is_done(self, step: &'a ObjectiveStep) -> bool {
        self.undone(step).next().is_none()
    }

    /// The first step that must still be done.
    pub fn next_step(self) -> Option<&'a ObjectiveStep> {
        self.plan.steps.iter().find(|step| !step.optional && !self.is_done(step))
    }

    pub(super) fn has_set_out(self, step: &ObjectiveStep) -> bool {
        step.journey.as_ref().is_none_or(|journey| self.moor.clock.day >= journey.sets_out.0.unsigned_abs())
    }

    pub fn is_shut(self, step: &ObjectiveStep) -> bool {
        !step.hours.allow(self.moor.clock.is_dark(&self.rules.hunt)) || !self.has_set_out(step)
    }

    /// Whether it is the time of day for the step's journey.
    pub fn is_travel_time(self, step: &ObjectiveStep) -> bool {
        let is_dark = self.moor.clock.is_dark(&self.rules.hunt);
        self.has_set_out(step) && step.journey.as_ref().is_some_and(|journey| journey.hours.allow(is_dark))
    }

    pub fn hindrance(self, piece: &Piece) -> Option<Hindrance> {
        let step = self.step(piece);
        let mut earlier = self.plan.steps.iter().take_while(|other| other.id != step.id);
        if step.locked && earlier.any(|other| !other.optional && !self.is_done(other)) {
            return Some(Hindrance::Locked);
        }
        self.is_shut(step).then_some(Hindrance::Shut)
    }

    /// The piece to see to now: one whose sequel has begun, or else the nearest of the next step.
    pub fn goal(self) -> Option<&'a Piece> {
        let (step, monster) = (self.next_step().filter(|_| self.is_underway())?, self.moor.monster.body.at);
        let active = self.mission.pieces.iter().find(|piece| piece.state == PieceState::Active);
        active.or_else(|| self.undone(step).min_by_key(|piece| piece.door().distance_squared(monster)))
    }

    /// The piece that got away, or was seized.
    pub fn culprit(self) -> Option<&'a Piece> {
        let mut pieces = self.mission.pieces.iter().filter(|piece| piece.state != PieceState::Done);
        match self.moor.failure()? {
            MissionFailure::Late => None,
            MissionFailure::Escaped => {
                pieces.find(|piece| self.road(piece).is_some_and(|road| piece.along >= road.length()))
            }
            MissionFailure::Seized => pieces.max_by_key(|piece| piece.held),
        }
    }

    /// The captain, while he is out and fighting.
    pub fn quarry(self) -> Option<&'a Knight> {
        self.moor.enemy(self.mission.quarry?)
    }

    /// What the arrow points to, and where that is.
    pub fn arrow(self) -> Option<(Target, Point)> {
        let goal = self.goal()?;
        let quarry = self.quarry().map(|captain| (Target::Enemy(captain.id), captain.body.at));
        quarry.or(Some((Target::Fixture(goal.fixture), goal.door())))
    }

    /// Of all the pieces of this one's kind, how many are done and how many there are.
    pub fn count(self, like: &Piece) -> (usize, usize) {
        let alike = || self.mission.pieces.iter().filter(|piece| piece.kind == like.kind);
        (alike().filter(|piece| piece.state == PieceState::Done).count(), alike().count())
    }

    /// How much longer the foremost piece of a step must travel to get to the end of its road.
    pub fn travel_left(self, step: &'a ObjectiveStep) -> Option<Ticks> {
        let (road, along) =
            (self.mission.roads.get(&step.id)?, self.undone(step).map(|piece| piece.along).max()?);
        Some(Ticks(((road.length() - along).max(0) / road.pace.max(1)).unsigned_abs()))
    }

    /// The sunrises still to come, counting the one at which it is lost.
    pub fn sunrises_left(self) -> Option<u32> {
        self.plan.deadline.map(|last| last.0.unsigned_abs().saturating_sub(self.moor.tally.nights))
    }

    /// Whether the monster is near enough for the piece's hold or journey to go on.
    pub fn is_attended(self, piece: &Piece) -> bool {
        match self.step(piece).then {
            Some(StepSequel::Hold { within, .. } | StepSequel::Lead { within, .. }) => {
                piece.door().is_within(within, self.moor.monster.body.at)
            }
            Some(StepSequel::Duel { .. }) | None => true,
        }
    }

    pub fn flames(self) -> impl Iterator<Item = (Point, Flame)> + use<'a> {
        let lit = self.mission.pieces.iter().filter(|piece| piece.state != PieceState::Done);
        lit.filter_map(move |piece| Some((piece.body.at, self.kind(piece).light?)))
    }
}
