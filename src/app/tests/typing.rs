//! A save's name is text, and the keys that type it do nothing else.

use super::*;
use crate::view::input::{Action, Edit};

/// Each sign with a tap of its key, as a window reports them.
pub(super) fn typed(text: &str) -> impl Iterator<Item = InputEvent> {
    text.chars().flat_map(|sign| {
        let key = Control::Key(Key::typing(sign));
        [InputEvent::Down(key), InputEvent::Edit(Edit::Insert(sign)), InputEvent::Up(key)]
    })
}

fn naming() -> (AppTester, TempDir) {
    let (mut rig, home) = AppTester::playing();
    rig.keys(&[Key::Escape]);
    rig.click(&[MenuItem::Open(Screen::Save), MenuItem::Open(Screen::Name)]);
    (rig, home)
}

#[test]
fn a_name_is_stored_as_typed_though_enter_comes_before_the_last_key_rises() {
    for name in ["Hi! A_b?", "Forêt n°2 @ 5€", "Моя гра: Їжак"] {
        let (mut rig, _home) = naming();
        let rollover = [Key::Char('a'), Key::Enter].map(|key| InputEvent::Down(Control::Key(key)));
        rig.send(typed(name).chain(rollover));
        assert_eq!(rig.app.home.slots()[0].label.name, name);
    }
}

#[test]
fn edits_apply_in_order_and_stop_at_both_ends() {
    let (mut rig, _home) = naming();
    let backspaces = |count| std::iter::repeat_n(InputEvent::Edit(Edit::Backspace), count);
    rig.send(
        typed(" ab").chain(backspaces(5)).chain(typed("яд")).chain(backspaces(1)).chain(typed("\u{7}!")),
    );
    assert_eq!(rig.app.saves.name, "я!");
    rig.send(typed(&"ж".repeat(40)));
    assert_eq!(rig.app.saves.name.chars().count(), 24);
}

#[test]
fn typing_works_no_menu_and_fires_no_hotkey() {
    let (mut rig, home) = naming();
    let bindings = r#"{"keys": {"screenshot": ["p"], "fullscreen": ["shift"], "inspect": ["numpad1"],
        "pause": ["backspace"]}}"#;
    rig.app.input.bindings = serde_json::from_str(bindings).unwrap();
    rig.send(typed("p d"));
    rig.keys(&[Key::Shift, Key::NumPad(1), Key::Backspace]);
    rig.send([InputEvent::Down(Control::Key(Key::Char('d')))]);
    rig.wait(Duration::from_secs(1));
    assert!(!rig.app.input.held(Action::Right));
    assert_eq!((rig.screen(), rig.focus()), (Some(Screen::Name), MenuItem::Save(None)));
    assert!(
        !rig.app.fullscreen()
            && rig.app.instruments.inspector.is_none()
            && !home.path().join("screenshots").exists()
    );
}
