//! The mirror knight: white and silver, behind a polished tower shield as tall as he is.

use super::armour::{Livery, great_helm};
use super::{Knight, moves};
use crate::creatures::pose::{LEFT, RIGHT, SIDES, attack};
use crate::creatures::rig::Body;
use crate::job::Job;
use crate::material::{GOLD, Material, STEEL, Spot, WOOD, WOOL};
use crate::model::Model;
use crate::palette::Ramp;
use crate::space::v3;

const GLASS: Material = STEEL.patterned(reflection);

pub(super) fn jobs() -> Vec<Job> {
    let guard = moves::standing().right((-8, 1.5, 19), (-30, -14, 0)).left((2.5, 7, 18), (5, 0, -8));
    let wound = guard
        .feet((-3.6, -8, 2), (3.6, 2, 2))
        .body((0, -6.5, 13), (8, 0, -30))
        .left((4, -1, 23), (26, 0, -22))
        .right((-8, -3, 20), (-30, -14, 0));
    let lunge = moves::lunging(guard).right((-7, 1, 19), (10, -25, 0));
    let blow = lunge.body((0, 6, 14.4), (-22, 0, 26)).left((0, 18, 20), (-8, 0, 0));
    let spent = lunge.body((0, 5, 14), (-18, 0, 20)).left((0.5, 15.5, 18), (-3, 0, 0));
    Knight { name: "mirror", scale: 1.0, outfit, guard }.rank_and_file(attack(guard, wound, blow, spent))
}

fn outfit(m: &mut Model, body: &Body) {
    Livery { girth: 1.12, ..Livery::plate(WOOL) }.dress(m, body);
    m.within(body.head, |m| {
        great_helm(m, STEEL);
        m.ball(WOOL, (0, -0.5, 4), (5.6, 1, 3.6)).tone(0.25);
    });
    m.within(body.pose.held(RIGHT), |m| {
        m.limb(WOOD, [v3(0, 0, -2), v3(0, 0, 7)], 0.8, 0.8);
        m.ball(STEEL, (0, 0, 8), 2.2);
    });
    m.within(m.snap(body.pose.held(LEFT)), tower_shield);
}

/// Its wings are swept back, so that it has some breadth from the side.
fn tower_shield(m: &mut Model) {
    m.block(GLASS, (0, 3, -1), (5.6, 0.7, 13.5));
    for side in SIDES {
        m.block(GLASS, (side * 7.2, 1.8, -1.5), (2.3, 0.7, 13)).turned((0, 0, -35.0 * side));
        let rim = [
            (0.0, 3.2, 14.0),
            (5.6, 3.0, 12.6),
            (9.0, 0.6, 11.4),
            (9.0, 0.6, -14.4),
            (5.6, 3.0, -14.6),
            (0.0, 3.2, -14.6),
        ];
        m.limb(GOLD, rim.map(|(x, y, z)| v3(side * x, y, z)), 0.95, 0.95).tone(0.15);
    }
    m.block(WOOD, (0, 2.1, -1), (5.2, 0.4, 12.6)).tone(0.1);
}

/// The sky, crossed by slanting glints.
fn reflection(spot: &Spot) -> (Ramp, f32) {
    let slant = spot.local.z + 0.9 * spot.local.x;
    if (3.0..7.5).contains(&slant) || (-1.0..0.8).contains(&slant) {
        (Ramp::Steel, 0.75)
    } else {
        (Ramp::Blue, 0.5 + 0.012 * slant)
    }
}
