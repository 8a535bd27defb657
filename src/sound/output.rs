//! The stream a device plays: effects through rodio's mixer, then music, volumes, reverb and the limiter.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rodio::mixer::{Mixer, MixerSource, mixer};
use rodio::{ChannelCount, SampleRate, Source, nz};

use super::library::Clip;
use super::music::Music;
use super::reverb::Reverb;
use super::signal::{BLOCK, Bus, Fader, RATE, RATE_HZ, SILENCE, STEREO, SignalSource, add_ramped, pan_gains};

/// No sample leaves louder than this: 1 dB under full scale, as room for the device's resampler.
pub(super) const CEILING: f32 = 0.89;
const LIMITER_RELEASE_SECONDS: f32 = 0.2;
const VOLUME_SECONDS: f32 = 0.05;
const BUS_CHANNELS: ChannelCount = nz!(3);

/// The theme and the volumes, which the game sets and the audio thread reads.
#[derive(Clone)]
pub(super) struct MixSettings {
    pub theme: Option<Arc<Clip>>,
    pub ambience: Option<Arc<Clip>>,
    pub music_gain: f32,
    pub effects_gain: f32,
    pub muffled: bool,
    pub is_in_danger: bool,
}

impl Default for MixSettings {
    fn default() -> Self {
        Self {
            theme: None,
            ambience: None,
            music_gain: 1.0,
            effects_gain: 1.0,
            muffled: false,
            is_in_danger: false,
        }
    }
}

struct Shared {
    settings: Mutex<MixSettings>,
    blocks_played: AtomicU64,
}

/// The game's end of an [`Output`].
pub(super) struct MixerHandle {
    shared: Arc<Shared>,
    effects: Mixer,
}

impl MixerHandle {
    pub fn set(&self, settings: &MixSettings) {
        if let Ok(mut shared) = self.shared.settings.lock() {
            shared.clone_from(settings);
        }
    }

    /// The clock that voices are counted by. It stops if the device stalls, so effects cannot pile up.
    pub fn blocks_played(&self) -> u64 {
        self.shared.blocks_played.load(Ordering::Relaxed)
    }

    pub fn play(&self, source: Box<dyn SignalSource>, pan: f32, gain: f32) {
        let [left, right] = pan_gains(pan);
        let gains = [left * gain, right * gain, gain];
        self.effects.add(PannedEffect { source, gains, bus: SILENCE, frame: BLOCK, channel: 0 });
    }
}

/// Endless stereo samples.
pub(crate) struct Output {
    shared: Arc<Shared>,
    settings: MixSettings,
    effects: MixerSource,
    effects_volume: Fader,
    music: Music,
    music_volume: Fader,
    /// It follows the volume of the effects.
    ambience: Music,
    reverb: Reverb,
    /// The recent peak, or the ceiling if that is higher.
    peak: f32,
    frames: [[f32; 2]; BLOCK],
    samples_taken: usize,
}

impl Output {
    pub(super) fn new(settings: &MixSettings) -> (Self, MixerHandle) {
        let shared =
            Arc::new(Shared { settings: Mutex::new(settings.clone()), blocks_played: AtomicU64::new(0) });
        let (effects_in, effects) = mixer(BUS_CHANNELS, RATE);
        let output = Self {
            shared: Arc::clone(&shared),
            settings: settings.clone(),
            effects,
            effects_volume: Fader(settings.effects_gain),
            music: Music::new(settings),
            ambience: Music::new(settings),
            music_volume: Fader(settings.music_gain),
            reverb: Reverb::new(),
            peak: CEILING,
            frames: [[0.0; 2]; BLOCK],
            samples_taken: 2 * BLOCK,
        };
        (output, MixerHandle { shared, effects: effects_in })
    }

    fn mix_block(&mut self) {
        // The device must never wait for the game; a change that is missed arrives a block later.
        if let Ok(settings) = self.shared.settings.try_lock() {
            self.settings.clone_from(&settings);
        }
        let mut bus = SILENCE;
        let mut add = |part: Bus, (from, to): (f32, f32)| {
            bus.iter_mut().zip(&part).for_each(|(sum, channel)| add_ramped(sum, channel, from, to));
        };
        let effects_volume = self.effects_volume.follow(self.settings.effects_gain, VOLUME_SECONDS);
        add(self.mix_effects(), effects_volume);
        add(self.ambience.next_block(self.settings.ambience.as_ref(), &self.settings), effects_volume);
        let music_volume = self.music_volume.follow(self.settings.music_gain, VOLUME_SECONDS);
        if music_volume != (0.0, 0.0) {
            add(self.music.next_block(self.settings.theme.as_ref(), &self.settings), music_volume);
        }
        self.reverb.apply(&mut bus);
        self.limit(&bus);
        self.shared.blocks_played.fetch_add(1, Ordering::Relaxed);
    }

    fn mix_effects(&mut self) -> Bus {
        let mut bus = SILENCE;
        for index in 0..BLOCK {
            // Always a whole frame, because the mixer counts channels even while it is empty.
            let frame = [self.effects.next(), self.effects.next(), self.effects.next()];
            if frame[0].is_none() {
                break;
            }
            bus.iter_mut().zip(frame).for_each(|(channel, sample)| channel[index] = sample.unwrap_or(0.0));
        }
        bus
    }

    /// Turns down at once for a peak, and recovers slowly. rodio's own limiter takes a logarithm and a
    /// power for every sample, loud or not.
    fn limit(&mut self, [left, right, _]: &Bus) {
        const RELEASE: f32 = 1.0 - 1.0 / (LIMITER_RELEASE_SECONDS * RATE_HZ);
        for (index, frame) in self.frames.iter_mut().enumerate() {
            let (left, right) = (left[index], right[index]);
            self.peak = (self.peak * RELEASE).max(left.abs().max(right.abs()).max(CEILING));
            *frame = [left * (CEILING / self.peak), right * (CEILING / self.peak)];
        }
    }
}

impl Iterator for Output {
    type Item = f32;

    #[inline]
    fn next(&mut self) -> Option<f32> {
        if self.samples_taken == 2 * BLOCK {
            self.mix_block();
            self.samples_taken = 0;
        }
        self.samples_taken += 1;
        Some(self.frames.as_flattened()[self.samples_taken - 1])
    }
}

/// An effect with its pan and gain, as the interleaved samples that rodio's mixer takes.
struct PannedEffect {
    source: Box<dyn SignalSource>,
    gains: [f32; 3],
    bus: Bus,
    frame: usize,
    channel: usize,
}

impl Iterator for PannedEffect {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.frame == BLOCK {
            self.bus = SILENCE;
            self.frame = self.source.play(&mut self.bus).then_some(0)?;
        }
        let sample = self.bus[self.channel][self.frame] * self.gains[self.channel];
        self.channel += 1;
        if self.channel == self.bus.len() {
            (self.frame, self.channel) = (self.frame + 1, 0);
        }
        Some(sample)
    }
}

macro_rules! source_of {
    ($samples:ty, $channels:expr) => {
        impl Source for $samples {
            fn current_span_len(&self) -> Option<usize> {
                None
            }

            fn channels(&self) -> ChannelCount {
                $channels
            }

            fn sample_rate(&self) -> SampleRate {
                RATE
            }

            fn total_duration(&self) -> Option<Duration> {
                None
            }
        }
    };
}

source_of!(Output, STEREO);
source_of!(PannedEffect, BUS_CHANNELS);
