//! One game through all four places. The places know nothing of each other: all that passes between them passes here.

mod board;
mod homecoming;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::mine::Mine;
use super::moor::{Defence, Grudge};
use super::village::{Tiding, Village};
use super::{Chapter, Dice, Difficulty, Hero, Modifier, Outing, Place, Site};
use crate::content::Rules;
use crate::content::campaign::Venture;
use crate::content::units::percent_of;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Campaign {
    pub difficulty: Difficulty,
    /// How many campaigns this monster has won before.
    pub cycle: u8,
    /// The outings made to each place.
    pub outings: BTreeMap<Place, u8>,
    pub defeats: u8,
    pub is_won: bool,
    /// Those freed or ransomed, less those who have died in the mine.
    pub dwarves: u16,
    pub grudge: Option<Grudge>,
    pub grudges_settled: u8,
    /// How many deeper crypts are open.
    pub deep_ways: u8,
    pub bought: BTreeMap<Venture, u8>,
    /// The mine, between shifts.
    pub mine: Option<Box<Mine>>,
    #[schemars(with = "crate::sim::dice::DiceState")]
    dice: Dice,
}

/// What the journal says to do next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Counsel {
    Skills,
    Siege,
    Works,
    Moor,
    Crypt,
    Mine,
    Grudge,
    Onward,
}

impl Campaign {
    pub(super) fn new(seed: u64, difficulty: Difficulty, cycle: u8) -> Self {
        Self {
            difficulty,
            cycle,
            outings: BTreeMap::new(),
            defeats: 0,
            is_won: false,
            dwarves: 0,
            grudge: None,
            grudges_settled: 0,
            deep_ways: 0,
            bought: BTreeMap::new(),
            mine: None,
            dice: Dice::seed_from_u64(seed),
        }
    }

    pub fn outings_made(&self) -> i32 {
        self.outings.values().map(|&count| i32::from(count)).sum()
    }

    pub fn outings_left(&self, rules: &Rules) -> i32 {
        (rules.campaign.course.outings.0 - self.outings_made()).max(0)
    }

    pub fn has(&self, work: Venture) -> bool {
        self.bought.contains_key(&work)
    }

    pub fn counsel(&self, hero: &Hero, rules: &Rules) -> Counsel {
        let (left, is_new) = (self.outings_left(rules), |place| !self.outings.contains_key(&place));
        let can_build =
            self.ventures(hero, rules).any(|(venture, price)| venture.flag().is_some() && price <= hero.gold);
        match left {
            _ if hero.skill_points() > 0 && hero.skills().len() < rules.village.skills.len() => {
                Counsel::Skills
            }
            ..5 if can_build => Counsel::Works,
            0 => Counsel::Siege,
            _ if is_new(Place::Crypt) => Counsel::Crypt,
            _ if is_new(Place::Moor) => Counsel::Moor,
            _ if is_new(Place::Mine) => Counsel::Mine,
            _ if self.grudge.is_some() => Counsel::Grudge,
            _ => Counsel::Onward,
        }
    }

    /// The place of an outing, with all that the campaign brings to it.
    pub(super) fn site_for(&mut self, outing: Outing, hero: &Hero, rules: &Rules) -> Site {
        let (course, defence) = (&rules.campaign.course, self.defence(rules));
        let mut site = match self.mine.take_if(|_| outing.place == Place::Mine) {
            Some(mine) => Site::Mine(mine),
            None => Site::new(rules, hero, outing),
        };
        match &mut site {
            Site::Mine(mine) => {
                mine.outing = outing;
                mine.begin_shift(
                    course.shift,
                    course.old_dwarves.0 as usize + usize::from(self.dwarves),
                    &rules.mine,
                );
            }
            Site::Moor(moor) => {
                moor.grudge = self.grudge;
                if outing.terms.chapter == Chapter::Siege {
                    moor.besiege(defence, &rules.moor);
                }
            }
            Site::Crypt(_) | Site::Village(_) => {}
        }
        site
    }

    pub fn defence(&self, rules: &Rules) -> Defence {
        let (traps, edge) = self.mine.as_ref().map_or((0, 0), |mine| mine.armoury(&rules.mine));
        let [palisade, ballista, feast] =
            [Venture::Palisade, Venture::Ballista, Venture::Feast].map(|work| self.has(work));
        let dwarves = i32::from(self.dwarves).min(rules.moor.siege.most_dwarves.0) as u8;
        Defence { dwarves, edge: edge.min(255) as u8, traps: traps.min(255) as u8, palisade, ballista, feast }
    }

    /// What can be bought now, and for how much.
    fn ventures<'a>(&'a self, hero: &'a Hero, rules: &'a Rules) -> impl Iterator<Item = (Venture, i32)> + 'a {
        let course = &rules.campaign.course;
        let is_left = |venture: Venture| match venture {
            Venture::Dwarf => i32::from(self.dwarves) < rules.moor.siege.most_dwarves.0,
            Venture::Relic => lacking_relics(hero, rules).next().is_some(),
            Venture::Mutation => lacking_mutations(hero, rules).next().is_some(),
            Venture::DeepWay => usize::from(self.deep_ways) < course.deep_ways.len(),
            work => !self.has(work),
        };
        course.prices.iter().filter(move |(venture, _)| is_left(**venture)).map(|(&venture, price)| {
            let times = self.bought.get(&venture).copied().unwrap_or(0);
            (venture, percent_of(price.0, 100 + course.prices_rise.0 * i32::from(times)))
        })
    }

    /// Carries out what the village has taken payment for.
    pub(super) fn commission(
        &mut self,
        venture: Venture,
        village: &mut Village,
        hero: &mut Hero,
        rules: &Rules,
    ) {
        let times = self.bought.entry(venture).or_default();
        *times = times.saturating_add(1);
        let tiding = match venture {
            Venture::Dwarf => Some(self.free_dwarves(1)),
            Venture::Relic => self.grant_relic(hero, rules),
            Venture::Mutation => {
                lacking_mutations(hero, rules).choose_stable(&mut self.dice).map(|mutation| {
                    let id = mutation.id.clone();
                    hero.gain(mutation);
                    Tiding::Mutation(id)
                })
            }
            Venture::DeepWay => Some(self.open_deep_way()),
            Venture::Palisade | Venture::Ballista | Venture::Feast => None,
        };
        self.dress(village, hero, rules);
        if venture == Venture::DeepWay {
            village.dealings.board = self.board(rules);
        }
        village.tell(tiding.into_iter().collect());
    }

    fn free_dwarves(&mut self, count: u32) -> Tiding {
        self.dwarves = self.dwarves.saturating_add(count.min(100) as u16);
        Tiding::Dwarves(count)
    }

    fn open_deep_way(&mut self) -> Tiding {
        self.deep_ways = self.deep_ways.saturating_add(1);
        Tiding::DeepWay
    }

    fn grant_relic(&mut self, hero: &mut Hero, rules: &Rules) -> Option<Tiding> {
        let relic = lacking_relics(hero, rules).choose_stable(&mut self.dice)?;
        let id = relic.id.clone();
        hero.find_relic(relic, rules.campaign.course.relic_slots.0 as usize);
        Some(Tiding::Relic(id))
    }
}

fn lacking_relics<'a>(hero: &'a Hero, rules: &'a Rules) -> impl Iterator<Item = Modifier> + 'a {
    let lacking = rules
        .campaign
        .relics
        .iter()
        .filter(|(id, _)| hero.relics().iter().all(|relic| relic.rule.id != **id));
    lacking.map(|(id, kind)| Modifier { id: id.clone(), stats: kind.stats.clone() })
}

fn lacking_mutations<'a>(hero: &'a Hero, rules: &'a Rules) -> impl Iterator<Item = Modifier> + 'a {
    let lacking = rules.mutations.iter().filter(|(id, _)| !hero.has_modifier(id));
    lacking.map(|(id, stats)| Modifier { id: id.clone(), stats: stats.clone() })
}
