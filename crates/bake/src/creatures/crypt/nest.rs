//! A spiders' nest in the mine: eggs heaped in silk, which swell before they hatch.

use super::VENOM;
use super::procedural::{AnimationParams, ProceduralCreature};
use crate::job::BakeJob;
use crate::material::WOOL;
use crate::model::Model;
use crate::render::Camera;
use crate::scenery::cylindrical;
use crate::transform::{at, v3};

pub(super) fn jobs() -> Vec<BakeJob> {
    ProceduralCreature { name: "nest", scale: 1.0, camera: Camera::ISOMETRIC, build: nest }.mine_jobs(1.0)
}

fn nest(m: &mut Model, params: &AnimationParams) {
    let swell = 1.0 + 0.04 * params.phase.sin() + 0.16 * params.wind_up - 0.12 * params.strike;
    let height = 1.0 - 0.8 * params.death;
    m.ellipsoid(WOOL, (0, 0, 10.0 * height), (10.0 * swell, 10.0 * swell, 13.0 * height * swell)).tone(0.15);
    for strand in 0..8 {
        let ends = [
            cylindrical(strand * 45, 5, 21.0 * height),
            cylindrical(strand * 45, 11, 8.0 * height),
            cylindrical(strand * 45, 16, 0),
        ];
        m.capsules(WOOL, ends, 1, 0.6).tone(0.35);
    }
    for egg in (0..14).filter(|_| params.death < 0.6) {
        let rise = 3.0 + 1.3 * egg as f32;
        m.within(at(cylindrical(egg * 137, (11.0 - 0.3 * egg as f32) * swell, rise * height)), |m| {
            m.ellipsoid(VENOM, v3(0, 0, 0), 2.6)
                .tone(0.12 * (params.phase + egg as f32).sin() - 0.3 + 0.15 * params.glow());
        });
    }
}
