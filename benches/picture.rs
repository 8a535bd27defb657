//! Pictures, and the made-up art of the jobs.

pub const SPRITE: (usize, usize) = (32, 48);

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

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    pub fn map(&self, change: impl Fn(u32) -> u32) -> Self {
        Self::from_fn(self.size(), |x, y| change(self.at(x, y)))
    }

    pub fn at(&self, x: usize, y: usize) -> u32 {
        self.texels[y * self.width + x]
    }
}

pub fn diamond(seed: usize) -> Picture {
    let colors = Picture::speckled((64, 32), seed);
    let is_inside = |x: usize, y: usize| (2 * x).abs_diff(63) < 4 * y.min(31 - y) + 2;
    Picture::from_fn((64, 32), |x, y| if is_inside(x, y) { colors.at(x, y) } else { 0 })
}

/// The 55% of its box nearest the middle is opaque, and the next 5% half clear.
pub fn sprite(seed: usize) -> Picture {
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

/// The same shape as the game's art has it: one-bit alpha, and 32 colours, or 64 in one picture of four.
pub fn palette_sprite(seed: usize) -> Picture {
    let (shape, palette) = (sprite(seed), Picture::speckled((if seed % 4 == 3 { 64 } else { 32 }, 1), seed));
    Picture::from_fn(SPRITE, |x, y| match shape.at(x, y) {
        0 => 0,
        texel => palette.at(texel as usize % palette.width, 0),
    })
}

pub fn scatter(number: usize) -> usize {
    let spread = (number as u32).wrapping_mul(0x9e37_79b1);
    ((spread ^ spread >> 15).wrapping_mul(0x85eb_ca6b) >> 8) as usize
}
