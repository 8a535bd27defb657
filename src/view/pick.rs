//! Mouse picking, through the same warp as the picture.

use super::camera::Projection;
use crate::sim::Target;
use crate::sim::skirmish::Point;

/// Half the width and height of a target's ellipse, whose bottom is at its feet.
pub(super) type Hitbox = (i32, i32);
pub(super) const TALL_HITBOX: Hitbox = (15, 21);
pub(super) const LOW_HITBOX: Hitbox = (15, 10);
/// How far past a hitbox a click still hits, in percent.
const SLACK: i32 = 125;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Pick {
    pub target: Option<Target>,
    /// Where the target stands, or else the ground that is pointed at.
    pub spot: Point,
}

/// `None` on the eyelids, where the world is not shown. No hitbox is smaller than the `finger`, if one points.
pub(super) fn pick(
    things: impl Iterator<Item = (Target, Point, Hitbox)>,
    projection: &Projection,
    pointer: (i32, i32),
    finger: Option<i32>,
) -> Option<Pick> {
    let (x, y) = projection.unwarp(pointer)?;
    let least = finger.map_or(1, |size| size * 50 / SLACK + 1);
    let misses = things.map(|(target, spot, (half_width, half_height))| {
        let (feet, part) = (projection.point(spot), |offset: i32, half: i32| {
            i64::from(offset * 100 / half.max(least)).pow(2)
        });
        (part(x - feet.0, half_width) + part(y - feet.1 + half_height - 2, half_height), target, spot)
    });
    let under = misses.filter(|&(miss, ..)| miss <= i64::from(SLACK).pow(2));
    Some(match under.min_by_key(|&(miss, ..)| miss) {
        Some((_, target, spot)) => Pick { target: Some(target), spot },
        None => Pick { target: None, spot: projection.ground((x, y)) },
    })
}
