//! Mutations. Each part of the body wears one, and the rest wait in the lair with their ranks.

use rand::seq::IndexedRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Hero;
use crate::content::perk::{BodySlot, TOP_RANK};
use crate::content::{Id, Rules};
use crate::sim::GameRng;

/// With this many of a lineage's mutations worn, it shows on the body.
const SHOWS_AT: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Mutation {
    pub id: Id,
    /// From 1.
    pub rank: u8,
    pub is_worn: bool,
}

impl Hero {
    pub fn mutations(&self) -> &[Mutation] {
        &self.mutations
    }

    pub fn worn_mutations(&self) -> impl Iterator<Item = &Mutation> + Clone {
        self.mutations.iter().filter(|mutation| mutation.is_worn)
    }

    pub fn worn_on(&self, slot: BodySlot, rules: &Rules) -> Option<&Mutation> {
        self.worn_mutations().find(|mutation| rules.mutations[&mutation.id].slot == slot)
    }

    /// 0 for one that it lacks.
    pub fn rank_of(&self, id: &str) -> u8 {
        self.mutations.iter().find(|mutation| *mutation.id == *id).map_or(0, |mutation| mutation.rank)
    }

    pub fn worn_of_lineage(&self, lineage: &Id, rules: &Rules) -> usize {
        self.worn_mutations()
            .filter(|mutation| rules.mutations[&mutation.id].lineage.as_ref() == Some(lineage))
            .count()
    }

    /// The lineage of which it wears most, and how many.
    fn leading_lineage<'r>(&self, rules: &'r Rules) -> Option<(&'r Id, usize)> {
        let counts = rules.lineages.keys().map(|id| (id, self.worn_of_lineage(id, rules)));
        counts.max_by_key(|(_, count)| *count).filter(|(_, count)| *count > 0)
    }

    /// The lineage that shows on its body, and how many of its mutations are worn.
    pub fn shown_lineage<'r>(&self, rules: &'r Rules) -> Option<(&'r Id, usize)> {
        self.leading_lineage(rules).filter(|(_, count)| *count >= SHOWS_AT)
    }

    /// Gains a mutation, or its next rank, and wears it.
    pub fn mutate(&mut self, id: &Id, rules: &Rules) {
        let index = self.mutations.iter().position(|mutation| mutation.id == *id).unwrap_or_else(|| {
            self.mutations.push(Mutation { id: id.clone(), rank: 0, is_worn: false });
            self.mutations.len() - 1
        });
        self.mutations[index].rank = self.mutations[index].rank.saturating_add(1).min(TOP_RANK);
        self.wear_mutation(index, rules);
    }

    /// The one that was worn in its slot goes to the lair.
    pub fn wear_mutation(&mut self, index: usize, rules: &Rules) {
        let slot_of = |mutation: &Mutation| rules.mutations[&mutation.id].slot;
        let Some(slot) = self.mutations.get(index).map(slot_of) else { return };
        let rivals = self.mutations.iter_mut().enumerate().filter(|(_, mutation)| slot_of(mutation) == slot);
        rivals.for_each(|(place, mutation)| mutation.is_worn = place == index);
        self.refresh(rules);
    }

    /// Of several that are worn in one slot, all but the first go to the lair.
    pub(super) fn shed_extra_mutations(&mut self, rules: &Rules) {
        let mut taken = Vec::new();
        for mutation in self.mutations.iter_mut().filter(|mutation| mutation.is_worn) {
            let slot = rules.mutations[&mutation.id].slot;
            mutation.is_worn = !taken.contains(&slot);
            taken.push(slot);
        }
    }

    /// Up to `count` to choose from. Where it can, it offers one that furthers the leading lineage, a rank of one that
    /// is worn, and one for a bare slot.
    pub fn roll_mutations(&self, count: usize, rules: &Rules, rng: &mut GameRng) -> Vec<Id> {
        let leading = self.leading_lineage(rules).map(|(id, _)| id);
        let is_of_leading = |id: &Id| leading.is_some() && rules.mutations[id].lineage.as_ref() == leading;
        let worn = |id: &Id| self.worn_on(rules.mutations[id].slot, rules).map(|mutation| &mutation.id);
        let wishes: [&dyn Fn(&Id) -> bool; 3] = [
            &|id| is_of_leading(id) && !worn(id).is_some_and(is_of_leading),
            &|id| worn(id) == Some(id),
            &|id| worn(id).is_none(),
        ];
        let mut left: Vec<_> = rules.mutations.keys().filter(|id| self.rank_of(id) < TOP_RANK).collect();
        let mut offer = Vec::new();
        for wish in wishes.into_iter().cycle().take(count) {
            let wished: Vec<_> = left.iter().copied().filter(|id| wish(id)).collect();
            let Some(&pick) = wished.choose(rng).or_else(|| left.choose(rng)) else { break };
            left.retain(|id| *id != pick);
            offer.push(pick.clone());
        }
        offer
    }
}
