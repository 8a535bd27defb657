//! Slots under damage, rivals and kills.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use rand::{RngExt, SeedableRng};

use super::*;
use crate::persist::slots::COPIES;
use crate::persist::snapshot::LoadError;
use crate::persist::{Home, SlotId};
use crate::platform::system::save_file;
use crate::sim::GameRng;
use crate::testing;

const SLOT: SlotId = SlotId::Named(1);

fn stroll(data: &Data) -> Game {
    data.enter(Place::Village, 1)
}

fn home() -> (Home, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (testing::home(folder.path()), folder)
}

fn last_copy(home: &Home) -> std::path::PathBuf {
    home.storage.locate(&home.copies_of(SLOT)[0].1).unwrap()
}

fn named(name: &str) -> SaveLabel {
    SaveLabel { name: name.into(), ..SaveLabel::default() }
}

#[test]
fn a_damaged_copy_is_told_of_and_kept_and_the_one_before_still_loads() {
    let (data, (home, _folder)) = (Data::built_in(), home());
    let damages: [fn(String) -> String; 2] =
        [|text| text[..500].to_owned(), |text| text.replace("\"gold\":0", "\"gold\":7")];
    for damage in damages {
        ["../good", "spoilt"]
            .into_iter()
            .for_each(|name| home.save(SLOT, &stroll(&data), named(name)).unwrap());
        let path = last_copy(&home);
        let damaged = damage(fs::read_to_string(&path).unwrap());
        fs::write(&path, &damaged).unwrap();
        let loaded: Vec<_> = home.load_copies(SLOT, data.get()).collect();
        assert!(
            matches!(&loaded[..], [Err(LoadError::Damaged(_)), Ok(LoadedGame { label, .. }), ..] if label.name == "../good")
        );
        (0..5).for_each(|_| home.save(SLOT, &stroll(&data), named("later")).unwrap());
        assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
    }
    assert_eq!(home.copies_of(SLOT).len(), COPIES + 2);
}

#[test]
fn a_newer_save_is_refused_by_name_and_one_saved_by_an_editor_loads() {
    let (data, (home, _folder)) = (Data::built_in(), home());
    home.save(SLOT, &stroll(&data), named("a")).unwrap();
    let path = last_copy(&home);
    let pretty = serde_json::to_string_pretty(
        &serde_json::from_slice::<serde_json::Value>(&fs::read(&path).unwrap()).unwrap(),
    )
    .unwrap();
    fs::write(&path, format!("\u{feff}{}", pretty.replace('\n', "\r\n"))).unwrap();
    assert!(save_file::load(&path, data.get()).is_ok());
    fs::write(&path, r#"{"version": 7, "game": []}"#).unwrap();
    assert!(
        matches!(&home.slots()[0].fault, Some(LoadError::Newer(error)) if error.to_string().contains("000001.json: it is from a newer"))
    );
}

#[test]
fn the_last_saved_comes_first_whatever_the_clock_said() {
    let (data, (home, _folder)) = (Data::built_in(), home());
    for (slot, saved_at) in [(SlotId::Auto(1), 50), (SlotId::Auto(2), 900), (SlotId::Auto(1), 60), (SLOT, 70)]
    {
        home.save(slot, &stroll(&data), SaveLabel { saved_at, ..SaveLabel::default() }).unwrap();
    }
    let order: Vec<_> = home.slots().iter().map(|slot| slot.id).collect();
    assert_eq!(order, [SLOT, SlotId::Auto(1), SlotId::Auto(2)]);
}

#[test]
fn two_copies_of_the_game_saving_at_once_spoil_nothing() {
    let (data, (home, folder)) = (Data::built_in(), home());
    std::thread::scope(|scope| {
        for _copy in 0..2 {
            scope.spawn(|| {
                (0..10).for_each(|_| {
                    testing::home(folder.path()).save(SLOT, &stroll(&data), named("a")).unwrap()
                })
            });
        }
    });
    assert_eq!(
        (home.copies_of(SLOT)[0].0, home.load_copies(SLOT, data.get()).flatten().count()),
        (20, COPIES)
    );
}

/// It runs itself as a child, which saves until it is killed.
#[test]
fn two_hundred_kills_while_saving_never_leave_a_slot_unreadable() {
    const CHILD: &str = "DUSKMAW_TEST_SAVES_IN";
    if let Some(folder) = std::env::var_os(CHILD) {
        let home = testing::home(folder.as_ref());
        let saved: Value = serde_json::from_slice(&fs::read(last_copy(&home)).unwrap()).unwrap();
        let game = Game::from_json(&saved["game"]).unwrap();
        loop {
            println!("saving");
            home.save(SLOT, &game, named("child")).unwrap();
        }
    }
    let (data, (home, folder), mut rng) = (Data::built_in(), home(), GameRng::seed_from_u64(1));
    home.save(SLOT, &stroll(&data), named("parent")).unwrap();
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
        std::thread::sleep(std::time::Duration::from_micros(rng.random_range(0..20_000)));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(home.load_copies(SLOT, data.get()).all(|copy| copy.is_ok()));
    }
    assert_eq!(home.slots()[0].label.name, "child");
}
