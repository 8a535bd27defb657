//! Lays out every screen in every language in the smallest frame, with small and with large text, and finds what is cut off.
//!
//! With `DUSKMAW_MOD` set to a mod's folder, it tries that mod's lines, and `DUSKMAW_LANG` names the mod's own language.

mod touch;

use std::collections::BTreeMap;
use std::rc::Rc;

use rand::SeedableRng;

use super::*;
use crate::app::LanguageWishes;
use crate::app::session::{Hud, Pilot, Session};
use crate::art::drawn_text;
use crate::bot::BotKind;
use crate::content::text::Language;
use crate::content::village::Counter;
use crate::persist::Score;
use crate::raster::{DrawList, Rect};
use crate::sim::items::{Piles, roll};
use crate::sim::moor::MoorStage;
use crate::sim::village::{Activity, Dialogue};
use crate::sim::{Chapter, Game, GameRng, Hero, Outcome, Site};
use crate::view::input::{Input, Preferences};
use crate::view::inventory::InventoryScreen;
use crate::view::widgets::{Layout, drawn_targets, middle};

struct FitTester {
    rig: AppTester,
    list: DrawList,
    pointer_sweep: Rc<[Input]>,
    /// Each line that does not fit, with where and how.
    faults: BTreeMap<String, String>,
    _home: TempDir,
}

/// A pointer that comes to rest at each point of a grid over the frame.
fn pointer_sweep() -> Rc<[Input]> {
    let (width, height) = (MIN_FRAME.0 as i32, MIN_FRAME.1 as i32);
    let points = (6..height).step_by(17).flat_map(move |y| (6..width).step_by(25).map(move |x| (x, y)));
    points.map(|point| Input::from_events([(0, 0), point].map(|at| InputEvent::Pointer(Some(at))))).collect()
}

fn language_codes() -> Vec<String> {
    let own = Language::all(&crate::embedded::files());
    std::env::var("DUSKMAW_LANG")
        .map_or_else(|_| own.iter().map(ToString::to_string).collect(), |code| vec![code])
}

impl FitTester {
    fn new(code: &str) -> Self {
        let home = home_with(&[("settings.json", r#"{"welcomed": true}"#)]);
        let mods = Vec::from_iter(std::env::var_os("DUSKMAW_MOD").map(PathBuf::from));
        let storage = Arc::new(HomeFolder::new(Some(home.path().to_owned()), mods));
        let wishes = LanguageWishes { forced: Some(code.to_owned()), system: Vec::new() };
        let rig = AppTester::of(
            App::new(&crate::embedded::files(), Home::open(storage), &SystemClock, wishes).unwrap(),
        );
        assert_eq!(rig.app.mods().broken().next().map(|(_, error)| error), None);
        assert_eq!(rig.app.assets.files.language.to_string(), code);
        Self {
            rig,
            list: DrawList::new(),
            pointer_sweep: pointer_sweep(),
            faults: BTreeMap::new(),
            _home: home,
        }
    }

    fn speak(&mut self, code: &str) {
        let assets = &mut self.rig.app.assets;
        assets.set_language(Language::nearest(code, &Language::all(&assets.files)).unwrap()).unwrap();
    }

    fn begin_frame(&mut self, (width, height): (i32, i32)) {
        self.list.clear();
        drawn_text::begin_frame(Rect::new(0, 0, width, height));
    }

    fn note(&mut self, place: &str, large_text: bool) {
        let size = if large_text { "large" } else { "small" };
        for (line, how) in drawn_text::take_cut() {
            self.faults.entry(line).or_insert_with(|| format!("{how} ({place}, {size} text)"));
        }
    }

    fn draw_with(&mut self, place: &str, mut draw: impl FnMut(&mut crate::view::canvas::Canvas)) {
        for large_text in [false, true] {
            let (preferences, (width, height)) =
                (Preferences { large_text, ..Preferences::default() }, MIN_FRAME);
            self.begin_frame((width as i32, height as i32));
            draw(&mut self.rig.app.assets.canvas(&mut self.list, &preferences, width as i32, height as i32));
            self.note(place, large_text);
        }
    }

    fn draw(&mut self, place: &str, session: &mut Session) {
        self.draw_with(place, |canvas| session.draw(canvas, 1.0, Hud::Shown));
    }

    fn sweep(&mut self, place: &str, session: &mut Session) {
        for input in &*self.pointer_sweep.clone() {
            session.control(input, &Preferences::default());
            self.draw(place, session);
        }
    }

    /// Clicks each target whose name begins with one of `kinds`, and draws what that opens.
    fn click_each(&mut self, kinds: &[&str], session: &mut Session) {
        let preferences = Preferences::default();
        let draw_small = |tester: &mut Self, session: &mut Session| {
            tester.list.clear();
            let (width, height) = (MIN_FRAME.0 as i32, MIN_FRAME.1 as i32);
            session.draw(
                &mut tester.rig.app.assets.canvas(&mut tester.list, &preferences, width, height),
                1.0,
                Hud::Shown,
            );
        };
        let mut targets = drawn_targets::record(|| draw_small(self, session));
        targets.retain(|(_, name)| kinds.iter().any(|kind| name.starts_with(kind)));
        for (rect, name) in targets {
            draw_small(self, session);
            let click =
                [InputEvent::Pointer(Some(middle(rect))), InputEvent::Down(Control::Button(Button::Left))];
            session.control(&Input::from_events(click), &preferences);
            self.draw(&name, session);
        }
    }

    fn enter(&self, outing: Outing, pilot: Pilot) -> Session {
        Session::new(&self.rig.app.assets, outing, pilot).unwrap()
    }

    fn menus(&mut self) {
        let app = &mut self.rig.app;
        app.begin(Game::begin_campaign(app.rules(), 1, Difficulty::Normal), 1, false).unwrap();
        let outcome = Outcome {
            won: true,
            score: 1_234_567,
            mutations: vec!["forked_eye".into()],
            ..Outcome::default()
        };
        app.scores.record(&mut app.home, NORMAL_HUNT, Score::new(1, &OUTING, &outcome));
        app.run_status.outcome = outcome;
        progress::fill_profile(&mut self.rig);
        for (screen, large_text) in
            menus::every_screen().into_iter().flat_map(|one| [(one, false), (one, true)])
        {
            let app = &mut self.rig.app;
            (app.settings.preferences.large_text, app.settings.small_text_on_phone) =
                (large_text, !large_text);
            // A campaign that is won has one more button at its end.
            app.run.as_mut().unwrap().session.game.campaign.as_mut().unwrap().is_won =
                screen == Screen::Ending;
            app.open(screen);
            // What has the focus has its hint shown.
            let page = app.page().unwrap();
            let cells = page.head.iter().chain(&page.body).chain(&page.foot).flat_map(|row| &row.cells);
            for item in cells.filter_map(|(_, widget)| widget.id()) {
                let app = &mut self.rig.app;
                app.menus.focus_on(item);
                let (page, size, preferences) =
                    (app.page().unwrap(), app.buffer.size(), app.settings.preferences_in_use());
                let layout = Layout::new(&page, app.ruler(), size, 0);
                let faults = layout.faults(app.ruler(), size).into_iter();
                self.faults.extend(faults.map(|fault| (fault, format!("({screen:?})"))));
                self.begin_frame(size);
                layout.draw(
                    &mut self.rig.app.assets.canvas(&mut self.list, &preferences, size.0, size.1),
                    item,
                    false,
                );
            }
            self.note(&format!("{screen:?}"), large_text);
        }
    }

    fn replay_bar(&mut self) {
        self.rig.app.watch_run(self.rig.app.run_status.run).unwrap();
        let watching = self.rig.app.watching.take().unwrap();
        self.draw_with("replay", |canvas| watching.bar.draw(canvas, &watching.playback));
    }

    fn places_in_play(&mut self) {
        let mut siege = OUTING;
        siege.terms.chapter = Chapter::Siege;
        let objectives = self.rig.app.rules().moor.objectives.keys().cloned();
        let hunts = Vec::from_iter(objectives.map(|id| (Outing { objective: Some(id), ..OUTING }, 10)));
        let places = Place::ALL.map(|place| (Outing { place, ..OUTING }, 150));
        for (outing, seconds) in places.into_iter().chain([(siege, 20)]).chain(hunts) {
            let (place, mut session) =
                (format!("{:?}", outing.place), self.enter(outing, Pilot::Bot(BotKind::Skilled)));
            for _ in 0..seconds {
                (0..60).for_each(|_| session.tick(None));
                self.draw(&place, &mut session);
            }
            if seconds > 10 {
                self.sweep(&place, &mut session);
            }
        }
    }

    fn mutation_cards(&mut self) {
        let mut session = self.enter(OUTING, Pilot::Player);
        for offer in Vec::from_iter(self.rig.app.rules().mutations.keys().cloned()).chunks(3) {
            let Site::Moor(moor) = &mut session.game.site else { unreachable!() };
            moor.stage = MoorStage::Choosing(offer.to_vec());
            (0..40).for_each(|_| session.tick(None));
            self.draw("mutations", &mut session);
        }
    }

    fn mine_panels(&mut self) {
        // The build tool, and the workshops.
        for key in ['4', 'i'] {
            let mut session = self.enter(Outing { place: Place::Mine, ..OUTING }, Pilot::Player);
            self.draw("mine", &mut session);
            session.control(
                &Input::from_events([InputEvent::Down(Control::Key(Key::Char(key)))]),
                &Preferences::default(),
            );
            self.sweep("mine", &mut session);
            self.click_each(&["Page(", "Dwarf("], &mut session);
        }
        let mut session = self.enter(Outing { place: Place::Mine, ..OUTING }, Pilot::Player);
        self.click_each(&["Dwarf("], &mut session);
        for met in 0..self.rig.app.rules().mine.goals.len() {
            let Site::Mine(mine) = &mut session.game.site else { unreachable!() };
            mine.tally.goals_met = met as u16;
            self.draw("goals", &mut session);
        }
    }

    fn in_village(&self, activity: Activity) -> Session {
        let mut session = self.enter(Outing { place: Place::Village, ..OUTING }, Pilot::Player);
        let Site::Village(village) = &mut session.game.site else { unreachable!() };
        village.activity = activity;
        session
    }

    fn counters_and_talk(&mut self) {
        for counter in Counter::ALL {
            self.sweep(&format!("{counter:?}"), &mut self.in_village(Activity::At(counter)));
        }
        let (rules, mut session) = (self.rig.app.assets.rules.clone(), self.in_village(Activity::Idle));
        for beat in rules.village.talk.values().flatten() {
            let (Some(line), Site::Village(village)) = (beat.line.clone(), &mut session.game.site) else {
                continue;
            };
            let answers =
                beat.answers.iter().map(|answer| (answer.line.clone(), answer.line.clone())).collect();
            village.activity = Activity::Talking(Dialogue {
                line,
                speaker: Some("pip".into()),
                answers,
                ..Dialogue::default()
            });
            self.draw("talk", &mut session);
        }
    }

    fn inventory(&mut self) {
        let (rules, mut rng, mut piles) =
            (self.rig.app.assets.rules.clone(), GameRng::seed_from_u64(1), Piles::default());
        piles.place_chest((0, 0), (0..12).map(|_| roll(&rules.items, 20, 500, &mut rng)));
        let (hero, ground) = (Hero::new(&rules), piles.items_at((0, 0)));
        let mut screen = InventoryScreen::new(&self.rig.app.assets.art, &rules).unwrap();
        for input in &*self.pointer_sweep.clone() {
            screen.read(input, &hero, ground).for_each(drop);
            self.draw_with("inventory", |canvas| screen.draw(canvas, &hero, ground, &rules));
        }
    }
}

#[test]
fn nothing_is_cut_off_in_any_language() {
    let (mut faults, codes) = (String::new(), language_codes());
    let mut tester = FitTester::new(&codes[0]);
    // The menus come first, because they free the pictures that the places share from one language to the next.
    let parts: [fn(&mut FitTester); 6] = [
        |tester| {
            tester.menus();
            tester.replay_bar();
        },
        FitTester::places_in_play,
        FitTester::mutation_cards,
        FitTester::mine_panels,
        FitTester::counters_and_talk,
        FitTester::inventory,
    ];
    for (part, code) in parts.iter().flat_map(|part| codes.iter().map(move |code| (part, code))) {
        tester.speak(code);
        part(&mut tester);
        let found = std::mem::take(&mut tester.faults);
        faults.extend(found.iter().map(|(line, how)| format!("{code}: {line:?} {how}\n")));
    }
    assert!(faults.is_empty(), "\n{faults}");
}
