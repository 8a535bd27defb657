//! The mine and the village by fingers alone.

use std::collections::BTreeSet;

use super::*;
use crate::app::LanguageWishes;
use crate::art::drawn_text;
use crate::content::Id;
use crate::content::mine::Building;
use crate::content::units::Ticks;
use crate::content::village::Counter;
use crate::raster::Rect;
use crate::sim::Site;
use crate::sim::mine::{Cell, Dwarf, LogLine, Mine, Task, Work};
use crate::sim::village::{Activity, Dialogue, Village, Walker};
use crate::view::input::TouchPhase::{self, Cancel, End, Move, Start};
use crate::view::widgets::{drawn_targets, middle};

/// A phone's frame, and the finger in it.
type PhoneFrame = ((u32, u32), i32);
const PHONES: [PhoneFrame; 4] = [((844, 390), 44), ((633, 292), 33), ((800, 360), 44), ((640, 360), 44)];

struct PlaceToucher {
    rig: AppTester,
    finger: i32,
    _home: TempDir,
}

impl PlaceToucher {
    fn enter(place: Place, phone: PhoneFrame, language: &str) -> Self {
        let home = home_with(&[("settings.json", r#"{"welcomed": true}"#)]);
        let wishes = LanguageWishes { forced: Some(language.to_owned()), system: Vec::new() };
        let mut rig = AppTester::of(
            App::new(&crate::embedded::files(), testing::home(home.path()), &SystemClock, wishes).unwrap(),
        );
        rig.send([InputEvent::TouchScreen]);
        rig.app.play(Outing { place, ..OUTING }, true).unwrap();
        let mut toucher = Self { rig, finger: 0, _home: home };
        toucher.resize(phone);
        toucher.rig.wait(Duration::from_secs(1));
        toucher
    }

    fn resize(&mut self, (size, finger): PhoneFrame) {
        (self.rig.size, self.finger) = (size, finger);
        self.rig.send([InputEvent::FingerSize(finger)]);
    }

    fn mine(&mut self) -> &mut Mine {
        let Site::Mine(mine) = &mut self.rig.app.run.as_mut().unwrap().session.game.site else {
            unreachable!()
        };
        mine
    }

    fn village(&mut self) -> &mut Village {
        let site = &mut self.rig.app.run.as_mut().unwrap().session.game.site;
        let Site::Village(village) = site else { unreachable!() };
        village
    }

    /// Runs a frame with these touches, and returns its words.
    fn touch(&mut self, touches: &[(u32, TouchPhase, (i32, i32))]) -> BTreeSet<String> {
        let events = touches.iter().map(|&(id, phase, at)| InputEvent::touch(id, phase, at));
        drawn_text::record(|| _ = self.rig.send(events))
    }

    fn tap_at(&mut self, at: (i32, i32)) {
        self.touch(&[(0, Start, at), (0, End, at)]);
    }

    fn drag(&mut self, from: (i32, i32), (right, down): (i32, i32)) {
        let to = (from.0 + right, from.1 + down);
        self.touch(&[(0, Start, from), (0, Move, to)]);
        self.touch(&[(0, End, to)]);
    }

    /// Returns the words that show at its end, as one line.
    fn long_press(&mut self, at: (i32, i32)) -> String {
        self.touch(&[(0, Start, at)]);
        (0..6).for_each(|_| _ = self.rig.wait(Duration::from_millis(100)));
        Vec::from_iter(self.touch(&[(0, End, at)])).join(" ")
    }

    fn targets(&mut self) -> Vec<(Rect, String)> {
        drawn_targets::record(|| _ = self.rig.send([]))
    }

    /// The middle of the last target whose name has this part.
    fn find(&mut self, part: &str) -> (i32, i32) {
        let targets = self.targets();
        let found = targets.iter().rfind(|(_, name)| name.contains(part));
        middle(found.unwrap_or_else(|| panic!("no {part} among {targets:?}")).0)
    }

    fn tap(&mut self, parts: &[&str]) {
        for part in parts {
            let at = self.find(part);
            self.tap_at(at);
        }
    }

    /// Takes the pending orders away.
    fn take_orders(&mut self) -> Vec<(Cell, Work)> {
        std::mem::take(&mut self.mine().orders).into_keys().collect()
    }

    /// What is too small for a finger, outside the frame, under another target, or cut off.
    fn faults(&mut self, screen: &str) -> Vec<String> {
        drawn_text::take_cut();
        let (frame, finger, mut targets) = (Rect::of_size(self.rig.size), self.finger, self.targets());
        // The scenery is hit from nearby, and a talk's line goes on at a tap anywhere.
        targets.retain(|(rect, name)| !name.starts_with("Visit") && *rect != frame);
        let faulty = targets.iter().filter(|(rect, _)| {
            let overlaps = |other: &Rect| other != rect && !other.intersection(*rect).is_empty();
            rect.w.min(rect.h) < finger
                || rect.intersection(frame) != *rect
                || targets.iter().any(|(other, _)| overlaps(other))
        });
        let faults = faulty.map(|(rect, name)| format!("{name} at {rect:?}"));
        let cut = drawn_text::take_cut().into_iter().map(|(line, how)| format!("{line:?} {how}"));
        faults.chain(cut).map(|fault| format!("{screen}, {:?}: {fault}", self.rig.size)).collect()
    }
}

fn stock_everything(phone: &mut PlaceToucher) {
    let goods = Vec::from_iter(phone.rig.app.rules().mine.goods.keys().cloned());
    let mine = phone.mine();
    goods.iter().for_each(|good| mine.stock.add(good, 120));
    (mine.trader.leaves_in, mine.trader.purse) = (Ticks::seconds(100.0), 200);
    mine.trader.wares.add(&"log".into(), 5);
    mine.trader.brought = vec!["log".into()];
}

#[test]
fn a_finger_drafts_an_order_that_only_the_tick_gives() {
    let phone = &mut PlaceToucher::enter(Place::Mine, PHONES[0], "en");
    phone.tap(&["Speed(0)"]);
    phone.drag((480, 290), (48, 16));
    assert_eq!(phone.take_orders(), []);
    phone.tap(&["GiveDraft"]);
    let first = phone.take_orders();
    assert_eq!(first.len(), 4 * 2);

    phone.drag((480, 290), (48, 16));
    for (part, by) in [("StretchDraft", (32, 0)), ("MoveDraft", (16, 0))] {
        let at = phone.find(part);
        phone.drag(at, by);
    }
    // A second finger turns a drag into a pinch, which leaves the draft as it was.
    phone.touch(&[(0, Start, (200, 250)), (0, Move, (230, 250))]);
    phone.touch(&[(1, Start, (330, 250))]);
    phone.touch(&[(0, End, (230, 250)), (1, End, (330, 250))]);
    phone.tap(&["GiveDraft"]);
    let second = phone.take_orders();
    assert_eq!((second.len(), second[0].0), (6 * 2, first[0].0.moved(1, 0)));

    phone.tap_at((480, 290));
    phone.rig.send([InputEvent::Back]);
    assert!(phone.rig.screen().is_none() && phone.targets().iter().all(|(_, name)| name != "GiveDraft"));
    phone.rig.send([InputEvent::Back]);
    assert!(phone.rig.screen().is_some() && phone.take_orders().is_empty());
}

#[test]
fn two_fingers_move_and_zoom_the_mine_and_so_does_one_with_no_tool() {
    let phone = &mut PlaceToucher::enter(Place::Mine, PHONES[0], "en");
    let order_under = |phone: &mut PlaceToucher, by| {
        phone.drag((422, 200), by);
        phone.tap(&["GiveDraft"]);
        phone.take_orders()
    };
    let pinch = |phone: &mut PlaceToucher, to: [(i32, i32); 2]| {
        phone.touch(&[(0, Start, (322, 300)), (1, Start, (522, 300))]);
        phone.touch(&[(0, Move, to[0]), (1, Move, to[1])]);
        phone.touch(&[(0, End, to[0]), (1, End, to[1])]);
        assert_eq!(phone.take_orders(), []);
    };
    pinch(phone, [(322, 108), (522, 108)]);
    let near = order_under(phone, (0, 64));
    assert_eq!((near.len(), near[0].0.y - phone.mine().gate.y), (5, 3 + 12));
    pinch(phone, [(372, 300), (472, 300)]);
    let far = order_under(phone, (0, 64));
    assert_eq!(far.len(), 9);

    phone.tap(&["Tool(Some(Dig))"]);
    phone.drag((422, 300), (0, -160));
    phone.tap(&["Tool(Some(Dig))"]);
    assert_eq!(phone.take_orders(), []);
    assert!(order_under(phone, (0, 64))[0].0.y >= far[0].0.y + 20);
}

#[test]
fn fingers_build_craft_trade_and_command() {
    let phone = &mut PlaceToucher::enter(Place::Mine, PHONES[0], "en");
    phone.tap(&["Speed(0)"]);
    stock_everything(phone);
    let bell = phone.find("Alarm");
    assert!(phone.long_press(bell).contains("Sound the alarm") && !phone.mine().alarm);

    phone.tap(&["Tool(Some(Build", "Building(\"ladder"]);
    phone.drag((200, 270), (5, 32));
    phone.tap(&["GiveDraft"]);
    let ladders = phone.take_orders().into_iter().filter(|key| key.1 == Work::Build(Building::LADDER));
    assert_eq!(ladders.count(), 3);

    phone.tap(&["Workshops", "make: 1"]);
    assert_eq!(Vec::from_iter(phone.mine().demands.values().map(|order| order.make)), [1]);
    let logs = phone.mine().stock.count("log");
    phone.tap(&["Page(Trader)", "Buy("]);
    assert_eq!(phone.mine().stock.count("log"), logs, "the first tap only tells of it");
    phone.tap(&["Buy(", "Back"]);
    assert_eq!(phone.mine().stock.count("log"), logs + 1);

    let flag = phone.mine().rally_point();
    phone.tap(&["Aim(Rally)"]);
    phone.tap_at((470, 250));
    assert_eq!(phone.mine().rally_point(), flag);
    phone.tap(&["GiveDraft"]);
    assert_ne!(phone.mine().rally_point(), flag);

    let Dwarf { name, profession, .. } = phone.mine().dwarves[0];
    phone.tap(&[&format!("Dwarf({name})"), "SetProfession"]);
    assert_ne!(phone.mine().dwarves[0].profession, profession);
    (0..4).for_each(|_| _ = phone.rig.wait(Duration::from_millis(100)));
    // The view has gone to him, and this is the floor beside him.
    phone.tap_at((438, 164));
    phone.tap(&["GiveDraft"]);
    let dwarf = &phone.mine().dwarves[0];
    assert!(matches!(dwarf.task(), Some(Task::Order((_, Work::Dig)))), "{dwarf:?}");
}

#[test]
fn fingers_join_two_things_use_what_they_make_and_talk() {
    let phone = &mut PlaceToucher::enter(Place::Village, PHONES[0], "en");
    let rules = phone.rig.app.assets.rules.clone();
    let slot = |id: &str| {
        format!("Thing({})", rules.village.things.iter().position(|thing| *thing.id == *id).unwrap())
    };
    let start = phone.village().monster.at();
    phone.drag((420, 330), (60, 0));
    assert!(phone.long_press((420, 330)).contains("Snick") && phone.village().monster.at() == start);
    phone.tap_at((420, 330));
    phone.rig.wait(Duration::from_millis(100));
    assert_ne!(phone.village().monster.at(), start);

    phone.village().monster = Walker::new(rules.village.scenes["street"].stand("well"));
    phone.village().flags.extend(["hook", "rope"].map(Id::from));
    phone.tap(&[&slot("hook"), "PutAway", &slot("hook"), &slot("rope")]);
    assert!(phone.village().flags.contains("grapnel"));
    phone.tap(&["Leave", &slot("grapnel")]);
    let well = phone.rig.app.assets.text.get("spot.street.well").to_owned();
    phone.tap(&[&well]);
    (0..4).for_each(|_| _ = phone.rig.wait(Duration::from_millis(100)));
    assert!(phone.village().flags.contains("key"));
    phone.rig.send([InputEvent::Back]);
    phone.tap(&["Menu"]);
    assert!(phone.rig.screen().is_some());
}

#[test]
fn a_finger_reaches_everything_in_every_scene() {
    let phone = &mut PlaceToucher::enter(Place::Village, PHONES[1], "en");
    let rules = phone.rig.app.assets.rules.clone();
    phone.village().found.extend(Counter::ALL);
    phone.village().flags.extend(["hook", "rope", "key"].map(Id::from));
    let mut missed = Vec::new();
    for (frame, (id, scene)) in [PHONES[1], PHONES[2]]
        .into_iter()
        .flat_map(|frame| rules.village.scenes.iter().map(move |scene| (frame, scene)))
    {
        (phone.village().scene, phone.village().monster) =
            (id.clone(), Walker::new(scene.stand(&scene.spots[0].mark)));
        phone.resize(frame);
        let (bounds, mut targets) = (Rect::of_size(frame.0), phone.targets());
        for name in Vec::from_iter(targets.iter().map(|(_, name)| name.clone())) {
            let Some(words) = name.strip_prefix("Visit ") else { continue };
            let place = |targets: &[(Rect, String)]| {
                targets.iter().find(|(_, own)| *own == name).map(|found| found.0)
            };
            let Some((x, y)) = place(&targets).map(middle) else { continue };
            let from = middle(bounds);
            phone.touch(&[(0, Start, from), (0, Move, (0, 0)), (0, End, (2 * from.0 - x, 2 * from.1 - y))]);
            targets = phone.targets();
            let Some(shown) = place(&targets).map(|rect| rect.intersection(bounds)) else { continue };
            let (x, y) = middle(shown);
            let mut tries = [(0, 0), (0, -1), (-1, 0), (1, 0), (0, 1)].into_iter();
            if !tries.any(|(right, down)| {
                let at = (x + right * shown.w / 3, y + down * shown.h / 3);
                phone.touch(&[(0, Cancel, at), (0, Start, at)]).contains(words)
            }) {
                missed.push(format!("{words} in {id}, {frame:?}"));
            }
            phone.touch(&[(0, Cancel, from)]);
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn the_fullest_mine_and_the_longest_talk_fit_every_phone_with_targets_of_a_finger() {
    let (mut faults, phone) = (Vec::new(), &mut PlaceToucher::enter(Place::Mine, PHONES[0], "de"));
    phone.tap(&["Speed(0)"]);
    stock_everything(phone);
    let mine = phone.mine();
    mine.dwarves = vec![mine.dwarves[0].clone(); 24];
    mine.dwarves.iter_mut().zip(0..).for_each(|(dwarf, name)| dwarf.name = name);
    let line =
        LogLine { kind: "flood".into(), at: mine.hearth, age: 0, dwarf: None, topic: None, is_bad: true };
    mine.log.extend(vec![line; 20]);
    let forge = phone.rig.app.rules().mine.recipes.iter().position(|recipe| *recipe.at == *"forge").unwrap();
    let forge = format!("Workshops({forge})");
    let pages = ["Page(Stock)", "Page(Workshops", &forge, "Page(Rooms)", "Page(Trader)", "Page(Dwarves)"];
    let others = ["Dwarf(23)", "Page(Dwarf)", "Back", "Back", "Tool(Some(Build", "Tool(None)", "Log", "Back"];
    for frame in PHONES {
        phone.resize(frame);
        for part in pages.into_iter().chain(others) {
            phone.tap(&[part]);
            faults.extend(phone.faults(part));
        }
    }

    phone.rig.app.play(Outing { place: Place::Village, ..OUTING }, true).unwrap();
    let rules = phone.rig.app.assets.rules.clone();
    let beat = rules
        .village
        .talk
        .values()
        .flatten()
        .filter(|beat| beat.line.is_some())
        .max_by_key(|beat| beat.answers.len());
    let line = beat.and_then(|beat| beat.line.clone()).unwrap();
    let answers = rules.village.talk.values().flatten().flat_map(|beat| &beat.answers).take(11);
    let answers = answers.map(|answer| (answer.line.clone(), answer.line.clone())).collect();
    let talk = Dialogue { line, speaker: Some("pip".into()), answers, ..Dialogue::default() };
    phone.village().found.extend(Counter::ALL);
    phone.rig.wait(Duration::from_secs(1));
    for frame in PHONES {
        phone.resize(frame);
        phone.tap(&["Counters"]);
        faults.extend(phone.faults("street"));
        phone.village().activity = Activity::Talking(talk.clone());
        phone.rig.send([]);
        phone.tap_at((1, 1));
        faults.extend(phone.faults("talk"));
        phone.tap(&["Leave"]);
        assert_eq!(phone.village().activity, Activity::Idle);
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
