//! Experience, levels and gold.

use super::Hero;
use crate::content::Stat;
use crate::content::item::TOP_LEVEL;

impl Hero {
    pub fn level(&self) -> i32 {
        self.level_and_progress().0
    }

    /// The points earned in this level and the points that it takes. At the top level, both are 1.
    pub fn experience_progress(&self) -> (i32, i32) {
        self.level_and_progress().1
    }

    fn level_and_progress(&self) -> (i32, (i32, i32)) {
        let mut left = self.experience.max(0);
        for (level, needed) in (1..).zip(self.growth.experience) {
            if left < needed.0 {
                return (level, (left, needed.0));
            }
            left -= needed.0;
        }
        (TOP_LEVEL, (1, 1))
    }

    /// Returns whether that made a new level.
    pub fn gain_experience(&mut self, points: i32) -> bool {
        let before = self.level();
        self.experience = self.experience.saturating_add(self.boosted(points, Stat::ExperienceGain));
        self.level() > before
    }

    pub fn with_gold_find(&self, amount: i32) -> i32 {
        self.boosted(amount, Stat::GoldFind)
    }

    /// Returns the gold gained, which gold find makes more than `amount`.
    pub fn gain_gold(&mut self, amount: i32) -> i32 {
        let gained = self.with_gold_find(amount);
        self.gold = self.gold.saturating_add(gained);
        gained
    }

    /// The level of the loot from an enemy or a place. One that the hero has outgrown meets it halfway.
    pub fn loot_level(&self, source_level: i32) -> i32 {
        source_level.max(source_level.midpoint(self.level())).clamp(1, TOP_LEVEL)
    }
}
