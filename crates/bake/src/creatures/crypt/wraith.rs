//! The wraith: a floating shroud that carries a candle snuffer as long as itself.

use super::biped::{Biped, BipedGait, HUMAN};
use super::bones::BLEACHED;
use super::cloth::{Skirt, hood, sleeve};
use super::{SPIRIT, eyes};
use crate::creatures::animations;
use crate::creatures::pose::{RIGHT, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{GOLD, Material, STEEL, VOID};
use crate::model::Model;
use crate::transform::{at, v3};

const SHROUD: Material = STEEL.shiny(0.0).patterned(|surface| (surface.ramp, 0.12));

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing()
        .body((0, 0, 23), (-12, 0, 0))
        .right((-10, 4, 31), (-6, -20, 0))
        .left((10, 7, 29), 0);
    let wind_up = rest_pose
        .body((0, -3, 26), (14, 0, 18))
        .right((-8, 0, 42), (26, -20, 0))
        .left((12, 3, 39), 0)
        .glow(2);
    let impact = rest_pose
        .body((0, 4, 20), (-32, 0, -14))
        .right((-3, 13, 22), (-92, 0, -4))
        .left((10, 2, 24), 0)
        .wind(1);
    Biped {
        name: "wraith",
        scale: 1.1,
        rig: &HUMAN,
        build_body,
        rest_pose,
        gait: BipedGait::Float,
        falls_apart: true,
    }
    .jobs([("attack", attack(rest_pose, wind_up, impact.glow(2), impact.shifted((0, 0, -2))))])
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    let pose = &skeleton.pose;
    Skirt { length: 20.0, flare: 1.6, tatter: 1.0 }.hang(m, SHROUD, &pose.wind(0.35 + 0.65 * pose.wind));
    m.within(skeleton.torso, |m| {
        m.ellipsoid(SHROUD, (0, 0, 6.6), (4.8, 3.6, 6.6));
        m.ellipsoid(SHROUD, (0, -0.6, 11), (7.4, 4, 2.8)).blend(1);
    });
    skeleton.arms.iter().for_each(|arm| sleeve(m, SHROUD, BLEACHED, arm));
    m.within(skeleton.head, |m| {
        hood(m, SHROUD, (-9.0, 4.0));
        m.ellipsoid(VOID, (0, 1.4, -0.2), (4.2, 2.8, 4.6));
        eyes(m, SPIRIT, (1.9, 3.8, 0.6), 1.15, pose.glow);
    });
    let pole = pose.held(RIGHT);
    m.within(pole, |m| {
        m.capsules(GOLD, [v3(0, 0, -14), v3(0, 0, 19), v3(0, 1.6, 22), v3(0, 5, 22)], 0.8, 0.8).tone(-0.08);
    });
    // The cone hangs from its hook, mouth down, however the pole is held.
    let hook = pole.point((0, 5, 22));
    m.within(at(hook.with_z(hook.z.max(9.0))).rx(8.0 * pose.flutter.sin()), |m| {
        m.cone(GOLD, (0, 0, -4.2), (4.2, 0.7, 4.2)).tone(0.12);
        m.cone(GOLD, (0, 0, -8.4), (4.8, 4.4, 0.5)).tone(-0.1);
    });
}
