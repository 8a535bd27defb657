//! The things that dwarves build. Each is anchored at the middle of its base.

use super::SIDE_VIEW;
use crate::job::BakeJob;
use crate::material::{
    BLUE, DIRT, FIRE, GOLD, Material, PLANK, RED, RUST, SAND, STEEL, STONE, VOID, WOOD, WOOL,
};
use crate::model::Model;
use crate::render::Camera;
use crate::scenery::camp::{barrel, plank_crate};
use crate::scenery::fires::flame;
use crate::scenery::{looping, variants};
use crate::transform::{at, v3};

const COPPER: Material = RUST.shiny(0.6).patterned(|surface| (surface.ramp, 0.16));

/// Builds a model, given its variant or its phase.
type BuildFrame<T> = fn(&mut Model, T);

pub(super) fn jobs() -> Vec<BakeJob> {
    let name = |name| format!("mine/fitting/{name}");
    let stills: [(&str, u32, BuildFrame<usize>); 6] = [
        ("ladder", 1, ladder),
        ("door", 2, door),
        ("bed", 1, bed),
        ("stockpile", 3, stockpile),
        ("farm", 4, farm),
        ("trap", 2, trap),
    ];
    let fires: [(&str, BuildFrame<f32>); 4] =
        [("torch", torch), ("still", still), ("smelter", smelter), ("forge", forge)];
    let stills = stills.map(|(id, frames, build)| variants(&name(id), frames, SIDE_VIEW, build));
    let fires = fires.map(|(id, build)| looping(&name(id), 6, Camera { seed: 3, ..SIDE_VIEW }, build));
    stills.into_iter().chain(fires).chain([variants("mine/grave", 1, SIDE_VIEW, grave)]).collect()
}

fn ladder(m: &mut Model, _: usize) {
    for x in [-5, 5] {
        m.cuboid(WOOD, (x, 0, 8), (1.1, 1, 8.4)).tone(0.22);
    }
    for z in [2.7, 8.0, 13.3] {
        m.cuboid(WOOD, (0, 1, z), (6.4, 0.8, 0.9)).tone(0.36);
    }
}

/// The frames are shut, then ajar.
fn door(m: &mut Model, frame: usize) {
    m.cuboid(WOOD, (0, 0, 31), (8, 2, 1.4)).tone(0.15);
    for x in [-7, 7] {
        m.cuboid(WOOD, (x, 0, 15), (1.2, 2, 15)).tone(0.15);
    }
    m.within(at((-6, 0, 0)).rz(70 * frame), |m| {
        m.cuboid(PLANK, (6, 0, 15), (6, 0.9, 14.6)).tone(0.3);
        for z in [7, 23] {
            m.cuboid(STEEL, (6, 0.8, z), (6, 0.6, 1.2));
        }
        m.ellipsoid(GOLD, (9.5, 1.6, 15), 1.3).tone(0.2);
    });
}

fn bed(m: &mut Model, _: usize) {
    m.cuboid(WOOD, (0, 0, 3.4), (14, 5, 1.3)).tone(0.22);
    for (x, height) in [(-14, 6.5), (14, 4.5)] {
        m.cuboid(WOOD, (x, 0, height), (1.3, 5.6, height)).tone(0.26);
    }
    m.cuboid(RED, (3, 0, 5.6), (9.6, 5.4, 1.8)).round(1.4).tone(0.14);
    m.ellipsoid(WOOL, (-9, 1, 6.8), (3.8, 4, 2.2)).tone(0.2);
}

/// The frames are nearly bare, stocked, and overflowing.
fn stockpile(m: &mut Model, plenty: usize) {
    m.cuboid(PLANK, (0, 0, 0.8), (15.5, 7, 0.9)).tone(0.12);
    m.within(at((-7.5, 0, 1.5)).rz(12), plank_crate);
    m.within(at((8, 1, 1.5)).scaled(0.85), barrel);
    if plenty > 0 {
        m.ellipsoid(SAND, (0, 8, 5), (5, 4, 4.6)).tone(0.16).bump(0.5, 0.4);
        m.ellipsoid(SAND, (0.5, 8, 10.4), (2, 2, 1.6)).tone(0.2);
    }
    if plenty > 1 {
        m.within(at((-5, -1, 15.5)).rz(-20).scaled(0.8), plank_crate);
        for (x, z) in [(6.0, 16.6), (10.5, 16.6), (8.2, 19.0)] {
            m.cuboid(GOLD, (x, 2, z), (2, 3, 1.1)).tone(0.14);
        }
    }
}

fn farm(m: &mut Model, stage: usize) {
    m.cuboid(PLANK, (0, 0, 2.2), (15.4, 5, 2.2)).tone(0.2);
    m.ellipsoid(DIRT, (0, 0, 4.4), (14.4, 4.4, 1.4)).tone(-0.1);
    for (x, size) in [(-10.5, 0.85), (-4.0, 1.1), (3.0, 0.75), (9.5, 1.0)].into_iter().filter(|_| stage > 0) {
        m.within(at((x, 1, 4.5)).ry(x * 0.7).scaled(size * (0.1 + 0.3 * stage as f32)), |m| {
            m.capsules(WOOL, [v3(0, 0, 0), v3(0, 0, 6)], 1.4, 1.1).tone(0.25);
            m.ellipsoid(RED, (0, 0, 7.4), (4, 4, 2.6)).tone(0.22);
            for (x, z) in [(-1.6, 8.4), (1.8, 7.8)] {
                m.ellipsoid(WOOL, (x, 3.2, z), 0.8).tone(0.4);
            }
        });
    }
}

/// The frames are set, then sprung.
fn trap(m: &mut Model, frame: usize) {
    m.cuboid(STEEL, (0, 0, 0.9), (7.6, 4, 0.9)).tone(-0.12);
    for x in [-5.4, -1.8, 1.8, 5.4] {
        m.capsules(STEEL, [v3(x, 1, 1), v3(x, 1, 5 + 9 * frame)], 1.3, 0.2).tone(0.2);
    }
}

fn torch(m: &mut Model, flicker: f32) {
    m.capsules(WOOD, [v3(0, -1, 1), v3(0, 2, 8)], 0.9, 1.3).tone(0.25);
    m.cone(STEEL, (0, 1.6, 7), (1.2, 2, 1.2));
    m.within(at((0, 2, 9)).scaled(0.55), |m| flame(m, flicker));
}

fn still(m: &mut Model, flicker: f32) {
    for x in [-12, -2] {
        m.cuboid(STONE, (x, 0, 3), (2, 5, 3)).tone(0.1);
    }
    m.within(at((-7, 3, 1)).scaled(0.4), |m| flame(m, flicker));
    m.ellipsoid(COPPER, (-7, 0, 12), (7.6, 7, 6.6));
    m.capsules(COPPER, [v3(-7, 0, 16), v3(-7, 0, 25), v3(-3, 0, 28)], 3.4, 1.2).blend(2);
    let coil = (0..=18).map(|step| {
        v3(8.0 + 3.4 * (step as f32).sin(), 3.4 * (step as f32).cos(), 27.0 - 0.75 * step as f32)
    });
    m.capsules(COPPER, [v3(-3, 0, 28)].into_iter().chain(coil), 1, 0.9).tone(0.1);
    m.within(at((8.5, 0, 0)).scaled(0.8), barrel);
}

fn smelter(m: &mut Model, flicker: f32) {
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
    m.ellipsoid(FIRE, (0, -0.5, 5), (6, 1.5, 7)).tone(-0.45);
    m.within(at((0, 3, 2)).scaled(0.8), |m| flame(m, flicker));
    m.cuboid(STONE, (0, 5, 1), (8, 3, 1.2)).tone(0.14);
}

fn forge(m: &mut Model, flicker: f32) {
    m.cuboid(STONE, (-8, -2, 5), (7.4, 5, 5)).round(1).bump(0.6, 0.4).tone(0.1);
    m.ellipsoid(FIRE, (-8, -1, 10), (5.6, 4, 1.4)).tone(-0.3);
    m.within(at((-8, 0, 10.5)).scaled(0.62), |m| flame(m, flicker));
    m.cone(STEEL, (-8, -3, 25), (8, 3.4, 3.6)).tone(-0.14);
    m.cone(STEEL, (-8, -3, 30), (3.2, 3.2, 2)).tone(-0.14);
    m.cone(WOOD, (7.5, 2, 2.6), (5, 4.4, 2.6)).tone(0.2);
    m.cuboid(STEEL, (7.5, 2, 7), (2.6, 2, 2)).tone(-0.04);
    m.cuboid(STEEL, (7, 2, 10.4), (5, 2.4, 1.6)).tone(0.1).blend(1);
    m.capsules(STEEL, [v3(11, 2, 10.6), v3(16, 2, 11.4)], 1.5, 0.3).tone(0.1);
    m.capsules(WOOD, [v3(8, -5, 17), v3(8, -5, 27)], 0.7, 0.7).tone(0.3);
    m.cuboid(BLUE, (8, -5, 26), (3, 1.4, 1.6)).tone(0.2);
}

fn grave(m: &mut Model, _: usize) {
    m.cuboid(STONE, (0, 0, 6), (5, 2, 7)).round(2).tone(0.2);
    m.ellipsoid(GOLD, (0, 0, 13.4), (3.7, 3, 2.4));
}
