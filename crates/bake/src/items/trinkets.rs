//! Jewellery, lanterns and treasure, modelled for icons.

use glam::Vec3;

use super::metal::{Metal, Style};
use crate::material::{FIRE, GHOST, GOLD, Material, RED};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

/// A closed loop that faces the viewer.
fn hoop(m: &mut Model, material: Material, centre: Vec3, radius: f32, thickness: f32) {
    let points = (0..=16).map(|step| at(centre).ry(22.5 * step as f32).point((0, 0, radius)));
    m.capsules(material, points, thickness, thickness);
}

pub(super) fn ring(m: &mut Model, metal: &Metal) {
    hoop(m, metal.body, v3(0, 0, -2), 5.0, if metal.style == Style::Dwarven { 1.7 } else { 1.3 });
    m.ellipsoid(metal.trim, (0, 0.5, 3.6), (4, 2, 2));
    m.cuboid(metal.jewel(), (0, 1.5, 5), 2.2).rotated((30, 45, 0));
}

pub(super) fn amulet(m: &mut Model, metal: &Metal) {
    for side in [-1.0, 1.0] {
        let chain = [(0.0, 10.0), (4.4, 9.4), (6.6, 6.6), (5.2, 2.6), (1.0, -1.0)];
        m.capsules(metal.trim, chain.map(|(x, z)| v3(side * x, 0, z)), 0.6, 0.6);
    }
    match metal.style {
        Style::Crude | Style::Knightly => m.ellipsoid(metal.body, (0, 0, -5), (5, 1.8, 5)),
        Style::Dwarven => m.cuboid(metal.body, (0, 0, -5), (4.4, 1.2, 4.4)).rotated((0, 45, 0)),
        Style::Elven => m.ellipsoid(metal.body, (0, 0, -5), (4, 1.8, 6.4)),
    };
    m.ellipsoid(metal.jewel(), (0, 1.4, -5), (2.4, 1.5, 2.6));
}

pub(super) fn lantern(m: &mut Model, metal: &Metal) {
    let light = if metal.style == Style::Elven { GHOST } else { FIRE };
    m.ellipsoid(light, (0, 0, -2.4), (4.6, 4, 5.6)).tone(0.06);
    for x in [-4.8, 4.8] {
        m.capsules(metal.body, [v3(x * 0.85, 2, -7), v3(x * 1.1, 2, 2)], 0.8, 0.8);
    }
    m.cone(metal.body, (0, 0, 4), (6.6, 1.6, 2));
    m.cone(metal.body, (0, 0, -8), (5.8, 4.6, 1.2));
    m.cone(metal.trim, (0, 0, 1.8), (6.4, 6.6, 0.5));
    hoop(m, metal.trim, v3(0, 0, 8), 2.4, 0.65);
}

pub(super) fn key(m: &mut Model) {
    m.within(at(0).ry(-45), |m| {
        hoop(m, GOLD, v3(0, 0, 7), 4.0, 1.4);
        m.capsules(GOLD, [v3(0, 0, 3), v3(0, 0, -12)], 1.3, 1.3).tone(0.1);
        m.capsules(GOLD, [v3(-1.8, 0, 1), v3(1.8, 0, 1)], 1, 1).tone(0.1);
        for z in [-11, -7] {
            m.cuboid(GOLD, (-3, 0, z), (2.4, 1, 1.1)).tone(0.1);
        }
    });
}

pub(super) fn gold(m: &mut Model) {
    m.within(at(0).rx(-16), |m| {
        for (x, y, coins) in [(-1, -4, 7), (6, 0, 4), (-6, 1, 3)] {
            for coin in 0..coins {
                let (slip, tone) = (m.random.jitter(0.6), if coin % 2 == 0 { 0.16 } else { -0.1 });
                m.cone(GOLD, (x as f32 + slip, y, 1.7 * (coins - coin) as f32), (4, 4, 0.75)).tone(tone);
            }
        }
    });
    m.cone(GOLD, (0.5, 8, 1), (4.2, 4.2, 0.8)).rotated((-70, 0, 14)).tone(0.24);
    m.cuboid(GOLD, (0.4, 9, 1.3), (0.8, 0.5, 2)).tone(-0.2);
}

/// A jewelled chalice, brimming with light.
pub(super) fn relic(m: &mut Model) {
    m.cone(GOLD, (0, 0, -9), (5.6, 1.6, 1.4)).tone(0.08);
    m.capsules(GOLD, [v3(0, 0, -8), v3(0, 0, -2)], 1.3, 1.3);
    m.ellipsoid(GOLD, (0, 0, -5), (2.4, 2.4, 1.2)).tone(0.1);
    m.cone(GOLD, (0, 0, -1.4), (2, 5.4, 1.4)).tone(0.14);
    m.cone(GOLD, (0, 0, 2.6), (5.4, 6.6, 2.8)).tone(0.1);
    m.ellipsoid(RED.glowing(0.55), (0, 5.8, 2), 1.7);
    let light = Material::matte(ColorRamp::Hex).glowing(0.75);
    m.ellipsoid(light, (0, 0, 5.6), (5.4, 5.4, 1));
    m.capsules(light, [v3(0, 0, 6), v3(0.8, 0, 8.6), v3(-0.4, 0, 11.4)], 2.8, 0.4);
    for side in [-1.0, 1.0] {
        hoop(m, GOLD, v3(side * 7.0, -1, 2), 2.4, 0.7);
    }
}
