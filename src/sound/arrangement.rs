//! Notes placed in time, which both effects and themes are read into, and the sequencer that plays them.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::notation::NoteSequence;
use super::signal::{Bus, SignalSource, blocks_in, interval, pan_gains};
use super::tone::Tone;
use super::voice::{Note, Voice};

const MAX_NOTES: usize = 200_000;
/// The most tones that one effect or theme sounds at once.
const MAX_VOICES: usize = 64;

pub(super) type Instrument = [Arc<Tone>];

pub(super) struct InstrumentTable(pub BTreeMap<String, Vec<Arc<Tone>>>);

impl InstrumentTable {
    pub fn get(&self, name: &str) -> Result<&Instrument, String> {
        self.0.get(name).map(Vec::as_slice).ok_or_else(|| unknown("instrument", name, &self.0))
    }
}

/// The message for a name that is not among the `known`.
pub(super) fn unknown<T>(kind: &str, name: &str, known: &BTreeMap<String, T>) -> String {
    let names: Vec<&str> = known.keys().map(String::as_str).collect();
    format!("unknown {kind} `{name}`, expected one of: {}", names.join(", "))
}

/// When a theme's track is heard. A layer keeps its place in the song while it is silent, so it comes in on the beat.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum MusicLayer {
    #[default]
    Always,
    Calm,
    Danger,
}

/// An instrument with its place in the mix.
#[derive(Clone, Copy)]
pub(super) struct InstrumentPart<'a> {
    pub instrument: &'a Instrument,
    pub gain: f32,
    pub pan: f32,
    pub reverb: f32,
    pub layer: MusicLayer,
}

#[derive(Default)]
pub(super) struct Arrangement {
    /// Each note with the block it starts on.
    notes: Vec<(u32, MusicLayer, Note)>,
    blocks: u32,
    looped: bool,
    /// Where playing begins.
    first_block: u32,
}

impl Arrangement {
    pub fn add_sequence(
        &mut self,
        part: &InstrumentPart,
        sequence: &NoteSequence,
        at: f32,
        step: f32,
    ) -> Result<(), String> {
        sequence.notes.iter().try_for_each(|note| {
            let part = InstrumentPart { gain: part.gain * note.velocity, ..*part };
            self.add_note(&part, at + note.start as f32 * step, note.steps as f32 * step, note.hz)
        })
    }

    pub fn add_note(&mut self, part: &InstrumentPart, at: f32, seconds: f32, hz: f32) -> Result<(), String> {
        if self.notes.len() + part.instrument.len() > MAX_NOTES {
            return Err(format!("more than the limit of {MAX_NOTES} tones in all"));
        }
        let [left, right] = pan_gains(part.pan);
        self.notes.extend(part.instrument.iter().map(|tone| {
            let note = Note {
                tone: Arc::clone(tone),
                hz: tone.hz.map_or(hz, |own| own.0) * interval(tone.transpose.0),
                seconds: tone.seconds(seconds),
                gains: [left, right, part.reverb].map(|share| share * part.gain * tone.gain.0),
            };
            (blocks_in(at + tone.at.0), part.layer, note)
        }));
        Ok(())
    }

    /// Finishes an arrangement that ends with its last note.
    pub fn once(mut self) -> Self {
        self.notes.sort_by_key(|&(start, ..)| start);
        self.notes.shrink_to_fit();
        let ends =
            self.notes.iter().map(|(start, _, note)| start.saturating_add(blocks_in(note.seconds) + 1));
        Self { blocks: ends.max().unwrap_or(0), ..self }
    }

    /// Finishes an arrangement that loops after `seconds`, while its last notes ring on.
    pub fn looped(mut self, seconds: f32) -> Self {
        let blocks = blocks_in(seconds);
        self.notes.iter_mut().for_each(|(start, ..)| *start %= blocks);
        Self { blocks, looped: true, ..self.once() }
    }

    /// Has a loop begin as near its end as leaves every note that rings on into its start, and `margin` blocks more.
    /// Returns how many blocks it then takes to come round.
    pub fn wind_back(&mut self, margin: u32) -> u32 {
        let longest = self.notes.iter().map(|(.., note)| blocks_in(note.seconds) + 1).max().unwrap_or(0);
        self.first_block = self.blocks.saturating_sub(longest + margin);
        self.blocks - self.first_block
    }

    pub fn blocks(&self) -> u32 {
        self.blocks
    }
}

/// Plays an arrangement.
pub(super) struct Sequencer {
    arrangement: Arc<Arrangement>,
    pitch_ratio: f32,
    seed: u64,
    block: u32,
    next_note: usize,
    voices: Vec<Voice>,
    silent_layer: MusicLayer,
}

impl Sequencer {
    /// `seed` picks the noise, so that no two footsteps are quite the same.
    pub fn new(arrangement: Arc<Arrangement>, semitones: f32, seed: u64) -> Self {
        let block = arrangement.first_block;
        Self {
            next_note: arrangement.notes.partition_point(|&(start, ..)| start < block),
            arrangement,
            pitch_ratio: interval(semitones),
            seed,
            block,
            voices: Vec::new(),
            silent_layer: MusicLayer::Danger,
        }
    }
}

impl SignalSource for Sequencer {
    fn set_danger(&mut self, is_in_danger: bool) {
        self.silent_layer = if is_in_danger { MusicLayer::Calm } else { MusicLayer::Danger };
    }

    fn play(&mut self, bus: &mut Bus) -> bool {
        if self.block == self.arrangement.blocks {
            if !self.arrangement.looped {
                return false;
            }
            (self.block, self.next_note) = (0, 0);
        }
        while let Some((_, layer, note)) =
            self.arrangement.notes.get(self.next_note).filter(|(at, ..)| *at == self.block)
        {
            if self.voices.len() < MAX_VOICES && *layer != self.silent_layer {
                self.voices.push(Voice::new(
                    note.clone(),
                    self.pitch_ratio,
                    self.seed ^ self.next_note as u64,
                ));
            }
            self.next_note += 1;
        }
        self.voices.retain_mut(|voice| voice.play(bus));
        self.block += 1;
        true
    }
}
