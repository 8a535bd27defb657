//! Step 5: light is worked out every 16 pixels, and interpolated between those samples.

use crate::compare::{Bench, Tolerance, with_crate};
use crate::scene::{HEIGHT, Pass, SIZE, Scene, WIDTH, light_at};

fn modulate(pixel: u32, light: [u32; 3]) -> u32 {
    let channel = |shift: u32, light: u32| (((pixel >> shift) & 0xff) * light / 128).min(255) << shift;
    channel(16, light[0]) | channel(8, light[1]) | channel(0, light[2])
}

fn sample(x: usize, y: usize) -> [u32; 3] {
    light_at(x as i32, y as i32).channels().map(u32::from)
}

fn naive(frame: &mut [u32]) {
    for (y, row) in frame.chunks_exact_mut(WIDTH).enumerate() {
        for (x, pixel) in row.iter_mut().enumerate() {
            *pixel = modulate(*pixel, sample(x, y));
        }
    }
}

/// The light on each pixel of row `y`, times 16, from one sample for every 16 pixels.
fn interpolate_across(y: usize) -> [[u32; WIDTH]; 3] {
    let samples: [_; WIDTH / 16 + 1] = std::array::from_fn(|column| sample(16 * column, y));
    [0, 1, 2].map(|channel| {
        std::array::from_fn(|x| {
            let part = x as u32 % 16;
            samples[x / 16][channel] * (16 - part) + samples[x / 16 + 1][channel] * part
        })
    })
}

fn light_map(frame: &mut [u32]) {
    let mut above = interpolate_across(0);
    for (rows, top) in frame.chunks_mut(16 * WIDTH).zip((0..HEIGHT).step_by(16)) {
        let below = interpolate_across(top + 16);
        for (row, part) in rows.chunks_exact_mut(WIDTH).zip(0..) {
            for (x, pixel) in row.iter_mut().enumerate() {
                let light =
                    |channel: usize| (above[channel][x] * (16 - part) + below[channel][x] * part) / 256;
                *pixel = modulate(*pixel, [light(0), light(1), light(2)]);
            }
        }
        above = below;
    }
}

pub fn run(scene: &Scene, bench: &Bench) -> Vec<u32> {
    bench.compare(
        "Light the frame with 3 braziers",
        &scene.frame_after(Pass::Sprites),
        Tolerance::Levels(8),
        &mut [
            ("Every brazier at every pixel", &mut naive),
            ("A light map", &mut light_map),
            ("The crate", &mut with_crate(&scene.atlas, |list| list.light(0, 0, SIZE, light_at))),
        ],
    )
}
