//! Takes a recorded frame apart and changes it, for the inspector. Nothing here runs during play.

use super::band::Band;
use super::draw_list::{Op, OpKind};
use super::execute::{Executor, extent};
use super::kernel::sources::Sources;
use super::kernel::{Kernels, Scratch};
use super::trace::UNWRITTEN;
use super::{Atlas, Bitmap, Color, DrawList, NightVision, Rect};

impl DrawList {
    pub(crate) fn op_count(&self) -> usize {
        self.ops.len()
    }

    /// How many operations the first `count` passes hold.
    pub(crate) fn ops_in_passes(&self, count: usize) -> usize {
        self.ops.partition_point(|op| (op.pass as usize) < count)
    }

    /// The pass of an operation, and the rectangle outside which it changes nothing.
    pub(crate) fn op_at(&self, index: usize, atlas: &Atlas) -> Option<(usize, Rect)> {
        self.ops.get(index).map(|op| (op.pass as usize, extent(op, atlas)))
    }

    /// Keeps the first `count` operations, less those of the passes that are `off`.
    pub(crate) fn cut(&mut self, count: usize, off: &[&str]) {
        self.ops.truncate(count);
        self.ops.retain(|op| !off.contains(&self.passes[op.pass as usize]));
    }

    pub(crate) fn vision(&self) -> NightVision {
        let vision = |op: &Op| if let OpKind::NightVision(vision) = op.kind { Some(vision) } else { None };
        self.ops.iter().find_map(vision).unwrap_or_default()
    }

    /// Puts `vision` at the end of a pass, in place of any that was recorded.
    pub(crate) fn set_vision(&mut self, vision: NightVision, pass: usize) {
        self.ops.retain(|op| !matches!(op.kind, OpKind::NightVision(_)));
        if !vision.changes_nothing() {
            let op = Op { pass: pass as u32, clip: Self::EVERYWHERE, kind: OpKind::NightVision(vision) };
            self.ops.insert(self.ops_in_passes(pass + 1), op);
        }
    }

    /// Multiplies every light by `percent`, and adds `ambient` to it.
    pub(crate) fn relight(&mut self, percent: u32, ambient: u32) {
        let change =
            |light: Color, added: u32| light.map(|channel| (channel * percent / 100 + added).min(255));
        self.samples.iter_mut().for_each(|sample| *sample = change(*sample, ambient));
        for op in &mut self.ops {
            match &mut op.kind {
                OpKind::LitSprite { light, .. } => *light = light.map(|end| change(end, ambient)),
                OpKind::Blocks(_, view) => {
                    (view.day, view.ambient) = (change(view.day, 0), change(view.ambient, ambient));
                }
                _ => {}
            }
        }
    }

    /// How many operations write each pixel, by running the scalar kernels. The warp is left out.
    pub(crate) fn overdraw(&self, atlas: &Atlas, (width, height): (u32, u32)) -> Vec<u16> {
        let (mut frame, mut scratch) = (Bitmap::new(width, height), Scratch::default());
        let (mut counts, bounds) = (vec![0_u16; frame.pixels().len()], frame.bounds());
        let (previous, warp) = (&Bitmap::default(), &Sources::default());
        let executor = Executor { kernels: Kernels::Scalar, list: self, atlas, previous, warp };
        let mut band = Band { pixels: frame.pixels_mut(), width: width as usize, top: 0 };
        for op in self.ops.iter().filter(|op| !matches!(op.kind, OpKind::NightVision(_))) {
            let area = extent(op, atlas).intersection(bounds);
            if area.is_empty() {
                continue;
            }
            area.rows().for_each(|y| band.row(area, y).fill(UNWRITTEN));
            executor.run(op, area, &mut band, &mut scratch);
            for y in area.rows() {
                for (count, pixel) in counts[band.index(area.x, y)..].iter_mut().zip(band.row(area, y)) {
                    *count = count.saturating_add((*pixel & UNWRITTEN == 0).into());
                }
            }
        }
        counts
    }
}
