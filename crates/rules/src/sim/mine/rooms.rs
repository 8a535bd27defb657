//! Rooms: spaces that rock and doors enclose, and that their furniture gives a use.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::boosts::BoostSource;
use super::{Cell, Dwarf, LogLine, Mine, MineEvent, Thought, TickContext};
use crate::content::mine::{Building, BuildingMount, BuildingPart, FortRoomKind, LARGEST_ROOM, MineRules};
use crate::content::units::{UpTo, percent_of};
use crate::content::{Id, phrase};

/// Ornaments raise a room's quality no further than this, in percent.
const FINEST: i32 = 150;

/// An enclosed space with something standing in it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct FortRoom {
    /// Without one it lacks the furniture or the size to be of any use.
    pub kind: Option<Id>,
    /// Sorted.
    pub cells: Vec<Cell>,
    /// The top left and the bottom right of its cells.
    pub from: Cell,
    pub to: Cell,
    /// The percent of its kind's effects that it has.
    pub quality: u8,
    pub is_noisy: bool,
}

impl FortRoom {
    pub fn has(&self, cell: Cell) -> bool {
        cell.is_within(self.from, self.to) && self.cells.binary_search(&cell).is_ok()
    }

    pub fn scaled<const MAX: i32>(&self, effect: UpTo<MAX>) -> i32 {
        percent_of(effect.0, self.quality.into())
    }

    fn distance(&self, cell: Cell) -> i32 {
        (self.from.x - cell.x).max(cell.x - self.to.x).max(0)
            + (self.from.y - cell.y).max(cell.y - self.to.y).max(0)
    }
}

impl Mine {
    pub fn enclosure_at(&self, cell: Cell) -> Option<&FortRoom> {
        self.rooms.iter().find(|room| room.has(cell))
    }

    pub fn room_at<'r>(&self, cell: Cell, rules: &'r MineRules) -> Option<(&FortRoom, &'r FortRoomKind)> {
        let room = self.enclosure_at(cell)?;
        Some((room, rules.room(room.kind.as_ref()?)?))
    }

    pub fn rooms_of<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a FortRoom> {
        self.rooms.iter().filter(move |room| room.kind.as_deref() == Some(kind))
    }

    /// How many have a use.
    pub fn room_count(&self) -> usize {
        self.rooms.iter().filter(|room| room.kind.is_some()).count()
    }

    /// How many of a building stand in a room.
    pub fn furniture(&self, room: &FortRoom, building: Building) -> usize {
        self.standing(building).filter(|&at| room.has(at)).count()
    }

    /// The percent that the room around `cell` adds to the speed of what is done there.
    pub(super) fn room_speed(&self, cell: Cell, rules: &MineRules) -> i32 {
        self.room_at(cell, rules).map_or(0, |(room, kind)| room.scaled(kind.speed))
    }

    /// Gives him the good of the room that he has just used, if he is in one.
    pub(super) fn enjoy_room(&self, dwarf: &mut Dwarf, rules: &MineRules) {
        let Some((room, kind)) = self.room_at(dwarf.body.at, rules) else { return };
        dwarf.feel(&kind.id, room.scaled(kind.mood));
        dwarf.boost(BoostSource::Room(kind.id.clone()), &kind.stats, room.quality.into(), self.age);
    }

    pub(super) fn survey_rooms(&mut self, ctx: &mut TickContext) {
        let rooms = self.find_rooms(&ctx.rules.mine);
        if rooms == self.rooms {
            return;
        }
        let before = std::mem::replace(&mut self.rooms, rooms.clone());
        self.rooms_version = self.rooms_version.wrapping_add(1);
        let changed = |rooms: &'_ [FortRoom], others: &[FortRoom]| -> Vec<(Cell, Id)> {
            let is_in = |room: &FortRoom| {
                others
                    .iter()
                    .any(|other| other.kind == room.kind && room.cells.iter().any(|&cell| other.has(cell)))
            };
            let floor = |room: &FortRoom| Cell::new(room.from.x.midpoint(room.to.x), room.to.y);
            rooms
                .iter()
                .filter(|room| !is_in(room))
                .filter_map(|room| Some((floor(room), room.kind.clone()?)))
                .collect()
        };
        for (at, kind) in changed(&before, &rooms) {
            self.record(LogLine::new("room_lost", at).about(&phrase!("room.{kind}")).bad());
        }
        for (at, kind) in changed(&rooms, &before) {
            self.record(LogLine::new("room_made", at).about(&phrase!("room.{kind}")));
            ctx.tell(MineEvent::RoomMade { at, kind });
        }
    }

    fn find_rooms(&self, rules: &MineRules) -> Vec<FortRoom> {
        let (mut rooms, mut looked_at) = (Vec::new(), BTreeSet::new());
        for &at in self.buildings.keys() {
            let stands = self.ground.shape(at).is_some_and(|shape| shape.mount == BuildingMount::Floor);
            if stands && !looked_at.contains(&at) && !self.closes_room(at) && self.is_in_reach(at) {
                let (cells, is_enclosed) = self.space_around(at);
                if is_enclosed {
                    rooms.push(self.appraise(cells.iter().copied().collect(), rules));
                }
                looked_at.extend(cells.into_iter().filter(|&cell| self.ground.shape(cell).is_some()));
            }
        }
        rooms
    }

    /// Nobody fits through one block over a door, so that is closed too.
    fn closes_room(&self, cell: Cell) -> bool {
        let door = |cell| {
            self.ground
                .shape(cell)
                .filter(|shape| shape.has(BuildingPart::Door) || shape.has(BuildingPart::Floodgate))
        };
        let is_transom = || {
            door(cell.below()).is_some_and(|shape| shape.mount == BuildingMount::Floor)
                && self.ground.is_solid(cell.above())
        };
        self.ground.is_solid(cell) || door(cell).is_some() || is_transom()
    }

    /// The open cells joined to `start`, and whether those are all of them, with no sky among them.
    fn space_around(&self, start: Cell) -> (BTreeSet<Cell>, bool) {
        let (mut cells, mut open) = (BTreeSet::from([start]), vec![start]);
        while let Some(cell) = open.pop() {
            if cells.len() > LARGEST_ROOM as usize || self.ground.at(cell).wall == 0 {
                return (cells, false);
            }
            open.extend(
                cell.neighbours().into_iter().filter(|&next| !self.closes_room(next) && cells.insert(next)),
            );
        }
        (cells, true)
    }

    fn appraise(&self, cells: Vec<Cell>, rules: &MineRules) -> FortRoom {
        let corner = |pick: fn(i32, i32) -> i32| {
            cells.iter().fold(cells[0], |end, cell| Cell::new(pick(end.x, cell.x), pick(end.y, cell.y)))
        };
        let (from, to, mut furniture) = (corner(i32::min), corner(i32::max), BTreeMap::<Building, u8>::new());
        for placed in cells.iter().filter_map(|cell| self.buildings.get(cell)) {
            *furniture.entry(placed.building).or_default() += 1;
        }
        let kind = rules.rooms.iter().find(|kind| {
            cells.len() >= kind.size.0 as usize
                && kind.needs.iter().all(|(building, count)| furniture.get(building).unwrap_or(&0) >= count)
        });
        let splendour: i32 = furniture
            .iter()
            .map(|(building, &count)| rules.builds[building].splendour.0 * i32::from(count))
            .sum();
        let mut room =
            FortRoom { kind: kind.map(|kind| kind.id.clone()), cells, from, to, quality: 0, is_noisy: false };
        room.is_noisy = kind.is_some_and(|kind| kind.quiet)
            && self.buildings.iter().any(|(&at, placed)| {
                let near =
                    || at.footprint(self.ground.size_of(placed.building)).map(|cell| room.distance(cell));
                room.distance(at) < 16
                    && near().any(|distance| distance < rules.builds[&placed.building].noise.0)
            });
        room.quality = ((100 + splendour).min(FINEST) >> u8::from(room.is_noisy)) as u8;
        room
    }

    pub fn is_entombed(&self, coffin: Cell) -> bool {
        self.ground.holds(coffin, BuildingPart::Coffin) && self.graves.iter().any(|grave| grave.at == coffin)
    }

    /// Where a dwarf who grieves can go: to the coffin of the last to die, or else to an empty one.
    pub(super) fn coffin_to_visit(&self, rules: &MineRules) -> Option<Cell> {
        let last = self.graves.last()?.at;
        let coffins = self.built(BuildingPart::Coffin).filter(|&at| {
            self.is_joined(at)
                && (at == last || !self.is_entombed(at))
                && self.room_at(at, rules).is_some_and(|(_, kind)| kind.consoles)
        });
        coffins.max_by_key(|&at| at == last)
    }

    pub(super) fn mourn(&mut self, coffin: Cell, dwarf: &mut Dwarf, rules: &MineRules) {
        if !self.is_entombed(coffin)
            && let Some(grave) = self.graves.last_mut()
        {
            grave.at = coffin;
            let name = grave.name;
            self.record(LogLine { dwarf: name, ..LogLine::new("entombed", coffin) });
        }
        dwarf.forget("death");
        dwarf.think(Thought::Glad);
        self.enjoy_room(dwarf, rules);
    }
}
