//! Step 4: a sprite is cut once into chunks of eight texels, sorted by how much work they need.

use duskmaw_raster::{Rect, Sprite};

use crate::compare::{Bench, Tolerance, with_crate};
use crate::scene::{CLEAR, Pass, SIZE, Scene, WIDTH, bits};
use crate::step2_blending::over;

/// A sprite as rows of texels, trimmed to what is visible.
struct Rows {
    width: usize,
    texels: Vec<u32>,
}

impl Rows {
    fn new(sprite: &Sprite) -> Self {
        let Rect { x, y, w, h } = sprite.bounds();
        Self {
            width: w as usize,
            texels: (0..w * h).map(|at| bits(sprite.texel(x + at % w, y + at / w))).collect(),
        }
    }

    /// `frame` starts at the sprite's top-left pixel.
    fn draw(&self, frame: &mut [u32]) {
        for (texels, pixels) in self.texels.chunks(self.width).zip(frame.chunks_mut(WIDTH)) {
            for (&texel, pixel) in texels.iter().zip(pixels) {
                match texel >> 24 {
                    255 => {}
                    0 => *pixel = texel,
                    _ => *pixel = over(texel, *pixel),
                }
            }
        }
    }
}

/// How far into the frame a chunk lies from its sprite's corner, and its texels.
type Chunk = (usize, [u32; 8]);

#[derive(Default)]
struct Chunks {
    opaque: Vec<Chunk>,
    cutout: Vec<Chunk>,
    translucent: Vec<Chunk>,
}

impl Chunks {
    fn new(rows: &Rows) -> Self {
        let mut chunks = Self::default();
        for (y, row) in rows.texels.chunks(rows.width).enumerate() {
            let mut next = 0;
            while let Some(x) = (next..row.len()).find(|&x| row[x] != CLEAR) {
                let texels = std::array::from_fn(|lane| row.get(x + lane).copied().unwrap_or(CLEAR));
                let list = if texels.iter().all(|texel| texel >> 24 == 0) {
                    &mut chunks.opaque
                } else if texels.iter().all(|&texel| texel >> 24 == 0 || texel == CLEAR) {
                    &mut chunks.cutout
                } else {
                    &mut chunks.translucent
                };
                list.push((y * WIDTH + x, texels));
                next = x + 8;
            }
        }
        chunks
    }

    fn draw(&self, frame: &mut [u32]) {
        each(frame, &self.opaque, |texel, _| texel);
        each(frame, &self.cutout, |texel, below| if texel == CLEAR { below } else { texel });
        each(frame, &self.translucent, over);
    }
}

fn each(frame: &mut [u32], chunks: &[Chunk], blend: impl Fn(u32, u32) -> u32) {
    for &(at, texels) in chunks {
        let pixels = &mut frame[at..at + 8];
        let blended: [u32; 8] = std::array::from_fn(|lane| blend(texels[lane], pixels[lane]));
        pixels.copy_from_slice(&blended);
    }
}

pub fn run(scene: &Scene, bench: &Bench) -> Vec<u32> {
    // Every figure lies wholly inside the frame, which spares both plain versions their clipping.
    let figures = scene.figures(SIZE);
    let encode = |&(id, x, y)| {
        let sprite = scene.atlas.sprite(id);
        let (place, rows) = (sprite.bounds().offset(x, y), Rows::new(sprite));
        (place.y as usize * WIDTH + place.x as usize, Chunks::new(&rows), rows)
    };
    let sprites: Vec<_> = figures.iter().map(encode).collect();
    bench.compare(
        &format!("Draw {} sprites", figures.len()),
        &scene.frame_after(Pass::Floor),
        Tolerance::Exact,
        &mut [
            ("Test every texel", &mut |frame| {
                sprites.iter().for_each(|(at, _, rows)| rows.draw(&mut frame[*at..]))
            }),
            ("Three lists of chunks", &mut |frame| {
                sprites.iter().for_each(|(at, chunks, _)| chunks.draw(&mut frame[*at..]));
            }),
            (
                "The crate",
                &mut with_crate(&scene.atlas, |list| {
                    figures.iter().for_each(|&(id, x, y)| list.sprite(id, x, y));
                }),
            ),
        ],
    )
}
