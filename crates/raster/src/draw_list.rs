//! What to draw, as plain data.

use crate::kernel::ground::GroundGrid;
use crate::kernel::light::{LightGrid, SPACING};
use crate::{
    BlockMapId, BlockView, Color, GlyphId, NightVision, Paint, Premultiplied, Rect, SpriteId, TileId,
};

/// The pass that holds whatever is recorded before the first call of [`DrawList::pass`].
const UNNAMED_PASS: &str = "frame";

/// A frame as named passes of operations, drawn in the order they were recorded.
///
/// Keep one list and [`clear`](Self::clear) it each frame: once it has grown, recording allocates nothing.
#[derive(Debug, Clone, Default)]
pub struct DrawList {
    pub(crate) passes: Vec<&'static str>,
    pub(crate) ops: Vec<Op>,
    /// The tiles of every `Ground` operation.
    pub(crate) tiles: Vec<TileId>,
    /// The samples of every `Light` operation.
    pub(crate) samples: Vec<Color>,
    /// The rectangles of every `Shape` operation.
    pub(crate) spans: Vec<Rect>,
    /// How many of the operations are night visions.
    pub(crate) night_visions: usize,
    clip: Option<Rect>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Op {
    pub pass: u32,
    /// It changes no pixel outside this rectangle.
    pub clip: Rect,
    pub kind: OpKind,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum OpKind {
    Fill(Premultiplied),
    Shape { first: u32, end: u32, color: Premultiplied },
    Ground(GroundGrid),
    Blocks(BlockMapId, BlockView),
    Sprite { id: SpriteId, x: i32, y: i32, paint: Paint },
    LitSprite { id: SpriteId, x: i32, y: i32, paint: Paint, light: [Color; 2] },
    Glyph { id: GlyphId, x: i32, y: i32, ink: Color },
    Light(LightGrid),
    NightVision(NightVision),
}

impl Op {
    #[inline]
    pub fn is_night_vision(&self) -> bool {
        matches!(self.kind, OpKind::NightVision(_))
    }
}

impl DrawList {
    pub(crate) const EVERYWHERE: Rect = Rect::new(0, 0, i32::MAX, i32::MAX);

    /// An empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Removes every pass and operation, and the clip, but keeps the memory.
    pub fn clear(&mut self) {
        self.passes.clear();
        self.ops.clear();
        self.tiles.clear();
        self.samples.clear();
        self.spans.clear();
        self.night_visions = 0;
        self.clip = None;
    }

    /// Starts a pass: the unit that is timed, shown step by step, and named in a trace.
    pub fn pass(&mut self, name: &'static str) {
        self.passes.push(name);
    }

    /// The names of the passes, in order.
    pub fn passes(&self) -> &[&'static str] {
        &self.passes
    }

    /// Clips what is recorded from now on to a rectangle. `None` turns clipping off.
    pub fn set_clip(&mut self, clip: Option<Rect>) {
        self.clip = clip;
    }

    /// The rectangle that new operations are clipped to.
    pub fn clip(&self) -> Option<Rect> {
        self.clip
    }

    /// Fills a rectangle.
    #[inline]
    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.shade(rect, color, 255);
    }

    /// Lays a translucent colour over a rectangle; an `alpha` of 255 is opaque.
    #[inline]
    pub fn shade(&mut self, rect: Rect, color: Color, alpha: u8) {
        if alpha != 0 {
            self.push(rect, OpKind::Fill(color.with_alpha(alpha)));
        }
    }

    /// Like [`shade`](Self::shade), for a shape of many rectangles, such as the rows of a disc. It is one operation,
    /// which is much quicker than one for each. Where two overlap, the colour is laid twice.
    pub fn shade_shape(&mut self, rects: impl IntoIterator<Item = Rect>, color: Color, alpha: u8) {
        let first = self.spans.len();
        let (mut left, mut top, mut right, mut bottom) = (i32::MAX, i32::MAX, 0, 0);
        for rect in rects {
            if rect.is_empty() {
                continue;
            }
            (left, top) = (left.min(rect.x), top.min(rect.y));
            (right, bottom) = (right.max(rect.right()), bottom.max(rect.bottom()));
            self.spans.push(rect);
        }
        if alpha != 0 {
            let (left, top, end) = (left.max(0), top.max(0), self.spans.len() as u32);
            let shape = OpKind::Shape { first: first as u32, end, color: color.with_alpha(alpha) };
            self.push(Rect::new(left, top, right - left, bottom - top), shape);
        }
    }

    /// Covers a frame of `size` with diamonds, asking `tile(x, y)` once for each that is in sight.
    ///
    /// The origin is where the top corner of tile 0, 0 lies on the screen. That of tile `x`, `y` lies
    /// `32 · (x − y)` to its right and `16 · (x + y)` below it.
    pub fn ground(
        &mut self,
        origin_x: i32,
        origin_y: i32,
        size: (u32, u32),
        tile: impl FnMut(i32, i32) -> TileId,
    ) {
        let grid = GroundGrid::record((origin_x, origin_y), size, &mut self.tiles, tile);
        self.push(Rect::of_size(size), OpKind::Ground(grid));
    }

    /// Draws a world of lit blocks. What is behind shows wherever they are clear.
    pub fn blocks(&mut self, map: BlockMapId, view: BlockView) {
        self.push(Self::EVERYWHERE, OpKind::Blocks(map, view));
    }

    /// Draws a sprite with its anchor at `x`, `y`.
    #[inline]
    pub fn sprite(&mut self, id: SpriteId, x: i32, y: i32) {
        self.sprite_with(id, x, y, Paint::new());
    }

    /// Draws a sprite, changed by `paint`, with its anchor at `x`, `y`.
    #[inline]
    pub fn sprite_with(&mut self, id: SpriteId, x: i32, y: i32, paint: Paint) {
        if paint.opacity != 0 {
            self.push(Self::EVERYWHERE, OpKind::Sprite { id, x, y, paint });
        }
    }

    /// Like [`sprite_with`](Self::sprite_with), but first multiplied by a light that runs evenly from `light[0]`
    /// at the sprite's left edge to `light[1]` at its right. As in [`light`](Self::light), 128 changes nothing.
    /// It is drawn at its natural size, whatever the paint's scale.
    #[inline]
    pub fn lit_sprite(&mut self, id: SpriteId, x: i32, y: i32, paint: Paint, light: [Color; 2]) {
        if paint.opacity != 0 {
            self.push(Self::EVERYWHERE, OpKind::LitSprite { id, x, y, paint: paint.scale(100), light });
        }
    }

    /// Draws a glyph with its anchor at `x`, `y`.
    #[inline]
    pub fn glyph(&mut self, id: GlyphId, x: i32, y: i32, ink: Color) {
        self.push(Self::EVERYWHERE, OpKind::Glyph { id, x, y, ink });
    }

    /// Multiplies a frame of `size` by a smooth field of light. A channel of 128 changes nothing, 0 is black,
    /// and 255 all but doubles.
    ///
    /// `light(x, y)` is asked at screen positions 16 pixels apart, some just outside the frame, on a grid that
    /// runs through the origin. Move the origin with the camera, and the light stays fixed to the ground.
    pub fn light(
        &mut self,
        origin_x: i32,
        origin_y: i32,
        size: (u32, u32),
        mut light: impl FnMut(i32, i32) -> Color,
    ) {
        self.light_by_rows((origin_x, origin_y), size, |(left, y), row| {
            row.iter_mut().zip((left..).step_by(SPACING)).for_each(|(sample, x)| *sample = light(x, y));
        });
    }

    /// Like [`light`](Self::light), but `light_row((x, y), samples)` fills a whole row of samples at a time. The first
    /// lies at `x`, `y`, and each of the others 16 pixels right of the one before.
    pub fn light_by_rows(
        &mut self,
        origin: (i32, i32),
        size: (u32, u32),
        light_row: impl FnMut((i32, i32), &mut [Color]),
    ) {
        self.greying_light(origin, size, 0.0, light_row);
    }

    /// Like [`light_by_rows`](Self::light_by_rows), but each pixel is first greyed, by an amount from 0.0 to 1.0: its
    /// red and blue move that far toward its green. What is drawn afterward stands out in full colour.
    pub fn greying_light(
        &mut self,
        origin: (i32, i32),
        size: (u32, u32),
        greying: f32,
        light_row: impl FnMut((i32, i32), &mut [Color]),
    ) {
        let mut grid = LightGrid::record(origin, size, &mut self.samples, light_row);
        grid.greying = (greying.clamp(0.0, 1.0) * 256.0).round() as u16;
        self.push(Rect::of_size(size), OpKind::Light(grid));
    }

    /// Puts all that is drawn so far through night vision, whatever the clip. What follows is drawn on top,
    /// unwarped.
    pub fn night_vision(&mut self, vision: NightVision) {
        if !vision.changes_nothing() {
            let pass = self.current_pass();
            self.ops.push(Op { pass, clip: Self::EVERYWHERE, kind: OpKind::NightVision(vision) });
            self.night_visions += 1;
        }
    }

    #[inline(always)]
    fn push(&mut self, extent: Rect, kind: OpKind) {
        let clip = self.clip.map_or(extent, |clip| clip.intersection(extent));
        let pass = self.current_pass();
        self.ops.push(Op { pass, clip, kind });
    }

    #[inline]
    pub(crate) fn current_pass(&mut self) -> u32 {
        if self.passes.is_empty() {
            self.pass(UNNAMED_PASS);
        }
        self.passes.len() as u32 - 1
    }
}
