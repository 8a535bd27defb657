//! The cards of the mutations that dawn offers.

use smallvec::SmallVec;

use super::super::MoorScene;
use super::offer::{LineageProgress, MutationOffer};
use crate::art::FontFace;
use crate::content::perk::{BodySlot, TOP_RANK};
use crate::content::{Id, Phrase, phrase};
use crate::raster::{Color, Paint, Rect};
use crate::sim::Chapter;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::feedback::HEALING;
use crate::view::hud::{CardPicker, PIP_STEP, draw_pips};
use crate::view::shapes::draw_diamond;
use crate::view::widgets::ButtonLabel;

const GAP: i32 = 6;
const PADDING: i32 = 7;
const WIDEST_CARD: i32 = 190;
/// The heights of the title with its detail, of a card's head less its icon, and of its row for the lineage.
const TITLE: i32 = 34;
const HEAD: i32 = 38;
const LINEAGE: i32 = 24;
const ICON: i32 = 32;

/// Cards side by side. Large text does not fit on them, so then a panel tells of the one in focus.
pub(super) fn draw(canvas: &mut Canvas, picker: &mut CardPicker, scene: &MoorScene, ids: &[Id]) {
    let (text, count, is_large) = (canvas.text, ids.len().max(1) as i32, canvas.preferences.large_text);
    let has_lair = scene.moor.outing.terms.chapter != Chapter::Free;
    let offers: SmallVec<[_; 3]> =
        ids.iter().map(|id| MutationOffer::new(id, scene.hero, has_lair, scene.fight.rules, text)).collect();
    let step = ((canvas.width - GAP) / count)
        .min(WIDEST_CARD * canvas.small_face().line_height() / FontFace::Body.line_height() + GAP);
    let row = Rect::new((canvas.width - step * count + GAP) / 2, 0, step * count - GAP, 0);
    let width = if is_large { row.w } else { step - GAP } - 2 * PADDING;
    let heights = offers.iter().map(|offer| {
        (height_of(canvas, &offer.effect, width), height_of(canvas, &offer.consequences, width))
    });
    let tallest = |part: fn((i32, i32)) -> i32| heights.clone().map(part).max().unwrap_or(0);
    // On the cards, the rows of the lineages line up under the longest effect.
    let effect = tallest(|(effect, _)| effect);
    let words = PADDING
        + if is_large {
            tallest(|(effect, rest)| effect + rest) + PADDING
        } else {
            effect + tallest(|(_, rest)| rest)
        };
    let decline = (canvas.face().line_height() + 8).max(canvas.finger().unwrap_or(0));
    let least = TITLE + HEAD + ICON + LINEAGE + words + GAP + decline;
    // What a small frame lacks is taken from the icon, and then from the title.
    let zoom = if least + ICON + 2 * GAP <= canvas.height { 2 } else { 1 };
    let top = ((canvas.height - least - (zoom - 1) * ICON) / 2).min(canvas.height - least - 2) + TITLE;
    let head = HEAD + zoom * ICON;

    picker.begin_drawing(canvas);
    if top >= TITLE {
        let is_prize = scene.moor.mission(scene.rules).is_some_and(|mission| !mission.is_underway());
        let detail =
            if scene.moor.bonus_offers > 0 && !is_prize { "choice.detail.gift" } else { "choice.detail" };
        let middle = canvas.width / 2;
        canvas.write(
            text.get(if is_prize { "choice.title.won" } else { "choice.title" }),
            (middle, top - TITLE + 2),
            Align::Centre,
            FontFace::Large,
            ink::GOLD,
        );
        canvas.write(
            text.get(detail),
            (middle, top - 12 - (canvas.small_face().capital_height() - FontFace::Body.capital_height()) / 2),
            Align::Centre,
            canvas.small_face(),
            ink::TEXT,
        );
    }
    let top = top.max(2);
    for (index, offer) in (0..).zip(&offers) {
        let card = Rect::new(
            row.x + step * index,
            top,
            step - GAP,
            head + LINEAGE + if is_large { 0 } else { words },
        );
        let is_focused = picker.draw_card(canvas, card);
        let inner = card.inset(PADDING);
        draw_head(canvas, scene, offer, inner, zoom, is_focused);
        let lineage_y = top + head + if is_large { 0 } else { effect };
        draw_lineage(canvas, scene, offer.lineage.as_ref(), Rect { y: lineage_y, h: LINEAGE, ..inner });
        if !is_large {
            write_all(canvas, &offer.effect, Rect { y: top + head, ..inner });
            write_all(canvas, &offer.consequences, Rect { y: lineage_y + LINEAGE - 2, ..inner });
        }
    }
    let bottom = top + head + LINEAGE + words;
    if is_large {
        let panel = Rect { y: top + head + LINEAGE + GAP / 2, h: words - GAP / 2, ..row };
        canvas.inset(panel);
        if let Some(offer) = offers.get(picker.focus) {
            write_all(canvas, offer.effect.iter().chain(&offer.consequences), panel.inset(PADDING));
        }
    }
    let (label, face) = (text.get("choice.decline"), canvas.face());
    let w = canvas.art.font.width(label, face) + 32;
    if canvas.finger().is_some() {
        let (y, w) = ((bottom + GAP).min(canvas.height - decline), w.max(row.w / 3));
        let stay = Rect::new(canvas.width / 2 - w - GAP, y, w, decline);
        picker.focus = picker.focus.min(offers.len().saturating_sub(1));
        picker.draw_button(canvas, stay, ButtonLabel::Words(label), offers.len());
        let take = ButtonLabel::Main(text.get("menu.confirm"));
        return picker.draw_button(canvas, stay.offset(w + 2 * GAP, 0), take, picker.focus);
    }
    let button = Rect::new((canvas.width - w) / 2, (bottom + GAP).min(canvas.height - decline), w, decline);
    let color = if picker.draw_card(canvas, button) { ink::BRIGHT } else { ink::TEXT };
    canvas.write_in(label, button, Align::Centre, face, color);
}

fn height_of(canvas: &Canvas, paragraphs: &[(Phrase, Color)], width: i32) -> i32 {
    paragraphs.iter().map(|(line, _)| canvas.paragraph_size(line, width).1).sum()
}

fn write_all<'a>(
    canvas: &mut Canvas,
    paragraphs: impl IntoIterator<Item = &'a (Phrase, Color)>,
    mut rect: Rect,
) {
    for (line, color) in paragraphs {
        canvas.paragraph(line, rect, Align::Centre, *color);
        rect.y += canvas.paragraph_size(line, rect.w).1;
    }
}

/// The part of the body, the rank, the icon and the name.
fn draw_head(
    canvas: &mut Canvas,
    scene: &MoorScene,
    offer: &MutationOffer,
    inner: Rect,
    zoom: i32,
    is_focused: bool,
) {
    let face = canvas.small_face().bold();
    canvas.write(&offer.slot, (inner.x, inner.y), Align::Left, face, ink::TEXT);
    let color = if offer.rank == 1 { HEALING } else { ink::GOLD };
    canvas.write(&offer.tag, (inner.right(), inner.y), Align::Right, face, color);
    let ranks = (offer.rank.into(), TOP_RANK.into());
    draw_pips(
        canvas,
        (inner.right() - PIP_STEP * ranks.1 - 1, inner.y + face.capital_height() + 3),
        ranks,
        color,
    );
    let side = zoom * ICON;
    let well = Rect::new(inner.x + (inner.w - side) / 2, inner.y + 11, side, side);
    canvas.inset(well.inset(-2));
    if let Some(icon) = scene.sheets.fight.named(&phrase!("icon/mutation/{}", offer.id)) {
        canvas.list.sprite_with(
            canvas.art[icon].cell(0, 0).body,
            well.x,
            well.y,
            Paint::new().scale(100 * zoom as u16),
        );
    }
    let (at, color) =
        ((inner.x + inner.w / 2, well.bottom() + 8), if is_focused { ink::BRIGHT } else { ink::GOLD });
    canvas.write(&offer.name, at, Align::Centre, face, color);
}

/// Its name, and a gem for each slot of the body. Those that bring a bonus are larger.
fn draw_lineage(canvas: &mut Canvas, scene: &MoorScene, progress: Option<&LineageProgress>, row: Rect) {
    let strip = Rect { y: row.y + 2, h: 18, ..row };
    canvas.list.shade(strip, ink::NIGHT, 130);
    let Some(&LineageProgress { id, before, after }) = progress else {
        return canvas.write_in(
            canvas.text.get("choice.no_lineage"),
            strip,
            Align::Centre,
            canvas.small_face(),
            ink::DIM,
        );
    };
    if let Some(icon) = scene.sheets.fight.named(&phrase!("icon/lineage/{id}")) {
        canvas.list.sprite_with(
            canvas.art[icon].cell(0, 0).body,
            strip.x + 1,
            strip.y + 1,
            Paint::new().scale(50),
        );
    }
    let name = canvas.text.noun(&phrase!("lineage.{id}")).name;
    canvas.write_in(&name, strip.offset(21, 0), Align::Left, canvas.small_face().bold(), ink::TEXT);
    let slots = BodySlot::ALL.len() as i32;
    for worn in 1..=slots {
        let at = (strip.right() - 9 - 10 * (slots - worn), strip.y + strip.h / 2);
        let is_bonus = scene.fight.rules.lineages[id].bonuses.iter().any(|bonus| bonus.worn.0 == worn);
        let radius = if is_bonus { 4 } else { 3 };
        let color = [(before, ink::GOLD), (after, HEALING)].into_iter().find(|(count, _)| worn <= *count);
        draw_diamond(canvas, at, radius, color.map_or(ink::DIM, |(_, color)| color));
        if color.is_none() {
            draw_diamond(canvas, at, radius - 1, ink::NIGHT);
        }
    }
}
