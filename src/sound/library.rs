//! Finds and loads the instruments, effects and themes in `data/sound`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::arrangement::{Arrangement, InstrumentTable, Sequencer};
use super::effect::{self, EffectFile, SoundEffect};
use super::recording::Recording;
use super::signal::SignalSource;
use super::theme::ThemeFile;
use super::tone::Tone;
use crate::content::{FileError, Files};

/// A synthesised or recorded sound.
pub(super) enum Clip {
    Synthesised(Arc<Arrangement>),
    Recorded(Recording),
}

impl Clip {
    pub fn start(&self, semitones: f32, seed: u64) -> Box<dyn SignalSource> {
        match self {
            Self::Synthesised(arrangement) => {
                Box::new(Sequencer::new(Arc::clone(arrangement), semitones, seed))
            }
            Self::Recorded(recording) => recording.start(semitones),
        }
    }

    /// How long it lasts, once through.
    pub fn blocks(&self, semitones: f32) -> u32 {
        match self {
            Self::Synthesised(arrangement) => arrangement.blocks(),
            Self::Recorded(recording) => recording.blocks(semitones),
        }
    }
}

pub(super) struct SoundLibrary {
    pub effects: BTreeMap<String, Arc<SoundEffect>>,
    pub themes: BTreeMap<String, Arc<Clip>>,
    /// Loops that are written as themes are, and play beneath them.
    pub ambience: BTreeMap<String, Arc<Clip>>,
}

/// The files of one name. A recording is played in place of the synthesised sound.
enum ClipFiles {
    Synthesised(String),
    Recorded { path: String, json: Option<String> },
}

impl SoundLibrary {
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let paths = files.list("data/sound");
        let mut instruments = InstrumentTable(BTreeMap::new());
        for (name, entry) in entries(files, &paths, "instruments")? {
            instruments.0.insert(name, load_instrument(files, entry)?);
        }
        let mut library =
            Self { effects: BTreeMap::new(), themes: BTreeMap::new(), ambience: BTreeMap::new() };
        for (name, entry) in entries(files, &paths, "effects")? {
            library.effects.insert(name, Arc::new(load_effect(files, entry, &instruments)?));
        }
        for (folder, loops) in [("themes", &mut library.themes), ("ambience", &mut library.ambience)] {
            for (name, entry) in entries(files, &paths, folder)? {
                loops.insert(name, Arc::new(load_theme(files, entry, &instruments)?));
            }
        }
        Ok(library)
    }
}

fn entries(files: &Files, paths: &[String], folder: &str) -> Result<BTreeMap<String, ClipFiles>, FileError> {
    let prefix = format!("data/sound/{folder}/");
    let mut entries = BTreeMap::new();
    // The paths are sorted, so a name's JSON comes before its recordings.
    for path in paths {
        let Some((name, extension)) = path.strip_prefix(&prefix).and_then(|file| file.rsplit_once('.'))
        else {
            continue;
        };
        let entry = match extension {
            "json" => ClipFiles::Synthesised(path.clone()),
            "ogg" | "wav" => match entries.remove(name) {
                None => ClipFiles::Recorded { path: path.clone(), json: None },
                Some(ClipFiles::Synthesised(json)) => {
                    ClipFiles::Recorded { path: path.clone(), json: Some(json) }
                }
                Some(ClipFiles::Recorded { .. }) => {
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

fn load_instrument(files: &Files, entry: ClipFiles) -> Result<Vec<Arc<Tone>>, FileError> {
    match entry {
        ClipFiles::Synthesised(path) => match files.json::<Vec<_>>(&path)? {
            tones if tones.is_empty() => Err(files.error(&path, "an instrument needs at least one tone")),
            tones => Ok(tones),
        },
        ClipFiles::Recorded { path, .. } => {
            Err(files.error(&path, "only effects and themes can be recordings"))
        }
    }
}

fn load_effect(
    files: &Files,
    entry: ClipFiles,
    instruments: &InstrumentTable,
) -> Result<SoundEffect, FileError> {
    match entry {
        ClipFiles::Synthesised(path) => {
            let file: EffectFile = files.json(&path)?;
            let arrangement = file.arrangement(instruments).map_err(|cause| files.error(&path, cause))?;
            Ok(file.with_clip(Clip::Synthesised(Arc::new(arrangement))))
        }
        ClipFiles::Recorded { path, json } => {
            let file: EffectFile = json.map(|json| files.json(&json)).transpose()?.unwrap_or_default();
            let recording = Recording::once(files.bytes(&path)?.into(), effect::MAX_SECONDS);
            Ok(file.with_clip(Clip::Recorded(recording.map_err(|cause| files.error(&path, cause))?)))
        }
    }
}

fn load_theme(files: &Files, entry: ClipFiles, instruments: &InstrumentTable) -> Result<Clip, FileError> {
    match entry {
        ClipFiles::Synthesised(path) => {
            let arrangement = files.json::<ThemeFile>(&path)?.arrangement(instruments);
            Ok(Clip::Synthesised(Arc::new(arrangement.map_err(|cause| files.error(&path, cause))?)))
        }
        ClipFiles::Recorded { path, .. } => {
            let recording = Recording::looped(files.bytes(&path)?.into());
            Ok(Clip::Recorded(recording.map_err(|cause| files.error(&path, cause))?))
        }
    }
}
