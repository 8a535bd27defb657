//! The animations that humanoids share. Each is derived from the creature's own rest pose.

use crate::creatures::cycle;
use crate::creatures::pose::{LEFT, Pose, RIGHT};
use crate::transform::v3;

pub(crate) fn standing() -> Pose {
    Pose::default()
        .body((0, 0, 16.2), (-3, 0, 0))
        .head_angles((10, 0, 0))
        .feet((-3.6, -1.6, 2), (3.6, 1.8, 2))
        .both_hands((7.5, 2, 18))
        .glow(1)
}

/// `rest_pose`, with the weight thrown onto the front foot.
pub(super) fn lunging(rest_pose: Pose) -> Pose {
    rest_pose.feet((-3.6, -4, 2), (3.6, 8, 2)).wind(0.9)
}

pub(super) fn idle(rest_pose: Pose) -> Vec<Pose> {
    cycle(4, |angle| {
        let mut pose = rest_pose.shifted((0, 0, 0.6 * angle.cos() - 0.5)).flutter(angle);
        pose.grips[RIGHT].x += 1.5 * angle.sin();
        pose
    })
}

pub(super) fn walk(rest_pose: Pose) -> Vec<Pose> {
    cycle(8, |angle| striding(rest_pose, angle))
}

pub(crate) fn striding(rest_pose: Pose, angle: f32) -> Pose {
    let mut pose = rest_pose.walking(angle, 6.5).swinging_arms(angle, 1.4);
    pose.torso_angles.x -= 4.0;
    pose.grips[RIGHT].x += 2.5 * (2.0 * angle).sin();
    pose
}

pub(super) fn reeling(rest_pose: Pose) -> Pose {
    let mut pose = rest_pose.shifted((0, -2, -0.6)).head_angles((32, 10, 12)).wind(0.2).flutter(2);
    pose.torso_angles += v3(22, -5, 10);
    pose.hands[RIGHT] += v3(-2, -2, 2);
    pose.hands[LEFT] += v3(2, -2, 2);
    pose.grips[RIGHT] += v3(22, -12, 0);
    pose.grips[LEFT] += v3(14, 10, -15);
    pose.feet[LEFT].z += 2.0;
    pose
}

pub(super) fn hurt(rest_pose: Pose) -> Vec<Pose> {
    vec![reeling(rest_pose), reeling(rest_pose).lerp(rest_pose, 0.5)]
}

/// He falls on his back. The corpse is posed upright and flat, then rotated down onto the ground.
pub(super) fn death(rest_pose: Pose) -> Vec<Pose> {
    let lying = standing()
        .body((0, 0, 16), (0, 7, 0))
        .head_angles((0, 14, 38))
        .feet((-6, -1, 2.6), (3.6, -1, 4))
        .right((-12.5, -1.2, 27), (145, 0, -90))
        .left((12, -1.6, 21), (0, 22, 0))
        .root((0, 15, 2.8), (90, 0, 0))
        .glow(0);
    let buckling = reeling(rest_pose).shifted((0, 0, -3)).root(0, (14, 0, 0));
    let falling = |fraction: f32| buckling.lerp(lying, fraction);
    let bouncing = lying.root((0, 15, 3.6), (87, 0, 0)).feet((-6, 4, 3), (3.6, 5.5, 4)).glow(0.3);
    vec![reeling(rest_pose), buckling, falling(0.35), falling(0.75), bouncing, lying]
}

/// He crouches behind whatever he holds, and shakes.
pub(super) fn cower(rest_pose: Pose) -> Vec<Pose> {
    cycle(4, |angle| {
        let (shiver, glance) = ((2.0 * angle).cos(), angle.sin());
        rest_pose
            .body((0, -3, 8), (-27, 0, 0))
            .feet((-3.6, -1, 2), (3.6, 0, 2))
            .right((-4.5, 6.5, 15), (-6, -8.0 + 3.0 * shiver, 0))
            .left((3.5, 8, 17), (16, -2.0 * shiver, 0))
            .head_angles((-4, 0, 22.0 * glance))
            .shifted((0.5 * shiver, 0, 0))
            .flutter(angle)
    })
}
