//! Mistakes in text: a thing with no name, and a line that would never show or would show wrongly.

use std::collections::BTreeSet;

use crate::app::Assets;
use crate::content::json::Strings;
use crate::content::{FileError, Files, Id, Rules, Text};

/// Keys that begin so are made from ids in the data, or are looked for in case they are there.
const OPEN_GROUPS: &[&str] = &[
    "ask.",
    "captain.",
    "creature.",
    "elite.",
    "foe.",
    "item.",
    "keepsake.",
    "lesson.",
    "mine.block.",
    "mine.dwarf.",
    "mine.goal.",
    "mine.good.",
    "mine.needs_pick.",
    "mine.plant.",
    "mutation.",
    "news.",
    "relic.",
    "resident.",
    "results.won.",
    "results.lost.",
    "say.",
    "scene.",
    "skill.",
    "spot.",
    "theme.",
];

/// A line of text that the data needs.
struct Needed {
    file: String,
    /// What in that file needs it.
    id: String,
    key: String,
}

fn needed(rules: &Rules) -> Vec<Needed> {
    let Rules { items, moor, crypt, village, mine, campaign, .. } = rules;
    let mut all = Vec::new();
    // In a pattern, `*` stands for the id.
    let mut add = |file: &str, ids: &mut dyn Iterator<Item = &Id>, patterns: &[&str]| {
        for (id, pattern) in ids.flat_map(|id| patterns.iter().map(move |pattern| (id, pattern))) {
            all.push(Needed {
                file: format!("data/{file}.json"),
                id: id.to_string(),
                key: pattern.replace('*', id),
            });
        }
    };
    add("items/bases", &mut items.bases.keys(), &["item.base.*"]);
    add("items/loot", &mut items.loot.materials.iter().map(|material| &material.id), &["item.material.*"]);
    add(
        "items/affixes",
        &mut items.affixes.iter().flat_map(|family| &family.tiers).map(|tier| &tier.id),
        &["item.affix.*"],
    );
    add("items/uniques", &mut items.uniques.keys(), &["item.unique.*", "item.unique.*.flavour"]);
    add("mutations", &mut rules.mutations.keys(), &["mutation.*.name", "mutation.*.effect"]);
    add("campaign/relics", &mut campaign.relics.keys(), &["relic.*", "relic.*.rule"]);
    add("moor/siege", &mut moor.siege.guises.iter(), &["foe.*"]);
    add("crypt/creatures", &mut crypt.creatures.keys(), &["creature.*"]);
    add("crypt/host", &mut crypt.host.elites.keys(), &["elite.*"]);
    add("crypt/themes", &mut crypt.themes.ids(), &["theme.*"]);
    add("village/skills", &mut village.skills.iter().map(|skill| &skill.id), &["skill.*"]);
    add("village/residents", &mut village.residents.keys(), &["resident.*"]);
    add("village/scenes", &mut village.scenes.keys(), &["scene.*"]);
    for (scene, locale) in &village.scenes {
        let mut marks = locale
            .spots
            .iter()
            .filter(|spot| !spot.secret && (spot.exit.is_some() || spot.topic.is_some()))
            .map(|spot| &spot.mark);
        add("village/scenes", &mut marks, &[&format!("spot.{scene}.*")]);
    }
    for beat in village.talk.values().flatten() {
        add(
            "village/talk",
            &mut beat.line.iter().chain(beat.answers.iter().map(|answer| &answer.line)),
            &["*"],
        );
    }
    add("mine/goods", &mut mine.goods.keys(), &["mine.good.*"]);
    add("mine/blocks", &mut mine.blocks.keys(), &["mine.block.*"]);
    add("mine/plants", &mut mine.plants.keys(), &["mine.plant.*"]);
    add("mine/goals", &mut mine.goals.iter().map(|goal| &goal.id), &["mine.goal.*", "mine.goal.*.how"]);
    for (file, field, count, group) in [
        ("data/mine/colony.json", "names", mine.colony.names.0, "mine.dwarf"),
        ("data/moor/host.json", "captain_names", moor.host.captain_names.0, "captain.name"),
    ] {
        all.extend((0..count).map(|number| Needed {
            file: file.into(),
            id: field.into(),
            key: format!("{group}.{number}"),
        }));
    }
    all
}

pub(super) fn missing_names(Assets { files, rules, text, .. }: &Assets) -> Vec<FileError> {
    let missing = needed(rules).into_iter().filter(|line| !text.has(&line.key));
    missing
        .map(|Needed { file, id, key }| files.error(&file, format!("`{id}` has no text under the key {key}")))
        .collect()
}

fn slots(line: &str) -> impl Iterator<Item = &str> {
    line.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

pub(super) fn faulty_lines(Assets { files, rules, art, .. }: &Assets) -> Vec<FileError> {
    let Ok(own) = Text::load(&Files::built_in()) else { return Vec::new() };
    let needed: BTreeSet<_> = needed(rules).into_iter().map(|line| line.key).collect();
    // The game fills more slots in a line than its own words happen to use.
    let known_slots: BTreeSet<_> = own.lines().flat_map(|(_, line)| slots(line)).collect();
    let mut errors = Vec::new();
    for (one, path) in files.mods().iter().flat_map(|one| one.paths().map(move |path| (one, path))) {
        let Some(Ok(source)) = Text::is_in(path).then(|| one.source(path, Strings::Prose)) else { continue };
        let lines = source
            .value
            .as_object()
            .into_iter()
            .flatten()
            .filter_map(|(key, line)| Some((key, line.as_str()?)));
        for (key, line) in lines {
            let mut tell = |cause: String| {
                errors.push(
                    one.error(path, format!("{cause} at line {}", source.line(std::slice::from_ref(key)))),
                )
            };
            if !own.has(key)
                && !needed.contains(key)
                && !OPEN_GROUPS.iter().any(|group| key.starts_with(group))
            {
                tell(format!("the game has no line `{key}`"));
            }
            slots(line)
                .filter(|slot| !known_slots.contains(slot))
                .for_each(|slot| tell(format!("{key}: nothing fills {{{slot}}}")));
            let lacking: BTreeSet<_> =
                line.chars().filter(|&sign| !sign.is_whitespace() && art.font.lacks(sign)).collect();
            if !lacking.is_empty() {
                tell(format!("{key}: the font lacks the letters {}", String::from_iter(lacking)));
            }
        }
    }
    errors
}
