//! `fx`: the game's effects, on any picture.

pub(crate) mod light;

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use image::{Rgba, RgbaImage};

use super::Common;
use crate::content::FileError;
use crate::platform::system::pictures;
use crate::raster::transitions::{TILE_COUNT, TextureError, Transitions};
use crate::raster::{Atlas, Bitmap, Color, DrawList, NightVision};

/// Sixteen diamonds of this side make a picture 32,768 pixels wide.
const MAX_TEXTURE_SIDE: u32 = 1024;

/// Apply one of the game's effects to pictures of your own
#[derive(Debug, Args)]
pub(super) struct Fx {
    #[command(subcommand)]
    effect: FxCommand,
}

#[derive(Debug, Subcommand)]
enum FxCommand {
    /// Show a picture through the classic night vision
    NightVision {
        /// A PNG or TGA picture; its alpha is ignored
        #[arg(value_name = "IN")]
        input: PathBuf,
        /// The PNG or TGA file to write
        out: PathBuf,
        /// From 255, noon, down to 0; the classic night is 110
        #[arg(long, value_name = "N")]
        day_factor: u8,
        /// Picks the static
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u32,
    },
    /// Make the 16 tiles between two textures, in one row with tile 0 at the left
    Transitions {
        /// A square PNG or TGA texture: all of tile 0
        #[arg(value_name = "A")]
        from: PathBuf,
        /// A texture of the same size: all of tile 15
        #[arg(value_name = "B")]
        to: PathBuf,
        /// The PNG or TGA file to write
        out: PathBuf,
        /// Make isometric diamonds on a clear ground
        #[arg(long)]
        iso: bool,
    },
    /// Light a map as the crypt does, draw it, and print each tile's colour
    Light {
        /// Its rows of `#` and `.`, its ambient colour and its lights
        #[arg(value_name = "MAP.json")]
        map: PathBuf,
        /// The PNG or TGA file to write
        out: PathBuf,
    },
}

impl Fx {
    pub(super) fn run(self, common: &Common) -> anyhow::Result<()> {
        let renderer = &mut common.renderer()?;
        match self.effect {
            FxCommand::NightVision { input, out, day_factor, seed } => {
                let mut picture = open(&input)?;
                let mut list = DrawList::new();
                list.night_vision(NightVision::classic(day_factor, seed));
                renderer.render_over(&list, &Atlas::new(), &mut picture);
                pictures::save_frame(&out, &picture)?;
            }
            FxCommand::Light { map, out } => light::run(&map, &out, common, renderer)?,
            FxCommand::Transitions { from, to, out, iso } => {
                pictures::save(&out, &tile_strip(&from, &to, iso)?.into())?
            }
        }
        Ok(())
    }
}

fn open(path: &Path) -> Result<Bitmap, FileError> {
    let picture = pictures::open(path)?;
    Ok(Bitmap::from_fn(picture.width(), picture.height(), |x, y| {
        let Rgba([red, green, blue, _]) = picture[(x, y)];
        Color::rgb(red, green, blue)
    }))
}

fn tile_strip(from_path: &Path, to_path: &Path, iso: bool) -> Result<RgbaImage, FileError> {
    let (from, to) = (open(from_path)?, open(to_path)?);
    let tiles = Transitions::new(&from, &to).map_err(|error| match error {
        TextureError::NotSquare(..) => FileError::new(from_path.display(), error),
        _ => FileError::new(to_path.display(), error),
    })?;
    if tiles.side() > MAX_TEXTURE_SIDE {
        let cause =
            format!("larger than the limit of {MAX_TEXTURE_SIDE}x{MAX_TEXTURE_SIDE} pixels for a texture");
        return Err(FileError::new(from_path.display(), cause));
    }
    let tile_width = if iso { 2 * tiles.side() } else { tiles.side() };
    Ok(RgbaImage::from_fn(tile_width * u32::from(TILE_COUNT), tiles.side(), |x, y| {
        let (tile, x) = ((x / tile_width) as u8, x % tile_width);
        let color = if iso { tiles.diamond(tile, x, y) } else { tiles.square(tile, x, y) };
        Rgba(color.map(Color::channels).map_or([0; 4], |[red, green, blue]| [red, green, blue, 255]))
    }))
}
