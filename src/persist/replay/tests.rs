use std::collections::BTreeSet;
use std::io::Read;
use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::*;
use crate::bot::{Bot, BotKind};
use crate::content::{Files, Text, json};
use crate::persist::snapshot::GameData;
use crate::sim::{Difficulty, GameRng, Outing, Place};
use crate::{embedded, testing};

struct Recording {
    rules: Rules,
    text: Text,
    stamp: RulesStamp,
}

fn free_play(place: Place) -> GameSetup {
    GameSetup::FreePlay(Outing::new(place, 3, Difficulty::Normal))
}

impl Recording {
    fn under(files: &Files) -> Self {
        let rules = Rules::load(files).unwrap();
        Self { stamp: RulesStamp::of(files, &rules).unwrap(), text: Text::load(files).unwrap(), rules }
    }

    fn play(&self, game: &mut Game, mut recorder: Recorder, ticks: u64) -> Vec<u8> {
        let record = &mut |game: &Game, commands: &[Command]| recorder.record(game, commands);
        Bot::from(BotKind::Skilled).play_observed(game, &self.rules, ticks, &|_| false, record);
        recorder.to_file(&self.stamp, Some(game))
    }

    fn short_hunt(&self) -> Vec<u8> {
        let setup = free_play(Place::Moor);
        self.play(&mut setup.begin(&self.rules), Recorder::from_setup(setup), 600)
    }

    fn load(&self, file: &[u8]) -> Result<Replay, String> {
        let data = GameData { rules: &self.rules, text: &self.text };
        Replay::load(Path::new("a.replay"), file, data, &self.stamp).map_err(|error| error.to_string())
    }

    fn last_state(&self, file: &[u8]) -> Result<String, String> {
        let replay = self.load(file)?;
        let mut game = replay.start.clone();
        replay.play_to(u32::MAX, &mut game, &self.rules).map_err(|desync| desync.to_string())?;
        Ok(game.digest().to_string())
    }
}

fn text_of(file: &[u8]) -> String {
    let mut text = String::new();
    flate2::read::MultiGzDecoder::new(file).read_to_string(&mut text).unwrap();
    text
}

#[test]
fn every_place_plays_again_from_its_start_and_from_a_state() {
    let rig = Recording::under(&embedded::files());
    let campaign =
        GameSetup::Campaign { seed: 3, difficulty: Difficulty::Easy, form: None, handicaps: Vec::new() };
    for setup in Place::ALL.map(free_play).into_iter().chain([campaign]) {
        let mut game = setup.begin(&rig.rules);
        let file = rig.play(&mut game, Recorder::from_setup(setup.clone()), 3600);
        assert_eq!(rig.last_state(&file), Ok(game.digest().to_string()), "{setup:?}");
        assert!(file.len() < 6000, "a minute of {setup:?} takes {} bytes", file.len());

        let recorder = Recorder::from_state(&game).unwrap();
        let file = rig.play(&mut game, recorder, 600);
        assert_eq!(rig.last_state(&file), Ok(game.digest().to_string()), "{setup:?}");
    }
}

#[test]
fn a_changed_command_is_a_desync_that_names_its_tick() {
    let rig = Recording::under(&embedded::files());
    let text = text_of(&rig.short_hunt());
    let mut hashes = text.match_indices("{\"hash\"").map(|(at, _)| at);
    let (third, fourth) = (hashes.nth(2).unwrap(), hashes.next().unwrap());
    let changed = text[third..fourth].replace("]]}", ",{\"go_to\":[0,0]}]]}");
    let file = gzip([&text[..third], &changed, &text[fourth..]].concat().as_bytes());
    let told = rig.last_state(&file).unwrap_err();
    assert!(told.contains("desync at tick 180") && told.contains("agreed at tick 120"), "{told}");
}

#[test]
fn only_a_change_of_the_rules_refuses_a_replay() {
    let file = Recording::under(&embedded::files()).short_hunt();
    let harder =
        Recording::under(&testing::modded(&[("data/difficulty.json", br#"{"normal": {"harm": 101}}"#)]));
    let told = harder.last_state(&file).unwrap_err();
    assert!(told.contains("other rules: its mods were none, and now they are [\"mod\"]"), "{told}");

    let hero = String::from_utf8(embedded::files().bytes("data/hero.json").unwrap().into_owned()).unwrap();
    let resaved = format!("\u{feff}{}", hero.replace('\n', "\r\n\r\n"));
    let harmless =
        [("data/text/a.json", &br#"{"menu.back": "Retour"}"#[..]), ("data/hero.json", resaved.as_bytes())];
    assert!(Recording::under(&testing::modded(&harmless)).last_state(&file).is_ok());
}

#[test]
fn a_file_that_is_cut_or_garbled_anywhere_is_refused_or_plays_the_same() {
    let rig = Recording::under(&embedded::files());
    let file = rig.short_hunt();
    let whole = rig.last_state(&file);
    for at in 0..file.len() {
        assert!(rig.load(&file[..at]).is_err_and(|told| told.starts_with("a.replay: ")), "cut at {at}");
    }
    // Gzip's own header has bytes that mean nothing.
    for at in (0..file.len()).step_by(3) {
        let mut garbled = file.clone();
        garbled[at] ^= 0x10;
        let result = rig.last_state(&garbled);
        assert!(result == whole || result.is_err_and(|told| told.contains("garbled")), "garbled at {at}");
    }
}

#[test]
fn text_that_is_wrong_or_beyond_a_limit_is_refused_with_the_reason() {
    let rig = Recording::under(&embedded::files());
    let text = text_of(&rig.short_hunt());
    let long = format!("{{\"do\":[0,[{}\"halt\"]]}}\n{{\"end\"", "\"halt\",".repeat(10_000));
    for (from, to, reason) in [
        ("\"duskmaw_replay\":1", "\"duskmaw_replay\":2", "newer version"),
        ("duskmaw_replay", "version", "not a replay"),
        ("\"region\":null", "\"region\":\"moon\"", "that the rules lack"),
        ("{\"hash\"", "{\"dance\"", "line 2: "),
        ("\"ticks\":600", "\"ticks\":6000", "do not fit"),
        ("\"ticks\":600", "\"ticks\":4000000000", "24 hours"),
        ("{\"end\"", &long, "64 KiB"),
        ("{\"end\"", &"[".repeat(5000), "not JSON"),
    ] {
        let told = rig.load(&gzip(text.replacen(from, to, 1).as_bytes())).err().unwrap_or_default();
        assert!(told.contains(reason), "{reason}: {told}");
    }
    let resaved = format!("\u{feff}{}", text.replace('\n', "\r\n\r\n"));
    assert!(rig.last_state(&gzip(resaved.as_bytes())).is_ok());
    let bomb = gzip(&vec![b' '; 1 << 20]).repeat(65);
    assert!(rig.load(&bomb).is_err_and(|told| told.contains("64 MiB")));
}

/// A value that fits `schema`, with numbers that are small or at their limits.
fn any_value(schema: &Value, root: &Value, rng: &mut GameRng) -> Value {
    let one_of = |list: &Value, rng: &mut GameRng| Some(list.as_array()?.choose(rng)?.clone());
    if let Some(target) = schema["$ref"].as_str() {
        return any_value(root.pointer(&target[1..]).unwrap(), root, rng);
    } else if let Some(variant) = one_of(&schema["oneOf"], rng).or_else(|| one_of(&schema["anyOf"], rng)) {
        return any_value(&variant, root, rng);
    } else if let Some(value) = schema.get("const").cloned().or_else(|| one_of(&schema["enum"], rng)) {
        return value;
    }
    let each = |schema, rng: &mut GameRng| any_value(schema, root, rng);
    match one_of(&schema["type"], rng).unwrap_or(schema["type"].clone()).as_str() {
        Some("integer") if rng.random_bool(0.6) => json!(rng.random_range(0..40)),
        Some("integer") => {
            json!(
                [
                    -1,
                    127,
                    -128,
                    255,
                    9999,
                    32_767,
                    -32_768,
                    65_535,
                    i32::MAX.into(),
                    i32::MIN.into(),
                    i64::MAX
                ]
                .choose(rng)
            )
        }
        Some("boolean") => json!(rng.random_bool(0.5)),
        Some("array") => {
            schema["prefixItems"].as_array().into_iter().flatten().map(|item| each(item, rng)).collect()
        }
        Some("object") => {
            let fields = schema["properties"].as_object().into_iter().flatten();
            fields.map(|(key, field)| (key.clone(), each(field, rng))).collect()
        }
        _ => Value::Null,
    }
}

#[test]
fn no_command_that_a_file_can_hold_panics_in_any_place() {
    let (rules, schema) = (testing::rules(), schemars::schema_for!(Command).to_value());
    let (mut rng, mut kinds) = (GameRng::seed_from_u64(1), BTreeSet::new());
    let rounds = std::env::var("PROPTEST_CASES").map_or(2, |count| count.parse().unwrap());
    for (place, seed) in Place::ALL.into_iter().flat_map(|place| (0..rounds).map(move |seed| (place, seed))) {
        let mut game = GameSetup::FreePlay(Outing::new(place, seed, Difficulty::Easy)).begin(&rules);
        for _ in 0..2000 {
            // Most commands are of the places with fighting, so the others get several tries each tick.
            let values = Vec::from_iter((0..8).map(|_| any_value(&schema, &schema, &mut rng)));
            let is_own = |value: &Value| value.get(format!("{}_command", json::id_of(place))).is_some();
            let value = values.iter().find(|value| is_own(value)).unwrap_or(&values[0]);
            let mut commands = Vec::from_iter(json::from_value::<Command>(value).ok());
            kinds.extend(commands.iter().map(|command| format!("{:?}", std::mem::discriminant(command))));
            BotKind::Skilled.command(&game, &rules, &mut commands);
            let ticked = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                game.tick(&rules, &commands, &mut Vec::new());
            }));
            assert!(ticked.is_ok(), "{place:?}: {commands:?}");
        }
    }
    assert!(kinds.len() >= 20, "only {} kinds of command were tried", kinds.len());
}

#[test]
fn old_replays_go_but_for_listed_runs_and_renamed_files() {
    let folder = tempfile::tempdir().unwrap();
    let home = testing::home(folder.path());
    let old = Vec::from_iter((1..60).map(|run| (format!("replays/run-{run}-{run}.replay"), "")));
    let old = old.iter().map(|(name, bytes)| (name.as_str(), *bytes));
    testing::write_files(folder.path(), &Vec::from_iter(old.chain([("replays/my best.replay", "")])));
    home.write_replay(ReplayId { begun_at: 60, run: 60 }, b"", &[2].into()).unwrap();
    let runs = Vec::from_iter(home.replays().into_iter().map(|id| id.run));
    assert_eq!(runs, Vec::from_iter([2].into_iter().chain(10..=60)));
    assert!(folder.path().join("replays/my best.replay").exists());
}
