//! Trees and glowing plants. Frames are stages of growth, and rows are variants.

use super::SIDE_VIEW;
use crate::job::BakeJob;
use crate::material::{GHOST, GRASS, LEAF, Material, RUST, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::{Camera, Outline, render};
use crate::scenery::shrubs::{bush, gorse, heather};
use crate::scenery::stones::boulder;
use crate::scenery::trees::{oak, pine};
use crate::scenery::variants;
use crate::transform::{at, v3};

const STAGES: [f32; 4] = [0.25, 0.45, 0.7, 1.0];

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        plant("oak", |m, variant| oak(m, if variant == 2 { RUST } else { LEAF }, 0.95)),
        plant("pine", |m, variant| pine(m, 80.0 + 14.0 * variant as f32)),
        plant("cactus", |m, _| cactus(m)),
        plant("glowcap", |m, _| toadstools(m, GHOST)),
        plant("witchcap", |m, _| toadstools(m, Material::matte(ColorRamp::Hex).glowing(0.62))),
        plant("towercap", |m, _| towercap(m)),
        variants("mine/tuft", 12, Camera { outline: Outline::Inner, shadow: true, ..SIDE_VIEW }, tuft),
    ]
}

fn plant(name: &str, build: fn(&mut Model, u32)) -> BakeJob {
    BakeJob::sheet(format!("mine/plant/{name}"), STAGES.len() as u32, 3, move |stage, variant| {
        let camera = Camera {
            scale: STAGES[stage as usize],
            seed: variant.into(),
            samples: 2,
            ao_radius: 7.0,
            ..SIDE_VIEW
        };
        render(&camera, |m| build(m, variant))
    })
}

fn cactus(m: &mut Model) {
    let ribbed = LEAF.patterned(|surface| (surface.ramp, 0.16 + 0.1 * (surface.local.x * 2.2).sin()));
    let height = m.random.between(34, 46);
    m.capsules(ribbed, [v3(0, 0, 0), v3(0, 0, height)], 4.4, 4);
    for side in [-1.0, 1.0] {
        let fork = height * m.random.between(0.3, 0.6);
        m.capsules(
            ribbed,
            [v3(0, 0, fork), v3(side * 10.0, 0, fork + 2.0), v3(side * 11.0, 0, fork + 14.0)],
            2.8,
            2.6,
        )
        .blend(1);
    }
}

fn toadstools(m: &mut Model, cap: Material) {
    for (x, y, size) in [(-5.0, 2.0, 0.55), (0.0, 0.0, 1.1), (5.0, 3.0, 0.7)] {
        let (lean, height) = (x * 3.0 + m.random.jitter(10), m.random.between(11, 17));
        m.within(at((x, y, 0)).ry(lean).scaled(size), |m| {
            m.capsules(WOOL, [v3(0, 0, 0), v3(1, 0, height * 0.5), v3(0, 0, height)], 1.8, 1.1).tone(0.2);
            m.ellipsoid(cap, (0, 0, height), (6.6, 6, 1.3)).tone(-0.3);
            m.ellipsoid(cap, (0, 0, height + 1.6), (5.6, 5.6, 3)).tone(-0.05);
            for (x, rise) in [(-2.4, 2.6), (1.0, 3.2), (3.0, 1.8)] {
                m.ellipsoid(cap, (x, 4.6, height + rise), 0.9).tone(0.3);
            }
        });
    }
}

pub(super) fn towercap(m: &mut Model) {
    let (lean, height) = (m.random.jitter(5), m.random.between(44, 52));
    let cap = Material::matte(ColorRamp::Blue).patterned(|surface| (surface.ramp, 0.25));
    m.capsules(WOOL, [v3(0, 0, 0), v3(-lean, 0, height * 0.5), v3(lean, 0, height)], 4.6, 2.6).tone(0.2);
    m.cone(WOOL, (lean * 0.3, 0, height - 12.0), (5.4, 3, 1.6)).tone(0.3);
    m.within(at((lean, 0, height)).ry(lean * 1.5).rx(14), |m| {
        m.ellipsoid(GHOST, (0, 0, -0.6), (17, 12, 1.8)).tone(-0.25);
        m.ellipsoid(cap, (0, 0, 3.4), (17, 12, 6.4));
        for (x, y, z) in [(-10.0, 8.4, 5.0), (-3.0, 10.0, 6.4), (4.0, 11.0, 4.4), (11.0, 7.4, 5.6)] {
            m.ellipsoid(GHOST, (x, y, z), 1.6).tone(0.1);
        }
    });
}

/// Decoration for the top of a turf block. Most variants are grass.
fn tuft(m: &mut Model, variant: usize) {
    match variant {
        0 => m.within(at(0).scaled(0.7), |m| bush(m, LEAF)),
        1 => m.within(at(0).scaled(0.6), gorse),
        2 | 3 => m.within(at(0).scaled(0.7), |m| heather(m, 8.0)),
        4 => boulder(m, 5.0, 0.8),
        _ => {
            for blade in -6..=6 {
                let (x, lean, height) = (blade as f32 * 1.3, m.random.jitter(2.5), m.random.between(1, 6.5));
                m.capsules(GRASS, [v3(x, 0, 0), v3(x + lean, 0, height)], 0.8, 0.35)
                    .tone(0.2 + height * 0.03);
            }
        }
    }
}
