//! An objective that has a plan, as it is being played.
//!
//! [`MissionRef`] answers questions about it, and [`Director`] moves it on. Each piece has a fixture that stands for it,
//! so it is pointed at, walked to and used like any other.

mod course;
mod guards;
mod road;
mod sequels;
mod sites;
mod standing;
#[cfg(test)]
mod tests;
mod work;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::road::Road;
pub use self::standing::{Hindrance, MissionRef};
use super::{Moor, MoorStage, TickContext};
use crate::content::Id;
use crate::content::moor::MoorRules;
use crate::content::objective::{ObjectivePlan, ObjectiveStep, PieceKind};
use crate::content::units::{Length, Ticks};
use crate::sim::skirmish::{Body, EnemyId, Heading, Point};
use crate::sim::{Event, FixtureId};

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct MissionProgress {
    pub state: MissionState,
    pub pieces: Vec<Piece>,
    /// By the id of the step that travels each.
    pub roads: BTreeMap<Id, Road>,
    is_set_piece: bool,
    /// The captain who is hunted. He keeps his id, and so his name, from one duel to the next.
    quarry: Option<EnemyId>,
    /// No watch calls for help again while this runs.
    watch_cooldown: Ticks,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MissionState {
    #[default]
    Underway,
    /// The world plays on for this long, so that the end can be watched.
    Accomplished(Ticks),
    Failed(MissionFailure),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MissionFailure {
    /// The deadline came.
    Late,
    /// A piece got to the end of its road.
    Escaped,
    /// Knights took the piece that was being led.
    Seized,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Piece {
    pub kind: Id,
    pub step: Id,
    pub fixture: FixtureId,
    pub body: Body,
    pub state: PieceState,
    pub state_time: Ticks,
    pub blows_taken: u8,
    /// How long it has been used, in all.
    pub used_for: Ticks,
    /// How long it has been held: by the monster in a hold, or by knights while it is led.
    pub held: Ticks,
    /// How far down its road it is, in steps of [`Length`].
    pub along: i32,
    /// Its guards, or once it is being led, those who are after it.
    knights: Vec<EnemyId>,
    is_manned: bool,
    has_raised_alarm: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PieceState {
    Waiting,
    /// The work is over, and its step's sequel has begun.
    Active,
    Done,
}

/// What has happened to a piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PieceNews {
    Struck,
    /// It cannot be worked on now.
    Refused(Hindrance),
    Alarm,
    SetOut,
    /// Its sequel has.
    Began,
    /// The captain has come out of it.
    Entered,
    /// The captain has left the fight, from this spot.
    Retreated(Point),
    /// Knights have laid hands on it.
    Grabbed,
    Done,
    Mended,
}

impl Piece {
    /// One that is wider than this cannot be reached at its middle.
    const WIDEST_IN_REACH: Length = Length::tiles(0.6);

    /// Where it is worked on: its middle, or the front of a building.
    pub fn door(&self) -> Point {
        let is_building = self.body.radius > Self::WIDEST_IN_REACH;
        self.body.at + if is_building { Heading::TO_VIEWER.times(self.body.radius) } else { Point::ZERO }
    }

    fn set_state(&mut self, state: PieceState) {
        (self.state, self.state_time) = (state, Ticks::ZERO);
    }
}

/// A mission, taken out of its moor so that each can change the other.
struct Director<'a, 'b> {
    moor: &'a mut Moor,
    mission: &'a mut MissionProgress,
    plan: &'b ObjectivePlan,
    ctx: &'a mut TickContext<'b>,
}

impl<'b> Director<'_, 'b> {
    fn standing(&self) -> MissionRef<'_> {
        MissionRef { moor: self.moor, mission: self.mission, plan: self.plan, rules: &self.ctx.rules.moor }
    }

    fn rules_of(&self, index: usize) -> (&'b ObjectiveStep, &'b PieceKind) {
        let piece = &self.mission.pieces[index];
        (step_of(piece, self.plan), &self.ctx.rules.moor.pieces[&piece.kind])
    }

    fn tell(&mut self, piece: usize, news: PieceNews) {
        self.ctx.events.push(Event::Piece { piece, news });
    }

    fn play(&mut self, index: usize, sound: Option<&Id>) {
        let at = self.mission.pieces[index].door();
        self.ctx.events.extend(sound.map(|sound| Event::Attack { at, sound: sound.clone() }));
    }
}

fn step_of<'a>(piece: &Piece, plan: &'a ObjectivePlan) -> &'a ObjectiveStep {
    plan.step(&piece.step).expect("a mission that does not fit its plan is set aside")
}

impl Moor {
    fn plan_for<'a>(&self, is_set_piece: bool, rules: &'a MoorRules) -> Option<&'a ObjectivePlan> {
        let objective = rules.objectives.get(self.outing.objective.as_ref()?)?;
        if is_set_piece { objective.set_piece.as_ref() } else { objective.plan.as_ref() }
    }

    /// `None` if the outing is won by living to the last dawn.
    pub fn mission<'a>(&'a self, rules: &'a MoorRules) -> Option<MissionRef<'a>> {
        let mission = self.mission.as_ref()?;
        Some(MissionRef { moor: self, mission, plan: self.plan_for(mission.is_set_piece, rules)?, rules })
    }

    /// Why the objective was lost, if the monster lived to see it.
    pub fn failure(&self) -> Option<MissionFailure> {
        if let MissionState::Failed(failure) = self.mission.as_ref()?.state { Some(failure) } else { None }
    }

    fn direct(&mut self, ctx: &mut TickContext, act: impl FnOnce(&mut Director)) {
        let Some(mut mission) = self.mission.take() else { return };
        if let Some(plan) = self.plan_for(mission.is_set_piece, &ctx.rules.moor) {
            act(&mut Director { moor: self, mission: &mut mission, plan, ctx });
        }
        self.mission = Some(mission);
    }

    /// Without the mod that it needs, a mission waits in the save and the outing is played to the last dawn.
    /// Returns how many are set aside.
    pub(super) fn restore_mission(&mut self, rules: &MoorRules) -> usize {
        let Some(mission) = self.mission.take().or(self.mission_set_aside.take()) else { return 0 };
        let fits = |plan: &ObjectivePlan| {
            mission.pieces.iter().all(|piece| {
                let has_road = mission.roads.contains_key(&piece.step);
                rules.pieces.contains_key(&piece.kind)
                    && piece.fixture.0 < self.fixtures.len()
                    && plan.step(&piece.step).is_some_and(|step| step.journey.is_some() == has_road)
            })
        };
        let is_outlived =
            self.endless || self.stage == MoorStage::Won && mission.state == MissionState::Underway;
        if self.plan_for(mission.is_set_piece, rules).is_some_and(fits) && !is_outlived {
            self.mission = Some(mission);
            return 0;
        }
        for piece in &mission.pieces {
            self.fixtures.get_mut(piece.fixture.0).into_iter().for_each(|fixture| fixture.spent = true);
        }
        self.mission_set_aside = Some(mission);
        1
    }
}
