//! Getting about the menus with each device, and what they look like at each size.

use super::*;
use crate::app::screens::{BindingSlot, Leave, Section, Topic};
use crate::app::settings::{SliderSetting, ToggleSetting};
use crate::content::village::Counter;
use crate::persist::{Habitat, Score};
use crate::sim::Outcome;
use crate::sim::Site;
use crate::sim::village::Activity;
use crate::view::input::{Action, Bindings};
use crate::view::widgets::{Layout, MenuInput};

const SETTINGS: MenuItem = MenuItem::Open(Screen::Settings(Section::Game));
const CONTROLS: MenuItem = MenuItem::Tab(Screen::Settings(Section::Controls));

pub(super) fn every_screen() -> Vec<Screen> {
    let mut screens = vec![Screen::Welcome, Screen::Title, Screen::Pause, Screen::Results, Screen::Credits];
    screens.extend([Leave::Restart, Leave::Retreat, Leave::Abandon, Leave::Exit].map(Screen::Confirm));
    screens.extend([
        Screen::FreePlay,
        Screen::Ending,
        Screen::Mods,
        Screen::Load,
        Screen::Save,
        Screen::Name,
    ]);
    screens.extend(Mode::ALL.map(Some).into_iter().chain([None]).map(Screen::Difficulty));
    screens.extend(
        Mode::ALL
            .into_iter()
            .zip([Difficulty::Normal, Difficulty::Easy, Difficulty::Hard])
            .map(Screen::Scores),
    );
    screens
        .extend(Habitat::ALL.map(Screen::Bestiary).into_iter().chain([Screen::History, Screen::Summary(1)]));
    screens.extend(Section::ALL.map(Screen::Settings));
    screens.extend(Topic::ALL.map(Screen::Help));
    screens
}

#[test]
fn three_presses_on_any_device_lead_from_first_launch_to_play() {
    let ways: [fn(&mut AppTester); 3] = [
        |rig| rig.keys(&[Key::Enter, Key::Space, Key::Enter]),
        |rig| rig.pad(&[PadButton::South, PadButton::Start, PadButton::South]),
        |rig| {
            rig.click(&[
                MenuItem::Back,
                MenuItem::Open(Screen::Difficulty(None)),
                MenuItem::Campaign(Difficulty::Normal),
            ])
        },
    ];
    for way in ways {
        let home = home_with(&[]);
        let mut rig = AppTester::launch(home.path());
        assert_eq!(rig.screen(), Some(Screen::Welcome));
        way(&mut rig);
        // The opening turns its four pages by itself.
        (0..4).for_each(|_| _ = rig.wait(Duration::from_secs(7)));
        rig.send([]);
        assert!(rig.screen().is_none() && rig.ticks() > 0);
    }
}

#[test]
fn escape_goes_back_one_step_at_a_time() {
    let (mut rig, _home) = AppTester::playing();
    rig.keys(&[Key::Escape]);
    rig.click(&[SETTINGS, CONTROLS, MenuItem::Bind(BindingSlot::Key(Action::Up))]);
    for expected in [Some(Screen::Settings(Section::Controls)), Some(Screen::Pause), None] {
        rig.keys(&[Key::Escape]);
        assert_eq!(rig.screen(), expected);
    }
    assert_eq!(rig.app.settings.bindings, Bindings::default());
}

#[test]
fn presses_that_share_a_frame_all_count_in_order() {
    let (mut rig, _home) = AppTester::at_title();
    let keys = [Key::Enter, Key::Down, Key::Enter].map(Control::Key);
    rig.send(keys.into_iter().flat_map(|key| [InputEvent::Down(key), InputEvent::Up(key)]));
    assert_eq!(rig.app.run.unwrap().outing.difficulty, Difficulty::Hard);
}

#[test]
fn a_slider_follows_a_click_a_drag_keys_and_the_pad() {
    let (mut rig, _home) = AppTester::at_title();
    rig.click(&[
        SETTINGS,
        MenuItem::Tab(Screen::Settings(Section::Sound)),
        MenuItem::Level(SliderSetting::Music),
    ]);
    assert_eq!(rig.app.settings.volume.music, 25);
    rig.keys(&[Key::Left]);
    rig.pad(&[PadButton::Left]);
    assert_eq!(rig.app.settings.volume.music, 15);
    rig.send([InputEvent::Down(Control::Button(Button::Left))]);
    rig.send([InputEvent::Pointer(Some((500, 10)))]);
    assert_eq!((rig.app.settings.volume.music, rig.focus()), (100, MenuItem::Level(SliderSetting::Music)));
}

#[test]
fn the_d_pad_reaches_everything_on_every_page_and_brings_it_into_view() {
    let (mut rig, _home) = AppTester::at_title();
    rig.app.settings.preferences.large_text = true;
    progress::fill_profile(&mut rig);
    for screen in every_screen() {
        rig.app.open(screen);
        let page = rig.app.page().unwrap();
        let mut reached = vec![rig.app.menus.pop().unwrap().1];
        let mut next = 0;
        while let Some(from) = reached.get(next).cloned() {
            let layout = Layout::new(&page, rig.app.ruler(), rig.app.buffer.size(), from.scroll);
            assert!(layout.click_point(from.focus).is_some(), "{:?} is out of view", from.focus);
            for menu_input in
                [-1, 1].into_iter().flat_map(|way| [MenuInput::Vertical(way), MenuInput::Sideways(way)])
            {
                let mut menu = from.clone();
                menu.menu_input(menu_input, &layout);
                reached.extend((!reached.contains(&menu)).then_some(menu));
            }
            next += 1;
        }
        let rows = page.head.iter().chain(&page.body).chain(&page.foot);
        for item in rows.flat_map(|row| &row.cells).filter_map(|(_, widget)| widget.id()) {
            // From the open tab, left and right open the others.
            let item = if matches!(item, MenuItem::Tab(_)) { MenuItem::Tab(screen) } else { item };
            assert!(reached.iter().any(|menu| menu.focus == item), "{item:?} on {screen:?}");
        }
    }
}

#[test]
fn every_page_holds_at_every_size_with_large_text_too() {
    let (mut rig, _home) = AppTester::at_title();
    progress::fill_profile(&mut rig);
    let mutations = vec!["forked_eye".to_owned(); 20];
    let outcome = Outcome {
        won: true,
        score: 98_765_432,
        kills: 12_345,
        ticks: 999_999,
        mutations,
        ..Outcome::default()
    };
    for run in 0..10 {
        rig.app.scores.record(&mut rig.app.home, NORMAL_HUNT, Score::new(run, &OUTING, &outcome));
    }
    rig.app.run_status.outcome = outcome;
    for size in [MIN_FRAME, (512, 300), (640, 360), (683, 352), (512, 1000), (1280, 288)] {
        for (screen, large_text) in
            every_screen().into_iter().flat_map(|screen| [(screen, false), (screen, true)])
        {
            rig.app.settings.preferences.large_text = large_text;
            rig.app.buffer.picture.resize(size.0, size.1);
            rig.app.open(screen);
            let page = rig.app.page().unwrap();
            let faults = Layout::new(&page, rig.app.ruler(), rig.app.buffer.size(), 0)
                .faults(rig.app.ruler(), rig.app.buffer.size());
            assert!(faults.is_empty(), "{screen:?} at {size:?}, large text {large_text}: {faults:?}");
        }
    }
}

#[test]
fn a_rebound_key_acts_and_its_rival_is_told_of() {
    let (mut rig, _home) = AppTester::playing();
    rig.keys(&[Key::Escape]);
    rig.click(&[SETTINGS, CONTROLS, MenuItem::Bind(BindingSlot::Key(Action::Left))]);
    rig.keys(&[Key::Char('q')]);
    assert!(rig.was_told("Q was taken from Shut eye, which now has Shift"));
    rig.send([InputEvent::Down(Control::Key(Key::typing('й')))]);
    assert_eq!(rig.app.input.direction(), (-1.0, 0.0));
    rig.click(&[MenuItem::ResetBindings]);
    assert_eq!(rig.app.input.bindings, Bindings::default());
}

#[test]
fn a_pad_alone_rebinds_a_button_or_cancels_by_waiting() {
    use PadButton::*;
    let (mut rig, _home) = AppTester::at_title();
    rig.click(&[SETTINGS]);
    rig.pad(&[LeftBumper, Down, South, RightTrigger, South]);
    assert_eq!(rig.app.menus.rebinding, Some(BindingSlot::Pad(Action::Up)));
    rig.wait(Duration::from_secs(6));
    rig.pad(&[East]);
    assert_eq!(rig.screen(), Some(Screen::Title));
    assert_eq!(rig.app.input.bindings.pad.of(Action::Up), [RightTrigger]);
}

#[test]
fn the_comfort_page_shows_what_its_sliders_do() {
    let home = home_with(&[]);
    let mut rig = AppTester::launch(home.path());
    (0..60).for_each(|_| _ = rig.send([]));
    assert!(rig.app.attract.as_ref().unwrap().is_night());
    (0..20).for_each(|_| _ = rig.wait(Duration::from_millis(200)));
    let mut corner_with = |percent| {
        rig.app.settings.preferences.warp = percent;
        rig.wait(Duration::ZERO);
        (480..500).map(|x| rig.app.buffer.picture.get(x, 40)).collect::<Vec<_>>()
    };
    assert_ne!(corner_with(100), corner_with(0));
}

#[test]
fn forced_fullscreen_can_be_left_and_is_not_saved() {
    let (mut rig, _home) = AppTester::at_title();
    rig.app.force_fullscreen();
    assert!(rig.app.fullscreen() && !rig.app.settings.fullscreen);
    rig.keys(&[Key::Function(11)]);
    assert!(!rig.app.fullscreen());
    rig.click(&[SETTINGS, MenuItem::Switch(ToggleSetting::Fullscreen)]);
    assert!(rig.app.settings.fullscreen);
}

#[test]
fn only_the_loss_of_the_pad_in_use_pauses() {
    let (mut rig, _home) = AppTester::playing();
    for (event, screen) in [(InputEvent::SparePadLost, None), (InputEvent::PadLost, Some(Screen::Pause))] {
        rig.send([event]);
        assert!(rig.screen() == screen && rig.was_told("Gamepad disconnected"));
    }
}

/// In the village, the quest board has been found.
fn settled_in(place: Place) -> (AppTester, TempDir) {
    let (mut rig, home) = AppTester::at_title();
    rig.app.play(Outing { place, ..OUTING }, true).unwrap();
    if let Site::Village(village) = &mut rig.app.run.as_mut().unwrap().session.game.site {
        village.found.insert(Counter::Board);
    }
    rig.wait(Duration::from_secs(1));
    (rig, home)
}

#[test]
fn a_digit_the_keypad_or_a_rebound_key_goes_to_a_counter() {
    let goes_by = |bound: Option<Key>, key| {
        let (mut rig, _home) = settled_in(Place::Village);
        if let Some(bound) = bound {
            rig.app.input.bindings.keys.bind(Action::Shortcut4, bound).unwrap();
        }
        rig.keys(&[key]);
        rig.wait(FRAME);
        !matches!(rig.app.game().unwrap().village().unwrap().activity, Activity::Idle)
    };
    let (digit, letter) = (Key::Char('4'), Key::Char('x'));
    assert!(goes_by(None, digit) && goes_by(None, Key::NumPad(4)));
    assert!(goes_by(Some(letter), letter) && !goes_by(Some(letter), digit));
}

#[test]
fn the_bars_of_the_mine_and_the_village_show_the_shortcuts_as_bound() {
    for place in [Place::Mine, Place::Village] {
        let (mut rig, _home) = settled_in(place);
        let mut picture_with = |key| {
            rig.app.input.bindings.keys.bind(Action::Shortcut4, key).unwrap();
            rig.wait(Duration::ZERO);
            rig.app.buffer.picture.clone()
        };
        let [digit, letter, again] = ['4', 'x', '4'].map(|sign| picture_with(Key::Char(sign)));
        assert!(digit != letter && digit == again, "{place:?}");
    }
}
