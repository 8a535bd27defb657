//! Seeded random input through the whole app. `DUSKMAW_STRESS_FRAMES` makes the run longer.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::sim::{Dice, Game};

const SIZES: [(u32, u32); 5] = [LEAST_FRAME, (640, 360), (683, 352), (513, 401), (1280, 288)];
/// After this many frames it begins again, in the next place.
const SPELL: u64 = 400;

fn any_event(dice: &mut Dice, (width, height): (u32, u32)) -> Event {
    use Key::*;
    let named =
        [Up, Down, Left, Right, Space, Enter, Enter, Escape, Tab, Shift, Backspace, Function(2), Function(3)];
    let pad = [
        PadButton::South,
        PadButton::East,
        PadButton::North,
        PadButton::West,
        PadButton::Down,
        PadButton::Start,
    ];
    let control = match dice.random_range(0..8) {
        0..3 => Control::Button(*[Button::Left, Button::Left, Button::Right].choose(dice).unwrap()),
        3..5 => Control::Key(*named.choose(dice).unwrap()),
        5..7 => Control::Key(Char(char::from(*b"wasdfqeri123456".choose(dice).unwrap()))),
        _ => Control::Pad(*pad.choose(dice).unwrap()),
    };
    match dice.random_range(0..200) {
        0 => Event::FocusLost,
        1 => Event::FocusGained,
        2 => Event::Pointer(None),
        3..10 => Event::Wheel(dice.random_range(-2..=2)),
        10..70 => {
            Event::Pointer(Some((dice.random_range(0..width as i32), dice.random_range(0..height as i32))))
        }
        70..130 => Event::Down(control),
        _ => Event::Up(control),
    }
}

#[test]
fn random_input_never_stops_the_game_and_every_save_it_makes_loads() {
    let frames = std::env::var("DUSKMAW_STRESS_FRAMES").map_or(6 * SPELL, |frames| frames.parse().unwrap());
    for seed in 0..frames / SPELL {
        let ((mut rig, _home), mut dice) = (Rig::at_title(), Dice::seed_from_u64(seed));
        match seed as usize % 6 {
            4 => {
                rig.app.begin(Game::begin_campaign(rig.app.rules(), seed, Difficulty::Easy), 1, true).unwrap()
            }
            5 => {}
            place => rig.app.play(Outing { place: Place::ALL[place], seed, ..OUTING }, true).unwrap(),
        }
        for frame in 0..SPELL {
            if dice.random_ratio(1, 150) {
                rig.size = *SIZES.choose(&mut dice).unwrap();
            }
            (0..dice.random_range(0..3)).for_each(|_| rig.app.feed(any_event(&mut dice, rig.size)));
            // Or it would spend most of its time in menus.
            if frame % 50 == 0 && rig.app.run.is_some() && rig.screen().is_some() {
                rig.app.listening = None;
                rig.app.resume();
            }
            rig.wait(FRAME * dice.random_range(0..7));
            assert_eq!(rig.app.picture().size(), rig.size);
        }
        rig.app.close();
        rig.app.inspector = None;
        for slot in rig.app.home.slots() {
            rig.app.load(slot.id, false).unwrap();
            assert_eq!(rig.screen(), None, "seed {seed}");
        }
    }
}
