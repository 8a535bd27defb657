//! The panel that the fortress is run from, with a tab for each of its pages, and what the pages share.

use smallvec::SmallVec;

use super::{MineHud, bar_top, name, pitch};
use crate::art::FontFace;
use crate::content::Phrase;
use crate::raster::{Color, Rect};
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::mine::controls::MineButton;
use crate::view::widgets::ButtonLabel;

const WIDTH: i32 = 396;
const HEIGHT: i32 = 232;
/// What large text adds to the panel, where the frame has room.
const LARGER: (i32, i32) = (200, 90);
pub(super) const PADDING: i32 = 11;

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
    /// Only touch has these: all the dwarves, and the one who is picked. The second has no tab.
    Dwarves,
    Dwarf,
}

pub(super) type Paragraphs = SmallVec<[(Phrase, Color); 6]>;

impl MineHud<'_> {
    /// Draws an empty panel on the bar, and returns its inside.
    pub(super) fn draw_frame(&mut self, canvas: &mut Canvas, height: i32) -> Rect {
        let (wider, taller) = if canvas.face() == FontFace::Large { LARGER } else { (0, 0) };
        let width = if canvas.finger().is_some() { canvas.width } else { (WIDTH + wider).min(canvas.width) };
        let height = (height + canvas.finger().map_or(taller, |_| taller / 2)).min(bar_top(canvas));
        self.draw_panel(
            canvas,
            Rect::new((canvas.width - width) / 2, bar_top(canvas) - height, width, height),
        )
    }

    /// Returns its inside.
    pub(super) fn draw_panel(&mut self, canvas: &mut Canvas, panel: Rect) -> Rect {
        canvas.panel(panel);
        self.controls.panels.push(panel);
        panel.inset(PADDING)
    }

    /// Returns its top.
    pub(super) fn draw_page(&mut self, canvas: &mut Canvas, page: FortPage) -> i32 {
        if page == FortPage::Builds {
            return self.draw_builds(canvas) - PADDING;
        }
        let inner = match canvas.finger() {
            Some(_) => self.draw_panel(canvas, canvas.bounds()),
            None => self.draw_frame(canvas, HEIGHT),
        };
        let row =
            Rect { h: canvas.finger().map_or(canvas.face().line_height() + 6, |_| pitch(canvas)), ..inner };
        if page != FortPage::Dwarf {
            self.draw_tabs(canvas, row, page);
        }
        let area = below(inner, row.bottom() + 6);
        match page {
            FortPage::Workshops(recipe) => self.draw_workshops(canvas, area, recipe),
            FortPage::Stock => self.draw_all_stock(canvas, area),
            FortPage::Rooms => self.draw_room_kinds(canvas, area),
            FortPage::Trader => self.draw_trader(canvas, area),
            FortPage::Siege => self.draw_siege(canvas, area),
            FortPage::Dwarves => self.draw_all_dwarves(canvas, area),
            FortPage::Dwarf => self.draw_dwarf_page(canvas, inner),
            FortPage::Builds => {}
        }
        inner.y - PADDING
    }

    /// A cross at the right end of `row`. Returns the rest of the row.
    pub(super) fn draw_close_button(&mut self, canvas: &mut Canvas, row: Rect) -> Rect {
        let rect = Rect { x: row.right() - row.h, w: row.h, ..row };
        ButtonLabel::Cross.draw(canvas, rect, self.controls.add_button(rect, MineButton::Back));
        Rect { w: row.w - row.h - 4, ..row }
    }

    fn draw_tabs(&mut self, canvas: &mut Canvas, row: Rect, page: FortPage) {
        let workshops = if let FortPage::Workshops(_) = page { page } else { FortPage::Workshops(0) };
        let tabs = [
            Some((workshops, "workshops")),
            Some((FortPage::Stock, "stock")),
            Some((FortPage::Rooms, "rooms")),
            Some((FortPage::Trader, "trader")),
            self.mine.shift.as_ref().map(|_| (FortPage::Siege, "siege")),
            canvas.finger().map(|_| (FortPage::Dwarves, "dwarves")),
        ];
        let (text, count) = (canvas.text, tabs.iter().flatten().count() as i32);
        let tabs = || tabs.into_iter().flatten().map(|(tab, key)| (tab, name(text, "tab", key)));
        // Small tabs are all as wide as each other. Larger ones share what their words leave.
        let is_small = canvas.face() == FontFace::Body && canvas.finger().is_none();
        let (room, even) = (row.w - row.h - 4, row.w / (count + 1));
        let spare = |face| room - tabs().map(|(_, words)| canvas.art.font.width(&words, face)).sum::<i32>();
        let faces = [canvas.face(), FontFace::Medium, FontFace::Bold];
        let face = faces.into_iter().find(|&face| spare(face) >= 10 * count).unwrap_or(FontFace::Body);
        let (padding, mut x) = (spare(face) / count, row.x);
        for (tab, words) in tabs() {
            let width = if is_small { even } else { canvas.art.font.width(&words, face) + padding };
            let rect = Rect { x, w: width - 2, ..row };
            let is_focused = self.controls.add_button(rect, MineButton::Page(tab));
            canvas.button(rect, ButtonState::focused_if(is_focused));
            canvas.write_in(
                &words,
                rect,
                Align::Centre,
                if is_small { FontFace::Body } else { face },
                ink::BRIGHT,
            );
            if tab == page {
                canvas.list.fill(Rect::new(x + 3, row.bottom(), width - 8, 2), ink::GOLD);
            }
            x += width;
        }
        if is_small {
            let back = Rect { x: row.right() - even + 10, w: even - 10, ..row };
            self.button(canvas, back, MineButton::Back, text.get("menu.back"));
        } else {
            self.draw_close_button(canvas, row);
        }
    }
}

/// The part of `area` from `y` down.
pub(super) fn below(area: Rect, y: i32) -> Rect {
    Rect { y, h: area.bottom() - y, ..area }
}

/// Writes in the player's face if all fits so, and else in a smaller one, for as far as there is room.
pub(super) fn write_paragraphs(canvas: &mut Canvas, area: Rect, paragraphs: &[(Phrase, Color)]) {
    let font = &canvas.art.font;
    let lines = |face| {
        paragraphs
            .iter()
            .flat_map(move |(words, color)| font.wrap(words, face, area.w).map(move |line| (line, *color)))
    };
    let fits = |face: &FontFace| lines(*face).count() as i32 * face.line_height() <= area.h;
    let face = [canvas.face(), canvas.small_face()].into_iter().find(fits).unwrap_or(FontFace::Body);
    #[cfg(test)]
    for (line, _) in lines(face).skip(((area.h + 2) / face.line_height()).max(0) as usize) {
        crate::art::drawn_text::note_cut_if(true, line, || format!("is left out of {}x{}", area.w, area.h));
    }
    for ((line, color), row) in lines(face).zip(0..(area.h + 2) / face.line_height()) {
        font.draw(canvas.list, line, area.x, area.y + 2 + row * face.line_height(), face, color);
    }
}
