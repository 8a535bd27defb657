//! The game's colours: seven-step ramps, each from a cool shadow to a warm highlight.
//!
//! A *tone* is a position along a ramp, from 0 to 1. Shading computes a tone instead of a colour, so every
//! pixel stays in the palette.

use std::collections::HashMap;
use std::sync::LazyLock;

use image::Rgba;
use serde::Deserialize;

pub(crate) const STEPS: usize = 7;

/// One ramp of `assets/palette.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ColorRamp {
    Hide,
    Mane,
    Bone,
    Steel,
    Red,
    Gold,
    Wood,
    Stone,
    Grass,
    Leaf,
    Pine,
    Rust,
    Heath,
    Dirt,
    Sand,
    Water,
    Blue,
    Wool,
    Fire,
    Ghost,
    Venom,
    Spirit,
    Hex,
    Elven,
    Pallor,
    Straw,
    Wheat,
    Sedge,
    Bog,
    Snow,
    Dusk,
    Void,
}

static RAMPS: LazyLock<HashMap<ColorRamp, [Rgba<u8>; STEPS]>> = LazyLock::new(|| {
    let ramps: HashMap<ColorRamp, [&str; STEPS]> =
        serde_json::from_str(include_str!("../../../assets/palette.json")).expect("assets/palette.json");
    ramps.into_iter().map(|(ramp, colours)| (ramp, colours.map(parse_colour))).collect()
});

fn parse_colour(hex: &str) -> Rgba<u8> {
    let rgb = u32::from_str_radix(hex.trim_start_matches('#'), 16).expect("a colour such as #1c1230");
    Rgba((rgb << 8 | 0xff).to_be_bytes())
}

/// The step in which `tone` falls, from 0 (darkest) to 1. Tones beyond either end take that end.
pub(crate) fn step_of(tone: f32) -> usize {
    ((tone * STEPS as f32) as usize).min(STEPS - 1)
}

impl ColorRamp {
    /// Step 0 is the darkest and step 6 the brightest.
    pub(crate) fn step(self, step: usize) -> Rgba<u8> {
        RAMPS[&self][step.min(STEPS - 1)]
    }

    pub(crate) fn shade(self, tone: f32) -> Rgba<u8> {
        self.step(step_of(tone))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tones_snap_to_steps_and_clamp() {
        assert_eq!(ColorRamp::Hide.shade(-3.0), Rgba([0x1c, 0x12, 0x30, 0xff]));
        assert_eq!(ColorRamp::Hide.shade(0.5), ColorRamp::Hide.step(3));
        assert_eq!(ColorRamp::Hide.shade(9.0), ColorRamp::Hide.step(6));
    }
}
