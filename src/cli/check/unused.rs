//! Mistakes that stop nothing from loading, but leave a part of a mod without effect.

use std::collections::BTreeSet;
use std::path::Path;

use crate::app::Assets;
use crate::art::Art;
use crate::content::campaign::CHANGES;
use crate::content::challenge::{FORMS, StartingForm, UnlockDeed};
use crate::content::combat::BasicMoves;
use crate::content::objective::PIECES;
use crate::content::region::{MoorRegion, REGIONS};
use crate::content::scene_sound::SCENE_SOUNDS;
use crate::content::siege::SIEGE;
use crate::content::village::{DialogueEffect, TALK};
use crate::content::{FileError, Files, Findings, Id, Rules};
use crate::embedded;
use crate::sim::campaign::{LAST_CHOICES, known_flags};
use crate::sound::Sound;

const KNIGHTS: &str = "data/moor/knights.json";
const MOVES: &str = "data/combat/moves.json";
const ABILITIES: &str = "data/combat/abilities.json";
const CREATURES: &str = "data/crypt/creatures.json";

/// Each file that a mod adds to the game's own, with the way to name it.
fn new_files(files: &Files) -> impl Iterator<Item = (&str, String)> {
    let paths = files.mods().iter().flat_map(|one| one.paths().map(|path| (path, one.place(path))));
    paths.filter(|(path, _)| !embedded::files().exists(path))
}

fn is_a_note(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    ["readme", "licen", "copying", "credits", "changelog"].iter().any(|start| name.starts_with(start))
        || name.ends_with(".md")
}

pub(super) fn unused_files(files: &Files, findings: &Findings) -> Vec<FileError> {
    let folder_of = |path: &str| Path::new(path).parent().map(Path::to_owned);
    // A creature may well bring more animations than it uses.
    let new_sheets =
        findings.sheets.iter().filter(|name| !embedded::files().exists(&format!("assets/{name}.png")));
    let used_folders: BTreeSet<_> = new_sheets.map(|name| folder_of(name)).collect();
    let unused = new_files(files).filter(|(path, _)| !is_a_note(path)).filter_map(|(path, place)| {
        if !findings.read.contains(path) {
            return Some(FileError::new(place, "the game never reads a file of this name"));
        }
        let sheet = path
            .strip_prefix("assets/")?
            .strip_suffix(".png")
            .filter(|name| findings.loaded_sheets.contains(*name))?;
        (!used_folders.contains(&folder_of(sheet)))
            .then(|| FileError::new(place, "nothing draws a sheet of this name"))
    });
    let is_misplaced = |path: &&str| {
        let is_for_the_game = [".json", ".wav", ".ogg"].iter().any(|ending| path.ends_with(ending));
        is_for_the_game && !path.starts_with("schemas/") && !path.ends_with("package.json")
    };
    let misplaced = files.mods().iter().flat_map(|one| {
        one.loose_paths()
            .filter(is_misplaced)
            .map(|path| one.error(path, "the game never reads a file outside data/ and assets/"))
    });
    unused.chain(misplaced).collect()
}

/// Each sound that the data names, with the file and the id of whatever makes it.
fn named_sounds(rules: &Rules) -> impl Iterator<Item = (&str, &str, &Id)> {
    let knights = rules.moor.knights.iter().map(|(id, kind)| (KNIGHTS, &**id, &kind.attacks));
    let creatures = rules.crypt.creatures.iter().map(|(id, kind)| (CREATURES, &**id, &kind.attacks));
    let of_attacks = knights.chain(creatures).flat_map(|(path, id, attacks)| {
        attacks.iter().flat_map(|attack| &attack.sounds).map(move |sound| (path, id, sound))
    });
    let BasicMoves { strikes, lurch, roar, pounce, ray, .. } = &rules.combat.moves;
    let strikes = strikes.iter().flat_map(|(class, all)| all.iter().map(move |strike| (&**class, strike)));
    let basic = strikes.chain([("lurch", lurch), ("roar", roar), ("pounce", pounce), ("ray", ray)]);
    let abilities = rules.combat.abilities.iter().map(|(id, ability)| (ABILITIES, &**id, ability));
    let moves = basic.map(|(id, one)| (MOVES, id, one)).chain(abilities);
    let of_traits = rules
        .moor
        .knights
        .iter()
        .flat_map(|(id, kind)| kind.traits.sounds().map(move |sound| (KNIGHTS, &**id, sound)));
    let of_residents = rules.moor.siege.residents.iter().map(|role| (SIEGE, &*role.id, &role.sound));
    let pieces = rules.moor.pieces.iter();
    let of_pieces = pieces.flat_map(|(id, kind)| kind.sounds.all().map(move |sound| (PIECES, &**id, sound)));
    of_attacks.chain(of_residents).chain(of_traits).chain(of_pieces).chain(moves.flat_map(
        |(path, id, one)| one.start_sound.iter().chain(&one.sound).map(move |sound| (path, id, sound)),
    ))
}

/// Each loop that a region or a scene names: the file, the place in it, the loop's folder and its name.
fn named_loops(rules: &Rules) -> impl Iterator<Item = (&str, String, &str, &Id)> {
    let of_scenes = rules.scene_sounds.iter().flat_map(|(id, sound)| {
        let themes = sound.music.iter().map(|music| ("themes", &music.theme));
        let loops = themes.chain(sound.ambience.iter().map(|name| ("ambience", name)));
        loops.map(move |(folder, name)| (SCENE_SOUNDS, id.to_string(), folder, name))
    });
    let of_regions = rules.moor.regions.iter().flat_map(|(id, MoorRegion { sound, .. })| {
        let themes = [&sound.day, &sound.night].map(|name| (id, "themes", name));
        themes.into_iter().chain(sound.ambience.iter().map(move |name| (id, "ambience", name)))
    });
    of_regions.map(|(id, folder, name)| (REGIONS, format!("{id}.sound"), folder, name)).chain(of_scenes)
}

pub(super) fn unplayed_sounds(Assets { files, rules, .. }: &Assets) -> Vec<FileError> {
    let is_unplayed = |path: &str| {
        let (stem, _) = path.rsplit_once('.')?;
        let is_played = match stem.strip_prefix("data/sound/")?.split_once('/')? {
            ("effects", name)
                if rules.mine.builds.keys().any(|id| name.strip_prefix("mine_") == Some(id)) =>
            {
                true
            }
            ("effects", name) => named_sounds(rules).any(|(.., sound)| **sound == *name),
            ("themes" | "ambience", _) => {
                named_loops(rules).any(|(.., folder, name)| stem == format!("data/sound/{folder}/{name}"))
                    || rules
                        .moor
                        .siege
                        .grounds
                        .iter()
                        .any(|ground| stem == format!("data/sound/themes/{}", ground.music))
            }
            _ => true,
        };
        (!is_played && !is_a_note(path) && !embedded::files().exists(&format!("{stem}.json"))).then_some(())
    };
    let unplayed = new_files(files).filter(|(path, _)| is_unplayed(path).is_some());
    unplayed.map(|(_, place)| FileError::new(place, "nothing plays a sound of this name")).collect()
}

pub(super) fn unknown_ids(Assets { files, rules, art, .. }: &Assets, sound: &Sound) -> Vec<FileError> {
    let mut errors = Vec::new();
    for (path, id, name) in named_sounds(rules).filter(|(.., name)| !sound.has_effect(name)) {
        errors.push(files.error(path, format!("{id}: no sound `{name}`")));
    }
    for (path, place, folder, name) in named_loops(rules) {
        let known = if folder == "themes" { sound.theme_names() } else { sound.ambience_names() };
        if !known.contains(&&**name) {
            errors.push(files.error(path, format!("{place}: no `{name}` in data/sound/{folder}")));
        }
    }
    for ground in
        rules.moor.siege.grounds.iter().filter(|ground| !sound.theme_names().contains(&&*ground.music))
    {
        errors.push(files.error(SIEGE, format!("grounds: no `{}` in data/sound/themes", ground.music)));
    }
    for (id, lineage) in rules.lineages.iter().filter(|(_, lineage)| !art.has_ramp(&lineage.ramp)) {
        errors.push(
            files.error("data/lineages.json", format!("{id}: the palette has no ramp `{}`", lineage.ramp)),
        );
    }
    for form in &rules.challenges.forms {
        let unknown = unknown_to_form(form, rules, art);
        errors.extend(unknown.map(|(noun, id)| files.error(FORMS, format!("{}: no {noun} `{id}`", form.id))));
    }
    for (file, effect) in rules.village.effects() {
        if let DialogueEffect::Give(base) = effect
            && !rules.items.bases.contains_key(base)
        {
            errors.push(files.error(file, format!("no base `{base}`")));
        }
    }
    for (id, kind) in &rules.moor.knights {
        let unknown = kind.traits.favours.iter().filter(|&region| !rules.moor.regions.contains_key(region));
        errors.extend(unknown.map(|region| files.error(KNIGHTS, format!("{id}: no region `{region}`"))));
    }
    for (id, kind) in &rules.crypt.creatures {
        let themes = kind.traits.weights.keys().chain(&kind.traits.boss_of);
        let unknown = themes.filter(|theme| rules.crypt.themes.ids().all(|known| known != *theme));
        errors.extend(unknown.map(|theme| files.error(CREATURES, format!("{id}: no theme `{theme}`"))));
    }
    errors
}

/// Each id that a form names in vain, with what it should have been.
fn unknown_to_form<'a>(
    form: &'a StartingForm,
    rules: &'a Rules,
    art: &Art,
) -> impl Iterator<Item = (&'static str, &'a Id)> {
    let (knights, creatures) = match &form.deed {
        Some(UnlockDeed::Knights { kinds, .. }) => (&kinds[..], &[][..]),
        Some(UnlockDeed::Creatures { kinds, .. }) => (&[][..], &kinds[..]),
        _ => Default::default(),
    };
    let named = (knights.iter().map(|id| ("knight", id, rules.moor.knights.contains_key(id))))
        .chain(creatures.iter().map(|id| ("creature", id, rules.crypt.creatures.contains_key(id))))
        .chain(form.abilities.iter().map(|id| ("ability", id, rules.combat.abilities.contains_key(id))))
        .chain(form.lineage.iter().map(|id| ("lineage", id, rules.lineages.contains_key(id))))
        .chain([("ramp", &form.ramp, art.has_ramp(&form.ramp))]);
    named.filter(|(.., is_known)| !is_known).map(|(noun, id, _)| (noun, id))
}

pub(super) fn unreachable_story(Assets { files, rules, .. }: &Assets) -> Vec<FileError> {
    let of_changes = rules.campaign.changes.iter().flat_map(|change| &change.conditions);
    let last_choices = LAST_CHOICES.map(Id::from);
    let wanted = (of_changes.filter_map(|condition| Some((CHANGES, condition.flag()?))))
        .chain(rules.moor.siege.boons.keys().map(|flag| (SIEGE, flag)))
        .chain(last_choices.iter().map(|flag| (TALK, flag)));
    let faults = rules.village.unreachable(known_flags(rules), wanted);
    faults.into_iter().map(|(file, cause)| files.error(file, cause)).collect()
}

pub(super) fn marks_off_the_picture(Assets { files, rules, .. }: &Assets) -> Vec<FileError> {
    let mut errors = Vec::new();
    for (scene, scene_rules) in &rules.village.scenes {
        let (width, height) = scene_rules.walk.size();
        for (id, mark) in &scene_rules.marks {
            let ([left, top, across, down], (x, y)) = (mark.area.map(i32::from), mark.stand());
            let overlaps = left < width && top < height && left + across >= 0 && top + down >= 0;
            if !overlaps || !(0..=width).contains(&x) || !(0..=height).contains(&y) {
                let cause = format!("the mark `{id}` lies off the picture, which is {width} by {height},");
                errors.push(files.error(&format!("assets/scene/{scene}/scene.json"), cause));
            }
        }
    }
    errors
}
