//! Every save that a release wrote opens where it stood, and a bot plays it to the end.

use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

fn sim(home: &Path, place: &str, more: &[&str]) -> Value {
    let mut command = cargo_bin_cmd!("duskmaw");
    let run = command
        .current_dir(home)
        .args(["sim", place, "--home", ".", "--load", "save.json"])
        .args(more)
        .assert();
    serde_json::from_slice(&run.success().stderr("").get_output().stdout).unwrap()
}

fn open_and_finish(prefix: &str) {
    let (cases, home) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/saves-1"), tempfile::tempdir().unwrap());
    let all: Value = serde_json::from_slice(&std::fs::read(cases.join("expected.json")).unwrap()).unwrap();
    let chosen: Vec<_> =
        all.as_object().unwrap().iter().filter(|(name, _)| name.starts_with(prefix)).collect();
    assert!(chosen.len() >= 4);
    for (name, then) in chosen {
        let (packed, mut save) = (std::fs::read(cases.join(format!("{name}.json.xz"))).unwrap(), Vec::new());
        lzma_rs::xz_decompress(&mut &packed[..], &mut save).unwrap();
        std::fs::write(home.path().join("save.json"), save).unwrap();
        let place = then["place"].as_str().unwrap();
        let now = sim(home.path(), place, &["--ticks", "0", "--save", "save.json"]);
        assert_eq!((&now["outcome"], &now["ticks"]), (&then["outcome"], &then["ticks"]), "{name}");
        for (key, value) in then["stats"].as_object().unwrap() {
            assert_eq!(now["stats"][key], *value, "{name}: {key}");
        }
        assert_ne!(sim(home.path(), place, &[])["outcome"], "running", "{name}");
    }
}

#[test]
fn free_play_of_version_1() {
    open_and_finish("free-");
}

#[test]
fn a_campaign_of_version_1() {
    open_and_finish("campaign-");
}

/// A monster of level 1, with nothing on its board but a siege that it cannot win.
#[test]
fn a_lost_siege_is_no_dead_end() {
    let home = tempfile::tempdir().unwrap();
    let mut save = std::fs::File::create(home.path().join("save.json")).unwrap();
    lzma_rs::xz_decompress(&mut &include_bytes!("../cases/siege-dead-end.json.xz")[..], &mut save).unwrap();
    let [before, after] = [&["--ticks", "0"][..], &[]].map(|more| sim(home.path(), "campaign", more));
    let defeats = |result: &Value| result["stats"]["defeats"].as_u64().unwrap();
    assert!(after["outcome"] == "won" && defeats(&after) <= defeats(&before) + 10, "{after}");
}
