//! An item's picture, and the marks that say how rare and how good it is without relying on colour.

use crate::content::item::Rarity;
use crate::raster::{Color, Rect};
use crate::sim::items::Item;
use crate::view::canvas::{Canvas, ink};
use crate::view::shapes::draw_diamond;

pub(super) const BETTER: Color = Color::hex(0x9be060);

pub(super) fn sheet_name(base: &str) -> String {
    format!("icon/item/{base}")
}

pub(crate) fn rarity_color(rarity: Rarity) -> Color {
    match rarity {
        Rarity::Plain => ink::TEXT,
        Rarity::Magic => Color::hex(0x86b4ff),
        Rarity::Rare => Color::hex(0xffe45c),
        Rarity::Unique => Color::hex(0xff9440),
    }
}

/// Draws `item` in the 24 pixels round `x`, `y`, with one gem if it is magic, two if rare and three if unique.
pub(crate) fn draw_item_icon(canvas: &mut Canvas, item: &Item, x: i32, y: i32) {
    if let Ok(sheet) = canvas.art.sheet(&sheet_name(&item.base)) {
        canvas.picture_centred(sheet, item.material_index(), x, y);
    }
    for gem in 0..item.rarity as i32 {
        let middle = (x + 9 - 5 * gem, y + 9);
        draw_diamond(canvas, middle, 3, ink::NIGHT);
        draw_diamond(canvas, middle, 2, rarity_color(item.rarity));
        canvas.list.fill(Rect::new(middle.0, middle.1 - 1, 1, 1), ink::BRIGHT);
    }
}

/// A triangle that points up for a gain and down for a loss.
pub(super) fn draw_trend(canvas: &mut Canvas, (x, y): (i32, i32), is_gain: bool) {
    let (way, color) = if is_gain { (1, BETTER) } else { (-1, ink::DANGER) };
    for (margin, color) in [(-1, ink::NIGHT), (0, color)] {
        for row in 0..4 {
            canvas.list.fill(Rect::new(x - row, y + way * (row - 2), 2 * row + 1, 1).inset(margin), color);
        }
    }
}
