//! The things that stand in a level.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::level::{Axis, TileAt, centre_of};
use crate::content::crypt::{Aura, Glow, TrapRules};
use crate::content::effect::Element;
use crate::content::room::CrystalNeed;
use crate::content::units::{Length, Ticks};
use crate::sim::Event;
use crate::sim::skirmish::{Obstacle, Point};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct CryptFixture {
    pub at: Point,
    pub kind: CryptFixtureKind,
    /// Whether it has been opened, taken, broken or put out; or, for a shrine, lit.
    pub done: bool,
    /// Ticks of a shrine's kindling, pulses of a healing flame, whether a flame has ever been put out, or the keys that a gate takes.
    pub progress: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CryptFixtureKind {
    /// A wall torch. These come first in a floor's list, in the order of its level's sconces.
    Sconce,
    Brazier(Aura),
    /// Only the timedemo gives them a glow of their own.
    Candles(#[serde(skip)] Option<Glow>),
    /// Opens for whoever comes near. Until then it stops light and sight.
    Door(Axis),
    /// Takes keys. It stops bodies and shots, but not light.
    Gate(Axis),
    Key,
    Breakable(Breakable),
    Furniture(Furniture),
    Trap(Trap),
    Web,
    Shrine,
    /// Holds the relic.
    Pedestal,
    Cage,
    Portal,
    StairsDown,
    StairsUp,
    /// Bars a doorway of a room that is being fought in. It is done while it is open.
    Seal(Axis),
    /// Stands on the floor before the false wall on this tile.
    SecretWall(TileAt),
    /// Turns the ray by a right angle. With a progress of 0 it faces the viewer, and with 1 it is edge on.
    Mirror,
    Crystal(CrystalNeed),
    /// A brazier that only gives light: red, green or blue, by its channel.
    Lamp(u8),
    /// Marks where to stand for a puzzle's ray.
    Lens,
    Altar,
    Merchant,
    /// Something for sale. Its progress is the seed of the item.
    Ware,
    /// Becomes a chest when its room is solved.
    CagedChest,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Breakable {
    Urn,
    Barrel,
    Crate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Furniture {
    Pillar,
    Statue,
    Tomb,
    Bookcase,
    Throne,
    Anvil,
    Mushroom,
    Coffin,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trap {
    Spikes,
    Vent,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TrapPhase {
    Resting,
    Warning,
    /// For this long already.
    Striking(Ticks),
}

impl Trap {
    pub fn element(self) -> Element {
        match self {
            Self::Spikes => Element::Physical,
            Self::Vent => Element::Fire,
        }
    }
}

impl CryptFixture {
    pub const RADIUS: Length = Length::tiles(0.33);

    pub(super) fn new(tile: TileAt, kind: CryptFixtureKind) -> Self {
        Self { at: centre_of(tile), kind, done: false, progress: 0 }
    }

    pub(super) fn obstacle(&self) -> Option<Obstacle> {
        use CryptFixtureKind::*;
        let tall = matches!(
            self.kind,
            Furniture(self::Furniture::Pillar | self::Furniture::Statue | self::Furniture::Bookcase)
        );
        let is_solid = matches!(
            self.kind,
            Furniture(_)
                | Brazier(_)
                | Shrine
                | Pedestal
                | Cage
                | Mirror
                | Crystal(_)
                | Lamp(_)
                | Altar
                | Merchant
                | Ware
                | CagedChest
        );
        is_solid.then_some(Obstacle { at: self.at, radius: Self::RADIUS, tall })
    }

    /// Whether it is a flame that can be put out and lit again, and is burning.
    pub fn is_flame(&self) -> bool {
        self.can_burn() && !self.done
    }

    /// The axis of the arch that stands round it, if one does.
    pub fn arch(&self) -> Option<Axis> {
        use CryptFixtureKind::{Door, Gate, Seal};
        if let Door(axis) | Gate(axis) | Seal(axis) = self.kind { Some(axis) } else { None }
    }

    pub fn heals(&self) -> bool {
        self.kind == CryptFixtureKind::Brazier(Aura::Heal)
    }

    /// Returns whether it was a burning flame.
    pub(super) fn put_out(&mut self, events: &mut Vec<Event>) -> bool {
        let was_burning = self.is_flame();
        self.done |= was_burning;
        events.extend(was_burning.then_some(Event::Doused { at: self.at }));
        was_burning
    }

    pub fn can_burn(&self) -> bool {
        matches!(
            self.kind,
            CryptFixtureKind::Sconce | CryptFixtureKind::Brazier(_) | CryptFixtureKind::Lamp(_)
        )
    }

    /// Whether the monster can do anything with it.
    pub fn is_usable(&self) -> bool {
        use CryptFixtureKind::*;
        match self.kind {
            Brazier(Aura::Heal) | Candles(_) | Door(_) | Furniture(_) | Trap(_) | Web | Seal(_)
            | Crystal(_) | Lens | Merchant | CagedChest => false,
            Sconce | Brazier(_) | Lamp(_) | Mirror | Portal | StairsDown | StairsUp => true,
            Shrine => self.progress == 0,
            Gate(_) | Key | Breakable(_) | Pedestal | Cage | SecretWall(_) | Altar | Ware => !self.done,
        }
    }

    /// Where a trap is in its round. Neighbours fire one after another, so that a row of them ripples.
    pub fn trap_phase(&self, age: u32, rules: &TrapRules) -> TrapPhase {
        let (x, y) = self.at.nearest_corner();
        let round = (rules.rests + rules.warns + rules.strikes).0.max(1);
        match Ticks(age.wrapping_add((x + y).unsigned_abs() * 14) % round) {
            time if time < rules.rests => TrapPhase::Resting,
            time if time < rules.rests + rules.warns => TrapPhase::Warning,
            time => TrapPhase::Striking(time - rules.rests - rules.warns),
        }
    }
}
