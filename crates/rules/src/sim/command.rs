//! Everything a player or a bot can ask of the game. Positions are in the world, never on the screen.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::items::InventoryCommand;
use super::mine::MineCommand;
use super::skirmish::{EnemyId, Heading, Point};
use super::village::VillageCommand;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Walks this way until told otherwise.
    Steer(Heading),
    /// Finds a way to a spot.
    GoTo(Point),
    /// Finds a way to something, then does what it is for.
    Approach(Target),
    Halt,
    /// With no spot, each of these picks the likeliest.
    Strike(Option<Point>),
    /// The pounce, or on the moor by day a lurch.
    Dodge(Option<Point>),
    /// The ray, or on the moor by day a roar.
    Power(Option<Point>),
    /// The ability in a slot, counted from 0.
    Ability(u8, Option<Point>),
    /// Eats, douses, breaks, opens or takes whatever is in reach.
    Use,
    /// Rests the gaze on a spot, or lifts it.
    Look(Option<Point>),
    /// Makes a knight the prey until he dies or another is marked.
    Mark(EnemyId),
    /// In the crypt, this covers the lantern instead.
    ShutEye(bool),
    /// Whether the body stays under the player's hand at night.
    Manual(bool),
    /// Opens or closes the inventory. The world waits while it is open.
    Browse(bool),
    Inventory(InventoryCommand),
    /// Takes one of the mutations, quests or answers on offer. One past the last mutation declines them all.
    Choose(usize),
    /// Plays on after winning.
    GoOn,
    /// Goes back to the village. In the campaign an outing that is not over is given up, as a defeat.
    GoHome,
    VillageCommand(VillageCommand),
    MineCommand(MineCommand),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Enemy(EnemyId),
    Fixture(FixtureId),
    /// The chest or bag on a tile.
    Pile(i32, i32),
}

/// An index into a place's fixtures, which are never removed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct FixtureId(pub(super) usize);
