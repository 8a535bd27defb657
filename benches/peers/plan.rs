//! A job as the steps of a general renderer. Its pictures are converted outside the time.

use crate::jobs::{self, Blit, FRAME, Job, Picture, Work};
use crate::race::Runner;

/// The middle of each of the light's samples then falls on its pixel.
pub const FIELD: (usize, usize) = (656, 384);
pub const FIELD_CORNER: (i32, i32) = (-8, -8);
/// Where a pixel's centre lies just between two texels, this makes a peer take the first, as we do.
pub const NUDGE: f32 = 0.01;

pub enum Plan {
    /// Lays pictures over the frame at `size`, from the nearest texel.
    Blits { pictures: Vec<Picture>, blits: Vec<Blit>, size: (usize, usize) },
    /// Multiplies the frame by a picture, smoothly stretched to [`FIELD`] and laid at [`FIELD_CORNER`].
    Multiply(Picture),
    /// Fills the frame with a picture, first multiplied by another if there is one.
    Enlarge(Picture, Option<Picture>),
}

pub trait Peer {
    fn follow(&self, plan: Plan, frame: Picture) -> Box<dyn Runner + '_>;

    /// `None` for night vision, which no general renderer has.
    fn runner(&self, job: &Job) -> Option<Box<dyn Runner + '_>> {
        let plan = match &job.work {
            Work::Tiles(pictures) => {
                Plan::Blits { pictures: pictures.clone(), blits: ground(), size: (64, 32) }
            }
            Work::Sprites(pictures, blits, size) => {
                Plan::Blits { pictures: pictures.clone(), blits: blits.clone(), size: *size }
            }
            Work::Light => Plan::Multiply(light_field((FIELD.0 / 16, FIELD.1 / 16), 16)),
            Work::Upscale(source) => Plan::Enlarge(source.clone(), None),
            Work::Blocks(colors) => Plan::Enlarge(colors.clone(), Some(light_field(FRAME, 1))),
            Work::Night(_) => return None,
        };
        Some(self.follow(plan, Picture::speckled(job.size(), 0)))
    }
}

/// The diamonds that reach into the frame, row by row.
fn ground() -> Vec<Blit> {
    let places = (-1..(FRAME.1 as i32 + 15) / 16).flat_map(|row| (0..=20).map(move |column| (column, row)));
    let blit = |(column, row): (i32, i32)| {
        (jobs::tile_at((row + column) / 2, (row - column) / 2), 32 * column - 32, 16 * row)
    };
    places.filter(|(column, row)| (column + row) % 2 == 0).map(blit).collect()
}

/// The light on pixels `step` apart, where 255 changes nothing.
fn light_field(size: (usize, usize), step: usize) -> Picture {
    Picture::from_fn(size, |x, y| {
        let [red, green, blue] = jobs::light_at(x * step, y * step).map(|channel| 2 * channel);
        u32::from_be_bytes([255, red, green, blue])
    })
}

pub fn premultiplied(picture: &Picture) -> Picture {
    Picture::from_fn((picture.width, picture.height), |x, y| {
        let [alpha, red, green, blue] = picture.at(x, y).to_be_bytes();
        let share = |channel: u8| (u32::from(channel) * u32::from(alpha) / 255) as u8;
        u32::from_be_bytes([alpha, share(red), share(green), share(blue)])
    })
}

/// A frame, and what draws on it.
struct Drawing<Frame, Draw> {
    frame: Frame,
    pixels: fn(&mut Frame) -> &mut [u32],
    draw: Draw,
}

impl<Frame, Draw: FnMut(&mut Frame, u32)> Runner for Drawing<Frame, Draw> {
    fn pixels(&mut self) -> &mut [u32] {
        (self.pixels)(&mut self.frame)
    }

    fn draw(&mut self, round: u32) {
        (self.draw)(&mut self.frame, round);
    }
}

pub fn drawing<'a, Frame: 'a>(
    frame: Frame,
    pixels: fn(&mut Frame) -> &mut [u32],
    draw: impl FnMut(&mut Frame, u32) + 'a,
) -> Box<dyn Runner + 'a> {
    Box::new(Drawing { frame, pixels, draw })
}
