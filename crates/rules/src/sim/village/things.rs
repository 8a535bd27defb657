//! Carried things, and using them on the scenery, on people and on each other.

use super::{TickContext, Village};
use crate::content::Id;
use crate::content::village::{Condition, DialogueLine, VillageRules};

impl Village {
    /// Those that are carried, each with its place in the rules' list.
    pub fn things<'a>(&'a self, rules: &'a VillageRules) -> impl Iterator<Item = (usize, &'a Id)> {
        rules.things.iter().map(|thing| &thing.id).enumerate().filter(|(_, id)| self.flags.contains(*id))
    }

    pub(super) fn carried(&self, index: usize, rules: &VillageRules) -> Option<Id> {
        rules.things.get(index).map(|thing| thing.id.clone()).filter(|id| self.flags.contains(id))
    }

    /// An entry answers to a thing if it is `with` it, or if it only asks that the thing be carried.
    fn entry_for<'r>(&self, thing: &Id, topic: &Id, rules: &'r VillageRules) -> Option<&'r DialogueLine> {
        self.open_entries(topic, rules).find(|entry| match &entry.with {
            Some(wanted) => wanted == thing,
            None => entry.conditions.contains(&Condition::Has(thing.clone())),
        })
    }

    pub(super) fn use_thing(&mut self, thing: &Id, topic: &Id, with: Option<usize>, ctx: &mut TickContext) {
        let rules = &ctx.rules.village;
        let refusal = if with.is_some() { &rules.tuning.no_gift } else { &rules.tuning.no_use };
        let entry = [topic, refusal].into_iter().find_map(|topic| self.entry_for(thing, topic, rules));
        match entry.filter(|entry| entry.price() <= ctx.hero.gold.max(0)) {
            Some(entry) => self.play_entry(entry, with, ctx),
            None => self.start_topic(refusal, with, ctx),
        }
    }

    pub(super) fn examine(&mut self, index: usize, ctx: &mut TickContext) {
        let rules = &ctx.rules.village;
        if self.carried(index, rules).is_some() {
            self.start_topic(&rules.things[index].topic, None, ctx);
        }
    }

    /// Their order does not matter.
    pub(super) fn combine(&mut self, first: usize, second: usize, ctx: &mut TickContext) {
        let rules = &ctx.rules.village;
        let (Some(one), Some(other)) = (self.carried(first, rules), self.carried(second, rules)) else {
            return;
        };
        let topics = [first, second].map(|index| &rules.things[index].topic);
        if first == second {
            self.examine(first, ctx);
        } else if self.entry_for(&other, topics[0], rules).is_some() {
            self.use_thing(&other, topics[0], None, ctx);
        } else {
            self.use_thing(&one, topics[1], None, ctx);
        }
    }
}
