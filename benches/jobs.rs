//! The eight jobs, described with no word of who draws them.

pub const FRAME: (usize, usize) = (640, 360);
pub const FACTOR: usize = 3;
pub const SPRITE: (usize, usize) = (32, 48);
pub const PERCENT: usize = 137;
const SPRITE_COUNT: usize = 2000;

/// Rows of `0xAARRGGBB`, with straight alpha.
#[derive(Clone)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub texels: Vec<u32>,
}

impl Picture {
    pub fn from_fn((width, height): (usize, usize), texel: impl Fn(usize, usize) -> u32) -> Self {
        Self { width, height, texels: (0..width * height).map(|at| texel(at % width, at / width)).collect() }
    }

    /// Opaque, and different at every pixel.
    pub fn speckled(size: (usize, usize), seed: usize) -> Self {
        Self::from_fn(size, |x, y| 0xff00_0000 | scatter((seed << 22) + y * size.0 + x) as u32)
    }

    pub fn at(&self, x: usize, y: usize) -> u32 {
        self.texels[y * self.width + x]
    }
}

/// Which picture goes where, by its top-left corner.
pub type Blit = (usize, i32, i32);

pub enum Work {
    /// Diamonds, which are clear outside and opaque inside.
    Tiles(Vec<Picture>),
    /// Sprites, drawn at this size.
    Sprites(Vec<Picture>, Vec<Blit>, (usize, usize)),
    /// Multiplies the frame by [`light_at`].
    Light,
    Upscale(Picture),
    /// Multiplies these colours by [`light_at`], and draws each as a square.
    Blocks(Picture),
    /// The classic night vision, with the day factor of each round.
    Night(fn(u32) -> u8),
}

pub struct Job {
    pub name: &'static str,
    pub work: Work,
}

impl Job {
    pub fn size(&self) -> (usize, usize) {
        match self.work {
            Work::Upscale(_) | Work::Blocks(_) => (FRAME.0 * FACTOR, FRAME.1 * FACTOR),
            _ => FRAME,
        }
    }
}

pub fn all() -> Vec<Job> {
    let sprites = |size: (usize, usize)| {
        let place = |index: usize| {
            let along = |salt: usize, room: usize| (scatter(index * 3 + salt) % room) as i32;
            (index % 16, along(1, FRAME.0 - size.0), along(2, FRAME.1 - size.1))
        };
        Work::Sprites((0..16).map(sprite).collect(), (0..SPRITE_COUNT).map(place).collect(), size)
    };
    let scaled = |side: usize| (side * PERCENT + 50) / 100;
    [
        ("tiles", Work::Tiles((0..16).map(diamond).collect())),
        ("sprites", sprites(SPRITE)),
        ("light", Work::Light),
        ("scaled", sprites((scaled(SPRITE.0), scaled(SPRITE.1)))),
        ("upscale", Work::Upscale(Picture::speckled(FRAME, 1))),
        ("blocks", Work::Blocks(Picture::speckled(FRAME, 2))),
        ("night", Work::Night(|_| 160)),
        ("dusk", Work::Night(|round| 200 - (round % 80) as u8)),
    ]
    .map(|(name, work)| Job { name, work })
    .into()
}

/// Which of the 16 diamonds lies at a place on the ground.
pub fn tile_at(x: i32, y: i32) -> usize {
    (x * 5 + y * 3).rem_euclid(16) as usize
}

/// The light on a pixel, where 128 changes nothing. It runs evenly between multiples of 16.
pub fn light_at(x: usize, y: usize) -> [u8; 3] {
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

fn diamond(seed: usize) -> Picture {
    let colors = Picture::speckled((64, 32), seed);
    let is_inside = |x: usize, y: usize| (2 * x).abs_diff(63) < 4 * y.min(31 - y) + 2;
    Picture::from_fn((64, 32), |x, y| if is_inside(x, y) { colors.at(x, y) } else { 0 })
}

/// The 55% of its box nearest the middle is opaque, and the next 5% half clear.
fn sprite(seed: usize) -> Picture {
    let part = |at: usize, side: usize| ((2 * at + 1).abs_diff(side) as f32 / side as f32).powf(1.25);
    let distance = |at: usize| part(at % SPRITE.0, SPRITE.0) + part(at / SPRITE.0, SPRITE.1);
    let mut picture = Picture::speckled(SPRITE, seed);
    let mut outward: Vec<_> = (0..picture.texels.len()).collect();
    outward.sort_by(|&one, &other| distance(one).total_cmp(&distance(other)));
    for (rank, &at) in outward.iter().enumerate() {
        match rank * 100 / outward.len() {
            ..55 => {}
            55..60 => picture.texels[at] &= 0x80ff_ffff,
            _ => picture.texels[at] = 0,
        }
    }
    picture
}

fn scatter(number: usize) -> usize {
    let spread = (number as u32).wrapping_mul(0x9e37_79b1);
    ((spread ^ spread >> 15).wrapping_mul(0x85eb_ca6b) >> 8) as usize
}
