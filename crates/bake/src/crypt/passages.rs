//! Doors, gates, stairs and the portal.

use glam::Vec3;

use super::doorways::on_both_axes;
use super::materials::{ASHLAR, IRON, OAK};
use super::{ON_WALL, PIXEL_UP};
use crate::job::BakeJob;
use crate::material::{GOLD, Material, VOID};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::{Camera, render};
use crate::scenery::{ALONG_X, TILE, cylindrical, looping, variants};
use crate::sprite::{BakedSprite, CLEAR};
use crate::transform::{at, v3};

/// Half the width of a doorway, and the height at which its arch begins.
const HALF_WIDTH: f32 = 16.0;
const SPRING: f32 = 46.0;
const DAYLIGHT: Material = Material::matte(ColorRamp::Sand)
    .glowing(0.8)
    .patterned(|surface| (surface.ramp, -0.02 * surface.local.z));
/// A spiral of three arms, which turns with its disc.
const VORTEX: Material = Material::matte(ColorRamp::Blue).glowing(0.6).patterned(|surface| {
    let radius = surface.local.truncate().length();
    let arm = (3.0 * surface.local.y.atan2(surface.local.x) + radius * 0.55).sin();
    (surface.ramp, 0.38 - 0.03 * radius + 0.17 * arm)
});

pub(super) fn jobs() -> Vec<BakeJob> {
    let mut jobs = vec![
        BakeJob::sheet("crypt/prop/stairs_down", 1, 1, |_, _| sunk(render(&ON_WALL, stairs_down))),
        variants("crypt/prop/stairs_up", 1, ALONG_X, |m, _| stairs_up(m)),
        looping("crypt/prop/portal", 6, Camera::ISOMETRIC, portal),
    ];
    for (name, leaves) in [("door", door as fn(&mut Model, bool)), ("gate", gate)] {
        let draw = move |frame| {
            render(&ON_WALL, |m| {
                archway(m);
                leaves(m, frame == 1);
            })
        };
        jobs.extend(on_both_axes(name, 2, draw));
    }
    jobs
}

fn archway(m: &mut Model) {
    let top = 63.0 * PIXEL_UP;
    m.cuboid(ASHLAR, (0, 0, SPRING.midpoint(top) - 1.0), (TILE / 2.0 - 0.5, 3, (top - SPRING) / 2.0 - 1.0))
        .tone(-0.1);
    m.cone(ASHLAR, (0, 0, SPRING), (HALF_WIDTH + 1.0, HALF_WIDTH + 1.0, 8)).rotated((90, 0, 0)).subtract();
    for x in [-1.0, 0.0, 1.0] {
        m.cuboid(ASHLAR, (x * TILE / 3.0, 0, top - 2.5), (TILE / 6.0 - 0.2, 4.6, 2.5)).round(0.9);
    }
    for course in 0..5 {
        for x in [-HALF_WIDTH - 3.2, HALF_WIDTH + 3.2] {
            let (depth, tone) = (if course % 4 == 0 { 5.6 } else { 4.4 }, m.random.between(0, 0.1));
            m.cuboid(ASHLAR, (x, 0, 4.4 + 8.8 * course as f32), (3.3, depth, 4.3)).round(1.1).tone(tone);
        }
    }
    for stone in -4i32..=4 {
        let (proud, tone) = (if stone == 0 { 1.3 } else { 0.0 }, m.random.between(0.04, 0.13));
        m.within(at((0, 0, SPRING)).ry(stone * 21), |m| {
            m.cuboid(ASHLAR, (0, 0, HALF_WIDTH + 3.2), (3.2, 4.6 + proud, 3.2 + proud)).round(1).tone(tone);
        });
    }
}

/// The height of the opening, this far from its middle.
fn headroom(x: f32) -> f32 {
    SPRING + (HALF_WIDTH * HALF_WIDTH - x * x).sqrt()
}

fn door(m: &mut Model, open: bool) {
    for side in [-1.0, 1.0f32] {
        // The leaves swing opposite ways, so that neither hides the opening from the eye.
        let swing = if open { 88.0 } else { 0.0 };
        m.within(at((side * HALF_WIDTH, 1, 0)).rz(swing).then(at((-side * HALF_WIDTH, 0, 0))), |m| {
            for (x, tone) in [(2.9, 0.12), (8.1, 0.04), (13.3, 0.14)] {
                let half = headroom(x - 1.5) / 2.0;
                m.cuboid(OAK, (side * x, 0, half), (2.45, 1.3, half)).round(0.9).tone(tone);
            }
            for level in [11, 42] {
                m.cuboid(IRON, (side * 8.6, 0, level), (7.2, 1.7, 1.6)).tone(-0.08);
                for x in [4.0, 11.0] {
                    m.ellipsoid(IRON, (side * x, 1.8, level), 0.9).tone(0.25);
                }
            }
            let ring = (0..=8)
                .map(|step| cylindrical(step * 45, 2.4, 0))
                .map(|rim| v3(side * 4.4 + rim.x, 2.2, 26.0 + rim.y));
            m.capsules(IRON, ring, 0.75, 0.75).tone(0.2);
        });
    }
}

/// A portcullis, which rises into its arch.
fn gate(m: &mut Model, open: bool) {
    let foot = if open { 53.0 } else { 4.0 };
    for x in [-11.3, -5.7, 0.0, 5.7, 11.3] {
        m.capsules(IRON, [v3(x, 1, foot), v3(x, 1, headroom(x))], 1.1, 1.1);
        m.capsules(IRON, [v3(x, 1, foot), v3(x, 1, foot - 4.0)], 1.5, 0.4).tone(0.15);
    }
    if open {
        return;
    }
    for level in [10, 29, 48] {
        m.cuboid(IRON, (0, 1, level), (HALF_WIDTH, 1.3, 1.3)).tone(-0.06);
    }
    m.within(at((-1, 5, 28)).rz(-25), |m| {
        m.cuboid(GOLD, 0, (7, 2, 6)).round(2).tone(0.14);
        let shackle =
            (0..=6).map(|step| cylindrical(step * 30, 4.2, 0)).map(|rim| v3(rim.x, 0, 7.0 + rim.y * 1.3));
        m.capsules(GOLD, shackle, 1.3, 1.3).tone(0.1);
        m.ellipsoid(VOID, (0, 1.8, 1.3), (1.9, 0.8, 1.9));
        m.cuboid(VOID, (0, 1.8, -1.8), (0.9, 0.6, 2));
    });
}

/// Clears the pixels of a pit that the floor in front of it would hide.
fn sunk(mut pit: BakedSprite) -> BakedSprite {
    for (x, y, colour) in pit.body.enumerate_pixels_mut() {
        let (across, down) = ((x as i32 - pit.anchor.x) as f32 + 0.5, (y as i32 - pit.anchor.y) as f32 + 0.5);
        if down > 16.0 - across.abs() / 2.0 || across.abs() > 31.0 {
            *colour = CLEAR;
        }
    }
    pit
}

fn stairs_down(m: &mut Model) {
    let edge = TILE / 2.0 - 2.5;
    m.cuboid(VOID, (0, 0, -30), (edge, edge, 1));
    for step in 0..7 {
        let (y, level) = (step as f32 * 5.6 - 19.0, -4.0 - 3.4 * step as f32);
        m.cuboid(ASHLAR, (0, y, level), (edge, 3.2, 3.5)).round(0.7).tone(0.1 - 0.1 * step as f32);
    }
    m.cuboid(ASHLAR, (-edge, 0, -14), (2, edge, 14)).tone(-0.26);
    for along in [-1.5, -0.5, 0.5, 1.5] {
        let (along, half) = (along * TILE / 4.0, TILE / 8.0 - 0.2);
        m.cuboid(ASHLAR, (-edge, along, 2.5), (2.5, half, 2.5)).round(0.9).tone(0.06);
        m.cuboid(ASHLAR, (edge, along, 0.5), (2.5, half, 1.5)).round(0.9).tone(0.06);
        m.cuboid(ASHLAR, (along, edge, 0.5), (half, 2.5, 1.5)).round(0.9).tone(0.06);
    }
    for x in [-edge + 0.5, edge - 1.0] {
        m.cuboid(ASHLAR, (x, 1.0 - edge, 7), (2.8, 2.8, 7)).round(0.8).tone(0.06);
        m.ellipsoid(ASHLAR, (x, 1.0 - edge, 16.5), 3.2).tone(0.12);
    }
}

fn stairs_up(m: &mut Model) {
    for step in 0..6 {
        let (y, half) = (18.5 - step as f32 * 7.0, 2.2 * (step + 1) as f32);
        m.cuboid(ASHLAR, (0, y, half), (16, 3.7, half)).round(0.8).tone(-0.1);
        m.cuboid(ASHLAR, (0, y + 0.5, 2.0 * half), (16, 3.9, 0.8)).round(0.6).tone(0.08 + 0.02 * step as f32);
        for x in [-18.5, 18.5] {
            m.cuboid(ASHLAR, (x, y, half + 1.5), (2.6, 3.5, half + 1.5)).round(0.8);
        }
    }
    m.within(at((0, -18, 27)), |m| {
        m.cuboid(DAYLIGHT, (0, -1, 10), (12, 0.5, 10));
        m.ellipsoid(DAYLIGHT, (0, -1, 20), (12, 0.8, 12)).tone(-0.1);
        for (x, z) in [(-14, 4), (-14, 12), (14, 4), (14, 12)] {
            m.cuboid(ASHLAR, (x, 0, z), (3, 3, 4)).round(1).tone(0.05);
        }
        for stone in -3..=3 {
            m.within(at((0, 0, 19)).ry(stone * 29), |m| {
                _ = m.cuboid(ASHLAR, (0, 0, 14), (3.5, 3.2, 3)).round(1).tone(0.08)
            });
        }
    });
}

fn portal(m: &mut Model, phase: f32) {
    m.cone(ASHLAR, (0, 0, 1.2), (20, 19, 1.2));
    m.cuboid(ASHLAR, (0, 0, 4), (14, 6, 2)).round(1);
    m.within(at(Vec3::Z * 29.0), |m| {
        m.within(at(0).rx(-90).rz(phase.to_degrees() / 3.0), |m| _ = m.cone(VORTEX, 0, (20, 20, 0.5)));
        for stone in 0..14 {
            m.within(at(0).ry(stone as f32 * 360.0 / 14.0), |m| {
                let proud = if stone % 2 == 0 { 1.0 } else { 0.0 };
                m.cuboid(ASHLAR, (0, 0, 21.5 + proud), (4.6, 3.0 + proud, 2.8 + proud)).round(1.1).tone(0.03);
                if stone % 2 == 0 {
                    m.ellipsoid(Material { pattern: None, ..VORTEX }, (0, 4, 22.5), (1.3, 0.8, 2)).tone(0.2);
                }
            });
        }
    });
}
