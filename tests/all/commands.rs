//! `shot`, `sim` and `bench`, run as a script would run them.

use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use duskmaw::raster::SimdLevel;
use serde_json::Value;

pub fn run(folder: &Path, line: &str) -> std::process::Output {
    let mut command = cargo_bin_cmd!("duskmaw");
    command.current_dir(folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.args(line.split(' ')).args(["--home", "home"]).output().unwrap()
}

pub fn json(folder: &Path, line: &str) -> Value {
    let output = run(folder, line);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The one message of a command that must fail with `status`.
pub fn complaint(folder: &Path, line: &str, status: i32) -> String {
    let output = run(folder, line);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{line}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_saved_game_goes_on_as_if_it_had_never_stopped() {
    let folder = tempfile::tempdir().unwrap();
    for (place, count) in [("moor", "nights"), ("crypt", "items_looted")] {
        let sim = |flags: &str| json(folder.path(), &format!("sim {place} {flags}"));
        let whole = sim("--seed 3 --ticks 5000");
        sim("--seed 3 --ticks 3500 --save half.json");
        assert_eq!(sim("--load half.json --ticks 1500"), whole);
        assert_eq!((&whole["outcome"], &whole["ticks"]), (&"running".into(), &5000.into()));
        assert!(whole["stats"]["kills"].as_u64().unwrap() > 0 && whole["stats"][count].is_u64());
        assert_ne!(sim("--seed 4 --ticks 5000")["state_hash"], whole["state_hash"]);
    }
    assert!(complaint(folder.path(), "sim moor --load half.json", 1).contains("saved in the crypt"));
    for (place, first, rest) in [("village", 700, 600), ("mine", 9000, 3000), ("campaign", 9000, 6000)] {
        let sim = |flags: &str| json(folder.path(), &format!("sim {place} {flags}"));
        sim(&format!("--ticks {first} --save half.json"));
        let whole = sim(&format!("--ticks {}", first + rest));
        assert_eq!(
            (sim(&format!("--load half.json --ticks {rest}")), &whole["outcome"]),
            (whole.clone(), &"running".into())
        );
    }
}

#[test]
fn any_bot_takes_over_a_campaign_that_was_stopped_as_an_outing_began() {
    let folder = tempfile::tempdir().unwrap();
    let sim = |flags: &str| json(folder.path(), &format!("sim campaign {flags}"));
    let stopped = sim("--avoid mine --outings 1 --save second.json");
    let stats = &stopped["stats"];
    assert_eq!((&stopped["outcome"], &stats["outings"]), (&"running".into(), &1.into()));
    assert!(stats["place"] != "village" && stats["mutations"].is_array() && stats["abilities"].is_array());
    assert_eq!(sim("--load second.json --outings 1"), stopped);
    let [masher, novice] =
        ["masher", "novice"].map(|bot| sim(&format!("--load second.json --bot {bot} --ticks 900")));
    assert_ne!(masher["state_hash"], novice["state_hash"]);
    assert!(complaint(folder.path(), "sim moor --outings 1", 1).contains("--outings"));
}

#[test]
fn a_shot_has_its_size_its_passes_and_the_history_of_a_pixel() {
    let folder = tempfile::tempdir().unwrap();
    let pixel =
        json(folder.path(), "shot moor --ticks 3600 --size 513x291 --out a.png --passes p --pixel 200,90");
    let shot = image::open(folder.path().join("a.png")).unwrap().into_rgb8();
    assert_eq!(shot.dimensions(), (513, 291));
    let [red, green, blue] = shot.get_pixel(200, 90).0;
    assert_eq!(pixel["color"], format!("#{red:02x}{green:02x}{blue:02x}"));
    let history = pixel["history"].as_array().unwrap();
    assert_eq!((&history[1]["pass"], &history.last().unwrap()["after"]), (&"ground".into(), &pixel["color"]));
    let last_pass =
        std::fs::read_dir(folder.path().join("p")).unwrap().map(|entry| entry.unwrap().path()).max();
    assert!(image::open(last_pass.unwrap()).unwrap().into_rgb8() == shot);
}

#[test]
fn frames_are_the_same_at_every_simd_level_and_thread_count() {
    let folder = tempfile::tempdir().unwrap();
    let hashes = |flags: &str| {
        let report = json(folder.path(), &format!("bench --frames 3 --json {flags}"));
        let scenes = report["scenes"].as_array().unwrap().iter();
        for moor in scenes.clone().filter(|scene| scene["name"].as_str().unwrap().starts_with("moor")) {
            assert!(moor["load"]["knights"].as_u64().unwrap() >= 100, "{moor}");
        }
        let crypt = &scenes.clone().find(|scene| scene["name"] == "crypt").unwrap()["load"];
        assert!(
            crypt["lights"].as_u64().unwrap() >= 300 && crypt["moving_lights"].as_u64().unwrap() >= 30,
            "{crypt}"
        );
        let mine = &scenes.clone().find(|scene| scene["name"] == "mine").unwrap()["load"];
        assert!(mine["blocks"].as_u64().unwrap() >= 200_000, "{mine}");
        scenes.map(|scene| scene["frame_hash"].to_string()).collect::<Vec<_>>()
    };
    let expected = hashes("--threads 1");
    for (threads, level) in (2..).zip(SimdLevel::available()) {
        assert_eq!(hashes(&format!("--simd {level} --threads {threads}")), expected, "{level}");
    }
}

#[test]
fn a_failure_names_its_cause_and_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();
    std::fs::write(here.join("cut.json"), "{\"version\": 1, \"game\": {").unwrap();
    assert!(complaint(here, "shot moor --out a.png --size 0x360", 2).contains("--size"));
    assert!(complaint(here, "shot moor --out a.png --pixel 640,0", 1).contains("outside"));
    assert!(complaint(here, "shot moor --out no/a.png", 1).contains("no/a.png"));
    assert!(complaint(here, "sim moor --load cut.json", 1).contains("cut.json"));
    assert!(complaint(here, "sim moor --mod nowhere", 1).contains("nowhere"));
    assert!(complaint(here, "bench --scene swamp", 2).contains("moor-day"));
    assert!(!here.join("a.png").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_points_to_shot() {
    let folder = tempfile::tempdir().unwrap();
    let message = complaint(folder.path(), "play moor", 1);
    assert!(message.contains("shot") && message.lines().count() == 1, "{message}");
}

#[test]
fn a_comparison_says_when_the_workloads_differ() {
    let folder = tempfile::tempdir().unwrap();
    let earlier = json(folder.path(), "bench --scene village --frames 2 --json");
    std::fs::write(folder.path().join("then.json"), earlier.to_string()).unwrap();
    let compared = |frames: u32| {
        let line = format!("bench --scene village --frames {frames} --compare then.json");
        String::from_utf8(run(folder.path(), &line).stdout).unwrap().lines().last().unwrap().to_owned()
    };
    assert!(compared(2).ends_with("copies"));
    assert!(compared(3).ends_with("the workloads differ: another number of frames"));
}

#[test]
fn a_reader_that_stops_early_is_no_failure() {
    let mut items = std::process::Command::new(env!("CARGO_BIN_EXE_duskmaw"));
    let pipe = std::process::Stdio::piped;
    let mut items = items.args(["items", "--count", "100000"]).stdout(pipe()).stderr(pipe()).spawn().unwrap();
    drop(items.stdout.take());
    let output = items.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn paths_may_hold_spaces_and_accents() {
    let folder = tempfile::TempDir::with_prefix("mes jeux d'été ").unwrap();
    let [save, picture] = ["première partie.json", "вид сверху.png"].map(|name| folder.path().join(name));
    let succeeds = |line: &str, path: &Path| {
        let mut command = cargo_bin_cmd!("duskmaw");
        command
            .args(line.split(' '))
            .arg(path)
            .arg("--mod")
            .arg(folder.path().join("mon mod"))
            .assert()
            .success();
    };
    std::fs::create_dir_all(folder.path().join("mon mod/data")).unwrap();
    std::fs::write(folder.path().join("mon mod/data/hero.json"), include_str!("../../data/hero.json"))
        .unwrap();
    succeeds("sim moor --ticks 10 --save", &save);
    succeeds("sim moor --ticks 10 --load", &save);
    succeeds("shot moor --out", &picture);
    assert_eq!(image::image_dimensions(picture).unwrap(), (640, 360));
}

#[test]
fn a_campaign_takes_a_form_handicaps_and_the_days_seed() {
    let folder = tempfile::tempdir().unwrap();
    let line = "sim campaign --ticks 60 --form Pale --handicap tithe,watched --handicap tithe --daily";
    let stats = &json(folder.path(), line)["stats"];
    assert_eq!((&stats["form"], &stats["abilities"][0]), (&"pale".into(), &"blink".into()));
    assert_eq!(stats["handicaps"], serde_json::json!(["watched", "tithe"]));
    assert!((19_700_101..30_000_000).contains(&stats["seed"].as_u64().unwrap()));
    for (line, words) in [
        ("sim campaign --form newt", "cinder, gargoyle, pale"),
        ("sim campaign --handicap tithes", "last_candle"),
        ("sim moor --daily", "is for the campaign"),
        ("sim campaign --daily --seed 3", "cannot be used with"),
    ] {
        assert!(complaint(folder.path(), line, 2).contains(words), "{line}");
    }
}
