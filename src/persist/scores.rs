//! The best runs in each mode and at each difficulty.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Course, Document, Home, Migration};
use crate::sim::{Difficulty, Mode, Outcome, Outing};

const KEPT: usize = 10;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Score {
    /// Tells one run from another, so that a run which goes on improves its entry and adds none.
    pub run: u64,
    pub seed: u64,
    pub score: u64,
    pub kills: u32,
    pub nights: u32,
    pub quests: u32,
    pub raids: u32,
    /// The deepest floor of a descent. It is 0 in a score from before that was kept.
    pub floor: u32,
    pub won: bool,
    pub course: Course,
}

impl Score {
    pub fn new(run: u64, outing: &Outing, outcome: &Outcome) -> Self {
        let Outcome { score, kills, nights, quests_done: quests, raids_repelled: raids, won, .. } = *outcome;
        Self {
            run,
            seed: outing.seed,
            score,
            kills,
            nights,
            quests,
            raids,
            floor: outcome.deepest_floor,
            won,
            course: Course::of(outing),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct HighScores {
    moor: Tables,
    crypt: Tables,
    descent: Tables,
    mine: Tables,
}

type Tables = BTreeMap<Difficulty, Vec<Score>>;
/// Which table a run belongs in.
pub(crate) type ScoreTableId = (Mode, Difficulty);

impl Document for HighScores {
    const FILE: &str = "scores.json";
    /// Version 2 only adds fields. Its number keeps the first release from taking them for damage.
    const MIGRATIONS: &[Migration] = &[|_, ()| {}];
}

impl HighScores {
    /// The best runs on one course. Only the moor has more than the one.
    pub fn table_on(&self, table_id: ScoreTableId, course: &Course) -> Vec<Score> {
        let mut table = self.table(table_id);
        table.retain(|entry| table_id.0 != Mode::Hunt || entry.course == *course);
        table
    }

    pub fn runs(&self) -> impl Iterator<Item = u64> {
        [&self.moor, &self.crypt, &self.descent, &self.mine]
            .into_iter()
            .flat_map(Tables::values)
            .flatten()
            .map(|score| score.run)
    }

    pub fn table(&self, (mode, difficulty): ScoreTableId) -> Vec<Score> {
        let mut table = [&self.moor, &self.crypt, &self.descent, &self.mine][mode as usize]
            .get(&difficulty)
            .cloned()
            .unwrap_or_default();
        rank(&mut table);
        table
    }

    /// Enters a score, and exchanges scores with the file, which another copy of the game may have changed.
    /// If the file cannot be written, the score stays here and goes with the next one.
    pub fn record(&mut self, home: &mut Home, table_id: ScoreTableId, score: Score) {
        self.enter(table_id, score);
        let written = home.update(|saved: Option<Self>| {
            let mut saved = saved.unwrap_or_default();
            for table_id in
                Mode::ALL.into_iter().flat_map(|mode| Difficulty::ALL.map(|difficulty| (mode, difficulty)))
            {
                self.table(table_id).into_iter().for_each(|score| saved.enter(table_id, score));
            }
            saved
        });
        if let Some(written) = written {
            *self = written;
        }
    }

    fn enter(&mut self, (mode, difficulty): ScoreTableId, score: Score) {
        let table = match mode {
            Mode::Hunt => &mut self.moor,
            Mode::Quests => &mut self.crypt,
            Mode::Descent => &mut self.descent,
            Mode::Colony => &mut self.mine,
        };
        let table = table.entry(difficulty).or_default();
        if table.contains(&score) {
            return;
        }
        let progress = |entry: &Score| (entry.score, entry.nights, entry.won);
        match table.iter_mut().find(|entry| entry.run == score.run) {
            Some(entry) if progress(entry) > progress(&score) => {}
            // A victory stands, even if the monster goes on and dies.
            Some(entry) => *entry = Score { won: entry.won || score.won, ..score },
            None => table.push(score),
        }
        rank(table);
    }
}

/// Puts the best first. Of equal scores, the earlier stays ahead. Each course keeps as many.
fn rank(table: &mut Vec<Score>) {
    table.sort_by_key(|entry| Reverse(entry.score));
    let mut kept = BTreeMap::new();
    table.retain(|entry| {
        let count = kept.entry(entry.course.clone()).or_insert(0);
        *count += 1;
        *count <= KEPT
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing;

    fn run(run: u64, score: u64) -> Score {
        Score { run, score, ..Score::default() }
    }

    fn points(scores: &HighScores, difficulty: Difficulty) -> Vec<u64> {
        scores.table((Mode::Hunt, difficulty)).iter().map(|entry| entry.score).collect()
    }

    #[test]
    fn version_1_opens() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("scores.json"), include_str!("fixtures/scores-1.json")).unwrap();
        let scores: HighScores = testing::home(folder.path()).load();
        let best = Score {
            run: 1_798_225_000_000_001,
            seed: 7,
            score: 48_250,
            kills: 131,
            nights: 3,
            quests: 0,
            raids: 0,
            floor: 0,
            won: true,
            course: Course::default(),
        };
        assert_eq!(scores.table((Mode::Hunt, Difficulty::Normal))[0], best);
        assert_eq!(Difficulty::ALL.map(|difficulty| scores.table((Mode::Hunt, difficulty)).len()), [0, 2, 1]);
        assert_eq!(
            [Mode::Quests, Mode::Descent].map(|mode| scores.table((mode, Difficulty::Normal))[0].quests),
            [2, 1]
        );
    }

    #[test]
    fn only_the_ten_best_are_kept() {
        let mut scores = HighScores::default();
        (1..=12)
            .for_each(|number| scores.enter((Mode::Hunt, Difficulty::Hard), run(number, number * 7 % 13)));
        assert_eq!(points(&scores, Difficulty::Hard), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    }

    #[test]
    fn each_course_has_its_own_ten_best() {
        let (mut scores, table_id) = (HighScores::default(), (Mode::Hunt, Difficulty::Normal));
        let convoy =
            Course::of(&Outing { objective: Some("convoy".into()), ..Mode::Hunt.outing(1, table_id.1) });
        (1..=12).for_each(|number| scores.enter(table_id, run(number, 1000 + number)));
        scores.enter(table_id, Score { course: convoy.clone(), ..run(13, 5) });
        assert_eq!(
            [Course::default(), convoy].map(|course| scores.table_on(table_id, &course).len()),
            [10, 1]
        );
    }

    #[test]
    fn a_run_that_goes_on_has_one_entry_and_keeps_its_victory() {
        let mut scores = HighScores::default();
        for entry in [Score { won: true, ..run(1, 500) }, run(1, 900), run(1, 100)] {
            scores.enter((Mode::Hunt, Difficulty::Easy), entry);
        }
        assert_eq!(scores.table((Mode::Hunt, Difficulty::Easy)), [Score { won: true, ..run(1, 900) }]);
    }

    #[test]
    fn two_running_copies_keep_both_their_scores() {
        let folder = tempfile::tempdir().unwrap();
        let mut home = testing::home(folder.path());
        let (mut first, mut second): (HighScores, HighScores) = (home.load(), home.load());
        first.record(&mut home, (Mode::Hunt, Difficulty::Normal), run(1, 100));
        second.record(&mut home, (Mode::Hunt, Difficulty::Normal), run(2, 200));
        first.record(&mut home, (Mode::Hunt, Difficulty::Normal), run(3, 50));
        assert_eq!(points(&home.load(), Difficulty::Normal), [200, 100, 50]);
    }
}
