//! A dwarf: who he is, what he needs, and what he has on him.

use std::collections::BTreeMap;

use rand::seq::IteratorRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, DwarfSkill, Feeling, Goods, Job, Mine, MineBody, Task, Wounds};
use crate::content::Id;
use crate::content::item::ItemKind;
use crate::content::mine::{DwarfStat, DwarfStats, GearSlot, MineRules, Situation, TraitKind};
use crate::content::units::{Ticks, UpTo, percent_of};
use crate::sim::{noise, pairs};

pub const MAX_DWARVES: usize = 24;
/// A need that is fully met.
pub const SATED: i32 = 10_000;
/// Below this a need interrupts any job, with minutes still in hand.
pub const PRESSING: i32 = 3_000;
const THOUGHT_LASTS: Ticks = Ticks::seconds(3.5);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    Food,
    Drink,
    Rest,
}

impl Need {
    pub const ALL: [Self; 3] = [Self::Food, Self::Drink, Self::Rest];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Thought {
    Hungry,
    Thirsty,
    Tired,
    Bored,
    Glad,
    Sad,
    Wet,
    Afraid,
    Angry,
    Stuck,
}

impl Thought {
    pub const ALL: [Self; 10] = {
        use Thought::*;
        [Hungry, Thirsty, Tired, Bored, Glad, Sad, Wet, Afraid, Angry, Stuck]
    };
}

/// The work that a dwarf takes before any other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Profession {
    #[default]
    Any,
    Dig,
    Build,
    Craft,
    Haul,
}

impl Profession {
    pub fn next(self) -> Self {
        [Self::Dig, Self::Build, Self::Craft, Self::Haul, Self::Any][self as usize]
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Dwarf {
    /// Which of the names he bears. No two share one.
    pub name: u8,
    pub body: MineBody,
    pub health: i32,
    /// In the order of [`Need::ALL`].
    pub needs: [UpTo<SATED>; 3],
    /// It drifts towards the sum of his reasons for it.
    pub mood: UpTo<100>,
    pub thought: Option<(Thought, Ticks)>,
    pub profession: Profession,
    pub job: Option<Job>,
    pub load: Goods,
    #[serde(with = "pairs")]
    #[schemars(with = "Vec<(GearSlot, Id)>")]
    pub gear: BTreeMap<GearSlot, Id>,
    /// One whose mod is missing does nothing.
    #[serde(default)]
    pub(super) traits: Vec<Id>,
    /// As of the last second.
    #[serde(default)]
    pub(super) situations: Vec<Situation>,
    #[serde(default)]
    pub(super) feelings: Vec<Feeling>,
    /// The time that he has spent at each skill, in the order of [`DwarfSkill::ALL`].
    #[serde(default)]
    pub(super) practice: [Ticks; DwarfSkill::ALL.len()],
    #[serde(default)]
    pub wounds: Wounds,
    /// He is in the squad.
    #[serde(default)]
    pub is_enlisted: bool,
    /// How long he has had nothing to do.
    #[serde(default)]
    pub idle_for: Ticks,
    /// How much longer he keeps running from what he saw.
    #[serde(default)]
    pub(super) fear: Ticks,
    #[serde(default)]
    pub(super) boosts: Vec<super::boosts::Boost>,
    /// How long he has gone without air.
    #[serde(default)]
    pub(super) breath_held: Ticks,
}

impl Dwarf {
    fn new(name: u8, at: Cell, seed: u64, rules: &MineRules) -> Self {
        // Staggered, so that they do not all down tools together.
        let needs = [1, 2, 3].map(|need| UpTo(SATED - (i32::from(name) * need * 731) % (SATED / 3)));
        let mut dwarf = Self { name, body: MineBody::new(at), needs, mood: UpTo(60), ..Self::default() };
        dwarf.deal_traits(seed, rules);
        dwarf.health = dwarf.max_health(rules);
        dwarf.notice("new_home", rules);
        dwarf
    }

    /// Gives him his traits, if he has none. They follow from the seed and his name.
    pub(super) fn deal_traits(&mut self, seed: u64, rules: &MineRules) {
        if !self.traits.is_empty() {
            return;
        }
        for draw in 0..rules.people.traits_each.0 {
            let fits = |(id, kind): &(&Id, &TraitKind)| {
                self.traits(rules)
                    .all(|(own, of)| own != *id && (of.group.is_none() || of.group != kind.group))
            };
            let open: Vec<_> = rules.people.traits.iter().filter(fits).map(|(id, _)| id).collect();
            let luck = noise::hash(seed as u32, self.name.into(), draw) as usize;
            self.traits.extend(open.get(luck % open.len().max(1)).copied().cloned());
        }
    }

    pub fn traits<'r>(&self, rules: &'r MineRules) -> impl Iterator<Item = (&'r Id, &'r TraitKind)> {
        self.traits.iter().filter_map(|id| rules.people.traits.get_key_value(id))
    }

    /// What a trait adds to a stat just now.
    pub(super) fn trait_stat(&self, kind: &TraitKind, stat: DwarfStat) -> i32 {
        let now = self.situations.iter().filter_map(|situation| kind.when.get(situation));
        now.chain([&kind.stats]).map(|stats| amount(stats, stat)).sum()
    }

    /// The total from his traits, injuries, meals, rooms and gear.
    pub fn stat(&self, stat: DwarfStat, rules: &MineRules) -> i32 {
        let of_traits = self.traits(rules).map(|(_, kind)| self.trait_stat(kind, stat));
        of_traits.chain(self.injuries(rules).map(|(_, kind, _)| amount(&kind.stats, stat))).sum::<i32>()
            + self.boosted(stat)
    }

    /// `usual`, changed by the percent in `stat`, which never takes it under a fifth.
    pub(super) fn scaled(&self, usual: i32, stat: DwarfStat, rules: &MineRules) -> i32 {
        percent_of(usual, 100 + self.stat(stat, rules).clamp(-80, 900))
    }

    pub fn need(&self, need: Need) -> i32 {
        self.needs[need as usize].0
    }

    pub fn task(&self) -> Option<&Task> {
        self.job.as_ref().map(|job| &job.task)
    }

    pub(super) fn power(&self, slot: GearSlot, rules: &MineRules) -> i32 {
        self.gear.get(&slot).and_then(|good| rules.gear.get(good)).map_or(0, |gear| gear.power)
    }

    pub fn pick(&self, rules: &MineRules) -> i32 {
        self.power(GearSlot::Pick, rules)
    }

    pub fn damage(&self, rules: &MineRules) -> i32 {
        let armed = rules.colony.damage.0 + self.power(GearSlot::Worn(ItemKind::Weapon), rules);
        let skilled = percent_of(armed, 100 + self.skill_bonus(DwarfSkill::Fighting, rules));
        self.scaled(skilled, DwarfStat::Damage, rules)
    }

    pub fn armour(&self, rules: &MineRules) -> i32 {
        let worn = self.gear.keys().filter(|slot| matches!(slot, GearSlot::Worn(_)) && !slot.is_weapon());
        worn.map(|&slot| self.power(slot, rules)).sum()
    }

    pub fn max_health(&self, rules: &MineRules) -> i32 {
        self.scaled(rules.colony.health.0, DwarfStat::Health, rules).max(1)
    }

    pub fn health_percent(&self, rules: &MineRules) -> i32 {
        self.health.saturating_mul(100) / self.max_health(rules)
    }

    /// How many goods he can carry.
    pub fn carries(&self, rules: &MineRules) -> u32 {
        self.scaled(rules.colony.carries.0, DwarfStat::Carrying, rules).max(1).unsigned_abs()
    }

    /// How fast he works before skill counts, in percent.
    pub fn zeal(&self, rules: &MineRules) -> i32 {
        self.scaled(55 + self.mood.0 * 3 / 4, DwarfStat::Work, rules)
    }

    /// How fast he does `task`, in percent.
    pub fn work_speed(&self, task: &Task, rules: &MineRules) -> i32 {
        let bonus = DwarfSkill::of(task).map_or(0, |skill| self.skill_bonus(skill, rules));
        percent_of(self.zeal(rules), 100 + bonus)
    }

    pub(super) fn start_job(&mut self, job: Job) {
        self.job = Some(job);
        self.body.route.clear();
    }

    pub(super) fn think(&mut self, thought: Thought) {
        self.thought = Some((thought, THOUGHT_LASTS));
    }
}

pub(super) fn amount(stats: &DwarfStats, stat: DwarfStat) -> i32 {
    stats.get(&stat).map_or(0, |amount| amount.0)
}

impl Mine {
    pub fn dwarf(&self, name: u8) -> Option<&Dwarf> {
        self.dwarves.iter().find(|dwarf| dwarf.name == name)
    }

    /// Returns his name, if there was room for him. He takes a dead dwarf's name only when no other is left.
    pub fn add_dwarf(&mut self, at: Cell, rules: &MineRules) -> Option<u8> {
        let free = (0..rules.colony.names.0.max(MAX_DWARVES as i32) as u8)
            .filter(|&name| self.dwarf(name).is_none());
        let (worn, fresh): (Vec<_>, Vec<_>) =
            free.partition(|&name| self.graves.iter().any(|grave| grave.name == Some(name)));
        let names = if fresh.is_empty() { worn } else { fresh };
        let name =
            names.into_iter().choose_stable(&mut self.rng).filter(|_| self.dwarves.len() < MAX_DWARVES)?;
        let at = if self.is_joined(at) { at } else { self.hearth };
        self.dwarves.push(Dwarf::new(name, at, self.outing.seed, rules));
        Some(name)
    }
}
