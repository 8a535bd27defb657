//! The stone of one level: its tiles, the rooms and doorways they form, and what marks them.

mod decorate;
mod plan;
#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::content::Id;
use crate::content::room::RoomDesign;
use crate::content::theme::ThemeRules;
use crate::content::units::TILE;
use crate::sim::GameRng;
use crate::sim::skirmish::Point;

pub use crate::sim::items::TileAt;

#[inline]
pub fn tile_of(point: Point) -> TileAt {
    (point.x.div_euclid(TILE), point.y.div_euclid(TILE))
}

#[inline]
pub fn centre_of((x, y): TileAt) -> Point {
    Point::new(x * TILE + TILE / 2, y * TILE + TILE / 2)
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Level {
    pub theme: Id,
    size: (i32, i32),
    tiles: Vec<LevelTile>,
    /// Room 0 is the way in.
    pub rooms: Vec<Room>,
    /// The room for a boss: the largest, a dead end, and far from room 0.
    pub lair: usize,
    /// Two for each corridor, one at either end, next to each other in this list.
    pub doorways: Vec<Doorway>,
    pub sconces: Vec<Sconce>,
    pub overlays: Vec<Overlay>,
}

/// Floor or wall, and the frame that each of its four surfaces shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(from = "u32", into = "u32")]
pub struct LevelTile {
    pub is_floor: bool,
    pub floor: u8,
    pub left: u8,
    pub right: u8,
    pub top: u8,
}

/// A rectangle of tiles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Room {
    /// All floor in it is this room's. Its shape may leave walls in it too.
    pub area: Area,
    /// Floor, like the eight tiles around it.
    pub centre: TileAt,
    /// The fewest corridors between it and room 0.
    pub depth: u32,
    /// Its floor, but for the centre and the tiles by a doorway, in a random order.
    pub free: Vec<TileAt>,
    /// The design that it is built to, if any.
    #[serde(default)]
    pub design: Option<Id>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Axis {
    X,
    Y,
}

/// One floor tile between two walls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Doorway {
    pub at: TileAt,
    /// The axis that a door spans here, from wall to wall. One walks through along the other.
    pub axis: Axis,
    /// The room it opens on, and the room at the far end of its corridor.
    pub rooms: [usize; 2],
    /// Whether its corridor is the only way between those rooms.
    pub is_bridge: bool,
}

/// The sides of a wall that can be seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum WallFace {
    /// Looks along +y.
    Left,
    /// Looks along +x.
    Right,
}

/// A torch on a wall.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Sconce {
    pub wall: TileAt,
    pub face: WallFace,
    /// The tile that it lights from.
    pub floor: TileAt,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Overlay {
    pub name: Id,
    pub at: TileAt,
    /// The face of the wall that it hangs on, or none if it lies on the floor.
    pub face: Option<WallFace>,
    /// Pixels right and down from the middle of its tile, or of its face's foot.
    pub offset: (i8, i8),
}

impl Level {
    /// The longest side of any level, generated or not.
    pub const MAX_SIDE: i32 = 256;

    /// A level of `rooms` rooms, which is held to 6 to 24, on at most 80 by 80 tiles. A theme that `themes`
    /// lacks gives way to the first it has. As many of `designs` are built as fit, and one for the lair is built there.
    pub fn generate(
        themes: &ThemeRules,
        theme: &Id,
        rooms: u32,
        designs: &[(&Id, &RoomDesign)],
        rng: &mut GameRng,
    ) -> Self {
        let (id, theme) = themes.get_or_first(theme);
        let plan = plan::LevelPlan::new(theme, rooms.clamp(6, 24) as usize, designs, rng);
        let mut level = plan.carve(id, designs, rng);
        decorate::choose_images(&mut level, theme, rng);
        decorate::decorate(&mut level, theme, rng);
        level
    }

    /// Plain stone, with no rooms and nothing on it.
    pub fn bare(theme: &Id, size: (i32, i32), is_floor: impl Fn(i32, i32) -> bool) -> Self {
        let tile = |(x, y)| LevelTile { is_floor: is_floor(x, y), ..LevelTile::default() };
        Self {
            theme: theme.clone(),
            size,
            tiles: Area::of_size(size).tiles().map(tile).collect(),
            rooms: Vec::new(),
            lair: 0,
            doorways: Vec::new(),
            sconces: Vec::new(),
            overlays: Vec::new(),
        }
    }

    #[inline]
    pub fn size(&self) -> (i32, i32) {
        self.size
    }

    /// All beyond the level's edge is wall.
    #[inline]
    pub fn tile(&self, x: i32, y: i32) -> LevelTile {
        let is_inside = Area::of_size(self.size).contains((x, y));
        if is_inside { self.tiles[(y * self.size.0 + x) as usize] } else { LevelTile::default() }
    }

    #[inline]
    pub fn is_floor(&self, x: i32, y: i32) -> bool {
        self.tile(x, y).is_floor
    }

    pub(super) fn set_floor(&mut self, (x, y): TileAt, is_floor: bool) {
        if Area::of_size(self.size).contains((x, y)) {
            self.tiles[(y * self.size.0 + x) as usize].is_floor = is_floor;
        }
    }

    /// The room whose floor this tile is. Doorways and corridors are in none.
    pub fn room_at(&self, (x, y): TileAt) -> Option<usize> {
        self.rooms.iter().position(|room| room.area.contains((x, y))).filter(|_| self.is_floor(x, y))
    }

    /// Whether all that a save says of the level can be indexed by.
    fn check(&self) -> Result<(), &'static str> {
        let ((width, height), whole) = (self.size, Area::of_size(self.size));
        let is_side = |side| (1..=Self::MAX_SIDE).contains(&side);
        if !is_side(width) || !is_side(height) || self.tiles.len() != (width * height) as usize {
            return Err("the level's tiles do not fill its size");
        }
        let fits = |Area { x, y, w, h }| {
            whole.contains((x, y)) && is_side(w) && is_side(h) && whole.contains((x + w - 1, y + h - 1))
        };
        let mut places = (self.rooms.iter().flat_map(|room| room.free.iter().chain([&room.centre])))
            .chain(self.doorways.iter().map(|doorway| &doorway.at))
            .chain(self.sconces.iter().flat_map(|sconce| [&sconce.wall, &sconce.floor]))
            .chain(self.overlays.iter().map(|overlay| &overlay.at));
        if !places.all(|&at| whole.contains(at)) || !self.rooms.iter().all(|room| fits(room.area)) {
            return Err("a part of the level lies outside it");
        }
        let mut rooms = self.doorways.iter().flat_map(|doorway| doorway.rooms).chain([self.lair]);
        if rooms.any(|room| room >= self.rooms.len()) {
            return Err("the level names a room that it lacks");
        }
        Ok(())
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, writer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let level = Self::deserialize(reader)?;
        level.check().map(|()| level).map_err(serde::de::Error::custom)
    }
}

/// A save holds four bits for each field.
impl From<u32> for LevelTile {
    fn from(bits: u32) -> Self {
        let [is_floor, floor, left, right, top] = [0, 4, 8, 12, 16].map(|shift| (bits >> shift & 15) as u8);
        Self { is_floor: is_floor != 0, floor, left, right, top }
    }
}

impl From<LevelTile> for u32 {
    fn from(LevelTile { is_floor, floor, left, right, top }: LevelTile) -> u32 {
        [top, right, left, floor, is_floor.into()]
            .into_iter()
            .fold(0, |bits, part| bits << 4 | u32::from(part))
    }
}

impl Area {
    #[inline]
    pub fn of_size((w, h): (i32, i32)) -> Self {
        Self { x: 0, y: 0, w, h }
    }

    #[inline]
    pub fn contains(self, (x, y): TileAt) -> bool {
        (self.x..self.x + self.w).contains(&x) && (self.y..self.y + self.h).contains(&y)
    }

    /// Row by row.
    pub fn tiles(self) -> impl Iterator<Item = TileAt> {
        (self.y..self.y + self.h).flat_map(move |y| (self.x..self.x + self.w).map(move |x| (x, y)))
    }

    #[inline]
    pub fn around((x, y): TileAt, reach: i32) -> Self {
        Self { x, y, w: 1, h: 1 }.grown(reach)
    }

    #[inline]
    pub fn grown(self, by: i32) -> Self {
        Self { x: self.x - by, y: self.y - by, w: self.w + 2 * by, h: self.h + 2 * by }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.x + other.w
            && other.x < self.x + self.w
            && self.y < other.y + other.h
            && other.y < self.y + self.h
    }
}

impl WallFace {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The tile that this face of a wall looks on.
    pub fn before(self, (x, y): TileAt) -> TileAt {
        match self {
            Self::Left => (x, y + 1),
            Self::Right => (x + 1, y),
        }
    }
}
