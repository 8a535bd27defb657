//! Rays in any direction, through a tree of boxes.

use glam::Vec3A;

use crate::primitive::{Primitive, field};
use crate::render::march::{Crossing, cross, march};

const LEAF: usize = 4;
/// How far ambient occlusion looks.
const REACH: f32 = 8.0;

struct Node {
    low: Vec3A,
    high: Vec3A,
    branches: Vec<Node>,
    leaves: Vec<usize>,
}

pub(super) struct Rays<'a> {
    primitives: &'a [Primitive],
    root: Node,
    found: Vec<usize>,
    crossings: Vec<Crossing<'a>>,
}

impl Node {
    fn over(primitives: &[Primitive], members: &mut [usize]) -> Self {
        let corners = members.iter().map(|&index| {
            let primitive = &primitives[index];
            let half = Vec3A::from(Vec3A::AXES.map(|axis| primitive.extent(axis)));
            (primitive.centre - half, primitive.centre + half)
        });
        let (low, high) =
            corners.fold((Vec3A::MAX, Vec3A::MIN), |all, one| (all.0.min(one.0), all.1.max(one.1)));
        if members.len() <= LEAF {
            return Self { low, high, branches: Vec::new(), leaves: members.to_vec() };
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
            branches: halves.map(|half| Self::over(primitives, half)).collect(),
            leaves: Vec::new(),
        }
    }

    fn gather(&self, touches: &impl Fn(Vec3A, Vec3A) -> bool, found: &mut Vec<usize>) {
        if touches(self.low, self.high) {
            found.extend(&self.leaves);
            self.branches.iter().for_each(|branch| branch.gather(touches, found));
        }
    }
}

impl<'a> Rays<'a> {
    pub fn new(primitives: &'a [Primitive]) -> Self {
        let root = Node::over(primitives, &mut Vec::from_iter(0..primitives.len()));
        Self { primitives, root, found: Vec::new(), crossings: Vec::new() }
    }

    /// Blends and cuts depend on the model's order, so what is found is put back into it.
    fn find(&mut self, touches: impl Fn(Vec3A, Vec3A) -> bool) {
        self.found.clear();
        self.root.gather(&touches, &mut self.found);
        self.found.sort_unstable();
    }

    /// The first surface within `range`, and the index of its primitive.
    pub fn cast(&mut self, origin: Vec3A, direction: Vec3A, range: f32) -> Option<(Vec3A, usize)> {
        let pace = direction.recip();
        self.find(|low, high| {
            let (one, other) = ((low - origin) * pace, (high - origin) * pace);
            one.min(other).max_element().max(0.0) <= one.max(other).min_element().min(range)
        });
        self.crossings.clear();
        self.crossings.extend(
            self.found.iter().filter_map(|&index| cross(&self.primitives[index], origin, direction, range)),
        );
        let (point, hit) = march(&self.crossings, origin, direction, range)?;
        self.found
            .iter()
            .find(|&&index| std::ptr::eq(&self.primitives[index], hit))
            .map(|&index| (point, index))
    }

    /// The distance to the nearest surface, for points within `reach` of `around`.
    pub fn field_near(&mut self, around: Vec3A, reach: f32) -> impl Fn(Vec3A) -> f32 {
        self.find(|low, high| around.clamp(low, high).distance(around) < reach);
        let primitives = self.primitives;
        self.found.retain(|&index| {
            (primitives[index].local(around).abs() - primitives[index].bounds()).max_element() < reach
        });
        |point| field(self.found.iter().map(|&index| &self.primitives[index]), point).0
    }

    pub fn normal(&mut self, point: Vec3A) -> Vec3A {
        let distance = self.field_near(point, 0.5);
        (Vec3A::from(Vec3A::AXES.map(|axis| distance(point + axis * 0.15))) - distance(point))
            .normalize_or(Vec3A::Z)
    }

    /// How open a surface is to the sky, from 0 to 1.
    pub fn openness(&mut self, point: Vec3A, normal: Vec3A) -> f32 {
        let distance = self.field_near(point, 2.0 * REACH);
        let clearance = |height: f32| {
            (distance(point + normal * height).min(point.z.abs() + height) / height).clamp(0.0, 1.0)
        };
        [0.3, 0.7, 1.4].map(|share| clearance(share * REACH)).iter().sum::<f32>() / 3.0
    }
}
