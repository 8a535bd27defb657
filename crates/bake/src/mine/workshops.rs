//! The workshops. Frame 0 is idle, and the rest are a loop of work.

use std::f32::consts::TAU;

use glam::Vec3;

use super::SIDE_VIEW;
use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, Material, RED, RUST, SAND, STEEL, STONE, VOID, WOOD, WOOL};
use crate::model::Model;
use crate::render::Camera;
use crate::scenery::camp::barrel;
use crate::scenery::fires::flame;
use crate::scenery::loop_angle;
use crate::transform::{ToVec3, at, v3};

pub(super) const COPPER: Material = RUST.shiny(0.6).patterned(|surface| (surface.ramp, 0.16));
const WORK_FRAMES: u32 = 5;

/// Builds a workshop, given the phase of its work.
type BuildWorkshop = fn(&mut Model, Option<f32>);

pub(super) fn jobs() -> Vec<BakeJob> {
    let workshops: [(&str, BuildWorkshop); 5] = [
        ("still", still),
        ("smelter", smelter),
        ("forge", forge),
        ("workbench", workbench),
        ("stove", stove),
    ];
    let job = |(id, build): (&str, BuildWorkshop)| {
        BakeJob::model(
            format!("mine/fitting/{id}"),
            1 + WORK_FRAMES,
            1,
            Camera { seed: 3, ..SIDE_VIEW },
            move |m, frame| build(m, frame.checked_sub(1).map(|frame| loop_angle(frame, WORK_FRAMES))),
        )
    };
    workshops.map(job).into()
}

/// Flames at work, and embers when idle.
fn fire(m: &mut Model, foot: impl ToVec3, scale: f32, work: Option<f32>) {
    m.within(at(foot).scaled(scale), |m| match work {
        Some(phase) => flame(m, phase),
        None => _ = m.ellipsoid(FIRE, 0, (5, 3, 2.4)).tone(-0.42),
    });
}

fn puffs(m: &mut Model, from: Vec3, work: Option<f32>) {
    for risen in work.into_iter().flat_map(|phase| [0.0, 0.5].map(|lead| (phase / TAU + lead).fract())) {
        m.ellipsoid(WOOL, from + v3(-4.0 * risen, 0, 1.0 + 9.0 * risen), 1.2 + 1.2 * risen).tone(0.55);
    }
}

fn still(m: &mut Model, work: Option<f32>) {
    for x in [-12, -2] {
        m.cuboid(STONE, (x, 0, 3), (2, 5, 3)).tone(0.1);
    }
    fire(m, (-7, 3, 1), 0.4, work);
    m.ellipsoid(COPPER, (-7, 0, 12), (7.6, 7, 6.6));
    m.capsules(COPPER, [v3(-7, 0, 16), v3(-7, 0, 25), v3(-3, 0, 28)], 3.4, 1.2).blend(2);
    let coil = (0..=18).map(|step| {
        v3(8.0 + 3.4 * (step as f32).sin(), 3.4 * (step as f32).cos(), 27.0 - 0.75 * step as f32)
    });
    m.capsules(COPPER, [v3(-3, 0, 28)].into_iter().chain(coil), 1, 0.9).tone(0.1);
    m.within(at((8.5, 0, 0)).scaled(0.8), barrel);
    puffs(m, v3(-7, 5, 17), work);
}

fn smelter(m: &mut Model, work: Option<f32>) {
    for course in 0..7 {
        let half = 13.5 - 1.35 * course as f32;
        let count = 4 - course / 3;
        for brick in 0..count {
            let (x, tone) =
                (half * ((2 * brick + 1) as f32 / count as f32 - 1.0), m.random.between(-0.04, 0.12));
            m.cuboid(RUST, (x, 0, 2.2 + 4.4 * course as f32), (half / count as f32, 5, 2.1))
                .round(1)
                .tone(tone);
        }
    }
    m.cuboid(STEEL, (0, 0, 26), (7.6, 5.6, 0.9)).tone(-0.1);
    m.ellipsoid(VOID, (0, 6, 6), (6.4, 6, 8)).subtract();
    m.ellipsoid(FIRE, (0, -0.5, 5), (6, 1.5, 7)).tone(if work.is_some() { -0.3 } else { -0.62 });
    fire(m, (0, 3, 2), 0.8, work);
    m.cuboid(STONE, (0, 5, 1), (8, 3, 1.2)).tone(0.14);
    if let Some(phase) = work {
        m.capsules(FIRE, [v3(5, 7, 3), v3(11, 7, 2.6), v3(13, 7, 1)], 1, 1.2).tone(0.15 * phase.sin());
        fire(m, (0, 0, 28), 0.4, work);
    }
}

fn forge(m: &mut Model, work: Option<f32>) {
    m.cuboid(STONE, (-8, -2, 5), (7.4, 5, 5)).round(1).bump(0.6, 0.4).tone(0.1);
    m.ellipsoid(FIRE, (-8, -1, 10), (5.6, 4, 1.4)).tone(-0.3);
    fire(m, (-8, 0, 10.5), 0.62, work);
    m.cone(STEEL, (-8, -3, 25), (8, 3.4, 3.6)).tone(-0.14);
    m.cone(STEEL, (-8, -3, 30), (3.2, 3.2, 2)).tone(-0.14);
    m.cone(WOOD, (7.5, 2, 2.6), (5, 4.4, 2.6)).tone(0.2);
    m.cuboid(STEEL, (7.5, 2, 7), (2.6, 2, 2)).tone(-0.04);
    m.cuboid(STEEL, (7, 2, 10.4), (5, 2.4, 1.6)).tone(0.1).blend(1);
    m.capsules(STEEL, [v3(11, 2, 10.6), v3(16, 2, 11.4)], 1.5, 0.3).tone(0.1);
    let lift = work.map_or(0.5, |phase| phase / TAU);
    m.within(at((15, -1, 15)).ry(-90.0 + 80.0 * lift), |m| {
        m.capsules(WOOD, [v3(0, 0, 0), v3(0, 0, 8)], 0.7, 0.7).tone(0.35);
        m.cuboid(STEEL, (0, 0, 8), (2.8, 1.6, 1.6)).tone(0.2);
    });
    if let Some(phase) = work {
        m.cuboid(FIRE, (7, 3, 12.6), (3.2, 1, 0.7)).tone(-0.1);
        for degrees in [-60, -25, 20, 55].into_iter().filter(|_| phase < 3.0) {
            m.ellipsoid(FIRE, at((7, 5, 13)).ry(degrees).point((0, 0, 4.0 + 2.5 * phase)), 0.7).tone(0.2);
        }
    }
}

fn workbench(m: &mut Model, work: Option<f32>) {
    m.cuboid(WOOD, (0, 0, 10), (15, 5, 1.5)).tone(0.38);
    m.cuboid(WOOD, (0, 0, 3.4), (12, 3, 0.8)).tone(0.2);
    [-12, 12].into_iter().for_each(|x| _ = m.cuboid(WOOD, (x, 0, 4.5), (1.5, 4, 4.5)).tone(0.24));
    m.cuboid(STEEL, (-13, 4, 12.6), (2, 2, 2)).tone(0.05);
    m.cuboid(SAND, (2, 2, 12.6), (9, 2, 1.1)).tone(0.4);
    m.cuboid(WOOD, (0, -6, 27), (13, 0.6, 1.1)).tone(0.3);
    for (x, length) in [(-9, 6), (-4, 8), (9, 7)] {
        m.capsules(WOOD, [v3(x, -5, 27), v3(x, -5, 27 - length)], 0.7, 0.7).tone(0.45);
        m.cuboid(STEEL, (x, -5, 27 - length), (8.8 - length as f32, 1, 1.3)).tone(0.2);
    }
    m.within(at((3, 4, 15)).ry(-25).then(at((3.0 * work.map_or(0.0, f32::sin), 0, 0))), |m| {
        m.cuboid(STEEL, 0, (6, 0.4, 1.6)).tone(0.3);
        m.cuboid(RED, (7, 0, 0.4), (1.6, 0.8, 2.2)).tone(0.25);
    });
    for (chip, phase) in work.into_iter().flat_map(|phase| [0.0, 0.5].map(|chip| (chip, phase))) {
        let fallen = (phase / TAU + chip).fract();
        m.ellipsoid(SAND, (-3.0 * fallen, 6, 10.0 - 10.0 * fallen), 0.8).tone(0.6);
    }
}

fn stove(m: &mut Model, work: Option<f32>) {
    m.cuboid(WOOL, (0, 0, 6), (14.5, 5, 6)).round(1).tone(0.05);
    m.cuboid(STEEL, (0, 0, 12.4), (15.4, 5.6, 0.9)).tone(-0.1);
    m.cuboid(VOID, (-6, 5, 5), (5, 0.6, 3.8)).round(0.6);
    fire(m, (-6, 6, 2), 0.42, work);
    m.cuboid(STEEL, (7, 5, 6), (4.6, 0.7, 3.6)).tone(-0.08);
    m.cuboid(GOLD, (7, 6, 7), (2.4, 0.6, 0.6)).tone(0.2);
    m.cone(STEEL, (11, -3, 22), (2.2, 2.2, 10)).tone(-0.1);
    m.ellipsoid(COPPER, (-5, 1, 16.6), (6, 4.6, 4));
    let rattle = work.map_or(0.0, |phase| phase.sin());
    m.ellipsoid(STEEL, (-5, 1, 20.4 + 0.8 * rattle.abs()), (5.4, 4.6, 1.2))
        .rotated((0, 12.0 * rattle, 0))
        .tone(0.2);
    m.ellipsoid(RUST, (5, 2, 14.8), (3.2, 2, 1.8)).tone(0.4);
    puffs(m, v3(-5, 3, 22), work);
}
