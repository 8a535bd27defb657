//! The same by touch, on a phone's frames, where every target must also be a finger wide and high.

use super::*;
use crate::content::Text;
use crate::sim::crypt::{CryptStage, QuestReport};
use crate::view::canvas::Canvas;
use crate::view::input::TouchPhase;
use crate::view::journal::Journal;

/// Each frame, with its finger.
const PHONES: [((u32, u32), i32); 3] = [((844, 390), 44), ((633, 292), 33), ((800, 360), 44)];

/// A language on a phone.
struct PhoneCase {
    name: String,
    text: Text,
    size: (u32, u32),
    finger: i32,
}

impl FitTester {
    /// Runs `part` in each case. The cases are innermost, so that a screen's pictures are loaded once.
    fn in_each(&mut self, cases: &[PhoneCase], mut part: impl FnMut(&mut Self)) {
        for PhoneCase { name, text, size, finger } in cases {
            let (app, earlier) = (&mut self.rig.app, std::mem::take(&mut self.faults));
            app.assets.text = text.clone();
            app.buffer.picture.resize(size.0, size.1);
            [InputEvent::TouchScreen, InputEvent::FingerSize(*finger)]
                .into_iter()
                .for_each(|event| app.feed(event));
            part(self);
            let found = std::mem::replace(&mut self.faults, earlier);
            self.faults.extend(found.into_iter().map(|(line, how)| (format!("{name}: {line:?}"), how)));
        }
    }

    /// Draws a screen, notes its faults and returns its targets.
    fn targets_of(&mut self, place: &str, draw: impl FnOnce(&mut Canvas)) -> Vec<(Rect, String)> {
        self.begin_frame(self.rig.app.buffer.size());
        let app = &mut self.rig.app;
        let (preferences, (width, height)) = (app.settings.preferences_in_use(), app.buffer.size());
        let targets = drawn_targets::record(|| {
            draw(&mut app.assets.canvas(&mut self.list, &preferences, width, height))
        });
        assert!(!targets.is_empty(), "{place} has nothing to tap");
        for (index, (rect, name)) in targets.iter().enumerate() {
            let is_small = Some(rect.w.min(rect.h)) < preferences.finger;
            let is_outside = rect.intersection(Rect::new(0, 0, width, height)) != *rect;
            let covered = targets[..index].iter().find(|(other, _)| !other.intersection(*rect).is_empty());
            if is_small || is_outside || covered.is_some() {
                self.faults
                    .entry(format!("{name} in {place}"))
                    .or_insert(format!("is {rect:?}, over {covered:?}"));
            }
        }
        self.note(place, true);
        targets
    }

    fn tap_on(&self, rect: Rect) -> Input {
        let finger = self.rig.app.input.finger().unwrap();
        let tap = [TouchPhase::Start, TouchPhase::End].map(|phase| InputEvent::touch(0, phase, middle(rect)));
        let mut input = Input::from_events([InputEvent::FingerSize(finger)].into_iter().chain(tap));
        input.elapsed = Duration::from_secs(1);
        input
    }

    /// Opens each tab, and selects each thing on it. The game never ticks, so nothing is spent.
    fn tap_through(&mut self, place: &str, session: &mut Session) {
        let mut tap = |tester: &mut Self, rect: Option<Rect>| {
            rect.inspect(|&rect| _ = session.control(&tester.tap_on(rect), &Preferences::default()));
            tester.targets_of(place, |canvas| session.draw(canvas, 1.0, Hud::Shown))
        };
        let named = |targets: Vec<(Rect, String)>, kinds: &[&str]| {
            let is_wanted = |(_, name): &(Rect, String)| kinds.iter().any(|kind| name.starts_with(kind));
            Vec::from_iter(targets.into_iter().filter(is_wanted).map(|(rect, _)| Some(rect)))
        };
        let tabs = named(tap(self, None), &["Tab", "Tray"]);
        for tab in if tabs.is_empty() { vec![None] } else { tabs } {
            // The trainer's branches are cells too, so each is seen.
            for cell in named(tap(self, tab), &["cell", "card", "pin"]).into_iter().take(16) {
                tap(self, cell);
            }
        }
    }

    fn village_by_touch(&mut self, cases: &[PhoneCase]) {
        let (rules, mut rng) = (self.rig.app.assets.rules.clone(), GameRng::seed_from_u64(1));
        let mut game = Game::begin_campaign(&rules, 1, Difficulty::Normal).next_cycle(&rules, 1);
        rules.mutations.keys().for_each(|id| game.hero.mutate(id, &rules));
        rules.campaign.relics.keys().for_each(|id| game.hero.find_relic(id.clone(), &rules));
        rules.combat.abilities.keys().for_each(|id| game.hero.give_ability(id.clone(), &rules));
        for _ in 0..12 {
            game.hero = game.hero.wearing(&roll(&rules.items, 20, 500, &mut rng));
            game.hero.receive(roll(&rules.items, 20, 500, &mut rng), &mut Piles::default(), (0, 0));
        }
        self.in_each(cases, |tester| {
            let mut journal = Journal::new(&game, &rules, &tester.rig.app.assets.text, None);
            tester.targets_of("journal", |canvas| journal.draw(canvas));
        });
        let mut session = Session::of(&self.rig.app.assets, game, Pilot::Player).unwrap();
        for activity in Counter::ALL.map(Activity::At).into_iter().chain([Activity::Browsing]) {
            let Site::Village(village) = &mut session.game.site else { unreachable!() };
            village.activity = activity.clone();
            session.tick_view();
            self.in_each(cases, |tester| tester.tap_through(&format!("{activity:?}"), &mut session));
        }
    }

    fn cards_by_touch(&mut self, cases: &[PhoneCase]) {
        let mut session = self.enter(OUTING, Pilot::Player);
        for offer in Vec::from_iter(self.rig.app.rules().mutations.keys().cloned()).chunks(3) {
            let Site::Moor(moor) = &mut session.game.site else { unreachable!() };
            moor.stage = MoorStage::Choosing(offer.to_vec());
            self.in_each(cases, |tester| {
                _ = tester.targets_of("mutations", |canvas| session.draw(canvas, 1.0, Hud::Shown))
            });
        }
    }

    fn quest_report_by_touch(&mut self, cases: &[PhoneCase]) {
        let mut session = self.enter(Outing { place: Place::Crypt, ..OUTING }, Pilot::Player);
        for quests in [3, 0] {
            let Site::Crypt(crypt) = &mut session.game.site else { unreachable!() };
            let offer = vec![crypt.quest.clone(); quests];
            let report = QuestReport { score: 9, kills: 9, items_looted: 9, gold: 999, reward: None, offer };
            crypt.stage = CryptStage::Won(report.into());
            self.in_each(cases, |tester| {
                _ = tester.targets_of("report", |canvas| session.draw(canvas, 1.0, Hud::Shown))
            });
        }
    }
}

/// The languages take the phones in turn. One that `DUSKMAW_LANG` names is tried on them all.
#[test]
fn nothing_is_cut_off_or_too_small_for_a_finger() {
    let codes = language_codes();
    let mut tester = FitTester::new(&codes[0]);
    let pairs = codes.iter().cycle().zip(PHONES.into_iter().cycle()).take(codes.len().max(PHONES.len()));
    let cases = Vec::from_iter(pairs.map(|(code, (size, finger))| {
        tester.speak(code);
        PhoneCase {
            name: format!("{code} at {size:?}"),
            text: tester.rig.app.assets.text.clone(),
            size,
            finger,
        }
    }));
    drawn_text::take_cut();
    tester.in_each(&cases, FitTester::menus);
    tester.village_by_touch(&cases);
    tester.cards_by_touch(&cases);
    tester.quest_report_by_touch(&cases);
    assert!(tester.faults.is_empty(), "{:#?}", tester.faults);
}
