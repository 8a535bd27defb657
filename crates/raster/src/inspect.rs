//! Takes a recorded frame apart and changes it, for debugging tools. Nothing here is needed to draw a frame.

use crate::band::Band;
use crate::draw_list::{Op, OpKind};
use crate::execute::{Executor, extent};
use crate::kernel::sources::SourceIndices;
use crate::kernel::{Kernels, Scratch};
use crate::trace::UNWRITTEN;
use crate::{Atlas, Bitmap, Color, DrawList, NightVision, Rect};

/// # Inspecting a frame
///
/// Clone a list, change the clone with these, and render it to see what each operation contributes.
impl DrawList {
    /// How many operations are recorded.
    pub fn op_count(&self) -> usize {
        self.ops.len()
    }

    /// How many operations the first `count` passes hold.
    pub fn ops_in_passes(&self, count: usize) -> usize {
        self.ops.partition_point(|op| (op.pass as usize) < count)
    }

    /// The index of an operation's pass, and the rectangle outside which the operation changes nothing.
    pub fn op_at(&self, index: usize, atlas: &Atlas) -> Option<(usize, Rect)> {
        self.ops.get(index).map(|op| (op.pass as usize, extent(op, atlas)))
    }

    /// How many sprites are recorded, not counting glyphs or sprites with nothing in them.
    pub fn sprite_count(&self, atlas: &Atlas) -> usize {
        let shows = |op: &&Op| match op.kind {
            OpKind::Sprite { id, .. } | OpKind::LitSprite { id, .. } => !atlas.sprite(id).bounds().is_empty(),
            _ => false,
        };
        self.ops.iter().filter(shows).count()
    }

    /// Keeps only the first `count` operations. The passes keep their names and indices.
    pub fn truncate(&mut self, count: usize) {
        self.ops.truncate(count);
        self.count_night_visions();
    }

    /// Removes the operations of the passes with these names. The passes keep their names and indices.
    pub fn empty_passes(&mut self, names: &[&str]) {
        self.ops.retain(|op| !names.contains(&self.passes[op.pass as usize]));
        self.count_night_visions();
    }

    /// The first night vision that is recorded, or [`NightVision::NONE`].
    pub fn first_night_vision(&self) -> NightVision {
        let vision = |op: &Op| if let OpKind::NightVision(vision) = op.kind { Some(vision) } else { None };
        self.ops.iter().find_map(vision).unwrap_or_default()
    }

    /// Removes every night vision, and puts `vision` at the end of the pass with this index. An index that is too
    /// large means the last pass.
    pub fn replace_night_vision(&mut self, vision: NightVision, pass: usize) {
        self.ops.retain(|op| !op.is_night_vision());
        if !vision.changes_nothing() {
            let pass = pass.min(self.current_pass() as usize);
            let op = Op { pass: pass as u32, clip: Self::EVERYWHERE, kind: OpKind::NightVision(vision) };
            self.ops.insert(self.ops_in_passes(pass + 1), op);
        }
        self.count_night_visions();
    }

    /// Multiplies every recorded light by `percent`, and adds `ambient` to each of its channels, up to 255.
    pub fn adjust_light(&mut self, percent: u32, ambient: u32) {
        let change = |light: Color, added: u32| {
            light.map(|channel| (channel.saturating_mul(percent) / 100).saturating_add(added).min(255))
        };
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

    /// How many operations write each pixel of a frame of this size, row by row. Night vision is left out.
    ///
    /// # Panics
    /// If a side is longer than [`Bitmap::MAX_SIDE`].
    pub fn overdraw(&self, atlas: &Atlas, (width, height): (u32, u32)) -> Vec<u16> {
        let (mut frame, mut scratch) = (Bitmap::new(width, height), Scratch::default());
        let (mut counts, bounds) = (vec![0_u16; frame.pixels().len()], frame.bounds());
        let sources = &SourceIndices::default();
        let executor = Executor { kernels: Kernels::Scalar, list: self, atlas, previous: &[], sources };
        let mut band = Band { pixels: frame.pixels_mut(), width: width as usize, top: 0 };
        for op in self.ops.iter().filter(|op| !op.is_night_vision()) {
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

    fn count_night_visions(&mut self) {
        self.night_visions = self.ops.iter().filter(|op| op.is_night_vision()).count();
    }
}
