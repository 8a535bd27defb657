//! The eyelashes, and the shadow that the lids cast. They lie along the top and the bottom of the unwarped picture, so
//! night vision bends them to the rim of the eye.

use std::f32::consts::TAU;

use crate::raster::{Color, Paint, Sprite};
use crate::sim::noise;
use crate::view::camera::round;
use crate::view::canvas::Canvas;

const DARK: Color = Color::hex(0x09040b);
/// In pixels: how far the lids move as the monster breathes, and how far their shadow and the longest lash reach.
const BREATH: i32 = 4;
const SHADOW: i32 = 10;
const LONGEST: i32 = 27;
const TICKS_PER_BREATH: u32 = 270;
/// Lashes grow in tufts, this many pixels apart.
const TUFT_SPACING: i32 = 17;
const LASHES_PER_TUFT: i32 = 3;
/// Few enough for the sprite to have a palette of one bank.
const OPACITY_STEPS: f32 = 15.0;

/// `closure` runs from 0, where they are out of sight, to 1.
pub(super) fn draw(canvas: &mut Canvas, closure: f32, ticks: u32) {
    if closure <= 0.0 {
        return;
    }
    let exhaled = 0.5 + 0.5 * libm::cosf(TAU * (ticks % TICKS_PER_BREATH) as f32 / TICKS_PER_BREATH as f32);
    let withdrawn = round(BREATH as f32 * exhaled + SHADOW as f32 * (1.0 - closure));
    let (width, paint) = (canvas.width, Paint::new().opacity((closure * 510.0).min(255.0) as u8));
    for (is_upper, y) in [(true, -withdrawn), (false, canvas.height - 1 + withdrawn)] {
        let id =
            canvas.art.dynamic_sprite(("lashes", is_upper.into()), width as u64, || fringe(width, is_upper));
        canvas.list.sprite_with(id, 0, y, paint);
    }
}

/// Anchored at the left end of its roots.
fn fringe(width: i32, is_upper: bool) -> Sprite {
    let height = BREATH + LONGEST;
    let shadow = |row: i32| (1.0 - (row - BREATH + 1) as f32 / SHADOW as f32).clamp(0.0, 1.0).powi(2);
    let mut cover: Vec<_> = (0..width * height).map(|index| shadow(index / width)).collect();
    for lash in 0..(width / TUFT_SPACING + 1) * LASHES_PER_TUFT {
        let random = |of, roll| (noise::hash(is_upper.into(), of, roll) % 256) as f32 / 256.0;
        let (tuft, side) = (lash / LASHES_PER_TUFT, (lash % LASHES_PER_TUFT - LASHES_PER_TUFT / 2) as f32);
        let root = (tuft as f32 + 0.6 * random(tuft, 0)) * TUFT_SPACING as f32 + 4.5 * side;
        let length = LONGEST as f32 * (0.45 + 0.55 * random(lash, 1)) * if is_upper { 1.0 } else { 0.5 };
        // They sweep away from the middle of the eye, and those of a tuft lean together.
        let curl = 1.1 * (2.0 * root / width as f32 - 1.0) + 0.4 * (random(tuft, 2) - 0.5);
        for row in 0..length as i32 {
            let along = row as f32 / length;
            let (middle, thickness) =
                (root + along * (curl * along * length - 2.5 * side), 1.25 - 0.9 * along);
            for x in (middle as i32 - 1).max(0)..(middle as i32 + 3).min(width) {
                let texel = &mut cover[((BREATH + row) * width + x) as usize];
                *texel += (1.0 - *texel) * (thickness + 0.3 - (x as f32 - middle).abs()).clamp(0.0, 1.0);
            }
        }
    }
    let anchor = (0, if is_upper { 0 } else { height - 1 });
    Sprite::from_fn((width as u32, height as u32), anchor, |x, y| {
        let steps = round(cover[((y as i32 - anchor.1).abs() * width + x as i32) as usize] * OPACITY_STEPS);
        DARK.with_alpha((steps as f32 * 255.0 / OPACITY_STEPS) as u8)
    })
}
