//! Where a sprite can be seen and where it hides what is below, by strips of rows, for [occlusion culling](crate::occlusion).

use crate::Premultiplied;

/// The rows in a strip.
pub(crate) const STRIP_ROWS: usize = 4;

/// The first and one past the last of some columns of a sprite. It is empty if the first is not the less.
pub(crate) type Columns = [u16; 2];

const NO_COLUMNS: Columns = [u16::MAX, 0];

#[derive(Debug, Clone, Copy)]
pub(crate) struct StripColumns {
    /// No row of the strip has a visible texel outside these.
    pub visible: Columns,
    /// Every row of the strip is opaque in all of these.
    pub opaque: Columns,
}

/// One entry for each row that a strip may end in, from the sprite's first row to three rows past its last.
pub(super) fn strips(texels: &[u32], stride: usize) -> Box<[StripColumns]> {
    let blank = [StripColumns { visible: NO_COLUMNS, opaque: NO_COLUMNS }; STRIP_ROWS - 1];
    let rows: Vec<_> =
        blank.into_iter().chain(texels.chunks_exact(stride).map(row_columns)).chain(blank).collect();
    let join = |one: StripColumns, other: &StripColumns| StripColumns {
        visible: [one.visible[0].min(other.visible[0]), one.visible[1].max(other.visible[1])],
        opaque: [one.opaque[0].max(other.opaque[0]), one.opaque[1].min(other.opaque[1])],
    };
    rows.windows(STRIP_ROWS).map(|strip| strip.iter().fold(strip[0], join)).collect()
}

/// Of several opaque runs, only the longest counts.
fn row_columns(texels: &[u32]) -> StripColumns {
    let (mut visible, mut opaque, mut run_start) = (NO_COLUMNS, [0, 0], 0);
    for (&texel, x) in texels.iter().zip(0..) {
        let alpha = Premultiplied(texel).alpha();
        if alpha > 0 {
            visible = [visible[0].min(x), x + 1];
        }
        if alpha < 255 {
            run_start = x + 1;
        } else if x + 1 - run_start > opaque[1] - opaque[0] {
            opaque = [run_start, x + 1];
        }
    }
    StripColumns { visible, opaque }
}
