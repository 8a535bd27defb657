//! The sprites that stand on the ground in one frame, sorted from far to near (the painter's algorithm).

use crate::art::Cell;
use crate::raster::{Color, DrawList, Paint};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Figure {
    pub cell: Cell,
    pub feet: (i32, i32),
    /// Pixels above its shadow.
    pub lift: i32,
    pub paint: Paint,
    /// The light at its left and right edges, for a place with no light pass after the sprites.
    pub light: Option<[Color; 2]>,
}

impl Figure {
    pub fn new(cell: Cell, feet: (i32, i32)) -> Self {
        Self { cell, feet, lift: 0, paint: Paint::new(), light: None }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Figures {
    figures: Vec<Figure>,
    /// Sort keys: a sprite's row in the high bits and its index in the low. They are cheap to move, and ties keep their
    /// order.
    order: Vec<i64>,
}

impl Figures {
    pub fn clear(&mut self) {
        self.figures.clear();
        self.order.clear();
    }

    pub fn add(&mut self, figure: Figure) {
        self.add_at_row(figure, figure.feet.1);
    }

    /// Sorts it as if its feet were on `row`.
    pub fn add_at_row(&mut self, figure: Figure, row: i32) {
        self.order.push(i64::from(row) << 32 | self.figures.len() as i64);
        self.figures.push(figure);
    }

    pub fn draw_shadows(&self, list: &mut DrawList) {
        for figure in &self.figures {
            if let Some(shadow) = figure.cell.shadow {
                list.sprite(shadow, figure.feet.0, figure.feet.1);
            }
        }
    }

    pub fn draw_bodies(&mut self, list: &mut DrawList) {
        self.order.sort_unstable();
        for &key in &self.order {
            let Figure { cell, feet: (x, y), lift, paint, light } = self.figures[key as u32 as usize];
            match light {
                None => list.sprite_with(cell.body, x, y - lift, paint),
                Some(light) => {
                    list.lit_sprite(cell.body, x, y - lift, paint, light);
                    cell.glow.inspect(|&glow| list.sprite_with(glow, x, y - lift, paint));
                }
            }
        }
    }

    /// Draws the emissive layers again, so that the light pass does not darken them.
    pub fn draw_glows(&self, list: &mut DrawList) {
        for &Figure { cell, feet: (x, y), lift, paint, .. } in &self.figures {
            if let Some(glow) = cell.glow {
                list.sprite_with(glow, x, y - lift, paint);
            }
        }
    }
}
