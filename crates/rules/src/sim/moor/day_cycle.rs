//! The round of day and night.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::moor::HuntRules;
use crate::content::units::Ticks;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Day,
    Dusk,
    Night,
    Dawn,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct DayCycle {
    /// Counts from 1, and turns over as dawn ends.
    pub day: u32,
    pub phase: Phase,
    pub elapsed: Ticks,
    /// How much longer kills have made this night.
    delay: Ticks,
}

impl DayCycle {
    pub fn at(day: u32, phase: Phase) -> Self {
        Self { day, phase, elapsed: Ticks::ZERO, delay: Ticks::ZERO }
    }

    pub fn length(&self, hunt: &HuntRules) -> Ticks {
        match self.phase {
            Phase::Day => hunt.day,
            Phase::Dusk => hunt.dusk,
            Phase::Night => hunt.night + self.delay,
            Phase::Dawn => hunt.dawn,
        }
    }

    pub fn left(&self, hunt: &HuntRules) -> Ticks {
        self.length(hunt) - self.elapsed
    }

    /// The rules of night hold from the middle of dusk until dawn begins.
    pub fn is_dark(&self, hunt: &HuntRules) -> bool {
        self.phase == Phase::Night || self.phase == Phase::Dusk && self.elapsed >= hunt.dusk.percent(50)
    }

    pub fn is_dawn_near(&self, hunt: &HuntRules) -> bool {
        self.phase == Phase::Night && self.left(hunt) <= hunt.dawn_warning
    }

    /// Once dawn has been announced, nothing holds it back.
    pub(super) fn hold_back_dawn(&mut self, by: Ticks, hunt: &HuntRules) {
        if self.phase == Phase::Night && !self.is_dawn_near(hunt) {
            self.delay = (self.delay + by).min(hunt.longest_delay);
        }
    }

    /// Moves on by a tick, and returns whether a new phase began.
    pub(super) fn advance(&mut self, hunt: &HuntRules) -> bool {
        self.elapsed.count_up();
        if self.left(hunt).is_running() {
            return false;
        }
        *self = match self.phase {
            Phase::Day => Self::at(self.day, Phase::Dusk),
            Phase::Dusk => Self::at(self.day, Phase::Night),
            Phase::Night => Self::at(self.day, Phase::Dawn),
            Phase::Dawn => Self::at(self.day.saturating_add(1), Phase::Day),
        };
        true
    }
}
