//! Pausing, ending and leaving a run.

use serde_json::json;

use super::*;
use crate::app::screens::Leave;
use crate::app::session::{Pilot, Session};
use crate::bot::BotKind;
use crate::persist::{HighScores, Score};
use crate::testing;

const LONG_FRAME: Duration = Duration::from_millis(200);

fn play_to_the_results(rig: &mut AppTester) {
    for _ in 0..2000 {
        if rig.screen() == Some(Screen::Results) {
            return;
        }
        rig.wait(LONG_FRAME);
    }
    panic!("the run did not end");
}

/// At the results of a hunt of one short day and night.
fn victorious(home: &TempDir) -> AppTester {
    let mut rig = AppTester::playing_with(
        "data/moor/hunt.json",
        json!({"day": 3, "dusk": 1, "night": 3, "dawn": 1, "dawn_warning": 1, "nights_to_win": 1}),
        home,
    );
    play_to_the_results(&mut rig);
    rig
}

fn saved_scores(home: &TempDir) -> Vec<Score> {
    testing::home(home.path()).load::<HighScores>().table(NORMAL_HUNT)
}

#[test]
fn losing_focus_or_the_pad_pauses_and_a_paused_game_is_not_redrawn() {
    for event in
        [InputEvent::FocusLost, InputEvent::PadLost, InputEvent::Down(Control::Pad(PadButton::Start))]
    {
        let (mut rig, _home) = AppTester::playing();
        rig.send([event]);
        let ticks = rig.ticks();
        rig.wait(Duration::from_secs(30));
        assert!((0..10).all(|_| !rig.wait(LONG_FRAME)));
        assert_eq!((rig.screen(), rig.ticks()), (Some(Screen::Pause), ticks));
        assert!(rig.send([InputEvent::Exposed]));
    }
}

#[test]
fn the_rules_keep_time_at_five_frames_a_second_but_not_through_a_sleep() {
    let (mut rig, _home) = AppTester::playing();
    (0..5).for_each(|_| _ = rig.wait(LONG_FRAME));
    assert_eq!(rig.ticks(), 60);
    rig.wait(Duration::from_secs(3600));
    assert_eq!(rig.ticks(), 61);
}

/// Shots are swept tick by tick, as the rules' own tests show. So none is missed if no frame rate changes a tick.
#[test]
fn every_shot_lands_at_ten_frames_a_second_as_it_does_at_fifty() {
    let [slow, fast] = [10, 50].map(|frames| {
        let (mut rig, _home) = AppTester::playing();
        let Session { game, pilot, .. } = &mut rig.app.run.as_mut().unwrap().session;
        while game.hunt().unwrap().moor.missiles.is_empty() {
            assert!(!game.has_ended(), "nobody shot");
            BotKind::Skilled.play(game, &rig.app.assets.rules, 1);
        }
        *pilot = Pilot::Bot(BotKind::Idle);
        (0..3 * frames).for_each(|_| _ = rig.wait(Duration::from_secs(1) / frames));
        rig.state()
    });
    assert_eq!(slow, fast);
}

#[test]
fn a_victory_is_saved_and_going_on_adds_no_second_entry() {
    let home = home_with(&[]);
    let mut rig = victorious(&home);
    rig.keys(&[Key::Space]);
    assert_eq!(
        (rig.screen(), rig.focus()),
        (Some(Screen::Results), MenuItem::GoOn),
        "a late blow is ignored"
    );
    let [victory] = &saved_scores(&home)[..] else { panic!("not one score") };
    assert!(victory.won && victory.score > 0);

    rig.wait(Duration::from_secs(1));
    rig.keys(&[Key::Space]);
    let ticks = rig.ticks();
    (0..10).for_each(|_| _ = rig.wait(LONG_FRAME));
    assert!(rig.screen().is_none() && rig.ticks() > ticks);
    rig.app.close().unwrap();
    assert!(matches!(&saved_scores(&home)[..], [only] if only.won && only.run == victory.run));
}

#[test]
fn a_death_offers_the_same_moor_again() {
    let home = home_with(&[]);
    let mut rig = AppTester::playing_with(
        "data/difficulty.json",
        json!({"normal": {"harm": 400, "numbers": 200, "wind_up": 100}}),
        &home,
    );
    play_to_the_results(&mut rig);
    rig.wait(Duration::from_secs(1));
    assert_eq!((rig.app.run_status.outcome.won, rig.focus()), (false, MenuItem::Leave(Leave::Restart)));
    rig.keys(&[Key::Enter]);
    assert_eq!((rig.screen(), rig.ticks(), rig.app.run.unwrap().outing), (None, 0, OUTING));
}

#[test]
fn a_run_that_is_abandoned_or_closed_keeps_its_score() {
    let endings: [fn(&mut AppTester); 2] = [
        |rig| rig.app.close().unwrap(),
        |rig| {
            rig.keys(&[Key::Escape]);
            rig.click(&[MenuItem::Leave(Leave::ToTitle)]);
            assert_eq!(rig.screen(), Some(Screen::Title));
        },
    ];
    for ending in endings {
        let home = home_with(&[]);
        let mut rig = AppTester::playing_with(
            "data/moor/hunt.json",
            json!({"day": 3, "dusk": 1, "night": 3, "dawn": 1, "dawn_warning": 1}),
            &home,
        );
        (0..45).for_each(|_| _ = rig.wait(LONG_FRAME));
        ending(&mut rig);
        assert!(matches!(&saved_scores(&home)[..], [only] if only.score > 0 && !only.won));
    }
}
