//! Runs one operation on one band. Rendering and tracing both go through here.

use crate::band::Band;
use crate::draw_list::{Op, OpKind};
use crate::kernel::sources::SourceIndices;
use crate::kernel::{Kernels, Scratch, blocks, fill, ground, light, lit, night, scaled, sprite};
use crate::{Atlas, DrawList, Paint, Rect, Sprite};

/// Cuts `ops` before each night vision. That reads rows of other bands, so all bands must finish the stage
/// before it, and it must write to another buffer.
pub(crate) fn stages(ops: &[Op]) -> impl Iterator<Item = &[Op]> {
    ops.chunk_by(|_, next| !next.is_night_vision())
}

/// The sprite that `op` draws, if it draws one.
#[inline]
pub(crate) fn sprite_of<'a>(op: &Op, atlas: &'a Atlas) -> Option<&'a Sprite> {
    match op.kind {
        OpKind::Sprite { id, .. } | OpKind::LitSprite { id, .. } => Some(atlas.sprite(id)),
        OpKind::Glyph { id, .. } => Some(atlas.glyph(id)),
        _ => None,
    }
}

/// The rectangle outside which `op` changes nothing.
pub(crate) fn extent(op: &Op, atlas: &Atlas) -> Rect {
    extent_with(op, sprite_of(op, atlas), atlas)
}

/// The same, once its sprite has been found.
#[inline(always)]
pub(crate) fn extent_with(op: &Op, sprite: Option<&Sprite>, atlas: &Atlas) -> Rect {
    match (&op.kind, sprite) {
        (&OpKind::Sprite { x, y, paint, .. } | &OpKind::LitSprite { x, y, paint, .. }, Some(sprite)) => {
            op.clip.intersection(sprite.placed(x, y, paint.percent))
        }
        (&OpKind::Glyph { x, y, .. }, Some(tones)) => op.clip.intersection(tones.placed(x, y, 100)),
        (&OpKind::Blocks(map, view), _) => op.clip.intersection(blocks::extent(atlas.block_map(map), view)),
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
    /// Draws the part of `op` inside `area`, which is not empty and lies within both its extent and the band.
    pub fn run(&self, op: &Op, area: Rect, band: &mut Band, scratch: &mut Scratch) {
        self.run_with(op, sprite_of(op, self.atlas), area, band, scratch);
    }

    /// The same, once its sprite has been found.
    #[inline]
    pub fn run_with(
        &self,
        op: &Op,
        sprite: Option<&Sprite>,
        area: Rect,
        band: &mut Band,
        scratch: &mut Scratch,
    ) {
        let Self { kernels, list, atlas, previous, sources } = *self;
        let picture = || sprite.expect("the operation's sprite has been found");
        match op.kind {
            OpKind::Sprite { x, y, ref paint, .. } => {
                let dest = picture().placed(x, y, paint.percent);
                match paint.percent {
                    100 => sprite::draw(kernels, band, area, picture(), dest, paint),
                    _ => scaled::draw(kernels, band, area, picture(), dest, *paint, scratch),
                }
            }
            OpKind::LitSprite { x, y, ref paint, light, .. } => {
                lit::draw(kernels, band, area, picture(), picture().placed(x, y, 100), paint, light);
            }
            OpKind::Glyph { x, y, ink, .. } => {
                sprite::draw(
                    kernels,
                    band,
                    area,
                    picture(),
                    picture().placed(x, y, 100),
                    &Paint::new().tint(ink),
                );
            }
            OpKind::Fill(color) => fill::draw(kernels, band, area, color),
            OpKind::Shape { first, end, color } => {
                fill::draw_spans(kernels, band, area, &list.spans[first as usize..end as usize], color);
            }
            OpKind::Ground(grid) => ground::draw(kernels, band, area, grid.with_tiles(&list.tiles, atlas)),
            OpKind::Blocks(map, view) => {
                blocks::draw(kernels, band, area, atlas.block_map(map), view, scratch)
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
