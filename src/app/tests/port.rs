//! A whole port with no window, disk, thread or clock, as a browser's would be.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::content::mods::{ListedMod, Mod};
use crate::port::{Clock, Storage, StorageError};

/// It moves on by a microsecond whenever it is read.
struct SteppingClock(AtomicU64);

impl Clock for SteppingClock {
    fn now_micros(&self) -> u64 {
        self.0.fetch_add(1, Ordering::Relaxed)
    }

    fn monotonic(&self) -> Duration {
        Duration::from_micros(self.now_micros())
    }
}

#[derive(Default)]
struct MemoryStorage(Mutex<BTreeMap<PathBuf, Vec<u8>>>);

impl Storage for MemoryStorage {
    fn read(&self, name: &str, _limit: u64) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.0.lock().unwrap().get(Path::new(name)).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.0.lock().unwrap().insert(name.into(), bytes.to_vec());
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let child =
            |path: &PathBuf| Some(path.strip_prefix(folder).ok()?.iter().next()?.to_str()?.to_owned());
        self.0.lock().unwrap().keys().filter_map(child).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.0.lock().unwrap().retain(|path, _| !path.starts_with(name));
        Ok(())
    }

    fn back_up(&self, name: &str, backup: &str) -> Result<(), StorageError> {
        self.write(backup, &self.read(name, u64::MAX)?.unwrap_or_default())
    }

    fn lock(&self) -> Result<Box<dyn Any>, StorageError> {
        Ok(Box::new(()))
    }

    fn locate(&self, name: &str) -> Result<PathBuf, StorageError> {
        Ok(name.into())
    }

    fn mods(&self) -> Vec<ListedMod> {
        let (path, files) =
            (Path::new("motto"), [("data/text/a.json", &br#"{"title.motto": "From memory"}"#[..])]);
        vec![ListedMod::new(path, true, Mod::in_memory(path, &files))]
    }

    fn in_background(&self, job: Box<dyn FnOnce() + Send>) -> Result<(), StorageError> {
        job();
        Ok(())
    }
}

#[test]
fn a_campaign_is_played_saved_and_continued_through_the_port_alone() {
    static CLOCK: SteppingClock = SteppingClock(AtomicU64::new(1));
    let storage = Arc::new(MemoryStorage::default());
    let launch = || AppTester::of(App::new(Home::open(storage.clone()), &CLOCK, Default::default()).unwrap());
    let mut rig = launch();
    assert_eq!(rig.app.assets.text.get("title.motto"), "From memory");
    rig.keys(&[Key::Enter, Key::Enter, Key::Enter, Key::Function(12), Key::Escape]);
    let paused = rig.state();
    rig.app.close().unwrap();
    assert_eq!(storage.list(""), ["saves", "screenshots", "settings.json"]);

    let mut rig = launch();
    rig.keys(&[Key::Enter]);
    assert_eq!(rig.state(), paused);
}
