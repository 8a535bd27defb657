//! Dwarves at work in the mine. Each of four colour variants has two rows: facing right, then left.

use super::dwarf::{RIG, dwarf, standing};
use super::pose::{Pose, RIGHT, attack};
use super::{SIDE_FACINGS, cycle};
use crate::job::BakeJob;
use crate::material::{BLUE, DIRT, HIDE, LEAF, Material, RED, RUST, SAND, STEEL, WOOD, WOOL};
use crate::mine::SIDE_VIEW;
use crate::model::Model;
use crate::render::{Camera, render};
use crate::transform::v3;

/// The materials of each variant's coat and beard.
const VARIANTS: [(Material, Material); 4] = [(BLUE, WOOL), (LEAF, RUST), (RED, DIRT), (HIDE, SAND)];

#[derive(Clone, Copy, PartialEq)]
enum Equipment {
    Nothing,
    Pick,
    Axe,
    Sack,
    /// With his back to the viewer.
    Ladder,
}

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest = standing();
    let walk = |pose: Pose| {
        cycle(8, move |angle| {
            pose.body((0, 0, 7.3), (-8, 0, 0)).walking(angle, 4.6).swinging_arms(angle, 3.0)
        })
    };
    let ready = rest.right((-6, 5, 10), (-30, 0, 0)).two_handed(2);
    let wind_up = rest.body((0, -1, 7), (14, 0, 0)).right((-6, -2, 20), (48, 0, 0)).left((6, 2, 11), 0);
    let impact = rest
        .feet((-3, -3, 1.6), (3, 3.5, 1.6))
        .body((0, 1, 6.2), (-24, 0, 0))
        .right((-4, 9, 10), (-92, 0, 0))
        .two_handed(-1);
    let swing = attack(ready, wind_up, impact, impact.shifted((0, 0, -0.4)));
    let lying = rest.both_hands((6, 1, 8)).head_angles(0).root((0, 11, 4), (90, 0, 0));
    let climb = cycle(6, |angle| {
        let reach = 3.0 * angle.sin();
        rest.hands((-5.5, 5, 18.0 + reach), (5.5, 5, 18.0 - reach))
            .feet((-3, 2, 3.4 - reach * 0.7), (3, 2, 3.4 + reach * 0.7))
    });
    let animations = [
        (
            "idle",
            Equipment::Nothing,
            cycle(4, |angle| {
                rest.shifted((0, 0, 0.6 * angle.cos() - 0.4)).head_angles((8, 0, 14.0 * angle.sin()))
            }),
        ),
        ("walk", Equipment::Nothing, walk(rest)),
        ("carry", Equipment::Sack, walk(rest).into_iter().map(|pose| pose.right((-5, 3, 15), 0)).collect()),
        (
            "jump",
            Equipment::Nothing,
            vec![rest.feet((-3, 4, 4.5), (3, -4, 2.5)).hands((-7, -4, 12), (7, 5, 16))],
        ),
        (
            "fall",
            Equipment::Nothing,
            cycle(4, |angle| {
                rest.both_hands((8, 3.0 * angle.sin(), 20))
                    .feet((-3, 3.0 * angle.cos(), 2.5), (3, -3.0 * angle.cos(), 2.5))
            }),
        ),
        ("climb", Equipment::Ladder, climb),
        ("work", Equipment::Pick, swing.clone()),
        ("attack", Equipment::Axe, swing),
        (
            "eat",
            Equipment::Nothing,
            cycle(4, |angle| {
                rest.right((-3, 6, 15.0 + 2.0 * angle.sin()), 0).head_angles((
                    14.0 + 12.0 * angle.sin(),
                    0,
                    0,
                ))
            }),
        ),
        ("sleep", Equipment::Nothing, cycle(2, |angle| lying.shifted((0, 0.4 * angle.cos(), 0)))),
    ];
    animations.into_iter().map(|(name, equipment, poses)| sheet(name, equipment, poses)).collect()
}

fn sheet(name: &str, equipment: Equipment, poses: Vec<Pose>) -> BakeJob {
    BakeJob::sheet(
        format!("mine/dwarf/{name}"),
        poses.len() as u32,
        2 * VARIANTS.len() as u32,
        move |frame, row| {
            let facing = if equipment == Equipment::Ladder { 4.0 } else { SIDE_FACINGS[row as usize % 2] };
            render(&Camera { facing, scale: 1.08, ..SIDE_VIEW }, |m| {
                RIG.build(m, &poses[frame as usize], |m, skeleton| {
                    dwarf(m, skeleton, VARIANTS[row as usize / 2]);
                    m.within(skeleton.pose.held(RIGHT), |m| tool(m, equipment));
                    if equipment == Equipment::Sack {
                        m.within(skeleton.torso, |m| {
                            _ = m.ellipsoid(SAND, (0, -7, 8), (5, 4.6, 6)).tone(0.14)
                        });
                    }
                })
            })
        },
    )
}

fn tool(m: &mut Model, equipment: Equipment) {
    match equipment {
        Equipment::Pick => {
            _ = m.capsules(STEEL, [v3(0, -4.5, 9), v3(0, 0, 10.6), v3(0, 6, 8.4)], 1.4, 0.5).tone(0.2)
        }
        Equipment::Axe => _ = m.ellipsoid(STEEL, (0, 2.6, 8.6), (0.9, 3.4, 3.4)).tone(0.2),
        _ => return,
    }
    m.capsules(WOOD, [v3(0, 0, -2), v3(0, 0, 11)], 0.8, 0.8).tone(0.3);
}
