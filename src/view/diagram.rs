//! Debug overlays that a place draws over the inspector's frozen frame.

use super::camera::Projection;
use super::canvas::{Align, Canvas};
use crate::art::FontFace;
use crate::content::Terrain;
use crate::raster::{Color, Rect};
use crate::sim::crypt::light::LightMap;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Diagram {
    /// The crypt's light after so many of its six steps.
    Light(usize),
    TileNumbers,
    WalkMap,
    Chunks,
}

/// The tiles that reach into the frame, each with the place of its top corner.
fn tiles_in_sight(projection: &Projection) -> impl Iterator<Item = ((i32, i32), (i32, i32))> {
    let ((left, top), (width, height)) = (projection.origin, projection.size);
    let rows = -top / 16 - 3..(height - top) / 16 + 2;
    let places = rows.flat_map(move |row| (-left / 32 - 2..(width - left) / 32 + 3).map(move |at| (at, row)));
    places.filter(|(column, row)| (column + row) % 2 == 0).map(move |(column, row)| {
        (((row + column) / 2, (row - column) / 2), (left + 32 * column, top + 16 * row))
    })
}

/// Each tile as four small diamonds, one for each corner's light. Walls have a dot.
pub(super) fn draw_light(canvas: &mut Canvas, projection: &Projection, light: &LightMap, step: usize) {
    for ((x, y), (middle, top)) in tiles_in_sight(projection) {
        let corners = light.after_step(step, (x, y));
        for (color, (right, down)) in corners.into_iter().zip([(0, 0), (16, 8), (0, 16), (-16, 8)]) {
            for row in 0..16 {
                let half = 2 * row.min(15 - row) + 1;
                let span = Rect::new(middle + right - half, top + down + row, 2 * half, 1);
                canvas.list.fill(span, Color::from_channels(color));
            }
        }
        if light.is_wall(x, y) {
            canvas.list.shade(Rect::new(middle - 2, top + 15, 4, 2), Color::WHITE, 90);
        }
    }
}

/// On each tile where terrains meet, the number of its highest one's transition: a bit for each corner.
pub(super) fn draw_tile_numbers(
    canvas: &mut Canvas,
    projection: &Projection,
    corners: impl Fn(i32, i32) -> [Terrain; 4],
) {
    for ((x, y), (middle, top)) in tiles_in_sight(projection) {
        for step in (0..16).step_by(2) {
            for side in [-2, 2] {
                canvas.list.shade(Rect::new(middle + side * step - 1, top + step, 2, 1), Color::WHITE, 130);
            }
        }
        let corners = corners(x, y);
        let highest = corners.into_iter().max();
        let number: u8 =
            (0..).zip(corners).map(|(bit, corner)| u8::from(Some(corner) == highest) << bit).sum();
        if number != 15 {
            canvas.write(
                &number.to_string(),
                (middle, top + 12),
                Align::Centre,
                FontFace::Bold,
                Color::WHITE,
            );
        }
    }
}
