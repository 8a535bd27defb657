//! Changes to the world: digging, building, taking down and felling. Goods only ever change form.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ways::Region;
use super::{Cell, Mine, News, Occupant, Store, Turn};
use crate::content::Id;
use crate::content::mine::{MineRules, Role};
use crate::content::units::Ticks;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Fitting {
    pub role: Role,
    /// The mine's age when a farm was last sown, or a trap sprung.
    pub since: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Plant {
    pub kind: Id,
    /// The mine's age when it is fully grown.
    pub ripe_at: u32,
}

impl Mine {
    /// The fitting that covers `cell`, and its bottom-left cell.
    pub fn fitting_at(&self, cell: Cell) -> Option<(Cell, Role)> {
        let Occupant::Built(role) = self.ground.at(cell).occupant else { return None };
        let (across, up) = role.size();
        let mut anchors = cell.span(cell.moved(1 - across, up - 1));
        anchors
            .find(|anchor| self.fittings.get(anchor).is_some_and(|fitting| fitting.role == role))
            .map(|anchor| (anchor, role))
    }

    pub fn built(&self, role: Role) -> impl Iterator<Item = Cell> {
        self.fittings.iter().filter(move |(_, fitting)| fitting.role == role).map(|(&at, _)| at)
    }

    pub fn since(&self, fitting: Cell) -> Ticks {
        Ticks(self.fittings.get(&fitting).map_or(0, |fitting| self.age.saturating_sub(fitting.since)))
    }

    /// Whether something stands on this block.
    pub(super) fn bears_load(&self, cell: Cell) -> bool {
        matches!(self.ground.at(cell.above()).occupant, Occupant::Built(role) if role.needs_floor())
    }

    /// Whether a dwarf from the hearth can get near enough to work on `cell`.
    pub fn is_in_reach(&self, cell: Cell) -> bool {
        cell.stands().any(|stand| self.reach.has(&self.ground, stand))
    }

    pub(super) fn is_joined(&self, cell: Cell) -> bool {
        self.reach.has(&self.ground, cell)
    }

    /// Every perch with a way to the hearth, if the cell `without` were solid.
    pub(super) fn reach_without(&self, without: Option<Cell>) -> Region {
        let mut region = Region::empty(&self.ground);
        region.flood(&self.ground, self.hearth, |cell| {
            self.ground.is_perch(cell) && without.is_none_or(|wall| wall != cell && wall != cell.above())
        });
        region
    }

    pub(super) fn would_wall_in(&self, wall: Cell) -> bool {
        let left = self.reach_without(Some(wall));
        self.dwarves.iter().any(|dwarf| !left.has(&self.ground, dwarf.body.at))
    }

    pub(super) fn break_block(&mut self, at: Cell, turn: &mut Turn) {
        let (rock, mut rubble) = (self.ground.at(at).rock, Store::default());
        if rock == self.ground.number_of(&turn.rules.colony.wall) {
            rubble = Store::of(&turn.rules.builds[&Role::Wall].cost);
        } else if let Some(good) = self.ground.kind(at).and_then(|kind| kind.yields.as_ref()) {
            rubble.add(good, 1);
        }
        self.ground.change(at, |block| block.rock = 0);
        self.spill(at, rubble);
        if let Some(pile) = self.piles.remove(&at.above()) {
            self.spill(at.above(), pile.goods);
        }
        self.uproot(at.above(), turn);
        self.stir(at);
        for opened in [at, at.below()] {
            if opened.neighbours().into_iter().any(|next| self.is_joined(next)) {
                self.reach.flood(&self.ground, opened, |cell| self.ground.is_perch(cell));
            }
        }
        turn.tell(News::Broke { at, rock });
    }

    /// It grows again from its root.
    pub(super) fn fell(&mut self, at: Cell, turn: &mut Turn) {
        let Some(plant) = self.plants.get_mut(&at).filter(|plant| plant.ripe_at <= self.age) else { return };
        let kind = &turn.rules.plants[&plant.kind];
        plant.ripe_at = self.age.saturating_add(kind.grows_in.0);
        self.bring_forth(at, &kind.yields);
        turn.tell(News::Felled { at });
    }

    fn uproot(&mut self, at: Cell, turn: &mut Turn) {
        self.fell(at, turn);
        if self.plants.remove(&at).is_some() {
            self.ground.change(at, |block| block.occupant = Occupant::None);
        }
    }

    pub(super) fn erect(&mut self, at: Cell, role: Role, turn: &mut Turn) {
        at.footprint(role.size()).for_each(|cell| self.uproot(cell, turn));
        if role != Role::Wall {
            return self.install(at, role);
        }
        let number = self.ground.number_of(&turn.rules.colony.wall);
        self.ground.change(at, |block| (block.rock, block.wall, block.water) = (number, number, 0));
        self.reach = self.reach_without(None);
        if let Some(pile) = self.piles.remove(&at) {
            self.spill(self.hearth, pile.goods);
        }
    }

    pub(super) fn install(&mut self, at: Cell, role: Role) {
        self.fittings.insert(at, Fitting { role, since: self.age });
        self.occupy(at, role, Occupant::Built(role));
    }

    pub(super) fn take_down(&mut self, at: Cell, rules: &MineRules) {
        if let Some(Fitting { role, .. }) = self.fittings.remove(&at) {
            self.occupy(at, role, Occupant::None);
            self.spill(at, Store::of(&rules.builds[&role].cost));
        }
    }

    pub(super) fn occupy(&mut self, at: Cell, role: Role, occupant: Occupant) {
        match occupant {
            Occupant::Built(Role::Stockpile) => self.stockpiles.insert(at),
            _ => self.stockpiles.remove(&at),
        };
        at.footprint(role.size())
            .for_each(|cell| self.ground.change(cell, |block| block.occupant = occupant));
    }
}
