//! Keeps track of what is new in the journal, and says so.

use crate::content::Id;
use crate::content::village::VillageRules;
use crate::raster::Rect;
use crate::sim::village::Village;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::label_layout::LabelLayout;
use crate::view::shapes::draw_diamond;

const NOTICE_TICKS: u32 = 280;

pub(super) struct Bookmark {
    /// Each thread in the journal, and the steps of it that were done when it was last looked at.
    known: Vec<(Id, usize)>,
    /// The thread that changed last, until the journal is opened.
    pub unread: Option<Id>,
    /// The keys of a notice and of its thread's title, for each change.
    notices: Vec<(&'static str, Id)>,
    shown_for: u32,
}

impl Bookmark {
    pub fn new(village: &Village, rules: &VillageRules) -> Self {
        let known = village.threads(rules).map(|thread| (thread.id.clone(), thread.step)).collect();
        Self { known, unread: None, notices: Vec::new(), shown_for: 0 }
    }

    /// Call this whenever flags may have changed.
    pub fn look(&mut self, village: &Village, rules: &VillageRules) {
        for thread in village.threads(rules) {
            let known = self.known.iter_mut().find(|(id, _)| id == thread.id);
            let notice = match known.map(|(_, step)| std::mem::replace(step, thread.step)) {
                Some(before) if before >= thread.step => continue,
                Some(_) => "journal.notice.step",
                None => {
                    self.known.push((thread.id.clone(), thread.step));
                    "journal.notice.new"
                }
            };
            self.notices.retain(|(_, title)| title != thread.title);
            self.notices
                .push((if thread.is_done { "journal.notice.done" } else { notice }, thread.title.clone()));
            (self.unread, self.shown_for) = (Some(thread.id.clone()), 0);
        }
    }

    /// Call this on each tick in which the notices are on the screen.
    pub fn tick(&mut self) {
        self.shown_for = (self.shown_for + 1).min(NOTICE_TICKS);
        if self.shown_for == NOTICE_TICKS {
            self.notices.clear();
        }
    }

    /// The journal is in the first slot of `tray`.
    pub fn draw_mark(&self, canvas: &mut Canvas, tray: Rect) {
        if self.unread.is_some() {
            let corner = (tray.x + super::tray::pitch(canvas) - 5, tray.y + 3);
            draw_diamond(canvas, corner, 4, ink::NIGHT);
            draw_diamond(canvas, corner, 3, ink::DANGER);
        }
    }

    pub fn draw_notices(&self, canvas: &mut Canvas, layout: &mut LabelLayout, tray: Rect) {
        for (key, title) in self.notices.iter().rev().take(3) {
            let line = canvas.text.phrase(key, &[("title", &canvas.text.noun(title))]);
            let fits = canvas.art.font.width(&line, canvas.advice_face()) < canvas.width / 2;
            let face = if fits { canvas.advice_face() } else { canvas.small_face() };
            let (width, height) = (canvas.art.font.width(&line, face) + 12, face.line_height() + 4);
            let places =
                (0..6).map(|row| Rect::new(tray.x, tray.bottom() + 3 + row * (height + 1), width, height));
            let Some(plate) = layout.take_first(places) else { continue };
            let plate = plate.offset(-width * 12_u32.saturating_sub(self.shown_for).cast_signed() / 12, 0);
            #[cfg(test)]
            crate::art::drawn_text::note_moving_panel(plate);
            canvas.list.shade(plate, ink::NIGHT, 200);
            canvas.list.fill(Rect { w: 2, ..plate }, ink::GOLD);
            canvas.write_in(&line, plate.offset(7, 0), Align::Left, face, ink::BRIGHT);
        }
    }
}
