//! The monster on its plinth, with its gear and what its lineage has grown on it.

use crate::art::{Art, SheetId};
use crate::content::item::ItemKind;
use crate::content::{FileError, Id, Phrase, Rules, phrase};
use crate::raster::{Color, Paint};
use crate::sim::Hero;
use crate::sim::items::Item;
use crate::view::canvas::{Canvas, ink};
use crate::view::fight::recolor_hide;
use crate::view::widgets::shade_ellipse;

pub(super) const AURA: Color = Color::hex(0x74508c);
const STONE: Color = Color::hex(0x44454f);

/// The slots whose gear shows, from the innermost.
const LAYERS: [ItemKind; 10] = {
    use ItemKind::*;
    [Chest, Feet, Waist, Neck, Hands, Light, Head, Ring, Shield, Weapon]
};

#[derive(Clone, Copy)]
pub(crate) struct Portrait(SheetId);

/// A mod's lineage need not have one.
fn overlay_name(lineage: &Id, art: &Art) -> Option<Phrase> {
    Some(phrase!("lineage/{lineage}/portrait")).filter(|name| art.has(name))
}

/// Each weapon has its own, and other gear has that of its slot.
pub(super) fn gear_overlay_name(item: &Item) -> Phrase {
    match item.kind {
        ItemKind::Weapon => phrase!("portrait/held/{}", item.base),
        kind => phrase!("portrait/worn/{}", kind.id()),
    }
}

impl Portrait {
    pub fn new(art: &Art, rules: &Rules) -> Result<Self, FileError> {
        let mut overlays = rules.lineages.keys().filter_map(|id| overlay_name(id, art));
        overlays.try_for_each(|name| art.sheet(&name).map(drop))?;
        art.sheet("portrait/monster").map(Self)
    }

    /// It stands at `x`, `feet`, enlarged `zoom` times.
    pub fn draw(self, canvas: &mut Canvas, (x, feet): (i32, i32), zoom: i32, hero: &Hero, rules: &Rules) {
        recolor_hide(canvas.art, hero, rules);
        let mut ellipse = |up: i32, (across, down): (i32, i32), color, alpha| {
            shade_ellipse(canvas, (x, feet - up * zoom), (across * zoom, down * zoom), color, alpha)
        };
        [78, 66, 54, 42].into_iter().for_each(|radius| ellipse(52, (radius, radius), AURA, 22));
        ellipse(-1, (56, 12), ink::NIGHT, 255);
        ellipse(2, (55, 11), ink::GILT, 150);
        ellipse(2, (53, 10), STONE, 255);
        ellipse(2, (34, 6), ink::NIGHT, 110);
        let art = &*canvas.art;
        let ((width, height), paint) = (art[self.0].size(), Paint::new().scale(100 * zoom as u16));
        let overlay = hero.growths(rules).and_then(|id| art.sheet(&overlay_name(id, art)?).ok());
        let gear = LAYERS.into_iter().filter_map(|kind| {
            let item = hero.inventory().worn(kind)?;
            Some((art.sheet(&gear_overlay_name(item)).ok()?, item.material_index()))
        });
        for (sheet, frame) in [(self.0, 0)].into_iter().chain(gear).chain(overlay.map(|sheet| (sheet, 0))) {
            let sprite = art[sheet].cell(0, frame).body;
            canvas.list.sprite_with(sprite, x - width * zoom / 2, feet - height * zoom, paint);
        }
    }
}
