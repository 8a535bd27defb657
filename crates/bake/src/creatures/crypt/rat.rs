//! A rat the size of a dog, with a naked pink tail.

use super::procedural::{AnimationParams, ProceduralCreature};
use super::{EMBER, eyes};
use crate::creatures::pose::SIDES;
use crate::job::BakeJob;
use crate::material::{HEATH, IVORY, Material, RED, SAND, VOID};
use crate::model::Model;
use crate::render::Camera;
use crate::transform::{at, v3};

const FUR: Material = SAND.patterned(|surface| (surface.ramp, 0.14));
const PINK: Material = HEATH.patterned(|surface| (surface.ramp, 0.36));

pub(super) fn jobs() -> Vec<BakeJob> {
    ProceduralCreature { name: "rat", scale: 1.3, camera: Camera::ISOMETRIC, build: rat }
        .jobs_with_mine_sheets(1.0)
}

fn rat(m: &mut Model, params: &AnimationParams) {
    let &AnimationParams { phase, pace, wind_up, strike, pain, death } = params;
    let height = 7.5 + (0.3 + pace) * phase.sin() + 2.5 * wind_up + 2.0 * strike - 5.4 * death;
    let pitch = 7.0 * pace * phase.cos() + 46.0 * wind_up - 6.0 * strike + 20.0 * pain;
    let trunk =
        at((0, 8.0 * strike - 3.0 * (wind_up + pain), height)).rx(pitch).ry(150.0 * death + 14.0 * pain);
    for side in SIDES {
        for (y, beat, haunch) in [(4.4, 1.0, 1.8), (-4.6, -1.0, 3.0)] {
            let (ahead, lift) = params.step(beat);
            let planted = v3(side * 4.0, trunk.origin.y + y + 4.0 * ahead - 3.0 * strike, 0.9 + 3.0 * lift);
            let loose = if beat > 0.0 { wind_up + strike + death } else { death };
            let paw = planted.lerp(trunk.point((side * 3.4, y + 2.4, -6.6)), loose.min(1.0));
            m.capsules(FUR, [trunk.point((side * 2.8, y, -1)), paw], haunch, 0.9).tone(-0.1);
            m.ellipsoid(PINK, paw + v3(0, 0.9, 0), (1.2, 1.9, 0.9));
        }
    }
    let rump = trunk.point((0, -8, -0.5));
    let tail = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0f32].map(|along| {
        let curl = (1.0 - death) * 7.0 * along.powi(3) - (rump.z - 1.0) * (along * 2.0).min(1.0);
        rump + v3(4.0 * along * (phase - 4.0 * along).sin(), -15.0 * along, curl)
    });
    m.capsules(PINK, tail, 1.3, 0.55);
    m.within(trunk, |m| {
        m.ellipsoid(FUR, (0, -3, 0.6), (4.8, 6, 4.8));
        m.ellipsoid(FUR, (0, 3, 0), (3.7, 5, 3.6)).blend(2);
        for _ in 0..16 {
            let (x, y) = (m.random.jitter(2.4), m.random.between(-6, 4));
            let root = v3(x, y, 4.0 - 0.4 * x.abs() - 0.25 * (y + 3.0).abs());
            m.capsules(FUR, [root, root + v3(x * 0.4, -2.6, 2.2 + wind_up)], 1.2, 0.3).tone(-0.16);
        }
        m.within(m.snap(at((0, 8, 1.2)).rx(4.0 - 0.6 * pitch).rz(7.0 * (1.0 - pace) * phase.sin())), |m| {
            head(m, params)
        });
    });
}

fn head(m: &mut Model, params: &AnimationParams) {
    let gape = (params.wind_up + params.pain + params.strike.powi(4)).min(1.0);
    m.capsules(FUR, [v3(0, 0, 0), v3(0, 6, -0.6)], 3.3, 1.2).tone(0.1);
    m.ellipsoid(PINK, (0, 7.2, -0.3), 1.1);
    m.within(at((0, 0.5, -1.8)).rx(-6.0 - 40.0 * gape), |m| {
        m.capsules(FUR, [v3(0, 0, -0.3), v3(0, 4.6, -0.3)], 1.7, 0.8);
        m.ellipsoid(RED, (0, 2.8, 0.5), (1.3, 2, 0.7)).tone(0.2);
    });
    for side in SIDES {
        m.ellipsoid(PINK, (side * 3.2, -0.8, 3.6), (2.1, 1, 2.3)).rotated((0, 0, side * -30.0));
        m.ellipsoid(VOID, (side * 1.6, 2.3, 1.1), 1.45);
        m.capsules(IVORY, [v3(side * 0.6, 6, -1.4), v3(side * 0.6, 6.2, -3.8)], 0.65, 0.45).tone(0.25);
    }
    eyes(m, EMBER, (2.2, 2.8, 1.5), 0.85, params.glow());
}
