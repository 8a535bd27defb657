//! The controls of a fight, the screens that interrupt it, and its lessons.

mod touch;

use serde_json::json;

use super::*;
use crate::content::units::Length;
use crate::sim::moor::{DayCycle, Moor, MoorStage, Phase};
use crate::sim::skirmish::{Heading, Monster, MoveId, MoveOrder};
use crate::sim::{Site, Target};
use InputEvent::{Down, Up};

const SPACE: Control = Control::Key(Key::Space);
const MIDDLE: (i32, i32) = (MIN_FRAME.0 as i32 / 2, MIN_FRAME.1 as i32 / 2);

impl AppTester {
    fn moor(&mut self) -> &mut Moor {
        let Site::Moor(moor) = &mut self.app.run.as_mut().unwrap().session.game.site else {
            panic!("not the moor")
        };
        moor
    }

    fn monster(&self) -> &Monster {
        self.app.game().unwrap().monster().unwrap()
    }

    /// Runs some frames, and returns the moves that the monster made in them.
    fn moves_in(&mut self, frames: u32) -> Vec<MoveId> {
        let mut moves = Vec::new();
        for _ in 0..frames {
            moves.extend(self.monster().current_move().map(|current| current.id));
            self.send([]);
        }
        moves.dedup();
        moves
    }

    /// Puts a swordsman this many tiles to the monster's right on the screen.
    fn add_knight(&mut self, tiles: f64, health: i32) {
        let (rules, moor) = (self.app.assets.rules.clone(), self.moor());
        let at = moor.monster.body.at + Heading::from_degrees(-45).times(Length::tiles(tiles));
        moor.spawn(&"swordsman".into(), at, &rules.moor).unwrap().body.health = health;
    }
}

/// At the first dawn of a hunt whose days are short, with `control` mashed all the while.
fn mashed_to_dawn(control: Control, home: &TempDir) -> AppTester {
    let short = json!({"day": 1, "dusk": 1, "night": 1, "dawn": 1, "dawn_warning": 1});
    let mut rig = AppTester::playing_with("data/moor/hunt.json", short, home);
    rig.send([InputEvent::Pointer(Some(MIDDLE))]);
    for _ in 0..35 {
        rig.tap([control]);
        rig.wait(Duration::from_millis(200));
    }
    rig
}

#[test]
fn every_move_is_made_by_mouse_keys_or_pad_alone_in_both_places() {
    let key = |sign| Down(Control::Key(Key::Char(sign)));
    let (pad, click) = (|button| Down(Control::Pad(button)), |button| Down(Control::Button(button)));
    let (mut rig, _home) = AppTester::at_title();
    for (place, is_night) in [(Place::Moor, false), (Place::Crypt, true)] {
        for (wanted, events) in [
            (MoveId::dodge(is_night), [click(Button::Right), key('c'), pad(PadButton::East)]),
            (MoveId::power(is_night), [click(Button::Middle), key('f'), pad(PadButton::West)]),
            (MoveId::Ability(0), [InputEvent::Wheel(1), key('1'), pad(PadButton::RightBumper)]),
            (MoveId::Ability(1), [InputEvent::Wheel(-1), key('2'), pad(PadButton::RightTrigger)]),
        ] {
            for event in events {
                rig.app.play(Outing { place, ..OUTING }, true).unwrap();
                rig.send([InputEvent::Reopened, InputEvent::Pointer(Some((MIDDLE.0 + 40, MIDDLE.1)))]);
                rig.send([event]);
                assert_eq!(rig.moves_in(3), [wanted], "{event:?} in the {place:?}");
            }
        }
    }
}

#[test]
fn a_click_on_a_slot_makes_its_move() {
    let (mut rig, _home) = AppTester::at_title();
    let moves = [MoveId::Ability(1), MoveId::Ability(0), MoveId::Roar, MoveId::Lurch, MoveId::Strike(0)];
    for (from_dial, wanted) in (0..).zip(moves) {
        rig.app.play(OUTING, true).unwrap();
        rig.send([InputEvent::Pointer(Some((MIDDLE.0 - 44 - 28 * from_dial, 2 * MIDDLE.1 - 14)))]);
        rig.tap([Control::Button(Button::Left)]);
        assert_eq!(rig.moves_in(3), [wanted]);
    }
}

#[test]
fn a_held_strike_goes_through_the_combo_and_a_dodge_cuts_it_short() {
    let (mut rig, _home) = AppTester::playing();
    rig.send([]);
    rig.send([Down(SPACE)]);
    assert_eq!(rig.moves_in(110)[..4], [0, 1, 2, 0].map(MoveId::Strike));
    rig.keys(&[Key::Char('c')]);
    assert_eq!(rig.moves_in(3).last(), Some(&MoveId::Lurch));
}

#[test]
fn a_held_mouse_button_goes_on_to_the_next_foe_and_a_dodge_ends_the_chase() {
    let (mut rig, _home) = AppTester::playing();
    (rig.moor().knights, rig.moor().fixtures) = (vec![], vec![]);
    rig.add_knight(1.0, 1);
    rig.add_knight(-2.0, 10_000);
    let second = rig.moor().knights[1].id;
    rig.send([InputEvent::Pointer(Some((MIDDLE.0 + 45, MIDDLE.1 - 4)))]);
    rig.send([Down(Control::Button(Button::Left))]);
    rig.moves_in(60);
    assert_eq!(rig.monster().order, MoveOrder::Approach(Target::Enemy(second)));
    rig.send([Up(Control::Button(Button::Left))]);
    rig.tap([Control::Button(Button::Right)]);
    assert_eq!(rig.monster().order, MoveOrder::None);
}

#[test]
fn shift_held_from_before_dusk_shuts_the_eye() {
    let (mut rig, _home) = AppTester::playing();
    rig.send([]);
    rig.send([Down(Control::Key(Key::Shift))]);
    assert!(!rig.monster().eye_shut);
    rig.moor().clock = DayCycle::at(1, Phase::Night);
    rig.moves_in(2);
    assert!(rig.monster().eye_shut);
}

#[test]
fn mashing_takes_no_mutation_but_a_press_after_a_quiet_moment_does() {
    for control in [SPACE, Control::Pad(PadButton::South), Control::Button(Button::Left)] {
        let home = home_with(&[]);
        let mut rig = mashed_to_dawn(control, &home);
        assert!(matches!(rig.moor().stage, MoorStage::Choosing(_)), "{control:?}");
        rig.wait(Duration::from_secs(1));
        rig.tap([control]);
        assert_eq!(rig.app.game().unwrap().hero.mutations().len(), 1, "{control:?}");
    }
}

#[test]
fn the_offer_can_be_declined_and_the_fight_answers_again_at_once() {
    let home = home_with(&[]);
    let mut rig = mashed_to_dawn(SPACE, &home);
    rig.keys(&[Key::Down, Key::Enter, Key::Char('c')]);
    assert!(rig.app.game().unwrap().hero.mutations().is_empty());
    assert_eq!(rig.moves_in(30).last(), Some(&MoveId::Lurch));
}

#[test]
fn mashing_never_skips_the_death_screen() {
    let home = home_with(&[]);
    let mut rig = AppTester::playing_with("data/difficulty.json", json!({"normal": {"harm": 1000}}), &home);
    rig.moor().monster.body.health = 1;
    rig.add_knight(1.0, 10_000);
    rig.add_knight(-1.0, 10_000);
    for _ in 0..100 {
        rig.keys(&[Key::Space]);
        rig.wait(Duration::from_millis(200));
    }
    assert_eq!(rig.screen(), Some(Screen::Results));
}

#[test]
fn a_lesson_learnt_on_the_moor_is_not_taught_in_the_crypt_after_a_restart() {
    let teaches_walking = |rig: &mut AppTester| {
        let drawn = crate::art::drawn_text::record(|| _ = rig.moves_in(50));
        drawn.iter().any(|line| line.starts_with("Walk with"))
    };
    let (mut rig, home) = AppTester::playing();
    assert!(teaches_walking(&mut rig));
    rig.send([Down(Control::Key(Key::Right))]);
    rig.moves_in(40);
    rig.app.close().unwrap();
    drop(rig);
    let mut next = AppTester::launch(home.path());
    next.app.play(Outing { place: Place::Crypt, ..OUTING }, true).unwrap();
    assert!(!teaches_walking(&mut next));
}
