//! Finds and loads the instruments, effects and themes in `data/sound`.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use super::arrangement::{Arrangement, InstrumentTable, Sequencer};
use super::effect::{self, EffectFile, SoundEffect};
use super::recording::Recording;
use super::reverb;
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

/// A theme or an ambience. Its notes are laid out only while it plays, since those of all would take megabytes.
pub(super) struct SoundLoop {
    source: LoopSource,
    playing: Weak<Clip>,
}

enum LoopSource {
    Written(ThemeFile, Arc<InstrumentTable>),
    Recorded(Recording),
}

const WAS_ARRANGED: &str = "a theme is arranged once as it is loaded";

impl SoundLoop {
    /// The same one for as long as anything holds it.
    pub fn clip(&mut self) -> Arc<Clip> {
        let clip = self.playing.upgrade().unwrap_or_else(|| {
            Arc::new(match &self.source {
                LoopSource::Written(file, instruments) => {
                    Clip::Synthesised(file.arrangement(instruments).expect(WAS_ARRANGED).into())
                }
                LoopSource::Recorded(recording) => Clip::Recorded(recording.clone()),
            })
        });
        self.playing = Arc::downgrade(&clip);
        clip
    }

    /// One that comes round to its start with the tails of its end, as if it had been playing for ever, and the blocks
    /// that it takes to get there.
    pub fn clip_with_lead_in(&self) -> (Clip, u32) {
        match &self.source {
            LoopSource::Written(file, instruments) => {
                let mut arrangement = file.arrangement(instruments).expect(WAS_ARRANGED);
                let lead_in = arrangement.wind_back(2 * reverb::TAIL_BLOCKS);
                (Clip::Synthesised(arrangement.into()), lead_in)
            }
            LoopSource::Recorded(recording) => (Clip::Recorded(recording.clone()), recording.blocks(0.0)),
        }
    }
}

pub(super) struct SoundLibrary {
    pub effects: BTreeMap<String, Arc<SoundEffect>>,
    pub themes: BTreeMap<String, SoundLoop>,
    /// Loops that are written as themes are, and play beneath them.
    pub ambience: BTreeMap<String, SoundLoop>,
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
        let instruments = Arc::new(instruments);
        let mut library =
            Self { effects: BTreeMap::new(), themes: BTreeMap::new(), ambience: BTreeMap::new() };
        for (name, entry) in entries(files, &paths, "effects")? {
            library.effects.insert(name, Arc::new(load_effect(files, entry, &instruments)?));
        }
        for (folder, loops) in [("themes", &mut library.themes), ("ambience", &mut library.ambience)] {
            for (name, entry) in entries(files, &paths, folder)? {
                loops.insert(
                    name,
                    SoundLoop { source: load_theme(files, entry, &instruments)?, playing: Weak::new() },
                );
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

fn load_theme(
    files: &Files,
    entry: ClipFiles,
    instruments: &Arc<InstrumentTable>,
) -> Result<LoopSource, FileError> {
    match entry {
        ClipFiles::Synthesised(path) => {
            let file: ThemeFile = files.json(&path)?;
            file.arrangement(instruments).map_err(|cause| files.error(&path, cause))?;
            Ok(LoopSource::Written(file, Arc::clone(instruments)))
        }
        ClipFiles::Recorded { path, .. } => {
            let recording = Recording::looped(files.bytes(&path)?.into());
            Ok(LoopSource::Recorded(recording.map_err(|cause| files.error(&path, cause))?))
        }
    }
}
