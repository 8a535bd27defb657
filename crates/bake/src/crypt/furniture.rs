//! Furniture that says what a room was for. Each piece faces world +y.

use super::debris::skull;
use super::fungi::great_mushroom;
use super::materials::{ASHLAR, IRON, OAK};
use super::monuments::slabs;
use crate::job::BakeJob;
use crate::material::{BLUE, BONE, FIRE, GOLD, HIDE, IVORY, Material, PINE, RED, RUST, VOID};
use crate::model::Model;
use crate::render::Camera;
use crate::scenery::{ALONG_X, variants};
use crate::transform::{at, v3};

pub(super) fn jobs() -> Vec<BakeJob> {
    let piece = |name: &str, camera, build: fn(&mut Model)| {
        variants(&format!("crypt/prop/{name}"), 1, camera, move |m, _| build(m))
    };
    vec![
        piece("throne", ALONG_X, throne),
        piece("bookcase", ALONG_X, bookcase),
        piece("anvil", Camera { facing: 0.6, ..ALONG_X }, anvil),
        piece("coffin", ALONG_X, coffin),
        piece("great_mushroom", Camera::ISOMETRIC, great_mushroom),
    ]
}

fn throne(m: &mut Model) {
    slabs(m, &[(1.5, 18.0, 1.5), (4.5, 15.0, 1.5), (10.0, 10.5, 4.5)]);
    m.cuboid(RED, (0, 1.5, 16), (8.5, 9, 2.2)).round(2);
    m.cuboid(RED, (0, 14, 6.2), (6, 3, 0.5)).tone(-0.1);
    m.cuboid(ASHLAR, (0, -10, 30), (11, 2.2, 20)).tone(-0.04);
    m.prism(ASHLAR, (0, -10, 56), (11, 2.2, 6));
    m.cuboid(GOLD, (0, -8, 32), (8.4, 0.8, 15)).tone(0.05);
    m.cuboid(RED, (0, -7.4, 31.5), (6.8, 1.4, 14)).round(1.4).tone(0.04);
    m.within(at((0, -6.5, 53)).rz(-20).rx(15).scaled(1.15), skull);
    m.capsules(GOLD, [v3(0, -10, 61), v3(0, -10, 68)], 2, 0.5).tone(0.15);
    for x in [-11.5, 11.5] {
        m.cuboid(ASHLAR, (x, -9.5, 28), (2.3, 2.8, 23)).round(0.9).tone(0.06);
        m.capsules(GOLD, [v3(x, -9.5, 52), v3(x * 1.15, -9.5, 61)], 2.2, 0.5).tone(0.15);
        m.cuboid(ASHLAR, (x, 1, 14.5), (2.2, 9.5, 8.5)).round(1.2).tone(0.04);
        m.ellipsoid(GOLD, (x, 9, 24.5), 2.8).tone(0.12);
    }
}

fn bookcase(m: &mut Model) {
    const BINDINGS: [Material; 6] = [RED, BLUE, PINE, RUST, HIDE, BONE];
    m.cuboid(OAK, (0, -5, 30), (17, 0.8, 30)).tone(-0.3);
    for x in [-17.5, 17.5] {
        m.cuboid(OAK, (x, 0, 30), (1.4, 6, 30));
    }
    for level in [2.5, 61.0] {
        m.cuboid(OAK, (0, 0, level), (20, 7, 2.4)).round(1).tone(0.03);
    }
    for (shelf, gap) in [20..20, 1..3, 5..9, 8..10].into_iter().enumerate() {
        let level = 5.0 + 13.5 * shelf as f32;
        m.cuboid(OAK, (0, 0, level - 0.8), (17, 6, 0.9)).tone(0.12);
        for book in (0..11).filter(|book| !gap.contains(book)) {
            let (half, binding) = (m.random.between(3.4, 5.2), BINDINGS[m.random.between(0, 5.99) as usize]);
            let x = 2.83 * (book - 5) as f32;
            m.cuboid(binding, (x, 2, level + half), (1.3, 3.4, half)).tone(0.14);
            if book % 3 != 1 {
                m.cuboid(GOLD, (x, 5.3, level + 1.4 * half), (1.2, 0.3, 0.55)).tone(0.2);
            }
        }
    }
    m.within(at((4, 3, 36.5)).rz(-25).rx(10), skull);
}

fn anvil(m: &mut Model) {
    m.cone(OAK, (0, 0, 5), (12, 10.5, 5)).bump(0.5, 0.5);
    m.cone(IRON, (0, 0, 4.5), (11.8, 11.6, 1)).tone(-0.12);
    m.cuboid(IRON, (0, 0, 11.5), (8.5, 5.5, 1.6)).tone(-0.12);
    m.cuboid(IRON, (0, 0, 16), (4, 2.6, 4)).blend(2.5).tone(-0.12);
    m.cuboid(IRON, (2.5, 0, 23), (11, 4.6, 2.8)).blend(1.5).tone(-0.06);
    m.capsules(IRON, [v3(-8, 0, 22.5), v3(-15, 0, 23.5), v3(-21, 0, 25)], 3.2, 0.6);
    m.cuboid(FIRE, (3, 0.5, 26.5), (6, 1.3, 0.7)).rotated((0, 0, 14)).tone(-0.22);
    m.capsules(OAK, [v3(12, 11, 3), v3(8, 6, 18)], 1, 1).tone(0.2);
    m.cuboid(IRON, (12.5, 11.5, 2.6), (4.2, 2.4, 2.4)).rotated((0, 0, -30));
}

/// Six sides, widest at the shoulders.
fn casket(m: &mut Model, material: Material, level: f32, half_height: f32, margin: f32, tone: f32) {
    m.cuboid(material, (0, 0, level), (5.5 + margin, 20.0 + margin, half_height)).tone(tone);
    for side in [-1.0, 1.0] {
        for (x, y, half, turn) in [(4.4, 5.2, 14.3, 9.5), (4.7, -13.2, 5.9, -22.0)] {
            m.cuboid(material, (x * side, y, level), (3.4 + margin, half + margin, half_height))
                .rotated((0, 0, turn * side))
                .tone(tone);
        }
    }
}

fn coffin(m: &mut Model) {
    for y in [-11, 12] {
        m.cuboid(ASHLAR, (0, y, 2), (12, 3, 2)).round(0.8);
    }
    casket(m, OAK, 8.0, 4.0, 0.0, -0.06);
    casket(m, VOID, 12.0, 0.4, -1.0, 0.0);
    m.within(at((-1.5, 0, 13.6)).rz(6), |m| {
        casket(m, OAK, 0.0, 1.1, 0.8, -0.1);
        m.cuboid(GOLD, (0, -1, 1.4), (1.2, 12, 0.5)).tone(0.08);
        m.cuboid(GOLD, (0, -7, 1.4), (6, 1.2, 0.5)).tone(0.08);
    });
    for y in [0.0, 2.4, 4.8] {
        m.capsules(IVORY, [v3(6, y, 12.5), v3(10.0 - 0.15 * y, y, 12.5), v3(10.4, y, 8.5)], 0.8, 0.6);
    }
}
