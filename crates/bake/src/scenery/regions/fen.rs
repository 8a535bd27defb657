//! What stands in the fen: willows, drowned trees, bulrushes, and what its people left behind.

use glam::Vec3;

use super::{LIT_WINDOW, THATCH, pitched_roof, swaying};
use crate::job::BakeJob;
use crate::material::{BONE, GHOST, GOLD, MOSSY, Material, PINE, PLANK, SAND, STRAW, VOID, WOOD};
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::scenery::decals::decal;
use crate::scenery::shrubs::{UNLINED, YELLOW_PETAL};
use crate::scenery::trees::{BARK, CROWN, foliage, roots};
use crate::scenery::{ALONG_X, cylindrical, spiral_point, variants};
use crate::transform::{at, v3};

const SEDGE: Material = Material::matte(ColorRamp::Sedge);
const LICHEN: Material = Material::matte(ColorRamp::Pallor);
const WET_WOOD: Material = WOOD.patterned(|surface| {
    let furrow = 0.14 * noise(surface.position * v3(0.8, 0.8, 0.12));
    let is_mossy = noise(surface.position * 0.2) + surface.normal.z * 0.6 > 0.55;
    if is_mossy { (ColorRamp::Sedge, furrow * 0.5 + 0.06) } else { (ColorRamp::Stone, furrow - 0.1) }
});

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        variants("prop/fen/willow", 3, CROWN, |m, variant| willow(m, [1.0, 0.86, 0.94][variant])),
        variants("prop/fen/drowned_tree", 3, Camera { seed: 4, ..Camera::ISOMETRIC }, |m, _| drowned_tree(m)),
        swaying("prop/fen/bulrush", 2, UNLINED, bulrush),
        variants("prop/fen/stump", 2, Camera::ISOMETRIC, |m, _| stump(m)),
        variants("prop/fen/tussock", 3, UNLINED, |m, variant| tussock(m, [11.0, 14.0, 17.0][variant])),
        variants("prop/fen/corpse_candle", 2, Camera::ISOMETRIC, corpse_candle),
        variants("prop/fen/hut", 1, ALONG_X, |m, _| hut(m)),
        variants("prop/fen/punt", 1, Camera { facing: 1.5, ..Camera::ISOMETRIC }, |m, _| punt(m)),
        variants("prop/fen/idol", 1, Camera { facing: 0.35, ..Camera::ISOMETRIC }, |m, _| idol(m)),
        variants("prop/fen/toadstools", 3, UNLINED, |m, variant| toadstools(m, 3 + variant as u32)),
        decal("decal/fen/iris", 3, iris),
    ]
}

fn willow(m: &mut Model, scale: f32) {
    m.within(at(0).scaled(scale), |m| {
        let fork = v3(m.random.jitter(6), 0, 36);
        let knee = v3(m.random.jitter(6), 0, 17);
        m.capsules(BARK, [Vec3::ZERO, knee, fork], 7, 4.4).blend(2).bump(0.9, 0.4);
        roots(m, BARK, 6.5);
        for bough in 0..11 {
            let rise = bough as f32 / 10.0;
            let top = cylindrical(bough as f32 * 137.5, 27.0 * (1.0 - rise * rise), 60.0 + 24.0 * rise);
            m.capsules(BARK, [fork, fork.midpoint(top) + Vec3::Z * 5.0, top], 2.8, 0.8);
            foliage(m, SEDGE, top, 10.0, 26);
            for strand in 0..20 {
                let outward = cylindrical(strand * 18, m.random.between(8, 13), 0);
                let (drop, tone) = (m.random.between(20, 44) - 8.0 * rise, m.random.between(0.06, 0.3));
                let hang = [(0.3, 6.0), (0.8, 2.0), (1.0, -0.35 * drop), (1.05, -drop)];
                m.capsules(SEDGE, hang.map(|(out, z)| top + outward * out + Vec3::Z * z), 1.7, 0.55)
                    .tone(tone);
            }
        }
    });
}

/// It stands on its roots, and lichen hangs from every fork.
fn drowned_tree(m: &mut Model) {
    for root in 0..6 {
        let degrees = root as f32 * 60.0 + m.random.jitter(20);
        let arch = [v3(0, 0, 15), cylindrical(degrees, 8, 10), cylindrical(degrees + 8.0, 13, -1)];
        m.capsules(WET_WOOD, arch, 3, 1.3).blend(1.5);
    }
    let lean = m.random.jitter(12);
    m.within(at((0, 0, 12)).ry(lean), |m| bearded_branch(m, 5.0));
}

fn bearded_branch(m: &mut Model, girth: f32) {
    let tip = v3(m.random.jitter(4), m.random.jitter(3), 8.0 + girth * 3.4);
    let crook = v3(m.random.jitter(4), m.random.jitter(2), tip.z / 2.0);
    m.capsules(WET_WOOD, [Vec3::ZERO, crook, tip], girth, girth * 0.66).blend(0.5);
    if girth < 2.6 {
        m.within(m.upright(crook), |m| {
            for x in [-1.6, 0.0, 1.6] {
                let drop = m.random.between(4, 17);
                m.capsules(LICHEN, [v3(x, 1, 0), v3(x + 0.6, 1, -drop)], 1.1, 0.42).tone(-0.04);
            }
        });
    }
    if girth > 1.3 {
        let turn = 90.0 + m.random.jitter(40);
        for turn in [turn, turn + 180.0] {
            let (splay, fraction) = (m.random.between(26, 55), m.random.between(0.52, 0.7));
            m.within(at(tip).rz(turn).rx(splay), |m| bearded_branch(m, girth * fraction));
        }
    }
}

fn bulrush(m: &mut Model, gust: f32) {
    const STALKS: u32 = 46;
    for stalk in 0..STALKS {
        let root = spiral_point(stalk, STALKS, 12);
        let height = (41.0 - root.length()) * m.random.between(0.6, 1.05);
        let sway = (gust + root.x * 0.12 + m.random.jitter(0.5)).sin() * height * 0.045;
        let lean = root * if stalk % 4 == 0 { 0.2 } else { 0.65 } + Vec3::X * sway;
        let point = |fraction: f32| root + lean * fraction * fraction + Vec3::Z * height * fraction;
        let (material, tone) = ([SEDGE, PINE, SEDGE][stalk as usize % 3], m.random.between(0.14, 0.3));
        m.capsules(material, [0.0, 0.4].map(point), 1.1, 1.1).tone(tone - 0.14);
        m.capsules(material, [0.4, 0.7, 1.0].map(point), 1.1, 0.42).tone(tone + 0.16);
        if stalk % 4 == 0 {
            m.capsules(Material::matte(ColorRamp::Rust), [0.82, 1.02].map(point), 1.6, 1.5).tone(-0.02);
        }
    }
}

fn stump(m: &mut Model) {
    m.cone(WET_WOOD, (0, 0, 7), (9, 7, 7)).bump(1, 0.4);
    for splinter in 0..7 {
        let (foot, height) = (cylindrical(splinter * 51, 5.6, 11), m.random.between(3, 11));
        m.capsules(WET_WOOD, [foot, foot + Vec3::Z * height], 2.4, 0.7).blend(1);
    }
    m.ellipsoid(VOID, (0, 0, 14), (3.6, 3.6, 1));
    roots(m, WET_WOOD, 6.5);
    for shelf in 0..3 {
        m.ellipsoid(BONE, cylindrical(40 + shelf * 34, 8.5, 5 + shelf * 3), (3.4, 3.4, 1)).tone(0.2);
    }
}

fn tussock(m: &mut Model, height: f32) {
    for blade in 0..34 {
        let root = spiral_point(blade, 34, 4);
        let top = root * 1.5 + Vec3::Z * (height - 1.6 * root.length()) * m.random.between(0.6, 0.9);
        let material = if blade % 5 == 0 { STRAW } else { SEDGE };
        m.capsules(material, [root, top], 0.8, 0.6).tone(0.04);
        m.capsules(material, [top, top + root * 0.7 + v3(1, 0, 3)], 0.6, 0.42).tone(0.24);
    }
}

/// A skull on a crooked pole, with a marsh light hung under it.
fn corpse_candle(m: &mut Model, variant: usize) {
    let side = [1.0, -1.0][variant];
    m.capsules(WET_WOOD, [v3(0, 0, 0), v3(-2.0 * side, 0, 20), v3(0, 0, 40)], 2, 1.3).tone(0.1);
    m.capsules(WET_WOOD, [v3(-side, 0, 32), v3(10.0 * side, 0, 37)], 1.1, 0.9).tone(0.1);
    m.capsules(SAND, [v3(9.0 * side, 0, 36), v3(9.0 * side, 0, 30)], 0.5, 0.5);
    m.ellipsoid(GHOST, (9.0 * side, 0, 26), (3, 3, 3.8)).tone(0.08);
    m.cone(WOOD, (9.0 * side, 0, 30.5), (3.8, 1, 1.3));
    m.ellipsoid(BONE, (0, 0.5, 43), (3.8, 3.6, 3.6)).tone(0.25);
    m.cuboid(BONE, (0, 2, 39.6), (2, 1.6, 1.4)).tone(0.2);
    for x in [-1.6, 1.6] {
        m.ellipsoid(VOID, (x, 3.3, 42.8), 1.25);
    }
    tussock(m, 8.0);
}

/// An eel-catcher's hut, on stilts.
fn hut(m: &mut Model) {
    for (x, y) in [(-22, -20), (22, -20), (-22, 28), (22, 28), (-22, 4), (22, 4)] {
        let foot = v3(x as f32 * 1.1, y, 0);
        m.capsules(WET_WOOD, [foot, v3(x, y, if y == 28 { 32 } else { 20 })], 2.4, 1.8).tone(0.1);
    }
    m.cuboid(PLANK, (0, 4, 20), (25, 27, 1.5)).tone(0.1);
    m.cuboid(PLANK, (0, -3, 35), (19, 18, 14)).tone(0.12);
    m.prism(PLANK, (0, -3, 59), (19, 18, 10)).tone(0.06);
    let old_thatch = Material { ramp: ColorRamp::Straw, ..THATCH };
    m.within(at((0, -3, 0)), |m| pitched_roof(m, old_thatch, 45.0, v3(26, 22, 27), 3.4));
    m.cuboid(VOID, (-5, 15, 32), (5, 0.6, 10));
    m.cuboid(LIT_WINDOW, (9, 15, 37), (3, 0.6, 3.4));
    for side in [-19, 19] {
        m.cuboid(LIT_WINDOW, (side, -2, 33), (0.6, 3.6, 3));
    }
    for x in [-11, -1] {
        m.capsules(WOOD, [v3(x, 41, 0), v3(x, 31, 23)], 1.1, 1.1).tone(0.2);
    }
    for rung in 1..5 {
        let (y, z) = (41.0 - 2.1 * rung as f32, 4.8 * rung as f32);
        m.capsules(WOOD, [v3(-11, y, z), v3(-1, y, z)], 0.8, 0.8).tone(0.26);
    }
    m.capsules(WOOD, [v3(22, 28, 31), v3(3, 29, 30)], 0.9, 0.9).tone(0.2);
    for eel in 0..4 {
        let x = 7.0 + 3.6 * eel as f32;
        m.capsules(LICHEN, [v3(x, 30, 30), v3(x + 1.0, 31, 23), v3(x, 31, 15 + eel % 2 * 3)], 1.2, 0.6)
            .tone(0.1);
    }
}

fn punt(m: &mut Model) {
    m.within(at((0, 0, 5)).ry(12).rx(6), |m| {
        m.ellipsoid(PLANK, 0, (11, 29, 9)).tone(0.16);
        m.ellipsoid(PLANK, (0, 0, 1.5), (9, 26.5, 8)).subtract();
        m.cuboid(PLANK, (0, 0, 12.5), (14, 32, 9)).subtract();
        for y in [-11, 8] {
            m.cuboid(WOOD, (0, y, 2), (9.5, 2, 0.8)).tone(0.26);
        }
    });
    m.capsules(WOOD, [v3(-3, 14, 2), v3(9, -22, 22)], 0.9, 0.9).tone(0.26);
}

/// The head of a one-eyed god, sunk to the chin.
fn idol(m: &mut Model) {
    m.within(at((0, 0, 14)).ry(-10).rx(8), |m| {
        m.cuboid(MOSSY, (0, 0, 8), (19, 15, 27)).round(11).bump(1, 0.2).tone(0.1);
        m.capsules(MOSSY, [v3(-14, 12, 22), v3(0, 15.5, 25), v3(14, 12, 22)], 3.6, 3.6).blend(2).tone(0.14);
        m.ellipsoid(MOSSY, (0, 16, 14), (11, 5, 7)).subtract();
        m.cuboid(MOSSY, (0, 16, -3), (12, 5, 3.6)).round(3).subtract();
        m.ellipsoid(GHOST, (0, 11.5, 13.5), (7.5, 3.4, 5)).tone(-0.12);
        m.ellipsoid(VOID, (0, 14.4, 13.5), (2.6, 1, 3.6));
        for x in [-8, -3, 3, 8] {
            m.capsules(BONE, [v3(x, 13, 1), v3(x, 14, -4)], 1.8, 0.6).tone(0.1);
        }
        m.capsules(MOSSY, [v3(-14, 0, 28), v3(-25, 0, 36), v3(-24, 1, 52)], 6, 1.2).blend(2).tone(0.12);
        m.capsules(MOSSY, [v3(14, 0, 28), v3(23, 0, 35)], 6, 4.4).blend(2).bump(1, 0.4).tone(0.12);
    });
    for degrees in [10, 55, 130, 175] {
        m.within(at(cylindrical(degrees, 21, 0)), |m| tussock(m, 10.0));
    }
    m.ellipsoid(GOLD, (3, 24, 1), (3, 3, 1.4));
}

fn toadstools(m: &mut Model, count: u32) {
    for index in 0..count {
        let size = 3.2 - 0.4 * index as f32;
        let root = spiral_point(index, count, 8);
        let top = root * 1.15 + Vec3::Z * size * 2.2;
        m.capsules(LICHEN, [root, top], 0.9, 0.7).tone(0.25);
        m.ellipsoid(GHOST, top, v3(1, 1, 0.55) * size).tone(-0.06 * index as f32);
    }
}

fn iris(m: &mut Model, variant: usize) {
    for leaf in 0..11 {
        let root = spiral_point(leaf, 11, 5);
        let tip = root * 1.7 + Vec3::Z * m.random.between(7, 13);
        m.capsules(SEDGE, [root, tip], 0.8, 0.45).tone(0.3);
        if leaf % 3 == 0 {
            let petal = [YELLOW_PETAL, Material::matte(ColorRamp::Hide), Material::matte(ColorRamp::Blue)];
            m.ellipsoid(petal[variant], tip, (1.5, 1.5, 1.2)).tone(0.32);
        }
    }
}
