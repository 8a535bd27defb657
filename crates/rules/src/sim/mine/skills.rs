//! What a dwarf gets better at by doing it.

use serde::Serialize;

use super::{Dwarf, LogLine, Mine, MineEvent, Task, TickContext, Work};
use crate::content::mine::{DwarfStat, MineRules};
use crate::content::units::Ticks;
use crate::content::{id_of, phrase};

/// Fights are short, so a second of one teaches as much as this many of work.
const FIGHT_TEACHES: u32 = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum DwarfSkill {
    Mining,
    Building,
    Crafting,
    Farming,
    Fighting,
}

impl DwarfSkill {
    pub const ALL: [Self; 5] = [Self::Mining, Self::Building, Self::Crafting, Self::Farming, Self::Fighting];

    pub(super) fn of(task: &Task) -> Option<Self> {
        Some(match task {
            Task::Order((_, Work::Dig)) | Task::DigOut(_) => Self::Mining,
            Task::Order((_, Work::Chop)) | Task::Harvest(_) => Self::Farming,
            Task::Order(_) => Self::Building,
            Task::Craft(..) => Self::Crafting,
            Task::Fight(_) => Self::Fighting,
            _ => return None,
        })
    }
}

impl Dwarf {
    pub fn level(&self, skill: DwarfSkill, rules: &MineRules) -> usize {
        rules.people.skill_levels.partition_point(|takes| *takes <= self.practice[skill as usize])
    }

    /// In percent.
    pub fn skill_bonus(&self, skill: DwarfSkill, rules: &MineRules) -> i32 {
        self.level(skill, rules) as i32 * rules.people.skill_bonus.0
    }
}

impl Mine {
    /// Counts `time` towards a skill, as fast as he learns.
    pub(super) fn practise(
        &mut self,
        dwarf: &mut Dwarf,
        skill: DwarfSkill,
        time: Ticks,
        ctx: &mut TickContext,
    ) {
        let rules = &ctx.rules.mine;
        let (level, learnt) =
            (dwarf.level(skill, rules), time.percent(dwarf.scaled(100, DwarfStat::Learning, rules)));
        dwarf.practice[skill as usize] = dwarf.practice[skill as usize] + learnt;
        if dwarf.level(skill, rules) > level {
            dwarf.notice("skilled", rules);
            ctx.tell(MineEvent::Skilled { at: dwarf.body.at, skill });
            if level + 1 == rules.people.skill_levels.len() {
                let topic = phrase!("skill.{}", id_of(skill));
                self.record(LogLine::new("mastered", dwarf.body.at).by(dwarf.name).about(&topic));
            }
        }
    }

    /// He learns from the last second, if he spent it at work.
    pub(super) fn learn(&mut self, dwarf: &mut Dwarf, ctx: &mut TickContext) {
        let task = dwarf.job.as_ref().filter(|job| job.worked.is_running()).map(|job| &job.task);
        if let Some(skill) = task.and_then(DwarfSkill::of) {
            let seconds = if skill == DwarfSkill::Fighting { FIGHT_TEACHES } else { 1 };
            self.practise(dwarf, skill, Ticks(seconds * Ticks::seconds(1.0).0), ctx);
        }
    }
}
