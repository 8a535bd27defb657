//! A day of the calendar, in UTC.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::{Text, phrase};

const MICROS_PER_DAY: u64 = 86_400_000_000;

/// Its digits, such as 20261231. That number is also the day's seed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub(crate) struct UtcDate(u64);

impl UtcDate {
    /// From microseconds since 1970, by Howard Hinnant's `civil_from_days`, whose years begin in March.
    pub fn at(micros: u64) -> Self {
        let days = micros / MICROS_PER_DAY + 719_468;
        let (era, of_era) = (days / 146_097, days % 146_097);
        let years = (of_era - of_era / 1460 + of_era / 36_524 - of_era / 146_096) / 365;
        let of_year = of_era - (365 * years + years / 4 - years / 100);
        let months = (5 * of_year + 2) / 153;
        let (month, day) = ((months + 2) % 12 + 1, of_year - (153 * months + 2) / 5 + 1);
        Self((400 * era + years + u64::from(month <= 2)) * 10_000 + month * 100 + day)
    }

    pub fn seed(self) -> u64 {
        self.0
    }

    pub fn written(self, text: &Text) -> String {
        let [year, month, day] =
            [self.0 / 10_000, self.0 / 100 % 100, self.0 % 100].map(|part| phrase!("{part:02}"));
        text.fill("number.date", &[("year", &year), ("month", &month), ("day", &day)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_turns_at_midnight_in_utc() {
        for (seconds, digits) in [
            (0, 19_700_101),
            (951_782_400, 20_000_229),
            (1_798_761_599, 20_261_231),
            (1_798_761_600, 20_270_101),
            (4_107_542_400, 21_000_301),
        ] {
            assert_eq!(UtcDate::at(seconds * 1_000_000).seed(), digits);
        }
    }
}
