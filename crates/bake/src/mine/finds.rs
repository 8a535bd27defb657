//! What stands in a discovery. The frames are untouched, then claimed.

use super::SIDE_VIEW;
use crate::creatures::dwarf::captive;
use crate::crypt::containers::chest;
use crate::crypt::debris::skull;
use crate::crypt::parts::coins;
use crate::job::BakeJob;
use crate::material::{
    BLUE, FIRE, GHOST, GOLD, IVORY, LEAF, Material, PLANK, RED, SAND, STEEL, STONE, VOID, WOOD, WOOL,
};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

const RUNE: Material = Material::matte(ColorRamp::Spirit).glowing(0.72);
const HEX: Material = Material::matte(ColorRamp::Hex).glowing(0.5);

pub(super) fn jobs() -> Vec<BakeJob> {
    let finds = [
        ("pack", pack as fn(&mut Model, bool)),
        ("cage", cage),
        ("chest", hoard),
        ("tablet", tablet),
        ("chart", chart),
        ("coffin", coffin),
        ("gate", gate),
    ];
    let job = |(id, build): (&str, fn(&mut Model, bool))| {
        BakeJob::model(format!("mine/find/{id}"), 2, 1, SIDE_VIEW, move |m, frame| build(m, frame == 1))
    };
    finds.map(job).into()
}

/// A miner who sat down against his pack, long ago.
fn pack(m: &mut Model, is_claimed: bool) {
    let height = if is_claimed { 3.0 } else { 8.0 };
    m.cuboid(LEAF, (-9, 0, height), (5.6, 4, height)).round(3).tone(0.3);
    m.cuboid(WOOD, (-9, 4, height), (0.9, 0.6, height)).tone(0.3);
    if !is_claimed {
        m.capsules(RED, [v3(-14, 0, 18), v3(-4, 0, 18)], 2.6, 2.6).tone(0.2);
        m.ellipsoid(GOLD, (-12, 5, 5), 2).tone(0.3);
    }
    m.within(at((1, 3, 15)).ry(18), |m| {
        skull(m);
        m.ellipsoid(GOLD, (0, -0.5, 3.4), (4.2, 4, 2.2));
    });
    for z in [5.0, 7.4, 9.8] {
        m.capsules(IVORY, [v3(-2.6, 3, z), v3(0, 5, z - 0.6), v3(3, 3, z)], 0.7, 0.7);
    }
    m.capsules(IVORY, [v3(0, 3, 2), v3(7, 3, 5.5), v3(11, 3, 1)], 1, 0.9);
    m.capsules(WOOD, [v3(13, -2, 0), v3(11, -2, 15)], 0.8, 0.8).tone(0.3);
    m.capsules(STEEL, [v3(6, -2, 13), v3(11, -2, 15), v3(16, -2, 14)], 1.2, 0.5).tone(0.2);
}

fn cage(m: &mut Model, is_claimed: bool) {
    for z in [1, 29] {
        m.cuboid(STEEL, (0, 0, z), (15, 8, 1.3)).tone(0.05);
    }
    for x in [-13.5, -7.5, 7.5, 13.5] {
        m.capsules(STEEL, [v3(x, 8, 1), v3(x, 8, 29)], 0.8, 0.8).tone(0.15);
    }
    if is_claimed {
        m.capsules(STEEL, [v3(-2, 8, 1), v3(-5, 9, 14), v3(-2, 8, 29)], 0.8, 0.8).tone(0.15);
        return;
    }
    m.within(at((0, 0, 1)), |m| captive(m, true));
    m.capsules(STEEL, [v3(-13, 8, 11), v3(13, 8, 11)], 0.7, 0.7).tone(0.15);
    m.cuboid(GOLD, (7.5, 9, 11), (2, 1, 2.2)).tone(0.25);
}

fn hoard(m: &mut Model, is_claimed: bool) {
    chest(m, is_claimed);
    for x in [-13, 12].into_iter().filter(|_| !is_claimed) {
        m.within(at((x, 7, 1)).rx(-30), |m| coins(m, 12, 5.0));
    }
}

fn tablet(m: &mut Model, is_claimed: bool) {
    m.cuboid(STONE, (0, 0, 2), (13, 6, 2)).tone(0.15);
    m.cuboid(STONE, (0, 0, 16), (9.5, 3, 13)).round(3).tone(0.2);
    let runes: [&[(i32, i32)]; 5] = [
        &[(-5, 18), (-5, 25), (-2, 22), (-5, 20)],
        &[(2, 18), (4, 25), (6, 18)],
        &[(-6, 14), (-2, 8), (-2, 14), (-6, 8)],
        &[(4, 7), (4, 15)],
        &[(1, 14), (4, 11), (7, 14)],
    ];
    for rune in runes {
        m.capsules(if is_claimed { VOID } else { RUNE }, rune.iter().map(|&(x, z)| v3(x, 3, z)), 0.62, 0.62);
    }
}

fn chart(m: &mut Model, is_claimed: bool) {
    for x in [-10, 10] {
        m.cuboid(WOOD, (x, 0, 6), (1.3, 3, 6)).tone(0.2);
    }
    m.within(at((-1, 0, 17)).rx(22), |m| {
        m.cuboid(PLANK, 0, (12.5, 1, 8.5)).tone(0.2);
        if !is_claimed {
            m.cuboid(SAND, (0, 1, 0), (10.5, 0.5, 6.8)).tone(0.5);
            m.capsules(BLUE, [(-8, 4), (-4, 1), (-1, 3), (2, -2)].map(|(x, z)| v3(x, 1.4, z)), 0.6, 0.6)
                .tone(0.2);
            for lean in [-2, 2] {
                m.capsules(RED, [v3(6 - lean, 1.4, -5), v3(6 + lean, 1.4, -1)], 0.65, 0.65).tone(0.25);
            }
        }
    });
    m.cone(WOOL, (14, 0, 4), (1.5, 1.3, 4)).tone(0.3);
    m.ellipsoid(FIRE, (14, 0, 10), (1, 1, 1.8));
}

fn coffin(m: &mut Model, is_claimed: bool) {
    m.cuboid(STONE, (0, 0, 1.4), (15.5, 7, 1.4)).tone(0.1);
    m.cuboid(STONE, (0, 0, 7), (13.5, 5.5, 5)).tone(0.2);
    m.within(at((0, 5, 7.6)).scaled(0.8), skull);
    for x in [-9, 9] {
        m.ellipsoid(if is_claimed { VOID } else { GHOST }, (x, 5.5, 7), (1.4, 0.8, 2.2));
    }
    m.within(if is_claimed { at((6, -4, 18)).ry(-28) } else { at((0, 0, 13)) }, |m| {
        m.cuboid(STONE, 0, (15, 6.5, 1.4)).tone(0.3);
        m.capsules(GOLD, [v3(-6, 0, 2.6), v3(11, 0, 2)], 2.8, 1.6).tone(0.1);
        m.ellipsoid(GOLD, (-10.5, 0, 3.6), 2.8).tone(0.2);
    });
}

/// The crypt's door, three blocks wide and four high.
fn gate(m: &mut Model, is_claimed: bool) {
    for (side, course) in [-1.0, 1.0].into_iter().flat_map(|side| (0..5).map(move |course| (side, course))) {
        let tone = m.random.between(0.12, 0.28);
        m.cuboid(STONE, (side * 19.0, 2, 4 + 8 * course), (4.6, 4, 3.9)).round(1).tone(tone);
        m.within(at((0, 2, 40)).ry(side * (81.0 - 18.0 * course as f32)), |m| {
            m.cuboid(STONE, (0, 0, 19), (3.3, 4, 4.4)).round(1).tone(tone);
        });
    }
    m.within(at((0, 7, 57)).scaled(1.4), skull);
    if is_claimed {
        m.cuboid(VOID, (0, -3, 27), (15, 1, 27));
        for step in 0..5 {
            m.cuboid(HEX, (0, -1, 2 + 5 * step), (13 - 2 * step, 1, 0.9)).tone(-0.08 * step as f32);
        }
        return;
    }
    for side in [-1.0, 1.0] {
        m.cuboid(STEEL, (side * 7.6, -1, 27), (7.2, 1, 27)).tone(-0.02);
        m.capsules(HEX, [v3(0, 0.4, 40), v3(side * 9.0, 0.4, 27), v3(0, 0.4, 14)], 0.8, 0.8).tone(0.15);
    }
    m.ellipsoid(HEX, (0, 0.4, 27), (2.2, 1, 4)).tone(0.3);
}
