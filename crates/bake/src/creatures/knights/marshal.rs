//! The Marshal in his three forms: he bears the Lamp, then wields it, and at last is nothing else.

use super::armour::{Outfit, cape, face, great_helm, sword};
use super::captain::{BLACK_STEEL, POMMEL, cleave, sweep};
use super::{KnightModel, RIG, animations};
use crate::creatures::pose::{Pose, RIGHT, SIDES};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{BLUE, FIRE, GOLD, Material, STEEL, WOOL};
use crate::model::Model;
use crate::render::Camera;
use crate::scenery::cylindrical;
use crate::sprite::BakedSprite;
use crate::transform::{at, v3};

const WHITE_STEEL: Material = STEEL.patterned(|surface| (surface.ramp, 0.16));

pub(super) fn jobs() -> Vec<BakeJob> {
    let stance = animations::standing().feet((-4.4, -2, 2), (4.4, 2.2, 2));
    let rest_pose = stance.right((-3.5, 7.5, 22), (-17, -12, 0)).two_handed(POMMEL);
    let aside = stance.right((-7.5, 6, 20), (-14, -24, 0)).two_handed(POMMEL);
    let forms = [
        KnightModel { name: "marshal", scale: 1.62, build_body: bearer, rest_pose },
        KnightModel { name: "marshal_alight", scale: 1.66, build_body: alight, rest_pose: aside },
        KnightModel { name: "marshal_unbound", scale: 1.8, build_body: unbound, rest_pose: aside },
    ];
    let sheets = |form: KnightModel| {
        let rest_pose = form.rest_pose;
        [
            form.animation("idle", animations::idle(rest_pose)),
            form.animation("walk", animations::walk(rest_pose)),
            form.animation("attack", cleave(rest_pose)),
            form.animation("sweep", sweep(rest_pose)),
            staged(form, "hurt", animations::hurt(rest_pose)),
            staged(form, "death", fall(rest_pose)),
        ]
    };
    forms.into_iter().flat_map(sheets).map(|job| job.retouched(BakedSprite::with_hard_shadow)).collect()
}

/// Nothing staggers him, and he falls facing the viewer, so these need one facing only.
fn staged(form: KnightModel, name: &str, poses: Vec<Pose>) -> BakeJob {
    let camera = Camera { facing: 0.6, scale: form.scale, ..Camera::ISOMETRIC };
    BakeJob::model(
        format!("creature/{}/{name}", form.name),
        poses.len() as u32,
        1,
        camera,
        move |m, frame| RIG.build(m, &poses[frame as usize], form.build_body),
    )
}

/// In the first half he sinks to one knee, where the game holds him. In the second he topples, and goes dark.
fn fall(rest_pose: Pose) -> Vec<Pose> {
    let reeling = animations::reeling(rest_pose);
    let kneeling = rest_pose
        .body((0, -1, 9), (-16, 0, 0))
        .feet((-3.6, -8, 2), (3.8, 5, 2))
        .head_angles((-14, 0, 0))
        .right((-9, 6, 12), (-30, -48, 0))
        .left((4.5, 6, 11), 0);
    let lying = animations::death(rest_pose).pop().expect("a death has frames");
    let sinking = [0.0, 0.15, 0.45, 0.8, 1.05, 1.0].map(|fraction| reeling.lerp(kneeling, fraction));
    let toppling = [0.1, 0.25, 0.5, 0.8, 0.96].map(|fraction| kneeling.lerp(lying, fraction));
    sinking.into_iter().chain(toppling).chain([lying]).collect()
}

/// White and gold, with the Lamp itself on a pole at his back.
pub(super) fn bearer(m: &mut Model, skeleton: &Skeleton) {
    let (plate, is_alive) = (WHITE_STEEL, skeleton.pose.glow > 0.0);
    Outfit { coat: WOOL, sleeves: plate, legs: plate, guards: GOLD, girth: 1.18 }.build_body(m, skeleton);
    cape(m, skeleton, GOLD, 23.0, 7.0);
    m.within(skeleton.torso, |m| {
        for side in SIDES {
            m.ellipsoid(GOLD, (side * 6.6, 0, 12), (3.9, 3.4, 2.6)).rotated((0, side * 16.0, 0));
        }
        m.capsules(GOLD, [v3(0, -4.5, 6), v3(0, -5.5, 24)], 0.8, 0.7);
        m.cone(GOLD, (0, -5.5, 24), (2, 3, 0.7));
        m.ellipsoid(if is_alive { FIRE } else { BLACK_STEEL }, (0, -5.5, 27), (2.5, 2.5, 3)).tone(0.15);
        m.cone(GOLD, (0, -5.5, 31), (3.2, 0.4, 1.5));
    });
    m.within(skeleton.head, |m| {
        great_helm(m, plate);
        for spike in -2..=2 {
            m.capsules(GOLD, [v3(1.5 * spike as f32, 1.5, 4), v3(2.4 * spike as f32, 1.5, 8.5)], 0.8, 0.3)
                .tone(0.2);
        }
    });
    m.within(skeleton.pose.held(RIGHT), |m| sword(m, 25.0, 2.1));
}

/// An old man, bareheaded and robed, with a sunburst behind him and the Lamp on a staff in his hands.
fn alight(m: &mut Model, skeleton: &Skeleton) {
    let flame = if skeleton.pose.glow > 0.0 { FIRE } else { BLACK_STEEL };
    Outfit { coat: WOOL, sleeves: WOOL, legs: WHITE_STEEL, guards: GOLD, girth: 1.2 }.build_body(m, skeleton);
    m.within(skeleton.torso, |m| _ = m.cone(BLUE, (0, 0, 9.6), (6.6, 4, 2.6)).tone(0.1));
    m.within(skeleton.pelvis, |m| {
        m.cone(WOOL, (0, 0, -6), (7.6, 5, 6)).tone(0.14);
        m.cone(GOLD, (0, 0, -11.6), (7.9, 7.6, 0.6)).tone(0.1);
    });
    cape(m, skeleton, BLUE, 24.0, 7.4);
    m.within(skeleton.torso.then(at((0, -5, 18)).rx(90)), |m| {
        m.capsules(GOLD, (0..=12).map(|step| cylindrical(step * 30, 7.4, 0)), 0.8, 0.8).tone(0.2);
        for ray in 0..9 {
            let (degrees, length) = (ray as f32 * 27.5 - 20.0, if ray % 2 == 0 { 14.5 } else { 11.5 });
            m.capsules(flame, [7.8, length].map(|radius| cylindrical(degrees, radius, 0)), 1.3, 0.35)
                .tone(0.05);
        }
    });
    m.within(skeleton.head, |m| {
        face(m);
        m.ellipsoid(WOOL, (0, -1.2, 0.2), (3.6, 3, 3.2)).tone(0.25);
        m.capsules(WOOL, [v3(0, 2.2, -3), v3(0, 4, -8)], 2.3, 0.6).tone(0.3);
    });
    m.within(skeleton.pose.held(RIGHT), |m| {
        m.capsules(GOLD, [v3(0, 0, -9), v3(0, 0, 16)], 0.9, 0.9);
        m.cone(GOLD, (0, 0, 16), (2, 4.4, 0.9));
        m.ellipsoid(flame, (0, 0, 20.4), (3.8, 3.8, 4.2)).tone(0.22);
        m.cone(GOLD, (0, 0, 26), (4.8, 0.4, 1.9));
    });
}

/// Burnt armour with nobody in it: a flame for a head, wings of fire, and a blade of the same.
fn unbound(m: &mut Model, skeleton: &Skeleton) {
    let (black, pose) = (BLACK_STEEL, &skeleton.pose);
    Outfit { coat: black, sleeves: black, legs: black, guards: black, girth: 1.15 }.build_body(m, skeleton);
    m.within(skeleton.head, |m| {
        for bar in 0..5 {
            let bends = [(2.6, -3.6), (4.4, 0.0), (4.8, 5.0)];
            m.capsules(GOLD, bends.map(|(radius, z)| cylindrical(bar * 72 + 54, radius, z)), 0.7, 0.35);
        }
    });
    m.within(skeleton.torso, |m| {
        for side in SIDES {
            m.capsules(GOLD, [v3(side * 6.4, 0, 12), v3(side * 10.5, 0, 16)], 1.8, 0.3);
        }
    });
    m.within(pose.held(RIGHT), |m| sword(m, 7.0, 1.8));
    if pose.glow <= 0.0 {
        return;
    }
    let (size, sway) = (pose.glow, pose.flutter.sin());
    m.within(skeleton.head.scaled(size), |m| {
        m.capsules(FIRE, [v3(0, 0, -0.5), v3(0.4 * sway, -0.6, 4), v3(-sway, -2, 10)], 3.3, 0.4).tone(0.16);
    });
    m.within(skeleton.torso, |m| {
        m.ellipsoid(FIRE, (0, 3.4, 7.4), v3(2.2, 1.4, 3) * size).tone(0.1);
        for (side, feather) in
            SIDES.into_iter().flat_map(|side| (0..3).map(move |feather| (side, feather as f32)))
        {
            let lift = 22.0 - 8.5 * feather + 1.4 * (pose.flutter + feather).sin();
            let spine = [
                v3(side * 2.0, 0, 0),
                v3(side * 10.0, -2, lift * 0.3),
                v3(side * (16.0 + 1.5 * feather), -4, lift * 0.8),
            ];
            m.capsules(FIRE, spine.map(|bend| v3(0, -4.5, 10) + bend * size), 2.4, 0.4)
                .tone(-0.2 - 0.1 * feather);
        }
    });
    m.within(pose.held(RIGHT), |m| {
        _ = m.capsules(FIRE, [v3(0, 0, 5), v3(0, 0, 5.0 + 19.0 * size)], 1.9, 0.5).tone(0.1)
    });
}
