//! Keeps the block map in sync with the terrain. Only visible chunks are built, and then only their dirty part.

use super::light::{LightPropagator, REACH};
use crate::art::faces::{BlockFaces, FaceKey, Neighbour};
use crate::content::biome::CHUNK;
use crate::content::mine::MineRules;
use crate::content::{FileError, Files};
use crate::raster::{BlockMap, Color, FaceId, Rect};
use crate::sim::mine::{Block, BlockGrid, Cell, FULL_WATER};
use crate::sim::noise;

/// Beyond this many faces, at 1.3 kB each, the cache is reset.
const MAX_FACES: usize = 8000;
pub(super) const WATER: Color = Color::hex(0x2c74b0);

#[derive(Clone)]
struct ChunkState {
    version: u32,
    /// In blocks of the world. Empty when the chunk is up to date.
    dirty: Rect,
    /// Faces are made only once the chunk has been seen zoomed in.
    has_faces: bool,
}

pub(super) struct ChunkCache {
    chunks: Vec<ChunkState>,
    /// A copy of the blocks, to find what has changed.
    seen: Vec<Block>,
    faces: BlockFaces,
    propagator: LightPropagator,
    masonry: u8,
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

impl ChunkCache {
    pub fn new(ground: &BlockGrid, rules: &MineRules, files: &Files) -> Result<Self, FileError> {
        let names = ground.strata.iter().map(|(id, _)| &**id);
        let (faces, propagator) = (BlockFaces::load(files, names)?, LightPropagator::new(rules));
        let (chunks, seen, rebuilt) = Default::default();
        Ok(Self { chunks, seen, faces, propagator, masonry: ground.number_of(&rules.colony.wall), rebuilt })
    }

    pub fn color_of(&self, rock: u8) -> Color {
        rock.checked_sub(1).map_or(Color::hex(0xa98049), |rock| self.faces.color(Some(rock), rock, false))
    }

    /// Brings all of `map` that is in `visible` up to date.
    pub fn refresh(&mut self, ground: &BlockGrid, visible: Rect, is_near: bool, map: &mut BlockMap) {
        if self.chunks.is_empty() || map.is_empty() || self.faces.count() > MAX_FACES {
            self.reset(ground, map);
        }
        self.rebuilt.clear();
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
            let patch = std::mem::take(&mut chunk.dirty);
            let faceless = if chunk.has_faces {
                patch
            } else if is_near {
                bounds
            } else {
                Rect::default()
            };
            chunk.has_faces |= is_near;
            if !patch.is_empty() {
                self.propagator.light(patch, ground, map);
                cells(patch).for_each(|cell| {
                    map.set_color(cell.x as usize, cell.y as usize, self.color(cell, ground))
                });
                self.rebuilt.push(patch);
            }
            for cell in cells(faceless).take_while(|_| !faceless.is_empty()) {
                let face = self
                    .face_key(cell, ground)
                    .map_or(FaceId::CLEAR, |face_key| self.faces.face(face_key, map));
                map.set_face(cell.x as usize, cell.y as usize, face);
            }
        }
    }

    fn reset(&mut self, ground: &BlockGrid, map: &mut BlockMap) {
        *map = BlockMap::new(ground.width as u16, ground.height as u16);
        self.faces.clear();
        self.seen.clear();
        (0..ground.height).for_each(|y| self.seen.extend_from_slice(ground.row(y)));
        let chunk =
            |(index, &version)| ChunkState { version, dirty: bounds_of(index, ground), has_faces: false };
        self.chunks = ground.versions().iter().enumerate().map(chunk).collect();
    }

    fn note_changes(&mut self, bounds: Rect, ground: &BlockGrid) {
        let mut changed = Rect::default();
        for y in bounds.y..bounds.bottom() {
            let seen = &mut self.seen[(y * ground.width + bounds.x) as usize..][..CHUNK as usize];
            for ((seen, &block), x) in
                seen.iter_mut().zip(&ground.row(y)[bounds.x as usize..]).zip(bounds.x..)
            {
                if *seen != block {
                    // Water casts no shade.
                    let reach = if seen.drained() == block.drained() { 0 } else { REACH + 1 };
                    (changed, *seen) = (union(changed, Rect::new(x, y, 1, 1).inset(-reach)), block);
                }
            }
        }
        for (index, chunk) in self.chunks.iter_mut().enumerate() {
            chunk.dirty = union(chunk.dirty, changed.intersection(bounds_of(index, ground)));
        }
    }

    fn has_turf(cell: Cell, ground: &BlockGrid) -> bool {
        ground.at(cell.above()).wall == 0
            && ground.at(cell.above()).water() == 0
            && ground.kind(cell).is_some_and(|kind| kind.turf)
    }

    fn color(&self, cell: Cell, ground: &BlockGrid) -> Option<Color> {
        let block = ground.at(cell);
        let dry = block
            .wall
            .checked_sub(1)
            .map(|wall| self.faces.color(block.rock.checked_sub(1), wall, Self::has_turf(cell, ground)));
        let grain = (noise::hash(0, cell.x, cell.y) % 4) as f32 * 0.045;
        if block.water() >= FULL_WATER / 4 {
            Some(WATER)
        } else {
            dry.map(|color| color.mix(Color::BLACK, grain))
        }
    }

    fn face_key(&self, cell: Cell, ground: &BlockGrid) -> Option<FaceKey> {
        let block = ground.at(cell);
        let beside = |next: Cell| match ground.at(next) {
            Block { rock: 0, wall: 0, .. } => Neighbour::Sky,
            Block { rock: 0, .. } => Neighbour::Hollow,
            Block { wall, .. }
                if block.rock != 0
                    && wall > block.wall
                    && wall != self.masonry
                    && block.wall != self.masonry =>
            {
                Neighbour::Spreading(wall - 1)
            }
            _ => Neighbour::Solid,
        };
        Some(FaceKey {
            wall: block.wall.checked_sub(1)?,
            rock: block.rock.checked_sub(1),
            part: ((cell.x % 4) as u8, (cell.y % 4) as u8),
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
            kept.refresh(&game.mine().unwrap().ground, visible, round % 7 == 2, &mut kept_map);
            rebuilt += kept.rebuilt.iter().filter(|_| round > 0).map(|patch| patch.w * patch.h).sum::<i32>();
        }
        assert!((1..150 * CHUNK * CHUNK / 2).contains(&rebuilt), "{rebuilt}");
        let ((mut fresh, mut fresh_map), ground) = (new(&game), &game.mine().unwrap().ground);
        fresh.refresh(ground, visible, true, &mut fresh_map);
        kept.refresh(ground, visible, true, &mut kept_map);
        assert_eq!(kept.rebuilt, []);
        assert!(
            [1, 8]
                .into_iter()
                .all(|side| picture(&kept_map, visible, side) == picture(&fresh_map, visible, side))
        );
    }
}
