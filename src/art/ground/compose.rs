//! Paints one tile, layer upon layer.
//!
//! A layer lies on every corner that is of its terrain or a higher one. Its bilinear corner weight, pushed
//! about by its edge picture, gives each pixel a level, and the layer shows where that is above 0. Weights
//! agree along the side that two tiles share and pictures are read by screen position, so tiles join.

use std::f32::consts::TAU;
use std::ops::Range;

use super::layer::{Edge, Layer, PERIOD};
use crate::content::Terrain;
use crate::raster::transitions::{TILE_COUNT, corner_weight};
use crate::raster::{Color, Tile};

const WIDTH: usize = Tile::WIDTH as usize;
const HEIGHT: usize = Tile::HEIGHT as usize;
const ALL_CORNERS: u8 = TILE_COUNT - 1;
/// An edge picture's green is cut into this many delays of the lapping.
const DELAYS: usize = 16;

/// A tile's box. Only the pixels inside the diamond mean anything.
pub(super) type Pixels = [[Color; WIDTH]; HEIGHT];

pub(super) struct Diamond {
    pub corners: [Terrain; 4],
    /// Where the tile's box lies in the textures.
    pub left: u32,
    pub top: u32,
    pub frame: u32,
    pub frames: u32,
}

/// The layers that show on a tile, lowest first, each with one bit for each corner that it lies on.
fn showing(layers: &[Layer], corners: [Terrain; 4]) -> impl Iterator<Item = (&Layer, u8)> {
    let ranks = corners.map(|corner| layers.iter().take_while(|layer| layer.terrain != corner).count());
    let lowest = ranks.into_iter().fold(usize::MAX, usize::min);
    let covered = move |rank| (0..4).map(|corner| u8::from(ranks[corner] >= rank) << corner).sum();
    layers
        .iter()
        .enumerate()
        .skip(lowest)
        .map(move |(rank, layer)| (layer, covered(rank)))
        .filter(|&(_, bits)| bits > 0)
}

/// Whether a tile with these corners differs from frame to frame.
pub(super) fn moves(layers: &[Layer], corners: [Terrain; 4]) -> bool {
    showing(layers, corners).any(|(layer, covered)| {
        layer.texture.frames > 1
            || covered != ALL_CORNERS && layer.edge.bands.iter().any(|band| band.sway != 0.0)
    })
}

/// The columns of row `y` that lie within the diamond.
fn span(y: usize) -> Range<usize> {
    let half = 2 * y.min(HEIGHT - 1 - y) + 1;
    WIDTH / 2 - half..WIDTH / 2 + half
}

impl Diamond {
    pub fn compose(&self, layers: &[Layer]) -> Pixels {
        let mut pixels = [[Color::BLACK; WIDTH]; HEIGHT];
        for (layer, covered) in showing(layers, self.corners) {
            if covered == ALL_CORNERS {
                self.fill(&mut pixels, layer);
            } else {
                self.overlay(&mut pixels, layer, covered);
            }
        }
        pixels
    }

    fn fill(&self, pixels: &mut Pixels, layer: &Layer) {
        for (y, row) in pixels.iter_mut().enumerate() {
            let texel = layer.texture.row(self.top + y as u32, self.frame);
            span(y).for_each(|x| row[x] = texel(self.left + x as u32));
        }
    }

    fn overlay(&self, pixels: &mut Pixels, layer: &Layer, covered: u8) {
        let edge = &layer.edge;
        let laps: [f32; DELAYS] = std::array::from_fn(|delay| {
            libm::sinf(TAU * (self.frame as f32 / self.frames as f32 + delay as f32 / DELAYS as f32))
        });
        // For each column, how many rows have passed since the layer last showed.
        let mut below_edge = [usize::MAX; WIDTH];
        let mut weights = [0.0; WIDTH];
        // Starting above the diamond finds the lips that hang into it from its neighbours.
        for y in -(edge.lip.len() as i32)..HEIGHT as i32 {
            let screen_y = (self.top + PERIOD).wrapping_add_signed(y);
            let (texel, relief) =
                (layer.texture.row(screen_y, self.frame), layer.edge_picture.row(screen_y, 0));
            let nearest_middle = (y + edge.lip.len() as i32).min(HEIGHT as i32 / 2).max(y);
            for x in span(nearest_middle as usize) {
                let [push, gap, _] = relief(self.left + x as u32).channels();
                let weight_above = std::mem::replace(&mut weights[x], weight(covered, x, y));
                let level = edge.level(weights[x], push);
                // A bank that faces away is out of sight.
                let lip = edge.lip.get(below_edge[x]).filter(|_| level <= 0.0 && weights[x] <= weight_above);
                below_edge[x] = if level > 0.0 { 0 } else { below_edge[x].saturating_add(1) };
                let Some(pixel) = pixels.get_mut(y as usize).map(|row| &mut row[x]) else { continue };
                let bare = if level > 0.0 { texel(self.left + x as u32) } else { *pixel };
                let banded = edge.banded(bare, level, gap, laps[usize::from(gap) * DELAYS / 256]);
                *pixel = lip.map_or(banded, |lip| lip.over(banded));
            }
        }
    }
}

/// The corner weight at a pixel of the box. Beyond the diamond it is that of the nearest side.
fn weight(covered: u8, x: usize, y: i32) -> f32 {
    let (right, down) = (x as f32 + 0.5 - WIDTH as f32 / 2.0, 2.0 * y as f32 + 1.0);
    let [across, along] = [down + right, down - right].map(|length| (length / WIDTH as f32).clamp(0.0, 1.0));
    corner_weight(covered, across, along)
}

impl Edge {
    /// From -1 to 1, and above 0 where the layer shows.
    fn level(&self, weight: f32, push: u8) -> f32 {
        // Pushes fade out toward weights of 0 and 1, where the neighbouring tile may show no edge at all.
        let freedom = 4.0 * weight * (1.0 - weight);
        2.0 * weight - 1.0 + freedom * (self.spread + self.roughness * (f32::from(push) - 128.0) / 128.0)
    }

    fn banded(&self, bare: Color, level: f32, gap: u8, lap: f32) -> Color {
        self.bands.iter().fold(bare, |color, band| {
            let within = (band.from..band.to).contains(&(level - band.sway * lap));
            if within && f32::from(gap) >= band.gaps * 256.0 { band.tint.over(color) } else { color }
        })
    }
}
