//! Buries the discoveries in hidden ground.

use rand::RngExt;

use super::blocks::Liquid;
use super::{Cell, Discovery, FULL_WATER, Mine, Occupant, Plant};
use crate::content::Id;
use crate::content::mine::{DiscoveryKind, MineRules, StampPart};

/// Nothing is buried this near the gate's column, so that the first shaft can always be sunk.
const SHAFT_CLEARANCE: i32 = 6;
/// Each try after the first few looks further from where the data asks.
const TRIES: i32 = 200;
const STRICT_TRIES: i32 = 20;
/// The rock left between one discovery and the next, or the colony.
const MARGIN: i32 = 2;

impl Mine {
    pub(super) fn bury_discoveries(&mut self, rules: &MineRules) {
        self.has_buried = true;
        // The deepest go first, as a shallow world may not have room for all.
        let mut kinds: Vec<_> = rules.discoveries.iter().collect();
        kinds.sort_by_key(|(_, kind)| -kind.depth.1.0);
        for &(id, kind) in &kinds {
            self.bury(
                id,
                kind,
                [(kind.across.0.0, kind.across.1.0), (kind.depth.0.0, kind.depth.1.0)],
                rules,
            );
        }
        for (id, kind) in kinds {
            let far = (kind.across.1.0, kind.across.1.0.max(self.ground.width / 2));
            for _ in 0..kind.more.0 {
                self.bury(id, kind, [far, (kind.depth.0.0, 2 * kind.depth.1.0)], rules);
            }
        }
    }

    fn bury(&mut self, id: &Id, kind: &DiscoveryKind, [across, depth]: [(i32, i32); 2], rules: &MineRules) {
        let (width, height) = kind.size();
        let deepest = self.ground.height - 6 - MARGIN - self.gate.y;
        for attempt in 0..TRIES {
            let slack = (attempt - STRICT_TRIES).max(0) / 3;
            let across = self.rng.random_range(across.0..=across.1 + slack).max(SHAFT_CLEARANCE);
            let depth =
                self.rng.random_range(depth.0.min(deepest - slack)..=(depth.1 + slack / 4).min(deepest));
            let left = if self.rng.random() { across } else { 1 - across - width };
            let corner = self.gate.moved(left, depth + 1 - height);
            if self.has_room_to_bury(corner, kind, rules) {
                return self.press(id, kind, corner);
            }
        }
    }

    fn has_room_to_bury(&self, corner: Cell, kind: &DiscoveryKind, rules: &MineRules) -> bool {
        let (width, height) = kind.size();
        let (from, to) =
            (corner.moved(-MARGIN, -MARGIN), corner.moved(width - 1 + MARGIN, height - 1 + MARGIN));
        let overlaps = |other: &Discovery| {
            let last = other.last_cell(&rules.discoveries[&other.kind]);
            other.corner.x <= to.x && other.corner.y <= to.y && from.x <= last.x && from.y <= last.y
        };
        let is_untouched = |cell| !self.ground.is_seen(cell) && self.ground.at(cell).level() == 0;
        !self.discoveries.iter().any(overlaps)
            && from.span(to).all(is_untouched)
            && self.raiders.iter().all(|raider| !raider.body.at.is_within(from, to))
    }

    fn press(&mut self, id: &Id, kind: &DiscoveryKind, corner: Cell) {
        let mut discovery = Discovery::new(id.clone(), corner);
        let lining = kind.wall.as_ref().map(|wall| self.ground.number_of(wall));
        for (cell, part) in discovery.parts(kind) {
            let old = self.ground.at(cell);
            let rock = match part {
                StampPart::Rock if old.rock != 0 => old.rock,
                StampPart::Rock => old.wall,
                StampPart::Block(id) => self.ground.number_of(id),
                _ => 0,
            };
            let is_ore = self.ground.stratum(rock).is_some_and(|(_, kind)| kind.ore);
            let wall = match part {
                StampPart::Rock => old.wall,
                StampPart::Block(_) if !is_ore => rock,
                _ => lining.unwrap_or(old.wall),
            };
            self.plants.remove(&cell);
            if let StampPart::Plant(kind) = part {
                self.plants.insert(cell, Plant { kind: kind.clone(), ripe_at: 0 });
            }
            self.ground.change(cell, |block| {
                (block.rock, block.wall, block.occupant) = (rock, wall, Occupant::None);
                match part {
                    StampPart::Water => block.fill(Liquid::Water, FULL_WATER),
                    StampPart::Lava => block.fill(Liquid::Lava, FULL_WATER),
                    _ => {}
                }
            });
        }
        // The hint points at a dry floor on the side of the gate, where a tunnel can enter safely.
        let open = discovery.parts(kind).filter(|(_, part)| !part.is_solid()).map(|(cell, _)| cell);
        let entrance = open.min_by_key(|&cell| {
            let is_floor = self.ground.has_room(cell) && self.ground.is_solid(cell.below());
            (self.ground.at(cell).level(), !is_floor, (cell.x - self.gate.x).abs())
        });
        discovery.entrance = entrance.unwrap_or(corner);
        self.discoveries.push(discovery);
    }
}
