//! Turns a bare level into a quest's floor: gates, goals, furniture, traps and chests.

use rand::RngExt;

use super::level::{Area, Axis, Level, TileAt, tile_of};
use super::{Breakable, CryptFixture, CryptFixtureKind, Floor, Furniture, Quest, Trap, designs, locks};
use crate::content::Rules;
use crate::content::crypt::{Aura, Chance, QuestKind};
use crate::content::units::percent_of;
use crate::sim::rng::{happens, one_of};
use crate::sim::{Difficulty, GameRng, items};

/// What a hero with no weapon finds at the way in.
const KIT: [&str; 3] = ["short_sword", "healing_potion", "healing_potion"];

/// Where in a room a thing belongs.
#[derive(Clone, Copy)]
enum Placement {
    /// Against one of the two far walls, where it hides nothing and nothing hides it.
    ByWall,
    InTheOpen,
}

impl Floor {
    pub(super) fn build(
        quest: &Quest,
        depth: usize,
        difficulty: Difficulty,
        rules: &Rules,
        rng: &mut GameRng,
    ) -> Self {
        let (crypt, extent) = (&rules.crypt, rules.crypt.quests.size(quest.kind));
        let (theme, has_boss) = (quest.theme_at(depth, crypt), quest.has_boss_at(depth, crypt));
        let designs = designs::choose(
            theme,
            percent_of(extent.rooms.0, crypt.quests.designed_rooms.0),
            has_boss,
            crypt,
            rng,
        );
        let level = Level::generate(&crypt.themes, theme, extent.rooms.0.unsigned_abs(), &designs, rng);
        let mut floor = Self::empty(level, quest.level + depth as i32 * crypt.quests.levels_a_floor.0);
        let keys = if happens(crypt.quests.key_chance, rng) { extent.keys.0 as usize } else { 0 };
        floor.fixtures.iter_mut().for_each(|sconce| sconce.done = extent.dark);
        let mut guarded = floor.place_gates(keys, crypt.fixtures.doors, rng);
        floor.set_goals(quest, depth, rules, &mut guarded);
        for room in 0..floor.level.rooms.len() {
            match floor.level.rooms[room].design.as_ref().map(|id| &crypt.rooms[id]) {
                Some(design) => floor.build_design(room, design, rules, rng),
                None => floor.furnish(room, rules, rng),
            }
        }
        floor.rebuild_maps(crypt);
        floor.populate(has_boss, &guarded, difficulty.rules(rules).enemy_count.0, crypt, rng);
        floor
    }

    /// Hangs the gates and doors, and returns the rooms that hold keys.
    fn place_gates(&mut self, keys: usize, doors: Chance, rng: &mut GameRng) -> Vec<usize> {
        let locks = locks::plan(&self.level, keys);
        for lock in &locks {
            lock.key_rooms.iter().for_each(|&room| self.put_in_middle(room, CryptFixtureKind::Key));
            let gate = CryptFixture::new(lock.doorway.at, CryptFixtureKind::Gate(lock.doorway.axis));
            self.fixtures.push(CryptFixture { progress: lock.key_rooms.len() as u32, ..gate });
        }
        for doorway in &self.level.doorways {
            let is_plain = doorway.rooms.iter().all(|&room| self.level.rooms[room].design.is_none());
            if happens(doors, rng) && is_plain && locks.iter().all(|lock| lock.doorway != *doorway) {
                self.fixtures.push(CryptFixture::new(doorway.at, CryptFixtureKind::Door(doorway.axis)));
            }
        }
        locks.into_iter().flat_map(|lock| lock.key_rooms).collect()
    }

    fn put_in_middle(&mut self, room: usize, kind: CryptFixtureKind) {
        self.fixtures.push(CryptFixture::new(self.level.rooms[room].centre, kind));
    }

    fn set_goals(&mut self, quest: &Quest, depth: usize, rules: &Rules, taken: &mut Vec<usize>) {
        let (lair, quests) = (self.level.lair, &rules.crypt.quests);
        let kind = match quest.kind {
            QuestKind::Slay => return,
            QuestKind::Recover => CryptFixtureKind::Pedestal,
            QuestKind::Rescue => CryptFixtureKind::Cage,
            QuestKind::Shrines => CryptFixtureKind::Shrine,
            QuestKind::Escape => CryptFixtureKind::Portal,
            QuestKind::Descent => CryptFixtureKind::StairsDown,
        };
        // Each further goal is as far as can be from the way in and from the others.
        let mut rooms = vec![0, lair];
        let extent = quests.size(quest.kind);
        for _ in 1 + i32::from(extent.starts_at_goal)..extent.goals.0 {
            rooms.extend(locks::remotest(&self.level, &rooms, |room| !taken.contains(&room)));
        }
        rooms.drain(..usize::from(!extent.starts_at_goal));
        rooms.sort_by_key(|&room| (room == lair, self.level.rooms[room].depth));
        for &room in &rooms {
            // A boss takes the middle of its lair.
            let (x, y) = self.level.rooms[room].centre;
            let aside = i32::from(room == lair && self.level.rooms[lair].design.is_some());
            self.fixtures.push(CryptFixture::new((x - aside, y - aside), kind));
        }
        if depth > 0 {
            self.put_in_middle(0, CryptFixtureKind::StairsUp);
        }
        taken.append(&mut rooms);
    }

    /// A tile with nothing on it or beside it. Things so far apart can never bar the way.
    fn free_tile(&self, room: usize, siting: Placement) -> Option<TileAt> {
        let (level, centre) = (&self.level, self.level.rooms[room].centre);
        level.rooms[room].free.iter().copied().find(|&(x, y)| {
            let around = Area::around((x, y), 1);
            let fits = match siting {
                Placement::ByWall => !level.is_floor(x - 1, y) || !level.is_floor(x, y - 1),
                Placement::InTheOpen => around.tiles().all(|(x, y)| level.is_floor(x, y)),
            };
            let crowds = |fixture: &CryptFixture| match fixture.kind {
                CryptFixtureKind::Sconce => tile_of(fixture.at) == (x, y),
                _ => around.contains(tile_of(fixture.at)),
            };
            fits && !around.contains(centre)
                && !self.fixtures.iter().any(crowds)
                && !self.piles.iter().any(|pile| around.contains(pile.tile))
        })
    }

    pub(super) fn put_by_wall(&mut self, room: usize, kind: CryptFixtureKind) -> bool {
        self.put(room, Placement::ByWall, kind)
    }

    fn put(&mut self, room: usize, siting: Placement, kind: CryptFixtureKind) -> bool {
        let tile = self.free_tile(room, siting);
        tile.inspect(|&tile| self.fixtures.push(CryptFixture::new(tile, kind))).is_some()
    }

    fn furnish(&mut self, room: usize, rules: &Rules, rng: &mut GameRng) {
        use {Breakable::*, Furniture::*};
        let (fittings, is_lair) = (&rules.crypt.fixtures, room == self.level.lair);
        if room != 0
            && (is_lair || happens(fittings.chests, rng))
            && let Some(tile) = self.free_tile(room, Placement::ByWall)
        {
            let count = rng.random_range(1..=fittings.chest_items.0.max(1));
            let hoard = (0..count).map(|_| items::roll(&rules.items, self.base_level + 1, 0, rng));
            self.piles.place_chest(tile, hoard);
        }
        let braziers = if is_lair { 2 } else { usize::from(room == 0 || happens(fittings.braziers, rng)) };
        for _ in 0..braziers {
            let auras: &[Aura] =
                if room == 0 { &[Aura::Heal] } else { &[Aura::Burn, Aura::Slow, Aura::Heal] };
            self.put(room, Placement::InTheOpen, CryptFixtureKind::Brazier(one_of(auras, rng)));
        }
        if happens(fittings.furniture, rng) {
            let (siting, piece) = one_of(
                &[(Placement::InTheOpen, Pillar), (Placement::InTheOpen, Tomb), (Placement::ByWall, Statue)],
                rng,
            );
            for _ in 0..rng.random_range(2..=3) {
                self.put(room, siting, CryptFixtureKind::Furniture(piece));
            }
        }
        self.put_by_wall(room, CryptFixtureKind::Candles(None));
        let breakable = one_of(&[Urn, Barrel, Crate], rng);
        for _ in 0..rng.random_range(0..=fittings.breakables.0) {
            self.put_by_wall(room, CryptFixtureKind::Breakable(breakable));
        }
        if room != 0 && !is_lair && happens(fittings.traps, rng) {
            let kinds = [
                CryptFixtureKind::Trap(Trap::Spikes),
                CryptFixtureKind::Trap(Trap::Vent),
                CryptFixtureKind::Web,
            ];
            self.lay_traps(room, one_of(&kinds, rng));
        }
    }

    /// Some in the room, and one in a corridor that leads from it, where it cannot be walked round.
    fn lay_traps(&mut self, room: usize, kind: CryptFixtureKind) {
        for _ in 0..3 {
            self.put(room, Placement::InTheOpen, kind);
        }
        let Some(doorway) = self.level.doorways.iter().find(|doorway| doorway.rooms[0] == room) else {
            return;
        };
        let (x, y) = doorway.at;
        let sides = if doorway.axis == Axis::X { [(x, y - 1), (x, y + 1)] } else { [(x - 1, y), (x + 1, y)] };
        let is_vacant = |tile: &TileAt| self.fixtures.iter().all(|fixture| tile_of(fixture.at) != *tile);
        let outside = sides.into_iter().filter(is_vacant).find(|&tile| self.level.room_at(tile).is_none());
        self.fixtures.extend(outside.map(|tile| CryptFixture::new(tile, kind)));
    }

    pub(super) fn leave_kit(&mut self, rules: &Rules) {
        let tile = self.free_tile(0, Placement::InTheOpen).or(self.free_tile(0, Placement::ByWall));
        let kit = KIT.into_iter().filter_map(|base| items::plain(&rules.items, base, self.base_level));
        self.piles.place_chest(tile.unwrap_or(self.level.rooms[0].centre), kit);
        self.rebuild_field();
    }
}
