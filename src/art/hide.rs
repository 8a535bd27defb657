//! Palette swaps of the monster's hide. They are made as a sheet is decoded, so they cost no memory.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::content::{FileError, Files};
use crate::raster::{Color, Sprite};

const PALETTE: &str = "assets/palette.json";
/// The ramp that the monster is baked in.
const OWN_RAMP: &str = "hide";
/// The sheets whose names begin so show the monster.
const SHEETS: [&str; 3] = ["creature/monster/", "walker/monster/", "portrait/monster"];

/// Each colour of the hide with the one that replaces it. The decoders of the monster's sheets share it.
#[derive(Debug, Clone, Default)]
pub(super) struct ColorSwap(Arc<Mutex<Vec<(Color, Color)>>>);

#[derive(Debug)]
pub(super) struct Hide {
    ramps: BTreeMap<String, Vec<Color>>,
    worn: Option<String>,
    swap: ColorSwap,
}

impl ColorSwap {
    pub fn apply(&self, sprites: &mut [Sprite]) {
        let pairs = self.0.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let swapped = |color| pairs.iter().find(|(from, _)| *from == color).map_or(color, |&(_, to)| to);
        if !pairs.is_empty() {
            sprites.iter_mut().for_each(|sprite| *sprite = sprite.recolored(swapped));
        }
    }
}

impl Hide {
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let parse = |hex: &String| {
            let value = hex.strip_prefix('#').and_then(|digits| u32::from_str_radix(digits, 16).ok());
            value
                .map(Color::hex)
                .ok_or_else(|| files.error(PALETTE, format!("`{hex}` is not a colour like #1c1230")))
        };
        let ramps = files.json::<BTreeMap<String, Vec<String>>>(PALETTE)?.into_iter();
        let ramps = ramps.map(|(name, steps)| Ok((name, steps.iter().map(parse).collect::<Result<_, _>>()?)));
        Ok(Self { ramps: ramps.collect::<Result<_, FileError>>()?, worn: None, swap: ColorSwap::default() })
    }

    pub fn has_ramp(&self, ramp: &str) -> bool {
        self.ramps.contains_key(ramp)
    }

    /// The ramp that the hide shows in now.
    pub fn worn(&self) -> &str {
        self.worn.as_deref().filter(|ramp| self.has_ramp(ramp)).unwrap_or(OWN_RAMP)
    }

    /// Each colour of one ramp with that of the other. There are none if either is unknown.
    pub fn pairs(&self, from: &str, to: &str) -> impl Iterator<Item = (Color, Color)> {
        let steps = |name: &str| self.ramps.get(name).into_iter().flatten().copied();
        steps(from).zip(steps(to))
    }

    pub fn shows_in(sheet: &str) -> bool {
        SHEETS.iter().any(|start| sheet.starts_with(start))
    }

    pub fn swap_for(&self, sheet: &str) -> Option<ColorSwap> {
        Self::shows_in(sheet).then(|| self.swap.clone())
    }

    /// Returns whether that is a change. An unknown ramp leaves the hide as it was baked.
    pub fn wear(&mut self, ramp: Option<&str>) -> bool {
        if self.worn.as_deref() == ramp {
            return false;
        }
        self.worn = ramp.map(str::to_owned);
        *self.swap.0.lock().unwrap_or_else(PoisonError::into_inner) =
            self.pairs(OWN_RAMP, self.worn()).filter(|(from, to)| from != to).collect();
        true
    }
}
