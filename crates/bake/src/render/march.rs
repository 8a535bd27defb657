//! Ray marching by sphere tracing: a ray steps forward by its distance to the nearest surface.
//!
//! The rays of an orthographic camera or of the sun are parallel, so primitives are binned into tiles across
//! that direction, and each ray tests only those of its own tile.

use glam::{IVec2, Vec2, Vec3A};

use crate::primitive::{Primitive, signed_distance};

const TILE_SIZE: f32 = 3.0;
const MAX_STEPS: usize = 200;
/// A ray this near to a surface has hit it.
const HIT_EPSILON: f32 = 0.04;
/// Distances to blends and tapers are estimates, so a ray steps a little short of them.
const STEP_SCALE: f32 = 0.85;

/// A model's primitives, binned into tiles as seen along one direction.
pub(super) struct TileBins<'a> {
    direction: Vec3A,
    axes: [Vec3A; 2],
    corner: Vec2,
    count: IVec2,
    tiles: Vec<Vec<&'a Primitive>>,
}

/// The stretch of a ray that lies within a primitive's bounds.
pub(crate) struct RaySpan<'a> {
    primitive: &'a Primitive,
    enter: f32,
    leave: f32,
}

impl<'a> TileBins<'a> {
    /// Each primitive goes into every tile that is within `margin` of its bounds.
    pub(super) fn new(primitives: &'a [Primitive], direction: Vec3A, margin: f32) -> Self {
        let axes: [Vec3A; 2] = direction.any_orthonormal_pair().into();
        let screen_bounds = |primitive: &Primitive| {
            let centre = Vec2::from(axes.map(|axis| primitive.centre.dot(axis)));
            let extent = Vec2::from(axes.map(|axis| primitive.extent(axis))) + margin;
            (centre - extent, centre + extent)
        };
        let (corner, far_corner) = primitives
            .iter()
            .map(screen_bounds)
            .fold((Vec2::ZERO, Vec2::ZERO), |all, one| (all.0.min(one.0), all.1.max(one.1)));
        let tile_of = |point: Vec2| ((point - corner) / TILE_SIZE).as_ivec2();
        let count = tile_of(far_corner) + 1;
        let mut tiles = vec![Vec::new(); count.element_product() as usize];
        for primitive in primitives {
            let (low, high) = screen_bounds(primitive);
            let (low, high) = (tile_of(low), tile_of(high));
            for row in low.y..=high.y {
                for column in low.x..=high.x {
                    tiles[(row * count.x + column) as usize].push(primitive);
                }
            }
        }
        Self { direction, axes, corner, count, tiles }
    }

    /// The primitives that may lie near the ray through `point`, in the model's order.
    pub(super) fn near(&self, point: Vec3A) -> &[&'a Primitive] {
        let tile = (Vec2::from(self.axes.map(|axis| point.dot(axis))) - self.corner) / TILE_SIZE;
        if tile.min_element() < 0.0 || tile.as_ivec2().cmpge(self.count).any() {
            return &[];
        }
        &self.tiles[(tile.y as i32 * self.count.x + tile.x as i32) as usize]
    }

    /// The first surface within `range` of `origin`. `spans` is scratch space.
    pub(super) fn cast(
        &self,
        origin: Vec3A,
        range: f32,
        spans: &mut Vec<RaySpan<'a>>,
    ) -> Option<(Vec3A, &'a Primitive)> {
        spans.clear();
        spans.extend(
            self.near(origin)
                .iter()
                .filter_map(|primitive| intersect_bounds(primitive, origin, self.direction, range)),
        );
        march(spans, origin, self.direction, range)
    }
}

/// The first surface along a ray, given the primitives that it crosses in the model's order.
pub(crate) fn march<'a>(
    spans: &[RaySpan<'a>],
    origin: Vec3A,
    direction: Vec3A,
    range: f32,
) -> Option<(Vec3A, &'a Primitive)> {
    let mut travelled = 0.0;
    for _ in 0..MAX_STEPS {
        let point = origin + direction * travelled;
        let mut next_entry = f32::INFINITY;
        let active = spans.iter().filter(|span| {
            if span.enter > travelled {
                next_entry = next_entry.min(span.enter);
            }
            (span.enter..=span.leave).contains(&travelled)
        });
        let (distance, nearest) = signed_distance(active.map(|span| span.primitive), point);
        if distance < HIT_EPSILON {
            return nearest.map(|primitive| (point, primitive));
        }
        travelled = (travelled + distance * STEP_SCALE).min(next_entry);
        if travelled > range {
            break;
        }
    }
    None
}

/// The slab test of a ray against a primitive's bounding box.
pub(crate) fn intersect_bounds<'a>(
    primitive: &'a Primitive,
    origin: Vec3A,
    direction: Vec3A,
    range: f32,
) -> Option<RaySpan<'a>> {
    let local_direction = primitive.to_local * direction;
    let inverse_direction =
        Vec3A::select(local_direction.abs().cmplt(Vec3A::splat(1e-4)), Vec3A::splat(1e-4), local_direction)
            .recip();
    let middle = -primitive.local(origin) * inverse_direction;
    let half = primitive.bounds() * inverse_direction.abs();
    let (enter, leave) = ((middle - half).max_element().max(0.0), (middle + half).min_element().min(range));
    (enter < leave).then_some(RaySpan { primitive, enter, leave })
}
