//! The two faces of a wall block. Each is painted flat, with x to the right and y up, and then sheared.

use glam::{Vec2, ivec2, vec2};
use image::{Rgba, RgbaImage};

use super::MasonryTheme;
use super::dressing::dressing;
use super::layout::{self, SPAN, Stone};
use super::recess::Recess;
use super::rock::{BRASS, LOAM, MOSS, MOULD, SILVER, SLAG, StoneColour, StoneFinish, vein};
use crate::crypt::postprocess::{draw_masked, mirrored};
use crate::noise::{fbm, tiling_noise};
use crate::sprite::{BakedSprite, CLEAR};

pub(super) const WALL_HEIGHT: u32 = 64;
/// A cut-away wall is the plinth of a whole one.
pub(super) const LOW_HEIGHT: u32 = 12;
pub(super) const TO_LIGHT: Vec2 = vec2(-0.5, 0.87);
const PLINTH: f32 = LOW_HEIGHT as f32;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Left,
    Right,
}

impl Side {
    /// The first row of a column, which is the row just below the diamond on top.
    fn first_row(self, column: u32) -> u32 {
        match self {
            Self::Left => column.div_ceil(2),
            Self::Right => (32 - column) / 2,
        }
    }

    /// The two sides are laid differently, or a corner would look like a mirror.
    pub(super) fn layout_seed(self, variant: u32) -> u32 {
        variant + if self == Self::Left { 0 } else { 6 }
    }

    /// Draws on a face something made for the left one, and anchored at the middle of its foot.
    pub(super) fn draw(self, face: &mut BakedSprite, detail: &BakedSprite) {
        match self {
            Self::Left => draw_masked(face, detail, ivec2(-16, -8)),
            Self::Right => draw_masked(face, &mirrored(detail), ivec2(16, -8)),
        }
    }

    pub(super) fn tone(self) -> f32 {
        match self {
            Self::Left => 0.68,
            Self::Right => 0.59,
        }
    }
}

pub(super) fn face(theme: MasonryTheme, side: Side, height: u32, variant: u32) -> BakedSprite {
    let recess = Recess::of(theme, variant);
    let layout_seed = side.layout_seed(variant);
    let picture = RgbaImage::from_fn(32, height + 16, |x, y| {
        let at = vec2(x as f32 + 0.5, (side.first_row(x) + height) as f32 - y as f32 - 0.5);
        if !(0.0..height as f32).contains(&at.y) {
            return CLEAR;
        }
        recess.and_then(|recess| recess.colour(theme, side, at)).unwrap_or_else(|| {
            let tone = side.tone() - 0.16 * (1.0 - at.y / 6.0).max(0.0);
            match theme {
                MasonryTheme::Barrow => ashlar(at, tone, layout_seed),
                MasonryTheme::Drowned => brickwork(at, tone, layout_seed),
                MasonryTheme::Ember => basalt(at, tone - 0.09, layout_seed),
                MasonryTheme::Fungal => rubble(at, tone, layout_seed),
                MasonryTheme::Glass => marble(at, tone - 0.33, layout_seed),
            }
        })
    });
    let mut face = BakedSprite::new(picture, (if side == Side::Left { 32 } else { 0 }, height as i32 + 16));
    if let Some(recess) = recess {
        recess.draw_contents(&mut face, side);
    }
    if height == WALL_HEIGHT {
        dressing(theme, side, variant).iter().for_each(|layer| side.draw(&mut face, layer));
    }
    face
}

/// The tone that makes a band stand out of the wall: light on its upper edge, and shade beneath it.
fn ledge(height: f32, foot: f32, head: f32) -> f32 {
    match height {
        _ if (head - 2.0..head).contains(&height) => 0.09,
        _ if (foot - 3.0..foot).contains(&height) => -0.065 * (height - foot + 3.0),
        _ => 0.0,
    }
}

fn shade_stone(theme: MasonryTheme, stone: Stone, finish: StoneFinish, tone: f32) -> Rgba<u8> {
    StoneColour::of(theme).varied(stone).shade(tone + finish.relief(stone, TO_LIGHT))
}

/// Noise with `across` features to a tile, which matches at the border between any two variants.
fn weathering(at: Vec2, across: i32, tallness: f32, layout_seed: u32) -> f32 {
    let layer = |seed: u32| {
        tiling_noise((at.x * across as f32 / SPAN, 0, at.y / tallness + 40.0 * seed as f32), across)
    };
    let border_fade = (at.x.min(SPAN - at.x) / 6.0).min(1.0);
    layer(layout_seed + 1) * border_fade + layer(0) * (1.0 - border_fade) * 0.6
}

fn ashlar(at: Vec2, tone: f32, layout_seed: u32) -> Rgba<u8> {
    let stone = layout::coursed(at, &[PLINTH, 9.0, 8.0, 10.0, 8.0, 10.0, 7.0], 16.0, layout_seed);
    let bands = ledge(at.y, 0.0, PLINTH) + ledge(at.y, 57.0, 64.0);
    shade_stone(
        MasonryTheme::Barrow,
        stone,
        StoneFinish::WALL,
        tone + bands + 0.04 * weathering(at, 5, 22.0, layout_seed),
    )
}

fn brickwork(at: Vec2, tone: f32, layout_seed: u32) -> Rgba<u8> {
    let brick = StoneFinish { wear: 0.7, joint: 0.22, bevel: 0.07, roughness: 0.04, variety: 0.09 };
    let (stone, finish) = match at.y {
        ..PLINTH => (layout::coursed(at, &[PLINTH], 16.0, layout_seed), StoneFinish::WALL),
        ..57.0 => (layout::coursed(at - Vec2::Y * PLINTH, &[5.0; 9], 11.0, layout_seed), brick),
        _ => (layout::stacked(at - Vec2::Y * 57.0, vec2(4.0, 7.0), layout_seed), brick),
    };
    let trickle = weathering(at, 8, 30.0, layout_seed);
    let tide_mark = 19.0 + 7.0 * trickle;
    let wet = if at.y < tide_mark { 0.08 } else { 0.14 * (trickle - 0.2).max(0.0) };
    let tone = tone + 0.03 - wet + ledge(at.y, 0.0, PLINTH) + ledge(at.y, 57.0, 64.0);
    let tufts = fbm((at.x / 2.0, at.y / 2.0, layout_seed), 2);
    let damp = weathering(at, 3, 8.0, layout_seed) + 0.25 * tufts - 0.1 * stone.inset.min(2.0);
    if damp > (at.y / 30.0 - 0.3).min(0.6) {
        return MOSS.shade(tone + 0.08 * tufts + 0.5 * finish.relief(stone, TO_LIGHT));
    }
    shade_stone(MasonryTheme::Drowned, stone, finish, tone)
}

fn rubble(at: Vec2, tone: f32, layout_seed: u32) -> Rgba<u8> {
    let lift = at.y * 1.3;
    let stone = layout::polygonal(at.with_y(lift % SPAN), layout_seed * 3 + (lift / SPAN) as u32);
    // Mycelium climbs from the floor, fastest along the joints.
    let spread = 0.7 * weathering(at, 3, 14.0, layout_seed) + 0.45 - at.y / 40.0;
    let fuzz = fbm((at.x / 1.5, at.y / 3.5, layout_seed), 2);
    if spread + 0.2 * fuzz > 0.3 * (stone.inset + 0.4).min(2.2) {
        return MOULD.shade(tone + 0.06 + 0.09 * fuzz);
    }
    if stone.inset < 0.0 {
        return LOAM.shade(tone - 0.46);
    }
    let rounded = StoneFinish { bevel: 0.17, joint: 0.25, variety: 0.12, ..StoneFinish::WALL };
    shade_stone(
        MasonryTheme::Fungal,
        stone,
        rounded,
        tone - 0.04 + 0.07 * weathering(at, 4, 9.0, layout_seed),
    )
}

fn marble(at: Vec2, tone: f32, layout_seed: u32) -> Rgba<u8> {
    if (10.0..PLINTH).contains(&at.y) || (61.0..63.0).contains(&at.y) {
        return SILVER
            .shade(tone + if (at.y as u32 + u32::from(at.y > PLINTH)) % 2 == 1 { 0.42 } else { 0.2 });
    }
    let (foot, head) = if at.y < PLINTH { (-2.0, PLINTH) } else { (PLINTH, 61.0) };
    let seed = layout_seed as i32 * 2 + i32::from(at.y < PLINTH);
    let slab = Stone::block(at, vec2(0.0, foot), vec2(SPAN, head), seed);
    // A line of silver is inlaid round each panel.
    if at.y > PLINTH && (3.0..4.0).contains(&slab.inset) {
        return SILVER.shade(tone + 0.17);
    }
    let sheen =
        if (at.y - 1.6 * at.x + 9.0 * layout_seed as f32).rem_euclid(60.0) < 9.0 { 0.05 } else { 0.0 };
    shade_stone(MasonryTheme::Glass, slab, StoneFinish::POLISHED, tone - 0.07 + sheen + 0.2 * vein(slab))
}

fn basalt(at: Vec2, tone: f32, layout_seed: u32) -> Rgba<u8> {
    const SHAFT: f32 = SPAN / 3.0;
    /// One repeat of the frieze, from the top down.
    const KEY: [u8; 7] = [0b1111_1110, 0b1000_0010, 0b1011_1010, 0b1010_0010, 0b1011_1110, 0b1000_0000, 0xff];
    let sawn = StoneFinish { wear: 1.8, roughness: 0.08, ..StoneFinish::WALL };
    match at.y {
        ..PLINTH => {
            let stone = layout::coursed(at, &[PLINTH], 16.0, layout_seed);
            shade_stone(MasonryTheme::Ember, stone, sawn, tone - 0.05 + ledge(at.y, 0.0, PLINTH))
        }
        ..15.0 => {
            let rivet = if at.x as u32 % 8 == 4 { 0.2 } else { 0.0 };
            BRASS.shade(tone + [-0.32, rivet - 0.14, 0.0][(at.y - PLINTH) as usize])
        }
        ..50.0 => {
            let stone = layout::columnar(at, SHAFT, layout_seed);
            // Each shaft is a prism, which shows three sides.
            let facet = [0.08, 0.0, -0.11][(at.x % SHAFT / SHAFT * 3.0) as usize];
            let heat = weathering(at, 3, 12.0, layout_seed) - at.y / 90.0;
            if stone.inset < 0.0 && heat > 0.0 {
                return SLAG.shade(0.25 + 0.7 * heat);
            }
            shade_stone(MasonryTheme::Ember, stone, sawn, tone + facet + ledge(at.y, 50.0, 60.0))
        }
        51.0..58.0 if KEY[(58.0 - at.y) as usize] << (at.x as u32 % 8) & 0x80 != 0 => {
            BRASS.shade(tone - 0.09 + 0.08 * weathering(at, 4, 9.0, layout_seed))
        }
        ..59.0 => StoneColour::of(MasonryTheme::Ember).shade(tone - 0.36),
        _ => shade_stone(
            MasonryTheme::Ember,
            layout::coursed(at - Vec2::Y * 58.0, &[6.0], 16.0, layout_seed),
            sawn,
            tone + 0.04,
        ),
    }
}
