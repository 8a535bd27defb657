//! The captain: a head taller than his men, in black and gold, with a winged helm and a greatsword.
//! The Marshal, who leads the siege, moves as he does.

use super::armour::{Livery, cape, great_helm, sword};
use super::{Knight, moves};
use crate::creatures::pose::{Pose, RIGHT, SIDES, attack};
use crate::creatures::rig::Body;
use crate::job::Job;
use crate::material::{FIRE, GOLD, Material, RED, STEEL, WOOL};
use crate::model::Model;
use crate::space::v3;

const BLACK_STEEL: Material = STEEL.shiny(0.3).patterned(|spot| (spot.ramp, -0.23));
/// Where the left hand holds the hilt, below the right.
const POMMEL: f32 = -2.8;

pub(super) fn jobs() -> Vec<Job> {
    let stance = moves::standing().feet((-4.4, -2, 2), (4.4, 2.2, 2));
    let guard = stance.right((-3.5, 7.5, 22), (-17, -12, 0)).two_handed(POMMEL);
    let captain = Knight { name: "captain", scale: 1.27, outfit, guard };
    let mut jobs = captain.fighting(cleave(guard));
    jobs.push(captain.animation("sweep", sweep(guard)));
    jobs.extend(captain.raiding(cleave(guard)));
    let marshal = Knight { name: "marshal", scale: 1.62, outfit: marshal, guard };
    jobs.extend(
        marshal.fighting(cleave(guard)).into_iter().chain([marshal.animation("sweep", sweep(guard))]),
    );
    jobs
}

/// White and gold, with the Lamp itself on a pole at his back.
fn marshal(m: &mut Model, body: &Body) {
    let (plate, is_alive) = (STEEL.patterned(|spot| (spot.ramp, 0.16)), body.pose.fire > 0.0);
    Livery { coat: WOOL, sleeves: plate, legs: plate, guards: GOLD, girth: 1.18 }.dress(m, body);
    cape(m, body, GOLD, 23.0, 7.0);
    m.within(body.torso, |m| {
        for side in SIDES {
            m.ball(GOLD, (side * 6.6, 0, 12), (3.9, 3.4, 2.6)).turned((0, side * 16.0, 0));
        }
        m.limb(GOLD, [v3(0, -4.5, 6), v3(0, -5.5, 24)], 0.8, 0.7);
        m.cone(GOLD, (0, -5.5, 24), (2, 3, 0.7));
        m.ball(if is_alive { FIRE } else { BLACK_STEEL }, (0, -5.5, 27), (2.5, 2.5, 3)).tone(0.15);
        m.cone(GOLD, (0, -5.5, 31), (3.2, 0.4, 1.5));
    });
    m.within(body.head, |m| {
        great_helm(m, plate);
        for spike in -2..=2 {
            m.limb(GOLD, [v3(1.5 * spike as f32, 1.5, 4), v3(2.4 * spike as f32, 1.5, 8.5)], 0.8, 0.3)
                .tone(0.2);
        }
    });
    m.within(body.pose.held(RIGHT), |m| sword(m, 25.0, 2.1));
}

fn cleave(guard: Pose) -> Vec<Pose> {
    let wound = guard.body((0, -2, 16), (13, 0, 16)).right((-4, -1, 36), (36, -34, 0));
    let blow = moves::lunging(guard).body((0, 4, 13.6), (-26, 0, -8)).right((-0.5, 16, 19), (-102, 0, 0));
    let spent = moves::lunging(guard).body((0, 4, 12.6), (-33, 0, -8)).right((-0.5, 15, 14), (-117, 0, 0));
    attack(guard, wound, blow, spent).into_iter().map(|pose| pose.two_handed(POMMEL)).collect()
}

/// He coils to his right, then spins a whole turn to his left with the blade level.
pub(in crate::creatures) fn sweep(guard: Pose) -> Vec<Pose> {
    let low = guard.feet((-6, -2, 2), (6, 2, 2));
    let coiled = low.body((0, -1, 13), (-12, 0, 62)).right((-9, -1, 21), (-80, 0, 135));
    let level = low.body((0, 0, 14), (-6, 0, -10)).right((0, 11, 22), (-90, 0, 0)).wind(1);
    let mut frames = attack(guard, coiled, level, level);
    for (pose, turn) in frames[4..].iter_mut().zip([-15, -135, -250, -340]) {
        *pose = if turn > -300 { level } else { level.toward(guard, 0.55) }.root(0, (0, 0, turn));
    }
    frames.into_iter().map(|pose| pose.two_handed(POMMEL)).collect()
}

fn outfit(m: &mut Model, body: &Body) {
    let black = BLACK_STEEL;
    Livery { coat: black, sleeves: black, legs: black, guards: GOLD, girth: 1.12 }.dress(m, body);
    cape(m, body, RED.patterned(|spot| (spot.ramp, -0.12)), 23.0, 6.6);
    m.within(body.pelvis, |m| _ = m.cone(GOLD, (0, 0, -4), (6.1, 5.9, 0.45)));
    m.within(body.torso, |m| {
        for side in SIDES {
            m.ball(black, (side * 6.4, 0, 12), (3.6, 3.2, 2.3)).turned((0, side * 16.0, 0));
            m.limb(GOLD, [v3(side * 7.5, 0, 13), v3(side * 10.5, 0, 15.4)], 1.2, 0.3).tone(0.15);
        }
    });
    m.within(body.head, |m| winged_helm(m, body.pose.fire > 0.0));
    m.within(body.pose.held(RIGHT), |m| sword(m, 24.0, 1.9));
}

fn winged_helm(m: &mut Model, alive: bool) {
    great_helm(m, BLACK_STEEL);
    m.cone(GOLD, (0, 0, 1.8), (3.85, 3.75, 0.45)).tone(0.1);
    for side in SIDES {
        if alive {
            m.ball(FIRE, (side * 1.4, 3.6, 0.4), 0.55);
        }
        for (x, y, z) in [(5.6, -2.0, 10.0), (7.4, -3.6, 7.6), (7.8, -4.8, 4.6)] {
            m.limb(GOLD, [v3(side * 3.6, -0.4, 2), v3(side * x, y, z)], 1.3, 0.5).tone(0.22);
        }
    }
}
