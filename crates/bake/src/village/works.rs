//! The works that the campaign adds to the village. They are sprites, lit and scaled like walkers.

use crate::creatures::WALKER;
use crate::job::BakeJob;
use crate::material::{BONE, FIRE, GHOST, GOLD, HIDE, PLANK, RED, RUST, STEEL, STONE, WOOD, WOOL};
use crate::model::Model;
use crate::render::Camera;
use crate::scenery::camp::{barrel, plank_crate};
use crate::scenery::variants;
use crate::transform::{at, v3};

pub(super) type BuildModel = fn(&mut Model);

pub(super) fn jobs() -> Vec<BakeJob> {
    let works: [(&str, BuildModel); 6] = [
        ("palisade", palisade),
        ("ballista", ballista),
        ("feast", feast),
        ("shrine", shrine),
        ("ore_cart", ore_cart),
        ("banner", banner),
    ];
    let works =
        works.map(|(name, build)| variants(&format!("works/{name}"), 1, WALKER, move |m, _| build(m)));
    works.into_iter().chain([variants("prop/ballista", 1, Camera::ISOMETRIC, |m, _| ballista(m))]).collect()
}

pub(super) fn palisade(m: &mut Model) {
    for stake in -4..=4 {
        let (x, height, tone) = (stake as f32 * 5.4, m.random.between(26, 33), m.random.between(0.1, 0.24));
        m.capsules(WOOD, [v3(x, 0, 0), v3(x, 0, height)], 2.8, 2.6).tone(tone);
        m.cone(WOOD, (x, 0, height + 4.0), (2.6, 0.2, 4)).tone(0.4);
    }
    for z in [8, 20] {
        m.cuboid(WOOD, (0, 3, z), (25, 0.9, 1.3)).tone(0.05);
    }
}

pub(super) fn ballista(m: &mut Model) {
    m.within(at(0).rz(-35), |m| {
        for side in [-1.0, 1.0] {
            m.capsules(WOOD, [v3(side * 9.0, -7, 0), v3(0, 0, 14), v3(side * 9.0, 7, 0)], 1.8, 1.8)
                .tone(0.15);
        }
        m.within(at((0, 0, 16)).rx(14), |m| {
            m.cuboid(PLANK, 0, (2.4, 17, 1.8)).tone(0.22);
            for side in [-1.0, 1.0] {
                m.capsules(WOOD, [v3(0, 12, 1), v3(side * 11.0, 11, 1), v3(side * 20.0, 4, 1)], 2, 1)
                    .tone(0.3);
                m.capsules(WOOL, [v3(side * 20.0, 4, 1), v3(0, -10, 2.4)], 0.5, 0.5).tone(0.2);
            }
            m.capsules(STEEL, [v3(0, -10, 3), v3(0, 19, 3)], 0.8, 0.8);
            m.capsules(STEEL, [v3(0, 19, 3), v3(0, 26, 3)], 2, 0.2).tone(0.2);
        });
    });
}

pub(super) fn feast(m: &mut Model) {
    m.cuboid(PLANK, (0, 0, 13), (18, 7, 1.2)).tone(0.25);
    m.cuboid(RED, (0, 0, 13.2), (6, 7.4, 1.3)).tone(0.1);
    for x in [-14, 14] {
        m.cuboid(WOOD, (x, 0, 6), (1.5, 5, 6)).tone(0.1);
    }
    m.ellipsoid(RUST.shiny(0.5), (0, 0, 18), (7, 4.6, 4)).tone(0.2);
    m.capsules(BONE, [v3(5, 2, 19), v3(11, 3, 22)], 1, 1.5).tone(0.3);
    m.cone(GOLD, (-13, 1, 17), (2, 2.4, 2.6));
    m.ellipsoid(FIRE, (14, 0, 20), (1, 1, 1.8));
    m.capsules(WOOL, [v3(14, 0, 14), v3(14, 0, 18)], 1, 1);
    m.within(at((-25, 0, 0)), barrel);
}

fn shrine(m: &mut Model) {
    for (level, half) in [(1.5, 8.0), (4.5, 6.0), (15.5, 5.6)] {
        m.cuboid(STONE, (0, 0, level), (half, half, 1.5)).tone(0.15);
    }
    m.cuboid(STONE, (0, 0, 10), (3.6, 3.6, 5)).tone(0.1);
    m.ellipsoid(GHOST, (0, 0, 23), (3, 3, 5));
}

pub(super) fn ore_cart(m: &mut Model) {
    m.cuboid(PLANK, (0, 0, 9), (11, 6, 5)).tone(0.15);
    for x in [-7, 7] {
        m.cone(STEEL, (x, 6.5, 3.6), (3.6, 3.6, 0.9)).rotated((90, 0, 0));
    }
    for lump in 0..9 {
        let position = v3(m.random.jitter(8), m.random.jitter(3), 14.5 + m.random.between(0, 2.5));
        m.cuboid(if lump % 3 == 0 { GOLD } else { STONE }, position, 2.4)
            .rotated((30, 20 * lump, 10))
            .tone(0.15);
    }
    m.within(at((20, -2, 0)).scaled(0.8), plank_crate);
}

/// The village's own colours: an eye.
pub(super) fn banner(m: &mut Model) {
    m.capsules(WOOD, [v3(0, 0, 0), v3(0, 0, 52)], 1.1, 0.9).tone(0.2);
    m.capsules(WOOD, [v3(-9, 1, 49), v3(9, 1, 49)], 0.8, 0.8).tone(0.2);
    m.cuboid(HIDE, (0, 1.6, 37), (8, 0.5, 12)).tone(0.1);
    m.ellipsoid(WOOL, (0, 2, 39), (6, 0.8, 3.6)).tone(0.3);
    m.ellipsoid(GOLD, (0, 2.5, 39), (2.6, 0.8, 2.8)).tone(0.1);
}
