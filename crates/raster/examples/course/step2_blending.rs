//! Step 2: blending with premultiplied, inverted alpha, two channels to a multiplication.

use duskmaw_raster::{Color, Rect};

use crate::compare::{Bench, Tolerance, with_crate};
use crate::scene::{HEIGHT, Scene, WIDTH, bits};
use crate::step1_pixels::{castle, rows};

fn naive(color: Color, alpha: u8, below: u32) -> u32 {
    let (above, below, alpha) = (color.channels(), Color::hex(below).channels(), f32::from(alpha) / 255.0);
    let mix = |channel: usize| f32::from(above[channel]) * alpha + f32::from(below[channel]) * (1.0 - alpha);
    Color::from_channels(std::array::from_fn(|channel| (mix(channel) + 0.5) as u8)).to_u32()
}

/// `texel` is premultiplied, and has 255 − alpha in its top byte.
#[inline(always)]
pub fn over(texel: u32, below: u32) -> u32 {
    let keep = (texel >> 24) + 1;
    let red_and_blue = (((below & 0xff00ff) * keep) >> 8) & 0xff00ff;
    let green = (((below & 0x00ff00) * keep) >> 8) & 0x00ff00;
    (texel & 0xffffff) + red_and_blue + green
}

pub fn run(scene: &Scene, bench: &Bench) -> Vec<u32> {
    let mut backdrop = vec![0; WIDTH * HEIGHT];
    for (rect, color) in castle() {
        rows(&mut backdrop, rect).for_each(|row| row.fill(color.to_u32()));
    }
    let mist = [(-30, 196, 300, 90), (120, 214, 400, 70), (-10, 232, 500, 50)]
        .map(|(x, y, w, h)| (Rect::new(x, y, w, h), Color::hex(0xd8c8f0), 44));
    let glass = [(236, 20, 0xff3020), (286, 44, 0x20e060), (336, 68, 0x3060ff)]
        .map(|(x, y, color)| (Rect::new(x, y, 120, 96), Color::hex(color), 112));
    let panes = [mist, glass].concat();
    bench.compare(
        "Blend 6 rectangles",
        &backdrop,
        Tolerance::Levels(3),
        &mut [
            ("Floats, straight alpha", &mut |frame| {
                for &(rect, color, alpha) in &panes {
                    for row in rows(frame, rect) {
                        row.iter_mut().for_each(|pixel| *pixel = naive(color, alpha, *pixel));
                    }
                }
            }),
            ("Integers, premultiplied", &mut |frame| {
                for &(rect, color, alpha) in &panes {
                    let texel = bits(color.with_alpha(alpha));
                    for row in rows(frame, rect) {
                        row.iter_mut().for_each(|pixel| *pixel = over(texel, *pixel));
                    }
                }
            }),
            (
                "The crate",
                &mut with_crate(&scene.atlas, |list| {
                    panes.iter().for_each(|&(rect, color, alpha)| list.shade(rect, color, alpha));
                }),
            ),
        ],
    )
}
