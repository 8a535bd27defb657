//! Sir Meridian: bare-headed, silver-haired and polished all over, with a looking-glass for a shield and a sun on his back.

use super::armour::{GLARE, Outfit, cape, face, hoop, sword};
use super::{KnightModel, animations};
use crate::creatures::pose::{LEFT, RIGHT, SIDES, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{BLUE, FIRE, GOLD, Material, STEEL, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

const POLISHED: Material = STEEL.shiny(0.9).patterned(|surface| (surface.ramp, 0.14));
const SKY: Material = BLUE.patterned(|surface| (surface.ramp, 0.2));
/// With a streak of reflected light across it.
const GLASS: Material = Material::matte(ColorRamp::Spirit).patterned(|surface| {
    (surface.ramp, if (surface.local.x + surface.local.z - 2.0).abs() < 1.8 { 0.7 } else { 0.35 })
});

pub(super) fn jobs() -> Vec<BakeJob> {
    let proud = animations::standing().body((0, 0, 16.8), (4, 0, 0)).head_angles((16, 0, 0));
    let rest_pose = proud.right((-9, 4, 19), (-128, 0, 24)).left((8, 5, 21), (4, 0, -28));
    let drawn = rest_pose
        .feet((-4, -5, 2), (4, 4, 2))
        .body((0, -3, 13), (6, 0, 44))
        .right((-9, -6, 26), (-84, 0, -6));
    let lunge =
        animations::lunging(rest_pose).feet((-3.6, 11, 2), (3.6, -6, 2)).left((9, -4, 24), (0, 0, -80));
    let thrust = lunge.body((0, 5, 12), (-22, 0, -38)).right((-1, 18, 21), (-90, 0, 0));
    let bowed = rest_pose.body((0, -1, 11.5), (-28, 0, 0)).head_angles((-14, 0, 0)).glow(1.7);
    let bowed = bowed.right((-3, 7, 17), (-170, 0, 0)).left((4, 8, 17), 0);
    let displayed = proud.body((0, 1, 17.4), (14, 0, 0)).head_angles((30, 0, 0)).glow(2.2).wind(1);
    let displayed = displayed.right((-14, 2, 32), (0, -44, 0)).left((14, 2, 29), (0, 10, -20));
    KnightModel { name: "meridian", scale: 1.42, build_body, rest_pose }.captain_animations(vec![
        ("attack", attack(rest_pose, drawn, thrust, thrust.shifted((0, -1, 0)))),
        ("flare", attack(rest_pose, bowed, displayed, displayed.glow(1.5))),
    ])
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    let pose = &skeleton.pose;
    Outfit { guards: GOLD, girth: 0.98, sleeves: POLISHED, legs: POLISHED, coat: POLISHED }
        .build_body(m, skeleton);
    cape(m, skeleton, SKY, 22.0, 5.6);
    m.within(skeleton.pelvis, |m| _ = m.cone(SKY, (0, 0, -2.6), (5.8, 4.6, 2)));
    m.within(skeleton.torso, |m| {
        for side in SIDES {
            m.ellipsoid(POLISHED, (side * 6.4, 0, 12), (3.6, 3, 2.1)).rotated((0, side * -14.0, 0));
        }
        m.within(at((0, -5.4, 18)).rx(16), |m| sun(m, pose.glow));
    });
    m.within(skeleton.head, |m| {
        face(m);
        m.ellipsoid(WOOL, (0, -1.2, 0.6), (3.8, 3.2, 3.6)).tone(0.25);
        m.capsules(WOOL, [v3(-2, 2.4, 2.8), v3(1, 2.6, 3.8), v3(3.4, 1.2, 3)], 1.3, 1.1).tone(0.3);
        for side in SIDES {
            m.capsules(
                WOOL,
                [v3(0, 3.7, -1.8), v3(side * 2.4, 3.2, -2), v3(side * 3.6, 2.6, -0.8)],
                0.6,
                0.45,
            )
            .tone(0.3);
        }
    });
    m.within(pose.held(RIGHT), |m| sword(m, 21.0, 1.1));
    m.within(pose.held(LEFT).then(at((0, 2.2, 0))), |m| {
        m.ellipsoid(GOLD, 0, (5, 0.9, 8.4)).tone(0.1);
        m.ellipsoid(GLASS, (0, 0.6, 0), (3.9, 0.8, 7.1));
        m.ellipsoid(GOLD, (0, 0, 8.8), (2, 0.9, 1.4)).tone(0.2);
    });
}

/// Its rays lengthen and whiten as `glow` rises.
fn sun(m: &mut Model, glow: f32) {
    let light = if glow > 1.6 {
        GLARE
    } else if glow > 0.0 {
        FIRE
    } else {
        GOLD
    };
    m.ellipsoid(GOLD, 0, (6.6, 0.9, 6.6)).tone(0.2);
    hoop(m, GOLD, 6.6, 0.9);
    for ray in -5..=5_i32 {
        let turn = at(0).ry(26 * ray);
        let length = (if ray % 2 == 0 { 10.0 } else { 8.2 }) + 2.2 * glow;
        m.capsules(light, [turn.point((0, 0, 7.4)), turn.point((0, 0, length))], 1.3, 0.35)
            .tone(-0.08 * (ray % 2).abs() as f32);
    }
}
