//! A miner before he is dressed: his limbs and one of his faces.

use crate::creatures::pose::SIDES;
use crate::creatures::rig::Skeleton;
use crate::material::{GOLD, RED, SKIN, VOID, WOOD, WOOL};
use crate::model::Model;
use crate::transform::{Transform, at, v3};

pub(super) const FACES: u32 = 4;

/// The head is oversized, so that a face can be read at this scale.
pub(super) fn head_of(skeleton: &Skeleton) -> Transform {
    skeleton.head.then(at(0).scaled(1.2))
}

pub(super) fn body(m: &mut Model, skeleton: &Skeleton, face: u32) {
    for leg in skeleton.legs {
        m.capsules(WOOD, [leg.root, leg.joint, leg.end], 2.1, 1.7).tone(0.08);
        m.ellipsoid(WOOD, leg.end + v3(0, 1, -0.2), (2, 3, 1.5));
    }
    m.within(skeleton.torso, |m| {
        m.ellipsoid(WOOD, (0, 0, 4), (4.6, 3.8, 5));
        m.cone(WOOD, (0, 0, 1.6), (5.4, 5.5, 0.7)).tone(-0.1);
        m.cuboid(GOLD, (0, 5.2, 1.6), (1.1, 0.6, 1)).tone(0.2);
    });
    for arm in skeleton.arms {
        m.capsules(SKIN, [arm.root, arm.joint, arm.end], 1.2, 1.8);
    }
    m.within(head_of(skeleton), |m| head(m, face));
}

/// A plain face, a ruddy nose, an eye patch, and spectacles.
fn head(m: &mut Model, face: u32) {
    m.ellipsoid(SKIN, 0, (3.6, 3.5, 3.5)).tone(0.1);
    match face {
        1 => m.ellipsoid(RED, (0, 3.9, -0.6), 1.5).tone(0.42),
        2 => m.capsules(SKIN, [v3(0, 3.4, 0.2), v3(0, 4.8, -0.8)], 0.8, 1).tone(0.15),
        _ => m.ellipsoid(SKIN, (0, 3.8, -0.5), 1.15).tone(0.2),
    };
    for side in SIDES {
        m.ellipsoid(SKIN, (side * 3.6, 0, 0), (0.7, 0.8, 1.1));
        match face {
            2 if side < 0.0 => {
                m.ellipsoid(VOID, (side * 1.7, 2.8, 0.8), (1.3, 0.8, 1.2));
                m.capsules(VOID, [v3(-3.5, 0.6, 0.4), v3(-1.7, 3, 1.2), v3(1.4, 2.4, 2.6)], 0.4, 0.4);
                continue;
            }
            3 => _ = m.ellipsoid(WOOL, (side * 1.7, 2.9, 0.8), (1.4, 0.6, 1.3)).tone(0.6),
            _ => {}
        }
        m.ellipsoid(VOID, (side * 1.6, 3.15, 0.8), (0.55, 0.6, 0.75));
    }
}
