//! The taper: a penitent inside a candle as big as a barrel, with kegs of powder round his waist.

use super::armour::{LEATHER, WAX, candle_flame};
use super::{KnightModel, animations};
use crate::creatures::pose::{SIDES, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{FIRE, RED, SKIN, STEEL, VOID};
use crate::model::Model;
use crate::transform::{at, v3};

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing().body((0, 0, 15), (-7, 0, 0)).both_hands((11.5, 4, 27));
    let squat = rest_pose.feet((-6, 0, 2), (6, 0, 2)).body((0, 0, 9), (4, 0, 0)).both_hands((11, 1, 31));
    let wind_up = squat.effort(1).glow(2);
    let impact = wind_up.body((0, 0, 17), (10, 0, 0)).both_hands((14, 0, 33)).glow(2.4);
    KnightModel { name: "taper", scale: 1.0, build_body, rest_pose }
        .combat_animations(attack(rest_pose, wind_up, impact, wind_up))
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    let pose = &skeleton.pose;
    for limb in skeleton.legs.iter().chain(&skeleton.arms) {
        m.capsules(SKIN, [limb.root, limb.joint, limb.end], 1.6, 1.2).tone(-0.06);
        m.ellipsoid(SKIN, limb.end + v3(0, 0.8, -0.3), (1.7, 2.4, 1.5));
    }
    m.within(skeleton.torso, |m| {
        let girth = 5.6 + 1.4 * pose.effort;
        m.cone(WAX, (0, 0, 8.5), (girth, girth - 0.4, 10.5));
        for drip in 0..9 {
            let top = at(0).rz(40 * drip + 20).point((0, girth - 0.7, 18.8));
            // The front is left clear for his face.
            let length = if (2..7).contains(&drip) { m.random.between(4, 10) } else { 1.5 };
            m.capsules(WAX, [top, top - v3(0, 0, length)], 1.5, 1.1).tone(0.14);
        }
        let eye = if pose.effort > 0.5 { FIRE } else { VOID };
        for side in SIDES {
            m.ellipsoid(eye, (side * 2.2, girth - 0.9, 13), (1.4, 1.2, 1.8));
        }
        m.ellipsoid(eye, (0, girth - 0.5, 8.4), (1.5, 0.9, 1.0 + 1.2 * pose.effort));
        m.cone(LEATHER, (0, 0, 1.5), (girth + 0.4, girth + 0.4, 0.9));
        for keg in 0..5 {
            let place = at(0).rz(72 * keg + 36).point((0, girth + 1.0, 1));
            m.ellipsoid(RED, place, (2.3, 2.3, 3)).tone(0.16);
            m.cone(STEEL, place, (2.4, 2.4, 0.45)).tone(-0.2);
        }
        m.capsules(VOID, [v3(0, 0, 19), v3(0, 0, 21.5)], 0.7, 0.6);
        candle_flame(m, (0, 0, 20.5), 2.7 * pose.glow, pose.flutter);
    });
}
