//! The menus, the bag and the counters, worked by a finger alone.

use super::*;
use crate::app::inspector::{InspectorItem, InspectorTab};
use crate::app::replay_bar::{ReplayBarLayout, ReplayButton};
use crate::app::screens::Section;
use crate::app::settings::{SliderSetting, ToggleSetting};
use crate::art::FontFace;
use crate::content::item::ItemKind;
use crate::content::village::Counter;
use crate::sim::items::{ItemLocation, Piles, plain};
use crate::sim::moor::MoorStage;
use crate::sim::village::Activity;
use crate::sim::{Game, Hero, Site};
use crate::view::input::Edit;
use crate::view::input::TouchPhase::{End, Move, Start};
use crate::view::widgets::{drawn_targets, middle};

const GOLD: i32 = 9000;

struct FingerTester {
    rig: AppTester,
    _home: TempDir,
}

impl FingerTester {
    fn launch(settings: &str) -> Self {
        let home = home_with(&[("settings.json", settings)]);
        let mut rig = AppTester::launch(home.path());
        rig.size = (844, 390);
        rig.send([InputEvent::TouchScreen, InputEvent::FingerSize(44)]);
        Self { rig, _home: home }
    }

    fn at_title() -> Self {
        Self::launch(r#"{"welcomed": true}"#)
    }

    /// At home in a campaign, with gold, a skill point and an axe in the bag's first free slot.
    fn in_village(activity: Activity) -> Self {
        let mut phone = Self::at_title();
        let rules = phone.rig.app.rules();
        let mut game = Game::begin_campaign(rules, 1, Difficulty::Normal).next_cycle(rules, 1);
        game.hero.receive(plain(&rules.items, "axe", 1).unwrap(), &mut Piles::default(), (0, 0));
        game.hero.gain_skill_point();
        let Site::Village(village) = &mut game.site else { unreachable!() };
        (village.activity, game.hero.gold) = (activity, GOLD);
        phone.rig.app.begin(game, 1, false).unwrap();
        phone.settle();
        phone
    }

    /// Lets the game tick, and the view follow.
    fn settle(&mut self) {
        self.rig.wait(Duration::from_millis(50));
    }

    fn tap_at(&mut self, at: (i32, i32)) {
        [Start, End].into_iter().for_each(|phase| _ = self.rig.send([InputEvent::touch(0, phase, at)]));
    }

    fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        for (phase, at) in [(Start, from), (Move, to), (End, to)] {
            self.rig.send([InputEvent::touch(0, phase, at)]);
        }
    }

    fn choose(&mut self, items: &[MenuItem]) {
        items.iter().for_each(|item| self.tap_at(self.rig.point_at(*item)));
    }

    /// The middle of the target whose name begins so.
    fn find(&mut self, name: &str) -> (i32, i32) {
        let targets = drawn_targets::record(|| _ = self.rig.send([InputEvent::Exposed]));
        middle(
            targets.iter().find(|(_, own)| own.starts_with(name)).unwrap_or_else(|| panic!("{targets:?}")).0,
        )
    }

    fn tap(&mut self, names: &[&str]) {
        for name in names {
            let at = self.find(name);
            self.tap_at(at);
            self.settle();
        }
    }

    fn hero(&self) -> &Hero {
        &self.rig.app.game().unwrap().hero
    }

    fn axe(&self) -> ItemLocation {
        let mut carried = self.hero().inventory().carried();
        carried
            .find(|(_, item)| &*item.base == "axe")
            .map_or(ItemLocation::Worn(ItemKind::Weapon), |(spot, _)| spot)
    }

    /// In the bag's screen and in a stall's tray alike, the bag's slots come first.
    fn axe_cell(&self) -> String {
        let ItemLocation::Bag(slot) = self.axe() else { panic!("it is not in the bag") };
        format!("cell {slot}")
    }
}

#[test]
fn taps_lead_from_first_launch_to_play_in_large_text() {
    let mut phone = FingerTester::launch("{}");
    assert_eq!(phone.rig.app.ruler().face, FontFace::Large);
    phone.choose(&[
        MenuItem::Back,
        MenuItem::Open(Screen::Difficulty(None)),
        MenuItem::Campaign(Difficulty::Easy),
    ]);
    assert!(phone.rig.app.is_in_opening());
    phone.tap_at((820, 25));
    phone.settle();
    assert!(phone.rig.screen().is_none() && phone.rig.ticks() > 0);
}

#[test]
fn a_page_follows_the_finger_and_glides_and_a_slider_drags() {
    let mut phone = FingerTester::at_title();
    phone.choose(&[
        MenuItem::Open(Screen::Settings(Section::Game)),
        MenuItem::Switch(ToggleSetting::LargeText),
    ]);
    assert!(phone.rig.app.settings.small_text_on_phone && !phone.rig.app.settings.preferences.large_text);
    phone.choose(&[MenuItem::Tab(Screen::Settings(Section::Sound))]);
    let (x, y) = phone.rig.point_at(MenuItem::Level(SliderSetting::Music));
    phone.drag((x, y), (x - 80, y + 30));
    assert_eq!(phone.rig.app.settings.volume.music, 0);

    phone.choose(&[MenuItem::Tab(Screen::Settings(Section::Controls))]);
    let (scroll, before) =
        (|phone: &FingerTester| phone.rig.app.menus.top().unwrap().scroll, phone.rig.app.settings.clone());
    phone.drag((x, 250), (x, 180));
    assert_eq!(scroll(&phone), 70);
    phone.rig.wait(FRAME);
    // The tap that stops a glide presses nothing.
    phone.tap_at((x, 200));
    assert!(
        scroll(&phone) > 70 && phone.rig.app.menus.rebinding.is_none() && phone.rig.app.settings == before
    );
    phone.rig.send([InputEvent::Back]);
    assert_eq!(phone.rig.screen(), Some(Screen::Title));
}

#[test]
fn the_touch_that_changes_the_layout_presses_nothing() {
    let mut phone = FingerTester::at_title();
    let help = phone.rig.point_at(MenuItem::Open(Screen::Credits));
    phone.rig.keys(&[Key::Shift]);
    phone.tap_at(help);
    assert_eq!(phone.rig.screen(), Some(Screen::Title));
    phone.tap_at(help);
    assert_eq!(phone.rig.screen(), Some(Screen::Credits));
}

#[test]
fn from_the_pause_menu_a_save_is_named_above_the_keyboard_and_the_inspector_opens_and_closes() {
    let mut phone = FingerTester::at_title();
    phone.rig.app.play(OUTING, true).unwrap();
    phone.settle();
    phone.rig.send([InputEvent::Back]);
    phone.choose(&[MenuItem::Inspect]);
    phone.rig.send([]);
    for item in [InspectorTab::Pixel, InspectorTab::Tune]
        .map(InspectorItem::Tab)
        .into_iter()
        .chain([InspectorItem::Close])
    {
        let (inspector, assets) =
            (phone.rig.app.instruments.inspector.as_ref().unwrap(), &phone.rig.app.assets);
        assert_eq!(inspector.faults(assets), [""; 0]);
        phone.tap_at(inspector.click_point(item, assets).unwrap());
    }
    phone.choose(&[MenuItem::Open(Screen::Save), MenuItem::Open(Screen::Name)]);
    let page = phone.rig.app.page().unwrap();
    assert!(phone.rig.app.is_typing() && phone.rig.app.layout(&page).panel.bottom() <= 390 / 2);
    phone.rig.send("Maw".chars().map(|sign| InputEvent::Edit(Edit::Insert(sign))));
    phone.rig.keys(&[Key::Enter]);
    assert!(phone.rig.app.home.slots().iter().any(|slot| slot.label.name == "Maw"));
    assert!(!phone.rig.app.is_typing() && phone.rig.app.input.finger().is_some());

    phone.rig.app.watch_run(phone.rig.app.run_status.run).unwrap();
    let bar = ReplayBarLayout::new(phone.rig.app.ruler(), (844, 390));
    assert!(
        bar.buttons.iter().map(|(_, rect)| rect).chain([&bar.seek_area]).all(|rect| rect.w.min(rect.h) >= 44)
    );
    phone.tap_at(middle(bar.buttons[ReplayButton::Play as usize].1));
    phone.drag(middle(bar.timeline), (844, bar.timeline.y));
    assert!(phone.rig.app.watching.as_ref().unwrap().playback.is_at_end());
    phone.tap_at(middle(bar.buttons[ReplayButton::Close as usize].1));
    assert!(phone.rig.app.watching.is_none());
}

#[test]
fn in_the_bag_a_tap_only_selects_a_button_equips_and_a_drag_moves() {
    let mut phone = FingerTester::in_village(Activity::Browsing);
    let (slot, cell) = (phone.axe(), phone.axe_cell());
    phone.tap(&[&cell]);
    assert_eq!(phone.axe(), slot);
    phone.tap(&["Send(Use"]);
    assert_eq!(phone.axe(), ItemLocation::Worn(ItemKind::Weapon));
    // The equipment follows the bag's 32 slots, and the weapon is third.
    let (from, to) = (phone.find("cell 34"), phone.find("cell 20"));
    phone.drag(from, to);
    phone.settle();
    assert_eq!((phone.axe(), phone.hero().inventory().held()), (ItemLocation::Bag(20), None));
    phone.tap(&["Send(Close"]);
    assert_ne!(phone.rig.app.game().unwrap().village().unwrap().activity, Activity::Browsing);
}

#[test]
fn at_a_counter_a_tap_only_selects_and_a_button_deals() {
    let mut phone = FingerTester::in_village(Activity::At(Counter::Shop));
    phone.tap(&["cell 1"]);
    assert_eq!(phone.hero().gold, GOLD);
    phone.tap(&["Deal(Buy(1"]);
    assert!(phone.hero().gold < GOLD);
    let cell = phone.axe_cell();
    phone.tap(&["Deal(Undo", "Tab(2", &cell, "Deal(Sell"]);
    assert!(phone.hero().gold > GOLD);

    let mut phone = FingerTester::in_village(Activity::At(Counter::Trainer));
    let known = phone.hero().skills().len();
    phone.tap(&["cell 2", "Choose(Skill"]);
    assert_eq!(phone.hero().skills().len(), known + 1);
}

#[test]
fn a_card_is_taken_only_when_it_is_confirmed() {
    let mut phone = FingerTester::at_title();
    phone.rig.app.play(OUTING, true).unwrap();
    let Site::Moor(moor) = &mut phone.rig.app.run.as_mut().unwrap().session.game.site else { unreachable!() };
    moor.stage = MoorStage::Choosing(vec!["dread".into(), "quake".into()]);
    phone.settle();
    phone.tap(&["card 1"]);
    assert!(phone.hero().mutations().is_empty());
    phone.tap(&["1"]);
    assert_eq!(&*phone.hero().mutations()[0].id, "quake");
}
