//! Mistakes in text: a thing with no name, and a line that would never show or would show wrongly.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::languages::slots_of;
use crate::app::Assets;
use crate::art::Font;
use crate::content::json::{self, JsonSource};
use crate::content::text::{Forms, Language, Plurals, TextLine, slots_in};
use crate::content::{FileError, Files, Id, NamedForm, Rules, Text};
use crate::embedded;

/// Keys that begin so are made from ids in the data, or are looked for in case they are there.
const OPEN_GROUPS: &[&str] = &[
    "ability.",
    "ask.",
    "captain.",
    "class.",
    "creature.",
    "elite.",
    "foe.",
    "form.",
    "handicap.",
    "item.",
    "keeper.",
    "keepsake.",
    "lesson.",
    "lineage.",
    "mine.block.",
    "mine.dwarf.",
    "mine.goal.",
    "mine.good.",
    "mine.injury.",
    "mine.needs_pick.",
    "mine.plant.",
    "mine.raider.",
    "mine.trait.",
    "mutation.",
    "news.",
    "region.",
    "objective.",
    "piece.",
    "relic.",
    "resident.",
    "results.won.",
    "results.lost.",
    "room.",
    "say.",
    "scene.",
    "siege.raid.",
    "skill.",
    "spot.",
    "status.",
    "theme.",
    "voice.",
];

/// Lines with a slot that the game fills and English does not show.
const UNSHOWN_SLOTS: [(&str, &str); 1] = [("item.name.tempered", "n")];

/// A line of text that the data needs.
struct Needed {
    file: String,
    /// What in that file needs it.
    id: String,
    key: String,
}

fn needed(rules: &Rules) -> Vec<Needed> {
    let Rules { combat, items, moor, crypt, village, mine, campaign, .. } = rules;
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
    add("items/triggered_affixes", &mut items.triggered_affixes.keys(), &["item.affix.*"]);
    add("items/sets", &mut items.sets.keys(), &["item.set.*"]);
    add("items/uniques", &mut items.uniques.keys(), &["item.unique.*", "item.unique.*.flavour"]);
    add("mutations", &mut rules.mutations.keys(), &["mutation.*.name", "mutation.*.effect"]);
    for (id, lineage) in &rules.lineages {
        add("lineages", &mut std::iter::once(id), &["lineage.*"]);
        for bonus in &lineage.bonuses {
            add("lineages", &mut std::iter::once(id), &[&format!("lineage.*.{}", bonus.worn.0)]);
        }
    }
    add("combat/abilities", &mut combat.abilities.keys(), &["ability.*.name", "ability.*.effect"]);
    add("combat/statuses", &mut combat.statuses.keys(), &["status.*"]);
    add("combat/moves", &mut combat.moves.strikes.keys(), &["class.*"]);
    let (forms, handicaps) = (&rules.challenges.forms, &rules.challenges.handicaps);
    add("campaign/forms", &mut forms.iter().map(|form| &form.id), &["form.*", "form.*.text"]);
    add(
        "campaign/forms",
        &mut forms.iter().filter(|form| form.deed.is_some()).map(|form| &form.id),
        &["form.*.deed"],
    );
    add("campaign/handicaps", &mut handicaps.iter().map(|one| &one.id), &["handicap.*", "handicap.*.text"]);
    add("campaign/relics", &mut campaign.relics.keys(), &["relic.*", "relic.*.rule"]);
    add("moor/objectives", &mut moor.objectives.keys(), &["objective.*", "objective.*.goal"]);
    add("moor/pieces", &mut moor.pieces.keys(), &["piece.*.task"]);
    add("moor/siege", &mut moor.siege.boss_phases.iter(), &["foe.*"]);
    let mut grounds = moor.siege.grounds.iter().map(|ground| &ground.id);
    add("moor/siege", &mut grounds, &["news.siege.ground.*", "news.siege.ground.*.detail"]);
    add("moor/siege", &mut moor.siege.residents.iter().map(|role| &role.id), &["resident.*", "siege.cry.*"]);
    add("moor/siege", &mut moor.siege.undone.keys(), &["siege.undone.*"]);
    add("moor/siege_map", &mut moor.siege_map.buildings.iter().map(|plan| &plan.id), &["siege.building.*"]);
    add("moor/regions", &mut moor.regions.keys(), &["region.*", "region.*.rule"]);
    add("moor/captains", &mut moor.captains.keys(), &["foe.*", "voice.*.entrance", "voice.*.death"]);
    add("crypt/creatures", &mut crypt.creatures.keys(), &["creature.*"]);
    add("crypt/host", &mut crypt.enemies.elites.keys(), &["elite.*"]);
    add("crypt/themes", &mut crypt.themes.ids(), &["theme.*"]);
    add("crypt/rooms", &mut crypt.rooms.keys(), &["room.*"]);
    // A skill that teaches an ability goes by the ability's text.
    let named_skills = village.skills.iter().filter(|skill| skill.ability.is_none());
    add("village/skills", &mut named_skills.map(|skill| &skill.id), &["skill.*"]);
    add("village/residents", &mut village.residents.keys(), &["resident.*"]);
    add("village/scenes", &mut village.scenes.keys(), &["scene.*"]);
    for (scene, scene_rules) in &village.scenes {
        let mut marks = scene_rules
            .spots
            .iter()
            .filter(|spot| !spot.secret && (spot.exit.is_some() || spot.topic.is_some()))
            .map(|spot| &spot.mark);
        add("village/scenes", &mut marks, &[&format!("spot.{scene}.*")]);
    }
    let stem = |file: &'static str| file.trim_start_matches("data/").trim_end_matches(".json");
    for (file, line) in village.lines() {
        add(stem(file), &mut std::iter::once(line), &["*"]);
    }
    for (file, speaker) in village.speakers() {
        add(stem(file), &mut std::iter::once(speaker), &["resident.*"]);
    }
    add("village/things", &mut village.things.iter().map(|thing| &thing.id), &["keepsake.*"]);
    add("mine/goods", &mut mine.goods.keys(), &["mine.good.*"]);
    add("mine/dwarves", &mut mine.people.traits.keys(), &["mine.trait.*", "mine.trait.*.about"]);
    add("mine/dwarves", &mut mine.people.injuries.keys(), &["mine.injury.*", "mine.injury.*.about"]);
    add(
        "mine/discoveries",
        &mut mine.discoveries.keys(),
        &["mine.discovery.*", "mine.discovery.*.detail", "mine.log.claimed.*"],
    );
    add("mine/raiders", &mut mine.raiders.keys(), &["mine.raider.*"]);
    add("mine/rooms", &mut mine.rooms.iter().map(|room| &room.id), &["mine.room.*", "mine.mood.*"]);
    add(
        "mine/shifts",
        &mut mine.shifts.objectives.iter().map(|shift| &shift.id),
        &["mine.shift.*", "mine.shift.*.brief"],
    );
    let builds: Vec<_> = mine.builds.keys().map(|building| Id::from(&**building)).collect();
    add("mine/builds", &mut builds.iter(), &["mine.role.*", "mine.use.*"]);
    add("mine/blocks", &mut mine.blocks.keys(), &["mine.block.*"]);
    add("mine/plants", &mut mine.plants.keys(), &["mine.plant.*"]);
    add("mine/goals", &mut mine.goals.iter().map(|goal| &goal.id), &["mine.goal.*", "mine.goal.*.how"]);
    for (file, field, count, group) in [
        ("data/mine/colony.json", "names", mine.colony.names.0, "mine.dwarf"),
        ("data/moor/host.json", "captain_names", moor.enemies.captain_names.0, "captain.name"),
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

pub(super) fn faulty_lines(assets: &Assets) -> Vec<FileError> {
    let Ok(own) = Text::load(&embedded::files()) else { return Vec::new() };
    let checker = TextChecker {
        assets,
        own: &own,
        needed: needed(&assets.rules).into_iter().map(|line| line.key).collect(),
        slots: own.lines().flat_map(|(_, line)| slots_in(line)).collect(),
    };
    Language::all(&assets.files).iter().flat_map(|language| checker.faults_in(language)).collect()
}

/// A file of text, by the name that an error gives it.
type TextFile = (String, JsonSource);

/// The files of one language that are to be checked, by their folders.
fn folders_of(language: &Language, files: &Files) -> BTreeMap<PathBuf, Vec<TextFile>> {
    // A mod is not told of faults that its changes would make in the game's own translations.
    let skips_own = *language == Language::ENGLISH || !files.mods().is_empty();
    let in_mods = files.mods().iter().flat_map(|one| one.paths()).map(str::to_owned);
    let paths: BTreeSet<_> =
        if skips_own { in_mods.collect() } else { files.list("data").into_iter().collect() };
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for path in paths.iter().filter(|path| Language::of_file(path).as_ref() == Some(language)) {
        for version in files.text_versions(path).into_iter().filter(|(file, _)| !skips_own || file != path) {
            folders.entry(Path::new(&version.0).with_file_name("")).or_default().push(version);
        }
    }
    folders
}

/// Checks whole languages.
struct TextChecker<'a> {
    assets: &'a Assets,
    /// The game's English, under no mod.
    own: &'a Text,
    /// The keys that the data asks for.
    needed: BTreeSet<String>,
    /// Those of all its lines, since the game fills more slots in a line than its own words happen to use.
    slots: BTreeSet<&'a str>,
}

impl TextChecker<'_> {
    fn faults_in(&self, language: &Language) -> Vec<FileError> {
        let (files, mut errors) = (&self.assets.files, Vec::new());
        let folders = folders_of(language, files);
        if folders.is_empty() {
            return errors;
        }
        // What cannot be read has been reported by the loader.
        let Ok(loaded) = Text::load(&files.clone().in_language(language.clone())) else { return errors };
        let genders = loaded.genders().collect();
        for folder in folders.values() {
            // A mod names its language once, in any file of the folder.
            let named = folder.iter().rev().find_map(|(_, source)| source.value[Text::LANGUAGE].as_str());
            let Ok(plurals) = language.plurals(named) else { continue };
            errors.extend(
                folder.iter().flat_map(|file| self.faults_in_file(file, language, &genders, &plurals)),
            );
        }
        errors
    }

    fn faults_in_file(
        &self,
        (file, source): &TextFile,
        language: &Language,
        genders: &BTreeSet<&str>,
        plurals: &Plurals,
    ) -> Vec<FileError> {
        let (Assets { text, art, .. }, is_translation) = (self.assets, *language != Language::ENGLISH);
        let mut errors = Vec::new();
        let mut tell = |place: &[String], cause: String| {
            errors.push(FileError::new(file, format!("{cause} at line {}", source.line(place))))
        };
        for (key, value) in source.value.as_object().into_iter().flatten() {
            let Ok(line) = json::from_value::<TextLine>(value) else { continue };
            let place = std::slice::from_ref(key);
            if !self.is_known(key) || is_translation && !text.has(key) {
                tell(place, format!("the game has no line `{key}`"));
            }
            let english = self.own.line(key).or(text.line(key)).filter(|_| is_translation);
            let mut shown = english.map_or_else(|| self.slots.clone(), slots_of);
            shown.extend(UNSHOWN_SLOTS.iter().filter(|(line, _)| line == key).map(|(_, slot)| slot));
            let checker = LineChecker { slots: &self.slots, shown, genders, font: &art.font, plurals };
            checker.check(&line, place, &mut |place, cause| tell(place, format!("{key}: {cause}")));
        }
        errors
    }

    fn is_known(&self, key: &str) -> bool {
        self.own.has(key)
            || self.needed.contains(key)
            || OPEN_GROUPS.iter().any(|group| key.starts_with(group))
    }
}

/// Checks one line.
struct LineChecker<'a> {
    /// Those of any line, one of which may pick a form.
    slots: &'a BTreeSet<&'a str>,
    /// Those that it may show. A translation has those of its English line.
    shown: BTreeSet<&'a str>,
    /// Those of all the nouns that are loaded.
    genders: &'a BTreeSet<&'a str>,
    font: &'a Font,
    plurals: &'a Plurals,
}

impl LineChecker<'_> {
    /// `place` is the keys that lead to `line`. Each mistake is told with its own place.
    fn check(&self, line: &TextLine, place: &[String], tell: &mut dyn FnMut(&[String], String)) {
        let forms = match line {
            TextLine::Plain(text) => return self.text_faults(text).for_each(|cause| tell(place, cause)),
            TextLine::Forms(forms) => forms,
        };
        let within = |name: &str| [place, &[name.to_owned()]].concat();
        if let Some(slot) = forms.by.as_deref().filter(|slot| !self.slots.contains(slot)) {
            tell(&within("by"), format!("nothing fills {{{slot}}}"));
        }
        self.missing_forms(forms).into_iter().for_each(|cause| tell(place, cause));
        let known = self.known_forms(forms);
        for (name, form) in &forms.named {
            if !known.contains(&name.as_str()) {
                let (language, known) = (&self.plurals, known.join(", "));
                tell(
                    &within(name),
                    format!("unknown form `{name}`; in language {language} it can have {known}"),
                );
            }
            self.check(form, &within(name), tell);
        }
    }

    fn text_faults(&self, text: &str) -> impl Iterator<Item = String> {
        let unfilled = slots_in(text).filter(|slot| !self.shown.contains(slot));
        let lacking: BTreeSet<_> =
            text.chars().filter(|&sign| !sign.is_whitespace() && self.font.lacks(sign)).collect();
        let lacking = (!lacking.is_empty())
            .then(|| format!("the font lacks the letters {}", String::from_iter(lacking)));
        unfilled.map(|slot| format!("nothing fills {{{slot}}}")).chain(lacking)
    }

    fn known_forms(&self, forms: &Forms) -> Vec<&str> {
        let mut known: Vec<_> = self.plurals.categories().into_iter().map(|(name, _)| name).collect();
        known.retain(|name| *name != Forms::OTHER);
        // One object goes by a number or by a gender, and never by both.
        known.extend(self.genders.iter().filter(|_| !forms.is_plural()));
        known.push(Forms::OTHER);
        known.extend(NamedForm::ALL.map(NamedForm::id));
        known
    }

    fn missing_forms(&self, forms: &Forms) -> Vec<String> {
        let has = |name: &str| forms.named.contains_key(name);
        if forms.named.is_empty() {
            vec!["it has no form with text".to_owned()]
        } else if forms.is_plural() {
            let missing = self.plurals.categories().into_iter().filter(|(name, _)| !has(name));
            let language = &self.plurals;
            missing
                .map(|(name, count)| {
                    format!("missing form `{name}`, which language {language} needs for {count}")
                })
                .collect()
        } else if self.genders.iter().any(|gender| has(gender)) && !has(Forms::OTHER) {
            let missing = self.genders.iter().filter(|gender| !has(gender));
            missing.map(|gender| format!("missing form `{gender}`, which is the gender of a noun")).collect()
        } else {
            Vec::new()
        }
    }
}
