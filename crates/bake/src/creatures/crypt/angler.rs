//! The angler: a fish that is mostly mouth, on two legs, with a lure that flares.

use super::procedural::{AnimationParams, ProceduralCreature};
use super::strokes::curve;
use crate::creatures::pose::SIDES;
use crate::job::BakeJob;
use crate::material::{BLUE, FIRE, IVORY, Material, RED, RUST, VOID, WOOL};
use crate::model::Model;
use crate::render::Camera;
use crate::transform::{at, v3};

const SCALES: Material = BLUE.shiny(0.25).patterned(|surface| (surface.ramp, 0.1));
const FIN: Material = RUST.patterned(|surface| (surface.ramp, 0.16));

pub(super) fn jobs() -> Vec<BakeJob> {
    ProceduralCreature { name: "angler", scale: 1.1, camera: Camera::ISOMETRIC, build: angler }.compact_jobs()
}

fn angler(m: &mut Model, params: &AnimationParams) {
    let &AnimationParams { phase, pace, wind_up, strike, pain, death } = params;
    let height = 16.0 + 0.8 * phase.sin() - 3.5 * wind_up + 2.0 * strike - 9.5 * death;
    let trunk = at((0, 3.0 * (strike - wind_up - pain), height))
        .rx(8.0 - 12.0 * wind_up + 14.0 * strike + 16.0 * pain)
        .ry(7.0 * pace * phase.sin() + 100.0 * death);
    for side in SIDES {
        let (ahead, lift) = params.step(side);
        let planted = v3(side * 7.0, 5.0 * ahead - 1.0, 1.2 + 4.0 * lift);
        let foot = planted.lerp(trunk.point((side * 4.0, 0, -15)), death);
        let hip = trunk.point((side * 5.0, -3, -5));
        m.capsules(SCALES, [hip, hip.midpoint(foot) + v3(side * 3.0, -2, 0), foot], 3, 1.3);
        for toe in [-2.6, 0.0, 2.6] {
            m.capsules(FIN, [foot, foot + v3(toe + side, 4.6, -0.3)], 1.4, 0.9);
        }
    }
    m.within(m.snap(trunk), |m| {
        body(m, params);
        jaws(m, (0.45 - 0.4 * wind_up + 0.6 * strike + 0.3 * pain).min(1.0));
        lure(m, params);
    });
}

fn body(m: &mut Model, params: &AnimationParams) {
    m.ellipsoid(SCALES, (0, 0, 1.4), (9.4, 9.6, 7.8));
    m.capsules(SCALES, [v3(0, -4, 0), v3(0, -14, 1)], 6, 1.8).blend(2);
    for ray in -2..=2i32 {
        let tip = v3(2.0 * params.phase.sin(), -19 - ray.abs(), 1.0 + 3.2 * ray as f32);
        m.capsules(FIN, [v3(0, -14, 1), tip], 1.6, 0.9);
    }
    for (y, z) in [(-2.0, 8.4), (-5.6, 7.4), (-9.0, 5.0)] {
        m.capsules(FIN, [v3(0, y, z), v3(0, y - 3.0, z + 5.0)], 1.8, 0.4);
    }
    for side in SIDES {
        for z in [-2.6, 0.0, 2.6] {
            m.capsules(FIN, [v3(side * 8.6, -1, -1), v3(side * 14.0, -4, z)], 1.4, 0.7);
        }
        let white = if params.glow() > 0.0 { WOOL.glowing(0.8) } else { WOOL };
        m.ellipsoid(white, (side * 5.4, 5.2, 6), 2.7);
        m.ellipsoid(VOID, (side * 6.2, 7.2, 6.5), 1.2);
    }
}

fn jaws(m: &mut Model, gape: f32) {
    m.ellipsoid(VOID, (0, 4.6, -1.8), (7.8, 6, 3.8));
    for tooth in -2..=2 {
        let root = at(0).rz(tooth * 25).point((0, 9.6, 1.6));
        m.capsules(IVORY, [root, root + v3(0, 1.4, -3.2)], 1, 0.3).tone(0.2);
    }
    m.within(at((0, -1, -3.4)).rx(-30.0 * gape), |m| {
        m.ellipsoid(SCALES, (0, 5.4, -1), (9.2, 9.6, 3)).tone(0.08);
        m.ellipsoid(RED, (0, 6, 0.6), (7, 7, 1.8));
        for tooth in 0..6 {
            let root = at((0, 5.4, 0)).rz(tooth * 32 - 80).point((0, 8.4, 0));
            m.capsules(IVORY, [root, root + v3(0, 0.6, 5.4)], 1.2, 0.3).tone(0.2);
        }
    });
}

fn lure(m: &mut Model, params: &AnimationParams) {
    let &AnimationParams { phase, wind_up, strike, death, .. } = params;
    let bulb =
        v3(1.5 * phase.cos() + 4.0 * death, 14.0 - 14.0 * wind_up + 4.0 * strike, 18.0 + 11.0 * wind_up);
    m.capsules(SCALES, curve([v3(0, 2, 8), v3(0, -2, 22), bulb + v3(0, -3, 12), bulb]), 1.3, 0.7).tone(0.1);
    let light = if params.glow() > 0.0 { FIRE.glowing(0.78 + 0.2 * (wind_up + strike)) } else { WOOL };
    m.ellipsoid(light, bulb, 2.9 + 1.8 * wind_up + 3.2 * strike);
    if strike > 0.3 {
        // The star faces the camera from every side.
        m.within(m.side_to_camera(at(bulb)), |m| {
            for ray in 0..8 {
                let tip = at(0).ry(45 * ray).point((0, 0, strike * if ray % 2 == 0 { 19.0 } else { 13.0 }));
                m.capsules(FIRE, [tip * 0.2, tip], 2.2, 0.3);
            }
        });
    }
}
