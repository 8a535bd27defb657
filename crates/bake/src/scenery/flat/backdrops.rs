//! The painted backdrops that figures stand before in the menus. The origin is on the line where the ground begins.

use glam::{Vec2, ivec2, vec2};

use super::canvas::{FlatCanvas, Fragment};
use super::shape::*;
use super::symbols::flame;
use super::ui_sheet;
use crate::job::BakeJob;
use crate::noise::hash_2d;
use crate::palette::ColorRamp::*;
use crate::scenery::noise_2d::{dither, noise_2d, white_noise};

const HEIGHT: u32 = 200;
const GROUND: u32 = 36;

pub(super) fn jobs() -> Vec<BakeJob> {
    let backdrop = |name, width, draw: fn(&mut FlatCanvas)| {
        ui_sheet(name, (width, HEIGHT), 1, move |canvas, _| {
            canvas.at((0, (HEIGHT / 2 - GROUND) as i32), 1, draw)
        })
    };
    vec![backdrop("backdrop/moor", 620, moor), backdrop("backdrop/crypt", 300, crypt)]
}

fn dithered(tone: f32, at: Vec2) -> f32 {
    tone + dither(at) / 9.0
}

/// All that lies below a line of hills.
fn ridge(base: f32, height: f32, size: f32, seed: u32) -> Sdf2d {
    Sdf2d::new(move |at| {
        let along = vec2(at.x, 0.0);
        base + height * (noise_2d(along, size, seed) + 0.25 * noise_2d(along, size / 4.0, seed)) - at.y
    })
}

fn moor(canvas: &mut FlatCanvas) {
    canvas.shade(|at, _| {
        let glow = (1.0 + (at.y + 14.0) / 120.0).clamp(0.0, 1.0).powf(1.7) * (1.0 - (at.x / 620.0).powi(2));
        let cloud = noise_2d(vec2(at.x / 9.0, at.y), 6.0, 3) + 0.4 * noise_2d(vec2(at.x / 4.0, at.y), 3.0, 4);
        let is_star = at.y < -66.0 && cloud < 0.3 && white_noise(at.floor().as_ivec2(), 1) > 0.993;
        let streak = if cloud > 0.42 {
            -0.15
        } else if cloud > 0.3 {
            0.12
        } else {
            0.0
        };
        Some(if is_star {
            Fragment::new(Wool, 0.8)
        } else {
            Fragment::new(Dusk, dithered(0.03 + 0.9 * glow + streak, at))
        })
    });
    canvas.fill_flat(Wool, 0.9, &disc((104, -78), 11).subtract(disc((99, -81), 10)));
    canvas.fill(&ridge(-24.0, 15.0, 70.0, 7), |at| Fragment::new(Dusk, dithered(0.42 + at.y / 300.0, at)));
    for x in [-262.0, -118.0, 186.0] {
        canvas.at((x, -22), 1, watchtower);
    }
    canvas.fill_flat(Dusk, 0.17, &ridge(-11.0, 9.0, 48.0, 11));
    for index in 0..70 {
        let (x, height) = (620.0 * hash_2d(index, 5) / 2.0, 15.0 + 6.0 * hash_2d(index, 6));
        if noise_2d(vec2(x, 0.0), 50.0, 2) > -0.1 {
            canvas.fill_flat(Dusk, 0.0, &pine(height).translated((x, 1)));
        }
    }
    canvas.fill(&ridge(-1.0, 2.5, 30.0, 13), |at| {
        let (flat, grain) =
            (vec2(at.x / 3.5, at.y), white_noise(ivec2(at.x.floor() as i32, (at.y / 2.0).floor() as i32), 2));
        let light = 0.4 - (at.y - 12.0).abs() / 110.0 + 0.09 * noise_2d(flat, 4.0, 8);
        let ramp = if noise_2d(flat, 7.0, 9) + 0.2 * grain > 0.3 { Heath } else { Grass };
        Fragment::new(ramp, light + if grain.abs() > 0.72 { 0.15 * grain } else { 0.0 })
    });
}

/// One of the Lamp's, far off.
fn watchtower(canvas: &mut FlatCanvas) {
    let merlons = [-6, 0, 6].map(|x| rect((x, -17), (1.6, 2)));
    let keep = rect((0, 3), (6, 15)).union(rect((0, -13), (8, 2.5))).union(rect((11, 9), (8, 11)));
    canvas.fill_flat(
        Dusk,
        0.17,
        &Sdf2d::union_all(merlons).union(keep).union(line(&[(0, -17), (0, -29)], 0.5, 0.5)),
    );
    canvas.fill_flat(Red, 0.4, &polygon(&[(0, -29), (8, -27), (0, -24)]));
    canvas.fill_flat(Fire, 0.8, &rect((0, -6), (1, 2)).union(rect((13, 3), (0.6, 1.2))));
}

fn pine(height: f32) -> Sdf2d {
    let tier = |step: f32| {
        let (foot, half) = (-height * step / 4.0, height * (0.34 - 0.07 * step));
        polygon(&[(-half, foot), (0.0, foot - height * 0.5), (half, foot)])
    };
    Sdf2d::union_all([0.0, 1.0, 2.0].map(tier))
}

const TORCH: Vec2 = vec2(84.0, -52.0);

/// The tone of coursed stone, each block `size` large and bevelled.
fn masonry(at: Vec2, size: Vec2) -> f32 {
    let row = (at.y / size.y).floor();
    let shifted = vec2(at.x + size.x * (0.5 * row + 0.15 * hash_2d(row as i32, 9)), at.y);
    let (block, within) = ((shifted / size).floor().as_ivec2(), shifted.rem_euclid(size));
    match within {
        Vec2 { x: ..1.0, .. } | Vec2 { y: ..1.0, .. } => -0.2,
        Vec2 { x: ..2.0, .. } | Vec2 { y: ..2.0, .. } => 0.1,
        _ => 0.07 * white_noise(block, 4) + 0.02 * white_noise(at.floor().as_ivec2(), 6),
    }
}

fn crypt(canvas: &mut FlatCanvas) {
    let torchlight = |at: Vec2| (1.0 - vec2(at.x.abs(), at.y).distance(TORCH) / 66.0).max(0.0);
    let lit = move |at: Vec2, tone: f32| {
        let ramp = if torchlight(at) + 0.3 * dither(at) + 0.8 * tone > 0.55 { Dirt } else { Stone };
        Fragment::new(ramp, tone + 0.5 * torchlight(at))
    };
    canvas.shade(|at, _| Some(lit(at, 0.24 + at.y / 1500.0 + masonry(at, vec2(22.0, 11.0)))));
    let opening = disc((0, -62), 46).union(rect((0, -26), (46, 36)));
    canvas.fill(&opening.clone().dilated(11), |at| {
        let along = if at.y < -62.0 { (at.y + 62.0).atan2(at.x.abs()) * 52.0 } else { at.y + 62.0 };
        let depth = opening.distance(at);
        lit(at, if along.rem_euclid(13.0) < 1.2 || depth > 10.0 { 0.02 } else { 0.3 + depth / 70.0 })
    });
    // Arch behind arch, down a passage that ends in a cold light.
    for (step, scale) in [1.0, 0.8, 0.62, 0.47, 0.35].into_iter().enumerate() {
        canvas.at((0, 0), scale, |canvas| {
            canvas.fill(&opening, |at| {
                let rim = if opening.distance(at) > -3.0 { -0.1 } else { 0.0 };
                Fragment::new(Water, dithered(0.06 + 0.12 * step as f32 + rim + at.y / 1200.0, at * scale))
            });
        });
    }
    canvas.fill(&rect((0, 40), (160, 40)), |at| {
        // The courses widen toward the viewer.
        let depth = 1.0 + at.y / 30.0;
        let (row, pool) = ((at.y + 2.0).sqrt() * 1.25, 1.0 - (at.x / 150.0).powi(2));
        let across = at.x / depth / 20.0 + 0.5 * row.floor();
        let is_joint = row.fract() < 0.62 / (at.y + 2.0).sqrt() || across.rem_euclid(1.0) < 0.05 / depth;
        let slab =
            0.05 * white_noise(ivec2(across.floor() as i32, row as i32), 3) + 0.04 * noise_2d(at, 3.0, 1);
        Fragment::new(Stone, 0.14 + 0.26 * pool + if is_joint { -0.2 } else { slab })
    });
    for x in [-TORCH.x, TORCH.x] {
        canvas.at((x, TORCH.y), 0.75, |canvas| flame(canvas, Fire));
        canvas.fill_shaded(
            Steel,
            0.35,
            &polygon(&[(-5, 5), (5, 5), (1, 11), (1, 20), (-1, 20), (-1, 11)]).translated((x, TORCH.y)),
        );
    }
}
