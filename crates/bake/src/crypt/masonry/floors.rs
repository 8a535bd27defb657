//! Floors and the tops of walls, each a 64x32 diamond.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use image::{Rgba, RgbaImage};

use super::MasonryTheme;
use super::layout::{self, SPAN, Stone};
use super::rock::{MOSS, SLAG, StoneColour, StoneFinish};
use crate::noise::{fbm, hash_2d, noise};
use crate::sprite::{BakedSprite, CLEAR};

const TO_LIGHT: Vec2 = vec2(-0.85, -0.5);

/// Paints a cell, given each pixel's position on the ground from the top corner.
fn diamond(paint: impl Fn(Vec2) -> Rgba<u8>) -> BakedSprite {
    let picture = RgbaImage::from_fn(64, 32, |x, y| {
        let (across, down) = ((x as f32 - 31.5) / 2.0, y as f32 + 0.5);
        paint(vec2(down + across, down - across))
    });
    BakedSprite::new(picture, (32, 0))
}

pub(super) fn floor(theme: MasonryTheme, variant: u32) -> BakedSprite {
    diamond(|at| {
        let at = at.rem_euclid(Vec2::splat(SPAN));
        let (stone, tone, finish) = match theme {
            MasonryTheme::Barrow => {
                (flagstone(at, variant), 0.58, StoneFinish { wear: 1.6, ..StoneFinish::FLOOR })
            }
            MasonryTheme::Drowned => (
                layout::herringbone(at, variant),
                0.6,
                StoneFinish { joint: 0.12, bevel: 0.02, roughness: 0.025, variety: 0.04, wear: 0.6 },
            ),
            MasonryTheme::Ember => (layout::polygonal(at, variant), 0.52, StoneFinish::FLOOR),
        };
        // Detail that differs between variants fades out toward the border, so that any two join.
        let border_fade = ((at.x * PI / SPAN).sin() * (at.y * PI / SPAN).sin()).max(0.0).sqrt();
        let patch = border_fade * fbm((at.x / 11.0, at.y / 11.0, variant), 2);
        let crack = if variant % 4 == 3 { crack(stone, variant) * border_fade } else { 0.0 };
        let tone = tone + finish.relief(stone, TO_LIGHT) + 0.035 * patch - crack;
        match theme {
            MasonryTheme::Drowned if patch > 0.42 + 0.25 * stone.inset => MOSS.shade(tone + 0.08),
            MasonryTheme::Ember if stone.inset < 0.0 && patch > 0.25 => SLAG.shade(0.1 + 0.6 * patch),
            _ => StoneColour::of(theme).varied(stone).shade(tone),
        }
    })
}

/// Two rows of slabs. Some variants split a slab in two, which breaks up the rows.
fn flagstone(at: Vec2, variant: u32) -> Stone {
    let slab = layout::coursed(at, &[16.0, 16.0], 16.0, variant);
    let across = at.y % 16.0 - 8.5;
    if slab.shared || hash_2d(slab.seed, 3) < 0.45 {
        return slab;
    }
    let half = Stone { seed: slab.seed + i32::from(across > 0.0), ..slab };
    let inset = across.abs() - 0.5;
    if inset < slab.inset { Stone { inset, outward: Vec2::NEG_Y * across.signum(), ..half } } else { half }
}

/// The darkness of a crack that wanders across some stones.
fn crack(stone: Stone, variant: u32) -> f32 {
    let wander = noise((stone.local.x / 9.0, stone.local.y / 9.0, stone.seed + variant as i32));
    if !stone.shared && stone.inset > 0.0 && wander.abs() < 0.07 { 0.15 } else { 0.0 }
}

/// Darker than the floor, so that the player does not mistake a wall for somewhere to walk.
pub(super) fn top(theme: MasonryTheme, variant: u32) -> BakedSprite {
    diamond(|at| {
        if at.min_element() < 0.0 || at.max_element() > SPAN {
            return CLEAR;
        }
        let stone = match theme {
            MasonryTheme::Barrow => layout::coursed(at, &[11.0, 10.0, 11.0], 16.0, variant),
            MasonryTheme::Drowned if (at.x < 16.0) == (at.y < 16.0) => {
                layout::stacked(at, vec2(16.0, 8.0), variant)
            }
            MasonryTheme::Drowned => {
                layout::stacked(vec2(at.y, at.x), vec2(16.0, 8.0), variant + 4).transposed()
            }
            MasonryTheme::Ember => layout::stacked(at, Vec2::splat(16.0), variant),
        };
        let tone = 0.44 + StoneFinish { roughness: 0.06, ..StoneFinish::FLOOR }.relief(stone, TO_LIGHT);
        StoneColour::of(theme).varied(stone).shade(tone)
    })
}
