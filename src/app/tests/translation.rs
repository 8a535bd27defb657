//! The game under a pseudo-translation, which leaves showing whatever text does not come from `data/text`.

use std::collections::BTreeSet;

use rand::SeedableRng;
use serde_json::Value;

use super::*;
use crate::app::Assets;
use crate::app::inspector::{InspectorItem, InspectorTab};
use crate::app::session::{Hud, Pilot, Session};
use crate::art::drawn_text;
use crate::bot::BotKind;
use crate::content::Text;
use crate::content::village::Counter;
use crate::persist::Score;
use crate::raster::DrawList;
use crate::sim::items::{Piles, roll};
use crate::sim::village::Activity;
use crate::sim::{Game, GameRng, Hero, Outcome, Site};
use crate::view::input::{Input, Preferences};
use crate::view::inventory::InventoryScreen;

/// One capital and one small letter, so that a change of case either way makes a third.
const LETTERS: [char; 2] = ['Ж', 'щ'];

/// Replaces everything but the slots, the spaces and the line breaks.
fn pseudo(line: &mut Value) {
    match line {
        Value::String(text) => {
            let (mut in_slot, mut letters) = (false, LETTERS.into_iter().cycle());
            let replace = |sign: char| {
                let is_kept = in_slot || sign == '{' || sign.is_whitespace();
                in_slot = (in_slot || sign == '{') && sign != '}';
                if is_kept { sign } else { letters.next().unwrap() }
            };
            *text = text.chars().map(replace).collect();
        }
        Value::Object(lines) => {
            let is_shown = |key: &str| ![Text::LANGUAGE, "by", "gender"].contains(&key);
            lines.iter_mut().filter(|(key, _)| is_shown(key)).for_each(|(_, line)| pseudo(line));
        }
        other => panic!("{other} is not text"),
    }
}

/// A mod that replaces every line of the game's.
fn pseudo_translation() -> Files {
    let own = crate::embedded::files();
    let translate = |path: String| {
        let mut lines: Value = serde_json::from_slice(&own.bytes(&path).unwrap()).unwrap();
        pseudo(&mut lines);
        (path, lines.to_string())
    };
    let files = Vec::from_iter(own.list("data/text").into_iter().map(translate));
    crate::testing::modded(&Vec::from_iter(files.iter().map(|(path, json)| (path.as_str(), json.as_bytes()))))
}

/// Digits and the letters on keys are the same in every language. Anything else was made in code.
fn assert_all_translated(drawn: &BTreeSet<String>, at_least: usize) {
    let is_translated = |line: &str| {
        let line = line.replace(env!("CARGO_PKG_VERSION"), "");
        let mut rest =
            line.split(|sign: char| LETTERS.contains(&sign) || sign == ' ' || sign.is_ascii_digit());
        rest.all(|part| matches!(part.as_bytes(), [] | [b'A'..=b'Z']))
    };
    assert_eq!(Vec::from_iter(drawn.iter().filter(|line| !is_translated(line))), [""; 0]);
    assert!(drawn.len() >= at_least, "only {} lines were drawn", drawn.len());
}

fn draw(session: &mut Session, assets: &mut Assets) {
    session.draw(
        &mut assets.canvas(&mut DrawList::new(), &Preferences::default(), 640, 360),
        1.0,
        Hud::Shown,
    );
}

/// A pointer that comes to rest at each point of a grid over the frame.
fn pointer_sweep() -> impl Iterator<Item = Input> {
    let points = (4..360).step_by(11).flat_map(|y| (4..640).step_by(23).map(move |x| (x, y)));
    points.map(|point| Input::from_events([(0, 0), point].map(|at| InputEvent::Pointer(Some(at)))))
}

#[test]
fn every_menu_is_translated() {
    let ((mut rig, _home), files) = (AppTester::at_title(), pseudo_translation());
    rig.app.assets.text = Text::load(&files).unwrap();
    rig.click(&[MenuItem::Open(Screen::Difficulty(None)), MenuItem::Campaign(Difficulty::Normal)]);
    let opening = drawn_text::record(|| rig.keys(&[Key::Enter, Key::Escape]));
    assert_all_translated(&opening, 2);
    progress::fill_profile(&mut rig);
    let mutations = vec!["quake".to_owned(), "dread".to_owned()];
    let outcome = Outcome { score: 1_234_567, mutations, ..Outcome::default() };
    rig.app.scores.record(&mut rig.app.home, NORMAL_HUNT, Score::new(1, &OUTING, &outcome));
    rig.app.run_status.outcome = outcome;
    let drawn = drawn_text::record(|| {
        rig.keys(&[Key::Function(2)]);
        rig.size = (640, 900);
        rig.app.open_journal();
        rig.keys(&[Key::Down, Key::Escape]);
        // The list of mods shows the path of their folder.
        for screen in menus::every_screen().into_iter().filter(|screen| *screen != Screen::Mods) {
            rig.app.open(screen);
            rig.keys(&[Key::Shift]);
        }
    });
    assert_all_translated(&drawn, 200);
}

#[test]
fn the_inspectors_passes_are_translated_in_every_place() {
    let ((mut rig, _home), files) = (AppTester::at_title(), pseudo_translation());
    rig.app.assets.text = Text::load(&files).unwrap();
    let drawn = drawn_text::record(|| {
        for place in Place::ALL {
            rig.inspect(place, 60);
            rig.turn(&[
                InspectorItem::Tab(InspectorTab::Tune),
                InspectorItem::Tab(InspectorTab::Views),
                InspectorItem::Tab(InspectorTab::Steps),
            ]);
        }
    });
    assert_all_translated(&drawn, 40);
}

#[test]
fn every_place_is_translated_as_a_bot_plays_it() {
    let files = pseudo_translation();
    let mut assets = Assets::load(files).unwrap();
    for place in Place::ALL {
        let mut session =
            Session::new(&assets, Outing { place, ..OUTING }, Pilot::Bot(BotKind::Skilled)).unwrap();
        let drawn = drawn_text::record(|| {
            for _ in 0..300 {
                (0..30).for_each(|_| session.tick(None));
                draw(&mut session, &mut assets);
            }
        });
        assert_all_translated(&drawn, 5);
    }
}

#[test]
fn the_mines_hints_and_panels_are_translated() {
    let files = pseudo_translation();
    let mut assets = Assets::load(files).unwrap();
    let mut session = Session::new(&assets, Outing { place: Place::Mine, ..OUTING }, Pilot::Player).unwrap();
    let drawn = drawn_text::record(|| {
        // The build tool, and then the workshops.
        for key in ['4', 'i'] {
            let press = Input::from_events([InputEvent::Down(Control::Key(Key::Char(key)))]);
            for input in [press].into_iter().chain(pointer_sweep()) {
                session.control(&input, &Preferences::default());
                draw(&mut session, &mut assets);
            }
        }
    });
    assert_all_translated(&drawn, 40);
}

#[test]
fn the_villages_counters_are_translated() {
    let files = pseudo_translation();
    let mut assets = Assets::load(files).unwrap();
    let rules = assets.rules.clone();
    let drawn = drawn_text::record(|| {
        for counter in Counter::ALL {
            let mut game = Game::enter(&rules, Hero::new(&rules), Outing { place: Place::Village, ..OUTING });
            let Site::Village(village) = &mut game.site else { unreachable!() };
            village.activity = Activity::At(counter);
            let mut session = Session::of(&assets, game, Pilot::Player).unwrap();
            for input in pointer_sweep().step_by(3) {
                session.control(&input, &Preferences::default());
                draw(&mut session, &mut assets);
            }
        }
    });
    assert_all_translated(&drawn, 40);
}

#[test]
fn the_inventory_and_its_tooltips_are_translated() {
    let files = pseudo_translation();
    let mut assets = Assets::load(files).unwrap();
    let (rules, mut rng, mut piles) = (assets.rules.clone(), GameRng::seed_from_u64(1), Piles::default());
    piles.place_chest((0, 0), (0..12).map(|_| roll(&rules.items, 20, 500, &mut rng)));
    let (hero, ground) = (Hero::new(&rules), piles.items_at((0, 0)));
    let mut screen = InventoryScreen::new(&assets.art, &rules).unwrap();
    let drawn = drawn_text::record(|| {
        for input in pointer_sweep() {
            screen.read(&input, &hero, ground).for_each(drop);
            screen.draw(
                &mut assets.canvas(&mut DrawList::new(), &Preferences::default(), 640, 360),
                &hero,
                ground,
                &rules,
            );
        }
    });
    assert_all_translated(&drawn, 60);
}
