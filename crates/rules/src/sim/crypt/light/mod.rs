//! Coloured light on the tile grid, in six steps: cast, spread twice, blend twice, and raise to the ambient.
//!
//! Each step keeps its result, and is redone only around the tiles that the step before it changed.

mod grid;
mod soften;
mod source;
#[cfg(test)]
mod tests;

use self::grid::{TileSet, WallMap};
use self::soften::{UNLIT, Wide};
use self::source::{BufferPool, LightPlacement, LightSource, LightSum};
use super::level::TileAt;
use crate::sim::skirmish::Point;

pub type Rgb = [u8; 3];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Light {
    pub at: Point,
    pub color: Rgb,
    /// In tiles, up to [`LightMap::MAX_RADIUS`].
    pub radius: u8,
}

/// The light on every tile. It depends only on the walls and on the last list of lights, so no save holds it.
#[derive(Debug, Clone)]
pub struct LightMap {
    grid: WallMap,
    ambient: Rgb,
    /// In the order of the last list of lights.
    sources: Vec<LightSource>,
    spares: BufferPool,
    /// The tiles that have become wall or floor since the last update.
    rebuilt: Vec<TileAt>,
    sums: Vec<LightSum>,
    /// After steps 1, 2 and 3, when a tile's corners are still equal.
    flat: [Vec<Wide>; 3],
    /// After steps 4 and 5.
    blended: [Vec<[Wide; 4]>; 2],
    changed: TileSet,
    spare: TileSet,
}

impl LightMap {
    pub const MAX_RADIUS: u8 = 64;

    /// A map with no lights. All beyond its edge is wall.
    pub fn new(size: (i32, i32), is_wall: impl Fn(i32, i32) -> bool, ambient: Rgb) -> Self {
        let grid = WallMap::new(size, is_wall);
        let len = grid.walls.len();
        Self {
            grid,
            ambient,
            sources: Vec::new(),
            spares: BufferPool::default(),
            rebuilt: Vec::new(),
            sums: vec![[0; 4]; len],
            flat: std::array::from_fn(|_| vec![UNLIT; len]),
            blended: std::array::from_fn(|_| vec![[UNLIT; 4]; len]),
            changed: TileSet::new(len),
            spare: TileSet::new(len),
        }
    }

    /// Shuts or opens a tile, as a door does. Sight follows at once, and light at the next update.
    pub fn set_wall(&mut self, x: i32, y: i32, is_wall: bool) {
        let index = self.grid.index((x, y));
        if self.grid.area.contains((x, y)) && replace(&mut self.grid.walls[index], is_wall) {
            self.rebuilt.push((x, y));
        }
    }

    /// Lights the map with these lights and no others. Those that are as they were, and in the same order,
    /// cost a comparison each.
    #[inline]
    pub fn update(&mut self, lights: &[Light]) {
        self.cast(lights);
        let Self { grid, rebuilt, sums, flat, blended, changed, spare, .. } = self;
        let ([cast, spread, spread_again], [blend, blend_again]) = (flat, blended);
        changed.retain(|index| replace(&mut cast[index], source::capped(sums[index])));
        let mark_rebuilt =
            |changed: &mut TileSet| rebuilt.iter().for_each(|&at| changed.insert(grid.index(at)));
        mark_rebuilt(changed);
        grid.propagate(changed, spare, |index| {
            replace(&mut spread[index], soften::spread(grid, cast, index))
        });
        mark_rebuilt(changed);
        grid.propagate(changed, spare, |index| {
            replace(&mut spread_again[index], soften::spread(grid, spread, index))
        });
        mark_rebuilt(changed);
        grid.propagate(changed, spare, |index| {
            replace(&mut blend[index], soften::blend(grid, |tile, _| spread_again[tile], index))
        });
        mark_rebuilt(changed);
        grid.propagate(changed, spare, |index| {
            blend_again[index] = soften::blend(grid, |tile, corner| blend[tile][corner], index);
            false
        });
        rebuilt.clear();
    }

    /// Brings the sums up to date, and marks the tiles whose sums it touched.
    #[inline]
    fn cast(&mut self, lights: &[Light]) {
        let Self { grid, sources, spares, rebuilt, sums, changed, .. } = self;
        changed.clear();
        let is_stale = |source: &mut LightSource| {
            rebuilt.iter().any(|&at| LightSource::bounds(source.cast_key).contains(at))
        };
        sources.extract_if(.., is_stale).for_each(|source| source.remove(sums, changed, spares));
        for (place, &light) in lights.iter().enumerate() {
            if sources.get(place).is_some_and(|source| source.light == light) {
                continue;
            }
            // Any source with the same cast key will do. Those that nothing claims drift to the end.
            let stance = LightPlacement::of(&light, grid);
            let kept = sources[place..].iter().position(|source| source.cast_key == stance.cast_key);
            match kept {
                Some(later) => sources.swap(place, place + later),
                None => sources.insert(place, LightSource::new(light, stance.cast_key, grid, spares)),
            }
            if kept.is_none() || sources[place].light != light {
                sources[place].update(light, &stance, sums, changed);
            }
        }
        sources.drain(lights.len()..).for_each(|source| source.remove(sums, changed, spares));
    }

    /// The mean of a tile's four corners.
    pub fn tile(&self, x: i32, y: i32) -> Rgb {
        mean(self.corners(x, y))
    }

    /// A tile's corners, clockwise from its least x and y.
    #[inline]
    pub fn corners(&self, x: i32, y: i32) -> [Rgb; 4] {
        [0, 1, 2, 3].map(|corner| self.corner(x, y, corner))
    }

    /// One of those corners, after step 6.
    #[inline]
    pub fn corner(&self, x: i32, y: i32, corner: usize) -> Rgb {
        let light = self.blended[1][self.grid.index((x, y))][corner];
        std::array::from_fn(|channel| (light[channel] as u8).max(self.ambient[channel]))
    }

    /// A tile's corners as they stood after a step, from 1 to 6.
    pub fn after_step(&self, step: usize, at: TileAt) -> [Rgb; 4] {
        let (index, narrow) =
            (self.grid.index(at), |light: Wide| [0, 1, 2].map(|channel| light[channel] as u8));
        match step {
            1..=3 => [narrow(self.flat[step - 1][index]); 4],
            4..=5 => self.blended[step - 4][index].map(narrow),
            _ => self.corners(at.0, at.1),
        }
    }

    pub fn ambient(&self) -> Rgb {
        self.ambient
    }

    /// Whether the tile stops light, as a shut door does too.
    pub fn is_wall(&self, x: i32, y: i32) -> bool {
        self.grid.is_wall((x, y))
    }

    /// Whether Bresenham's line from one tile to another meets no wall between them.
    pub fn line_is_clear(&self, from: TileAt, to: TileAt) -> bool {
        self.grid.line_is_clear(from, to)
    }
}

pub fn mean(corners: [Rgb; 4]) -> Rgb {
    std::array::from_fn(|channel| {
        (corners.iter().map(|corner| u16::from(corner[channel])).sum::<u16>() / 4) as u8
    })
}

/// Stores a value, and returns whether it differs from the old one.
#[inline]
fn replace<T: PartialEq + Copy>(slot: &mut T, value: T) -> bool {
    std::mem::replace(slot, value) != value
}
