//! `bench --capture`: frames as pictures and places, so that other renderers can draw them too.
//!
//! `docs/performance.md` has the format.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Context;
use image::{GenericImage, Rgba, RgbaImage};
use serde::Serialize;
use serde_json::json;

use crate::platform::system::{pictures, write_whole};
use crate::raster::{Atlas, DrawList, Premultiplied, Recorded, Sprite, SpriteId, Tile, TileId};

/// One frame in so many is kept.
pub(super) const FRAMES_APART: u32 = 25;
const SHEET_WIDTH: u32 = 2048;

/// A picture, and where its top-left corner lies.
type Placed = (usize, i32, i32);

#[derive(Default, Serialize)]
struct CapturedFrame {
    origin: (i32, i32),
    tiles: Vec<(i32, i32, usize)>,
    decals: Vec<Placed>,
    shadows: Vec<Placed>,
    sprites: Vec<Placed>,
    light: serde_json::Value,
}

#[derive(Default)]
pub(super) struct Capture {
    frames: Vec<CapturedFrame>,
    pictures: Vec<RgbaImage>,
    tiles: BTreeMap<TileId, usize>,
    sprites: BTreeMap<SpriteId, usize>,
}

impl Capture {
    /// Keeps the ground, the sprites without their paints, and the light.
    pub fn add(&mut self, list: &DrawList, atlas: &Atlas) {
        let Self { pictures, .. } = self;
        let mut keep = |picture| {
            pictures.push(picture);
            pictures.len() - 1
        };
        let mut frame = CapturedFrame::default();
        for (pass, recorded) in list.recorded() {
            match recorded {
                Recorded::Ground { origin, tiles } => {
                    frame.origin = origin;
                    for ((x, y), id) in tiles {
                        let picture = self.tiles.entry(id).or_insert_with(|| keep(diamond(atlas.tile(id))));
                        frame.tiles.push((x, y, *picture));
                    }
                }
                Recorded::Sprite { id, at: (x, y) } if !atlas.sprite(id).bounds().is_empty() => {
                    let layer = match pass {
                        "decals" => &mut frame.decals,
                        "shadows" => &mut frame.shadows,
                        "sprites" => &mut frame.sprites,
                        _ => continue,
                    };
                    let sprite = atlas.sprite(id);
                    let picture =
                        self.sprites.entry(id).or_insert_with(|| keep(picture_of(sprite, pass == "shadows")));
                    layer.push((*picture, x + sprite.bounds().x, y + sprite.bounds().y));
                }
                Recorded::Light { corner: (left, top), columns, samples } => {
                    let samples: Vec<_> = samples.iter().map(|sample| sample.to_u32()).collect();
                    frame.light = json!({"left": left, "top": top, "columns": columns, "samples": samples});
                }
                _ => {}
            }
        }
        self.frames.push(frame);
    }

    /// Writes `NAME.png` and `NAME.json`. The pictures stand in rows on one sheet.
    pub fn save(&self, name: &Path, size: (u32, u32)) -> anyhow::Result<()> {
        let (mut x, mut y, mut bottom, mut places) = (0, 0, 1, Vec::new());
        for (width, height) in self.pictures.iter().map(RgbaImage::dimensions) {
            if x + width > SHEET_WIDTH {
                (x, y) = (0, bottom);
            }
            places.push([x, y, width, height]);
            (x, bottom) = (x + width, bottom.max(y + height));
        }
        let right = places.iter().map(|[x, _, width, _]| x + width).max().unwrap_or(1);
        let mut sheet = RgbaImage::new(right, bottom);
        for (picture, &[x, y, ..]) in self.pictures.iter().zip(&places) {
            sheet.copy_from(picture, x, y)?;
        }
        pictures::save(&name.with_extension("png"), &sheet.into())?;
        let (path, index) =
            (name.with_extension("json"), json!({"size": size, "pictures": places, "frames": self.frames}));
        write_whole(&path, index.to_string().as_bytes()).with_context(|| path.display().to_string())
    }
}

fn diamond(tile: &Tile) -> RgbaImage {
    RgbaImage::from_fn(Tile::WIDTH, Tile::HEIGHT, |x, y| {
        straight(tile.color(x, y).map_or(Premultiplied::CLEAR, |color| color.with_alpha(255)))
    })
}

/// Premultiplying has rounded a shadow's one colour, so that is taken from its darkest texel.
fn picture_of(sprite: &Sprite, is_shadow: bool) -> RgbaImage {
    let bounds = sprite.bounds();
    let mut picture = RgbaImage::from_fn(bounds.w as u32, bounds.h as u32, |x, y| {
        straight(sprite.texel(bounds.x + x as i32, bounds.y + y as i32))
    });
    if let Some(&darkest) = picture.pixels().max_by_key(|pixel| pixel[3]).filter(|_| is_shadow) {
        let visible = picture.pixels_mut().filter(|pixel| pixel[3] > 0);
        visible.for_each(|pixel| pixel.0[..3].copy_from_slice(&darkest.0[..3]));
    }
    picture
}

fn straight(texel: Premultiplied) -> Rgba<u8> {
    let [red, green, blue] = texel.straight().channels();
    Rgba([red, green, blue, texel.alpha()])
}
