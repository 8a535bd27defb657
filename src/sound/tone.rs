//! One oscillator with its envelope and filter, as written in JSON. Effects and instruments are stacks of these.

use schemars::JsonSchema;
use serde::Deserialize;

use super::filter::FilterMode;

/// A number that is checked as it is read, so that the error gives its field and line.
#[derive(Debug, Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(try_from = "f32")]
pub(super) struct Bounded<const MIN: i32, const MAX: i32>(pub f32);

impl<const MIN: i32, const MAX: i32> TryFrom<f32> for Bounded<MIN, MAX> {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        let fits = (MIN as f32..=MAX as f32).contains(&value);
        fits.then_some(Self(value)).ok_or_else(|| format!("{value} is not between {MIN} and {MAX}"))
    }
}

pub(super) type Seconds = Bounded<0, 30>;
pub(super) type Hertz = Bounded<10, 20_000>;
pub(super) type Semitones = Bounded<-96, 96>;
pub(super) type Fraction = Bounded<0, 1>;
pub(super) type Gain = Bounded<0, 16>;
pub(super) type Pan = Bounded<-1, 1>;

pub(super) fn full_gain() -> Gain {
    Bounded(1.0)
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    Noise,
    Pluck,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Tone {
    pub wave: Wave,
    pub gain: Gain,
    /// The delay after the start of the note or effect.
    pub at: Seconds,
    /// A pitch of its own, in place of the note's.
    pub hz: Option<Hertz>,
    pub transpose: Semitones,
    pub attack: Seconds,
    pub decay: Seconds,
    /// The level that the decay settles at. At 0 the tone rings out, however long the note is.
    pub sustain: Fraction,
    /// When the release begins, in place of the note's end.
    pub hold: Option<Seconds>,
    pub release: Seconds,
    pub slide: Option<Slide>,
    pub vibrato: Option<Lfo<24>>,
    pub tremolo: Option<Lfo<1>>,
    pub ring: Option<FrequencyModulation>,
    pub drive: Bounded<0, 50>,
    pub filter: Option<FilterSweep>,
}

/// The pitch starts `from` semitones away and ends `to` semitones away.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Slide {
    #[serde(default)]
    pub from: Semitones,
    #[serde(default)]
    pub to: Semitones,
    pub seconds: Seconds,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Lfo<const MAX_DEPTH: i32> {
    pub hz: Bounded<0, 200>,
    pub depth: Bounded<0, MAX_DEPTH>,
}

/// Frequency modulation that dies away with the tone. Ratios that are not whole sound like metal.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct FrequencyModulation {
    pub ratio: Bounded<0, 32>,
    pub depth: Bounded<0, 16>,
}

/// A filter whose cutoff moves from `hz` to `to`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct FilterSweep {
    pub pass: FilterMode,
    pub hz: Hertz,
    pub to: Option<Hertz>,
    /// How long the move takes, if not the whole tone.
    pub seconds: Option<Seconds>,
    #[serde(default)]
    pub resonance: Fraction,
}

impl Default for Tone {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            gain: full_gain(),
            at: Bounded(0.0),
            hz: None,
            transpose: Bounded(0.0),
            attack: Bounded(0.0),
            decay: Bounded(0.2),
            sustain: Bounded(0.0),
            hold: None,
            release: Bounded(0.1),
            slide: None,
            vibrato: None,
            tremolo: None,
            ring: None,
            drive: Bounded(0.0),
            filter: None,
        }
    }
}

impl Tone {
    /// How long it sounds for a note of `note_seconds`.
    pub fn seconds(&self, note_seconds: f32) -> f32 {
        if self.sustain.0 > 0.0 {
            self.hold.map_or(note_seconds, |hold| hold.0) + self.release.0
        } else {
            self.attack.0 + self.decay.0
        }
    }

    /// The envelope, from 0 to 1, `time` into a tone that sounds for `seconds`.
    pub fn level(&self, time: f32, seconds: f32) -> f32 {
        let decayed = fall(progress(time - self.attack.0, self.decay.0));
        let level = progress(time, self.attack.0) * (self.sustain.0 + (1.0 - self.sustain.0) * decayed);
        if self.sustain.0 > 0.0 {
            level * fall(progress(time - (seconds - self.release.0), self.release.0))
        } else {
            level
        }
    }
}

/// How far `time` is through `span`, from 0 to 1.
pub(super) fn progress(time: f32, span: f32) -> f32 {
    (time / span.max(f32::EPSILON)).clamp(0.0, 1.0)
}

/// A cubic decay from 1: close to exponential, but it reaches 0.
fn fall(progress: f32) -> f32 {
    (1.0 - progress).powi(3)
}
