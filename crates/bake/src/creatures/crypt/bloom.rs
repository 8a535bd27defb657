//! The Bloom: a fungal queen, crowned with glowing caps, who grows from a mass of roots.
//!
//! Her mound keeps still, and her head and crown move without turning, so most pixels repeat from frame to
//! frame. That keeps her sheets small.

use glam::Vec3;

use super::fungus::{STALK, cap, scowl};
use super::procedural::{AnimationParams, ProceduralCreature};
use super::strokes::{curve, spray};
use super::{AIRBORNE, HEX, VENOM, compact};
use crate::creatures::pose::SIDES;
use crate::job::BakeJob;
use crate::material::{HEATH, IVORY, Material, VOID};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::transform::{at, v3};

/// Four shades of each ramp.
const CAMERA: Camera = Camera { steps: [0, 1, 1, 3, 3, 5, 5], ..AIRBORNE };
const ROOT: Material = HEATH.patterned(|surface| (surface.ramp, 0.14));
const GOWN: Material = Material::matte(ColorRamp::Elven);

/// The elbow, wrist and tip of the left tentacle, measured from the ground point.
type Tentacle = [Vec3; 3];
const COILED: Tentacle =
    [Vec3::new(46.0, 4.0, 18.0), Vec3::new(16.0, 4.0, 58.0), Vec3::new(39.0, 10.0, 58.0)];

#[derive(Clone, Copy, PartialEq)]
enum Act {
    Lash,
    Summon,
    Nova,
}

pub(super) fn jobs() -> Vec<BakeJob> {
    let queen = ProceduralCreature {
        name: "bloom",
        scale: 1.0,
        camera: CAMERA,
        build: |m, params| bloom(m, params, Act::Lash),
    };
    let summoning = ProceduralCreature { build: |m, params| bloom(m, params, Act::Summon), ..queen };
    let bursting = ProceduralCreature { build: |m, params| bloom(m, params, Act::Nova), ..queen };
    let own = [summoning.attack("summon"), bursting.attack("nova"), queen.animation("death", dying())];
    let standard = queen.compact_jobs().into_iter().filter(|job| !job.matches_name("death"));
    standard.chain(own.map(compact::shrink)).collect()
}

/// She screams, her caps burst one by one, and she sinks into her roots.
fn dying() -> Vec<AnimationParams> {
    let beats = [
        (1.0, 0.0),
        (1.0, 0.1),
        (1.0, 0.2),
        (1.0, 0.3),
        (1.0, 0.4),
        (0.6, 0.6),
        (0.2, 0.78),
        (0.0, 0.93),
        (0.0, 1.0),
    ];
    beats.map(|(pain, death)| AnimationParams { pain, death, ..Default::default() }).into()
}

/// How far she has collapsed. It begins once her lesser caps have burst.
fn wilt(params: &AnimationParams) -> f32 {
    ((params.death - 0.4) / 0.6).max(0.0)
}

fn bloom(m: &mut Model, params: &AnimationParams, act: Act) {
    let &AnimationParams { phase, wind_up, strike, pain, death, .. } = params;
    let (drawn, thrown) = match act {
        Act::Lash => (v3(0, -7, 2), v3(0, 10, -6)),
        Act::Summon => (v3(0, -2, 7), v3(0, 6, -12)),
        Act::Nova => (v3(0, 2, -18), v3(0, -2, 8)),
    };
    let sway = v3(0, 3.0 - 6.0 * pain, 61.0 + 1.2 * phase.sin());
    let head = (sway + drawn * wind_up + thrown * strike).lerp(v3(4, 22, 9), wilt(params).powf(1.5));
    roots(m, params);
    trunk(m, head);
    for side in SIDES {
        tentacle(m, params, act, side);
    }
    m.within(m.snap(at(head).rx(12.0 + 30.0 * wilt(params)).ry(28.0 * wilt(params))), |m| {
        face(m, params);
        crown(m, params);
    });
    if strike > 0.5 && act == Act::Nova {
        let reach = 70.0 - 28.0 * strike;
        for mote in 0..18 {
            let streak = [reach - 14.0 * strike, reach + 8.0 * (mote % 2) as f32]
                .map(|far| at(0).rz(20 * mote).point((0, far, 16)));
            m.capsules(HEX, streak, 0.4, 0.8 + 2.2 * strike);
        }
    } else if strike > 0.5 && act == Act::Summon {
        for side in SIDES {
            spray(m, VENOM, 12, (side * 30.0, 26, 22.0 - 12.0 * strike), (11, 11, 16), 1.0 + 2.2 * strike);
        }
    } else if (0.5..1.0).contains(&death) {
        spray(m, HEX, 30, (0, 0, 30.0 + 30.0 * death), 24.0 + 26.0 * death, 0.9 + 4.0 * (1.0 - death));
    }
}

fn roots(m: &mut Model, params: &AnimationParams) {
    let alive = 1.0 - wilt(params);
    m.ellipsoid(ROOT, (0, 0, 4), (17, 17, 6.0 + 8.0 * alive)).tone(-0.14);
    for root in 0..8 {
        // Only every other root crawls.
        let (ahead, lift) = params.step([1.0, 0.0, -1.0, 0.0][root % 4]);
        let around = at(0).rz(22 + 45 * root);
        let (reach, curl) = (m.random.between(30, 37), m.random.jitter(12));
        let arch = [
            v3(0, 8, 6.0 + 10.0 * alive),
            v3(0, 24, 4.0 + 16.0 * alive),
            v3(-0.4 * curl, 22, -5),
            v3(curl, reach, 1.0 + 4.0 * alive),
        ];
        let mut arch = arch.map(|point| around.point(point));
        arch[2] += v3(0, 4.0 * ahead, 6.0 * lift);
        arch[3] += v3(0, 6.0 * ahead, 5.0 * lift);
        m.capsules(ROOT, curve(arch), 5.6, 1.2);
        if root % 3 == 0 {
            m.within(around.then(at((6, 17, 8.0 + 9.0 * alive)).rx(-20).scaled(0.5)), |m| {
                cap(m, ColorRamp::Venom, params.glow().min(1.0), 0);
            });
        }
    }
}

/// A stem, dressed in two tiers of frills.
fn trunk(m: &mut Model, head: Vec3) {
    let foot = v3(0, 0, head.z.min(16.0));
    m.capsules(STALK, [foot, foot.lerp(head, 0.5), head], 8, 4).tone(-0.06);
    for (along, radius, length) in [(0.3, 14.0, 8.0), (0.72, 13.0, 6.0)] {
        m.within(m.snap(at(foot.lerp(head, along))), |m| {
            for fold in 0..8 {
                let outward = at(0).rz(45 * fold);
                let ends = [v3(0, 4, 1), v3(0, radius - 2.0, -length)].map(|point| outward.point(point));
                m.capsules(GOWN, ends, 3, 3.8).tone(0.04);
            }
        });
    }
}

fn tentacle(m: &mut Model, params: &AnimationParams, act: Act, side: f32) {
    let raised = [v3(36, 0, 46), v3(44, 0, 76), v3(32, 6, 92)];
    let [drawn, thrown]: [Tentacle; 2] = match act {
        Act::Lash if side > 0.0 => [COILED; 2],
        Act::Lash => [
            [v3(36, -6, 50), v3(44, -26, 84), v3(24, -34, 98)],
            [v3(22, 32, 56), v3(8, 46, 2), v3(-4, 72, 6)],
        ],
        Act::Summon => [raised, [v3(30, 8, 56), v3(32, 24, 34), v3(30, 26, -4)]],
        Act::Nova => {
            [[v3(34, 14, 22), v3(12, 32, 30), v3(-8, 18, 44)], [v3(28, 0, 48), v3(44, 0, 50), v3(58, 0, 68)]]
        }
    };
    let limp = [v3(26, 4, 4), v3(42, 10, 2), v3(36, 26, 1.5)];
    let [elbow, wrist, tip] = [0, 1, 2].map(|joint| {
        let coiled = COILED[joint] + v3(0, 0, joint as f32 * 1.5 * (params.phase + side).sin());
        let acting = coiled.lerp(drawn[joint], params.wind_up).lerp(thrown[joint], params.strike);
        acting
            .lerp(raised[joint], params.pain * (0.3 + 1.5 * params.death).min(1.0))
            .lerp(limp[joint], wilt(params))
            * v3(side, 1, 1)
    });
    let shoulder = v3(side * 9.0, 0, 26.0 - 20.0 * wilt(params));
    let points = curve([shoulder, elbow, wrist, tip]);
    m.capsules(ROOT, points, 5.4, 1.8).tone(0.1);
    // It ends in a thorned pod.
    m.within(m.snap(at(tip)), |m| {
        m.ellipsoid(if params.glow() > 0.0 { VENOM.glowing(0.55) } else { ROOT }, 0, 4.4);
        for thorn in [v3(0, 0, 1), v3(1, 0, 0), v3(-1, 0, 0), v3(0, 1, 0), v3(0, -1, 0)] {
            m.capsules(IVORY, [thorn * 4.0, thorn * 8.0], 1.6, 0.3);
        }
    });
}

fn face(m: &mut Model, params: &AnimationParams) {
    m.ellipsoid(STALK, (0, 0, 1), (9.6, 8.6, 10)).tone(0.14);
    m.ellipsoid(STALK, (0, 3, -7), (5, 5, 6)).blend(3).tone(0.14);
    m.within(at((0, 6.8, 1.4)).scaled(1.6), |m| scowl(m, VENOM, 2.6, params.glow()));
    let gape = (params.strike + params.pain).min(1.0);
    m.ellipsoid(VOID, (0, 7, -6.6), (3.0 + gape, 2.6, 1.2 + 2.8 * gape));
    for side in SIDES {
        // A heavy brow, so that she scowls.
        m.capsules(ROOT, [v3(side * 1.4, 9.4, 3), v3(side * 8.6, 6, 6.6)], 1.2, 1.4).tone(-0.2);
        // A veil of threads hangs from the crown like hair.
        for (x, y, length) in [(10.0, 0.0, 13.0), (7.6, -6.0, 17.0), (2.6, -8.6, 19.0)] {
            m.capsules(ROOT, [v3(side * x * 0.9, y, 7), v3(side * x * 1.25, y * 1.2, -length)], 3, 1.2)
                .tone(-0.04);
        }
    }
}

fn crown(m: &mut Model, params: &AnimationParams) {
    // The crown has only two brightnesses, so that frames share its pixels.
    let glow = if params.wind_up > 0.8 || params.strike > 0.9 { 2.6 } else { params.glow().min(1.0) };
    m.within(at((0, -2, 11)).rx(8).scaled(1.6), |m| cap(m, ColorRamp::Hex, glow, 7));
    let lesser =
        [(-24, -3, 11, 0.85), (24, -3, 12, 0.9), (-14, -9, 26, 0.9), (15, -10, 27, 0.8), (0, -2, 32, 1.05)];
    for (index, (x, y, z, size)) in lesser.into_iter().enumerate() {
        let top = v3(x, y, z).lerp(v3(x, y - 4, 14), wilt(params));
        m.capsules(STALK, [v3(0, -4, 6), top * v3(0.75, 1, 0.65), top], 2.6, 1.7);
        let since_burst = params.death - 0.05 - 0.09 * index as f32;
        if since_burst < 0.0 {
            m.within(at(top).ry(x).scaled(size), |m| cap(m, ColorRamp::Hex, glow, 4));
        } else if since_burst < 0.25 {
            spray(m, HEX, 12, top, 8.0 + 45.0 * since_burst, 4.4 - 14.0 * since_burst);
        }
    }
}
