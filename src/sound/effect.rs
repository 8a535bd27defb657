//! An effect's JSON file.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::arrangement::{Arrangement, InstrumentPart, InstrumentTable, MusicLayer};
use super::library::Clip;
use super::notation::{A4_HZ, NoteSequence};
use super::signal::blocks_in;
use super::tone::{Bounded, Fraction, Gain, Seconds, Tone, full_gain};

pub(super) const MAX_SECONDS: f32 = 30.0;

pub(super) struct SoundEffect {
    pub clip: Clip,
    /// The largest random change of pitch, in semitones.
    pub vary: f32,
    /// How many copies may play at once.
    pub voices: usize,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(super) struct EffectFile {
    gain: Gain,
    vary: Bounded<0, 12>,
    voices: Bounded<1, 8>,
    reverb: Fraction,
    tones: Vec<Arc<Tone>>,
    tunes: Vec<Tune>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Tune {
    instrument: String,
    #[serde(default = "full_gain")]
    gain: Gain,
    step: Seconds,
    notes: String,
}

impl Default for EffectFile {
    fn default() -> Self {
        Self {
            gain: full_gain(),
            vary: Bounded(1.0),
            voices: Bounded(3.0),
            reverb: Bounded(0.1),
            tones: Vec::new(),
            tunes: Vec::new(),
        }
    }
}

impl EffectFile {
    pub fn arrangement(&self, instruments: &InstrumentTable) -> Result<Arrangement, String> {
        let mut arrangement = Arrangement::default();
        let part = |instrument, gain| InstrumentPart {
            instrument,
            gain: gain * self.gain.0,
            layer: MusicLayer::Always,
            pan: 0.0,
            reverb: self.reverb.0,
        };
        if let Some(index) = self.tones.iter().position(|tone| tone.sustain.0 > 0.0 && tone.hold.is_none()) {
            return Err(format!(
                "tones[{index}]: a tone with `sustain` needs `hold`, the seconds until its release"
            ));
        }
        arrangement.add_note(&part(&self.tones, 1.0), 0.0, 0.0, A4_HZ)?;
        for (index, tune) in self.tunes.iter().enumerate() {
            let place = |cause| format!("tunes[{index}]: {cause}");
            let part = part(instruments.get(&tune.instrument).map_err(place)?, tune.gain.0);
            let sequence = NoteSequence::parse(&tune.notes, 1).map_err(place)?;
            arrangement.add_sequence(&part, &sequence, 0.0, tune.step.0).map_err(place)?;
        }
        let arrangement = arrangement.once();
        match arrangement.blocks() {
            0 => Err("an effect needs `tones` or `tunes` to play".into()),
            blocks if blocks > blocks_in(MAX_SECONDS) => {
                Err(format!("longer than the limit of {MAX_SECONDS} seconds"))
            }
            _ => Ok(arrangement),
        }
    }

    pub fn with_clip(&self, clip: Clip) -> SoundEffect {
        SoundEffect { clip, vary: self.vary.0, voices: self.voices.0 as usize }
    }
}
