//! Finds the ids of the uniques and affixes that version 1 saved by name.
//!
//! A name is looked for in the text that is loaded, which knows the mods', and then in the English of version 1. One
//! from a translation that is gone is known by its numbers. What is left came from a missing mod: it gets a placeholder,
//! made from its name, which no rules have. So the item is set aside until the mod's text is back.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::save_1::OldRules;
use super::{for_each_at, for_each_object, set, take};
use crate::content::Text;

const PLACEHOLDER: char = '#';

#[derive(Deserialize)]
pub(super) struct OldAffix {
    id: String,
    name: String,
    stat: String,
    range: [i64; 2],
}

#[derive(Deserialize)]
pub(super) struct OldUnique {
    id: String,
    name: String,
    base: String,
    stats: BTreeMap<String, i64>,
}

fn is_item(object: &Value) -> bool {
    object.get("affixes").is_some() && object.get("base").is_some()
}

/// Rewrites every item in `game`, and returns them by their old names.
pub(super) fn to_ids(game: &mut Value, old: &OldRules, text: &Text) -> BTreeMap<String, Value> {
    let mut by_name = BTreeMap::new();
    for_each_object(game, &mut |item| {
        if !is_item(item) {
            return;
        }
        let name = item["name"].as_str().unwrap_or_default().to_owned();
        let unique = (item["rarity"] == "unique").then(|| unique_id(item, &name, old, text));
        let material = item["material"]["id"].clone();
        for_each_at(item, "affixes/*", &mut |affix| *affix = affix_with_id(affix, old, text));
        let (base, affixes) = (take(item, "base"), take(item, "affixes"));
        *item = json!({
            "base": base, "material": material, "unique": unique, "affixes": affixes,
            "level": item["level"], "tempers": item["tempers"],
        });
        by_name.insert(name, item.clone());
    });
    by_name
}

fn unique_id(item: &Value, name: &str, old: &OldRules, text: &Text) -> String {
    let name = if item["tempers"] == 0 { name } else { name.trim_end_matches('+').trim_end() };
    let has_its_numbers = |unique: &&OldUnique| {
        let has = |(stat, &amount): (&String, &i64)| {
            item["stats"][stat].as_i64().is_some_and(|saved| saved >= amount)
        };
        item["base"] == *unique.base && unique.stats.iter().all(has)
    };
    let by_name = old.uniques.iter().find(|unique| unique.name == name);
    let known = by_name.or_else(|| old.uniques.iter().find(has_its_numbers));
    id_named(name, "unique", known.map(|unique| &*unique.id), text)
}

fn affix_with_id(affix: &Value, old: &OldRules, text: &Text) -> Value {
    let name = affix["name"].as_str().unwrap_or_default();
    let Some((stat, amount)) = affix["stats"].as_object().and_then(|stats| stats.iter().next()) else {
        return Value::Null;
    };
    let tiers = || old.affixes.iter().filter(|tier| tier.stat == *stat);
    let holds_amount = |tier: &&OldAffix| {
        amount.as_i64().is_some_and(|amount| (tier.range[0]..=tier.range[1]).contains(&amount))
    };
    let known = tiers().find(|tier| tier.name == name).or_else(|| tiers().find(holds_amount));
    json!({"id": id_named(name, "affix", known.map(|tier| &*tier.id), text), "stat": stat, "amount": amount})
}

/// `guess` stands unless the text gives the name to another id alone.
fn id_named(name: &str, group: &str, guess: Option<&str>, text: &Text) -> String {
    let ids: Vec<_> = names(group, text).filter(|(_, line)| *line == name).map(|(id, _)| id).collect();
    // A thing with no line of text was saved under its key.
    let from_key = name.strip_prefix(&format!("item.{group}."));
    let id = guess.filter(|guess| ids.contains(guess)).or(ids.first().copied()).or(from_key).or(guess);
    id.map_or_else(|| placeholder(name), str::to_owned)
}

/// The ids and names of all uniques or all affixes.
fn names<'a>(group: &'a str, text: &'a Text) -> impl Iterator<Item = (&'a str, &'a str)> {
    text.lines().filter_map(move |(key, line)| {
        Some((key.strip_prefix("item.")?.strip_prefix(group)?.strip_prefix('.')?, line))
    })
}

fn placeholder(name: &str) -> String {
    format!("{PLACEHOLDER}{:016x}", xxhash_rust::xxh3::xxh3_64(name.as_bytes()))
}

pub(super) fn resolve_placeholders(game: &mut Value, text: &Text) {
    let resolve = |owner: &mut Value, key: &str, group: &str| {
        let Some(saved) = owner[key].as_str().filter(|id| id.starts_with(PLACEHOLDER)) else { return };
        if let Some((id, _)) = names(group, text).find(|(_, name)| placeholder(name) == saved) {
            set(owner, key, id);
        }
    };
    for_each_object(game, &mut |item| {
        if is_item(item) {
            resolve(item, "unique", "unique");
            for_each_at(item, "affixes/*", &mut |affix| resolve(affix, "id", "affix"));
        }
    });
}
