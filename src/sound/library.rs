//! Finds and loads the instruments, effects and themes in `data/sound`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::effect::{self, Effect, EffectFile};
use super::recording::Recording;
use super::score::{Instruments, Performance, Score};
use super::signal::Player;
use super::theme::ThemeFile;
use super::tone::Tone;
use crate::content::{FileError, Files};

/// A synthesised or recorded sound.
pub(super) enum Clip {
    Written(Arc<Score>),
    Recorded(Recording),
}

impl Clip {
    pub fn start(&self, semitones: f32, seed: u64) -> Box<dyn Player> {
        match self {
            Self::Written(score) => Box::new(Performance::new(Arc::clone(score), semitones, seed)),
            Self::Recorded(recording) => recording.start(semitones),
        }
    }

    /// How long it lasts, once through.
    pub fn blocks(&self, semitones: f32) -> u32 {
        match self {
            Self::Written(score) => score.blocks(),
            Self::Recorded(recording) => recording.blocks(semitones),
        }
    }
}

pub(super) struct Library {
    pub effects: BTreeMap<String, Arc<Effect>>,
    pub themes: BTreeMap<String, Arc<Clip>>,
}

/// The files of one name. A recording is played in place of the synthesised sound.
enum Entry {
    Written(String),
    Recorded { path: String, json: Option<String> },
}

impl Library {
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let paths = files.list("data/sound");
        let mut instruments = Instruments(BTreeMap::new());
        for (name, entry) in entries(files, &paths, "instruments")? {
            instruments.0.insert(name, load_instrument(files, entry)?);
        }
        let mut library = Self { effects: BTreeMap::new(), themes: BTreeMap::new() };
        for (name, entry) in entries(files, &paths, "effects")? {
            library.effects.insert(name, Arc::new(load_effect(files, entry, &instruments)?));
        }
        for (name, entry) in entries(files, &paths, "themes")? {
            library.themes.insert(name, Arc::new(load_theme(files, entry, &instruments)?));
        }
        Ok(library)
    }
}

fn entries(files: &Files, paths: &[String], folder: &str) -> Result<BTreeMap<String, Entry>, FileError> {
    let prefix = format!("data/sound/{folder}/");
    let mut entries = BTreeMap::new();
    // The paths are sorted, so a name's JSON comes before its recordings.
    for path in paths {
        let Some((name, extension)) = path.strip_prefix(&prefix).and_then(|file| file.rsplit_once('.'))
        else {
            continue;
        };
        let entry = match extension {
            "json" => Entry::Written(path.clone()),
            "ogg" | "wav" => match entries.remove(name) {
                None => Entry::Recorded { path: path.clone(), json: None },
                Some(Entry::Written(json)) => Entry::Recorded { path: path.clone(), json: Some(json) },
                Some(Entry::Recorded { .. }) => {
                    return Err(files.error(path, format!("{name}.ogg is there too; keep one")));
                }
            },
            "mp3" | "flac" | "opus" | "m4a" | "aif" | "aiff" => {
                return Err(files.error(path, "cannot be played; save it as WAV or Ogg Vorbis"));
            }
            // Licences, notes and editors' backups.
            _ => continue,
        };
        entries.insert(name.to_owned(), entry);
    }
    Ok(entries)
}

fn load_instrument(files: &Files, entry: Entry) -> Result<Vec<Arc<Tone>>, FileError> {
    match entry {
        Entry::Written(path) => match files.json::<Vec<_>>(&path)? {
            tones if tones.is_empty() => Err(files.error(&path, "an instrument needs at least one tone")),
            tones => Ok(tones),
        },
        Entry::Recorded { path, .. } => Err(files.error(&path, "only effects and themes can be recordings")),
    }
}

fn load_effect(files: &Files, entry: Entry, instruments: &Instruments) -> Result<Effect, FileError> {
    match entry {
        Entry::Written(path) => {
            let file: EffectFile = files.json(&path)?;
            let score = file.score(instruments).map_err(|cause| files.error(&path, cause))?;
            Ok(file.with_clip(Clip::Written(Arc::new(score))))
        }
        Entry::Recorded { path, json } => {
            let file: EffectFile = json.map(|json| files.json(&json)).transpose()?.unwrap_or_default();
            let recording = Recording::once(files.bytes(&path)?.into(), effect::MAX_SECONDS);
            Ok(file.with_clip(Clip::Recorded(recording.map_err(|cause| files.error(&path, cause))?)))
        }
    }
}

fn load_theme(files: &Files, entry: Entry, instruments: &Instruments) -> Result<Clip, FileError> {
    match entry {
        Entry::Written(path) => {
            let score = files.json::<ThemeFile>(&path)?.score(instruments);
            Ok(Clip::Written(Arc::new(score.map_err(|cause| files.error(&path, cause))?)))
        }
        Entry::Recorded { path, .. } => {
            let recording = Recording::looped(files.bytes(&path)?.into());
            Ok(Clip::Recorded(recording.map_err(|cause| files.error(&path, cause))?))
        }
    }
}
