//! Step 7: the blend of step 2, eight pixels at a time.

use duskmaw_raster::{Color, Renderer, SimdLevel};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16, u32x8};

use crate::compare::{Bench, Tolerance, Way};
use crate::scene::{HEIGHT, Pass, SIZE, Scene, WIDTH, bits};
use crate::step2_blending::over;

fn scalar(frame: &mut [u32], texels: &[u32]) {
    for (pixel, &texel) in frame.iter_mut().zip(texels) {
        *pixel = over(texel, *pixel);
    }
}

/// It must be inlined into `dispatch!`, which compiles it once for each set of instructions.
#[inline(always)]
fn vector<S: Simd>(simd: S, frame: &mut [u32], texels: &[u32]) {
    for (pixels, texels) in frame.chunks_exact_mut(8).zip(texels.chunks_exact(8)) {
        let (texels, below) = (u32x8::from_slice(simd, texels), u32x8::from_slice(simd, pixels));

        // Put each pixel's inverted alpha in both 16-bit halves of its lane, and add 1.
        let inverted = texels >> 24;
        let keep = (inverted | (inverted << 16)).bitcast::<u16x16<S>>() + 1;

        // Multiply the even bytes (red and blue) and the odd bytes (green) apart, each in its own 16 bits.
        let below: u16x16<S> = below.bitcast();
        let (even, odd) = ((below & 0x00ff) * keep, (below >> 8) * keep);

        // The high byte of each product is the result. Put those back in place, and add the texels.
        let kept: u32x8<S> = ((even >> 8) | (odd & 0xff00)).bitcast();
        ((texels & 0x00ff_ffff) + kept).store_slice(pixels);
    }
}

/// Wisps that thicken toward the bottom of the frame.
fn fog(x: f32, y: f32) -> u32 {
    let wisps = (y / 9.0 + 2.0 * (x / 57.0).sin()).sin() + (y / 23.0 - x / 83.0).sin() + 2.2;
    bits(Color::hex(0xa8b8e0).with_alpha((wisps * 30.0 * y / HEIGHT as f32) as u8))
}

pub fn run(scene: &Scene, bench: &Bench) -> Vec<u32> {
    let (backdrop, level) = (scene.frame_after(Pass::Light), Level::new());
    let texels: Vec<_> =
        (0..WIDTH * HEIGHT).map(|at| fog((at % WIDTH) as f32, (at / WIDTH) as f32)).collect();
    let picture = bench.compare(
        "Blend fog over the frame",
        &backdrop,
        Tolerance::Exact,
        &mut [
            ("The loop of step 2", &mut |frame| scalar(frame, &texels)),
            ("Eight pixels at a time", &mut |frame| dispatch!(level, simd => vector(simd, frame, &texels))),
        ],
    );

    let list = &scene.list(Pass::NightVision, SIZE);
    let at_level = |level: SimdLevel| {
        let mut renderer = Renderer::new(level, 1).expect("this CPU has the level");
        let draw = move |frame: &mut [u32]| {
            renderer.render_into(list, &scene.atlas, frame, SIZE).expect("the frame has that size");
        };
        (format!("The crate, {level}"), draw)
    };
    let mut levels: Vec<_> = SimdLevel::available().map(at_level).collect();
    let mut ways: Vec<Way> = levels.iter_mut().map(|(name, draw)| (name.as_str(), draw as _)).collect();
    bench.compare("Draw the whole night frame", &backdrop, Tolerance::Exact, &mut ways);
    picture
}
