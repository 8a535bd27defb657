//! The hour and the rain.

use rand::RngExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Mine, MineEvent, TickContext};
use crate::content::units::{TICKS_PER_SECOND, Ticks};

/// In seconds.
const RAIN_LASTS: std::ops::Range<u32> = 40..80;
const DRY_LASTS: std::ops::Range<u32> = 200..420;
/// The mean ticks between two flashes.
const LIGHTNING: u32 = 420;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Weather {
    /// Since midnight.
    pub hour: Ticks,
    pub is_raining: bool,
    pub turns_in: Ticks,
}

impl Weather {
    pub(super) fn morning(day: Ticks) -> Self {
        Self { hour: day.percent(32), is_raining: false, turns_in: day.percent(140) + Ticks(1) }
    }

    pub(super) fn is_night(&self, day: Ticks) -> bool {
        !(day.percent(22)..day.percent(78)).contains(&self.hour)
    }
}

impl Mine {
    pub(super) fn tick_weather(&mut self, ctx: &mut TickContext) {
        let weather = &mut self.weather;
        weather.hour = Ticks((weather.hour.0 + 1) % ctx.rules.mine.colony.day.0.max(1));
        if weather.turns_in.count_down() {
            weather.is_raining ^= true;
            weather.turns_in = Ticks(
                TICKS_PER_SECOND
                    * self.rng.random_range(if weather.is_raining { RAIN_LASTS } else { DRY_LASTS }),
            );
        }
        if weather.is_raining && self.rng.random_range(0..LIGHTNING) == 0 {
            ctx.tell(MineEvent::Lightning);
        }
    }
}
