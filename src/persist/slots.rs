//! Saved games. A slot is a folder of numbered copies, and saving only ever adds a new one. So a crash, a full
//! disk or a second copy of the game can spoil nothing that is there.

use std::fs;
use std::path::{Path, PathBuf};

use super::home::unusable;
use super::snapshot::{self, Label, Unloadable};
use super::{Home, Trouble};
use crate::content::Rules;
use crate::sim::Game;

/// How many good copies a slot keeps. Those that cannot be read are never removed.
const COPIES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SlotId {
    Named(u64),
    /// Each campaign has an autosave of its own, by its run. All free play shares that of run 0.
    Auto(u64),
}

impl SlotId {
    fn folder(self) -> String {
        match self {
            Self::Named(number) => format!("saves/slot-{number}"),
            Self::Auto(run) => format!("saves/auto-{run}"),
        }
    }

    fn of(folder: &str) -> Option<Self> {
        match folder.split_once('-')? {
            ("slot", number) => number.parse().ok().map(Self::Named),
            ("auto", run) => run.parse().ok().map(Self::Auto),
            _ => None,
        }
    }
}

/// A slot, as the menus list it.
#[derive(Debug, Clone)]
pub(crate) struct Slot {
    pub id: SlotId,
    /// That of its last good copy.
    pub label: Label,
    /// What is wrong with its last copy.
    pub fault: Option<Unloadable>,
}

/// The numbers and paths of the copies in a folder, the last first.
fn copies(folder: &Path) -> Vec<(u64, PathBuf)> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut copies: Vec<_> = paths
        .filter_map(|path| Some((path.file_name()?.to_str()?.strip_suffix(".json")?.parse().ok()?, path)))
        .collect();
    copies.sort_by(|one, other| other.cmp(one));
    copies
}

impl Home {
    fn copies_of(&self, slot: SlotId) -> Vec<(u64, PathBuf)> {
        self.path(&slot.folder()).map_or(Vec::new(), |folder| copies(&folder))
    }

    /// The last saved comes first.
    pub fn slots(&self) -> Vec<Slot> {
        let folders = self.path("saves").into_iter().flat_map(fs::read_dir).flatten().flatten();
        let describe = |id| {
            let mut labels = self.copies_of(id).into_iter().map(|(_, path)| snapshot::read_label(&path));
            Some(match labels.next()? {
                Ok(label) => Slot { id, label, fault: None },
                Err(fault) => {
                    Slot { id, label: labels.flatten().next().unwrap_or_default(), fault: Some(fault) }
                }
            })
        };
        let mut slots: Vec<_> =
            folders.filter_map(|folder| describe(SlotId::of(folder.file_name().to_str()?)?)).collect();
        slots.sort_by_key(|slot| std::cmp::Reverse(slot.label.saved_at));
        slots
    }

    pub fn save(&self, slot: SlotId, game: &Game, label: &Label) -> Result<(), Trouble> {
        let (_lock, folder) = (self.lock()?, self.path(&slot.folder())?);
        fs::create_dir_all(&folder).map_err(|error| unusable(&folder, error))?;
        let earlier = copies(&folder);
        let number = earlier.first().map_or(1, |(last, _)| last.saturating_add(1));
        snapshot::save(&folder.join(format!("{number:06}.json")), game, label).map_err(Trouble::Unusable)?;
        // Tidying may fail without harm. Hidden files are what a killed process left half written.
        let unfinished = fs::read_dir(&folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b".0"));
        let whole =
            earlier.into_iter().map(|(_, path)| path).filter(|path| snapshot::read_label(path).is_ok());
        let spare = whole.skip(COPIES - 1).filter(|path| snapshot::read_checked(path).is_ok());
        spare.chain(unfinished.map(|entry| entry.path())).for_each(|path| _ = fs::remove_file(path));
        Ok(())
    }

    /// Every copy of a slot, the last first. None is read until it is asked for.
    pub fn load_copies(
        &self,
        slot: SlotId,
        rules: &Rules,
    ) -> impl Iterator<Item = Result<(Game, Label), Unloadable>> {
        self.copies_of(slot).into_iter().map(move |(_, path)| snapshot::load(&path, rules))
    }

    pub fn delete(&self, slot: SlotId) -> Result<(), Trouble> {
        let (_lock, folder) = (self.lock()?, self.path(&slot.folder())?);
        fs::remove_dir_all(&folder).map_err(|error| unusable(&folder, error))
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::bot::BotKind;
    use crate::content::Files;
    use crate::sim::items::{Piles, plain};
    use crate::sim::{Dice, Difficulty, Digest, Hero, Outing, Place};

    const SLOT: SlotId = SlotId::Named(1);

    fn stroll(rules: &Rules) -> Game {
        Game::enter(rules, Hero::new(rules), Outing::new(Place::Village, 1, Difficulty::Normal))
    }

    fn home() -> (Home, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        (Home::open(Some(folder.path().to_owned())), folder)
    }

    fn named(name: &str) -> Label {
        Label { name: name.into(), ..Label::default() }
    }

    #[test]
    fn version_1_saves_open_whole_and_play_on() {
        let rules = Rules::built_in();
        for name in ["moor", "crypt", "village", "mine", "campaign"] {
            let path = Path::new(env!("CARGO_MANIFEST_DIR"))
                .join(format!("src/persist/fixtures/save-1-{name}.json"));
            let (mut game, label) = snapshot::load(&path, &rules).unwrap();
            assert!(
                holds(&serde_json::to_value(&game).unwrap(), &snapshot::read_checked(&path).unwrap().0),
                "{name}"
            );
            BotKind::Skilled.play(&mut game, &rules, 120);
            assert_eq!((game.ticks, Some(game.outing().place)), (label.ticks + 120, label.place));
        }
    }

    /// Later versions may add fields, but lose none.
    fn holds(now: &serde_json::Value, then: &serde_json::Value) -> bool {
        match (now, then) {
            (serde_json::Value::Object(now), serde_json::Value::Object(then)) => {
                then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds(now, then)))
            }
            (serde_json::Value::Array(now), serde_json::Value::Array(then)) => {
                now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
            }
            _ => now == then,
        }
    }

    #[test]
    fn a_damaged_copy_is_told_of_and_kept_and_the_one_before_still_loads() {
        let (rules, (home, _folder)) = (Rules::built_in(), home());
        let damages: [fn(String) -> String; 2] =
            [|text| text[..500].to_owned(), |text| text.replace("\"gold\":0", "\"gold\":7")];
        for damage in damages {
            ["../good", "spoilt"]
                .into_iter()
                .for_each(|name| home.save(SLOT, &stroll(&rules), &named(name)).unwrap());
            let (_, path) = home.copies_of(SLOT).remove(0);
            let damaged = damage(fs::read_to_string(&path).unwrap());
            fs::write(&path, &damaged).unwrap();
            let loaded: Vec<_> = home.load_copies(SLOT, &rules).collect();
            assert!(
                matches!(&loaded[..], [Err(Unloadable::Damaged(_)), Ok((_, label)), ..] if label.name == "../good")
            );
            (0..5).for_each(|_| home.save(SLOT, &stroll(&rules), &named("later")).unwrap());
            assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
        }
        assert_eq!(home.copies_of(SLOT).len(), COPIES + 2);
    }

    #[test]
    fn a_newer_save_is_refused_by_name_and_one_saved_by_an_editor_loads() {
        let (rules, (home, _folder)) = (Rules::built_in(), home());
        home.save(SLOT, &stroll(&rules), &named("a")).unwrap();
        let (_, path) = home.copies_of(SLOT).remove(0);
        let pretty = serde_json::to_string_pretty(
            &serde_json::from_slice::<serde_json::Value>(&fs::read(&path).unwrap()).unwrap(),
        )
        .unwrap();
        fs::write(&path, format!("\u{feff}{}", pretty.replace('\n', "\r\n"))).unwrap();
        assert!(snapshot::load(&path, &rules).is_ok());
        fs::write(&path, r#"{"version": 7, "game": []}"#).unwrap();
        assert!(
            matches!(&home.slots()[0].fault, Some(Unloadable::Foreign(error)) if error.to_string().contains("000001.json: it is from a newer"))
        );
    }

    #[test]
    fn an_item_from_a_mod_outlives_the_mod() {
        let bases = br#"{"spoon": {"kind": "weapon", "weight": 1}}"#;
        let (files, _mod) =
            Files::with_files(&[("data/items/bases.json", bases), ("data/items/uniques.json", b"{}")]);
        let (rules, (home, _folder)) = (Rules::built_in(), home());
        let (mut game, spoon) = (
            stroll(&rules),
            plain(&crate::content::item::ItemRules::load(&files).unwrap(), "spoon", 1).unwrap(),
        );
        game.hero.receive(spoon, &mut Piles::default(), (0, 0));
        home.save(SLOT, &game, &named("a")).unwrap();
        let (loaded, _) = home.load_copies(SLOT, &rules).next().unwrap().unwrap();
        assert_eq!(Digest::of(&loaded).unwrap().to_string(), Digest::of(&game).unwrap().to_string());
    }

    #[test]
    fn two_copies_of_the_game_saving_at_once_spoil_nothing() {
        let (rules, (home, folder)) = (Rules::built_in(), home());
        std::thread::scope(|scope| {
            for _copy in 0..2 {
                scope.spawn(|| {
                    (0..10).for_each(|_| {
                        Home::open(Some(folder.path().to_owned()))
                            .save(SLOT, &stroll(&rules), &named("a"))
                            .unwrap()
                    })
                });
            }
        });
        assert_eq!(
            (home.copies_of(SLOT)[0].0, home.load_copies(SLOT, &rules).flatten().count()),
            (20, COPIES)
        );
    }

    /// It runs itself as a child, which saves until it is killed.
    #[test]
    fn two_hundred_kills_while_saving_never_leave_a_slot_unreadable() {
        const CHILD: &str = "DUSKMAW_TEST_SAVES_IN";
        if let Some(folder) = std::env::var_os(CHILD) {
            let home = Home::open(Some(folder.into()));
            let (saved, _) = snapshot::read_checked(&home.copies_of(SLOT)[0].1).unwrap();
            let game = serde_path_to_error::deserialize(saved).unwrap();
            loop {
                println!("saving");
                home.save(SLOT, &game, &named("child")).unwrap();
            }
        }
        let (rules, (home, folder), mut dice) = (Rules::built_in(), home(), Dice::seed_from_u64(1));
        home.save(SLOT, &stroll(&rules), &named("parent")).unwrap();
        for _ in 0..200 {
            let mut command = Command::new(std::env::current_exe().unwrap());
            let mut child = command
                .args(["two_hundred_kills", "--nocapture"])
                .env(CHILD, folder.path())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            assert!(
                BufReader::new(child.stdout.as_mut().unwrap())
                    .lines()
                    .any(|line| line.unwrap().ends_with("saving"))
            );
            std::thread::sleep(std::time::Duration::from_micros(dice.random_range(0..20_000)));
            child.kill().and_then(|()| child.wait()).unwrap();
            assert!(home.load_copies(SLOT, &rules).all(|copy| copy.is_ok()));
        }
        assert_eq!(home.slots()[0].label.name, "child");
    }
}
