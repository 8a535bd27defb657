//! Fits a loaded village to the rules: residents, scenes and items may have come or gone since it was saved.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Busy, HEAP, Resident, STASH_SIZE, Sight, Tiding, Village};
use crate::content::village::VillageRules;
use crate::content::{Id, Rules};
use crate::sim::SetAside;
use crate::sim::items::{Item, Tile};

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub(super) struct VillageSetAside {
    residents: SetAside<Resident>,
    pub stock: SetAside<Option<Item>>,
    sold: SetAside<Item>,
    pub stash: SetAside<Item>,
    pub heap: Vec<(Tile, Item)>,
}

impl Village {
    /// Returns how many things are set aside.
    pub(in crate::sim) fn restore(&mut self, all: &Rules) -> usize {
        let rules = &all.village;
        match rules.scenes.get(&self.scene) {
            Some(locale) => self.monster.keep_on(&locale.walk),
            None => self.enter(&rules.life.start, rules),
        }
        let (dealings, aside) = (&mut self.dealings, &mut self.set_aside);
        let items =
            aside.stock.sift(&mut dealings.stock, |item| item.iter_mut().all(|item| item.restore(all)))
                + aside.sold.sift(&mut dealings.sold, |item| item.restore(all))
                + aside.stash.sift(&mut dealings.stash, |item| item.restore(all))
                + self.heap.restore(all, &mut aside.heap);
        let beyond = dealings.stash.len().min(STASH_SIZE);
        dealings.stash.drain(beyond..).for_each(|item| self.heap.drop(HEAP, item));
        let residents = self.restore_residents(rules);
        if !self.restore_busy(all) {
            self.busy = Busy::Free;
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
        if let Some(Sight::Resident(index)) = self.bound_for {
            self.bound_for = index_now(index).map(Sight::Resident);
        }
        if let Busy::Talking(talk) = &mut self.busy
            && let Some(index) = talk.with
        {
            talk.with = index_now(index);
            if talk.with.is_none() {
                self.busy = Busy::Free;
            }
        }
        count
    }

    /// Says whether anything is left of what was on the screen.
    fn restore_busy(&mut self, all: &Rules) -> bool {
        match &mut self.busy {
            Busy::Talking(talk) => {
                talk.gift.take_if(|gift| !gift.restore(all));
                talk.answers.retain(|(_, topic)| all.village.talk.contains_key(topic));
                all.village.talk.values().flatten().any(|beat| beat.line.as_ref() == Some(&talk.line))
            }
            Busy::Hearing(tidings) => {
                tidings.retain_mut(|tiding| match tiding {
                    Tiding::Relic(id) => all.campaign.relics.contains_key(id),
                    Tiding::Mutation(id) => all.mutations.contains_key(id),
                    Tiding::Forged(items) => {
                        items.retain_mut(|item| item.restore(all));
                        !items.is_empty()
                    }
                    _ => true,
                });
                !tidings.is_empty()
            }
            Busy::Free | Busy::At(_) | Busy::Browsing => true,
        }
    }
}
