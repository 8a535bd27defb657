//! All rules. Deterministic: whole numbers, one seeded generator a place, no clock and no hash order.

pub mod campaign;
mod command;
mod context;
pub mod crypt;
mod digest;
mod event;
mod game;
mod hero;
pub mod items;
pub mod mine;
pub mod moor;
pub mod noise;
mod outing;
mod pairs;
mod quick_hash;
mod risk;
mod rng;
mod saved;
mod set_aside;
mod setup;
pub mod skirmish;
mod summary;
pub mod village;

pub use command::{Command, FixtureId, Target};
use context::TickContext;
pub use digest::Digest;
pub use event::{Event, Refusal};
pub use game::{Game, Site};
pub use hero::{ABILITY_SLOTS, Hero, Mutation, Relic};
pub use outing::{Chapter, Difficulty, Mode, Outcome, Outing, OutingTerms, Place, QuestKind};
pub use risk::Risk;
pub use rng::GameRng;
use set_aside::SetAside;
pub use setup::GameSetup;
pub use summary::RunSummary;

/// `state` after the round trip that a save makes. Each other way to read JSON would compile all the loaders again.
#[cfg(test)]
pub fn reloaded<T: serde::Serialize + serde::de::DeserializeOwned>(state: &T) -> T {
    let text = serde_json::to_vec(&serde_json::to_value(state).unwrap()).unwrap();
    crate::content::json::from_value(&serde_json::from_slice(&text).unwrap()).unwrap()
}
