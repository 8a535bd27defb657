//! An object of a scene, ready to draw. Its picture is mostly clear, and as sprites it takes a fraction of the memory.

use crate::content::scene::SceneObject;
use crate::content::walk_map::Pixel;
use crate::raster::{Color, Rect, Sprite};

pub(super) struct Cutout {
    /// The row that it is sorted by.
    pub row: i32,
    /// Each is anchored at the scene's corner.
    pub frames: Vec<Sprite>,
    /// That of one frame, in the scene.
    pub area: Rect,
    /// A bit for each pixel of the first frame, by rows, which is set where it hides what is behind.
    solid: Vec<u8>,
}

impl Cutout {
    /// The row of one whose depth is 0, which covers all.
    pub const IN_FRONT: i32 = i32::MAX;

    /// The picture holds so many `frames`, one above another.
    pub fn new(SceneObject { corner: (left, top), depth, picture }: SceneObject, frames: u32) -> Self {
        let (width, height) = (picture.width(), picture.height() / frames);
        let (texels, length) = (picture.as_raw().as_chunks::<4>().0, (width * height) as usize);
        let sprite = |texels: &[[u8; 4]]| {
            Sprite::from_fn((width, height), (-left, -top), |x, y| {
                let [red, green, blue, alpha] = texels[(y * width + x) as usize];
                Color::rgb(red, green, blue).with_alpha(alpha)
            })
        };
        let bits =
            |eight: &[[u8; 4]]| eight.iter().rfold(0, |bits, texel| bits << 1 | u8::from(texel[3] > 127));
        Self {
            row: if depth == 0 { Self::IN_FRONT } else { depth.into() },
            frames: texels.chunks_exact(length).map(sprite).collect(),
            area: Rect::new(left, top, width as i32, height as i32),
            solid: texels[..length].chunks(8).map(bits).collect(),
        }
    }

    pub fn hides(&self, (x, y): Pixel) -> bool {
        self.area.contains(x, y) && {
            let index = ((y - self.area.y) * self.area.w + x - self.area.x) as usize;
            self.solid[index / 8] >> (index % 8) & 1 == 1
        }
    }
}

#[cfg(test)]
mod tests {
    use image::{Rgba, RgbaImage};

    use super::*;

    #[test]
    fn it_hides_what_lies_behind_the_solid_pixels_of_its_first_frame() {
        let alpha = |x, y| match (x, y) {
            (1, 0) | (4, 1) | (2, 3) => 255,
            (0, 1) => 100,
            _ => 0,
        };
        let picture = RgbaImage::from_fn(5, 4, |x, y| Rgba([9, 9, 9, alpha(x, y)]));
        let cutout = Cutout::new(SceneObject { corner: (10, 20), depth: 3, picture }, 2);
        let around = (18..26).flat_map(|y| (8..18).map(move |x| (x, y)));
        assert_eq!(Vec::from_iter(around.filter(|&at| cutout.hides(at))), [(11, 20), (14, 21)]);
        assert_eq!(cutout.frames[1].bounds(), Rect::new(12, 21, 1, 1));
    }
}
