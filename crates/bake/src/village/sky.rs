//! The evening sky, with its clouds, stars and far hills, the glow of the Lamp's host, and the moon.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};
use image::{Rgba, RgbaImage};

use crate::job::BakeJob;
use crate::noise::{fbm, hash_2d};
use crate::palette::{ColorRamp, STEPS};
use crate::sprite::{BakedSprite, CLEAR};

/// The sky is designed for a horizon at this row, and stretched to fit another.
const HORIZON: f32 = 196.0;
const LAMPLIGHT: Vec3 = Vec3::new(255.0, 240.0, 190.0);
const MOON_PHASES: u32 = 12;
const MOON_RADIUS: f32 = 14.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PaintedSky {
    /// Chooses the clouds and the hills.
    pub seed: f32,
    /// From 0 at sunset to 1 at night.
    pub night: f32,
    /// The column over the Lamp's host, and how near it is, from 0 (out of sight) to 1.
    pub host: (f32, f32),
}

pub(crate) fn to_rgb(Rgba([red, green, blue, _]): Rgba<u8>) -> Vec3 {
    Vec3::new(red.into(), green.into(), blue.into())
}

fn gradient(ramp: ColorRamp, tone: f32) -> Vec3 {
    let step = tone.clamp(0.0, 1.0) * (STEPS - 1) as f32;
    to_rgb(ramp.step(step as usize)).lerp(to_rgb(ramp.step(step as usize + 1)), step.fract())
}

/// Rounds to one of so many levels, with a chequered seam between them.
fn banded(value: f32, levels: f32, pixel: Vec2) -> f32 {
    (value * levels + 0.3 * (pixel.floor().element_sum().rem_euclid(2.0) - 0.5)).round() / levels
}

impl PaintedSky {
    pub const fn at_dusk(seed: f32) -> Self {
        Self { seed, night: 0.0, host: (0.0, 0.0) }
    }

    /// The sky's gradient, from its darkest at 0 to its brightest at 1.
    fn shade(self, tone: f32) -> Vec3 {
        gradient(ColorRamp::Dusk, tone).lerp(gradient(ColorRamp::Blue, tone * 0.62), self.night)
    }

    pub(crate) fn haze(self) -> Vec3 {
        self.shade(0.36)
    }

    pub(crate) fn sunlight(self) -> f32 {
        (1.0 - 1.5 * self.night).max(0.0)
    }

    pub(crate) fn colour(self, pixel: Vec2, horizon: f32) -> Vec3 {
        let (x, y) = (pixel.x, pixel.y * HORIZON / horizon);
        let (column, nearness) = self.host;
        for (top, roughness, shade) in
            [(232.0, 14.0, 0.17), (204.0, 12.0, 0.25), (182.0, 12.0, 0.33), (164.0, 22.0, 0.46)]
        {
            if y > top + roughness * fbm((x / 70.0, top, self.seed), 5) {
                let odds = 0.03 * nearness * (1.0 - (x - column).abs() / (320.0 * nearness + 1.0));
                let is_campfire = hash_2d((x / 2.0) as i32, pixel.y as i32) > 1.0 - odds;
                return if is_campfire {
                    LAMPLIGHT
                } else {
                    self.shade(banded(shade + (y - top) / 700.0, 30.0, pixel))
                };
            }
        }
        let glow = y / 250.0
            + 0.3 * (-(Vec2::new(x - 412.0, y - 155.0) * Vec2::new(1.0, 1.5)).length() / 150.0).exp();
        let cloud = |lower: f32| fbm((x / 95.0, (y + lower) / 15.0 + x / 200.0, self.seed), 5) - 0.15;
        if hash_2d(x as i32, pixel.y as i32) > 0.996 && glow < 0.3 + 0.4 * self.night && cloud(0.0) < 0.0 {
            return gradient(ColorRamp::Dusk, 1.0);
        }
        // A cloud is darker than the sky, but for the underside that catches the sun.
        let clouded =
            if cloud(0.0) > 0.0 { (cloud(0.0) - cloud(2.5)).clamp(-0.1, 0.3) * 0.9 - 0.13 } else { 0.0 };
        self.shade(banded(glow + clouded, 22.0, pixel))
            .lerp(LAMPLIGHT, banded(self.glare(Vec2::new(x - column, HORIZON - y)), 11.0, pixel))
    }

    /// A dome of light over the host, and the beams with which it searches the clouds.
    fn glare(self, from_host: Vec2) -> f32 {
        let nearness = self.host.1;
        let far = from_host.length() / (1.0 + 210.0 * nearness);
        let is_in_beam = (from_host.x.atan2(from_host.y) * 13.0 + 0.9).sin() > 0.62;
        let dome = (1.0 - far).max(0.0).powi(2);
        (dome + if is_in_beam { 0.36 * (1.0 - far / 1.5).max(0.0) } else { 0.0 }).min(0.9)
    }
}

/// The moon's sheet, from a thin crescent to full.
pub(crate) fn moon() -> BakeJob {
    BakeJob::sheet("effect/moon", MOON_PHASES, 1, |frame, _| {
        let middle = MOON_RADIUS as u32 + 1;
        let picture = RgbaImage::from_fn(2 * middle, 2 * middle, |x, y| {
            let from_middle = (Vec2::new(x as f32, y as f32) + 0.5 - middle as f32) / MOON_RADIUS;
            let at = Vec2::from_angle(0.45).rotate(from_middle);
            let terminator = (PI * (frame + 2) as f32 / (MOON_PHASES + 1) as f32).cos();
            let lit = -at.x - terminator * (1.0 - at.y * at.y).max(0.0).sqrt();
            let sea = if fbm((at.x * 2.4, at.y * 2.4, 5), 3) > 0.18 { 0.14 } else { 0.0 };
            match at.length() < 1.0 && lit > 0.0 {
                true => ColorRamp::Bone.shade(0.8 - sea - if lit < 0.08 && frame > 2 { 0.14 } else { 0.0 }),
                false => CLEAR,
            }
        });
        BakedSprite::new(picture, (middle as i32, middle as i32))
    })
}
