//! Sprites, encoded once for the kernels.
//!
//! The simple form of a sprite is rows of texels, with a test of each texel's alpha as it is drawn. Run-length encoding
//! skips the clear texels, but leaves short loops of unpredictable length. Instead, each row is cut into *chunks* of eight
//! texels, which is one vector. A chunk starts at a visible texel, so clear stretches have none:
//!
//! ```text
//! row of texels   . . . + # # # # # # # # # # # # # # # # # # . . . . .     . clear  + translucent  # opaque
//! chunks                [ translucent ] [   opaque    ] [   cutout    ]
//! ```
//!
//! The chunks are sorted into three lists by their [`Coverage`], and each list is drawn by its own flat loop.

use std::ops::Range;
use std::sync::OnceLock;

use crate::aligned::AlignedBuffer;
use crate::kernel::{LANES, shadow};
use crate::unpacked::Unpacked;
use crate::{Bitmap, Color, Premultiplied, Rect};

/// No edge of a scaled sprite lies further than this from its anchor, so that its width fits an `i32`.
const MAX_REACH: i64 = 1 << 29;

/// A picture with alpha and an anchor, trimmed to its visible texels.
///
/// ```
/// use duskmaw_raster::{Color, Rect, Sprite};
///
/// // Bytes as an image decoder gives them: a clear pixel, then a red one.
/// let rgba = [0, 0, 0, 0, 255, 0, 0, 255];
/// let sprite = Sprite::from_fn((2, 1), (0, 0), |x, y| {
///     let texel = &rgba[4 * (y * 2 + x) as usize..];
///     Color::rgb(texel[0], texel[1], texel[2]).with_alpha(texel[3])
/// });
/// assert_eq!(sprite.bounds(), Rect::new(1, 0, 1, 1));
/// ```
#[derive(Debug, Clone, Default)]
pub struct Sprite {
    bounds: Rect,
    /// The opaque chunks, then the cutout ones, then the translucent ones, each kind from the top down.
    chunks: Box<[Chunk]>,
    /// The texels of each chunk, in the same order, so that drawing reads memory straight through.
    pub(crate) packed: Packed,
    /// Made on first use, because most sprites never need it.
    unpacked: OnceLock<Unpacked>,
    /// For each row and one past the last, where its chunks of each kind start.
    row_starts: Box<[[u32; 3]]>,
}

#[derive(Debug, Clone)]
pub(crate) enum Packed {
    /// The bits of each `Premultiplied` texel.
    Texels(AlignedBuffer),
    /// One colour, and only the alpha of each texel, which takes a quarter of the memory.
    Shadow(Color, Box<[[u8; LANES]]>),
}

impl Default for Packed {
    fn default() -> Self {
        Self::Texels(AlignedBuffer::default())
    }
}

/// Where a vector's worth of texels starts. Clear stretches have no chunk, so they cost nothing.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Chunk {
    pub x: u16,
    pub y: u16,
}

/// How much work a chunk needs. Each kind has its own list, so the kernels never branch on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coverage {
    /// Every texel is opaque, so the chunk is stored as it is.
    Opaque,
    /// Each texel is opaque or clear (one-bit alpha), so a mask selects it or the pixel below.
    Cutout,
    /// Some texel is translucent, so the chunk is blended.
    Translucent,
}

impl Coverage {
    fn of(texels: &[u32]) -> Self {
        let alphas = || texels.iter().map(|&texel| Premultiplied(texel).alpha());
        if alphas().all(|alpha| alpha == 255) {
            Self::Opaque
        } else if alphas().all(|alpha| alpha == 255 || alpha == 0) {
            Self::Cutout
        } else {
            Self::Translucent
        }
    }
}

impl Sprite {
    /// Encodes the picture whose texel at `x`, `y` is `texel(x, y)`, which may be asked more than once.
    /// `anchor` is the texel that is put at the place where the sprite is drawn; it may lie outside.
    ///
    /// # Panics
    /// If a side is longer than [`Bitmap::MAX_SIDE`].
    pub fn from_fn(
        (width, height): (u32, u32),
        anchor: (i32, i32),
        texel: impl Fn(u32, u32) -> Premultiplied,
    ) -> Self {
        assert!(width.max(height) <= Bitmap::MAX_SIDE, "a sprite of {width}x{height} is too large");
        let (columns, rows) = visible_part(width, height, |x, y| texel(x, y).alpha() != 0);
        let stride = columns.len() + LANES - 1;
        let mut texels = vec![Premultiplied::CLEAR.0; stride * rows.len()].into_boxed_slice();
        for (row, y) in texels.chunks_exact_mut(stride).zip(rows.clone()) {
            row.iter_mut().zip(columns.clone()).for_each(|(slot, x)| *slot = texel(x, y).0);
        }
        let (chunks, row_starts) = find_chunks(&texels, stride);
        let mut packed = AlignedBuffer::zeros(chunks.len() * LANES);
        for (slot, chunk) in packed.as_chunks_mut::<LANES>().0.iter_mut().zip(&chunks) {
            slot.copy_from_slice(&texels[usize::from(chunk.y) * stride + usize::from(chunk.x)..][..LANES]);
        }
        let bounds = Rect::new(
            (columns.start as i32).saturating_sub(anchor.0),
            (rows.start as i32).saturating_sub(anchor.1),
            columns.len() as i32,
            rows.len() as i32,
        );
        Self { bounds, chunks, packed: Packed::Texels(packed), unpacked: OnceLock::new(), row_starts }
    }

    /// The same shape and alphas, all in one colour. It takes a quarter of the memory, and is quick to draw with the
    /// default [`Paint`](crate::Paint); other paints use the slower scalar kernel.
    #[must_use]
    pub fn into_shadow(self, color: Color) -> Self {
        let alphas = (0..self.chunks.len())
            .map(|chunk| self.chunk_texels(chunk).map(|texel| Premultiplied(texel).alpha()));
        Self { packed: Packed::Shadow(color, alphas.collect()), unpacked: OnceLock::new(), ..self }
    }

    fn chunk_texels(&self, chunk: usize) -> [u32; LANES] {
        match &self.packed {
            Packed::Texels(texels) => texels.as_chunks().0[chunk],
            Packed::Shadow(color, alphas) => alphas[chunk].map(|alpha| shadow::texel(*color, alpha)),
        }
    }

    /// The smallest rectangle around all that can be seen, with the anchor at 0, 0.
    #[inline]
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The texel that lies `x`, `y` from the anchor.
    #[inline]
    pub fn texel(&self, x: i32, y: i32) -> Premultiplied {
        if !self.bounds.contains(x, y) {
            return Premultiplied::CLEAR;
        }
        Premultiplied(self.unpacked().row((y - self.bounds.y) as usize)[(x - self.bounds.x) as usize])
    }

    /// The pixels it lies on when scaled to `percent`, with its anchor at `x`, `y`.
    #[inline]
    pub(crate) fn placed(&self, x: i32, y: i32, percent: u16) -> Rect {
        if percent == 100 {
            return self.bounds.offset(x, y);
        }
        let scale = |edge: i32| {
            let scaled = (i64::from(edge) * i64::from(percent) + 50).div_euclid(100);
            scaled.clamp(-MAX_REACH, MAX_REACH) as i32
        };
        let (left, top) = (scale(self.bounds.x), scale(self.bounds.y));
        Rect::new(left, top, scale(self.bounds.right()) - left, scale(self.bounds.bottom()) - top)
            .offset(x, y)
    }

    #[inline]
    pub(crate) fn unpacked(&self) -> &Unpacked {
        self.unpacked.get_or_init(|| self.unpack())
    }

    fn unpack(&self) -> Unpacked {
        let stride = self.bounds.w as usize + LANES - 1;
        let mut texels = vec![Premultiplied::CLEAR.0; stride * self.bounds.h as usize];
        for (index, chunk) in self.chunks.iter().enumerate() {
            texels[usize::from(chunk.y) * stride + usize::from(chunk.x)..][..LANES]
                .copy_from_slice(&self.chunk_texels(index));
        }
        Unpacked::new(texels.into(), stride)
    }

    /// The chunks of one kind that lie in `rows`, each with its entry of `packed`.
    #[inline(always)]
    pub(crate) fn chunks<'a, T>(
        &'a self,
        packed: &'a [T],
        coverage: Coverage,
        rows: Range<usize>,
    ) -> impl Iterator<Item = (&'a Chunk, &'a T)> {
        let start = |row: usize| self.row_starts[row][coverage as usize] as usize;
        let (first, end) = (start(rows.start), start(rows.end));
        self.chunks[first..end].iter().zip(&packed[first..end])
    }
}

/// The columns and rows outside which nothing is visible.
fn visible_part(width: u32, height: u32, visible: impl Fn(u32, u32) -> bool) -> (Range<u32>, Range<u32>) {
    let mut found: Option<(Range<u32>, Range<u32>)> = None;
    for y in 0..height {
        let Some(first) = (0..width).find(|&x| visible(x, y)) else { continue };
        let last = (first..width).rfind(|&x| visible(x, y)).unwrap_or(first);
        let (columns, rows) = found.unwrap_or((first..last, y..y));
        found = Some((columns.start.min(first)..columns.end.max(last + 1), rows.start..y + 1));
    }
    found.unwrap_or_default()
}

/// Starts a chunk at each visible texel that no chunk holds yet.
fn find_chunks(texels: &[u32], stride: usize) -> (Box<[Chunk]>, Box<[[u32; 3]]>) {
    let mut lists: [Vec<Chunk>; 3] = Default::default();
    let mut row_starts = vec![[0; 3]];
    for (y, row) in texels.chunks_exact(stride).enumerate() {
        let mut x = 0;
        while let Some(gap) = row[x..].iter().position(|&texel| texel != Premultiplied::CLEAR.0) {
            x += gap;
            lists[Coverage::of(&row[x..x + LANES]) as usize].push(Chunk { x: x as u16, y: y as u16 });
            x += LANES;
        }
        row_starts.push(lists.each_ref().map(|list| list.len() as u32));
    }
    let (opaques, cutouts) = (lists[0].len() as u32, lists[1].len() as u32);
    let joined =
        |[opaque, cutout, translucent]: [u32; 3]| [opaque, opaques + cutout, opaques + cutouts + translucent];
    (lists.concat().into(), row_starts.into_iter().map(joined).collect())
}
