//! The wisp: a skull in a blue flame, which swells and bursts.

use super::bones::{BLEACHED, skull};
use super::procedural::{AnimationParams, ProceduralCreature};
use super::{AIRBORNE, SPIRIT, flame};
use crate::job::BakeJob;
use crate::material::{Material, WOOL};
use crate::model::Model;
use crate::transform::{at, v3};

const LIT_BONE: Material = WOOL.glowing(0.86);

pub(super) fn jobs() -> Vec<BakeJob> {
    ProceduralCreature { name: "wisp", scale: 1.15, camera: AIRBORNE, build: wisp }.jobs()
}

fn wisp(m: &mut Model, params: &AnimationParams) {
    let &AnimationParams { phase, pace, wind_up, strike, pain, death } = params;
    let centre = v3(0, -3.0 * pain, (16.0 + 1.5 * phase.sin()) * (1.0 - death * death) + 3.4);
    let swell = 1.0 + 0.6 * wind_up - 0.3 * strike;
    m.within(m.snap(at(centre)).scaled(swell), |m| {
        m.within(at(0).rx(18.0 + 20.0 * pain).ry(30.0 * death), |m| {
            let bone = if death < 0.9 { LIT_BONE } else { BLEACHED };
            skull(m, bone, SPIRIT, params.glow(), (0.2 + wind_up + strike + pain).min(1.0));
        });
        let blaze = (1.0 - death) * (1.0 - strike) * (1.0 - 0.2 * pain);
        if blaze > 0.0 {
            let fire = SPIRIT.glowing(0.58 + 0.25 * wind_up);
            m.within(at((0, -3, 0)).rx(10.0 + 32.0 * pace).scaled(6.0 * blaze), |m| {
                flame(m, fire, phase * (1.0 + pace))
            });
            for spark in 0..3 {
                let rise = (phase / std::f32::consts::TAU + spark as f32 / 3.0).fract();
                m.ellipsoid(
                    SPIRIT,
                    (5 * spark - 5, -3.0 - 10.0 * pace * rise, 9.0 + 10.0 * rise),
                    1.2 * blaze * (1.1 - rise),
                );
            }
        }
    });
    if strike > 0.2 {
        for _ in 0..30 {
            let outward = m.random.direction() * v3(1, 1, 0.7);
            let far = m.random.between(17, 23) + 14.0 * (1.0 - strike);
            let streak = [far * (1.0 - 0.75 * strike * strike), far].map(|along| centre + outward * along);
            m.capsules(SPIRIT, streak, 2.8 * strike * strike + 0.4, 0.5).tone(0.5 * strike - 0.35);
        }
    }
}
