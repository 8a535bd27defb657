//! Whole runs, to show that the hunt is won by playing well and not by waiting.

use rayon::prelude::*;

use super::BotKind;
use crate::content::Rules;
use crate::sim::{Difficulty, Game, Hero, Outcome, Outing, Place};

/// Plays a run with one bot by day and another at night.
fn run(rules: &Rules, seed: u64, difficulty: Difficulty, by_day: BotKind, at_night: BotKind) -> Outcome {
    let mut game = Game::enter(rules, Hero::new(rules), Outing::new(Place::Moor, seed, difficulty));
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        let bot = if game.moor().clock.is_dark(&rules.moor.hunt) { at_night } else { by_day };
        bot.play(&mut game, rules, 1);
    }
}

fn runs(seeds: u64, difficulty: Difficulty, by_day: BotKind, at_night: BotKind) -> Vec<Outcome> {
    let rules = Rules::built_in();
    (1..=seeds).into_par_iter().map(|seed| run(&rules, seed, difficulty, by_day, at_night)).collect()
}

fn wins(runs: &[Outcome]) -> usize {
    runs.iter().filter(|outcome| outcome.won).count()
}

#[test]
fn skill_wins_most_runs_but_not_all_and_difficulty_tells() {
    let [easy, normal, hard] =
        Difficulty::ALL.map(|level| wins(&runs(30, level, BotKind::Skilled, BotKind::Skilled)));
    assert!((21..=29).contains(&normal), "{normal} of 30");
    assert!(easy >= normal && normal > hard && hard > 0, "{easy}, {normal} and {hard} of 30");
}

#[test]
fn instinct_alone_kills_but_loses_even_after_a_well_played_day() {
    for by_day in [BotKind::Idle, BotKind::Skilled] {
        let runs = runs(20, Difficulty::Normal, by_day, BotKind::Idle);
        assert!(wins(&runs) <= 4, "{by_day:?}");
        assert!(runs.iter().map(|outcome| outcome.kills).sum::<u32>() > 200, "{by_day:?}");
    }
}

#[test]
fn skill_wins_most_quests_and_idling_none() {
    let rules = Rules::built_in();
    let play = |bot: BotKind, seed| {
        let mut game =
            Game::enter(&rules, Hero::new(&rules), Outing::new(Place::Crypt, seed, Difficulty::Normal));
        bot.play(&mut game, &rules, if bot == BotKind::Idle { 3600 } else { 15 * 3600 });
        game.result_so_far()
    };
    let [idle, skilled] = [BotKind::Idle, BotKind::Skilled]
        .map(|bot| (1..=10).into_par_iter().map(|seed| play(bot, seed)).collect::<Vec<_>>());
    assert!(wins(&idle) == 0 && wins(&skilled) >= 8, "{skilled:?}");
    assert!(
        skilled
            .iter()
            .filter(|outcome| outcome.won)
            .all(|outcome| outcome.kills > 20 && outcome.items_looted > 3 && outcome.level > 1)
    );
}
