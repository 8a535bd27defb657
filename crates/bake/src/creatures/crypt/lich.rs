//! The lich: an antlered skull over a floating violet robe, with a lantern on its staff.

use super::biped::{Biped, Gait, HUMAN};
use super::bones::{BLEACHED, ribcage, skull};
use super::cloth::{Skirt, cape, sleeve};
use super::{cultist, flame};
use crate::creatures::moves;
use crate::creatures::pose::{LEFT, Pose, RIGHT, SIDES, attack};
use crate::creatures::rig::Body;
use crate::job::Job;
use crate::material::{GHOST, GOLD, HIDE, Material};
use crate::model::Model;
use crate::space::{at, v3};

const ROBE: Material = HIDE.patterned(|spot| (spot.ramp, 0.14));

pub(super) fn jobs() -> Vec<Job> {
    let guard = moves::standing()
        .body((0, 0, 23), 0)
        .gaze((16, 0, 0))
        .right((-12, 2, 30), (0, -7, 0))
        .left((11, 6, 29), 0);
    Biped { name: "lich", scale: 1.75, rig: &HUMAN, flesh, guard, gait: Gait::Floats, brittle: true }.jobs([
        ("attack", cultist::cast(guard)),
        ("nova", nova(guard)),
        ("summon", summon(guard)),
    ])
}

/// It curls round its own light, then flings itself open.
fn nova(guard: Pose) -> Vec<Pose> {
    let curled = guard
        .body((0, -2, 19), (-36, 0, 0))
        .gaze((-12, 0, 0))
        .right((-2, 9, 22), (-6, 24, 0))
        .left((1, 9, 23), 0);
    let flung = guard
        .body((0, 0, 27), (16, 0, 0))
        .gaze((36, 0, 0))
        .right((-17, 1, 39), (0, -34, 0))
        .left((17, 1, 40), 0);
    attack(guard, curled.fire(2.6), flung.effort(1).fire(3).wind(1), flung.effort(0.6).fire(1.4))
}

/// It reaches down to the dead and hauls them up.
fn summon(guard: Pose) -> Vec<Pose> {
    let reaching = guard
        .body((0, 0, 18), (-34, 14, 18))
        .gaze((-6, 0, 0))
        .left((10, 11, 12), 0)
        .right((-11, 2, 27), (4, -16, 0));
    let hauling = guard
        .body((0, 0, 26), (12, -8, 0))
        .gaze((38, 0, 0))
        .left((10, 4, 48), 0)
        .right((-12, 4, 38), (0, -10, 0));
    attack(guard, reaching.fire(2.4), hauling.effort(1).fire(3), hauling.effort(0.7).fire(2))
}

fn flesh(m: &mut Model, body: &Body) {
    let pose = &body.pose;
    Skirt { length: 21.0, flare: 3.4, tatter: 1.0 }.hang(m, ROBE, pose);
    cape(m, ROBE, body, 24.0);
    m.within(body.torso, |m| {
        ribcage(m);
        m.cone(GOLD, (0, 0, 2.8), (4.9, 4.2, 0.9)).tone(0.1);
        m.gable(GOLD, (0, 5, -3), (2, 0.6, 5.6)).turned((190, 0, 0)).tone(0.1);
        if pose.fire > 0.0 {
            m.ball(GHOST, (0, 3.6, 7.8), 1.0 + 0.5 * pose.fire);
        }
        for side in SIDES {
            m.limb(ROBE, [v3(side * 4.6, 0, 11), v3(side * 3.4, 0.4, 4)], 2.4, 1.8);
            m.limb(
                GOLD,
                [v3(side * 4.6, 0, 12), v3(side * 8.0, 0, 12.4), v3(side * 10.6, 0, 14.6)],
                2.3,
                0.3,
            )
            .tone(0.05);
            m.limb(ROBE, [v3(side * 2.0, -3, 13), v3(side * 5.6, -4.4, 19.5)], 2.6, 0.5).tone(-0.1);
        }
    });
    body.arms.iter().for_each(|arm| sleeve(m, ROBE, BLEACHED, arm));
    m.within(body.head.scaled(0.85), |m| {
        skull(m, BLEACHED, GHOST, pose.fire.min(2.0), pose.effort);
        antlers(m);
    });
    staff(m, pose);
    if pose.fire > 0.5 {
        m.within(at(pose.hands[LEFT] + v3(0, 0.6, 2.4)).scaled(1.3 * pose.fire), |m| {
            flame(m, GHOST, pose.flutter)
        });
    }
}

fn antlers(m: &mut Model) {
    for side in SIDES {
        let beam =
            [v3(side * 3.0, 0, 4), v3(side * 6.6, -1.4, 6.4), v3(side * 9.0, -3, 10), v3(side * 8.6, -3, 15)];
        m.limb(BLEACHED, beam, 1.1, 0.4).tone(-0.08);
        for (fork, reach) in [(0, v3(0.4, 3.4, 4.6)), (1, v3(-1.4, 1, 5.4)), (2, v3(4.2, -2, 2.6))] {
            m.limb(BLEACHED, [beam[fork], beam[fork] + reach * v3(side, 1, 1)], 0.8, 0.3);
        }
    }
}

fn staff(m: &mut Model, pose: &Pose) {
    let staff = pose.held(RIGHT);
    let crook = [v3(0, 0, -19), v3(0, 0, 17), v3(-1.2, 1, 20), v3(-3.6, 2.6, 20.4), v3(-5, 3.6, 18.4)];
    m.limb(BLEACHED, crook.map(|point| staff.point(point)), 0.7, 0.7).tone(-0.16);
    let hook = staff.point(crook[4]);
    m.within(at(hook.with_z(hook.z.max(8.4))).ry(7.0 * pose.flutter.sin()), |m| {
        m.cone(GOLD, (0, 0, -1.4), (2.9, 0.5, 1.1)).tone(0.1);
        m.cone(GOLD, (0, 0, -7.6), (1.8, 2.6, 0.6));
        for (x, y) in [(-2.2, 0.0), (2.2, 0.0), (0.0, -2.2), (0.0, 2.2)] {
            m.limb(GOLD, [v3(x, y, -2.4), v3(x, y, -7.4)], 0.35, 0.35);
        }
        if pose.fire > 0.0 {
            m.ball(GHOST, (0, 0, -4.8), 1.2 + pose.fire).tone(0.12);
        }
    });
}
