//! The ground in view, kept with whatever lies still on it.
//!
//! Flowers, pebbles and the shadows of trees never move. They are drawn once onto a copy of each tile as it comes into
//! view, and a frame then only copies tiles. The copies stand in a ring buffer a little larger than the frame, so one that
//! scrolls out is replaced by one that scrolls in.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::{HOME_GROUND, TerrainTiles};
use crate::art::Art;
use crate::content::{FileError, Files, Id, Terrain};
use crate::raster::{Atlas, Bitmap, Color, DrawList, Rect, Renderer, SimdLevel, Tile, TileId};

/// The ring reaches this many tiles past each side of the frame, and this many rows past its top and its bottom.
const MARGIN: (i32, i32) = (2, 4);
/// Each frame makes one tile in so many ready before it is needed, so that no frame has to make a whole row of them.
const AHEAD_EVERY: u32 = 6;
/// Only tiles this near the frame are made ready.
const AHEAD_PIXELS: i32 = 16;

/// The pixels from one tile of a row to the next, and from one row to the next.
const STEP: (i32, i32) = (Tile::WIDTH as i32, Tile::HEIGHT as i32 / 2);

/// A land, as the kept ground needs to know it.
pub(crate) trait Landscape {
    /// Differs from that of every other land.
    fn version(&self) -> u64;

    fn corners(&self, x: i32, y: i32) -> [Terrain; 4];

    /// Records what lies still in a rectangle of world pixels, with that rectangle's corner at 0, 0.
    fn draw_still(&self, list: &mut DrawList, art: &Art, part: Rect);
}

#[derive(Default)]
struct KeptTile {
    /// The land's version, and the tile's place in it.
    key: Option<(u64, i32, i32)>,
    /// One, or one for each frame of the water. There is none if nothing lies on the tile.
    pictures: SmallVec<[Option<TileId>; 1]>,
}

pub(crate) struct KeptGround {
    pub terrain: TerrainTiles,
    /// The name of that ground. The heath's has none.
    name: Option<Id>,
    /// The other regions' grounds, which hold no pictures or tiles.
    others: BTreeMap<Option<Id>, TerrainTiles>,
    ring: Vec<KeptTile>,
    /// The tiles across the ring, and its rows of tiles.
    ring_size: (i32, i32),
    /// Which share of the ring was last prepared.
    turn: u32,
    list: DrawList,
    renderer: Renderer,
    picture: Bitmap,
}

impl KeptGround {
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let mut others = BTreeMap::new();
        for path in files.list("data/terrain") {
            if let Some(name) = path.strip_prefix("data/terrain/").and_then(|file| file.strip_suffix(".json"))
            {
                others.insert(Some(name.into()), TerrainTiles::load(files, &path)?);
            }
        }
        Ok(Self {
            terrain: TerrainTiles::load(files, HOME_GROUND)?,
            name: None,
            others,
            ring: Vec::new(),
            ring_size: (0, 0),
            turn: 0,
            list: DrawList::new(),
            renderer: Renderer::new(SimdLevel::Auto, 1).expect("one thread needs nothing of the system"),
            picture: Bitmap::new(Tile::WIDTH, Tile::HEIGHT),
        })
    }

    /// Draws with this ground from now on, and frees the last one's pictures and tiles.
    pub fn select(&mut self, name: &Option<Id>, atlas: &mut Atlas) {
        let Some(wanted) = self.others.remove(name) else { return };
        let mut last = std::mem::replace(&mut self.terrain, wanted);
        for cached in last.tiles.iter().flatten().flatten() {
            atlas.remove(cached.id).expect("a cached tile is in the atlas");
        }
        last.unload();
        self.others.insert(std::mem::replace(&mut self.name, name.clone()), last);
    }

    /// Forgets every tile. The caller clears them from the atlas.
    pub(in crate::art) fn unload(&mut self) {
        (self.ring, self.ring_size) = Default::default();
        self.terrain.unload();
    }

    /// Records the ground of a frame. `wave` is the water's frame, which counts up for ever.
    pub fn draw(
        &mut self,
        list: &mut DrawList,
        art: &mut Art,
        land: &impl Landscape,
        (origin, size): ((i32, i32), (u32, u32)),
        wave: u32,
    ) {
        let needed = ((size.0 as i32) / STEP.0 + 2 * MARGIN.0, (size.1 as i32) / STEP.1 + 2 * MARGIN.1);
        if self.ring_size != needed {
            self.ring.iter_mut().for_each(|kept| kept.free(&mut art.atlas));
            self.ring.resize_with((needed.0 * needed.1) as usize, KeptTile::default);
            self.ring_size = needed;
        }
        list.ground(origin.0, origin.1, size, |x, y| self.tile(art, land, (x, y), wave));
        self.work_ahead(art, land, Rect::of_size(size).offset(-origin.0, -origin.1), wave);
    }

    /// Prepares a share of the tiles in view and just outside it for the water's next frame.
    fn work_ahead(&mut self, art: &mut Art, land: &impl Landscape, shown: Rect, wave: u32) {
        let (columns, rows) = self.ring_size;
        let (left, top) = (shown.x.div_euclid(STEP.0) + 1 - MARGIN.0, shown.y.div_euclid(STEP.1) - MARGIN.1);
        self.turn = (self.turn + 1) % AHEAD_EVERY;
        for slot in (self.turn as i32..columns * rows).step_by(AHEAD_EVERY as usize) {
            let (row, column) = (top + slot / columns, left + slot % columns);
            let x = column + (row + 1).div_euclid(2);
            if !box_of(x, row - x).intersection(shown.inset(-AHEAD_PIXELS)).is_empty() {
                self.tile(art, land, (x, row - x), wave.wrapping_add(1));
            }
        }
    }

    #[inline]
    fn tile(&mut self, art: &mut Art, land: &impl Landscape, (x, y): (i32, i32), wave: u32) -> TileId {
        let (columns, rows) = self.ring_size;
        let slot = ((x + y).rem_euclid(rows) * columns + ((x - y) >> 1).rem_euclid(columns)) as usize;
        if self.ring[slot].key != Some((land.version(), x, y)) {
            self.enter(art, land, (x, y), slot);
        }
        let frame = match self.ring[slot].pictures.len() {
            0 => return self.terrain.tile(&mut art.atlas, land.corners(x, y), x, y, wave),
            1 => 0,
            frames => wave as usize % frames,
        };
        self.ring[slot].pictures[frame].unwrap_or_else(|| {
            let id = self.paint(art, land, (x, y), wave);
            *self.ring[slot].pictures[frame].insert(id)
        })
    }

    #[cold]
    fn enter(&mut self, art: &mut Art, land: &impl Landscape, (x, y): (i32, i32), slot: usize) {
        self.list.clear();
        land.draw_still(&mut self.list, art, box_of(x, y));
        let frames = if self.list.op_count() == 0 { 0 } else { self.terrain.frames_of(land.corners(x, y)) };
        let kept = &mut self.ring[slot];
        kept.free(&mut art.atlas);
        kept.key = Some((land.version(), x, y));
        kept.pictures.resize(frames as usize, None);
    }

    #[cold]
    fn paint(&mut self, art: &mut Art, land: &impl Landscape, (x, y): (i32, i32), wave: u32) -> TileId {
        let bare = self.terrain.tile(&mut art.atlas, land.corners(x, y), x, y, wave);
        self.list.clear();
        self.list.ground(Tile::WIDTH as i32 / 2, 0, self.picture.size(), |_, _| bare);
        land.draw_still(&mut self.list, art, box_of(x, y));
        self.renderer.render(&self.list, &art.atlas, &mut self.picture);
        let pixels = self.picture.pixels();
        art.atlas
            .add_tile("kept ground", Tile::from_fn(|x, y| Color::hex(pixels[(y * Tile::WIDTH + x) as usize])))
    }
}

impl KeptTile {
    fn free(&mut self, atlas: &mut Atlas) {
        self.key = None;
        for id in self.pictures.drain(..).flatten() {
            atlas.remove(id).expect("a kept tile is in the atlas");
        }
    }
}

/// The world pixels around a tile's diamond.
fn box_of(x: i32, y: i32) -> Rect {
    let (width, height) = (Tile::WIDTH as i32, Tile::HEIGHT as i32);
    Rect::new((x - y - 1) * width / 2, (x + y) * height / 2, width, height)
}
