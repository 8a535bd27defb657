//! What a run of frames shows.

use crate::picture::Picture;

/// The pixels from one sample of light to the next.
pub const SPACING: usize = 16;

/// Which picture goes where, by its top-left corner.
pub type Blit = (usize, i32, i32);

/// Each frame is its ground, then the layers, then its light if there are lights.
pub struct Scene {
    pub diamonds: Vec<Picture>,
    pub grounds: Vec<Ground>,
    pub layers: Vec<Layer>,
    pub lights: Vec<Light>,
}

pub struct Ground {
    /// Where the top corner of tile 0, 0 lies on the screen.
    pub origin: (i32, i32),
    /// Each tile in sight, and its diamond.
    pub tiles: Vec<(i32, i32, usize)>,
}

/// Sprites that are all drawn in one way.
#[derive(Clone)]
pub struct Layer {
    #[allow(dead_code, reason = "only the peers' report names a layer")]
    pub name: &'static str,
    pub pictures: Vec<Picture>,
    pub frames: Vec<Vec<Blit>>,
    pub look: Look,
}

#[derive(Clone)]
pub enum Look {
    Plain,
    /// To this percentage, from the nearest texel.
    Scaled(usize),
    /// Every visible texel has this colour.
    Shadow(u32),
    /// Multiplied by this `0xAARRGGBB`.
    Tinted(u32),
    /// The light at the left and right edges of each blit, where 128 changes nothing. None is brighter.
    Lit(Vec<[u32; 2]>),
}

impl Look {
    /// How large a picture of this size is drawn.
    pub fn size_of(&self, size: (usize, usize)) -> (usize, usize) {
        let Self::Scaled(percent) = self else { return size };
        ((size.0 * percent + 50) / 100, (size.1 * percent + 50) / 100)
    }
}

pub struct Light {
    /// The pixel that the first sample falls on.
    pub corner: (i32, i32),
    /// 128 changes nothing.
    pub samples: Picture,
}

/// The frame of a round.
pub fn in_turn<Frame>(frames: &[Frame], round: u32) -> &Frame {
    &frames[round as usize % frames.len()]
}
