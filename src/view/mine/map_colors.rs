//! The one colour of each block on the map. Rock is muted, so that ore, liquids and the pale of open ground stand out.

use crate::art::faces::BlockFaces;
use crate::content::mine::MineRules;
use crate::raster::Color;
use crate::sim::mine::{Block, BlockGrid, Cell, FULL_WATER};

/// The map's ambient light is so strong that lamps and the hour hardly change it. Its colours are dimmed to match.
pub(super) const MAP_AMBIENT: Color = Color::hex(0xb8b8b8);
const DIMMING: f32 = 0.45;
const OPEN: Color = Color::hex(0xdccca4);
const MUTED: Color = Color::hex(0x3c3844);
/// Mixed into ore, which keeps iron apart from lava.
const ORE_SHEEN: Color = Color::hex(0x988c90);
const WATER: Color = Color::hex(0x3488e0);
const LAVA: Color = Color::hex(0xff5010);
/// Hidden ground is ruled into squares of this many blocks.
const GRID: i32 = 16;
const HIDDEN: [Color; 2] = [Color::hex(0x0c0c13), Color::hex(0x12121c)];

pub(super) struct MapColors {
    rocks: Vec<Color>,
    rooms: Vec<Color>,
    /// Open ground, turf, water and lava.
    others: [Color; 4],
}

/// The same hue, with twice the contrast between its channels and the strongest at `peak`.
fn vivid(color: Color, peak: u32) -> Color {
    let squares = color.channels().map(|channel| u32::from(channel).pow(2));
    let strongest = squares.into_iter().fold(1, u32::max);
    Color::from_channels(squares.map(|square| (square * peak / strongest) as u8))
}

impl MapColors {
    pub fn new(faces: &BlockFaces, ground: &BlockGrid, rules: &MineRules) -> Self {
        let dim = |color: Color| color.mix(Color::BLACK, DIMMING);
        let rocks = ground.strata.iter().zip(0..).map(|((_, kind), rock)| match faces.color(rock) {
            // A dark ore such as coal stays dark.
            color if kind.ore && color.channels().iter().all(|&channel| channel < 96) => {
                color.mix(Color::BLACK, 0.25)
            }
            color if kind.ore => vivid(color, 255).mix(ORE_SHEEN, 0.4),
            color => color.mix(MUTED, 0.4),
        });
        let rooms = (0..=u8::MAX).take(rules.rooms.len()).map(|room| {
            faces.room_color(room).map_or(OPEN, |color| vivid(color, 240).mix(Color::WHITE, 0.4))
        });
        let others = [OPEN, faces.turf_color(), WATER, LAVA].map(dim);
        Self { rocks: rocks.map(dim).collect(), rooms: rooms.map(dim).collect(), others }
    }

    pub fn hidden(cell: Cell) -> Color {
        HIDDEN[usize::from(cell.x % GRID == 0 || cell.y % GRID == 0)]
    }

    /// The sky has none.
    pub fn of(&self, block: Block, room: Option<u8>, has_turf: bool) -> Option<Color> {
        let [open, turf, water, lava] = self.others;
        match (block.rock.checked_sub(1), room) {
            _ if has_turf => Some(turf),
            (Some(rock), _) => Some(self.rocks[usize::from(rock)]),
            _ if block.lava() > 0 => Some(lava),
            _ if block.water() >= FULL_WATER / 4 => Some(water),
            (None, Some(room)) => Some(self.rooms[usize::from(room)]),
            (None, None) => (block.wall != 0).then_some(open),
        }
    }
}
