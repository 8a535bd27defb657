//! Effects and music, synthesised as they play from the JSON in `data/sound`. `docs/sound.md` has the format.
//!
//! The game holds a [`Sound`] and says what it wants to hear. The device's thread pulls samples from an
//! [`Output`]. Without one, no sound is made and nothing is queued.

mod arrangement;
pub(crate) mod cues;
mod effect;
mod filter;
mod library;
mod mine;
mod music;
mod notation;
mod output;
mod recording;
mod reverb;
mod signal;
#[cfg(test)]
mod tests;
mod theme;
mod tone;
mod voice;
mod voice_limiter;
mod wav;

use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rodio::Source;
use rodio::buffer::SamplesBuffer;

use crate::content::{FileError, Files};
use library::{SoundLibrary, SoundLoop};
pub(crate) use output::Output;
use output::{MixSettings, MixerHandle};
use signal::{BLOCK, RATE, STEREO};
use voice_limiter::VoiceLimiter;

/// Quieter effects than this are not worth a voice.
const MIN_GAIN: f32 = 0.01;
const MAX_GAIN: f32 = 4.0;
const MAX_SEMITONES: f32 = 36.0;

/// The sound library, and the game's control of the mixer.
pub(crate) struct Sound {
    library: SoundLibrary,
    settings: MixSettings,
    mixer_handle: Option<MixerHandle>,
    limiter: VoiceLimiter,
    random: Xoshiro256PlusPlus,
}

impl Sound {
    /// Reads and checks all of `data/sound`.
    pub fn load(files: &Files) -> Result<Self, FileError> {
        Ok(Self {
            library: SoundLibrary::load(files)?,
            settings: MixSettings::default(),
            mixer_handle: None,
            limiter: VoiceLimiter::default(),
            random: Xoshiro256PlusPlus::seed_from_u64(0),
        })
    }

    /// Swaps in the effects and themes of `other` without stopping the output.
    pub fn adopt(&mut self, other: Self) {
        self.library = other.library;
    }

    pub fn has_effect(&self, name: &str) -> bool {
        self.library.effects.contains_key(name)
    }

    /// Plays an effect, unless too many are sounding. `pan` runs from -1 (left) to 1; a `gain` of 1 is natural.
    pub fn play(&mut self, effect: &str, pan: f32, gain: f32) {
        self.play_pitched(effect, pan, gain, 0.0);
    }

    /// As [`Self::play`], raised by `semitones`.
    pub fn play_pitched(&mut self, effect: &str, pan: f32, gain: f32, semitones: f32) {
        let (Some(mixer_handle), Some(effect)) = (&self.mixer_handle, self.library.effects.get(effect))
        else {
            return;
        };
        if gain < MIN_GAIN || !(pan + gain + semitones).is_finite() {
            return;
        }
        let gain = gain.min(MAX_GAIN);
        let variation = effect.vary * self.random.random_range(-1.0..=1.0);
        let semitones = semitones.clamp(-MAX_SEMITONES, MAX_SEMITONES) + variation;
        if self.limiter.admit(effect, gain, mixer_handle.blocks_played(), effect.clip.blocks(semitones)) {
            mixer_handle.play(effect.clip.start(semitones, self.random.random()), pan.clamp(-1.0, 1.0), gain);
        }
    }

    /// Names the theme that should be playing. A change cross-fades; an unknown name fades to silence.
    pub fn music(&mut self, theme: Option<&str>) {
        self.settings.theme = theme.and_then(|name| self.library.themes.get_mut(name)).map(SoundLoop::clip);
        self.send_settings();
    }

    /// As [`Self::music`], for the loop that plays beneath the theme.
    pub fn ambience(&mut self, name: Option<&str>) {
        self.settings.ambience =
            name.and_then(|name| self.library.ambience.get_mut(name)).map(SoundLoop::clip);
        self.send_settings();
    }

    pub fn ambience_names(&self) -> Vec<&str> {
        self.library.ambience.keys().map(String::as_str).collect()
    }

    /// Each runs from 0 to 1, in steps that sound even.
    pub fn set_volumes(&mut self, master: f32, music: f32, effects: f32) {
        let gain = |slider: f32| if slider > 0.0 { slider.min(1.0).powi(2) } else { 0.0 };
        self.settings.music_gain = gain(master) * gain(music);
        self.settings.effects_gain = gain(master) * gain(effects);
        self.send_settings();
    }

    /// Makes the music quiet and dull, as if heard through a wall.
    pub fn set_muffled(&mut self, muffled: bool) {
        self.settings.muffled = muffled;
        self.send_settings();
    }

    /// Brings in the theme's tracks for danger, in place of those for calm.
    pub fn set_danger(&mut self, is_in_danger: bool) {
        self.settings.is_in_danger = is_in_danger;
        self.send_settings();
    }

    /// Makes the endless stream for a device to play, in place of any earlier one.
    pub fn connect(&mut self) -> Output {
        let (output, mixer_handle) = Output::new(&self.settings);
        self.mixer_handle = Some(mixer_handle);
        self.limiter = VoiceLimiter::default();
        output
    }

    /// Stops making sound, because the device has gone.
    pub fn disconnect(&mut self) {
        self.mixer_handle = None;
    }

    pub fn theme_names(&self) -> Vec<&str> {
        self.library.themes.keys().map(String::as_str).collect()
    }

    pub fn effect_names(&self) -> Vec<&str> {
        self.library.effects.keys().map(String::as_str).collect()
    }

    /// What a device would be given for an effect with its echo, or for one loop of a theme.
    /// Where both have one name, `themes/NAME` is the theme. An ambience is `ambience/NAME`, and a theme in danger `danger/NAME`.
    pub fn render(&mut self, name: &str) -> Option<impl Source + use<>> {
        let samples_in = |blocks: u32| blocks as usize * BLOCK * usize::from(STEREO.get());
        (self.settings.theme, self.settings.ambience) = (None, None);
        self.settings.is_in_danger = name.starts_with("danger/");
        let samples: Vec<f32> = if self.has_effect(name) {
            let output = self.connect();
            self.play(name, 0.0, 1.0);
            let effect = &self.library.effects[name];
            output.take(samples_in(effect.clip.blocks(-effect.vary) + reverb::TAIL_BLOCKS)).collect()
        } else {
            let (loops, playing, name) = match name.strip_prefix("ambience/") {
                Some(name) => (&self.library.ambience, &mut self.settings.ambience, name),
                None => (
                    &self.library.themes,
                    &mut self.settings.theme,
                    name.strip_prefix("themes/").or(name.strip_prefix("danger/")).unwrap_or(name),
                ),
            };
            let (clip, lead_in) = loops.get(name)?.clip_with_lead_in();
            let length = samples_in(playing.insert(Arc::new(clip)).blocks(0.0));
            // It begins with the tails of its end, so it loops without a seam.
            self.connect().skip(samples_in(lead_in)).take(length).collect()
        };
        self.disconnect();
        Some(SamplesBuffer::new(STEREO, RATE, samples))
    }

    fn send_settings(&self) {
        if let Some(mixer_handle) = &self.mixer_handle {
            mixer_handle.set(&self.settings);
        }
    }
}
