//! The panel that the fortress is run from, with a tab for each of its pages, and what the pages share.

use smallvec::SmallVec;

use super::{BAR, MineHud, name};
use crate::art::FontFace;
use crate::content::Phrase;
use crate::raster::{Color, Rect};
use crate::view::canvas::{Canvas, ink};
use crate::view::mine::controls::MineButton;

const WIDTH: i32 = 396;
const HEIGHT: i32 = 232;
/// What large text adds to the panel, where the frame has room.
const LARGER: (i32, i32) = (200, 90);
const PADDING: i32 = 11;
const TAB: i32 = 17;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::view::mine) enum FortPage {
    /// It belongs to the hammer, and has no tab.
    Builds,
    /// With the recipe that is picked.
    Workshops(usize),
    Stock,
    Rooms,
    Trader,
    Siege,
}

pub(super) type Paragraphs = SmallVec<[(Phrase, Color); 6]>;

impl MineHud<'_> {
    /// Draws an empty panel on the bar, and returns its inside.
    pub(super) fn draw_frame(&mut self, canvas: &mut Canvas, height: i32) -> Rect {
        let (wider, taller) = if canvas.face() == FontFace::Large { LARGER } else { (0, 0) };
        let (width, height) = ((WIDTH + wider).min(canvas.width), (height + taller).min(canvas.height - BAR));
        let panel = Rect::new((canvas.width - width) / 2, canvas.height - BAR - height, width, height);
        canvas.panel(panel);
        self.controls.panels.push(panel);
        panel.inset(PADDING)
    }

    /// Returns its top.
    pub(super) fn draw_page(&mut self, canvas: &mut Canvas, page: FortPage) -> i32 {
        if page == FortPage::Builds {
            return self.draw_builds(canvas) - PADDING;
        }
        let inner = self.draw_frame(canvas, HEIGHT);
        let workshops = if let FortPage::Workshops(_) = page { page } else { FortPage::Workshops(0) };
        let tabs = [
            (workshops, "workshops"),
            (FortPage::Stock, "stock"),
            (FortPage::Rooms, "rooms"),
            (FortPage::Trader, "trader"),
            (FortPage::Siege, "siege"),
        ];
        let tabs = &tabs[..tabs.len() - usize::from(self.mine.shift.is_none())];
        let width = inner.w / (tabs.len() as i32 + 1);
        for (&(tab, key), x) in tabs.iter().zip((inner.x..).step_by(width as usize)) {
            self.button(
                canvas,
                Rect::new(x, inner.y, width - 2, TAB),
                MineButton::Page(tab),
                &name(canvas.text, "tab", key),
            );
            if tab == page {
                canvas.list.fill(Rect::new(x + 3, inner.y + TAB, width - 8, 2), ink::GOLD);
            }
        }
        let back = Rect::new(inner.right() - width + 10, inner.y, width - 10, TAB);
        self.button(canvas, back, MineButton::Back, canvas.text.get("menu.back"));
        let area = below(inner, inner.y + TAB + 6);
        match page {
            FortPage::Workshops(recipe) => self.draw_workshops(canvas, area, recipe),
            FortPage::Stock => self.draw_all_stock(canvas, area),
            FortPage::Rooms => self.draw_room_kinds(canvas, area),
            FortPage::Trader => self.draw_trader(canvas, area),
            FortPage::Siege => self.draw_siege(canvas, area),
            FortPage::Builds => {}
        }
        inner.y - PADDING
    }

    pub(super) fn focused(&self) -> Option<MineButton> {
        self.controls.buttons.focused().map(|(_, button)| button)
    }
}

/// The part of `area` from `y` down.
pub(super) fn below(area: Rect, y: i32) -> Rect {
    Rect { y, h: area.bottom() - y, ..area }
}

/// Writes in the player's face if all fits so, and else in the small one, for as far as there is room.
pub(super) fn write_paragraphs(canvas: &mut Canvas, area: Rect, paragraphs: &[(Phrase, Color)]) {
    let font = &canvas.art.font;
    let lines = |face| {
        paragraphs
            .iter()
            .flat_map(move |(words, color)| font.wrap(words, face, area.w).map(move |line| (line, *color)))
    };
    let fits = lines(canvas.face()).count() as i32 * canvas.face().line_height() <= area.h;
    let face = if fits { canvas.face() } else { FontFace::Body };
    for ((line, color), row) in lines(face).zip(0..(area.h + 2) / face.line_height()) {
        font.draw(canvas.list, line, area.x, area.y + 2 + row * face.line_height(), face, color);
    }
}
