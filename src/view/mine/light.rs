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
const LAVA_GLOW: [u8; 3] = [190, 96, 30];
/// Added wherever the ground has been seen and the sky does not reach, so that its strata read without a lamp.
const REMEMBERED: [u16; 3] = [46, 46, 48];
/// The light on hidden ground, at the top of the world and at `DEEP_ROW`. It tells the depth, and nothing else.
const FOG_LIGHT: [Color; 2] = [Color::hex(0x301a00), Color::hex(0x08041c)];
const DEEP_ROW: i32 = 170;

/// Reuses its buffers from one patch to the next.
pub(super) struct LightPropagator {
    buildings: Vec<Option<[u8; 3]>>,
    plants: Vec<Option<[u8; 3]>>,
    levels: Vec<[u8; 4]>,
    transmittance: Vec<[u8; 4]>,
    is_seen: Vec<bool>,
    passed: Vec<u8>,
}

impl LightPropagator {
    pub fn new(rules: &MineRules) -> Self {
        let (levels, transmittance, is_seen, passed) = Default::default();
        let plants = rules.plants.values().map(|plant| plant.glow).collect();
        Self {
            buildings: rules.builds.values().map(|plan| plan.glow).collect(),
            plants,
            levels,
            transmittance,
            is_seen,
            passed,
        }
    }

    fn source(&self, block: Block) -> [u8; 4] {
        let glow = match block.occupant {
            _ if !block.is_seen() => None,
            _ if block.lava() > 0 => Some(LAVA_GLOW),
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
        self.is_seen.clear();
        for Cell { x, y } in
            Cell::new(window.x, window.y).span(Cell::new(window.right() - 1, window.bottom() - 1))
        {
            let block = ground.row(y.clamp(0, ground.height - 1))[x.clamp(0, ground.width - 1) as usize];
            self.levels.push(self.source(block));
            self.transmittance.push(if block.rock == 0 && block.is_seen() {
                THROUGH_AIR
            } else {
                THROUGH_ROCK
            });
            self.is_seen.push(block.is_seen());
        }
        if self.levels.iter().any(|level| *level != [0; 4]) {
            (0..REACH).for_each(|_| self.spread(window.w as usize * 4));
        }
        for y in patch.y..=patch.bottom() {
            let fog = FOG_LIGHT[0].mix(FOG_LIGHT[1], y as f32 / DEEP_ROW as f32);
            for x in patch.x..=patch.right() {
                let below = ((y - window.y) * window.w + x - window.x) as usize;
                let above = below - window.w as usize;
                let (skylight, lamps) = self.corner([above - 1, above, below - 1, below]).unwrap_or((0, fog));
                map.set_corner(x as usize, y as usize, skylight, lamps);
            }
        }
    }

    /// The skylight and the lamplight between four blocks, unless two or more of them are hidden.
    fn corner(&self, blocks: [usize; 4]) -> Option<(u8, Color)> {
        if blocks.iter().filter(|&&block| self.is_seen[block]).count() < 3 {
            return None;
        }
        let mean =
            |part: usize| blocks.iter().map(|&block| u16::from(self.levels[block][part])).sum::<u16>() / 4;
        let skylight = mean(3);
        let lamps =
            [0, 1, 2].map(|part| (mean(part) * 5 / 8 + REMEMBERED[part] * (255 - skylight) / 255) as u8);
        Some((skylight as u8, Color::from_channels(lamps)))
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
