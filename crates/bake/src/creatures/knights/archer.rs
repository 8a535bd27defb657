//! The archer: a slight figure in a pointed teal hood, with a tall bow and a quiver.

use super::armour::{LEATHER, Outfit, cape, face};
use super::{KnightModel, animations};
use crate::creatures::pose::{LEFT, Pose, RIGHT, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{Material, RED, RUST, SAND, STEEL, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

const TEAL: Material = Material::matte(ColorRamp::Water).patterned(|surface| (surface.ramp, 0.12));

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing().left((8, 5.5, 22), (-27, -4, 0));
    let archer = KnightModel { name: "archer", scale: 1.0, build_body, rest_pose };
    let raider = KnightModel { name: "crossbowman", ..archer }.mine_animations(shot(rest_pose));
    archer.soldier_animations(shot(rest_pose)).into_iter().chain(raider).collect()
}

pub(in crate::creatures) fn shot(rest_pose: Pose) -> Vec<Pose> {
    let aiming = rest_pose
        .body((0, 0, 15.6), (2, 0, 62))
        .feet((-2, -4.5, 2), (2, 4.5, 2))
        .left((0.5, 13, 28), (5, 8, 0));
    let nocked = aiming.right((-1, 8, 27.5), 0).effort(0.1);
    let drawn = aiming.right((-2.5, -2, 28), 0).effort(1);
    let loosed = aiming.right((-5, -7, 29), 0).left((0.5, 14, 28), (-3, 8, 0));
    let mut frames = attack(nocked, drawn, loosed, loosed);
    frames[0] = rest_pose.lerp(nocked, 0.7).effort(0.1);
    frames[1] = nocked.lerp(drawn, 0.35);
    frames[6] = loosed.lerp(rest_pose, 0.35);
    frames[7] = loosed.lerp(rest_pose, 0.75);
    frames
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    Outfit { coat: TEAL, sleeves: TEAL, legs: SAND, guards: LEATHER, girth: 0.85 }.build_body(m, skeleton);
    cape(m, skeleton, TEAL, 10.0, 4.0);
    m.within(skeleton.torso, |m| {
        m.cone(TEAL, (0, 0, 11.8), (7, 2.6, 1.9));
        m.within(at((-1.5, -5.6, 8)).ry(-28), quiver);
    });
    m.within(skeleton.head, |m| {
        face(m);
        m.ellipsoid(TEAL, (0, -1.2, 0.3), (4.1, 3.8, 4.2));
        m.capsules(TEAL, [v3(0, 0, 2.4), v3(0, -2, 5.4), v3(0, -5.4, 7.2)], 3, 0.4);
    });
    bow(m, skeleton);
}

fn quiver(m: &mut Model) {
    m.cone(LEATHER, 0, (1.6, 2.1, 5.5)).tone(0.1);
    for (x, material) in [(-1.3, WOOL), (0.0, RED), (1.3, WOOL)] {
        m.capsules(material, [v3(x * 0.6, 0, 6), v3(x * 1.3, 0, 10.5)], 0.6, 1).tone(0.25);
    }
}

pub(in crate::creatures) fn bow(m: &mut Model, skeleton: &Skeleton) {
    let (grip, draw) = (skeleton.pose.held(LEFT), skeleton.pose.effort);
    let stave =
        |along: f32| grip.point((0, 0.8 - (5.5 + 3.0 * draw) * along * along, (18.0 - 1.5 * draw) * along));
    let nock = if draw > 0.0 { skeleton.pose.hands[RIGHT] } else { stave(1.0).midpoint(stave(-1.0)) };
    for end in [-1.0, 1.0] {
        m.capsules(RUST, [0.0, 0.25, 0.5, 0.75, 1.0].map(|along| stave(along * end)), 1.2, 0.7).tone(0.25);
        m.capsules(WOOL, [stave(end), nock], 0.42, 0.42).tone(0.2);
    }
    if draw > 0.0 {
        let flight = (grip.origin - nock).normalize();
        m.capsules(WOOL, [nock, nock + flight * 18.0], 0.6, 0.6).tone(0.3);
        m.capsules(STEEL, [nock + flight * 18.0, nock + flight * 21.0], 1.3, 0.3).tone(0.3);
    }
}
