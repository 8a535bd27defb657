//! The dusk sky, with its clouds, stars, moon and far hills.

use glam::{Vec2, Vec3};
use image::Rgba;

use crate::noise::{fbm, hash_2d};
use crate::palette::{ColorRamp, STEPS};

pub(super) fn to_rgb(Rgba([red, green, blue, _]): Rgba<u8>) -> Vec3 {
    Vec3::new(red.into(), green.into(), blue.into())
}

/// The sky's gradient, from night at 0 to the brightest sunset at 1.
pub(super) fn dusk(height: f32) -> Vec3 {
    let step = height.clamp(0.0, 1.0) * (STEPS - 1) as f32;
    to_rgb(ColorRamp::Dusk.step(step as usize))
        .lerp(to_rgb(ColorRamp::Dusk.step(step as usize + 1)), step.fract())
}

pub(super) fn sky(pixel: Vec2, moon: Vec2) -> Vec3 {
    let Vec2 { x, y } = pixel;
    for (top, roughness, shade) in
        [(232.0, 14.0, 0.17), (204.0, 12.0, 0.25), (182.0, 12.0, 0.33), (164.0, 22.0, 0.46)]
    {
        if y > top + roughness * fbm((x / 70.0, top, moon.x), 5) {
            return dusk(shade + (y - top) / 700.0);
        }
    }
    let glow =
        y / 250.0 + 0.3 * (-((pixel - Vec2::new(412.0, 155.0)) * Vec2::new(1.0, 1.5)).length() / 150.0).exp();
    let cloud = |lower: f32| fbm((x / 95.0, (y + lower) / 15.0 + x / 200.0, moon.x), 5) - 0.15;
    let is_star = hash_2d(x as i32, y as i32) > 0.996 && glow < 0.3 && cloud(0.0) < 0.0;
    if is_star || pixel.distance(moon) < 13.0 && pixel.distance(moon + Vec2::new(6.0, -4.0)) > 12.0 {
        return dusk(1.0);
    }
    // A cloud is darker than the sky, but for the underside that catches the sun.
    dusk(if cloud(0.0) > 0.0 { glow - 0.13 + (cloud(0.0) - cloud(2.5)).clamp(-0.1, 0.3) * 0.9 } else { glow })
}
