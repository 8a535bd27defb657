//! Bushes, gorse, heather and reeds.

use glam::Vec3;

use super::trees::foliage;
use super::{cylindrical, loop_angle, spiral_point, variants};
use crate::job::BakeJob;
use crate::material::{GRASS, HEATH, LEAF, Material, PINE, RUST, SAND, STRAW, WOOD};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::{Camera, Outline, render};
use crate::transform::v3;

pub(super) const UNLINED: Camera = Camera { outline: Outline::Inner, ..Camera::ISOMETRIC };
pub(super) const YELLOW_PETAL: Material = Material::matte(ColorRamp::Gold);

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        variants("prop/bush", 4, Camera::ISOMETRIC, |m, variant| bush(m, [LEAF, LEAF, RUST, RUST][variant])),
        variants("prop/gorse", 2, Camera::ISOMETRIC, |m, _| gorse(m)),
        variants("prop/heather", 4, UNLINED, |m, variant| heather(m, [7.0, 9.0, 11.0, 6.0][variant])),
        BakeJob::sheet("prop/reeds", 4, 3, |frame, variant| {
            render(&Camera { seed: variant.into(), ..UNLINED }, |m| reeds(m, loop_angle(frame, 4)))
        }),
    ]
}

pub(crate) fn bush(m: &mut Model, leaves: Material) {
    for centre in [v3(-9, 1, 4), v3(9, -1, 4), v3(2, 7, 3), v3(-3, -4, 8), v3(3, 0, 11)] {
        let (radius, centre) = (m.random.between(5, 7.5), centre + m.random.direction() * 2.0);
        foliage(m, leaves, centre, radius, 60);
    }
}

pub(crate) fn gorse(m: &mut Model) {
    for centre in [v3(-7, 1, 4), v3(7, 2, 3), v3(0, -2, 9)] {
        let radius = m.random.between(5, 6.5);
        m.ellipsoid(PINE, centre, radius).tone(-0.04);
        for spine in 0..46 {
            let outward = (m.random.direction() + Vec3::Z * 0.6).normalize();
            let tip = centre + outward * (radius + m.random.between(1.5, 4));
            m.capsules(PINE, [centre + outward * radius * 0.8, tip], 1.3, 0.4).tone(0.16);
            if spine % 2 == 0 && outward.z > 0.1 {
                m.ellipsoid(YELLOW_PETAL, tip - outward, 1.2).tone(0.13);
            }
        }
    }
}

pub(crate) fn heather(m: &mut Model, radius: f32) {
    let sprigs = (radius * radius * 0.55) as u32;
    m.ellipsoid(STRAW, 0, (radius * 0.7, radius * 0.7, 4)).tone(-0.12);
    for sprig in 0..sprigs {
        let root = spiral_point(sprig, sprigs, radius * 0.8);
        let height = (11.0 - 9.5 * root.length() / radius) * m.random.between(0.7, 1.2);
        let tip = root * 1.35 + v3(m.random.jitter(1), m.random.jitter(1), height);
        m.capsules(STRAW, [root, tip], 0.8, 0.5).tone(-0.05);
        let tone = m.random.between(0.1, 0.36);
        m.capsules(HEATH, [root.lerp(tip, 0.8), root.lerp(tip, 1.1)], 1.05, 0.55).tone(tone);
    }
}

pub(crate) fn reeds(m: &mut Model, gust: f32) {
    const STALKS: u32 = 66;
    for stalk in 0..STALKS {
        let root = spiral_point(stalk, STALKS, 12);
        let height = (36.0 - root.length()) * m.random.between(0.62, 1.08);
        let sway = (gust + root.x * 0.12 + m.random.jitter(0.5)).sin() * height * 0.05;
        let lean = root * 0.3 + cylindrical(m.random.jitter(180), 2, 0) + Vec3::X * (1.0 + sway);
        let point = |fraction: f32| root + lean * fraction * fraction + Vec3::Z * height * fraction;
        let (material, tone) =
            ([STRAW, SAND, GRASS, STRAW, LEAF][stalk as usize % 5], m.random.between(0.1, 0.26));
        m.capsules(material, [0.0, 0.4].map(point), 1, 0.85).tone(tone - 0.16);
        m.capsules(material, [0.4, 0.7, 1.0].map(point), 0.85, 0.42).tone(tone + 0.14);
        if stalk % 6 == 0 {
            m.capsules(WOOD, [0.86, 0.99].map(point), 1.25, 1.15).tone(0.14);
        } else if stalk % 4 == 1 {
            let outward = cylindrical(m.random.jitter(180), 1, 0) + root / 12.0;
            let blade = [point(0.4), point(0.66) + outward * 3.0, point(0.62) + outward * 6.0];
            m.capsules(material, blade, 0.8, 0.4).tone(tone + 0.1);
        }
    }
}
