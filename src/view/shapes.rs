//! Flat shapes, cut into rows for the fill kernel.

use std::f32::consts::PI;
use std::ops::Range;

use smallvec::SmallVec;

use super::camera::round;
use super::canvas::Canvas;
use super::iso;
use crate::content::units::Length;
use crate::raster::{Color, DrawList, Rect};
use crate::sim::skirmish::Heading;

/// A colour and its opacity, which draws shapes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Wash(pub Color, pub u8);

impl Wash {
    /// The band of a circle on the ground that lies within `thickness` pixels of its rim.
    pub fn ring(self, list: &mut DrawList, (x, y): (i32, i32), half_width: f32, thickness: f32) {
        let rows = (half_width / 2.0) as i32;
        let spans = (-rows..rows + 1).flat_map(|row| {
            let (outer, inner) =
                (ellipse_reach(half_width, row), ellipse_reach(half_width - 2.0 * thickness, row));
            [x - outer, x + inner].map(|left| Rect::new(left, y + row, outer - inner, 1))
        });
        list.shade_shape(spans, self.0, self.1);
    }

    /// Dots `gap` pixels apart, the first `lead` along. Returns the lead that keeps the spacing on the next segment.
    pub fn dotted(self, list: &mut DrawList, from: (i32, i32), to: (i32, i32), gap: f32, lead: f32) -> f32 {
        let (from, to) = ((from.0 as f32, from.1 as f32), (to.0 as f32, to.1 as f32));
        let length = ((to.0 - from.0).powi(2) + (to.1 - from.1).powi(2)).sqrt();
        let mut along = lead;
        while along < length {
            let (x, y) = iso::lerp(from, to, along / length);
            list.shade(Rect::new(round(x) - 1, round(y) - 1, 3, 2), self.0, self.1);
            along += gap;
        }
        along - length
    }
}

/// A wedge of a circle on the ground, as the start and the end of each of its rows.
pub(crate) struct Sector {
    top: i32,
    rows: SmallVec<[(i32, i32); 256]>,
}

/// It ends before it starts, wherever the other rows lie.
const NO_ROW: (i32, i32) = (1 << 29, -(1 << 29));

impl Sector {
    /// It opens by `arc` degrees to either side of `heading`.
    pub fn new((x, y): (i32, i32), heading: Heading, radius: Length, arc: i32) -> Self {
        const STEPS: i32 = 12;
        if arc >= 180 {
            return Self::disc((x, y), iso::half_width(radius));
        }
        // Turning by a fixed step needs one sine, and walking each edge once visits each row only twice.
        let (sin, cos) = libm::sincosf((2 * arc) as f32 / STEPS as f32 * PI / 180.0);
        let (first, mut rim) =
            (iso::project(heading.rotated(-arc).times(radius)), [(0.0, 0.0); STEPS as usize + 3]);
        let turned = std::iter::successors(Some(first), |&(x, y)| {
            Some((x * cos - 2.0 * y * sin, y * cos + x * sin / 2.0))
        });
        rim[1..=STEPS as usize + 1].iter_mut().zip(turned).for_each(|(corner, spot)| *corner = spot);
        let (top, bottom) = extent(rim.iter().map(|corner| corner.1));
        let (top, mut rows) =
            (round(top), SmallVec::from_elem(NO_ROW, (round(bottom) - round(top)) as usize));
        for edge in rim.windows(2) {
            let (from, to) = if edge[0].1 < edge[1].1 { (edge[0], edge[1]) } else { (edge[1], edge[0]) };
            let slope = (to.0 - from.0) / (to.1 - from.1);
            for row in round(from.1)..round(to.1) {
                let crossing = x + round(from.0 + slope * (row as f32 + 0.5 - from.1));
                let span: &mut (i32, i32) = &mut rows[(row - top) as usize];
                *span = (span.0.min(crossing), span.1.max(crossing));
            }
        }
        Self { top: y + top, rows }
    }

    pub fn disc((x, y): (i32, i32), half_width: f32) -> Self {
        let half_height = (half_width / 2.0) as i32;
        let reaches = (-half_height..half_height + 1).map(|row| ellipse_reach(half_width, row));
        Self { top: y - half_height, rows: reaches.map(|reach| (x - reach, x + reach)).collect() }
    }

    /// Each row of the frame that it crosses, with its columns there.
    pub fn rows(&self) -> impl Iterator<Item = (i32, Range<i32>)> {
        (self.top..).zip(self.rows.iter().map(|&(left, right)| left..right))
    }
}

/// Half the length of a row of a circle on the ground, counted from its middle.
fn ellipse_reach(half_width: f32, row: i32) -> i32 {
    round((half_width.max(0.0).powi(2) - (2 * row).pow(2) as f32).max(0.0).sqrt())
}

fn extent(values: impl Iterator<Item = f32>) -> (f32, f32) {
    values.fold((f32::MAX, f32::MIN), |(min, max), value| (min.min(value), max.max(value)))
}

pub(super) fn draw_diamond(canvas: &mut Canvas, (x, y): (i32, i32), radius: i32, color: Color) {
    for half_width in 0..=radius {
        let half_height = radius - half_width;
        canvas
            .list
            .fill(Rect::new(x - half_width, y - half_height, 2 * half_width + 1, 2 * half_height + 1), color);
    }
}

/// A line one pixel thick, just inside `rect`.
pub(crate) fn draw_outline(canvas: &mut Canvas, rect: Rect, color: Color) {
    let (across, down) = (Rect { h: 1, ..rect }, Rect { w: 1, ..rect });
    for side in [across, across.offset(0, rect.h - 1), down, down.offset(rect.w - 1, 0)] {
        canvas.list.fill(side, color);
    }
}
