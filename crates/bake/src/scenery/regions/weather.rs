//! Fog, snowflakes, chaff and marsh lights; the monster's tracks; and the flames of a burning field.

use glam::{Vec2, vec2};
use image::{Rgba, RgbaImage};

use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};
use crate::render::{Camera, Outline, render};
use crate::scenery::fires::flame;
use crate::scenery::flat::canvas::Fragment;
use crate::scenery::flat::shape::*;
use crate::scenery::flat::{centred_sheet, directional_sheet};
use crate::scenery::noise_2d::{dither, noise_2d};
use crate::scenery::{loop_angle, spiral_point};
use crate::sprite::BakedSprite;
use crate::transform::at;

const PUFF: Vec2 = vec2(144.0, 56.0);
/// The levels of opacity in a puff of fog.
const FOG_STEPS: f32 = 6.0;
const BLAZE_FRAMES: u32 = 6;

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        BakeJob::sheet("weather/fog", 4, 1, |variant, _| fog(variant)),
        motes("weather/snow", Snow, &["6", "66 65", ".6. 666 .5.", "6", "56 66", "6"]),
        motes("weather/chaff", Wheat, &["665", "6. .5", "6 5", ".6 5."]),
        motes("weather/marsh_lights", Ghost, &["3", "4", ".2. 252 .2.", ".3. 363 .3.", ".2. 252 .2.", "4"]),
        directional_sheet("decal/pinewood/track", (20, 14), 1, 16, |canvas, _, degrees| {
            let claws = [-34, 0, 34].map(|turn| line(&[polar(turn, 3.4), polar(turn, 6.5)], 1.3, 0.7));
            let print =
                Sdf2d::union_all(claws).union(disc((-1, 0), 3.3)).dilated(0.7).rotated(degrees).on_ground();
            canvas.fill_flat(Snow, 0.95, &print.clone().translated((0, 1)));
            canvas.fill(&print, |at| Fragment::new(Snow, if at.y < -0.5 { 0.22 } else { 0.36 }));
        }),
        centred_sheet("decal/fen/puddle", (40, 22), 3, |canvas, variant| {
            let size = 7.0 + 2.5 * variant as f32;
            let pool =
                Sdf2d::new(move |at| at.length() - size + 4.0 * noise_2d(at, 7.0, variant)).on_ground();
            canvas.fill(&pool.clone().dilated(1.6), |_| Fragment::new(Dirt, 0.2).with_opacity(0.8));
            canvas.fill(&pool, |at| Fragment::new(Bog, 0.52 + 0.03 * at.y));
            canvas.fill_flat(Bog, 0.8, &rect((1, 1.5), (2.5, 0.5)).intersect(pool));
        }),
        BakeJob::sheet("effect/blaze", BLAZE_FRAMES, 3, blaze),
    ]
}

/// Specks in the air. Each frame is rows of steps of the ramp, with `.` for clear.
fn motes(name: &str, ramp: ColorRamp, frames: &'static [&str]) -> BakeJob {
    BakeJob::sheet(name, frames.len() as u32, 1, move |frame, _| {
        let step = |x: u32, y: u32| {
            frames[frame as usize].split(' ').nth(y as usize)?.chars().nth(x as usize)?.to_digit(10)
        };
        let colour = |x, y| step(x, y).map_or(Rgba([0; 4]), |step| ramp.step(step as usize));
        BakedSprite::new(RgbaImage::from_fn(3, 3, colour), (1, 1))
    })
}

/// Streaked by the wind, and dithered between a few levels of opacity.
fn fog(variant: u32) -> BakedSprite {
    let picture = RgbaImage::from_fn(PUFF.x as u32, PUFF.y as u32, |x, y| {
        let at = vec2(x as f32, y as f32);
        let body = (1.0 - (2.0 * at / PUFF - 1.0).length_squared()).max(0.0);
        let streaks = noise_2d(at * vec2(0.22, 1.0), 7.0, variant)
            + 0.4 * noise_2d(at * vec2(0.3, 1.0), 3.0, variant + 9);
        let density = (body * body * (0.8 + 0.5 * streaks)).clamp(0.0, 1.0);
        let level = (density * FOG_STEPS + dither(at)).round() / FOG_STEPS;
        let Rgba([red, green, blue, _]) = Steel.step(5);
        Rgba(if level > 0.0 { [red, green, blue, (level * 255.0) as u8] } else { [0; 4] })
    });
    BakedSprite::new(picture, (PUFF / 2.0).as_ivec2())
}

fn blaze(frame: u32, variant: u32) -> BakedSprite {
    let camera = Camera { shadow: false, outline: Outline::None, seed: variant.into(), ..Camera::ISOMETRIC };
    let sprite = render(&camera, |m| {
        for tongue in 0..3 {
            let root = spiral_point(tongue, 3, 14) + m.random.direction().with_z(0.0) * 4.0;
            let (size, phase) = (m.random.between(1.6, 3.2 - 0.6 * tongue as f32), m.random.jitter(3));
            m.within(at(root).scaled(size), |m| flame(m, loop_angle(frame, BLAZE_FRAMES) + phase));
        }
    });
    sprite.without_glow()
}
