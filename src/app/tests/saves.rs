//! Saving, continuing, and saves that are not as they should be.

use super::*;
use crate::app::screens::Leave;
use crate::persist::SlotId;

pub(super) fn in_the_campaign() -> (AppTester, TempDir) {
    let (mut rig, home) = AppTester::at_title();
    // Escape skips the opening.
    rig.keys(&[Key::Enter, Key::Enter, Key::Escape]);
    (0..5).for_each(|_| _ = rig.wait(Duration::from_millis(200)));
    (rig, home)
}

#[test]
fn closing_the_window_saves_and_one_press_continues() {
    let (mut first, home) = in_the_campaign();
    first.app.close().unwrap();
    let mut second = AppTester::launch(home.path());
    second.keys(&[Key::Enter]);
    assert_eq!((second.screen(), second.state()), (None, first.state()));
}

#[test]
fn a_change_of_place_saves_by_itself() {
    let (mut rig, _home) = in_the_campaign();
    rig.keys(&[Key::Escape]);
    rig.click(&[MenuItem::Open(Screen::Confirm(Leave::Retreat)), MenuItem::Leave(Leave::Retreat)]);
    rig.wait(Duration::from_millis(50));
    rig.app.wait_for_autosave();
    let [saved] = &rig.app.home.slots()[..] else { panic!("not one slot") };
    assert_eq!((saved.label.place, saved.label.outings), (Some(Place::Village), Some(0)));
    assert!(saved.label.thumbnail.iter().any(|&pixel| pixel != saved.label.thumbnail[0]));
}

#[test]
fn a_name_stays_text_and_a_slot_is_overwritten_only_after_asking() {
    let (mut rig, home) = AppTester::playing();
    rig.keys(&[Key::Escape]);
    rig.click(&[MenuItem::Open(Screen::Save), MenuItem::Open(Screen::Name)]);
    rig.send(typing::typed("../a s"));
    rig.keys(&[Key::Enter]);
    let saved = rig.app.home.slots().remove(0);
    assert_eq!((saved.label.name.as_str(), rig.screen()), ("../a s", Some(Screen::Pause)));
    assert!(
        saved.path.starts_with(home.path().join("saves")) && !saved.path.to_string_lossy().contains("a s")
    );
    rig.click(&[MenuItem::Open(Screen::Save), MenuItem::Open(Screen::Overwrite(saved.id))]);
    assert_eq!((rig.focus(), rig.app.home.slots()[0].label.saved_at), (MenuItem::Back, saved.label.saved_at));
    rig.click(&[MenuItem::Save(Some(saved.id))]);
    assert!(
        matches!(&rig.app.home.slots()[..], [last, ..] if last.id == saved.id && last.label.sequence > saved.label.sequence && last.label.name == "../a s")
    );
}

#[test]
fn a_damaged_save_is_told_of_and_the_last_good_copy_offered() {
    let (mut first, home) = AppTester::playing();
    first.wait(Duration::from_millis(100));
    first.app.close().unwrap();
    let slot = first.app.home.slots().remove(0);
    std::fs::write(slot.path.with_file_name("000002.json"), "{").unwrap();
    let mut second = AppTester::launch(home.path());
    second.keys(&[Key::Enter]);
    assert_eq!(second.screen(), Some(Screen::Unloadable(Some(slot.id))));
    second.keys(&[Key::Enter]);
    assert_eq!(second.state(), first.state());
}

#[test]
fn a_game_that_cannot_be_saved_is_not_quit_without_asking() {
    let (mut rig, home) = in_the_campaign();
    std::fs::write(home.path().join("saves"), "in the way").unwrap();
    rig.keys(&[Key::Escape]);
    rig.click(&[MenuItem::Leave(Leave::ToTitle)]);
    assert!(rig.was_told("Not saved") && rig.screen() == Some(Screen::Confirm(Leave::Abandon)));
}

#[test]
fn a_game_that_cannot_be_saved_is_not_replaced_without_asking() {
    let (mut rig, _home) = in_the_campaign();
    rig.app.save_by_hand(Some(SlotId::Named(1)));
    rig.app.autosave_now().unwrap();
    let autosave = rig.app.home.slots().remove(0).path.parent().unwrap().to_owned();
    std::fs::remove_dir_all(&autosave).and_then(|()| std::fs::write(autosave, "in the way")).unwrap();
    rig.wait(Duration::from_millis(100));
    let ticks = rig.ticks();
    rig.app.load(SlotId::Named(1), false).unwrap();
    assert_eq!((rig.screen(), rig.ticks()), (Some(Screen::Confirm(Leave::Abandon)), ticks));
}

#[test]
fn an_exported_save_is_imported_once_into_another_home_and_a_damaged_one_is_named() {
    let (mut rig, first) = AppTester::playing();
    rig.keys(&[Key::Space, Key::Escape]);
    rig.app.autosave_now().unwrap();
    let paused = rig.state();
    rig.app.open(Screen::Load);
    rig.app.export_save(rig.app.saves.slots[0].id);
    let file = std::fs::read(first.path().join("transfer/duskmaw-save-1.json")).unwrap();

    let (mut rig, second) = AppTester::at_title();
    testing::write_files(
        second.path(),
        &[("transfer/Mine.JSON", &file[..]), ("transfer/cut.json", &file[..99])],
    );
    rig.app.ask_for_saves();
    rig.app.ask_for_saves();
    assert!(rig.app.notices.lines().iter().any(|line| line.contains("cut.json")));
    let [slot] = &rig.app.home.slots()[..] else { panic!("not one save") };
    rig.app.load(slot.id, false).unwrap();
    assert_eq!(rig.state(), paused);
}
