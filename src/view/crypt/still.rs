//! A whole level in one picture, with nothing in it but its light.

use super::fog::Fog;
use super::shading::{Ground, Shading};
use super::sheets::Masonry;
use super::stone::{Stone, Vault, WALL_HEIGHT};
use crate::art::Art;
use crate::content::FileError;
use crate::content::theme::ThemeRules;
use crate::raster::{DrawList, NightVision};
use crate::sim::crypt::level::Level;
use crate::sim::crypt::light::LightMap;
use crate::view::camera::Lens;
use crate::view::figures::Figures;

/// Records the level as the game would draw it, and returns the size of the picture.
pub(crate) fn draw_level(
    list: &mut DrawList,
    art: &mut Art,
    themes: &ThemeRules,
    level: &Level,
    light: &LightMap,
) -> Result<(u32, u32), FileError> {
    let (width, height) = level.size();
    let size = (32 * (width + height), 16 * (width + height) + WALL_HEIGHT);
    let lens = Lens { origin: (32 * height, WALL_HEIGHT), size, blend: 1.0, vision: NightVision::NONE };
    let (stone, fog) =
        (Stone::new(level, &Masonry::find(art, themes)?, themes), Fog::new(level.size(), |_| true));
    let (ground, mut shading, mut figures) =
        (Ground { level, light, fog: &fog }, Shading::new(), Figures::default());
    shading.survey(ground, &lens);
    let vault = Vault { stone: &stone, ground, shading: &shading, lens: &lens, watched: &[] };
    vault.draw_floor(list, art);
    shading.light_floor(list, &lens);
    vault.add_walls(&mut figures, art);
    figures.draw_bodies(list);
    Ok(lens.frame_size())
}
