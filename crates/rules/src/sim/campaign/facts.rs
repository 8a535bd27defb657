//! The flags by which the village's talk, scenery and epilogue know how the campaign stands, and those that the campaign
//! reads back.

use std::collections::BTreeSet;

use super::{Campaign, Ending};
use crate::content::campaign::Purchase;
use crate::content::crypt::QuestKind;
use crate::content::{Id, Rules, id_of};
use crate::sim::mine::DiscoveryStage;
use crate::sim::village::{self, Activity, News, Village};
use crate::sim::{Difficulty, Hero, Place, Site};

/// The story sets one of these to end a campaign that is won: the first for `stars`, and the second for `nightlight`.
pub const LAST_CHOICES: [&str; 2] = ["lamp_out", "keeps_lamp"];
const DWARF_COUNTS: [u16; 3] = [1, 3, 6];
const MINE_DEPTHS: [u16; 3] = [30, 90, 150];
/// What the campaign can say of an outing, besides what names an id.
const DEEDS: [&str; 6] =
    ["retreated", "lost_dwarves", "forged", "stopped_lamp", "let_lamp_move", "made_grudge"];

/// Every flag that the game sets by itself, in a campaign or out of one.
pub fn known_flags(rules: &Rules) -> BTreeSet<Id> {
    let facts = Campaign::new(0, Difficulty::Normal, 0).facts(&Hero::new(rules), rules);
    let captains = rules.moor.captains.keys().flat_map(|id| [format!("slew_{id}"), format!("spared_{id}")]);
    let quests = QuestKind::ONE_LEVEL.into_iter().chain([QuestKind::Descent]);
    let deeds = (DEEDS.into_iter().map(str::to_owned))
        .chain(captains)
        .chain(quests.map(|quest| format!("quest_{}", id_of(quest))))
        .chain(rules.crypt.themes.ids().map(|id| format!("theme_{id}")));
    let facts = facts.into_iter().map(|(flag, _)| flag);
    facts.chain(deeds.map(|deed| format!("just_{deed}").into())).chain(village::known_flags(rules)).collect()
}

impl Campaign {
    fn facts(&self, hero: &Hero, rules: &Rules) -> Vec<(Id, bool)> {
        let (made, tally) = (self.outings_made(), self.mine.as_ref().map(|mine| &mine.tally));
        let plain = [
            (village::IN_CAMPAIGN, true),
            (village::IS_OVER, self.ending().is_some()),
            ("harder_moon", self.cycle > 0),
            ("act_2", self.act(rules) >= 2),
            ("act_3", self.act(rules) >= 3),
            ("moon_half", self.outings_left(rules) <= rules.campaign.tuning.outings.0 / 2),
            ("moon_new", self.outings_before_siege(rules) == 0),
            ("mine_open", self.mine.is_some()),
            ("mine_raided", tally.is_some_and(|tally| tally.raids_repelled > 0)),
            ("relic", !hero.relics().is_empty()),
            ("grudge", self.grudge.is_some()),
            ("grudge_settled", self.grudges_settled > 0),
            ("captain_alive", self.captains_at_siege(rules).next().is_some()),
            ("works", self.works().next().is_some()),
            ("defeated", self.defeats > 0),
            ("siege_lost", self.sieges_lost > 0),
            ("siege_won", self.is_won),
            ("burnt", !self.buildings_burnt.is_empty()),
            ("went_everywhere", self.outings.len() > 2),
        ];
        let mut facts = Vec::from_iter(plain.map(|(flag, holds)| (flag.into(), holds)));
        let mut add = |flag: String, holds| facts.push((flag.into(), holds));
        (1..=rules.campaign.tuning.outings.0.max(12))
            .for_each(|count| add(format!("outings_{count}"), made >= count));
        DWARF_COUNTS.into_iter().for_each(|count| add(format!("dwarves_{count}"), self.dwarves >= count));
        for depth in MINE_DEPTHS {
            add(format!("mine_depth_{depth}"), tally.is_some_and(|tally| tally.depth >= depth));
        }
        for id in rules.mine.discoveries.keys() {
            let alike = self.mine.iter().flat_map(|mine| &mine.discoveries).filter(|one| one.kind == *id);
            let stage = alike.map(|one| one.stage).max();
            add(format!("mine_found_{id}"), stage >= Some(DiscoveryStage::Found));
            add(format!("mine_claimed_{id}"), stage == Some(DiscoveryStage::Claimed));
        }
        for place in [Place::Moor, Place::Crypt, Place::Mine] {
            let visits = self.outings.get(&place).copied().unwrap_or(0);
            add(format!("mostly_{}", id_of(place)), 2 * i32::from(visits) > made);
        }
        for work in [Purchase::Palisade, Purchase::Ballista, Purchase::Feast] {
            work.flag().into_iter().for_each(|flag| add(flag.into(), self.has(work)));
        }
        for plan in &rules.moor.siege_map.buildings {
            add(format!("burnt_{}", plan.id), self.buildings_burnt.contains(&plan.id));
        }
        for ending in Ending::ALL {
            add(format!("ending_{}", id_of(ending)), self.ending() == Some(ending));
        }
        facts
    }

    /// Sets the flags that the village's talk and changes go by, and what it has for sale.
    pub(in crate::sim) fn update_village(&self, village: &mut Village, hero: &Hero, rules: &Rules) {
        village.shops.for_sale = self.for_sale(hero, rules).collect();
        for (flag, holds) in self.facts(hero, rules) {
            _ = if holds { village.flags.insert(flag) } else { village.flags.remove(&flag) };
        }
    }

    /// Takes up what has been done and decided in the village.
    pub(in crate::sim) fn hear_village(&mut self, village: &mut Village, hero: &Hero, rules: &Rules) {
        let earned = || rules.moor.siege.boons.keys().filter(|flag| village.flags.contains(*flag));
        if !earned().eq(&self.boons) {
            self.boons = earned().cloned().collect();
        }
        // The farewell is heard out first.
        if self.awaits_choice && village.activity == Activity::Idle {
            let [puts_out, keeps] = LAST_CHOICES.map(|flag| village.flags.contains(flag));
            if puts_out || keeps {
                (self.awaits_choice, self.keeps_lamp) = (false, keeps);
                self.update_village(village, hero, rules);
            }
        }
        if village.is_given_up && !self.has_fled && !self.is_won {
            self.has_fled = true;
            self.update_village(village, hero, rules);
        }
    }
}

/// Tells the village what only the place knows of an outing.
pub(super) fn note_site(left: &Site, village: &mut Village) {
    if let Site::Crypt(crypt) = left {
        village.note_deed(&format!("theme_{}", crypt.floor.level.theme));
    }
}

pub(super) fn note_news(news: &[News], dwarves_lost: bool, village: &mut Village) {
    let [retreated, lost_dwarves, forged, stopped_lamp, let_lamp_move, made_grudge] = DEEDS;
    if dwarves_lost {
        village.note_deed(lost_dwarves);
    }
    for entry in news {
        match entry {
            News::Retreated(_) => village.note_deed(retreated),
            News::Forged(_) => village.note_deed(forged),
            News::LampStopped => village.note_deed(stopped_lamp),
            News::Undone(_) => village.note_deed(let_lamp_move),
            News::Grudge { .. } => village.note_deed(made_grudge),
            News::CaptainSlain(id) => village.note_deed(&format!("slew_{id}")),
            News::CaptainLives(id) => village.note_deed(&format!("spared_{id}")),
            _ => {}
        }
    }
}
