//! The swordsman: red surcoat, plumed helm, sword and heater shield.

use super::armour::{Livery, cape, great_helm, lamp, sword};
use super::{Knight, moves};
use crate::creatures::pose::{LEFT, Pose, RIGHT, attack};
use crate::creatures::rig::Body;
use crate::job::Job;
use crate::material::{RED, STEEL, WOOL};
use crate::model::Model;
use crate::space::{at, v3};

pub(super) fn jobs() -> Vec<Job> {
    let guard = moves::standing().right((-8, 5, 21), (-20, -12, 0)).left((6, 5, 21), (6, 0, -25));
    let knight = Knight { name: "swordsman", scale: 1.0, outfit, guard };
    knight.rank_and_file(cut(guard)).into_iter().chain(knight.raiding(cut(guard))).collect()
}

pub(in crate::creatures) fn cut(guard: Pose) -> Vec<Pose> {
    let wound = guard
        .body((0, -2, 15.6), (10, 4, 30))
        .right((-7.5, -4, 36), (42, -26, 0))
        .left((3, 6, 23), (8, 0, 5));
    let lunge = moves::lunging(guard).left((8, 3, 20), (0, 0, -60));
    let blow = lunge.body((0, 3.5, 14.4), (-20, 0, -22)).right((-2.5, 16, 23), (-86, 0, -4));
    let spent = lunge.body((0, 3.5, 13.8), (-27, 0, -30)).right((0, 14, 16), (-122, 0, -24));
    attack(guard, wound, blow, spent)
}

fn outfit(m: &mut Model, body: &Body) {
    Livery::plate(RED).dress(m, body);
    cape(m, body, RED, 16.0, 4.6);
    m.within(body.head, |m| {
        great_helm(m, STEEL);
        m.limb(RED, [v3(0, 0.5, 5), v3(0, -1.8, 6.8), v3(0, -4.8, 6), v3(0, -6.6, 3)], 1.7, 0.9).tone(0.18);
    });
    m.within(body.pose.held(RIGHT), |m| sword(m, 18.0, 1.4));
    m.within(body.pose.held(LEFT), heater_shield);
}

fn heater_shield(m: &mut Model) {
    for (material, y, size) in [(STEEL, 1.8, 1.08), (RED, 2.3, 0.86)] {
        m.block(material, (0, y, 2), (4.3 * size, 0.6, 3.0 * size)).tone(0.12);
        m.gable(material, (0, y, 2.0 - 5.9 * size), (4.3 * size, 0.6, 3.0 * size))
            .turned((180, 0, 0))
            .tone(0.12);
    }
    m.within(at((0, 2.6, 0.6)).scaled(0.9), |m| lamp(m, WOOL));
}
