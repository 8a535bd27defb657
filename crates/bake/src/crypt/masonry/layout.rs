//! Layouts of stones and bricks on a square that tiles.
//!
//! A stone that crosses the square's border has the same seed in every variant, so any two variants join.

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::noise::hash_2d;

/// The side of a tile, in pixels across the screen.
pub(super) const SPAN: f32 = 32.0;

/// The stone at a point.
#[derive(Clone, Copy)]
pub(super) struct Stone {
    pub(super) seed: i32,
    /// Whether it crosses the border, and so recurs in every tile.
    pub(super) shared: bool,
    /// The point, in the stone's local space.
    pub(super) local: Vec2,
    /// How far the point is inside the stone; negative in the joint.
    pub(super) inset: f32,
    /// The direction of the nearest edge.
    pub(super) outward: Vec2,
}

impl Stone {
    /// The block between two corners, less a joint along its low sides.
    pub(super) fn block(at: Vec2, low: Vec2, high: Vec2, seed: i32) -> Self {
        const CORNER_RADIUS: f32 = 1.6;
        let offset = at - (low + 1.0).midpoint(high);
        let beyond = offset.abs() - (high - low - 1.0) / 2.0 + CORNER_RADIUS;
        let nearest = if beyond.x > beyond.y { Vec2::X } else { Vec2::Y };
        let corner = beyond.max(Vec2::ZERO);
        let inset = CORNER_RADIUS - corner.length() - beyond.max_element().min(0.0);
        Self {
            seed,
            shared: false,
            local: at,
            inset,
            outward: corner.normalize_or(nearest) * offset.signum(),
        }
    }

    pub(super) fn transposed(self) -> Self {
        let swapped = |vector: Vec2| vec2(vector.y, vector.x);
        Self { local: swapped(self.local), outward: swapped(self.outward), ..self }
    }
}

fn seed_of(slot: i32, variant: u32) -> i32 {
    slot + 1000 * (variant as i32 + 1)
}

/// Courses of the given heights, of stones about `length` long whose joints are staggered.
pub(super) fn coursed(at: Vec2, heights: &[f32], length: f32, variant: u32) -> Stone {
    let (mut course, mut foot) = (0, 0.0);
    while course + 1 < heights.len() && at.y >= foot + heights[course] {
        foot += heights[course];
        course += 1;
    }
    let (head, course) = (foot + heights[course], course as i32);
    let count = (SPAN / length).round() as i32;
    let joint = |index: i32| {
        let wander = 0.11 * hash_2d(seed_of(course, variant), index);
        ((index as f32 + [0.27, 0.73][course as usize % 2] + wander) * SPAN / count as f32).round()
    };
    let block =
        |x: f32, from: f32, to: f32, seed| Stone::block(at.with_x(x), vec2(from, foot), vec2(to, head), seed);
    let (first, last) = (joint(0), joint(count - 1));
    match (0..count).find(|&index| at.x < joint(index)) {
        Some(0) => Stone { shared: true, ..block(at.x, -SPAN, first, course) },
        None => Stone { shared: true, ..block(at.x - SPAN, last - SPAN, SPAN, course) },
        Some(index) => block(at.x, joint(index - 1), joint(index), seed_of(course * 16 + index, variant)),
    }
}

/// Whole blocks of one size, none crossing the border.
pub(super) fn stacked(at: Vec2, size: Vec2, variant: u32) -> Stone {
    let cell = (at / size).floor();
    Stone::block(at, cell * size, (cell + 1.0) * size, seed_of((cell.x + 16.0 * cell.y) as i32, variant))
}

/// Upright shafts `width` wide, each broken across at heights of its own.
pub(super) fn columnar(at: Vec2, width: f32, variant: u32) -> Stone {
    const DRUM: f32 = 17.0;
    let shaft = (at.x / width).floor();
    let seed = seed_of(shaft as i32 * 16, variant);
    let shift = (DRUM * hash_2d(seed, 0)).round();
    let drum = ((at.y + shift) / DRUM).floor();
    let low = vec2(shaft * width, drum * DRUM - shift);
    Stone::block(at, low, low + vec2(width, DRUM), seed + drum as i32)
}

/// Bricks three times as long as they are wide, in zigzags.
pub(super) fn herringbone(at: Vec2, variant: u32) -> Stone {
    const PERIOD: i32 = 6;
    let width = SPAN / PERIOD as f32;
    let cell = (at / width).floor().as_ivec2();
    let (first, size) = match (cell.x - cell.y).rem_euclid(PERIOD) {
        step @ 0..3 => (cell - ivec2(step, 0), ivec2(3, 1)),
        step => (cell - ivec2(0, PERIOD - 1 - step), ivec2(1, 3)),
    };
    let shared = first.min_element() < 0 || (first + size).max_element() > PERIOD;
    let slot = first.rem_euclid(IVec2::splat(PERIOD)).dot(ivec2(1, PERIOD));
    let seed = if shared { slot } else { seed_of(slot, variant) };
    Stone { shared, ..Stone::block(at - first.as_vec2() * width, Vec2::ZERO, size.as_vec2() * width, seed) }
}

/// Voronoi cells, like the ends of basalt columns.
pub(super) fn polygonal(at: Vec2, variant: u32) -> Stone {
    /// Only the first one's polygon lies wholly inside the tile.
    const CENTRES: [Vec2; 5] =
        [vec2(16.0, 16.0), vec2(29.5, 22.0), vec2(8.0, 27.5), vec2(2.0, 8.0), vec2(21.5, 1.5)];
    let tiles = (0..9).map(|tile| ivec2(tile % 3 - 1, tile / 3 - 1).as_vec2() * SPAN);
    let mut centres: Vec<(i32, Vec2)> =
        tiles.flat_map(|tile| (0..).zip(CENTRES.map(|centre| centre + tile))).collect();
    centres[4 * CENTRES.len()].1 += 2.5 * vec2(hash_2d(variant as i32, 1), hash_2d(variant as i32, 2));
    centres.sort_by(|one, other| one.1.distance(at).total_cmp(&other.1.distance(at)));
    let (slot, own) = centres[0];
    let edges = centres[1..8].iter().map(|&(_, other)| {
        let outward = (other - own).normalize();
        ((own.midpoint(other) - at).dot(outward) - 0.5, outward)
    });
    let (inset, outward) = edges.min_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default();
    let shared = slot > 0;
    Stone { seed: if shared { slot } else { seed_of(0, variant) }, shared, local: at - own, inset, outward }
}
