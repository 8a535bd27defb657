//! `duskmaw scene`, on one small scene written in each of the three forms.

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use image::{Rgba, RgbaImage};
use serde_json::{Value, json};
use tempfile::TempDir;

const GRASS: Rgba<u8> = Rgba([30, 120, 40, 255]);
const POST: Rgba<u8> = Rgba([120, 80, 30, 255]);
const WALKER: Rgba<u8> = Rgba([255, 0, 255, 255]);
const DEPTH: u8 = 50;

struct Folder(TempDir);

impl Folder {
    /// A post on a lawn, where the scale is 50 more than the row.
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        let is_post = |x, y| (40..50).contains(&x) && (10..u32::from(DEPTH)).contains(&y);
        let scale = |y| if y < 30 { 0 } else { 50 + y as u8 };
        folder.paint("Lawn-BKG.PNG", (96, 80), |x, y| if is_post(x, y) { POST } else { GRASS });
        folder.paint("lawn-wasc.tga", (96, 80), |_, y| Rgba([scale(y), scale(y), scale(y), 255]));
        folder.paint("lawn-mask.png", (96, 80), |x, y| {
            Rgba([0, if is_post(x, y) { DEPTH } else { 0 }, 0, 255])
        });
        folder.paint("packed.png", (96, 80), |x, y| {
            Rgba([0, if is_post(x, y) { DEPTH } else { 0 }, 0, scale(y)])
        });
        folder.paint("post.png", (10, 40), |_, _| POST);
        folder.paint("walker.png", (20, 20), |_, _| WALKER);
        let post = json!({"image": "post.png", "x": 40, "y": 10, "depth": DEPTH});
        let objects = json!({"background": "lawn-bkg.png", "walk": "lawn-wasc.tga", "objects": [post]});
        let packed = json!({"background": "lawn-bkg.png", "packed": "packed.png"});
        fs::write(folder.path("objects.json"), objects.to_string()).unwrap();
        fs::write(folder.path("packed.json"), packed.to_string()).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn paint(&self, name: &str, (width, height): (u32, u32), colour: impl Fn(u32, u32) -> Rgba<u8>) {
        RgbaImage::from_fn(width, height, colour).save(self.path(name)).unwrap();
    }

    /// `form` is the path, and any further arguments.
    fn run(&self, form: &str, at: &str) -> assert_cmd::assert::Assert {
        let mut command = Command::new(env!("CARGO_BIN_EXE_duskmaw"));
        command
            .current_dir(&self.0)
            .args(["scene", "--at", at, "--walker", "walker.png", "--out", "out.png"])
            .args(form.split(' '))
            .assert()
    }

    fn frame(&self, form: &str, at: &str) -> (Value, RgbaImage) {
        let report = serde_json::from_slice(&self.run(form, at).success().get_output().stdout).unwrap();
        (report, image::open(self.path("out.png")).unwrap().into_rgba8())
    }

    fn is_refused(&self, culprit: &str, cause: &str) {
        self.refuses(".", culprit, cause);
    }

    fn refuses(&self, form: &str, culprit: &str, cause: &str) {
        let failed = self.run(form, "45,49").code(1).stdout("");
        let message = String::from_utf8_lossy(&failed.get_output().stderr);
        assert!(message.contains(culprit) && message.contains(cause), "{message}");
        assert!(!self.path("out.png").exists());
    }
}

#[test]
fn in_every_form_a_walker_is_behind_an_object_until_its_feet_reach_its_depth() {
    let folder = Folder::new();
    for (at, scale, seen) in [("45,49", 99, POST), ("45,50", 100, WALKER)] {
        let (report, picture) = folder.frame(".", at);
        assert_eq!(
            report,
            json!({"walkable": true, "scale": scale, "objects": [{"depth": DEPTH, "pixels": 400}]})
        );
        assert_eq!([picture[(45, 40)], picture[(38, 40)], picture[(70, 40)]], [seen, WALKER, GRASS]);
        for form in ["packed.json", "objects.json"] {
            assert!(folder.frame(form, at) == (report.clone(), picture.clone()), "{form} at {at}");
        }
    }
    assert_eq!(folder.frame(".", "45,5").0["walkable"], false);
}

#[test]
fn a_faulty_scene_is_refused_by_the_name_of_the_file() {
    let folder = Folder::new();
    folder.paint("lawn-mask.png", (8, 8), |_, _| GRASS);
    folder.is_refused("lawn-mask.png", "8x8");
    folder.paint("lawn-wasc.tga", (96, 80), |_, _| Rgba([0, 0, 0, 255]));
    folder.is_refused("lawn-wasc.tga", "nowhere to walk");
    fs::remove_file(folder.path("lawn-mask.png")).unwrap();
    folder.is_refused("mask", "");
}

#[test]
fn a_folder_is_read_by_its_scene_json_and_an_object_at_depth_0_hides_everybody() {
    let folder = Folder::new();
    let post = json!({"image": "post.png", "x": 40, "y": 38, "depth": 0});
    let scene = json!({"background": "lawn-bkg.png", "walk": "lawn-wasc.tga", "objects": [post]});
    fs::write(folder.path("Scene.JSON"), scene.to_string()).unwrap();
    let (report, picture) = folder.frame(".", "45,79");
    assert_eq!(report["objects"], json!([{"depth": 0, "pixels": 400}]));
    assert_eq!([picture[(45, 70)], picture[(38, 70)]], [POST, WALKER]);
}

#[test]
fn a_prop_shows_its_last_frame_at_its_depth_and_only_when_asked_for() {
    let folder = Folder::new();
    folder.paint("gate.png", (10, 80), |_, y| if y < 40 { GRASS } else { POST });
    let write = |frames: u8| {
        let gate =
            json!({"frames": frames, "objects": [{"image": "gate.png", "x": 70, "y": 10, "depth": DEPTH}]});
        let scene = json!({"background": "lawn-bkg.png", "walk": "lawn-wasc.tga", "props": {"gate": gate}});
        fs::write(folder.path("scene.json"), scene.to_string()).unwrap();
    };
    write(3);
    folder.is_refused("gate.png", "does not divide into 3 frames");
    write(2);
    folder.refuses(". --props gait", "gait", "[gate]");
    let seen = [(".", "75,49"), (". --props gate", "75,49"), (". --props gate", "75,50")];
    assert_eq!(seen.map(|(form, at)| folder.frame(form, at).1[(75, 40)]), [WALKER, POST, WALKER]);
}

#[test]
fn a_floor_in_the_wrong_channel_is_told_which_counts() {
    let folder = Folder::new();
    for name in ["lawn-wasc.tga", "packed.png"] {
        folder.paint(name, (96, 80), |_, _| Rgba([0, 0, 100, if name == "packed.png" { 0 } else { 255 }]));
    }
    folder.is_refused("lawn-wasc.tga", "only red counts");
    folder.refuses("packed.json", "packed.png", "only alpha counts");
}

#[test]
fn what_is_no_scene_is_told_what_one_is() {
    let folder = Folder::new();
    fs::create_dir(folder.path("empty")).unwrap();
    fs::write(folder.path("notes.txt"), "a lawn").unwrap();
    fs::write(folder.path("large.tga"), vec![0; 5 << 20]).unwrap();
    fs::copy(folder.path("post.png"), folder.path("post.json")).unwrap();
    for name in ["post.png", "lawn-wasc.tga", "large.tga", "post.json", "notes.txt", "empty"] {
        folder.refuses(name, name, "A scene is a JSON file");
    }
}
