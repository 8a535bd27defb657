//! The mirror knight: white and silver, behind a polished tower shield as tall as he is.

use super::armour::{Outfit, great_helm};
use super::{KnightModel, animations};
use crate::creatures::pose::{LEFT, RIGHT, SIDES, attack};
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{GOLD, Material, STEEL, SurfacePoint, WOOD, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::v3;

pub(in crate::creatures) const GLASS: Material = STEEL.patterned(reflection);

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing().right((-8, 1.5, 19), (-30, -14, 0)).left((2.5, 7, 18), (5, 0, -8));
    let wind_up = rest_pose
        .feet((-3.6, -8, 2), (3.6, 2, 2))
        .body((0, -6.5, 13), (8, 0, -30))
        .left((4, -1, 23), (26, 0, -22))
        .right((-8, -3, 20), (-30, -14, 0));
    let lunge = animations::lunging(rest_pose).right((-7, 1, 19), (10, -25, 0));
    let impact = lunge.body((0, 6, 14.4), (-22, 0, 26)).left((0, 18, 20), (-8, 0, 0));
    let follow_through = lunge.body((0, 5, 14), (-18, 0, 20)).left((0.5, 15.5, 18), (-3, 0, 0));
    KnightModel { name: "mirror", scale: 1.0, build_body, rest_pose }.soldier_animations(attack(
        rest_pose,
        wind_up,
        impact,
        follow_through,
    ))
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    Outfit { girth: 1.12, ..Outfit::plate(WOOL) }.build_body(m, skeleton);
    m.within(skeleton.head, |m| {
        great_helm(m, STEEL);
        m.ellipsoid(WOOL, (0, -0.5, 4), (5.6, 1, 3.6)).tone(0.25);
    });
    m.within(skeleton.pose.held(RIGHT), |m| {
        m.capsules(WOOD, [v3(0, 0, -2), v3(0, 0, 7)], 0.8, 0.8);
        m.ellipsoid(STEEL, (0, 0, 8), 2.2);
    });
    m.within(m.snap(skeleton.pose.held(LEFT)), tower_shield);
}

/// Its wings are swept back, so that it has some breadth from the side.
fn tower_shield(m: &mut Model) {
    m.cuboid(GLASS, (0, 3, -1), (5.6, 0.7, 13.5));
    for side in SIDES {
        m.cuboid(GLASS, (side * 7.2, 1.8, -1.5), (2.3, 0.7, 13)).rotated((0, 0, -35.0 * side));
        let rim = [
            (0.0, 3.2, 14.0),
            (5.6, 3.0, 12.6),
            (9.0, 0.6, 11.4),
            (9.0, 0.6, -14.4),
            (5.6, 3.0, -14.6),
            (0.0, 3.2, -14.6),
        ];
        m.capsules(GOLD, rim.map(|(x, y, z)| v3(side * x, y, z)), 0.95, 0.95).tone(0.15);
    }
    m.cuboid(WOOD, (0, 2.1, -1), (5.2, 0.4, 12.6)).tone(0.1);
}

/// The sky, crossed by slanting glints.
fn reflection(surface: &SurfacePoint) -> (ColorRamp, f32) {
    let slant = surface.local.z + 0.9 * surface.local.x;
    if (3.0..7.5).contains(&slant) || (-1.0..0.8).contains(&slant) {
        (ColorRamp::Steel, 0.75)
    } else {
        (ColorRamp::Blue, 0.5 + 0.012 * slant)
    }
}
