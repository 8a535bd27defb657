//! How a place is entered, and how it is left.

use rand::RngExt;
use rand::seq::SliceRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use crate::content::crypt::QuestKind;
use crate::content::objective::Objective;
use crate::content::region::HOME_REGION;
use crate::content::{DifficultyRules, Id, Rules};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Moor,
    Crypt,
    Village,
    Mine,
}

impl Place {
    pub const ALL: [Self; 4] = [Self::Moor, Self::Crypt, Self::Village, Self::Mine];
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn rules(self, rules: &Rules) -> &DifficultyRules {
        match self {
            Self::Easy => &rules.difficulties.easy,
            Self::Normal => &rules.difficulties.normal,
            Self::Hard => &rules.difficulties.hard,
        }
    }
}

/// Everything but the hero that decides what a visit to a place will hold.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Outing {
    pub place: Place,
    pub seed: u64,
    pub difficulty: Difficulty,
    /// In the crypt, the quest to begin with. With none, the seed picks.
    pub quest: Option<QuestKind>,
    /// On the moor, the region. With none, it is the heath.
    #[serde(default)]
    pub region: Option<Id>,
    /// On the moor, what must be done. With none, it is to live to the last dawn.
    #[serde(default)]
    pub objective: Option<Id>,
    /// On the moor, the named captain whom the `captain` objective hunts.
    #[serde(default)]
    pub captain: Option<Id>,
    pub terms: OutingTerms,
}

/// What the campaign makes of an outing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OutingTerms {
    pub chapter: Chapter,
    /// The act of the campaign, from 1. In free play it is 0.
    #[serde(default)]
    pub act: u8,
    /// It is in a crypt that the mine has broken into.
    #[serde(default)]
    pub is_deep: bool,
    /// Knights are tougher for it. In the crypt it is the levels by which the quest is above the monster's.
    pub danger: u8,
    /// What a win pays. A descent pays it for each floor.
    pub gold: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Chapter {
    /// No part of a campaign.
    Free,
    Prologue,
    Outing,
    Siege,
}

impl Outing {
    /// In free play: an objective in each region, three different quests and a descent.
    pub(super) fn on_offer(difficulty: Difficulty, rules: &Rules, rng: &mut super::GameRng) -> Vec<Self> {
        let mut kinds = QuestKind::ONE_LEVEL;
        kinds.shuffle(rng);
        let mut objectives = Vec::from_iter(rules.moor.objectives.keys());
        objectives.shuffle(rng);
        let mut outing = |mode: Mode| mode.outing(rng.random::<u32>().into(), difficulty);
        let mut offers = Vec::from_iter(rules.moor.regions.keys().zip(objectives.iter().cycle()).map(
            |(region, &objective)| Self {
                region: Some(region.clone()),
                objective: Some(objective.clone()),
                ..outing(Mode::Hunt)
            },
        ));
        offers.extend(kinds[..3].iter().map(|&kind| Self { quest: Some(kind), ..outing(Mode::Quests) }));
        offers.push(outing(Mode::Descent));
        offers
    }

    pub fn region_id(&self) -> &str {
        self.region.as_deref().unwrap_or(HOME_REGION)
    }

    pub fn objective_id(&self) -> &str {
        self.objective.as_deref().unwrap_or(Objective::DEFAULT)
    }

    /// Whether the rules have all that it names, which may have come from a mod.
    pub(super) fn is_known(&self, rules: &Rules) -> bool {
        rules.moor.regions.contains_key(self.region_id())
            && rules.moor.objectives.contains_key(self.objective_id())
            && self.captain.iter().all(|captain| rules.moor.captains.contains_key(captain))
    }

    pub const fn new(place: Place, seed: u64, difficulty: Difficulty) -> Self {
        Self {
            place,
            seed,
            difficulty,
            quest: None,
            region: None,
            objective: None,
            captain: None,
            terms: OutingTerms { chapter: Chapter::Free, act: 0, is_deep: false, danger: 0, gold: 0 },
        }
    }
}

/// The kinds of free play, each with its own high scores.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Hunt,
    Quests,
    Descent,
    Colony,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Hunt, Self::Quests, Self::Descent, Self::Colony];

    /// The village and the campaign keep no scores.
    pub fn of(outing: &Outing) -> Option<Self> {
        Some(match (outing.place, outing.quest) {
            _ if outing.terms.chapter != Chapter::Free => return None,
            (Place::Moor, _) => Self::Hunt,
            (Place::Crypt, Some(QuestKind::Descent)) => Self::Descent,
            (Place::Crypt, _) => Self::Quests,
            (Place::Mine, _) => Self::Colony,
            (Place::Village, _) => return None,
        })
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn outing(self, seed: u64, difficulty: Difficulty) -> Outing {
        let place = match self {
            Self::Hunt => Place::Moor,
            Self::Quests | Self::Descent => Place::Crypt,
            Self::Colony => Place::Mine,
        };
        Outing {
            quest: (self == Self::Descent).then_some(QuestKind::Descent),
            ..Outing::new(place, seed, difficulty)
        }
    }
}

/// What came of an outing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Outcome {
    pub won: bool,
    pub score: u64,
    pub kills: u32,
    pub nights: u32,
    pub best_chain: u32,
    pub dwarves_freed: u32,
    pub ticks: u64,
    pub mutations: Vec<String>,
    pub items_looted: u32,
    pub quests_done: u32,
    pub deepest_floor: u32,
    pub level: i32,
    pub blocks_dug: u32,
    pub items_crafted: u32,
    pub raids_repelled: u32,
    /// After a siege, the village's buildings. The text `siege.building.ID` names each.
    pub buildings_standing: Vec<Id>,
    pub buildings_burnt: Vec<Id>,
}
