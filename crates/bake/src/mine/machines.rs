//! Lifts, waterworks and defences. Frame 0 is at rest.

use super::SIDE_VIEW;
use super::buildings::BuildFrame;
use super::workshops::COPPER;
use crate::crypt::parts::hoop;
use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, Material, PLANK, RED, STEEL, STONE, VOID, WOOD, WOOL};
use crate::model::Model;
use crate::scenery::camp::barrel;
use crate::scenery::fires::flame;
use crate::transform::{ToVec3, at, v3};

pub(super) fn jobs() -> Vec<BakeJob> {
    let machines: [(&str, u32, BuildFrame); 8] = [
        ("fitting/trap", 2, trap),
        ("fitting/lift", 4, lift),
        ("lift_car", 1, lift_car),
        ("fitting/pump", 5, pump),
        ("fitting/floodgate", 2, floodgate),
        ("fitting/sounder", 4, sounder),
        ("fitting/ballista", 2, ballista),
        ("fitting/flamer", 2, flamer),
    ];
    let job = |(name, frames, build): (&str, u32, BuildFrame)| {
        // The second row faces left.
        let rows = if ["pump", "ballista", "flamer"].iter().any(|id| name.ends_with(id)) { 2 } else { 1 };
        BakeJob::model(format!("mine/{name}"), frames, rows, SIDE_VIEW, move |m, frame| {
            build(m, frame as usize)
        })
    };
    machines.map(job).into()
}

/// The frames are set, then sprung.
fn trap(m: &mut Model, frame: usize) {
    m.cuboid(STEEL, (0, 0, 0.9), (7.6, 4, 0.9)).tone(-0.12);
    for x in [-5.4, -1.8, 1.8, 5.4] {
        m.capsules(STEEL, [v3(x, 1, 1), v3(x, 1, 5 + 9 * frame)], 1.3, 0.2).tone(0.2);
    }
}

fn wheel(m: &mut Model, material: Material, hub: impl ToVec3, radius: f32, turn: usize) {
    m.within(at(hub).ry(turn).rx(90), |m| {
        hoop(m, material, (radius, radius), 0.8);
        for end in [v3(radius, 0, 0), v3(0, radius, 0)] {
            m.capsules(material, [end, -end], 0.6, 0.6).tone(0.15);
        }
    });
}

/// One block of the shaft. The chain moves a link in four frames.
fn lift(m: &mut Model, frame: usize) {
    [-7, 7].into_iter().for_each(|x| _ = m.cuboid(STEEL, (x, 0, 8), (1, 1, 8.4)).tone(0.05));
    m.capsules(WOOD, [v3(-6, -2, 1), v3(6, -2, 15)], 0.8, 0.8).tone(0.15);
    for link in 0..4 {
        m.ellipsoid(GOLD, (0, 2, 0.5 + (4 * link + frame) as f32), (1.3, 1, 1.9)).tone(0.12);
    }
}

fn lift_car(m: &mut Model, _: usize) {
    m.cuboid(PLANK, (0, 0, -1), (9, 5, 1.4)).tone(0.35);
    m.capsules(STEEL, [v3(-8, 0, 0), v3(-8, 0, 25), v3(0, 0, 31), v3(8, 0, 25), v3(8, 0, 0)], 0.8, 0.8)
        .tone(0.25);
}

/// It draws on the left and pours on the right.
fn pump(m: &mut Model, frame: usize) {
    let stroke = [0.0, 0.0, 2.5, 0.0, -2.5][frame];
    m.cuboid(STONE, (0, 0, 1.4), (7.4, 5, 1.5)).tone(0.25);
    m.cone(COPPER, (0, 0, 11), (4.4, 4.4, 8.4));
    [5, 18].into_iter().for_each(|z| _ = m.cone(STEEL, (0, 0, z), (5, 5, 0.9)));
    m.capsules(STEEL, [v3(-3, 0, 7), v3(-8, 0, 7), v3(-8, 0, 1)], 1.6, 1.6);
    m.capsules(STEEL, [v3(3, 0, 15), v3(8, 0, 15), v3(9, 0, 12)], 1.6, 1.9).tone(0.1);
    m.capsules(STEEL, [v3(0, 0, 19), v3(0, 0, 25.0 + stroke)], 0.9, 0.9).tone(0.25);
    m.capsules(RED, [v3(6, 0, 25), v3(-7, 0, 25.0 + 2.0 * stroke)], 1.2, 1.1).tone(0.3);
    m.capsules(STEEL, [v3(4, 0, 18), v3(6, 0, 25)], 0.8, 0.8);
}

/// The frames are shut, then open.
fn floodgate(m: &mut Model, frame: usize) {
    [-6.6, 6.6].into_iter().for_each(|x| _ = m.cuboid(STONE, (x, 0, 16), (1.5, 3, 16)).tone(0.3));
    for slat in 4 * frame..6 {
        m.cuboid(
            if slat % 2 == 0 { COPPER } else { STEEL },
            (0, 0, 2.7 + 5.3 * slat as f32),
            (5.6, 1.6, 2.5),
        )
        .tone(0.02);
    }
    wheel(m, RED, (0, 4, 25), 4.2, 45 * frame);
}

/// A weight is wound up and dropped, and a trumpet listens to the rock.
fn sounder(m: &mut Model, frame: usize) {
    m.cuboid(STONE, (0, 0, 1.6), (7.4, 4, 1.7)).tone(0.25);
    m.capsules(WOOD, [v3(-6, 0, 2), v3(-6, 0, 28), v3(3, 0, 28), v3(3, 0, 2)], 1, 1).tone(0.35);
    let height = [7, 12, 17, 22][frame];
    m.capsules(WOOL, [v3(-1.5, 0, 28), v3(-1.5, 0, height)], 0.5, 0.5).tone(0.2);
    m.cuboid(STEEL, (-1.5, 1, height), (3, 2, 3.4)).tone(0.1);
    m.capsules(GOLD, [v3(6, 3, 2), v3(6.5, 3, 12), v3(5, 4, 18)], 0.7, 1.7).tone(0.2);
    m.ellipsoid(GOLD, (5, 5, 20), (3.6, 1.6, 3.6)).tone(0.25);
    m.ellipsoid(VOID, (5, 6.4, 20), (1.8, 0.8, 1.8));
}

/// The frames are loaded, then shot. The bow stands upright, so that it shows from the side.
fn ballista(m: &mut Model, frame: usize) {
    m.capsules(WOOD, [v3(-10, 0, 1), v3(-1, 0, 14), v3(7, 0, 1)], 1.6, 1.6).tone(0.25);
    m.cuboid(WOOD, (-1, 0, 15), (13, 2, 1.7)).tone(0.36);
    let (tip, nock) = if frame == 0 { (3, -8) } else { (8, 7) };
    for reach in [-1, 1] {
        m.capsules(STEEL, [v3(10, 0, 17), v3(9, 0, 17 + 7 * reach), v3(tip, 0, 17 + 13 * reach)], 1.6, 0.9)
            .tone(0.12);
        m.capsules(WOOL, [v3(tip, 0, 17 + 13 * reach), v3(nock, 0, 17.6)], 0.5, 0.5).tone(0.4);
    }
    if frame == 0 {
        m.capsules(RED, [v3(-8, 0, 18), v3(11, 0, 18)], 0.9, 0.9).tone(0.3);
        m.capsules(STEEL, [v3(12, 0, 18), v3(17, 0, 18)], 1.8, 0.3).tone(0.3);
    }
    [-3, 3].into_iter().for_each(|y| wheel(m, GOLD, (-11, y, 13), 3.0, 45 * frame));
}

/// The frames are waiting, then firing.
fn flamer(m: &mut Model, frame: usize) {
    m.within(at((-1, 0, 0)).scaled(0.85), barrel);
    m.ellipsoid(COPPER, (-2, 0, 18), 5);
    m.capsules(GOLD, [v3(0, 0, 19), v3(7, 0, 19)], 1.8, 2.6).tone(0.1);
    m.cone(RED, (-2, 0, 24.4), (1.4, 2.8, 1.2)).tone(0.3);
    m.ellipsoid(FIRE, (10, 0, 19), (1.4, 1, 1.2));
    if frame > 0 {
        m.within(at((10, 0, 19)).along((1, 0, 0)), |m| flame(m, 1.0));
    }
}
