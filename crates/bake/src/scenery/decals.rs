//! Small plants and pebbles, scattered over the ground to hide that it repeats.

use glam::Vec3;

use super::shrubs::YELLOW_PETAL;
use super::{cylindrical, spiral_point, variants};
use crate::job::BakeJob;
use crate::material::{BLUE, GRASS, HEATH, RUST, STONE, STRAW, WOOL};
use crate::model::Model;
use crate::render::{Camera, Outline};
use crate::sprite::BakedSprite;
use crate::transform::v3;

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        decal("decal/tuft", 6, tuft),
        decal("decal/flowers", 4, flowers),
        decal("decal/cotton", 3, cotton),
        decal("decal/bracken", 3, bracken),
        decal("decal/pebbles", 4, pebbles),
    ]
}

/// A decal is drawn in one pass, so its shadow is part of its body.
pub(super) fn decal(name: &str, count: u32, build: fn(&mut Model, usize)) -> BakeJob {
    let job =
        variants(name, count, Camera { outline: Outline::None, ao_radius: 2.0, ..Camera::ISOMETRIC }, build);
    BakeJob::sheet(name, count, 1, move |variant, facing| {
        let BakedSprite { body, shadow: mut merged, anchor, .. } = (job.draw)(variant, facing);
        merged.pixels_mut().for_each(|colour| colour[3] -= colour[3] / 3);
        image::imageops::overlay(&mut merged, &body, 0, 0);
        BakedSprite::new(merged, anchor)
    })
}

fn tuft(m: &mut Model, variant: usize) {
    let (material, height) =
        [(GRASS, 7.0), (GRASS, 9.0), (GRASS, 11.0), (STRAW, 8.0), (STRAW, 10.0), (STRAW, 13.0)][variant];
    let blades = height as u32 + 3;
    for blade in 0..blades {
        let root = spiral_point(blade, blades, height * 0.3);
        let top = root * 1.6 + v3(0.6, 0, height * m.random.between(0.45, 0.8));
        let tip = top + root * 0.9 + v3(1.4, 0, height * 0.2);
        m.capsules(material, [root, top], 0.65, 0.55).tone(0.12);
        m.capsules(material, [top, tip], 0.55, 0.42).tone(0.38);
    }
}

fn flowers(m: &mut Model, variant: usize) {
    let petal = [YELLOW_PETAL, WOOL, BLUE, HEATH][variant];
    for flower in 0..7 {
        let root = spiral_point(flower, 7, 10) + cylindrical(m.random.jitter(180), 2.5, 0);
        let (bloom, size) =
            (root + v3(m.random.jitter(1), 0, m.random.between(3, 6)), m.random.between(0.85, 1.3));
        m.capsules(GRASS, [root, bloom], 0.55, 0.45).tone(0.05);
        m.ellipsoid(petal, bloom, size).tone(0.3);
    }
}

fn cotton(m: &mut Model, variant: usize) {
    let heads = 4 + 2 * variant as u32;
    for head in 0..heads {
        let root = spiral_point(head, heads, 5 + 2 * variant);
        let top = root * 1.2 + v3(1.5, 0, m.random.between(6, 11));
        m.capsules(STRAW, [root, top], 0.55, 0.45).tone(0.2);
        m.capsules(WOOL, [top, top + v3(2.2, 0, -0.4)], 1.3, 0.6).tone(0.36);
    }
}

fn bracken(m: &mut Model, variant: usize) {
    let (material, tone) = [(RUST, -0.08), (RUST, -0.02), (GRASS, 0.14)][variant];
    for frond in 0..7 {
        // The fronds fan out and away from the viewer, where their outlines show best.
        let (degrees, length) = (150.0 + frond as f32 * 40.0 + m.random.jitter(12), m.random.between(7, 11));
        let root = cylindrical(degrees, 1.5, 0);
        let spine = |fraction: f32| {
            root + cylindrical(degrees, length * fraction, 21.0 * fraction * (1.3 - fraction))
        };
        let tone = tone + m.random.jitter(0.06);
        m.capsules(material, [0.0, 0.3, 0.6, 1.0].map(spine), 0.6, 0.45).tone(tone - 0.08);
        for fraction in [0.25, 0.45, 0.65, 0.85] {
            let across = cylindrical(degrees + 90.0, 4.2 * (1.15 - fraction), 0);
            let leaflets =
                [spine(fraction) - across - Vec3::Z, spine(fraction), spine(fraction) + across - Vec3::Z];
            m.capsules(material, leaflets, 0.7, 0.7).tone(tone + fraction * 0.16);
        }
    }
}

fn pebbles(m: &mut Model, variant: usize) {
    for pebble in 0..3 + variant as u32 {
        let size = m.random.between(1.6, 2.8) - pebble as f32 * 0.22;
        let (position, turn) =
            (spiral_point(pebble, 5, 9) + cylindrical(m.random.jitter(180), 2, 0.3), m.random.jitter(90));
        m.ellipsoid(STONE, position, v3(1.3, 1, 0.75) * size).rotated((0, 0, turn)).tone(0.04);
    }
}
