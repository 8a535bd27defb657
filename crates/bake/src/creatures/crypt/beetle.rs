//! The tomb beetle: a turquoise scarab, edged with gold, that charges horn first.

use super::eyes;
use super::procedural::{AnimationParams, ProceduralCreature};
use crate::creatures::pose::SIDES;
use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, IVORY, Material, RUST, SurfacePoint};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::transform::{at, v3};

const SHELL: Material = Material::matte(ColorRamp::Ghost).shiny(0.5);

pub(super) fn jobs() -> Vec<BakeJob> {
    ProceduralCreature { name: "tomb_beetle", scale: 1.25, camera: Camera::ISOMETRIC, build: beetle }
        .jobs_with_mine_sheets(1.1)
}

fn fluted(surface: &SurfacePoint) -> (ColorRamp, f32) {
    if surface.local.z < 0.6 {
        (ColorRamp::Gold, 0.16)
    } else {
        (surface.ramp, 0.07 * (surface.local.x * 1.7).sin())
    }
}

/// It backs off with its horn low and its wing cases open, and tosses. It dies on its back.
fn beetle(m: &mut Model, params: &AnimationParams) {
    let &AnimationParams { phase, pace, wind_up, strike, pain, death } = params;
    let height = 7.0 + 0.4 * phase.sin() + 22.0 * death * (1.0 - death) - 4.5 * death;
    let trunk = at((0, 9.0 * strike - 4.0 * wind_up - 2.0 * pain, height))
        .rx(14.0 * (strike + pain) - 11.0 * wind_up)
        .ry(180.0 * death + 3.0 * pace * phase.cos());
    for side in SIDES {
        for (y, beat) in [(5.0, 1.0), (0.0, -1.0), (-5.0, 1.0)] {
            let (ahead, lift) = params.step(beat * side);
            let planted = v3(side * 12.0, trunk.origin.y * 0.6 + y * 1.8 + 3.4 * ahead, 0.6 + 3.0 * lift);
            let foot = planted.lerp(trunk.point((side * 5.0, y * 1.3, -7)), (2.0 * death).min(1.0));
            let knee = trunk.point((side * 10.0, y * 1.4 + 1.6 * ahead, lift - 3.5 * death));
            m.capsules(RUST, [trunk.point((side * 4.0, y, -2)), knee, foot], 1.6, 0.7).tone(0.14);
        }
    }
    m.within(trunk, |m| {
        for y in [-8, -5, -2, 1] {
            m.ellipsoid(RUST, (0, y, -0.8), (6.0 - 0.4 * (y as f32 + 2.0).abs(), 2.6, 3)).tone(0.05);
        }
        for side in SIDES {
            let open = wind_up + 0.5 * strike;
            m.within(at((side * 2.0, 2, 1)).rx(-44.0 * open).rz(side * 40.0 * open), |m| {
                m.ellipsoid(SHELL.patterned(fluted), (side * 1.2, -6, 0), (4.8, 8.4, 6.0 - 2.5 * death));
            });
        }
        m.ellipsoid(GOLD, (0, 3.2, 1), (6.6, 1.6, 5.4 - 2.0 * death)).tone(0.1);
        m.ellipsoid(SHELL, (0, 5, 1), (6, 3.8, 4.8 - 2.0 * death));
        m.capsules(IVORY, [v3(0, 5, 4.6), v3(0, 7.6, 8), v3(0, 10.6, 8.6)], 1.5, 0.4);
        m.within(at((0, 9, -0.6)).rx(24.0 * strike - 22.0 * wind_up - 50.0 * death), |m| {
            m.ellipsoid(SHELL, 0, (3.8, 3.2, 2.8)).tone(-0.2);
            m.capsules(IVORY, [v3(0, 1.6, 0.6), v3(0, 6, 1.6), v3(0, 9, 5), v3(0, 10, 9.4)], 2.1, 1);
            for side in SIDES {
                m.capsules(IVORY, [v3(0, 10, 9.4), v3(side * 2.6, 9.4, 12.6)], 1, 0.35);
            }
            eyes(m, FIRE, (3, 1.9, 0.8), 1.1, params.glow());
        });
    });
}
