//! How the colony fares: its tally, its goals, its newcomers, and its end.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Goods, LogLine, Mine, MineEvent, MineStage, Need, TickContext};
use crate::content::mine::{BuildingPart, GoalKind, MineGoal, MineRules, Recipe};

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

    pub fn progress(&self, goal: &MineGoal) -> u32 {
        match &goal.aim {
            GoalKind::Dig => self.tally.dug,
            GoalKind::Depth => self.tally.depth.into(),
            GoalKind::Repel => self.tally.raids_repelled,
            &GoalKind::Build(building) => self.standing(building).count() as u32,
            GoalKind::Make(good) => self.tally.made.count(good),
        }
    }

    /// Those with no way to the hearth, found afresh.
    pub fn trapped(&self) -> usize {
        let reach = self.reach_without(None);
        self.dwarves.iter().filter(|dwarf| !reach.has(&self.ground, dwarf.body.at)).count()
    }

    /// Returns what the colony gets of it.
    pub(super) fn count_crafted(&mut self, recipe: &Recipe, rules: &MineRules) -> Goods {
        let (good, mut output) = (&recipe.makes.0, Goods::default());
        output.add(good, recipe.makes.1.into());
        if self.shift.is_some() && rules.goods[good].item.is_some() && self.tally.made.count(good) == 0 {
            output.give(good, 1, &mut self.tribute);
        }
        self.tally.made.add(good, recipe.makes.1.into());
        self.tally.crafted = self.tally.crafted.saturating_add(1);
        self.demands
            .entry(recipe.id.clone())
            .and_modify(|demand| demand.make = demand.make.saturating_sub(1));
        output
    }

    pub(super) fn check_goals(&mut self, ctx: &mut TickContext) {
        let rules = &ctx.rules.mine;
        if self.goal(rules).is_some_and(|goal| self.progress(goal) >= goal.count.into()) {
            self.tally.goals_met += 1;
            ctx.tell(MineEvent::GoalMet);
        }
        if self.dwarves.is_empty() {
            self.stage = MineStage::Lost;
        } else if self.shift.is_none() && !self.endless && self.tally.made.count(&rules.colony.prize) > 0 {
            self.stage = MineStage::Won;
        }
    }

    /// In free play, a wanderer stays if he finds a spare bed and something to eat.
    pub(super) fn add_immigrant(&mut self, ctx: &mut TickContext) {
        let is_inviting = self.built(BuildingPart::Bed).count() > self.dwarves.len()
            && self.best_meal(Need::Food, &ctx.rules.mine).is_some();
        if is_inviting
            && self.shift.is_none()
            && let Some(name) = self.add_dwarf(self.ground.surface(self.gate.x + ROAD), &ctx.rules.mine)
        {
            self.record(LogLine::new("arrived", self.gate).by(name));
            ctx.tell(MineEvent::Arrived { name });
        }
    }
}
