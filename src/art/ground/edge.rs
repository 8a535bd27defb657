//! A terrain layer's edge: its ragged line, the bands of colour along it and the lip below it.

use std::f32::consts::TAU;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, de};

use crate::raster::{Color, Premultiplied};

const MAX_BANDS: usize = 16;
const MAX_LIP: usize = 16;
/// Into how many steps [`BandTable`] cuts levels, and the green of an edge's picture.
const LEVELS: usize = 128;
const GREENS: usize = 8;

/// How a layer meets those below it.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Edge {
    /// From 0 to 1: how far the edge's picture may push it.
    roughness: f32,
    /// From -1 to 1: how far the layer reaches beyond the midpoint between corners.
    spread: f32,
    bands: Vec<EdgeBand>,
    /// One tint for each row of pixels below the edge: the face of a bank, and its shadow.
    pub lip: Vec<Tint>,
}

/// A tint that follows an edge. Levels run from -1, well outside the layer, through 0 at its edge to 1.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct EdgeBand {
    from: f32,
    to: f32,
    tint: Tint,
    /// How far it moves to and fro as the water laps.
    #[serde(default)]
    sway: f32,
    /// From 0 to 1: how much of it is missing.
    #[serde(default)]
    gaps: f32,
}

/// A colour and its opacity, written `#rrggbbaa`.
#[derive(Debug, Clone, Copy, JsonSchema)]
#[schemars(with = "String")]
pub(super) struct Tint(pub Premultiplied);

impl<'de> Deserialize<'de> for Tint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 8 && !digits.starts_with('+'));
        match digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()) {
            Some(rgba) => Ok(Self(Color::hex(rgba >> 8).with_alpha(rgba as u8))),
            None => Err(de::Error::custom(format!("`{text}` is not a colour and opacity such as #1a446080"))),
        }
    }
}

impl Edge {
    /// From -1 to 1, and above 0 where the layer shows. `push` is the red of the edge's picture.
    #[inline]
    pub fn level(&self, weight: f32, push: u8) -> f32 {
        // Pushes fade out toward weights of 0 and 1, where the neighbouring tile may show no edge at all.
        let freedom = 4.0 * weight * (1.0 - weight);
        2.0 * weight - 1.0 + freedom * (self.spread + self.roughness * (f32::from(push) / 128.0 - 1.0))
    }

    pub fn check(&self) -> Result<(), String> {
        let within = |field: &str, value: f32, min: f32, max: f32| match (min..=max).contains(&value) {
            true => Ok(()),
            false => Err(format!("{field}: {value} is not between {min} and {max}")),
        };
        within("roughness", self.roughness, 0.0, 1.0)?;
        within("spread", self.spread, -1.0, 1.0)?;
        for (field, count, max) in [("bands", self.bands.len(), MAX_BANDS), ("lip", self.lip.len(), MAX_LIP)]
        {
            if count > max {
                return Err(format!("{field}: {count} entries are more than the limit of {max}"));
            }
        }
        self.bands.iter().enumerate().try_for_each(|(index, band)| {
            within(&format!("bands[{index}].from"), band.from, -1.0, 1.0)?;
            within(&format!("bands[{index}].to"), band.to, band.from, 1.0)?;
            within(&format!("bands[{index}].sway"), band.sway, -1.0, 1.0)?;
            within(&format!("bands[{index}].gaps"), band.gaps, 0.0, 1.0)
        })
    }
}

/// A lookup table of all an edge's bands, composited in advance so that a pixel takes one blend.
#[derive(Debug)]
pub(super) struct BandTable(Vec<[[Premultiplied; LEVELS]; GREENS]>);

impl BandTable {
    pub fn new(edge: &Edge, frames: u32) -> Self {
        let frames = if edge.bands.iter().any(|band| band.sway != 0.0) { frames } else { 1 };
        let by_level = |frame: u32, green: usize| {
            let green = (green as f32 + 0.5) / GREENS as f32;
            let lap = libm::sinf(TAU * (frame as f32 / frames as f32 + green));
            std::array::from_fn(|step| {
                let level = (2 * step + 1) as f32 / LEVELS as f32 - 1.0;
                let shows = |band: &&EdgeBand| {
                    green >= band.gaps && (band.from..band.to).contains(&(level - band.sway * lap))
                };
                edge.bands
                    .iter()
                    .filter(shows)
                    .fold(Premultiplied::CLEAR, |below, band| stacked(band.tint.0, below))
            })
        };
        Self((0..frames).map(|frame| std::array::from_fn(|green| by_level(frame, green))).collect())
    }

    pub fn moves(&self) -> bool {
        self.0.len() > 1
    }

    /// One frame's tint, by level and by the green of the edge's picture.
    #[inline]
    pub fn frame(&self, frame: u32) -> impl Fn(f32, u8) -> Premultiplied {
        let band_table = &self.0[frame as usize % self.0.len()];
        |level, green| {
            let step = ((level + 1.0) * (LEVELS / 2) as f32) as u8;
            band_table[usize::from(green) * GREENS / 256][usize::from(step).min(LEVELS - 1)]
        }
    }
}

/// The one tint that does what `below` and then `above` would.
fn stacked(above: Premultiplied, below: Premultiplied) -> Premultiplied {
    let clear = |tint: Premultiplied| 255 - u32::from(tint.alpha());
    let alpha = 255 - clear(above) * clear(below) / 255;
    let straight = above
        .over(below.color())
        .channels()
        .map(|channel| (u32::from(channel) * 255 / alpha.max(1)).min(255) as u8);
    Color::from_channels(straight).with_alpha(alpha as u8)
}
