//! Things in flight.

use serde::{Deserialize, Serialize};

use super::{Body, Heading, Point};
use crate::content::units::{Length, Points};

/// Who threw it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    Monster,
    Enemy,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Missile {
    pub side: Side,
    pub at: Point,
    pub was: Point,
    pub heading: Heading,
    pub step: Length,
    pub flight_left: Length,
    pub damage: Points,
}

impl Missile {
    /// Moves on by one tick, and says whether it is still in the air.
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
}
