//! The slime: a glowing blob with the skull of its last meal. It is plain enough to be drawn small.

use super::VENOM;
use super::bones::{BLEACHED, skull};
use super::procedural::{AnimationParams, ProceduralCreature};
use crate::creatures::pose::SIDES;
use crate::job::BakeJob;
use crate::material::{FIRE, Material, SurfacePoint};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::transform::{at, v3};

const JELLY: Material = VENOM.glowing(0.5).patterned(wet);
const DARK: Material = VENOM.glowing(0.0);
const SPENT: Material =
    Material::matte(ColorRamp::Venom).shiny(0.5).patterned(|surface| (surface.ramp, -0.22));

pub(super) fn jobs() -> Vec<BakeJob> {
    let slime = ProceduralCreature { name: "slime", scale: 1.1, camera: Camera::ISOMETRIC, build: slime };
    slime.jobs().into_iter().chain(ProceduralCreature { name: "spitter", ..slime }.mine_jobs(0.85)).collect()
}

/// Brighter on top, with a hard highlight at the upper left.
fn wet(surface: &SurfacePoint) -> (ColorRamp, f32) {
    let glint = surface.normal.dot(v3(0.05, 0.68, 0.73)) > 0.975;
    (surface.ramp, 0.16 * surface.normal.z + if glint { 0.4 } else { 0.0 })
}

fn slime(m: &mut Model, params: &AnimationParams) {
    let &AnimationParams { phase, pace, wind_up, strike, pain, death } = params;
    let jelly = if death < 1.0 { JELLY } else { SPENT };
    let tall = (1.0 + (0.07 + 0.15 * pace) * phase.sin() + 0.55 * wind_up - 0.2 * strike - 0.3 * pain)
        * (1.0 - 0.88 * death);
    let wide = tall.max(0.55).sqrt().recip();
    let lean = 2.5 * pace * phase.cos() - 5.0 * wind_up + 13.0 * strike - 3.0 * pain;
    let crown = v3(0, lean, 10.0 * tall);
    m.ellipsoid(jelly, (0, lean * 0.25, 3.0 * tall), (11.0 * wide, 11.0 * wide, 6.5 * tall));
    m.ellipsoid(jelly, crown, (8.2 * wide, 8.2 * wide, 8.6 * tall)).blend(4.0 * tall);
    for lobe in 0..7 {
        let ooze = 11.0 * wide + (phase + 2.4 * lobe as f32).sin() + m.random.jitter(1.2);
        m.ellipsoid(jelly, at(0).rz(51 * lobe).point((0, ooze, 0.4)), (3, 3, 0.8 + 1.4 * tall))
            .blend(2.0 * tall);
        let splash = (strike - 0.6).max(pain * 0.3).max(death * (1.0 - death));
        if splash > 0.1 {
            let drop = at(crown).rz(51 * lobe).point((0, 14, 2 + lobe * 7 % 10));
            m.ellipsoid(jelly, drop, 1.0 + 2.0 * splash);
        }
    }
    m.within(at(crown + v3(-3, -4.5, 5.6 * tall + 1.5 * death)).rotated((30, -24, 30)).scaled(0.72), |m| {
        skull(m, BLEACHED, VENOM, 0.0, 0.0);
    });

    if death < 0.5 {
        m.within(m.snap(at(crown + v3(0, 7.6 * wide, 0))), |m| face(m, params));
    }
}

fn face(m: &mut Model, params: &AnimationParams) {
    for side in SIDES {
        m.ellipsoid(DARK, (side * 3.4, -0.4, 2.4), (3, 1.7, 1.7 - 0.8 * params.pain)).rotated((
            0,
            side * -28.0,
            0,
        ));
        // Strings of slime cross the mouth like fangs.
        m.capsules(JELLY, [v3(side * 1.9, 2, -0.6), v3(side * 1.9, 2.8, -2.8)], 1, 0.4).tone(0.2);
        m.ellipsoid(FIRE, (side * 3.2, 0.9, 2.4), 0.95);
    }
    m.ellipsoid(DARK, (0, 0.9, -2.8), (5, 1.7, 2.0 + 2.2 * (params.wind_up + params.strike)));
}
