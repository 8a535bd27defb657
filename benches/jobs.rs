//! The jobs, described with no word of who draws them.

use crate::moor;
use crate::picture::{self, Picture, SPRITE, scatter};
use crate::race::Pace;
use crate::scene::{Ground, Layer, Look, Scene};

pub const FRAME: (usize, usize) = (640, 360);
pub const FACTOR: usize = 3;
/// The side of a block at the mine's default zoom.
pub const FACE: usize = 16;
/// The blocks that reach into the frame at that zoom.
pub const FACES_IN_SIGHT: (usize, usize) = (FRAME.0.div_ceil(FACE), FRAME.1.div_ceil(FACE));
/// The nearest of the mine's zooms that show a block as one colour.
const FAR_SIDE: usize = 4;
const PERCENT: usize = 137;
const SPRITE_COUNT: usize = 2000;

pub enum Work {
    /// Diamonds, which are clear outside and opaque inside, laid by [`tile_at`].
    Tiles(Vec<Picture>),
    Sprites(Layer),
    /// Multiplies the frame by [`light_at`].
    Light,
    Upscale(Picture),
    /// Multiplies these colours by [`light_at`], and draws each as a square with this side.
    Blocks(Picture, usize),
    /// Opaque squares, laid by [`tile_at`] and multiplied by [`light_at`].
    Faces(Vec<Picture>),
    /// The classic night vision, at a day factor that stays.
    Night(u8),
    /// The same, with the day factor of [`dusk_at`].
    Dusk,
    Frames(Scene),
}

impl Work {
    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::Upscale(source) => (source.width * FACTOR, source.height * FACTOR),
            Self::Blocks(colors, side) => (colors.width * side, colors.height * side),
            _ => FRAME,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Job {
    pub name: &'static str,
    pub pace: Pace,
    /// In a variant we do the same as in that job, but peers keep from before what we work out each time.
    pub variant_of: Option<&'static str>,
    pub work: fn() -> Work,
}

pub fn all() -> Vec<Job> {
    let hot = |name, work: fn() -> Work| Job { name, pace: Pace::Hot, variant_of: None, work };
    let cold = |name, work| Job { pace: Pace::Cold, ..hot(name, work) };
    let variant = |name, job: Job| Job { name, variant_of: Some(job.name), ..job };
    let light = hot("light", || Work::Light);
    let scaled = hot("scaled", || sprites(Look::Scaled(PERCENT)));
    let tinted = hot("tinted", || sprites(Look::Tinted(0xa080_ffd0)));
    vec![
        hot("tiles", || Work::Tiles((0..16).map(picture::diamond).collect())),
        hot("sprites", || sprites(Look::Plain)),
        hot("sprites-palette", || Work::Sprites(crowd(16, picture::palette_sprite, Look::Plain))),
        hot("sprites-few", few_sprites),
        cold("tiles-cold", distinct_tiles),
        cold("sprites-cold", || Work::Sprites(crowd(512, picture::sprite, Look::Plain))),
        hot("shadows", shadows),
        tinted,
        variant("tinted-kept", tinted),
        hot("lit", lit),
        light,
        variant("light-kept", light),
        scaled,
        variant("scaled-kept", scaled),
        hot("upscale", || Work::Upscale(Picture::speckled(FRAME, 1))),
        hot("blocks", || Work::Blocks(Picture::speckled(FRAME, 2), FACTOR)),
        hot("blocks-far", || {
            Work::Blocks(Picture::speckled((FRAME.0 / FAR_SIDE, FRAME.1 / FAR_SIDE), 2), FAR_SIDE)
        }),
        hot("blocks-near", || {
            Work::Faces((0..16).map(|seed| Picture::speckled((FACE, FACE), seed)).collect())
        }),
        hot("night", || Work::Night(160)),
        hot("dusk", || Work::Dusk),
        cold("frame", || Work::Frames(moor::load().expect("the frames in benches/frames are readable"))),
    ]
}

/// The names on the command line. With none, every job is wanted.
pub fn named() -> Vec<String> {
    // Cargo adds a flag of its own to the arguments.
    std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect()
}

fn crowd(count: usize, picture: fn(usize) -> Picture, look: Look) -> Layer {
    let size = look.size_of(SPRITE);
    let place = |index: usize| {
        let along = |salt: usize, room: usize| (scatter(index * 3 + salt) % room) as i32;
        (index % count, along(1, FRAME.0 - size.0), along(2, FRAME.1 - size.1))
    };
    let frames = vec![(0..SPRITE_COUNT).map(place).collect()];
    Layer { name: "sprites", pictures: (0..count).map(picture).collect(), frames, look }
}

fn sprites(look: Look) -> Work {
    Work::Sprites(crowd(16, picture::sprite, look))
}

/// Too few to hide much of each other, as in most frames of the game.
fn few_sprites() -> Work {
    let mut layer = crowd(16, picture::palette_sprite, Look::Plain);
    layer.frames[0].truncate(SPRITE_COUNT / 4);
    Work::Sprites(layer)
}

fn shadows() -> Work {
    const COLOR: u32 = 0x10_0820;
    // As in the game, no texel of a shadow is opaque, so none hides another.
    let shadow =
        |seed| picture::sprite(seed).map(|texel| if texel == 0 { 0 } else { (texel >> 25) << 24 | COLOR });
    Work::Sprites(crowd(16, shadow, Look::Shadow(COLOR)))
}

/// Each sprite has the light of the place where it stands, so no lit picture can be kept.
fn lit() -> Work {
    let layer = crowd(16, picture::sprite, Look::Plain);
    let ends = |&(_, x, y): &(usize, i32, i32)| {
        [0, SPRITE.0].map(|right| light_texel(x as usize + right, y as usize))
    };
    Work::Sprites(Layer { look: Look::Lit(layer.frames[0].iter().map(ends).collect()), ..layer })
}

fn distinct_tiles() -> Work {
    let tiles: Vec<_> = tiles_in_sight().enumerate().map(|(index, (x, y))| (x, y, index)).collect();
    Work::Frames(Scene {
        diamonds: (0..tiles.len()).map(picture::diamond).collect(),
        grounds: vec![Ground { origin: (0, 0), tiles }],
        layers: Vec::new(),
        lights: Vec::new(),
    })
}

/// The places on the ground that reach into a frame whose corner is the origin, row by row.
pub fn tiles_in_sight() -> impl Iterator<Item = (i32, i32)> {
    let places = (-1..(FRAME.1 as i32 + 15) / 16).flat_map(|row| (0..=20).map(move |column| (column, row)));
    places
        .filter(|(column, row)| (column + row) % 2 == 0)
        .map(|(column, row)| ((row + column) / 2, (row - column) / 2))
}

pub fn dusk_at(round: u32) -> u8 {
    200 - (round % 80) as u8
}

/// [`light_at`] as `0x00RRGGBB`.
pub fn light_texel(x: usize, y: usize) -> u32 {
    let [red, green, blue] = light_at(x, y);
    u32::from_be_bytes([0, red, green, blue])
}

/// Which of the 16 pictures lies at a place.
pub fn tile_at(x: i32, y: i32) -> usize {
    (x * 5 + y * 3).rem_euclid(16) as usize
}

/// The light on a pixel, where 128 changes nothing. It runs evenly between multiples of 16.
fn light_at(x: usize, y: usize) -> [u8; 3] {
    let sample = |right: usize, down: usize, channel: usize| {
        let along = (x / 16 + right) * (3 + channel) + (y / 16 + down) * (7 - 2 * channel);
        32 + (along % 190).abs_diff(95)
    };
    let mix = |from: usize, to: usize, part: usize| from * (16 - part) + to * part;
    [0, 1, 2].map(|channel| {
        let row = |down| mix(sample(0, down, channel), sample(1, down, channel), x % 16);
        (mix(row(0), row(1), y % 16) / 256) as u8
    })
}
