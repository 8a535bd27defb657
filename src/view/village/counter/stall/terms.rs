//! The two slates of a stall: the card of whatever has the focus, and the terms of the deal.

use super::{StallPainter, StallTarget};

use crate::content::village::Counter;
use crate::content::{Phrase, Text, id_of, phrase};
use crate::raster::Rect;
use crate::sim::village::Transaction;
use crate::view::canvas::{Canvas, ink};
use crate::view::hud::reason;
use crate::view::inventory::{Card, CardLine, affix_words, describe_item, describe_tempering};
use crate::view::village::counter::slate::{FRAME, draw_slate, line_pitch, write_largest};

const PADDING: i32 = FRAME + 4;

fn plain_card(title: &str, words: &str) -> Card {
    let lines = vec![CardLine::Title(title.to_owned()), CardLine::Words(words.to_owned(), ink::TEXT)];
    Card { color: ink::GOLD, lines }
}

impl StallPainter<'_> {
    pub(super) fn explain(
        &self,
        canvas: &mut Canvas,
        counter: Counter,
        target: Option<StallTarget>,
        scroll: &mut i32,
    ) {
        let (text, room) = (canvas.text, self.layout.card);
        let card = target.and_then(|target| self.card(target, text)).unwrap_or_else(|| {
            let key = phrase!("counter.{}", id_of(counter));
            let is_on_shelf = matches!(target, Some(StallTarget::Deal(Transaction::Buy(_))));
            plain_card(
                text.get(if is_on_shelf { "counter.stock" } else { &key }),
                text.get(&phrase!("{key}.hint")),
            )
        });
        let backing =
            |canvas: &mut Canvas, height| draw_slate(canvas, Rect { h: height + 2 * PADDING, ..room });
        card.draw_within(canvas, room.inset(PADDING), self.layout.face, scroll, backing);
        self.draw_terms(canvas, target.and_then(|target| target.transaction(self.ctx)));
    }

    fn card(&self, target: StallTarget, text: &Text) -> Option<Card> {
        let (hero, rules) = (self.ctx.hero, self.ctx.rules);
        let transaction = match target {
            StallTarget::Deal(Transaction::Undo(_)) => {
                return Some(plain_card(text.get("counter.undo"), text.get("counter.undo.help")));
            }
            StallTarget::Work(purchase) => {
                let key = phrase!("venture.{}", id_of(purchase));
                let mut card = plain_card(text.get(&key), text.get(&phrase!("{key}.brief")));
                let note =
                    if purchase.flag().is_some() { "counter.works.hint" } else { "counter.favours.hint" };
                card.lines.extend([CardLine::Rule, CardLine::Aside(text.get(note).into(), ink::DIM)]);
                return Some(card);
            }
            StallTarget::Deal(transaction) => transaction,
            StallTarget::Close => return None,
        };
        let item = self.ctx.village.subject(transaction, hero)?;
        let mut card = describe_item(item, hero, rules, text);
        // What the smith would change takes the place of the comparison with what is worn.
        let mut end_with = |note: String, changes: Vec<CardLine>| {
            let rule = card.lines.iter().rposition(|line| *line == CardLine::Rule);
            card.lines.truncate(rule.map_or(card.lines.len(), |rule| rule + 1));
            card.lines.extend([CardLine::Words(note, ink::DIM)].into_iter().chain(changes));
        };
        match transaction {
            Transaction::Temper(spot) if i32::from(item.tempers) < rules.village.tuning.max_tempers.0 => {
                let (mut after, percent) = (hero.clone(), rules.village.tuning.temper.0);
                after.temper(spot, percent);
                let changes = describe_tempering(item, after.inventory().item_at(spot, &[])?, text);
                end_with(text.fill("item.smith.deal.temper", &[("percent", &percent)]), changes);
            }
            Transaction::Reroll { affix, .. } => {
                let lost = CardLine::Change {
                    words: affix_words(item.affixes.get(affix)?, item, rules, text).into_string(),
                    is_gain: false,
                };
                end_with(text.get("item.smith.deal.reroll").into(), vec![lost]);
            }
            _ => {}
        }
        Some(card)
    }

    /// What choosing `transaction` would do, unless its place is empty.
    pub(super) fn offer(&self, transaction: Transaction, text: &Text) -> Option<Phrase> {
        if !matches!(transaction, Transaction::Purchase(_)) {
            self.ctx.village.subject(transaction, self.ctx.hero)?;
        }
        let key = match transaction {
            Transaction::Sell(_) => "deal.sell",
            Transaction::Show(_) => "item.smith.deal.show",
            Transaction::Temper(_) => "deal.temper",
            Transaction::Reroll { .. } => "deal.reroll",
            Transaction::Store(_) => "deal.store",
            Transaction::Fetch(_) => "deal.fetch",
            _ => "deal.buy",
        };
        Some(text.phrase(key, &[("n", &self.ctx.price(transaction).abs())]))
    }

    /// The monster's gold, over the offer and the reason why it would be refused.
    fn draw_terms(&self, canvas: &mut Canvas, transaction: Option<Transaction>) {
        let (text, slate, is_touch) = (canvas.text, self.layout.terms, self.layout.touch.is_some());
        let face = if is_touch { canvas.small_face() } else { self.layout.face };
        draw_slate(canvas, slate);
        let row = Rect::new(slate.x + PADDING, slate.y + FRAME + 3, slate.w - 2 * PADDING, line_pitch(face));
        let purse = text.phrase("counter.purse", &[("n", &self.ctx.hero.gold)]);
        let bold = face.bold();
        write_largest(canvas, &purse, row, bold, ink::GOLD);
        let Some((transaction, offer)) = transaction.and_then(|one| Some((one, self.offer(one, text)?)))
        else {
            return;
        };
        let row = row.offset(0, row.h + 1);
        match self.ctx.check(transaction) {
            // The offer is on its button.
            Ok(()) if is_touch => {}
            Err(refusal) if is_touch => {
                write_largest(canvas, text.get(reason(refusal)), row, face, ink::DANGER)
            }
            Ok(()) => write_largest(canvas, &offer, Rect { h: 2 * row.h, ..row }, bold, ink::BRIGHT),
            Err(refusal) => {
                write_largest(canvas, &offer, row, face, ink::TEXT);
                write_largest(canvas, text.get(reason(refusal)), row.offset(0, row.h), face, ink::DANGER);
            }
        }
    }
}
