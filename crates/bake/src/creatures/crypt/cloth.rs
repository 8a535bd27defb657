//! Robes, capes and hoods. They hang as separate folds, which trail in the wind and spread on the floor.

use std::f32::consts::TAU;

use crate::creatures::pose::Pose;
use crate::creatures::rig::{Limb, Skeleton};
use crate::material::Material;
use crate::model::Model;
use crate::transform::v3;

/// A ring of folds that hangs from the hips.
pub(in crate::creatures) struct Skirt {
    pub(in crate::creatures) length: f32,
    pub(in crate::creatures) flare: f32,
    /// From 0, for a whole hem, to 1, for one torn into points.
    pub(in crate::creatures) tatter: f32,
}

impl Skirt {
    pub(in crate::creatures) fn hang(&self, m: &mut Model, cloth: Material, pose: &Pose) {
        const FOLDS: u8 = 11;
        for fold in 0..FOLDS {
            let angle = TAU * f32::from(fold) / f32::from(FOLDS);
            let outward = v3(angle.sin(), 0.85 * angle.cos(), 0);
            let length = self.length * (1.0 - self.tatter * m.random.between(0, 0.35));
            let points = [0.0, 0.35, 0.7, 1.0f32].map(|down| {
                let ripple = (0.6 + self.tatter) * down * (pose.flutter + 2.0 * angle - 3.0 * down).sin();
                let trail = pose.wind * down * down * length * (0.15 + 0.4 * self.tatter);
                let point = pose.hips
                    + outward * (2.2 + self.flare * down)
                    + v3(ripple, -trail, 2.0 - length * down + 0.3 * trail);
                // Cloth that would pass through the floor is laid along it.
                let slack = (1.0 - point.z).max(0.0);
                point + (outward * 0.25 + v3(0, -0.3, 1)) * slack
            });
            let tone = if fold % 2 == 0 { 0.05 } else { -0.05 };
            m.capsules(cloth, points, 2.2 + 0.6 * self.tatter, 2.2 - 1.6 * self.tatter).tone(tone);
        }
    }
}

/// A torn cape, from the shoulders.
pub(in crate::creatures) fn cape(m: &mut Model, cloth: Material, skeleton: &Skeleton, length: f32) {
    let pose = &skeleton.pose;
    for fold in -3..=3 {
        let across = fold as f32;
        let top = skeleton.torso.point((across * 1.6, -3.6 + 0.17 * across * across, 12));
        let length = length * m.random.between(0.82, 1);
        let points = [0.0, 0.35, 0.7, 1.0f32].map(|down| {
            let billow = (0.2 + 0.4 * pose.wind) * length + 1.3 * (pose.flutter + across - 3.0 * down).sin();
            let point = top + v3(across * 1.1, -billow, (0.25 * pose.wind - 1.0) * length) * down;
            point + v3(0, -0.5, 1) * (1.0 - point.z).max(0.0)
        });
        m.capsules(cloth, points, 2, 1.5).tone(if fold % 2 == 0 { 0.05 } else { -0.07 });
    }
}

/// An open hood, in the head's space, whose peak ends at this depth and height.
pub(in crate::creatures) fn hood(m: &mut Model, cloth: Material, (peak_y, peak_z): (f32, f32)) {
    m.ellipsoid(cloth, (0, -1.6, 0.8), (5.4, 4.8, 5.4));
    m.capsules(cloth, [v3(0, -1, 3), v3(0, peak_y * 0.4, peak_z * 0.8), v3(0, peak_y, peak_z)], 3.8, 0.5)
        .blend(1);
    for side in [-1.0, 1.0] {
        let rim =
            [v3(0, 3.6, 5), v3(side * 3.6, 2.8, 3.4), v3(side * 5.0, 1.8, -0.6), v3(side * 3.4, 1.6, -4.8)];
        m.capsules(cloth, rim, 1.3, 1.2).tone(0.08);
    }
}

/// A sleeve that widens to the wrist and hangs below it, and the hand that comes out of it.
pub(in crate::creatures) fn sleeve(m: &mut Model, cloth: Material, skin: Material, arm: &Limb) {
    let cuff = arm.joint.lerp(arm.end, 0.55);
    m.capsules(cloth, [arm.root, arm.joint, cuff], 2.2, 2.5);
    m.capsules(cloth, [cuff, v3(cuff.x, cuff.y - 1.5, (cuff.z - 6.0).max(1.0))], 2.2, 0.5).tone(-0.06);
    m.ellipsoid(skin, arm.end, 1.8);
}
