//! All rules.

mod outing;

pub(crate) use outing::{Difficulty, Outcome, Outing, Place};
