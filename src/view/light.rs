//! Round pools of coloured light, sampled at the points where the light kernel asks.

use super::camera::Lens;
use super::iso;
use crate::content::units::Length;
use crate::raster::Color;

/// Pixels from one sample of the light kernel to the next.
pub(crate) const SAMPLE_STEP: i32 = 16;

/// What each channel of a picture is multiplied by.
pub(crate) type Gain = [f32; 3];

#[inline]
pub(crate) fn mix(from: Gain, to: Gain, amount: f32) -> Gain {
    std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * amount)
}

/// As the light kernel takes it, where 128 changes nothing.
#[inline]
pub(crate) fn sample(gain: Gain) -> Color {
    Color::from_channels(gain.map(|channel| (channel * 128.0) as u8))
}

#[derive(Debug)]
struct Lamp {
    at: (i32, i32),
    reach: i32,
    gain: Gain,
}

#[derive(Debug, Default)]
pub(crate) struct Lamps {
    lamps: Vec<Lamp>,
    /// The light on one row of samples, and where the first of them lies.
    row: Vec<Gain>,
    row_start: Option<(i32, i32)>,
}

impl Lamps {
    pub fn clear(&mut self) {
        self.lamps.clear();
        self.row_start = None;
    }

    pub fn add(&mut self, lens: &Lens, at: (i32, i32), radius: Length, gain: Gain) {
        let reach = iso::half_width(radius) as i32;
        if reach > 0 && lens.sees(at, reach) {
            self.lamps.push(Lamp { at, reach, gain });
        }
    }

    /// The brightest light of any lamp at a sample. Adding them would bleach a crowd of torches.
    /// Each row is worked out when its first sample is asked for, so that a lamp visits only those it reaches.
    #[inline]
    pub fn at(&mut self, x: i32, y: i32, frame_width: i32) -> Gain {
        let left = match self.row_start {
            Some((left, row)) if row == y => left,
            _ => self.light_row(x, y, frame_width),
        };
        self.row.get(((x - left) / SAMPLE_STEP) as usize).copied().unwrap_or_default()
    }

    #[inline(never)]
    fn light_row(&mut self, left: i32, y: i32, frame_width: i32) -> i32 {
        self.row_start = Some((left, y));
        self.row.clear();
        self.row.resize((frame_width / SAMPLE_STEP + 3) as usize, [0.0; 3]);
        for &Lamp { at, reach, gain } in
            self.lamps.iter().filter(|lamp| 2 * (y - lamp.at.1).abs() < lamp.reach)
        {
            let (down, per_reach) = (2 * (y - at.1), 1.0 / (reach * reach) as f32);
            let [first, last] = [at.0 - reach, at.0 + reach]
                .map(|x| (((x - left) / SAMPLE_STEP + 1).max(0) as usize).min(self.row.len()));
            for column in first.saturating_sub(1)..last {
                let across = left + column as i32 * SAMPLE_STEP - at.0;
                let nearness = (1.0 - (across * across + down * down) as f32 * per_reach).max(0.0);
                for (brightest, gain) in self.row[column].iter_mut().zip(gain) {
                    let light = gain * nearness * nearness;
                    *brightest = if light > *brightest { light } else { *brightest };
                }
            }
        }
        left
    }
}
