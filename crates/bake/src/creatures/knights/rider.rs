//! The rider: a lancer on a bay horse in a red and white caparison. It rears before it charges.

use super::RIG;
use super::armour::{Outfit, cape, great_helm, lamp};
use super::quadruped::Legs;
use crate::creatures::animations;
use crate::creatures::crypt::procedural::{AnimationParams, ProceduralCreature};
use crate::creatures::pose::{RIGHT, SIDES};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{GOLD, MANE, Material, RED, STEEL, VOID, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::transform::{at, v3};

const BAY: Material = Material::matte(ColorRamp::Rust).shiny(0.15);
const LEGS: Legs =
    Legs { coat: BAY, feet: WOOL, half_width: 3.8, half_length: 9.5, length: 20.0, thickness: 1.55 };

pub(super) fn jobs() -> Vec<BakeJob> {
    ProceduralCreature { name: "rider", scale: 0.98, camera: Camera::ISOMETRIC, build: horse }.jobs()
}

fn horse(m: &mut Model, params: &AnimationParams) {
    let &AnimationParams { phase, pace, wind_up, strike, pain, death } = params;
    let height = 20.0 + 1.2 * pace * phase.sin() + 3.5 * wind_up - 1.5 * strike - 14.0 * death;
    let pitch = 5.0 * pace * phase.cos() + 30.0 * wind_up - 5.0 * strike + 12.0 * pain;
    let trunk = at((-8.0 * death, -3.0 * wind_up, height)).rx(pitch).ry(88.0 * death + 6.0 * pain);
    LEGS.build(m, trunk, params, wind_up);
    m.within(trunk, |m| {
        m.capsules(BAY, [v3(0, -8.5, 0.6), v3(0, 8, 0)], 5.6, 5.8);
        for (y, cloth) in [(-8.0, WOOL), (-2.7, RED), (2.7, RED), (7.6, WOOL)] {
            m.cone(cloth, (0, y, -2.2), (7, 6, 3.8)).tone(0.08);
            m.ellipsoid(cloth, (0, y, 1.6), (6.1, 5.6, 5)).tone(0.08);
            m.cone(GOLD, (0, y, -5.2), (7.2, 7.1, 0.5)).tone(0.1);
        }
        // The belly, which shows once it has fallen.
        m.ellipsoid(BAY, (0, 0, -5), (5.2, 12, 1.0 + 3.0 * death));
        for side in SIDES {
            m.within(at((side * 6.5, -8, -1.6)).rz(90).scaled(0.75), |m| lamp(m, RED));
        }
        let swish = 1.6 * phase.sin();
        let run = pace.max(strike);
        let tail =
            [v3(0, -13, 4), v3(0.5 * swish, -17, 3.0 + run), v3(swish, -18.0 - 5.0 * run, -7.0 + 8.0 * run)];
        m.capsules(MANE, tail, 2, 1.3).tone(-0.1);
        let poll = v3(0, 16.0 + 3.0 * strike, 14.0 - 5.0 * strike + 0.5 * phase.cos());
        m.capsules(BAY, [v3(0, 9.5, 3), poll], 4.4, 2.7).tone(0.06);
        m.capsules(MANE, [v3(0, 6.5, 7.5), poll + v3(0, -2, 2)], 1.5, 1.6).tone(-0.1);
        m.within(m.snap(at(poll).rx(-38.0 + 20.0 * (strike + pain))), build_head);
        m.within(at((0, -1.5, -7.2)).scaled(0.94), |m| seat_rider(m, params));
    });
}

fn build_head(m: &mut Model) {
    m.capsules(BAY, [v3(0, 0.5, 0), v3(0, 8.5, -0.3)], 3.2, 2.1).tone(0.1);
    m.capsules(STEEL, [v3(0, 0.8, 1.5), v3(0, 7, 0.9)], 2.3, 1.4).tone(0.15);
    m.capsules(RED, [v3(0, -0.5, 3), v3(0, -3.5, 6.5)], 1, 1.6).tone(0.2);
    for side in SIDES {
        m.capsules(BAY, [v3(side * 1.9, -1, 1.8), v3(side * 2.6, -3.2, 4.6)], 1.1, 0.4);
        m.ellipsoid(VOID, (side * 2.7, 2.4, 0.8), 0.85);
    }
}

/// The lance comes down as the horse goes up.
fn seat_rider(m: &mut Model, params: &AnimationParams) {
    let &AnimationParams { phase, pace, wind_up, strike, pain, .. } = params;
    let couched = wind_up.max(strike.sqrt());
    let pose = animations::standing()
        .body((0, 0, 16.5), (18.0 * pain - 5.0 * pace - 24.0 * couched, 0, 0))
        .feet((-8, 3, 4.5), (8, 3, 4.5))
        .right(
            (-8.5, 3.0 + 3.0 * couched, 21),
            (-10.0 - 82.0 * couched - 10.0 * wind_up, -6.0 + 6.0 * couched, 0),
        )
        .left((4, 7, 21), 0)
        .flutter(phase)
        .wind(0.4 + 0.6 * pace.max(strike));
    RIG.build(m, &pose, lancer);
}

fn lancer(m: &mut Model, skeleton: &Skeleton) {
    Outfit::plate(STEEL).build_body(m, skeleton);
    cape(m, skeleton, RED, 11.0, 4.6);
    m.within(skeleton.head, |m| {
        great_helm(m, STEEL);
        m.capsules(WOOL, [v3(0, 0, 5), v3(0, -2, 7.6), v3(0, -6, 6.6)], 1.3, 1.6).tone(0.25);
    });
    m.within(skeleton.pose.held(RIGHT), |m| {
        m.capsules(WOOL, [v3(0, 0, -6), v3(0, 0, 25)], 1.2, 0.7).tone(0.2);
        m.cone(STEEL, (0, 0, 3.4), (3, 1, 1.7)).tone(0.1);
        for band in [9, 15, 21] {
            m.cone(RED, (0, 0, band), (1.3, 1.2, 1.4)).tone(0.2);
        }
        m.cone(STEEL, (0, 0, 27.5), (1.5, 0.1, 3)).tone(0.35);
    });
}
