//! `duskmaw sound`: renders an effect or a theme to a WAV file.

use std::io::Cursor;
use std::path::PathBuf;

use anyhow::{Context, bail};

use super::Common;
use crate::platform::system::write_whole;
use crate::sound::Sound;

/// Render a sound effect, or one loop of a theme, to a WAV file
#[derive(Debug, clap::Args)]
pub(crate) struct SoundArgs {
    /// An effect such as roar, or a theme such as moor_night. For a name that is both, write themes/NAME. For an
    /// ambience, write ambience/NAME
    name: String,
    /// The WAV file to write
    #[arg(long, value_name = "F.wav")]
    out: PathBuf,
}

impl SoundArgs {
    pub fn run(self, common: &Common) -> anyhow::Result<()> {
        self.write(common.load(|files| Sound::load(&files))?)
    }

    fn write(self, mut sound: Sound) -> anyhow::Result<()> {
        let Some(samples) = sound.render(&self.name.to_lowercase()) else {
            let (themes, effects) = (sound.theme_names().join(", "), sound.effect_names().join(", "));
            bail!("no sound is named `{}`. Themes: {themes}. Effects: {effects}.", self.name);
        };
        let mut wav = Cursor::new(Vec::new());
        rodio::wav_to_writer(samples, &mut wav)?;
        write_whole(&self.out, wav.get_ref()).with_context(|| self.out.display().to_string())
    }
}

#[cfg(test)]
mod tests {
    use rodio::{Decoder, Source};

    use super::*;

    use crate::embedded;

    #[test]
    fn an_effect_is_written_as_a_stereo_wav() {
        let folder = tempfile::tempdir().unwrap();
        let out = folder.path().join("roar.wav");
        SoundArgs { name: "Roar".into(), out: out.clone() }
            .write(Sound::load(&embedded::files()).unwrap())
            .unwrap();
        let mut wav = Decoder::new(Cursor::new(std::fs::read(out).unwrap())).unwrap();
        assert_eq!(wav.channels().get(), 2);
        assert!(wav.any(|sample| sample > 0.1));
    }

    #[test]
    fn an_unknown_name_lists_the_known_and_writes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let args = SoundArgs { name: "moo".into(), out: folder.path().join("moo.wav") };
        let message = args.write(Sound::load(&embedded::files()).unwrap()).unwrap_err().to_string();
        assert!(message.contains("moor_night") && message.contains("bleat"), "{message}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}
