//! An item's picture, and the marks that say how rare and how good it is without relying on colour.

use crate::art::FontFace;
use crate::content::item::Rarity;
use crate::content::phrase;
use crate::raster::{Color, Paint, Rect};
use crate::sim::items::Item;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::shapes::draw_diamond;

pub(super) const BETTER: Color = Color::hex(0x9be060);
pub(super) const SET: Color = Color::hex(0x58dcb0);
const GEM_PITCH: i32 = 5;

pub(super) fn sheet_name(base: &str) -> String {
    format!("icon/item/{base}")
}

pub(super) fn rarity_color(rarity: Rarity) -> Color {
    match rarity {
        Rarity::Plain => ink::TEXT,
        Rarity::Magic => Color::hex(0x86b4ff),
        Rarity::Rare => Color::hex(0xffe45c),
        Rarity::Unique => Color::hex(0xff9440),
    }
}

pub(crate) fn item_color(item: &Item) -> Color {
    if item.set.is_some() { SET } else { rarity_color(item.rarity) }
}

/// How many times its size an item is drawn in `slot`. At twice, its corners may reach just past the edge.
pub(crate) fn item_zoom(slot: Rect) -> i32 {
    (slot.w / 26).max(1 + i32::from(slot.w >= 44))
}

/// Draws `item` in the 24 pixels round `x`, `y`, with its gems or the size of its stack.
pub(crate) fn draw_item_icon(canvas: &mut Canvas, item: &Item, x: i32, y: i32) {
    draw_enlarged_item(canvas, item, (x, y), 1);
}

pub(crate) fn draw_enlarged_item(canvas: &mut Canvas, item: &Item, (x, y): (i32, i32), zoom: i32) {
    if let Ok(sheet) = canvas.art.sheet(&sheet_name(&item.base)) {
        let sheet = &canvas.art[sheet];
        let ((width, height), anchor) = (sheet.size(), sheet.anchor());
        let (x, y) = (x + zoom * (anchor.0 - width / 2), y + zoom * (anchor.1 - height / 2));
        let paint = Paint::new().scale(100 * zoom as u16);
        canvas.list.sprite_with(sheet.cell(0, item.material_index()).body, x, y, paint);
    }
    draw_enlarged_gems(canvas, item, (x + 9 * zoom, y + 9 * zoom), zoom.min(2));
    if item.count() > 1 {
        canvas.write(
            &phrase!("{}", item.count()),
            (x + 12 * zoom, y + 4 * zoom),
            Align::Right,
            if zoom > 1 { FontFace::Large } else { FontFace::Body },
            ink::BRIGHT,
        );
    }
}

pub(crate) fn gems_width(item: &Item) -> i32 {
    if item.rarity == Rarity::Plain { 0 } else { GEM_PITCH * item.rarity as i32 + 2 }
}

/// One gem if it is magic, two if rare and three if unique, leftward from `x`, `y`. Those of a set piece are square.
pub(crate) fn draw_gems(canvas: &mut Canvas, item: &Item, at: (i32, i32)) {
    draw_enlarged_gems(canvas, item, at, 1);
}

fn draw_enlarged_gems(canvas: &mut Canvas, item: &Item, (x, y): (i32, i32), zoom: i32) {
    for x in (0..item.rarity as i32).map(|gem| x - zoom * GEM_PITCH * gem) {
        for (radius, color) in [(3 * zoom, ink::NIGHT), (2 * zoom, item_color(item))] {
            match item.set {
                Some(_) => canvas.list.fill(Rect::new(x - radius, y - radius, 2 * radius, 2 * radius), color),
                None => draw_diamond(canvas, (x, y), radius, color),
            }
        }
        canvas.list.fill(Rect::new(x, y - zoom, zoom, zoom), ink::BRIGHT);
    }
}

/// A triangle that points up for a gain and down for a loss.
pub(crate) fn draw_trend(canvas: &mut Canvas, at: (i32, i32), is_gain: bool) {
    draw_enlarged_trend(canvas, at, is_gain, 1);
}

pub(crate) fn draw_enlarged_trend(canvas: &mut Canvas, (x, y): (i32, i32), is_gain: bool, zoom: i32) {
    let (way, color) = if is_gain { (1, BETTER) } else { (-1, ink::DANGER) };
    for (margin, color) in [(-1, ink::NIGHT), (0, color)] {
        for row in 0..3 * zoom + 1 {
            canvas
                .list
                .fill(Rect::new(x - row, y + way * (row - 2 * zoom), 2 * row + 1, 1).inset(margin), color);
        }
    }
}
