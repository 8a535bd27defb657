//! When a run is saved without being asked, and where.

use super::saves::in_the_campaign;
use super::*;
use crate::app::screens::Leave;
use crate::persist::snapshot::SaveLabel;
use crate::persist::{SaveSlot, SlotId};
use crate::sim::Game;

const MOMENT: Duration = Duration::from_millis(100);

impl AppTester {
    fn slots(&mut self) -> Vec<SaveSlot> {
        self.app.wait_for_autosave();
        self.app.home.slots()
    }

    fn play_a_moment(&mut self, mode: Mode) {
        self.app.play(mode.outing(1, Difficulty::Normal), true).unwrap();
        self.wait(MOMENT);
    }

    fn quit_to_title(&mut self) {
        self.keys(&[Key::Escape]);
        self.click(&[MenuItem::Leave(Leave::ToTitle)]);
    }
}

#[test]
fn a_run_is_saved_each_minute_and_on_pausing() {
    let (mut rig, _home) = AppTester::playing();
    rig.wait(Duration::from_secs(59));
    assert!(rig.slots().is_empty());
    rig.wait(Duration::from_secs(1));
    let [first] = &rig.slots()[..] else { panic!("not one slot") };
    assert_eq!(first.label.ticks, rig.ticks());
    assert!(first.label.thumbnail.iter().any(|&pixel| pixel != first.label.thumbnail[0]));
    rig.wait(MOMENT);
    rig.send([InputEvent::FocusLost]);
    assert!(matches!(&rig.slots()[..], [only] if only.label.ticks > first.label.ticks));
}

#[test]
fn a_new_run_leaves_every_unfinished_one_and_each_mode_offers_its_last() {
    let (mut rig, _home) = AppTester::at_title();
    for mode in [Mode::Colony, Mode::Hunt, Mode::Hunt, Mode::Descent] {
        rig.play_a_moment(mode);
        rig.quit_to_title();
    }
    let modes: Vec<_> = rig.slots().iter().map(|slot| slot.label.mode.unwrap()).collect();
    assert_eq!(modes, [Mode::Descent, Mode::Hunt, Mode::Hunt, Mode::Colony]);
    rig.click(&[MenuItem::Open(Screen::FreePlay), MenuItem::Open(Screen::Difficulty(Some(Mode::Colony)))]);
    rig.keys(&[Key::Enter]);
    rig.wait(MOMENT);
    rig.quit_to_title();
    let slots = rig.slots();
    assert_eq!((slots.len(), slots[0].label.mode), (4, Some(Mode::Colony)));
}

#[test]
fn a_run_that_is_given_up_takes_only_its_own_autosave_with_it() {
    let (mut rig, _home) = in_the_campaign();
    rig.quit_to_title();
    rig.play_a_moment(Mode::Hunt);
    rig.keys(&[Key::Escape]);
    assert_eq!(rig.slots().len(), 2);
    rig.click(&[MenuItem::Open(Screen::Confirm(Leave::Restart)), MenuItem::Leave(Leave::Restart)]);
    assert!(matches!(&rig.slots()[..], [only] if only.label.outings.is_some()));
}

#[test]
fn a_save_from_elsewhere_or_from_long_before_gets_an_autosave_of_its_own() {
    for (run, later_ticks, slots) in [(0, 0, 3), (7, 100_000, 3), (7, 100, 2)] {
        let (mut rig, _home) = AppTester::at_title();
        let game = Game::begin_campaign(rig.app.rules(), 1, Difficulty::Easy);
        rig.app
            .home
            .save(SlotId::Auto(run), &game, SaveLabel { run, ticks: later_ticks, ..SaveLabel::of(&game) })
            .unwrap();
        rig.app.home.save(SlotId::Named(1), &game, SaveLabel { run, ..SaveLabel::of(&game) }).unwrap();
        rig.app.load(SlotId::Named(1), false).unwrap();
        rig.wait(MOMENT);
        rig.app.close().unwrap();
        assert_eq!(rig.slots().len(), slots, "{run} {later_ticks}");
    }
}

#[test]
fn a_window_that_is_closed_stays_and_asks_while_nothing_can_be_saved() {
    let (mut rig, home) = in_the_campaign();
    let saves = home.path().join("saves");
    std::fs::write(&saves, "in the way").unwrap();
    rig.app.request_quit();
    assert!(
        !rig.app.has_quit()
            && rig.was_told("Not saved")
            && rig.screen() == Some(Screen::Confirm(Leave::Exit))
    );
    assert!(rig.app.close().unwrap_err().contains("saves"));
    std::fs::remove_file(&saves).unwrap();
    rig.app.request_quit();
    assert!(rig.app.has_quit() && rig.slots().len() == 1);
}

#[test]
fn the_player_may_quit_unsaved_all_the_same() {
    let (mut rig, home) = in_the_campaign();
    std::fs::write(home.path().join("saves"), "in the way").unwrap();
    rig.app.request_quit();
    rig.click(&[MenuItem::Leave(Leave::Exit)]);
    assert!(rig.app.has_quit() && rig.app.close().is_ok());
}
