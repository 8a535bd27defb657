//! Lays sprites out as a sheet: columns are frames, rows are facings, and all cells are one size.

use glam::IVec2;
use image::{RgbaImage, imageops};

use crate::sprite::BakedSprite;

/// How a sheet's cells are cut.
#[derive(Clone, Copy)]
pub(crate) enum Crop {
    /// To what is painted in any cell, and the anchor.
    Tight,
    /// To what is painted in any cell; the anchor moves to the top-left corner.
    TopLeft,
    /// Not at all.
    Whole,
}

pub(crate) struct Sheet {
    pub(crate) frames: u32,
    pub(crate) facings: u32,
    /// The whole grid as one sprite, anchored in its first cell.
    pub(crate) grid: BakedSprite,
}

impl Sheet {
    /// `cells` run through the frames of the first facing, then those of the next.
    pub(crate) fn new(cells: &[BakedSprite], frames: u32, crop: Crop) -> Self {
        let facings = cells.len() as u32 / frames;
        let (low, high) = crop_bounds(cells, crop);
        let size = (high - low + 1).as_uvec2();
        let anchor = if matches!(crop, Crop::TopLeft) { IVec2::ZERO } else { -low };
        let mut grid = BakedSprite::new(RgbaImage::new(size.x * frames, size.y * facings), anchor);
        for (index, cell) in (0..).zip(cells) {
            let offset = (-low - cell.anchor).as_i64vec2();
            let targets = [&mut grid.shadow, &mut grid.body, &mut grid.glow];
            for (target, layer) in targets.into_iter().zip(cell.layers()) {
                let mut slot =
                    imageops::crop(target, index % frames * size.x, index / frames * size.y, size.x, size.y);
                imageops::replace(&mut *slot, layer, offset.x, offset.y);
            }
        }
        Self { frames, facings, grid }
    }

    /// The contents of the sheet's JSON file.
    pub(crate) fn metadata_json(&self) -> String {
        let Self { frames, facings, grid: BakedSprite { anchor: IVec2 { x, y }, .. } } = self;
        format!("{{\"frames\": {frames}, \"facings\": {facings}, \"anchor\": [{x}, {y}]}}\n")
    }
}

/// The first and last pixels to keep, measured from the anchor.
fn crop_bounds(cells: &[BakedSprite], crop: Crop) -> (IVec2, IVec2) {
    let kept = cells.iter().flat_map(|cell| {
        let pixels = cell.layers().into_iter().flat_map(RgbaImage::enumerate_pixels);
        pixels
            .filter(move |(_, _, colour)| colour[3] > 0 || matches!(crop, Crop::Whole))
            .map(|(x, y, _)| IVec2::new(x as i32, y as i32) - cell.anchor)
    });
    kept.chain(matches!(crop, Crop::Tight).then_some(IVec2::ZERO))
        .map(|pixel| (pixel, pixel))
        .reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    const INK: Rgba<u8> = Rgba([9, 9, 9, 255]);

    fn dot(x: u32, y: u32, anchor: (i32, i32)) -> BakedSprite {
        let mut sprite = BakedSprite::new(RgbaImage::new(20, 20), anchor);
        sprite.body.put_pixel(x, y, INK);
        sprite
    }

    #[test]
    fn cells_share_an_anchor_and_are_cropped_to_their_union() {
        let sheet = Sheet::new(&[dot(3, 2, (5, 5)), dot(11, 9, (10, 10))], 2, Crop::Tight);
        assert_eq!(sheet.metadata_json(), "{\"frames\": 2, \"facings\": 1, \"anchor\": [2, 3]}\n");
        assert_eq!(sheet.grid.body.dimensions(), (8, 4));
        assert_eq!([sheet.grid.body[(0, 0)], sheet.grid.body[(7, 2)]], [INK; 2]);
    }

    #[test]
    fn other_crops_move_the_anchor_or_keep_the_size() {
        let cells = [dot(3, 2, (5, 5))];
        let (corner, whole) = (Sheet::new(&cells, 1, Crop::TopLeft), Sheet::new(&cells, 1, Crop::Whole));
        assert_eq!((corner.grid.body.dimensions(), corner.grid.anchor), ((1, 1), IVec2::ZERO));
        assert_eq!((whole.grid.body.dimensions(), whole.grid.anchor), ((20, 20), IVec2::splat(5)));
    }
}
