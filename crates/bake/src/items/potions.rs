//! Potions. Each bottle has its own shape, so that none is told by colour alone.

use crate::material::{BLUE, GOLD, IVORY, Material, RED, SAND, STEEL, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{ToVec3, v3};

const GLASS: Material = BLUE.patterned(|surface| (surface.ramp, 0.36));

/// It glows, and is darker toward the lower right, like a full bottle in the light.
const fn liquid(ramp: ColorRamp) -> Material {
    Material::matte(ramp)
        .glowing(0.52)
        .patterned(|surface| (surface.ramp, 0.16 * (surface.normal.y - surface.normal.x + surface.normal.z)))
}

/// A neck with its lip and cork, from this height up.
fn neck(m: &mut Model, base: f32, radius: f32) {
    m.cone(GLASS, (0, 0, base + 1.6), (radius, radius, 2));
    m.cone(GLASS, (0, 0, base + 3.6), (radius + 0.9, radius + 0.9, 0.6)).tone(0.1);
    m.cone(SAND, (0, 0, base + 5.2), (radius - 0.4, radius, 1.2));
}

fn glint(m: &mut Model, from: impl ToVec3) {
    m.capsules(WOOL.glowing(1.0), [from.to_vec3(), from.to_vec3() + v3(0.7, 0, 1.6)], 0.7, 0.7);
}

/// A round flask.
pub(super) fn healing(m: &mut Model) {
    m.ellipsoid(liquid(ColorRamp::Red), 0, 7.2);
    neck(m, 6.6, 2.0);
    glint(m, (-3.6, 6.4, 2));
}

/// A horned cone.
pub(super) fn fury(m: &mut Model) {
    m.cone(liquid(ColorRamp::Fire), 0, (8, 1.8, 6.4)).tone(-0.1);
    neck(m, 5.6, 1.7);
    for side in [-1.0, 1.0] {
        m.capsules(IVORY, [v3(side * 2.4, 0, 4), v3(side * 6.0, 0, 5.4), v3(side * 7.0, 0, 10)], 1.4, 0.4);
    }
    glint(m, (-2.8, 6, -2));
}

/// A square, banded jar.
pub(super) fn strength(m: &mut Model) {
    m.cuboid(liquid(ColorRamp::Spirit), 0, (7.6, 4, 6.4)).round(1.6).tone(-0.14);
    for z in [-5.4, 5.0] {
        m.cuboid(STEEL, (0, 0, z), (8, 4.4, 1.1));
    }
    neck(m, 5.4, 3.2);
    glint(m, (-5, 4.2, 0.6));
}

/// A heart.
pub(super) fn vitality(m: &mut Model) {
    for side in [-1.0, 1.0] {
        m.capsules(liquid(ColorRamp::Hex), [v3(side * 4.4, 0, 2), v3(0, 0, -8)], 4.8, 1);
    }
    m.cone(GOLD, (0, 0, 7), (1.6, 1.6, 2.4));
    m.ellipsoid(RED, (0, 0, 10.4), (2.4, 2.4, 1.6)).tone(0.1);
    glint(m, (-6, 4.4, 2.4));
}

/// A slim, winged vial.
pub(super) fn agility(m: &mut Model) {
    m.capsules(liquid(ColorRamp::Venom), [v3(0, 0, -8), v3(0, 0, 3)], 2, 3);
    neck(m, 4.6, 1.8);
    for side in [-1.0, 1.0] {
        for (x, z) in [(8.4, 7.0), (7.4, 3.0)] {
            m.capsules(WOOL, [v3(side * 3.6, -1, 1), v3(side * x, -1, z)], 1.2, 0.6).tone(0.25);
        }
    }
    glint(m, (-1.4, 2.8, 0));
}
