//! Settings and screenshots on disk, and homes that are not as they should be.

use std::fs::read_to_string;

use super::*;
use crate::app::settings::ToggleSetting;
use crate::platform::system::pictures;

#[test]
fn choices_are_saved_without_quitting_and_the_comfort_page_comes_once() {
    let home = home_with(&[]);
    let mut first = AppTester::launch(home.path());
    first.click(&[MenuItem::Comfort(0), MenuItem::Switch(ToggleSetting::LargeText), MenuItem::Back]);
    first.wait(Duration::from_secs(1));
    let second = AppTester::launch(home.path());
    assert_eq!(second.screen(), Some(Screen::Title));
    assert_eq!(second.app.settings, first.app.settings);
    assert!(second.app.settings.preferences.large_text && second.app.settings.preferences.warp == 0);
}

#[test]
fn damaged_files_are_set_aside_with_a_notice_and_the_game_starts() {
    let home = home_with(&[("settings.json", "{\"volume\": "), ("scores.json", "lost")]);
    let mut rig = AppTester::launch(home.path());
    assert!(rig.was_told("settings.json.damaged-1") && rig.was_told("scores.json.damaged-1"));
    rig.keys(&[Key::Enter; 3]);
    rig.app.close().unwrap();
    assert_eq!(rig.screen(), None);
    assert_eq!(read_to_string(home.path().join("settings.json.damaged-1")).unwrap(), "{\"volume\": ");
}

#[test]
fn one_bad_setting_is_named_and_the_others_hold() {
    let file = r#"{"welcomed": true, "frame_cap": 0, "preferences": {"flash": 0, "warp": 101},
        "bindings": {"keys": {"up": ["wheel"], "use": ["x"], "fly": ["y"]}}}"#;
    let home = home_with(&[("settings.json", file)]);
    let rig = AppTester::launch(home.path());
    let clean = br#"{"welcomed": true, "preferences": {"flash": 0}, "bindings": {"keys": {"use": ["x"]}}}"#;
    assert_eq!(rig.app.settings, crate::content::json::parse(clean).unwrap());
    assert!(
        rig.was_told("bindings.keys.up[0]: no key") && rig.was_told("unknown variant `fly`"),
        "{:?}",
        rig.app.notices.lines()
    );
}

#[test]
fn two_copies_keep_each_others_settings() {
    let (mut first, home) = AppTester::at_title();
    let mut second = AppTester::launch(home.path());
    (first.app.settings.volume.music, second.app.settings.volume.effects) = (10, 20);
    [first, second].iter_mut().for_each(|rig| rig.app.close().unwrap());
    let volume = AppTester::launch(home.path()).app.settings.volume;
    assert_eq!((volume.music, volume.effects), (10, 20));
}

#[test]
fn an_unwritable_home_is_told_of_once_and_the_game_plays() {
    let parent = home_with(&[("file", "")]);
    let mut rig = AppTester::launch(&parent.path().join("file/home"));
    assert!(rig.was_told("file/home"));
    rig.keys(&[Key::Enter; 3]);
    rig.wait(Duration::from_secs(50));
    assert!(rig.screen().is_none() && rig.app.notices.lines().is_empty());
}

#[test]
fn each_screenshot_is_a_new_file_that_holds_the_frame() {
    let (mut rig, home) = AppTester::playing();
    rig.keys(&[Key::Escape]);
    rig.wait(Duration::from_secs(1));
    let frame = rig.app.buffer.picture.clone();
    rig.keys(&[Key::Function(12); 2]);
    assert!(rig.was_told("duskmaw-0002.png"));
    for name in ["duskmaw-0001.png", "duskmaw-0002.png"] {
        let saved = pictures::open(&home.path().join("screenshots").join(name)).unwrap();
        let pixels = saved
            .pixels()
            .map(|image::Rgba([red, green, blue, _])| u32::from_be_bytes([0, *red, *green, *blue]));
        assert!(pixels.eq(frame.pixels().iter().copied()));
    }
}
