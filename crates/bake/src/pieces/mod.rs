//! What the moor's objectives set out. Each piece has a folder of sheets, `piece/KIND`.

mod ends;
mod pavilion;
mod stockade;
mod towers;
mod wagon;

use glam::Vec3;

use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, Material, SAND, STEEL, VOID, WOOD};
use crate::model::Model;
use crate::transform::{at, v3};

pub(crate) fn jobs() -> Vec<BakeJob> {
    [wagon::jobs, towers::jobs, stockade::jobs, pavilion::jobs, ends::jobs]
        .into_iter()
        .flat_map(|jobs| jobs())
        .collect()
}

/// An iron lantern that hangs from `hook`.
fn lantern(m: &mut Model, hook: Vec3, size: f32, lit: bool) {
    m.within(at(hook).scaled(size), |m| {
        m.capsules(STEEL, [v3(0, 0, 0), v3(0, 0, -2)], 0.5, 0.5).tone(-0.1);
        m.cone(GOLD, (0, 0, -2.6), (3, 0.8, 1.1));
        m.cone(if lit { FIRE.glowing(0.85) } else { VOID }, (0, 0, -6), (2.2, 2.2, 2.4));
        m.cone(GOLD, (0, 0, -8.8), (2.4, 2.8, 0.5)).tone(-0.1);
    });
}

/// The Order's lamp, flat in the x-z plane and about 12 high.
fn badge(m: &mut Model, metal: Material) {
    m.capsules(metal, [v3(-3, 0, 0), v3(0, 0, -2.6), v3(3, 0, 0)], 1.2, 1.2).tone(0.22);
    m.capsules(metal, [v3(0, 0, 2.4), v3(0, 0, 7)], 1.8, 0.4).tone(0.35);
    m.capsules(metal, [v3(-1.8, 0, -5), v3(1.8, 0, -5)], 0.8, 0.8).tone(0.2);
}

fn log(m: &mut Model, ends: [Vec3; 2], radius: f32) {
    let tone = 0.12 + m.random.jitter(0.07);
    m.capsules(WOOD, ends, radius, radius * 0.88).tone(tone);
}

/// The rope that holds two timbers together.
fn lashing(m: &mut Model, joint: Vec3, radius: f32) {
    m.ellipsoid(SAND, joint, (radius, radius, 1.5)).tone(0.15);
}
