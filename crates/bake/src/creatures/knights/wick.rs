//! Mother Wick, the Lamp's chandler: a haystack of skirts under a wheel of candles, with a ladle for a mace.
//! Her lanterns are here too.

use super::armour::{LEATHER, Outfit, WAX, candle_flame, face};
use super::captain::sweep;
use super::{KnightModel, animations};
use crate::creatures::crypt::cloth::Skirt;
use crate::creatures::crypt::procedural::{AnimationParams, ProceduralCreature};
use crate::creatures::pose::{LEFT, RIGHT, SIDES, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, Material, RED, SKIN, STEEL, VOID, WOOD, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::transform::{at, v3};

const GOWN: Material = Material::matte(ColorRamp::Pine).patterned(|surface| (surface.ramp, 0.16));
const IRON: Material = STEEL.shiny(0.3).patterned(|surface| (surface.ramp, -0.18));

pub(super) fn jobs() -> Vec<BakeJob> {
    let stout = animations::standing().body((0, 0, 14.6), (-4, 0, 0)).feet((-4.6, -1, 2), (4.6, 1, 2));
    let rest_pose = stout.right((-11, 5, 19), (-16, -22, 0)).left((11.5, 4, 21), 0);
    let wind_up = rest_pose.body((0, -2, 15), (12, 4, 26)).right((-10, -3, 33), (48, -34, 0)).glow(1.3);
    let lunge = animations::lunging(rest_pose).left((11, -2, 20), 0);
    let impact = lunge.body((0, 3.5, 13), (-22, 0, -18)).right((-3, 15, 19), (-104, 0, 0));
    let follow_through = lunge.body((0, 3.5, 12.4), (-27, 0, -22)).right((-2, 14, 15), (-114, 0, -8));
    let held_up =
        rest_pose.body((0, -1, 15.4), (10, -8, -14)).head_angles((28, 0, 0)).left((11, 4, 38), 0).glow(1.6);
    let set_down = rest_pose.body((0, 2, 12), (-26, 8, 16)).left((9, 12, 15), 0).glow(1.3);
    let wick = KnightModel { name: "wick", scale: 1.4, build_body, rest_pose };
    let mut jobs = wick.captain_animations(vec![
        ("attack", attack(rest_pose, wind_up, impact, follow_through)),
        ("sweep", sweep(rest_pose)),
        ("summon", attack(rest_pose, held_up, set_down, set_down)),
    ]);
    let lantern = ProceduralCreature {
        name: "lantern",
        scale: 1.0,
        camera: Camera::ISOMETRIC,
        build: standing_lantern,
    };
    jobs.extend(lantern.jobs().into_iter().map(|job| BakeJob { facings: 1, ..job }));
    jobs
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    let pose = &skeleton.pose;
    Outfit { coat: GOWN, sleeves: SKIN, legs: LEATHER, guards: WAX, girth: 1.5 }.build_body(m, skeleton);
    m.within(skeleton.pelvis, |m| {
        m.ellipsoid(GOWN, (0, 0, -3), (8.4, 7.4, 7.5));
        m.ellipsoid(WAX, (0, 4.4, -3.4), (6, 4.6, 7.6)).tone(-0.04);
        for drip in -2..=2 {
            let top = v3(2.1 * drip as f32, 8.4 - 0.4 * (drip * drip) as f32, -5);
            let length = m.random.between(3, 7);
            m.capsules(WAX, [top, top - v3(0, 0, length)], 1.2, 0.9).tone(0.1);
        }
    });
    Skirt { length: 14.0, flare: 6.4, tatter: 0.0 }.hang(m, GOWN, pose);
    m.within(skeleton.torso, |m| {
        m.ellipsoid(WAX, (0, 3, 6.4), (5.6, 4, 4.2)).tone(-0.04);
        m.cone(RED, (0, -0.4, 11), (8.4, 3.4, 2.1)).tone(0.06);
        m.prism(RED, (0, -5.4, 6), (5.5, 0.9, 4)).rotated((180, 0, 0));
    });
    m.within(skeleton.head, |m| {
        m.within(at((0, 1, 0)).scaled(1.12), face);
        m.ellipsoid(WOOL, (0, -1.2, 0.6), (4.4, 3.6, 3.9)).tone(0.05);
        m.ellipsoid(WOOL, (0, -4.8, 0), 2.3).tone(0.05);
        for side in SIDES {
            m.ellipsoid(RED, (side * 2.2, 3.6, -1.6), 0.95).tone(0.42);
        }
        m.cuboid(VOID, (0, 4.2, -2.4), (1.1, 0.4, 0.35));
        m.within(at((0, -0.6, 4.4)).rx(6), |m| candle_wheel(m, pose.glow, pose.flutter));
    });
    m.within(pose.held(RIGHT), |m| {
        m.capsules(WOOD, [v3(0, 0, -6), v3(0, 0, 14)], 1, 0.9).tone(0.2);
        m.ellipsoid(IRON, (0, 0, 17.5), (4.4, 3, 4.4));
        m.ellipsoid(if pose.glow > 0.0 { FIRE } else { WAX }, (0, 2, 17.5), (3.1, 1.4, 3.1));
    });
    m.within(at(pose.hands[LEFT] + v3(0.5, 0.6 * pose.flutter.sin(), -6.5)).scaled(0.62), |m| {
        lantern(m, pose.glow)
    });
}

fn candle_wheel(m: &mut Model, glow: f32, flutter: f32) {
    m.cone(GOLD, 0, (5.4, 6, 0.6)).tone(0.05);
    for candle in 0..6 {
        let (foot, height) = (at(0).rz(60 * candle + 30).point((0, 4.9, 0)), 2.6 + 1.2 * (candle % 3) as f32);
        m.capsules(WAX, [foot, foot.with_z(height)], 1, 0.85).tone(0.15);
        candle_flame(m, foot.with_z(height + 0.7), 0.85 * glow, flutter + candle as f32);
    }
}

fn lantern(m: &mut Model, glow: f32) {
    m.cone(if glow > 0.0 { FIRE } else { WAX }, 0, (3.2, 4.2, 4.2)).tone(0.1 * glow);
    m.cone(IRON, (0, 0, -4.6), (3, 4.2, 0.8));
    m.cone(GOLD, (0, 0, 6), (5.6, 0.8, 2));
    m.ellipsoid(GOLD, (0, 0, 8.6), 1.3);
    for bar in 0..4 {
        let turn = at(0).rz(90 * bar + 45);
        m.capsules(IRON, [turn.point((0, 3.4, -4.4)), turn.point((0, 4.4, 4.4))], 0.6, 0.6);
    }
}

/// On a great candlestick, in a puddle of its own wax.
fn standing_lantern(m: &mut Model, params: &AnimationParams) {
    m.ellipsoid(WAX, 0, (6, 6, 1.8));
    m.within(
        at((-8.0 * params.death, 0, 2.5 * params.death)).ry(88.0 * params.death + 14.0 * params.pain),
        |m| {
            m.cone(IRON, (0, 0, 2), (4, 1.2, 2));
            m.capsules(IRON, [v3(0, 0, 2), v3(0, 0, 15)], 1.2, 1.2);
            m.capsules(WAX, [v3(1, 1.5, 15), v3(0.8, 1.2, 9)], 1.3, 0.8);
            let swell = 1.15 + 0.25 * (params.wind_up + params.strike);
            let flicker = params.glow() * (1.0 + 0.6 * params.phase.sin());
            m.within(at((0, 0, 20)).scaled(swell), |m| lantern(m, flicker));
        },
    );
}
