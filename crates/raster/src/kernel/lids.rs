//! What night vision shows where a pixel's source is outside the frame, before static is added.
//!
//! Shaded lids are a *border texture*. Its row is how far the source lies beyond the frame's top or bottom, so the rim
//! and the folds follow the edge of the eye at any twist and size. Its column is the pixel's own, so veins stay sharp.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{i32x8, u32x8};

use super::LANES;
use super::lanes::{Pixels, lane_numbers};
use crate::lid_texture::{self, COLUMNS, ROWS};
use crate::{Color, Lids};

const FLAT: Color = Color::hex(0x4c_0000);

static TEXTURE: LazyLock<Vec<u32>> = LazyLock::new(lid_texture::paint);

/// The lid of one quadrant of the frame.
#[derive(Clone, Copy)]
pub struct Lid {
    texture: Option<&'static [u32]>,
    /// Each quadrant starts at another column, so that none mirrors another.
    first_column: i32,
    half_height: i32,
}

impl Lid {
    #[inline(always)]
    pub fn new(lids: Lids, half_height: i32, is_left: bool, is_upper: bool) -> Self {
        let quadrant = 2 * i32::from(is_upper) + i32::from(is_left);
        let texture = (lids == Lids::Shaded).then(|| &TEXTURE[..]);
        Self { texture, first_column: quadrant * COLUMNS / 4, half_height }
    }

    /// The colour of a pixel that is `across` columns from the centre, and whose source is `down` rows from it.
    #[inline]
    pub fn color(self, across: i32, down: i32) -> Color {
        let row = (down.abs() - self.half_height).clamp(0, ROWS - 1);
        let index = row * COLUMNS + (self.first_column + across) % COLUMNS;
        self.texture.map_or(FLAT, |texture| Color::hex(texture[index as usize]))
    }

    /// The same for eight pixels, from `across` outward.
    #[inline(always)]
    pub fn colors<S: Simd>(self, simd: S, across: i32, down: i32x8<S>) -> Pixels<S> {
        let Some(texture) = self.texture else { return u32x8::splat(simd, FLAT.to_u32()) };
        let zero = i32x8::splat(simd, 0);
        let rows = (down.max(zero - down) - self.half_height).max(zero).min(i32x8::splat(simd, ROWS - 1));
        let columns = (lane_numbers(simd) + (self.first_column + across)) & (COLUMNS - 1);
        let indices: u32x8<S> = ((rows << COLUMNS.ilog2()) | columns).bitcast();
        let mut texels: [u32; LANES] = indices.into();
        for texel in &mut texels {
            *texel = texture[*texel as usize];
        }
        texels.simd_into(simd)
    }
}
