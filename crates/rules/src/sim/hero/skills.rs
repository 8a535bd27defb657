//! What the trainer has taught. The hero has a point for each level, and those that it has been given.

use super::{Hero, Modifier};

impl Hero {
    pub fn skills(&self) -> &[Modifier] {
        &self.skills
    }

    pub fn knows(&self, skill: &str) -> bool {
        self.skills.iter().any(|known| *known.id == *skill)
    }

    /// Those not yet spent.
    pub fn skill_points(&self) -> usize {
        (self.level() as usize + usize::from(self.given_points)).saturating_sub(self.skills.len())
    }

    pub fn gain_skill_point(&mut self) {
        self.given_points = self.given_points.saturating_add(1);
    }

    pub fn learn(&mut self, skill: Modifier) {
        self.skills.push(skill);
    }

    pub fn forget_skills(&mut self) {
        self.skills.clear();
    }
}
