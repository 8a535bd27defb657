//! The village's six residents: `walker/NAME/*` in the painted scenes, and `siege/resident/NAME` from above.

mod outfits;
mod trades;

use super::knights::RIG;
use super::pose::{Pose, SIDES};
use super::rig::{Rig, Skeleton};
use super::{WALKER, animation_with_camera, animations, cycle};
use crate::job::BakeJob;
use crate::material::{BONE, MANE, Material, VOID, WOOD};
use crate::model::Model;
use crate::render::{Camera, render};
use crate::sprite::BakedSprite;
use crate::transform::{at, v3};
use outfits::RESIDENTS;

/// Those who talk or work are turned to the right in the first row, and to the left in the second.
const TALKING_FACINGS: [f32; 2] = [6.8, 1.2];
const WORKING_FACINGS: [f32; 2] = [7.15, 0.85];

/// Builds whatever is in the hands.
type HeldTools = fn(&mut Model, &Pose);

#[derive(Clone, Copy)]
struct ResidentModel {
    name: &'static str,
    scale: f32,
    /// The head's scale relative to the body.
    head_scale: f32,
    girth: f32,
    /// How much shorter the legs are than a knight's.
    squat: f32,
    skin: Material,
    coat: Material,
    /// How far a skirt or a robe hangs from the hips.
    hem: f32,
    has_long_sleeves: bool,
    on_trunk: fn(&mut Model),
    /// It is given the phase of the sway of hair and feathers.
    on_head: fn(&mut Model, f32),
    carries: HeldTools,
    stance: fn() -> Pose,
    /// The two poses that a speech moves between.
    gestures: fn(Pose) -> [Pose; 2],
}

pub(super) fn jobs() -> Vec<BakeJob> {
    let sheets = |resident: ResidentModel| {
        let (name, stance) =
            (move |name: &str| format!("walker/{}/{name}", resident.name), (resident.stance)());
        let upright = move |m: &mut Model, pose: &Pose, tools| {
            m.within(at(0).scaled(resident.scale), |m| resident.build(m, pose, tools))
        };
        let turning = |animation, poses| {
            animation_with_camera(name(animation), WALKER, poses, move |m, pose| {
                upright(m, pose, resident.carries)
            })
        };
        let sided = |animation, facings: [f32; 2], poses: Vec<Pose>, tools: HeldTools| {
            BakeJob::sheet(name(animation), poses.len() as u32, 2, move |frame, side| {
                render(&Camera { facing: facings[side as usize], ..WALKER }, |m| {
                    upright(m, &poses[frame as usize], tools)
                })
            })
        };
        let mut jobs = vec![
            turning("idle", trades::idle(stance)),
            turning("walk", animations::walk(stance.feet((-3, 0, 2), (3, 0, 2)))),
            sided(
                "talk",
                TALKING_FACINGS,
                trades::talk(stance, (resident.gestures)(stance)),
                resident.carries,
            ),
        ];
        let trades = trades::TRADES.into_iter().filter(|trade| trade.worker == resident.name);
        jobs.extend(
            trades.map(|trade| sided(trade.name, WORKING_FACINGS, (trade.poses)(stance), trade.tools)),
        );
        jobs.extend(resident.in_siege());
        jobs
    };
    RESIDENTS.into_iter().flat_map(sheets).collect()
}

/// Pip on the moor, as the piece that an objective leads home. She wears yellow, to be seen in a fight.
pub(super) fn stray_jobs() -> Vec<BakeJob> {
    let (pip, rest) = (ResidentModel { hem: 8.0, ..RESIDENTS[5] }, animations::standing());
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
                m.within(at(0).scaled(0.8), |m| pip.build(m, &poses[frame as usize], pip.carries))
            },
        )
    };
    sheets.map(sheet).into()
}

/// One resident for an illustration. `pose` changes the way that it usually stands.
pub(crate) fn figure(m: &mut Model, name: &str, pose: impl Fn(Pose) -> Pose) {
    let resident = RESIDENTS.into_iter().find(|one| one.name == name).expect("a resident has this name");
    m.within(at(0).scaled(resident.scale), |m| {
        resident.build(m, &pose((resident.stance)()), resident.carries)
    });
}

impl ResidentModel {
    fn in_siege(self) -> [BakeJob; 4] {
        let at_ease = (self.stance)();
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
                self.build(m, &poses[frame as usize], self.carries)
            })
            .retouched(BakedSprite::with_hard_shadow)
        })
    }

    fn build(self, m: &mut Model, pose: &Pose, tools: HeldTools) {
        let mut pose = pose.shifted((0, 0, -self.squat));
        pose.hips.z = pose.hips.z.max(4.0);
        let head = RIG.head + v3(0, 0.8, 2.6) * (self.head_scale - 1.0);
        let shoulder = RIG.shoulder * v3(0.4 + 0.6 * self.girth, 1, 1);
        let rig = Rig { head, shoulder, leg_bone: RIG.leg_bone - self.squat / 2.0, ..RIG };
        rig.build(m, &pose, |m, skeleton| {
            self.build_body(m, skeleton);
            tools(m, &pose);
        });
    }

    fn build_body(self, m: &mut Model, skeleton: &Skeleton) {
        let (girth, pose) = (self.girth, &skeleton.pose);
        // Less of a scene's light reaches the legs, which settles a figure on the ground.
        for leg in skeleton.legs {
            m.capsules(WOOD, [leg.root, leg.joint, leg.end], 2.2 * girth, 1.4).tone(-0.12);
            m.capsules(WOOD, [leg.end.lerp(leg.joint, 0.4), leg.end], 2, 1.8).tone(-0.02);
            m.ellipsoid(WOOD, leg.end + v3(0.5 * leg.side, 1.4, -0.5), (2.1, 3.4, 1.6));
        }
        if self.hem > 0.0 {
            let (swing, flare) = ((0.25 + pose.wind) * pose.flutter.cos(), 4.0 * girth + 0.24 * self.hem);
            m.within(skeleton.pelvis, |m| {
                m.cone(
                    self.coat,
                    (0, swing * 0.5, 1.0 - self.hem / 2.0),
                    (flare, 3.9 * girth, self.hem / 2.0 + 1.0),
                )
                .tone(-0.08);
                for fold in 0..9 {
                    let (sin, cos) = (fold as f32 * 0.7).sin_cos();
                    let ends =
                        [v3(cos, sin, 0) * 3.2 * girth, v3(cos * flare, sin * flare + swing, 1.0 - self.hem)];
                    m.capsules(self.coat, ends, 0.7, 1.2).tone(-0.04);
                }
            });
        }
        m.within(skeleton.torso, |m| {
            m.ellipsoid(self.coat, (0, 0, 5.6), (4.5 * girth, 3.7 * girth, 6.6));
            m.capsules(self.coat, [v3(-3.6 * girth, 0, 10), v3(3.6 * girth, 0, 10)], 2.4, 2.4).blend(1.5);
            (self.on_trunk)(m);
        });
        for arm in skeleton.arms {
            let cuff = arm.joint.lerp(arm.end, if self.has_long_sleeves { 0.6 } else { 0.05 });
            m.capsules(self.coat, [arm.root, arm.joint, cuff], 2.0 * girth, 1.7 * girth).tone(0.04);
            m.capsules(self.skin, [arm.joint, arm.end], 1.4 * girth, 1.2);
            m.ellipsoid(self.skin, arm.end, 1.9);
        }
        m.within(skeleton.head.scaled(self.head_scale), |m| {
            face(m, self.skin, pose.effort);
            (self.on_head)(m, pose.flutter);
        });
    }
}

/// `jaw` is how far the mouth is open, from 0 to 1.
fn face(m: &mut Model, skin: Material, jaw: f32) {
    m.ellipsoid(skin, 0, (3.7, 3.5, 3.8)).tone(0.04);
    m.ellipsoid(skin, (0, 3.5, -0.6), (0.7, 0.8, 0.75)).blend(0.3).tone(0.08);
    m.ellipsoid(MANE, (0, 2.75, -2.0), (1.0, 0.5, 0.2 + 0.55 * jaw)).tone(-0.1);
    for side in SIDES {
        m.ellipsoid(BONE, (side * 1.6, 2.8, 0.5), (0.85, 0.5, 0.7)).tone(0.45);
        m.ellipsoid(VOID, (side * 1.4, 3.15, 0.5), (0.45, 0.3, 0.65));
    }
}
