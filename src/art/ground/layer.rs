//! Reads a file such as `data/terrain.json`, and the pictures that it names.

use std::sync::OnceLock;

use image::{Rgba, RgbaImage};
use schemars::JsonSchema;
use serde::Deserialize;

use super::edge::{BandTable, Edge};
use crate::content::{FileError, Files, Terrain};
use crate::raster::Color;

/// The ground repeats after this many pixels, across and down the screen.
pub(super) const PERIOD: u32 = 256;
const MAX_FRAMES: u32 = 32;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct TerrainDefinition {
    /// The length of the loop in which water moves.
    frames: u32,
    /// From the lowest to the highest.
    layers: Vec<LayerDefinition>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct LayerDefinition {
    terrain: Terrain,
    texture: String,
    /// Whether the texture holds every frame of the loop, one below another.
    #[serde(default)]
    animated: bool,
    /// A picture whose red pushes the edge out or in, and whose green opens gaps in bands and delays their
    /// lapping. Without one, the edge is smooth.
    edge_picture: Option<String>,
    #[serde(default)]
    edge: Edge,
}

/// A picture that repeats across the screen.
pub(super) struct TerrainTexture {
    /// The frames, one below another.
    decode: Box<dyn Fn() -> RgbaImage + Send + Sync>,
    /// Only the moor needs them.
    texels: OnceLock<TextureTexels>,
    /// The sides of one frame, which are powers of two.
    width: u32,
    height: u32,
    pub frames: u32,
}

enum TextureTexels {
    /// A palette, and an index into it for each texel. It takes a third of the memory.
    Indexed(Box<[Color; 256]>, Vec<u8>),
    FullColor(Vec<[u8; 3]>),
}

impl TextureTexels {
    /// A longer palette would be slow to search.
    const MAX_COLORS: usize = 64;

    fn of(picture: &RgbaImage) -> Self {
        let colors = || {
            picture.as_raw().as_chunks().0.iter().map(|&[red, green, blue, _]: &[u8; 4]| [red, green, blue])
        };
        let (mut palette, mut used) = (Box::new([Color::BLACK; 256]), 0);
        let mut indices = Vec::<u8>::with_capacity(colors().len());
        for color in colors().map(Color::from_channels) {
            // Most texels are as the one before.
            let same = indices.last().map(|&last| usize::from(last)).filter(|&last| palette[last] == color);
            let index =
                same.or_else(|| palette[..used].iter().position(|&known| known == color)).unwrap_or(used);
            if index == Self::MAX_COLORS {
                return Self::FullColor(colors().collect());
            }
            (palette[index], used) = (color, used.max(index + 1));
            indices.push(index as u8);
        }
        Self::Indexed(palette, indices)
    }
}

impl TerrainTexture {
    fn load(files: &Files, path: &str, frames: u32) -> Result<Self, FileError> {
        let (picture, (width, full_height)) = (files.picture_later(path)?, files.picture_size(path)?);
        let height = full_height / frames;
        if !PERIOD.is_multiple_of(width) || !PERIOD.is_multiple_of(height) || height * frames != full_height {
            let stacked = if frames > 1 { format!(" of each of its {frames} frames") } else { String::new() };
            let cause = format!(
                "is {width}x{full_height}, but the sides{stacked} must be powers of two up to {PERIOD}"
            );
            return Err(files.error(path, cause));
        }
        Ok(Self {
            decode: Box::new(move || picture.decode()),
            texels: OnceLock::new(),
            width,
            height,
            frames,
        })
    }

    fn plain(pixel: [u8; 4]) -> Self {
        let decode = Box::new(move || RgbaImage::from_pixel(1, 1, Rgba(pixel)));
        Self { decode, texels: OnceLock::new(), width: 1, height: 1, frames: 1 }
    }

    /// The colours of row `y` of a frame, by column.
    #[inline]
    pub fn row(&self, y: u32, frame: u32) -> impl Fn(u32) -> Color {
        let start = (frame % self.frames * self.height + y % self.height) * self.width;
        let (texels, last) =
            (self.texels.get_or_init(|| TextureTexels::of(&(self.decode)())), self.width - 1);
        move |x| match (texels, (start + (x & last)) as usize) {
            (TextureTexels::Indexed(palette, indices), at) => palette[usize::from(indices[at])],
            (TextureTexels::FullColor(colors), at) => Color::from_channels(colors[at]),
        }
    }
}

pub(super) struct TerrainLayer {
    pub terrain: Terrain,
    pub texture: TerrainTexture,
    pub edge_picture: TerrainTexture,
    pub edge: Edge,
    pub band_table: BandTable,
}

impl TerrainLayer {
    pub fn unload(&mut self) {
        self.texture.texels.take();
        self.edge_picture.texels.take();
    }
}

/// The layers from the lowest to the highest, and the length of their loop.
pub(super) fn load(files: &Files, path: &str) -> Result<(Vec<TerrainLayer>, u32), FileError> {
    let definition: TerrainDefinition = files.json(path)?;
    definition.check().map_err(|cause| files.error(path, cause))?;
    let TerrainDefinition { frames, layers } = definition;
    Ok((layers.into_iter().map(|layer| layer.load(files, frames)).collect::<Result<_, _>>()?, frames))
}

impl TerrainDefinition {
    fn check(&self) -> Result<(), String> {
        if !(1..=MAX_FRAMES).contains(&self.frames) {
            return Err(format!("frames: {} is not between 1 and {MAX_FRAMES}", self.frames));
        }
        for terrain in Terrain::ALL {
            let count = self.layers.iter().filter(|layer| layer.terrain == terrain).count();
            if count != 1 {
                return Err(
                    format!("layers: {terrain:?} must have one layer, but has {count}").to_lowercase()
                );
            }
        }
        self.layers.iter().enumerate().try_for_each(|(index, layer)| {
            layer.edge.check().map_err(|cause| format!("layers[{index}].edge.{cause}"))
        })
    }
}

impl LayerDefinition {
    fn load(self, files: &Files, frames: u32) -> Result<TerrainLayer, FileError> {
        let texture = TerrainTexture::load(files, &self.texture, if self.animated { frames } else { 1 })?;
        let edge_picture = match self.edge_picture {
            Some(path) => TerrainTexture::load(files, &path, 1)?,
            None => TerrainTexture::plain([128, 128, 0, 255]),
        };
        Ok(TerrainLayer {
            terrain: self.terrain,
            texture,
            edge_picture,
            band_table: BandTable::new(&self.edge, frames),
            edge: self.edge,
        })
    }
}
