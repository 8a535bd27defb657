//! Gathers what the hero's form, handicaps, mutations, lineages, skills, relics and gear give.

use super::Hero;
use crate::content::perk::{TOP_RANK, Trigger, power_at};
use crate::content::{Id, Rules, Stats};

/// The stats of gear are summed whenever they are read, so its perks bring none.
static NO_STATS: Stats = Stats::new();

#[derive(Clone, Copy)]
pub struct HeldPerk<'r> {
    /// The mutation, lineage, skill, relic, unique, affix or set that it comes from.
    pub owner: &'r Id,
    pub triggers: &'r [Trigger],
    /// That of its triggers, in percent.
    pub power: i32,
    stats: &'r Stats,
    /// How many times its stats count.
    times: i32,
}

impl<'r> HeldPerk<'r> {
    fn new(owner: &'r Id, stats: &'r Stats, triggers: &'r [Trigger]) -> Self {
        Self { owner, triggers, power: 100, stats, times: 1 }
    }
}

impl Hero {
    pub fn perks<'r>(&self, rules: &'r Rules) -> impl Iterator<Item = HeldPerk<'r>> {
        let worn =
            self.worn_mutations().filter_map(|one| Some((one.rank, rules.mutations.get_key_value(&one.id)?)));
        let mutations = worn.flat_map(|(rank, (id, kind))| {
            let first =
                HeldPerk { power: power_at(rank).0, ..HeldPerk::new(id, &kind.stats, &kind.triggers) };
            let later = HeldPerk { times: i32::from(rank) - 1, ..HeldPerk::new(id, &kind.per_rank, &[]) };
            let mastery =
                (rank >= TOP_RANK).then(|| HeldPerk::new(id, &kind.mastery.stats, &kind.mastery.triggers));
            [first, later].into_iter().chain(mastery)
        });
        let lineages = rules.lineages.iter().flat_map(move |(id, lineage)| {
            let worn = self.worn_of_lineage(id, rules) as i32;
            let earned = lineage.bonuses.iter().filter(move |bonus| bonus.worn.0 <= worn);
            earned.map(move |bonus| HeldPerk::new(id, &bonus.stats, &bonus.triggers))
        });
        let skills = self.skills.iter().filter_map(|id| rules.village.skill(id));
        let relics = self.slotted_relics().filter_map(|id| rules.campaign.relics.get_key_value(id));
        mutations
            .chain(self.form(rules).map(|form| HeldPerk::new(&form.id, &form.stats, &form.triggers)))
            .chain(self.handicaps(rules).map(|one| HeldPerk::new(&one.id, &one.stats, &one.triggers)))
            .chain(lineages)
            .chain(skills.map(|skill| HeldPerk::new(&skill.id, &skill.stats, &skill.triggers)))
            .chain(relics.map(|(id, relic)| HeldPerk::new(id, &relic.stats, &relic.triggers)))
            .chain(self.gear_triggers(rules).map(|(id, triggers)| HeldPerk::new(id, &NO_STATS, triggers)))
    }

    /// Those of what is worn, and the bonuses of its sets.
    pub fn gear_triggers<'r>(&self, rules: &'r Rules) -> impl Iterator<Item = (&'r Id, &'r [Trigger])> {
        let sets = rules.items.sets.iter().flat_map(|(id, set)| {
            let worn = self.inventory.worn_of_set(id);
            let earned = set.bonuses.iter().filter(move |bonus| bonus.worn.0.max(1) <= worn);
            earned.map(move |bonus| (id, &*bonus.triggers))
        });
        self.inventory.all_worn().flat_map(|item| item.triggers(&rules.items)).chain(sets)
    }

    /// Call this after any change to its mutations, skills or relics.
    pub(super) fn refresh(&mut self, rules: &Rules) {
        let mut totals = Stats::new();
        for perk in self.perks(rules) {
            perk.stats
                .iter()
                .for_each(|(&stat, amount)| *totals.entry(stat).or_default() += amount.0 * perk.times);
        }
        self.from_perks = totals;
        self.fill_ability_slots(rules);
    }
}
