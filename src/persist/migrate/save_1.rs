//! Version 1 held copies of the rules and English names. Version 2 holds ids.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::items_1::{self, OldAffix, OldUnique};
use super::{GameData, for_each_at, for_each_object, set, take};
use crate::content::id_of;

/// What the game's own data held when version 1 was released.
#[derive(Deserialize)]
pub(super) struct OldRules {
    hero: BTreeMap<String, i64>,
    pub affixes: Vec<OldAffix>,
    pub uniques: Vec<OldUnique>,
}

/// Copies of the rules, the timedemo's rigs, and what never outlives a tick.
const NO_LONGER_SAVED: [(&str, &[&str]); 7] = [
    ("hero", &["growth"]),
    ("site/moor", &["horde"]),
    ("site/crypt", &["swarm"]),
    ("site/village", &["crowd", "departure", "commission"]),
    ("site/village/dealings", &["ventures"]),
    ("home", &["crowd", "departure", "commission"]),
    ("home/dealings", &["ventures"]),
];

pub(super) fn to_2(game: &mut Value, data: &GameData) {
    let old: OldRules = serde_json::from_str(include_str!("rules-1.json")).expect("the tests migrate saves");
    let items_by_name = items_1::to_ids(game, &old, data.text);
    for_each_at(game, "hero", &mut |saved| hero(saved, &old, data));
    for_each_at(game, "site/moor/knights/*/mind", &mut |details| {
        let has_torch = !take(details, "torch").is_null();
        set(details, "has_torch", has_torch);
    });
    for floors in ["site/crypt/floor", "site/crypt/above/*", "site/crypt/below/*"] {
        for_each_at(game, floors, &mut floor);
    }
    for strata in ["site/mine/ground/strata/*", "campaign/mine/ground/strata/*"] {
        for_each_at(game, strata, &mut keep_first);
    }
    for graves in ["site/mine/graves/*", "campaign/mine/graves/*"] {
        for_each_at(game, graves, &mut |grave| *grave = Value::from_iter([("at", grave.take())]));
    }
    for news in ["site/village/busy/hearing/*/forged", "home/busy/hearing/*/forged"] {
        for_each_at(game, news, &mut |names| {
            let items =
                names.as_array().into_iter().flatten().filter_map(|name| items_by_name.get(name.as_str()?));
            *names = items.cloned().collect();
        });
    }
    for (owner, keys) in NO_LONGER_SAVED {
        for_each_at(game, owner, &mut |owner| keys.iter().for_each(|key| _ = take(owner, key)));
    }
    super::keys_1::rename_all(game);
    super::fight_1::unify(game);
    // An outing's risk is now judged against the hero as it is.
    for_each_object(game, &mut |terms| {
        if terms.get("chapter").is_some() {
            take(terms, "risk");
        }
    });
}

fn hero(hero: &mut Value, old: &OldRules, data: &GameData) {
    // `base` was the starting stats plus what potions had added. A mod may have changed the former.
    let today: BTreeMap<_, _> =
        data.rules.hero.iter().map(|(stat, amount)| (id_of(stat).into_string(), amount.0)).collect();
    let boost = |(stat, amount): (&String, &Value)| {
        let amount = amount.as_i64().filter(|amount| old.hero.get(stat) != Some(amount))?;
        let boost = amount.saturating_sub(today.get(stat).copied().unwrap_or(0).into());
        (boost > 0).then(|| (stat.clone(), Value::from(boost)))
    };
    let boosts: Value = take(hero, "base")
        .as_object()
        .into_iter()
        .flatten()
        .filter_map(boost)
        .collect::<serde_json::Map<_, _>>()
        .into();
    let mutations = take(hero, "modifiers");
    set(hero, "boosts", boosts);
    set(hero, "mutations", mutations);
    for modifiers in ["mutations/*", "skills/*", "relics/*/rule"] {
        for_each_at(hero, modifiers, &mut |modifier| *modifier = take(modifier, "id"));
    }
}

fn floor(floor: &mut Value) {
    for_each_at(floor, "creatures/*/mind/elite", &mut keep_first);
    for_each_at(floor, "fixtures/*/kind", &mut |kind| {
        if kind.get("candles").is_some() {
            *kind = "candles".into();
        }
    });
}

/// Of a pair of an id and its rules.
fn keep_first(pair: &mut Value) {
    *pair = pair[0].clone();
}
