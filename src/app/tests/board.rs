//! The quest board's map, by each device.

use super::*;
use crate::content::village::Counter;
use crate::sim::village::Activity;
use crate::sim::{Game, Site};

/// Begins a campaign at its board, in the smallest frame.
fn open_board(rig: &mut AppTester) {
    let mut game =
        Game::begin_campaign(rig.app.rules(), 1, Difficulty::Normal).next_cycle(rig.app.rules(), 1);
    let Site::Village(village) = &mut game.site else { unreachable!() };
    village.activity = Activity::At(Counter::Board);
    rig.size = (512, 288);
    rig.app.begin(game, 1, false).unwrap();
    rig.wait(Duration::from_millis(100));
    rig.wait(FRAME);
}

#[test]
fn one_direction_of_a_pad_reaches_every_pin() {
    let ((mut rig, _home), mut reached) = (AppTester::at_title(), std::collections::BTreeSet::new());
    open_board(&mut rig);
    let pins = rig.app.game().unwrap().village().unwrap().shops.board.len() + 1;
    for steps in 0..pins {
        open_board(&mut rig);
        rig.pad(&vec![PadButton::Down; steps]);
        rig.pad(&[PadButton::South, PadButton::South]);
        rig.wait(FRAME);
        reached.insert(rig.app.game().unwrap().outing().seed);
    }
    assert_eq!(reached.len(), pins);
}

#[test]
fn a_double_click_on_a_pin_only_shows_its_card_and_setting_out_asks_first() {
    let (mut rig, _home) = AppTester::at_title();
    open_board(&mut rig);
    let (left_of_the_mine, click) = ((32, 62), [Control::Button(Button::Left)]);
    rig.send([InputEvent::Pointer(Some(left_of_the_mine))]);
    rig.tap([click[0]; 2]);
    let mut place_after = |controls: &[Control]| {
        rig.wait(Duration::from_millis(200));
        rig.wait(Duration::from_millis(200));
        rig.tap(controls.iter().copied());
        rig.wait(FRAME);
        rig.app.game().unwrap().outing().place
    };
    let [yes, no] = [Key::Enter, Key::Escape].map(Control::Key);
    assert_eq!([place_after(&[click[0], no]), place_after(&[click[0], yes])], [Place::Village, Place::Mine]);
}
