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

const TEXELS: usize = (ROWS * COLUMNS) as usize;

static TEXTURE: LazyLock<Vec<u32>> = LazyLock::new(lid_texture::paint);

/// The lid of one quadrant of the frame.
#[derive(Clone, Copy)]
pub struct Lid {
    texture: Option<&'static [u32; TEXELS]>,
    /// Each quadrant starts at another column, so that none mirrors another.
    first_column: i32,
    half_height: i32,
}

impl Lid {
    #[inline(always)]
    pub fn new(lids: Lids, half_height: i32, is_left: bool, is_upper: bool) -> Self {
        let quadrant = 2 * i32::from(is_upper) + i32::from(is_left);
        let texture = if lids == Lids::Shaded { TEXTURE.first_chunk() } else { None };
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
    pub fn colors<S: Simd>(self, across: i32, down: i32x8<S>) -> Pixels<S> {
        let Some(texture) = self.texture else { return u32x8::splat(down.simd, FLAT.to_u32()) };
        let rows = (down.abs() - self.half_height).max(0).min(ROWS - 1);
        let columns = (lane_numbers(rows.simd) + (self.first_column + across)) & (COLUMNS - 1);
        let indices: [i32; LANES] = ((rows << COLUMNS.ilog2()) | columns).into();
        // As in night vision's gather, plain loads are quicker than extracting each index from the vector.
        let indices = std::hint::black_box(&indices);
        u32x8::from_fn(
            rows.simd,
            #[inline(always)]
            |lane| texture[indices[lane] as u16 as usize % TEXELS],
        )
    }
}
