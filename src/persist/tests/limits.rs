//! The game loads whatever it writes, with numbers in its data pushed as far as the loader lets them go.

use std::collections::BTreeMap;

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::bot::BotKind;
use crate::content::json::{self, JsonPath};
use crate::content::{FileError, id_of};
use crate::embedded;
use crate::sim::GameRng;
use crate::testing;

const NUMBERS_PUSHED: usize = 10;

fn numbers_in(value: &Value) -> Vec<JsonPath> {
    let children: Vec<_> = match value {
        Value::Number(_) => return vec![Vec::new()],
        Value::Object(entries) => entries.iter().map(|(key, inner)| (key.clone(), inner)).collect(),
        Value::Array(entries) => {
            entries.iter().enumerate().map(|(index, inner)| (index.to_string(), inner)).collect()
        }
        _ => Vec::new(),
    };
    let within = |(step, inner): (String, _)| {
        numbers_in(inner).into_iter().map(move |path| [vec![step.clone()], path].concat())
    };
    children.into_iter().flat_map(within).collect()
}

/// Whole data files, as they are being changed.
#[derive(Clone, Default)]
struct Extremes(BTreeMap<String, Value>);

impl Extremes {
    fn with(&self, file: &str, path: &[String], number: f64) -> Self {
        let mut changed = self.clone();
        let value = changed.0.entry(file.to_owned()).or_insert_with(|| own(file));
        *json::at_mut(value, path).unwrap() = number.into();
        changed
    }

    fn load(&self) -> Result<Rules, FileError> {
        let texts: Vec<_> = self.0.iter().map(|(file, value)| (file.as_str(), value.to_string())).collect();
        let files =
            testing::modded(&texts.iter().map(|(file, text)| (*file, text.as_bytes())).collect::<Vec<_>>());
        Rules::load(&files)
    }

    /// The loader states a number's limits when it refuses one beyond them.
    fn limits(&self, file: &str, path: &[String]) -> Option<[f64; 2]> {
        let cause = self.with(file, path, 1e9).load().err()?.cause;
        let Some((_, range)) = cause.split_once("is outside ") else {
            let types = [("u8", 255.0), ("u16", 65535.0), ("i16", 32767.0)];
            return types.into_iter().find(|(name, _)| cause.contains(name)).map(|(_, most)| [0.0, most]);
        };
        let mut numbers = range.split([' ', ',']).filter_map(|word| word.parse().ok());
        Some([numbers.next()?, numbers.next()?])
    }

    /// Pushes numbers in the files of `place` and in those that all places share.
    fn roll(place: Place, rng: &mut GameRng) -> Self {
        let built_in = embedded::files();
        let shared =
            ["data/hero.json", "data/difficulty.json", "data/items/growth.json", "data/campaign/course.json"];
        let mut files = built_in.list(&format!("data/{}", id_of(place)));
        files.extend(
            shared
                .map(str::to_owned)
                .into_iter()
                .chain(built_in.list("data/items").into_iter().filter(|_| place != Place::Mine)),
        );
        let mut extremes = Self::default();
        for _ in 0..NUMBERS_PUSHED {
            let file = files.choose(rng).unwrap();
            let Some(path) = numbers_in(&own(file)).choose(rng).cloned() else { continue };
            let Some(limits) = extremes.limits(file, &path) else { continue };
            let pushed = extremes.with(file, &path, limits[usize::from(rng.random_ratio(2, 3))]);
            // Some numbers must also agree with others.
            if pushed.load().is_ok() {
                extremes = pushed;
            }
        }
        extremes
    }
}

fn own(file: &str) -> Value {
    json::parse(&embedded::files().bytes(file).unwrap()).unwrap()
}

fn plays_on_alike_after_loading(data: &Data, mut game: Game, ticks: u64) {
    BotKind::Skilled.play(&mut game, &data.rules, ticks);
    let LoadedGame { game: mut loaded, set_aside, .. } = data.reload(&game);
    assert_eq!((hash(&loaded), set_aside), (hash(&game), 0));
    [&mut game, &mut loaded].into_iter().for_each(|game| BotKind::Skilled.play(game, &data.rules, 120));
    assert_eq!(hash(&loaded), hash(&game));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(12, |cases| cases.parse().unwrap()),
        max_shrink_iters: 0,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn a_game_with_data_at_its_limits_loads_as_it_was_saved(seed: u64, place in 0..4_usize, ticks in 1..3000_u64) {
        let place = Place::ALL[place];
        let rules = Extremes::roll(place, &mut GameRng::seed_from_u64(seed)).load().unwrap();
        let data = Data { rules, text: Text::load(&embedded::files()).unwrap() };
        let is_campaign = place == Place::Moor && seed % 2 == 0;
        let game = if is_campaign { Game::begin_campaign(&data.rules, seed, Difficulty::Hard) } else { data.enter(place, seed) };
        plays_on_alike_after_loading(&data, game, ticks);
    }
}

#[test]
fn a_mine_with_the_longest_day_loads() {
    let data = Data::with(&[("data/mine/colony.json", r#"{"day": 36000}"#)]);
    plays_on_alike_after_loading(&data, data.enter(Place::Mine, 1), 600);
}

#[test]
fn a_host_of_champions_keeps_to_the_cap() {
    let data = Data::with(&[
        ("data/moor/knights.json", r#"{"swordsman": {"champion": true}}"#),
        ("data/moor/host.json", r#"{"wave_every": 0, "most_knights": 60}"#),
    ]);
    let mut game = data.enter(Place::Moor, 1);
    BotKind::Idle.play(&mut game, &data.rules, 400);
    assert_eq!(game.hunt().unwrap().moor.knights.len(), 60);
}
