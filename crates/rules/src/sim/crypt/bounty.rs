//! The crypt on the campaign's terms: it pays what the board said, and a descent can be left at a stair.

use super::{Crypt, CryptFixtureKind};
use crate::content::Rules;
use crate::content::crypt::{CryptRules, QuestKind};
use crate::content::units::percent_of;
use crate::sim::Chapter;
use crate::sim::skirmish::Point;

impl Crypt {
    fn is_campaign_descent(&self) -> bool {
        self.outing.terms.chapter != Chapter::Free && self.quest.kind == QuestKind::Descent
    }

    /// The gold for leaving by the portal now.
    pub fn bounty(&self, rules: &CryptRules) -> i32 {
        let floors = if self.is_campaign_descent() { self.depth().min(1000) as i32 + 1 } else { 1 };
        match self.outing.terms.chapter {
            Chapter::Free => self.quest.gold(rules),
            _ => i32::from(self.outing.terms.gold) * floors,
        }
    }

    /// A descent is as long as the monster likes, and would otherwise teach more than all the other outings.
    pub(super) fn experience_for(&self, worth: i32, rules: &Rules) -> i32 {
        percent_of(
            worth,
            if self.is_campaign_descent() { rules.campaign.tuning.descent.experience.0 } else { 100 },
        )
    }

    pub(super) fn may_leave_descent(&self, rules: &Rules) -> bool {
        self.is_campaign_descent()
            && self.depth() + 1 >= rules.campaign.tuning.descent.first_way_out.0 as usize
    }

    /// The stairs down, in a descent that has its ways out beside them.
    pub fn campaign_stairs(&self) -> Option<Point> {
        let mut fixtures = self.floor.fixtures.iter().filter(|_| self.is_campaign_descent());
        fixtures.find(|fixture| fixture.kind == CryptFixtureKind::StairsDown).map(|stairs| stairs.at)
    }
}
