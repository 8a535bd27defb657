//! The skeleton that all bipeds share. Elbows and knees are solved by two-bone inverse kinematics (IK).

use glam::Vec3;

use super::pose::{LEFT, Pose, RIGHT, SIDES};
use crate::model::Model;
use crate::transform::{Transform, at, v3};

/// A creature's proportions. Points are measured from the hips, on its left side.
pub(super) struct Rig {
    pub(super) hip: Vec3,
    pub(super) shoulder: Vec3,
    pub(super) head: Vec3,
    /// How far the head shifts when the torso is horizontal and the head still looks ahead.
    pub(super) head_shift: Vec3,
    /// The length of each of the two bones of a leg, and of an arm.
    pub(super) leg_bone: f32,
    pub(super) arm_bone: f32,
}

/// An arm or a leg.
#[derive(Clone, Copy)]
pub(super) struct Limb {
    pub(super) side: f32,
    pub(super) root: Vec3,
    pub(super) joint: Vec3,
    pub(super) end: Vec3,
}

/// A posed skeleton: the joints that a rig solved for one pose.
pub(super) struct Skeleton {
    pub(super) pose: Pose,
    pub(super) torso: Transform,
    /// Skirts and tails hang from here, because they follow only a little of the bend of the back.
    pub(super) pelvis: Transform,
    pub(super) head: Transform,
    pub(super) arms: [Limb; 2],
    pub(super) legs: [Limb; 2],
}

impl Limb {
    /// Two equal bones, with the joint pushed toward `bend`. A limb that cannot reach stretches.
    fn two_bone_ik(side: f32, root: Vec3, end: Vec3, bone: f32, bend: Vec3) -> Self {
        let span = end - root;
        let bulge = (bone * bone - span.length_squared() / 4.0).max(0.1).sqrt();
        Self {
            side,
            root,
            joint: root + span / 2.0 + bend.reject_from(span).normalize_or_zero() * bulge,
            end,
        }
    }

    /// Pulls the limb out of its socket and lays it flat, by a fraction from 0 to 1, for a corpse.
    fn detached(self, fraction: f32) -> Self {
        let joint = self.joint.with_z(self.end.z) + v3(3.0 * self.side, 0, 0);
        Self {
            root: self.root + v3(3.5 * self.side, -2, 0) * fraction,
            joint: self.joint + (joint - self.joint) * fraction,
            ..self
        }
    }
}

impl Rig {
    /// Solves the joints for `pose` and calls `build_body` to attach primitives to them.
    pub(super) fn build(&self, m: &mut Model, pose: &Pose, build_body: impl FnOnce(&mut Model, &Skeleton)) {
        let torso = at(pose.hips).rotated(pose.torso_angles);
        let pelvis = at(pose.hips).rotated(pose.torso_angles * 0.4);
        let arms = [RIGHT, LEFT].map(|index| {
            let side = SIDES[index];
            let shoulder = torso.point(self.shoulder * v3(side, 1, 1));
            // An elbow points back, but drops when its hand is raised.
            let raised = ((pose.hands[index].z - shoulder.z) / self.arm_bone + 0.3).clamp(0.0, 1.0);
            let bend = v3(side * 0.8, -0.7, -0.35).lerp(v3(side, -0.2, -0.9), raised);
            Limb::two_bone_ik(side, shoulder, pose.hands[index], self.arm_bone, bend).detached(pose.scatter)
        });
        let legs = [RIGHT, LEFT].map(|index| {
            let side = SIDES[index];
            let hip = pelvis.point(self.hip * v3(side, 1, 1));
            Limb::two_bone_ik(side, hip, pose.feet[index], self.leg_bone, v3(side * 0.3, 1, 0.1))
                .detached(pose.scatter)
        });
        let shift_amount = ((pose.head_angles.x - pose.torso_angles.x - 30.0) / 45.0).clamp(0.0, 1.0);
        let head = at(torso.point(self.head) + self.head_shift * shift_amount + v3(6, -1, 0) * pose.scatter)
            .rotated(pose.head_angles);
        m.within(at(pose.root_offset).rotated(pose.root_angles), |m| {
            build_body(m, &Skeleton { pose: *pose, torso, pelvis, head: m.snap(head), arms, legs });
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limb_keeps_its_bones_and_bends_the_way_it_is_told() {
        let leg = Limb::two_bone_ik(1.0, v3(0, 0, 10), v3(1, 2, 0), 7.0, Vec3::Y);
        assert!((leg.root.distance(leg.joint) - 7.0).abs() < 1e-4);
        assert!((leg.joint.distance(leg.end) - 7.0).abs() < 1e-4);
        assert!(leg.joint.y > 4.0);
    }

    #[test]
    fn a_limb_out_of_reach_is_straight() {
        let arm = Limb::two_bone_ik(1.0, Vec3::ZERO, v3(0, 20, 0), 7.0, Vec3::Z);
        assert!(arm.joint.distance(v3(0, 10, 0)) < 0.5);
    }
}
