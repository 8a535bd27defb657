//! What is fixed to a theme's wall faces, or grows on them.

use super::MasonryTheme;
use super::faces::Side;
use crate::crypt::ON_WALL;
use crate::crypt::fungi::{roots, shelves};
use crate::crypt::mirrors::wall_mirror;
use crate::crypt::postprocess::painted;
use crate::render::render;
use crate::sprite::BakedSprite;

/// The layers over a whole face, from the back.
pub(super) fn dressing(theme: MasonryTheme, side: Side, variant: u32) -> Vec<BakedSprite> {
    match (theme, variant) {
        (MasonryTheme::Fungal, _) => {
            let trunks = [1, 0, 2, 1, 0, 0][variant as usize];
            let brackets: &[_] = match variant {
                1 => &[(-6, 40, 7.0), (3, 33, 5.0)],
                3 => &[(7, 48, 6.0), (5, 27, 8.0), (-5, 20, 5.0)],
                _ => &[],
            };
            let mut layers = vec![painted(|canvas| roots(canvas, trunks, side.layout_seed(variant)))];
            layers.extend((!brackets.is_empty()).then(|| render(&ON_WALL, |m| shelves(m, brackets))));
            layers
        }
        (MasonryTheme::Glass, 0 | 1) => {
            vec![painted(|canvas| wall_mirror(canvas, [-6.0, 3.0][variant as usize]))]
        }
        _ => Vec::new(),
    }
}
