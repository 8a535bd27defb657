//! Occlusion culling: in a band that is covered many times over, leaves out the rows of sprites that later ones hide.
//!
//! The band's operations are gone through backward, with a *coverage mask* of one bit for each column of each strip of
//! four rows. A sprite's strip is hidden if all its bits are set already. Its opaque columns then set their bits, for the
//! sprites below it. Only hidden strips at the top and the bottom are cut off, which keeps a sprite one rectangle.
//!
//! ```text
//! mask      . . # # # # # # . . . # # #
//! hidden          # # # #
//! drawn                   # # # #
//! ```

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::band::Band;
use crate::bins::Binned;
use crate::draw_list::{Op, OpKind};
use crate::sprite::silhouette::{STRIP_COLUMNS, STRIP_ROWS, Silhouette};
use crate::{Rect, Sprite};

/// Culling pays once the rectangles of opaque sprites cover the band this many times. A scene with less hides too little.
const MIN_OVERDRAW: usize = 8;

/// A thread's buffers for culling.
#[derive(Debug, Default)]
pub(crate) struct Culler {
    mask: Vec<u8>,
    /// What is left to draw, in order.
    kept: Vec<Binned>,
}

/// An opaque bar along the whole bottom of the frame, such as a HUD's. Nothing before it is drawn in its rows.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Footer {
    /// The operation that fills it.
    pub op: u32,
    /// The part of the frame that it leaves.
    pub rest: Rect,
}

impl Footer {
    /// The last one of a stage. With none, it is one that hides nothing.
    pub fn of(stage: &[Op], frame: Rect) -> Self {
        let last_row = Rect { y: frame.h - 1, h: 1, ..frame };
        let is_footer = |op: &Op| {
            matches!(op.kind, OpKind::Fill(color) if color.alpha() == 255)
                && op.clip.intersection(last_row) == last_row
        };
        stage.iter().rposition(is_footer).map_or_else(Self::default, |op| Self {
            op: op as u32,
            rest: Rect { h: stage[op].clip.y.max(0), ..frame },
        })
    }
}

/// `bins` are those of `band`. Most bands fail the first test, which reads no operation.
pub(crate) fn is_worth_culling<'a>(
    band: &Band,
    bins: impl Iterator<Item = &'a [Binned]> + Clone,
    (stage, sprites): (&[Op], &[Option<&Sprite>]),
) -> bool {
    let needed = (MIN_OVERDRAW * band.pixels.len()) as u64;
    let (all, pixels) = (bins.flatten(), |binned: &Binned| binned.area.w as u64 * binned.area.h as u64);
    let hiding = all.clone().filter(|binned| hides(&stage[binned.op as usize], sprites[binned.op as usize]));
    all.map(pixels).sum::<u64>() >= needed && hiding.map(pixels).sum::<u64>() >= needed
}

/// Whether an operation draws a sprite at its own size, with texels that leave nothing of what is below.
#[inline]
fn hides(op: &Op, sprite: Option<&Sprite>) -> bool {
    let (OpKind::Sprite { paint, .. } | OpKind::LitSprite { paint, .. }) = &op.kind else { return false };
    paint.percent == 100
        && paint.opacity == 255
        && !paint.additive
        && sprite.is_some_and(Sprite::has_opaque_texels)
}

impl Culler {
    pub fn cull<'a>(
        &mut self,
        band: &Band,
        bins: impl DoubleEndedIterator<Item = &'a [Binned]>,
        (stage, sprites): (&[Op], &[Option<&Sprite>]),
    ) -> &[Binned] {
        let stride = band.width / 8 + size_of::<u64>();
        self.mask.clear();
        self.mask.resize(stride * (band.pixels.len() / band.width).div_ceil(STRIP_ROWS), 0);
        self.kept.clear();
        for bin in bins.rev() {
            for &Binned { op, mut area } in bin.iter().rev() {
                if let OpKind::Sprite { x, y, paint, .. } | OpKind::LitSprite { x, y, paint, .. } =
                    &stage[op as usize].kind
                    && let Some(sprite) = sprites[op as usize].filter(|_| paint.percent == 100)
                {
                    let (dest, hides) = (
                        sprite.placed(*x, *y, 100).offset(0, -band.top),
                        hides(&stage[op as usize], Some(sprite)),
                    );
                    let shown = cover(
                        (&mut self.mask, stride),
                        sprite.silhouette(),
                        dest,
                        area.offset(0, -band.top),
                        hides,
                    );
                    (area.y, area.h) = (band.top + shown.start as i32, shown.len() as i32);
                }
                self.kept.extend((!area.is_empty()).then_some(Binned { op, area }));
            }
        }
        self.kept.reverse();
        &self.kept
    }
}

/// Returns the rows of `area` that the mask does not hide, and adds the sprite to the mask if it `hides` what is below.
/// All rows are counted from the top of the band.
#[inline(always)]
fn cover(
    (mask, stride): (&mut [u8], usize),
    silhouette: &Silhouette,
    dest: Rect,
    area: Rect,
    hides: bool,
) -> Range<usize> {
    let rows = area.y as usize..area.bottom() as usize;
    let strips = rows.start / STRIP_ROWS..rows.end.div_ceil(STRIP_ROWS);
    // A strip that is clipped at its top or its bottom hides nothing.
    let hiding = if hides { rows.start.div_ceil(STRIP_ROWS)..rows.end / STRIP_ROWS } else { 0..0 };
    let last_row = (((strips.start + 1) * STRIP_ROWS - 1) as i32 - dest.y) as usize;
    let (mut first_shown, mut end_shown, mut x) = (strips.end, 0, area.x);
    while x < area.right() {
        let column = (x - dest.x) as usize;
        let skipped = column % STRIP_COLUMNS;
        let count = (STRIP_COLUMNS - skipped).min((area.right() - x) as usize);
        // Turning the bits to their place in the mask's word brings those that are cut off to where they are masked out.
        let (turn, inside) = ((x as u32 % 8).wrapping_sub(skipped as u32), ((1 << count) - 1) << (x % 8));
        for (strip, bits) in strips.clone().zip(silhouette.strips(column - skipped, last_row)) {
            let Some(word) = mask[strip * stride + x as usize / 8..].first_chunk_mut() else { break };
            let covered = u64::from_le_bytes(*word);
            let is_shown = bits.visible.rotate_left(turn) & inside & !covered != 0;
            first_shown = first_shown.min(select_unpredictable(is_shown, strip, usize::MAX));
            end_shown = end_shown.max(select_unpredictable(is_shown, strip + 1, 0));
            let opaque = if hiding.contains(&strip) { bits.opaque.rotate_left(turn) & inside } else { 0 };
            *word = (covered | opaque).to_le_bytes();
        }
        x += count as i32;
    }
    rows.start.max(first_shown * STRIP_ROWS)..rows.end.min(end_shown * STRIP_ROWS)
}
