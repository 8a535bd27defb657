//! Whole runs, to show that the hunt is won by playing well and not by waiting.

use rayon::prelude::*;

use super::BotKind;
use crate::content::Rules;
use crate::sim::{Difficulty, Game, Hero, Outcome, Outing, Place};

/// Plays a run with one bot by day and another at night.
fn run(rules: &Rules, seed: u64, difficulty: Difficulty, by_day: BotKind, at_night: BotKind) -> Outcome {
    let mut game = Game::enter(rules, Hero::new(rules), Outing { place: Place::Moor, seed, difficulty });
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        let bot = if game.moor.clock.is_dark(&rules.moor.hunt) { at_night } else { by_day };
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
fn probe() {
    use BotKind::*;
    for (d, a, b) in [
        (Difficulty::Normal, Idle, Idle),
        (Difficulty::Normal, Skilled, Idle),
        (Difficulty::Normal, Skilled, Skilled),
        (Difficulty::Easy, Skilled, Skilled),
        (Difficulty::Hard, Skilled, Skilled),
    ] {
        let t = std::time::Instant::now();
        let r = runs(40, d, a, b);
        let mut ends: Vec<_> = r.iter().map(|o| o.ticks / 60).collect();
        ends.sort();
        println!(
            "{d:?} {a:?} {b:?} wins {} kills {} dwarves {} {:?}\n{ends:?}",
            wins(&r),
            r.iter().map(|o| o.kills).sum::<u32>() / 40,
            r.iter().map(|o| o.dwarves_freed).sum::<u32>() / 40,
            t.elapsed()
        );
    }
}
