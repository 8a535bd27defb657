//! Recording a run, and watching it.

use std::cell::RefCell;
use std::rc::Rc;

use super::*;
use crate::app::inspector::InspectorItem;
use crate::app::playback::Playback;
use crate::app::replay_bar::{ReplayBarLayout, ReplayButton};
use crate::app::screens::Leave;
use crate::app::session::Pilot;
use crate::bot::BotKind;
use crate::content::FileError;
use crate::persist::SlotId;
use crate::sim::Game;

impl AppTester {
    fn playback(&self) -> &Playback {
        &self.app.watching.as_ref().expect("a replay is open").playback
    }

    /// The tick and the state that the replay shows, once any seek has ended.
    fn watched(&mut self) -> (u32, String) {
        while self.playback().sought_so_far().is_some() {
            self.wait(Duration::ZERO);
        }
        (self.playback().position(), self.playback().session.game.digest().to_string())
    }

    fn let_bot_play(&mut self, ticks: u64) {
        self.app.run.as_mut().unwrap().session.pilot = Pilot::Bot(BotKind::Skilled);
        self.app.run_ticks(ticks).unwrap();
    }

    fn watch_run_in_hand(&mut self) {
        self.app.pause();
        self.app.watch_run(self.app.run_status.run).unwrap();
    }
}

#[test]
fn seeking_either_way_shows_the_game_as_it_was_and_the_inspector_steps_it() {
    let (mut rig, _home) = AppTester::playing();
    let mut states = vec![(0, rig.state())];
    for ticks in [600, 1, 599, 600] {
        rig.let_bot_play(ticks);
        states.push((rig.ticks() as u32, rig.state()));
    }
    rig.watch_run_in_hand();
    rig.keys(&[Key::Space]);
    for (keys, state) in [
        (&[Key::Right; 3][..], 4),
        (&[Key::Left], 3),
        (&[Key::Left], 1),
        (&[Key::PageDown], 2),
        (&[Key::PageUp], 1),
    ] {
        rig.keys(keys);
        assert_eq!(rig.watched(), states[state], "{keys:?}");
    }
    let bar = ReplayBarLayout::new(rig.app.ruler(), rig.app.buffer.size());
    let (_, inspect) = bar.buttons[ReplayButton::Inspect as usize];
    rig.click_at((inspect.x + 2, inspect.y + 2));
    rig.turn(&[InspectorItem::Tick]);
    assert_eq!(rig.watched(), states[2]);
    rig.keys(&[Key::Escape]);
    rig.click_at((bar.timeline.x, bar.timeline.y + 4));
    assert_eq!(rig.watched(), states[0]);

    rig.pad(&[PadButton::Up, PadButton::Up, PadButton::South]);
    let before = rig.watched().0;
    rig.wait(Duration::from_millis(250));
    assert_eq!(rig.watched().0 - before, 60);
    rig.keys(&[Key::Escape]);
    assert_eq!((rig.screen(), rig.state()), (Some(Screen::Pause), states[4].1.clone()));
}

#[test]
fn a_run_by_a_restless_mouse_is_small_and_is_offered_by_the_scores_after_a_relaunch() {
    let (mut rig, home) = AppTester::playing();
    rig.let_bot_play(4000);
    rig.app.run.as_mut().unwrap().session.pilot = Pilot::Player;
    let size = |rig: &mut AppTester| {
        rig.app.record_score();
        let id = rig.app.home.replays().pop_last().unwrap();
        rig.app.home.read_replay(id).unwrap().unwrap().1.len()
    };
    let before = size(&mut rig);
    rig.send([InputEvent::Pointer(Some((300, 100))), InputEvent::Down(Control::Button(Button::Left))]);
    for frame in 0..300 {
        let (sine, cosine) = (frame as f32 / 25.0).sin_cos();
        rig.send([InputEvent::Pointer(Some((256 + (90.0 * cosine) as i32, 130 + (50.0 * sine) as i32)))]);
    }
    let a_minute = 12 * (size(&mut rig) - before);
    assert!(a_minute < 10_000, "{a_minute} bytes a minute");
    let (run, last) = (rig.app.run_status.run, (rig.ticks() as u32, rig.state()));
    rig.app.close().unwrap();

    let mut rig = AppTester::launch(home.path());
    rig.app.open(Screen::Scores(NORMAL_HUNT));
    rig.click(&[MenuItem::Watch(run)]);
    rig.keys(&[Key::Tab; 10]);
    assert_eq!((rig.watched(), rig.app.desync), (last, None));
    rig.keys(&[Key::Escape]);
    assert_eq!(rig.screen(), Some(Screen::Scores(NORMAL_HUNT)));

    let file = std::fs::read_dir(home.path().join("replays")).unwrap().next().unwrap().unwrap().path();
    std::fs::write(file, "scribble").unwrap();
    rig.click(&[MenuItem::Watch(run)]);
    assert!(rig.was_told("not a replay") && rig.app.watching.is_none());
}

#[test]
fn a_copy_that_cannot_be_written_costs_the_home_folder_no_replay() {
    let (mut rig, _home) = AppTester::playing();
    let copies = Rc::new(RefCell::new(Vec::new()));
    let taken = copies.clone();
    let copier = move |file: &[u8]| {
        taken.borrow_mut().push(file.to_vec());
        if taken.borrow().len() == 1 {
            Ok(())
        } else {
            Err(FileError::new("copy.replay", "the disk is full"))
        }
    };
    rig.app.copy_replay_to(Box::new(copier)).unwrap();
    rig.let_bot_play(30);
    rig.app.keep_replay();
    let (path, kept) = rig.app.home.read_replay(rig.app.home.replays().pop_last().unwrap()).unwrap().unwrap();
    assert_eq!(rig.app.assets.load_replay(&path, &kept).unwrap().ticks, 30);
    assert!(copies.borrow()[1..] == [kept] && rig.was_told("the disk is full"));
}

#[test]
fn a_loaded_game_and_a_next_cycle_are_recorded_from_where_they_begin() {
    let (mut rig, _home) = AppTester::at_title();
    rig.app.begin(Game::begin_campaign(rig.app.rules(), 2, Difficulty::Easy), 7, false).unwrap();
    rig.let_bot_play(900);
    rig.app.pause();
    rig.click(&[MenuItem::Leave(Leave::ToTitle)]);
    let slot: SlotId = rig.app.saves.slots[0].id;
    rig.app.load(slot, false).unwrap();
    for _ in 0..2 {
        rig.let_bot_play(600);
        let last = (600, rig.state());
        rig.watch_run_in_hand();
        rig.keys(&[Key::Right]);
        assert_eq!((rig.watched(), rig.app.desync), (last, None));
        rig.keys(&[Key::Escape]);
        let next = rig.app.game().unwrap().next_cycle(rig.app.rules(), 5);
        rig.app.begin(next, 8, false).unwrap();
    }
}
