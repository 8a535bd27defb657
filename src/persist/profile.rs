//! What outlasts a run: the forms unlocked, the enemies met, the history of campaigns, and each day's best.
//!
//! It holds ids whether or not the rules know them, so a mod that is switched off loses nothing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Document, Home, Migration, UtcDate};
use crate::content::Id;
use crate::content::challenge::{StartingForm, UnlockDeed};
use crate::sim::RunSummary;

const RUNS_KEPT: usize = 50;
const DAYS_KEPT: usize = 400;

/// A run goes by the time at which it began, in microseconds since 1970.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Profile {
    /// The run that was the first to be won, or 0 for one from before profiles.
    pub first_win: Option<u64>,
    /// In one campaign.
    pub most_outings: i32,
    /// Each that is unlocked, with the run that did it.
    pub forms: BTreeMap<Id, u64>,
    /// Each kind that has been met, with how many were killed.
    pub knights: BTreeMap<Id, u64>,
    pub creatures: BTreeMap<Id, u64>,
    /// The best score under each day's seed.
    pub daily: BTreeMap<UtcDate, u64>,
    /// The latest first.
    pub runs: Vec<PastRun>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PastRun {
    pub run: u64,
    pub summary: RunSummary,
}

impl PastRun {
    pub fn date(&self) -> UtcDate {
        UtcDate::at(self.run)
    }

    pub fn is_daily(&self) -> bool {
        self.summary.seed == self.date().seed()
    }
}

/// Where a kind of enemy lives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Habitat {
    Moor,
    Crypt,
}

impl Habitat {
    pub const ALL: [Self; 2] = [Self::Moor, Self::Crypt];
}

impl Document for Profile {
    const FILE: &str = "profile.json";
    const MIGRATIONS: &[Migration] = &[];
}

impl Profile {
    pub fn kills(&self, habitat: Habitat) -> &BTreeMap<Id, u64> {
        if habitat == Habitat::Moor { &self.knights } else { &self.creatures }
    }

    fn kills_mut(&mut self, habitat: Habitat) -> &mut BTreeMap<Id, u64> {
        if habitat == Habitat::Moor { &mut self.knights } else { &mut self.creatures }
    }

    /// How much of a deed is done, and how much it asks.
    pub fn progress(&self, deed: &UnlockDeed) -> (u64, u64) {
        let killed = |habitat, kinds: &[Id]| {
            kinds
                .iter()
                .filter_map(|kind| self.kills(habitat).get(kind))
                .fold(0, |sum: u64, kills| sum.saturating_add(*kills))
        };
        let (done, asked) = match deed {
            UnlockDeed::Knights { kinds, count } => (killed(Habitat::Moor, kinds), count.0),
            UnlockDeed::Creatures { kinds, count } => (killed(Habitat::Crypt, kinds), count.0),
            UnlockDeed::Outings(count) => (self.most_outings.max(0).unsigned_abs().into(), count.0),
        };
        (done, asked.unsigned_abs().into())
    }

    pub fn has_unlocked(&self, form: &StartingForm) -> bool {
        let is_done = |(done, asked)| done >= asked;
        self.forms.contains_key(&form.id)
            || form.deed.as_ref().is_none_or(|deed| is_done(self.progress(deed)))
    }

    pub fn run(&self, run: u64) -> Option<&PastRun> {
        self.runs.iter().find(|past| past.run == run)
    }

    /// A run has one entry, which an older save of it does not set back.
    pub fn enter(&mut self, past: PastRun) {
        if past.is_daily() {
            self.enter_daily(past.date(), past.summary.score);
        }
        let progress = |one: &PastRun| (one.summary.won, one.summary.ending.is_some(), one.summary.ticks);
        match self.runs.iter_mut().find(|entry| entry.run == past.run) {
            Some(entry) if progress(entry) > progress(&past) => {}
            Some(entry) => *entry = past,
            None => self.runs.push(past),
        }
        self.runs.sort_by_key(|entry| Reverse(entry.run));
    }

    fn enter_daily(&mut self, date: UtcDate, score: u64) {
        let best = self.daily.entry(date).or_default();
        *best = score.max(*best);
    }

    /// Takes in all that `other` knows. Where both have counted kills, it keeps the greater count.
    fn merge(&mut self, other: &Self) {
        self.first_win = self.first_win.or(other.first_win);
        self.most_outings = self.most_outings.max(other.most_outings);
        other.forms.iter().for_each(|(id, &run)| _ = self.forms.entry(id.clone()).or_insert(run));
        for habitat in Habitat::ALL {
            for (kind, &kills) in other.kills(habitat) {
                let known = self.kills_mut(habitat).entry(kind.clone()).or_default();
                *known = kills.max(*known);
            }
        }
        other.daily.iter().for_each(|(&date, &score)| self.enter_daily(date, score));
        other.runs.iter().for_each(|past| self.enter(past.clone()));
    }

    /// `playing` is kept however long ago it began.
    fn forget_oldest(&mut self, playing: u64) {
        let mut place = 0..;
        self.runs.retain(|past| place.next() < Some(RUNS_KEPT) || past.run == playing);
        (DAYS_KEPT..self.daily.len()).for_each(|_| _ = self.daily.pop_first());
    }
}

/// The profile as this copy of the game knows it.
#[derive(Debug, Default)]
pub(crate) struct OpenProfile {
    pub current: Profile,
    /// As it was last read or written. The kills since then are this copy's own, and are added to the file's.
    exchanged: Profile,
}

impl OpenProfile {
    pub fn load(home: &mut Home) -> Self {
        let exchanged: Profile = home.load();
        Self { current: exchanged.clone(), exchanged }
    }

    /// With no kills, it only notes that the kind has been met.
    pub fn count(&mut self, habitat: Habitat, kind: &Id, kills: u64) {
        let known = self.current.kills_mut(habitat).entry(kind.clone()).or_default();
        *known = known.saturating_add(kills);
    }

    /// Exchanges news with the file, which another copy of the game may have changed. If the file cannot be written,
    /// the news stays here and goes with the next.
    pub fn save(&mut self, home: &mut Home, playing: u64) {
        if self.current == self.exchanged {
            return;
        }
        let written = home.update(|saved: Option<Profile>| {
            let mut saved = saved.unwrap_or_default();
            for habitat in Habitat::ALL {
                for (kind, kills) in self.current.kills(habitat) {
                    let fresh =
                        kills.saturating_sub(self.exchanged.kills(habitat).get(kind).copied().unwrap_or(0));
                    let known = saved.kills_mut(habitat).entry(kind.clone()).or_default();
                    *known = known.saturating_add(fresh);
                }
            }
            saved.merge(&self.current);
            saved.forget_oldest(playing);
            saved
        });
        if let Some(written) = written {
            (self.current, self.exchanged) = (written.clone(), written);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::persist::HomeError;
    use crate::testing;

    /// Noon on the last day of 2026.
    const NOON: u64 = 1_798_718_400_000_000;

    fn past(run: u64, seed: u64, score: u64) -> PastRun {
        PastRun { run, summary: RunSummary { seed, score, ticks: score, ..RunSummary::default() } }
    }

    fn rats(profile: &Profile) -> u64 {
        profile.creatures[&Id::from("rat")]
    }

    #[test]
    fn two_running_copies_add_their_kills_and_keep_both_their_runs() {
        let folder = tempfile::tempdir().unwrap();
        let mut home = testing::home(folder.path());
        let mut copies = [(); 2].map(|()| OpenProfile::load(&mut home));
        for (run, copy) in [(1, 0), (2, 1), (3, 0), (4, 1)] {
            copies[copy].count(Habitat::Crypt, &"rat".into(), 5);
            copies[copy].current.enter(past(run, 7, 10));
            copies[copy].save(&mut home, run);
            copies[copy].save(&mut home, run);
        }
        let saved: Profile = home.load();
        assert_eq!((rats(&saved), saved.runs.len()), (20, 4));
    }

    #[test]
    fn only_the_days_seed_counts_for_the_day_and_its_best_stays() {
        let mut profile = Profile::default();
        for (later, seed, score) in
            [(0, 20_261_231, 500), (1, 20_261_231, 300), (2, 20_261_230, 900), (0, 20_261_231, 100)]
        {
            profile.enter(past(NOON + later, seed, score));
        }
        assert_eq!(profile.daily, [(UtcDate::at(NOON), 500)].into());
        assert_eq!(profile.run(NOON).unwrap().summary.score, 500, "an older save sets nothing back");
    }

    #[test]
    fn a_file_that_is_damaged_or_newer_during_play_loses_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let (mut home, file) = (testing::home(folder.path()), folder.path().join(Profile::FILE));
        let mut open = OpenProfile::default();
        let mut kill_one_after = |contents: &str, home: &mut Home| {
            fs::write(&file, contents).unwrap();
            open.count(Habitat::Crypt, &"rat".into(), 1);
            open.save(home, 0);
        };
        kill_one_after("{}", &mut home);
        kill_one_after(r#"{"version": 2}"#, &mut home);
        assert!(matches!(home.take_errors()[..], [HomeError::Newer { .. }]));
        assert_eq!(fs::read_to_string(&file).unwrap(), r#"{"version": 2}"#);
        kill_one_after(r#"{"creatures": {"ra"#, &mut home);
        assert!(matches!(home.take_errors()[..], [HomeError::Damaged { .. }]));
        assert_eq!(rats(&home.load()), 3);
    }

    #[test]
    fn a_file_from_notepad_with_a_missing_mods_ids_and_one_bad_value_keeps_the_rest() {
        let folder = tempfile::tempdir().unwrap();
        let text = "\u{feff}{\r\n\"version\": 1, \"forms\": {\"newt\": 4},\r\n\"knights\": {\"paladin\": 3, \"archer\": -1},\r\n\"daily\": {\"20261231\": 9}}\r\n";
        fs::write(folder.path().join(Profile::FILE), text).unwrap();
        let mut home = testing::home(folder.path());
        let mut open = OpenProfile::load(&mut home);
        open.count(Habitat::Crypt, &"rat".into(), 1);
        open.save(&mut home, 0);
        let saved: Profile = home.load();
        assert_eq!(
            (saved.forms, saved.knights),
            ([("newt".into(), 4)].into(), [("paladin".into(), 3)].into())
        );
        assert_eq!(saved.daily, [(UtcDate::at(NOON), 9)].into());
    }

    #[test]
    fn the_history_forgets_its_oldest_but_not_the_run_in_play() {
        let mut profile = Profile::default();
        (1..=60).for_each(|run| profile.enter(past(run, 0, 1)));
        profile.forget_oldest(2);
        assert!(profile.runs.len() == RUNS_KEPT + 1 && profile.run(2).is_some() && profile.run(10).is_none());
    }
}
