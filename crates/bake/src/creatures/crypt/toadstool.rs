//! The toadstool: a tall, bearded mushroom that leans on a staff and shakes spores from its cap.

use glam::Vec3;

use super::fungus::{STALK, cap, scowl};
use super::procedural::{AnimationParams, ProceduralCreature};
use super::strokes::{curve, spray};
use super::{AIRBORNE, VENOM};
use crate::creatures::pose::SIDES;
use crate::job::BakeJob;
use crate::material::{DIRT, HEATH, VOID, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

pub(super) fn jobs() -> Vec<BakeJob> {
    ProceduralCreature { name: "toadstool", scale: 1.0, camera: AIRBORNE, build: toadstool }.compact_jobs()
}

fn toadstool(m: &mut Model, params: &AnimationParams) {
    let &AnimationParams { phase, pace, wind_up, strike, pain, death } = params;
    let height = (42.0 + phase.sin().round() - 9.0 * wind_up + 4.0 * strike) * (1.0 - 0.88 * death * death);
    let lean = 2.0 - 6.0 * (wind_up + pain) + 4.0 * strike + 9.0 * death;
    let head = v3(2.0 * pace * phase.cos(), lean, height);
    for side in SIDES {
        let (ahead, lift) = params.step(side);
        let foot = v3(side * 5.6, 1.0 + 4.6 * ahead, 2.2 + 3.0 * lift);
        m.capsules(STALK, [v3(side * 3.6, 0, 9.0 - 6.0 * death), foot], 3.8, 3).tone(-0.16);
        m.ellipsoid(STALK, foot + v3(0, 2, -0.4), (3.6, 5, 2)).tone(-0.16);
    }
    let stem = [v3(0, 0, 12.0 - 9.0 * death), v3(0, -3, 0.55 * height), head];
    m.capsules(STALK, stem, 7.4, 4.4).tone(-0.1);
    arms(m, params, head);
    m.within(m.snap(at(head).rx(12.0 + 16.0 * pain)), |m| face(m, params));
    // It is tipped back, or it would hide the face from a camera that looks down.
    let shake = 18.0 * strike * (4.0 * phase).cos() + 14.0 * death;
    let crown = at(head + v3(0, -2, 8.0 - 3.0 * death))
        .rx(20.0 + 14.0 * (wind_up + pain) - 22.0 * (strike + death))
        .ry(shake);
    m.within(m.snap(crown.scaled(1.95)), |m| cap(m, ColorRamp::Ghost, params.glow(), 9));
    if strike > 0.0 {
        let spread = 42.0 - 14.0 * strike;
        spray(m, VENOM, 26, (0, 4, 12.0 + 24.0 * strike), (spread, spread, 10), 0.8 + 1.8 * strike);
    }
}

fn face(m: &mut Model, params: &AnimationParams) {
    m.ellipsoid(STALK, 0, (6.8, 6, 7.4)).tone(0.02);
    m.within(at((0, 5.2, 0.4)).scaled(1.2), |m| scowl(m, VENOM, 2.6, params.glow()));
    m.capsules(HEATH, [v3(0, 6.4, -0.6), v3(0, 8.4, -2.8)], 1, 1.6).tone(0.4);
    m.ellipsoid(VOID, (0, 5.6, -5), (2.2, 1.4, 1.0 + params.strike + params.pain));
    for lock in -2..=2i32 {
        let x = 2.0 * lock as f32;
        let length = (21 - 4 * lock.abs()) as f32;
        m.capsules(
            WOOL,
            [v3(x * 1.1, 5.4 - 0.3 * x.abs(), -6.6 + 0.7 * x.abs()), v3(x * 0.7, 5, -length)],
            2.1,
            0.7,
        )
        .tone(0.44);
    }
    // The ring of the stem, worn as a mantle.
    m.cone(HEATH, (0, -2.4, -9), (9.6, 5, 2.8)).tone(0.14);
}

fn arms(m: &mut Model, params: &AnimationParams, head: Vec3) {
    let &AnimationParams { wind_up, strike, death, .. } = params;
    for side in SIDES {
        let reach = 3.0 * params.step(-side).0;
        let hand = v3(
            side * (14.0 + 3.0 * strike),
            4.0 + reach,
            (23.0 + 7.0 * (strike - wind_up)) * (1.0 - death) + 2.0,
        );
        let shoulder = head.with_z(0.72 * head.z) + v3(side * 5.0, -2, 0);
        m.capsules(STALK, [shoulder, shoulder.midpoint(hand) + v3(side * 2.0, -2, -2), hand], 2.2, 1.6)
            .tone(-0.1);
        m.ellipsoid(STALK, hand, 3);
        if side < 0.0 {
            m.within(at(hand).rx(-90.0 * death), |m| {
                let staff = curve([v3(0, 0, -24), v3(2, 0, -10), v3(-3, 1, 0), v3(-1, 2, 9)]);
                m.capsules(DIRT, staff, 1, 1.5);
                m.within(at(staff[8]).scaled(0.42), |m| cap(m, ColorRamp::Fire, params.glow(), 0));
            });
        }
    }
}
