//! Where the parts of a stall lie. Each has a place of its own, so none ever covers another.
//!
//! The keeper and the goods are above the table, and the trays hang on its front. The card, the price and the buttons
//! take a column at the right. A tall, narrow frame gives the whole top to the keeper, and has the card below.

use crate::art::FontFace;
use crate::raster::Rect;
use crate::view::canvas::Canvas;
use crate::view::village::counter::slate::{FRAME, TALL_FRAME, line_pitch, reading_face};

/// Of the keeper and the goods together, and of the two trays.
pub(super) const STALL_WIDTH: i32 = 340;
const STALL_HEIGHT: i32 = 142;
pub(super) const TABLE_TOP: i32 = 10;
pub(super) const TRAYS_HEIGHT: i32 = 126;
/// The least frame for each step of the zoom.
const SMALLEST: (i32, i32) = (500, 280);
const GAP: i32 = 3;
/// The columns and rows of a tray for a finger.
pub(super) const TRAY: (i32, i32) = (8, 4);

/// A part of the screen with its own origin, whose pixels are `zoom` of the frame's across.
#[derive(Clone, Copy)]
pub(super) struct ZoomedArea {
    pub origin: (i32, i32),
    pub zoom: i32,
}

impl ZoomedArea {
    pub fn rect(self, x: i32, y: i32, width: i32, height: i32) -> Rect {
        let Self { origin, zoom } = self;
        Rect::new(origin.0 + zoom * x, origin.1 + zoom * y, zoom * width, zoom * height)
    }
}

/// For a finger, one tray at a time fills the table's front, with a column of tabs beside it.
#[derive(Clone, Copy)]
pub(super) struct TouchStallLayout {
    pub pitch: i32,
    /// The first, with the others under it.
    pub tab: Rect,
    pub tray: Rect,
    /// The button that makes the deal.
    pub deal: Rect,
}

#[derive(Clone, Copy)]
pub(super) struct StallLayout {
    /// From the keeper's left, on the table's back edge.
    pub stall: ZoomedArea,
    pub trays: ZoomedArea,
    pub remark: Rect,
    /// The most that the card may take.
    pub card: Rect,
    /// The gold, the price, and why a deal would be refused.
    pub terms: Rect,
    pub undo: Rect,
    pub close: Rect,
    pub face: FontFace,
    pub touch: Option<TouchStallLayout>,
}

impl StallLayout {
    pub fn new(frame: Rect, face: FontFace) -> Self {
        let zoom = (frame.w / SMALLEST.0).min(frame.h / SMALLEST.1).max(1);
        let is_stacked = zoom == 1 && frame.h >= TALL_FRAME && frame.w >= 2 * STALL_WIDTH;
        let (stall, trays, column, card);
        if is_stacked {
            let table = (frame.h - 316).max(2 * STALL_HEIGHT - 24);
            stall = ZoomedArea { origin: (frame.w / 2 - STALL_WIDTH, table), zoom: 2 };
            trays = ZoomedArea { origin: (2 * GAP, table + 2 * TABLE_TOP + 2 * GAP), zoom: 1 };
            let all = trays.rect(0, 0, STALL_WIDTH, TRAYS_HEIGHT);
            column = Rect { h: frame.h - all.y - GAP, ..all };
            card = Some(Rect { x: all.right() + 2 * GAP, w: frame.w - all.right() - 4 * GAP, ..column });
        } else {
            let widest = if face == FontFace::Large { 290 + 110 * (zoom - 1) } else { 204 };
            let w = (frame.w - zoom * STALL_WIDTH - 3 * GAP).min(widest);
            let margin = ((frame.h - zoom * SMALLEST.1) / 12).min(8 * zoom);
            let (x, table) = (
                (frame.w - w - GAP - zoom * STALL_WIDTH) / 2,
                frame.h - zoom * (TABLE_TOP + TRAYS_HEIGHT + 2) - 2 * margin,
            );
            stall = ZoomedArea { origin: (x, table), zoom };
            trays = ZoomedArea { origin: (x, table + zoom * (TABLE_TOP + 1) + margin), zoom };
            (column, card) = (Rect::new(frame.w - w - GAP, GAP, w, frame.h - 2 * GAP), None);
        }
        let face = if column.w >= 240 { face } else { FontFace::Body };
        let button = if face == FontFace::Large { 26 } else { 20 };
        let undo = Rect::new(column.x, column.bottom() - button, (column.w - GAP) / 2, button);
        let h = 3 * line_pitch(face) + 2 * FRAME + 7;
        let terms = Rect { y: undo.y - 2 - h, h, ..column };
        let (above, right) = (stall.rect(98, -108, 0, 0), if is_stacked { frame.w } else { column.x });
        Self {
            stall,
            trays,
            remark: Rect::new(above.x, 2, right - above.x - 2 * GAP, above.y - 2),
            card: card.unwrap_or(Rect { h: terms.y - column.y - 2, ..column }),
            terms,
            undo,
            close: undo.offset(column.w - undo.w, 0),
            face,
            touch: None,
        }
    }

    pub fn of(canvas: &Canvas) -> Self {
        let (frame, face) = (canvas.bounds(), reading_face(canvas));
        canvas.finger().map_or_else(
            || Self::new(frame, face),
            |finger| Self::for_touch(frame, face, canvas.small_face(), finger),
        )
    }

    fn for_touch(frame: Rect, face: FontFace, small: FontFace, finger: i32) -> Self {
        let pitch = (finger.max((frame.w / 17).min(frame.h / 8).min(48)).max(32) + 1).min(frame.w / 14);
        let (tray_width, tray_height) = (TRAY.0 * pitch + 5, TRAY.1 * pitch + 5);
        let spare = frame.w - tray_width - 5 * GAP;
        let tab_width = (spare / 3).min(3 * pitch);
        let column =
            Rect::new(frame.w - GAP - (spare - tab_width), GAP, spare - tab_width, frame.h - 2 * GAP);
        let tray = Rect::new(tab_width + 2 * GAP, frame.h - GAP - tray_height, tray_width, tray_height);
        let tab = Rect::new(GAP, tray.y + 3, tab_width, pitch - 1);
        let close = Rect::new(column.right() - tab.h, column.bottom() - tab.h, tab.h, tab.h);
        let h = 2 * line_pitch(small) + 2 * FRAME + 7;
        let terms = Rect { y: close.y - 2 - h, h, ..column };
        let stall =
            ZoomedArea { origin: (((column.x - STALL_WIDTH) / 2).max(0), tray.y - TABLE_TOP - 2), zoom: 1 };
        let above = stall.rect(98, -108, 0, 0);
        Self {
            stall,
            trays: ZoomedArea { origin: (stall.origin.0, tray.y + (tray.h - TRAYS_HEIGHT) / 2), zoom: 1 },
            // In a low frame it has to hang over the goods.
            remark: Rect::new(above.x, 2, column.x - above.x - 2 * GAP, above.y.max(30) - 2),
            card: Rect { h: terms.y - column.y - 2, ..column },
            terms,
            undo: tab.offset(0, (TRAY.1 - 1) * pitch),
            close,
            face,
            touch: Some(TouchStallLayout {
                pitch,
                tab,
                tray,
                deal: Rect { x: column.x, w: column.w - close.w - GAP, ..close },
            }),
        }
    }
}
