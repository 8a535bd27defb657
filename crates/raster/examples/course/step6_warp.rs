//! Step 6: night vision asks where each pixel comes from, and keeps the answers in a table.

use std::f32::consts::TAU;

use duskmaw_raster::{Color, NightVision};

use crate::compare::{Bench, Tolerance, with_crate};
use crate::scene::{HEIGHT, Pass, Scene, WIDTH};

/// Out of 255. The darker the night, the more it is twisted.
const BRIGHTNESS: u32 = 200;
const TWIST: f32 = (255 - BRIGHTNESS) as f32 / 255.0;
/// What a pixel shows if its source is outside the frame.
const EYELID: u32 = 0x4c0000;

/// The index of the pixel that `x`, `y` shows, or `u32::MAX` if that is outside the frame.
fn source(x: usize, y: usize) -> u32 {
    let (width, height) = (WIDTH as i32, HEIGHT as i32);
    let (x, y) = ((x as i32 - width / 2) as f32, (y as i32 - height / 2) as f32);
    let (sine, cosine) = (TAU * TWIST * x * y / (height * height) as f32).sin_cos();
    let (x, y) = ((x * cosine - y * sine) as i32 + width / 2, (y * cosine + x * sine) as i32 + height / 2);
    if (0..width).contains(&x) && (0..height).contains(&y) { (y * width + x) as u32 } else { u32::MAX }
}

/// The pixel at `index`, half way to its grey and dimmed.
fn shade(previous: &[u32], index: u32) -> u32 {
    let Some(&pixel) = previous.get(index as usize) else { return EYELID };
    let channels @ [red, green, blue] = Color::hex(pixel).channels().map(u32::from);
    let grey = (30 * red + 59 * green + 11 * blue) / 100;
    Color::from_channels(channels.map(|channel| ((channel + grey) / 2 * BRIGHTNESS / 255) as u8)).to_u32()
}

fn naive(frame: &mut [u32], previous: &[u32]) {
    for (y, row) in frame.chunks_exact_mut(WIDTH).enumerate() {
        for (x, pixel) in row.iter_mut().enumerate() {
            *pixel = shade(previous, source(x, y));
        }
    }
}

fn looked_up(frame: &mut [u32], previous: &[u32], table: &[u32]) {
    for (pixel, &index) in frame.iter_mut().zip(table) {
        *pixel = shade(previous, index);
    }
}

pub fn run(scene: &Scene, bench: &Bench) -> Vec<u32> {
    let previous = scene.frame_after(Pass::Light);
    let table: Vec<_> = (0..WIDTH * HEIGHT).map(|at| source(at % WIDTH, at / WIDTH)).collect();
    // The plain versions draw no static.
    let mut vision = NightVision::classic(BRIGHTNESS as u8, 0);
    vision.static_amount = 0.0;
    bench.compare(
        "Twist, grey and dim the frame",
        &previous,
        Tolerance::Pixels(WIDTH * HEIGHT / 1000),
        &mut [
            ("A sine and cosine for each pixel", &mut |frame| naive(frame, &previous)),
            ("A lookup table", &mut |frame| looked_up(frame, &previous, &table)),
            ("The crate", &mut with_crate(&scene.atlas, |list| list.night_vision(vision))),
        ],
    )
}
