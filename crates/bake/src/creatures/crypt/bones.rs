//! Skulls, ribs and long bones, far thicker than life so that they hold together at this size.

use glam::Vec3;

use super::eyes;
use crate::creatures::pose::SIDES;
use crate::creatures::rig::{Limb, Skeleton};
use crate::material::{BONE, Material, VOID};
use crate::model::Model;
use crate::transform::{at, v3};

pub(super) const BLEACHED: Material = BONE.patterned(|surface| (surface.ramp, 0.2));

/// About 9 units wide. `gape` opens the jaw, from 0 to 1.
pub(super) fn skull(m: &mut Model, bone: Material, light: Material, glow: f32, gape: f32) {
    m.ellipsoid(bone, (0, 0, 1), (4.7, 4.6, 4.2));
    m.cuboid(bone, (0, 2.2, -2.3), (2.7, 2.2, 1.3)).round(1).blend(0.8);
    for side in SIDES {
        m.ellipsoid(VOID, (side * 2.1, 3.4, 0.3), (1.75, 1.4, 1.75));
    }
    eyes(m, light, (2.0, 4.3, 0.3), 0.95, glow);
    m.ellipsoid(VOID, (0, 4.3, -1.7), (0.6, 0.5, 0.7));
    m.ellipsoid(VOID, (0, 2, -3.8), (2.4, 2.2, 0.9 + gape));
    m.within(at((0, -0.5, -3.4)).rx(-8.0 - 32.0 * gape), |m| {
        m.cuboid(bone, (0, 2.6, -1.2), (2.5, 2.2, 0.75)).round(0.7);
    });
}

/// Built in the torso's space. A dark core shows between the ribs.
pub(super) fn ribcage(m: &mut Model) {
    m.capsules(BLEACHED, [v3(0, -1, 0), v3(0, -2.6, 7), v3(0, -0.6, 14)], 1.3, 1.2);
    m.ellipsoid(VOID, (0, 0.2, 7.6), (3.8, 2.6, 3.8));
    for side in SIDES {
        for (z, width) in [(5.0, 3.6), (7.8, 4.6), (10.6, 4.6)] {
            let rib =
                [(0.0, -2.6, 0.4), (0.85, -1.8, 0.3), (1.0, 0.8, 0.0), (0.6, 2.9, -0.2), (0.0, 3.3, 0.3)];
            m.capsules(BLEACHED, rib.map(|(x, y, rise)| v3(side * x * width, y, z + rise)), 0.85, 0.85);
        }
        m.ellipsoid(BLEACHED, (side * 5.8, 0, 11), 2.1);
    }
    m.capsules(BLEACHED, [v3(0, 3.4, 6), v3(0, 3.2, 11)], 0.8, 1);
}

fn long_bone(m: &mut Model, ends: [Vec3; 2], radius: f32) {
    m.capsules(BLEACHED, ends, radius, radius * 0.9);
    m.ellipsoid(BLEACHED, ends[1], radius * 1.45);
}

pub(super) fn arm(m: &mut Model, limb: &Limb) {
    long_bone(m, [limb.root, limb.joint], 1.2);
    long_bone(m, [limb.joint, limb.end], 1.25);
}

/// Everything but the skull.
pub(super) fn body_bones(m: &mut Model, skeleton: &Skeleton) {
    for leg in &skeleton.legs {
        long_bone(m, [leg.root, leg.joint], 1.35);
        long_bone(m, [leg.joint, leg.end], 1.2);
        m.ellipsoid(BLEACHED, leg.end + v3(leg.side * 0.3, 1.8, -0.8), (1.9, 3.2, 1.2));
    }
    m.within(skeleton.pelvis, |m| _ = m.ellipsoid(BLEACHED, (0, 0, 0.6), (4.2, 2.5, 2)));
    m.within(skeleton.torso, ribcage);
    skeleton.arms.iter().for_each(|limb| arm(m, limb));
}
