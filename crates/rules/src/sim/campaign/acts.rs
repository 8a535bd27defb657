//! The calendar: three acts, the set pieces that end the first two, and the respite after a lost siege.

use super::Campaign;
use crate::content::Rules;

const ACTS: i32 = 3;

fn act_after(made: i32, rules: &Rules) -> i32 {
    (made * ACTS / rules.campaign.tuning.outings.0.max(1) + 1).min(ACTS)
}

impl Campaign {
    pub fn outings_made(&self) -> i32 {
        self.outings.values().map(|&count| i32::from(count)).sum()
    }

    /// Until the siege first comes.
    pub fn outings_before_siege(&self, rules: &Rules) -> i32 {
        (rules.campaign.tuning.outings.0 - self.outings_made()).max(0)
    }

    /// Until the siege must be met, or met again.
    pub fn outings_left(&self, rules: &Rules) -> i32 {
        self.outings_before_siege(rules) + i32::from(self.respite)
    }

    /// From 1. The siege ends the last act.
    pub fn act(&self, rules: &Rules) -> u8 {
        act_after(self.outings_made(), rules) as u8
    }

    /// Whether the outing after the first `made` ends an act that has a captain.
    pub fn is_set_piece(made: i32, rules: &Rules) -> bool {
        let act = act_after(made, rules);
        act_after(made + 1, rules) > act && rules.moor.captains.values().any(|captain| captain.act.0 == act)
    }

    /// How many outings will have been made when the next is on the board.
    pub(super) fn next_set_piece(&self, rules: &Rules) -> Option<i32> {
        (self.outings_made()..rules.campaign.tuning.outings.0).find(|&made| Self::is_set_piece(made, rules))
    }

    /// The outings after which something of `act` is first offered. Half of an act is kept back for its middle.
    pub(super) fn opening_of(act: i32, is_kept_back: bool, rules: &Rules) -> i32 {
        let halves = 2 * (act - 1).max(0) + i32::from(is_kept_back);
        (halves * rules.campaign.tuning.outings.0 + 2 * ACTS - 1) / (2 * ACTS)
    }
}
