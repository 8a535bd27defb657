//! The swordsman: red surcoat, plumed helm, sword and heater shield.

use super::armour::{Outfit, cape, great_helm, lamp, sword};
use super::{KnightModel, animations};
use crate::creatures::pose::{LEFT, Pose, RIGHT, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{RED, STEEL, WOOL};
use crate::model::Model;
use crate::transform::{at, v3};

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing().right((-8, 5, 21), (-20, -12, 0)).left((6, 5, 21), (6, 0, -25));
    let knight = KnightModel { name: "swordsman", scale: 1.0, build_body, rest_pose };
    knight
        .soldier_animations(cut(rest_pose))
        .into_iter()
        .chain(knight.mine_animations(cut(rest_pose)))
        .collect()
}

pub(in crate::creatures) fn cut(rest_pose: Pose) -> Vec<Pose> {
    let wind_up = rest_pose
        .body((0, -2, 15.6), (10, 4, 30))
        .right((-7.5, -4, 36), (42, -26, 0))
        .left((3, 6, 23), (8, 0, 5));
    let lunge = animations::lunging(rest_pose).left((8, 3, 20), (0, 0, -60));
    let impact = lunge.body((0, 3.5, 14.4), (-20, 0, -22)).right((-2.5, 16, 23), (-86, 0, -4));
    let follow_through = lunge.body((0, 3.5, 13.8), (-27, 0, -30)).right((0, 14, 16), (-122, 0, -24));
    attack(rest_pose, wind_up, impact, follow_through)
}

pub(in crate::creatures) fn build_body(m: &mut Model, skeleton: &Skeleton) {
    Outfit::plate(RED).build_body(m, skeleton);
    cape(m, skeleton, RED, 16.0, 4.6);
    m.within(skeleton.head, |m| {
        great_helm(m, STEEL);
        m.capsules(RED, [v3(0, 0.5, 5), v3(0, -1.8, 6.8), v3(0, -4.8, 6), v3(0, -6.6, 3)], 1.7, 0.9)
            .tone(0.18);
    });
    m.within(skeleton.pose.held(RIGHT), |m| sword(m, 18.0, 1.4));
    m.within(skeleton.pose.held(LEFT), heater_shield);
}

fn heater_shield(m: &mut Model) {
    for (material, y, size) in [(STEEL, 1.8, 1.08), (RED, 2.3, 0.86)] {
        m.cuboid(material, (0, y, 2), (4.3 * size, 0.6, 3.0 * size)).tone(0.12);
        m.prism(material, (0, y, 2.0 - 5.9 * size), (4.3 * size, 0.6, 3.0 * size))
            .rotated((180, 0, 0))
            .tone(0.12);
    }
    m.within(at((0, 2.6, 0.6)).scaled(0.9), |m| lamp(m, WOOL));
}
