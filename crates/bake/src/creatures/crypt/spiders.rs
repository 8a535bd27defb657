//! The spitting spider, and the brood mother with her glowing sac of eggs.

use super::procedural::{AnimationParams, ProceduralCreature};
use super::{EMBER, VENOM, eyes};
use crate::creatures::pose::SIDES;
use crate::job::BakeJob;
use crate::material::{HIDE, IVORY, Material, RUST, SurfacePoint, VOID, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::transform::{Transform, at, v3};

const PALE: Material = WOOL.shiny(0.3).patterned(|surface| (surface.ramp, 0.1));
const LEGS: Material = RUST.shiny(0.3).patterned(|surface| (surface.ramp, 0.12));
const ROYAL: Material = HIDE.shiny(0.4).patterned(|surface| (surface.ramp, 0.1));

#[derive(Clone, Copy, PartialEq)]
enum SpiderAttack {
    /// Rears with its forelegs high, and comes down fangs first.
    Bite,
    /// Draws back low with venom swelling at its mouth, and jerks forward.
    Spit,
    /// Lifts the sac until it is fit to burst, and dumps it on the floor.
    Lay,
}

pub(super) fn jobs() -> Vec<BakeJob> {
    let spider = ProceduralCreature { name: "spider", scale: 1.12, camera: Camera::ISOMETRIC, build: spider };
    let biting = ProceduralCreature {
        name: "brood_mother",
        scale: 2.2,
        build: |m, params| mother(m, params, SpiderAttack::Bite),
        ..spider
    };
    let spitting = ProceduralCreature { build: |m, params| mother(m, params, SpiderAttack::Spit), ..biting };
    let laying = ProceduralCreature { build: |m, params| mother(m, params, SpiderAttack::Lay), ..biting };
    spider
        .jobs_with_mine_sheets(0.95)
        .into_iter()
        .chain(biting.jobs())
        .chain([spitting.attack("spit"), laying.attack("summon")])
        .collect()
}

fn spider(m: &mut Model, params: &AnimationParams) {
    let thorax = forebody(m, params, SpiderAttack::Spit, LEGS, 1.0);
    m.within(thorax.rx(-30.0 - 30.0 * params.wind_up + 34.0 * params.death), |m| {
        m.ellipsoid(PALE.patterned(hourglass), (0, -10, 0.5), v3(6.8, 8, 6.4) * (1.0 - 0.2 * params.death));
    });
}

/// A red hourglass on the back.
fn hourglass(surface: &SurfacePoint) -> (ColorRamp, f32) {
    let across = surface.local.x.abs();
    let marked = across < 0.6 + 0.62 * (surface.local.y + 1.0).abs() && across < 4.0;
    if marked { (ColorRamp::Red, 0.0) } else { (surface.ramp, 0.12) }
}

fn mother(m: &mut Model, params: &AnimationParams, attack: SpiderAttack) {
    let thorax = forebody(m, params, attack, ROYAL, 0.8);
    let (strain, spent) =
        if attack == SpiderAttack::Lay { (params.wind_up, params.strike) } else { (0.0, 0.0) };
    let swell = 1.0 + 0.025 * params.phase.sin() + 0.2 * strain - 0.15 * spent - 0.4 * params.death;
    let tilt = (-42.0 - 22.0 * strain + 40.0 * spent) * (1.0 - params.death);
    let egg = if params.death < 1.0 {
        VENOM.glowing(0.62 + 0.2 * strain)
    } else {
        Material::matte(ColorRamp::Straw)
    };
    m.within(at(thorax.point((0, -3, 1))).rx(tilt).scaled(swell), |m| {
        m.within(at((0, -10, 1)), |m| {
            m.ellipsoid(egg, 0, (7.6, 9, 7.6)).tone(-0.42);
            for index in 0..46 {
                // A golden-angle spiral spaces the eggs evenly.
                let latitude = (index as f32 / 23.0 - 0.98).asin().to_degrees();
                let outward = at(0).ry(137.5 * index as f32).rz(latitude).point((1, 0, 0));
                let tone = 0.1 * (params.phase + index as f32).sin();
                m.ellipsoid(egg, outward * v3(6.8, 8.2, 6.8), 2.1).tone(tone);
            }
            for turn in [-100, -50, 0, 50, 100] {
                let rib = [v3(0, 9, 2), v3(0, 6.4, 7), v3(0, 1, 9.2), v3(0, -4, 8.8)]
                    .map(|point| at(0).ry(turn).point(point));
                m.capsules(ROYAL, rib, 1.7, 0.4);
                m.capsules(IVORY, [rib[1], rib[1] * 1.42], 0.9, 0.2);
            }
        });
    });
    if spent > 0.4 {
        for x in [-7, -2, 4, 8] {
            m.ellipsoid(VENOM, (x as f32 * (2.0 - spent), -24.0 + 0.6 * (x as f32).abs(), 1.6), 1.7);
        }
    }
    m.within(thorax, |m| {
        for x in [-2.4, -0.9, 0.9, 2.4f32] {
            m.capsules(IVORY, [v3(x, 4.6, 3), v3(x * 1.7, 3.2, 8.4 - 0.5 * x.abs())], 0.8, 0.2);
        }
    });
}

/// Builds the legs, thorax and head, and returns the thorax's transform.
fn forebody(
    m: &mut Model,
    params: &AnimationParams,
    attack: SpiderAttack,
    shell: Material,
    slimness: f32,
) -> Transform {
    let &AnimationParams { phase, wind_up, strike, pain, death, .. } = params;
    let (rear, lunge) = match attack {
        SpiderAttack::Bite => (1.2 * wind_up, 7.0 * strike - 2.0 * wind_up),
        SpiderAttack::Spit => (0.55 * wind_up, 4.0 * strike - 4.0 * wind_up),
        SpiderAttack::Lay => (-0.3 * wind_up, 0.0),
    };
    let height =
        8.5 + 0.4 * (2.0 * phase).cos() + 0.4 * phase.sin() + 4.0 * rear - 2.0 * strike - 6.6 * death;
    let thorax = at((0, 2.0 + lunge - 2.5 * pain, height)).rx(34.0 * rear + 16.0 * pain).ry(10.0 * pain);
    for side in SIDES {
        for (index, (bearing, beat)) in
            [(36, 1.0), (70, -1.0), (106, 1.0), (142, -1.0)].into_iter().enumerate()
        {
            let outward = at(0).rz(-side * bearing as f32).point((0, 1, 0));
            let (ahead, lift) = params.step(beat * side);
            let mut foot = outward * (18.0 - 7.0 * death) + v3(0, 2.0 + 3.6 * ahead, 0.5 + 4.0 * lift);
            if index == 0 {
                foot += v3(0, lunge, 32.0 * rear.max(0.0) + 8.0 * pain);
            }
            let hip = thorax.point(outward * 3.0);
            let knee = hip.lerp(foot, 0.45) + outward * 6.0 * death + v3(0, 0, 9.0 - 6.5 * death);
            let ankle = knee.lerp(foot, 0.5) + outward * 2.0;
            m.capsules(shell, [hip, knee, ankle], 1.3 * slimness, 1.0 * slimness);
            m.capsules(IVORY, [ankle, foot], 1.05 * slimness, 0.45 * slimness);
            m.ellipsoid(shell, knee, 1.45 * slimness).tone(0.1);
        }
    }
    m.within(thorax, |m| {
        m.ellipsoid(shell, 0, (4.2, 4.8, 3.2));
        m.within(m.snap(at((0, 5.8, 0.8)).rx(14)).scaled(1.25), |m| {
            head(m, params, shell, attack == SpiderAttack::Spit)
        });
    });
    thorax
}

fn head(m: &mut Model, params: &AnimationParams, shell: Material, spits: bool) {
    m.ellipsoid(shell, 0, (3.5, 3, 2.8));
    m.ellipsoid(VOID, (0, 1.3, 0.6), (3.1, 2, 1.7));
    eyes(m, EMBER, (1.3, 3, 0.6), 0.95, params.glow());
    eyes(m, EMBER, (2.7, 1.7, 1.5), 0.6, params.glow());
    for side in SIDES {
        let spread = 1.0 + 2.4 * params.wind_up;
        m.capsules(
            IVORY,
            [v3(side * 1.7, 2, -1.4), v3(side * (1.6 + spread), 4.4, -2.2), v3(side * spread, 5.6, -4.6)],
            1.15,
            0.3,
        );
    }
    if spits && params.wind_up > 0.0 {
        m.ellipsoid(VENOM, (0, 4.4, -2), 2.3 * params.wind_up);
    }
    if spits && params.strike == 1.0 {
        m.capsules(VENOM, [v3(0, 4, -1.6), v3(0, 12, -1)], 0.7, 2);
    }
}
