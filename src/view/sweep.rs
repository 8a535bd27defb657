//! The crescent that a strike sweeps through the air. It has the strike's own reach and arc.

use smallvec::SmallVec;

use super::camera::round;
use super::iso::{self, WorldPixel};
use crate::content::units::Length;
use crate::raster::{Color, DrawList, Rect};
use crate::sim::skirmish::Heading;

/// The corners along each edge of the crescent.
const STEPS: usize = 20;
/// The share of its life in which its head goes all the way round.
const SWEEP_TIME: f32 = 0.3;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Sweep {
    pub facing: Heading,
    pub reach: Length,
    /// In degrees to either side. Below zero, it sweeps the other way.
    pub arc: i32,
    pub color: Color,
    /// Its greatest width, as a share of its reach.
    pub width: f32,
}

impl Sweep {
    /// `spent` is the share of its life that is over.
    pub fn draw(self, list: &mut DrawList, centre: (i32, i32), spent: f32) {
        let (head, tail) = ((0.35 + 0.65 * spent / SWEEP_TIME).min(1.0), spent.powi(3));
        let fade = 1.0 - spent.powi(3);
        for (width, color, opacity) in [(1.0, self.color, 160.0), (0.4, Color::WHITE, 235.0)] {
            let corner = |step: usize, depth: f32| {
                let along = step as f32 / STEPS as f32;
                let degrees = self.arc as f32 * (2.0 * (tail + (head - tail) * along) - 1.0);
                // It is thickest just behind its head.
                let taper = 6.75 * along * along * (1.0 - along);
                let radius = 100.0 * (1.0 - depth * width * self.width * taper * fade);
                iso::project(self.facing.rotated(round(degrees)).times(self.reach.percent(round(radius))))
            };
            let (outer, inner) =
                ((0..=STEPS).map(|step| corner(step, 0.0)), (0..=STEPS).rev().map(|step| corner(step, 1.0)));
            let corners: SmallVec<[_; 2 * STEPS + 2]> = outer.chain(inner).collect();
            list.shade_shape(polygon_rows(&corners, centre), color, (opacity * fade) as u8);
        }
    }
}

/// The spans inside a closed polygon, by the even-odd rule.
fn polygon_rows(corners: &[WorldPixel], (x, y): (i32, i32)) -> impl Iterator<Item = Rect> {
    let rows = corners.iter().map(|corner| round(corner.1));
    (rows.clone().min().unwrap_or(0)..rows.max().unwrap_or(0)).flat_map(move |row| {
        let level = row as f32 + 0.5;
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut crossings: SmallVec<[i32; 8]> = edges
            .filter(|(from, to)| (from.1 <= level) != (to.1 <= level))
            .map(|(from, to)| round(from.0 + (to.0 - from.0) * (level - from.1) / (to.1 - from.1)))
            .collect();
        crossings.sort_unstable();
        (0..crossings.len() / 2).map(move |pair| {
            let (left, right) = (crossings[2 * pair], crossings[2 * pair + 1]);
            Rect::new(x + left, y + row, right - left, 1)
        })
    })
}
