//! Something round that walks, is pushed about and can be hurt.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Field, Heading, Point};
use crate::content::effect::Blow;
use crate::content::units::{Length, Ticks};

/// Each tick, a shove spends one part in this many of what is left of it.
const SHOVE_DECAY: i32 = 5;
const TURN_DEGREES: i32 = 28;
const FLASH: Ticks = Ticks(7);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Body {
    pub at: Point,
    /// Where it stood a tick ago, for drawing between ticks.
    pub was: Point,
    pub facing: Heading,
    pub radius: Length,
    pub health: i32,
    /// Runs for a moment after a hit.
    pub flash: Ticks,
    /// Ground covered on foot, which keeps the legs in step with it.
    pub stride: u32,
    /// Whether it took a step this tick.
    pub walking: bool,
    knock_back_left: Point,
}

impl Body {
    /// Less than a cell of the field, so that nothing is ever stepped over.
    const LONGEST_STEP: Length = Length::tiles(0.28);

    pub fn new(at: Point, facing: Heading, radius: Length, health: i32) -> Self {
        Self {
            at,
            was: at,
            facing,
            radius,
            health,
            flash: Ticks::ZERO,
            stride: 0,
            walking: false,
            knock_back_left: Point::ZERO,
        }
    }

    /// Starts a tick: remembers the position, and slides on from any shove.
    pub fn begin_tick(&mut self, field: &Field) {
        self.was = self.at;
        self.walking = false;
        self.flash.count_down();
        if self.knock_back_left == Point::ZERO {
            return;
        }
        let slide = Point::ZERO.toward(self.knock_back_left.scaled(1, SHOVE_DECAY), Self::LONGEST_STEP);
        if slide == Point::ZERO {
            self.knock_back_left = Point::ZERO;
        } else {
            self.knock_back_left -= slide;
            self.move_by(slide, field);
        }
    }

    pub fn walk(&mut self, heading: Heading, step: Length, field: &Field) {
        let from = self.at;
        self.move_by(heading.times(step.min(Self::LONGEST_STEP)), field);
        self.stride = self.stride.wrapping_add(from.distance(self.at).0.unsigned_abs());
        self.walking = self.at != from;
    }

    /// Turns toward `heading` and walks that way. Returns whether a foot came down, as one does each `footfall`.
    pub fn stride_on(&mut self, heading: Heading, step: Length, footfall: Length, field: &Field) -> bool {
        let footfalls = |body: &Self| body.stride / footfall.0.unsigned_abs();
        let before = footfalls(self);
        self.facing = self.facing.turned_toward(heading, TURN_DEGREES);
        self.walk(heading, step, field);
        footfalls(self) != before
    }

    /// Moves any distance along the ground, in steps that pass through nothing.
    pub fn dash(&mut self, by: Point, field: &Field) {
        let steps = by.length().0 / Self::LONGEST_STEP.0 + 1;
        (0..steps).for_each(|_| self.move_by(by.scaled(1, steps), field));
    }

    pub fn move_by(&mut self, by: Point, field: &Field) {
        self.at = field.slide(self.at, by, self.radius);
    }

    pub fn knock_back(&mut self, away_from: Point, distance: Length) {
        self.knock_back_left = away_from.heading_to(self.at).times(distance);
    }

    pub fn take_damage(&mut self, damage: i32) {
        self.health = self.health.saturating_sub(damage).max(0);
        self.flash = FLASH;
    }

    #[inline]
    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub fn faces(&self, point: Point, degrees: i32) -> bool {
        self.facing.is_within(degrees, self.at.heading_to(point))
    }

    /// Whether `point` is within `range`, and not behind it or at the very edge of its sight.
    pub fn sees(&self, point: Point, range: Length) -> bool {
        self.at.is_within(range, point) && self.faces(point, 80)
    }

    /// Whether a blow dealt by this body, as it now faces, lands on a circle.
    pub fn reaches(&self, blow: &Blow, centre: Point, radius: Length) -> bool {
        let along_facing = self.at + self.facing.times(blow.reach);
        // The second test gives a narrow thrust the width of what it is aimed at.
        self.at.is_within(blow.reach + radius, centre)
            && (self.faces(centre, blow.arc.0) || centre.met_along(radius, self.at, along_facing).is_some())
    }

    /// The move that would take this body clear of `other`, if they overlap.
    #[inline]
    pub fn overlap(&self, other: &Self) -> Option<Point> {
        let clear = self.radius + other.radius;
        other
            .at
            .is_within(clear, self.at)
            .then(|| other.at.heading_to(self.at).times(clear - other.at.distance(self.at)))
    }
}
