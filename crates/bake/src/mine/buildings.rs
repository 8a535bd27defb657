//! The ways, crops and furniture that dwarves build. Each is anchored at the middle of its base.

use super::SIDE_VIEW;
use super::plants::towercap;
use crate::creatures::dwarf::captive;
use crate::job::BakeJob;
use crate::material::{
    BLUE, DIRT, FIRE, GOLD, LEAF, Material, PLANK, RED, RUST, SAND, STEEL, STONE, STRAW, VOID, WOOD, WOOL,
};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::scenery::camp::{barrel, plank_crate};
use crate::scenery::fires::flame;
use crate::scenery::{looping, variants};
use crate::transform::{at, v3};

/// Builds a model, given its frame.
pub(super) type BuildFrame = fn(&mut Model, usize);

pub(super) fn jobs() -> Vec<BakeJob> {
    let name = |name: &str| format!("mine/fitting/{name}");
    let stills: &[(&str, u32, BuildFrame)] = &[
        ("ladder", 1, ladder),
        ("door", 2, door),
        ("bed", 1, bed),
        ("stockpile", 3, stockpile),
        ("farm", 4, farm),
        ("hatch", 2, hatch),
        ("iron_door", 2, iron_door),
        ("prop", 1, prop),
        ("field", 4, field),
        ("grove", 4, grove),
        ("fish_trap", 4, fish_trap),
        ("trading_post", 2, trading_post),
        ("table", 1, table),
        ("statue", 1, statue),
        ("dummy", 2, dummy),
        ("coffin", 2, coffin),
    ];
    let torch = looping(&name("torch"), 6, Camera { seed: 3, ..SIDE_VIEW }, torch);
    let others =
        [torch, variants("mine/grave", 3, SIDE_VIEW, grave), looping("mine/flag", 4, SIDE_VIEW, flag)];
    let job = |&(id, frames, build): &(&str, u32, BuildFrame)| {
        BakeJob::model(name(id), frames, 1, SIDE_VIEW, move |m, frame| build(m, frame as usize))
    };
    stills.iter().map(job).chain(others).collect()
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

fn torch(m: &mut Model, flicker: f32) {
    m.capsules(WOOD, [v3(0, -1, 1), v3(0, 2, 8)], 0.9, 1.3).tone(0.25);
    m.cone(STEEL, (0, 1.6, 7), (1.2, 2, 1.2));
    m.within(at((0, 2, 9)).scaled(0.55), |m| flame(m, flicker));
}

/// A cap on a headstone, a pick in a cairn, and an anvil of stone. Each has its candle.
fn grave(m: &mut Model, variant: usize) {
    match variant {
        0 => {
            m.cuboid(STONE, (0, 0, 6), (5, 2, 7)).round(2).tone(0.3);
            m.ellipsoid(GOLD, (0, 0, 13.4), (3.7, 3, 2.4));
            [5, 8].into_iter().for_each(|z| _ = m.cuboid(VOID, (0, 2, z), (2.6, 0.4, 0.5)));
        }
        1 => {
            [(-4, 2), (3, 2), (0, 5)]
                .into_iter()
                .for_each(|(x, z)| _ = m.ellipsoid(STONE, (x, 0, z), (4, 3, 3)).tone(0.3));
            m.capsules(WOOD, [v3(0, 0, 5), v3(0, 0, 17)], 0.8, 0.8).tone(0.3);
            m.capsules(STEEL, [v3(-5, 0, 15), v3(0, 0, 17), v3(5, 0, 15)], 1, 0.7).tone(0.2);
        }
        _ => {
            m.cone(STONE, (0, 0, 5), (5, 2.6, 5)).tone(0.25);
            m.cuboid(STONE, (0, 0, 11.5), (6.4, 3, 2)).tone(0.35);
        }
    }
    m.cone(WOOL, (6.5, 4, 1.6), (1, 1, 1.6)).tone(0.3);
    m.ellipsoid(FIRE, (6.5, 4, 4.4), (0.8, 0.8, 1.3));
}

fn flag(m: &mut Model, phase: f32) {
    m.capsules(WOOD, [v3(0, 0, 0), v3(0, 0, 28)], 0.9, 0.8).tone(0.3);
    m.ellipsoid(GOLD, (0, 0, 29), 1.5).tone(0.2);
    for strip in 0..7 {
        let (along, wave) = (strip as f32, (0.9 * strip as f32 - phase).sin());
        let middle = v3(1.6 + 1.9 * along, wave, 22.0 + 0.22 * along * wave);
        m.cuboid(RED, middle, (1.1, 0.5, 4.8 - 0.4 * along)).tone(0.3 + 0.1 * wave);
        if (1..3).contains(&strip) {
            m.cuboid(GOLD, middle, (1.1, 0.8, 1.6)).tone(0.3);
        }
    }
}

/// The frames are shut, then open.
fn hatch(m: &mut Model, frame: usize) {
    ladder(m, 0);
    m.within(at((-7.5, 2, 14)).ry(-75 * frame as i32), |m| {
        m.cuboid(PLANK, (7.5, 0, 0), (8, 3, 2)).tone(0.3);
        [3, 12].into_iter().for_each(|x| _ = m.cuboid(STEEL, (x, 0, 0), (1.2, 3.4, 2.3)).tone(0.1));
    });
}

fn iron_door(m: &mut Model, frame: usize) {
    m.cuboid(STONE, (0, 0, 30.4), (8, 2.4, 1.8)).tone(0.3);
    [-7, 7].into_iter().for_each(|x| _ = m.cuboid(STONE, (x, 0, 15), (1.3, 2.4, 15)).tone(0.25));
    m.within(at((-6, 0, 0)).rz(70 * frame), |m| {
        m.cuboid(STEEL, (6, 0, 14.5), (6, 0.9, 14.4)).tone(0.02);
        m.cuboid(VOID, (6, 0.8, 22), (2.6, 0.5, 0.9));
        for (x, z) in [2.2, 9.8].into_iter().flat_map(|x| [3, 9, 15, 21, 26].map(|z| (x, z))) {
            m.ellipsoid(GOLD, (x, 1, z), 0.8).tone(0.25);
        }
    });
}

fn prop(m: &mut Model, _: usize) {
    m.cuboid(WOOD, (0, 0, 23), (2.4, 2, 23)).tone(0.3);
    m.cuboid(WOOD, (0, 0, 46.4), (14, 2.6, 1.9)).tone(0.36);
    m.cuboid(STONE, (0, 0, 1.5), (4.6, 3, 1.6)).tone(0.25);
    [-11, 11]
        .into_iter()
        .for_each(|x| _ = m.capsules(WOOD, [v3(0, 0, 33), v3(x, 0, 45)], 1.3, 1.3).tone(0.3));
    m.cuboid(STEEL, (0, 0, 33), (2.9, 2.6, 1.1));
}

fn field(m: &mut Model, stage: usize) {
    m.ellipsoid(DIRT, (0, 0, 0.5), (16, 5, 2.6)).tone(0.05);
    let wheat = Material::matte(ColorRamp::Wheat);
    for stalk in (-6..=6).filter(|_| stage > 0) {
        let (x, height) = (2.3 * stalk as f32, stage as f32 * m.random.between(4.6, 6.2));
        let tip = v3(x + m.random.jitter(1.5), 0, 2.0 + height);
        m.capsules(if stage < 3 || stalk > 3 { LEAF } else { wheat }, [v3(x, 0, 1), tip], 0.7, 0.6).tone(0.3);
        if stage == 3 {
            m.ellipsoid(if stalk > 3 { BLUE } else { wheat }, tip, (1.2, 1.2, 2.4)).tone(0.45);
        }
    }
}

fn grove(m: &mut Model, stage: usize) {
    m.cuboid(STONE, (0, 0, 1.6), (15.4, 5, 1.8)).tone(0.2);
    for (x, size) in [(-6.0, 0.125), (8.0, 0.085)] {
        m.within(at((x, x * 0.2, 3)).scaled(size * (1.0 + stage as f32)), towercap);
    }
}

fn fish_trap(m: &mut Model, stage: usize) {
    let wicker = SAND.patterned(|surface| (surface.ramp, 0.2 + 0.18 * (surface.local.z * 2.2).sin()));
    m.capsules(wicker, [v3(-3, 0, 4.4), v3(5, 0, 3)], 4.4, 2.4);
    m.ellipsoid(VOID, (-5.5, 3, 4.6), (1.4, 1.2, 2.4));
    for fish in 0..stage {
        let x = 3.0 * fish as f32 - 3.0;
        m.capsules(STEEL, [v3(x, 0, 6), v3(x + 1.0, 0, 11)], 1.5, 0.6).tone(0.3);
        m.capsules(STEEL, [v3(x - 0.6, 0, 13), v3(x + 1.0, 0, 11), v3(x + 2.8, 0, 12.6)], 0.6, 0.6).tone(0.3);
    }
}

/// The frames are shut, then open for trade.
fn trading_post(m: &mut Model, frame: usize) {
    m.cuboid(PLANK, (0, 2, 5), (21, 4, 5)).tone(0.22);
    m.cuboid(WOOD, (0, 2, 10.6), (23, 5, 0.9)).tone(0.4);
    [-21, 21].into_iter().for_each(|x| _ = m.cuboid(WOOD, (x, 0, 14), (1.1, 1, 14)).tone(0.3));
    for stripe in -4..=4 {
        m.cuboid(if stripe % 2 == 0 { RED } else { WOOL }, (5.2 * stripe as f32, 4, 28), (2.7, 3, 3.6))
            .round(1.6)
            .tone(0.3);
    }
    if frame == 0 {
        m.cuboid(PLANK, (0, -1, 18), (20, 0.8, 7)).tone(0.08);
        return;
    }
    m.capsules(GOLD, [v3(-10, 3, 11), v3(-10, 3, 21)], 0.8, 0.7).tone(0.3);
    m.capsules(GOLD, [v3(-15, 3, 15), v3(-15, 3, 21), v3(-5, 3, 20), v3(-5, 3, 14)], 0.55, 0.55).tone(0.3);
    [(-15, 15), (-5, 14)]
        .into_iter()
        .for_each(|(x, z)| _ = m.ellipsoid(GOLD, (x, 3, z), (2.8, 2, 1)).tone(0.3));
    m.ellipsoid(RUST, (5, 2, 14.4), 3.2).tone(0.25);
    m.cone(RUST, (5, 2, 18.4), (1.2, 1.8, 1.4)).tone(0.25);
    [(BLUE, 13.0), (LEAF, 16.4)]
        .into_iter()
        .for_each(|(cloth, z)| _ = m.capsules(cloth, [v3(12, 2, z), v3(17, 2, z)], 1.8, 1.8).tone(0.35));
}

fn table(m: &mut Model, _: usize) {
    m.cuboid(WOOD, (0, 0, 10), (15.5, 5, 1.3)).tone(0.4);
    m.cuboid(RED, (0, 0, 8.6), (4, 5.6, 3)).tone(0.25);
    for side in [-1, 1] {
        m.cuboid(WOOD, (side * 12, 0, 4.5), (1.5, 4, 4.5)).tone(0.22);
        m.cuboid(WOOD, (side * 6, 7, 4.6), (3.2, 2, 0.9)).tone(0.42);
        m.cuboid(WOOD, (side * 6, 7, 2), (1.2, 1.2, 2)).tone(0.2);
        m.cone(STEEL, (side * 11, 1, 13.4), (2, 1.8, 2.2)).tone(0.15);
        m.ellipsoid(WOOL, (side * 11, 1, 16), (2.1, 2, 1.2)).tone(0.4);
    }
    m.ellipsoid(RUST, (-4, 2, 13), (3.6, 2, 2)).tone(0.35);
    m.cone(WOOL, (4, 0, 14.4), (1, 1, 3)).tone(0.3);
    m.ellipsoid(FIRE, (4, 0, 19), (1, 1, 1.7));
}

fn statue(m: &mut Model, _: usize) {
    m.cuboid(STONE, (0, 0, 3), (7.4, 5, 3)).tone(0.25);
    m.cuboid(GOLD, (0, 5, 3), (3.4, 0.5, 1.1)).tone(0.2);
    let marble = |surface: &crate::material::SurfacePoint| {
        (ColorRamp::Pallor, if surface.ramp == ColorRamp::Void { -0.4 } else { 0.1 })
    };
    m.repainted(marble, |m| m.within(at((0, 0, 6)), |m| captive(m, false)));
}

/// The frames are still, then struck.
fn dummy(m: &mut Model, frame: usize) {
    m.cuboid(WOOD, (0, 0, 1), (6, 4, 1.1)).tone(0.25);
    m.within(at((0, 0, 1)).ry(16 * frame), |m| {
        m.capsules(WOOD, [v3(0, 0, 0), v3(0, 0, 20)], 1.1, 1.1).tone(0.3);
        m.capsules(STRAW, [v3(-7, 0, 17), v3(7, 0, 17)], 1.4, 1.4).tone(0.45);
        m.ellipsoid(SAND, (0, 0, 14), (4.6, 3, 6)).tone(0.3);
        m.ellipsoid(RED, (0, 2.6, 14), (2.4, 1, 2.4)).tone(0.3);
        m.cone(STEEL, (0, 0, 23.4), (3.4, 3, 3.2)).tone(0.1);
        m.cuboid(VOID, (0, 3, 24), (2.2, 0.6, 0.55));
    });
}

/// The frames are open, then holding a dwarf.
fn coffin(m: &mut Model, frame: usize) {
    m.cuboid(STONE, (0, 0, 1), (15, 6, 1.1)).tone(0.2);
    m.cuboid(STONE, (0, 0, 5), (13.4, 5, 3.6)).tone(0.3);
    [-8, 0, 8]
        .into_iter()
        .for_each(|x| _ = m.cuboid(GOLD, (x, 5, 5), (1.4, 0.5, 1.4)).rotated((0, 45, 0)).tone(0.2));
    if frame == 0 {
        m.cuboid(VOID, (0, 0, 8.6), (11.6, 5.2, 0.7));
        m.cuboid(STONE, (1, -6, 10), (13, 1, 4)).rotated((0, -8, 0)).tone(0.12);
        return;
    }
    m.cuboid(STONE, (0, 0, 9.4), (14.4, 5.6, 1.1)).tone(0.4);
    m.cuboid(BLUE, (4, 0, 8), (3.6, 6.2, 3.2)).tone(0.3);
    m.ellipsoid(GOLD, (-7, 0, 11.4), (3.8, 3.4, 2.8)).tone(0.1);
    m.cone(WOOL, (11, 0, 12), (1, 1, 1.8)).tone(0.3);
    m.ellipsoid(FIRE, (11, 0, 15), (0.9, 0.9, 1.4));
}
