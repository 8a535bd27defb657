//! One level with all that is in it, and what the monster has seen of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::creature::CreatureDetails;
use super::level::{Area, Level, TileAt, centre_of, tile_of};
use super::light::LightMap;
use super::{Chamber, Creature, CryptFixture, CryptFixtureKind};
use crate::content::Rules;
use crate::content::crypt::CryptRules;
use crate::content::units::{Length, TILE};
use crate::sim::items::{Container, Item, Piles};
use crate::sim::skirmish::{Corpse, EnemiesSetAside, Field, Footing, Heading, Obstacle, Point};
use crate::sim::{Event, FixtureId};

/// In tiles, which is a little past the edge of the widest frame.
const SIGHT: i32 = 12;
const CHEST_RADIUS: Length = Length::tiles(0.25);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Floor {
    pub level: Level,
    /// The level of its weakest creatures.
    pub base_level: i32,
    pub fixtures: Vec<CryptFixture>,
    /// In order of id.
    pub creatures: Vec<Creature>,
    pub corpses: Vec<Corpse>,
    pub piles: Piles,
    /// What has become of its designed rooms.
    #[serde(default)]
    pub chambers: Vec<Chamber>,
    pub(super) spawned: u32,
    /// A bit for each tile, row by row.
    seen: Vec<u32>,
    #[serde(default)]
    set_aside: FloorSetAside,
    #[serde(skip)]
    pub field: Field,
    #[serde(skip, default = "no_light")]
    pub light: LightMap,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
struct FloorSetAside {
    creatures: EnemiesSetAside<CreatureDetails>,
    items: Vec<(TileAt, Item)>,
}

fn no_light() -> LightMap {
    LightMap::new((1, 1), |_, _| true, [0; 3])
}

impl Floor {
    /// It must be surveyed before anything moves in it.
    pub(super) fn empty(level: Level, rank: i32) -> Self {
        Self {
            fixtures: level
                .sconces
                .iter()
                .map(|sconce| CryptFixture::new(sconce.floor, CryptFixtureKind::Sconce))
                .collect(),
            level,
            base_level: rank,
            creatures: Vec::new(),
            corpses: Vec::new(),
            piles: Piles::default(),
            chambers: Vec::new(),
            spawned: 0,
            seen: Vec::new(),
            set_aside: FloorSetAside::default(),
            field: Field::default(),
            light: no_light(),
        }
    }

    /// Where the monster comes in: a step from the middle of the first room, where stairs may stand.
    pub(super) fn start(&self) -> Point {
        let (x, y) = self.level.rooms[0].centre;
        centre_of((x + 1, y + 1))
    }

    /// Works out where bodies and light can go.
    pub(super) fn rebuild_maps(&mut self, rules: &CryptRules) {
        let ((width, height), level) = (self.level.size(), &self.level);
        let doors = self.shut(|kind| matches!(kind, CryptFixtureKind::Door(_)));
        let is_wall = |x, y| !level.is_floor(x, y) || doors.contains(&(x, y));
        self.light =
            LightMap::new((width, height), is_wall, rules.themes.get_or_first(&level.theme).1.ambient);
        self.seen.resize(((width * height) as usize).div_ceil(32), 0);
        self.rebuild_field();
    }

    pub(super) fn rebuild_field(&mut self) {
        let gates = self.shut(|kind| matches!(kind, CryptFixtureKind::Gate(_) | CryptFixtureKind::Seal(_)));
        let footing = |at| match tile_of(at) {
            (x, y) if self.level.is_floor(x, y) && !gates.contains(&(x, y)) => Footing::Dry,
            _ => Footing::Wall,
        };
        let chests = self.piles.iter().filter(|pile| pile.container == Container::Chest);
        let chests =
            chests.map(|chest| Obstacle { at: centre_of(chest.tile), radius: CHEST_RADIUS, tall: false });
        let obstacles = self.fixtures.iter().filter_map(CryptFixture::obstacle).chain(chests);
        let (width, height) = self.level.size();
        // A sealed room is cut off from the way in. Its rim is always bare.
        let start = self.sealed_room().map_or(self.start(), |room| centre_of((room.area.x, room.area.y)));
        self.field = Field::new(width.max(height), footing, obstacles, start);
    }

    fn shut(&self, is_wanted: impl Fn(CryptFixtureKind) -> bool) -> Vec<TileAt> {
        let shut = self.fixtures.iter().filter(|fixture| !fixture.done && is_wanted(fixture.kind));
        shut.map(|fixture| tile_of(fixture.at)).collect()
    }

    /// Whether the monster can walk up to `at` without opening another gate.
    pub fn is_reachable(&self, at: Point) -> bool {
        let beside = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)];
        beside.into_iter().any(|(x, y)| self.field.is_open(at + Point::at_corner(x, y)))
    }

    pub fn is_in_sight(&self, from: Point, to: Point) -> bool {
        self.light.line_is_clear(tile_of(from), tile_of(to))
    }

    /// Where a shot from `from` to `to` is stopped by a wall, a pillar or a shut door.
    pub fn first_stop(&self, from: Point, to: Point) -> Option<Point> {
        let far = self.field.first_tall(from, to);
        let (end, steps) = (far.unwrap_or(to), from.distance(to).0 / (TILE / 2) + 1);
        let mut way = (1..=steps).map(|step| from + (end - from).scaled(step, steps));
        way.find(|&at| matches!(tile_of(at), (x, y) if self.light.is_wall(x, y))).or(far)
    }

    /// Open ground `distance` along `heading`, or `margin` short of whatever is in the way.
    pub(super) fn open_spot_along(
        &self,
        from: Point,
        heading: Heading,
        distance: Length,
        margin: Length,
    ) -> Option<Point> {
        let far = from + heading.times(distance);
        self.field.nearest_open(self.first_stop(from, far).map_or(far, |stop| stop.toward(from, margin)))
    }

    #[inline]
    fn seen_bit(&self, (x, y): TileAt) -> Option<(usize, u32)> {
        let index = Area::of_size(self.level.size()).contains((x, y)).then(|| y * self.level.size().0 + x)?;
        Some((index as usize / 32, 1 << (index % 32)))
    }

    #[inline]
    pub fn is_seen(&self, tile: TileAt) -> bool {
        self.seen_bit(tile).is_some_and(|(word, bit)| self.seen[word] & bit != 0)
    }

    pub fn tiles_seen(&self) -> u32 {
        self.seen.iter().map(|word| word.count_ones()).sum()
    }

    /// Marks all that can be seen from `eye`. A glimpse into a room shows all of it, with its walls.
    pub(super) fn reveal_from(&mut self, eye: Point) {
        let from = tile_of(eye);
        for (x, y) in Area::around(from, SIGHT).tiles() {
            let is_new = |floor: &Self| !Area::around((x, y), 1).tiles().all(|tile| floor.is_seen(tile));
            if !self.light.is_wall(x, y) && is_new(self) && self.light.line_is_clear(from, (x, y)) {
                let area = self.level.room_at((x, y)).map(|room| self.level.rooms[room].area.grown(1));
                for tile in area.unwrap_or(Area::around((x, y), 1)).tiles() {
                    if let Some((word, bit)) = self.seen_bit(tile) {
                        self.seen[word] |= bit;
                    }
                }
            }
        }
    }

    /// Puts out flames by no doing of the monster's, which earns it nothing.
    pub(super) fn put_out(&mut self, is_reached: impl Fn(&CryptFixture) -> bool, events: &mut Vec<Event>) {
        self.fixtures
            .iter_mut()
            .filter(|flame| is_reached(flame))
            .for_each(|flame| _ = flame.put_out(events));
    }

    pub fn fixture(&self, id: FixtureId) -> Option<&CryptFixture> {
        self.fixtures.get(id.0)
    }

    pub fn numbered_fixtures(&self) -> impl Iterator<Item = (FixtureId, &CryptFixture)> + Clone {
        self.fixtures.iter().enumerate().map(|(index, fixture)| (FixtureId(index), fixture))
    }

    /// Fits a loaded floor to the rules, and returns how many things are set aside.
    pub(super) fn restore(&mut self, all_rules: &Rules) -> usize {
        let (rules, FloorSetAside { creatures, items }) = (&all_rules.crypt, &mut self.set_aside);
        let has_known_rank =
            |details: &CreatureDetails| details.elite.iter().all(|id| rules.enemies.elites.contains_key(id));
        let count =
            creatures.sift((&mut self.creatures, &mut self.corpses), &rules.creatures, has_known_rank)
                + self.piles.restore(all_rules, items);
        self.rebuild_maps(rules);
        count
    }
}
