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
mod set_aside;
pub(crate) mod skirmish;
pub(crate) mod village;

pub(crate) use command::{Command, FixtureId, Target};
pub(crate) use dice::Dice;
pub(crate) use digest::Digest;
pub(crate) use event::{Event, Refusal};
pub(crate) use game::{Game, Site};
pub(crate) use hero::{Hero, Modifier};
pub(crate) use outing::{Chapter, Difficulty, Mode, Outcome, Outing, Place, Risk, Terms};
use set_aside::SetAside;

/// `state` after the round trip that a save makes. Each other way to read JSON would compile all the loaders again.
#[cfg(test)]
pub(crate) fn reloaded<T: serde::Serialize + serde::de::DeserializeOwned>(state: &T) -> T {
    let text = serde_json::to_vec(&serde_json::to_value(state).unwrap()).unwrap();
    crate::content::json::from_value(&serde_json::from_slice(&text).unwrap()).unwrap()
}
