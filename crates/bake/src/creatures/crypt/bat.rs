//! A great bat, whose wings span most of a tile.

use glam::Vec3;

use super::procedural::{AnimationParams, ProceduralCreature};
use super::{AIRBORNE, EMBER, eyes};
use crate::creatures::pose::SIDES;
use crate::job::BakeJob;
use crate::material::{HEATH, IVORY, Material, VOID, WOOL};
use crate::model::Model;
use crate::transform::{at, v3};

const FUR: Material = WOOL;
const WEB: Material = HEATH.patterned(|surface| (surface.ramp, 0.27));

pub(super) fn jobs() -> Vec<BakeJob> {
    ProceduralCreature { name: "bat", scale: 1.2, camera: AIRBORNE, build: bat }.jobs()
}

fn bat(m: &mut Model, params: &AnimationParams) {
    let &AnimationParams { phase, pace, wind_up, strike, pain, death } = params;
    let flapping = (1.0 - wind_up - strike - death).max(0.0);
    let height =
        (22.0 - 2.0 * flapping * phase.cos() + 6.0 * wind_up - 6.0 * strike) * (1.0 - death * death) + 2.0;
    let pitch =
        (-24.0 - 16.0 * pace + 34.0 * (wind_up + pain) - 36.0 * strike) * (1.0 - death) - 88.0 * death;
    let trunk = at((0, 11.0 * strike - 4.0 * (wind_up + pain), height)).rx(pitch).ry(18.0 * pain);
    let beat = |lag: f32| flapping * (10.0 + 38.0 * (phase - lag).cos()) + 50.0 * wind_up - 20.0 * strike;
    for side in SIDES {
        wing(m, trunk.point((side * 2.4, 0, 2)), side, [beat(0.0), beat(0.9)], params);
    }
    m.within(trunk, |m| {
        m.ellipsoid(FUR, 0, (3.5, 3.2, 5.2));
        for side in SIDES {
            m.capsules(WEB, [v3(side * 1.6, 0, -4), v3(side * 2.4, 1.0 + 3.0 * strike, -8)], 1, 0.6);
        }
    });
    m.within(m.snap(at(trunk.point((0, 1.2, 6))).rx(14).ry(50.0 * death)), |m| {
        m.ellipsoid(FUR, 0, (3.7, 3.3, 3.1)).tone(0.05);
        m.ellipsoid(VOID, (0, 2.4, -1.6), (2, 1.2, 0.9 + wind_up + strike));
        m.ellipsoid(WEB, (0, 3.2, -0.3), 0.9);
        for side in SIDES {
            m.capsules(WEB, [v3(side * 2.3, 0, 2.4), v3(side * 4.2, -0.4, 7.6)], 1.8, 0.35);
            m.capsules(IVORY, [v3(side * 1.2, 3.3, -1.2), v3(side * 1.2, 3.6, -3.8)], 0.6, 0.3).tone(0.3);
            m.ellipsoid(VOID, (side * 1.8, 2.3, 0.8), 1.25);
        }
        eyes(m, EMBER, (1.8, 3, 0.8), 0.95, params.glow());
    });
}

/// The arm and the hand are each raised by their own angle, so the tip lags behind the stroke.
fn wing(m: &mut Model, shoulder: Vec3, side: f32, [arm, hand]: [f32; 2], params: &AnimationParams) {
    // The trailing edge hangs low, so that the web shows from every side.
    let droop = 0.95 * (1.0 - params.death);
    let reach = |raised: f32, out: f32, back: f32| {
        let (sin, cos) = raised.to_radians().sin_cos();
        v3(
            side * out * cos,
            -back * (1.0 - 0.8 * droop) - out * 0.25 - 0.4 * out * params.strike,
            out * sin - back * droop,
        )
    };
    let wrist = shoulder + reach(arm, 8.0, -3.5);
    let tips = [(13.0, 3.0), (9.0, 9.5), (2.5, 12.0)].map(|(out, back)| wrist + reach(hand, out, back));
    let edge = [tips[0], tips[1], tips[2], shoulder + reach(0.0, -1.0, 7.0), shoulder];
    for panel in edge.windows(2) {
        for rib in 0..6 {
            let across = rib as f32 / 6.0;
            let scallop = 1.0 - 0.9 * across * (1.0 - across);
            m.capsules(WEB, [wrist, wrist.lerp(panel[0].lerp(panel[1], across), scallop)], 0.5, 0.75)
                .blend(0.4);
        }
    }
    m.capsules(FUR, [shoulder, wrist, tips[0]], 1.5, 0.7).tone(0.05);
    m.capsules(IVORY, [wrist, wrist + v3(0, 1.6, 2.2)], 0.9, 0.3);
    for tip in &tips[1..] {
        m.capsules(WEB, [wrist, *tip], 1, 0.85).tone(-0.24);
    }
}
