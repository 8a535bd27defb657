//! The six who live in the village: `walker/NAME/idle` and `walk`, and `portrait/NAME`.

use image::{RgbaImage, imageops};

use super::knights::RIG;
use super::pose::{Pose, RIGHT, SIDES};
use super::rig::Body;
use super::{WALKER, filmed, moves};
use crate::job::Job;
use crate::material::{
    BLUE, BONE, FIRE, GHOST, GOLD, MANE, Material, RED, RUST, SAND, SKIN, STEEL, VOID, WOOD, WOOL,
};
use crate::model::Model;
use crate::palette::Ramp;
use crate::render::{Camera, render};
use crate::sheet::Crop;
use crate::space::{at, v3};
use crate::sprite::Sprite;

const PORTRAIT_SIDE: u32 = 64;
const GOBLIN: Material = Material::matte(Ramp::Grass).patterned(|spot| (spot.ramp, 0.25));
const PALE: Material = Material::matte(Ramp::Pallor).patterned(|spot| (spot.ramp, 0.25));
const MOURNING: Material = Material::matte(Ramp::Hide);

#[derive(Clone, Copy)]
struct Resident {
    name: &'static str,
    scale: f32,
    /// Of the head, against the body.
    head_scale: f32,
    girth: f32,
    skin: Material,
    coat: Material,
    /// How far a skirt or a robe hangs from the hips.
    hem: f32,
    /// What is worn on the trunk, what is on the head, and what is in the right hand.
    trimmings: [fn(&mut Model); 3],
}

const RESIDENTS: [Resident; 6] = [
    Resident {
        name: "brunna",
        scale: 1.12,
        head_scale: 1.1,
        girth: 1.35,
        skin: SKIN,
        coat: BLUE,
        hem: 5.0,
        trimmings: [apron, braids, hammer],
    },
    Resident {
        name: "snick",
        scale: 0.88,
        head_scale: 1.35,
        girth: 0.95,
        skin: GOBLIN,
        coat: RUST,
        hem: 6.0,
        trimmings: [pack, ears, |_| {}],
    },
    Resident {
        name: "tallow",
        scale: 1.05,
        head_scale: 1.15,
        girth: 1.4,
        skin: SKIN,
        coat: RED,
        hem: 13.5,
        trimmings: [pinafore, candle_cap, tankard],
    },
    Resident {
        name: "osric",
        scale: 1.22,
        head_scale: 1.05,
        girth: 1.05,
        skin: SKIN,
        coat: STEEL,
        hem: 0.0,
        trimmings: [tabard, whiskers, cane],
    },
    Resident {
        name: "vesper",
        scale: 1.25,
        head_scale: 1.0,
        girth: 0.9,
        skin: PALE,
        coat: MOURNING,
        hem: 14.5,
        trimmings: [keys, hood, lamp_staff],
    },
    Resident {
        name: "pip",
        scale: 0.7,
        head_scale: 1.55,
        girth: 1.0,
        skin: SKIN,
        coat: SAND,
        hem: 5.0,
        trimmings: [scarf, paper_horns, |_| {}],
    },
];

pub(super) fn jobs() -> Vec<Job> {
    let at_ease = moves::standing().right((-8.5, 4.5, 19), (-6, -6, 0)).left((8, 1, 16), 0);
    let sheets = |resident: Resident| {
        let walker = |name: &str, poses| {
            let build = move |m: &mut Model, pose: &Pose| {
                m.within(at(0).scaled(resident.scale), |m| {
                    RIG.build(m, pose, |m, body| resident.dress(m, body))
                })
            };
            filmed(format!("walker/{}/{name}", resident.name), WALKER, poses, build)
        };
        let portrait =
            Job::painted(format!("portrait/{}", resident.name), 1, 1, move |_, _| resident.portrait(at_ease));
        [
            walker("idle", moves::idle(at_ease)),
            walker("walk", moves::walk(at_ease)),
            portrait.cropped(Crop::Whole),
        ]
    };
    RESIDENTS.into_iter().flat_map(sheets).collect()
}

impl Resident {
    fn portrait(self, pose: Pose) -> Sprite {
        let camera = Camera {
            facing: 7.55,
            pitch: 2.0,
            scale: 4.3 / self.head_scale,
            reach: 7.0,
            shadow: false,
            ..Camera::MOOR
        };
        let whole = render(&camera, |m| {
            m.within(at((0, 0, -33)), |m| RIG.build(m, &pose.gaze(0), |m, body| self.dress(m, body)))
        });
        let (mut framed, half) = (RgbaImage::new(PORTRAIT_SIDE, PORTRAIT_SIDE), i64::from(PORTRAIT_SIDE) / 2);
        imageops::overlay(
            &mut framed,
            &whole.body,
            half - i64::from(whole.anchor.x),
            half + 3 - i64::from(whole.anchor.y),
        );
        Sprite::new(framed, (0, 0))
    }

    fn dress(self, m: &mut Model, body: &Body) {
        let ([on_trunk, on_head, in_hand], girth) = (self.trimmings, self.girth);
        for leg in body.legs {
            m.limb(WOOD, [leg.root, leg.joint, leg.end], 2.3 * girth, 1.6).tone(-0.06);
            m.ball(WOOD, leg.end + v3(0, 1.2, -0.5), (2, 3.2, 1.6)).tone(0.04);
        }
        if self.hem > 0.0 {
            let swing = 0.7 * body.pose.wind * body.pose.flutter.cos();
            m.within(body.pelvis, |m| {
                _ = m.cone(
                    self.coat,
                    (0, swing, 1.0 - self.hem / 2.0),
                    (4.2 * girth + 0.25 * self.hem, 4.0 * girth, self.hem / 2.0 + 1.0),
                )
            });
        }
        m.within(body.torso, |m| {
            m.ball(self.coat, (0, 0, 6.2), (4.8 * girth, 3.7 * girth, 7)).tone(0.08);
            m.cone(WOOD, (0, 0, 1.6), (4.2 * girth, 4.2 * girth, 0.7));
            on_trunk(m);
        });
        for arm in body.arms {
            m.limb(self.coat, [arm.root, arm.joint], 2.2 * girth, 1.7 * girth).tone(0.1);
            m.limb(self.skin, [arm.joint, arm.end], 1.4 * girth, 1.3);
            m.ball(self.skin, arm.end, 1.7);
        }
        m.within(body.head.scaled(self.head_scale), |m| {
            face(m, self.skin);
            on_head(m);
        });
        m.within(body.pose.held(RIGHT), in_hand);
    }
}

fn face(m: &mut Model, skin: Material) {
    m.ball(skin, 0, (3.6, 3.6, 4)).tone(0.04);
    m.ball(skin, (0, 3.6, -0.5), (0.8, 0.9, 1)).blend(0.4).tone(0.06);
    m.ball(MANE, (0, 2.9, -2.1), (1.1, 0.4, 0.25));
    for side in SIDES {
        m.ball(BONE, (side * 1.5, 2.9, 0.7), (0.8, 0.5, 0.65)).tone(0.4);
        m.ball(VOID, (side * 1.4, 3.25, 0.7), (0.45, 0.3, 0.55));
        m.limb(WOOD, [v3(side * 0.8, 3.2, 1.7), v3(side * 2.2, 2.6, 1.8)], 0.28, 0.22);
    }
}

fn apron(m: &mut Model) {
    m.ball(RUST, (0, 3.6, 1.5), (5, 3.2, 9.5)).tone(-0.1);
}

fn braids(m: &mut Model) {
    m.ball(RUST, (0, -0.9, 1.2), (4, 3.8, 3.7)).tone(0.14);
    for side in SIDES {
        (0..5).for_each(|knot| {
            _ = m.ball(RUST, (side * 3.9, 0.6 * knot as f32, -1.7 * knot as f32), 1.35).tone(0.16)
        });
        m.cone(GOLD, (side * 1.5, 2.5, 3.2), (1.2, 1.2, 0.7)).turned((-55, 0, 0));
    }
}

fn hammer(m: &mut Model) {
    m.limb(WOOD, [v3(0, 0, -3), v3(0, 0, 8)], 0.7, 0.7).tone(0.2);
    m.block(STEEL, (0, 0, 8), (1.7, 3, 1.8));
}

fn pack(m: &mut Model) {
    m.block(SAND, (0, -7, 9), (6, 4.4, 9)).round(2.5).tone(-0.06);
    m.limb(BLUE, [v3(-6, -7, 20), v3(6, -7, 20)], 2.6, 2.6).tone(0.1);
    m.ball(STEEL, (7, -6, 7), (1, 3, 3));
}

fn ears(m: &mut Model) {
    m.limb(GOBLIN, [v3(0, 3, 0), v3(0, 6.4, -1.2)], 1, 0.4);
    m.ball(RED, (0, -0.4, 2.9), (3.7, 3.7, 1.9));
    m.ball(GOLD, (5.6, 0, -0.6), 0.7);
    for side in SIDES {
        m.limb(GOBLIN, [v3(side * 3.2, 0, 0.2), v3(side * 7.6, -0.6, 2.2)], 1.4, 0.3);
    }
}

fn pinafore(m: &mut Model) {
    m.ball(WOOL, (0, 4.6, -2), (4.6, 3.6, 9)).tone(0.18);
}

fn candle_cap(m: &mut Model) {
    m.ball(WOOL, (0, -1, 0.6), (4.1, 3.7, 3.8));
    m.ball(WOOL, (0, -0.6, 3.1), (4.5, 4.2, 1.8)).tone(0.24);
    m.cone(BONE, (0, 0, 5.4), (0.9, 0.8, 1.1)).tone(0.3);
    m.ball(FIRE, (0, 0, 7.2), (0.6, 0.6, 1));
    for side in SIDES {
        m.ball(SKIN, (side * 2.0, 2.3, -1.2), 1.25).blend(0.5).tone(-0.06);
    }
}

fn tankard(m: &mut Model) {
    m.cone(STEEL, (0, 2, 1), (1.9, 1.7, 2.3));
    m.ball(BONE, (0, 2, 3.4), (1.8, 1.8, 0.9)).tone(0.3);
}

fn tabard(m: &mut Model) {
    m.block(RED, (0, 0, 2.5), (3.2, 4.4, 8)).round(1.2).tone(-0.1);
}

fn whiskers(m: &mut Model) {
    m.ball(STEEL, (0, -0.3, 2.7), (3.8, 3.8, 2.6));
    m.cone(STEEL, (0, -0.3, 2.4), (5.8, 4, 0.45)).turned((6, 7, 0));
    m.limb(WOOL, [v3(0, 2.2, -3), v3(0, 3, -6.4)], 1.5, 0.4).tone(0.25);
    for side in SIDES {
        m.limb(
            WOOL,
            [v3(side * 0.5, 3.5, -1.4), v3(side * 2.8, 3, -2.2), v3(side * 4.8, 2.4, -0.9)],
            0.85,
            0.3,
        )
        .tone(0.3);
    }
}

fn cane(m: &mut Model) {
    m.limb(WOOD, [v3(0, 0, 2), v3(0, 0, -18)], 0.8, 0.6).tone(0.2);
}

fn keys(m: &mut Model) {
    (-1..=1)
        .for_each(|key| _ = m.limb(GOLD, [v3(2.5, 3.6, 1), v3(2.5 + key as f32 * 1.3, 4.6, -3)], 0.4, 0.5));
}

fn hood(m: &mut Model) {
    m.ball(MOURNING, (0, -1.7, 0.6), (4.8, 4.1, 5.2)).tone(-0.04);
    m.limb(MOURNING, [v3(0, -1, 4), v3(0, -5.4, 5.4)], 2.4, 0.4).blend(1);
    for side in SIDES {
        m.ball(GHOST, (side * 1.4, 3.3, 0.7), (0.5, 0.35, 0.55));
        m.limb(VOID, [v3(side * 0.6, 3, 2.9), v3(side * 3.1, 1.9, 1), v3(side * 3.2, 1.7, -4.4)], 0.7, 0.5)
            .tone(0.4);
    }
}

fn lamp_staff(m: &mut Model) {
    m.limb(WOOD, [v3(0, 0, -18), v3(0, 0, 20), v3(0, 3, 22)], 0.7, 0.6).tone(0.1);
    m.ball(GHOST, (0, 3.4, 18.6), (1.6, 1.6, 2.2));
}

fn scarf(m: &mut Model) {
    m.cone(RED, (0, 0.4, 11.4), (4.4, 3.8, 1.2)).tone(0.14);
    m.limb(RED, [v3(2, 3.4, 11), v3(3, 4.2, 4)], 1.3, 1.3).tone(0.14);
}

/// She means to be a monster when she grows up.
fn paper_horns(m: &mut Model) {
    m.ball(WOOD, (0, -0.8, 1.3), (4, 3.8, 3.5)).tone(0.06);
    for side in SIDES {
        m.limb(
            BONE,
            [v3(side * 2.6, 0.4, 3.4), v3(side * 4.4, 0.4, 4.6), v3(side * 4.2, 0.6, 7.2)],
            1.1,
            0.3,
        )
        .tone(0.25);
    }
}
