//! What the steps draw: a hall of a crypt, which repeats without end.

use duskmaw_raster::transitions::diamond_to_square;
use duskmaw_raster::{
    Atlas, Bitmap, Color, DrawList, NightVision, Premultiplied, Renderer, SimdLevel, SpriteId, Tile,
};

use crate::art::{self, Art};

pub const WIDTH: usize = 480;
pub const HEIGHT: usize = 270;
pub const SIZE: (u32, u32) = (WIDTH as u32, HEIGHT as u32);
/// The [`bits`] of a clear texel.
pub const CLEAR: u32 = 0xff00_0000;

/// The cell and position of all that stands in one screen of the hall, apart from its braziers and torchbearers.
const PROPS: [(usize, i32, i32); 14] = [
    (art::PILLAR, 48, 88),
    (art::PILLAR, 432, 88),
    (art::PILLAR, 48, 248),
    (art::BROKEN_PILLAR, 432, 248),
    (art::STATUE, 240, 72),
    (art::OPEN_TOMB, 160, 52),
    (art::TOMB, 330, 250),
    (art::URN, 290, 66),
    (art::URN, 84, 256),
    (art::MOSS, 205, 236),
    (art::BONES, 370, 172),
    (art::RUBBLE, 60, 150),
    (art::WRAITH + art::walking(2, 0), 420, 180),
    (art::WRAITH + art::walking(6, 3), 30, 190),
];
/// The cell, position and light of each brazier.
const BRAZIERS: [(usize, i32, i32, [f32; 3]); 3] = [
    (art::brazier(0, 1), 240, 156, [230.0, 130.0, 50.0]),
    (art::brazier(1, 2), 112, 112, [40.0, 100.0, 230.0]),
    (art::brazier(2, 3), 368, 112, [30.0, 180.0, 110.0]),
];

/// How far the light of a brazier reaches along the floor, in pixels.
const REACH: f32 = 190.0;

/// The passes of the night frame, in the order they are drawn.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Pass {
    Floor,
    Sprites,
    Light,
    NightVision,
}

/// A sprite, and the position where it stands.
pub type Figure = (SpriteId, i32, i32);

pub struct Scene {
    pub atlas: Atlas,
    art: Art,
}

impl Scene {
    pub fn new() -> Self {
        let mut atlas = Atlas::new();
        Self { art: Art::load(&mut atlas).expect("the sprite sheet is a PNG"), atlas }
    }

    /// Each floor tile as a box of 64 by 32 texels, which is clear outside the diamond.
    pub fn floors(&self) -> Vec<Vec<u32>> {
        let texel = |floor, x, y| match diamond_to_square(x, y, Tile::HEIGHT) {
            Some(_) => art::floor_color(self.atlas.sprite(floor), x, y).to_u32(),
            None => CLEAR,
        };
        let floor = |&floor| {
            (0..Tile::WIDTH * Tile::HEIGHT)
                .map(|at| texel(floor, at % Tile::WIDTH, at / Tile::WIDTH))
                .collect()
        };
        self.art.cells[..art::FLOORS].iter().map(floor).collect()
    }

    /// Everything that stands in a frame of this size, from back to front.
    pub fn figures(&self, size: (u32, u32)) -> Vec<Figure> {
        let mut screen = Vec::from(PROPS);
        screen.extend(BRAZIERS.map(|(cell, x, y, _)| (cell, x, y)));
        screen.extend((0..16).map(|number| {
            let (sine, cosine) = (number as f32 * std::f32::consts::TAU / 16.0).sin_cos();
            let facing = (number / 2 + 6) % 8;
            let cell = art::TORCHBEARER + art::walking(facing, number * 3);
            (cell, 240 - (108.0 * sine) as i32, 160 + (58.0 * cosine) as i32)
        }));
        let corners = (0..size.1 as i32)
            .step_by(HEIGHT)
            .flat_map(|top| (0..size.0 as i32).step_by(WIDTH).map(move |left| (left, top)));
        let mut figures: Vec<_> = corners
            .flat_map(|(left, top)| {
                screen.iter().map(move |&(cell, x, y)| (self.art.cells[cell], left + x, top + y))
            })
            .collect();
        figures.sort_by_key(|&(_, _, y)| y);
        figures
    }

    pub fn record(&self, list: &mut DrawList, pass: Pass, size: (u32, u32)) {
        match pass {
            Pass::Floor => list.ground(0, 0, size, |x, y| self.art.floors[floor_at(x, y)]),
            Pass::Sprites => self.figures(size).into_iter().for_each(|(id, x, y)| list.sprite(id, x, y)),
            Pass::Light => list.light(0, 0, size, |x, y| light_at(x % WIDTH as i32, y % HEIGHT as i32)),
            Pass::NightVision => list.night_vision(NightVision::classic(200, 0)),
        }
    }

    /// The passes up to `last`, in one list.
    pub fn list(&self, last: Pass, size: (u32, u32)) -> DrawList {
        let mut list = DrawList::new();
        let passes = [Pass::Floor, Pass::Sprites, Pass::Light, Pass::NightVision];
        passes.into_iter().filter(|&pass| pass <= last).for_each(|pass| self.record(&mut list, pass, size));
        list
    }

    /// The frame after the pass `last`, for a step to draw on.
    pub fn frame_after(&self, last: Pass) -> Vec<u32> {
        let mut frame = Bitmap::new(SIZE.0, SIZE.1);
        let mut renderer = Renderer::new(SimdLevel::Auto, 1).expect("any CPU can");
        renderer.render(&self.list(last, SIZE), &self.atlas, &mut frame);
        frame.pixels().to_vec()
    }
}

/// Which of the floor tiles lies at a place on the map.
pub fn floor_at(x: i32, y: i32) -> usize {
    (x * x + y * 3).rem_euclid(art::FLOORS as i32) as usize
}

/// The light on a pixel, where 128 changes nothing: a dim blue, plus each brazier by its distance along the floor.
#[inline]
pub fn light_at(x: i32, y: i32) -> Color {
    let mut sum = [30.0, 32.0, 52.0];
    for (_, brazier_x, brazier_y, color) in BRAZIERS {
        let (across, down) = ((x - brazier_x) as f32, 2.0 * (y - brazier_y) as f32);
        let nearness = (1.0 - (across * across + down * down) / (REACH * REACH)).max(0.0);
        sum = std::array::from_fn(|channel| sum[channel] + 0.8 * nearness * nearness * color[channel]);
    }
    Color::from_channels(sum.map(|channel| channel as u8))
}

/// The bits of a texel as the crate stores them: premultiplied, with 255 − alpha in the top byte.
pub fn bits(texel: Premultiplied) -> u32 {
    u32::from(255 - texel.alpha()) << 24 | texel.color().to_u32()
}
