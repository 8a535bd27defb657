//! The materials that gear comes in.

use crate::material::{BLUE, GOLD, Material, RED, RUST, STEEL, WOOD};
use crate::palette::ColorRamp;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Crude,
    Knightly,
    Dwarven,
    Elven,
}

pub(crate) struct Metal {
    pub(super) style: Style,
    pub(super) body: Material,
    pub(super) trim: Material,
    /// Grips, shafts and straps.
    pub(super) wrap: Material,
    pub(super) gem: Option<Material>,
}

const BRIGHT: Material = STEEL.shiny(0.3).patterned(|surface| (surface.ramp, 0.14));
const GILT: Material = GOLD.patterned(|surface| (surface.ramp, 0.16));

impl Metal {
    /// Nothing but steel, for the game to tint.
    pub(crate) const PLAIN: Self =
        Self { style: Style::Knightly, body: BRIGHT, trim: STEEL, wrap: STEEL.shiny(0.0), gem: None };

    /// The metal of the bone king's axe.
    pub(crate) const ROYAL: Self = Self { body: BRIGHT, gem: None, ..Self::DWARF };

    const IRON: Self = Self {
        style: Style::Crude,
        body: Material::matte(ColorRamp::Stone).patterned(|surface| (surface.ramp, 0.0)),
        trim: RUST.patterned(|surface| (surface.ramp, -0.12)),
        wrap: WOOD.patterned(|surface| (surface.ramp, 0.1)),
        gem: None,
    };

    const STEEL: Self = Self {
        style: Style::Knightly,
        body: BRIGHT,
        trim: BLUE.patterned(|surface| (surface.ramp, 0.1)),
        wrap: WOOD.patterned(|surface| (surface.ramp, 0.2)),
        gem: Some(Material::matte(ColorRamp::Spirit).glowing(0.55)),
    };

    const DWARF: Self = Self {
        style: Style::Dwarven,
        body: RUST.shiny(0.4).patterned(|surface| (surface.ramp, 0.05)),
        trim: GILT,
        wrap: RED.patterned(|surface| (surface.ramp, -0.15)),
        gem: Some(RED.glowing(0.55)),
    };

    const ELVEN: Self = Self {
        style: Style::Elven,
        body: Material::matte(ColorRamp::Elven).shiny(0.3).patterned(|surface| (surface.ramp, 0.06)),
        trim: BRIGHT,
        wrap: Material::matte(ColorRamp::Leaf).patterned(|surface| (surface.ramp, 0.1)),
        gem: Some(Material::matte(ColorRamp::Venom).glowing(0.6)),
    };

    /// In the order of an icon's frames.
    pub(crate) const ALL: [Self; 4] = [Self::IRON, Self::STEEL, Self::DWARF, Self::ELVEN];

    /// The gem's material, or the trim's for a metal that has no gem.
    pub(super) fn jewel(&self) -> Material {
        self.gem.unwrap_or(self.trim)
    }
}
