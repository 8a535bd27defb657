//! The stalls, by each device.

use super::*;
use crate::content::village::Counter;
use crate::sim::village::Activity;
use crate::sim::{Game, Site};

const GOLD: i32 = 9000;
const CLICK: Control = Control::Button(Button::Left);
/// In the smallest frame: the first thing on the shop's shelves and on the wall of plans, and the two buttons.
const FIRST_WARE: (i32, i32) = (120, 80);
const UNDO: (i32, i32) = (380, 275);
const CLOSE: (i32, i32) = (470, 275);

fn at(counter: Counter) -> (AppTester, TempDir) {
    let (mut rig, home) = AppTester::at_title();
    let mut game =
        Game::begin_campaign(rig.app.rules(), 1, Difficulty::Normal).next_cycle(rig.app.rules(), 1);
    let Site::Village(village) = &mut game.site else { unreachable!() };
    (village.activity, game.hero.gold) = (Activity::At(counter), GOLD);
    rig.app.begin(game, 1, false).unwrap();
    rig.wait(Duration::from_millis(100));
    rig.wait(FRAME);
    (rig, home)
}

fn spent(rig: &mut AppTester) -> i32 {
    rig.wait(FRAME);
    GOLD - rig.app.game().unwrap().hero.gold
}

fn double_click(rig: &mut AppTester, point: (i32, i32)) {
    rig.send([InputEvent::Pointer(Some(point))]);
    rig.tap([CLICK; 2]);
}

#[test]
fn each_device_buys_and_undoes() {
    let (mut rig, _home) = at(Counter::Shop);
    for [buy, undo] in [
        [Key::Enter, Key::Char('f')].map(Control::Key),
        [PadButton::South, PadButton::West].map(Control::Pad),
    ] {
        rig.tap([buy]);
        assert!(spent(&mut rig) > 0);
        rig.tap([undo]);
        assert_eq!(spent(&mut rig), 0);
    }
    double_click(&mut rig, FIRST_WARE);
    let first = spent(&mut rig);
    double_click(&mut rig, (FIRST_WARE.0 + 30, FIRST_WARE.1));
    assert!(first > 0 && spent(&mut rig) > first);
    double_click(&mut rig, UNDO);
    assert_eq!(spent(&mut rig), first, "a double click undoes one deal");
    double_click(&mut rig, CLOSE);
    assert_eq!(rig.screen(), None, "the second click must not reach the village's bar");
}

#[test]
fn a_work_asks_first_and_neither_a_double_click_nor_a_second_press_agrees() {
    let (mut rig, _home) = at(Counter::Works);
    rig.keys(&[Key::Enter; 4]);
    double_click(&mut rig, FIRST_WARE);
    rig.pad(&[PadButton::East]);
    assert_eq!(spent(&mut rig), 0);
    rig.pad(&[PadButton::South, PadButton::Left, PadButton::South]);
    let price = spent(&mut rig);
    assert!(price > 0);
    rig.pad(&[PadButton::South, PadButton::Left, PadButton::South]);
    assert_eq!(spent(&mut rig), price, "no other work has taken its place");
}
