//! Candles, the shrine, and braziers. Each brazier has its own bowl and rune, so colour is not the only cue.

use glam::{IVec2, ivec2};
use image::{Rgba, RgbaImage};

use super::materials::{ASHLAR, GLOWING_COAL, IRON, MARBLE, VERDIGRIS};
use super::monuments::slabs;
use super::postprocess::{draw_masked, recoloured};
use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, LEAF, STEEL, STONE, VOID, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::scenery::fires::{FireHolder, burning, coals, flame};
use crate::scenery::{ALONG_X, cylindrical, loop_angle, looping, spiral_point, variants};
use crate::sprite::{BakedSprite, CLEAR};
use crate::transform::{at, v3};

/// Rows of seven pixels, from the top down.
type Rune = [u8; 9];
const FLAME: Rune = [0x08, 0x0c, 0x1c, 0x5d, 0x7f, 0x77, 0x63, 0x63, 0x36];
const SNOWFLAKE: Rune = [0x08, 0x49, 0x2a, 0x1c, 0x08, 0x1c, 0x2a, 0x49, 0x08];
const SPRIG: Rune = [0x07, 0x1f, 0x3d, 0x3b, 0x77, 0x6e, 0x1c, 0x20, 0x40];
const BOWL_RIM: f32 = 27.0;

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        brazier("red", horned_bowl, FLAME, |step| ColorRamp::Fire.step(step)),
        brazier("blue", crystal_bowl, SNOWFLAKE, |step| {
            if step < 6 { ColorRamp::Blue.step(step + 1) } else { ColorRamp::Steel.step(6) }
        }),
        brazier("green", petalled_bowl, SPRIG, |step| ColorRamp::Ghost.step(step)),
        variants("crypt/prop/brazier_out", 1, Camera::ISOMETRIC, |m, _| {
            stand(m, false);
            m.cone(IRON, (0, 0, BOWL_RIM - 3.5), (4.5, 8.5, 3));
        }),
        looping("crypt/prop/candles", 4, Camera::ISOMETRIC, candles),
        BakeJob::model("crypt/prop/shrine", 5, 1, ALONG_X, |m, frame| {
            shrine(m, frame.checked_sub(1).map(|frame| loop_angle(frame, 4)))
        }),
    ]
}

fn brazier(colour: &str, bowl: FireHolder, rune: Rune, fire: fn(usize) -> Rgba<u8>) -> BakeJob {
    let job = burning(&format!("crypt/prop/brazier_{colour}"), bowl, v3(0, 0, BOWL_RIM + 2.0), 1.5);
    let plain = job.draw;
    let draw = move |frame, facing| {
        let lit = |x: u32, y: u32| rune[y as usize] << x & 0x40 != 0;
        let picture =
            RgbaImage::from_fn(7, 9, |x, y| if lit(x, y) { ColorRamp::Fire.step(5) } else { CLEAR });
        let mut sprite = plain(frame, facing);
        draw_masked(
            &mut sprite,
            &BakedSprite { glow: picture.clone(), ..BakedSprite::new(picture, IVec2::ZERO) },
            ivec2(-3, -12),
        );
        recoloured(sprite, ColorRamp::Fire, fire)
    };
    BakeJob { draw: Box::new(draw), ..job }
}

/// A block that bears the rune on a dark panel, and the coals above it.
fn stand(m: &mut Model, alight: bool) {
    m.cone(ASHLAR, (0, 0, 1.5), (10.5, 9.5, 1.5));
    m.cuboid(ASHLAR, (0, 0, 11), (6.8, 4, 9.5)).round(1.2);
    m.cuboid(VOID, (0.5, 4, 11), (4.5, 0.4, 6.6)).tone(0.3);
    coals(m, BOWL_RIM - 0.4, 5.6, alight);
}

fn horned_bowl(m: &mut Model, alight: bool) {
    stand(m, alight);
    m.cone(IRON, (0, 0, BOWL_RIM - 3.0), (4, 8.8, 3)).tone(-0.05);
    for turn in [0, 180, 55, 125] {
        let reach = if turn % 180 == 0 { 1.0 } else { 0.3 };
        let horn = [(7.5, -2.0), (9.0 + 4.0 * reach, 1.0), (9.0 + 3.0 * reach, 10.0 * reach)];
        m.capsules(GOLD, horn.map(|(radius, rise)| cylindrical(turn, radius, BOWL_RIM + rise)), 2, 0.5);
    }
}

fn crystal_bowl(m: &mut Model, alight: bool) {
    stand(m, alight);
    m.cuboid(STEEL, (0, 0, BOWL_RIM - 2.6), (7.6, 7.6, 2.2)).rotated((0, 0, 45)).tone(0.12);
    for (turn, radius, length) in [(0, 9.5, 10.0), (180, 9.5, 12.0), (25, 8.0, 5.0), (155, 8.0, 5.0)] {
        let icicle = [3.5, 3.5 + length].map(|drop| cylindrical(turn, radius, BOWL_RIM - drop));
        m.capsules(STEEL, icicle, 1.6, 0.4).tone(0.35);
    }
}

fn petalled_bowl(m: &mut Model, alight: bool) {
    stand(m, alight);
    m.ellipsoid(VERDIGRIS, (0, 0, BOWL_RIM - 3.2), (7.5, 7.5, 3.4));
    for petal in 0..8 {
        m.within(at(0).rz(petal * 45), |m| {
            m.ellipsoid(LEAF, (9, 0, BOWL_RIM - 1.0), (5, 3, 1.1)).rotated((0, -32, 0)).tone(0.18);
        });
    }
}

fn candles(m: &mut Model, flicker: f32) {
    m.ellipsoid(WOOL, 0, (8, 7, 1.2)).bump(0.8, 0.4).tone(0.05);
    for (index, height) in (0..).zip([12.0, 7.0, 9.5, 4.0, 6.0]) {
        let (foot, sway) = (spiral_point(index, 5, 7.5), (flicker + index as f32 * 2.1).sin());
        m.cone(WOOL, foot.with_z(height / 2.0), (1.8, 1.5, height / 2.0)).tone(0.22);
        let tongue = [foot.with_z(height + 2.0), foot + v3(0.8 * sway, 0, height + 6.0 + 0.8 * sway)];
        m.capsules(FIRE, tongue, 1.6, 0.5).tone(-0.16);
    }
}

/// An altar whose lamp stands within a gilded halo.
fn shrine(m: &mut Model, flicker: Option<f32>) {
    slabs(m, &[(1.5, 15.0, 1.5), (4.5, 12.0, 1.5), (11.0, 8.0, 5.0), (17.5, 10.5, 1.6)]);
    m.within(at((0, 0, 19)).rz(-45), |m| {
        let gilt = if flicker.is_some() { GOLD.glowing(0.72) } else { GOLD };
        m.cone(MARBLE, (0, 1, 2.5), (3, 7, 2.5)).tone(0.1);
        m.ellipsoid(if flicker.is_some() { GLOWING_COAL } else { STONE }, (0, 1, 5), (5.5, 5.5, 1.2))
            .tone(-0.15);
        m.within(at((0, -5, 16)).rx(90), |m| {
            m.capsules(ASHLAR, (0..=16).map(|step| cylindrical(step as f32 * 22.5, 13.5, 0)), 2.3, 2.3)
                .tone(0.06);
            for ray in 0..7 {
                let reach = if ray % 2 == 0 { 20.0 } else { 23.0 };
                m.capsules(gilt, [cylindrical(ray * 30, 16, 0), cylindrical(ray * 30, reach, 0)], 1.8, 0.5);
            }
        });
        if let Some(flicker) = flicker {
            m.within(at((0, 1, 8)).scaled(1.3), |m| flame(m, flicker));
        }
    });
}
