//! The furniture that several scenes share.

use super::clutter::{bottle, jug, plate, tankard};
use super::materials::{CHALK, CLOTH, IRON, PANE, TWILIGHT};
use super::outdoor_props::{arch, opening};
use crate::material::{BLUE, BONE, GOLD, LEAF, Material, PLANK, RED, RUST, STONE, WOOD};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::scenery::cylindrical;
use crate::transform::{at, v3};

pub(super) const TABLE_TOP: f32 = 19.0;

/// A studded door in a stone arch.
pub(super) fn arched_door(m: &mut Model, radius: f32, spring: f32) {
    arch(m, STONE, radius, spring);
    opening(m, PLANK, radius, spring);
    for level in [0.3 * spring, spring] {
        m.cuboid(IRON, (0, 2.2, level), (radius, 0.8, 1.8));
        (-2..=2)
            .for_each(|stud| _ = m.ellipsoid(STONE, (stud as f32 * radius / 3.0, 3, level), 0.9).tone(0.3));
    }
}

/// A window seen from indoors, with the evening sky in it.
pub(super) fn casement(m: &mut Model) {
    m.cuboid(WOOD, 0, (21, 5, 25)).tone(-0.12);
    m.cuboid(TWILIGHT, (0, 1, 0), (17, 4.4, 21));
    m.cuboid(WOOD, (0, 3, 0), (1.2, 3, 22)).tone(-0.2);
    m.cuboid(WOOD, (0, 3, 3), (18, 3, 1.1)).tone(-0.2);
    m.cuboid(WOOD, (0, 4, -25), (25, 7, 2));
}

/// A trestle table, whose top is at [`TABLE_TOP`].
pub(super) fn table(m: &mut Model, half_length: f32) {
    for board in [-1, 0, 1] {
        let (tone, short) = (m.random.between(0.04, 0.2), m.random.between(0, 1.5));
        m.cuboid(WOOD, (0, board * 9, TABLE_TOP - 1.4), (half_length - short, 4.3, 1.4))
            .round(0.8)
            .tone(tone);
    }
    let end = half_length - 8.0;
    for (x, side) in [(-end, -1), (-end, 1), (end, -1), (end, 1)] {
        m.cuboid(WOOD, (x, 0, 9), (1.6, 2, 12)).rotated((side * 42, 0, 0)).tone(-0.06);
    }
    m.cuboid(WOOD, (0, 0, 9), (end + 4.0, 1.2, 1.5)).tone(0.04);
}

pub(super) fn stool(m: &mut Model) {
    m.cone(WOOD, (0, 0, 11), (6, 6.6, 1.2)).tone(0.16);
    for leg in [30, 150, 270] {
        m.capsules(WOOD, [cylindrical(leg, 3.5, 10), cylindrical(leg, 6.5, 0)], 1.1, 0.9).tone(-0.04);
    }
}

pub(super) fn candle(m: &mut Model) {
    m.cone(GOLD, (0, 0, 0.6), (3, 2, 0.6));
    m.cone(BONE, (0, 0, 4), (1.3, 1.2, 3.4)).tone(0.25);
    m.capsules(BONE, [v3(1, 0.8, 7), v3(1.2, 0.8, 4)], 0.5, 0.6).tone(0.35);
    m.ellipsoid(PANE, (0, 0, 9.6), (1.1, 1.1, 2.2)).tone(0.25);
}

/// A row of pots and bottles, standing at z = 0.
pub(super) fn wares(m: &mut Model, half_length: f32) {
    let count = (half_length / 4.6) as i32;
    for slot in 0..count {
        let x = (2 * slot + 1 - count) as f32 * half_length / count as f32;
        let (kind, height) = (m.random.between(0, 6) as usize, m.random.between(3, 5));
        let glazes = [RED, BLUE, RUST, Material::matte(ColorRamp::Elven), BONE, LEAF, GOLD];
        let glaze = glazes[m.random.between(0, 7) as usize % glazes.len()].shiny(0.8);
        m.within(at((x, 0, 0)), |m| match kind {
            0 | 1 => bottle(m, glaze, height + 2.0),
            2 => jug(m, glaze, height),
            3 => tankard(m, false),
            4 => {
                m.cone(glaze, (0, 0, height), (3.2, 3.2, height));
                m.cone(CLOTH, (0, 0, 2.0 * height), (3.9, 3, 1)).tone(0.3);
                m.cuboid(CHALK, (0, 3, height), (1.6, 0.4, 1.4));
            }
            _ => m.within(at((0, -2, 4.6)).rx(-76), |m| plate(m, glaze)),
        });
    }
}

pub(super) fn shelf(m: &mut Model, half_length: f32) {
    m.cuboid(WOOD, (0, 7, -1.4), (half_length, 8, 1.4)).tone(0.05);
    for side in [-1.0, 1.0] {
        m.capsules(WOOD, [(0, -11), (11, -2)].map(|(y, z)| v3(side * (half_length - 6.0), y, z)), 1.1, 1.1)
            .tone(-0.1);
    }
    m.within(at((0, 9, 0)), |m| wares(m, half_length - 2.0));
}
