//! Things in flight.

use super::FightScene;
use crate::art::Art;
use crate::content::effect::Element;
use crate::raster::{DrawList, Paint};
use crate::sim::skirmish::{Arena, Point, Team};
use crate::view::feedback::element_color;
use crate::view::iso;

/// Pixels above the ground.
const HEIGHT: i32 = 20;

impl<A: Arena> FightScene<'_, A> {
    pub(super) fn draw_missiles(&self, list: &mut DrawList, art: &Art, shows: impl Fn(Point) -> bool) {
        let (sheets, frame) = (self.sheets, self.arena.age() as usize / 4);
        for missile in self.arena.missiles().iter().filter(|missile| shows(missile.at)) {
            let status = missile.status.as_ref().and_then(|id| self.rules.combat.statuses.get(id));
            let own = status.and_then(|status| sheets.named(status.missile.as_ref()?));
            let (sheet, paint) = match (missile.element, missile.side) {
                (Element::Physical, Team::Enemy) => (sheets.effect.arrow, Paint::new()),
                (Element::Physical, Team::Monster) => (sheets.effect.quill, Paint::new()),
                (Element::Poison, _) => (sheets.missile.glob, Paint::new()),
                (element, _) => (sheets.missile.bolt, Paint::new().tint(element_color(element))),
            };
            let (sheet, paint) = own.map_or((sheet, paint), |own| (own, Paint::new()));
            let (sheet, (x, y)) = (&art[sheet], self.projection.moving(missile.was, missile.at));
            let cell = sheet.cell(iso::facing(missile.heading, sheet.facings()), frame);
            list.sprite_with(cell.body, x, y - HEIGHT, paint);
        }
    }
}
