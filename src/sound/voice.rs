//! The synthesiser: turns one note of one tone into samples.

use std::f32::consts::TAU;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::filter::Filter;
use super::signal::{
    BLOCK, BLOCK_SECONDS, Bus, RATE_HZ, SampleBlock, SignalSource, add_ramped, block_of, interval,
};
use super::tone::{Tone, Wave, progress};

/// Samples in the longest plucked string, which sounds 23 Hz.
const STRING_LENGTH: usize = 2048;

#[derive(Clone)]
pub(super) struct Note {
    pub tone: Arc<Tone>,
    pub hz: f32,
    /// How long it sounds, release included.
    pub seconds: f32,
    /// Its gain on each channel of the bus.
    pub gains: [f32; 3],
}

pub(super) struct Voice {
    note: Note,
    /// Scales the pitch and the filter alike, so that noise can be pitched too.
    pitch_ratio: f32,
    blocks_played: u32,
    level: f32,
    phase: f32,
    ring_phase: f32,
    filter: Filter,
    random: Xoshiro256PlusPlus,
    string: Vec<f32>,
}

impl Voice {
    pub fn new(note: Note, pitch_ratio: f32, seed: u64) -> Self {
        let string =
            if matches!(note.tone.wave, Wave::Pluck) { vec![0.0; STRING_LENGTH] } else { Vec::new() };
        Self {
            note,
            pitch_ratio,
            blocks_played: 0,
            level: 0.0,
            phase: 0.0,
            ring_phase: 0.0,
            filter: Filter::default(),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            string,
        }
    }

    /// The pitch at `time`, in cycles a sample.
    fn step(&self, time: f32) -> f32 {
        let tone = &self.note.tone;
        let slide = tone.slide.as_ref().map_or(0.0, |slide| {
            let left = (1.0 - progress(time, slide.seconds.0)).powi(2);
            slide.to.0 + (slide.from.0 - slide.to.0) * left
        });
        let vibrato = tone.vibrato.as_ref().map_or(0.0, |lfo| lfo.depth.0 * sine(time * lfo.hz.0));
        (self.note.hz * self.pitch_ratio * interval(slide + vibrato) / RATE_HZ).clamp(1e-5, 0.45)
    }

    /// Where in its cycle, from 0 to 1, the wave is at each sample.
    fn phases(&mut self, step: f32) -> SampleBlock {
        let phases = advance(&mut self.phase, step);
        if let Some(ring) = &self.note.tone.ring {
            let depth = ring.depth.0 * self.level / TAU;
            let bends = advance(&mut self.ring_phase, step * ring.ratio.0);
            return block_of(|index| wrap(phases[index] + depth * sine(bends[index])));
        }
        phases
    }

    fn oscillate(&mut self, step: f32) -> SampleBlock {
        match self.note.tone.wave {
            Wave::Sine => shaped(self.phases(step), sine),
            Wave::Triangle => shaped(self.phases(step), |phase| 4.0 * (wrap(phase + 0.75) - 0.5).abs() - 1.0),
            Wave::Saw => shaped(self.phases(step), |phase| saw(phase, step)),
            Wave::Square => {
                shaped(self.phases(step), |phase| saw(phase, step) - saw(wrap(phase + 0.5), step))
            }
            Wave::Noise => block_of(|_| self.noise()),
            Wave::Pluck => self.pluck(step),
        }
    }

    #[inline]
    fn noise(&mut self) -> f32 {
        2.0 * self.random.random::<f32>() - 1.0
    }

    /// Karplus and Strong's string: one rough cycle goes round a delay line, and is smoothed on each lap.
    fn pluck(&mut self, step: f32) -> SampleBlock {
        let period = (1.0 / step).min(STRING_LENGTH as f32 - 2.0);
        // The smoothing below itself delays by half a sample.
        let (delay, part) = ((period - 0.5) as usize, (period - 0.5).fract());
        block_of(|index| {
            let now = self.blocks_played as usize * BLOCK + index;
            let past = |samples: usize| self.string[now.wrapping_sub(delay + samples) % STRING_LENGTH];
            let mut sample = 0.5 * ((1.0 - part) * past(0) + past(1) + part * past(2));
            if (now as f32) < period {
                sample += 0.7 * (1.0 - 2.0 * now as f32 / period) + 0.3 * self.noise();
            }
            self.string[now % STRING_LENGTH] = sample;
            sample
        })
    }
}

impl SignalSource for Voice {
    fn play(&mut self, bus: &mut Bus) -> bool {
        let time = self.blocks_played as f32 * BLOCK_SECONDS;
        if time >= self.note.seconds {
            return false;
        }
        let mut block = self.oscillate(self.step(time));
        let tone = &self.note.tone;
        if tone.drive.0 > 0.0 {
            let drive = tone.drive.0;
            block = shaped(block, |sample| sample * (1.0 + drive) / (1.0 + drive * sample.abs()));
        }
        if let Some(sweep) = &tone.filter {
            let moved = progress(time, sweep.seconds.map_or(self.note.seconds, |seconds| seconds.0));
            let cutoff = sweep.to.map_or(sweep.hz.0, |to| sweep.hz.0 * (to.0 / sweep.hz.0).powf(moved));
            self.filter.apply(&mut block, sweep.pass, cutoff * self.pitch_ratio, sweep.resonance.0);
        }
        let dip =
            tone.tremolo.as_ref().map_or(0.0, |lfo| lfo.depth.0 * (0.5 - 0.5 * sine(time * lfo.hz.0 + 0.25)));
        self.blocks_played += 1;
        let level = tone.level(self.blocks_played as f32 * BLOCK_SECONDS, self.note.seconds) * (1.0 - dip);
        for (channel, gain) in bus.iter_mut().zip(self.note.gains) {
            add_ramped(channel, &block, self.level * gain, level * gain);
        }
        self.level = level;
        true
    }
}

#[inline]
fn shaped(block: SampleBlock, shape: impl Fn(f32) -> f32) -> SampleBlock {
    block_of(|index| shape(block[index]))
}

fn advance(phase: &mut f32, step: f32) -> SampleBlock {
    let start = *phase;
    *phase = (start + step * BLOCK as f32).fract();
    block_of(|index| wrap(start + step * index as i32 as f32))
}

/// The fractional part. `floor` would be a library call a sample on CPUs before SSE4.1.
#[inline]
fn wrap(cycles: f32) -> f32 {
    // Numbers this large have no bits for a fraction, so adding it rounds to a whole number.
    const ROUNDER: f32 = 12_582_912.0;
    cycles - ((cycles - 0.5 + ROUNDER) - ROUNDER)
}

/// A parabola for each half cycle, corrected to within 0.1% of a sine.
#[inline]
fn sine(cycles: f32) -> f32 {
    let centred = 1.0 - 2.0 * wrap(cycles);
    let parabola = 4.0 * centred * (1.0 - centred.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// A saw whose drop is rounded over a sample each side, which removes most of its aliasing.
#[inline]
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = |distance: f32| (1.0 - distance * step.recip()).max(0.0).powi(2);
    2.0 * phase - 1.0 + rounding(phase) - rounding(1.0 - phase)
}
