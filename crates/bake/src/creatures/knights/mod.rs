//! The Knights of the Lamp: one rig and one set of moves, in seven outfits. Night is grey, so each
//! outfit has a silhouette of its own.

pub(super) mod archer;
mod armour;
pub(super) mod captain;
mod hornblower;
mod mirror;
mod pikeman;
pub(super) mod swordsman;
mod torchbearer;

use glam::Vec3;

use super::pose::Pose;
use super::rig::{Body, Rig};
use super::{animation, moves, profile};
use crate::job::Job;
use crate::model::Model;
use crate::space::at;

pub(super) const RIG: Rig = Rig {
    hip: Vec3::new(2.5, 0.0, 0.0),
    shoulder: Vec3::new(5.4, 0.0, 10.6),
    head: Vec3::new(0.0, 0.5, 16.4),
    crane: Vec3::ZERO,
    leg_bone: 7.4,
    arm_bone: 5.4,
};

#[derive(Clone, Copy)]
struct Knight {
    name: &'static str,
    scale: f32,
    outfit: fn(&mut Model, &Body),
    /// How he stands and holds his arms when he is doing nothing else.
    guard: Pose,
}

impl Knight {
    fn animation(self, name: &str, poses: Vec<Pose>) -> Job {
        animation(self.name, name, poses, move |m, pose| {
            m.within(at(0).scaled(self.scale), |m| RIG.build(m, pose, self.outfit));
        })
    }

    /// The animations that every knight has.
    fn fighting(self, attack: Vec<Pose>) -> Vec<Job> {
        vec![
            self.animation("idle", moves::idle(self.guard)),
            self.animation("walk", moves::walk(self.guard)),
            self.animation("attack", attack),
            self.animation("hurt", moves::hurt(self.guard)),
            self.animation("death", moves::death(self.guard)),
        ]
    }

    /// Those that he needs to raid the mine, at a height that fits its tunnels.
    fn raiding(self, attack: Vec<Pose>) -> [Job; 4] {
        let Self { guard, outfit, .. } = self;
        [
            ("idle", moves::idle(guard)),
            ("walk", moves::walk(guard)),
            ("attack", attack),
            ("death", moves::death(guard)),
        ]
        .map(|(name, poses)| profile(self.name, name, 0.8, poses, move |m, pose| RIG.build(m, pose, outfit)))
    }

    /// Those of a fight, and the cowering of all but the captain.
    fn rank_and_file(self, attack: Vec<Pose>) -> Vec<Job> {
        self.fighting(attack).into_iter().chain([self.animation("cower", moves::cower(self.guard))]).collect()
    }
}

pub(super) fn jobs() -> Vec<Job> {
    let kinds = [
        swordsman::jobs,
        pikeman::jobs,
        archer::jobs,
        torchbearer::jobs,
        hornblower::jobs,
        mirror::jobs,
        captain::jobs,
    ];
    kinds.into_iter().flat_map(|jobs| jobs()).collect()
}
