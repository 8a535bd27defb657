//! The furniture of the village's counters, seen from close by and drawn in the same way as the keepers' portraits.
//!
//! | `counter/NAME/` | Is |
//! | --- | --- |
//! | `canopy` | A tile for the top of the frame |
//! | `set` | What stands behind the keeper, and then what stands in front. Its anchor is at the keeper's left, on the table's back edge |
//! | `table` | A tile of the table's top and front, and then one that continues the front downward |

mod parts;
mod shop;
mod smith;
mod stash;
mod works;

use glam::{IVec2, ivec2};

use crate::cel::CelCanvas;
use crate::job::BakeJob;
use crate::sheet::Crop;
use crate::sprite::BakedSprite;

type CounterDrawing = fn(&mut CelCanvas);

const TILE: i32 = 96;
/// The rows of a table's top, with its edge.
const TABLE_TOP: i32 = 10;

struct StallDrawings {
    canopy: CounterDrawing,
    behind: CounterDrawing,
    in_front: CounterDrawing,
    table_top: CounterDrawing,
    table_front: CounterDrawing,
}

/// A picture of `size`, with the origin of its drawing and its anchor at `origin`.
fn drawn(size: (i32, i32), origin: IVec2, draw: impl FnOnce(&mut CelCanvas)) -> BakedSprite {
    let mut canvas = CelCanvas::new(size.0, size.1);
    canvas.moved(origin, draw);
    BakedSprite::new(canvas.sprite().body, origin)
}

/// Draws it again on each side, so that what crosses an edge of the tile comes back in at the other.
fn tiled(canvas: &mut CelCanvas, draw: CounterDrawing) {
    [TILE, 0, -TILE].into_iter().for_each(|x| canvas.moved((x, 0), draw));
}

pub(crate) fn jobs() -> Vec<BakeJob> {
    let sheets = |(name, stall): (&str, StallDrawings)| {
        let StallDrawings { canopy, behind, in_front, table_top, table_front } = stall;
        let table = move |frame, _| {
            drawn((TILE, TILE), IVec2::ZERO, |canvas| {
                tiled(canvas, table_front);
                if frame == 0 {
                    canvas.darken(&crate::cel::area(0, 0, TILE, TABLE_TOP + 5));
                    tiled(canvas, table_top);
                }
            })
        };
        [
            BakeJob::sheet(format!("counter/{name}/canopy"), 1, 1, move |_, _| {
                drawn((TILE, 48), IVec2::ZERO, |canvas| tiled(canvas, canopy))
            }),
            BakeJob::sheet(format!("counter/{name}/set"), 2, 1, move |frame, _| {
                drawn((500, 240), ivec2(80, 228), [behind, in_front][frame as usize])
            }),
            BakeJob::sheet(format!("counter/{name}/table"), 2, 1, table).cropped(Crop::Whole),
        ]
    };
    let stalls =
        [("shop", shop::STALL), ("smith", smith::STALL), ("stash", stash::STALL), ("works", works::STALL)];
    let goods = works::GOODS.map(|(name, draw)| {
        BakeJob::sheet(format!("counter/goods/{name}"), 1, 1, move |_, _| {
            drawn((72, 64), ivec2(36, 58), draw)
        })
    });
    stalls.into_iter().flat_map(sheets).chain(goods).collect()
}
