//! How the colony fares: its tally, its goals, what it has unlocked, its newcomers, and its end.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{DiscoveryStage, Goods, LogLine, Mine, MineEvent, MineStage, Need, TickContext};
use crate::content::mine::{Building, BuildingPart, GoalKind, Milestone, MineGoal, MineRules};
use crate::content::phrase;

/// Newcomers walk in from this far off.
const ROAD: i32 = 14;

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct MineTally {
    pub dug: u32,
    pub crafted: u32,
    pub kills: u32,
    pub raids_repelled: u32,
    /// Dwarves who died of hunger while there was food in stock.
    pub starved_beside_food: u32,
    /// Of the deepest block dug, below the gate.
    pub depth: u16,
    pub goals_met: u16,
    /// Every good that has come into the world or left it, other than by digging and building.
    pub made: Goods,
    pub spent: Goods,
    #[serde(default)]
    pub bought: Goods,
    /// The coins that have changed hands, either way.
    #[serde(default)]
    pub traded: u32,
    #[serde(default)]
    pub shifts_won: u16,
}

impl MineTally {
    pub fn score(&self) -> u64 {
        let parts = [
            (self.dug, 1),
            (self.crafted, 20),
            (self.kills, 40),
            (self.raids_repelled, 250),
            (self.goals_met.into(), 200),
        ];
        parts.into_iter().map(|(count, worth)| u64::from(count) * worth).sum()
    }
}

impl Mine {
    pub fn goal<'a>(&self, rules: &'a MineRules) -> Option<&'a MineGoal> {
        rules.goals.get(usize::from(self.tally.goals_met))
    }

    pub fn progress(&self, aim: &GoalKind) -> u32 {
        match aim {
            GoalKind::Dig => self.tally.dug,
            GoalKind::Depth => self.tally.depth.into(),
            GoalKind::Repel => self.tally.raids_repelled,
            GoalKind::Discover => self.discovered() as u32,
            GoalKind::Dwarves => self.dwarves.len() as u32,
            GoalKind::Trade => self.tally.traded,
            &GoalKind::Build(building) => self.standing(building).count() as u32,
            GoalKind::Make(good) => self.tally.made.count(good),
            GoalKind::Room(kind) => self.rooms_of(kind).count() as u32,
            GoalKind::Claim(kind) => {
                let claimed = self.discoveries.iter().filter(|found| found.stage == DiscoveryStage::Claimed);
                claimed.filter(|found| found.kind == *kind).count() as u32
            }
        }
    }

    pub fn has_reached(&self, milestone: &Milestone) -> bool {
        self.progress(&milestone.aim) >= milestone.count.into()
    }

    pub fn is_unlocked(&self, building: Building, rules: &MineRules) -> bool {
        self.unlocked.contains(&building)
            || rules.builds.get(&building).is_some_and(|plan| plan.unlock.is_none())
    }

    pub(super) fn check_unlocks(&mut self, ctx: &mut TickContext) {
        let rules = &ctx.rules.mine;
        for (&building, plan) in &rules.builds {
            let Some(milestone) = plan.unlock.as_ref().filter(|_| !self.unlocked.contains(&building)) else {
                continue;
            };
            if self.has_reached(milestone) || self.is_taught(building, rules) {
                self.unlocked.insert(building);
                self.record(LogLine::new("unlocked", self.hearth).about(&phrase!("role.{building}")));
                ctx.tell(MineEvent::Unlocked(building));
            }
        }
    }

    /// Those with no way to the hearth, found afresh.
    pub fn trapped(&self) -> usize {
        let reach = self.reach_without(None);
        self.dwarves.iter().filter(|dwarf| !reach.has(&self.ground, dwarf.body.at)).count()
    }

    pub(super) fn check_goals(&mut self, ctx: &mut TickContext) {
        let rules = &ctx.rules.mine;
        if self.goal(rules).is_some_and(|goal| self.progress(&goal.aim) >= goal.count.into()) {
            self.tally.goals_met += 1;
            // In a shift the objective has the goal's place on the screen.
            if self.shift.is_none() {
                ctx.tell(MineEvent::GoalMet);
            }
        }
        if self.dwarves.is_empty() {
            self.stage = MineStage::Lost;
        } else if self.shift.is_some() {
            self.check_objective(rules);
        } else if !self.endless && self.tally.made.count(&rules.colony.prize) > 0 {
            self.stage = MineStage::Won;
        }
    }

    /// How many dwarves will settle here, given the beds and the food.
    pub fn appeal(&self, rules: &MineRules) -> usize {
        let rooms =
            self.rooms.iter().filter_map(|room| Some(room.scaled(rules.room(room.kind.as_ref()?)?.draws)));
        (rules.colony.draws.0 + rooms.sum::<i32>()) as usize
    }

    /// In free play, a wanderer stays if he finds a spare bed and something to eat.
    pub(super) fn add_immigrant(&mut self, ctx: &mut TickContext) {
        let rules = &ctx.rules.mine;
        let is_inviting = self.built(BuildingPart::Bed).count().min(self.appeal(rules)) > self.dwarves.len()
            && self.best_meal(Need::Food, rules).is_some();
        if is_inviting
            && self.shift.is_none()
            && let Some(name) = self.add_dwarf(self.ground.surface(self.gate.x + ROAD), rules)
        {
            self.record(LogLine::new("arrived", self.gate).by(name));
            ctx.tell(MineEvent::Arrived { name });
        }
    }
}
