//! What the village offers between outings, and how it looks.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Campaign, Mission};
use crate::content::crypt::QuestKind;
use crate::content::units::percent_of;
use crate::content::{Id, Rules};
use crate::sim::village::Village;
use crate::sim::{Chapter, Hero, Outing, OutingTerms, Place, Risk};

/// Which of the course's three rewards an outing pays.
#[derive(Clone, Copy)]
enum Stakes {
    Small,
    Middling,
    Great,
}

impl Campaign {
    /// On the moor and in the crypt. In the crypt it counts from the monster's own level.
    fn dangers_after(&self, made: i32, rules: &Rules) -> [i32; 2] {
        let tuning = &rules.campaign.tuning;
        // Each moon adds half as much as the one before, because the monster's growth slows too.
        let earned: i32 = (0..self.cycle.min(8)).map(|moon| tuning.danger_per_cycle.0 >> moon).sum();
        let [on_moor, in_crypt] =
            tuning.danger.get(made as usize).or(tuning.danger.last()).copied().unwrap_or_default();
        [on_moor.0 + earned, in_crypt.0 + earned / 4]
    }

    fn dangers(&self, rules: &Rules) -> [i32; 2] {
        self.dangers_after(self.outings_made(), rules)
    }

    fn reward(&self, stakes: Stakes, rules: &Rules) -> i32 {
        let tuning = &rules.campaign.tuning;
        let made = self.outings_made().min(tuning.outings.0);
        percent_of(tuning.rewards[stakes as usize].0, 100 + tuning.rewards_grow.0 * made)
    }

    fn terms(&self, chapter: Chapter, (danger, gold): (i32, i32), rules: &Rules) -> OutingTerms {
        OutingTerms {
            chapter,
            act: self.act(rules),
            is_deep: false,
            danger: danger.clamp(0, 255) as u8,
            gold: (gold.clamp(0, 60_000) as u16).next_multiple_of(5),
        }
    }

    fn outing(&mut self, chapter: Chapter, place: Place, stakes: (i32, i32), rules: &Rules) -> Outing {
        let seed = self.rng.random::<u32>().into();
        Outing { terms: self.terms(chapter, stakes, rules), ..Outing::new(place, seed, self.difficulty) }
    }

    pub(in crate::sim) fn prologue(&mut self, rules: &Rules) -> Outing {
        self.outing(Chapter::Prologue, Place::Moor, (self.dangers(rules)[0], 0), rules)
    }

    /// As it would be now. Every siege costs the Lamp men, even one that it wins.
    pub fn siege(&self, seed: u64, rules: &Rules) -> Outing {
        let tuning = &rules.campaign.tuning;
        let relief = (tuning.siege_relief.0 * i32::from(self.sieges_lost)).min(tuning.max_siege_relief.0);
        let danger = percent_of(self.dangers_after(tuning.outings.0, rules)[0], 100 - relief);
        Outing {
            terms: self.terms(Chapter::Siege, (danger, 0), rules),
            ..Outing::new(Place::Moor, seed, self.difficulty)
        }
    }

    fn hunt(&mut self, (mission, captain): (Mission, Option<Id>), rules: &Rules) -> Outing {
        let minutes = rules.moor.objectives[&mission.objective].minutes.0;
        let is_urgent = self.lamp_move.as_ref().is_some_and(|next| next.mission == mission);
        let gold = match captain {
            Some(_) => self.reward(Stakes::Great, rules),
            // Stopping the Lamp is mostly its own reward.
            None if is_urgent => percent_of(self.reward(Stakes::Small, rules), 50 + 10 * minutes),
            None => percent_of(self.reward(Stakes::Middling, rules), 50 + 10 * minutes),
        };
        let outing = self.outing(Chapter::Outing, Place::Moor, (self.dangers(rules)[0], gold), rules);
        Outing { region: Some(mission.region), objective: Some(mission.objective), captain, ..outing }
    }

    fn crypt_offers(&mut self, rules: &Rules) -> Vec<Outing> {
        let (danger, deep_ways) = (self.dangers(rules)[1], i32::from(self.deep_ways));
        let mut terms = vec![
            (danger, self.reward(Stakes::Small, rules)),
            (danger + 2, self.reward(Stakes::Middling, rules)),
        ];
        let deep =
            (danger + 3 + deep_ways, percent_of(self.reward(Stakes::Great, rules), 75 + 25 * deep_ways));
        terms.extend((deep_ways > 0).then_some(deep));
        let mut quests = QuestKind::ONE_LEVEL;
        quests.shuffle(&mut self.rng);
        // Those that have waited longest since they were on the board come first.
        quests.sort_by_key(|quest| self.quests_offered.iter().position(|offered| offered == quest));
        let mut offers = Vec::new();
        for (terms, quest) in terms.into_iter().zip(quests) {
            self.quests_offered.retain(|offered| *offered != quest);
            self.quests_offered.push(quest);
            let mut outing = self.outing(Chapter::Outing, Place::Crypt, terms, rules);
            (outing.quest, outing.terms.is_deep) = (Some(quest), offers.len() == 2);
            offers.push(outing);
        }
        let descent = &rules.campaign.tuning.descent;
        if self.outings_made() >= descent.opens_after.0 {
            let terms = (danger - descent.starts_easier.0, self.reward(Stakes::Small, rules) / 2);
            let outing = self.outing(Chapter::Outing, Place::Crypt, terms, rules);
            offers.push(Outing { quest: Some(QuestKind::Descent), ..outing });
        }
        offers
    }

    pub(in crate::sim) fn roll_offers(&mut self, hero: &Hero, rules: &Rules) -> Vec<Outing> {
        let mut board = Vec::new();
        if self.outings_left(rules) > 0 {
            for hunt in self.deal_hunts(rules) {
                board.push(self.hunt(hunt, rules));
            }
            board.extend(self.crypt_offers(rules));
            let terms = (self.outings_made(), self.reward(Stakes::Small, rules));
            board.push(self.outing(Chapter::Outing, Place::Mine, terms, rules));
        }
        if self.outings_before_siege(rules) == 0 {
            // A respite is no way back unless the monster can win what it offers.
            for outing in &mut board {
                let ceiling = if outing.terms.is_deep { Risk::Fair } else { Risk::Low };
                while outing.terms.danger > 0 && outing.risk(hero, rules) > ceiling {
                    outing.terms.danger -= 1;
                }
            }
            let seed = self.rng.random::<u32>().into();
            board.push(self.siege(seed, rules));
        }
        board
    }

    /// After loading, the rules may differ from those that the offers were made by, or lack what they name.
    pub(in crate::sim) fn restore_offers(&mut self, village: &mut Village, hero: &Hero, rules: &Rules) {
        self.update_village(village, hero, rules);
        let (sieges, others): (Vec<_>, Vec<_>) =
            village.shops.board.iter().partition(|outing| outing.terms.chapter == Chapter::Siege);
        let is_dealt = |outing: &&Outing| {
            outing.is_known(rules) && (outing.place != Place::Moor || outing.region.is_some())
        };
        if sieges.is_empty() == (self.outings_before_siege(rules) == 0)
            || others.is_empty() == (self.outings_left(rules) > 0)
            || !others.iter().all(is_dealt)
        {
            village.shops.board = self.roll_offers(hero, rules);
        }
    }
}
