//! Coloured point lights, evaluated for each row of samples that the light kernel asks for.

use super::camera::Projection;
use super::iso;
use crate::content::units::Length;
use crate::raster::Color;

/// Pixels from one sample of the light kernel to the next.
pub(crate) const SAMPLE_STEP: i32 = 16;

/// What each channel of a picture is multiplied by.
pub(crate) type LightGain = [f32; 3];

#[inline]
pub(crate) fn lerp(from: LightGain, to: LightGain, amount: f32) -> LightGain {
    std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * amount)
}

/// As the light kernel takes it, where 128 changes nothing.
#[inline]
pub(crate) fn sample(gain: LightGain) -> Color {
    // Adding 2²³ leaves the whole number in the low bits. Unlike a cast, the compiler does this four at a time.
    Color::from_channels(gain.map(|channel| (fast_min(channel * 128.0, 255.0) + 8_388_608.0).to_bits() as u8))
}

/// `min` and `max` take three more instructions, to handle NaN.
#[inline]
pub(crate) fn fast_min(value: f32, max: f32) -> f32 {
    if value < max { value } else { max }
}

#[inline]
pub(crate) fn fast_max(value: f32, min: f32) -> f32 {
    if value > min { value } else { min }
}

#[derive(Debug)]
struct PointLight {
    at: (i32, i32),
    reach: i32,
    gain: LightGain,
}

#[derive(Debug, Default)]
pub(crate) struct PointLights {
    lights: Vec<PointLight>,
    /// The red, green and blue of one row of samples.
    row: [Vec<f32>; 3],
}

impl PointLights {
    pub fn clear(&mut self) {
        self.lights.clear();
    }

    pub fn add(&mut self, projection: &Projection, at: (i32, i32), radius: Length, gain: LightGain) {
        let reach = iso::half_width(radius) as i32;
        if reach > 0 && projection.is_visible(at, reach) {
            self.lights.push(PointLight { at, reach, gain });
        }
    }

    /// The brightest of the lights at `count` samples, from `left`, `y` on. Adding them would saturate to white among
    /// many torches.
    pub fn row(&mut self, (left, y): (i32, i32), count: usize) -> [&[f32]; 3] {
        for channel in &mut self.row {
            channel.clear();
            channel.resize(count, 0.0);
        }
        for &PointLight { at, reach, gain } in
            self.lights.iter().filter(|light| 2 * (y - light.at.1).abs() < light.reach)
        {
            let (down, per_reach) = (2 * (y - at.1), 1.0 / (reach * reach) as f32);
            let [first, last] =
                [(at.0 - reach - left) / SAMPLE_STEP, (at.0 + reach - left) / SAMPLE_STEP + 1];
            let columns = first.clamp(0, count as i32)..last.clamp(0, count as i32);
            let [reds, greens, blues] =
                self.row.each_mut().map(|channel| &mut channel[columns.start as usize..columns.end as usize]);
            for (((red, green), blue), column) in reds.iter_mut().zip(greens).zip(blues).zip(columns) {
                let across = (left + column * SAMPLE_STEP - at.0) as f32;
                let nearness = fast_max(1.0 - (across * across + (down * down) as f32) * per_reach, 0.0);
                for (brightest, gain) in [red, green, blue].into_iter().zip(gain) {
                    *brightest = fast_max(gain * nearness * nearness, *brightest);
                }
            }
        }
        self.row.each_ref().map(|channel| &channel[..count])
    }
}
