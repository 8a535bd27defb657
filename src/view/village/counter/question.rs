//! The question that comes before a costly act which cannot be undone.

use super::slate::{FRAME, draw_button, draw_slate, largest_face, reading_face, write_largest};
use crate::art::FontFace;
use crate::content::{Phrase, id_of, phrase};
use crate::raster::Rect;
use crate::sim::Chapter;
use crate::sim::village::{Transaction, Village};
use crate::view::canvas::{Canvas, ink};
use crate::view::input::{Action, Input};
use crate::view::inventory::affix_words;
use crate::view::place::ViewContext;
use crate::view::widgets::{FocusGrid, draw_brackets};

const PADDING: i32 = FRAME + 6;

pub(in crate::view::village) struct DealQuestion {
    pub transaction: Transaction,
    words: Phrase,
    answers: FocusGrid<bool>,
}

impl DealQuestion {
    /// `None` if the act needs no question, because it is free, can be undone or will be refused.
    pub fn before(transaction: Transaction, village: &Village, world: ViewContext) -> Option<Self> {
        let ViewContext { game, rules, text } = world;
        village.check(transaction, &game.hero, rules).ok().filter(|()| transaction.is_final())?;
        let (price, mut answers) = (village.price(transaction, &game.hero, rules), FocusGrid::new());
        let words = match transaction {
            Transaction::Reroll { affix, .. } => {
                let item = village.subject(transaction, &game.hero)?;
                let affix = affix_words(item.affixes.get(affix)?, item, rules, text);
                text.phrase("question.reroll", &[("affix", &affix), ("n", &price)])
            }
            Transaction::Purchase(index) => {
                let key = phrase!("venture.{}", id_of(village.shops.for_sale[index].0));
                text.phrase("question.purchase", &[("name", &text.get(&key)), ("n", &price)])
            }
            Transaction::SetOut(index) => match game.campaign.as_ref()?.outings_left(rules) {
                _ if village.shops.board[index].terms.chapter == Chapter::Siege => {
                    text.get("question.siege").into()
                }
                left => text.phrase("question.set_out", &[("n", &left)]),
            },
            _ => return None,
        };
        // A key that is pressed twice by mistake spends no gold.
        answers.focus = usize::from(price > 0);
        Some(Self { transaction, words, answers })
    }

    pub fn focus(&self) -> usize {
        self.answers.focus
    }

    /// The answer, once it is given. Going back and a click elsewhere both mean no.
    pub fn control(&mut self, input: &Input) -> Option<bool> {
        let by_use = self.answers.focused().filter(|_| input.pressed(Action::Use)).map(|(_, answer)| answer);
        self.answers.control(input, false, true).or(by_use)
    }

    /// It stands in the middle of `room`, which it dims.
    pub fn draw(&mut self, canvas: &mut Canvas, room: Rect) {
        let (text, face) = (canvas.text, reading_face(canvas));
        let (widest, button) = if face == FontFace::Body { (270, 20) } else { (520, 28) };
        let button = canvas.finger().map_or(button, |finger| finger.max(button));
        let room = if canvas.finger().is_some() { canvas.bounds() } else { room };
        let (w, margins) = (widest.min(room.w - 8), 2 * PADDING + button + 4);
        let most = Rect::new(0, 0, w - 2 * PADDING, room.h - margins);
        let (face, (_, height)) = largest_face(canvas, &self.words, most, face);
        let slate = Rect::new(
            room.x + (room.w - w) / 2,
            room.y + (room.h - height - margins) / 2,
            w,
            height + margins,
        );
        let inner = slate.inset(PADDING);
        canvas.list.shade(room, ink::NIGHT, 150);
        draw_slate(canvas, slate);
        write_largest(canvas, &self.words, Rect { h: height, ..inner }, face, ink::TEXT);
        let yes = Rect::new(inner.x, inner.bottom() - button, inner.w / 2 - 4, button);
        self.answers.clear();
        for (rect, answer, key) in
            [(yes, true, "question.yes"), (yes.offset(inner.w - yes.w, 0), false, "question.no")]
        {
            let is_focused = self.answers.add(rect, answer);
            draw_button(canvas, rect, text.get(key), is_focused, true);
            if is_focused {
                draw_brackets(canvas, rect.inset(-2));
            }
        }
    }
}
