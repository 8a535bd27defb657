//! A whole level in one picture, with nothing in it but its light.

use super::fog::Fog;
use super::shading::{LitLevel, SmoothLight};
use super::sheets::LevelSheets;
use super::walls::{WALL_HEIGHT, WallGrid, WallPainter};
use crate::art::Art;
use crate::content::FileError;
use crate::content::theme::ThemeRules;
use crate::raster::{DrawList, NightVision};
use crate::sim::crypt::level::Level;
use crate::sim::crypt::light::LightMap;
use crate::view::camera::Projection;
use crate::view::depth_sort::SpriteQueue;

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
    let projection =
        Projection { origin: (32 * height, WALL_HEIGHT), size, blend: 1.0, vision: NightVision::NONE };
    let (grid, fog) = (
        WallGrid::new(level, &[], &LevelSheets::find(art, themes)?, themes),
        Fog::new(level.size(), |_| true),
    );
    let (lit, mut shading, mut sprites) =
        (LitLevel { level, light, fog: &fog }, SmoothLight::new(), SpriteQueue::default());
    shading.update(lit, &projection);
    let walls = WallPainter {
        grid: &grid,
        lit,
        shading: &shading,
        projection: &projection,
        keep_visible: &[],
        flood: None,
    };
    walls.draw_floor(list, art);
    shading.light_floor(list, &projection);
    walls.add_walls(&mut sprites, art);
    sprites.draw_bodies(list);
    Ok(projection.frame_size())
}
