//! Seeded random input through the whole app. `DUSKMAW_STRESS_FRAMES` makes the run longer, and
//! `DUSKMAW_STRESS_SEED` is where it starts.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::menus::every_screen;
use super::*;
use crate::app::session::Pilot;
use crate::bot::BotKind;
use crate::platform::system::save_file;
use crate::sim::{Game, GameRng, Hero};
use crate::view::input::Edit;

const SIZES: [(u32, u32); 5] = [MIN_FRAME, (640, 360), (683, 352), (513, 401), (1280, 288)];
/// After a spell of frames it begins again, in the next place. A long run has longer spells, and this many of them.
const SHORTEST_SPELL: u64 = 400;
const MAX_SPELLS: u64 = 140;
const STARTS: usize = 7;

fn from_env(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|number| number.parse().unwrap())
}

fn any_event(rng: &mut GameRng, (width, height): (u32, u32)) -> InputEvent {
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
    let control = match rng.random_range(0..8) {
        0..3 => Control::Button(*[Button::Left, Button::Left, Button::Right].choose(rng).unwrap()),
        3..5 => Control::Key(*named.choose(rng).unwrap()),
        5..7 => Control::Key(Char(char::from(*b"wasdfqerit1234567890+-".choose(rng).unwrap()))),
        _ => Control::Pad(*pad.choose(rng).unwrap()),
    };
    match rng.random_range(0..200) {
        0 => InputEvent::FocusLost,
        1 => InputEvent::FocusGained,
        2 => InputEvent::Pointer(None),
        3 => InputEvent::Edit(Edit::Backspace),
        4 => InputEvent::Edit(Edit::Insert(rng.random())),
        5..10 => InputEvent::Wheel(rng.random_range(-2..=2)),
        10..70 => {
            InputEvent::Pointer(Some((rng.random_range(0..width as i32), rng.random_range(0..height as i32))))
        }
        70..130 => InputEvent::Down(control),
        _ => InputEvent::Up(control),
    }
}

/// Taps, and three fingers that come and go in any order.
fn any_touch(rng: &mut GameRng, (width, height): (u32, u32)) -> Vec<InputEvent> {
    use crate::view::input::TouchPhase::*;
    let at = (rng.random_range(-9..width as i32 + 9), rng.random_range(-9..height as i32 + 9));
    match rng.random_range(0..40) {
        0 => vec![InputEvent::Back],
        1 => vec![InputEvent::FingerSize(*[0, 22, 33, 39, 44, 500].choose(rng).unwrap())],
        2..20 => [Start, End].map(|phase| InputEvent::touch(3, phase, at)).into(),
        _ => {
            let phase = *[Start, Move, Move, End, End, Cancel].choose(rng).unwrap();
            vec![InputEvent::touch(rng.random_range(0..3), phase, at)]
        }
    }
}

/// Begins the spell: in each place, at each end of the campaign, or at the title.
fn begin(rig: &mut AppTester, seed: u64) {
    let rules = rig.app.assets.rules.clone();
    let game = match seed as usize % STARTS {
        4 => Game::begin_campaign(&rules, seed, Difficulty::Easy),
        5 => return,
        6 => {
            let save = concat!(env!("CARGO_MANIFEST_DIR"), "/src/persist/fixtures/save-1-campaign.json");
            save_file::load(Path::new(save), rig.app.assets.game_data()).unwrap().game
        }
        place => {
            let mut game =
                Game::enter(&rules, Hero::new(&rules), Outing { place: Place::ALL[place], seed, ..OUTING });
            // Random presses get nowhere, so later spells begin where the bot has got to.
            BotKind::Skilled.play(&mut game, &rules, seed / STARTS as u64 % 10 * 2000);
            game
        }
    };
    rig.app.begin(game, 1, true).unwrap();
}

#[test]
fn random_input_never_stops_the_game_and_every_save_it_makes_loads() {
    let frames = from_env("DUSKMAW_STRESS_FRAMES").unwrap_or(STARTS as u64 * SHORTEST_SPELL);
    let first = from_env("DUSKMAW_STRESS_SEED").unwrap_or(0);
    let (screens, spell) = (every_screen(), frames.div_ceil(MAX_SPELLS).max(SHORTEST_SPELL));
    for seed in first..first + frames.div_ceil(spell) {
        let ((mut rig, _home), mut rng) = (AppTester::at_title(), GameRng::seed_from_u64(seed));
        println!("seed {seed}");
        begin(&mut rig, seed);
        // Each spell has a short one of touch after it.
        for frame in 0..spell + spell / 6 {
            if rng.random_ratio(1, 150) {
                rig.size = *SIZES.choose(&mut rng).unwrap();
            }
            if frame < spell {
                (0..rng.random_range(0..3)).for_each(|_| rig.app.feed(any_event(&mut rng, rig.size)));
            } else {
                any_touch(&mut rng, rig.size).into_iter().for_each(|event| rig.app.feed(event));
            }
            // Or it would spend most of its time in menus, and never find the deepest.
            if rig.app.run.is_none() {
                if frame % 500 == 499 && rig.app.menus.rebinding.is_none() {
                    begin(&mut rig, seed + 1);
                }
            } else if frame % 50 == 0 && rig.screen().is_some() {
                rig.app.menus.rebinding = None;
                rig.app.resume();
            } else if frame % 100 == 70
                && rig.app.instruments.inspector.is_none()
                && rig.app.menus.rebinding.is_none()
            {
                rig.app.pause();
                rig.app.open(*screens.choose(&mut rng).unwrap());
            }
            rig.wait(FRAME * rng.random_range(0..7));
            assert_eq!(rig.app.buffer.picture.size(), rig.size);
            assert!(
                rig.app.run.is_some() || rig.app.menus.bottom() == Some(Screen::Title),
                "neither a run nor a title"
            );
        }
        rig.app.close().unwrap();
        rig.app.instruments.inspector = None;
        for slot in rig.app.home.slots() {
            rig.app.load(slot.id, false).unwrap();
            assert_eq!(rig.screen(), None);
        }
    }
}

/// Two hours of campaigns, every frame drawn. Run it alone: it measures the whole process.
#[test]
#[ignore = "takes minutes, even in a release build"]
#[cfg(all(target_os = "linux", target_env = "gnu", feature = "desktop"))]
fn memory_stays_flat_while_the_bot_plays_for_two_hours() {
    // The heap is looked after as the window's loop does it.
    use crate::platform::desktop::heap;
    heap::return_large_blocks();
    let mib = |field: &str| {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let kib = status.lines().find_map(|line| line.strip_prefix(field)?.trim().strip_suffix(" kB"));
        kib.unwrap().parse::<u64>().unwrap() / 1024
    };
    let ((mut rig, _home), mut samples) = (AppTester::at_title(), Vec::new());
    rig.size = (640, 360);
    for minute in 0..120 {
        if rig.screen().is_some() {
            let game = Game::begin_campaign(rig.app.rules(), minute + 1, Difficulty::Normal);
            rig.app.begin(game, minute + 1, true).unwrap();
            rig.app.run.as_mut().unwrap().session.pilot = Pilot::Bot(BotKind::Skilled);
        }
        for _ in 0..3600 {
            rig.wait(Duration::from_secs(1) / 60);
            if rig.app.prefetch() {
                heap::release_unused();
            }
        }
        let (now, game) = (mib("VmRSS:"), rig.app.game().unwrap());
        samples.push(now);
        println!("minute {minute}: {now} MiB, at most {}, in the {:?}", mib("VmHWM:"), game.outing().place);
    }
    let [early, late] = [&samples[..60], &samples[60..]].map(|hour| *hour.iter().max().unwrap());
    assert!(late <= early + early / 10, "{early} MiB in the first hour, and {late} in the second");
    assert!(mib("VmHWM:") <= 64, "the peak is over the target");
}
