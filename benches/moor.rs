//! Real frames of the moor, from `frames/moor.json` and the pictures in `frames/moor.png`.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::Cursor;

use serde::Deserialize;

use crate::jobs::FRAME;
use crate::picture::Picture;
use crate::scene::{Blit, Ground, Layer, Light, Look, Scene};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/frames");

#[derive(Deserialize)]
struct Recording {
    size: (usize, usize),
    /// Rectangles of the sheet.
    pictures: Vec<[usize; 4]>,
    frames: Vec<Frame>,
}

#[derive(Deserialize)]
struct Frame {
    origin: (i32, i32),
    tiles: Vec<(i32, i32, usize)>,
    decals: Vec<Blit>,
    shadows: Vec<Blit>,
    sprites: Vec<Blit>,
    light: Samples,
}

#[derive(Deserialize)]
struct Samples {
    left: i32,
    top: i32,
    columns: usize,
    samples: Vec<u32>,
}

/// Cuts out each picture on its first use, so that a layer holds only its own.
struct Cutter<'a> {
    sheet: &'a Picture,
    rectangles: &'a [[usize; 4]],
    indices: BTreeMap<usize, usize>,
    pictures: Vec<Picture>,
}

impl Cutter<'_> {
    fn index(&mut self, rectangle: usize) -> usize {
        *self.indices.entry(rectangle).or_insert_with(|| {
            let [left, top, width, height] = self.rectangles[rectangle];
            self.pictures.push(Picture::from_fn((width, height), |x, y| self.sheet.at(left + x, top + y)));
            self.pictures.len() - 1
        })
    }
}

pub fn load() -> Result<Scene, Box<dyn Error>> {
    let Recording { size, pictures, frames } =
        serde_json::from_slice(&std::fs::read(format!("{FOLDER}/moor.json"))?)?;
    if size != FRAME || frames.is_empty() {
        return Err(format!("expected frames of {}x{}", FRAME.0, FRAME.1).into());
    }
    let sheet = sheet()?;
    let cutter =
        || Cutter { sheet: &sheet, rectangles: &pictures, indices: BTreeMap::new(), pictures: Vec::new() };
    let layer = |name, blits: fn(&Frame) -> &[Blit]| {
        let mut cutter = cutter();
        let renumbered = |frame| blits(frame).iter().map(|&(at, x, y)| (cutter.index(at), x, y)).collect();
        let frames = frames.iter().map(renumbered).collect();
        Layer { name, pictures: cutter.pictures, frames, look: Look::Plain }
    };
    let mut shadows = layer("shadows", |frame| &frame.shadows);
    let visible = shadows.pictures.iter().flat_map(|picture| &picture.texels).find(|&&texel| texel != 0);
    shadows.look = Look::Shadow(visible.map_or(0, |texel| texel & 0xff_ffff));
    let layers = [layer("decals", |frame| &frame.decals), shadows, layer("sprites", |frame| &frame.sprites)];

    let mut diamonds = cutter();
    let ground = |frame: &Frame| Ground {
        origin: frame.origin,
        tiles: frame.tiles.iter().map(|&(x, y, at)| (x, y, diamonds.index(at))).collect(),
    };
    Ok(Scene {
        grounds: frames.iter().map(ground).collect(),
        diamonds: diamonds.pictures,
        layers: layers.into_iter().filter(|layer| !layer.pictures.is_empty()).collect(),
        lights: lights(&frames),
    })
}

/// All get the size of the largest, so that a peer needs only one picture to stretch them into.
fn lights(frames: &[Frame]) -> Vec<Light> {
    let size_of = |frame: &Frame| (frame.light.columns, frame.light.samples.len() / frame.light.columns);
    let size = frames.iter().map(size_of).fold((0, 0), |most, size| (size.0.max(most.0), size.1.max(most.1)));
    let padded = |frame: &Frame| {
        let (light, (columns, rows)) = (&frame.light, size_of(frame));
        let sample = |x: usize, y: usize| light.samples[y.min(rows - 1) * columns + x.min(columns - 1)];
        Light { corner: (light.left, light.top), samples: Picture::from_fn(size, sample) }
    };
    frames.iter().map(padded).collect()
}

/// Every clear texel becomes 0, which a peer can use as a colour key.
fn sheet() -> Result<Picture, Box<dyn Error>> {
    let mut decoder = png::Decoder::new(Cursor::new(std::fs::read(format!("{FOLDER}/moor.png"))?));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or("the sheet is too large")?];
    let info = reader.next_frame(&mut bytes)?;
    if (info.color_type, info.bit_depth) != (png::ColorType::Rgba, png::BitDepth::Eight) {
        return Err("the sheet is not 8-bit RGBA".into());
    }
    let texel = |&rgba: &[u8; 4]| if rgba[3] == 0 { 0 } else { u32::from_be_bytes(rgba).rotate_right(8) };
    let texels = bytes.as_chunks().0.iter().map(texel).collect();
    Ok(Picture { width: info.width as usize, height: info.height as usize, texels })
}
