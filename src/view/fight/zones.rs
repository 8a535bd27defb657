//! Zones: patches on the ground, and the monster's shadow doubles.

use super::FightScene;
use crate::art::Art;
use crate::content::combat::ZoneKind;
use crate::content::units::Ticks;
use crate::raster::{Color, DrawList, Paint};
use crate::sim::skirmish::{Arena, Point, Zone};
use crate::view::depth_sort::WorldSprite;

const FADE_IN: Ticks = Ticks::seconds(0.15);
const FADE_OUT: Ticks = Ticks::seconds(0.4);
const TICKS_PER_FRAME: usize = 7;
const SHADOW: Color = Color::hex(0x521680);

/// From 0 to 1.
fn strength(zone: &Zone, kind: &ZoneKind) -> f32 {
    (zone.age + Ticks(1)).share_of(FADE_IN).min((kind.lasts - zone.age).share_of(FADE_OUT))
}

impl<A: Arena> FightScene<'_, A> {
    fn zones(&self) -> impl Iterator<Item = (&Zone, &ZoneKind)> {
        self.arena.zones().iter().filter_map(|zone| Some((zone, self.rules.combat.zones.get(&zone.kind)?)))
    }

    /// Under the warnings and the sprites.
    pub fn draw_ground(&self, list: &mut DrawList, art: &Art) {
        for (zone, kind) in self.zones() {
            let Some(sheet) = kind.picture.as_ref().and_then(|name| self.sheets.named(name)) else {
                continue;
            };
            let (x, y) = self.projection.point(zone.at);
            let cell = art[sheet].cell(0, zone.age.0 as usize / TICKS_PER_FRAME);
            list.sprite_with(cell.body, x, y, Paint::new().opacity((255.0 * strength(zone, kind)) as u8));
        }
    }

    /// The monster's afterimages and the zones that have no picture, each sprite with the spot that it stands on.
    pub fn double_sprites(&self, art: &Art) -> impl Iterator<Item = (Point, WorldSprite)> {
        let doubles =
            self.zones().filter(|(_, kind)| kind.picture.is_none()).flat_map(move |(zone, kind)| {
                let paint = Paint::new().flash(SHADOW, 170).opacity((200.0 * strength(zone, kind)) as u8);
                let (pose, feet) =
                    (("idle", (zone.age.0 % 36) as f32 / 36.0), self.projection.point(zone.at));
                self.figure(art, pose, zone.facing, feet, paint).into_iter().map(|sprite| (zone.at, sprite))
            });
        doubles.chain(self.afterimages(art))
    }
}
