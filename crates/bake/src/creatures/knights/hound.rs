//! The hound: long, low and wolf-grey, with a spiked collar and the order's red coat.

use super::quadruped::Legs;
use crate::creatures::crypt::procedural::{AnimationParams, ProceduralCreature};
use crate::creatures::pose::SIDES;
use crate::job::BakeJob;
use crate::material::{GOLD, IVORY, Material, RED, VOID, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::transform::{at, v3};

const FUR: Material = Material::matte(ColorRamp::Stone).patterned(|surface| (surface.ramp, 0.1));
const LEGS: Legs =
    Legs { coat: FUR, feet: WOOL, half_width: 2.5, half_length: 5.6, length: 11.5, thickness: 1.1 };

pub(super) fn jobs() -> Vec<BakeJob> {
    ProceduralCreature { name: "hound", scale: 1.2, camera: Camera::ISOMETRIC, build: hound }.jobs()
}

fn hound(m: &mut Model, params: &AnimationParams) {
    let &AnimationParams { phase, pace, wind_up, strike, pain, death } = params;
    let height = 11.5 + (0.3 + pace) * phase.sin() - 3.5 * wind_up + 4.0 * strike - 8.2 * death;
    let pitch = 7.0 * pace * phase.cos() - 18.0 * wind_up + 12.0 * strike + 20.0 * pain;
    let trunk =
        at((0, 5.0 * strike - 3.0 * (wind_up + pain), height)).rx(pitch).ry(86.0 * death + 12.0 * pain);
    LEGS.build(m, trunk, params, strike);
    m.within(trunk, |m| {
        m.ellipsoid(FUR, (0, 3.6, -0.4), (3.4, 4.8, 4.2));
        m.capsules(FUR, [v3(0, 2, 0.6), v3(0, -6, 0.9)], 2.8, 2.6).blend(1.5);
        m.ellipsoid(RED, (0, 0.6, 1.1), (3.9, 4.6, 3.5)).tone(0.1);
        m.capsules(GOLD, [v3(0, 4, 4), v3(0, 0.5, 4.5), v3(0, -3, 3.7)], 0.7, 0.7).tone(0.2);
        let wag = 2.4 * (1.0 - death) * (phase * (2.0 - pace)).cos();
        let tail =
            [v3(0, -8, 2), v3(0.4 * wag, -11, 4.0 - pace), v3(wag, -12.0 - 3.0 * pace, 9.0 - 5.0 * pace)];
        m.capsules(FUR, tail, 1.6, 0.7);
        let head = v3(0, 10.4, 5.2 - 2.6 * (pace + wind_up + death));
        m.capsules(FUR, [v3(0, 5.5, 1), head], 2.8, 2.2);
        m.within(at(v3(0, 5.5, 1).lerp(head, 0.5)).along(head - v3(0, 5.5, 1)), |m| {
            m.cone(GOLD, 0, (3.1, 3, 0.6)).tone(0.15);
            for spike in 0..6 {
                m.capsules(GOLD, [3, 5].map(|out| at(0).rz(60 * spike).point((0, out, 0))), 0.8, 0.3)
                    .tone(0.3);
            }
        });
        m.within(m.snap(at(head).rx(-0.7 * pitch).rz(9.0 * (1.0 - pace) * phase.sin())), |m| {
            build_head(m, params)
        });
    });
}

fn build_head(m: &mut Model, params: &AnimationParams) {
    let gape = (0.25 + params.wind_up + params.pain + params.strike.powi(4)).min(1.0);
    m.ellipsoid(FUR, 0, (3, 3.2, 2.9)).tone(0.08);
    m.capsules(FUR, [v3(0, 1.5, -0.3), v3(0, 6, -0.5)], 2, 1.5).tone(0.1);
    m.ellipsoid(VOID, (0, 7.2, 0.1), 1.15);
    m.within(at((0, 0.8, -1.9)).rx(-42.0 * gape), |m| {
        m.capsules(WOOL, [v3(0, 0, -0.3), v3(0, 4.8, -0.3)], 1.5, 0.9);
        m.ellipsoid(RED, (0, 3.2, 0.5), (1.2, 2.3, 0.7)).tone(0.25);
    });
    for side in SIDES {
        let tip = v3(side * 3.0, -1.8 - 2.0 * (params.pace + params.wind_up), 6.4 - 1.5 * params.pace);
        m.capsules(FUR, [v3(side * 1.9, -0.8, 2), tip], 1.4, 0.4).tone(-0.12);
        m.ellipsoid(RED, (side * 1.6, 2.3, 1.3), 0.9).tone(0.3);
        m.capsules(IVORY, [v3(side, 5.4, -1.4), v3(side, 5.5, -2.9)], 0.55, 0.4).tone(0.3);
    }
}
