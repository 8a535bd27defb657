//! A job as the stages of a general renderer.

use crate::jobs::{self, FACE, FACES_IN_SIGHT, FRAME, Work};
use crate::picture::Picture;
use crate::scene::{Blit, Ground, Layer, Light, Look, SPACING};

/// Where a pixel's centre lies just between two texels, this makes a peer take the first, as we do.
pub const NUDGE: f32 = 0.01;

pub enum Plan {
    /// Lays pictures over the frame.
    Blits(Layer),
    /// Multiplies each frame by its grid, smoothly stretched. All grids have one size.
    Light(Vec<Grid>),
    /// Multiplies the frame by a picture of its size.
    Multiply(Picture),
    /// Fills the frame with a picture, first multiplied by another if there is one.
    Enlarge(Picture, Option<Picture>),
    /// Night vision, at this day factor or else at that of [`jobs::dusk_at`].
    Night(Option<u8>),
}

impl Plan {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Blits(layer) => layer.name,
            Self::Light(_) | Self::Multiply(_) => "light",
            Self::Enlarge(..) => "enlarge",
            Self::Night(_) => "night",
        }
    }
}

/// A [`Light`] for renderers in which 255 changes nothing.
pub struct Grid {
    /// The pixel that the first sample falls on.
    pub corner: (i32, i32),
    pub samples: Picture,
    /// The light brightens somewhere, so the samples hold half of it, and the product must be doubled.
    pub is_halved: bool,
}

impl Grid {
    fn new(light: &Light) -> Self {
        let is_halved =
            light.samples.texels.iter().flat_map(|sample| sample.to_be_bytes()).any(|level| level > 128);
        let samples = light.samples.map(if is_halved { |sample| sample | 0xff00_0000 } else { multiplier });
        Self { corner: light.corner, samples, is_halved }
    }

    /// The size to stretch the samples to.
    pub fn field(&self) -> (usize, usize) {
        (self.samples.width * SPACING, self.samples.height * SPACING)
    }

    /// Where to lay them then, so that the middle of each falls on its pixel.
    pub fn field_corner(&self) -> (i32, i32) {
        (self.corner.0 - SPACING as i32 / 2, self.corner.1 - SPACING as i32 / 2)
    }
}

pub fn stages(work: &Work, is_variant: bool) -> Vec<Plan> {
    let plain = |name, pictures: &[Picture], frames| {
        Plan::Blits(Layer { name, pictures: pictures.to_vec(), frames, look: Look::Plain })
    };
    let field = |size| Picture::from_fn(size, |x, y| multiplier(jobs::light_texel(x, y)));
    let light = || {
        let size = (FRAME.0.div_ceil(SPACING) + 1, FRAME.1.div_ceil(SPACING) + 1);
        let samples = Picture::from_fn(size, |x, y| jobs::light_texel(SPACING * x, SPACING * y));
        Plan::Light(vec![Grid::new(&Light { corner: (0, 0), samples })])
    };
    match work {
        Work::Tiles(pictures) => {
            let tiles = jobs::tiles_in_sight().map(|(x, y)| (x, y, jobs::tile_at(x, y))).collect();
            vec![plain("ground", pictures, vec![diamonds(&Ground { origin: (0, 0), tiles })])]
        }
        Work::Sprites(layer) if is_variant => {
            let kept: Vec<_> = layer.pictures.iter().map(|picture| as_shown(picture, &layer.look)).collect();
            vec![plain(layer.name, &kept, layer.frames.clone())]
        }
        Work::Sprites(layer) => vec![Plan::Blits(layer.clone())],
        Work::Light if is_variant => vec![Plan::Multiply(field(FRAME))],
        Work::Light => vec![light()],
        Work::Upscale(source) => vec![Plan::Enlarge(source.clone(), None)],
        Work::Blocks(colors, _) => vec![Plan::Enlarge(colors.clone(), Some(field(colors.size())))],
        Work::Faces(pictures) => {
            let (columns, rows, side) = (FACES_IN_SIGHT.0 as i32, FACES_IN_SIGHT.1 as i32, FACE as i32);
            let row = |y| (0..columns).map(move |x| (jobs::tile_at(x, y), side * x, side * y));
            vec![plain("faces", pictures, vec![(0..rows).flat_map(row).collect()]), light()]
        }
        Work::Night(day_factor) => vec![Plan::Night(Some(*day_factor))],
        Work::Dusk => vec![Plan::Night(None)],
        Work::Frames(scene) => {
            let mut stages =
                vec![plain("ground", &scene.diamonds, scene.grounds.iter().map(diamonds).collect())];
            stages.extend(scene.layers.iter().cloned().map(Plan::Blits));
            if !scene.lights.is_empty() {
                stages.push(Plan::Light(scene.lights.iter().map(Grid::new).collect()));
            }
            stages
        }
    }
}

/// In the order of the screen, which is kindest to the cache.
fn diamonds(Ground { origin, tiles }: &Ground) -> Vec<Blit> {
    let blit = |&(x, y, picture)| (picture, origin.0 + 32 * (x - y) - 32, origin.1 + 16 * (x + y));
    let mut blits: Vec<Blit> = tiles.iter().map(blit).collect();
    blits.sort_by_key(|&(_, x, y)| (y, x));
    blits
}

fn as_shown(picture: &Picture, look: &Look) -> Picture {
    if let Look::Tinted(tint) = look {
        return picture.map(|texel| product(texel, *tint));
    }
    let size = look.size_of(picture.size());
    let nearest = |at: usize, from: usize, to: usize| ((2 * at + 1) * from - 1) / (2 * to);
    Picture::from_fn(size, |x, y| {
        picture.at(nearest(x, picture.width, size.0), nearest(y, picture.height, size.1))
    })
}

/// A light in which 128 changes nothing, as an opaque colour in which 255 does.
pub fn multiplier(light: u32) -> u32 {
    0xff00_0000 | u32::from_be_bytes(light.to_be_bytes().map(|level| level.saturating_mul(2)))
}

fn product(one: u32, other: u32) -> u32 {
    let (one, other) = (one.to_be_bytes(), other.to_be_bytes());
    u32::from_be_bytes(std::array::from_fn(|at| (u32::from(one[at]) * u32::from(other[at]) / 255) as u8))
}

pub fn premultiplied(texel: u32) -> u32 {
    product(texel, 0xff00_0000 | ((texel >> 24) * 0x01_0101))
}

pub fn is_opaque(layer: &Layer) -> bool {
    layer.pictures.iter().flat_map(|picture| &picture.texels).all(|texel| texel >> 24 == 255)
}

/// Fills a row with the [`multiplier`] of a light that runs evenly between two ends.
pub fn fill_ramp(row: &mut [u32], ends: [u32; 2]) {
    let [left, right] = ends.map(|end| multiplier(end).to_le_bytes().map(|level| i32::from(level) << 8));
    let step: [u16; 4] = std::array::from_fn(|at| ((right[at] - left[at]) / row.len() as i32) as u16);
    let mut level = left.map(|level| level as u16);
    for texel in row {
        *texel = u32::from_le_bytes(level.map(|level| (level >> 8) as u8));
        level = std::array::from_fn(|at| level[at].wrapping_add(step[at]));
    }
}
