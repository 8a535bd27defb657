//! Water and lava. Each cell is one block, anchored at its corner, and its frames are a loop.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};
use crate::scenery::flat::canvas::{FlatCanvas, Fragment};
use crate::scenery::loop_angle;
use crate::scenery::noise_2d::{dither, tiling_noise_2d, white_noise};
use crate::sheet::Crop;
use crate::sprite::BakedSprite;

const FRAMES: u32 = 8;

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        tiles("water/surface", 2, |at, phase| surface(at, phase, Spirit)),
        tiles("water/body", 4, ripples),
        tiles("water/fall", 2, |at, phase| fall(at, phase, Spirit).map(|streak| streak.with_opacity(0.75))),
        tiles("water/foam", 2, |at, phase| foam(at, phase, Spirit)),
        tiles("lava/surface", 2, |at, phase| surface(at, phase, Fire)),
        tiles("lava/body", 4, magma),
        tiles("lava/fall", 2, |at, phase| fall(at, phase, Fire)),
        tiles("lava/foam", 2, |at, phase| foam(at, phase, Fire)),
    ]
}

/// The rows are the blocks of a pattern two blocks wide, in reading order.
fn tiles(name: &str, rows: u32, paint: fn(Vec2, f32) -> Option<Fragment>) -> BakeJob {
    let draw = move |frame, row: u32| {
        let (mut canvas, corner) = (FlatCanvas::new(16, 16), vec2((row % 2) as f32, (row / 2) as f32) * 16.0);
        canvas.shade(|at, _| paint(at + 8.0 + corner, loop_angle(frame, FRAMES)));
        BakedSprite::new(canvas.picture(), IVec2::ZERO)
    };
    BakeJob::sheet(format!("mine/{name}"), FRAMES, rows, draw).cropped(Crop::Whole)
}

/// The level is two pixels down, and the crests rise above it.
fn surface(at: Vec2, phase: f32, ramp: ColorRamp) -> Option<Fragment> {
    let wave = 0.9 * (at.x * TAU / 16.0 - phase).sin() + 0.6 * (at.x * TAU / 32.0 + phase).sin();
    match at.y - 1.2 - wave {
        0.0..1.0 => Some(Fragment::new(ramp, if wave < -0.4 { 0.95 } else { 0.72 })),
        1.0..3.0 => Some(Fragment::new(ramp, 0.5).with_opacity(if ramp == Fire { 1.0 } else { 0.6 })),
        _ => None,
    }
}

/// Noise that swirls through a loop, and repeats every two blocks.
fn swirl(at: Vec2, size: Vec2, phase: f32) -> f32 {
    let layer = |seed| tiling_noise_2d(at, size, IVec2::splat(32), seed);
    layer(1) + 0.45 * (phase.cos() * layer(2) + phase.sin() * layer(3))
}

fn ripples(at: Vec2, phase: f32) -> Option<Fragment> {
    (swirl(at, vec2(11.0, 5.0), phase).abs() < 0.06).then(|| Fragment::new(Spirit, 0.7).with_opacity(0.25))
}

fn magma(at: Vec2, phase: f32) -> Option<Fragment> {
    let from_seam = swirl(at, vec2(11.0, 8.0), phase).abs();
    Some(Fragment::new(Fire, (0.64 - 0.75 * from_seam).max(0.2) + 0.05 * dither(at)))
}

fn fall(at: Vec2, phase: f32, ramp: ColorRamp) -> Option<Fragment> {
    let column = white_noise(ivec2(at.x as i32 / 2, 0), 4);
    let streak = (at.y / 16.0 - phase / TAU + 2.0 * column).rem_euclid(1.0);
    let from_middle = (at.x % 16.0 - 8.0).abs() + (at.y * TAU / 16.0 - phase).sin();
    (from_middle < 6.5).then(|| Fragment::new(ramp, if streak > 0.85 { 0.9 } else { 0.3 + 0.35 * streak }))
}

/// Where a fall lands, at the foot of the block.
fn foam(at: Vec2, phase: f32, ramp: ColorRamp) -> Option<Fragment> {
    let height = 4.0 + 2.0 * (at.x * 1.3 + 2.0 * phase).sin() - 0.25 * (at.x % 16.0 - 8.0).abs();
    let is_spray = at.y > 6.0 && white_noise(at.as_ivec2(), (phase * 3.0) as u32) > 0.9;
    (16.0 - at.y < height || is_spray).then(|| Fragment::new(ramp, 0.75 + 0.05 * (16.0 - at.y)))
}
