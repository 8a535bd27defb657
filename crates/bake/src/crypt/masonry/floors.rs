//! Floors and the tops of walls, each a 64x32 diamond.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use image::{Rgba, RgbaImage};

use super::MasonryTheme;
use super::layout::{self, SPAN, Stone};
use super::rock::{COBBLE, LOAM, MOSS, MOULD, SILVER, SLAG, StoneColour, StoneFinish, vein};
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

/// A [`diamond`] with clear corners, so that it covers no pixel of its neighbours.
pub(super) fn exact_diamond(paint: impl Fn(Vec2) -> Rgba<u8>) -> BakedSprite {
    diamond(|at| if at.min_element() < 0.0 || at.max_element() > SPAN { CLEAR } else { paint(at) })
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
            MasonryTheme::Fungal => {
                (cobble(at, variant), 0.56, StoneFinish { wear: 0.0, variety: 0.1, ..StoneFinish::FLOOR })
            }
            MasonryTheme::Glass => {
                (layout::stacked(at, Vec2::splat(16.0), variant), 0.33, StoneFinish::POLISHED)
            }
        };
        // Detail that differs between variants fades out toward the border, so that any two join.
        let border_fade = ((at.x * PI / SPAN).sin() * (at.y * PI / SPAN).sin()).max(0.0).sqrt();
        let patch = border_fade * fbm((at.x / 11.0, at.y / 11.0, variant), 2);
        let crack = if variant % 4 == 3 { crack(stone, variant) * border_fade } else { 0.0 };
        let tone = tone + finish.relief(stone, TO_LIGHT) + 0.035 * patch - crack;
        match theme {
            MasonryTheme::Drowned if patch > 0.42 + 0.25 * stone.inset => MOSS.shade(tone + 0.08),
            MasonryTheme::Ember if stone.inset < 0.0 && patch > 0.25 => SLAG.shade(0.1 + 0.6 * patch),
            MasonryTheme::Fungal if stone.inset < 0.1 + 2.6 * patch.max(0.0) => loam(at, patch, variant),
            MasonryTheme::Fungal => COBBLE.shade(tone - 0.06),
            MasonryTheme::Glass => chequer(at, stone, tone),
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

/// The basalt's polygons, at half the size.
fn cobble(at: Vec2, variant: u32) -> Stone {
    let quarter = (at / 16.0).as_uvec2();
    let stone = layout::polygonal(at * 2.0 % SPAN, variant * 4 + quarter.x + 2 * quarter.y);
    Stone { inset: stone.inset * 0.6, ..stone }
}

/// Earth between the cobbles. Threads of mycelium cross it where it is deep.
fn loam(at: Vec2, depth: f32, variant: u32) -> Rgba<u8> {
    let grain = fbm((at.x / 4.0, at.y / 4.0, variant + 20), 2);
    if depth > 0.4 && grain.abs() < 0.12 { MOULD.shade(0.48) } else { LOAM.shade(0.33 + 0.05 * grain) }
}

/// Dark and pale marble. Its polish shows as upright streaks, like reflections.
fn chequer(at: Vec2, square: Stone, tone: f32) -> Rgba<u8> {
    let across = at.x % 16.0 - at.y % 16.0 + 5.0 * hash_2d(square.seed, 2);
    let streak = (-3.0..0.5).contains(&across) || (2.0..3.0).contains(&across);
    let tone = tone + if streak && square.inset > 0.0 { 0.048 } else { 0.0 };
    if (at.x < 16.0) == (at.y < 16.0) {
        StoneColour::of(MasonryTheme::Glass).shade(tone + 0.06 * vein(square))
    } else {
        SILVER.shade(tone + 0.14 - 0.04 * vein(square))
    }
}

/// The darkness of a crack that wanders across some stones.
fn crack(stone: Stone, variant: u32) -> f32 {
    let wander = noise((stone.local.x / 9.0, stone.local.y / 9.0, stone.seed + variant as i32));
    if !stone.shared && stone.inset > 0.0 && wander.abs() < 0.07 { 0.15 } else { 0.0 }
}

/// Darker than the floor, so that the player does not mistake a wall for somewhere to walk.
pub(super) fn top(theme: MasonryTheme, variant: u32) -> BakedSprite {
    exact_diamond(|at| {
        let stone = match theme {
            MasonryTheme::Barrow => layout::coursed(at, &[11.0, 10.0, 11.0], 16.0, variant),
            MasonryTheme::Drowned if (at.x < 16.0) == (at.y < 16.0) => {
                layout::stacked(at, vec2(16.0, 8.0), variant)
            }
            MasonryTheme::Drowned => {
                layout::stacked(vec2(at.y, at.x), vec2(16.0, 8.0), variant + 4).transposed()
            }
            MasonryTheme::Ember => layout::stacked(at, Vec2::splat(16.0), variant),
            MasonryTheme::Fungal => layout::polygonal(at, variant),
            MasonryTheme::Glass => {
                let slab = layout::stacked(at, Vec2::splat(SPAN), variant);
                let inlay = if (3.0..4.0).contains(&slab.inset) { 0.14 } else { 0.08 * vein(slab) };
                return StoneColour::of(theme)
                    .shade(0.24 + inlay + StoneFinish::POLISHED.relief(slab, TO_LIGHT));
            }
        };
        let tone = 0.44 + StoneFinish { roughness: 0.06, ..StoneFinish::FLOOR }.relief(stone, TO_LIGHT);
        StoneColour::of(theme).varied(stone).shade(tone)
    })
}
