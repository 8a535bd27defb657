//! Mods as players install them.

use std::io::Write;
use std::path::Path;

use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use super::*;
use crate::content::item::ItemRules;
use crate::content::mods::{ModChoices, ModList, conflicts};
use crate::embedded;
use crate::testing;

const UNIQUES: &str = "data/items/uniques.json";

fn unique(id: &str, level: i32) -> String {
    format!("{{\"{id}\":\n{{\"base\": \"dagger\", \"level\": {level}, \"stats\": {{}}}}}}")
}

fn folder_with(files: &[(&str, String)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    testing::write_files(folder.path(), files);
    folder
}

fn zip(path: &Path, entries: impl IntoIterator<Item = (String, String)>) {
    let mut zip = zip::ZipWriter::new(std::fs::File::create(path).unwrap());
    for (name, text) in entries {
        zip.start_file(name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored))
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

fn load(folder: &TempDir, choices: &ModChoices) -> (ModList, ItemRules) {
    let mut mods = ModList::new(find(Some(folder.path()), &[]), choices);
    let rules = mods.load(&embedded::files(), |files| ItemRules::load(&files)).unwrap();
    (mods, rules)
}

fn names(mods: &ModList) -> Vec<String> {
    mods.0.iter().map(ListedMod::name).collect()
}

fn broken(mods: &ModList) -> Vec<String> {
    mods.broken().map(|(one, error)| one.shorten(error).to_string().replace('\\', "/")).collect()
}

#[test]
fn ten_item_mods_work_together_however_they_were_packed() {
    let folder = tempfile::tempdir().unwrap();
    for number in 0..10 {
        let (id, inner) = (format!("item{number}"), ["", "inner/", "Outer/inner/"][number % 3]);
        let (path, text) = (format!("{inner}{UNIQUES}"), unique(&id, 1));
        if number % 2 == 0 {
            testing::write_files(&folder.path().join(&id), &[(&path, text)]);
        } else {
            zip(
                &folder.path().join(format!("{id}.ZIP")),
                [(format!("__MACOSX/{path}"), "junk".into()), (path, text)],
            );
        }
    }
    testing::write_files(folder.path(), &[("__MACOSX/a/data/hero.json", "junk"), ("notes.txt", "")]);
    std::fs::create_dir(folder.path().join("empty")).unwrap();
    let (mods, rules) = load(&folder, &ModChoices::default());
    let own = ItemRules::load(&embedded::files()).unwrap().uniques.len();
    assert_eq!(
        (mods.0.len(), broken(&mods), conflicts(&mods), rules.uniques.len()),
        (10, vec![], vec![], own + 10)
    );
}

#[test]
fn a_broken_mod_is_off_alone_with_its_file_line_and_cause() {
    let folder = folder_with(&[
        ("a/data/items/uniques.json", unique("a", 1)),
        ("b/data/items/uniques.json", unique("b", 99)),
        ("c/data/items/uniques.json", "{\n\n\"c\" 1}".into()),
        ("d/data/items/uniques.json", unique("d", 1).replace("dagger", "digger")),
        ("e/data/items/bases.json", "{\n\"maul\": null}".into()),
        ("f.zip", "no zip".into()),
        ("g/mod.json", "{\"nmae\": 1}".into()),
        ("h/data/items/uniques.json", unique("h", 1)),
    ]);
    let (mods, rules) = load(&folder, &ModChoices::default());
    assert!(rules.uniques.contains_key("a") && rules.uniques.contains_key("h"));
    let expected = [
        ["b/data/items/uniques.json: b.level: 99", "line 2"],
        ["c/data/items/uniques.json: expected", "line 3"],
        ["d/data/items/uniques.json: d: no base `digger`", "line 2"],
        ["e/data/items/bases.json: `maul` at line 2", "no base"],
        ["f.zip: ", "damaged"],
        ["g/mod.json: nmae", "line 1"],
    ];
    let told = broken(&mods);
    assert!(
        told.len() == 6
            && told.iter().zip(expected).all(|(told, words)| words.iter().all(|word| told.contains(word))),
        "{told:#?}"
    );
}

#[test]
fn the_player_orders_and_switches_mods_within_what_they_ask_for() {
    let folder = folder_with(&[
        ("a/mod.json", r#"{"name": "Ash", "after": ["Cedar", "absent"]}"#.into()),
        ("a/data/items/uniques.json", unique("x", 1)),
        ("b/data/items/uniques.json", unique("x", 2)),
        ("c/mod.json", r#"{"name": "Cedar", "version": 2}"#.into()),
    ]);
    let choose = |order: &[&str], off: &[&str]| {
        let keys = |keys: &[&str]| keys.iter().map(|key| (*key).to_owned()).collect();
        let (mods, rules) = load(&folder, &ModChoices { order: keys(order), off: keys(off) });
        let clashes: Vec<_> = conflicts(&mods)
            .iter()
            .map(|one| format!("{} {}", mods.0[one.winner].name(), one.describe()))
            .collect();
        (names(&mods).join(" "), rules.uniques["x"].level.0, clashes.concat())
    };
    assert_eq!(choose(&[], &[]), ("b Cedar Ash".into(), 1, format!("Ash {UNIQUES}: x.level")));
    assert_eq!(choose(&["c", "a"], &[]), ("Cedar Ash b".into(), 2, format!("b {UNIQUES}: x.level")));
    assert_eq!(choose(&["c", "a"], &["b"]), ("Cedar Ash b".into(), 1, String::new()));
}

#[test]
fn of_two_mods_that_each_load_after_the_other_one_is_off() {
    let folder = folder_with(&[
        ("a/mod.json", r#"{"after": ["b"]}"#.into()),
        ("b/mod.json", r#"{"after": ["a"]}"#.into()),
    ]);
    assert!(
        matches!(&broken(&load(&folder, &ModChoices::default()).0)[..], [only] if only.contains("mod.json: after:"))
    );
}

#[test]
fn a_zip_is_held_to_its_limits_and_to_itself() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.zip");
    let refusal = || open_mod(&path).map(drop).map_err(|FileError { cause, .. }| cause).unwrap_err();
    for name in ["../data/hero.json", "data/../../hero.json", "/data/hero.json", "C:\\data\\hero.json"] {
        zip(&path, [(name.into(), "{}".into())]);
        assert!(refusal().contains("leads out"), "{name}");
    }
    zip(&path, (0..=50_000).map(|number| (format!("data/{number}"), String::new())));
    assert!(refusal().contains("at most 50000 files"));
    zip(&path, [("data/hero.json".into(), "{}".into())]);
    let mut bytes = std::fs::read(&path).unwrap();
    let unpacked_size = bytes.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap() + 24;
    bytes[unpacked_size..][..4].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    std::fs::write(&path, bytes).unwrap();
    assert!(refusal().contains("at most 512 MiB"));
}

#[test]
fn a_folder_that_is_no_mod_is_refused() {
    let folder = folder_with(&[]);
    assert!(open_mod(folder.path()).is_err_and(|error| error.cause.contains("data or an assets")));
    assert!(open_mod(&folder.path().join("missing")).is_err());
}

#[test]
fn a_file_that_was_read_outlives_the_mod_on_the_disk() {
    let folder = folder_with(&[("data/a.json", "7".into())]);
    let files = embedded::files().under(vec![open_mod(folder.path()).unwrap().into()]);
    assert_eq!(files.json::<u8>("data/a.json"), Ok(7));
    drop(folder);
    assert_eq!(files.json::<u8>("data/a.json"), Ok(7));
}
