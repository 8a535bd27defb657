//! `duskmaw items`: rolls loot and prints it.

use std::io::{BufWriter, Write};

use rand::SeedableRng;
use serde::Serialize;

use super::Common;
use crate::content::item::{ItemKind, ItemRules, Rarity, TOP_LEVEL};
use crate::content::{FileError, Files, Id, Phrase, Stats, Text};
use crate::sim::GameRng;
use crate::sim::items::{Affix, Item, roll};
use crate::view::inventory::{affix_name, item_flavour, item_name};

/// Roll loot, and print one JSON object a line
#[derive(Debug, clap::Args)]
pub(super) struct ItemsArgs {
    /// How many items
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: u64,
    /// Their level, from 1 to 20
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(i32).range(1..=i64::from(TOP_LEVEL)))]
    level: i32,
    /// The same seed rolls the same items
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

/// The keys are a contract with outside scripts, so they are kept apart from those of a save.
#[derive(Serialize)]
struct ItemRecord<'a> {
    name: String,
    base: &'a str,
    material: Option<&'a str>,
    level: i32,
    stats: &'a Stats,
    affixes: Vec<NamedAffix>,
    kind: ItemKind,
    rarity: Rarity,
    #[serde(skip_serializing_if = "Option::is_none")]
    flavour: Option<String>,
    /// Only a unique has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    /// The ids of the rules that it changes.
    effects: Vec<Id>,
}

#[derive(Serialize)]
struct NamedAffix {
    name: String,
    stats: Stats,
}

impl<'a> ItemRecord<'a> {
    fn of(item: &'a Item, rules: &ItemRules, text: &Text) -> Self {
        let named = |affix: &Affix| NamedAffix {
            name: affix_name(affix, text).into_string(),
            stats: [(affix.stat, affix.amount)].into(),
        };
        Self {
            name: item_name(item, text).into_string(),
            base: &item.base,
            material: item.material.as_deref(),
            level: item.level,
            stats: &item.stats,
            affixes: item.affixes.iter().map(named).collect(),
            kind: item.kind,
            rarity: item.rarity,
            flavour: item_flavour(item, text).map(Phrase::into_string),
            id: item.unique.as_deref(),
            effects: item.rule_ids(rules),
        }
    }
}

fn load(files: Files) -> Result<(ItemRules, Text), FileError> {
    Ok((ItemRules::load(&files)?, Text::load(&files)?))
}

impl ItemsArgs {
    pub fn run(self, common: &Common) -> anyhow::Result<()> {
        self.print(common.load(load)?, BufWriter::new(std::io::stdout().lock()))
    }

    fn print(&self, (rules, text): (ItemRules, Text), mut out: impl Write) -> anyhow::Result<()> {
        let mut rng = GameRng::seed_from_u64(self.seed);
        for _ in 0..self.count {
            serde_json::to_writer(
                &mut out,
                &ItemRecord::of(&roll(&rules, self.level, 0, &mut rng), &rules, &text),
            )?;
            writeln!(out)?;
        }
        Ok(out.flush()?)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::embedded;

    fn printed(seed: u64) -> String {
        let mut out = Vec::new();
        ItemsArgs { count: 3000, level: 7, seed }.print(load(embedded::files()).unwrap(), &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn each_line_is_an_item_with_the_promised_keys() {
        let items: Vec<Value> = printed(1).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(items.len(), 3000);
        let is_flaming_steel = |item: &&Value| item["name"].as_str().unwrap().starts_with("Flaming Steel ");
        let item = items.iter().find(is_flaming_steel).unwrap();
        assert_eq!((&item["material"], &item["level"]), (&"steel".into(), &7.into()));
        assert!(item["base"].is_string() && item["stats"]["damage_max"].is_i64());
        assert_eq!(item["affixes"][0]["name"], "Flaming");
        assert_eq!(item["affixes"][0]["stats"]["fire_damage"], item["stats"]["fire_damage"]);
    }

    #[test]
    fn a_unique_has_an_id_and_whatever_changes_a_rule_names_it() {
        let mut named = 0;
        for item in printed(1).lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
            let effects = item["effects"].as_array().unwrap();
            assert_eq!(item["id"].is_string(), item["rarity"] == "unique");
            assert!(item["rarity"] != "unique" || !effects.is_empty(), "{item}");
            assert!(item["rarity"] != "plain" || effects.is_empty(), "{item}");
            named += usize::from(effects.contains(&"kindling".into()));
        }
        assert!(named > 0);
    }

    #[test]
    fn the_seed_decides_the_items() {
        assert!(printed(1) == printed(1) && printed(1) != printed(2));
    }
}
