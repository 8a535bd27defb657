//! A theme's JSON file: tracks play patterns, and the song stacks patterns section by section.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;

use super::arrangement::{Arrangement, InstrumentPart, InstrumentTable, MusicLayer, unknown};
use super::notation::NoteSequence;
use super::tone::{Bounded, Fraction, Gain, Pan, full_gain};

const MAX_SECONDS: f32 = 600.0;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ThemeFile {
    /// Beats a minute.
    tempo: Bounded<20, 400>,
    steps_per_beat: NonZeroU8,
    beats_per_bar: NonZeroU8,
    #[serde(default = "full_gain")]
    gain: Gain,
    tracks: BTreeMap<String, Track>,
    /// Each pattern gives a line of notes to some of the tracks.
    patterns: BTreeMap<String, BTreeMap<String, String>>,
    song: Vec<SongSection>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Track {
    instrument: String,
    #[serde(default = "full_gain")]
    gain: Gain,
    #[serde(default)]
    pan: Pan,
    #[serde(default)]
    reverb: Fraction,
    #[serde(default)]
    layer: MusicLayer,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SongSection {
    bars: NonZeroU8,
    play: Vec<String>,
}

/// What one track plays in one pattern.
struct PatternLine<'a> {
    track: &'a str,
    part: InstrumentPart<'a>,
    sequence: NoteSequence,
}

impl ThemeFile {
    pub fn arrangement(&self, instruments: &InstrumentTable) -> Result<Arrangement, String> {
        if self.song.is_empty() {
            return Err("song: needs at least one section".into());
        }
        let patterns = self.read_patterns(instruments)?;
        let step_seconds = 60.0 / self.tempo.0 / f32::from(self.steps_per_beat.get());
        let mut arrangement = Arrangement::default();
        let mut start = 0;
        for (index, section) in self.song.iter().enumerate() {
            let place = |cause| format!("song[{index}]: {cause}");
            let steps = u32::from(section.bars.get()) * self.steps_per_bar();
            if (start + steps) as f32 * step_seconds > MAX_SECONDS {
                return Err(place(format!("ends after the limit of {MAX_SECONDS} seconds")));
            }
            for name in &section.play {
                let lines = patterns.get(name).ok_or_else(|| place(unknown("pattern", name, &patterns)))?;
                for PatternLine { track, part, sequence } in lines {
                    if !steps.is_multiple_of(sequence.steps) {
                        let mismatch =
                            format!("{} steps, which do not divide the section's {steps}", sequence.steps);
                        return Err(place(format!("patterns.{name}.{track} has {mismatch}")));
                    }
                    if sequence.notes.is_empty() {
                        continue;
                    }
                    for step in (start..start + steps).step_by(sequence.steps as usize) {
                        arrangement
                            .add_sequence(part, sequence, step as f32 * step_seconds, step_seconds)
                            .map_err(place)?;
                    }
                }
            }
            start += steps;
        }
        Ok(arrangement.looped(start as f32 * step_seconds))
    }

    fn steps_per_bar(&self) -> u32 {
        u32::from(self.steps_per_beat.get()) * u32::from(self.beats_per_bar.get())
    }

    fn read_patterns<'a>(
        &'a self,
        instruments: &'a InstrumentTable,
    ) -> Result<BTreeMap<String, Vec<PatternLine<'a>>>, String> {
        let mut parts = BTreeMap::new();
        for (name, Track { instrument, gain, pan, reverb, layer }) in &self.tracks {
            let instrument =
                instruments.get(instrument).map_err(|cause| format!("tracks.{name}: {cause}"))?;
            parts.insert(
                name,
                InstrumentPart {
                    instrument,
                    gain: gain.0 * self.gain.0,
                    pan: pan.0,
                    reverb: reverb.0,
                    layer: *layer,
                },
            );
        }
        let mut patterns = BTreeMap::new();
        for (name, written) in &self.patterns {
            let lines = written.iter().map(|(track, notes)| {
                let place = |cause| format!("patterns.{name}.{track}: {cause}");
                let part = *parts.get(track).ok_or_else(|| place(unknown("track", track, &self.tracks)))?;
                Ok(PatternLine {
                    track,
                    part,
                    sequence: NoteSequence::parse(notes, self.steps_per_bar()).map_err(place)?,
                })
            });
            patterns.insert(name.clone(), lines.collect::<Result<_, String>>()?);
        }
        Ok(patterns)
    }
}
