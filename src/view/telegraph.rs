//! The warnings on the ground before enemies' attacks, and the health bar over a damaged enemy.

use smallvec::SmallVec;

use super::camera::Projection;
use super::iso;
use super::region::ScreenRegion;
use super::shapes::{Sector, Wash};
use crate::content::effect::Effect;
use crate::content::enemy::EnemyKind;
use crate::content::units::Length;
use crate::raster::{Color, DrawList, Rect};
use crate::sim::skirmish::{Enemy, EnemyState, Heading};

pub(super) const DANGER_ZONE: Color = Color::hex(0xff2c18);
pub(super) const DANGER_HIGHLIGHT: Color = Color::hex(0xffe0b0);
/// An area that will be struck, and the part of it that has filled.
pub(super) const THREATENED: Wash = Wash(Color::hex(0xa80014), 160);
const FILLED: Wash = Wash(Color::hex(0xff2410), 215);
/// An edge turns this colour for the last part of the wind-up, since a crowd may hide how far the area has filled.
pub(super) const IMMINENT: (Color, f32) = (Color::hex(0xfff04a), 0.7);
/// Under an edge, so that it shows on a red cloak too.
const EDGE_SHADOW: Color = Color::hex(0x1f0a18);
/// Not red, which is kept for warnings.
const HEALTH: Color = Color::hex(0xd9cba0);

/// One frame's warnings. Areas that overlap are merged, or a crowd's would be a tangle of lines.
#[derive(Debug, Default)]
pub(super) struct Warnings {
    threatened: ScreenRegion,
    filled: ScreenRegion,
    imminent: ScreenRegion,
    paths: Vec<ShotPath>,
    /// The centre and half the width of each ring that closes on an enemy who casts.
    rings: Vec<((i32, i32), f32)>,
    spans: Vec<Rect>,
}

/// A line of dots, `gap` pixels apart.
#[derive(Debug, Clone, Copy)]
struct ShotPath {
    from: (i32, i32),
    to: (i32, i32),
    gap: f32,
    color: Color,
}

impl Warnings {
    pub fn reset(&mut self, size: (i32, i32)) {
        [&mut self.threatened, &mut self.filled, &mut self.imminent]
            .into_iter()
            .for_each(|region| region.reset(size));
        self.paths.clear();
        self.rings.clear();
    }

    /// An area that is dangerous for as long as it shows.
    pub fn add_zone(&mut self, sector: &Sector) {
        self.threatened.add(sector.rows());
    }

    /// The bright part fills the dark one just as the attack comes.
    pub fn add_attack<Details, Traits>(
        &mut self,
        projection: &Projection,
        enemy: &Enemy<Details>,
        kind: &EnemyKind<Traits>,
    ) {
        let EnemyState::WindUp(length) = enemy.state else { return };
        let (body, effect, share) =
            (&enemy.body, &kind.attack(enemy.next_attack).effect, enemy.state_time.share_of(length));
        let (feet, grown) = (projection.feet(body), |whole: Length| whole.percent((share * 100.0) as i32));
        let is_imminent = share >= IMMINENT.1;
        let mut add_path = |heading: Heading, length, gap| {
            let to = projection.point(body.at + heading.times(grown(length)));
            self.paths.push(ShotPath {
                from: feet,
                to,
                gap,
                color: if is_imminent { IMMINENT.0 } else { DANGER_ZONE },
            });
        };
        match effect {
            Effect::Blow(area) | Effect::Charge(area) | Effect::Burst(area) | Effect::Eruption(area) => {
                let centre = projection.point(enemy.source_of(effect).at);
                let whole = Sector::new(centre, body.facing, area.reach, area.arc.0);
                self.add_zone(&whole);
                self.filled.add(Sector::new(centre, body.facing, grown(area.reach), area.arc.0).rows());
                if is_imminent {
                    self.imminent.add(whole.rows());
                }
            }
            Effect::Shot(shot) => {
                for heading in body.facing.fan(shot.count.0, shot.spread.0) {
                    add_path(heading, shot.flight, 6.0);
                }
            }
            Effect::Ray(ray) => add_path(body.facing, ray.range, 3.0),
            _ => {
                self.rings.push((feet, iso::half_width(Length::tiles(1.6)) * (1.0 - share) + 10.0));
            }
        }
    }

    /// Draw them on the ground, under the sprites.
    pub fn draw_areas(&mut self, list: &mut DrawList) {
        for (region, Wash(color, alpha)) in [(&self.threatened, THREATENED), (&self.filled, FILLED)] {
            region.area(&mut self.spans);
            list.shade_shape(self.spans.iter().copied(), color, alpha);
        }
    }

    /// Draw them over the sprites and after the light, so that nothing hides or dims them.
    pub fn draw_edges(&mut self, list: &mut DrawList) {
        for (region, color) in [(&self.threatened, DANGER_ZONE), (&self.imminent, IMMINENT.0)] {
            region.edge(&mut self.spans);
            // A steep line would hide nearly all of its own shadow.
            let flat = self.spans.iter().filter(|span| span.w > 2);
            list.shade_shape(flat.map(|span| span.offset(0, 1)), EDGE_SHADOW, 255);
            list.shade_shape(self.spans.iter().copied(), color, 255);
        }
        for &ShotPath { from, to, gap, color } in &self.paths {
            // Without a shadow, pale dots are lost on snow.
            Wash(EDGE_SHADOW, 255).dotted(list, (from.0, from.1 + 1), (to.0, to.1 + 1), gap, 10.0);
            Wash(color, 255).dotted(list, from, to, gap, 10.0);
        }
        for &(centre, half_width) in &self.rings {
            Wash(DANGER_HIGHLIGHT, 255).ring(list, centre, half_width, 1.0);
        }
    }
}

/// The bars over damaged enemies. They are drawn as two shapes, because a crowd has hundreds.
#[derive(Default)]
pub(super) struct HealthBars(SmallVec<[Rect; 128]>);

impl HealthBars {
    const WIDTH: i32 = 14;

    pub fn add(&mut self, (x, y): (i32, i32), health: i32, max: i32) {
        if health < max {
            self.0.push(Rect::new(x - Self::WIDTH / 2, y + 1, (Self::WIDTH * health / max.max(1)).max(1), 2));
        }
    }

    pub fn draw(&self, list: &mut DrawList) {
        if self.0.is_empty() {
            return;
        }
        let frames = self.0.iter().map(|&bar| Rect { w: Self::WIDTH, ..bar }.inset(-1));
        list.shade_shape(frames, Color::hex(0x120c1c), 255);
        list.shade_shape(self.0.iter().copied(), HEALTH, 255);
    }
}

pub(super) fn draw_health(list: &mut DrawList, at: (i32, i32), health: i32, max: i32) {
    let mut bar = HealthBars::default();
    bar.add(at, health, max);
    bar.draw(list);
}
