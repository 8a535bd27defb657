//! 2D signed distance fields, in pixels and negative inside. The y axis is down and angles run clockwise from +x.

use std::rc::Rc;

use glam::{Vec2, vec2};

use crate::transform::Number;

/// A vector or two numbers.
pub(crate) trait ToVec2: Copy {
    fn to_vec2(self) -> Vec2;
}
impl ToVec2 for Vec2 {
    fn to_vec2(self) -> Vec2 {
        self
    }
}
impl<X: Number, Y: Number> ToVec2 for (X, Y) {
    fn to_vec2(self) -> Vec2 {
        vec2(self.0.to_f32(), self.1.to_f32())
    }
}

pub(crate) fn polar(degrees: impl Number, radius: impl Number) -> Vec2 {
    Vec2::from_angle(degrees.to_f32().to_radians()) * radius.to_f32()
}

#[derive(Clone)]
pub(crate) struct Sdf2d(Rc<dyn Fn(Vec2) -> f32>);

impl Sdf2d {
    pub(crate) fn new(distance: impl Fn(Vec2) -> f32 + 'static) -> Self {
        Self(Rc::new(distance))
    }

    pub(crate) fn distance(&self, at: Vec2) -> f32 {
        self.0(at)
    }

    pub(crate) fn union_all(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts: Vec<_> = parts.into_iter().collect();
        Self::new(move |at| parts.iter().map(|part| part.distance(at)).fold(f32::MAX, f32::min))
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self::union_all([self, other])
    }

    pub(crate) fn subtract(self, other: Self) -> Self {
        Self::new(move |at| self.distance(at).max(-other.distance(at)))
    }

    pub(crate) fn intersect(self, other: Self) -> Self {
        Self::new(move |at| self.distance(at).max(other.distance(at)))
    }

    pub(crate) fn dilated(self, by: impl Number) -> Self {
        let by = by.to_f32();
        Self::new(move |at| self.distance(at) - by)
    }

    /// A line of the given half-width along this shape's edge.
    pub(crate) fn stroke(self, half_width: impl Number) -> Self {
        Self::new(move |at| self.distance(at).abs()).dilated(half_width)
    }

    pub(crate) fn translated(self, by: impl ToVec2) -> Self {
        let by = by.to_vec2();
        Self::new(move |at| self.distance(at - by))
    }

    pub(crate) fn rotated(self, degrees: impl Number) -> Self {
        let back = polar(-degrees.to_f32(), 1);
        Self::new(move |at| self.distance(back.rotate(at)))
    }

    /// Lays the shape on the isometric ground, where circles are half as tall as they are wide.
    pub(crate) fn on_ground(self) -> Self {
        Self::new(move |at| self.distance(at * vec2(1.0, 2.0)))
    }

    /// This shape and its reflection in the vertical axis.
    pub(crate) fn mirrored(self) -> Self {
        Self::new(move |at| self.distance(at).min(self.distance(vec2(-at.x, at.y))))
    }
}

pub(crate) fn disc(centre: impl ToVec2, radius: impl Number) -> Sdf2d {
    Sdf2d::new(Vec2::length).dilated(radius).translated(centre)
}

pub(crate) fn oval(centre: impl ToVec2, radii: impl ToVec2) -> Sdf2d {
    let radii = radii.to_vec2();
    Sdf2d::new(move |at| ((at / radii).length() - 1.0) * radii.min_element()).translated(centre)
}

pub(crate) fn rect(centre: impl ToVec2, half_size: impl ToVec2) -> Sdf2d {
    let half_size = half_size.to_vec2();
    Sdf2d::new(move |at| (at.abs() - half_size).max_element()).translated(centre)
}

/// The pointed oval of an eye or a leaf, lying along x.
pub(crate) fn almond(centre: impl ToVec2, half_size: impl ToVec2) -> Sdf2d {
    let half = half_size.to_vec2();
    let radius = half.length_squared() / (2.0 * half.y);
    disc((0, radius - half.y), radius).intersect(disc((0, half.y - radius), radius)).translated(centre)
}

/// How far along the segment the point nearest `at` lies, from 0 to 1, and the distance to it.
fn nearest_on(from: Vec2, to: Vec2, at: Vec2) -> (f32, f32) {
    let along = ((at - from).dot(to - from) / from.distance_squared(to).max(1e-6)).clamp(0.0, 1.0);
    (along, at.distance(from.lerp(to, along)))
}

fn to_vec2s(points: &[impl ToVec2]) -> Vec<Vec2> {
    points.iter().map(|point| point.to_vec2()).collect()
}

/// Straight segments through `points`, whose half-width is `radius` of the fraction travelled.
fn polyline(points: Vec<Vec2>, radius: impl Fn(f32) -> f32 + 'static) -> Sdf2d {
    let segments = (points.len() - 1) as f32;
    Sdf2d::new(move |at| {
        let each = points.windows(2).enumerate().map(|(index, ends)| {
            let (along, distance) = nearest_on(ends[0], ends[1], at);
            distance - radius((index as f32 + along) / segments)
        });
        each.fold(f32::MAX, f32::min)
    })
}

/// Straight segments through `points`, tapering from one half-width to another.
pub(crate) fn line(points: &[impl ToVec2], first: impl Number, last: impl Number) -> Sdf2d {
    let (first, last) = (first.to_f32(), last.to_f32());
    polyline(to_vec2s(points), move |along| first + (last - first) * along)
}

/// Like [`line`], smoothed by Chaikin's corner cutting.
pub(crate) fn curve(points: &[impl ToVec2], first: impl Number, last: impl Number) -> Sdf2d {
    let mut points = to_vec2s(points);
    for _ in 0..2 {
        let cut = points.windows(2).flat_map(|ends| [0.25, 0.75].map(|along| ends[0].lerp(ends[1], along)));
        points = [points[0]].into_iter().chain(cut).chain(points.last().copied()).collect();
    }
    line(&points, first, last)
}

/// Part of a circle round the origin, `half_width` thick in the middle and pointed at both ends.
pub(crate) fn tapered_arc(
    radius: impl Number,
    from: impl Number,
    to: impl Number,
    half_width: impl Number,
) -> Sdf2d {
    let (from, to, half_width) = (from.to_f32(), to.to_f32(), half_width.to_f32());
    let points = (0..=24).map(|step| polar(from + (to - from) * step as f32 / 24.0, radius)).collect();
    polyline(points, move |along| 0.3 + (half_width - 0.3) * (along * std::f32::consts::PI).sin())
}

pub(crate) fn polygon(points: &[impl ToVec2]) -> Sdf2d {
    let points = to_vec2s(points);
    Sdf2d::new(move |at| {
        let (mut distance, mut inside) = (f32::MAX, false);
        for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
            distance = distance.min(nearest_on(from, to, at).1);
            let straddles = (from.y > at.y) != (to.y > at.y);
            inside ^= straddles && at.x < from.x + (at.y - from.y) / (to.y - from.y) * (to.x - from.x);
        }
        if inside { -distance } else { distance }
    })
}

/// A star with one point straight up.
pub(crate) fn star(centre: impl ToVec2, points: u16, outer: impl Number, inner: impl Number) -> Sdf2d {
    let radii = [outer.to_f32(), inner.to_f32()];
    let corner =
        |index: u16| polar(f32::from(index) * 180.0 / f32::from(points) - 90.0, radii[index as usize % 2]);
    polygon(&(0..points * 2).map(corner).collect::<Vec<_>>()).translated(centre)
}
