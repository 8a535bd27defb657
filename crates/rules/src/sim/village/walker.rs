//! Somebody on a walk map.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::units::TICKS_PER_SECOND;
use crate::content::walk_map::{Pixel, WalkMap, along, steps};

/// Effort is counted in this many parts of a pixel.
const FINE: i64 = 256;
/// The ground is foreshortened: a pixel up or down is as far as this many across.
const DEPTH: i64 = 2;
/// Steering looks this many pixels ahead, so that it slides along edges and round small things.
const STEER_AHEAD: i32 = 7;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Walker {
    at: (i16, i16),
    /// Where it stood a tick ago, for drawing between ticks.
    was: (i16, i16),
    /// The way it looks, across and down.
    pub facing: (i16, i16),
    /// Ground covered, in pixels at a scale of 100, times [`Self::STRIDE_UNIT`].
    pub stride: u32,
    /// The corners still to pass, the next one last.
    way: Vec<(i16, i16)>,
    /// Where the present straight line began, and how many pixels of it are done.
    leg: ((i16, i16), i16),
    effort: u32,
}

fn wide((x, y): (i16, i16)) -> Pixel {
    (x.into(), y.into())
}

fn narrow((x, y): Pixel) -> (i16, i16) {
    (x as i16, y as i16)
}

impl Walker {
    pub const STRIDE_UNIT: u32 = TICKS_PER_SECOND;

    pub fn new(at: Pixel) -> Self {
        let at = narrow(at);
        Self { at, was: at, facing: (0, 1), stride: 0, way: Vec::new(), leg: (at, 0), effort: 0 }
    }

    pub fn at(&self) -> Pixel {
        wide(self.at)
    }

    pub fn was(&self) -> Pixel {
        wide(self.was)
    }

    pub fn is_walking(&self) -> bool {
        !self.way.is_empty()
    }

    /// The corners still to pass, in order.
    pub fn way(&self) -> impl Iterator<Item = Pixel> {
        self.way.iter().rev().copied().map(wide)
    }

    /// Sets out for `goal`, or for as near to it as can be reached. If the map has changed under it, it first
    /// steps back onto it.
    pub fn go_to(&mut self, goal: Pixel, map: &WalkMap) {
        if map.scale(self.at()) == 0 {
            self.at = narrow(map.nearest(self.at(), None));
        }
        self.way =
            map.way(self.at(), goal).into_iter().map(narrow).filter(|&corner| corner != self.at).collect();
        self.leg = (self.at, 0);
    }

    /// Keeps walking this way, whose parts are each -1, 0 or 1.
    pub fn steer(&mut self, (right, down): (i8, i8), map: &WalkMap) {
        let ((x, y), facing) = (self.at(), (right.signum().into(), down.signum().into()));
        if self.facing != facing
            || self.way().last().is_none_or(|end| {
                steps((x, y), end) < STEER_AHEAD / 2 || steps((x, y), end) > 3 * STEER_AHEAD
            })
        {
            self.go_to(
                (x + wide(facing).0 * STEER_AHEAD * DEPTH as i32, y + wide(facing).1 * STEER_AHEAD),
                map,
            );
        }
        self.facing = facing;
    }

    /// Steps back onto a map that has been painted anew.
    pub(super) fn keep_on(&mut self, map: &WalkMap) {
        if map.scale(self.at()) == 0 {
            *self = Self::new(map.nearest(self.at(), None));
        }
    }

    pub fn halt(&mut self) {
        self.way.clear();
    }

    pub fn face(&mut self, (x, y): Pixel) {
        if (x, y) != self.at() {
            self.facing = narrow((x - self.at().0, (y - self.at().1) * DEPTH as i32));
        }
    }

    /// `speed` is in pixels a second at a scale of 100, so whoever is far away moves slowly.
    pub fn tick(&mut self, speed: i32, map: &WalkMap) {
        self.was = self.at;
        if !self.is_walking() {
            return self.effort = 0;
        }
        self.stride = self.stride.wrapping_add(speed.unsigned_abs());
        // However small the map makes it, it gets there.
        let scale = i64::from(map.scale(self.at()).max(20));
        let mut effort =
            i64::from(self.effort) + i64::from(speed) * scale * FINE / i64::from(100 * TICKS_PER_SECOND);
        while let Some(to) = self.way.last().copied().map(wide) {
            let (from, length) = (wide(self.leg.0), steps(wide(self.leg.0), to).max(1));
            let [across, down] = [to.0 - from.0, to.1 - from.1].map(|part| i64::from(part) * FINE);
            let cost = (across.pow(2) + (down * DEPTH).pow(2)).isqrt() / i64::from(length);
            if effort < cost {
                break;
            }
            let done = i32::from(self.leg.1).clamp(0, length - 1) + 1;
            // A short leg is only the rounding of a corner, and turning for it would flicker.
            if done == 1 && length > 2 * STEER_AHEAD {
                self.face(to);
            }
            (effort, self.at, self.leg.1) = (effort - cost, narrow(along(from, to, done)), done as i16);
            if done == length {
                self.way.pop();
                self.leg = (self.at, 0);
            }
        }
        self.effort = effort as u32;
    }
}
