//! Sprites, encoded once for the kernels.
//!
//! Every sprite is cut into [`chunks`]. One with fewer than 64 colours is then [`indexed`], and any other is kept in
//! [`full_color`]. Both draw the same pixels.

pub(crate) mod chunks;
pub(crate) mod full_color;
pub(crate) mod indexed;
pub(crate) mod silhouette;
pub(crate) mod unpacked;

use std::ops::Range;
use std::sync::OnceLock;

use self::chunks::{Chunk, ChunkTexels};
use self::full_color::FullColor;
use self::indexed::{GROUP_CHUNKS, Indexed};
use self::silhouette::Silhouette;
use self::unpacked::Unpacked;
use crate::kernel::LANES;
use crate::prefetch::prefetch;
use crate::{Bitmap, Color, Premultiplied, Rect};

/// No edge of a scaled sprite lies further than this from its anchor, so that its width fits an `i32`.
const MAX_REACH: i64 = 1 << 29;
/// This much of a sprite is prefetched.
const PREFETCH_CHUNKS: usize = 128;

/// A picture with alpha and an anchor, trimmed to its visible texels. With fewer than 64 colours it is stored with a
/// palette, in a third of the memory.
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
#[derive(Debug, Clone)]
pub struct Sprite {
    bounds: Rect,
    pub(crate) encoding: Encoding,
    derived: OnceLock<Box<Derived>>,
}

/// What is made from a sprite on first use, because most sprites never need it.
#[derive(Debug, Clone, Default)]
struct Derived {
    unpacked: OnceLock<Unpacked>,
    silhouette: OnceLock<Silhouette>,
    outline: OnceLock<Sprite>,
}

#[derive(Debug, Clone)]
pub(crate) enum Encoding {
    Indexed(Indexed),
    FullColor(Box<FullColor>),
}

impl Default for Sprite {
    fn default() -> Self {
        Self::from_fn((0, 0), (0, 0), |_, _| Premultiplied::CLEAR)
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
        let bounds = Rect::new(
            (columns.start as i32).saturating_sub(anchor.0),
            (rows.start as i32).saturating_sub(anchor.1),
            columns.len() as i32,
            rows.len() as i32,
        );
        let mut texels = vec![Premultiplied::CLEAR.0; stride_of(bounds) * rows.len()];
        for (row, y) in texels.chunks_exact_mut(stride_of(bounds)).zip(rows) {
            row.iter_mut().zip(columns.clone()).for_each(|(slot, x)| *slot = texel(x, y).0);
        }
        Self::from_rows(bounds, &texels)
    }

    fn from_rows(bounds: Rect, texels: &[u32]) -> Self {
        let chunks = chunks::cut(texels, stride_of(bounds));
        let encoding = match Indexed::new(&chunks) {
            Some(indexed) => Encoding::Indexed(indexed),
            None => Encoding::FullColor(FullColor::new(chunks, bounds.h as usize).into()),
        };
        Self::new(bounds, encoding)
    }

    fn new(bounds: Rect, encoding: Encoding) -> Self {
        Self { bounds, encoding, derived: OnceLock::new() }
    }

    /// The same shape and alphas, with each colour changed (a *palette swap*). A sprite with a palette shares its
    /// texels with the new one, which then costs a microsecond and a few hundred bytes.
    ///
    /// ```
    /// use duskmaw_raster::{Color, Sprite};
    ///
    /// let (red, blue) = (Color::hex(0xc02020), Color::hex(0x2040c0));
    /// let knight = Sprite::from_fn((8, 8), (0, 0), |_, _| red.with_alpha(255));
    /// let rival = knight.recolored(|color| if color == red { blue } else { color });
    /// assert_eq!(rival.texel(3, 3).color(), blue);
    /// ```
    #[must_use]
    pub fn recolored(&self, change: impl Fn(Color) -> Color) -> Self {
        let change = |texel| {
            let texel = Premultiplied(texel);
            change(texel.straight()).with_alpha(texel.alpha()).0
        };
        match &self.encoding {
            Encoding::Indexed(indexed) => Self::new(self.bounds, Encoding::Indexed(indexed.map(change))),
            Encoding::FullColor(_) => {
                Self::from_rows(self.bounds, &self.rows().into_iter().map(change).collect::<Vec<_>>())
            }
        }
    }

    /// The same shape and alphas, all in one colour.
    #[must_use]
    pub fn into_shadow(self, color: Color) -> Self {
        self.recolored(|_| color)
    }

    /// The clear texels that lie above, below or beside a visible one, in opaque white. It is made once, when it is
    /// first asked for. Draw it by [`SpriteId::outline`](crate::SpriteId::outline).
    pub fn outline(&self) -> &Self {
        self.derived.get_or_init(Box::default).outline.get_or_init(|| {
            let (texels, stride, Rect { x, y, w, h }) = (self.rows(), stride_of(self.bounds), self.bounds);
            // Each visible texel marks its four neighbours, and then unmarks itself.
            let (width, mut marked) = (w as usize + 2, vec![false; (w as usize + 2) * (h as usize + 2)]);
            let mut visible = Vec::new();
            for (row, texels) in texels.chunks_exact(stride).enumerate() {
                let columns =
                    texels.iter().enumerate().filter(|(_, texel)| **texel != Premultiplied::CLEAR.0);
                visible.extend(columns.map(|(column, _)| (row + 1) * width + column + 1));
            }
            for &at in &visible {
                (marked[at - 1], marked[at + 1], marked[at - width], marked[at + width]) =
                    (true, true, true, true);
            }
            visible.iter().for_each(|&at| marked[at] = false);
            let [columns, rows] = [w, h].map(|side| (side as u32 + 2).min(Bitmap::MAX_SIDE));
            let white = Color::WHITE.with_alpha(255);
            Self::from_fn((columns, rows), (1_i32.saturating_sub(x), 1_i32.saturating_sub(y)), |x, y| {
                if marked[y as usize * width + x as usize] { white } else { Premultiplied::CLEAR }
            })
        })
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

    /// Whether any of the four texels from `x`, `y` upward is visible. It reads a mask of bits, where
    /// [`texel`](Self::texel) keeps a full copy of the sprite, so it suits asking many sprites what they hide.
    #[inline]
    pub fn covers(&self, x: i32, y: i32) -> bool {
        self.bounds.contains(x, y)
            && self.silhouette().is_visible((x - self.bounds.x) as usize, (y - self.bounds.y) as usize)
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

    /// One in full colour is taken to have some.
    #[inline]
    pub(crate) fn has_opaque_texels(&self) -> bool {
        match &self.encoding {
            Encoding::Indexed(indexed) => indexed.has_opaque,
            Encoding::FullColor(_) => true,
        }
    }

    /// Starts to load the first of its texels. The hardware follows a long sprite by itself.
    #[inline(always)]
    pub(crate) fn prefetch(&self) {
        match &self.encoding {
            Encoding::Indexed(Indexed { palette, groups, .. }) => {
                prefetch(palette);
                prefetch(&groups[..groups.len().min(PREFETCH_CHUNKS / GROUP_CHUNKS)]);
            }
            Encoding::FullColor(full_color) => full_color.prefetch(PREFETCH_CHUNKS),
        }
    }

    #[inline]
    pub(crate) fn unpacked(&self) -> &Unpacked {
        let derived = self.derived.get_or_init(Box::default);
        derived.unpacked.get_or_init(|| Unpacked::new(self.rows().into(), stride_of(self.bounds)))
    }

    #[inline]
    pub(crate) fn silhouette(&self) -> &Silhouette {
        let derived = self.derived.get_or_init(Box::default);
        derived.silhouette.get_or_init(|| Silhouette::new(&self.rows(), stride_of(self.bounds)))
    }

    /// The texels as plain rows.
    fn rows(&self) -> Vec<u32> {
        let stride = stride_of(self.bounds);
        let mut rows = vec![Premultiplied::CLEAR.0; stride * self.bounds.h as usize];
        let put = |chunk: Chunk, texels: ChunkTexels| {
            rows[usize::from(chunk.y) * stride + usize::from(chunk.x)..][..LANES].copy_from_slice(&texels);
        };
        match &self.encoding {
            Encoding::Indexed(indexed) => indexed.for_each_chunk(put),
            Encoding::FullColor(full_color) => full_color.for_each_chunk(put),
        }
        rows
    }
}

/// The length of a row of texels, with enough clear ones after it that no chunk reaches into the next.
fn stride_of(bounds: Rect) -> usize {
    bounds.w as usize + LANES - 1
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
