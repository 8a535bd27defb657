//! Zones: patches on the ground, and the monster's shadow doubles.

use smallvec::SmallVec;

use super::FightScene;
use crate::art::{Art, SpriteSheet};
use crate::content::combat::ZoneKind;
use crate::content::units::Ticks;
use crate::raster::{Color, DrawList, Paint, Rect};
use crate::sim::skirmish::{Arena, Point, Team, Zone};
use crate::view::depth_sort::WorldSprite;
use crate::view::iso;
use crate::view::region::ScreenRegion;
use crate::view::shapes::{Sector, Wash};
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

/// Pixels by which a rim lies outside its zone.
const RIM: f32 = 2.0;

/// The buffers in which zones are merged, which are reused between frames.
#[derive(Debug, Default)]
pub(in crate::view) struct ZoneShapes {
    region: ScreenRegion,
    spans: Vec<Rect>,
}

struct ShownZone<'a> {
    zone: &'a Zone,
    sheet: &'a SpriteSheet,
    centre: (i32, i32),
    half_width: f32,
    /// From 0 to 1, as its warning runs out.
    grown: f32,
    strength: f32,
}

impl ShownZone<'_> {
    fn draw(&self, list: &mut DrawList) {
        let &Self { zone, sheet, centre, half_width, grown, strength } = self;
        let (is_hostile, faded) = (zone.side == Team::Enemy, |alpha: u8| (f32::from(alpha) * strength) as u8);
        let fit = (100.0 * half_width / sheet.anchor().0.max(1) as f32) as u16;
        let size = if is_hostile && fit > 0 && fit.abs_diff(100) > NEAR_ENOUGH { fit } else { 100 };
        let paint = Paint::new().opacity(faded(255)).scale((f32::from(size) * grown).max(1.0) as u16);
        list.sprite_with(
            sheet.cell(0, zone.age.0 as usize / TICKS_PER_FRAME).body,
            centre.0,
            centre.1,
            paint,
        );
        if !is_hostile && half_width > 0.0 {
            Wash(FRIENDLY, faded(130)).ring(list, centre, half_width + RIM, 1.0);
        }
    }
}

/// From 0 to 1.
fn strength(zone: &Zone, kind: &ZoneKind) -> f32 {
    (zone.age + Ticks(1)).share_of(FADE_IN).min((kind.lasts - zone.age).share_of(FADE_OUT))
}

impl<A: Arena> FightScene<'_, A> {
    fn zones(&self) -> impl Iterator<Item = (&Zone, &ZoneKind)> {
        self.arena.zones().iter().filter_map(|zone| Some((zone, self.rules.combat.zones.get(&zone.kind)?)))
    }

    /// Under the warnings and the sprites. A hostile zone begins as a red disc, and hurts once its picture fills that.
    /// Those that overlap share one rim.
    pub fn draw_ground(&self, list: &mut DrawList, art: &Art, shapes: &mut ZoneShapes) {
        let pictured = self.zones().filter_map(|(zone, kind)| {
            let (centre, half_width) = (self.projection.point(zone.at), iso::half_width(kind.radius()));
            let is_in_view = self.projection.is_visible(centre, half_width as i32 + MARGIN);
            let sheet = &art[self.sheets.named(kind.picture.as_ref().filter(|_| is_in_view)?)?];
            let grown = if zone.age < kind.warns { zone.age.share_of(kind.warns) } else { 1.0 };
            Some(ShownZone { zone, sheet, centre, half_width, grown, strength: strength(zone, kind) })
        });
        let shown: SmallVec<[_; 64]> = pictured.collect();
        let mut merge = |is_in: &dyn Fn(f32) -> bool,
                         wider: f32,
                         spans: fn(&ScreenRegion, &mut Vec<Rect>),
                         list: &mut DrawList,
                         Wash(color, alpha)| {
            shapes.region.reset(self.projection.size);
            for one in shown
                .iter()
                .filter(|one| one.zone.side == Team::Enemy && one.half_width > 0.0 && is_in(one.grown))
            {
                shapes.region.add(Sector::disc(one.centre, one.half_width + wider).rows());
            }
            spans(&shapes.region, &mut shapes.spans);
            list.shade_shape(shapes.spans.iter().copied(), color, alpha);
        };
        if !shown.is_empty() {
            merge(&|grown| grown < 1.0, 0.0, ScreenRegion::area, list, THREATENED);
            shown.iter().for_each(|one| one.draw(list));
            merge(&|_| true, RIM, ScreenRegion::edge, list, Wash(DANGER_ZONE, 255));
            merge(
                &|grown| (IMMINENT.1..1.0).contains(&grown),
                RIM,
                ScreenRegion::edge,
                list,
                Wash(IMMINENT.0, 255),
            );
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
