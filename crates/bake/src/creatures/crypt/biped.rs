//! The animations shared by the crypt's creatures that have two arms and stand upright.

use glam::Vec3;

use super::compact;
use crate::creatures::pose::{Pose, RIGHT};
use crate::creatures::rig::{Rig, Skeleton};
use crate::creatures::{animation_with_camera, animations, cycle, side_view_animation};
use crate::job::BakeJob;
use crate::model::Model;
use crate::render::Camera;
use crate::transform::{Transform, at};

/// A person's proportions, with room for a large head.
pub(super) const HUMAN: Rig = Rig {
    hip: Vec3::new(2.6, 0.0, 0.0),
    shoulder: Vec3::new(6.0, 0.0, 10.6),
    head: Vec3::new(0.0, 1.0, 17.4),
    head_shift: Vec3::ZERO,
    leg_bone: 7.5,
    arm_bone: 5.8,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BipedGait {
    Walk,
    /// Rolls from side to side and swings its arms.
    Lumber,
    Float,
}

#[derive(Clone, Copy)]
pub(super) struct Biped {
    pub(super) name: &'static str,
    pub(super) scale: f32,
    pub(super) rig: &'static Rig,
    pub(super) build_body: fn(&mut Model, &Skeleton),
    pub(super) rest_pose: Pose,
    pub(super) gait: BipedGait,
    /// Whether it comes to pieces when it dies.
    pub(super) falls_apart: bool,
}

impl Biped {
    /// The animations that every biped has, and these named attacks.
    pub(super) fn jobs<const N: usize>(self, attacks: [(&str, Vec<Pose>); N]) -> Vec<BakeJob> {
        self.sheets(8, Camera::ISOMETRIC.steps, attacks)
    }

    /// The same with one attack, in smaller files.
    pub(super) fn compact_jobs(self, attack: Vec<Pose>) -> Vec<BakeJob> {
        self.sheets(compact::WALK_FRAMES, compact::STEPS, [("attack", attack)])
            .into_iter()
            .map(compact::shrink)
            .collect()
    }

    /// Its side views, for the mine.
    pub(super) fn mine_jobs(self, scale: f32, attack: Vec<Pose>) -> Vec<BakeJob> {
        [
            ("idle", self.idle()),
            ("walk", self.walk(compact::WALK_FRAMES)),
            ("attack", attack),
            ("death", self.death()),
        ]
        .map(|(name, poses)| {
            compact::shrink(side_view_animation(self.name, name, scale, poses, move |m, pose| {
                self.rig.build(m, pose, self.build_body)
            }))
        })
        .into()
    }

    fn sheets<const N: usize>(
        self,
        walk_frames: u32,
        steps: [usize; 7],
        attacks: [(&str, Vec<Pose>); N],
    ) -> Vec<BakeJob> {
        let shared = [
            ("idle", self.idle()),
            ("walk", self.walk(walk_frames)),
            ("hurt", animations::hurt(self.rest_pose)),
            ("death", self.death()),
        ];
        let camera = Camera { steps, airborne: self.gait == BipedGait::Float, ..Camera::ISOMETRIC };
        let job = |(name, poses)| {
            animation_with_camera(format!("creature/{}/{name}", self.name), camera, poses, move |m, pose| {
                m.within(at(0).scaled(self.scale), |m| self.rig.build(m, pose, self.build_body));
            })
        };
        shared.into_iter().chain(attacks).map(job).collect()
    }

    fn idle(self) -> Vec<Pose> {
        if self.gait == BipedGait::Float {
            cycle(4, |angle| self.rest_pose.shifted((0, 0, 1.2 * angle.cos())).flutter(angle))
        } else {
            animations::idle(self.rest_pose)
        }
    }

    fn walk(self, frames: u32) -> Vec<Pose> {
        let leaning = |pitch: f32, roll: f32| {
            self.rest_pose
                .body(self.rest_pose.hips, self.rest_pose.torso_angles + Vec3::new(pitch, roll, 0.0))
        };
        match self.gait {
            BipedGait::Walk => cycle(frames, |angle| animations::striding(self.rest_pose, angle)),
            BipedGait::Lumber => cycle(frames, |angle| {
                leaning(-4.0, 6.0 * angle.sin()).walking(angle, 7.0).swinging_arms(angle, 5.0)
            }),
            BipedGait::Float => cycle(frames, |angle| {
                leaning(-12.0, 0.0).shifted((0, 0, 1.3 * angle.cos())).flutter(angle).wind(1)
            }),
        }
    }

    /// It throws back its head and drops in a heap, with what it held flat beside it.
    fn death(self) -> Vec<Pose> {
        let span = self.rig.shoulder.x + self.rig.arm_bone * 0.8;
        let fallen = Pose::default()
            .body((0, -6, 2.4), (-85, 0, 8))
            .head_angles((18, 24, 20))
            .feet((-7, -15, 1.6), (6, -17, 1.6))
            .right((-span, 6, 1.5), (90, 0, 14))
            .left((span, 1, 1.5), (90, 0, -20))
            .effort(0.6);
        let heap = Pose { scatter: f32::from(self.falls_apart), ..fallen };
        let reeling = animations::reeling(self.rest_pose).effort(1).glow(1.6);
        let sagging = reeling.shifted((0, 1, -4)).head_angles((44, 14, 0)).glow(1).flutter(3);
        let bouncing = heap.shifted((0, 0, 1.6)).head_angles((30, -10, 0)).glow(0.3);
        vec![reeling, sagging, sagging.lerp(heap, 0.35), sagging.lerp(heap, 0.75), bouncing, heap]
    }
}

/// The transform of the right hand's weapon. It shows its side while held, and lies flat once dropped.
pub(super) fn wielded(m: &Model, pose: &Pose) -> Transform {
    if pose.scatter > 0.5 { pose.held(RIGHT) } else { m.side_to_camera(pose.held(RIGHT).rz(112)) }
}
