//! The sporeling: a puffball on legs, which runs at its victim, swells and bursts.

use super::VENOM;
use super::fungus::{STALK, scowl};
use super::procedural::{AnimationParams, ProceduralCreature};
use super::strokes::spray;
use crate::creatures::pose::SIDES;
use crate::job::BakeJob;
use crate::material::{GOLD, Material, RUST, VOID};
use crate::model::Model;
use crate::render::Camera;
use crate::transform::{at, v3};

const RIND: Material = GOLD.shiny(0.0).patterned(|surface| (surface.ramp, 0.24));

pub(super) fn jobs() -> Vec<BakeJob> {
    ProceduralCreature { name: "sporeling", scale: 1.0, camera: Camera::ISOMETRIC, build: sporeling }
        .compact_jobs()
}

fn sporeling(m: &mut Model, params: &AnimationParams) {
    let &AnimationParams { phase, pace, wind_up, strike, pain, death } = params;
    let burst = if strike > 0.0 { 1.0 - strike } else { death };
    if strike > 0.0 || death > 0.3 {
        husk(m);
        if burst < 1.0 {
            let reach = if strike > 0.0 { 21.0 + 9.0 * burst } else { 13.0 * burst };
            spray(m, VENOM, 26, (0, 0, 11), v3(1, 1, 0.7) * reach, 0.9 + 3.8 * (1.0 - burst).powi(2));
        }
        return;
    }
    let swell = 1.0 + 0.7 * wind_up - 0.12 * pain;
    let centre = v3(0, -2.0 * pain, 4.6 + 7.0 * swell + (0.6 + pace) * phase.sin().abs());
    for side in SIDES {
        let (ahead, lift) = params.step(side);
        let foot = v3(side * 3.4, 5.0 * ahead, 1.3 + 4.0 * lift);
        m.capsules(STALK, [v3(side * 2.4, 0, 7), foot], 1.5, 1.1);
        m.ellipsoid(STALK, foot + v3(0, 1.2, 0), (2, 3, 1.4));
    }
    m.within(m.snap(at(centre).rx(14.0 + 20.0 * pain).ry(9.0 * pace * phase.cos()).scaled(swell)), |m| {
        m.ellipsoid(RIND, 0, (7.6, 7.2, 7));
        m.cone(RUST, (0, 0, 7.2), (2.6, 1.8, 1.2)).tone(0.1);
        m.ellipsoid(VENOM, (0, 0, 8.8), 1.6 + 0.4 * phase.sin());
        let wart = if wind_up > 0.5 { VENOM } else { RUST };
        for (turn, tilt) in [
            (0, 42),
            (60, 50),
            (-60, 50),
            (95, 88),
            (-95, 88),
            (130, 52),
            (-130, 52),
            (180, 40),
            (160, 90),
            (-150, 96),
        ] {
            let outward = at(0).rz(turn).rx(-tilt);
            m.capsules(wart, [6.6, 8.8].map(|far| outward.point((0, 0, far))), 1.5, 0.6).tone(0.1);
        }
        m.within(at((0, 6, 0.8)), |m| scowl(m, VENOM, 2.8, params.glow()));
        m.ellipsoid(VOID, (0, 5.8, -3), (2.2, 1.2, 1.1 + pain));
    });
}

/// The split rind, open like a star.
fn husk(m: &mut Model) {
    m.ellipsoid(RUST, (0, 0, 1), (4, 4, 1.6)).tone(-0.1);
    for flap in 0..6 {
        m.within(at(0).rz(60 * flap), |m| {
            m.capsules(RIND, [v3(0, 4, 1), v3(0, 7, 1), v3(0, 9, 3.4)], 2.4, 0.5).tone(-0.1);
        });
    }
}
