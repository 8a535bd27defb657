//! Zones: patches on the ground, and the monster's shadow doubles.

use smallvec::SmallVec;

use super::FightScene;
use crate::art::Art;
use crate::content::combat::ZoneKind;
use crate::content::units::Ticks;
use crate::raster::{Color, DrawList, Paint};
use crate::sim::skirmish::{Arena, Point, Team, Zone};
use crate::view::depth_sort::WorldSprite;
use crate::view::iso;
use crate::view::shapes::{GroundCircle, Wash};
use crate::view::telegraph::{DANGER_ZONE, IMMINENT, THREATENED};

const FADE_IN: Ticks = Ticks::seconds(0.15);
const FADE_OUT: Ticks = Ticks::seconds(0.4);
const TICKS_PER_FRAME: usize = 7;
/// In pixels: a picture may reach this far past its blows, and one with no blows is no wider.
const MARGIN: i32 = 130;
const SHADOW: Color = Color::hex(0x521680);
/// The rim of the monster's own zones. That of its enemies' is the red of a warning.
const FRIENDLY: Color = Color::hex(0xd8b8ff);
/// A picture within this many percent of its zone's size is not scaled, which would coarsen it.
const NEAR_ENOUGH: u16 = 15;

/// From 0 to 1.
fn strength(zone: &Zone, kind: &ZoneKind) -> f32 {
    (zone.age + Ticks(1)).share_of(FADE_IN).min((kind.lasts - zone.age).share_of(FADE_OUT))
}

impl<A: Arena> FightScene<'_, A> {
    fn zones(&self) -> impl Iterator<Item = (&Zone, &ZoneKind)> {
        self.arena.zones().iter().filter_map(|zone| Some((zone, self.rules.combat.zones.get(&zone.kind)?)))
    }

    /// The zones of the same kind and side that reach into `zone`. Together they have one rim.
    fn overlapping(
        &self,
        zone: &Zone,
        kind: &ZoneKind,
        counts: impl Fn(usize, &Zone) -> bool,
    ) -> SmallVec<[GroundCircle; 48]> {
        let radius = kind.radius();
        let others = self.zones().enumerate().filter(|&(index, (other, _))| {
            (&other.kind, other.side) == (&zone.kind, zone.side)
                && other.at.is_within(radius * 2, zone.at)
                && counts(index, other)
        });
        others
            .map(|(_, (other, _))| (self.projection.point(other.at), iso::half_width(radius) - 1.0))
            .collect()
    }

    /// Under the warnings and the sprites. A hostile zone begins as a red disc, and hurts once its picture fills that.
    pub fn draw_ground(&self, list: &mut DrawList, art: &Art) {
        for (index, (zone, kind)) in self.zones().enumerate() {
            let (centre, half_width) = (self.projection.point(zone.at), iso::half_width(kind.radius()));
            let is_in_view = self.projection.is_visible(centre, half_width as i32 + MARGIN);
            let picture = kind.picture.as_ref().filter(|_| is_in_view);
            let Some(sheet) = picture.and_then(|name| self.sheets.named(name)).map(|id| &art[id]) else {
                continue;
            };
            let (is_hostile, is_warning) = (zone.side == Team::Enemy, zone.age < kind.warns);
            let faded = |alpha: u8| (f32::from(alpha) * strength(zone, kind)) as u8;
            let grown = if is_warning { zone.age.share_of(kind.warns) } else { 1.0 };
            if is_hostile && is_warning {
                let washed =
                    self.overlapping(zone, kind, |earlier, other| earlier < index && other.age < kind.warns);
                let wash = Wash(THREATENED.0, faded(THREATENED.1));
                wash.ring_outside(list, (centre, half_width), half_width, &washed);
            }
            let fit = (100.0 * half_width / sheet.anchor().0.max(1) as f32) as u16;
            let size = if is_hostile && fit > 0 && fit.abs_diff(100) > NEAR_ENOUGH { fit } else { 100 };
            let paint = Paint::new().opacity(faded(255)).scale((f32::from(size) * grown).max(1.0) as u16);
            let cell = sheet.cell(0, zone.age.0 as usize / TICKS_PER_FRAME);
            list.sprite_with(cell.body, centre.0, centre.1, paint);
            let (color, alpha, thickness) = match () {
                () if !is_hostile => (FRIENDLY, 130, 1.0),
                () if is_warning && grown >= IMMINENT.1 => (IMMINENT.0, 255, 1.5),
                () => (DANGER_ZONE, 255, 1.5),
            };
            if half_width > 0.0 {
                let others = self.overlapping(zone, kind, |other, _| other != index);
                Wash(color, faded(alpha)).ring_outside(list, (centre, half_width + 2.0), thickness, &others);
            }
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
