//! A dwarf: his needs, his mood, and what he has on him.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, Goods, Job, Mine, MineBody, Task};
use crate::content::Id;
use crate::content::item::ItemKind;
use crate::content::mine::{GearSlot, MineRules};
use crate::content::units::{TICKS_PER_SECOND, Ticks, UpTo};
use crate::sim::pairs;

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
    pub mood: UpTo<100>,
    pub thought: Option<(Thought, Ticks)>,
    pub profession: Profession,
    pub job: Option<Job>,
    pub load: Goods,
    #[serde(with = "pairs")]
    #[schemars(with = "Vec<(GearSlot, Id)>")]
    pub gear: BTreeMap<GearSlot, Id>,
}

impl Dwarf {
    pub(super) fn new(name: u8, at: Cell, rules: &MineRules) -> Self {
        // Staggered, so that they do not all down tools together.
        let needs = [1, 2, 3].map(|need| UpTo(SATED - (i32::from(name) * need * 731) % (SATED / 3)));
        Self {
            name,
            body: MineBody::new(at),
            health: rules.colony.health.0,
            needs,
            mood: UpTo(60),
            ..Self::default()
        }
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
        rules.colony.damage.0 + self.power(GearSlot::Worn(ItemKind::Weapon), rules)
    }

    pub fn armour(&self, rules: &MineRules) -> i32 {
        let worn = self
            .gear
            .keys()
            .filter(|slot| !matches!(slot, GearSlot::Pick | GearSlot::Worn(ItemKind::Weapon)));
        worn.map(|&slot| self.power(slot, rules)).sum()
    }

    /// How fast he works, in percent.
    pub fn work_speed(&self) -> i32 {
        55 + self.mood.0 * 3 / 4
    }

    pub(super) fn start_job(&mut self, job: Job) {
        self.job = Some(job);
        self.body.route.clear();
    }

    pub(super) fn think(&mut self, thought: Thought) {
        self.thought = Some((thought, THOUGHT_LASTS));
    }

    pub(super) fn change_mood(&mut self, by: i32) {
        self.mood.0 = (self.mood.0 + by).clamp(0, 100);
    }
}

impl Mine {
    /// Once a second, needs grow, wounds heal, and moods shift.
    pub(super) fn tick_needs(&mut self, dwarf: &mut Dwarf, rules: &MineRules) {
        dwarf.thought.take_if(|(_, left)| left.count_down());
        let clock = self.age.wrapping_add(u32::from(dwarf.name) * 131);
        if !clock.is_multiple_of(TICKS_PER_SECOND) {
            return;
        }
        let every = |seconds: u32| (clock / TICKS_PER_SECOND).is_multiple_of(seconds);
        for (need, lasts) in dwarf.needs.iter_mut().zip(rules.colony.lasts) {
            need.0 = (need.0 - (SATED as u32 * TICKS_PER_SECOND / lasts.0.max(1)) as i32).max(0);
        }
        if every(3) {
            let mending = if dwarf.need(Need::Food) == 0 { -1 } else { 1 };
            dwarf.health = dwarf.health.saturating_add(mending).min(rules.colony.health.0);
        }
        let is_wet = self.ground.is_flooded(dwarf.body.at)
            || (self.weather.is_raining && self.ground.at(dwarf.body.at).wall == 0);
        let unmet = Need::ALL.into_iter().find(|&need| dwarf.need(need) < PRESSING / 2);
        let grievance = match unmet {
            Some(need) => Some([Thought::Hungry, Thought::Thirsty, Thought::Tired][need as usize]),
            None if is_wet => Some(Thought::Wet),
            None => dwarf.job.is_none().then_some(Thought::Bored),
        };
        match grievance {
            Some(_) if every(4) => dwarf.change_mood(-1),
            None if every(10) && dwarf.mood.0 < 70 => dwarf.change_mood(1),
            _ => {}
        }
        let musing = match dwarf.mood.0 {
            ..30 => Some(Thought::Sad),
            80.. => Some(Thought::Glad),
            _ => None,
        };
        if let Some(thought) = musing.filter(|_| every(36)).or(grievance.filter(|_| every(12))) {
            dwarf.think(thought);
        }
    }
}
