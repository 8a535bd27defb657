//! How the colony fares: its tally, its goals, its newcomers, and its end.

use rand::seq::IteratorRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, Dwarf, Mine, Need, News, Stage, Store, Turn};
use crate::content::mine::{Aim, Goal, MineRules, Recipe, Role};

const MOST_DWARVES: usize = 12;
/// Newcomers walk in from this far off.
const ROAD: i32 = 14;

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Tally {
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
    pub made: Store,
    pub spent: Store,
}

impl Tally {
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
    pub fn goal<'a>(&self, rules: &'a MineRules) -> Option<&'a Goal> {
        rules.goals.get(usize::from(self.tally.goals_met))
    }

    pub fn progress(&self, goal: &Goal) -> u32 {
        match &goal.aim {
            Aim::Dig => self.tally.dug,
            Aim::Depth => self.tally.depth.into(),
            Aim::Repel => self.tally.raids_repelled,
            &Aim::Build(role) => self.built(role).count() as u32,
            Aim::Make(good) => self.tally.made.count(good),
        }
    }

    /// Those with no way to the hearth, found afresh.
    pub fn trapped(&self) -> usize {
        let reach = self.reach_without(None);
        self.dwarves.iter().filter(|dwarf| !reach.has(&self.ground, dwarf.body.at)).count()
    }

    /// Returns what the colony gets of it.
    pub(super) fn count_crafted(&mut self, recipe: &Recipe, rules: &MineRules) -> Store {
        let (good, mut output) = (&recipe.makes.0, Store::default());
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

    /// Returns his name, if there was room for him.
    pub fn admit(&mut self, at: Cell, rules: &MineRules) -> Option<u8> {
        let names = (0..rules.colony.names.0.max(MOST_DWARVES as i32) as u8)
            .filter(|&name| self.dwarves.iter().all(|dwarf| dwarf.name != name));
        let name = names.choose_stable(&mut self.dice).filter(|_| self.dwarves.len() < MOST_DWARVES)?;
        self.dwarves.push(Dwarf::new(name, if self.is_joined(at) { at } else { self.hearth }, rules));
        Some(name)
    }

    pub(super) fn take_stock(&mut self, turn: &mut Turn) {
        let rules = turn.rules;
        if self.goal(rules).is_some_and(|goal| self.progress(goal) >= goal.count.into()) {
            self.tally.goals_met += 1;
            turn.tell(News::GoalMet);
        }
        if self.dwarves.is_empty() {
            self.stage = Stage::Lost;
        } else if self.shift.is_none() && !self.endless && self.tally.made.count(&rules.colony.prize) > 0 {
            self.stage = Stage::Won;
        }
    }

    /// In free play, a wanderer stays if he finds a spare bed and something to eat.
    pub(super) fn welcome_wanderer(&mut self, turn: &mut Turn) {
        let is_inviting = self.built(Role::Bed).count() > self.dwarves.len()
            && self.best_fare(Need::Food, turn.rules).is_some();
        if is_inviting
            && self.shift.is_none()
            && let Some(name) = self.admit(self.ground.surface(self.gate.x + ROAD), turn.rules)
        {
            turn.tell(News::Arrived { name });
        }
    }
}
