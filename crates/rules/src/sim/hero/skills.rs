//! What the trainer has taught. The hero has the points of its levels, and those that it has been given.

use super::Hero;
use crate::content::village::Skill;
use crate::content::{Id, Rules};

const MOST_EARLY_POINTS: usize = 20;

impl Hero {
    pub fn skills(&self) -> &[Id] {
        &self.skills
    }

    pub fn knows(&self, skill: &str) -> bool {
        self.skills.iter().any(|known| **known == *skill)
    }

    /// Whether it has learnt the other side of a fork that `skill` is on.
    pub fn has_ruled_out(&self, skill: &Skill, rules: &Rules) -> bool {
        let mut known = self.skills.iter().filter_map(|id| rules.village.skill(id));
        known.any(|other| {
            other.excludes.as_ref() == Some(&skill.id) || skill.excludes.as_ref() == Some(&other.id)
        })
    }

    /// Those not yet spent. A campaign ends near level 12, so points come faster than levels, up to a limit.
    pub fn skill_points(&self) -> usize {
        let level = self.level() as usize;
        ((level * 3 / 2).min(MOST_EARLY_POINTS).max(level) + usize::from(self.given_points))
            .saturating_sub(self.skills.len())
    }

    pub fn gain_skill_point(&mut self) {
        self.given_points = self.given_points.saturating_add(1);
    }

    pub fn learn(&mut self, skill: Id, rules: &Rules) {
        self.skills.push(skill);
        self.refresh(rules);
    }

    pub fn forget_skills(&mut self, rules: &Rules) {
        self.skills.clear();
        self.refresh(rules);
    }
}
