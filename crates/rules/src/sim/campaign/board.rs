//! What the village offers between outings, and how it looks.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Campaign;
use crate::content::Rules;
use crate::content::crypt::QuestKind;
use crate::content::units::percent_of;
use crate::sim::village::Village;
use crate::sim::{Chapter, Hero, Outing, Place, Risk, Terms};

impl Campaign {
    fn outing(&mut self, chapter: Chapter, place: Place, risk: Risk, rules: &Rules) -> Outing {
        let (course, made) = (&rules.campaign.course, self.outings_made());
        let earned = i32::from(self.cycle) * course.danger_a_cycle.0;
        // In the crypt, danger counts from the monster's own level.
        let danger = match (place, risk) {
            (Place::Crypt, Risk::Low) => earned / 4,
            (Place::Crypt, Risk::Fair) => earned / 4 + 2,
            (Place::Crypt, Risk::High) => earned / 4 + 3 + i32::from(self.deep_ways),
            _ => earned + made,
        };
        let depth =
            if place == Place::Crypt && risk == Risk::High { 25 * i32::from(self.deep_ways) } else { 0 };
        let gold = percent_of(course.rewards[risk as usize].0, 100 + course.rewards_grow.0 * made + depth);
        let terms = Terms {
            chapter,
            risk,
            danger: danger.min(255) as u8,
            gold: if chapter == Chapter::Outing { gold.min(60_000) as u16 } else { 0 },
        };
        Outing { terms, ..Outing::new(place, self.dice.random::<u32>().into(), self.difficulty) }
    }

    pub(in crate::sim) fn prologue(&mut self, rules: &Rules) -> Outing {
        self.outing(Chapter::Prologue, Place::Moor, Risk::Low, rules)
    }

    pub(in crate::sim) fn board(&mut self, rules: &Rules) -> Vec<Outing> {
        if self.outings_left(rules) == 0 {
            return vec![self.outing(Chapter::Siege, Place::Moor, Risk::High, rules)];
        }
        let mut quests = QuestKind::ONE_LEVEL;
        quests.shuffle(&mut self.dice);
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
        self.dress(village, hero, rules);
        let offers_siege = village.dealings.board.iter().any(|outing| outing.terms.chapter == Chapter::Siege);
        if offers_siege != (self.outings_left(rules) == 0) {
            village.dealings.board = self.board(rules);
        }
    }

    /// Sets the flags that the village's talk and changes go by, and what it has for sale.
    pub(in crate::sim) fn dress(&self, village: &mut Village, hero: &Hero, rules: &Rules) {
        village.dealings.ventures = self.ventures(hero, rules).collect();
        let facts = [
            ("campaign", true),
            ("dwarves_1", self.dwarves >= 1),
            ("dwarves_3", self.dwarves >= 3),
            ("dwarves_6", self.dwarves >= 6),
            ("mine_open", self.mine.is_some()),
            ("relic", !hero.relics().is_empty()),
            ("grudge", self.grudge.is_some()),
            ("moon_half", self.outings_left(rules) <= rules.campaign.course.outings.0 / 2),
            ("moon_new", self.outings_left(rules) == 0),
        ];
        for (flag, holds) in
            facts.into_iter().chain(self.bought.keys().filter_map(|work| Some((work.flag()?, true))))
        {
            _ = if holds { village.flags.insert(flag.into()) } else { village.flags.remove(flag) };
        }
    }
}
