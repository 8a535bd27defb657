//! What carries over from run to run: unlocks, the new game's choices, the bestiary and the history.

use super::*;
use crate::app::session::{Pilot, Session};
use crate::art::drawn_text;
use crate::bot::{Bot, BotKind};
use crate::persist::{Habitat, PastRun, Profile, UtcDate};
use crate::sim::campaign::LogEntry;
use crate::sim::{Chapter, Command, Game, Hero, RunSummary};
use crate::view::widgets::Layout;

const NEW_GAME: MenuItem = MenuItem::Open(Screen::Difficulty(None));
const BEGIN: MenuItem = MenuItem::Campaign(Difficulty::Normal);

fn with_profile(profile: &str) -> (AppTester, TempDir) {
    let home = home_with(&[("settings.json", r#"{"welcomed": true}"#), ("profile.json", profile)]);
    (AppTester::launch(home.path()), home)
}

/// Gives the profile a winner's unlocks, and one run with as much in it as there can be.
pub(super) fn fill_profile(rig: &mut AppTester) {
    let rules = &rig.app.assets.rules;
    let mut hero = Hero::in_form(
        rules,
        Some("cinder".into()),
        rules.challenges.handicaps.iter().map(|one| one.id.clone()),
    );
    rules.mutations.keys().for_each(|id| hero.mutate(id, rules));
    let mut summary =
        RunSummary::of(&Game::begin_campaign_as(rules, hero, 19_700_101, Difficulty::Hard), rules).unwrap();
    let (region, objective) = (Some("heath".into()), Some("dawn".into()));
    let entry = LogEntry {
        chapter: Chapter::Outing,
        place: Place::Moor,
        region,
        objective,
        quest: None,
        won: true,
        kills: 99,
        ticks: 9,
    };
    (summary.outings, summary.score) = (vec![entry; 20], 1_234_567);
    rig.app.profile.count(Habitat::Moor, &"archer".into(), 1234);
    let profile = &mut rig.app.profile.current;
    profile.first_win = Some(1);
    profile.enter(PastRun { run: 1, summary });
}

impl AppTester {
    fn hero(&self) -> RunSummary {
        RunSummary::of(self.app.game().unwrap(), self.app.rules()).unwrap()
    }

    fn shows(&mut self, words: &str) -> bool {
        drawn_text::record(|| self.keys(&[Key::Shift])).iter().any(|line| line.contains(words))
    }
}

#[test]
fn a_newcomer_is_offered_no_forms_and_a_locked_one_cannot_be_chosen() {
    let (mut rig, _home) = AppTester::at_title();
    rig.click(&[NEW_GAME]);
    assert!(!rig.app.page().unwrap().offers(MenuItem::Form(None)));

    let (mut rig, _home) = with_profile(r#"{"knights": {"torchbearer": 40}, "creatures": {"lich": 1}}"#);
    rig.click(&[NEW_GAME, MenuItem::Form(Some(0)), MenuItem::Handicap(0), MenuItem::Form(Some(1))]);
    assert!(rig.shows("Slay 2 of the crypt's masters") && rig.shows("1/2"));
    rig.click(&[BEGIN]);
    assert_eq!((rig.hero().form, rig.hero().handicaps), (Some("cinder".into()), vec![]));
}

#[test]
fn a_winner_stacks_handicaps_on_the_days_seed_with_a_pad() {
    use PadButton::*;
    let (mut rig, _home) = with_profile(r#"{"first_win": 0}"#);
    rig.pad(&[South, Up, South, Up, South, Right, South, Right, South, South, Down, Down, South]);
    let today = UtcDate::at(rig.app.run_status.run);
    assert_eq!((rig.hero().seed, rig.hero().handicaps.len()), (today.seed(), 2));
}

#[test]
fn kills_fill_the_bestiary_and_unlock_a_form_for_good() {
    let (mut rig, home) = with_profile(r#"{"knights": {"torchbearer": 39}}"#);
    rig.app.play(OUTING, true).unwrap();
    let game = rig.app.game().unwrap().clone();
    rig.app.run.as_mut().unwrap().session =
        Session::of(&rig.app.assets, game, Pilot::Bot(BotKind::Skilled)).unwrap();
    rig.app.run_ticks(7000).unwrap();
    rig.app.pause();
    assert!(rig.was_told("The Cinder"));
    let saved: Profile = testing::home(home.path()).load();
    assert_eq!(saved.knights.values().sum::<u64>(), 39 + u64::from(rig.app.run_status.outcome.kills));
    assert!(saved.forms.contains_key("cinder") && saved.creatures.is_empty());
}

#[test]
fn the_bestiary_names_only_those_met_and_takes_in_a_mods_creature() {
    let home = home_with(&[
        ("settings.json", r#"{"welcomed": true}"#),
        ("profile.json", r#"{"creatures": {"mouse": 7}}"#),
    ]);
    let creatures = crate::embedded::files().json::<Value>("data/crypt/creatures.json").unwrap();
    let mut mouse = creatures["rat"].clone();
    mouse["health"] = 1.into();
    let folder = home.path().join("mice");
    testing::write_files(
        &folder,
        &[("data/crypt/creatures.json", serde_json::json!({"mouse": mouse}).to_string())],
    );
    let mut rig = AppTester::launch_with(&[folder], home.path());
    rig.click(&[
        MenuItem::Open(Screen::Bestiary(Habitat::Moor)),
        MenuItem::Tab(Screen::Bestiary(Habitat::Crypt)),
    ]);
    assert!(rig.shows("mouse") && rig.shows("Kills: 7"));
    rig.keys(&[Key::Right]);
    assert!(rig.shows("Not yet met") && !rig.shows("Wisp"));
}

#[test]
fn every_enemy_of_the_games_own_has_a_name_and_an_answer() {
    let (rules, text) = (testing::rules(), crate::content::Text::load(&crate::embedded::files()).unwrap());
    let has = |keys: [String; 2]| keys.map(|key| text.has(&key));
    let knights = rules
        .moor
        .knights
        .keys()
        .filter(|id| has([format!("foe.{id}"), format!("foe.{id}.text")]) != [true; 2]);
    let creatures = rules
        .crypt
        .creatures
        .keys()
        .filter(|id| has(["answer", "hint"].map(|part| format!("creature.{id}.{part}"))) == [false; 2]);
    assert_eq!(Vec::from_iter(knights.chain(creatures).map(|id| &**id)), [""; 0]);
}

#[test]
fn a_released_save_that_was_won_makes_a_winner() {
    for (name, is_winner) in [("campaign-won", true), ("campaign-siege", false)] {
        let home = home_with(&[]);
        testing::write_files(
            home.path(),
            &[("saves/auto-5/000001.json", crate::persist::tests::released_save(name))],
        );
        let profile = AppTester::launch(home.path()).app.profile.current;
        assert_eq!((profile.first_win.is_some(), profile.forms.contains_key("pale")), (is_winner, is_winner));
    }
}

#[test]
fn a_campaign_that_ends_shows_its_summary_and_stays_in_the_history() {
    let (mut rig, home) = with_profile(r#"{"first_win": 0}"#);
    rig.click(&[NEW_GAME, MenuItem::Handicap(11), MenuItem::Daily, BEGIN]);
    rig.keys(&[Key::Escape]);
    let (rules, session) = (&rig.app.assets.rules, &mut rig.app.run.as_mut().unwrap().session);
    session.game.tick(rules, &[Command::GoHome], &mut Vec::new());
    Bot::from(BotKind::Masher)
        .play_until(&mut session.game, rules, 600, &|game| game.has_begun_outing_after(0));
    session.follow_hero(&mut rig.app.assets).unwrap();
    session.retreat();
    rig.app.run_ticks(1000).unwrap();
    (0..2).for_each(|_| _ = rig.wait(Duration::from_secs(1)));
    assert_eq!(rig.screen(), Some(Screen::Ending));
    assert!(rig.app.reading.is_some());
    rig.keys(&[Key::Escape]);
    assert!(!rig.app.page().unwrap().offers(MenuItem::NextCycle));
    let summary = MenuItem::Open(Screen::Summary(rig.app.run_status.run));
    rig.click(&[summary]);
    assert!(rig.shows("The Last Candle") && rig.shows("the daily moon"));

    let mut next = AppTester::launch(home.path());
    next.click(&[MenuItem::Open(Screen::History), summary]);
    assert!(next.shows("The Last Candle"));
}

#[test]
fn a_winners_new_game_holds_at_every_size_with_large_text_too() {
    let (mut rig, _home) = AppTester::at_title();
    fill_profile(&mut rig);
    (0..12).for_each(|index| rig.app.new_game.switch_handicap(index, &rig.app.assets.rules));
    for (size, large_text) in
        [MIN_FRAME, (640, 360), (683, 352)].into_iter().flat_map(|size| [(size, false), (size, true)])
    {
        rig.app.settings.preferences.large_text = large_text;
        rig.app.buffer.picture.resize(size.0, size.1);
        rig.app.open(Screen::Difficulty(None));
        let (page, ruler, size) = (rig.app.page().unwrap(), rig.app.ruler(), rig.app.buffer.size());
        let layout = Layout::new(&page, ruler, size, 0);
        assert_eq!(layout.faults(ruler, size), [""; 0]);
        assert!(
            [MenuItem::Form(None), MenuItem::Daily].iter().all(|item| layout.click_point(*item).is_some()),
            "{size:?}"
        );
    }
}
