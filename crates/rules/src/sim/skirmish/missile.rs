//! Things in flight.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Body, Field, Heading, Hit, Point};
use crate::content::enemy::{Element, Shot};
use crate::content::units::Length;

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
}

impl Missile {
    /// Enemies shoot no more while this many are in the air.
    pub const MOST: usize = 2000;

    pub fn new(side: Team, at: Point, heading: Heading, shot: &Shot, element: Element) -> Self {
        Self {
            side,
            at,
            was: at,
            heading,
            step: shot.speed.step,
            flight_left: shot.flight,
            damage: shot.damage.0,
            element,
        }
    }

    pub fn hit(&self) -> Hit {
        Hit { element: self.element, ..Hit::new(self.damage, self.was, Length::tiles(0.1)) }
    }

    /// Moves on by one tick, and returns whether it is still in the air.
    pub fn fly(&mut self, field: &Field) -> bool {
        self.was = self.at;
        self.at += self.heading.times(self.step);
        self.flight_left = (self.flight_left - self.step).max(Length::ZERO);
        self.flight_left > Length::ZERO && field.first_tall(self.was, self.at).is_none()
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
