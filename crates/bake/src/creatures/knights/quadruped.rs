//! The four legs that the hound and the horse share.

use crate::creatures::crypt::procedural::AnimationParams;
use crate::creatures::pose::SIDES;
use crate::material::Material;
use crate::model::Model;
use crate::transform::{Transform, v3};

pub(super) struct Legs {
    pub(super) coat: Material,
    pub(super) feet: Material,
    /// From the middle of the trunk: to each side, to the shoulders and hips, and down to the ground.
    pub(super) half_width: f32,
    pub(super) half_length: f32,
    pub(super) length: f32,
    pub(super) thickness: f32,
}

impl Legs {
    /// They gallop, each pair a little out of step. `front_lift` takes the forefeet off the ground, from 0 to 1.
    pub(super) fn build(&self, m: &mut Model, trunk: Transform, params: &AnimationParams, front_lift: f32) {
        let (length, thick) = (self.length, self.thickness);
        for (side, end) in SIDES.into_iter().flat_map(|side| SIDES.map(|end| (side, end))) {
            let (ahead, lift) = AnimationParams { phase: params.phase + 0.55 * side, ..*params }.step(end);
            let (x, y) = (side * self.half_width, end * self.half_length);
            let reach = 0.5 * length * (ahead + end * params.strike);
            let planted = v3(x, trunk.origin.y + y + reach + side, thick * 0.8 + 0.36 * length * lift);
            let loose = (params.death + if end > 0.0 { front_lift } else { 0.0 }).min(1.0);
            let foot =
                planted.lerp(trunk.point((x, y + 0.2 * length * (end + 0.5 * side), -0.8 * length)), loose);
            let root = trunk.point((x * 0.85, y, -0.05 * length));
            // A foreleg folds forward, and a hock points back.
            let joint = root.lerp(foot, 0.55) + v3(0, end * length * (0.1 + 0.16 * (lift + loose)), 0);
            m.capsules(self.coat, [root, joint], thick * (2.0 - 0.3 * end), thick).tone(-0.04);
            m.capsules(self.coat, [joint, foot], thick, thick * 0.8).tone(-0.08);
            m.ellipsoid(self.feet, foot + v3(0, 0.4, 0), (thick * 1.25, thick * 1.55, thick));
        }
    }
}
