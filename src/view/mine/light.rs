//! How daylight and lamps spread through the blocks.

use crate::content::mine::MineRules;
use crate::raster::{BlockMap, Color, Rect};
use crate::sim::mine::{Block, BlockGrid, Cell, Occupant};

/// No light travels further, so a change relights only this far.
pub(super) const REACH: i32 = 11;
/// What is left of red, green, blue and daylight after one block, out of 256. Each also loses `FADE`.
const THROUGH_AIR: [u8; 4] = [224, 222, 220, 222];
const THROUGH_ROCK: [u8; 4] = [140, 140, 140, 198];
const FADE: u8 = 8;

/// Reuses its buffers from one patch to the next.
pub(super) struct LightPropagator {
    buildings: Vec<Option<[u8; 3]>>,
    plants: Vec<Option<[u8; 3]>>,
    levels: Vec<[u8; 4]>,
    transmittance: Vec<[u8; 4]>,
    passed: Vec<u8>,
}

impl LightPropagator {
    pub fn new(rules: &MineRules) -> Self {
        let (levels, transmittance, passed) = Default::default();
        let plants = rules.plants.values().map(|plant| plant.glow).collect();
        Self {
            buildings: rules.builds.values().map(|plan| plan.glow).collect(),
            plants,
            levels,
            transmittance,
            passed,
        }
    }

    fn source(&self, block: Block) -> [u8; 4] {
        let glow = match block.occupant {
            Occupant::None => None,
            Occupant::Built(kind) => self.buildings[usize::from(kind)],
            Occupant::Plant(kind) => self.plants[usize::from(kind)],
        };
        let [red, green, blue] = glow.unwrap_or_default();
        [red, green, blue, if block.wall == 0 { u8::MAX } else { 0 }]
    }

    /// Sets every corner of the blocks in `patch`.
    pub fn light(&mut self, patch: Rect, ground: &BlockGrid, map: &mut BlockMap) {
        let window = patch.inset(-REACH - 2);
        self.levels.clear();
        self.transmittance.clear();
        for Cell { x, y } in
            Cell::new(window.x, window.y).span(Cell::new(window.right() - 1, window.bottom() - 1))
        {
            let block = ground.row(y.clamp(0, ground.height - 1))[x.clamp(0, ground.width - 1) as usize];
            self.levels.push(self.source(block));
            self.transmittance.push(if block.rock == 0 { THROUGH_AIR } else { THROUGH_ROCK });
        }
        if self.levels.iter().any(|level| *level != [0; 4]) {
            (0..REACH).for_each(|_| self.spread(window.w as usize * 4));
        }
        for y in patch.y..=patch.bottom() {
            let row = |y: i32| &self.levels[((y - window.y) * window.w + patch.x - window.x - 1) as usize..];
            for ((above, below), x) in
                row(y - 1).windows(2).zip(row(y).windows(2)).zip(patch.x..=patch.right())
            {
                let mean = |part: usize| {
                    ([above[0], above[1], below[0], below[1]]
                        .iter()
                        .map(|level| u16::from(level[part]))
                        .sum::<u16>()
                        / 4) as u8
                };
                map.set_corner(x as usize, y as usize, mean(3), Color::rgb(mean(0), mean(1), mean(2)));
            }
        }
    }

    /// Each block takes the brightest of what its eight neighbours pass on. The loops run over plain bytes, so that
    /// the compiler makes vectors of them. What wraps round from one row to the next never gets as far as the patch.
    fn spread(&mut self, row: usize) {
        let levels = self.levels.as_flattened_mut();
        let passes = |(&level, &transmittance): (&u8, &u8)| {
            (((u16::from(level) * u16::from(transmittance)) >> 8) as u8).saturating_sub(FADE)
        };
        self.passed.clear();
        self.passed.extend(levels.iter().zip(self.transmittance.as_flattened()).map(passes));
        let inner = levels.len() - 2 * row - 8;
        let [a, b, c, d, e, f, g, h] = [4, row, row + 8, 2 * row + 4, 0, 8, 2 * row, 2 * row + 8]
            .map(|start| &self.passed[start..][..inner]);
        for (index, level) in levels[row + 4..][..inner].iter_mut().enumerate() {
            let slanting = e[index].max(f[index]).max(g[index]).max(h[index]);
            *level = (*level)
                .max(a[index].max(b[index]))
                .max(c[index].max(d[index]))
                .max(slanting.saturating_sub(slanting / 16 + 3));
        }
    }
}
