//! A theme's JSON file: tracks play patterns, and the song stacks patterns section by section.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;

use super::notation::Phrase;
use super::score::{Instruments, Part, Score, unknown};
use super::tone::{Fraction, Gain, Pan, Within, full_gain};

const MAX_SECONDS: f32 = 600.0;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ThemeFile {
    /// Beats a minute.
    tempo: Within<20, 400>,
    steps_per_beat: NonZeroU8,
    beats_per_bar: NonZeroU8,
    #[serde(default = "full_gain")]
    gain: Gain,
    tracks: BTreeMap<String, Track>,
    /// Each pattern gives a line of notes to some of the tracks.
    patterns: BTreeMap<String, BTreeMap<String, String>>,
    song: Vec<Section>,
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
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Section {
    bars: NonZeroU8,
    play: Vec<String>,
}

/// What one track plays in one pattern.
struct Line<'a> {
    track: &'a str,
    part: Part<'a>,
    phrase: Phrase,
}

impl ThemeFile {
    pub fn score(&self, instruments: &Instruments) -> Result<Score, String> {
        if self.song.is_empty() {
            return Err("song: needs at least one section".into());
        }
        let patterns = self.read_patterns(instruments)?;
        let step_seconds = 60.0 / self.tempo.0 / f32::from(self.steps_per_beat.get());
        let mut score = Score::default();
        let mut start = 0;
        for (index, section) in self.song.iter().enumerate() {
            let place = |cause| format!("song[{index}]: {cause}");
            let steps = u32::from(section.bars.get()) * self.steps_per_bar();
            if (start + steps) as f32 * step_seconds > MAX_SECONDS {
                return Err(place(format!("ends after the limit of {MAX_SECONDS} seconds")));
            }
            for name in &section.play {
                let lines = patterns.get(name).ok_or_else(|| place(unknown("pattern", name, &patterns)))?;
                for Line { track, part, phrase } in lines {
                    if !steps.is_multiple_of(phrase.steps) {
                        let misfit =
                            format!("{} steps, which do not divide the section's {steps}", phrase.steps);
                        return Err(place(format!("patterns.{name}.{track} has {misfit}")));
                    }
                    if phrase.strokes.is_empty() {
                        continue;
                    }
                    for step in (start..start + steps).step_by(phrase.steps as usize) {
                        score
                            .add_phrase(part, phrase, step as f32 * step_seconds, step_seconds)
                            .map_err(place)?;
                    }
                }
            }
            start += steps;
        }
        Ok(score.looped(start as f32 * step_seconds))
    }

    fn steps_per_bar(&self) -> u32 {
        u32::from(self.steps_per_beat.get()) * u32::from(self.beats_per_bar.get())
    }

    fn read_patterns<'a>(
        &'a self,
        instruments: &'a Instruments,
    ) -> Result<BTreeMap<String, Vec<Line<'a>>>, String> {
        let mut parts = BTreeMap::new();
        for (name, Track { instrument, gain, pan, reverb }) in &self.tracks {
            let instrument =
                instruments.get(instrument).map_err(|cause| format!("tracks.{name}: {cause}"))?;
            parts.insert(name, Part { instrument, gain: gain.0 * self.gain.0, pan: pan.0, reverb: reverb.0 });
        }
        let mut patterns = BTreeMap::new();
        for (name, written) in &self.patterns {
            let lines = written.iter().map(|(track, notes)| {
                let place = |cause| format!("patterns.{name}.{track}: {cause}");
                let part = *parts.get(track).ok_or_else(|| place(unknown("track", track, &self.tracks)))?;
                Ok(Line { track, part, phrase: Phrase::parse(notes, self.steps_per_bar()).map_err(place)? })
            });
            patterns.insert(name.clone(), lines.collect::<Result<_, String>>()?);
        }
        Ok(patterns)
    }
}
