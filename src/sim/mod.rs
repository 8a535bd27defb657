//! All rules. Deterministic: whole numbers, one seeded generator a place, no clock and no hash order.

mod command;
pub(crate) mod crypt;
mod digest;
mod event;
mod game;
mod hero;
pub(crate) mod items;
pub(crate) mod moor;
pub(crate) mod noise;
mod outing;
pub(crate) mod skirmish;

pub(crate) use command::{Command, FixtureId, Target};
pub(crate) use digest::Digest;
pub(crate) use event::{Event, Refusal};
pub(crate) use hero::{Damage, Hero, Modifier};
pub(crate) use game::{Game, Site};
pub(crate) use outing::{Difficulty, Outcome, Outing, Place};

/// Portable, and saved with the place that owns it.
pub(crate) type Dice = rand::rngs::Xoshiro256PlusPlus;
