//! `duskmaw sound`: renders an effect or a theme to a WAV file.

use std::io::{Cursor, Write};
use std::path::PathBuf;

use anyhow::{Context, bail};
use atomic_write_file::AtomicWriteFile;

use crate::content::Files;
use crate::sound::Sound;

/// Render a sound effect, or one loop of a theme, to a WAV file
#[derive(Debug, clap::Args)]
pub(crate) struct SoundArgs {
    /// An effect such as roar, or a theme such as moor_night. For a name that is both, write themes/NAME
    name: String,
    /// The WAV file to write
    #[arg(long, value_name = "F.wav")]
    out: PathBuf,
}

impl SoundArgs {
    pub fn run(self, files: &Files) -> anyhow::Result<()> {
        let mut sound = Sound::load(files)?;
        let Some(samples) = sound.render(&self.name.to_lowercase()) else {
            let (themes, effects) = (sound.theme_names().join(", "), sound.effect_names().join(", "));
            bail!("no sound is named `{}`. Themes: {themes}. Effects: {effects}.", self.name);
        };
        let mut wav = Cursor::new(Vec::new());
        rodio::wav_to_writer(samples, &mut wav)?;
        AtomicWriteFile::open(&self.out)
            .and_then(|mut file| file.write_all(wav.get_ref()).and_then(|()| file.commit()))
            .with_context(|| self.out.display().to_string())
    }
}

#[cfg(test)]
mod tests {
    use rodio::{Decoder, Source};

    use super::*;

    #[test]
    fn an_effect_is_written_as_a_stereo_wav() {
        let folder = tempfile::tempdir().unwrap();
        let out = folder.path().join("roar.wav");
        SoundArgs { name: "Roar".into(), out: out.clone() }.run(&Files::built_in()).unwrap();
        let mut wav = Decoder::new(Cursor::new(std::fs::read(out).unwrap())).unwrap();
        assert_eq!(wav.channels().get(), 2);
        assert!(wav.any(|sample| sample > 0.1));
    }

    #[test]
    fn an_unknown_name_lists_the_known_and_writes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let args = SoundArgs { name: "moo".into(), out: folder.path().join("moo.wav") };
        let message = args.run(&Files::built_in()).unwrap_err().to_string();
        assert!(message.contains("moor_night") && message.contains("bleat"), "{message}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}
