//! The textures of blocks. Each covers four blocks by four, and repeats. An ore is drawn over its rock.

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};
use crate::scenery::flat::canvas::{FlatCanvas, Fragment};
use crate::scenery::flat::shape::{oval, polar, polygon};
use crate::scenery::noise_2d::{dither, tiling_noise_2d, white_noise};

const SIDE: i32 = 64;
const TO_LIGHT: Vec2 = vec2(-0.55, -0.83);

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        texture("dirt", |at| soil(at, Dirt, 0.43, 1)),
        texture("clay", |at| layered(at, Rust, 0.36, 2)),
        texture("sand", |at| layered(at, Sand, 0.72, 3)),
        texture("sandstone", |at| cobbles(at, ivec2(3, 8), Sand, 0.46, 4)),
        texture("stone", |at| cobbles(at, ivec2(5, 7), Stone, 0.48, 5)),
        texture("moss_rock", moss_rock),
        texture("granite", |at| flecked(cobbles(at, ivec2(4, 5), Heath, 0.46, 7), at, Wool, 0.5)),
        texture("basalt", |at| cobbles(at, ivec2(7, 3), Steel, 0.3, 8)),
        texture("bedrock", |at| flecked(cobbles(at, ivec2(6, 6), Hide, 0.2, 9), at, Fire, 0.2)),
        texture("wall", masonry),
        ore("coal", Void, 0.5, 10),
        ore("iron_ore", Rust, 0.7, 11),
        ore("gold_ore", Gold, 0.7, 12),
        ore("moonsilver_ore", Spirit, 0.72, 13),
        BakeJob::picture("block/turf", turf),
    ]
}

fn texture(name: &str, paint: fn(Vec2) -> Fragment) -> BakeJob {
    BakeJob::picture(format!("block/{name}"), move || {
        let mut canvas = FlatCanvas::new(SIDE as u32, SIDE as u32);
        canvas.shade(|at, _| Some(paint(at + SIDE as f32 / 2.0)));
        canvas.picture()
    })
}

fn mottle(at: Vec2, size: (f32, f32), seed: u32) -> f32 {
    tiling_noise_2d(at, size.into(), IVec2::splat(SIDE), seed)
}

/// The cell of Voronoi (cellular) noise that a point lies in. Each cell is drawn as one stone.
struct VoronoiCell {
    /// From -1 to 1, and the same all over one stone.
    random: f32,
    from_middle: Vec2,
    edge_distance: f32,
    to_edge: Vec2,
}

fn voronoi(at: Vec2, count: IVec2, seed: u32) -> VoronoiCell {
    let size = SIDE as f32 / count.as_vec2();
    let here = (at / size).floor().as_ivec2();
    let cells = (-2..=2).flat_map(|x| (-2..=2).map(move |y| here + ivec2(x, y)));
    let random = |cell: IVec2, salt| white_noise(cell.rem_euclid(count), seed + salt);
    let mut stones: Vec<_> = cells
        .map(|cell| {
            (cell, at / size - cell.as_vec2() - 0.5 - 0.42 * vec2(random(cell, 20), random(cell, 40)))
        })
        .collect();
    stones.sort_by(|one, other| one.1.length().total_cmp(&other.1.length()));
    let ((cell, near), (_, next)) = (stones[0], stones[1]);
    let across = (near - next) / size;
    let edge_distance = (next.length_squared() - near.length_squared()) / (2.0 * across.length());
    VoronoiCell {
        random: random(cell, 60),
        from_middle: near * size,
        edge_distance,
        to_edge: across.normalize(),
    }
}

fn cobbles(at: Vec2, count: IVec2, ramp: ColorRamp, tone: f32, seed: u32) -> Fragment {
    let stone =
        voronoi(at + 1.2 * vec2(mottle(at, (5.0, 5.0), seed), mottle(at, (5.0, 5.0), seed + 1)), count, seed);
    let edge = match stone.edge_distance {
        ..0.55 => -0.2 + 0.09 * mottle(at, (10.0, 10.0), seed + 2),
        ..1.8 => 0.12 * stone.to_edge.dot(TO_LIGHT),
        _ => 0.012 * stone.from_middle.dot(TO_LIGHT),
    };
    Fragment::new(
        ramp,
        tone + edge + 0.05 * stone.random + 0.035 * mottle(at, (3.0, 2.0), seed + 3) + 0.03 * dither(at),
    )
}

fn flecked(fragment: Fragment, at: Vec2, ramp: ColorRamp, tone: f32) -> Fragment {
    if white_noise(at.as_ivec2(), 77) > 0.965 { Fragment::new(ramp, tone) } else { fragment }
}

fn moss_rock(at: Vec2) -> Fragment {
    let fragment = cobbles(at, ivec2(5, 6), Pallor, 0.3, 6);
    if mottle(at, (12.0, 7.0), 31) + 0.3 * white_noise(at.as_ivec2(), 32) > 0.4 {
        Fragment { ramp: Pine, tone: fragment.tone + 0.14, ..fragment }
    } else {
        fragment
    }
}

fn soil(at: Vec2, ramp: ColorRamp, tone: f32, seed: u32) -> Fragment {
    let pebble = voronoi(at, ivec2(6, 6), seed);
    let within = (pebble.from_middle * vec2(0.75, 1.1)).length() - 2.6 * pebble.random;
    match within {
        ..0.0 => Fragment::new(Bone, 0.36 + 0.08 * pebble.from_middle.dot(TO_LIGHT)),
        ..1.1 if pebble.random > 0.3 && pebble.from_middle.y > 0.0 => Fragment::new(ramp, tone - 0.2),
        _ => {
            let clod = voronoi(at, ivec2(11, 14), seed + 1);
            Fragment::new(
                ramp,
                tone + 0.026 * clod.from_middle.dot(TO_LIGHT)
                    + 0.06 * mottle(at, (16.0, 8.0), seed)
                    + 0.03 * clod.random,
            )
        }
    }
}

fn layered(at: Vec2, ramp: ColorRamp, tone: f32, seed: u32) -> Fragment {
    let bent = at + vec2(0.0, 3.0 * mottle(at, (20.0, 30.0), seed));
    Fragment::new(
        ramp,
        tone + 0.1 * mottle(bent, (32.0, 3.0), seed + 1) + 0.04 * white_noise(at.as_ivec2(), seed),
    )
}

fn masonry(at: Vec2) -> Fragment {
    let course = at.y as i32 / 8;
    let along = at.x as i32 + course % 2 * 8;
    let edge = match (along % 16, at.y as i32 % 8) {
        (15, _) | (_, 7) => -0.34,
        (0, _) | (_, 0) => 0.13,
        (14, _) | (_, 6) => -0.12,
        _ => 0.04 * white_noise(at.as_ivec2(), 15),
    };
    Fragment::new(Wool, 0.48 + edge + 0.05 * white_noise(ivec2(along / 16 % 4, course), 14))
}

/// Three nuggets a block, clear of its edges.
fn ore(name: &str, ramp: ColorRamp, tone: f32, seed: u32) -> BakeJob {
    BakeJob::picture(format!("block/{name}"), move || {
        let mut canvas = FlatCanvas::new(SIDE as u32, SIDE as u32);
        for (block, nugget) in (0..16).flat_map(|block| (0..3).map(move |nugget| (block, nugget))) {
            let random = |salt| white_noise(ivec2(block, nugget), seed + 20 * salt);
            let turn = 120.0 * nugget as f32 + 180.0 * white_noise(ivec2(block, 9), seed);
            let middle = vec2((block % 4) as f32, (block / 4) as f32) * 16.0 - 24.0
                + polar(turn, 4.0 + 0.6 * random(1));
            let corner = |corner: u32| {
                middle
                    + polar(
                        72.0 * corner as f32 + 40.0 * random(2),
                        3.1 - 0.4 * nugget as f32 + 0.7 * random(3 + corner),
                    )
            };
            canvas.fill_shaded(ramp, tone, &polygon(&[0, 1, 2, 3, 4].map(corner)));
            let (glint, brightness) = if ramp == Void { (Steel, 0.5) } else { (ramp, 1.0) };
            canvas.fill_flat(glint, brightness, &oval(middle - 0.8, (0.9, 0.7)));
        }
        canvas.picture()
    })
}

/// Grass that hangs over the top of a block.
fn turf() -> image::RgbaImage {
    let mut canvas = FlatCanvas::new(SIDE as u32, SIDE as u32);
    canvas.shade(|at, _| {
        let (x, down) = (at.x + 32.0, (at.y + 32.0) % 16.0);
        let length =
            5.6 + 2.0 * mottle(vec2(x, 0.0), (5.0, 8.0), 16) + 1.3 * white_noise(ivec2(x as i32, 0), 17);
        match down - length {
            ..0.0 => Some(Fragment::new(
                Grass,
                0.95 - 0.62 * down / length + 0.08 * white_noise(at.floor().as_ivec2(), 18),
            )),
            ..1.5 => Some(Fragment::new(Dirt, 0.18)),
            _ => None,
        }
    });
    canvas.picture()
}
