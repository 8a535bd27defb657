//! The isometric projection, in which a tile is a diamond of 64 by 32 pixels.

use std::f32::consts::SQRT_2;

use crate::content::units::{Length, TILE};
use crate::sim::skirmish::{Heading, Point};

const HALF_WIDTH: f32 = 32.0;
const HALF_HEIGHT: f32 = 16.0;

/// A position in the projected world, in pixels from the top corner of tile 0, 0.
pub(crate) type WorldPixel = (f32, f32);

pub(crate) fn project(point: Point) -> WorldPixel {
    let (x, y) = (point.x as f32 / TILE as f32, point.y as f32 / TILE as f32);
    ((x - y) * HALF_WIDTH, (x + y) * HALF_HEIGHT)
}

pub(crate) fn unproject((right, down): WorldPixel) -> Point {
    let (across, along) = (right / HALF_WIDTH, down / HALF_HEIGHT);
    Point::new(((along + across) / 2.0 * TILE as f32) as i32, ((along - across) / 2.0 * TILE as f32) as i32)
}

/// Half the width of a circle on the ground, which shows as an ellipse half as high.
pub(crate) fn half_width(radius: Length) -> f32 {
    radius.in_tiles() * HALF_WIDTH * SQRT_2
}

/// The heading on the ground for a direction on the screen. A diagonal runs along the tiles' edges.
pub(crate) fn heading_of((right, down): (f32, f32)) -> Heading {
    Heading::of(unproject((right * HALF_WIDTH, down * HALF_HEIGHT)))
}

/// The row of a sheet of `facings` rows. Row 0 faces the viewer, and the rest turn toward the screen's left.
pub(crate) fn facing(heading: Heading, facings: usize) -> usize {
    let step = heading.times(Length(TILE));
    let (down, left) = ((step.x + step.y) as f32, (step.y - step.x) as f32);
    // The angle within an eighth of a turn, to a third of a degree. This runs for every sprite, and `atan2` is slow.
    let slope = down.abs().min(left.abs()) / down.abs().max(left.abs()).max(1.0);
    let eighth = slope * (0.125 + 0.0435 * (1.0 - slope));
    let quarter = if left.abs() > down.abs() { 0.25 - eighth } else { eighth };
    let half = if down < 0.0 { 0.5 - quarter } else { quarter };
    ((if left < 0.0 { 1.0 - half } else { half }) * facings as f32 + 0.5) as usize % facings.max(1)
}

pub(crate) fn lerp(from: WorldPixel, to: WorldPixel, amount: f32) -> WorldPixel {
    (from.0 + (to.0 - from.0) * amount, from.1 + (to.1 - from.1) * amount)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_on_the_screen_gets_its_own_facing() {
        let ways = [(0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1)];
        let facings = ways.map(|(right, down)| facing(heading_of((right as f32, down as f32)), 8));
        assert_eq!(facings, [0, 1, 2, 3, 4, 5, 6, 7]);
    }
}
