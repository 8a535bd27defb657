//! One game through all four places. The places know nothing of each other: all that passes between them passes here.

mod acts;
mod board;
mod ending;
mod facts;
mod hunts;
mod log;
mod rewards;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use ending::Ending;
pub use facts::{LAST_CHOICES, known_flags};
pub use hunts::{LampMove, Mission};
pub use log::LogEntry;

use super::crypt::{Crypt, Quest};
use super::mine::Mine;
use super::moor::{Defence, Grudge};
use super::village::{News, Village};
use super::{Chapter, Difficulty, GameRng, Hero, Outing, Place, Site};
use crate::content::campaign::Purchase;
use crate::content::crypt::QuestKind;
use crate::content::perk::TOP_RANK;
use crate::content::units::percent_of;
use crate::content::{Id, Rules};

/// From this level on, a monster is not told that it needs gear.
const SEASONED_LEVEL: i32 = 6;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Campaign {
    pub difficulty: Difficulty,
    /// How many campaigns this monster has won before.
    pub cycle: u8,
    /// The outings made to each place.
    pub outings: BTreeMap<Place, u8>,
    pub defeats: u8,
    pub is_won: bool,
    /// The village was given up.
    #[serde(default)]
    pub has_fled: bool,
    /// The siege is won, and the player has yet to say what becomes of the Lamp.
    #[serde(default)]
    awaits_choice: bool,
    /// The player has chosen to keep the Lamp alight.
    #[serde(default)]
    keeps_lamp: bool,
    /// The flags of the residents' quests that tell in the siege.
    #[serde(default)]
    boons: Vec<Id>,
    #[serde(default)]
    is_snuffed: bool,
    #[serde(default)]
    pub sieges_lost: u8,
    /// The outings that may still be made before a lost siege is fought again.
    #[serde(default)]
    pub respite: u8,
    /// Those lost in the siege that was won.
    #[serde(default)]
    pub buildings_burnt: Vec<Id>,
    #[serde(default)]
    pub lamp_move: Option<LampMove>,
    /// How often the Lamp has had its way with each objective.
    #[serde(default)]
    pub undone: BTreeMap<Id, u8>,
    /// The named captains who have outlived their set pieces.
    #[serde(default)]
    pub captains_alive: Vec<Id>,
    #[serde(default)]
    missions_offered: Vec<Mission>,
    /// The latest last.
    #[serde(default)]
    quests_offered: Vec<QuestKind>,
    /// Those freed or ransomed, less those who have died in the mine.
    pub dwarves: u16,
    pub grudge: Option<Grudge>,
    pub grudges_settled: u8,
    /// How many deeper crypts are open.
    pub deep_ways: u8,
    /// The crypt's themes that have been shown since all were last.
    #[serde(default)]
    pub themes_seen: Vec<Id>,
    pub purchases: BTreeMap<Purchase, u8>,
    /// The oldest first. A campaign that was begun in an earlier release lacks the outings made there.
    #[serde(default)]
    pub log: Vec<LogEntry>,
    /// The game's tick when the present outing began.
    #[serde(default)]
    pub(super) set_out_at: Option<u64>,
    /// The mine, between shifts.
    pub mine: Option<Box<Mine>>,
    #[schemars(with = "crate::sim::rng::RngState")]
    rng: GameRng,
}

/// What the journal says to do next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum JournalHint {
    Lamp,
    Skills,
    Siege,
    Works,
    Captain,
    LampMove,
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
            has_fled: false,
            awaits_choice: false,
            keeps_lamp: false,
            boons: Vec::new(),
            is_snuffed: false,
            sieges_lost: 0,
            respite: 0,
            buildings_burnt: Vec::new(),
            lamp_move: None,
            undone: BTreeMap::new(),
            captains_alive: Vec::new(),
            missions_offered: Vec::new(),
            quests_offered: Vec::new(),
            dwarves: 0,
            grudge: None,
            grudges_settled: 0,
            deep_ways: 0,
            themes_seen: Vec::new(),
            purchases: BTreeMap::new(),
            log: Vec::new(),
            set_out_at: None,
            mine: None,
            rng: GameRng::seed_from_u64(seed),
        }
    }

    pub fn has(&self, work: Purchase) -> bool {
        self.purchases.contains_key(&work)
    }

    pub fn journal_hint(&self, hero: &Hero, rules: &Rules) -> JournalHint {
        let (left, is_new) = (self.outings_left(rules), |place| !self.outings.contains_key(&place));
        let can_build = self
            .for_sale(hero, rules)
            .any(|(purchase, price)| purchase.flag().is_some() && price <= hero.gold);
        match left {
            _ if self.is_won => JournalHint::Lamp,
            _ if hero.skill_points() > 0 && hero.skills().len() < rules.village.skills.len() => {
                JournalHint::Skills
            }
            ..5 if can_build => JournalHint::Works,
            0 => JournalHint::Siege,
            _ if self.lamp_move.as_ref().is_some_and(|next| next.captain.is_some()) => JournalHint::Captain,
            _ if is_new(Place::Crypt) && self.cycle == 0 && hero.level() < SEASONED_LEVEL => {
                JournalHint::Crypt
            }
            _ if is_new(Place::Moor) => JournalHint::Moor,
            _ if is_new(Place::Mine) => JournalHint::Mine,
            _ if self.lamp_move.is_some() => JournalHint::LampMove,
            _ if self.grudge.is_some() => JournalHint::Grudge,
            _ => JournalHint::Onward,
        }
    }

    /// The place of an outing, with all that the campaign brings to it.
    pub(super) fn site_for(&mut self, outing: Outing, hero: &Hero, rules: &Rules) -> Site {
        let (tuning, defence) = (&rules.campaign.tuning, self.defence(rules));
        let is_siege = outing.terms.chapter == Chapter::Siege;
        let mut site = match self.mine.take_if(|_| outing.place == Place::Mine) {
            Some(mut mine) => {
                mine.outing = outing;
                Site::Mine(mine)
            }
            None if outing.place == Place::Crypt => {
                Site::Crypt(Box::new(Crypt::with_quest(rules, hero, outing, |quest| self.vary(quest, rules))))
            }
            None => Site::new(rules, hero, outing),
        };
        match &mut site {
            Site::Mine(mine) => {
                mine.begin_shift(tuning.starting_dwarves.0 as usize + usize::from(self.dwarves), &rules.mine);
            }
            Site::Moor(moor) => {
                moor.grudge = self.grudge;
                if is_siege {
                    moor.begin_siege(defence, &rules.moor);
                }
            }
            Site::Crypt(_) | Site::Village(_) => {}
        }
        site
    }

    /// Sets a quest in a theme that has not been shown yet, and gives every third or so a boss.
    fn vary(&mut self, quest: &mut Quest, rules: &Rules) {
        let open = rules.crypt.themes.open_at(quest.level);
        if open.iter().all(|theme| self.themes_seen.contains(theme)) {
            self.themes_seen.drain(..self.themes_seen.len() - usize::from(open.len() > 1));
        }
        if let Some(theme) =
            open.into_iter().filter(|theme| !self.themes_seen.contains(theme)).choose_stable(&mut self.rng)
        {
            quest.theme = theme.clone();
            self.themes_seen.push(theme.clone());
        }
        let visit = u32::from(self.outings.get(&Place::Crypt).copied().unwrap_or(0)) + 1;
        quest.is_guarded = visit.is_multiple_of(rules.crypt.quests.boss_visits.0.unsigned_abs());
    }

    pub fn defence(&self, rules: &Rules) -> Defence {
        let (traps, edge) = self.mine_support(rules);
        let [palisade, ballista, feast] =
            [Purchase::Palisade, Purchase::Ballista, Purchase::Feast].map(|work| self.has(work));
        Defence {
            dwarves: self.dwarves,
            weapon_bonus: edge.min(255) as u8,
            traps: traps.min(255) as u8,
            palisade,
            ballista,
            feast,
            boons: self.boons.clone(),
            captains: self.captains_at_siege(rules).cloned().collect(),
            undone: self.setbacks(rules).map(|(id, times)| (id.clone(), times)).collect(),
        }
    }

    /// The mine's traps, and the power of the best weapon that it has forged.
    pub fn mine_support(&self, rules: &Rules) -> (usize, i32) {
        self.mine.as_ref().map_or((0, 0), |mine| mine.siege_support(&rules.mine))
    }

    /// The objective of the next shift in the mine.
    pub fn next_shift<'r>(&self, rules: &'r Rules) -> &'r Id {
        &rules.mine.shifts.objective(self.mine.as_ref().map_or(0, |mine| mine.tally.shifts_won.into())).id
    }

    pub fn works(&self) -> impl Iterator<Item = Purchase> {
        self.purchases.keys().copied().filter(|purchase| purchase.flag().is_some())
    }

    pub fn captains_at_siege<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = &'a Id> {
        self.captains_alive.iter().filter(|id| rules.moor.captains.contains_key(*id))
    }

    /// Each objective left undone that tells in the siege, and how often it does.
    pub fn setbacks<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = (&'a Id, u8)> {
        self.undone
            .iter()
            .filter_map(|(id, &times)| Some((id, times.min(rules.moor.siege.undone.get(id)?.most.0 as u8))))
    }

    /// Each purchase makes the next of its kind dearer, and the works are one kind. Every dwarf helps to build them.
    fn price_of(&self, purchase: Purchase, base: i32, rules: &Rules) -> i32 {
        let (tuning, is_work) = (&rules.campaign.tuning, purchase.flag().is_some());
        let alike = self
            .purchases
            .iter()
            .filter(|(other, _)| **other == purchase || is_work && other.flag().is_some());
        let rises = alike.map(|(_, &times)| i32::from(times)).sum::<i32>() + i32::from(self.cycle);
        let help = if is_work { tuning.dwarf_labour.0 * i32::from(self.dwarves) } else { 0 };
        let price = percent_of(base, 100 + tuning.prices_rise.0 * rises);
        (i64::from(price) * 100 / i64::from(100 + help)) as i32
    }

    /// What can be bought now, and for how much.
    fn for_sale<'a>(
        &'a self,
        hero: &'a Hero,
        rules: &'a Rules,
    ) -> impl Iterator<Item = (Purchase, i32)> + 'a {
        let tuning = &rules.campaign.tuning;
        let is_left = |purchase: Purchase| match purchase {
            Purchase::Dwarf => true,
            Purchase::Relic => lacking_relics(hero, rules).next().is_some(),
            Purchase::Mutation => rules.mutations.keys().any(|id| hero.rank_of(id) < TOP_RANK),
            Purchase::DeepWay => usize::from(self.deep_ways) < tuning.deep_ways.len(),
            work => !self.has(work),
        };
        tuning
            .prices
            .iter()
            .filter(move |(purchase, _)| is_left(**purchase))
            .map(|(&purchase, price)| (purchase, self.price_of(purchase, price.0, rules)))
    }

    /// Carries out what the village has taken payment for.
    pub(super) fn complete_purchase(
        &mut self,
        purchase: Purchase,
        village: &mut Village,
        hero: &mut Hero,
        rules: &Rules,
    ) {
        let times = self.purchases.entry(purchase).or_default();
        *times = times.saturating_add(1);
        let entry = match purchase {
            Purchase::Dwarf => Some(self.free_dwarves(1)),
            Purchase::Relic => self.grant_relic(hero, rules),
            Purchase::Mutation => hero
                .roll_mutations(1, rules, &mut self.rng)
                .pop()
                .inspect(|id| hero.mutate(id, rules))
                .map(News::Mutation),
            Purchase::DeepWay => Some(self.open_deep_way()),
            Purchase::Palisade | Purchase::Ballista | Purchase::Feast => None,
        };
        self.update_village(village, hero, rules);
        if purchase == Purchase::DeepWay {
            village.shops.board = self.roll_offers(hero, rules);
        }
        village.show_news(entry.into_iter().collect());
    }

    fn free_dwarves(&mut self, count: u32) -> News {
        self.dwarves = self.dwarves.saturating_add(count.min(100) as u16);
        News::Dwarves(count)
    }

    fn open_deep_way(&mut self) -> News {
        self.deep_ways = self.deep_ways.saturating_add(1);
        News::DeepWay
    }

    fn grant_relic(&mut self, hero: &mut Hero, rules: &Rules) -> Option<News> {
        let id = lacking_relics(hero, rules).choose_stable(&mut self.rng)?.clone();
        hero.find_relic(id.clone(), rules);
        Some(News::Relic(id))
    }
}

fn lacking_relics<'a>(hero: &'a Hero, rules: &'a Rules) -> impl Iterator<Item = &'a Id> {
    rules.campaign.relics.keys().filter(|&id| hero.relics().iter().all(|relic| relic.id != *id))
}
