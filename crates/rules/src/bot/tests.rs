//! Whole runs, to show that fights are won by playing well and not by waiting or mashing. `scripts/curve` measures more.

use rayon::prelude::*;

use super::BotKind;
use crate::content::Rules;
use crate::sim::{Difficulty, Game, Hero, Outcome, Outing, Place};

fn runs(place: Place, seeds: u64, difficulty: Difficulty, bot: BotKind) -> Vec<Outcome> {
    let rules = Rules::built_in();
    let run = |seed| {
        let mut game = Game::enter(&rules, Hero::new(&rules), Outing::new(place, seed, difficulty));
        bot.play(&mut game, &rules, 15 * 3600);
        game.result_so_far()
    };
    (1..=seeds).into_par_iter().map(run).collect()
}

fn wins(runs: &[Outcome]) -> usize {
    runs.iter().filter(|outcome| outcome.won).count()
}

#[test]
fn hunts_are_won_by_attention() {
    let [idle, masher, novice, skilled] = [BotKind::Idle, BotKind::Masher, BotKind::Novice, BotKind::Skilled]
        .map(|bot| wins(&runs(Place::Moor, 12, Difficulty::Normal, bot)));
    assert!(
        idle == 0 && masher < novice && novice <= skilled && skilled >= 10,
        "{idle}, {masher}, {novice} and {skilled} of 12"
    );
}

#[test]
fn difficulty_tells() {
    let [easy, hard] = [Difficulty::Easy, Difficulty::Hard]
        .map(|level| wins(&runs(Place::Moor, 12, level, BotKind::Novice)));
    assert!(easy >= 10 && easy > hard, "{easy} and {hard} of 12");
}

#[test]
fn skill_wins_most_quests_and_idling_none() {
    let [idle, skilled] = [(2, BotKind::Idle), (10, BotKind::Skilled)]
        .map(|(seeds, bot)| runs(Place::Crypt, seeds, Difficulty::Normal, bot));
    assert!(wins(&idle) == 0 && wins(&skilled) >= 8, "{skilled:?}");
    assert!(
        skilled
            .iter()
            .filter(|outcome| outcome.won)
            .all(|outcome| outcome.kills > 20 && outcome.items_looted > 3 && outcome.level > 1)
    );
}
