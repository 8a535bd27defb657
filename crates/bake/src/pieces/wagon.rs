//! An ox-drawn wagon of lamp oil: open on the road, shuttered for the night, and wrecked.

use std::f32::consts::TAU;

use glam::Vec3;

use super::{badge, lantern};
use crate::job::BakeJob;
use crate::material::{BONE, FIRE, GOLD, IVORY, Material, PLANK, RED, RUST, STEEL, STONE, VOID, WOOD, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::scenery::camp::barrel;
use crate::scenery::{loop_angle, spiral_point};
use crate::transform::{at, v3};

const STRIDE_FRAMES: u32 = 6;
const SPOKES: i32 = 6;
const WHEEL: f32 = 10.0;
const BED: f32 = 15.0;
const HIDE: Material = RUST.patterned(|surface| {
    let is_patch = crate::noise::noise(surface.local * 0.13 + Vec3::splat(3.0)) > 0.3;
    if is_patch { (ColorRamp::Wool, 0.05) } else { (surface.ramp, -0.08) }
});
/// Fewer shades keep these large sheets small.
const CAMERA: Camera = Camera { steps: [0, 1, 2, 3, 4, 5, 5], ..Camera::ISOMETRIC };

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        BakeJob::model("piece/wagon/idle", 1, 8, CAMERA, |m, _| open(m, None)),
        BakeJob::model("piece/wagon/walk", STRIDE_FRAMES, 8, CAMERA, |m, frame| {
            open(m, Some(loop_angle(frame, STRIDE_FRAMES)))
        }),
        BakeJob::model("piece/wagon/shut", 1, 8, CAMERA, |m, _| shuttered(m)),
        BakeJob::model("piece/wagon/done", 1, 4, Camera { facing: 0.6, ..CAMERA }, |m, _| wreck(m)),
    ]
    .into_iter()
    .map(|job| job.retouched(|sprite| sprite.with_hard_shadow()))
    .collect()
}

/// `stride` is the phase of the walk, in which the wheels turn from one spoke to the next.
fn open(m: &mut Model, stride: Option<f32>) {
    cart(m, stride.unwrap_or(0.0) / TAU * 360.0 / SPOKES as f32);
    for (x, y, z) in [(-6, -15, 0), (6, -15, 0), (-6, -2, 0), (6, -2, 0), (0, -9, 13)] {
        m.within(at((x, y, BED + 1.0 + z as f32)).scaled(0.86), |m| {
            barrel(m);
            m.cone(GOLD, (0, 0, 15.2), (4.8, 4.8, 0.5)).tone(0.2);
        });
    }
    m.cuboid(RED, (0, 11, BED + 8.0), (10, 3.4, 1.6)).round(1.2).tone(0.1);
    m.within(at((0, 43, 0)), |m| ox(m, stride, false));
    shafts(m, 21.0);
}

fn shuttered(m: &mut Model) {
    cart(m, 0.0);
    m.cuboid(STEEL, (0, -5, BED + 14.0), (12.4, 18, 8)).tone(-0.12);
    m.prism(STEEL, (0, -5, BED + 26.0), (14, 19.5, 4.5)).tone(-0.02);
    for y in [-20, -5, 10] {
        m.cuboid(RED, (0, y, BED + 14.0), (13, 1.5, 8.2)).tone(0.05);
    }
    for side in [-1.0, 1.0] {
        m.cuboid(GOLD, (side * 13.2, -5, BED + 11.0), (1.2, 2.8, 2.8)).round(1).tone(0.25);
    }
    m.within(at((0, 43, -9.5)), |m| ox(m, None, true));
    shafts(m, 9.0);
}

fn cart(m: &mut Model, turn: f32) {
    m.cuboid(PLANK, (0, -4, BED), (13, 20, 1.5)).tone(0.05);
    m.cuboid(RED, (0, -23.5, BED + 4.0), (13, 1, 4)).tone(0.02);
    m.cuboid(RED, (0, 15.5, BED + 4.0), (13, 1, 4)).tone(0.02);
    for side in [-1.0, 1.0] {
        m.cuboid(RED, (side * 13.0, -4, BED + 4.0), (1, 20, 4)).tone(0.02);
        m.cuboid(GOLD, (side * 13.0, -4, BED + 8.2), (1.3, 20.4, 0.7));
        m.within(at((side * 14.2, -4, BED + 3.0)).rz(90).scaled(0.62), |m| badge(m, GOLD));
        for y in [-16.0, 8.5] {
            m.within(at((side * 16.0, y, WHEEL)).rx(-turn), wheel);
        }
    }
    m.capsules(WOOD, [v3(11, 15, BED), v3(11, 15, BED + 34.0), v3(11, 20, BED + 36.0)], 1.1, 0.8).tone(0.15);
    lantern(m, v3(11, 20, BED + 36.0), 1.15, true);
}

/// It stands in the y-z plane.
fn wheel(m: &mut Model) {
    let rim = |degrees: i32, radius: f32| {
        let (sin, cos) = (degrees as f32).to_radians().sin_cos();
        v3(0, cos * radius, sin * radius)
    };
    m.capsules(WOOD, (0..=18).map(|step| rim(20 * step, WHEEL - 1.3)), 1.5, 1.5).tone(0.2);
    for spoke in 0..SPOKES {
        m.capsules(WOOD, [Vec3::ZERO, rim(spoke * 360 / SPOKES, WHEEL - 2.0)], 0.85, 0.75).tone(0.34);
    }
    m.ellipsoid(STEEL, 0, (2.4, 2.2, 2.2));
}

fn shafts(m: &mut Model, yoke: f32) {
    for side in [-1.0, 1.0] {
        m.capsules(WOOD, [v3(side * 10.0, 15, BED - 1.0), v3(side * 10.0, 52, yoke)], 1.1, 1).tone(0.25);
    }
    let bow = [(-11, 0.0), (-6, 8.0), (0, 10.0), (6, 8.0), (11, 0.0)];
    m.capsules(WOOD, bow.map(|(x, rise)| v3(x, 52, yoke + rise)), 1.5, 1.5).tone(0.3);
}

fn ox(m: &mut Model, stride: Option<f32>, is_lying: bool) {
    let (lift, swing) = stride.map_or((0.0, 0.0), f32::sin_cos);
    for (x, y) in [(-5.0f32, -10.0), (5.0, -10.0), (-5.0, 8.0), (5.0, 8.0)].into_iter().filter(|_| !is_lying)
    {
        // Diagonal legs move together.
        let pair = (x * y).signum();
        let hoof = v3(x, y + 4.5 * swing * pair, 1.4 + 2.6 * (-lift * pair).max(0.0));
        m.capsules(RUST, [v3(x, y, 16), v3(x, (y + hoof.y) / 2.0 + 0.8, 8), hoof], 3.4, 1.7).tone(-0.12);
        m.ellipsoid(STONE, hoof, (2, 2.4, 1.6)).tone(-0.2);
    }
    m.ellipsoid(HIDE, (0, -2, 19), (8.4, 14, 8)).blend(1.5);
    m.ellipsoid(RUST, (0, 7, 22), (7.6, 7, 8)).blend(2).tone(-0.05);
    m.ellipsoid(RED, (0, -2, 20.5), (9, 6, 7.4)).tone(0.08);
    m.capsules(RUST, [v3(0, -15, 23), v3(2.0 * swing, -18, 17), v3(3.0 * swing, -18, 11)], 0.9, 1.3)
        .tone(-0.15);
    m.within(at((0, 17, 21.0 + 0.8 * (2.0 * lift).abs())).rx(-24).rz(5.0 * swing), |m| {
        m.capsules(RUST, [v3(0, -4, 0), v3(0, 2, 0)], 5.2, 4.8).tone(-0.02);
        m.capsules(WOOL, [v3(0, 3, 1), v3(0, 8, -0.4)], 3.8, 3.1).tone(0.15);
        m.ellipsoid(STONE, (0, 10.4, -0.6), (2.6, 1.4, 2)).tone(-0.1);
        for side in [-1.0, 1.0] {
            m.capsules(
                IVORY,
                [v3(side * 3.5, 1, 3.5), v3(side * 10.0, 1, 4.5), v3(side * 12.0, 2.5, 10)],
                1.8,
                0.5,
            )
            .tone(0.1);
            m.ellipsoid(if is_lying { RUST } else { VOID }, (side * 3.5, 4.6, 2.2), 1.05);
            m.ellipsoid(BONE, (side * 6.0, -1, 0.8), (2, 0.8, 1.2));
        }
    });
}

/// The ox has gone home.
fn wreck(m: &mut Model) {
    m.ellipsoid(STONE.shiny(0.9), (4, 4, 0), (25, 27, 0.7)).bump(0.4, 0.12).tone(-0.32);
    m.within(at((0, 0, 7)).ry(20).rx(-9), |m| {
        m.cuboid(PLANK, (0, -4, 0), (13, 20, 1.5)).tone(-0.04);
        m.cuboid(RED, (-13, -4, 4), (1, 20, 4));
        m.cuboid(RED, (-4, -23.5, 4), (9, 1, 4));
        m.cuboid(RED, (14, -13, 2), (1, 10, 4)).rotated((8, 40, 0));
        m.within(at((-16, -16, -1)).rz(14), wheel);
        m.within(at((-3, -12, 7)).ry(80).scaled(0.86), barrel);
    });
    m.within(at((24, 12, 1.8)).ry(84), wheel);
    m.within(at((-14, 22, 6)).rz(40).ry(90).scaled(0.86), barrel);
    for stave in 0..11 {
        let (turn, material) = (m.random.jitter(180), if stave % 4 == 0 { RED } else { PLANK });
        m.cuboid(material, spiral_point(stave, 11, 29) + v3(3, 3, 1.2), (6, 1.4, 0.7))
            .rotated((0, 7, turn))
            .tone(0.2);
    }
    for ember in 0..5 {
        m.ellipsoid(FIRE, spiral_point(ember, 5, 14) + v3(12, 16, 1), (1.8, 1.8, 1.1)).tone(-0.25);
    }
}
