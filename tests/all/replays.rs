//! `--record`, `replay` and `bench --replay`.

use std::io::{Read, Write};

use super::commands::{complaint, json, run};

#[test]
fn a_replay_gives_the_result_and_the_frames_of_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let (json, read) =
        (|line| json(folder.path(), line), |name| std::fs::read(folder.path().join(name)).unwrap());
    let first = json("sim campaign --seed 2 --ticks 400 --save a.json --record a.replay");
    assert_eq!(json("replay a.replay --json"), first);
    let rest = json("sim campaign --load a.json --ticks 400 --record b.replay");
    assert_eq!(json("replay b.replay --json"), rest);
    assert_eq!(json("replay b.replay --json --ticks 0"), first);

    assert!(run(folder.path(), "shot campaign --seed 2 --ticks 300 --out shot.png").status.success());
    assert_eq!(json("replay a.replay --ticks 300 --out replay.png --json")["ticks"], 300);
    assert!(read("shot.png") == read("replay.png"));
    let timed = json("bench --replay a.replay --size 64x36 --json");
    assert_eq!((&timed["scenes"][0]["name"], &timed["scenes"][0]["frames"]), (&"replay".into(), &400.into()));
}

#[test]
fn a_desync_or_a_damaged_file_ends_with_status_1_and_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    json(folder.path(), "sim crypt --ticks 200 --record a.replay");
    let (file, mut text) = (std::fs::read(folder.path().join("a.replay")).unwrap(), String::new());
    flate2::read::MultiGzDecoder::new(&file[..]).read_to_string(&mut text).unwrap();
    let mut changed = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    changed.write_all(text.replace("\"state_hash\":\"", "\"state_hash\":\"0").as_bytes()).unwrap();
    std::fs::write(folder.path().join("changed.replay"), changed.finish().unwrap()).unwrap();
    std::fs::write(folder.path().join("cut.replay"), &file[..file.len() / 2]).unwrap();
    for (line, told) in [
        ("replay changed.replay --json", "changed.replay: desync at tick 200"),
        ("replay changed.replay --out a.png", "desync at tick 200"),
        ("replay cut.replay --json", "cut.replay: it is not a replay, or is cut short"),
        ("bench --replay none.replay", "none.replay"),
    ] {
        assert!(complaint(folder.path(), line, 1).contains(told), "{line}");
    }
    assert!(!folder.path().join("a.png").exists());
}
