//! What the fuzzers in `tests/fuzz` run. Only their build and the tests have this module.
//!
//! An input is a file: its name on the first line, and then its bytes. Whatever loads is also used, because a value
//! that passes the loader and breaks the game is the loader's fault too.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::session::{Hud, Pilot, Session};
use crate::app::{App, Assets};
use crate::art::ground::KeptGround;
use crate::bot::BotKind;
use crate::cli::fx::light::light_map;
use crate::content::mods::Mod;
use crate::content::{FileError, Files, Rules, Text};
use crate::embedded;
use crate::persist::Home;
use crate::persist::replay::{Replay, gzip};
use crate::platform::system::{HomeFolder, SystemClock, open_scene};
use crate::raster::{Bitmap, DrawList, Renderer, SimdLevel};
use crate::sim::{Difficulty, Outing, Place};
use crate::sound::Sound;
use crate::view::crypt::draw_level;
use crate::view::input::Preferences;
use crate::view::village::backdrop::{Backdrop, Framing};

const SIZE: (u32, u32) = (512, 288);
const TICKS: u32 = 300;
const SCENE_FILES: [&str; 5] = ["scene.json", "bkg.png", "wasc.png", "mask.png", "light.png"];

/// Feeds inputs to the loaders, through files in a folder of its own.
pub struct Loaders {
    folder: PathBuf,
    assets: Assets,
    app: App,
    renderer: Renderer,
}

impl Loaders {
    /// It writes and deletes in `folder`.
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            assets: Assets::load(embedded::files()).expect("the game's own files load"),
            app: App::new(
                &embedded::files(),
                Home::open(Arc::new(HomeFolder::new(Some(folder.join("home")), Vec::new()))),
                &SystemClock,
                Default::default(),
            )
            .expect("the game starts"),
            renderer: Renderer::new(SimdLevel::Auto, 1).expect("one thread needs no pool"),
        }
    }

    /// Tries an input, and returns whether it loaded.
    pub fn try_input(&mut self, input: &[u8]) -> bool {
        let Some(end) = input.iter().position(|&byte| byte == b'\n') else { return false };
        let (name, bytes) = (String::from_utf8_lossy(&input[..end]), &input[end + 1..]);
        // Only a known name becomes a path.
        match &*name {
            "save.json" => self.save(bytes),
            "map.json" => self.light_map(bytes),
            "run.replay" => self.replay(bytes),
            // Changed bytes never pass gzip's checksum, so this one is packed here.
            "run.jsonl" => self.replay(&gzip(bytes)),
            name if SCENE_FILES.contains(&name) => self.scene(name, bytes).is_ok(),
            name if embedded::files().exists(name) => self.modded(name, bytes).is_ok(),
            _ => false,
        }
    }

    fn write(&self, path: &str, bytes: &[u8]) -> PathBuf {
        let path = self.folder.join(path);
        let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
        folder.and_then(|()| std::fs::write(&path, bytes)).expect("the folder is writable");
        path
    }

    fn save(&mut self, bytes: &[u8]) -> bool {
        self.write("home/saves/auto-0/000001.json", bytes);
        self.app.try_first_save(SIZE, &mut self.renderer)
    }

    fn replay(&self, bytes: &[u8]) -> bool {
        let assets = self.app.assets();
        let stamp = assets.rules_stamp().expect("the game's own files load");
        let Ok(replay) = Replay::load("run.replay".as_ref(), bytes, assets.game_data(), stamp) else {
            return false;
        };
        replay.play_to(TICKS, &mut replay.start.clone(), &assets.rules).is_ok()
    }

    fn light_map(&mut self, bytes: &[u8]) -> bool {
        let (art, rules) = (&mut self.assets.art, self.app.rules());
        let Ok((level, light)) = light_map(bytes, &rules.crypt.themes) else { return false };
        let mut list = DrawList::new();
        let drawn = draw_level(&mut list, art, &rules.crypt.themes, &level, &light);
        self.renderer.render(&list, &art.atlas, &mut Bitmap::new(SIZE.0, SIZE.1));
        drawn.is_ok()
    }

    /// The file takes its place among those of the lair.
    fn scene(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        for file in SCENE_FILES {
            let original = self.assets.files.bytes(&format!("assets/scene/lair/{file}"))?;
            self.write(&format!("scene/{file}"), if file == name { bytes } else { &original });
        }
        let (scene, art) = (open_scene(&self.folder.join("scene/scene.json"))?, &mut self.assets.art);
        scene.walk.nearest((0, 0), None);
        let mut list = DrawList::new();
        Backdrop::new(scene, art)?.draw(&mut list, art, Framing::WHOLE, &[], 0);
        self.renderer.render(&list, &art.atlas, &mut Bitmap::new(SIZE.0, SIZE.1));
        Ok(())
    }

    fn modded(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        let package = Mod::in_memory("mod".as_ref(), &[(name, bytes)])?;
        self.play(name, embedded::files().under(vec![package.into()]))
    }

    /// Plays a moment in the place that the file belongs to, or in the crypt, which uses the most of what is shared.
    fn play(&mut self, name: &str, files: Files) -> Result<(), FileError> {
        if name.starts_with("data/sound/") {
            let effect = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
            // A theme takes seconds to render, so it is only loaded.
            let (mut sound, is_brief) = (Sound::load(&files)?, !name.contains("/themes/"));
            is_brief.then(|| sound.render(&effect).map(|samples| samples.take(8192).count()));
            return Ok(());
        }
        if name == "data/terrain.json" {
            self.assets.ground = KeptGround::load(&files)?;
        }
        let is_named = |place: &Place| name.contains(crate::content::json::id_of(*place).as_str());
        let place = Place::ALL.into_iter().find(is_named).unwrap_or(Place::Crypt);
        // Loading the art again would take most of the time.
        let (assets, mut list) = (&mut self.assets, DrawList::new());
        (assets.text, assets.rules) = (Text::load(&files)?, Rules::load(&files)?.into());
        let outing = Outing::new(place, 1, Difficulty::Normal);
        let mut session = Session::new(assets, outing, Pilot::Bot(BotKind::Skilled))?;
        (0..TICKS).for_each(|_| session.tick(None));
        let (preferences, (width, height)) = (Preferences::default(), SIZE);
        session.draw(
            &mut assets.canvas(&mut list, &preferences, width as i32, height as i32),
            1.0,
            Hud::Shown,
        );
        self.renderer.render(&list, &assets.art.atlas, &mut Bitmap::new(width, height));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::persist::replay::Recorder;
    use crate::sim::GameSetup;

    fn input(name: &str, bytes: &[u8]) -> Vec<u8> {
        [name.as_bytes(), b"\n", bytes].concat()
    }

    #[test]
    fn each_loader_takes_a_good_file_and_refuses_half_of_it() {
        let (folder, files) = (tempfile::tempdir().unwrap(), embedded::files());
        let mut loaders = Loaders::new(folder.path());
        let (assets, setup) =
            (loaders.app.assets(), GameSetup::FreePlay(Outing::new(Place::Crypt, 1, Difficulty::Easy)));
        let replay = Recorder::from_setup(setup).to_file(assets.rules_stamp().unwrap(), None);
        for (name, bytes) in [
            ("save.json", &include_bytes!("persist/fixtures/save-1-village.json")[..]),
            ("run.replay", &replay),
            ("map.json", br#"{"rows": ["."]}"#),
            ("mask.png", &files.bytes("assets/scene/lair/mask.png").unwrap()),
            ("data/hero.json", &files.bytes("data/hero.json").unwrap()),
        ] {
            assert!(loaders.try_input(&input(name, bytes)), "{name}");
            assert!(!loaders.try_input(&input(name, &bytes[..bytes.len() / 2])), "{name}");
        }
    }
}
