//! Reads a draw list back, for tools that draw the same frame in another way.

use crate::draw_list::OpKind;
use crate::{Color, DrawList, SpriteId, TileId};

/// What an operation of a [`DrawList`] draws.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Recorded<'a> {
    /// Isometric ground.
    Ground {
        /// As [`DrawList::ground`] takes it. It may differ from the one that was given by whole tiles.
        origin: (i32, i32),
        /// Each tile in sight, with its place counted from that origin.
        tiles: Vec<((i32, i32), TileId)>,
    },
    /// A sprite, with any paint and light.
    Sprite {
        /// Its picture.
        id: SpriteId,
        /// Where its anchor lies.
        at: (i32, i32),
    },
    /// A field of light.
    Light {
        /// Where the first sample lies.
        corner: (i32, i32),
        /// The samples in a row.
        columns: usize,
        /// Row by row, 16 pixels apart.
        samples: &'a [Color],
    },
    /// Anything else.
    Other,
}

impl DrawList {
    /// The operations in order, each with the name of its pass.
    pub fn recorded(&self) -> impl Iterator<Item = (&'static str, Recorded<'_>)> {
        self.ops.iter().map(|op| {
            let recorded = match op.kind {
                OpKind::Ground(grid) => grid.read_back(&self.tiles),
                OpKind::Light(grid) => grid.read_back(&self.samples),
                OpKind::Sprite { id, x, y, .. } | OpKind::LitSprite { id, x, y, .. } => {
                    Recorded::Sprite { id, at: (x, y) }
                }
                _ => Recorded::Other,
            };
            (self.passes[op.pass as usize], recorded)
        })
    }
}
