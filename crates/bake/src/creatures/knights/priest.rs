//! The priest: a bell of white and gold, with a burning hoop behind his bald head and a censer on a chain.

use super::armour::{Outfit, face, hoop, lamp};
use super::{KnightModel, animations};
use crate::creatures::crypt::cloth::sleeve;
use crate::creatures::pose::{LEFT, RIGHT, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, Material, RED, SKIN, WOOL};
use crate::model::Model;
use crate::transform::{at, v3};

const LINEN: Material = WOOL.patterned(|surface| (surface.ramp, 0.18));

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing().right((-8.5, 6.5, 23), 0).left((5, 6, 22), (-30, 0, -20));
    let raised =
        rest_pose.body((0, -1, 16.6), (12, 0, 0)).head_angles((32, 0, 0)).both_hands((9.5, 2, 36)).glow(1.5);
    let spread = rest_pose.body((0, 1, 15), (-10, 0, 0)).both_hands((14, 5, 27)).glow(2).wind(0.8);
    let priest = KnightModel { name: "priest", scale: 1.0, build_body, rest_pose };
    let blessing = attack(rest_pose, raised, spread, spread.glow(1.4));
    priest.soldier_animations(blessing.clone()).into_iter().chain(priest.mine_animations(blessing)).collect()
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    let pose = &skeleton.pose;
    Outfit { coat: LINEN, sleeves: LINEN, legs: LINEN, guards: LINEN, girth: 1.05 }.build_body(m, skeleton);
    skeleton.arms.iter().for_each(|arm| sleeve(m, LINEN, SKIN, arm));
    m.within(skeleton.pelvis, |m| {
        m.cone(LINEN, (0, 0, -6), (8.4, 4.6, 7));
        m.cone(GOLD, (0, 0, -12.4), (8.6, 8.2, 0.8)).tone(0.1);
        m.capsules(RED, [v3(0, 4.4, 1), v3(0, 7.6, -11)], 1.4, 1.7).tone(0.14);
    });
    m.within(skeleton.torso, |m| {
        m.cone(GOLD, (0, 0, 11), (8, 3, 2.2)).tone(0.05);
        m.capsules(RED, [v3(0, 4.6, 9), v3(0, 4.2, 2)], 1.3, 1.3).tone(0.14);
    });
    m.within(skeleton.head, |m| {
        face(m);
        m.ellipsoid(WOOL, (0, -1, -0.4), (3.7, 3.2, 1.2)).tone(-0.1);
        m.capsules(WOOL, [v3(0, 2.6, -2.8), v3(0, 4.2, -5.5)], 1.8, 0.7).tone(0.3);
        m.within(m.side_to_camera(at((0, -1.6, 2.4))), |m| {
            hoop(m, if pose.glow > 0.0 { FIRE } else { GOLD }, 5.6 + 1.8 * pose.glow, 0.6 + 0.3 * pose.glow);
        });
    });
    m.within(pose.held(LEFT), |m| {
        m.cuboid(RED, (0, 1, 2), (2.6, 1, 3.3));
        m.within(at((0, 1.8, 2)).scaled(0.55), |m| lamp(m, GOLD));
    });
    let censer = pose.hands[RIGHT] + v3(-1, 3.0 * pose.flutter.sin(), -9);
    m.capsules(GOLD, [pose.hands[RIGHT], censer], 0.5, 0.5);
    m.ellipsoid(GOLD, censer, 2.5).tone(0.1);
    if pose.glow > 0.0 {
        m.cone(FIRE, censer, (2.6, 2.6, 0.45));
    }
}
