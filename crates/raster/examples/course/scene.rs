//! What the steps draw: a hall of a crypt, which repeats without end.

use std::io::Cursor;

use duskmaw_raster::{
    Atlas, Bitmap, Color, DrawList, NightVision, Premultiplied, Renderer, SimdLevel, Sprite, SpriteId, Tile,
    TileId,
};

pub const WIDTH: usize = 480;
pub const HEIGHT: usize = 270;
pub const SIZE: (u32, u32) = (WIDTH as u32, HEIGHT as u32);

/// The sheet has eight cells to a row. Each is 96 pixels square, and stands on its pixel 32, 80.
const CELL: u32 = 96;
const ANCHOR: (i32, i32) = (32, 80);
const FLOORS: usize = 8;
/// The cells and places of all that stands in one screen of the hall, apart from its braziers and torchbearers.
const PROPS: [(usize, i32, i32); 14] = [
    (14, 48, 88),
    (14, 432, 88),
    (14, 48, 248),
    (15, 432, 248),
    (16, 240, 72),
    (17, 160, 52),
    (18, 330, 250),
    (19, 290, 66),
    (19, 84, 256),
    (21, 205, 236),
    (22, 370, 172),
    (23, 60, 150),
    (128, 420, 180),
    (163, 30, 190),
];
/// The cell, place and light of each brazier.
const BRAZIERS: [(usize, i32, i32, [f32; 3]); 3] = [
    (25, 240, 156, [230.0, 130.0, 50.0]),
    (34, 112, 112, [40.0, 100.0, 230.0]),
    (43, 368, 112, [30.0, 180.0, 110.0]),
];
const FIRST_TORCHBEARER: usize = 48;

/// A sprite, and the place where it stands.
pub type Figure = (SpriteId, i32, i32);

pub struct Scene {
    pub atlas: Atlas,
    /// Each floor tile as a box of 64 by 32 texels, which is clear outside the diamond.
    pub floors: Vec<Vec<Premultiplied>>,
    tiles: Vec<TileId>,
    cells: Vec<SpriteId>,
}

impl Scene {
    pub fn new() -> Self {
        let (mut atlas, sheet) = (Atlas::new(), sheet());
        let cut = |cell: u32| {
            let corner = cell / 8 * CELL * 8 * CELL + cell % 8 * CELL;
            Sprite::from_fn((CELL, CELL), ANCHOR, |x, y| sheet[(corner + y * 8 * CELL + x) as usize])
        };
        let cells: Vec<_> =
            (0..sheet.len() as u32 / (CELL * CELL)).map(|cell| atlas.add_sprite("", cut(cell))).collect();
        let floor = |&id| (0..64 * 32).map(|at| atlas.sprite(id).texel(at % 64 - 32, at / 64 - 16)).collect();
        let floors: Vec<Vec<_>> = cells[..FLOORS].iter().map(floor).collect();
        let tile = |floor: &Vec<Premultiplied>| Tile::from_fn(|x, y| floor[(y * 64 + x) as usize].color());
        let tiles = floors.iter().map(|floor| atlas.add_tile("floor", tile(floor))).collect();
        Self { atlas, floors, tiles, cells }
    }

    /// Everything that stands in a frame of this size, from back to front.
    pub fn figures(&self, size: (u32, u32)) -> Vec<Figure> {
        let mut screen = Vec::from(PROPS);
        screen.extend(BRAZIERS.map(|(cell, x, y, _)| (cell, x, y)));
        screen.extend((0..16).map(|number| {
            let (sine, cosine) = (number as f32 * std::f32::consts::TAU / 16.0).sin_cos();
            let facing = (number / 2 + 6) % 8;
            let cell = FIRST_TORCHBEARER + 8 * facing + number * 3 % 8;
            (cell, 240 - (108.0 * sine) as i32, 160 + (58.0 * cosine) as i32)
        }));
        let corners = (0..size.1 as i32)
            .step_by(HEIGHT)
            .flat_map(|top| (0..size.0 as i32).step_by(WIDTH).map(move |left| (left, top)));
        let mut figures: Vec<_> = corners
            .flat_map(|(left, top)| {
                screen.iter().map(move |&(cell, x, y)| (self.cells[cell], left + x, top + y))
            })
            .collect();
        figures.sort_by_key(|&(_, _, y)| y);
        figures
    }

    /// Records one pass: 0 is the floor, 1 the figures, 2 the light and 3 night vision.
    pub fn record(&self, list: &mut DrawList, pass: usize, size: (u32, u32)) {
        match pass {
            0 => list.ground(0, 0, size, |x, y| self.tiles[floor_at(x, y)]),
            1 => self.figures(size).into_iter().for_each(|(id, x, y)| list.sprite(id, x, y)),
            2 => list.light(0, 0, size, |x, y| light_at(x % WIDTH as i32, y % HEIGHT as i32)),
            _ => list.night_vision(NightVision::classic(200, 0)),
        }
    }

    /// The first `count` passes in one list.
    pub fn list(&self, count: usize, size: (u32, u32)) -> DrawList {
        let mut list = DrawList::new();
        (0..count).for_each(|pass| self.record(&mut list, pass, size));
        list
    }

    /// The frame after its first `count` passes, for a step to draw on.
    pub fn frame_after(&self, count: usize) -> Vec<u32> {
        let mut frame = Bitmap::new(SIZE.0, SIZE.1);
        let mut renderer = Renderer::new(SimdLevel::Auto, 1).expect("any CPU can");
        renderer.render(&self.list(count, SIZE), &self.atlas, &mut frame);
        frame.pixels().to_vec()
    }
}

/// Which of the floor tiles lies at a place on the map.
pub fn floor_at(x: i32, y: i32) -> usize {
    (x * x + y * 3).rem_euclid(FLOORS as i32) as usize
}

/// The light on a pixel, where 128 changes nothing: a dim blue, plus each brazier by its distance along the floor.
#[inline]
pub fn light_at(x: i32, y: i32) -> Color {
    let mut sum = [30.0, 32.0, 52.0];
    for (_, brazier_x, brazier_y, color) in BRAZIERS {
        let (across, down) = ((x - brazier_x) as f32, 2.0 * (y - brazier_y) as f32);
        let nearness = (1.0 - (across * across + down * down) / (190.0 * 190.0)).max(0.0);
        sum = std::array::from_fn(|channel| sum[channel] + 0.8 * nearness * nearness * color[channel]);
    }
    Color::from_channels(sum.map(|channel| channel as u8))
}

/// The bits of a texel as the crate stores them: premultiplied, with 255 − alpha in the top byte.
pub fn bits(texel: Premultiplied) -> u32 {
    u32::from(255 - texel.alpha()) << 24 | texel.color().to_u32()
}

fn sheet() -> Vec<Premultiplied> {
    let decoder = png::Decoder::new(Cursor::new(include_bytes!("../art/crypt.png")));
    let mut reader = decoder.read_info().expect("the sheet is a PNG");
    let mut bytes = vec![0; reader.output_buffer_size().expect("the sheet is small")];
    reader.next_frame(&mut bytes).expect("the sheet is whole");
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|&[red, green, blue, alpha]| Color::rgb(red, green, blue).with_alpha(alpha))
        .collect()
}
