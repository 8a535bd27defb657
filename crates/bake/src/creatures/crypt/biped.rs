//! The animations shared by the crypt's creatures that have two arms and stand upright.

use glam::Vec3;

use super::AIRBORNE;
use crate::creatures::pose::{Pose, RIGHT};
use crate::creatures::rig::{Body, Rig};
use crate::creatures::{cycle, filmed, moves};
use crate::job::Job;
use crate::model::Model;
use crate::render::Camera;
use crate::space::{Place, at};

/// A person's proportions, with room for a large head.
pub(super) const HUMAN: Rig = Rig {
    hip: Vec3::new(2.6, 0.0, 0.0),
    shoulder: Vec3::new(6.0, 0.0, 10.6),
    head: Vec3::new(0.0, 1.0, 17.4),
    crane: Vec3::ZERO,
    leg_bone: 7.5,
    arm_bone: 5.8,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gait {
    Marches,
    /// Rolls from side to side and swings its arms.
    Lumbers,
    Floats,
}

#[derive(Clone, Copy)]
pub(super) struct Biped {
    pub(super) name: &'static str,
    pub(super) scale: f32,
    pub(super) rig: &'static Rig,
    pub(super) flesh: fn(&mut Model, &Body),
    pub(super) guard: Pose,
    pub(super) gait: Gait,
    /// Whether it comes to pieces when it dies.
    pub(super) brittle: bool,
}

impl Biped {
    /// The animations that all have, and these named attacks.
    pub(super) fn jobs<const N: usize>(self, attacks: [(&str, Vec<Pose>); N]) -> Vec<Job> {
        let shared = [
            ("idle", self.idle()),
            ("walk", self.walk()),
            ("hurt", moves::hurt(self.guard)),
            ("death", self.death()),
        ];
        let camera = if self.gait == Gait::Floats { AIRBORNE } else { Camera::MOOR };
        let job = |(name, poses)| {
            filmed(format!("creature/{}/{name}", self.name), camera, poses, move |m, pose| {
                m.within(at(0).scaled(self.scale), |m| self.rig.build(m, pose, self.flesh));
            })
        };
        shared.into_iter().chain(attacks).map(job).collect()
    }

    fn idle(self) -> Vec<Pose> {
        if self.gait == Gait::Floats {
            cycle(4, |angle| self.guard.shifted((0, 0, 1.2 * angle.cos())).flutter(angle))
        } else {
            moves::idle(self.guard)
        }
    }

    fn walk(self) -> Vec<Pose> {
        let leaning = |pitch: f32, roll: f32| {
            self.guard.body(self.guard.hips, self.guard.back + Vec3::new(pitch, roll, 0.0))
        };
        match self.gait {
            Gait::Marches => moves::walk(self.guard),
            Gait::Lumbers => cycle(8, |angle| {
                leaning(-4.0, 6.0 * angle.sin()).walking(angle, 7.0).swinging_arms(angle, 5.0)
            }),
            Gait::Floats => cycle(8, |angle| {
                leaning(-12.0, 0.0).shifted((0, 0, 1.3 * angle.cos())).flutter(angle).wind(1)
            }),
        }
    }

    /// It throws back its head and drops in a heap, with what it held flat beside it.
    fn death(self) -> Vec<Pose> {
        let span = self.rig.shoulder.x + self.rig.arm_bone * 0.8;
        let fallen = Pose::default()
            .body((0, -6, 2.4), (-85, 0, 8))
            .gaze((18, 24, 20))
            .feet((-7, -15, 1.6), (6, -17, 1.6))
            .right((-span, 6, 1.5), (90, 0, 14))
            .left((span, 1, 1.5), (90, 0, -20))
            .effort(0.6);
        let heap = Pose { ruin: f32::from(self.brittle), ..fallen };
        let reeling = moves::reeling(self.guard).effort(1).fire(1.6);
        let sagging = reeling.shifted((0, 1, -4)).gaze((44, 14, 0)).fire(1).flutter(3);
        let bouncing = heap.shifted((0, 0, 1.6)).gaze((30, -10, 0)).fire(0.3);
        vec![reeling, sagging, sagging.toward(heap, 0.35), sagging.toward(heap, 0.75), bouncing, heap]
    }
}

/// Where the right hand's weapon is: showing its side while it is held, and flat once it is dropped.
pub(super) fn wielded(m: &Model, pose: &Pose) -> Place {
    if pose.ruin > 0.5 { pose.held(RIGHT) } else { m.broadside(pose.held(RIGHT).rz(112)) }
}
