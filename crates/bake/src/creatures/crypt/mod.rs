//! The crypt's creatures. They are seen in dim coloured light, so they are pale and their eyes shine.

mod angler;
mod bat;
mod beetle;
mod biped;
mod bloom;
mod bones;
pub(super) mod cloth;
mod compact;
mod cultist;
mod fungus;
mod ghoul;
mod golem;
mod hookman;
mod lich;
mod nest;
mod prism;
pub(super) mod procedural;
mod rat;
mod sexton;
mod skeletons;
mod slime;
mod spiders;
mod sporeling;
mod stoker;
mod strokes;
mod toadstool;
mod tomb_guard;
mod wisp;
mod wraith;

use super::pose::SIDES;
use crate::job::BakeJob;
use crate::material::Material;
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::transform::{ToVec3, v3};

const AIRBORNE: Camera = Camera { airborne: true, ..Camera::ISOMETRIC };

const EMBER: Material = Material::matte(ColorRamp::Fire).glowing(0.42);
const HEX: Material = Material::matte(ColorRamp::Hex).glowing(0.68);
const SPIRIT: Material = Material::matte(ColorRamp::Spirit).glowing(0.68);
const VENOM: Material = Material::matte(ColorRamp::Venom).glowing(0.68);

pub(super) fn jobs() -> Vec<BakeJob> {
    let kinds = [
        skeletons::jobs,
        rat::jobs,
        bat::jobs,
        spiders::jobs,
        ghoul::jobs,
        wraith::jobs,
        slime::jobs,
        cultist::jobs,
        golem::jobs,
        wisp::jobs,
        beetle::jobs,
        lich::jobs,
        angler::jobs,
        bloom::jobs,
        hookman::jobs,
        nest::jobs,
        prism::jobs,
        sexton::jobs,
        sporeling::jobs,
        stoker::jobs,
        toadstool::jobs,
        tomb_guard::jobs,
    ];
    kinds.into_iter().flat_map(|jobs| jobs()).collect()
}

/// The left eye and its mirror image. They flare as `glow` rises above 1, and are gone at 0.
fn eyes(m: &mut Model, light: Material, left: impl ToVec3, radius: f32, glow: f32) {
    if glow > 0.0 {
        for side in SIDES {
            m.ellipsoid(light, left.to_vec3() * v3(side, 1, 1), radius * (0.8 + 0.2 * glow))
                .tone(0.2 * (glow - 1.0));
        }
    }
}

/// A flame about 2 units wide and 3 tall, round the origin.
pub(super) fn flame(m: &mut Model, light: Material, flutter: f32) {
    let (sin, cos) = flutter.sin_cos();
    m.capsules(
        light,
        [v3(0, 0, 0), v3(0.2 * sin, 0, 1.2), v3(-0.4 * sin, 0.3 * cos, 2.7 + 0.3 * cos)],
        1,
        0.1,
    )
    .tone(0.1);
    for tongue in 0..5 {
        let angle = tongue as f32 * 1.26;
        let outward = v3(angle.cos(), angle.sin(), 0);
        let tip = (outward * 1.15).with_z(1.4 + 0.7 * (flutter + 2.0 * angle).sin());
        m.capsules(light, [outward * 0.7, tip], 0.42, 0.08).tone(-0.22);
    }
}
