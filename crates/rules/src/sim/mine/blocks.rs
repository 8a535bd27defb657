//! The blocks of the world.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Cell;
use crate::content::Id;
use crate::content::biome::{CHUNK, MAX_CHUNKS};
use crate::content::mine::{BlockKind, Building, BuildingPart, BuildingShape, MineRules};

/// The water in a block that is full.
pub const FULL_WATER: u8 = 16;
/// The last number of a byte is the rock beyond the world.
const MAX_STRATA: usize = u8::MAX as usize - 1;

/// `rock` and `wall` count strata from 1, and are 0 for none. Wherever there is or was rock, there is a wall.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Block {
    pub rock: u8,
    pub wall: u8,
    /// The level of its liquid, and three flags. They share a byte, as a world has half a million blocks.
    state: u8,
    pub occupant: Occupant,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Liquid {
    Water,
    Lava,
}

impl Block {
    const LEVEL: u8 = 0x1f;
    const LAVA: u8 = 0x20;
    const SEEN: u8 = 0x40;
    const DUG: u8 = 0x80;

    /// Of either liquid.
    #[inline]
    pub fn level(self) -> u8 {
        self.state & Self::LEVEL
    }

    #[inline]
    pub fn water(self) -> u8 {
        if self.state & Self::LAVA == 0 { self.level() } else { 0 }
    }

    #[inline]
    pub fn lava(self) -> u8 {
        self.level() - self.water()
    }

    #[inline]
    pub fn is_seen(self) -> bool {
        self.state & Self::SEEN != 0
    }

    /// Only a roof that was dug can fall. Caves have stood for ages.
    pub(super) fn is_dug(self) -> bool {
        self.state & Self::DUG != 0
    }

    pub(super) fn mark_dug(&mut self) {
        self.state |= Self::DUG;
    }

    pub(super) fn liquid(self) -> Liquid {
        if self.state & Self::LAVA == 0 { Liquid::Water } else { Liquid::Lava }
    }

    pub(super) fn amount(self, liquid: Liquid) -> u8 {
        if self.liquid() == liquid { self.level() } else { 0 }
    }

    /// The same block with no liquid in it.
    pub fn drained(self) -> Self {
        Self { state: self.state & !(Self::LEVEL | Self::LAVA), ..self }
    }

    pub(super) fn fill(&mut self, liquid: Liquid, level: u8) {
        let flag = if liquid == Liquid::Lava && level > 0 { Self::LAVA } else { 0 };
        self.state = self.drained().state | flag | level;
    }

    pub(super) fn reveal(&mut self) {
        self.state |= Self::SEEN;
    }
}

/// Repeats what the colony's lists say, for quick looking up.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Occupant {
    #[default]
    None,
    /// Each by its place among the kinds of its sort.
    Built(u8),
    Plant(u8),
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "PackedBlocks", into = "PackedBlocks")]
pub struct BlockGrid {
    pub width: i32,
    pub height: i32,
    /// The kinds of block, by their numbers.
    ids: Vec<Id>,
    /// How each plays and looks. For one from a missing mod, that is as common rock does.
    pub strata: Vec<(Id, BlockKind)>,
    /// The kinds of building, by their numbers.
    shapes: Vec<BuildingShape>,
    blocks: Vec<Block>,
    /// For each chunk, how often it has changed since it was made or loaded.
    versions: Vec<u32>,
}

impl BlockGrid {
    const BEYOND: Block = Block { rock: u8::MAX, wall: 0, state: Block::SEEN, occupant: Occupant::None };

    /// All air. It must be given its kinds before it is used.
    pub(super) fn new((across, down): (usize, usize), ids: Vec<Id>) -> Self {
        let (width, height) = (across as i32 * CHUNK, down as i32 * CHUNK);
        let blocks = vec![Block::default(); (width * height) as usize];
        Self {
            width,
            height,
            ids,
            strata: Vec::new(),
            shapes: Vec::new(),
            blocks,
            versions: vec![0; across * down],
        }
    }

    /// Looks each kind of block up in `rules`, and returns how many it lacks.
    pub(super) fn take_kinds(&mut self, rules: &MineRules) -> usize {
        // Walls, obsidian and discoveries may bring kinds that the world was made without.
        for id in [&rules.colony.wall].into_iter().chain(rules.blocks.keys()) {
            if !self.ids.contains(id) && self.ids.len() < MAX_STRATA {
                self.ids.push(id.clone());
            }
        }
        self.shapes = rules.builds.iter().map(|(&building, plan)| plan.shape(building)).collect();
        let known = |id| if rules.blocks.contains_key(id) { id } else { rules.biomes.common_rock() };
        self.strata = self.ids.iter().map(known).map(|id| (id.clone(), rules.blocks[id].clone())).collect();
        self.ids.iter().filter(|&id| !rules.blocks.contains_key(id)).count()
    }

    #[inline]
    pub(super) fn index(&self, Cell { x, y }: Cell) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y)).then(|| (y * self.width + x) as usize)
    }

    /// Outside the world all is rock that cannot be dug.
    #[inline]
    pub fn at(&self, cell: Cell) -> Block {
        self.index(cell).map_or(Self::BEYOND, |index| self.blocks[index])
    }

    pub fn row(&self, y: i32) -> &[Block] {
        &self.blocks[(y * self.width) as usize..][..self.width as usize]
    }

    pub(super) fn change(&mut self, cell: Cell, change: impl FnOnce(&mut Block)) {
        let Some(index) = self.index(cell) else { return };
        change(&mut self.blocks[index]);
        let version = &mut self.versions[(cell.y / CHUNK * (self.width / CHUNK) + cell.x / CHUNK) as usize];
        *version = version.wrapping_add(1);
    }

    /// By rows of chunks.
    pub fn versions(&self) -> &[u32] {
        &self.versions
    }

    #[inline]
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.at(cell).rock != 0
    }

    #[inline]
    pub fn is_seen(&self, cell: Cell) -> bool {
        self.at(cell).is_seen()
    }

    /// To the player, hidden ground is rock.
    pub fn seems_solid(&self, cell: Cell) -> bool {
        self.is_solid(cell) || !self.is_seen(cell)
    }

    pub fn seen_kind(&self, cell: Cell) -> Option<&BlockKind> {
        self.kind(cell).filter(|_| self.is_seen(cell))
    }

    /// Whether one who stands here has his head under water.
    pub fn is_submerged(&self, stand: Cell) -> bool {
        self.is_flooded(stand.above())
    }

    pub fn is_burning(&self, stand: Cell) -> bool {
        self.at(stand).lava() > 0 || self.at(stand.above()).lava() > 0
    }

    /// Whether one can stay here without drowning or burning.
    pub fn is_safe(&self, stand: Cell) -> bool {
        !self.is_submerged(stand) && !self.is_burning(stand)
    }

    /// Of the building that covers `cell`.
    #[inline]
    pub fn shape(&self, cell: Cell) -> Option<&BuildingShape> {
        let Occupant::Built(number) = self.at(cell).occupant else { return None };
        self.shapes.get(usize::from(number))
    }

    #[inline]
    pub fn holds(&self, cell: Cell, part: BuildingPart) -> bool {
        self.shape(cell).is_some_and(|shape| shape.has(part))
    }

    pub(super) fn occupant_of(&self, building: Building) -> Occupant {
        let number = self.shapes.binary_search_by_key(&building, |shape| shape.building);
        number.map_or(Occupant::None, |number| Occupant::Built(number as u8))
    }

    /// In blocks, across and up.
    pub fn size_of(&self, building: Building) -> (i32, i32) {
        let Occupant::Built(number) = self.occupant_of(building) else { return (1, 1) };
        self.shapes[usize::from(number)].size
    }

    /// Whether it is open, with nothing built or growing in it.
    pub(super) fn is_vacant(&self, cell: Cell) -> bool {
        matches!(self.at(cell), Block { rock: 0, occupant: Occupant::None, .. })
    }

    pub fn is_flooded(&self, cell: Cell) -> bool {
        self.at(cell).water() >= FULL_WATER / 2
    }

    pub fn stratum(&self, number: u8) -> Option<&(Id, BlockKind)> {
        self.strata.get(usize::from(number).checked_sub(1)?)
    }

    pub fn kind(&self, cell: Cell) -> Option<&BlockKind> {
        self.stratum(self.at(cell).rock).map(|(_, kind)| kind)
    }

    /// A kind that this world was made without counts as its first.
    pub fn number_of(&self, id: &str) -> u8 {
        self.ids.iter().position(|known| **known == *id).unwrap_or(0) as u8 + 1
    }

    /// The last open cell straight down from `cell`.
    pub fn landing(&self, mut cell: Cell) -> Cell {
        while !self.is_solid(cell.below()) {
            cell = cell.below();
        }
        cell
    }

    /// Where one stands under the sky.
    pub fn surface(&self, x: i32) -> Cell {
        self.landing(Cell::new(x.clamp(0, self.width - 1), 0))
    }
}

/// Each layer is a list of values, each followed by how often it repeats, from the top-left corner by rows.
#[derive(Serialize, Deserialize, JsonSchema)]
struct PackedBlocks {
    chunks: (usize, usize),
    strata: Vec<Id>,
    rock: Vec<u32>,
    wall: Vec<u32>,
    water: Vec<u32>,
    /// Released saves have neither of these. `marks` is 1 for seen, plus 2 for dug by the colony.
    #[serde(default)]
    lava: Vec<u32>,
    #[serde(default)]
    marks: Vec<u32>,
}

impl From<BlockGrid> for PackedBlocks {
    fn from(BlockGrid { width, height, ids: strata, blocks, .. }: BlockGrid) -> Self {
        let runs = |layer: fn(&Block) -> u8| {
            let runs = blocks.chunk_by(|one, next| layer(one) == layer(next));
            runs.flat_map(|run| [layer(&run[0]).into(), run.len() as u32]).collect()
        };
        Self {
            chunks: ((width / CHUNK) as usize, (height / CHUNK) as usize),
            strata,
            rock: runs(|block| block.rock),
            wall: runs(|block| block.wall),
            water: runs(|block| block.water()),
            lava: runs(|block| block.lava()),
            marks: runs(|block| (block.state & (Block::SEEN | Block::DUG)) / Block::SEEN),
        }
    }
}

impl TryFrom<PackedBlocks> for BlockGrid {
    type Error = &'static str;

    fn try_from(
        PackedBlocks { chunks, strata, rock, wall, water, lava, marks }: PackedBlocks,
    ) -> Result<Self, Self::Error> {
        let kinds = strata.len();
        if !(1..=MAX_CHUNKS.0).contains(&chunks.0)
            || !(1..=MAX_CHUNKS.1).contains(&chunks.1)
            || !(1..=MAX_STRATA).contains(&kinds)
        {
            return Err("the mine's size is impossible");
        }
        let mut ground = Self::new(chunks, strata);
        let mut unpack = |runs: &[u32], most: usize, set: fn(&mut Block, u8)| {
            let mut rest = &mut ground.blocks[..];
            for &[value, count] in runs.as_chunks().0 {
                let run = rest.split_off_mut(..count as usize).filter(|_| value as usize <= most)?;
                run.iter_mut().filter(|_| value > 0).for_each(|block| set(block, value as u8));
            }
            Some(rest.len())
        };
        let unfilled = [
            unpack(&rock, kinds, |block, rock| block.rock = rock),
            unpack(&wall, kinds, |block, wall| block.wall = wall),
            unpack(&water, FULL_WATER.into(), |block, level| block.fill(Liquid::Water, level)),
            unpack(&lava, FULL_WATER.into(), |block, level| block.fill(Liquid::Lava, level)).map(|_| 0),
            unpack(&marks, 3, |block, marks| block.state |= marks * Block::SEEN).map(|_| 0),
        ];
        if unfilled == [Some(0); 5] { Ok(ground) } else { Err("the mine's blocks do not add up") }
    }
}
