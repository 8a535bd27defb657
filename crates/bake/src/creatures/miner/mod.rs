//! Dwarves at work in the mine. A dwarf is a body with one of four faces, under overlays that the game picks and tints.
//! Each face, and each overlay, has two rows: facing right, then left.

mod body;
mod overlays;

use super::dwarf::{RIG, standing};
use super::pose::{Pose, attack};
use super::{SIDE_FACINGS, cycle};
use crate::job::BakeJob;
use crate::material::SAND;
use crate::mine::SIDE_VIEW;
use crate::model::Model;
use crate::render::{Camera, render};
use body::{FACES, body};
use overlays::OVERLAYS;

/// Where his tool is, and what else his hands are busy with.
#[derive(Clone, Copy, PartialEq)]
enum Hands {
    Armed,
    Free,
    Sack,
    /// With his back to the viewer.
    Ladder,
}

/// The scale of the roster's portrait, and of the card's.
const PORTRAIT_SCALES: [f32; 2] = [0.98, 1.85];

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest = standing().head_angles((8, 0, 0)).right((-7, 3.5, 8), (-80, 0, 0));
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
    let guard = rest.right((-7, 2, 11), (-20, 0, 0)).left((4, 6, 11), 0);
    let raised = guard.body((0, -2, 6.6), (12, 0, -20)).right((-7, -5, 18), (70, 0, 0));
    let lunge = guard
        .feet((-3, 5, 1.6), (3, -3, 1.6))
        .body((0, 3, 6.2), (-18, 0, 20))
        .right((-4, 12, 12), (-80, 0, 0))
        .left((6, 2, 10), 0);
    let blow = attack(guard, raised, lunge, lunge.right((-4, 10, 9), (-105, 0, 0)));
    let lying = rest.both_hands((6, 1, 8)).head_angles(0).root((0, 11, 4), (90, 0, 0));
    let climb = cycle(6, |angle| {
        let reach = 3.0 * angle.sin();
        rest.hands((-5.5, 5, 18.0 + reach), (5.5, 5, 18.0 - reach))
            .feet((-3, 2, 3.4 - reach * 0.7), (3, 2, 3.4 + reach * 0.7))
    });
    let animations = [
        (
            "idle",
            Hands::Armed,
            cycle(4, |angle| {
                rest.shifted((0, 0, 0.6 * angle.cos() - 0.4)).head_angles((8, 0, 14.0 * angle.sin()))
            }),
        ),
        ("walk", Hands::Armed, walk(rest)),
        ("carry", Hands::Sack, walk(rest).into_iter().map(|pose| pose.right((-5, 3, 15), 0)).collect()),
        ("jump", Hands::Free, vec![rest.feet((-3, 4, 4.5), (3, -4, 2.5)).hands((-7, -4, 12), (7, 5, 16))]),
        (
            "fall",
            Hands::Free,
            cycle(4, |angle| {
                rest.both_hands((8, 3.0 * angle.sin(), 20))
                    .feet((-3, 3.0 * angle.cos(), 2.5), (3, -3.0 * angle.cos(), 2.5))
            }),
        ),
        ("climb", Hands::Ladder, climb),
        ("work", Hands::Armed, swing),
        ("attack", Hands::Armed, blow),
        (
            "eat",
            Hands::Free,
            cycle(4, |angle| {
                rest.right((-3, 6, 15.0 + 2.0 * angle.sin()), 0).head_angles((
                    14.0 + 12.0 * angle.sin(),
                    0,
                    0,
                ))
            }),
        ),
        ("sleep", Hands::Free, cycle(2, |angle| lying.shifted((0, 0.4 * angle.cos(), 0)))),
    ];
    let moving = animations.into_iter().flat_map(|(name, hands, poses)| {
        sheets(name, poses.len() as u32, hands, move |frame, side| {
            let facing = if hands == Hands::Ladder { 4.0 } else { SIDE_FACINGS[side] };
            (Camera { facing, scale: 1.08, ..SIDE_VIEW }, poses[frame])
        })
    });
    // The head is at the anchor, and the game clips the rest.
    let portraits = sheets("portrait", 2, Hands::Free, move |size, side| {
        let camera = Camera { facing: [7.75, 0.25][side], scale: PORTRAIT_SCALES[size], ..SIDE_VIEW };
        (camera, rest.head_angles((6, 0, 0)).root((0, 0, -18.4), 0))
    });
    let trader = BakeJob::model(
        "mine/trader",
        4,
        1,
        Camera { facing: 0.7, scale: 1.08, ..SIDE_VIEW },
        move |m, frame| {
            let wave = [0.0, 2.0, 4.0, 2.0][frame as usize];
            RIG.build(m, &rest.right((-8.0 - wave / 2.0, 3, 15.0 + wave), 0), overlays::trader);
        },
    );
    moving.chain(portraits).chain([trader]).collect()
}

/// The bodies of one animation, and their overlays. `shot` is given the frame and the side.
fn sheets(
    name: &str,
    frames: u32,
    hands: Hands,
    shot: impl Fn(usize, usize) -> (Camera, Pose) + Clone + Sync + 'static,
) -> [BakeJob; 2] {
    let figure = move |m: &mut Model, pose: &Pose, face| {
        RIG.build(m, pose, |m, skeleton| {
            body(m, skeleton, face);
            if hands == Hands::Sack {
                m.within(skeleton.torso, |m| _ = m.ellipsoid(SAND, (0, -7, 8), (5, 4.6, 6)).tone(0.14));
            }
        })
    };
    let same_shot = shot.clone();
    let bodies = BakeJob::sheet(format!("mine/dwarf/{name}"), frames, 2 * FACES, move |frame, row| {
        let (camera, pose) = shot(frame as usize, row as usize % 2);
        render(&camera, |m| figure(m, &pose, row / 2))
    });
    let rows = 2 * OVERLAYS.len() as u32;
    let overlays = BakeJob::sheet(format!("mine/outfit/{name}"), frames, rows, move |frame, row| {
        let (camera, pose) = same_shot(frame as usize, row as usize % 2);
        render(&Camera { samples: 2, steps: [0, 1, 3, 3, 4, 5, 5], ..camera }, |m| {
            m.hold_out(|m| figure(m, &pose, 0));
            RIG.build(m, &pose, |m, skeleton| OVERLAYS[row as usize / 2].build(m, skeleton, hands));
        })
        .without_glow()
    });
    [bodies, overlays]
}
