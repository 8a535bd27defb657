//! The mutations that dawn offers.

use super::super::MoorScene;
use crate::art::FontFace;
use crate::content::{Id, phrase};
use crate::raster::{Paint, Rect};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::CardPicker;

const GAP: i32 = 8;

/// Cards side by side or, when large text needs the width, one above another.
pub(super) fn draw(canvas: &mut Canvas, picker: &mut CardPicker, scene: &MoorScene, offer: &[Id]) {
    let (text, count, is_large) = (canvas.text, offer.len() as i32, canvas.preferences.large_text);
    picker.begin_drawing(canvas);
    let (card, step) = if is_large {
        (Rect::new(0, 0, (canvas.width - 24).min(560), 72), (0, 72 + GAP / 2))
    } else {
        (Rect::new(0, 0, 152, 150), (152 + GAP, 0))
    };
    let (width, height) = (card.w + step.0 * (count - 1), card.h + step.1 * (count - 1));
    let first = card.offset((canvas.width - width) / 2, (canvas.height - height) / 2 + 14);
    let middle = canvas.width / 2;
    canvas.write(text.get("choice.title"), (middle, first.y - 38), Align::Centre, FontFace::Large, ink::GOLD);
    let detail = if scene.moor.bonus_offers > 0 { "choice.detail.gift" } else { "choice.detail" };
    canvas.write(text.get(detail), (middle, first.y - 16), Align::Centre, FontFace::Body, ink::TEXT);

    for (index, id) in offer.iter().enumerate() {
        let card = first.offset(step.0 * index as i32, step.1 * index as i32);
        let is_focused = picker.draw_card(canvas, card);
        let (well, words, align) = if is_large {
            (
                Rect::new(card.x + 2, card.y + 2, 68, 68),
                Rect::new(card.x + 78, card.y + 7, card.w - 84, 0),
                Align::Left,
            )
        } else {
            (
                Rect::new(card.x + 40, card.y + 8, 72, 72),
                Rect::new(card.x + 8, card.y + 87, card.w - 16, 0),
                Align::Centre,
            )
        };
        canvas.inset(well);
        if let Some(icon) = scene.sheets.fight.named(&phrase!("icon/mutation/{id}")) {
            let (icon, (width, height)) = (canvas.art[icon].cell(0, 0).body, canvas.art[icon].size());
            canvas.list.sprite_with(
                icon,
                well.x + well.w / 2 - width,
                well.y + well.h / 2 - height,
                Paint::new().scale(200),
            );
        }
        let face = if is_large { FontFace::Large } else { FontFace::Bold };
        let color = if is_focused { ink::BRIGHT } else { ink::GOLD };
        canvas.write(
            text.get(&phrase!("mutation.{id}.name")),
            (align.within(words), words.y),
            align,
            face,
            color,
        );
        let below = words.offset(0, face.capital_height() + 4);
        canvas.paragraph(text.get(&phrase!("mutation.{id}.effect")), below, align, ink::TEXT);
    }
}
