//! The prism: a floating crystal with one eye. Its shards gather before the eye to focus a beam.

use super::procedural::{AnimationParams, ProceduralCreature};
use super::{AIRBORNE, HEX, SPIRIT};
use crate::job::BakeJob;
use crate::material::{GOLD, Material, SurfacePoint, VOID, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

const CRYSTAL: Material = SPIRIT.patterned(facets);
const DULL: Material = Material::matte(ColorRamp::Spirit).shiny(0.4);

pub(super) fn jobs() -> Vec<BakeJob> {
    ProceduralCreature { name: "prism", scale: 1.1, camera: AIRBORNE, build: prism }.compact_jobs()
}

/// Each facet is one flat shade, and those beneath split the light into violet.
fn facets(surface: &SurfacePoint) -> (ColorRamp, f32) {
    let ramp = if surface.local_normal.z < -0.2 { ColorRamp::Hex } else { surface.ramp };
    (ramp, 0.3 * surface.normal.dot(v3(-0.45, 0.75, 0.5)))
}

fn prism(m: &mut Model, params: &AnimationParams) {
    let &AnimationParams { phase, pace, wind_up, strike, pain, death } = params;
    let centre = v3(0, -3.0 * (pain + strike), 28.0 + 1.6 * phase.sin() + 3.0 * wind_up);
    let crystal = CRYSTAL.glowing(0.48 + 0.1 * (wind_up + strike + pain));
    if death > 0.3 {
        return shatter(m, if death < 1.0 { crystal } else { DULL }, death);
    }
    m.within(m.snap(at(centre).rx(8.0 - 12.0 * pace + 10.0 * strike).ry(18.0 * pain)), |m| {
        gem(m, crystal);
        eye(m, params);
    });
    for index in 0..3 {
        let turn = 120.0 * index as f32 + phase.to_degrees() / 3.0;
        let orbit = at(0).rz(turn).point((0, 16, -5));
        let lens = at((0, 15, 0)).ry(turn).point((0, 0, 10));
        let place = centre + orbit.lerp(lens, (wind_up + 1.3 * strike).min(1.0));
        m.within(m.snap(at(place)), |m| shard(m, crystal));
    }
    if wind_up > 0.5 {
        m.ellipsoid(HEX, centre + v3(0, 15, 0), 3.6 * wind_up).tone(0.25);
    } else if strike > 0.4 {
        let beam = [centre + v3(0, 15, 1), centre + v3(0, 34, 1)];
        m.capsules(HEX, beam, 4.6 * strike, 1.6 * strike).tone(0.08);
    }
}

/// A six-sided column with pointed ends. It must be built first, because its facets are cut from all before it.
fn gem(m: &mut Model, crystal: Material) {
    m.cone(crystal, 0, (10, 10, 22));
    for side in 0..6 {
        for (height, slope) in [(5.0, 0.52), (0.0, 0.0), (-4.0, -0.56)] {
            m.within(at(0).rz(60 * side).then(at((0, 8, height)).along((0, 1, slope))), |m| {
                m.cuboid(crystal, (0, 0, 7), (12, 26, 7)).subtract();
            });
        }
    }
}

fn eye(m: &mut Model, params: &AnimationParams) {
    let open = 1.0 - 0.6 * params.pain;
    m.ellipsoid(VOID, (0, 6.4, 0.6), (6.4, 3.4, 5.6 * open));
    m.ellipsoid(WOOL.glowing(0.95), (0, 7.4, 0.6), (5.2, 3.6, 4.3 * open));
    m.ellipsoid(HEX.glowing(0.42), (0, 9.6, 1), (3, 2, 3.0 * open));
    m.ellipsoid(VOID, (0, 10.9, 1.3), (1.5, 1.1, 1.7 * open));
    m.capsules(GOLD, [v3(-6, 6.6, 4.6), v3(0, 9.4, 5), v3(6, 6.6, 4.6)], 1, 1).tone(0.2);
}

fn shard(m: &mut Model, crystal: Material) {
    m.cone(crystal, (0, 0, 2.6), (2.5, 0.1, 2.6));
    m.cone(crystal, (0, 0, -2.6), (0.1, 2.5, 2.6));
}

/// The pieces fly apart and fall, and the eye drops among them.
fn shatter(m: &mut Model, crystal: Material, death: f32) {
    let aloft = 1.0 - death * death;
    for piece in 0..11 {
        let height = m.random.between(14, 46) * aloft + 2.0;
        let place = at(0).rz(137 * piece).point((0, m.random.between(7, 17) * death.sqrt(), height));
        let tumble = at(place).rz(70 * piece).rx(m.random.between(55, 100) * death);
        let size = m.random.between(0.8, 1.5);
        m.within(tumble.scaled(size), |m| shard(m, crystal));
    }
    let ball = v3(0, 4, 4.0 + 24.0 * aloft);
    m.ellipsoid(WOOL, ball, 4).tone(0.25);
    m.ellipsoid(VOID, ball + v3(0, 2, 2.4), 1.7);
}
