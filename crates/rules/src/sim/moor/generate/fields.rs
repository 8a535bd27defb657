//! Lays a region's crop fields over whatever open ground the camps, roads and landmarks have left.

use rand::RngExt;

use super::MoorGenerator;
use crate::content::Terrain;
use crate::content::region::CropFields;
use crate::content::units::{Length, TILE};
use crate::sim::moor::MoorFixtureKind;
use crate::sim::noise;
use crate::sim::skirmish::Point;

/// The corners of grass between two plots. No fire crosses so many.
const LANE: i32 = 2;
/// Crops come this far into a clearing, so that a camp's fires can reach them.
const ENCROACH: Length = Length::tiles(0.4);
/// One corner in so many of a reaped plot has a stack on it.
const STACK_EVERY: u32 = 11;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Plot {
    Sown,
    Reaped,
    Pasture,
}

impl MoorGenerator<'_> {
    pub(super) fn lay_fields(&mut self, fields: &CropFields) {
        let (seed, spacing) = (self.rng.random::<u32>(), fields.spacing.0);
        let (start_x, start_y) = self.made.layout.start.nearest_corner();
        // The monster starts where two lanes cross. Each corner is given as its plot, and its place in that.
        let place = |(x, y): (i32, i32)| {
            let (x, y) = (x - start_x - 1, y - start_y - 1);
            ((x.div_euclid(spacing), y.div_euclid(spacing)), (x.rem_euclid(spacing), y.rem_euclid(spacing)))
        };
        let roll = |(column, row), salt: u32| noise::hash(seed ^ salt, column, row);
        let plot = |which| match (roll(which, 0) % 100).cast_signed() {
            _ if which == (0, 0) => Plot::Sown,
            roll if roll < fields.sown.0 => Plot::Sown,
            roll if roll < fields.sown.0 + fields.reaped.0 => Plot::Reaped,
            _ => Plot::Pasture,
        };
        let tilled = |corner @ (x, y)| {
            let (which, (across, down)) = place(corner);
            let is_tilled = across.max(down) < spacing - LANE
                && plot(which) != Plot::Pasture
                && self.made.layout.corner(x, y) >= Terrain::Grass
                && !self.touches(x, y, Terrain::is_wet)
                && !self.is_cleared(Point::at_corner(x, y), Length::ZERO - ENCROACH);
            let old = self.made.layout.corner(x, y);
            if is_tilled { Terrain::Heath } else { old.min(Terrain::Grass) }
        };
        self.made.layout.corners = self.corners().map(tilled).collect();
        // A strip narrower than a tile is not worth the ploughing.
        let layout = &self.made.layout;
        let trimmed = |(x, y): (i32, i32)| {
            let is_in_field =
                (0..4).any(|index| layout.tile(x - index % 2, y - index / 2) == [Terrain::Heath; 4]);
            if is_in_field { Terrain::Heath } else { layout.corner(x, y).min(Terrain::Grass) }
        };
        self.made.layout.corners = self.corners().map(trimmed).collect();

        for corner @ (x, y) in self.corners() {
            let (layout, at) = (&self.made.layout, Point::at_corner(x, y));
            if layout.corner(x, y) != Terrain::Heath {
                continue;
            }
            let ((which, (across, down)), is_whole) =
                (place(corner), layout.tile(x, y) == [Terrain::Heath; 4]);
            if plot(which) == Plot::Sown {
                self.place(&fields.crop, at);
                if is_whole {
                    self.place(&fields.crop, at + Point::new(TILE / 2, TILE / 2));
                }
            } else if is_whole && roll(corner, 1).is_multiple_of(STACK_EVERY) {
                self.place(&fields.stack, at + Point::new(TILE / 2, TILE / 2));
            }
            // Short runs of fence, so that no plot is ever shut in.
            let is_fenced = |along: i32, salt| along % 4 != 3 && roll(which, salt).is_multiple_of(2);
            if down == 0 && is_fenced(across, 2) {
                self.place(&fields.fences[0], at - Point::new(0, TILE * 2 / 3));
            }
            if across == 0 && is_fenced(down, 3) {
                self.place(&fields.fences[1], at - Point::new(TILE * 2 / 3, 0));
            }
            // A watch fire at the near corner gives the monster something to spill.
            if across.min(down) == spacing - LANE - 1 && plot(which) == Plot::Sown && roll(which, 4) % 3 > 0 {
                self.install(MoorFixtureKind::Brazier, at + Point::new(TILE * 3 / 4, TILE * 3 / 4));
            }
        }
    }
}
