//! Dwarves at work in the mine. Rows are each of four looks, facing right and then left.

use super::dwarf::{RIG, dwarf, standing};
use super::pose::{Pose, RIGHT, attack};
use super::{PROFILES, cycle};
use crate::job::Job;
use crate::material::{BLUE, DIRT, HIDE, LEAF, Material, RED, RUST, SAND, STEEL, WOOD, WOOL};
use crate::mine::SIDE_VIEW;
use crate::model::Model;
use crate::render::{Camera, render};
use crate::space::v3;

/// A coat and a beard.
const LOOKS: [(Material, Material); 4] = [(BLUE, WOOL), (LEAF, RUST), (RED, DIRT), (HIDE, SAND)];

#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Nothing,
    Pick,
    Axe,
    Sack,
    /// With his back to the viewer.
    Ladder,
}

pub(super) fn jobs() -> Vec<Job> {
    let rest = standing();
    let walk = |pose: Pose| {
        cycle(8, move |angle| {
            pose.body((0, 0, 7.3), (-8, 0, 0)).walking(angle, 4.6).swinging_arms(angle, 3.0)
        })
    };
    let ready = rest.right((-6, 5, 10), (-30, 0, 0)).two_handed(2);
    let wound = rest.body((0, -1, 7), (14, 0, 0)).right((-6, -2, 20), (48, 0, 0)).left((6, 2, 11), 0);
    let blow = rest
        .feet((-3, -3, 1.6), (3, 3.5, 1.6))
        .body((0, 1, 6.2), (-24, 0, 0))
        .right((-4, 9, 10), (-92, 0, 0))
        .two_handed(-1);
    let swing = attack(ready, wound, blow, blow.shifted((0, 0, -0.4)));
    let lying = rest.both_hands((6, 1, 8)).gaze(0).root((0, 11, 4), (90, 0, 0));
    let climb = cycle(6, |angle| {
        let reach = 3.0 * angle.sin();
        rest.hands((-5.5, 5, 18.0 + reach), (5.5, 5, 18.0 - reach))
            .feet((-3, 2, 3.4 - reach * 0.7), (3, 2, 3.4 + reach * 0.7))
    });
    let moves = [
        (
            "idle",
            Holds::Nothing,
            cycle(4, |angle| rest.shifted((0, 0, 0.6 * angle.cos() - 0.4)).gaze((8, 0, 14.0 * angle.sin()))),
        ),
        ("walk", Holds::Nothing, walk(rest)),
        ("carry", Holds::Sack, walk(rest).into_iter().map(|pose| pose.right((-5, 3, 15), 0)).collect()),
        ("jump", Holds::Nothing, vec![rest.feet((-3, 4, 4.5), (3, -4, 2.5)).hands((-7, -4, 12), (7, 5, 16))]),
        (
            "fall",
            Holds::Nothing,
            cycle(4, |angle| {
                rest.both_hands((8, 3.0 * angle.sin(), 20))
                    .feet((-3, 3.0 * angle.cos(), 2.5), (3, -3.0 * angle.cos(), 2.5))
            }),
        ),
        ("climb", Holds::Ladder, climb),
        ("work", Holds::Pick, swing.clone()),
        ("attack", Holds::Axe, swing),
        (
            "eat",
            Holds::Nothing,
            cycle(4, |angle| {
                rest.right((-3, 6, 15.0 + 2.0 * angle.sin()), 0).gaze((14.0 + 12.0 * angle.sin(), 0, 0))
            }),
        ),
        ("sleep", Holds::Nothing, cycle(2, |angle| lying.shifted((0, 0.4 * angle.cos(), 0)))),
    ];
    moves.into_iter().map(|(name, holds, poses)| sheet(name, holds, poses)).collect()
}

fn sheet(name: &str, holds: Holds, poses: Vec<Pose>) -> Job {
    Job::painted(
        format!("mine/dwarf/{name}"),
        poses.len() as u32,
        2 * LOOKS.len() as u32,
        move |frame, row| {
            let facing = if holds == Holds::Ladder { 4.0 } else { PROFILES[row as usize % 2] };
            render(&Camera { facing, scale: 1.08, ..SIDE_VIEW }, |m| {
                RIG.build(m, &poses[frame as usize], |m, body| {
                    dwarf(m, body, LOOKS[row as usize / 2]);
                    m.within(body.pose.held(RIGHT), |m| tool(m, holds));
                    if holds == Holds::Sack {
                        m.within(body.torso, |m| _ = m.ball(SAND, (0, -7, 8), (5, 4.6, 6)).tone(0.14));
                    }
                })
            })
        },
    )
}

fn tool(m: &mut Model, holds: Holds) {
    match holds {
        Holds::Pick => _ = m.limb(STEEL, [v3(0, -4.5, 9), v3(0, 0, 10.6), v3(0, 6, 8.4)], 1.4, 0.5).tone(0.2),
        Holds::Axe => _ = m.ball(STEEL, (0, 2.6, 8.6), (0.9, 3.4, 3.4)).tone(0.2),
        _ => return,
    }
    m.limb(WOOD, [v3(0, 0, -2), v3(0, 0, 11)], 0.8, 0.8).tone(0.3);
}
