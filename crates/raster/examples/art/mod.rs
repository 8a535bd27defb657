//! The examples' sprite sheet, `crypt.png`: how it is loaded, and the number of each cell.

use std::error::Error;
use std::f32::consts::FRAC_PI_4;
use std::io::Cursor;
use std::ops::RangeInclusive;

use duskmaw_raster::{Atlas, Color, Sprite, SpriteId, Tile, TileId};

const COLUMNS: usize = 8;
const CELL_SIDE: u32 = 96;
/// The pixel of a cell that its picture stands on.
const ANCHOR: (i32, i32) = (32, 80);

/// The sheet starts with this many floors.
pub const FLOORS: usize = 8;
/// The first of four plain walls, which are followed by two with alcoves.
pub const WALL: usize = 8;
pub const PILLAR: usize = 14;
pub const BROKEN_PILLAR: usize = 15;
pub const STATUE: usize = 16;
pub const OPEN_TOMB: usize = 17;
pub const TOMB: usize = 18;
pub const URN: usize = 19;
pub const UNLIT_BRAZIER: usize = 20;
pub const MOSS: usize = 21;
pub const BONES: usize = 22;
pub const RUBBLE: usize = 23;
/// A symbol for each cell from [`PILLAR`] to [`RUBBLE`], for writing maps.
pub const PROPS: &str = "PpSTtu*mbr";
/// The props that lie flat on the floor.
pub const FLAT: RangeInclusive<usize> = MOSS..=RUBBLE;
const BURNING_BRAZIER: usize = 24;
const FLAME_FRAMES: usize = 6;
pub const TORCHBEARER: usize = 48;
pub const WRAITH: usize = 112;

/// A brazier with a red (0), blue (1) or green (2) flame.
pub const fn brazier(flame: usize, frame: usize) -> usize {
    BURNING_BRAZIER + COLUMNS * flame + frame % FLAME_FRAMES
}

/// What to add to [`TORCHBEARER`] or [`WRAITH`]. The eight facings go clockwise from straight down.
pub const fn walking(facing: usize, frame: usize) -> usize {
    COLUMNS * facing + frame % COLUMNS
}

/// The facing that is nearest to an angle, in radians clockwise from straight down.
pub fn facing(angle: f32) -> usize {
    (angle / FRAC_PI_4).round().rem_euclid(8.0) as usize
}

pub struct Art {
    pub cells: Vec<SpriteId>,
    pub floors: [TileId; FLOORS],
    /// The dark beyond the walls.
    pub void: TileId,
    /// A soft white disc, to be tinted and added around a flame.
    pub halo: SpriteId,
}

impl Art {
    pub fn load(atlas: &mut Atlas) -> Result<Self, Box<dyn Error>> {
        let mut png = png::Decoder::new(Cursor::new(include_bytes!("crypt.png"))).read_info()?;
        let mut rgba = vec![0; png.output_buffer_size().ok_or("the sheet is too large")?];
        let sheet = png.next_frame(&mut rgba)?;
        let cut = |cell: usize| {
            let (left, top) = ((cell % COLUMNS) as u32 * CELL_SIDE, (cell / COLUMNS) as u32 * CELL_SIDE);
            Sprite::from_fn((CELL_SIDE, CELL_SIDE), ANCHOR, |x, y| {
                let [red, green, blue, alpha] =
                    rgba.as_chunks().0[((top + y) * sheet.width + left + x) as usize];
                Color::rgb(red, green, blue).with_alpha(alpha)
            })
        };
        let count = COLUMNS * (sheet.height / CELL_SIDE) as usize;
        let cells: Vec<_> =
            (0..count).map(|cell| atlas.add_sprite(format!("cell {cell}"), cut(cell))).collect();
        let floors = std::array::from_fn(|cell| {
            let tile = Tile::from_fn(|x, y| floor_color(atlas.sprite(cells[cell]), x, y));
            atlas.add_tile(format!("floor {cell}"), tile)
        });
        let void = atlas.add_tile("void", Tile::from_fn(|_, _| Color::hex(0x14121e)));
        let halo = Sprite::from_fn((96, 96), (48, 48), |x, y| {
            let nearness = 1.0 - (x as f32 - 48.0).hypot(y as f32 - 48.0) / 48.0;
            Color::WHITE.with_alpha((150.0 * nearness.powi(3)) as u8)
        });
        Ok(Self { cells, floors, void, halo: atlas.add_sprite("halo", halo) })
    }
}

/// A pixel of a floor, counted from the corner of its box. The floor's anchor is in the middle of the box.
pub fn floor_color(floor: &Sprite, x: u32, y: u32) -> Color {
    floor.texel(x as i32 - Tile::WIDTH as i32 / 2, y as i32 - Tile::HEIGHT as i32 / 2).color()
}
