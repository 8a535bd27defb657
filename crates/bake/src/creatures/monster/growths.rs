//! What each lineage grows on the Duskmaw. A few large shapes, because they must change its outline.

use glam::Vec3;

use crate::creatures::pose::SIDES;
use crate::material::{BONE, FIRE, Material, RUST, SurfacePoint};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{Transform, at, v3};

const CRYSTAL: Material = Material::matte(ColorRamp::Ghost);
const SLAB: Material = Material::matte(ColorRamp::Stone);
const SMOKE: Material = Material::matte(ColorRamp::Hex);

/// Where growths are fixed to a posed body.
pub(super) struct Mounts {
    pub(super) head: Transform,
    /// The middle of the hump.
    pub(super) back: Transform,
    /// The side and the middle of each shoulder.
    pub(super) shoulders: [(f32, Transform); 2],
    /// -1 or 1: which way flames and smoke lean in this frame.
    pub(super) sway: f32,
}

/// Points on the left side, moved to `side`.
fn sided<const N: usize>(side: f32, points: [(f32, f32, f32); N]) -> [Vec3; N] {
    points.map(|(x, y, z)| v3(side * x, y, z))
}

pub(super) fn ember(m: &mut Model, mounts: &Mounts) {
    // Flames rise, however the body bends. They melt into one mass, with only their tips apart.
    let mut tongue = |root: Vec3, lean: f32, height: f32, radius: f32| {
        let flick = 2.0 * mounts.sway;
        let spine = [
            v3(0, 0, 0),
            v3(lean * 0.8, -1.0, height * 0.35),
            v3(lean * 0.8 - flick * 0.6, -2.5, height * 0.66),
            v3(lean * 1.2 + flick, -3.5 - flick, height + flick * lean.signum()),
        ];
        m.capsules(FIRE.glowing(0.56), spine.map(|point| root + point), radius, 0.4);
    };
    tongue(mounts.head.point((0, -4, 5)), 0.0, 22.0, 6.6);
    for side in SIDES {
        tongue(mounts.back.point((side * 6.5, -3, 1)), side * 7.0, 22.0, 7.4);
    }
    for (side, shoulder) in mounts.shoulders {
        let crack = [(0.5, -3.0, 4.8), (3.0, 0.5, 4.8), (2.0, 4.2, 3.4), (4.4, 3.8, 0.6)];
        m.within(shoulder, |m| _ = m.capsules(FIRE.glowing(0.85), sided(side, crack), 1.1, 0.6));
    }
}

pub(super) fn stone(m: &mut Model, mounts: &Mounts) {
    m.within(mounts.back, |m| crystal(m, v3(0, -4, -2), v3(0, -16, 19), 5.4));
    for (side, shoulder) in mounts.shoulders {
        m.within(shoulder, |m| {
            m.cuboid(SLAB, (side * 2.5, 0, 3.4), (6, 6, 2.8)).rotated((0, side * 28.0, 0)).tone(0.14);
            crystal(m, v3(side * 3.0, 0, 4), v3(side * 10.0, -3, 11), 3.4);
        });
    }
}

/// A square column with a point. Its flat faces each take one shade.
fn crystal(m: &mut Model, root: Vec3, span: Vec3, half_width: f32) {
    let shaft = span.length() * 0.33;
    m.within(at(root).along(span).rz(45), |m| {
        m.cuboid(CRYSTAL, (0, 0, shaft), (half_width * 0.8, half_width * 0.8, shaft)).tone(0.14);
        m.cone(CRYSTAL, (0, 0, shaft * 2.55), (half_width, 0.2, shaft * 0.55)).tone(0.3);
    });
}

pub(super) fn shade(m: &mut Model, mounts: &Mounts) {
    let drift = 1.5 * mounts.sway;
    for side in SIDES {
        // The antlers branch from the horns, and are bright enough to take one shade.
        m.within(mounts.head, |m| {
            let beam = [(8.4, -2.4, 5.4), (15.0, -4.0, 7.0), (19.5, -4.0, 12.0), (20.0, -3.0, 19.0)];
            m.capsules(SMOKE, sided(side, beam), 1.6, 0.5).tone(0.5);
            for tine in [[(17.0, -4.0, 9.0), (24.0, -6.0, 10.5)], [(12.6, -3.0, 12.0), (15.5, -7.0, 20.0)]] {
                m.capsules(SMOKE, sided(side, tine), 1.2, 0.45).tone(0.5);
            }
        });
        m.within(mounts.back, |m| {
            let tendril = [
                (5.0, -3.0, 0.0),
                (13.0, -10.0, 1.0),
                (20.0, -14.0, -4.0 + drift),
                (25.0, -18.0, -11.0),
                (30.0, -23.0, -12.0 - drift),
                (33.0 + drift, -27.0, -7.0),
            ];
            m.capsules(SMOKE.patterned(wisps), sided(side, tendril), 3.6, 0.5);
        });
    }
}

/// Smoke is dark, with a pale upper edge that shows at night.
fn wisps(surface: &SurfacePoint) -> (ColorRamp, f32) {
    (surface.ramp, if surface.normal.z > 0.96 { 0.6 } else { -0.4 })
}

pub(super) fn beast(m: &mut Model, mounts: &Mounts) {
    m.within(mounts.head, |m| {
        for lock in -3..=3 {
            let out = at(0).ry(lock * 37);
            // Each lock stands out from the skull, then falls back.
            let hair =
                [out.point((0, -3.5, 6)), out.point((0, -5, 12)), out.point((0, -10, 16)) - Vec3::Z * 4.5];
            m.capsules(RUST, hair, 5.2, 0.7).tone(0.02);
        }
        for side in SIDES {
            let tusk = [(4.5, 5.5, -5.0), (9.0, 9.0, -8.0), (13.0, 11.5, -7.0), (14.5, 13.0, -2.0)];
            m.capsules(BONE, sided(side, tusk), 2.2, 0.5).tone(0.5);
        }
    });
    m.within(mounts.back, |m| {
        for (x, z) in [(-5, 0), (5, 0)] {
            m.capsules(RUST, [v3(x, -4, z), v3(x * 2, -18, z - 3)], 6.8, 0.5).tone(0.04);
        }
    });
}
