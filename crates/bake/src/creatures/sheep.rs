//! A black-faced moor sheep.

use super::{animation, cycle};
use crate::job::BakeJob;
use crate::material::{BONE, Material, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

const FACE: Material = Material::matte(ColorRamp::Stone);

struct SheepPose {
    /// The phase of the walk cycle, if it is walking.
    stride: Option<f32>,
    /// Degrees by which the neck is lowered, and by which the head is turned aside.
    neck_pitch: f32,
    head_yaw: f32,
}

pub(super) fn jobs() -> Vec<BakeJob> {
    let graze = |angle: f32| SheepPose {
        stride: None,
        neck_pitch: 58.0 + 7.0 * angle.cos(),
        head_yaw: 12.0 * angle.sin(),
    };
    let trot =
        |angle: f32| SheepPose { stride: Some(angle), neck_pitch: 7.0 * (2.0 * angle).sin(), head_yaw: 0.0 };
    vec![
        animation("sheep", "idle", cycle(4, graze), sheep),
        animation("sheep", "walk", cycle(6, trot), sheep),
    ]
}

fn sheep(m: &mut Model, pose: &SheepPose) {
    let (lift, swing) = pose.stride.map_or((0.0, 0.0), f32::sin_cos);
    for (x, y) in [(-2.3f32, -4.2), (2.3, -4.2), (-2.3, 4.0), (2.3, 4.0)] {
        // Diagonal legs move together.
        let pair = (x * y).signum();
        let hoof = v3(x, y + 2.6 * swing * pair, 0.6 + 1.8 * (-lift * pair).max(0.0));
        m.capsules(FACE, [v3(x, y, 7), hoof], 1.15, 0.8).tone(-0.15);
    }
    m.within(at((0, 0, 9.3 + 0.8 * lift.abs())).ry(3.0 * swing), |m| {
        m.ellipsoid(WOOL, 0, (4.4, 7, 4)).tone(0.1);
        for _ in 0..44 {
            let curl = m.random.direction() * v3(3.4, 6, 3);
            m.ellipsoid(WOOL, curl, 2.2).tone(0.2).blend(0.3);
        }
        m.ellipsoid(WOOL, (pose.head_yaw * 0.07, -8.4, 0), (1.2, 1.3, 2)).tone(0.2);
        m.within(at((0, 5, 0)).rx(-pose.neck_pitch), |m| {
            m.capsules(WOOL, [v3(0, 0, 0), v3(0, 3, 2.2)], 3, 2.4).tone(0.2);
            m.within(at((0, 4.8, 2.8)).rz(pose.head_yaw).rx(pose.neck_pitch * 0.4 - 25.0), head);
        });
    });
}

fn head(m: &mut Model) {
    m.capsules(FACE, [v3(0, 0, 0), v3(0, 3, -0.2)], 2.1, 1.3).tone(-0.2);
    m.ellipsoid(WOOL, (0, -0.6, 1.7), (1.8, 1.6, 1.2)).tone(0.25);
    for side in [-1.0f32, 1.0] {
        m.capsules(FACE, [v3(side * 1.8, -0.4, 0.8), v3(side * 4.0, -0.6, 0.2)], 0.9, 0.6).tone(-0.15);
        m.ellipsoid(BONE, (side * 1.5, 1.2, 0.7), 0.6).tone(0.4);
    }
}
