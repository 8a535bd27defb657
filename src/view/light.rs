//! Round pools of coloured light, summed at the points where the light kernel asks.

use super::camera::Lens;
use super::iso;
use crate::content::units::Length;
use crate::raster::Color;

/// What each channel of a picture is multiplied by.
pub(crate) type Gain = [f32; 3];

pub(crate) fn mix(from: Gain, to: Gain, amount: f32) -> Gain {
    std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * amount)
}

/// As the light kernel takes it, where 128 changes nothing.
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
pub(crate) struct Lamps(Vec<Lamp>);

impl Lamps {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add(&mut self, lens: &Lens, at: (i32, i32), radius: Length, gain: Gain) {
        let reach = iso::half_width(radius) as i32;
        if lens.sees(at, reach) {
            self.0.push(Lamp { at, reach, gain });
        }
    }

    /// The brightest light of any lamp at a pixel. Adding them would bleach a crowd of torches.
    pub fn at(&self, x: i32, y: i32) -> Gain {
        let mut brightest = [0.0_f32; 3];
        for lamp in &self.0 {
            let (across, down) = (x - lamp.at.0, 2 * (y - lamp.at.1));
            if across.abs() < lamp.reach && down.abs() < lamp.reach {
                let nearness = (1.0
                    - (across * across + down * down) as f32 / (lamp.reach * lamp.reach) as f32)
                    .max(0.0);
                for (channel, gain) in brightest.iter_mut().zip(lamp.gain) {
                    *channel = channel.max(gain * nearness * nearness);
                }
            }
        }
        brightest
    }
}
