//! The models on the map, a few pixels tall. Each faces the viewer, with +x to the right.

use glam::Vec3;

use crate::material::*;
use crate::model::Model;
use crate::noise::{hash_2d, noise};
use crate::palette::ColorRamp;
use crate::scenery::cylindrical;
use crate::transform::{at, v3};

const PALE_STONE: Material = STONE.patterned(|surface| {
    let course = (surface.position.z / 2.6).floor();
    let block = ((surface.position.x - surface.position.y) / 6.0 + course / 2.0).floor();
    (surface.ramp, 0.16 + 0.09 * hash_2d(block as i32, course as i32))
});
const PLASTER: Material = WOOL.patterned(|surface| (surface.ramp, 0.2));
/// Rows of tiles or thatch.
const ROOFING: Pattern = |surface| {
    let row = if surface.position.z.rem_euclid(2.6) < 0.9 { -0.12 } else { 0.0 };
    (surface.ramp, row + 0.07 * noise(surface.position * 0.6))
};
const THATCH: Material = Material::matte(ColorRamp::Gold);
const SNOWY_PINE: Material = PINE
    .patterned(|surface| if surface.local.z > 0.3 { (ColorRamp::Steel, 0.3) } else { (surface.ramp, 0.06) });
const CRAG: Material = STONE.patterned(|surface| {
    let is_snow = surface.position.z + 5.0 * noise(surface.position * 0.3) > 27.0;
    if is_snow { (ColorRamp::Steel, 0.18) } else { (surface.ramp, -0.07) }
});

pub(super) fn oak(m: &mut Model, leaves: Material) {
    m.capsules(WOOD, [v3(0, 0, 0), v3(0, 0, 4)], 0.9, 0.8);
    for lobe in 0..6 {
        let centre = cylindrical(lobe * 137, 2.2, 4.6 + 0.6 * lobe as f32) + m.random.direction() * 0.7;
        let radius = m.random.between(2, 2.8);
        m.ellipsoid(leaves, centre, radius).tone(0.06);
    }
}

pub(super) fn pine(m: &mut Model, is_snowy: bool) {
    let height = m.random.between(3, 4.2);
    m.capsules(WOOD, [v3(0, 0, 0), v3(0, 0, 3)], 0.7, 0.7);
    for tier in [0.0, 1.0, 2.0] {
        let size = (3.8 - 0.85 * tier, 0.3, 2.6);
        m.cone(if is_snowy { SNOWY_PINE } else { PINE }, (0, 0, 4.0 + height * tier), size).tone(0.06);
    }
}

pub(super) fn snag(m: &mut Model) {
    let lean = m.random.jitter(1.5);
    m.capsules(WOOD, [v3(0, 0, 0), v3(lean, 0, 5), v3(-lean, 0, 10)], 0.9, 0.5);
    for (side, height) in [(-1.0, 4.0), (1.0, 6.0)] {
        let bough = [v3(lean, 0, height), v3(3.0 * side, 0, height + 1.0), v3(3.6 * side, 0, height + 3.5)];
        m.capsules(WOOD, bough, 0.55, 0.45);
    }
}

pub(super) fn rock(m: &mut Model) {
    let (size, turn) = (m.random.between(1.6, 2.8), m.random.direction() * 40.0);
    m.cuboid(PALE_STONE, (0, 0, 0.8), size).round(1).rotated(turn);
}

pub(super) fn heather(m: &mut Model) {
    for _ in 0..3 {
        let centre = (m.random.jitter(2.5), m.random.jitter(1.5), 0.5);
        m.ellipsoid(HEATH, centre, 1.7).tone(0.02);
    }
}

pub(super) fn reeds(m: &mut Model) {
    for x in [-2.0, 0.0, 2.0] {
        let height = m.random.between(3, 5.5);
        m.capsules(STRAW, [v3(x * 0.6, 0, 0), v3(x * 1.3, 0, height)], 0.6, 0.5).tone(0.3);
    }
}

pub(super) fn grave(m: &mut Model) {
    let (lean, is_tall) = (m.random.jitter(14), m.random.jitter(1) > 0.0);
    m.cuboid(PALE_STONE, (0, 0, 1.5), (1.3, 0.6, if is_tall { 3.4 } else { 2.2 }))
        .round(0.6)
        .rotated((0, lean, 0));
}

pub(super) fn haystack(m: &mut Model) {
    m.ellipsoid(THATCH, 0, (2.4, 2.4, 4.2)).tone(-0.1);
}

pub(super) fn mountain(m: &mut Model, height: f32) {
    let height = height * m.random.between(0.85, 1.15);
    for (across, share) in [(0.0, 1.0), (-0.42, 0.6), (0.44, 0.68)] {
        let (foot, tall) = (v3(across * height, m.random.jitter(4), 0), height * share);
        m.cone(CRAG, foot + Vec3::Z * tall / 2.0, (0.5 * tall, 0.4, tall / 2.0)).bump(0.9, 0.25);
        for ridge in 0..5 {
            let toe = foot + cylindrical((72 * ridge) as f32 + m.random.jitter(22), 0.58 * tall, -2);
            m.capsules(CRAG, [foot + Vec3::Z * tall, toe], 0.5, 0.12 * tall).bump(0.9, 0.3);
        }
    }
}

/// `size` is half its width, its depth and the height of its walls.
fn house(m: &mut Model, foot: Vec3, turn: f32, size: Vec3, roof: Material) {
    m.within(at(foot).rz(turn), |m| {
        m.cuboid(PLASTER, (0, 0, size.z), size);
        for corner in [v3(1, 1, 1), v3(-1, 1, 1), v3(1, -1, 1), v3(-1, -1, 1)] {
            m.cuboid(WOOD, corner * (size - 0.3), (0.45, 0.45, size.z));
        }
        m.prism(roof.patterned(ROOFING), (0, 0, 2.0 * size.z + 2.4), (size.x + 0.8, size.y + 0.4, 2.8))
            .tone(-0.1);
        m.cuboid(STONE, (size.x * 0.4, -1, 2.0 * size.z + 3.5), (0.8, 0.8, 2.2));
        m.cuboid(FIRE, (0, size.y, size.z), (0.9, 0.3, 1.1));
        m.cuboid(FIRE, (0, 0, size.z), (size.x + 0.3, 0.9, 0.9));
    });
}

pub(super) fn cottage(m: &mut Model) {
    let turn = if m.random.jitter(1) > 0.0 { 45.0 } else { -45.0 };
    house(m, Vec3::ZERO, turn, v3(2.6, 3.8, 1.9), THATCH);
}

fn tower(m: &mut Model, foot: Vec3, radius: f32, height: f32, roof: Material) {
    m.cone(PALE_STONE, foot + Vec3::Z * height / 2.0, (radius, radius * 0.9, height / 2.0));
    m.cone(
        roof.patterned(ROOFING),
        foot + Vec3::Z * (height + radius * 1.2),
        (radius + 1.0, 0.2, radius * 1.2),
    )
    .tone(0.08);
    m.cuboid(FIRE, foot + v3(0, radius * 0.9, height * 0.72), (0.6, 0.4, 1.2));
}

pub(super) fn village(m: &mut Model) {
    m.ellipsoid(GRASS, (0, -40, 0), (22, 17, 23)).bump(1.6, 0.22).tone(-0.1);
    m.ellipsoid(GRASS, (19, -38, 0), (16, 13, 13)).blend(4).bump(1.6, 0.22).tone(-0.1);
    m.ellipsoid(STONE, (-5, -28, 8), (7, 5, 8)).bump(0.8, 0.5);
    m.ellipsoid(VOID, (-5, -24.5, 8), (4, 2.6, 5.6));
    m.ellipsoid(FIRE, (-5, -22, 9), (1.7, 0.6, 1));
    m.within(at((4, -42, 21)), |m| oak(m, RUST));
    tower(m, v3(14, -20, 0), 3.2, 17.0, HIDE);
    let houses = [
        (-13, -10, 45, RED),
        (26, -16, -45, HIDE),
        (2, -12, -45, RUST),
        (-8, 4, -45, HIDE),
        (17, -3, 45, RED),
    ];
    for (x, y, turn, roof) in houses {
        house(m, v3(x, y, 0), turn as f32, v3(3.4, 4.6, 3.2), roof);
    }
}

pub(super) fn mine(m: &mut Model) {
    m.within(at((0, -17, 0)), |m| mountain(m, 36.0));
    m.cuboid(STONE, (0, 2, 5), (7, 3, 6)).round(2.5).bump(0.7, 0.4);
    m.cuboid(VOID, (0, 3, 4), (4, 3.4, 4.5));
    m.capsules(WOOD, [v3(-4.6, 6, 0), v3(-4.2, 6, 9), v3(4.2, 6, 9), v3(4.6, 6, 0)], 1.2, 1.2).tone(0.3);
    m.ellipsoid(FIRE, (0, 7, 6.5), 1.2);
    m.cuboid(STEEL, (10, 7, 2), (3, 2, 1.6));
    m.ellipsoid(GOLD, (10, 7, 3.8), (2.4, 1.6, 1.5)).tone(0.2);
}

pub(super) fn crypt(m: &mut Model) {
    m.ellipsoid(PINE, (0, -12, 0), (17, 13, 12)).bump(0.8, 0.3).tone(0.1);
    m.cuboid(PALE_STONE, (0, -2, 5), (7, 5, 5.5));
    m.prism(STONE.patterned(ROOFING), (0, -2, 13), (9, 6, 3)).tone(0.1);
    m.cuboid(GHOST, (0, 3, 3.5), (2.4, 0.5, 4));
    m.cuboid(PALE_STONE, (0, 5, 0), (7, 3, 0.9));
    for side in [-1.0, 1.0] {
        m.cone(BONE, (5.4 * side, 4, 5), (1.3, 1.1, 5)).tone(0.15);
        m.cone(STONE, (13.0 * side, 4, 3), (1.6, 1.2, 3));
        m.ellipsoid(GHOST, (13.0 * side, 4, 7.5), (1.2, 1.2, 2));
    }
}

pub(super) fn stone_circle(m: &mut Model) {
    m.within(at((0, -8, 0)), |m| {
        for stone in 0..8 {
            let height = m.random.between(3, 4.6);
            m.cuboid(PALE_STONE, cylindrical(45 * stone + 22, 12, height), (1.6, 1.3, height))
                .round(0.9)
                .bump(0.4, 0.5);
        }
        m.cuboid(PALE_STONE, (0, -11, 9.6), (7, 1.4, 1.2));
        m.cuboid(STONE, (0, 0, 1), (3, 2, 1.2));
    });
}

pub(super) fn stilt_hut(m: &mut Model) {
    for leg in 0..4 {
        m.capsules(WOOD, [cylindrical(90 * leg, 7, 0), cylindrical(90 * leg, 6, 6)], 0.8, 0.8);
    }
    m.cuboid(WOOD, (0, 0, 6), (6, 6, 0.6)).rotated((0, 0, 45)).tone(0.25);
    house(m, v3(0, 0, 6.5), 45.0, v3(3.8, 4.6, 2.6), STRAW);
    m.ellipsoid(GHOST, (12, 0, 9), 1.2);
}

pub(super) fn watchtower(m: &mut Model) {
    tower(m, v3(-3, -4, 0), 4.2, 20.0, BLUE);
    house(m, v3(6, 0, 0), -45.0, v3(3.2, 4.4, 2.2), WOOD);
}

pub(super) fn windmill(m: &mut Model) {
    m.cone(PLASTER, (0, -3, 7.5), (5, 3.4, 7.5));
    m.cone(RED, (0, -3, 17.5), (4.4, 0.4, 2.8));
    m.cuboid(WOOD, (0, 1.8, 2), (1.3, 0.5, 2.4));
    for sail in 0..4 {
        m.within(at((0, 2.5, 15)).ry(90 * sail + 35), |m| {
            m.capsules(WOOD, [v3(0, 0, 0), v3(0, 0, 12)], 0.6, 0.5);
            m.cuboid(BONE, (1.6, 0, 8), (1.5, 0.3, 4)).tone(0.35);
        });
    }
}

pub(super) fn bridge(m: &mut Model) {
    m.cuboid(PALE_STONE, (0, 0, 1), (8, 2.6, 1.4));
    for y in [-2.8, 2.8] {
        m.capsules(PALE_STONE, [v3(-8, y, 2), v3(0, y, 4), v3(8, y, 2)], 0.9, 0.9);
    }
    m.ellipsoid(VOID, (0, 2.8, 0), (3.4, 0.6, 2.2));
}

/// The seat of the Lamp: a white keep with the light itself on top.
pub(super) fn citadel(m: &mut Model) {
    let corners = [v3(-18, -4, 0), v3(0, 8, 0), v3(18, -4, 0), v3(12, -26, 0), v3(-12, -26, 0)];
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (span, middle) = (*to - *from, from.midpoint(*to));
        m.cuboid(PALE_STONE, middle + Vec3::Z * 4.0, (span.length() / 2.0, 1.3, 4.2)).rotated((
            0,
            0,
            span.y.atan2(span.x).to_degrees(),
        ));
        tower(m, *from, 3.4, 12.0, RED);
    }
    m.cuboid(PLASTER, (0, -11, 9), (7, 7, 9)).rotated((0, 0, 45));
    m.cone(PLASTER, (0, -11, 25), (4.6, 3.4, 9));
    m.cone(GOLD, (0, -11, 34), (4, 5.4, 1));
    m.ellipsoid(FIRE.glowing(0.9), (0, -11, 38.5), (3.6, 3.6, 4));
    m.cone(GOLD, (0, -11, 44.5), (4.6, 0.3, 2.4));
}

pub(super) fn camp(m: &mut Model, stripe: Material) {
    for (foot, radius) in [(v3(0, 0, 0), 4.2), (v3(7, 4, 0), 3.0)] {
        m.cone(PLASTER, foot + Vec3::Z * 1.7, (radius, radius * 0.9, 1.7));
        m.cone(stripe, foot + Vec3::Z * 5.6, (radius + 0.5, 0.2, 2.4)).tone(0.12);
    }
    m.cuboid(VOID, (0, 4, 1.3), (0.8, 0.4, 1.4));
    m.ellipsoid(FIRE, (-6, 5, 1), (1.2, 1.2, 2));
}

pub(super) fn banner(m: &mut Model, frame: u32) {
    m.capsules(WOOD, [v3(0, 0, 0), v3(0, 0, 14)], 0.55, 0.55).tone(0.2);
    m.ellipsoid(FIRE, (0, 0, 15), 1.3);
    for strip in 0..4 {
        let wave =
            (strip as f32 * 1.3 - frame as f32 * std::f32::consts::FRAC_PI_2).sin() * 0.3 * strip as f32;
        m.cuboid(RED, (1.2 + 1.6 * strip as f32, 0, 10.5 + wave), (1, 0.3, 2.6 - 0.45 * strip as f32))
            .tone(0.2);
    }
}
