//! Fights played by fingers alone.

use super::*;
use crate::app::screens::Section;
use crate::app::settings::ToggleSetting;
use crate::sim::crypt::{Crypt, CryptFixture, CryptFixtureKind};
use crate::sim::skirmish::Point;
use crate::view::input::TouchPhase::{self, Cancel, End, Move, Start};
use crate::view::input::{Action, TouchPreferences};
use crate::view::thumbs::ThumbLayout;

const SIZE: (i32, i32) = (633, 292);
const FINGER: i32 = 33;
/// The monster's feet, once the camera has settled, and the pixels in a tile from left to right.
const FEET: (i32, i32) = (SIZE.0 / 2, SIZE.1 / 2 + 14);
const TILE_ACROSS: i32 = 45;

struct Phone {
    rig: AppTester,
    _home: TempDir,
}

impl Phone {
    fn playing(place: Place) -> Self {
        let (mut rig, _home) = AppTester::at_title();
        rig.size = (SIZE.0 as u32, SIZE.1 as u32);
        rig.send([InputEvent::TouchScreen, InputEvent::FingerSize(FINGER)]);
        let mut phone = Self { rig, _home };
        phone.restart(place);
        phone
    }

    fn restart(&mut self, place: Place) {
        self.rig.app.play(Outing { place, ..OUTING }, true).unwrap();
        self.rig.send([]);
    }

    fn touch(&mut self, id: u32, phase: TouchPhase, at: (i32, i32)) {
        self.rig.send([InputEvent::touch(id, phase, at)]);
    }

    fn tap(&mut self, at: (i32, i32)) {
        [Start, End].into_iter().for_each(|phase| self.touch(9, phase, at));
    }

    fn button(&self, action: Action) -> (i32, i32) {
        let layout = ThumbLayout::new(SIZE, FINGER, self.rig.app.settings.preferences.touch);
        layout.buttons(true).find(|button| button.action == action).unwrap().centre
    }

    /// Presses a button, goes by each of these offsets from it, and lifts at the last.
    fn drag(&mut self, action: Action, path: &[(i32, i32)]) {
        let (x, y) = self.button(action);
        self.touch(8, Start, (x, y));
        path.iter().for_each(|(right, down)| self.touch(8, Move, (x + right, y + down)));
        path.last().into_iter().for_each(|(right, down)| self.touch(8, End, (x + right, y + down)));
    }

    fn let_pass(&mut self, tenths: u32) {
        (0..tenths).for_each(|_| _ = self.rig.wait(Duration::from_millis(100)));
    }

    /// Whether the move in hand is aimed along this heading.
    fn aims(&self, degrees: i32) -> bool {
        let current = self.rig.monster().current_move().unwrap();
        current.from.heading_to(current.aim).is_within(8, Heading::from_degrees(degrees))
    }

    /// Clears the floor of all but its torches and this. Returns its index.
    fn leave_only(&mut self, kind: CryptFixtureKind, at: Point) -> usize {
        let floor = &mut self.crypt().floor;
        floor.fixtures.truncate(floor.level.sconces.len());
        floor.fixtures.push(CryptFixture { at, kind, done: false, progress: 0 });
        floor.level.sconces.len()
    }

    fn crypt(&mut self) -> &mut Crypt {
        let Site::Crypt(crypt) = &mut self.rig.app.run.as_mut().unwrap().session.game.site else {
            panic!("not the crypt")
        };
        crypt
    }
}

/// Headings on the ground that show as these ways on the screen.
const RIGHT: i32 = -45;
const LEFT: i32 = 135;
const UP: i32 = -135;

fn across(point: Point) -> i32 {
    point.x - point.y
}

#[test]
fn the_stick_and_a_held_strike_work_at_once_and_the_replay_keeps_both() {
    let mut phone = Phone::playing(Place::Moor);
    let from = phone.rig.monster().body.at;
    phone.touch(0, Start, (90, 200));
    phone.touch(0, Move, (130, 200));
    phone.touch(1, Start, phone.button(Action::Strike));
    assert_eq!(phone.rig.moves_in(45)[..2], [0, 1].map(MoveId::Strike));
    assert!(across(phone.rig.monster().body.at) > across(from));
    // The stick's centre has followed the thumb, so a short way back turns the monster round.
    phone.touch(0, Move, (250, 200));
    phone.touch(0, Move, (200, 200));
    assert!(
        matches!(phone.rig.monster().order, MoveOrder::Steer(way) if way.is_within(8, Heading::from_degrees(LEFT)))
    );
    phone.rig.send([0, 1].map(|id| InputEvent::touch(id, Cancel, (0, 0))));
    assert_eq!(phone.rig.monster().order, MoveOrder::None);

    let (played, rig) = (phone.rig.state(), &mut phone.rig);
    rig.send([InputEvent::Back]);
    assert_eq!(rig.screen(), Some(Screen::Pause));
    rig.app.watch_run(rig.app.run_status.run).unwrap();
    phone.let_pass(12);
    assert_eq!(phone.rig.app.watching.as_ref().unwrap().playback.session.game.digest().to_string(), played);
}

#[test]
fn every_move_has_a_button_in_both_places() {
    let mut phone = Phone::playing(Place::Moor);
    for (place, is_night) in [(Place::Moor, false), (Place::Crypt, true)] {
        for (action, wanted) in [
            (Action::Dodge, MoveId::dodge(is_night)),
            (Action::Power, MoveId::power(is_night)),
            (Action::Ability1, MoveId::Ability(0)),
            (Action::Ability2, MoveId::Ability(1)),
        ] {
            phone.restart(place);
            phone.tap(phone.button(action));
            assert_eq!(phone.rig.moves_in(2), [wanted], "{action:?} in the {place:?}");
        }
    }
    phone.tap(phone.button(Action::Inventory));
    assert!(phone.crypt().browsing.is_some());
    phone.rig.send([InputEvent::Back]);
    phone.tap(phone.button(Action::Pause));
    assert_eq!(phone.rig.screen(), Some(Screen::Pause));
}

#[test]
fn a_tap_aims_at_the_nearest_enemy_and_a_drag_where_it_points() {
    let mut phone = Phone::playing(Place::Moor);
    (phone.rig.moor().knights, phone.rig.moor().clock) = (vec![], DayCycle::at(1, Phase::Night));
    phone.rig.app.settings.preferences.manual_night = true;
    phone.rig.add_knight(3.0, 10_000);
    phone.tap(phone.button(Action::Power));
    assert!(phone.aims(RIGHT));
    phone.let_pass(6);
    phone.drag(Action::Power, &[(0, -40)]);
    assert!(phone.aims(UP));
}

#[test]
fn a_long_press_or_a_drag_that_comes_back_makes_no_move() {
    let mut phone = Phone::playing(Place::Moor);
    phone.drag(Action::Power, &[(-40, 0), (2, 0)]);
    assert_eq!(phone.rig.moves_in(2), []);
    let roar = phone.button(Action::Power);
    phone.touch(0, Start, roar);
    let drawn = crate::art::drawn_text::record(|| phone.let_pass(7));
    assert!(drawn.iter().any(|line| line == phone.rig.app.assets.text.get("move.roar.name")), "{drawn:?}");
    phone.touch(0, End, roar);
    assert_eq!(phone.rig.moves_in(2), []);
}

#[test]
fn the_settings_swap_the_sides_and_trade_the_stick_for_taps() {
    let mut phone = Phone::playing(Place::Moor);
    let (ground, old_strike) = ((FEET.0 + 60, FEET.1), phone.button(Action::Strike));
    phone.tap(ground);
    assert_eq!(phone.rig.monster().order, MoveOrder::None);
    let choose = |phone: &mut Phone, item| {
        phone.rig.app.pause();
        phone.rig.app.open(Screen::Settings(Section::Controls));
        phone.rig.app.menus.focus_on(item);
        phone.rig.send([]);
        phone.tap(phone.rig.point_at(item));
        phone.rig.app.resume();
    };
    choose(&mut phone, MenuItem::Switch(ToggleSetting::SwapSides));
    phone.touch(0, Start, old_strike);
    phone.touch(0, Move, (old_strike.0 - 30, old_strike.1));
    assert!(matches!(phone.rig.monster().order, MoveOrder::Steer(_)));
    phone.touch(0, End, old_strike);
    phone.tap((SIZE.0 - old_strike.0, old_strike.1));
    assert_eq!(phone.rig.moves_in(2), [MoveId::Strike(0)]);

    choose(&mut phone, MenuItem::Switch(ToggleSetting::TapToMove));
    let wanted = TouchPreferences { tap_to_move: true, swap_sides: true, ..TouchPreferences::default() };
    assert_eq!(phone.rig.app.settings.preferences.touch, wanted);
    phone.tap(ground);
    assert!(matches!(phone.rig.monster().order, MoveOrder::GoTo(_)));
}

#[test]
fn a_tap_within_a_finger_of_a_thing_goes_to_it_but_pays_no_price_unseen() {
    let mut phone = Phone::playing(Place::Crypt);
    for (kind, is_priced) in [(CryptFixtureKind::Mirror, false), (CryptFixtureKind::Altar, true)] {
        phone.restart(Place::Crypt);
        let at = phone.rig.monster().body.at + Heading::from_degrees(RIGHT).times(Length::tiles(2.0));
        phone.leave_only(kind, at);
        phone.tap((FEET.0 + 2 * TILE_ACROSS + 15, FEET.1 - 19));
        match phone.rig.monster().order {
            MoveOrder::GoTo(_) if is_priced => {}
            MoveOrder::Approach(Target::Fixture(_)) if !is_priced => {}
            order => panic!("{order:?} for {kind:?}"),
        }
    }
    phone.let_pass(10);
    let rules = phone.rig.app.assets.rules.clone();
    let altar = phone
        .crypt()
        .floor
        .numbered_fixtures()
        .find(|(_, one)| one.kind == CryptFixtureKind::Altar)
        .unwrap()
        .0;
    assert_eq!(phone.crypt().nearest_usable(&rules.crypt), Some(Target::Fixture(altar)));
}

#[test]
fn the_other_buttons_use_what_is_in_reach_and_cover_the_lantern() {
    let mut phone = Phone::playing(Place::Crypt);
    let mirror = phone.leave_only(CryptFixtureKind::Mirror, phone.rig.monster().body.at);
    phone.tap(phone.button(Action::Use));
    phone.let_pass(5);
    assert_eq!(phone.crypt().floor.fixtures[mirror].progress, 1);
    for is_covered in [true, false] {
        phone.tap(phone.button(Action::Shut));
        assert_eq!(phone.rig.monster().eye_shut, is_covered);
    }
}

#[test]
fn no_line_of_a_fight_names_a_key_to_a_finger() {
    let text = crate::content::Text::load(&crate::embedded::files()).unwrap();
    let names_key = |line: &str| line.contains('{') || line.to_lowercase().contains("click");
    let plain = text
        .lines()
        .filter(|(key, line)| key.starts_with("lesson.") && key.matches('.').count() == 1 && names_key(line));
    let lacking = Vec::from_iter(plain.map(|(key, _)| format!("{key}.touch")).filter(|key| !text.has(key)));
    assert_eq!(lacking, [""; 0]);
}
