//! The arched openings in a wall's rarer variants, and what stands in them.

use glam::{Vec2, vec2};
use image::Rgba;

use super::MasonryTheme;
use super::faces::{Side, TO_LIGHT};
use super::layout::{SPAN, Stone};
use super::rock::{BRASS, SILVER, StoneColour, StoneFinish};
use crate::crypt::debris::skull;
use crate::crypt::fungi::caps;
use crate::crypt::materials::{GLOWING_COAL, IRON, MARBLE, SLIME, VERDIGRIS};
use crate::crypt::{ON_WALL, PIXEL_ACROSS, PIXEL_UP};
use crate::material::{FIRE, GOLD, Material, STEEL, VOID};
use crate::model::Model;
use crate::render::render;
use crate::sprite::BakedSprite;
use crate::transform::{at, v3};

/// The width of the stones round an opening.
const SURROUND: f32 = 4.5;

/// Sizes are in pixels of the face.
#[derive(Clone, Copy)]
pub(super) struct Recess {
    radius: f32,
    sill: f32,
    /// Where the arch begins to curve.
    spring: f32,
    /// Builds the contents, from the middle of the sill.
    contents: fn(&mut Model),
}

impl Recess {
    pub(super) fn of(theme: MasonryTheme, variant: u32) -> Option<Self> {
        let niche = |contents| Self { radius: 9.0, sill: 19.0, spring: 37.0, contents };
        match (theme, variant) {
            (MasonryTheme::Barrow, 4) => Some(niche(skulls)),
            (MasonryTheme::Barrow, 5) => {
                Some(Self { sill: 25.0, spring: 40.0, ..niche(|m| bars(m, IRON, 23.0)) })
            }
            (MasonryTheme::Drowned, 4) => Some(niche(ewer)),
            (MasonryTheme::Drowned, 5) => {
                Some(Self { radius: 10.0, sill: 4.0, spring: 17.0, contents: culvert })
            }
            (MasonryTheme::Ember, 4) => Some(Self { spring: 35.0, ..niche(idol) }),
            (MasonryTheme::Ember, 5) => Some(Self { sill: 15.0, spring: 28.0, ..niche(furnace) }),
            (MasonryTheme::Fungal, 4) => {
                Some(niche(|m| m.within(at((-1, -1, 0)).scaled(1.35), |m| caps(m, 4, 6.0))))
            }
            (MasonryTheme::Fungal, 5) => Some(niche(sprouting_skull)),
            (MasonryTheme::Glass, 4) => Some(niche(bust)),
            (MasonryTheme::Glass, 5) => Some(niche(candelabrum)),
            _ => None,
        }
    }

    /// How far a point, measured from the face's middle, is outside the opening.
    fn distance(self, at: Vec2) -> f32 {
        (vec2(at.x, (at.y - self.spring).max(0.0)).length() - self.radius).max(self.sill - at.y)
    }

    /// The colour of the opening or its surround, if the point is on either.
    pub(super) fn colour(self, theme: MasonryTheme, side: Side, at: Vec2) -> Option<Rgba<u8>> {
        let (at, rock) = (at - Vec2::X * SPAN / 2.0, StoneColour::of(theme));
        let (darkening, trim) = match theme {
            MasonryTheme::Ember => (0.09, Some(BRASS.shade(side.tone() - 0.09))),
            MasonryTheme::Glass => (0.33, Some(SILVER.shade(side.tone()))),
            _ => (0.0, None),
        };
        let (distance, tone) = (self.distance(at), side.tone() - darkening);
        if distance < 0.0 {
            // The camera sees the sill and the far jamb, and the back wall beyond them.
            let inward = vec2(if side == Side::Left { -1.0 } else { 1.0 }, -1.0);
            let depth = (1..6).find(|&depth| self.distance(at + inward * depth as f32) > 0.0);
            return Some(rock.shade(match depth {
                Some(depth) if at.y - (depth as f32) < self.sill => tone - 0.04 - 0.05 * depth as f32,
                Some(depth) => 0.42 - 0.045 * depth as f32,
                None => 0.1,
            }));
        }
        if at.y < self.sill {
            let slab = [0.17, 0.06, -0.02, -0.34].get((self.sill - at.y) as usize)?;
            return (at.x.abs() < self.radius + SURROUND).then(|| rock.shade(tone + slab));
        }
        (distance < SURROUND + 1.0).then(|| {
            let rise = at.y - self.spring;
            let along =
                if rise > 0.0 { rise.atan2(at.x.abs()) * 3.5 / 90f32.to_radians() } else { rise / 7.0 };
            let radial = vec2(at.x, rise.max(0.0)).normalize_or(Vec2::Y);
            let stone = Stone {
                seed: along.floor() as i32,
                shared: false,
                local: at,
                inset: (SURROUND - distance).min(along.rem_euclid(1.0) * 6.0 - 1.0),
                outward: radial * (distance - SURROUND / 2.0).signum(),
            };
            let relief = StoneFinish { wear: 0.0, joint: 0.26, bevel: 0.05, roughness: 0.02, variety: 0.04 }
                .relief(stone, TO_LIGHT);
            let plain = rock.shade(tone + if distance > SURROUND { -0.34 } else { 0.1 + relief });
            trim.filter(|_| distance < 1.5).unwrap_or(plain)
        })
    }

    pub(super) fn draw_contents(self, face: &mut BakedSprite, side: Side) {
        let contents = render(&ON_WALL, |m| m.within(at((0, 0, self.sill * PIXEL_UP)), self.contents));
        side.draw(face, &contents);
    }
}

fn skulls(m: &mut Model) {
    for (x, y, z, turn) in [(-7.0, -1.0, 4.5, -30), (4.5, -0.5, 4.5, -50), (-2.0, -2.0, 13.5, -40)] {
        m.within(at((x, y, z)).rz(turn).rx(18).scaled(1.1), skull);
    }
}

fn sprouting_skull(m: &mut Model) {
    m.within(at((-1, -1, 6)).rz(-35).rx(15).scaled(1.5), skull);
    m.within(at((-1, -1, 11)), |m| caps(m, 3, 4.5));
}

/// A blindfolded head.
fn bust(m: &mut Model) {
    m.within(at((-1, -1, 0)).rz(-30), |m| {
        m.cone(MARBLE, (0, 0, 2), (4, 2, 2));
        m.ellipsoid(MARBLE, (0, 0, 7.5), (7, 3.4, 4)).tone(0.15);
        m.capsules(MARBLE, [v3(0, 0, 9), v3(0, 0, 14)], 1.8, 1.8);
        m.ellipsoid(MARBLE, (0, 0.5, 17.5), (3.8, 3.8, 4.8)).tone(0.22);
        m.cone(VOID, (0, 0.5, 18.5), (4, 3.9, 0.9));
    });
}

fn candelabrum(m: &mut Model) {
    m.within(at((-1, -1, 0)).rz(-45), |m| {
        m.cone(STEEL, (0, 0, 1.5), (3.6, 1, 1.5)).tone(0.15);
        for (x, top) in [(-5.0, 11.0), (0.0, 15.0), (5.0, 11.0)] {
            m.capsules(STEEL, [v3(0, 0, 3), v3(x, 0, 7), v3(x, 0, top - 2.0)], 0.8, 0.8).tone(0.2);
            m.cone(MARBLE, (x, 0, top), (1.1, 1.1, 2.5)).tone(0.35);
            m.capsules(FIRE, [v3(x, 0, top + 4.5), v3(x, 0, top + 8.0)], 1.4, 0.5);
        }
    });
}

/// A grating `height` pixels tall in the middle, with its bars on whole pixels.
fn bars(m: &mut Model, metal: Material, height: f32) {
    for column in [-6.0, -2.0, 2.0, 6.0f32] {
        let top = (height - column * column / 14.0) * PIXEL_UP;
        m.capsules(metal, [0.5, top].map(|z| v3(column * PIXEL_ACROSS, 0, z)), 0.9, 0.9);
    }
    for fraction in [0.22, 0.62] {
        m.capsules(metal, [-12, 12].map(|x| v3(x, -0.4, height * fraction * PIXEL_UP)), 0.7, 0.7).tone(-0.08);
    }
}

fn ewer(m: &mut Model) {
    m.ellipsoid(VERDIGRIS, (-2, -2, 8), (5.6, 5.6, 6.4));
    m.cone(VERDIGRIS, (-2, -2, 1.5), (4, 2, 1.5));
    m.cone(VERDIGRIS, (-2, -2, 16.5), (1.8, 3.6, 3)).blend(1);
    m.ellipsoid(VOID, (-2, -2, 19.4), (2.4, 2.4, 0.5));
}

fn culvert(m: &mut Model) {
    bars(m, IRON, 22.0);
    for (x, drop) in [(-6.0, 1.0), (-1.0, 3.0), (3.0, 2.0), (7.0, 0.5)] {
        m.capsules(SLIME, [v3(x, -2, 1), v3(x, 1, 0.5), v3(x, 1.2, -drop)], 2.2, 0.9).blend(1.5);
    }
}

/// A horned mask of brass.
fn idol(m: &mut Model) {
    m.cone(GOLD, (-1, -1, 2), (4.5, 1.5, 2)).tone(-0.1);
    m.within(at((-1, -1, 11)).rz(-35).rx(12), |m| {
        m.ellipsoid(GOLD, (0, 0, 1), (5, 3.5, 5));
        m.ellipsoid(GOLD, (0, 1.5, -3.5), (2.8, 2.8, 3.5)).blend(1.5);
        for side in [-1.0, 1.0] {
            m.capsules(GOLD, [v3(3.5 * side, 0, 4), v3(6.5 * side, 0, 7), v3(4.5 * side, 0, 12)], 1.7, 0.5)
                .tone(0.1);
            m.ellipsoid(VOID, (2.2 * side, 2.6, 1.2), 1.6);
            m.ellipsoid(FIRE, (2.2 * side, 3.8, 1), 0.9).tone(-0.1);
        }
    });
}

fn furnace(m: &mut Model) {
    for coal in 0..16 {
        let (x, heat) = (m.random.between(-11, 4), m.random.jitter(0.15));
        let height = m.random.between(0, 12.0 - (x + 3.0).abs());
        m.ellipsoid(GLOWING_COAL, (x, -4.5, height + 1.0), 2.6).tone(heat + 0.01 * coal as f32);
    }
    bars(m, Material { specular: 0.0, ..IRON }, 21.0);
}
