//! The colour of each kind of stone, and the relief of one block's surface.

use glam::{Vec2, Vec4, vec2};
use image::Rgba;

use super::MasonryTheme;
use super::layout::Stone;
use crate::noise::{fbm, hash_2d, noise};
use crate::palette::{ColorRamp, STEPS};

/// The number of shades in one step of a ramp. Whole steps make a wide, flat surface either blank or noisy.
const SUBSTEPS: f32 = 3.0;

/// One ramp, mixed with a fraction of another.
#[derive(Clone, Copy)]
pub(super) struct StoneColour(ColorRamp, ColorRamp, f32);

pub(super) const BRASS: StoneColour = StoneColour(ColorRamp::Gold, ColorRamp::Sand, 0.3);
pub(super) const MOSS: StoneColour = StoneColour(ColorRamp::Grass, ColorRamp::Pine, 0.55);
pub(super) const SLAG: StoneColour = StoneColour(ColorRamp::Red, ColorRamp::Fire, 0.4);
pub(super) const COBBLE: StoneColour = StoneColour(ColorRamp::Stone, ColorRamp::Sand, 0.45);
pub(super) const LOAM: StoneColour = StoneColour(ColorRamp::Dirt, ColorRamp::Straw, 0.2);
pub(super) const MOULD: StoneColour = StoneColour(ColorRamp::Pallor, ColorRamp::Wool, 0.4);
pub(super) const SILVER: StoneColour = StoneColour(ColorRamp::Steel, ColorRamp::Wool, 0.15);

impl StoneColour {
    pub(super) fn of(theme: MasonryTheme) -> Self {
        match theme {
            MasonryTheme::Barrow => Self(ColorRamp::Stone, ColorRamp::Steel, 0.08),
            MasonryTheme::Drowned => Self(ColorRamp::Stone, ColorRamp::Water, 0.5),
            MasonryTheme::Ember => Self(ColorRamp::Stone, ColorRamp::Red, 0.24),
            MasonryTheme::Fungal => Self(ColorRamp::Stone, ColorRamp::Straw, 0.62),
            MasonryTheme::Glass => Self(ColorRamp::Steel, ColorRamp::Hide, 0.28),
        }
    }

    /// Varies the mix a little from stone to stone.
    pub(super) fn varied(self, stone: Stone) -> Self {
        let change = if stone.shared { 0.0 } else { (1.4 * hash_2d(stone.seed, 5)).round() };
        Self(self.0, self.1, self.2 + 0.04 * change)
    }

    pub(super) fn shade(self, tone: f32) -> Rgba<u8> {
        let level = ((tone * STEPS as f32 - 0.5).max(0.0) * SUBSTEPS).round() / SUBSTEPS;
        let colour = |ramp: ColorRamp| {
            let step = |step: usize| Vec4::from(ramp.step(step).0.map(f32::from));
            step(level as usize).lerp(step(level as usize + 1), level.fract())
        };
        Rgba(colour(self.0).lerp(colour(self.1), self.2).round().to_array().map(|channel| channel as u8))
    }
}

/// How strongly a vein of marble shows at a point, from 0 to 1.
pub(super) fn vein(stone: Stone) -> f32 {
    let Vec2 { x, y } = stone.local;
    let wander = fbm(((x + 0.6 * y) / 11.0, (y - 0.6 * x) / 26.0, stone.seed), 3);
    (1.0 - wander.abs() / 0.09).max(0.0)
}

/// How stones are finished. All but `wear` are in tone.
#[derive(Clone, Copy)]
pub(super) struct StoneFinish {
    /// How deep the edges are chipped, in pixels.
    pub(super) wear: f32,
    pub(super) joint: f32,
    pub(super) bevel: f32,
    pub(super) roughness: f32,
    /// How much one stone differs from the next.
    pub(super) variety: f32,
}

impl StoneFinish {
    pub(super) const WALL: Self =
        Self { wear: 1.5, joint: 0.34, bevel: 0.12, roughness: 0.1, variety: 0.095 };
    /// Low in contrast, so that sprites stand out against it.
    pub(super) const FLOOR: Self =
        Self { wear: 1.0, joint: 0.24, bevel: 0.07, roughness: 0.05, variety: 0.06 };
    pub(super) const POLISHED: Self =
        Self { wear: 0.0, joint: 0.1, bevel: 0.07, roughness: 0.0, variety: 0.025 };

    /// What a stone's shape adds to the tone, under light from `to_light`.
    pub(super) fn relief(self, stone: Stone, to_light: Vec2) -> f32 {
        let grain = |at: Vec2, size: Vec2| (at.x / size.x, at.y / size.y, stone.seed as f32);
        let chip = (noise(grain(stone.local, Vec2::splat(3.5))) - 0.1).max(0.0);
        let inset = stone.inset - self.wear * chip;
        if inset < 0.0 {
            return -self.joint * if stone.inset < 0.0 { 1.0 - 0.5 * chip } else { 0.6 };
        }
        let height = |at: Vec2| fbm(grain(at, vec2(6.0, 4.5)), 2);
        let slope = height(stone.local - to_light) - height(stone.local + to_light);
        let edge = self.bevel * stone.outward.dot(to_light) * (1.5 - inset * 0.7).clamp(0.0, 1.0);
        let own = self.variety * hash_2d(stone.seed, 9) * if stone.shared { 0.35 } else { 1.0 };
        own + edge + self.roughness * (0.7 * slope + 0.3 * height(stone.local))
    }
}
