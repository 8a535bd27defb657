//! Runs one operation on one band. Rendering and tracing both go through here.

use crate::band::Band;
use crate::draw_list::{Op, OpKind};
use crate::kernel::sources::SourceIndices;
use crate::kernel::{Kernels, Scratch, blocks, fill, ground, light, lit, night, scaled, sprite};
use crate::{Atlas, DrawList, Paint, Rect};

/// Cuts `ops` before each night vision. That reads rows of other bands, so all bands must finish the stage
/// before it, and it must write to another buffer.
pub(crate) fn stages(ops: &[Op]) -> impl Iterator<Item = &[Op]> {
    ops.chunk_by(|_, next| !next.is_night_vision())
}

/// The rectangle outside which `op` changes nothing.
#[inline]
pub(crate) fn extent(op: &Op, atlas: &Atlas) -> Rect {
    match op.kind {
        OpKind::Sprite { id, x, y, paint } | OpKind::LitSprite { id, x, y, paint, .. } => {
            op.clip.intersection(atlas.sprite(id).placed(x, y, paint.percent))
        }
        OpKind::Glyph { id, x, y, .. } => op.clip.intersection(atlas.glyph(id).placed(x, y, 100)),
        OpKind::Blocks(map, view) => op.clip.intersection(blocks::extent(atlas.block_map(map), view)),
        _ => op.clip,
    }
}

/// All that the operations of a stage read. The threads share it.
pub(crate) struct Executor<'a> {
    pub kernels: Kernels,
    pub list: &'a DrawList,
    pub atlas: &'a Atlas,
    /// What the stage before drew.
    pub previous: &'a [u32],
    pub sources: &'a SourceIndices,
}

impl Executor<'_> {
    /// Starts to load the picture that `op` will draw.
    #[inline(always)]
    pub fn prefetch(&self, op: &Op) {
        if let OpKind::Sprite { id, .. } | OpKind::LitSprite { id, .. } = op.kind {
            self.atlas.sprite(id).prefetch();
        }
    }

    /// Draws the part of `op` inside `area`, which is not empty and lies within both its extent and the band.
    #[inline]
    pub fn run(&self, op: &Op, area: Rect, band: &mut Band, scratch: &mut Scratch) {
        let Self { kernels, list, atlas, previous, sources } = *self;
        match op.kind {
            OpKind::Fill(color) => fill::draw(kernels, band, area, color),
            OpKind::Ground(grid) => ground::draw(kernels, band, area, grid.with_tiles(&list.tiles, atlas)),
            OpKind::Blocks(map, view) => {
                blocks::draw(kernels, band, area, atlas.block_map(map), view, scratch)
            }
            OpKind::Sprite { id, x, y, paint } => {
                let picture = atlas.sprite(id);
                let dest = picture.placed(x, y, paint.percent);
                match paint.percent {
                    100 => sprite::draw(kernels, band, area, picture, dest, &paint),
                    _ => scaled::draw(kernels, band, area, picture, dest, paint, scratch),
                }
            }
            OpKind::LitSprite { id, x, y, paint, light } => {
                let picture = atlas.sprite(id);
                lit::draw(kernels, band, area, picture, picture.placed(x, y, 100), &paint, light);
            }
            OpKind::Glyph { id, x, y, ink } => {
                let tones = atlas.glyph(id);
                sprite::draw(kernels, band, area, tones, tones.placed(x, y, 100), &Paint::new().tint(ink));
            }
            OpKind::Light(grid) => {
                light::draw(kernels, band, area, grid.with_samples(&list.samples), scratch)
            }
            OpKind::NightVision(vision) => {
                night::draw(kernels, band, area, vision, previous, sources, scratch)
            }
        }
    }
}
