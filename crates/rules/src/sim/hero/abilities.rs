//! The abilities that the hero knows, and the two that it has at hand.

use rand::seq::IndexedRandom;

use super::Hero;
use crate::content::combat::Move;
use crate::content::units::Ticks;
use crate::content::{Id, Rules, Stat};
use crate::sim::GameRng;

pub const ABILITY_SLOTS: usize = 2;

impl Hero {
    pub fn ability(&self, slot: usize) -> Option<&Id> {
        self.abilities.get(slot)?.as_ref()
    }

    /// In the order that they were learnt.
    pub fn known_abilities<'a>(&'a self, rules: &'a Rules) -> Vec<&'a Id> {
        let taught = self.skills.iter().filter_map(|id| rules.village.skill(id)?.ability.as_ref());
        let mut known = Vec::new();
        for id in self.given_abilities.iter().chain(taught) {
            known.extend((rules.combat.abilities.contains_key(id) && !known.contains(&id)).then_some(id));
        }
        known
    }

    pub fn ability_cooldown(&self, ability: &Move) -> Ticks {
        ability.cooldown.percent(10_000 / (100 + self.stat(Stat::AbilityHaste).clamp(-50, 300)))
    }

    /// If it was in the other slot, the two change places.
    pub fn slot_ability(&mut self, slot: usize, id: Id) {
        match self.abilities.iter().position(|held| held.as_ref() == Some(&id)) {
            Some(other) => self.abilities.swap(slot, other),
            None => self.abilities[slot] = Some(id),
        }
    }

    pub fn give_ability(&mut self, id: Id, rules: &Rules) {
        self.given_abilities.push(id);
        self.refresh(rules);
    }

    /// For play with no village to learn them in.
    pub(in crate::sim) fn give_any_abilities(&mut self, rules: &Rules, rng: &mut GameRng) {
        let mut left: Vec<_> = rules.combat.abilities.keys().collect();
        for _ in self.known_abilities(rules).len()..ABILITY_SLOTS {
            let Some(&pick) = left.choose(rng) else { return };
            left.retain(|id| *id != pick);
            self.give_ability(pick.clone(), rules);
        }
    }

    /// Empties a slot whose ability is forgotten, and fills an empty one. A missing mod's ability keeps its slot.
    pub(super) fn fill_ability_slots(&mut self, rules: &Rules) {
        let known: Vec<_> = self.known_abilities(rules).into_iter().cloned().collect();
        for slot in &mut self.abilities {
            slot.take_if(|id| rules.combat.abilities.contains_key(id) && !known.contains(id));
        }
        for id in known {
            if !self.abilities.iter().flatten().any(|held| *held == id)
                && let Some(empty) = self.abilities.iter_mut().find(|slot| slot.is_none())
            {
                *empty = Some(id);
            }
        }
    }
}
