//! A campaign in brief, as it is shown at its end and kept afterwards.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::campaign::LogEntry;
use super::{ABILITY_SLOTS, Chapter, Difficulty, Game};
use crate::content::units::TICKS_PER_SECOND;
use crate::content::{Id, Rules, id_of};

/// Of a longer log, the tries at the siege before the last few are left out.
const MAX_OUTINGS: usize = 28;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RunSummary {
    pub seed: u64,
    pub difficulty: Difficulty,
    /// How many campaigns the same monster had won before.
    pub cycle: u8,
    pub form: Option<Id>,
    pub handicaps: Vec<Id>,
    /// None while it goes on.
    pub ending: Option<Id>,
    pub won: bool,
    pub score: u64,
    pub ticks: u64,
    pub kills: u32,
    pub level: i32,
    pub outings: Vec<LogEntry>,
    /// The build: what was worn, at hand and slotted.
    pub mutations: Vec<Id>,
    pub abilities: Vec<Id>,
    pub relics: Vec<Id>,
    /// The look: the lineage whose growths showed, and the ramp of the hide.
    pub growths: Option<Id>,
    pub ramp: Option<Id>,
}

impl RunSummary {
    /// Free play has none.
    pub fn of(game: &Game, rules: &Rules) -> Option<Self> {
        let (campaign, hero) = (game.campaign.as_ref()?, &game.hero);
        let mut outings =
            Vec::from_iter(campaign.log.iter().filter(|entry| entry.chapter != Chapter::Prologue).cloned());
        let excess = outings.len().saturating_sub(MAX_OUTINGS);
        outings.extract_if(.., |entry| entry.chapter == Chapter::Siege).take(excess).for_each(drop);
        let mut summary = Self {
            seed: game.seed(),
            difficulty: campaign.difficulty,
            cycle: campaign.cycle,
            form: hero.form(rules).map(|form| form.id.clone()),
            handicaps: hero.handicaps(rules).map(|handicap| handicap.id.clone()).collect(),
            ending: campaign.ending().map(|ending| id_of(ending).as_str().into()),
            won: campaign.is_won,
            score: 0,
            ticks: game.ticks,
            kills: campaign.log.iter().map(|entry| entry.kills).fold(0, u32::saturating_add),
            level: hero.level(),
            outings,
            mutations: hero.worn_mutations().map(|mutation| mutation.id.clone()).collect(),
            abilities: (0..ABILITY_SLOTS).filter_map(|slot| hero.ability(slot).cloned()).collect(),
            relics: hero.slotted_relics().cloned().collect(),
            growths: hero.growths(rules).cloned(),
            ramp: hero.hide_ramp(rules).cloned(),
        };
        summary.score = summary.reckon(rules);
        Some(summary)
    }

    /// Only outings that were won count, so a siege that is tried again and again earns nothing.
    fn reckon(&self, rules: &Rules) -> u64 {
        let (scoring, wide) = (&rules.challenges.scoring, |number: i32| u64::from(number.unsigned_abs()));
        let won = self.outings.iter().filter(|entry| entry.won);
        let outings: u64 =
            won.map(|entry| wide(scoring.outing.0) + wide(scoring.kill.0) * u64::from(entry.kills)).sum();
        let spare = wide(scoring.par_minutes.0).saturating_sub(self.minutes());
        let victory = u64::from(self.won) * (wide(scoring.victory.0) + spare * wide(scoring.spare_minute.0));
        let percents =
            [100 + rules.challenges.bonus(&self.handicaps), scoring.difficulty[self.difficulty as usize].0];
        percents
            .into_iter()
            .fold(outings + victory, |score, percent| score.saturating_mul(wide(percent)) / 100)
    }

    pub fn minutes(&self) -> u64 {
        self.ticks / u64::from(60 * TICKS_PER_SECOND)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::village::Counter;
    use crate::sim::village::{Transaction, VillageCommand};
    use crate::sim::{Command, Hero};

    /// On its first outing, with 1,000 gold when it set out.
    fn set_out(rules: &Rules, handicaps: &[&str]) -> Game {
        let hero = Hero::in_form(rules, None, handicaps.iter().map(|&id| id.into()));
        let mut game = Game::begin_campaign_as(rules, hero, 1, Difficulty::Normal);
        game.tick(rules, &[Command::GoHome], &mut Vec::new());
        game.hero.gold = 1000;
        let steps = [
            VillageCommand::Leave,
            VillageCommand::Leave,
            VillageCommand::Shortcut(Counter::Board),
            VillageCommand::Deal(Transaction::SetOut(0)),
        ];
        game.tick(rules, &steps.map(Command::VillageCommand), &mut Vec::new());
        assert!(game.village().is_none());
        game
    }

    #[test]
    fn the_tithe_is_taken_on_setting_out() {
        let rules = Rules::built_in();
        assert_eq!([&[][..], &["tithe"]].map(|handicaps| set_out(&rules, handicaps).hero.gold), [1000, 700]);
    }

    #[test]
    fn under_the_last_candle_one_retreat_ends_the_campaign_but_the_first_dusk_does_not() {
        let rules = Rules::built_in();
        for (handicaps, ending) in [(&[][..], None), (&["last_candle"], Some("snuffed"))] {
            let mut game = set_out(&rules, handicaps);
            assert!(game.outcome().is_none());
            game.tick(&rules, &[Command::GoHome], &mut Vec::new());
            let summary = RunSummary::of(&game, &rules).unwrap();
            assert_eq!((summary.ending.as_deref(), summary.outings.len()), (ending, 1));
            assert_eq!(game.outcome().map(|outcome| outcome.won), ending.map(|_| false));
        }
    }

    #[test]
    fn handicaps_stack_on_the_score_and_lost_outings_add_nothing() {
        let rules = Rules::built_in();
        let score = |handicaps, won| {
            let mut game = set_out(&rules, handicaps);
            game.tick(&rules, &[Command::GoHome], &mut Vec::new());
            let entry = game.campaign.as_mut().unwrap().log.last_mut().unwrap();
            (entry.won, entry.kills) = (won, 100);
            RunSummary::of(&game, &rules).unwrap().score
        };
        assert_eq!(
            [score(&[], false), score(&[], true), score(&["tithe", "watched", "tithe"], true)],
            [0, 2000, 2500]
        );
    }
}
