//! One frame of a two-legged creature: where its hips, hands and feet are. The rig finds the rest.

use glam::{FloatExt, Vec3};

use crate::space::{Number, Place, Xyz, at, v3};

pub(super) const RIGHT: usize = 0;
pub(super) const LEFT: usize = 1;
/// The sign of x on the creature's right and on its left.
pub(super) const SIDES: [f32; 2] = [-1.0, 1.0];

/// Positions are measured from the ground point. Angles are those of [`Place::turned`], and none is
/// relative to another: bending the back moves the head but does not tilt it.
#[derive(Clone, Copy, Default)]
pub(super) struct Pose {
    pub(super) hips: Vec3,
    pub(super) back: Vec3,
    pub(super) gaze: Vec3,
    pub(super) feet: [Vec3; 2],
    pub(super) hands: [Vec3; 2],
    /// How what each hand holds is turned. Weapons are modelled pointing up.
    pub(super) grips: [Vec3; 2],
    /// Moves and turns the whole posed body, for falls and spins.
    pub(super) root_offset: Vec3,
    pub(super) root_turn: Vec3,
    /// From 0 to 1: how far the jaw is open, the bow is drawn or the cheeks are puffed.
    pub(super) effort: f32,
    /// How bright the eye or the torch is: 0 is out, 1 is usual and 2 is blazing.
    pub(super) fire: f32,
    /// The angle, in radians, round the loop of whatever flutters: cloth, flames, a tail.
    pub(super) flutter: f32,
    /// From 0 to 1: how far cloth and tails stream out behind.
    pub(super) wind: f32,
    /// From 0 to 1: how far the head and limbs have come away from the trunk.
    pub(super) ruin: f32,
}

impl Pose {
    /// Moves the hips and bends the back, leaving hands and feet where they are.
    pub(super) fn body(self, hips: impl Xyz, back: impl Xyz) -> Self {
        Self { hips: hips.xyz(), back: back.xyz(), ..self }
    }

    /// Moves all but the feet.
    pub(super) fn shifted(self, offset: impl Xyz) -> Self {
        Self { hips: self.hips + offset.xyz(), hands: self.hands.map(|hand| hand + offset.xyz()), ..self }
    }

    pub(super) fn gaze(self, angles: impl Xyz) -> Self {
        Self { gaze: angles.xyz(), ..self }
    }

    pub(super) fn feet(self, right: impl Xyz, left: impl Xyz) -> Self {
        Self { feet: [right.xyz(), left.xyz()], ..self }
    }

    pub(super) fn hands(self, right: impl Xyz, left: impl Xyz) -> Self {
        Self { hands: [right.xyz(), left.xyz()], ..self }
    }

    /// Puts the left hand here and the right hand at its mirror image.
    pub(super) fn both_hands(self, left: impl Xyz) -> Self {
        self.hands(left.xyz() * v3(-1, 1, 1), left)
    }

    pub(super) fn right(mut self, hand: impl Xyz, grip: impl Xyz) -> Self {
        (self.hands[RIGHT], self.grips[RIGHT]) = (hand.xyz(), grip.xyz());
        self
    }

    pub(super) fn left(mut self, hand: impl Xyz, grip: impl Xyz) -> Self {
        (self.hands[LEFT], self.grips[LEFT]) = (hand.xyz(), grip.xyz());
        self
    }

    /// Puts the left hand on the right hand's weapon, this far along it.
    pub(super) fn two_handed(self, along: impl Number) -> Self {
        self.left(self.held(RIGHT).point((0, 0, along)), self.grips[RIGHT])
    }

    pub(super) fn root(self, offset: impl Xyz, turn: impl Xyz) -> Self {
        Self { root_offset: offset.xyz(), root_turn: turn.xyz(), ..self }
    }

    pub(super) fn effort(self, effort: impl Number) -> Self {
        Self { effort: effort.real(), ..self }
    }

    pub(super) fn fire(self, fire: impl Number) -> Self {
        Self { fire: fire.real(), ..self }
    }

    pub(super) fn flutter(self, angle: impl Number) -> Self {
        Self { flutter: angle.real(), ..self }
    }

    pub(super) fn wind(self, wind: impl Number) -> Self {
        Self { wind: wind.real(), ..self }
    }

    /// This pose at `angle` round a walk whose feet reach `stride` ahead and behind.
    pub(super) fn walking(self, angle: f32, stride: f32) -> Self {
        let (sin, cos) = angle.sin_cos();
        let mut pose =
            self.shifted((0.06 * stride * sin, 0, -0.22 * stride * cos * cos)).flutter(angle).wind(0.4);
        for (index, side) in SIDES.into_iter().enumerate() {
            let lift = (-side * sin).max(0.0) * stride * 0.55;
            pose.feet[index] =
                v3(self.feet[index].x * 0.9, self.hips.y + side * stride * cos, self.feet[index].z + lift);
        }
        pose.back.z -= 7.0 * cos;
        pose
    }

    /// Swings each arm against the leg on its side.
    pub(super) fn swinging_arms(mut self, angle: f32, reach: f32) -> Self {
        for (hand, side) in self.hands.iter_mut().zip(SIDES) {
            *hand -= v3(0, 1, 0.3) * side * reach * angle.cos();
        }
        self
    }

    /// The pose a `share` of the way from this one to `other`.
    pub(super) fn toward(self, other: Self, share: f32) -> Self {
        let pair =
            |from: [Vec3; 2], to: [Vec3; 2]| [RIGHT, LEFT].map(|side| from[side].lerp(to[side], share));
        Self {
            hips: self.hips.lerp(other.hips, share),
            back: self.back.lerp(other.back, share),
            gaze: self.gaze.lerp(other.gaze, share),
            feet: pair(self.feet, other.feet),
            hands: pair(self.hands, other.hands),
            grips: pair(self.grips, other.grips),
            root_offset: self.root_offset.lerp(other.root_offset, share),
            root_turn: self.root_turn.lerp(other.root_turn, share),
            effort: self.effort.lerp(other.effort, share),
            fire: self.fire.lerp(other.fire, share),
            flutter: self.flutter.lerp(other.flutter, share),
            wind: self.wind.lerp(other.wind, share),
            ruin: self.ruin.lerp(other.ruin, share),
        }
    }

    /// The place of what a hand holds.
    pub(super) fn held(&self, hand: usize) -> Place {
        at(self.hands[hand]).turned(self.grips[hand])
    }
}

/// The eight frames of every attack: four that wind up, the blow, and three that recover.
pub(super) fn attack(rest: Pose, wound: Pose, blow: Pose, spent: Pose) -> Vec<Pose> {
    let wind_up = [0.3, 0.65, 0.9, 1.0].map(|share| rest.toward(wound, share));
    let recovery = [0.0, 0.35, 0.75].map(|share| spent.toward(rest, share));
    let frames = wind_up.into_iter().chain([blow]).chain(recovery);
    frames.enumerate().map(|(frame, pose)| pose.flutter(frame as f32 * 1.2)).collect()
}
