//! The skeleton shared by everything on two legs.

use glam::Vec3;

use super::pose::{LEFT, Pose, RIGHT, SIDES};
use crate::model::Model;
use crate::space::{Place, at, v3};

/// A creature's proportions. Points are measured from the hips, on its left side.
pub(super) struct Rig {
    pub(super) hip: Vec3,
    pub(super) shoulder: Vec3,
    pub(super) head: Vec3,
    /// How far the head moves on when it looks ahead from a level back.
    pub(super) crane: Vec3,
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

/// A rig in a pose.
pub(super) struct Body {
    pub(super) pose: Pose,
    pub(super) torso: Place,
    /// Skirts and tails hang from here, because they follow only a little of the bend of the back.
    pub(super) pelvis: Place,
    pub(super) head: Place,
    pub(super) arms: [Limb; 2],
    pub(super) legs: [Limb; 2],
}

impl Limb {
    /// Two equal bones, with the joint pushed toward `bend`. A limb that cannot reach stretches.
    fn reaching(side: f32, root: Vec3, end: Vec3, bone: f32, bend: Vec3) -> Self {
        let span = end - root;
        let bulge = (bone * bone - span.length_squared() / 4.0).max(0.1).sqrt();
        Self {
            side,
            root,
            joint: root + span / 2.0 + bend.reject_from(span).normalize_or_zero() * bulge,
            end,
        }
    }

    /// Pulled out of its socket and laid flat, by a share from 0 to 1.
    fn loosened(self, share: f32) -> Self {
        let joint = self.joint.with_z(self.end.z) + v3(3.0 * self.side, 0, 0);
        Self {
            root: self.root + v3(3.5 * self.side, -2, 0) * share,
            joint: self.joint + (joint - self.joint) * share,
            ..self
        }
    }
}

impl Rig {
    /// Solves the joints for `pose` and has `flesh` build a creature on them.
    pub(super) fn build(&self, m: &mut Model, pose: &Pose, flesh: impl FnOnce(&mut Model, &Body)) {
        let torso = at(pose.hips).turned(pose.back);
        let pelvis = at(pose.hips).turned(pose.back * 0.4);
        let arms = [RIGHT, LEFT].map(|index| {
            let side = SIDES[index];
            let shoulder = torso.point(self.shoulder * v3(side, 1, 1));
            // An elbow points back, but drops when its hand is raised.
            let raised = ((pose.hands[index].z - shoulder.z) / self.arm_bone + 0.3).clamp(0.0, 1.0);
            let bend = v3(side * 0.8, -0.7, -0.35).lerp(v3(side, -0.2, -0.9), raised);
            Limb::reaching(side, shoulder, pose.hands[index], self.arm_bone, bend).loosened(pose.ruin)
        });
        let legs = [RIGHT, LEFT].map(|index| {
            let side = SIDES[index];
            let hip = pelvis.point(self.hip * v3(side, 1, 1));
            Limb::reaching(side, hip, pose.feet[index], self.leg_bone, v3(side * 0.3, 1, 0.1))
                .loosened(pose.ruin)
        });
        let craning = ((pose.gaze.x - pose.back.x - 30.0) / 45.0).clamp(0.0, 1.0);
        let head =
            at(torso.point(self.head) + self.crane * craning + v3(6, -1, 0) * pose.ruin).turned(pose.gaze);
        m.within(at(pose.root_offset).turned(pose.root_turn), |m| {
            flesh(m, &Body { pose: *pose, torso, pelvis, head: m.snap(head), arms, legs });
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limb_keeps_its_bones_and_bends_the_way_it_is_told() {
        let leg = Limb::reaching(1.0, v3(0, 0, 10), v3(1, 2, 0), 7.0, Vec3::Y);
        assert!((leg.root.distance(leg.joint) - 7.0).abs() < 1e-4);
        assert!((leg.joint.distance(leg.end) - 7.0).abs() < 1e-4);
        assert!(leg.joint.y > 4.0);
    }

    #[test]
    fn a_limb_out_of_reach_is_straight() {
        let arm = Limb::reaching(1.0, Vec3::ZERO, v3(0, 20, 0), 7.0, Vec3::Z);
        assert!(arm.joint.distance(v3(0, 10, 0)) < 0.5);
    }
}
