//! A save under other data than it was made with.

use super::*;
use crate::bot::BotKind;
use crate::embedded;

const RESIDENT: [(&str, &str); 2] = [
    ("data/village/residents.json", r#"{"aaron": [{"at": ["street", "to_smithy"], "stays": 9}]}"#),
    ("data/village/talk.json", r#"{"aaron": [{"line": "say.aaron"}]}"#),
];

/// A file that adds `new` as a copy of one of the game's own entries, with `patch` over it.
fn copy_of(path: &str, old: &str, new: &str, patch: Value) -> String {
    let mut entry =
        crate::content::json::parse::<Value>(&embedded::files().bytes(path).unwrap()).unwrap()[old].take();
    crate::content::merge::merge(&mut entry, patch);
    serde_json::json!({new: entry}).to_string()
}

fn played(data: &Data, place: Place, bot: BotKind, ticks: u64) -> Game {
    let mut game = data.enter(place, 1);
    bot.play(&mut game, &data.rules, ticks);
    game
}

#[test]
fn what_a_mod_brought_is_set_aside_without_it_and_comes_back_with_it() {
    use serde_json::json;
    let own = Data::built_in();
    let knight = copy_of(
        "data/moor/knights.json",
        "swordsman",
        "zealot",
        json!({"traits": {"weights": [200, 200, 200]}}),
    );
    let weights = json!({"barrow": 200, "drowned": 200, "fungal": 200});
    let creature =
        copy_of("data/crypt/creatures.json", "skeleton", "zombie", json!({"traits": {"weights": weights}}));
    let plant = copy_of("data/mine/plants.json", "oak", "ash", json!({}));
    let spoon = r#"{"spoon": {"kind": "weapon", "weight": 1000}}"#;
    let ash_wood = r#"{"surface": {"trees": {"ash": 50}}}"#;
    type ModFiles<'a> = &'a [(&'a str, &'a str)];
    let cases: [(Place, &str, ModFiles); 6] = [
        (Place::Moor, "zealot", &[("data/moor/knights.json", &knight)]),
        (Place::Crypt, "zombie", &[("data/crypt/creatures.json", &creature)]),
        (Place::Village, "spoon", &[("data/items/bases.json", spoon)]),
        (Place::Village, "aaron", &RESIDENT),
        (Place::Mine, "ash", &[("data/mine/plants.json", &plant), ("data/mine/biomes/plain.json", ash_wood)]),
        (
            Place::Mine,
            "salt",
            &[
                ("data/mine/goods.json", r#"{"salt": {}}"#),
                ("data/mine/colony.json", r#"{"stock": {"salt": 5}}"#),
            ],
        ),
    ];
    for (place, id, files) in cases {
        let (modded, holds) = (Data::with(files), |game: &Game| {
            serde_json::to_string(game).unwrap().contains(&format!("\"{id}\""))
        });
        let game = played(&modded, place, BotKind::Idle, 600);
        let LoadedGame { game: mut without, set_aside, .. } = own.reload(&game);
        assert!(holds(&game) && set_aside > 0, "{id}");
        assert_eq!(hash(&modded.reload(&own.reload(&without).game).game), hash(&game), "{id}");
        BotKind::Skilled.play(&mut without, &own.rules, 600);
        let mut back = modded.reload(&without);
        assert!(holds(&back.game) && back.set_aside == 0, "{id}");
        BotKind::Skilled.play(&mut back.game, &modded.rules, 600);
    }
}

#[test]
fn a_mod_of_text_alone_changes_no_state() {
    let words = Data::built_in()
        .text
        .lines()
        .map(|(key, _)| (key.to_owned(), Value::from(if key == Text::LANGUAGE { "de" } else { "Wort" })))
        .collect::<serde_json::Map<_, _>>();
    let translated = Data::with(&[("data/text/de.json", &Value::from(words).to_string())]);
    let [own, other] =
        [Data::built_in(), translated].map(|data| hash(&played(&data, Place::Crypt, BotKind::Skilled, 4000)));
    assert_eq!(own, other);
}

#[test]
fn a_save_holds_no_words() {
    let data = Data::built_in();
    for name in ["campaign-village", "campaign-crypt", "campaign-siege"] {
        let text = serde_json::to_string(&data.load_version_1(&version_1(name)).game).unwrap();
        let words = data
            .text
            .lines()
            .map(|(_, line)| line)
            .filter(|line| line.len() > 3 && line.starts_with(char::is_uppercase));
        let strings: std::collections::BTreeSet<_> = text.split('"').collect();
        assert_eq!(words.filter(|line| strings.contains(line)).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn new_rules_reach_a_campaign_in_progress() {
    let campaign = Data::built_in().load_version_1(&version_1("campaign-village")).game;
    let quick = serde_json::json!({"experience": vec![10; 19]}).to_string();
    let game =
        Data::with(&[RESIDENT[0], RESIDENT[1], ("data/items/growth.json", &quick)]).reload(&campaign).game;
    assert_eq!((campaign.hero.level(), game.hero.level()), (9, 20));
    assert!(game.village().unwrap().residents.iter().any(|resident| *resident.id == *"aaron"));
}
