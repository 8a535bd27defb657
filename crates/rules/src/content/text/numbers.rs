//! Numbers with their signs and separators, which differ between languages and so come from the `number.` lines.

use std::fmt::{self, Display};

use super::{SlotValue, Text};
use crate::content::{Phrase, phrase};

/// A number as it is written, which still picks a plural form.
struct Numeral {
    written: Phrase,
    count: u64,
}

impl Display for Numeral {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.written)
    }
}

impl SlotValue for Numeral {
    fn count(&self) -> Option<u64> {
        Some(self.count)
    }
}

impl Text {
    /// Such as `+3` or `-3`.
    pub fn signed(&self, amount: i32) -> impl SlotValue + use<> {
        let (key, count) = (if amount < 0 { "number.loss" } else { "number.gain" }, amount.unsigned_abs());
        Numeral { written: self.phrase(key, &[("n", &count)]), count: count.into() }
    }

    /// Such as `1,234,567`.
    pub fn grouped(&self, count: u64) -> impl SlotValue + use<> {
        Numeral { written: self.in_thousands(count), count }
    }

    /// Such as `2:05`.
    pub fn clock(&self, seconds: u64) -> Phrase {
        self.phrase(
            "number.clock",
            &[("minutes", &(seconds / 60)), ("seconds", &phrase!("{:02}", seconds % 60))],
        )
    }

    /// Such as `1.5` for 15.
    pub fn tenths(&self, tenths: u32) -> Phrase {
        self.phrase("number.decimal", &[("whole", &(tenths / 10)), ("fraction", &(tenths % 10))])
    }

    fn in_thousands(&self, count: u64) -> Phrase {
        if count < 1000 {
            return phrase!("{count}");
        }
        let (thousands, units) = (self.in_thousands(count / 1000), phrase!("{:03}", count % 1000));
        self.phrase("number.thousands", &[("thousands", &thousands), ("units", &units)])
    }
}
