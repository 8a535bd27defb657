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
        texture("dirt", |at| soil(at, Dirt, 0.5, 1)),
        texture("clay", clay),
        texture("sand", sand),
        texture("sandstone", sandstone),
        texture("stone", |at| cobbles(at, ivec2(5, 7), Stone, 0.6, 5)),
        texture("moss_rock", moss_rock),
        texture("granite", granite),
        texture("basalt", basalt),
        texture("obsidian", |at| facets(at, ivec2(6, 6), Hide, 0.24, 18)),
        texture("bedrock", |at| flecked(cobbles(at, ivec2(8, 8), Mane, 0.25, 9), at, Fire, 0.2)),
        texture("wall", |at| masonry(at, ivec2(16, 8), Wool, 0.56)),
        texture("brick", brick),
        texture("tomb_brick", |at| mossy(masonry(at, ivec2(16, 8), Pallor, 0.42), at, 0.62)),
        texture("vault_wall", riveted),
        texture("hidden", hidden),
        ore("coal", (Steel, 0.16), (Snow, 0.8), 10),
        ore("iron_ore", (Rust, 0.66), (Steel, 0.9), 11),
        ore("gold_ore", (Gold, 0.76), (Gold, 1.0), 12),
        ore("moonsilver_ore", (Spirit, 0.72), (Spirit, 1.0), 13),
        ore("gem_ore", (Hex, 0.56), (Hex, 1.0), 14),
        BakeJob::picture("block/turf", turf),
    ]
}

pub(super) fn texture(name: &str, paint: fn(Vec2) -> Fragment) -> BakeJob {
    BakeJob::picture(format!("block/{name}"), move || {
        let mut canvas = FlatCanvas::new(SIDE as u32, SIDE as u32);
        canvas.shade(|at, _| Some(paint(at + SIDE as f32 / 2.0)));
        canvas.picture()
    })
}

pub(super) fn mottle(at: Vec2, size: (f32, f32), seed: u32) -> f32 {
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
        ..0.55 => -0.21 + 0.07 * mottle(at, (10.0, 10.0), seed + 2),
        ..1.8 => 0.12 * stone.to_edge.dot(TO_LIGHT),
        _ => 0.012 * stone.from_middle.dot(TO_LIGHT),
    };
    Fragment::new(
        ramp,
        tone + edge + 0.05 * stone.random + 0.025 * mottle(at, (3.0, 2.0), seed + 3) + 0.02 * dither(at),
    )
}

fn flecked(fragment: Fragment, at: Vec2, ramp: ColorRamp, tone: f32) -> Fragment {
    if white_noise(at.as_ivec2(), 77) > 0.965 { Fragment::new(ramp, tone) } else { fragment }
}

/// Moss grows where the mottling is above `dryness`.
fn mossy(fragment: Fragment, at: Vec2, dryness: f32) -> Fragment {
    if mottle(at, (12.0, 7.0), 31) + 0.25 * white_noise(at.as_ivec2(), 32) > dryness {
        Fragment { ramp: Pine, tone: fragment.tone + 0.16, ..fragment }
    } else {
        fragment
    }
}

/// Round boulders, bedded in moss.
fn moss_rock(at: Vec2) -> Fragment {
    let stone = voronoi(at, ivec2(5, 5), 6);
    if stone.edge_distance < 1.0 || stone.from_middle.length() > 6.2 + stone.random {
        return Fragment::new(Leaf, 0.44 + 0.14 * mottle(at, (3.0, 3.0), 6));
    }
    mossy(Fragment::new(Sedge, 0.66 + 0.03 * stone.from_middle.dot(TO_LIGHT) + 0.03 * dither(at)), at, 0.6)
}

/// Flat faces that meet in sharp, bright ridges.
fn facets(at: Vec2, count: IVec2, ramp: ColorRamp, tone: f32, seed: u32) -> Fragment {
    let face = voronoi(at + vec2(at.y, 0.0), count, seed);
    let ridge = if face.edge_distance < 0.9 { 0.24 * face.to_edge.dot(TO_LIGHT) } else { 0.0 };
    Fragment::new(ramp, tone + 0.03 * face.random + 0.03 * dither(at) + ridge)
}

fn granite(at: Vec2) -> Fragment {
    let face = facets(at, ivec2(4, 7), Heath, 0.6, 7);
    match white_noise((at / vec2(2.0, 1.0)).as_ivec2(), 7) {
        0.93.. => Fragment::new(Heath, 0.9),
        ..-0.93 => Fragment::new(Heath, 0.35),
        _ => face,
    }
}

/// Upright columns, each broken at its own heights.
fn basalt(at: Vec2) -> Fragment {
    let (column, across) = (at.x as i32 / 8, at.x as i32 % 8);
    let down = (at.y + 32.0 + 16.0 * white_noise(ivec2(column, 0), 8)) as i32 + (across - 3).abs() / 2;
    let relief = match (across, down % 32) {
        (7, _) | (_, 0) => -0.2,
        (0 | 1, _) | (_, 1) => 0.12,
        (5 | 6, _) => -0.1,
        _ => 0.04 * mottle(at, (2.0, 9.0), 8),
    };
    Fragment::new(Snow, 0.3 + relief + 0.04 * white_noise(ivec2(column, down / 32 % 2), 9))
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

/// Waving bands of red and ochre.
fn clay(at: Vec2) -> Fragment {
    let down = (at.y + 16.0 + 3.5 * mottle(at, (20.0, 30.0), 2)) % 16.0;
    match down + dither(at) {
        ..1.2 => Fragment::new(Mane, 0.5),
        ..5.0 => Fragment::new(Mane, 0.78),
        _ => Fragment::new(Mane, 0.66 + 0.08 * mottle(at, (9.0, 2.0), 3)),
    }
}

/// Loose grains, in ripples.
fn sand(at: Vec2) -> Fragment {
    let ripple = (at.y + at.x / 4.0 + 16.0 + 2.5 * mottle(at, (12.0, 12.0), 3)) % 8.0;
    let shade = if ripple < 1.0 { -0.1 } else { 0.0 };
    Fragment::new(Wheat, 0.78 + shade + 0.085 * white_noise(at.as_ivec2(), 3))
}

/// Long beds, with few joints.
fn sandstone(at: Vec2) -> Fragment {
    let down = at.y + 64.0 + 1.6 * mottle(at, (14.0, 10.0), 4);
    let bed = down as i32 / 8 % 8;
    let along = (at.x + 64.0 + 30.0 * white_noise(ivec2(bed, 0), 4)) as i32;
    let relief = match (along % 32, down as i32 % 8) {
        (0, _) | (_, 7) => -0.2,
        (_, 0) => 0.13,
        _ => 0.05 * mottle(at, (14.0, 1.5), 5),
    };
    Fragment::new(Wheat, 0.5 + relief + 0.06 * white_noise(ivec2(along / 32 % 2, bed), 6))
}

/// Courses of blocks of this size, each laid over the joints of the last.
pub(super) fn masonry(at: Vec2, size: IVec2, ramp: ColorRamp, tone: f32) -> Fragment {
    let course = at.y as i32 / size.y;
    let along = at.x as i32 + course % 2 * size.x / 2;
    let inside = ivec2(along, at.y as i32) % size;
    let edge = match (inside.min_element(), (size - inside).min_element()) {
        (_, 1) => -0.3,
        (0, _) => 0.13,
        (_, 2) if size.y > 4 => -0.1,
        _ => 0.03 * white_noise(at.as_ivec2(), 15),
    };
    Fragment::new(ramp, tone + edge + 0.05 * white_noise(ivec2(along % SIDE / size.x, course), 14))
}

/// Great blocks, some of them cut with a lozenge.
fn brick(at: Vec2) -> Fragment {
    let stone = masonry(at, ivec2(16, 16), Water, 0.6);
    let from_middle = (at % 32.0 - 8.0).abs().element_sum();
    if (3.5..4.5).contains(&from_middle) || from_middle < 1.5 { Fragment::new(Gold, 0.6) } else { stone }
}

fn riveted(at: Vec2) -> Fragment {
    match (at.x as i32 % 16, at.y as i32 % 16) {
        (2 | 12, 2 | 12) => Fragment::new(Gold, 0.85),
        (3 | 13, 3 | 13) => Fragment::new(Steel, 0.25),
        (15, _) | (_, 15) => Fragment::new(Steel, 0.15),
        (0, _) | (_, 0) => Fragment::new(Steel, 0.7),
        (x, y) => Fragment::new(Steel, if (11..14).contains(&(x + y)) { 0.6 } else { 0.48 }),
    }
}

/// Ground that nobody has seen: the shadows of boulders. The game tints it with the rock that is likely there.
fn hidden(at: Vec2) -> Fragment {
    let stone = voronoi(at + 2.0 * mottle(at, (9.0, 9.0), 19), ivec2(4, 5), 19);
    let is_proud = stone.from_middle.length() < 3.5 + 4.0 * stone.random && stone.edge_distance > 1.0;
    let is_speck = white_noise(at.as_ivec2(), 21) > 0.97;
    let lit = stone.from_middle.dot(TO_LIGHT) + 2.0 * dither(at);
    Fragment::new(
        Stone,
        if is_proud && lit > -2.0 || is_speck {
            0.35
        } else if is_proud {
            0.05
        } else {
            0.2
        },
    )
}

/// Four nuggets a block, clear of its edges. Each has a lit facet and a glint, by which even coal shows on dark rock.
fn ore(name: &str, (ramp, tone): (ColorRamp, f32), (glint, shine): (ColorRamp, f32), seed: u32) -> BakeJob {
    BakeJob::picture(format!("block/{name}"), move || {
        let mut canvas = FlatCanvas::new(SIDE as u32, SIDE as u32);
        for (block, nugget) in (0..16).flat_map(|block| (0..4).rev().map(move |nugget| (block, nugget))) {
            let random = |salt| white_noise(ivec2(block, nugget), seed + 20 * salt);
            let turn = 90.0 * nugget as f32 + 180.0 * white_noise(ivec2(block, 9), seed);
            let (size, corner_of_block) = (3.9 - 0.62 * nugget as f32, ivec2(block % 4, block / 4) * 16 - 24);
            let middle = corner_of_block.as_vec2() + polar(turn, 7.4 - size);
            let corner = |corner: u32| {
                middle + polar(72.0 * corner as f32 + 40.0 * random(2), size + 0.5 * random(3 + corner))
            };
            let shape = polygon(&[0, 1, 2, 3, 4].map(corner));
            canvas.outline(ramp, &shape);
            canvas.fill(&shape, |at| match (at - middle).dot(TO_LIGHT) / size {
                0.2.. => Fragment::new(ramp, tone + 0.17),
                -0.35.. => Fragment::new(ramp, tone),
                _ => Fragment::new(ramp, tone - 0.17),
            });
            canvas.fill_flat(glint, shine, &oval(middle + TO_LIGHT * size * 0.4, (0.35 * size, 0.62)));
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
