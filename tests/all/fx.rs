//! `duskmaw fx`, against pictures with known answers and against bad input.

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use image::{Rgba, RgbaImage};
use tempfile::TempDir;

fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

fn open(path: &Path) -> RgbaImage {
    image::open(path).unwrap().into_rgba8()
}

fn fx(effect: &str, inputs: &[&Path], out: &Path, flags: &[&str]) -> assert_cmd::assert::Assert {
    Command::new(env!("CARGO_BIN_EXE_duskmaw"))
        .args(["fx", effect])
        .args(inputs)
        .arg(out)
        .args(flags)
        .assert()
}

/// The picture that an effect writes.
fn output(effect: &str, inputs: &[&Path], flags: &[&str]) -> RgbaImage {
    let folder = TempDir::new().unwrap();
    let out = folder.path().join("out.png");
    fx(effect, inputs, &out, flags).success();
    open(&out)
}

/// Checks that an effect fails with one line that names `culprit` and `cause`, and writes nothing.
fn refuses(effect: &str, inputs: &[&Path], flags: &[&str], culprit: &Path, cause: &str) {
    let folder = TempDir::new().unwrap();
    let failed = fx(effect, inputs, &folder.path().join("out.png"), flags).code(1).stdout("");
    let message = String::from_utf8_lossy(&failed.get_output().stderr);
    assert!(message.contains(culprit.to_str().unwrap()) && message.contains(cause), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

fn blank(folder: &TempDir, width: u32, height: u32) -> PathBuf {
    let path = folder.path().join(format!("{width}x{height}.png"));
    RgbaImage::new(width, height).save(&path).unwrap();
    path
}

fn is_static(&Rgba([red, green, blue, _]): &Rgba<u8>) -> bool {
    green < 16 && blue == green && red == 0x4c + green
}

#[test]
fn night_vision_matches_the_known_answers() {
    for (name, day_factor) in
        ["even", "odd"].iter().flat_map(|name| ["110", "200", "255"].map(|day| (name, day)))
    {
        let input = case(&format!("night-vision/{name}.png"));
        let expected = open(&case(&format!("night-vision/{name}-{day_factor}.png")));
        let found = output("night-vision", &[&input], &["--day-factor", day_factor]);
        assert_eq!(found.dimensions(), expected.dimensions());
        let pairs = found.pixels().zip(expected.pixels());
        let wrong =
            pairs.filter(|(found, expected)| found != expected && !(is_static(found) && is_static(expected)));
        let wrong = wrong.count();
        assert!(wrong * 10_000 <= found.pixels().len(), "{name} at {day_factor}: {wrong} pixels differ");
        let flags = ["--day-factor", day_factor, "--simd", "scalar", "--threads", "1"];
        assert!(output("night-vision", &[&input], &flags) == found);
    }
}

#[test]
fn transitions_match_the_known_answer() {
    let found = output("transitions", &[&case("transitions/water.png"), &case("transitions/grass.png")], &[]);
    let expected = open(&case("transitions/expected.png"));
    assert_eq!(found.dimensions(), expected.dimensions());
    assert!(found.iter().zip(expected.iter()).all(|(found, expected)| found.abs_diff(*expected) <= 1));
}

#[test]
fn isometric_transitions_are_diamonds_on_a_clear_ground() {
    let (water, grass) = (case("transitions/water.png"), case("transitions/grass.png"));
    let found = output("transitions", &[&water, &grass], &["--iso"]);
    assert_eq!(found.dimensions(), (16 * 32, 16));
    assert_eq!(found.pixels().filter(|pixel| pixel[3] == 255).count(), 16 * 16 * 16);
    assert_eq!(found[(0, 0)][3], 0);
    assert_eq!(found[(16, 0)], open(&water)[(0, 0)]);
    assert_eq!(found[(15 * 32 + 30, 7)], open(&grass)[(14, 0)]);
}

#[test]
fn a_bad_picture_gets_a_message_and_no_output() {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, bytes: &[u8]| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        folder.path().join(name)
    };
    let good = case("night-vision/odd.png");
    let sizeless_tga = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 24, 0];
    for (input, cause) in [
        (folder.path().join("missing.png"), "os error 2"),
        (write("short.png", &std::fs::read(&good).unwrap()[..5000]), "cut short"),
        (write("empty.png", b""), "cut short"),
        (write("sizeless.tga", &sizeless_tga), ""),
        (blank(&folder, 8193, 1), "limit of 8192x8192"),
    ] {
        refuses("night-vision", &[&input], &["--day-factor", "200"], &input, cause);
        refuses("transitions", &[&good, &input], &[], &input, cause);
    }
}

#[test]
fn textures_must_be_square_equal_and_within_the_limit() {
    let folder = TempDir::new().unwrap();
    let [small, large, oblong, huge] =
        [(4, 4), (8, 8), (8, 4), (1025, 1025)].map(|(width, height)| blank(&folder, width, height));
    refuses("transitions", &[&small, &large], &[], &large, "this is 8x8 and the first is 4x4");
    refuses("transitions", &[&oblong, &oblong], &[], &oblong, "must be square");
    refuses("transitions", &[&huge, &huge], &[], &huge, "limit of 1024x1024");
}

#[test]
fn a_bad_day_factor_or_destination_writes_nothing() {
    let (folder, input) = (TempDir::new().unwrap(), case("night-vision/odd.png"));
    fx("night-vision", &[&input], &folder.path().join("out.png"), &["--day-factor", "256"]).code(2);
    fx("night-vision", &[&input], &folder.path().join("no/out.png"), &["--day-factor", "9"]).code(1);
    fx("night-vision", &[&input], folder.path(), &["--day-factor", "9"]).code(1);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

/// These pictures belong to other projects, so they are not kept in this one. The test runs where they are at hand.
#[test]
fn ordinary_tga_and_png_files_load() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/cases/images");
    if !folder.is_dir() {
        return eprintln!("skipped: there is no {}", folder.display());
    }
    let mut loaded = 0;
    for entry in walkdir::WalkDir::new(folder) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "tga" || extension == "png") {
            output("night-vision", &[&path], &["--day-factor", "255"]);
            loaded += 1;
        }
    }
    assert!(loaded > 0);
}

/// Two rooms with a wall between them, and a lamp in the first.
const TWO_ROOMS: &str = r#############"{
"rows": ["##########", "#.....#..#", "#.....#..#", "#.....#..#", "#.....#..#", "##########"],
"ambient": [16, 16, 24],
"lights": [{"x": 2, "y": 2, "color": [255, 160, 60], "radius": 4}]}"#############;

/// The picture of a map, and what was printed.
fn lit(map: &[u8]) -> (RgbaImage, Vec<Vec<[u8; 3]>>) {
    let folder = TempDir::new().unwrap();
    let (path, out) = (folder.path().join("map.json"), folder.path().join("out.png"));
    std::fs::write(&path, map).unwrap();
    let mut printed: serde_json::Value =
        serde_json::from_slice(&fx("light", &[&path], &out, &[]).success().get_output().stdout).unwrap();
    (open(&out), serde_json::from_value(printed["tiles"].take()).unwrap())
}

#[test]
fn light_falls_off_and_stops_at_a_wall_however_the_map_was_saved() {
    let (picture, tiles) = lit(TWO_ROOMS.as_bytes());
    assert_eq!((tiles.len(), tiles[0].len(), picture.dimensions()), (6, 10, (512, 320)));
    assert!(tiles[2][2..=6].is_sorted_by(|near, far| near[0] > far[0]), "{:?}", tiles[2]);
    assert!(tiles.iter().all(|row| row[7..] == [[16, 16, 24]; 3]));
    let typed = format!("\u{feff}\r\n{}\r\n", TWO_ROOMS.to_uppercase().replace('\n', "\r\n\r\n"));
    assert!(lit(typed.as_bytes()) == (picture, tiles));
}

/// Dividing by the same map in flat light leaves the light alone, without the stone's own pattern.
#[test]
fn light_has_no_step_at_the_edge_of_a_tile_on_the_floor_or_either_face() {
    let flat = TWO_ROOMS.replace("[16, 16, 24]", "[255, 255, 255]");
    let (picture, plain) = (lit(TWO_ROOMS.as_bytes()).0, lit(flat.as_bytes()).0);
    let share =
        |at: (u32, u32)| (plain[at][0] > 45).then(|| f32::from(picture[at][0]) / f32::from(plain[at][0]));
    let floor: Vec<_> = (120..300).map(|x| (x, 150)).collect();
    let left_faces = (194..350).map(|x| (x, 66 + (x - 192) / 2)).collect();
    let right_faces = (66..190).map(|x| (x, 66 + (192 - x) / 2)).collect();
    for line in [floor, left_faces, right_faces] {
        let shares: Vec<_> = line.into_iter().map(share).collect();
        let steps: Vec<_> = shares.windows(2).filter_map(|pair| Some((pair[0]? - pair[1]?).abs())).collect();
        assert!(steps.len() > 60 && steps.iter().all(|&step| step < 0.04), "{steps:?}");
        let (least, most) = shares
            .iter()
            .flatten()
            .fold((1.0_f32, 0.0_f32), |(least, most), &share| (least.min(share), most.max(share)));
        assert!(most - least > 0.15, "{least} to {most}");
    }
}

#[test]
fn a_bad_map_gets_a_message_and_no_output() {
    let folder = TempDir::new().unwrap();
    let (path, wide) = (folder.path().join("map.json"), "#".repeat(129));
    for (from, to, cause) in [
        ("#.....#..#", "#...#", "rows[1]: it has 5 tiles"),
        ("#.....#..#", "#..é..#..#", "rows[1]: 'é' at x 3"),
        ("##########", &wide, "1 to 128"),
        ("\"x\": 2", "\"x\": -1", "lights[0]: -1,2 is outside"),
        ("\"radius\": 4", "\"radius\": 65", "limit of 64"),
        ("255", "256", "lights[0].color[0]"),
        ("\"ambient\"", "\"theme\": \"pink\", \"ambient\"", "`pink`"),
    ] {
        std::fs::write(&path, TWO_ROOMS.replacen(from, to, 1)).unwrap();
        refuses("light", &[&path], &[], &path, cause);
    }
}

#[test]
fn a_picture_is_written_as_its_name_asks_and_read_whatever_its_name() {
    let (folder, input) = (tempfile::tempdir().unwrap(), case("night-vision/odd.png"));
    let (path, flags) = (|name: &str| folder.path().join(name), ["--day-factor", "110"]);
    fx("night-vision", &[&input], &path("out.TGA"), &flags).success();
    let written = std::fs::read(path("out.TGA")).unwrap();
    let picture = image::load_from_memory_with_format(&written, image::ImageFormat::Tga).unwrap();
    assert!(picture.into_rgba8() == output("night-vision", &[&input], &flags));

    std::fs::copy(&input, path("png.tga")).unwrap();
    std::fs::write(path("tga.png"), written).unwrap();
    for (misnamed, named) in [(path("png.tga"), input.clone()), (path("tga.png"), path("out.TGA"))] {
        assert!(output("night-vision", &[&misnamed], &flags) == output("night-vision", &[&named], &flags));
    }

    let refusal = fx("night-vision", &[&input], &path("out.jpg"), &flags).code(1);
    assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains("must end in .png or .tga"));
    assert!(!path("out.jpg").exists());
}
