//! A dwarf's needs, and the reasons for his mood.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::dwarf::{PRESSING, amount};
use super::{Dwarf, LogLine, Mine, Need, SATED, Task, Thought, TickContext};
use crate::content::Id;
use crate::content::mine::{DwarfStat, MineRules, Situation};
use crate::content::units::{TICKS_PER_SECOND, Ticks, percent_of};

pub(super) const SECOND: Ticks = Ticks(TICKS_PER_SECOND);
/// How long he remembers a meal, a bed or a room.
const MEMORY: Ticks = Ticks::seconds(480.0);
/// With nothing to do for this long he is bored, and the player is told.
pub(super) const BORED_AFTER: Ticks = Ticks::seconds(12.0);
/// In blocks.
pub(super) const COMPANY: i32 = 6;
const DEEP: i32 = 40;

/// A reason for his mood that wears off.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Feeling {
    id: Id,
    mood: i16,
    left: Ticks,
}

/// Where a reason for his mood comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MoodSource {
    Feeling,
    Trait,
    Injury,
}

impl Dwarf {
    /// Gives him a reason for his mood, in place of the last of its kind.
    pub(super) fn feel(&mut self, id: &str, mood: i32) {
        self.feel_for(id, mood, MEMORY);
    }

    fn feel_for(&mut self, id: &str, mood: i32, left: Ticks) {
        let mood = mood.clamp(-100, 100) as i16;
        match self.feelings.iter_mut().find(|feeling| *feeling.id == *id) {
            Some(feeling) => (feeling.mood, feeling.left) = (mood, left),
            None => self.feelings.push(Feeling { id: id.into(), mood, left }),
        }
    }

    /// Gives him one of the reasons that `dwarves.json` lists.
    pub(super) fn notice(&mut self, id: &str, rules: &MineRules) {
        if let Some(reason) = rules.people.mood.reasons.get(id) {
            self.feel_for(id, reason.mood.0, reason.lasts);
        }
    }

    pub(super) fn feels(&self, id: &str) -> bool {
        self.feelings.iter().any(|feeling| *feeling.id == *id)
    }

    pub(super) fn forget(&mut self, id: &str) {
        self.feelings.retain(|feeling| *feeling.id != *id);
    }

    /// All that moves his mood from the usual, each with its points.
    pub fn mood_reasons<'a>(
        &'a self,
        rules: &'a MineRules,
    ) -> impl Iterator<Item = (MoodSource, &'a Id, i32)> {
        let feelings = self.feelings.iter().map(|Feeling { id, mood, .. }| {
            let strengths = self.traits(rules).filter_map(|(_, kind)| kind.feels.get(id));
            (MoodSource::Feeling, id, strengths.fold((*mood).into(), |mood, by| percent_of(mood, by.0)))
        });
        let traits = self
            .traits(rules)
            .map(|(id, kind)| (MoodSource::Trait, id, self.trait_stat(kind, DwarfStat::Mood)));
        let injuries = self
            .injuries(rules)
            .map(|(id, kind, _)| (MoodSource::Injury, id, amount(&kind.stats, DwarfStat::Mood)));
        feelings.chain(traits).chain(injuries).filter(|(.., mood)| *mood != 0)
    }

    pub fn is_miserable(&self, rules: &MineRules) -> bool {
        self.mood.0 < rules.people.mood.sulks_below.0
    }

    /// His own count of time, so that the dwarves do not all do a thing in the same tick.
    fn clock(&self, age: u32) -> u32 {
        age.wrapping_add(u32::from(self.name) * 131)
    }
}

impl Mine {
    /// Whether he is too unhappy to take up new work just now. Nobody sulks while the colony has no food.
    pub fn is_sulking(&self, dwarf: &Dwarf, rules: &MineRules) -> bool {
        let mood = &rules.people.mood;
        dwarf.is_miserable(rules)
            && dwarf.clock(self.age) % mood.sulk_every.0.max(1) < mood.sulk_lasts.0
            && self.best_meal(Need::Food, rules).is_some()
    }

    /// Once a second, needs grow, wounds heal, skills grow and moods shift.
    pub(super) fn tick_needs(&mut self, dwarf: &mut Dwarf, ctx: &mut TickContext) {
        dwarf.thought.take_if(|(_, left)| left.count_down());
        dwarf.fear.count_down();
        self.tick_statuses(dwarf, ctx);
        let (rules, clock) = (&ctx.rules.mine, dwarf.clock(self.age));
        if !SECOND.divides(clock) {
            return;
        }
        let (second, was_fed) = (clock / SECOND.0, dwarf.need(Need::Food) > 0);
        let rates = [DwarfStat::Hunger, DwarfStat::Thirst, DwarfStat::Tiredness];
        for (index, (lasts, rate)) in rules.colony.lasts.into_iter().zip(rates).enumerate() {
            let used = dwarf.scaled((SATED as u32 * SECOND.0 / lasts.0.max(1)) as i32, rate, rules);
            dwarf.needs[index].0 = (dwarf.needs[index].0 - used).max(0);
        }
        if was_fed && dwarf.need(Need::Food) == 0 {
            self.warn(LogLine::new("starving", dwarf.body.at).by(dwarf.name), ctx);
        }
        let is_idle = dwarf.job.is_none() && !self.is_sulking(dwarf, rules);
        dwarf.idle_for = if is_idle { dwarf.idle_for + SECOND } else { Ticks::ZERO };
        self.look_around(dwarf, rules);
        self.tick_wounds(dwarf, second, ctx);
        self.learn(dwarf, ctx);
        self.tick_mood(dwarf, second, rules);
    }

    fn look_around(&self, dwarf: &mut Dwarf, rules: &MineRules) {
        let (at, is_wounded) = (dwarf.body.at, dwarf.health_percent(rules) < 50);
        // His own stand-in is among those counted.
        let near = self.dwarves.iter().filter(|other| other.body.at.distance(at) <= COMPANY);
        let (count, cheer) = near.fold((0, 0), |(count, cheer), other| {
            (count + 1, other.stat(DwarfStat::Cheer, rules).max(cheer))
        });
        let all = [
            (Situation::Night, self.weather.is_night(rules.colony.day)),
            (Situation::Outdoors, self.ground.at(at).wall == 0),
            (Situation::Deep, at.y - self.gate.y >= DEEP),
            (Situation::Alone, count <= 1),
            (Situation::Wounded, is_wounded),
        ];
        dwarf.situations.clear();
        dwarf.situations.extend(all.into_iter().filter_map(|(situation, holds)| holds.then_some(situation)));
        if cheer > 0 {
            dwarf.feel_for("company", cheer, Ticks::seconds(60.0));
        }
    }

    fn tick_mood(&self, dwarf: &mut Dwarf, second: u32, rules: &MineRules) {
        dwarf.feelings.retain_mut(|feeling| {
            feeling.left = feeling.left - SECOND;
            feeling.left.is_running()
        });
        let is_wet = self.ground.is_flooded(dwarf.body.at)
            || (self.weather.is_raining && self.ground.at(dwarf.body.at).wall == 0);
        let lacks = |need| dwarf.need(need) < PRESSING / 2;
        let grievances = [
            (lacks(Need::Food), "hungry", Thought::Hungry),
            (lacks(Need::Drink), "thirsty", Thought::Thirsty),
            (lacks(Need::Rest), "tired", Thought::Tired),
            (is_wet, "wet", Thought::Wet),
            (dwarf.idle_for >= BORED_AFTER, "bored", Thought::Bored),
            (dwarf.task() == Some(&Task::Shelter), "frightened", Thought::Afraid),
        ];
        let mut worst = None;
        for (_, id, thought) in grievances.into_iter().filter(|(holds, ..)| *holds) {
            dwarf.notice(id, rules);
            worst = worst.or(Some(thought));
        }
        let due = dwarf
            .mood_reasons(rules)
            .fold(rules.people.mood.base.0, |sum, (.., mood)| sum.saturating_add(mood));
        dwarf.mood.0 += (due.clamp(0, 100) - dwarf.mood.0).clamp(-2, 2);
        let musing = match dwarf.mood.0 {
            ..30 => Some(Thought::Sad),
            80.. => Some(Thought::Glad),
            _ => None,
        };
        let every = |seconds| second.is_multiple_of(seconds);
        if let Some(thought) = musing.filter(|_| every(36)).or(worst.filter(|_| every(12))) {
            dwarf.think(thought);
        }
    }
}
