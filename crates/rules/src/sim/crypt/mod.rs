//! The crypt: quests and descents in coloured light.
//!
//! All its state is one [`Crypt`]. Each file here adds the methods for one part of the rules, and
//! [`Crypt::tick`] gives the order in which they run.

mod arena;
mod bounty;
mod chambers;
mod climate;
mod creature;
mod cutscene;
mod designs;

mod drops;
mod fixture;
mod floor;
mod furnish;
mod hazards;
mod interactions;
mod inventory;
pub mod level;
pub mod light;
mod locks;
mod monster;

mod optics;
mod quest;
mod spawn;
mod swarm;
mod tactics;
#[cfg(test)]
pub mod tests;
mod torches;

use super::TickContext;
use rand::SeedableRng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use arena::FLAME_REACH;
pub use chambers::{Chamber, ChamberState};
pub use creature::{Creature, Origin};
pub use cutscene::{Cutscene, CutsceneKind};
pub use fixture::{Breakable, CryptFixture, CryptFixtureKind, Furniture, Trap, TrapPhase};
pub use floor::Floor;
pub use optics::LAMP_REACH;

pub use quest::{Quest, QuestGoal, QuestReport};
pub use swarm::Swarm;

use self::level::TileAt;
use self::light::Light;
use super::items::{Item, Piles};
use super::skirmish::{ArenaRules, Missile, Monster, Zone};
use super::{Command, GameRng, Hero, Outing};
use crate::content::Rules;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Crypt {
    pub outing: Outing,
    pub quest: Quest,
    pub stage: CryptStage,
    /// Of the whole outing, and as it stood when this quest began.
    pub tally: CryptTally,
    tally_before: CryptTally,
    pub floor: Floor,
    /// The floors of a descent that have been left, each list with the nearest last.
    above: Vec<Floor>,
    below: Vec<Floor>,
    /// How many floors lie above those that are kept.
    #[serde(default)]
    forgotten: u32,
    #[serde(default)]
    pub cutscene: Option<Cutscene>,
    pub monster: Monster,
    pub keys: u32,
    pub missiles: Vec<Missile>,
    #[serde(default)]
    pub zones: Vec<Zone>,
    /// While the inventory is open, the tile whose pile it shows.
    pub browsing: Option<TileAt>,
    /// Ticks in which the world has moved during this quest.
    pub age: u32,
    /// A reward that the bag had no room for. It waits at the start of the next quest, or in the village.
    pub(super) pending_reward: Option<Item>,
    #[serde(skip)]
    swarm: Option<Swarm>,
    #[schemars(with = "crate::sim::rng::RngState")]
    pub(super) rng: GameRng,
    #[serde(skip)]
    lights: Vec<Light>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CryptStage {
    Playing,
    /// The world waits for the next quest to be chosen.
    Won(Box<QuestReport>),
    Lost,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct CryptTally {
    pub score: u64,
    pub kills: u32,
    pub items_looted: u32,
    pub dwarves_freed: u32,
    pub quests_done: u32,
}

/// A crypt with the hero who is in it.
#[derive(Clone, Copy)]
pub struct CryptRef<'a> {
    pub ticks: u64,
    /// Whether there is a village to go back to.
    pub has_home: bool,
    pub crypt: &'a Crypt,
    pub hero: &'a Hero,
}

impl Crypt {
    pub(super) fn new(rules: &Rules, hero: &Hero, outing: Outing) -> Self {
        Self::with_quest(rules, hero, outing, |_| {})
    }

    /// `adjust` may change the quest that the seed has picked.
    pub(super) fn with_quest(
        rules: &Rules,
        hero: &Hero,
        outing: Outing,
        adjust: impl FnOnce(&mut Quest),
    ) -> Self {
        let mut rng = GameRng::seed_from_u64(outing.seed);
        let mut quest = Quest::first(&outing, hero, &rules.crypt, &mut rng);
        adjust(&mut quest);
        let mut floor = Floor::build(&quest, 0, outing.difficulty, rules, &mut rng);
        if hero.weapon().is_none() {
            floor.leave_kit(rules);
        }
        let mut crypt = Self {
            outing,
            quest,
            stage: CryptStage::Playing,
            tally: CryptTally::default(),
            tally_before: CryptTally::default(),
            monster: Monster::new(floor.start(), rules, hero),
            keys: 0,
            zones: Vec::new(),
            floor,
            above: Vec::new(),
            below: Vec::new(),
            forgotten: 0,
            cutscene: None,
            missiles: Vec::new(),
            browsing: None,
            age: 0,
            pending_reward: None,
            swarm: None,
            rng,
            lights: Vec::new(),
        };
        crypt.floor.reveal_from(crypt.monster.body.at);
        crypt.relight(rules, hero);
        crypt
    }

    pub(super) fn tick(&mut self, commands: &[Command], ctx: &mut TickContext) {
        for &command in commands {
            self.apply_command(command, ctx);
        }
        // After a death the world plays on, so that the fall can be watched.
        if self.is_waiting() {
            return self.tick_cutscene(ctx);
        }
        self.age = self.age.wrapping_add(1);
        self.move_monster(ctx);
        self.move_creatures(ctx);
        self.tick_fixtures(ctx);
        self.fight(ctx).end_tick();
        self.tick_deaths(ctx);
        self.remove_dead(ctx);
        self.pocket_drops(ctx);
        if self.stage == CryptStage::Playing {
            self.tick_chambers(ctx);
            self.tick_quest(ctx);
            self.tick_climate(ctx);
            self.keep_swarm(ctx);
            self.despawn_extra_summons(&ctx.rules.crypt);
        }
    }

    /// Whether the world stands still, for the inventory, a cutscene or a choice.
    pub fn is_waiting(&self) -> bool {
        self.browsing.is_some() || self.cutscene.is_some() || matches!(self.stage, CryptStage::Won(_))
    }

    pub fn is_over(&self) -> bool {
        self.stage != CryptStage::Playing
    }

    /// Once one quest is done the outing stays won, however it ends.
    pub fn was_won(&self) -> bool {
        self.tally.quests_done > 0
    }

    /// How many floors lie above this one.
    pub fn depth(&self) -> usize {
        self.above.len() + self.forgotten as usize
    }

    /// The lowest floor that has been reached, counted from 1.
    pub fn deepest_floor(&self) -> u32 {
        u32::try_from(self.depth() + self.below.len() + 1).unwrap_or(u32::MAX)
    }

    /// Where an item falls that fits nowhere else.
    pub(super) fn ground(&mut self) -> (&mut Piles, TileAt) {
        (&mut self.floor.piles, level::tile_of(self.monster.body.at))
    }

    /// Fits a loaded crypt to the rules, all but its light. Returns how many things are set aside.
    pub(super) fn restore(&mut self, rules: &Rules, hero: &mut Hero) -> usize {
        if let Some(reward) = self.pending_reward.take_if(|reward| !reward.restore(rules)) {
            hero.set_aside(reward);
        }
        if let CryptStage::Won(report) = &mut self.stage {
            report.reward.take_if(|reward| !reward.restore(rules));
        }
        let floors = self.above.iter_mut().chain(&mut self.below).chain([&mut self.floor]);
        floors.map(|floor| floor.restore(rules)).sum()
    }
}
