//! The Knights of the Lamp: one rig and one set of animations, in many outfits. Night is grey, so each
//! outfit has a silhouette of its own.

pub(super) mod archer;
pub(crate) mod armour;
pub(super) mod captain;
mod dazzler;
mod fire_cart;
mod hornblower;
mod hound;
mod lamp_cart;
mod marshal;
mod meridian;
pub(super) mod mirror;
mod netter;
pub(super) mod pikeman;
mod priest;
mod quadruped;
mod rider;
pub(super) mod swordsman;
mod taper;
pub(super) mod torchbearer;
pub(crate) mod visitors;
mod wick;

use glam::Vec3;

use super::pose::Pose;
use super::rig::{Rig, Skeleton};
use super::{animation, animations, side_view_animation};
use crate::job::BakeJob;
use crate::model::Model;
use crate::sprite::BakedSprite;
use crate::transform::at;

pub(super) const RIG: Rig = Rig {
    hip: Vec3::new(2.5, 0.0, 0.0),
    shoulder: Vec3::new(5.4, 0.0, 10.6),
    head: Vec3::new(0.0, 0.5, 16.4),
    head_shift: Vec3::ZERO,
    leg_bone: 7.4,
    arm_bone: 5.4,
};

#[derive(Clone, Copy)]
struct KnightModel {
    name: &'static str,
    scale: f32,
    build_body: fn(&mut Model, &Skeleton),
    /// How he stands and holds his arms when he is doing nothing else.
    rest_pose: Pose,
}

impl KnightModel {
    fn animation(self, name: &str, poses: Vec<Pose>) -> BakeJob {
        animation(self.name, name, poses, move |m, pose| {
            m.within(at(0).scaled(self.scale), |m| RIG.build(m, pose, self.build_body));
        })
    }

    /// The animations that every knight has.
    fn combat_animations(self, attack: Vec<Pose>) -> Vec<BakeJob> {
        vec![
            self.animation("idle", animations::idle(self.rest_pose)),
            self.animation("walk", animations::walk(self.rest_pose)),
            self.animation("attack", attack),
            self.animation("hurt", animations::hurt(self.rest_pose)),
            self.animation("death", animations::death(self.rest_pose)),
        ]
    }

    /// A named captain's, with each of `attacks`. He sinks to his knees for his last words.
    fn captain_animations(self, attacks: Vec<(&str, Vec<Pose>)>) -> Vec<BakeJob> {
        let rest_pose = self.rest_pose;
        let kneeling = rest_pose
            .body((0, -2, 8.5), (8, 0, 0))
            .feet((-3.8, -8, 2), (3.8, -7, 2))
            .right((-9, 4, 11), (-70, -30, 0))
            .left((7, 7, 23), 0)
            .head_angles((30, 0, 0))
            .glow(1.6);
        let bowed =
            kneeling.body((0, -2, 8), (-16, 0, 0)).left((7, 5, 11), 0).head_angles((-22, 0, 0)).glow(0.5);
        let mut death = animations::death(rest_pose);
        let lying = death[death.len() - 1];
        death.splice(1..4, [kneeling, kneeling.lerp(bowed, 0.4).flutter(2), bowed, bowed.lerp(lying, 0.6)]);
        let poses = [
            ("idle", animations::idle(rest_pose)),
            ("walk", animations::walk(rest_pose)),
            ("hurt", vec![animations::reeling(rest_pose)]),
            ("death", death),
        ];
        poses.into_iter().chain(attacks).map(|(name, poses)| self.animation(name, poses)).collect()
    }

    /// The side-view animations for raids on the mine, at a height that fits its tunnels.
    fn mine_animations(self, attack: Vec<Pose>) -> [BakeJob; 4] {
        let Self { rest_pose, build_body, .. } = self;
        [
            ("idle", animations::idle(rest_pose)),
            ("walk", animations::walk(rest_pose)),
            ("attack", attack),
            ("death", animations::death(rest_pose)),
        ]
        .map(|(name, poses)| {
            side_view_animation(self.name, name, 0.8, poses, move |m, pose| RIG.build(m, pose, build_body))
        })
    }

    /// The combat animations and `cower`, which only the captain and the Marshal lack.
    fn soldier_animations(self, attack: Vec<Pose>) -> Vec<BakeJob> {
        self.combat_animations(attack)
            .into_iter()
            .chain([self.animation("cower", animations::cower(self.rest_pose))])
            .collect()
    }
}

pub(super) fn jobs() -> Vec<BakeJob> {
    let kinds = [
        swordsman::jobs,
        pikeman::jobs,
        archer::jobs,
        torchbearer::jobs,
        hornblower::jobs,
        mirror::jobs,
        captain::jobs,
        marshal::jobs,
        fire_cart::jobs,
    ];
    let with_hard_shadows = [
        hound::jobs,
        netter::jobs,
        priest::jobs,
        rider::jobs,
        lamp_cart::jobs,
        dazzler::jobs,
        taper::jobs,
        wick::jobs,
        meridian::jobs,
    ];
    let smaller = with_hard_shadows.into_iter().flat_map(|jobs| jobs());
    let smaller = smaller.map(|job| job.retouched(BakedSprite::with_hard_shadow));
    kinds.into_iter().flat_map(|jobs| jobs()).chain(smaller).collect()
}
