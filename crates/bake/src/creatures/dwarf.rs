//! A dwarf: mostly beard, about 24 pixels tall.

use glam::Vec3;

use super::pose::{Pose, SIDES};
use super::rig::{Rig, Skeleton};
use super::{WALKER, animation, animation_with_camera, cycle};
use crate::job::BakeJob;
use crate::material::{BLUE, FIRE, GOLD, Material, PLANK, RED, RUST, SKIN, VOID, WOOD, WOOL};
use crate::model::Model;
use crate::render::Camera;
use crate::transform::v3;

pub(super) const RIG: Rig = Rig {
    hip: Vec3::new(2.3, 0.0, 0.0),
    shoulder: Vec3::new(5.0, 0.0, 7.4),
    head: Vec3::new(0.0, 1.0, 12.2),
    head_shift: Vec3::ZERO,
    leg_bone: 3.0,
    arm_bone: 3.4,
};

pub(super) fn standing() -> Pose {
    Pose::default()
        .body((0, 0, 7), 0)
        .head_angles((14, 0, 0))
        .feet((-3, 0, 1.6), (3, 0, 1.6))
        .both_hands((7, 1.5, 8.5))
}

pub(super) fn jobs() -> Vec<BakeJob> {
    let standing = standing();
    let idle = cycle(4, |angle| {
        standing.shifted((0, 0, 0.6 * angle.cos() - 0.4)).head_angles((14, 0, 16.0 * angle.sin()))
    });
    let walk = cycle(8, |angle| {
        standing.body((0, 0, 7.3), (-5, 5.0 * angle.sin(), 0)).walking(angle, 4.0).swinging_arms(angle, 3.0)
    });
    let cheer = [(0.0, -1.3, 14.0), (2.5, 0.0, 20.0), (4.0, 0.0, 21.5), (1.5, 0.0, 18.0)].map(
        |(hop, squat, hands)| {
            standing
                .both_hands((8.5, 1.5, hands))
                .shifted((0, 0, squat))
                .head_angles((24, 0, 0))
                .root((0, 0, hop), 0)
        },
    );
    let villager = animation_with_camera("walker/dwarf/idle".into(), WALKER, idle.clone(), |m, pose| {
        RIG.build(m, pose, |m, skeleton| dwarf(m, skeleton, (BLUE, WOOL)))
    });
    let carry = walk.iter().map(|pose| pose.both_hands((4.6, 2.5, 20))).collect();
    let carrier = animation_with_camera("siege/carrier".into(), Camera::ISOMETRIC, carry, |m, pose| {
        RIG.build(m, pose, |m, skeleton| {
            dwarf(m, skeleton, (RED, RUST));
            m.within(skeleton.head, |m| {
                m.cone(PLANK, (0, 0, 8), (4, 5.2, 3.4)).tone(0.2);
                m.cone(BLUE, (0, 0, 11.4), (4.2, 4.2, 0.4)).tone(0.3);
            });
        })
    });
    [("idle", idle), ("walk", walk), ("cheer", cheer.to_vec())]
        .into_iter()
        .map(|(name, poses)| {
            animation("dwarf", name, poses, |m, pose| {
                RIG.build(m, pose, |m, skeleton| dwarf(m, skeleton, (BLUE, WOOL)))
            })
        })
        .chain([villager, carrier])
        .collect()
}

/// One who stands in a prison's yard.
pub(crate) fn captive(m: &mut Model, is_waving: bool) {
    let pose =
        if is_waving { standing().both_hands((8.5, 1.5, 20)).root((0, 0, 1.5), 0) } else { standing() };
    RIG.build(m, &pose, |m, skeleton| dwarf(m, skeleton, (BLUE, WOOL)));
}

pub(super) fn dwarf(m: &mut Model, skeleton: &Skeleton, (coat, beard): (Material, Material)) {
    for leg in skeleton.legs {
        m.capsules(WOOD, [leg.root, leg.joint, leg.end], 2.1, 1.7);
        m.ellipsoid(WOOD, leg.end + v3(0, 1, -0.2), (2, 3, 1.5)).tone(-0.05);
    }
    m.within(skeleton.torso, |m| {
        m.ellipsoid(coat, (0, 0, 4), (5.2, 4.4, 5.6)).tone(0.1);
        m.cone(WOOD, (0, 0, 1.6), (5, 5.1, 0.7)).tone(-0.1);
    });
    for arm in skeleton.arms {
        m.capsules(coat, [arm.root, arm.joint], 2.1, 1.8).tone(0.12);
        m.capsules(SKIN, [arm.joint, arm.end], 1.4, 1.8);
    }
    m.within(skeleton.head, |m| head(m, beard));
}

fn head(m: &mut Model, beard: Material) {
    m.ellipsoid(SKIN, 0, (3.6, 3.5, 3.4));
    m.ellipsoid(SKIN, (0, 3.9, -0.5), 1.3).tone(0.1);
    m.ellipsoid(beard, (0, -1.4, -0.8), (3.8, 3, 3)).tone(0.1);
    for x in [-3.0, -1.5, 0.0, 1.5, 3.0f32] {
        let locks = [v3(x, 2.6 - x.abs() * 0.4, -3), v3(x * 1.05, 3.6, -6), v3(x * 0.5, 3, -11.0 + x.abs())];
        let tone = 0.26 + m.random.jitter(0.06);
        m.capsules(beard, locks, 2, 0.8).tone(tone);
    }
    for side in SIDES {
        m.ellipsoid(VOID, (side * 1.7, 3, 0.7), (0.65, 0.6, 0.75));
    }
    // A miner's helmet with a candle.
    m.ellipsoid(GOLD, (0, -0.7, 3), (3.7, 3.6, 2.4)).tone(-0.1);
    m.cone(WOOD, (0, -0.7, 2.3), (4.2, 4, 0.5));
    m.ellipsoid(FIRE, (0, 2.7, 4.2), (1, 0.9, 1.2)).tone(0.1);
}
