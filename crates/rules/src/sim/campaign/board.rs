//! What the village offers between outings, and how it looks.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Campaign;
use crate::content::Rules;
use crate::content::crypt::QuestKind;
use crate::content::units::percent_of;
use crate::sim::village::Village;
use crate::sim::{Chapter, Hero, Outing, OutingTerms, Place, Risk};

impl Campaign {
    fn outing(&mut self, chapter: Chapter, place: Place, risk: Risk, rules: &Rules) -> Outing {
        let (tuning, made) = (&rules.campaign.tuning, self.outings_made());
        let earned = i32::from(self.cycle) * tuning.danger_per_cycle.0;
        let [on_moor, in_crypt] =
            tuning.danger.get(made as usize).or(tuning.danger.last()).copied().unwrap_or_default();
        // In the crypt, danger counts from the monster's own level.
        let in_crypt = in_crypt.0 + earned / 4;
        let danger = match (place, risk) {
            (Place::Crypt, Risk::Low) => in_crypt,
            (Place::Crypt, Risk::Fair) => in_crypt + 2,
            (Place::Crypt, Risk::High) => in_crypt + 3 + i32::from(self.deep_ways),
            (Place::Moor, _) => earned + on_moor.0,
            _ => earned + made,
        };
        let depth =
            if place == Place::Crypt && risk == Risk::High { 25 * i32::from(self.deep_ways) } else { 0 };
        let gold = percent_of(tuning.rewards[risk as usize].0, 100 + tuning.rewards_grow.0 * made + depth);
        let terms = OutingTerms {
            chapter,
            act: self.act(rules),
            risk,
            danger: danger.min(255) as u8,
            gold: if chapter == Chapter::Outing { gold.min(60_000) as u16 } else { 0 },
        };
        Outing { terms, ..Outing::new(place, self.rng.random::<u32>().into(), self.difficulty) }
    }

    pub(in crate::sim) fn prologue(&mut self, rules: &Rules) -> Outing {
        self.outing(Chapter::Prologue, Place::Moor, Risk::Low, rules)
    }

    pub(in crate::sim) fn roll_offers(&mut self, rules: &Rules) -> Vec<Outing> {
        if self.outings_left(rules) == 0 {
            return vec![self.outing(Chapter::Siege, Place::Moor, Risk::High, rules)];
        }
        let mut quests = QuestKind::ONE_LEVEL;
        quests.shuffle(&mut self.rng);
        let mut board = vec![self.outing(Chapter::Outing, Place::Moor, Risk::Fair, rules)];
        for (risk, quest) in [Risk::Low, Risk::Fair, Risk::High]
            .into_iter()
            .zip(quests)
            .take(if self.deep_ways > 0 { 3 } else { 2 })
        {
            board.push(Outing {
                quest: Some(quest),
                ..self.outing(Chapter::Outing, Place::Crypt, risk, rules)
            });
        }
        board.push(self.outing(Chapter::Outing, Place::Mine, Risk::Low, rules));
        board
    }

    /// After loading, the prices and the number of outings may differ from those that the offers were made by.
    pub(in crate::sim) fn restore_offers(&mut self, village: &mut Village, hero: &Hero, rules: &Rules) {
        self.update_village(village, hero, rules);
        let offers_siege = village.shops.board.iter().any(|outing| outing.terms.chapter == Chapter::Siege);
        if offers_siege != (self.outings_left(rules) == 0) {
            village.shops.board = self.roll_offers(rules);
        }
    }

    /// Sets the flags that the village's talk and changes go by, and what it has for sale.
    pub(in crate::sim) fn update_village(&self, village: &mut Village, hero: &Hero, rules: &Rules) {
        village.shops.for_sale = self.for_sale(hero, rules).collect();
        let facts = [
            ("campaign", true),
            ("dwarves_1", self.dwarves >= 1),
            ("dwarves_3", self.dwarves >= 3),
            ("dwarves_6", self.dwarves >= 6),
            ("mine_open", self.mine.is_some()),
            ("relic", !hero.relics().is_empty()),
            ("grudge", self.grudge.is_some()),
            ("moon_half", self.outings_left(rules) <= rules.campaign.tuning.outings.0 / 2),
            ("moon_new", self.outings_left(rules) == 0),
        ];
        for (flag, holds) in
            facts.into_iter().chain(self.purchases.keys().filter_map(|work| Some((work.flag()?, true))))
        {
            _ = if holds { village.flags.insert(flag.into()) } else { village.flags.remove(flag) };
        }
    }
}
