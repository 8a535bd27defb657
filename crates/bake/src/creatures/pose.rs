//! A keyframe of a biped: where its hips, hands and feet are. The rig solves the other joints.

use glam::{FloatExt, Vec3};

use crate::transform::{Number, ToVec3, Transform, at, v3};

pub(super) const RIGHT: usize = 0;
pub(super) const LEFT: usize = 1;
/// The sign of x on the creature's right and on its left.
pub(super) const SIDES: [f32; 2] = [-1.0, 1.0];

/// Positions are measured from the ground point. Angles are those of [`Transform::rotated`], and none is
/// relative to another: bending the back moves the head but does not tilt it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pose {
    pub(super) hips: Vec3,
    pub(super) torso_angles: Vec3,
    pub(super) head_angles: Vec3,
    pub(super) feet: [Vec3; 2],
    pub(super) hands: [Vec3; 2],
    /// The rotation of the item in each hand. Weapons are modelled pointing up.
    pub(super) grips: [Vec3; 2],
    /// Moves and turns the whole posed body, for falls and spins.
    pub(super) root_offset: Vec3,
    pub(super) root_angles: Vec3,
    /// From 0 to 1: how far the jaw is open, the bow is drawn or the cheeks are puffed.
    pub(super) effort: f32,
    /// How bright the eye or the torch is: 0 is out, 1 is usual and 2 is blazing.
    pub(super) glow: f32,
    /// The phase, in radians, of secondary motion such as cloth, flames and tails.
    pub(super) flutter: f32,
    /// From 0 to 1: how far cloth and tails stream out behind.
    pub(super) wind: f32,
    /// From 0 to 1: how far the head and limbs have come away from the trunk.
    pub(super) scatter: f32,
}

impl Pose {
    /// Moves the hips and bends the back, leaving hands and feet where they are.
    pub(crate) fn body(self, hips: impl ToVec3, torso_angles: impl ToVec3) -> Self {
        Self { hips: hips.to_vec3(), torso_angles: torso_angles.to_vec3(), ..self }
    }

    /// Moves all but the feet.
    pub(crate) fn shifted(self, offset: impl ToVec3) -> Self {
        Self {
            hips: self.hips + offset.to_vec3(),
            hands: self.hands.map(|hand| hand + offset.to_vec3()),
            ..self
        }
    }

    pub(crate) fn head_angles(self, angles: impl ToVec3) -> Self {
        Self { head_angles: angles.to_vec3(), ..self }
    }

    pub(crate) fn feet(self, right: impl ToVec3, left: impl ToVec3) -> Self {
        Self { feet: [right.to_vec3(), left.to_vec3()], ..self }
    }

    pub(crate) fn hands(self, right: impl ToVec3, left: impl ToVec3) -> Self {
        Self { hands: [right.to_vec3(), left.to_vec3()], ..self }
    }

    /// Puts the left hand here and the right hand at its mirror image.
    pub(crate) fn both_hands(self, left: impl ToVec3) -> Self {
        self.hands(left.to_vec3() * v3(-1, 1, 1), left)
    }

    pub(crate) fn right(mut self, hand: impl ToVec3, grip: impl ToVec3) -> Self {
        (self.hands[RIGHT], self.grips[RIGHT]) = (hand.to_vec3(), grip.to_vec3());
        self
    }

    pub(crate) fn left(mut self, hand: impl ToVec3, grip: impl ToVec3) -> Self {
        (self.hands[LEFT], self.grips[LEFT]) = (hand.to_vec3(), grip.to_vec3());
        self
    }

    /// Puts the left hand on the right hand's weapon, this far along it.
    pub(super) fn two_handed(self, along: impl Number) -> Self {
        self.left(self.held(RIGHT).point((0, 0, along)), self.grips[RIGHT])
    }

    pub(super) fn root(self, offset: impl ToVec3, turn: impl ToVec3) -> Self {
        Self { root_offset: offset.to_vec3(), root_angles: turn.to_vec3(), ..self }
    }

    pub(crate) fn effort(self, effort: impl Number) -> Self {
        Self { effort: effort.to_f32(), ..self }
    }

    pub(crate) fn glow(self, glow: impl Number) -> Self {
        Self { glow: glow.to_f32(), ..self }
    }

    pub(crate) fn flutter(self, angle: impl Number) -> Self {
        Self { flutter: angle.to_f32(), ..self }
    }

    pub(crate) fn wind(self, wind: impl Number) -> Self {
        Self { wind: wind.to_f32(), ..self }
    }

    /// This pose at phase `angle` of a walk cycle whose feet reach `stride` ahead and behind.
    pub(crate) fn walking(self, angle: f32, stride: f32) -> Self {
        let (sin, cos) = angle.sin_cos();
        let mut pose =
            self.shifted((0.06 * stride * sin, 0, -0.22 * stride * cos * cos)).flutter(angle).wind(0.4);
        for (index, side) in SIDES.into_iter().enumerate() {
            let lift = (-side * sin).max(0.0) * stride * 0.55;
            pose.feet[index] =
                v3(self.feet[index].x * 0.9, self.hips.y + side * stride * cos, self.feet[index].z + lift);
        }
        pose.torso_angles.z -= 7.0 * cos;
        pose
    }

    /// Swings each arm against the leg on its side.
    pub(crate) fn swinging_arms(mut self, angle: f32, reach: f32) -> Self {
        for (hand, side) in self.hands.iter_mut().zip(SIDES) {
            *hand -= v3(0, 1, 0.3) * side * reach * angle.cos();
        }
        self
    }

    /// Interpolates linearly from this pose to `other`.
    pub(super) fn lerp(self, other: Self, fraction: f32) -> Self {
        let pair =
            |from: [Vec3; 2], to: [Vec3; 2]| [RIGHT, LEFT].map(|side| from[side].lerp(to[side], fraction));
        Self {
            hips: self.hips.lerp(other.hips, fraction),
            torso_angles: self.torso_angles.lerp(other.torso_angles, fraction),
            head_angles: self.head_angles.lerp(other.head_angles, fraction),
            feet: pair(self.feet, other.feet),
            hands: pair(self.hands, other.hands),
            grips: pair(self.grips, other.grips),
            root_offset: self.root_offset.lerp(other.root_offset, fraction),
            root_angles: self.root_angles.lerp(other.root_angles, fraction),
            effort: self.effort.lerp(other.effort, fraction),
            glow: self.glow.lerp(other.glow, fraction),
            flutter: self.flutter.lerp(other.flutter, fraction),
            wind: self.wind.lerp(other.wind, fraction),
            scatter: self.scatter.lerp(other.scatter, fraction),
        }
    }

    /// The transform of the item in a hand.
    pub(super) fn held(&self, hand: usize) -> Transform {
        at(self.hands[hand]).rotated(self.grips[hand])
    }
}

/// The eight frames of every attack: four that wind up, the impact, and three that recover.
pub(super) fn attack(rest: Pose, wind_up: Pose, impact: Pose, follow_through: Pose) -> Vec<Pose> {
    let lead_in = [0.3, 0.65, 0.9, 1.0].map(|fraction| rest.lerp(wind_up, fraction));
    let recovery = [0.0, 0.35, 0.75].map(|fraction| follow_through.lerp(rest, fraction));
    let frames = lead_in.into_iter().chain([impact]).chain(recovery);
    frames.enumerate().map(|(frame, pose)| pose.flutter(frame as f32 * 1.2)).collect()
}
