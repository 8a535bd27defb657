//! All rules. Deterministic: whole numbers, one seeded generator a place, no clock and no hash order.

pub(crate) mod campaign;
mod command;
pub(crate) mod crypt;
mod dice;
mod digest;
mod event;
mod game;
mod hero;
pub(crate) mod items;
pub(crate) mod mine;
pub(crate) mod moor;
pub(crate) mod noise;
mod outing;
mod pairs;
pub(crate) mod skirmish;
pub(crate) mod village;

pub(crate) use command::{Command, FixtureId, Target};
pub(crate) use dice::Dice;
pub(crate) use digest::Digest;
pub(crate) use event::{Event, Refusal};
pub(crate) use game::{Game, Site};
pub(crate) use hero::{Hero, Modifier};
pub(crate) use outing::{Chapter, Difficulty, Mode, Outcome, Outing, Place, Risk, Terms};
