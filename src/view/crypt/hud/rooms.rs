//! The designed room that the monster is in, and what there is to say of it.

use crate::content::crypt::CryptRules;
use crate::content::room::{CrystalNeed, RoomDesign, RoomRole};
use crate::content::{Id, Phrase, Text, id_of, phrase};
use crate::sim::crypt::level::{Area, tile_of};
use crate::sim::crypt::{ChamberState, Crypt, CryptFixtureKind};

#[derive(Clone, Copy)]
pub(super) struct CurrentRoom<'a> {
    /// Its place in the floor's chambers.
    pub index: usize,
    pub design: &'a RoomDesign,
    pub state: ChamberState,
    pub area: Area,
    id: &'a Id,
}

impl<'a> CurrentRoom<'a> {
    /// A sealed room counts even while the monster stands in its doorway.
    pub fn of(crypt: &'a Crypt, rules: &'a CryptRules) -> Option<Self> {
        let floor = &crypt.floor;
        let sealed =
            floor.chambers.iter().position(|chamber| matches!(chamber.state, ChamberState::Sealed(_)));
        let index = sealed.or_else(|| Some(floor.chamber_at(crypt.monster.body.at, rules)?.0))?;
        let (room, state) = (&floor.level.rooms[floor.chambers[index].room], floor.chambers[index].state);
        let id = room.design.as_ref()?;
        Some(Self { index, design: rules.rooms.get(id)?, state, id, area: room.area })
    }

    pub fn name(&self, text: &Text) -> Phrase {
        text.noun(&phrase!("room.{}", self.id)).name
    }

    /// Its own hint if it has one, or else that of its kind of room.
    pub fn hint(&self, text: &Text) -> Phrase {
        let (own, design) = (phrase!("room.{}.hint", self.id), self.design);
        let rays = design.crystals.iter().filter(|need| **need == CrystalNeed::Beam).count();
        let key = match design.role {
            _ if text.has(&own) => own,
            RoomRole::Puzzle if rays == 0 => "role.puzzle.lamps".into(),
            RoomRole::Puzzle if rays == design.crystals.len() => "role.puzzle.mirrors".into(),
            RoomRole::Vault if !design.waves.is_empty() => "role.vault.waves".into(),
            role => phrase!("role.{}", id_of(role)),
        };
        text.phrase(&key, &[("n", &design.waves.len())])
    }

    /// The wave that is being fought, counted from 1, and how many there are.
    pub fn wave(&self) -> Option<(usize, usize)> {
        let ChamberState::Sealed(come) = self.state else { return None };
        (!self.design.waves.is_empty()).then(|| (usize::from(come).max(1), self.design.waves.len()))
    }

    /// Of a puzzle that is not yet solved: how many crystals are lit, and how many there are.
    pub fn crystals(&self, crypt: &Crypt) -> Option<(usize, usize)> {
        let lit = crypt.floor.fixtures.iter().filter(|fixture| {
            matches!(fixture.kind, CryptFixtureKind::Crystal(_))
                && fixture.done
                && self.area.contains(tile_of(fixture.at))
        });
        (self.design.role == RoomRole::Puzzle && self.state == ChamberState::Waiting)
            .then(|| (lit.count(), self.design.crystals.len()))
    }
}
