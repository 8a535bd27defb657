//! `fx light`: the crypt's light, on any map.

use std::io::Write;
use std::path::Path;

use serde::Deserialize;
use serde_json::json;

use crate::art::Art;
use crate::cli::Common;
use crate::content::theme::ThemeRules;
use crate::content::{FileError, Id, json};
use crate::platform::system::{pictures, read_limited};
use crate::raster::{Bitmap, DrawList, Renderer};
use crate::sim::crypt::level::{Area, Level, centre_of};
use crate::sim::crypt::light::{Light, LightMap, Rgb};
use crate::view::crypt::draw_level;

const MAX_BYTES: u64 = 4 << 20;
/// A map of this side makes a picture 8,192 pixels wide.
const MAX_SIDE: usize = 128;
const MAX_LIGHTS: usize = 4096;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MapFile {
    rows: Vec<String>,
    #[serde(default)]
    ambient: Rgb,
    #[serde(default)]
    lights: Vec<MapLight>,
    theme: Option<Id>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MapLight {
    x: i32,
    y: i32,
    color: Rgb,
    radius: u8,
}

pub(super) fn run(path: &Path, out: &Path, common: &Common, renderer: &mut Renderer) -> anyhow::Result<()> {
    let (themes, mut art) = common.load(|files| Ok((ThemeRules::load(&files)?, Art::load(&files)?)))?;
    let (level, light) = light_map(&read_limited(path, MAX_BYTES)?, &themes)
        .map_err(|cause| FileError::new(path.display(), cause))?;

    let mut list = DrawList::new();
    let size = draw_level(&mut list, &mut art, &themes, &level, &light)?;
    let mut frame = Bitmap::new(size.0, size.1);
    renderer.render(&list, &art.atlas, &mut frame);
    pictures::save_frame(out, &frame)?;

    let (width, height) = level.size();
    let tiles: Vec<Vec<_>> = (0..height).map(|y| (0..width).map(|x| light.tile(x, y)).collect()).collect();
    Ok(writeln!(std::io::stdout(), "{}", json!({"tiles": tiles}))?)
}

/// The level that a map's file describes, and its light.
pub(crate) fn light_map(bytes: &[u8], themes: &ThemeRules) -> Result<(Level, LightMap), String> {
    let map: MapFile = json::parse(bytes)?;
    let level = map.level(themes)?;
    let mut light = LightMap::new(level.size(), |x, y| !level.is_floor(x, y), map.ambient);
    light.update(&map.lights(level.size())?);
    Ok((level, light))
}

impl MapFile {
    fn level(&self, themes: &ThemeRules) -> Result<Level, String> {
        let (width, height) = (self.rows.first().map_or(0, |row| row.chars().count()), self.rows.len());
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(format!("rows: the map is {width}x{height}, but each side must be 1 to {MAX_SIDE}"));
        }
        for (y, row) in self.rows.iter().enumerate() {
            if let Some((x, sign)) = row.chars().enumerate().find(|(_, sign)| !matches!(sign, '#' | '.')) {
                return Err(format!("rows[{y}]: {sign:?} at x {x} is neither '#', a wall, nor '.', floor"));
            }
            if row.len() != width {
                return Err(format!("rows[{y}]: it has {} tiles, but the first row has {width}", row.len()));
            }
        }
        let theme = themes.get_or_first(self.theme.as_deref().unwrap_or_default()).0;
        if let Some(asked) = self.theme.as_ref().filter(|asked| *asked != theme) {
            return Err(format!("theme: there is none called `{asked}`"));
        }
        Ok(Level::bare(theme, (width as i32, height as i32), |x, y| {
            self.rows[y as usize].as_bytes()[x as usize] == b'.'
        }))
    }

    fn lights(&self, size: (i32, i32)) -> Result<Vec<Light>, String> {
        if self.lights.len() > MAX_LIGHTS {
            return Err(format!("lights: {} are more than the limit of {MAX_LIGHTS}", self.lights.len()));
        }
        let light = |(index, &MapLight { x, y, color, radius }): (usize, &MapLight)| match () {
            () if !Area::of_size(size).contains((x, y)) => {
                Err(format!("lights[{index}]: {x},{y} is outside the map"))
            }
            () if radius > LightMap::MAX_RADIUS => Err(format!(
                "lights[{index}].radius: {radius} is more than the limit of {}",
                LightMap::MAX_RADIUS
            )),
            () => Ok(Light { at: centre_of((x, y)), color, radius }),
        };
        self.lights.iter().enumerate().map(light).collect()
    }
}
