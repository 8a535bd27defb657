//! The score screen after a quest: how it went, the reward, and the quests that may come next.

use super::super::CryptScene;
use crate::art::{FontFace, SheetId};
use crate::content::crypt::QuestKind;
use crate::content::phrase;
use crate::content::units::TICKS_PER_SECOND;
use crate::raster::Rect;
use crate::sim::crypt::{Quest, QuestReport};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::CardPicker;
use crate::view::inventory::{draw_item_icon, draw_tooltip, item_color, item_name};
use crate::view::widgets::ButtonLabel;

const BOARD: (i32, i32) = (496, 272);
/// The height of the quest cards with their heading.
const OFFER_HEIGHT: i32 = 144;
const GAP: i32 = 6;
const LEAVE_WIDTH: i32 = 90;
const LAST_ROW: i32 = 37;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::view::crypt) enum ResultsChoice {
    Quest(usize),
    Leave,
}

impl ResultsChoice {
    /// The cards are the quests, then the reward, which cannot be chosen, then the exit button.
    pub(super) fn of_card(card: usize, report: &QuestReport) -> Option<Self> {
        match card.checked_sub(report.offer.len()) {
            None => Some(Self::Quest(card)),
            Some(0) if !report.offer.is_empty() => None,
            Some(_) => Some(Self::Leave),
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, picker: &mut CardPicker, scene: &CryptScene, report: &QuestReport) {
    let (text, middle) = (canvas.text, canvas.width / 2);
    picker.begin_drawing(canvas);
    let unused = if report.offer.is_empty() { OFFER_HEIGHT } else { 0 };
    // Details in a larger face need a wider board and higher cards, and a finger needs a higher last row.
    let (face, finger) = (canvas.small_face(), canvas.finger());
    let taller = if unused == 0 { 4 * (face.line_height() - FontFace::Body.line_height()) } else { 0 };
    let w = finger.map_or(BOARD.0, |_| {
        (canvas.width - 8).min(BOARD.0 * 5 / 4 * face.line_height() / FontFace::Body.line_height())
    });
    let h = BOARD.1 - unused + taller + finger.map_or(0, |finger| (finger - LAST_ROW).max(0));
    let board = Rect::new((canvas.width - w) / 2, (canvas.height - h) / 2, w, h);
    let inner = board.inset(12);
    canvas.panel(board);
    let title = phrase!("quest.{}.done", scene.crypt.quest.kind.id());
    canvas.write(text.get(&title), (middle, inner.y + 2), Align::Centre, FontFace::Large, ink::GOLD);
    draw_stats(canvas, scene, report, Rect { y: inner.y + 24, h: 36, ..inner });
    if unused == 0 {
        canvas.write(
            text.get("report.next"),
            (middle, inner.y + 75 - face.capital_height()),
            Align::Centre,
            face.bold(),
            ink::TEXT,
        );
    }

    let (cards, count) =
        (Rect { y: inner.y + 81, h: 124 - unused + taller, ..inner }, report.offer.len() as i32);
    for (index, quest) in (0..).zip(&report.offer) {
        let share = |whole: i32| (whole + GAP) / count;
        let card = match is_list(canvas) {
            true => Rect { y: cards.y + index * share(cards.h), h: share(cards.h) - GAP / 2, ..cards },
            false => Rect { x: cards.x + index * share(cards.w), w: share(cards.w) - GAP, ..cards },
        };
        let is_focused = picker.draw_card(canvas, card);
        draw_quest(canvas, scene, quest, card, is_focused);
    }

    let (button, buttons) =
        if finger.is_some() { (inner.w / 5, if count > 0 { 2 } else { 1 }) } else { (LEAVE_WIDTH, 1) };
    let reward = Rect::new(
        inner.x,
        cards.bottom() + GAP,
        inner.w - buttons * (button + GAP),
        inner.bottom() - cards.bottom() - GAP,
    );
    let shows_stats = picker.draw_card(canvas, reward);
    canvas.write(
        &text.phrase("report.reward", &[("gold", &report.gold)]),
        (reward.x + 42, reward.y + reward.h / 2 - 3 - face.capital_height()),
        Align::Left,
        face,
        ink::TEXT,
    );
    if let Some(item) = &report.reward {
        draw_item_icon(canvas, item, reward.x + 22, reward.y + reward.h / 2);
        let (name, color) = (item_name(item, text), item_color(item));
        let face = canvas.ruler().face_that_fits(&name, face.bold(), reward.w - 46).bold();
        canvas.write(&name, (reward.x + 42, reward.y + reward.h / 2 + 3), Align::Left, face, color);
    }
    let leave = Rect { x: reward.right() + GAP, w: button, ..reward };
    let way_out = text.get(if scene.has_home { "report.home" } else { "report.leave" });
    if finger.is_some() {
        let (quests, go) = (report.offer.len(), text.get("board.set_out"));
        picker.draw_button(canvas, leave, ButtonLabel::Words(way_out), quests + 1);
        if quests > 0 {
            let go = if picker.focus < quests { ButtonLabel::Main(go) } else { ButtonLabel::Faded(go) };
            picker.draw_button(canvas, leave.offset(button + GAP, 0), go, picker.focus.min(quests));
        }
    } else {
        picker.draw_card(canvas, leave);
        canvas.write_in(way_out, leave, Align::Centre, canvas.face(), ink::TEXT);
    }
    if let Some(item) = report.reward.as_ref().filter(|_| shows_stats) {
        draw_tooltip(canvas, item, scene.hero, scene.fight.rules, Rect { w: 40, ..reward });
        picker.cover(usize::from(report.offer.is_empty()));
    }
}

/// Large text makes the quests a list, whose rows would be too low for a finger.
fn is_list(canvas: &Canvas) -> bool {
    canvas.preferences.large_text && canvas.finger().is_none()
}

fn draw_stats(canvas: &mut Canvas, scene: &CryptScene, report: &QuestReport, well: Rect) {
    let seconds = scene.crypt.age / TICKS_PER_SECOND;
    let stats = [
        ("scores.score", phrase!("{}", report.score)),
        ("results.kills", phrase!("{}", report.kills)),
        ("results.items", phrase!("{}", report.items_looted)),
        match scene.crypt.quest.kind {
            QuestKind::Descent => ("results.floor", phrase!("{}", scene.crypt.deepest_floor())),
            _ => ("results.level", phrase!("{}", scene.hero.level())),
        },
        ("results.time", canvas.text.clock(seconds.into())),
    ];
    canvas.inset(well);
    for (column, (key, value)) in (0..).zip(&stats) {
        let x = well.x + well.w * (2 * column + 1) / (2 * stats.len() as i32);
        let (face, more) =
            (canvas.small_face(), canvas.small_face().capital_height() - FontFace::Body.capital_height());
        canvas.write(canvas.text.get(key), (x, well.y + 5 - more / 2), Align::Centre, face, ink::DIM);
        canvas.write(value, (x, well.y + 16 + more / 2), Align::Centre, FontFace::Large, ink::BRIGHT);
    }
}

fn draw_quest(canvas: &mut Canvas, scene: &CryptScene, quest: &Quest, card: Rect, is_focused: bool) {
    let (text, color, key) =
        (canvas.text, if is_focused { ink::BRIGHT } else { ink::GOLD }, phrase!("quest.{}", quest.kind.id()));
    let terms = text.phrase("report.terms", &[("level", &quest.level), ("gold", &quest.gold(scene.rules))]);
    let risk = if quest.level > scene.hero.level() { ink::DANGER } else { ink::TEXT };
    if is_list(canvas) {
        canvas.write_in(text.get(&key), card.inset(10), Align::Left, FontFace::Large, color);
        return canvas.write_in(&terms, card.inset(10), Align::Right, FontFace::Large, risk);
    }
    let (middle, well) = (card.x + card.w / 2, Rect::new(card.x + 7, card.y + 7, card.w - 14, 58));
    canvas.inset(well);
    canvas.list.set_clip(Some(well.inset(2)));
    let (sheet, (x, y)) = (scene.quest_icon(quest), (middle, well.bottom() - 6));
    let height = -canvas.art.atlas.sprite(canvas.art[sheet].cell(0, 0).body).bounds().y;
    // A sprite that is too tall for its box shows its head and not its feet.
    canvas.picture(sheet, usize::from(sheet == scene.sheets.prop.shrine), x, y.max(well.y + 3 + height));
    canvas.list.set_clip(None);
    let (face, step) = (canvas.small_face(), canvas.small_face().line_height() + 1);
    canvas.write(text.get(&key), (middle, card.y + 71), Align::Centre, face.bold(), color);
    let lines = [(phrase!("{key}.brief"), ink::TEXT), (phrase!("theme.{}", quest.theme), ink::DIM)];
    for (row, (key, color)) in (0..).zip(lines) {
        let face = canvas.ruler().face_that_fits(text.get(&key), face, card.w - 8);
        canvas.write(text.get(&key), (middle, card.y + 72 + step * (row + 1)), Align::Centre, face, color);
    }
    canvas.write(&terms, (middle, card.y + 72 + 3 * step), Align::Centre, face, risk);
}

impl CryptScene<'_> {
    fn quest_icon(&self, quest: &Quest) -> SheetId {
        let sheets = self.sheets;
        match quest.kind {
            QuestKind::Slay => sheets.creatures[self.rules.boss(&quest.theme)].poses.idle,
            QuestKind::Recover => sheets.prop.pedestal,
            QuestKind::Rescue => sheets.cage.cage,
            QuestKind::Shrines => sheets.prop.shrine,
            QuestKind::Escape => sheets.prop.portal,
            QuestKind::Descent => sheets.prop.stairs_down,
        }
    }
}
