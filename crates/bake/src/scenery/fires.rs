//! Campfires and braziers, burning and put out.

use std::f32::consts::TAU;

use glam::Vec3;

use super::{cylindrical, looping, spiral_point, variants};
use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, Material, STEEL, STONE, WOOD};
use crate::model::Model;
use crate::render::{Camera, render};
use crate::sprite::BakedSprite;
use crate::transform::{at, v3};

const FRAMES: u32 = 6;

/// Builds the fire's holder; the flag says whether its fuel is alight.
pub(crate) type FireHolder = fn(&mut Model, bool);

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        burning("prop/campfire", campfire, v3(0, 0, 4), 1.55),
        variants("prop/campfire_out", 1, Camera::ISOMETRIC, |m, _| campfire(m, false)),
        burning("prop/brazier", brazier, v3(0, 0, 25), 1.45),
        variants("prop/brazier_out", 1, Camera::ISOMETRIC, |m, _| brazier(m, false)),
    ]
}

/// Flames cast no shadow, so the shadow comes from a render without them.
pub(crate) fn burning(name: &str, holder: FireHolder, base: Vec3, size: f32) -> BakeJob {
    let job = looping(name, FRAMES, Camera::ISOMETRIC, move |m, flicker| {
        holder(m, true);
        m.within(at(base).scaled(size), |m| flame(m, flicker));
    });
    BakeJob::sheet(name, FRAMES, 1, move |frame, facing| {
        let (lit, cold) = ((job.draw)(frame, facing), render(&Camera::ISOMETRIC, |m| holder(m, false)));
        let mut shadow = image::RgbaImage::new(lit.body.width(), lit.body.height());
        let offset = (lit.anchor - cold.anchor).as_i64vec2();
        image::imageops::replace(&mut shadow, &cold.shadow, offset.x, offset.y);
        BakedSprite { shadow, ..lit }
    })
}

pub(crate) fn flame(m: &mut Model, flicker: f32) {
    let mut tongue = |root: Vec3, height: f32, radius: f32, phase: f32, tone: f32| {
        let height = height * (1.0 + 0.22 * (flicker + phase).sin());
        let point = |fraction: f32| {
            root + v3(1.3 * fraction * (fraction * 5.0 - flicker + phase).sin(), 0, height * fraction)
        };
        m.capsules(FIRE, [0.0, 0.33, 0.66, 1.0].map(point), radius, 0.25).tone(tone);
    };
    tongue(Vec3::ZERO, 12.0, 3.1, 0.0, -0.1);
    for index in 0..5 {
        tongue(cylindrical(index * 72 + 54, 2.7, -0.5), 6.5, 1.6, index as f32 * 2.4, -0.26);
    }
    tongue(v3(0, 3, 1.6), 6.0, 1.9, 1.0, 0.2);
    for ember in 0..3 {
        let age = (flicker / TAU + ember as f32 / 3.0).fract();
        let position = v3(2.5 * (ember as f32 - 1.0) + (age * 6.0).sin(), 0, 9.0 + 11.0 * age);
        m.ellipsoid(FIRE, position, 0.62 - 0.2 * age).tone(0.1 - 0.4 * age);
    }
}

pub(crate) fn coals(m: &mut Model, level: f32, radius: f32, alight: bool) {
    for coal in 0..14 {
        let tone = m.random.jitter(0.15);
        let material: Material = if alight && coal % 3 > 0 { FIRE } else { STONE };
        m.ellipsoid(material, spiral_point(coal, 14, radius) + Vec3::Z * level, 1.8)
            .tone(tone - if alight { 0.4 } else { 0.2 });
    }
}

pub(crate) fn campfire(m: &mut Model, alight: bool) {
    for stone in 0..10 {
        let (size, tone) = (m.random.between(2.1, 2.9), m.random.between(-0.02, 0.14));
        m.cuboid(STONE, cylindrical(stone * 36, 11, 1), size)
            .round(1.5)
            .rotated((12, 20, stone * 50))
            .tone(tone);
    }
    coals(m, 0.0, 7.0, alight);
    for log in 0..5 {
        let ends =
            [cylindrical(log * 72 + 20, 8, 1), cylindrical(log * 72 + 20, 1.5, if alight { 6 } else { 3 })];
        m.capsules(WOOD, ends, 1.5, 1.2).tone(if alight { 0.05 } else { -0.22 });
    }
}

fn brazier(m: &mut Model, alight: bool) {
    for leg in [30, 150, 270] {
        let bends = [(9, 0), (7, 3), (2, 10), (4, 17)].map(|(radius, level)| cylindrical(leg, radius, level));
        m.capsules(STEEL, bends, 1.2, 1.1).tone(-0.12);
    }
    m.ellipsoid(GOLD, (0, 0, 10), (3.4, 3.4, 1.6));
    m.cone(STEEL, (0, 0, 19.5), (3.5, 8.2, 3)).tone(-0.1);
    m.capsules(GOLD, (0..=12).map(|step| cylindrical(step * 30, 8, 22.5)), 1, 1).tone(0.05);
    for prong in 0..6 {
        m.capsules(STEEL, [cylindrical(prong * 60, 8, 23), cylindrical(prong * 60, 9.5, 28)], 0.9, 0.4)
            .tone(-0.1);
    }
    coals(m, 22.6, 5.6, alight);
}
