//! The inspector, the graph and the benchmark.

use rand::{RngExt, SeedableRng};

use super::*;
use crate::app::inspector::{Dial, Inspector, InspectorItem, InspectorTab};
use crate::bot::BotKind;
use crate::raster::Bitmap;
use crate::sim::{Game, GameRng, Hero};

const INSPECT: Key = Key::Function(3);

impl AppTester {
    /// With the inspector open on a place, after the bot has played for `ticks`.
    pub(super) fn inspect(&mut self, place: Place, ticks: u64) {
        let rules = self.app.rules();
        let mut game = Game::enter(rules, Hero::new(rules), Outing { place, ..OUTING });
        BotKind::Skilled.play(&mut game, rules, ticks);
        self.app.instruments.inspector = None;
        self.app.begin(game, 1, true).unwrap();
        self.send([]);
        self.keys(&[INSPECT]);
    }

    fn inspector(&self) -> &Inspector {
        self.app.instruments.inspector.as_ref().unwrap()
    }

    pub(super) fn click_at(&mut self, at: (i32, i32)) {
        self.app.feed(InputEvent::Pointer(Some(at)));
        self.tap([Control::Button(Button::Left)]);
    }

    pub(super) fn turn(&mut self, knobs: &[InspectorItem]) {
        for &item in knobs {
            self.click_at(self.inspector().click_point(item, &self.app.assets).unwrap());
        }
    }

    fn frozen(&self) -> Bitmap {
        self.inspector().findings().0.clone()
    }
}

#[test]
fn in_every_place_by_day_and_night_a_history_ends_in_the_frames_pixel() {
    let ((mut rig, _home), mut rng) = (AppTester::at_title(), GameRng::seed_from_u64(9));
    let moments = [(Place::Moor, 200), (Place::Moor, 4200), (Place::Crypt, 400), (Place::Village, 100)];
    let mut was_warped = false;
    for (place, ticks) in moments.into_iter().chain([(Place::Mine, 600), (Place::Mine, 9000)]) {
        rig.inspect(place, ticks);
        for round in 0..30 {
            if round == 15 {
                rig.turn(&[InspectorItem::Side]);
            }
            let at = (rng.random_range(0..250) + round / 15 * 262, rng.random_range(0..288));
            rig.click_at(at);
            let (frame, pixel, trace) = rig.inspector().findings();
            let history = &trace.unwrap().history;
            assert_eq!(
                (pixel, frame.get(at.0, at.1)),
                (at, history.last().map(|step| step.after)),
                "{place:?}"
            );
            assert!(history.windows(2).all(|pair| pair[0].after == pair[1].before));
            assert!(
                history.iter().all(|step| Path::new(env!("CARGO_MANIFEST_DIR")).join(step.kernel).exists())
            );
            assert_eq!(rig.inspector().faults(&rig.app.assets), [""; 0]);
            was_warped |= history[0].at != at;
        }
    }
    assert!(was_warped);
}

#[test]
fn the_game_stands_still_while_its_frame_is_taken_apart() {
    let (mut rig, _home) = AppTester::at_title();
    rig.inspect(Place::Moor, 200);
    let (ticks, whole) = (rig.ticks(), rig.frozen());
    rig.wait(Duration::from_secs(1));
    assert!(!rig.wait(Duration::from_secs(1)));
    for (change, undo) in [
        (vec![InspectorItem::Switch("ground")], InspectorItem::Switch("ground")),
        (
            vec![InspectorItem::Tab(InspectorTab::Tune), InspectorItem::Dial(Dial::Twist)],
            InspectorItem::Reset,
        ),
    ] {
        rig.turn(&change);
        assert!(rig.frozen() != whole, "{change:?}");
        rig.turn(&[undo]);
        assert!(rig.frozen() == whole, "{undo:?}");
    }
    rig.turn(&[InspectorItem::Tab(InspectorTab::Speed)]);
    for item in [InspectorItem::Simd, InspectorItem::Threads, InspectorItem::Simd] {
        rig.turn(&[item]);
        assert!(rig.frozen() == whole && rig.inspector().faults(&rig.app.assets).is_empty());
    }
    rig.turn(&[InspectorItem::Tab(InspectorTab::Views)]);
    for _ in 0..8 {
        rig.turn(&[InspectorItem::View]);
        assert_eq!(rig.inspector().faults(&rig.app.assets), [""; 0]);
    }
    rig.turn(&[InspectorItem::Tab(InspectorTab::Steps), InspectorItem::Scrub, InspectorItem::Tick]);
    assert!(rig.frozen() != whole && rig.ticks() == ticks + 1);
    rig.keys(&[Key::Escape]);
    rig.wait(Duration::from_millis(50));
    assert!(rig.app.instruments.inspector.is_none() && rig.screen().is_none() && rig.ticks() > ticks + 1);
}

#[test]
fn the_benchmark_runs_while_its_screen_is_open() {
    let (mut rig, _home) = AppTester::at_title();
    rig.click(&[MenuItem::Open(Screen::Benchmark)]);
    while rig.app.instruments.benchmark.as_ref().unwrap().reports.is_empty() {
        rig.send([]);
    }
    assert!(rig.app.instruments.benchmark.as_ref().unwrap().reports[0].load.knights >= 100);
    rig.keys(&[Key::Escape]);
    assert!(rig.app.instruments.benchmark.is_none() && rig.screen() == Some(Screen::Title));
}
