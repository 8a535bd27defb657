//! The mine's background: three ranges of hills that repeat, clouds, the sun and the moon.

use glam::{Vec2, ivec2, vec2};

use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};
use crate::scenery::flat::canvas::{FlatCanvas, Fragment};
use crate::scenery::flat::centred_sheet;
use crate::scenery::flat::shape::{Sdf2d, disc, rect};
use crate::scenery::noise_2d::{dither, noise_2d, tiling_noise_2d, white_noise};
use crate::sprite::BakedSprite;

const WIDTH: i32 = 768;
const HEIGHT: i32 = 128;

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        range("peaks", peaks),
        range("downs", |at| wooded(at, Pallor, 0.5, 5.0, 3)),
        range("woods", |at| wooded(at, Pine, 0.56, 9.0, 7)),
        centred_sheet("mine/sky/cloud", (132, 48), 4, cumulus),
        centred_sheet("mine/sky/sun", (30, 30), 1, |canvas, _| {
            canvas.fill(&disc((0, 0), 14), |at| Fragment::new(Fire, 1.15 - at.length() / 34.0))
        }),
        centred_sheet("mine/sky/moon", (26, 26), 1, |canvas, _| {
            canvas.fill(&disc((0, 0), 12), |at| {
                Fragment::new(Steel, 0.82 + 0.2 * noise_2d(at, 4.5, 2) - 0.012 * at.x)
            })
        }),
    ]
}

/// Anchored at its bottom-left corner. `paint` is given the distance along it and the height.
fn range(name: &str, paint: fn(Vec2) -> Option<Fragment>) -> BakeJob {
    BakeJob::sheet(format!("mine/sky/{name}"), 1, 1, move |_, _| {
        let mut canvas = FlatCanvas::new(WIDTH as u32, HEIGHT as u32);
        canvas.shade(|at, _| paint(vec2(at.x + WIDTH as f32 / 2.0, HEIGHT as f32 / 2.0 - at.y)));
        BakedSprite::new(canvas.picture(), (0, HEIGHT - 1))
    })
}

fn wave(at: Vec2, size: f32, seed: u32) -> f32 {
    tiling_noise_2d(at, Vec2::splat(size), ivec2(WIDTH, WIDTH), seed)
}

fn peaks(at: Vec2) -> Option<Fragment> {
    let summits = (-1..=8).map(|summit: i32| {
        let random = |salt| white_noise(ivec2(summit.rem_euclid(8), 0), salt);
        let (x, height) = (96.0 * (summit as f32 + 0.5 + 0.3 * random(1)), 94.0 + 28.0 * random(2));
        (height - (0.72 + 0.12 * random(3)) * (at.x - x).abs(), x, height)
    });
    let covering = summits
        .filter(|&(top, x, _)| at.y < top + 2.5 * wave(vec2(at.x, x.rem_euclid(WIDTH as f32)), 6.0, 7));
    let (_, x, height) = covering.min_by(|one, other| one.2.total_cmp(&other.2))?;
    let is_lit = at.x - x + 0.3 * (height - at.y) * wave(at, 14.0, 4) + 2.0 * wave(at, 4.0, 5)
        < 0.15 * (at.y - height) * wave(at, 60.0, 9);
    let is_snow = at.y > 84.0 + 9.0 * wave(at * vec2(1.0, 0.3), 5.0, 6);
    let fragment = match (is_snow, is_lit) {
        (true, true) => Fragment::new(Steel, 0.9),
        (true, false) => Fragment::new(Blue, 0.9),
        (false, _) if at.y < 30.0 + 30.0 * dither(at) => Fragment::new(Steel, 0.62),
        (false, true) => Fragment::new(Steel, 0.62),
        (false, false) => Fragment::new(Steel, 0.5),
    };
    Some(fragment)
}

/// Rolling ground under rows of firs `size` pixels wide, each row darker than the one behind.
fn wooded(at: Vec2, ramp: ColorRamp, tone: f32, size: f32, seed: u32) -> Option<Fragment> {
    let count = (WIDTH as f32 / size).round();
    (0..3).rev().find_map(|row| {
        let ground = |x| 52.0 - 13.0 * row as f32 + 18.0 * wave(vec2(x, 0.0), 130.0, seed + row);
        let along = at.x * count / WIDTH as f32;
        let fir = (-1..=1).map(|step| along.floor() + step as f32).find_map(|fir| {
            let (x, random) = (
                (fir + 0.5) * WIDTH as f32 / count,
                white_noise(ivec2(fir.rem_euclid(count) as i32, 0), seed + row),
            );
            let below_tip = ground(x) + size * (1.5 + 0.7 * random) - at.y;
            let is_there = wave(vec2(x, 0.0), 50.0, seed + 20 + row) > -0.15;
            (is_there
                && (at.x - x).abs() < below_tip * 0.3 + (below_tip * 0.33).fract() - 0.4
                && at.y > ground(x) - 4.0)
                .then_some(at.x < x)
        });
        let tone = tone - 0.13 * row as f32;
        match fir {
            _ if at.y < ground(at.x) => Some(Fragment::new(
                ramp,
                tone + if ground(at.x) - at.y < 3.0 + 5.0 * dither(at) { 0.13 } else { 0.0 },
            )),
            Some(is_lit) => Some(Fragment::new(ramp, tone + if is_lit { 0.1 } else { 0.0 })),
            None => None,
        }
    })
}

fn cumulus(canvas: &mut FlatCanvas, variant: u32) {
    let puffs: Vec<_> = (0..16)
        .map(|puff| {
            let random = |salt| white_noise(ivec2(puff, variant as i32), salt);
            let x = (52.0 - 8.0 * variant as f32) * random(1);
            let radius = 15.0 - 0.17 * x.abs() - variant as f32 + 2.0 * random(2);
            (vec2(x, 14.0 - radius * (0.8 + 0.7 * random(3))), radius)
        })
        .collect();
    for &(middle, radius) in &puffs {
        let shape: Sdf2d = disc(middle, radius).intersect(rect((0, -5), (70, 20)));
        canvas.fill(&shape, |at| {
            let shade = (at - middle).dot(vec2(0.4, 0.7)) / radius + at.y * 0.045 + 0.3 * dither(at);
            match shade {
                ..0.3 => Fragment::new(Steel, 1.0),
                ..0.95 => Fragment::new(Steel, 0.8),
                _ => Fragment::new(Blue, 0.95),
            }
        });
    }
}
