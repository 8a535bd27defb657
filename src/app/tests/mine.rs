//! The mine's alarm, log, minimap and help, by each device.

use super::*;
use crate::app::screens::Topic;
use crate::sim::Site;
use crate::sim::mine::{Cell, LogLine, Mine};

fn in_the_mine() -> (AppTester, TempDir) {
    let (mut rig, home) = AppTester::at_title();
    rig.app.play(Outing { place: Place::Mine, ..OUTING }, true).unwrap();
    rig.wait(Duration::from_secs(1));
    (rig, home)
}

fn mine(rig: &mut AppTester) -> &mut Mine {
    let Site::Mine(mine) = &mut rig.app.run.as_mut().unwrap().session.game.site else { unreachable!() };
    mine
}

fn click_at(rig: &mut AppTester, at: (i32, i32)) {
    rig.send([InputEvent::Pointer(Some(at))]);
    rig.tap([Control::Button(Button::Left)]);
    (0..12).for_each(|_| _ = rig.wait(3 * FRAME));
}

#[test]
fn a_pad_sounds_the_alarm_and_follows_a_line_of_the_log_to_its_spot() {
    let (mut rig, _home) = in_the_mine();
    rig.pad(&[PadButton::RightTrigger]);
    assert!(mine(&mut rig).alarm && mine(&mut rig).squad().count() > 0);

    let at = mine(&mut rig).hearth.moved(13, 0);
    mine(&mut rig).log.push(LogLine {
        kind: "flood".into(),
        at,
        age: 0,
        dwarf: None,
        topic: None,
        is_bad: true,
    });
    rig.pad(&[PadButton::North]);
    rig.pad(&[PadButton::Right; 7]);
    rig.pad(&[PadButton::South]);
    rig.send([]);
    rig.pad(&[PadButton::South]);
    // The flag goes where the cursor is.
    rig.keys(&[Key::Char('7'), Key::Space]);
    assert_eq!(mine(&mut rig).rally_point(), at);
}

#[test]
fn a_click_on_the_minimap_goes_there_and_the_home_key_comes_back() {
    let (mut rig, _home) = in_the_mine();
    let depth_of_new_order = |rig: &mut AppTester, at| {
        mine(rig).orders.clear();
        click_at(rig, at);
        let (Cell { y, .. }, _) = *mine(rig).orders.keys().next().unwrap();
        y - mine(rig).gate.y
    };
    click_at(&mut rig, (458, 57));
    assert!((70..100).contains(&depth_of_new_order(&mut rig, (256, 144))));
    rig.keys(&[Key::Home]);
    (0..12).for_each(|_| _ = rig.wait(3 * FRAME));
    assert!((7..16).contains(&depth_of_new_order(&mut rig, (256, 200))));
}

#[test]
fn help_opens_on_the_mines_page() {
    let (mut rig, _home) = in_the_mine();
    rig.keys(&[Key::Escape]);
    rig.click(&[MenuItem::Open(Screen::Help(Topic::Mine))]);
    assert_eq!(rig.screen(), Some(Screen::Help(Topic::Mine)));
}

#[test]
fn a_pad_picks_a_building_and_orders_from_a_workshop() {
    use PadButton::{Down, Right, Select, South, West};
    let (mut rig, _home) = in_the_mine();
    let press = |rig: &mut AppTester, buttons: &[PadButton]| {
        for &button in buttons {
            rig.pad(&[button]);
            rig.wait(FRAME);
        }
    };
    press(&mut rig, &[West, West, Right, South, Down, Down, Down, Right, Right, South]);
    let torch = crate::sim::mine::Work::Build(crate::content::mine::Building::TORCH);
    assert_eq!(mine(&mut rig).orders.keys().map(|key| key.1).collect::<Vec<_>>(), [torch]);

    press(&mut rig, &[Select, Down, Down, Down, Down, Right, South, South]);
    assert_eq!(mine(&mut rig).demands.get("ale").map(|order| order.make), Some(2));
}
