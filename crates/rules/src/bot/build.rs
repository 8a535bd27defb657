//! The build that a bot aims for. Its game's seed picks a lineage, and an order of liking for everything else.

use crate::content::village::Skill;
use crate::content::{Id, Rules};
use crate::sim::village::Transaction;
use crate::sim::{ABILITY_SLOTS, Command, Hero};

#[derive(Clone, Copy)]
pub(super) struct BuildPlan<'a> {
    pub seed: u64,
    pub hero: &'a Hero,
    pub rules: &'a Rules,
}

impl BuildPlan<'_> {
    fn liking(&self, id: &Id) -> u64 {
        xxhash_rust::xxh3::xxh3_64_with_seed(id.as_bytes(), self.seed)
    }

    fn is_of_lineage(&self, mutation: &Id) -> bool {
        let lineages = &self.rules.lineages;
        let wanted = lineages.keys().nth((self.seed % lineages.len().max(1) as u64) as usize);
        self.rules.mutations[mutation].lineage.as_ref() == wanted
    }

    pub fn choose_mutation(&self, offer: &[Id]) -> Command {
        let gain =
            |id: &Id| match self.hero.worn_on(self.rules.mutations[id].slot, self.rules).map(|worn| &worn.id)
            {
                Some(worn) if worn == id => 2 + i32::from(self.is_of_lineage(id)),
                Some(worn) if self.is_of_lineage(worn) => 0,
                _ if self.is_of_lineage(id) => 4,
                Some(_) => 0,
                None => 1,
            };
        let best = offer
            .iter()
            .enumerate()
            .filter(|(_, id)| gain(id) > 0)
            .max_by_key(|(_, id)| (gain(id), self.liking(id)));
        Command::Choose(best.map_or(offer.len(), |(index, _)| index))
    }

    /// All the skills, the most wanted first: the way to its favourite abilities, and then those that teach none.
    pub fn skills(&self) -> impl Iterator<Item = Transaction> {
        let skills = &self.rules.village.skills;
        let mut teachers: Vec<_> = skills.iter().filter(|skill| skill.ability.is_some()).collect();
        teachers.sort_by_key(|skill| self.liking(&skill.id));
        let needed = |skill: &&Skill| self.rules.village.skill(skill.needs.as_ref()?);
        let ways = teachers.into_iter().take(ABILITY_SLOTS);
        let wanted: Vec<_> = ways
            .flat_map(|skill| std::iter::successors(Some(skill), needed).take(skills.len()))
            .map(|skill| &skill.id)
            .collect();
        let mut order: Vec<_> = skills.iter().enumerate().collect();
        order.sort_by_key(|(_, skill)| {
            (!wanted.contains(&&skill.id), skill.ability.is_some(), self.liking(&skill.id))
        });
        order.into_iter().map(|(index, _)| Transaction::Learn(index))
    }

    /// A change that puts one of its favourite abilities in its slot.
    pub fn swap_ability(&self) -> Option<Transaction> {
        let mut known: Vec<_> = self.hero.known_abilities(self.rules).into_iter().enumerate().collect();
        known.sort_by_key(|(_, id)| self.liking(id));
        let mut favourites = known.into_iter().take(ABILITY_SLOTS).enumerate();
        let (slot, (ability, _)) = favourites.find(|(slot, (_, id))| self.hero.ability(*slot) != Some(id))?;
        Some(Transaction::SlotAbility { ability, slot })
    }
}
