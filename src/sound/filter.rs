//! A two-pole state-variable filter, which stays stable while its cutoff moves.

use std::f32::consts::PI;

use schemars::JsonSchema;
use serde::Deserialize;

use super::signal::{RATE_HZ, SampleBlock};

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum FilterMode {
    Low,
    Band,
    High,
}

#[derive(Default)]
pub(super) struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    /// `resonance` runs from 0, flat, to 1, whistling.
    pub fn apply(&mut self, block: &mut SampleBlock, pass: FilterMode, cutoff_hz: f32, resonance: f32) {
        let tuning = (PI * (cutoff_hz / RATE_HZ).min(0.45)).tan();
        let damping = 1.4 - 1.35 * resonance;
        let scale = 2.0 / (1.0 + tuning * (tuning + damping));
        let (input_to_band, input_to_low) = (scale * tuning, scale * tuning * tuning);
        let (band_kept, low_kept) = (scale - 1.0, 1.0 - input_to_low);
        let [from_input, from_band, from_low] = match pass {
            FilterMode::Low => [0.0, 0.0, 0.5],
            FilterMode::Band => [0.0, 0.5 * damping, 0.0],
            FilterMode::High => [1.0, -0.5 * damping, -0.5],
        };
        // Multiplied out, so that each sample waits on the last for one product and two sums only.
        for sample in block {
            let Self { band, low } = *self;
            self.band = input_to_band * *sample + band_kept * band - input_to_band * low;
            self.low = input_to_low * *sample + input_to_band * band + low_kept * low;
            *sample = from_input * *sample + from_band * (band + self.band) + from_low * (low + self.low);
        }
        // Left to die away, the state would reach subnormal numbers, which old CPUs handle slowly.
        if self.band.abs() + self.low.abs() < 1e-12 {
            *self = Self::default();
        }
    }
}
