//! The ghost pedlar. His warm cloak, smile and pack set him apart from the wraiths.

use super::materials::{CLAY, IRON, OAK};
use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, Material, PINE, RED, RUST, VOID, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::scenery::{cylindrical, looping};
use crate::transform::{at, v3};

const SPECTRE: Material = Material::matte(ColorRamp::Spirit).glowing(0.76);

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![looping("crypt/prop/merchant", 4, Camera { airborne: true, ..Camera::ISOMETRIC }, merchant)]
}

fn merchant(m: &mut Model, phase: f32) {
    let (bob, sway) = phase.sin_cos();
    m.within(m.snap(at((0, 0, 1.2 * bob))), |m| {
        let tail = [v3(0, 0, 18), v3(1, 0, 11), v3(4.0 + sway, 0, 6.5), v3(10.0 + 2.0 * sway, 0, 7)];
        m.capsules(SPECTRE, tail, 6.5, 0.7).blend(1).tone(-0.14);
        m.within(at((6, -9, 30)).rz(22).ry(8), pack);
        cloak(m);
        m.within(m.snap(at((0, 2, 41)).rx(20)), head);
        m.capsules(RUST, [v3(-7, 1, 31), v3(-12, 4, 27), v3(-16, 6, 31)], 2.8, 3.2);
        m.ellipsoid(SPECTRE, (-18.5, 7, 33.5), 2.6);
        m.within(at((-20, 8, 32)).ry(7.0 * sway), lantern);
        m.capsules(RUST, [v3(7, 1, 31), v3(11, 4, 25), v3(8, 8, 26)], 2.8, 3);
        m.ellipsoid(SPECTRE, (5.5, 10, 27.5), 2.5);
    });
}

fn cloak(m: &mut Model) {
    m.cone(RUST, (0, 0, 25), (9, 6, 9)).tone(-0.06);
    for fold in 0..9 {
        let hem = cylindrical(fold * 40, 9, 15.0 + m.random.jitter(1.5));
        m.capsules(RUST, [cylindrical(fold * 40, 5, 30), hem], 1.6, 1.8).tone(-0.04);
    }
    m.ellipsoid(RED, (0, 1, 33), (8.5, 7, 2.6)).tone(0.05);
    m.capsules(RED, [v3(-3, 7.5, 32), v3(-4, 9.5, 24)], 1.8, 1.5).tone(0.1);
}

fn head(m: &mut Model) {
    m.ellipsoid(RUST, (0, -1, 0.5), (10.5, 7.5, 9.5));
    m.capsules(RUST, [v3(0, -2, 6), v3(-3, -3, 11.5), v3(-8, -3, 11)], 5, 1.1).blend(2);
    m.ellipsoid(VOID, (0, 4.4, -0.5), (8.2, 2.6, 7.4));
    m.ellipsoid(SPECTRE, (0, 5, -1), (7.2, 3.2, 6.4));
    for x in [-3.0, 3.0] {
        m.ellipsoid(VOID, (x, 7.7, 1.4), (1.1, 0.6, 1.4));
    }
    let smile = [(-3.0, -2.9), (-1.6, -4.1), (1.6, -4.1), (3.0, -2.9)];
    m.capsules(VOID, smile.map(|(x, z)| v3(x, 7.6, z)), 0.5, 0.5);
}

fn pack(m: &mut Model) {
    m.cuboid(PINE, (2, 0, 3), (11, 6, 14)).round(4).bump(0.5, 0.3).tone(0.2);
    m.capsules(WOOL, [v3(-7, 0, 20), v3(12, 0, 20)], 4, 4).tone(0.12);
    for x in [-3, 8] {
        m.ellipsoid(OAK, (x, 0, 20), (1.1, 4.7, 4.7)).tone(-0.1);
    }
    m.cuboid(OAK, (9, 6, 4), (1.1, 0.6, 12)).tone(-0.1);
    m.cuboid(GOLD, (9, 6.6, 8), (1.8, 0.6, 1.6)).tone(0.2);
    m.ellipsoid(CLAY, (15.5, 2, -5), (3.4, 3.4, 4.2));
    m.capsules(CLAY, [v3(15.5, 2, -2), v3(14, 2, 4)], 1.6, 1.1);
}

/// It hangs from the origin.
fn lantern(m: &mut Model) {
    m.capsules(IRON, [v3(0, 0, 0), v3(0, 0, -4)], 0.7, 0.7);
    m.cone(GOLD, (0, 0, -5), (4.4, 1, 1.6));
    m.ellipsoid(FIRE, (0, 0, -11), (3.6, 3.6, 4.6)).tone(0.05);
    m.cone(GOLD, (0, 0, -15.5), (3.8, 3.2, 0.9));
    for x in [-3.8, 3.8] {
        m.capsules(GOLD, [v3(x, 0, -6), v3(x, 0, -15)], 0.6, 0.6).tone(-0.1);
    }
}
