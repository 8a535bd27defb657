//! The plot, the residents' quests and the endings, from the first dusk to the last word.

use std::collections::BTreeSet;

use super::*;
use crate::bot;
use crate::content::Files;
use crate::content::village::ThreadKind;
use crate::sim::village::VillageTarget;
use crate::sim::{Outcome, TickContext};

const PLACES: [Place; 3] = [Place::Crypt, Place::Mine, Place::Moor];
const RESIDENTS: [&str; 6] = ["brunna", "osric", "pip", "snick", "tallow", "vesper"];
const PLOT: [&str; 7] = [
    "scene_welcome",
    "scene_notice",
    "scene_cairn",
    "scene_candles",
    "scene_parley",
    "scene_confession",
    "scene_eve",
];

impl Story {
    fn village(&self) -> &Village {
        self.game.village().unwrap()
    }

    fn has(&self, flag: &str) -> bool {
        self.village().flags.contains(flag)
    }

    /// Comes home from an offer that is not played.
    fn come_back(&mut self, is_it: impl Fn(&Outing) -> bool, won: bool) {
        let outing = self.board().into_iter().find(is_it).unwrap();
        let with_village = |story: &mut Self, deed: &dyn Fn(&mut Village, &mut TickContext)| {
            let Game { site: Site::Village(village), hero, .. } = &mut story.game else {
                panic!("not at home")
            };
            deed(village, &mut TickContext { rules: &story.rules, hero, events: &mut Vec::new() });
        };
        let outcome = Outcome { won, kills: 1, ..Outcome::default() };
        with_village(self, &|village, ctx| village.welcome(&outing, &outcome, None, ctx));
        self.skip(outing, won);
        with_village(self, &|village, ctx| village.greet(ctx));
    }

    /// Hears out all that is said until there is a question or nothing more, and returns the lines.
    fn listen(&mut self) -> Vec<Id> {
        let mut lines = Vec::new();
        for _ in 0..3 * 3600 {
            self.send(&[]);
            match self.village().activity.clone() {
                Activity::Talking(talk) if !talk.answers.is_empty() => return lines,
                Activity::Talking(talk) => {
                    lines.push(talk.line);
                    self.send(&[Command::Choose(0)]);
                }
                Activity::ReadingNews(_) => self.send(&[Command::VillageCommand(VillageCommand::Leave)]),
                Activity::Watching => {}
                _ => return lines,
            }
        }
        panic!("a cutscene never ended");
    }

    fn answer(&mut self, line: &str) {
        let Activity::Talking(talk) = &self.village().activity else { panic!("nobody asks for {line}") };
        let index = talk.answers.iter().position(|(answer, _)| **answer == *line).expect(line);
        self.send(&[Command::Choose(index)]);
        self.listen();
    }

    /// Lets the village's bot do all that it can, skipping the cutscenes.
    fn run_errands(&mut self) {
        for _ in 0..30 * 3600 {
            let (village, gold) = (self.village(), self.game.hero.gold);
            let command = bot::village::next_command(village, gold, &self.rules.village);
            let was_still = village.destination.is_none() && !village.monster.is_walking();
            self.send(command.as_slice());
            if command.is_none() && was_still && self.village().activity == Activity::Idle {
                return;
            }
        }
        panic!("the bot goes round in a circle in {}", self.village().scene);
    }

    /// At the eve of the siege, with its question asked.
    fn at_eve(places: &[Place]) -> Self {
        let mut story = Self::dealt(Rules::built_in(), 1);
        for &place in places.iter().cycle().take(12) {
            story.come_back(|outing| outing.place == place, true);
        }
        story.listen();
        story
    }

    fn win_siege(&mut self) {
        self.come_back(|outing| outing.terms.chapter == Chapter::Siege, true);
        self.listen();
    }

    fn last_words(&self) -> Vec<&str> {
        let lines = self.game.epilogue(&self.rules);
        for resident in RESIDENTS {
            let about = lines.iter().filter(|line| line.speaker.is_some_and(|id| **id == *resident));
            assert_eq!(about.count(), 1, "{resident}");
        }
        lines.into_iter().map(|line| &**line.line).collect()
    }
}

#[test]
fn every_quest_and_puzzle_is_finished_and_tells_in_the_siege_whichever_place_is_avoided() {
    for avoid in [None].into_iter().chain(PLACES.map(Some)) {
        let mut story = Story::dealt(Rules::built_in(), 1);
        for place in PLACES.into_iter().filter(|&place| Some(place) != avoid).cycle().take(12) {
            story.game.hero.gold = -10_000;
            story.run_errands();
            story.come_back(|outing| outing.place == place, true);
        }
        // Only what an avoided place gives has to be bought.
        story.game.hero.gold = if avoid.is_some() { 2500 } else { -10_000 };
        story.run_errands();
        let threads = Vec::from_iter(story.village().threads(&story.rules.village));
        let done = |kind| threads.iter().filter(|thread| thread.kind == kind && thread.is_done).count();
        assert_eq!([ThreadKind::Quest, ThreadKind::Puzzle].map(done), [6, 10], "{avoid:?}: {threads:?}");
        assert!(PLOT.iter().all(|scene| story.has(scene)) && story.has("horse_returned"), "{avoid:?}");
        assert_eq!(story.village().things(&story.rules.village).count(), 1, "only the lantern is left");

        story.set_out(Place::Moor);
        assert_eq!(story.moor().siege.as_ref().unwrap().defence.boons.len(), 6);
    }
}

#[test]
fn every_outing_is_met_with_something_new_about_it_however_alike_they_are() {
    for (place, won) in PLACES.into_iter().flat_map(|place| [(place, true), (place, false)]) {
        let (mut story, mut heard) = (Story::dealt(Rules::built_in(), 1), BTreeSet::new());
        for made in 0..12 {
            story.come_back(|outing| outing.place == place, won);
            let remark = story.listen().remove(0);
            assert!(remark.starts_with("say.home.") && heard.insert(remark), "{place:?} {won} {made}");
        }
        assert_eq!(heard.iter().any(|line| line.contains(".lost.")), !won, "{heard:?}");
        assert_eq!(heard.iter().any(|line| line.contains(".mine")), place == Place::Mine, "{heard:?}");
    }
}

#[test]
fn a_cutscene_leaves_the_same_village_whether_it_is_watched_skipped_or_saved_half_way() {
    let ends = [false, true].map(|skips| {
        let mut story = Story::dealt(Rules::built_in(), 1);
        (0..8).for_each(|_| story.come_back(|outing| outing.place == Place::Crypt, true));
        for tick in 0..3600 {
            let step =
                if skips { Command::VillageCommand(VillageCommand::Leave) } else { Command::Choose(0) };
            let is_news = matches!(story.village().activity, Activity::ReadingNews(_));
            story.send(&[if is_news { Command::VillageCommand(VillageCommand::Leave) } else { step }]);
            if tick == 100 {
                assert_eq!(story.village().is_in_cutscene(), !skips);
                story.game = crate::sim::reloaded(&story.game);
                story.game.restore(&story.rules);
            }
        }
        assert!(story.has("parley_over") && !story.village().is_in_cutscene());
        story.village().flags.clone()
    });
    assert_eq!(ends[0], ends[1]);
}

#[test]
fn the_road_can_be_taken_on_the_eve_but_is_asked_twice() {
    let mut story = Story::at_eve(&[Place::Moor, Place::Crypt]);
    story.answer("ask.road");
    assert!(story.game.outcome().is_none());
    story.answer("ask.road.yes");
    assert_eq!(story.campaign().ending(), Some(Ending::Road));
    let words = story.last_words();
    assert!(
        ["ending.road", "ending.way.two", "ending.pip.road"].iter().all(|line| words.contains(line)),
        "{words:?}"
    );
}

#[test]
fn a_won_siege_waits_for_the_last_choice_and_the_lamp_can_be_put_out() {
    let mut story = Story::at_eve(&[Place::Crypt, Place::Crypt, Place::Mine]);
    story.answer("ask.stand");
    story.win_siege();
    story.answer("ask.come_home");
    story.deal(Counter::Board, Transaction::SetOut(0));
    assert!(story.game.outcome().is_none() && story.game.village().is_some(), "there is no lantern");

    let spots = &story.village().scene_rules(&story.rules.village).spots;
    let lamp = VillageTarget::Spot(spots.iter().position(|spot| *spot.mark == *"lamp").unwrap());
    story.send(&[Command::VillageCommand(VillageCommand::Visit(lamp))]);
    story.answer("ask.sleep");
    assert!(story.campaign().ending() == Some(Ending::Stars) && story.has("lamp_empty"));
    let words = story.last_words();
    assert!(
        ["ending.stars", "ending.way.crypt", "ending.brunna"].iter().all(|line| words.contains(line)),
        "{words:?}"
    );
}

#[test]
fn with_the_lantern_the_lamp_can_be_brought_home() {
    let mut story = Story::at_eve(&PLACES);
    story.game.hero.gold = 5000;
    story.run_errands();
    story.win_siege();
    story.campaign().buildings_burnt = vec!["tavern".into()];
    story.answer("ask.come_home");
    assert!(story.campaign().ending() == Some(Ending::Nightlight) && story.game.outcome().unwrap().won);
    let (words, true_ones) = (
        story.last_words(),
        ["ending.nightlight", "ending.emmet.horse", "ending.tallow.burnt.done", "ending.way.all"],
    );
    assert!(true_ones.iter().all(|line| words.contains(line)), "{words:?}");
}

#[test]
fn only_a_new_monster_is_told_that_it_needs_gear() {
    let mut story = Story::dealt(Rules::built_in(), 1);
    story.deal(Counter::Trainer, Transaction::Learn(0));
    let hint = |game: &Game| game.campaign.as_ref().unwrap().journal_hint(&game.hero, &story.rules);
    assert_eq!(hint(&story.game), JournalHint::Crypt);
    assert_eq!(hint(&story.game.next_cycle(&story.rules, 2)), JournalHint::Moor);
}

#[test]
fn a_topic_or_a_flag_that_cannot_be_reached_is_found() {
    let faults = |talk: &str| {
        let rules =
            Rules::load(&Files::with_files(&[("data/village/puzzles.json", talk.as_bytes())])).unwrap();
        let faults = rules.village.unreachable(known_flags(&rules), std::iter::empty());
        String::from_iter(faults.into_iter().map(|(_, cause)| cause))
    };
    assert_eq!(faults("{}"), "");
    // With no hook there is no key, and so nothing of the undercroft.
    let told = faults(r#"{"hook": [{"line": "say.hook"}]}"#);
    assert!(
        ["the flag `key`", "the topic `outline`", "the flag `osric_done`"]
            .iter()
            .all(|fault| told.contains(fault)),
        "{told}"
    );
}
