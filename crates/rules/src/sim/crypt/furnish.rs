//! Turns a bare level into a quest's floor: gates, goals, furniture, traps and chests.

use rand::RngExt;

use super::level::{Area, Axis, Level, TileAt, tile_of};
use super::{Breakable, Fixture, FixtureKind, Floor, Furniture, Quest, Trap, locks};
use crate::content::Rules;
use crate::content::crypt::{Aura, Chance, QuestKind};
use crate::sim::dice::{happens, one_of};
use crate::sim::{Dice, Difficulty, items};

/// What a hero with no weapon finds at the way in.
const KIT: [&str; 3] = ["short_sword", "healing_potion", "healing_potion"];

/// Where in a room a thing belongs.
#[derive(Clone, Copy)]
enum Siting {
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
        dice: &mut Dice,
    ) -> Self {
        let (crypt, extent) = (&rules.crypt, rules.crypt.quests.extent(quest.kind));
        let level =
            Level::generate(&crypt.themes, quest.theme_at(depth, crypt), extent.rooms.0.unsigned_abs(), dice);
        let mut floor = Self::empty(level, quest.level + depth as i32 * crypt.quests.levels_a_floor.0);
        let mut guarded = floor.lock_up(extent.keys.0 as usize, crypt.fittings.doors, dice);
        floor.set_goals(quest, depth, rules, &mut guarded);
        for room in 0..floor.level.rooms.len() {
            floor.furnish(room, rules, dice);
        }
        floor.survey(crypt);
        floor.populate(
            quest.has_boss_at(depth, crypt),
            &guarded,
            difficulty.rules(rules).numbers.0,
            crypt,
            dice,
        );
        floor
    }

    /// Hangs the gates and doors, and returns the rooms that hold keys.
    fn lock_up(&mut self, keys: usize, doors: Chance, dice: &mut Dice) -> Vec<usize> {
        let locks = locks::plan(&self.level, keys);
        for lock in &locks {
            lock.key_rooms.iter().for_each(|&room| self.put_in_middle(room, FixtureKind::Key));
            let gate = Fixture::new(lock.doorway.at, FixtureKind::Gate(lock.doorway.axis));
            self.fixtures.push(Fixture { progress: lock.key_rooms.len() as u32, ..gate });
        }
        for doorway in &self.level.doorways {
            if happens(doors, dice) && locks.iter().all(|lock| lock.doorway != *doorway) {
                self.fixtures.push(Fixture::new(doorway.at, FixtureKind::Door(doorway.axis)));
            }
        }
        locks.into_iter().flat_map(|lock| lock.key_rooms).collect()
    }

    fn put_in_middle(&mut self, room: usize, kind: FixtureKind) {
        self.fixtures.push(Fixture::new(self.level.rooms[room].centre, kind));
    }

    fn set_goals(&mut self, quest: &Quest, depth: usize, rules: &Rules, taken: &mut Vec<usize>) {
        let (lair, quests) = (self.level.lair, &rules.crypt.quests);
        let kind = match quest.kind {
            QuestKind::Slay => return,
            QuestKind::Recover => FixtureKind::Pedestal,
            QuestKind::Rescue => FixtureKind::Cage,
            QuestKind::Shrines => FixtureKind::Shrine,
            QuestKind::Escape => FixtureKind::Portal,
            QuestKind::Descent => FixtureKind::StairsDown,
        };
        // Each further goal is as far as can be from the way in and from the others.
        let mut rooms = vec![0, lair];
        for _ in 1..quests.extent(quest.kind).goals.0 {
            rooms.extend(locks::remotest(&self.level, &rooms, |room| !taken.contains(&room)));
        }
        rooms.remove(0);
        rooms.sort_by_key(|&room| (room == lair, self.level.rooms[room].depth));
        if quest.kind != QuestKind::Descent || !quest.ends_at(depth, &rules.crypt) {
            rooms.iter().for_each(|&room| self.put_in_middle(room, kind));
        }
        if depth > 0 {
            self.put_in_middle(0, FixtureKind::StairsUp);
        }
        taken.append(&mut rooms);
    }

    /// A tile with nothing on it or beside it. Things so far apart can never bar the way.
    fn vacancy(&self, room: usize, siting: Siting) -> Option<TileAt> {
        let (level, centre) = (&self.level, self.level.rooms[room].centre);
        level.rooms[room].free.iter().copied().find(|&(x, y)| {
            let around = Area::around((x, y), 1);
            let fits = match siting {
                Siting::ByWall => !level.is_floor(x - 1, y) || !level.is_floor(x, y - 1),
                Siting::InTheOpen => around.tiles().all(|(x, y)| level.is_floor(x, y)),
            };
            let crowds = |fixture: &Fixture| match fixture.kind {
                FixtureKind::Sconce => tile_of(fixture.at) == (x, y),
                _ => around.contains(tile_of(fixture.at)),
            };
            fits && !around.contains(centre)
                && !self.fixtures.iter().any(crowds)
                && !self.piles.iter().any(|pile| around.contains(pile.tile))
        })
    }

    pub(super) fn put_by_wall(&mut self, room: usize, kind: FixtureKind) -> bool {
        self.put(room, Siting::ByWall, kind)
    }

    fn put(&mut self, room: usize, siting: Siting, kind: FixtureKind) -> bool {
        let tile = self.vacancy(room, siting);
        tile.inspect(|&tile| self.fixtures.push(Fixture::new(tile, kind))).is_some()
    }

    fn furnish(&mut self, room: usize, rules: &Rules, dice: &mut Dice) {
        use {Breakable::*, Furniture::*};
        let (fittings, is_lair) = (&rules.crypt.fittings, room == self.level.lair);
        if room != 0
            && (is_lair || happens(fittings.chests, dice))
            && let Some(tile) = self.vacancy(room, Siting::ByWall)
        {
            let count = dice.random_range(1..=fittings.chest_items.0.max(1));
            let hoard = (0..count).map(|_| items::roll(&rules.items, self.rank + 1, 0, dice));
            self.piles.place_chest(tile, hoard);
        }
        let braziers = if is_lair { 2 } else { usize::from(room == 0 || happens(fittings.braziers, dice)) };
        for _ in 0..braziers {
            let auras: &[Aura] =
                if room == 0 { &[Aura::Heal] } else { &[Aura::Burn, Aura::Slow, Aura::Heal] };
            self.put(room, Siting::InTheOpen, FixtureKind::Brazier(one_of(auras, dice)));
        }
        if happens(fittings.furniture, dice) {
            let (siting, piece) = one_of(
                &[(Siting::InTheOpen, Pillar), (Siting::InTheOpen, Tomb), (Siting::ByWall, Statue)],
                dice,
            );
            for _ in 0..dice.random_range(2..=3) {
                self.put(room, siting, FixtureKind::Furniture(piece));
            }
        }
        self.put_by_wall(room, FixtureKind::Candles(None));
        let breakable = one_of(&[Urn, Barrel, Crate], dice);
        for _ in 0..dice.random_range(0..=fittings.breakables.0) {
            self.put_by_wall(room, FixtureKind::Breakable(breakable));
        }
        if room != 0 && !is_lair && happens(fittings.traps, dice) {
            let kinds = [FixtureKind::Trap(Trap::Spikes), FixtureKind::Trap(Trap::Vent), FixtureKind::Web];
            self.lay_traps(room, one_of(&kinds, dice));
        }
    }

    /// Some in the room, and one in a corridor that leads from it, where it cannot be walked round.
    fn lay_traps(&mut self, room: usize, kind: FixtureKind) {
        for _ in 0..3 {
            self.put(room, Siting::InTheOpen, kind);
        }
        let Some(doorway) = self.level.doorways.iter().find(|doorway| doorway.rooms[0] == room) else {
            return;
        };
        let (x, y) = doorway.at;
        let sides = if doorway.axis == Axis::X { [(x, y - 1), (x, y + 1)] } else { [(x - 1, y), (x + 1, y)] };
        let is_vacant = |tile: &TileAt| self.fixtures.iter().all(|fixture| tile_of(fixture.at) != *tile);
        let outside = sides.into_iter().filter(is_vacant).find(|&tile| self.level.room_at(tile).is_none());
        self.fixtures.extend(outside.map(|tile| Fixture::new(tile, kind)));
    }

    pub(super) fn leave_kit(&mut self, rules: &Rules) {
        let tile = self.vacancy(0, Siting::InTheOpen).or(self.vacancy(0, Siting::ByWall));
        let kit = KIT.into_iter().filter_map(|base| items::plain(&rules.items, base, self.rank));
        self.piles.place_chest(tile.unwrap_or(self.level.rooms[0].centre), kit);
        self.lay_field();
    }
}
