//! Follows docs/modding.md, word for word, and the guide of each release too.

use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

const GUIDE: &str = include_str!("../../docs/modding.md");
/// It had its readers add to copies of the game's whole files.
const RELEASED_GUIDE: &str = include_str!("../cases/modding-guide-76af7c3.md");

/// Standard output if it succeeds, and otherwise standard error.
fn run(folder: &Path, line: &str) -> Result<String, String> {
    let output = cargo_bin_cmd!("duskmaw")
        .current_dir(folder)
        .args(line.split(' '))
        .args(["--home", "home"])
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// Objects gain keys and lists gain entries; anything else is replaced.
fn add(to: &mut Value, more: Value) {
    match (to, more) {
        (Value::Object(to), Value::Object(more)) => {
            more.into_iter().for_each(|(key, value)| add(to.entry(key).or_insert(Value::Null), value))
        }
        (Value::Array(to), Value::Array(more)) => to.extend(more),
        (to, more) => *to = more,
    }
}

/// Runs each `sh` block, and adds each `json` block to the file that is named last before it, if there is one already.
fn follow(guide: &str, folder: &Path) -> String {
    let (parts, mut printed) = (guide.split("```").collect::<Vec<_>>(), String::new());
    for [prose, block] in parts.as_chunks().0 {
        match block.split_once('\n').unwrap() {
            ("json", snippet) => {
                let path = folder.join(prose.rsplit('`').find(|word| word.starts_with("mymod/")).unwrap());
                let mut file =
                    std::fs::read(&path).map_or(Value::Null, |bytes| serde_json::from_slice(&bytes).unwrap());
                add(&mut file, serde_json::from_str(snippet).unwrap());
                std::fs::create_dir_all(path.parent().unwrap()).unwrap();
                std::fs::write(path, format!("{file:#}")).unwrap();
            }
            (_, lines) => lines.lines().for_each(|line| printed += &run_line(folder, line)),
        }
    }
    printed
}

fn run_line(folder: &Path, line: &str) -> String {
    if let Some(arguments) = line.strip_prefix("duskmaw ") {
        return run(folder, arguments).unwrap_or_else(|complaint| panic!("{line}: {complaint}"));
    }
    let (from, to) = line.strip_prefix("cp -r ").and_then(|paths| paths.split_once(' ')).unwrap();
    std::fs::create_dir_all(folder.join(to)).unwrap();
    for file in std::fs::read_dir(folder.join(from)).unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), folder.join(to).join(file.file_name())).unwrap();
    }
    String::new()
}

fn follow_and_spoil(guide: &str) {
    let folder = tempfile::Builder::new().prefix("mes modèles ").tempdir().unwrap();
    let (here, printed) = (folder.path(), follow(guide, folder.path()));
    assert!(printed.contains("All is well.") && printed.contains("The Toothpick"));
    assert!(printed.contains(r#""scenes_visited":9"#));
    run(here, "shot mine --out plain.png").unwrap();
    assert!(std::fs::read(here.join("plain.png")).unwrap() != std::fs::read(here.join("salt.png")).unwrap());

    let spoil = |file: &str, right: &str, wrong: &str| {
        let path = here.join("mymod/data").join(file);
        std::fs::write(&path, std::fs::read_to_string(&path).unwrap().replace(right, wrong)).unwrap();
    };
    spoil("mine/biomes/salt_flat.json", "\"caves\"", "\"cavse\"");
    spoil("items/uniques.json", "\"dagger\"", "\"digger\"");
    let complaint = run(here, "check mymod").unwrap_err();
    for word in ["salt_flat.json", "cavse", "uniques.json", "digger", "line "] {
        assert!(complaint.contains(word), "{complaint}");
    }
}

#[test]
fn the_guide_adds_an_item_a_biome_and_a_scene() {
    follow_and_spoil(GUIDE);
}

#[test]
fn the_guides_ability_works_in_the_crypt() {
    let folder = tempfile::tempdir().unwrap();
    follow(&GUIDE[..GUIDE.find("## A biome").unwrap()], folder.path());
    // Without the others, it is the one that free play gives.
    let path = folder.path().join("mymod/data/combat/abilities.json");
    let mut abilities: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let others: Value = serde_json::from_str(include_str!("../../data/combat/abilities.json")).unwrap();
    others.as_object().unwrap().keys().for_each(|id| abilities[id] = Value::Null);
    std::fs::write(path, abilities.to_string()).unwrap();
    std::fs::write(folder.path().join("mymod/data/village/skills.json"), "[]").unwrap();
    let lays_frost = |ticks| {
        run(folder.path(), &format!("sim crypt --mod mymod --ticks {ticks} --save game.json")).unwrap();
        std::fs::read_to_string(folder.path().join("game.json")).unwrap().contains(r#""kind":"frost""#)
    };
    assert!((1..20).any(|step| lays_frost(step * 200)));
}

#[test]
fn untouched_copies_of_a_releases_files_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("mymod/data/crypt");
    let as_saved_on_windows =
        format!("\u{feff}{}", include_str!("../cases/crypt-monster-76af7c3.json").replace('\n', "\r\n"));
    std::fs::create_dir_all(&data)
        .and_then(|()| std::fs::write(data.join("monster.json"), as_saved_on_windows))
        .unwrap();
    let [own, modded] =
        ["", " --mod mymod"].map(|flag| run(folder.path(), &format!("sim crypt --ticks 300{flag}")));
    assert!(own.is_ok() && own == modded, "{modded:?}");
}

#[test]
fn a_mod_made_by_the_released_guide_still_works() {
    follow_and_spoil(RELEASED_GUIDE);
}

#[test]
fn a_broken_installed_mod_is_named_and_stops_only_check() {
    let folder = tempfile::tempdir().unwrap();
    for (name, level) in [("thorn", 1), ("briar", 99)] {
        let items = folder.path().join("home/mods").join(name).join("data/items");
        let unique = format!(r#"{{"{name}": {{"base": "dagger", "level": {level}, "stats": {{}}}}}}"#);
        std::fs::create_dir_all(&items)
            .and_then(|()| std::fs::write(items.join("uniques.json"), unique))
            .unwrap();
    }
    assert!(run(folder.path(), "items --count 3000").unwrap().contains("item.unique.thorn"));
    for line in ["check", "items --mod home/mods/briar"] {
        assert!(run(folder.path(), line).unwrap_err().contains("uniques.json: briar.level: 99"), "{line}");
    }
}

#[test]
fn an_export_that_was_cut_short_is_in_nobodys_way() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("mymod/.duskmaw-export/data")).unwrap();
    run(folder.path(), "export mymod --empty").unwrap();
    assert_eq!(run(folder.path(), "check mymod").unwrap(), "All is well.\n");
    assert!(run(folder.path(), "export mymod").unwrap_err().contains("not empty"));
}
