//! Makes a world from its seed: hills and soil, rock and veins, caves, water, plants, and the first hall.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::blocks::Liquid;
use super::{BlockGrid, Cell, FULL_WATER};
use crate::content::Id;
use crate::content::biome::{Biome, Biomes, CHUNK, Surface};
use crate::content::mine::MineRules;
use crate::content::units::UpTo;
use crate::sim::GameRng;
use crate::sim::noise::{self, ONE, Sampler};
use crate::sim::rng::{happens, one_of};

const WATER_LEVEL: i32 = 44;
/// How far one biome reaches into the next, in blocks.
const BLEND: i32 = 22;
/// No cave comes nearer to the surface, so lakes keep their water.
const CRUST: i32 = 13;
/// The ground is level, and has no caves, this far to either side of the shaft.
const YARD: i32 = 30;
const HALL_DEPTH: i32 = 7;
const HALL_REACH: i32 = 8;
const WIDEST_POOL: usize = 40;
/// No pool comes this near to the gate's column, so that the first shaft can be sunk before there are pumps.
const DRY_SHAFT: i32 = 4;

pub(super) struct GeneratedMine {
    pub ground: BlockGrid,
    pub plants: Vec<(Cell, Id)>,
    /// Where the first shaft meets the sky, and the floor of the hall.
    pub gate: Cell,
    pub foot: Cell,
}

struct MineGenerator<'a> {
    rules: &'a MineRules,
    rng: &'a mut GameRng,
    seed: u32,
    ground: BlockGrid,
    chunks: Vec<Vec<&'a Biome>>,
    /// The first row of ground in each column.
    heights: Vec<i32>,
    drift: [Sampler; 2],
}

/// Each row deals its mixes as if from shuffled decks, so that no seed leaves a biome out.
pub(super) fn lay_out<'a>(biomes: &'a Biomes, rng: &mut GameRng) -> Vec<Vec<&'a Biome>> {
    let deal_row = |row: &'a Vec<Vec<Id>>| {
        let mut decks: BTreeMap<&[Id], Vec<&Id>> = BTreeMap::new();
        let deal = |choices: &'a Vec<Id>| {
            let deck = decks.entry(choices).or_default();
            if deck.is_empty() {
                deck.extend(choices);
                deck.shuffle(rng);
            }
            &biomes.all[deck.pop().expect("loading checks that a mix is not empty")]
        };
        row.iter().map(deal).collect()
    };
    biomes.chunks.iter().map(deal_row).collect()
}

pub(super) fn generate(rules: &MineRules, rng: &mut GameRng) -> GeneratedMine {
    let chunks = lay_out(&rules.biomes, rng);
    let mut ground = BlockGrid::new((chunks[0].len(), chunks.len()), rules.blocks.keys().cloned().collect());
    ground.take_kinds(rules);
    let seed: u32 = rng.random();
    let drift = [1, 2].map(|salt| Sampler::new(seed ^ salt));
    let mut maker = MineGenerator { rules, rng, seed, ground, chunks, heights: Vec::new(), drift };
    maker.raise_hills();
    maker.lay_rock();
    maker.lay_veins();
    maker.fill_pools();
    let middle = maker.ground.width / 2;
    let gate = Cell::new(middle, maker.heights[middle as usize] - 1);
    let foot = gate.moved(0, HALL_DEPTH);
    for cell in gate.span(foot).chain(foot.moved(-HALL_REACH, -2).span(foot.moved(HALL_REACH, 0))) {
        maker.ground.change(cell, |block| block.rock = 0);
    }
    let mut plants = maker.sow(gate);
    plants.extend(
        maker.biome(foot).plants.keys().next().map(|kind| (foot.moved(HALL_REACH - 1, 0), kind.clone())),
    );
    GeneratedMine { plants, ground: maker.ground, gate, foot }
}

impl<'a> MineGenerator<'a> {
    fn biome(&mut self, Cell { x, y }: Cell) -> &'a Biome {
        let [right, down] =
            self.drift.each_mut().map(|noise| (2 * noise.at(x * ONE / 15, y * ONE / 11) - ONE) * BLEND / ONE);
        let chunk = |along: i32, length: i32| (along.clamp(0, length - 1) / CHUNK) as usize;
        self.chunks[chunk(y + down, self.ground.height)][chunk(x + right, self.ground.width)]
    }

    fn surface(&self, x: i32) -> &'a Surface {
        let biome = self.chunks[0][(x.clamp(0, self.ground.width - 1) / CHUNK) as usize];
        biome.surface.as_ref().expect("loading checks the top row")
    }

    fn raise_hills(&mut self) {
        let natural = |x: i32| {
            let near = || (x - CHUNK / 2..x + CHUNK / 2).map(|x| self.surface(x));
            let (level, roughness): (i32, i32) =
                (near().map(|top| top.level.0).sum(), near().map(|top| top.roughness.0).sum());
            (level + roughness * (noise::rough(self.seed, x, 0, 26) - ONE / 2) * 3 / ONE) / CHUNK
        };
        let middle = self.ground.width / 2;
        let yard = natural(middle).min(WATER_LEVEL - 2);
        let height =
            |x: i32| yard + (natural(x) - yard) * ((x - middle).abs() - YARD / 3).clamp(0, YARD) / YARD;
        self.heights = (0..self.ground.width).map(|x| height(x).max(6)).collect();
    }

    fn lay_rock(&mut self) {
        let numbers: BTreeMap<&Id, u8> = self.rules.blocks.keys().zip(1..).collect();
        let [mut winding, mut hollow] = [3, 4].map(|salt| Sampler::new(self.seed ^ salt));
        let (width, height) = (self.ground.width, self.ground.height);
        let tops: Vec<_> = (0..width)
            .map(|x| self.surface(x + (noise::smooth(self.seed, x * ONE / 7, 0) - ONE / 2) * BLEND / ONE))
            .collect();
        // Looking a kind up by name for every block would take most of the time.
        let mut last = (&self.rules.colony.bedrock, numbers[&self.rules.colony.bedrock]);
        for cell @ Cell { x, y } in Cell::new(0, 0).span(Cell::new(width - 1, height - 1)) {
            let depth = y - self.heights[x as usize];
            if depth < 0 {
                self.ground.change(cell, |block| {
                    block.fill(Liquid::Water, if y >= WATER_LEVEL { FULL_WATER } else { 0 })
                });
                continue;
            }
            let (biome, top, ragged) =
                (self.biome(cell), tops[x as usize], (noise::hash(self.seed, x / 2, 0) % 3) as i32);
            let is_bottom = y >= height - 2 - ragged;
            let id = match depth - ragged - top.soil_depth.0 {
                _ if is_bottom => &self.rules.colony.bedrock,
                ..0 => &top.soil,
                _ => &biome.rock,
            };
            if !std::ptr::eq(id, last.0) {
                last = (id, numbers[id]);
            }
            let is_sound = is_bottom || depth < CRUST || (depth < 2 * CRUST && (x - width / 2).abs() < YARD);
            let is_cave = !is_sound
                && ((winding.at(x * ONE / 34 + y * 9, y * ONE / 17) - ONE / 2).abs() < biome.caves.0 * 3 / 5
                    || hollow.at(x * ONE / 19, y * ONE / 9 + x * 7) > ONE - 50 - 3 * biome.caves.0);
            self.ground
                .change(cell, |block| (block.rock, block.wall) = (if is_cave { 0 } else { last.1 }, last.1));
        }
    }

    fn lay_veins(&mut self) {
        let across = self.ground.width / CHUNK;
        for (row, column) in
            (0..self.chunks.len()).flat_map(|row| (0..across).map(move |column| (row, column)))
        {
            for mineral in &self.chunks[row][column as usize].minerals {
                let (number, is_ore) =
                    (self.ground.number_of(&mineral.block), self.rules.blocks[&mineral.block].ore);
                for _ in 0..mineral.veins.0 {
                    let mut at = Cell::new(column * CHUNK, row as i32 * CHUNK)
                        .moved(self.rng.random_range(0..CHUNK), self.rng.random_range(0..CHUNK));
                    for _ in 0..mineral.length.0 {
                        for cell in at.footprint(if is_ore { (2, 1) } else { (4, 3) }) {
                            let is_buried =
                                self.heights.get(cell.x as usize).is_some_and(|top| cell.y > top + 3);
                            if is_buried && self.ground.kind(cell).is_some_and(|kind| kind.yields.is_some()) {
                                self.ground.change(cell, |block| {
                                    (block.rock, block.wall) =
                                        (number, if is_ore { block.wall } else { number })
                                });
                            }
                        }
                        at = one_of(&at.neighbours(), self.rng);
                    }
                }
            }
        }
    }

    /// From the bottom up, and only stretches that are closed at both ends and below, so that all starts still.
    fn fill_pools(&mut self) {
        for y in (0..self.ground.height).rev() {
            let mut end = 0;
            for run in self.ground.row(y).to_vec().chunk_by(|one, next| (one.rock == 0) == (next.rock == 0)) {
                let first = Cell::new(end, y);
                end += run.len() as i32;
                if run[0].rock != 0 || run.len() > WIDEST_POOL || run.iter().any(|block| block.wall == 0) {
                    continue;
                }
                if (first.x - DRY_SHAFT..end + DRY_SHAFT).contains(&(self.ground.width / 2)) {
                    continue;
                }
                let cells = first.span(Cell::new(end - 1, y));
                let beds = || cells.clone().map(|cell| self.ground.at(cell.below()));
                let (under, biome) = (beds().find(|bed| bed.level() > 0), self.biome(first));
                let own = if biome.molten { Liquid::Lava } else { Liquid::Water };
                let (liquid, odds) = under.map_or((own, biome.pools), |bed| (bed.liquid(), UpTo(85)));
                let is_tight = cells
                    .clone()
                    .map(|cell| self.ground.at(cell.below()))
                    .all(|bed| bed.rock != 0 || bed.amount(liquid) > 0);
                if is_tight && happens(odds, self.rng) {
                    cells.for_each(|cell| self.ground.change(cell, |block| block.fill(liquid, FULL_WATER)));
                }
            }
        }
    }

    fn sow(&mut self, gate: Cell) -> Vec<(Cell, Id)> {
        let mut plants: Vec<(Cell, Id)> = Vec::new();
        for cell in Cell::new(0, 0).span(Cell::new(self.ground.width - 1, self.ground.height - 1)) {
            let block = self.ground.at(cell);
            if block.rock != 0
                || block.level() > 0
                || !self.ground.is_solid(cell.below())
                || cell.distance(gate) < 7
            {
                continue;
            }
            let kinds = if block.wall == 0 { &self.surface(cell.x).trees } else { &self.biome(cell).plants };
            let is_crowded = plants.last().is_some_and(|(last, _)| last.distance(cell) < 3)
                || cell.y == gate.y + HALL_DEPTH && cell.x.abs_diff(gate.x) <= HALL_REACH as u32;
            let kind = kinds.iter().find(|(_, odds)| !is_crowded && happens(**odds, self.rng));
            plants.extend(kind.map(|(id, _)| (cell, id.clone())));
        }
        plants
    }
}
