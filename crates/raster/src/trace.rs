//! The history of one pixel.

use crate::band::Band;
use crate::color::TOP_BYTE;
use crate::draw_list::{Op, OpKind};
use crate::execute::{Executor, extent, stages};
use crate::explain::{Explanation, FramePoint, explain};
use crate::kernel::sources::SourceIndices;
use crate::kernel::{Kernels, Scratch};
use crate::workers::Workers;
use crate::{Atlas, Bitmap, Color, DrawList, Rect};

/// A marker for a pixel's top byte. Scalar kernels ignore that byte, write it as 0, and write nothing outside their
/// shape. So the marker is gone exactly if an operation wrote the pixel, even with the colour that it already had.
pub(crate) const UNWRITTEN: u32 = TOP_BYTE;

/// How a pixel of a frame came to be.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The pixel in the finished frame.
    pub color: Color,
    /// The clear, then each operation that wrote the pixel, in order.
    pub history: Vec<TraceStep>,
}

/// One operation that wrote a pixel.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct TraceStep {
    /// The name of its pass.
    pub pass: &'static str,
    /// What it was, with the name of its picture: `tile grass/07`.
    pub op: String,
    /// Where it wrote. Before night vision, this is the place that the warp later read.
    pub at: (i32, i32),
    /// The texel that it read: counted from a sprite's or glyph's anchor, or from the corner of a tile, a
    /// block's face or, for night vision, the frame.
    pub texel: Option<(i32, i32)>,
    /// The kernel's formula, with this pixel's numbers as `(red,green,blue)`. Its wording may change.
    pub arithmetic: String,
    /// The source file of the kernel.
    pub kernel: &'static str,
    /// The colour it found.
    pub before: Color,
    /// The colour it left.
    pub after: Color,
}

/// The history of pixel `x`, `y` when [`Renderer::render`](crate::Renderer::render) draws `list` on a frame of
/// `size`, or `None` if that is outside the frame. It comes from running the scalar kernels on that one pixel.
///
/// ```
/// use duskmaw_raster::{Atlas, Color, DrawList, Rect, trace};
///
/// let mut list = DrawList::new();
/// list.fill(Rect::new(0, 0, 8, 8), Color::rgb(200, 100, 40));
/// list.light(0, 0, (8, 8), |_, _| Color::rgb(64, 128, 192));
/// let history = trace(&list, &Atlas::new(), (8, 8), 3, 3).unwrap().history;
/// assert_eq!(history[2].arithmetic, "(200,100,40) * (64,128,192) / 128 = (100,100,60)");
/// ```
///
/// # Panics
/// If a side is longer than [`Bitmap::MAX_SIDE`].
pub fn trace(list: &DrawList, atlas: &Atlas, size: (u32, u32), x: i32, y: i32) -> Option<Trace> {
    if !Rect::of_size(size).contains(x, y) {
        return None;
    }
    let (route, start) = route(list, size, (x, y));
    let (mut frame, mut previous) = (Bitmap::new(size.0, size.1), Bitmap::new(size.0, size.1));
    let (mut sources, mut scratch) = (SourceIndices::default(), Scratch::default());
    let mut history = vec![TraceStep {
        pass: "clear",
        op: "clear".into(),
        at: start,
        texel: None,
        arithmetic: "(0,0,0)".into(),
        kernel: "crates/raster/src/renderer.rs",
        before: Color::BLACK,
        after: Color::BLACK,
    }];
    let mut color = Color::BLACK;
    for (stage, (x, y)) in route {
        if let OpKind::NightVision(vision) = stage[0].kind {
            std::mem::swap(&mut frame, &mut previous);
            sources.prepare(vision, size, Kernels::Scalar, &mut Workers::alone());
        }
        let executor = Executor {
            kernels: Kernels::Scalar,
            list,
            atlas,
            previous: previous.pixels(),
            sources: &sources,
        };
        let mut band = Band { pixels: frame.pixels_mut(), width: size.0 as usize, top: 0 };
        let index = band.index(x, y);
        for op in stage.iter().filter(|op| extent(op, atlas).contains(x, y)) {
            band.pixels[index] |= UNWRITTEN;
            executor.run(op, Rect::new(x, y, 1, 1), &mut band, &mut scratch);
            if band.pixels[index] & UNWRITTEN == 0 {
                let before = std::mem::replace(&mut color, Color::hex(band.pixels[index]));
                let Explanation { op: name, texel, arithmetic, kernel } =
                    explain(op, (list, atlas, size), (x, y), [before, color]);
                let pass = list.passes[op.pass as usize];
                history.push(TraceStep {
                    pass,
                    op: name,
                    at: (x, y),
                    texel,
                    arithmetic,
                    kernel,
                    before,
                    after: color,
                });
            }
        }
    }
    Some(Trace { color, history })
}

/// Follows a pixel back through each warp: the stages it passed through, first to last, with its place in
/// each, and the place where it began.
fn route(list: &DrawList, size: (u32, u32), mut at: FramePoint) -> (Vec<(&[Op], FramePoint)>, FramePoint) {
    let mut route = Vec::new();
    for stage in stages(&list.ops).collect::<Vec<_>>().into_iter().rev() {
        route.insert(0, (stage, at));
        if let OpKind::NightVision(vision) = stage[0].kind {
            // A pixel of static does not depend on earlier stages.
            let Some(source) = vision.source(at.0, at.1, size.0, size.1) else { break };
            at = source;
        }
    }
    (route, at)
}
