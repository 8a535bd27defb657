//! Fits a loaded village to the rules: residents, scenes and items may have come or gone since it was saved.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Activity, Dialogue, HEAP, News, Resident, STASH_SIZE, Village, VillageTarget};
use crate::content::village::VillageRules;
use crate::content::{Id, Rules};
use crate::sim::SetAside;
use crate::sim::items::{Item, TileAt};

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub(super) struct VillageSetAside {
    residents: SetAside<Resident>,
    pub stock: SetAside<Option<Item>>,
    sold: SetAside<Option<Item>>,
    pub stash: SetAside<Option<Item>>,
    pub heap: Vec<(TileAt, Item)>,
}

impl Dialogue {
    /// Returns whether its line is still known.
    fn restore(&mut self, all_rules: &Rules) -> bool {
        let rules = &all_rules.village;
        self.gift.take_if(|gift| !gift.restore(all_rules));
        self.thing.take_if(|thing| rules.thing(thing).is_none());
        self.answers.retain(|(_, topic)| self.offers_hints || rules.talk.contains_key(topic));
        rules.lines().any(|(_, line)| *line == self.line)
    }
}

impl Village {
    /// Returns how many things are set aside.
    pub(in crate::sim) fn restore(&mut self, all_rules: &Rules) -> usize {
        let rules = &all_rules.village;
        match rules.scenes.get(&self.scene) {
            Some(scene_rules) => self.monster.keep_on(&scene_rules.walk),
            None => self.enter(&rules.tuning.start, rules),
        }
        let is_in_campaign = self.is_in_campaign();
        let (shops, aside) = (&mut self.shops, &mut self.set_aside);
        let restore = |place: &mut Option<Item>| place.iter_mut().all(|item| item.restore(all_rules));
        let items = aside.stock.sift(&mut shops.stock, restore)
            + aside.sold.sift(&mut shops.sold, restore)
            + aside.stash.sift(&mut shops.stash, restore)
            + self.heap.restore(all_rules, &mut aside.heap);
        let beyond = shops.stash.len().min(STASH_SIZE);
        shops.stash.drain(beyond..).flatten().for_each(|item| self.heap.drop(HEAP, item));
        // A campaign deals its own board again.
        if !is_in_campaign {
            shops.board.retain(|outing| outing.is_known(all_rules));
        }
        let residents = self.restore_residents(rules);
        self.performance.take_if(|shown| rules.cutscene(&shown.id).is_none_or(|one| one.scene != self.scene));
        self.coming_lines.retain_mut(|talk| talk.restore(all_rules));
        if !self.restore_activity(all_rules) {
            self.activity = if self.is_in_cutscene() { Activity::Watching } else { Activity::Idle };
        }
        items + residents
    }

    fn restore_residents(&mut self, rules: &VillageRules) -> usize {
        let before: Vec<Id> = self.residents.iter().map(|resident| resident.id.clone()).collect();
        let count =
            self.set_aside.residents.sift(&mut self.residents, |one| rules.residents.contains_key(&one.id));
        let mut saved = std::mem::take(&mut self.residents);
        for (id, stops) in &rules.residents {
            let kept =
                saved.extract_if(.., |one| one.id == *id && rules.scenes.contains_key(&one.scene)).next();
            let mut resident = kept.unwrap_or_else(|| Resident::new(id, &stops[0], rules));
            resident.walker.keep_on(&rules.scenes[&resident.scene].walk);
            self.residents.push(resident);
        }
        let index_now = |index: usize| rules.residents.keys().position(|id| Some(id) == before.get(index));
        if let Some(VillageTarget::Resident(index)) = self.destination {
            self.destination = index_now(index).map(VillageTarget::Resident);
        }
        self.coming_lines.iter_mut().for_each(|talk| talk.with = talk.with.and_then(index_now));
        if let Activity::Talking(talk) = &mut self.activity
            && let Some(index) = talk.with
        {
            talk.with = index_now(index);
            // The first release kept neither speakers nor what had been said.
            if self.said.is_empty() && talk.speaker.is_none() {
                talk.speaker = before.get(index).cloned();
            }
            if talk.with.is_none() && self.performance.is_none() {
                self.activity = Activity::Idle;
            }
        }
        count
    }

    /// Returns whether anything is left of what was on the screen.
    fn restore_activity(&mut self, all_rules: &Rules) -> bool {
        match &mut self.activity {
            Activity::Talking(talk) => talk.restore(all_rules),
            Activity::ReadingNews(news) => {
                news.retain_mut(|entry| match entry {
                    News::Relic(id) => all_rules.campaign.relics.contains_key(id),
                    News::Mutation(id) => all_rules.mutations.contains_key(id),
                    News::Undone(id) => all_rules.moor.siege.undone.contains_key(id),
                    News::CaptainSlain(id) | News::CaptainLives(id) => {
                        all_rules.moor.captains.contains_key(id)
                    }
                    News::Forged(items) => {
                        items.retain_mut(|item| item.restore(all_rules));
                        !items.is_empty()
                    }
                    _ => true,
                });
                !news.is_empty()
            }
            Activity::Watching => self.performance.is_some(),
            Activity::Idle | Activity::At(_) | Activity::Browsing => self.performance.is_none(),
        }
    }
}
