//! Saves of version 1 open whole. `tests/all/saves.rs` plays them to the end.

use serde_json::json;

use super::*;
use crate::bot::BotKind;
use crate::content::Stat;
use crate::sim::items::Item;
use crate::sim::mine::Cell;
use crate::view::inventory::item_name;

const NAMES: [&str; 11] = [
    "free-moor",
    "free-crypt",
    "free-village",
    "free-mine",
    "campaign-first-dusk",
    "campaign-mine",
    "campaign-moor",
    "campaign-village",
    "campaign-crypt",
    "campaign-siege",
    "campaign-won",
];

/// Every item in a saved game, of any version.
fn items_in(saved: &Value) -> Vec<&Value> {
    match saved {
        Value::Object(entries) if entries.contains_key("affixes") => vec![saved],
        Value::Object(entries) => entries.values().flat_map(items_in).collect(),
        Value::Array(entries) => entries.iter().flat_map(items_in).collect(),
        _ => Vec::new(),
    }
}

fn described(game: &Game, data: &Data) -> Vec<Value> {
    let describe = |saved| {
        let mut item: Item = crate::content::json::from_value(saved).unwrap();
        assert!(item.restore(&data.rules), "{saved}");
        json!([&*item_name(&item, &data.text), item.level, item.rarity, item.stats])
    };
    items_in(&json_of(game)).into_iter().map(describe).collect()
}

fn ids(modifiers: &Value, pointer: &str) -> Vec<Value> {
    modifiers.as_array().unwrap().iter().map(|one| one.pointer(pointer).unwrap().clone()).collect()
}

#[test]
fn each_keeps_its_items_skills_relics_dwarves_and_mine() {
    let data = Data::built_in();
    for name in NAMES {
        let then = version_1(name);
        let LoadedGame { game, set_aside, .. } = data.load_version_1(&then);
        let now = json_of(&game);
        let items = items_in(&then)
            .into_iter()
            .map(|item| json!([item["name"], item["level"], item["rarity"], item["stats"]]));
        assert_eq!((described(&game, &data), set_aside), (items.collect(), 0), "{name}");
        assert_eq!(ids(&now["hero"]["skills"], ""), ids(&then["hero"]["skills"], "/id"));
        assert_eq!(ids(&now["hero"]["mutations"], "/id"), ids(&then["hero"]["modifiers"], "/id"));
        assert_eq!(ids(&now["hero"]["relics"], "/rule"), ids(&then["hero"]["relics"], "/rule/id"));
        for mine in ["/site/mine", "/campaign/mine"] {
            let [now, then] = [&now, &then].map(|game| game.pointer(mine).unwrap_or(&Value::Null));
            let sizes =
                |mine: &Value, parts: [&str; 3]| parts.map(|part| mine[part].as_array().map(Vec::len));
            assert_eq!(
                sizes(now, ["dwarves", "buildings", "orders"]),
                sizes(then, ["dwarves", "fittings", "orders"]),
                "{name}"
            );
            assert!(["stock", "plants"].iter().all(|part| now[part] == then[part]), "{name}");
            let mut counts = then["tally"].as_object().into_iter().flatten();
            assert!(counts.all(|(key, count)| now["tally"][key] == *count), "{name}");
            let Some(blocks) = then["ground"].as_object() else { continue };
            assert!(
                blocks.iter().all(|(key, part)| key == "strata" || now["ground"][key] == *part),
                "{name}"
            );
        }
        assert_eq!(hash(&data.reload(&game).game), hash(&game), "{name}");
    }
}

#[test]
fn a_mine_has_what_it_dug_in_view_and_discoveries_in_the_rest() {
    let data = Data::built_in();
    for name in ["free-mine", "campaign-mine"] {
        let mut game = data.load_version_1(&version_1(name)).game;
        let before = game.mine().unwrap().clone();
        let all = Cell::new(0, 0).span(Cell::new(before.ground.width - 1, before.ground.height - 1));
        let worked = all.clone().filter(|&cell| before.is_in_reach(cell));
        assert!(worked.clone().all(|cell| before.ground.is_seen(cell)), "{name}");
        let deepest = worked.map(|cell| cell.y - before.gate.y).max().unwrap();
        assert!(deepest >= before.tally.depth.into() && before.ground.revealed_share() < 2000, "{name}");
        assert!(before.buildings.keys().chain(before.piles.keys()).all(|&at| before.ground.is_seen(at)));
        (0..30).for_each(|_| game.tick(&data.rules, &[], &mut Vec::new()));
        let mine = game.mine().unwrap();
        assert!(mine.discoveries.len() > 12 && mine.dangers.is_empty(), "{name}");
        let mut open = all.filter(|&cell| !before.ground.seems_solid(cell));
        assert!(open.all(|cell| !mine.ground.is_solid(cell)), "{name}");
    }
}

/// A key that the migration forgot to rename would be passed over, and an optional value silently lost.
#[test]
fn the_game_reads_every_value_that_the_migration_leaves() {
    let data = Data::built_in();
    for name in NAMES {
        let mut migrated = version_1(name);
        crate::persist::migrate::migrate_save(&mut migrated, 1, data.get());
        let game = Game::from_json(&migrated).unwrap();
        let mut lost = differences(&migrated, &json_of(&game), "");
        lost.dedup();
        assert_eq!(lost, [""; 0], "{name}");
    }
}

#[test]
fn early_saves_in_each_place_open_and_play_on() {
    let data = Data::built_in();
    for name in ["moor", "crypt", "village", "mine", "campaign"] {
        let path = format!("{}/src/persist/fixtures/save-1-{name}.json", env!("CARGO_MANIFEST_DIR"));
        let LoadedGame { mut game, label, set_aside } = data.load(path.as_ref());
        BotKind::Skilled.play(&mut game, &data.rules, 120);
        assert_eq!((game.ticks, Some(game.outing().place), set_aside), (label.ticks + 120, label.place, 0));
    }
}

#[test]
fn what_potions_added_stays_and_what_a_mod_gave_is_not_counted_twice() {
    let mut then = version_1("free-moor");
    (then["hero"]["base"]["strength"], then["hero"]["base"]["max_health"]) = (3.into(), 500.into());
    let data = Data::with(&[("data/hero.json", r#"{"max_health": 500}"#)]);
    let hero = data.load_version_1(&then).game.hero;
    let from_levels = 10 * (hero.level() - 1);
    assert_eq!([Stat::Strength, Stat::MaxHealth].map(|stat| hero.stat(stat)), [3, 500 + from_levels]);
}

/// A stroll in the village with one item in the bag.
fn holding(name: &str, rarity: &str, affixes: Value, stats: Value) -> Value {
    let mut game = version_1("free-village");
    game["hero"]["inventory"]["bag"][29] = json!({
        "name": name, "base": "dagger", "kind": "weapon", "material": {"id": "iron", "index": 0}, "level": 1,
        "rarity": rarity, "stats": stats, "affixes": affixes, "flavour": null, "tempers": name.matches('+').count(),
    });
    game
}

fn has_item_named(game: &Game, name: &str, data: &Data) -> bool {
    described(game, data).iter().any(|item| item[0] == name)
}

#[test]
fn items_named_by_a_translation_are_known_without_it() {
    let data = Data::built_in();
    let unique = holding(
        "Brieföffner +",
        "unique",
        json!([]),
        json!({"critical_chance": 99, "critical_damage": 50, "agility": 2}),
    );
    let name = format!("{} +", data.text.get("item.unique.letter_opener"));
    assert!(has_item_named(&data.load_version_1(&unique).game, &name, &data));
    let magic = holding(
        "Brennender Dolch",
        "magic",
        json!([{"name": "Brennender", "stats": {"fire_damage": 7}}]),
        json!({}),
    );
    assert!(has_item_named(&data.load_version_1(&magic).game, "Burning Iron Dagger", &data));
}

#[test]
fn a_mods_item_waits_for_its_mod_even_if_that_is_missing_at_the_migration() {
    let then = holding("The Thorn", "unique", json!([]), json!({"agility": 3}));
    let modded = Data::with(&[
        ("data/items/uniques.json", r#"{"thorn": {"base": "dagger", "level": 1, "stats": {"agility": 3}}}"#),
        ("data/text/thorn.json", r#"{"item.unique.thorn": "The Thorn"}"#),
    ]);
    assert!(has_item_named(&modded.load_version_1(&then).game, "The Thorn", &modded));
    let without = Data::built_in().load_version_1(&then);
    assert_eq!(without.set_aside, 1);
    assert!(has_item_named(&modded.reload(&without.game).game, "The Thorn", &modded));
}

#[test]
fn news_of_forged_gear_names_the_same_gear() {
    let (data, mut then) = (Data::built_in(), holding("Iron Dagger", "plain", json!([]), json!({})));
    then["site"]["village"]["busy"] = json!({"hearing": [{"forged": ["Iron Dagger"]}]});
    let now = json_of(&data.load_version_1(&then).game);
    assert_eq!(now["site"]["village"]["activity"]["reading_news"][0]["forged"][0]["base"], "dagger");
}
