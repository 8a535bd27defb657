//! The village's six residents: `walker/NAME/idle` and `walk`, `portrait/NAME`, and `siege/resident/NAME` from above.

use image::{RgbaImage, imageops};

use super::knights::RIG;
use super::pose::{Pose, RIGHT, SIDES};
use super::rig::Skeleton;
use super::{WALKER, animation_with_camera, animations, cycle};
use crate::job::BakeJob;
use crate::material::{
    BLUE, BONE, FIRE, GHOST, GOLD, MANE, Material, RED, RUST, SAND, SKIN, STEEL, VOID, WOOD, WOOL,
};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::{Camera, render};
use crate::sheet::Crop;
use crate::sprite::BakedSprite;
use crate::transform::{at, v3};

const PORTRAIT_SIDE: u32 = 64;
const GOBLIN: Material = Material::matte(ColorRamp::Grass).patterned(|surface| (surface.ramp, 0.25));
const PALE: Material = Material::matte(ColorRamp::Pallor).patterned(|surface| (surface.ramp, 0.25));
const MOURNING: Material = Material::matte(ColorRamp::Hide);

#[derive(Clone, Copy)]
struct ResidentModel {
    name: &'static str,
    scale: f32,
    /// The head's scale relative to the body.
    head_scale: f32,
    girth: f32,
    skin: Material,
    coat: Material,
    /// How far a skirt or a robe hangs from the hips.
    hem: f32,
    /// Builds the accessories of the torso, the head and the right hand, in that order.
    accessories: [fn(&mut Model); 3],
}

const RESIDENTS: [ResidentModel; 6] = [
    ResidentModel {
        name: "brunna",
        scale: 1.12,
        head_scale: 1.1,
        girth: 1.35,
        skin: SKIN,
        coat: BLUE,
        hem: 5.0,
        accessories: [apron, braids, hammer],
    },
    ResidentModel {
        name: "snick",
        scale: 0.88,
        head_scale: 1.35,
        girth: 0.95,
        skin: GOBLIN,
        coat: RUST,
        hem: 6.0,
        accessories: [pack, ears, |_| {}],
    },
    ResidentModel {
        name: "tallow",
        scale: 1.05,
        head_scale: 1.15,
        girth: 1.4,
        skin: SKIN,
        coat: RED,
        hem: 13.5,
        accessories: [pinafore, candle_cap, tankard],
    },
    ResidentModel {
        name: "osric",
        scale: 1.22,
        head_scale: 1.05,
        girth: 1.05,
        skin: SKIN,
        coat: STEEL,
        hem: 0.0,
        accessories: [tabard, whiskers, cane],
    },
    ResidentModel {
        name: "vesper",
        scale: 1.25,
        head_scale: 1.0,
        girth: 0.9,
        skin: PALE,
        coat: MOURNING,
        hem: 14.5,
        accessories: [keys, hood, lamp_staff],
    },
    ResidentModel {
        name: "pip",
        scale: 0.7,
        head_scale: 1.55,
        girth: 1.0,
        skin: SKIN,
        coat: SAND,
        hem: 5.0,
        accessories: [scarf, paper_horns, |_| {}],
    },
];

pub(super) fn jobs() -> Vec<BakeJob> {
    let at_ease = animations::standing().right((-8.5, 4.5, 19), (-6, -6, 0)).left((8, 1, 16), 0);
    let sheets = |resident: ResidentModel| {
        let walker = |name: &str, poses| {
            let build = move |m: &mut Model, pose: &Pose| {
                m.within(at(0).scaled(resident.scale), |m| {
                    RIG.build(m, pose, |m, skeleton| resident.build_body(m, skeleton))
                })
            };
            animation_with_camera(format!("walker/{}/{name}", resident.name), WALKER, poses, build)
        };
        let portrait = BakeJob::sheet(format!("portrait/{}", resident.name), 1, 1, move |_, _| {
            resident.portrait(at_ease)
        });
        [
            walker("idle", animations::idle(at_ease)),
            walker("walk", animations::walk(at_ease)),
            portrait.cropped(Crop::Whole),
        ]
    };
    let from_above = RESIDENTS.into_iter().flat_map(|resident| resident.in_siege(at_ease));
    RESIDENTS.into_iter().flat_map(sheets).chain(from_above).collect()
}

/// Pip on the moor, as the piece that an objective leads home. She wears yellow, to be seen in a fight.
pub(super) fn stray_jobs() -> Vec<BakeJob> {
    let (pip, rest) =
        (ResidentModel { coat: GOLD.shiny(0.0), hem: 8.0, ..RESIDENTS[5] }, animations::standing());
    let waving = super::cycle(4, |angle| {
        rest.both_hands((8.0 + 2.0 * angle.sin(), 2, 33)).root((0, 0, 2.5 * angle.cos().max(0.0)), 0)
    });
    let sheets = [
        ("idle", 1, waving.clone()),
        ("done", 1, waving),
        ("active", 8, animations::idle(rest)),
        ("walk", 8, animations::walk(rest)),
        ("shut", 1, animations::cower(rest)),
    ];
    let sheet = |(name, facings, poses): (&str, u32, Vec<Pose>)| {
        BakeJob::model(
            format!("piece/pip/{name}"),
            poses.len() as u32,
            facings,
            Camera::ISOMETRIC,
            move |m, frame| {
                m.within(at(0).scaled(0.8), |m| {
                    RIG.build(m, &poses[frame as usize], |m, skeleton| pip.build_body(m, skeleton))
                })
            },
        )
    };
    sheets.map(sheet).into()
}

impl ResidentModel {
    fn in_siege(self, at_ease: Pose) -> [BakeJob; 4] {
        let drawn_back = at_ease.body((0, -1.5, 16), (10, 0, 24)).right((-8, -5, 34), (40, -15, 0));
        let thrown =
            animations::lunging(at_ease).body((0, 3, 14.5), (-20, 0, -20)).right((-3, 14, 25), (-60, 0, 0));
        let slumped =
            at_ease.body((0, -3, 4), (-24, 0, 0)).feet((-3.6, 8, 2), (3.6, 7, 2)).head_angles((-22, 0, 0));
        let grieving = slumped.right((-4, 6, 13), (0, -70, 0)).left((3, 7, 16), 0);
        [
            ("idle", 8, vec![at_ease, at_ease.shifted((0, 0, -1))]),
            ("walk", 8, cycle(4, |angle| animations::striding(at_ease, angle))),
            ("throw", 8, vec![drawn_back, thrown]),
            ("grieve", 1, vec![grieving, grieving.shifted((0, 0, -0.8))]),
        ]
        .map(|(name, facings, poses)| {
            let (name, camera) = (
                format!("siege/resident/{}/{name}", self.name),
                Camera { scale: self.scale, ..Camera::ISOMETRIC },
            );
            BakeJob::model(name, poses.len() as u32, facings, camera, move |m, frame| {
                RIG.build(m, &poses[frame as usize], |m, skeleton| self.build_body(m, skeleton))
            })
            .retouched(BakedSprite::with_hard_shadow)
        })
    }

    fn portrait(self, pose: Pose) -> BakedSprite {
        let camera = Camera {
            facing: 7.55,
            pitch: 2.0,
            scale: 4.3 / self.head_scale,
            ao_radius: 7.0,
            shadow: false,
            ..Camera::ISOMETRIC
        };
        let whole = render(&camera, |m| {
            m.within(at((0, 0, -33)), |m| {
                RIG.build(m, &pose.head_angles(0), |m, skeleton| self.build_body(m, skeleton))
            })
        });
        let (mut framed, half) = (RgbaImage::new(PORTRAIT_SIDE, PORTRAIT_SIDE), i64::from(PORTRAIT_SIDE) / 2);
        imageops::overlay(
            &mut framed,
            &whole.body,
            half - i64::from(whole.anchor.x),
            half + 3 - i64::from(whole.anchor.y),
        );
        BakedSprite::new(framed, (0, 0))
    }

    fn build_body(self, m: &mut Model, skeleton: &Skeleton) {
        let ([on_trunk, on_head, in_hand], girth) = (self.accessories, self.girth);
        for leg in skeleton.legs {
            m.capsules(WOOD, [leg.root, leg.joint, leg.end], 2.3 * girth, 1.6).tone(-0.06);
            m.ellipsoid(WOOD, leg.end + v3(0, 1.2, -0.5), (2, 3.2, 1.6)).tone(0.04);
        }
        if self.hem > 0.0 {
            let swing = 0.7 * skeleton.pose.wind * skeleton.pose.flutter.cos();
            m.within(skeleton.pelvis, |m| {
                _ = m.cone(
                    self.coat,
                    (0, swing, 1.0 - self.hem / 2.0),
                    (4.2 * girth + 0.25 * self.hem, 4.0 * girth, self.hem / 2.0 + 1.0),
                )
            });
        }
        m.within(skeleton.torso, |m| {
            m.ellipsoid(self.coat, (0, 0, 6.2), (4.8 * girth, 3.7 * girth, 7)).tone(0.08);
            m.cone(WOOD, (0, 0, 1.6), (4.2 * girth, 4.2 * girth, 0.7));
            on_trunk(m);
        });
        for arm in skeleton.arms {
            m.capsules(self.coat, [arm.root, arm.joint], 2.2 * girth, 1.7 * girth).tone(0.1);
            m.capsules(self.skin, [arm.joint, arm.end], 1.4 * girth, 1.3);
            m.ellipsoid(self.skin, arm.end, 1.7);
        }
        m.within(skeleton.head.scaled(self.head_scale), |m| {
            face(m, self.skin);
            on_head(m);
        });
        m.within(skeleton.pose.held(RIGHT), in_hand);
    }
}

fn face(m: &mut Model, skin: Material) {
    m.ellipsoid(skin, 0, (3.6, 3.6, 4)).tone(0.04);
    m.ellipsoid(skin, (0, 3.6, -0.5), (0.8, 0.9, 1)).blend(0.4).tone(0.06);
    m.ellipsoid(MANE, (0, 2.9, -2.1), (1.1, 0.4, 0.25));
    for side in SIDES {
        m.ellipsoid(BONE, (side * 1.5, 2.9, 0.7), (0.8, 0.5, 0.65)).tone(0.4);
        m.ellipsoid(VOID, (side * 1.4, 3.25, 0.7), (0.45, 0.3, 0.55));
        m.capsules(WOOD, [v3(side * 0.8, 3.2, 1.7), v3(side * 2.2, 2.6, 1.8)], 0.28, 0.22);
    }
}

fn apron(m: &mut Model) {
    m.ellipsoid(RUST, (0, 3.6, 1.5), (5, 3.2, 9.5)).tone(-0.1);
}

fn braids(m: &mut Model) {
    m.ellipsoid(RUST, (0, -0.9, 1.2), (4, 3.8, 3.7)).tone(0.14);
    for side in SIDES {
        (0..5).for_each(|knot| {
            _ = m.ellipsoid(RUST, (side * 3.9, 0.6 * knot as f32, -1.7 * knot as f32), 1.35).tone(0.16)
        });
        m.cone(GOLD, (side * 1.5, 2.5, 3.2), (1.2, 1.2, 0.7)).rotated((-55, 0, 0));
    }
}

fn hammer(m: &mut Model) {
    m.capsules(WOOD, [v3(0, 0, -3), v3(0, 0, 8)], 0.7, 0.7).tone(0.2);
    m.cuboid(STEEL, (0, 0, 8), (1.7, 3, 1.8));
}

fn pack(m: &mut Model) {
    m.cuboid(SAND, (0, -7, 9), (6, 4.4, 9)).round(2.5).tone(-0.06);
    m.capsules(BLUE, [v3(-6, -7, 20), v3(6, -7, 20)], 2.6, 2.6).tone(0.1);
    m.ellipsoid(STEEL, (7, -6, 7), (1, 3, 3));
}

fn ears(m: &mut Model) {
    m.capsules(GOBLIN, [v3(0, 3, 0), v3(0, 6.4, -1.2)], 1, 0.4);
    m.ellipsoid(RED, (0, -0.4, 2.9), (3.7, 3.7, 1.9));
    m.ellipsoid(GOLD, (5.6, 0, -0.6), 0.7);
    for side in SIDES {
        m.capsules(GOBLIN, [v3(side * 3.2, 0, 0.2), v3(side * 7.6, -0.6, 2.2)], 1.4, 0.3);
    }
}

fn pinafore(m: &mut Model) {
    m.ellipsoid(WOOL, (0, 4.6, -2), (4.6, 3.6, 9)).tone(0.18);
}

fn candle_cap(m: &mut Model) {
    m.ellipsoid(WOOL, (0, -1, 0.6), (4.1, 3.7, 3.8));
    m.ellipsoid(WOOL, (0, -0.6, 3.1), (4.5, 4.2, 1.8)).tone(0.24);
    m.cone(BONE, (0, 0, 5.4), (0.9, 0.8, 1.1)).tone(0.3);
    m.ellipsoid(FIRE, (0, 0, 7.2), (0.6, 0.6, 1));
    for side in SIDES {
        m.ellipsoid(SKIN, (side * 2.0, 2.3, -1.2), 1.25).blend(0.5).tone(-0.06);
    }
}

fn tankard(m: &mut Model) {
    m.cone(STEEL, (0, 2, 1), (1.9, 1.7, 2.3));
    m.ellipsoid(BONE, (0, 2, 3.4), (1.8, 1.8, 0.9)).tone(0.3);
}

fn tabard(m: &mut Model) {
    m.cuboid(RED, (0, 0, 2.5), (3.2, 4.4, 8)).round(1.2).tone(-0.1);
}

fn whiskers(m: &mut Model) {
    m.ellipsoid(STEEL, (0, -0.3, 2.7), (3.8, 3.8, 2.6));
    m.cone(STEEL, (0, -0.3, 2.4), (5.8, 4, 0.45)).rotated((6, 7, 0));
    m.capsules(WOOL, [v3(0, 2.2, -3), v3(0, 3, -6.4)], 1.5, 0.4).tone(0.25);
    for side in SIDES {
        m.capsules(
            WOOL,
            [v3(side * 0.5, 3.5, -1.4), v3(side * 2.8, 3, -2.2), v3(side * 4.8, 2.4, -0.9)],
            0.85,
            0.3,
        )
        .tone(0.3);
    }
}

fn cane(m: &mut Model) {
    m.capsules(WOOD, [v3(0, 0, 2), v3(0, 0, -18)], 0.8, 0.6).tone(0.2);
}

fn keys(m: &mut Model) {
    (-1..=1).for_each(|key| {
        _ = m.capsules(GOLD, [v3(2.5, 3.6, 1), v3(2.5 + key as f32 * 1.3, 4.6, -3)], 0.4, 0.5)
    });
}

fn hood(m: &mut Model) {
    m.ellipsoid(MOURNING, (0, -1.7, 0.6), (4.8, 4.1, 5.2)).tone(-0.04);
    m.capsules(MOURNING, [v3(0, -1, 4), v3(0, -5.4, 5.4)], 2.4, 0.4).blend(1);
    for side in SIDES {
        m.ellipsoid(GHOST, (side * 1.4, 3.3, 0.7), (0.5, 0.35, 0.55));
        m.capsules(
            VOID,
            [v3(side * 0.6, 3, 2.9), v3(side * 3.1, 1.9, 1), v3(side * 3.2, 1.7, -4.4)],
            0.7,
            0.5,
        )
        .tone(0.4);
    }
}

fn lamp_staff(m: &mut Model) {
    m.capsules(WOOD, [v3(0, 0, -18), v3(0, 0, 20), v3(0, 3, 22)], 0.7, 0.6).tone(0.1);
    m.ellipsoid(GHOST, (0, 3.4, 18.6), (1.6, 1.6, 2.2));
}

fn scarf(m: &mut Model) {
    m.cone(RED, (0, 0.4, 11.4), (4.4, 3.8, 1.2)).tone(0.14);
    m.capsules(RED, [v3(2, 3.4, 11), v3(3, 4.2, 4)], 1.3, 1.3).tone(0.14);
}

/// Pip's hair, and the paper horns that she wears to play at being a monster.
fn paper_horns(m: &mut Model) {
    m.ellipsoid(WOOD, (0, -0.8, 1.3), (4, 3.8, 3.5)).tone(0.06);
    for side in SIDES {
        m.capsules(
            BONE,
            [v3(side * 2.6, 0.4, 3.4), v3(side * 4.4, 0.4, 4.6), v3(side * 4.2, 0.6, 7.2)],
            1.1,
            0.3,
        )
        .tone(0.25);
    }
}
