//! Keeps the block map in sync with the terrain. Only visible chunks are built, and then only their dirty part.

use super::light::{LightPropagator, REACH};
use super::map_colors::MapColors;
use crate::art::faces::{BlockFaces, FaceKey, Neighbour};
use crate::content::biome::CHUNK;
use crate::content::mine::MineRules;
use crate::content::{FileError, Files};
use crate::raster::{BlockMap, Color, FaceId, Rect};
use crate::sim::mine::{Block, BlockGrid, Cell, Mine};

/// Beyond this many faces, at 1.3 kB each, the cache is reset.
const MAX_FACES: usize = 8000;

/// A cell that has the back wall of a room.
#[derive(Clone, Copy, PartialEq)]
struct RoomCell {
    at: Cell,
    /// By its place among the kinds of room.
    kind: u8,
    /// The row of the texture, whose last row lies along the floor.
    row: u8,
}

#[derive(Clone)]
struct ChunkState {
    version: u32,
    /// In blocks of the world. Empty when the chunk is up to date.
    dirty: Rect,
    /// The part of that whose light is out of date.
    unlit: Rect,
    /// Faces are made only once the chunk has been seen zoomed in.
    has_faces: bool,
}

pub(super) struct ChunkCache {
    chunks: Vec<ChunkState>,
    /// A copy of the blocks, to find what has changed.
    seen: Vec<Block>,
    faces: BlockFaces,
    propagator: LightPropagator,
    colors: MapColors,
    masonry: u8,
    /// Sorted, and as of `rooms_version`.
    rooms: Vec<RoomCell>,
    rooms_version: Option<u32>,
    /// The patches that the last frame rebuilt.
    pub rebuilt: Vec<Rect>,
}

fn bounds_of(index: usize, ground: &BlockGrid) -> Rect {
    let across = ground.width / CHUNK;
    Rect::new(index as i32 % across * CHUNK, index as i32 / across * CHUNK, CHUNK, CHUNK)
}

fn union(one: Rect, other: Rect) -> Rect {
    if one.is_empty() || other.is_empty() {
        return if one.is_empty() { other } else { one };
    }
    let (x, y) = (one.x.min(other.x), one.y.min(other.y));
    Rect::new(x, y, one.right().max(other.right()) - x, one.bottom().max(other.bottom()) - y)
}

fn cells(patch: Rect) -> impl Iterator<Item = Cell> {
    Cell::new(patch.x, patch.y).span(Cell::new(patch.right() - 1, patch.bottom() - 1))
}

fn texture_part(cell: Cell) -> (u8, u8) {
    ((cell.x % 4) as u8, (cell.y % 4) as u8)
}

impl ChunkCache {
    pub fn new(ground: &BlockGrid, rules: &MineRules, files: &Files) -> Result<Self, FileError> {
        let names = ground.strata.iter().map(|(id, _)| &**id);
        let faces = BlockFaces::load(files, names, rules.rooms.iter().map(|kind| &*kind.id))?;
        let (colors, propagator) = (MapColors::new(&faces, ground, rules), LightPropagator::new(rules));
        let (chunks, seen, rebuilt, rooms, rooms_version) = Default::default();
        let masonry = ground.number_of(&rules.colony.wall);
        Ok(Self { chunks, seen, faces, propagator, colors, masonry, rooms, rooms_version, rebuilt })
    }

    pub fn color_of(&self, rock: u8) -> Color {
        rock.checked_sub(1).map_or(Color::hex(0xa98049), |rock| self.faces.color(rock))
    }

    /// Brings all of `map` that is in `visible` up to date.
    pub fn refresh(
        &mut self,
        mine: &Mine,
        rules: &MineRules,
        visible: Rect,
        is_near: bool,
        map: &mut BlockMap,
    ) {
        let ground = &mine.ground;
        if self.chunks.is_empty() || map.is_empty() || self.faces.count() > MAX_FACES {
            self.reset(ground, map);
        }
        self.rebuilt.clear();
        if self.rooms_version.replace(mine.rooms_version) != Some(mine.rooms_version) {
            self.note_rooms(mine, rules);
        }
        for (index, &version) in ground.versions().iter().enumerate() {
            if std::mem::replace(&mut self.chunks[index].version, version) != version {
                self.note_changes(bounds_of(index, ground), ground);
            }
        }
        for index in 0..self.chunks.len() {
            let (chunk, bounds) = (&mut self.chunks[index], bounds_of(index, ground));
            if bounds.intersection(visible).is_empty() {
                continue;
            }
            let [patch, unlit] = [&mut chunk.dirty, &mut chunk.unlit].map(std::mem::take);
            let faceless = if chunk.has_faces {
                patch
            } else if is_near {
                bounds
            } else {
                Rect::default()
            };
            chunk.has_faces |= is_near;
            if !unlit.is_empty() {
                self.propagator.light(unlit, ground, map);
            }
            if !patch.is_empty() {
                cells(patch).for_each(|cell| {
                    map.set_color(cell.x as usize, cell.y as usize, self.color(cell, ground))
                });
                self.rebuilt.push(patch);
            }
            for cell in cells(faceless).take_while(|_| !faceless.is_empty()) {
                let face = match ground.is_seen(cell) {
                    true => {
                        self.face_key(cell, ground).map_or(FaceId::CLEAR, |key| self.faces.face(key, map))
                    }
                    false => self.faces.hidden_face(texture_part(cell), map),
                };
                map.set_face(cell.x as usize, cell.y as usize, face);
            }
        }
    }

    fn reset(&mut self, ground: &BlockGrid, map: &mut BlockMap) {
        *map = BlockMap::new(ground.width as u16, ground.height as u16);
        self.faces.clear();
        self.seen.clear();
        (0..ground.height).for_each(|y| self.seen.extend_from_slice(ground.row(y)));
        let chunk = |(index, &version)| {
            let bounds = bounds_of(index, ground);
            ChunkState { version, dirty: bounds, unlit: bounds, has_faces: false }
        };
        self.chunks = ground.versions().iter().enumerate().map(chunk).collect();
    }

    fn note_changes(&mut self, bounds: Rect, ground: &BlockGrid) {
        let (mut changed, mut unlit) = (Rect::default(), Rect::default());
        for y in bounds.y..bounds.bottom() {
            let seen = &mut self.seen[(y * ground.width + bounds.x) as usize..][..CHUNK as usize];
            for ((seen, &block), x) in
                seen.iter_mut().zip(&ground.row(y)[bounds.x as usize..]).zip(bounds.x..)
            {
                if *seen != block {
                    let is_same_ground =
                        (seen.rock, seen.wall, seen.occupant) == (block.rock, block.wall, block.occupant);
                    let is_as_seen = seen.is_seen() == block.is_seen();
                    let around = |reach: i32| Rect::new(x, y, 1, 1).inset(-reach);
                    // Water casts no shade, and rock passes as much light seen as hidden.
                    if !is_same_ground
                        || (seen.lava() > 0) != (block.lava() > 0)
                        || !is_as_seen && block.rock == 0
                    {
                        unlit = union(unlit, around(REACH + 1));
                    } else if !is_as_seen {
                        unlit = union(unlit, around(1));
                    }
                    (changed, *seen) = (union(changed, around(1)), block);
                }
            }
        }
        self.mark_dirty(changed, unlit, ground);
    }

    fn note_rooms(&mut self, mine: &Mine, rules: &MineRules) {
        let bounds = |rooms: &[RoomCell]| {
            rooms.iter().fold(Rect::default(), |all, room| union(all, Rect::new(room.at.x, room.at.y, 1, 1)))
        };
        let before = bounds(&self.rooms);
        self.rooms.clear();
        for room in &mine.rooms {
            let Some(kind) = rules.rooms.iter().position(|kind| Some(&kind.id) == room.kind.as_ref()) else {
                continue;
            };
            let row = |at: Cell| (3 - (room.to.y - at.y)).clamp(0, 3) as u8;
            self.rooms.extend(room.cells.iter().map(|&at| RoomCell { at, kind: kind as u8, row: row(at) }));
        }
        self.rooms.sort_unstable_by_key(|room| room.at);
        self.mark_dirty(union(before, bounds(&self.rooms)), Rect::default(), &mine.ground);
    }

    fn room_at(&self, cell: Cell, block: Block) -> Option<RoomCell> {
        let rooms = if block.rock == 0 { &self.rooms[..] } else { &[] };
        rooms.binary_search_by_key(&cell, |room| room.at).ok().map(|index| rooms[index])
    }

    fn mark_dirty(&mut self, changed: Rect, unlit: Rect, ground: &BlockGrid) {
        for (index, chunk) in self.chunks.iter_mut().enumerate() {
            let bounds = bounds_of(index, ground);
            chunk.dirty = union(chunk.dirty, union(changed, unlit).intersection(bounds));
            chunk.unlit = union(chunk.unlit, unlit.intersection(bounds));
        }
    }

    fn has_turf(cell: Cell, ground: &BlockGrid) -> bool {
        ground.at(cell.above()).wall == 0
            && ground.at(cell.above()).water() == 0
            && ground.kind(cell).is_some_and(|kind| kind.turf)
    }

    fn color(&self, cell: Cell, ground: &BlockGrid) -> Option<Color> {
        let block = ground.at(cell);
        let room = self.room_at(cell, block).map(|room| room.kind);
        match block.is_seen() {
            true => self.colors.of(block, room, block.rock != 0 && Self::has_turf(cell, ground)),
            false => Some(MapColors::hidden(cell)),
        }
    }

    fn face_key(&self, cell: Cell, ground: &BlockGrid) -> Option<FaceKey> {
        let block = ground.at(cell);
        let spreads = |wall| wall > block.wall && wall != self.masonry && block.wall != self.masonry;
        let beside = |next: Cell| match ground.at(next) {
            next if !next.is_seen() => Neighbour::Hidden,
            Block { rock: 0, wall: 0, .. } => Neighbour::Sky,
            Block { rock, wall, .. } if (rock == 0) == (block.rock == 0) && spreads(wall) => {
                Neighbour::Spreading(wall - 1)
            }
            Block { rock: 0, .. } => Neighbour::Hollow,
            _ => Neighbour::Solid,
        };
        let (room, (column, row)) = (self.room_at(cell, block), texture_part(cell));
        Some(FaceKey {
            wall: block.wall.checked_sub(1)?,
            rock: block.rock.checked_sub(1),
            part: (column, room.map_or(row, |room| room.row)),
            room: room.map(|room| room.kind),
            beside: cell.neighbours().map(beside),
            has_turf: Self::has_turf(cell, ground),
            is_square: block.rock == self.masonry,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::BotKind;

    use crate::embedded;
    use crate::raster::{Atlas, Bitmap, BlockView, DrawList, Renderer, SimdLevel};
    use crate::sim::{Difficulty, Game, Hero, Outing, Place};
    use crate::testing;

    fn picture(map: &BlockMap, visible: Rect, side: u8) -> Bitmap {
        let (mut atlas, mut list, scale) = (Atlas::new(), DrawList::new(), i32::from(side));
        list.blocks(
            atlas.add_block_map(map.clone()),
            BlockView::new((-visible.x * scale, -visible.y * scale), side),
        );
        let mut frame = Bitmap::new((visible.w * scale) as u32, (visible.h * scale) as u32);
        Renderer::new(SimdLevel::Auto, 1).unwrap().render(&list, &atlas, &mut frame);
        frame
    }

    #[test]
    fn the_cache_matches_a_fresh_build_and_rebuilds_only_what_changed() {
        let (rules, files) = (testing::rules(), embedded::files());
        let mut game =
            Game::enter(&rules, Hero::new(&rules), Outing::new(Place::Mine, 2, Difficulty::Normal));
        let visible = Rect::new(game.mine().unwrap().gate.x - 60, 10, 120, 100);
        let new = |game: &Game| {
            (ChunkCache::new(&game.mine().unwrap().ground, &rules.mine, &files).unwrap(), BlockMap::default())
        };
        let ((mut kept, mut kept_map), mut rebuilt) = (new(&game), 0);
        for round in 0..150 {
            BotKind::Skilled.play(&mut game, &rules, 90);
            kept.refresh(game.mine().unwrap(), &rules.mine, visible, round % 7 == 2, &mut kept_map);
            rebuilt += kept.rebuilt.iter().filter(|_| round > 0).map(|patch| patch.w * patch.h).sum::<i32>();
        }
        assert!((1..150 * CHUNK * CHUNK / 2).contains(&rebuilt), "{rebuilt}");
        let ((mut fresh, mut fresh_map), mine) = (new(&game), game.mine().unwrap());
        fresh.refresh(mine, &rules.mine, visible, true, &mut fresh_map);
        kept.refresh(mine, &rules.mine, visible, true, &mut kept_map);
        assert_eq!(kept.rebuilt, []);
        assert!(
            [1, 8]
                .into_iter()
                .all(|side| picture(&kept_map, visible, side) == picture(&fresh_map, visible, side))
        );
    }

    #[test]
    fn hidden_ground_looks_the_same_whatever_is_in_it() {
        let (rules, files) = (testing::rules(), embedded::files());
        let pictures = |seed, is_revealed: bool| {
            let game =
                Game::enter(&rules, Hero::new(&rules), Outing::new(Place::Mine, seed, Difficulty::Normal));
            let (mut mine, mut map) = (game.mine().unwrap().clone(), BlockMap::default());
            if is_revealed {
                mine.reveal_all();
            }
            let visible = Rect::new(mine.ground.width / 2 - 48, 132, 96, 56);
            let mut cache = ChunkCache::new(&mine.ground, &rules.mine, &files).unwrap();
            cache.refresh(&mine, &rules.mine, visible, true, &mut map);
            [1, 8].map(|side| picture(&map, visible, side))
        };
        let hidden = pictures(1, false);
        assert!(hidden == pictures(2, false));
        assert!(hidden.iter().zip(&pictures(1, true)).all(|(hidden, revealed)| hidden != revealed));
    }
}
