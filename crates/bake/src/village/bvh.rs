//! A bounding volume hierarchy (BVH). Perspective rays are not parallel, so they cannot use the sprites' tiles.

use glam::Vec3A;

use crate::primitive::{Primitive, signed_distance};
use crate::render::march::{RaySpan, intersect_bounds, march};

const LEAF_SIZE: usize = 4;
/// The radius of ambient occlusion.
const AO_RADIUS: f32 = 8.0;

struct BvhNode {
    low: Vec3A,
    high: Vec3A,
    children: Vec<BvhNode>,
    leaves: Vec<usize>,
}

pub(crate) struct Bvh<'a> {
    primitives: &'a [Primitive],
    root: BvhNode,
    found: Vec<usize>,
    spans: Vec<RaySpan<'a>>,
}

impl BvhNode {
    fn build(primitives: &[Primitive], members: &mut [usize]) -> Self {
        let corners = members.iter().map(|&index| {
            let primitive = &primitives[index];
            let half = Vec3A::from(Vec3A::AXES.map(|axis| primitive.extent(axis)));
            (primitive.centre - half, primitive.centre + half)
        });
        let (low, high) =
            corners.fold((Vec3A::MAX, Vec3A::MIN), |all, one| (all.0.min(one.0), all.1.max(one.1)));
        if members.len() <= LEAF_SIZE {
            return Self { low, high, children: Vec::new(), leaves: members.to_vec() };
        }
        let centres = members.iter().map(|&index| primitives[index].centre);
        let axis = (centres.clone().fold(Vec3A::MIN, Vec3A::max) - centres.fold(Vec3A::MAX, Vec3A::min))
            .max_position();
        members
            .sort_by(|&one, &other| primitives[one].centre[axis].total_cmp(&primitives[other].centre[axis]));
        let halves = members.chunks_mut(members.len().div_ceil(2));
        Self {
            low,
            high,
            children: halves.map(|half| Self::build(primitives, half)).collect(),
            leaves: Vec::new(),
        }
    }

    fn gather(&self, touches: &impl Fn(Vec3A, Vec3A) -> bool, found: &mut Vec<usize>) {
        if touches(self.low, self.high) {
            found.extend(&self.leaves);
            self.children.iter().for_each(|branch| branch.gather(touches, found));
        }
    }
}

impl<'a> Bvh<'a> {
    pub fn new(primitives: &'a [Primitive]) -> Self {
        let root = BvhNode::build(primitives, &mut Vec::from_iter(0..primitives.len()));
        Self { primitives, root, found: Vec::new(), spans: Vec::new() }
    }

    /// Blends and subtractions depend on the model's order, so the primitives found are sorted by index.
    fn find(&mut self, touches: impl Fn(Vec3A, Vec3A) -> bool) {
        self.found.clear();
        self.root.gather(&touches, &mut self.found);
        self.found.sort_unstable();
    }

    /// The first surface within `range`, and the index of its primitive.
    pub fn cast(&mut self, origin: Vec3A, direction: Vec3A, range: f32) -> Option<(Vec3A, usize)> {
        let inverse_direction = direction.recip();
        self.find(|low, high| {
            let (one, other) = ((low - origin) * inverse_direction, (high - origin) * inverse_direction);
            one.min(other).max_element().max(0.0) <= one.max(other).min_element().min(range)
        });
        self.spans.clear();
        self.spans.extend(
            self.found
                .iter()
                .filter_map(|&index| intersect_bounds(&self.primitives[index], origin, direction, range)),
        );
        let (point, hit) = march(&self.spans, origin, direction, range)?;
        self.found
            .iter()
            .find(|&&index| std::ptr::eq(&self.primitives[index], hit))
            .map(|&index| (point, index))
    }

    /// The distance to the nearest surface, for points within `reach` of `centre`.
    pub fn distance_near(&mut self, centre: Vec3A, reach: f32) -> impl Fn(Vec3A) -> f32 {
        self.find(|low, high| centre.clamp(low, high).distance(centre) < reach);
        let primitives = self.primitives;
        self.found.retain(|&index| {
            (primitives[index].local(centre).abs() - primitives[index].bounds()).max_element() < reach
        });
        |point| signed_distance(self.found.iter().map(|&index| &self.primitives[index]), point).0
    }

    pub fn normal(&mut self, point: Vec3A) -> Vec3A {
        let distance = self.distance_near(point, 0.5);
        (Vec3A::from(Vec3A::AXES.map(|axis| distance(point + axis * 0.15))) - distance(point))
            .normalize_or(Vec3A::Z)
    }

    /// The ambient visibility of a surface: 0 if fully occluded and 1 if open.
    pub fn visibility(&mut self, point: Vec3A, normal: Vec3A) -> f32 {
        let distance = self.distance_near(point, 2.0 * AO_RADIUS);
        let clearance = |height: f32| {
            (distance(point + normal * height).min(point.z.abs() + height) / height).clamp(0.0, 1.0)
        };
        [0.3, 0.7, 1.4].map(|fraction| clearance(fraction * AO_RADIUS)).iter().sum::<f32>() / 3.0
    }
}
