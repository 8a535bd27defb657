//! The materials that gear comes in.

use crate::material::{BLUE, GOLD, Material, RED, RUST, STEEL, WOOD};
use crate::palette::Ramp;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Make {
    Crude,
    Knightly,
    Dwarven,
    Elven,
}

pub(crate) struct Metal {
    pub(super) make: Make,
    pub(super) body: Material,
    pub(super) trim: Material,
    /// Grips, shafts and straps.
    pub(super) wrap: Material,
    pub(super) gem: Option<Material>,
}

const BRIGHT: Material = STEEL.shiny(0.3).patterned(|spot| (spot.ramp, 0.14));
const GILT: Material = GOLD.patterned(|spot| (spot.ramp, 0.16));

impl Metal {
    /// Nothing but steel, for the game to tint.
    pub(crate) const PLAIN: Self =
        Self { make: Make::Knightly, body: BRIGHT, trim: STEEL, wrap: STEEL.shiny(0.0), gem: None };

    /// The bone king's.
    pub(crate) const ROYAL: Self = Self { body: BRIGHT, gem: None, ..Self::DWARF };

    const IRON: Self = Self {
        make: Make::Crude,
        body: Material::matte(Ramp::Stone).patterned(|spot| (spot.ramp, 0.0)),
        trim: RUST.patterned(|spot| (spot.ramp, -0.12)),
        wrap: WOOD.patterned(|spot| (spot.ramp, 0.1)),
        gem: None,
    };

    const STEEL: Self = Self {
        make: Make::Knightly,
        body: BRIGHT,
        trim: BLUE.patterned(|spot| (spot.ramp, 0.1)),
        wrap: WOOD.patterned(|spot| (spot.ramp, 0.2)),
        gem: Some(Material::matte(Ramp::Spirit).glowing(0.55)),
    };

    const DWARF: Self = Self {
        make: Make::Dwarven,
        body: RUST.shiny(0.4).patterned(|spot| (spot.ramp, 0.05)),
        trim: GILT,
        wrap: RED.patterned(|spot| (spot.ramp, -0.15)),
        gem: Some(RED.glowing(0.55)),
    };

    const ELVEN: Self = Self {
        make: Make::Elven,
        body: Material::matte(Ramp::Elven).shiny(0.3).patterned(|spot| (spot.ramp, 0.06)),
        trim: BRIGHT,
        wrap: Material::matte(Ramp::Leaf).patterned(|spot| (spot.ramp, 0.1)),
        gem: Some(Material::matte(Ramp::Venom).glowing(0.6)),
    };

    /// In the order of an icon's frames.
    pub(super) const ALL: [Self; 4] = [Self::IRON, Self::STEEL, Self::DWARF, Self::ELVEN];

    /// The gem, or a stud where the metal is too poor to have one.
    pub(super) fn jewel(&self) -> Material {
        self.gem.unwrap_or(self.trim)
    }
}
