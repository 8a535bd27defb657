//! Things in flight.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Body, Heading, Hit, Point};
use crate::content::Id;
use crate::content::effect::{Element, Shot};
use crate::content::units::{Length, Ticks};

/// Who threw it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Team {
    Monster,
    Enemy,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Missile {
    pub side: Team,
    pub at: Point,
    pub was: Point,
    pub heading: Heading,
    pub step: Length,
    pub flight_left: Length,
    pub damage: i32,
    pub element: Element,
    #[serde(default)]
    pub status: Option<Id>,
    /// How often walls have turned it.
    #[serde(default)]
    pub bounces: u8,
}

impl Missile {
    /// Enemies shoot no more while this many are in the air.
    pub const MOST: usize = 2000;
    const RETURN_FLIGHT: Length = Length::tiles(7.0);

    pub fn new(side: Team, at: Point, heading: Heading, shot: &Shot) -> Self {
        Self {
            side,
            at,
            was: at,
            heading,
            step: shot.speed.step,
            flight_left: shot.flight,
            damage: shot.damage.0,
            element: shot.element.unwrap_or_default(),
            status: shot.status.clone(),
            bounces: 0,
        }
    }

    pub fn hit(&self) -> Hit {
        Hit {
            element: self.element,
            status: self.status.clone(),
            ..Hit::new(self.damage, self.was, Length::tiles(0.1))
        }
    }

    /// How long until an enemy's missile meets a circle, if it is on course to.
    pub fn time_to(&self, at: Point, radius: Length) -> Option<Ticks> {
        let end = self.at + self.heading.times(self.flight_left);
        let distance = at.met_along(radius, self.at, end).filter(|_| self.side == Team::Enemy)?;
        Some(Ticks((distance.0 / self.step.0.max(1)).unsigned_abs()))
    }

    pub(super) fn turn_back(&mut self, side: Team) {
        (self.side, self.heading, self.flight_left) =
            (side, -self.heading, self.flight_left.max(Self::RETURN_FLIGHT));
    }

    /// Moves on by one tick, and returns whether it has further to go.
    pub fn fly(&mut self) -> bool {
        self.was = self.at;
        self.at += self.heading.times(self.step);
        self.flight_left = (self.flight_left - self.step).max(Length::ZERO);
        self.flight_left > Length::ZERO
    }

    /// The whole of the last step is tested, so no speed carries it through a body.
    pub fn strikes(&self, body: &Body) -> bool {
        self.at.is_within(self.step + body.radius, body.at)
            && body.at.met_along(body.radius, self.was, self.at).is_some()
    }

    /// Whether `body`, which moves before missiles do, ran onto it in this tick.
    pub fn is_run_into_by(&self, body: &Body) -> bool {
        self.was.met_along(body.radius, body.was, body.at).is_some()
    }
}
