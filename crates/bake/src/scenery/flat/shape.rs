//! Flat shapes as signed distances: pixels, negative inside, with y down and angles clockwise from +x.

use std::rc::Rc;

use glam::{Vec2, vec2};

use crate::space::Number;

/// A vector or two numbers.
pub(crate) trait Point: Copy {
    fn place(self) -> Vec2;
}
impl Point for Vec2 {
    fn place(self) -> Vec2 {
        self
    }
}
impl<X: Number, Y: Number> Point for (X, Y) {
    fn place(self) -> Vec2 {
        vec2(self.0.real(), self.1.real())
    }
}

pub(crate) fn polar(degrees: impl Number, radius: impl Number) -> Vec2 {
    Vec2::from_angle(degrees.real().to_radians()) * radius.real()
}

#[derive(Clone)]
pub(crate) struct Shape(Rc<dyn Fn(Vec2) -> f32>);

impl Shape {
    pub(crate) fn new(distance: impl Fn(Vec2) -> f32 + 'static) -> Self {
        Self(Rc::new(distance))
    }

    pub(crate) fn distance(&self, at: Vec2) -> f32 {
        self.0(at)
    }

    pub(crate) fn union(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts: Vec<_> = parts.into_iter().collect();
        Self::new(move |at| parts.iter().map(|part| part.distance(at)).fold(f32::MAX, f32::min))
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self::union([self, other])
    }

    pub(crate) fn minus(self, other: Self) -> Self {
        Self::new(move |at| self.distance(at).max(-other.distance(at)))
    }

    pub(crate) fn within(self, other: Self) -> Self {
        Self::new(move |at| self.distance(at).max(other.distance(at)))
    }

    pub(crate) fn grown(self, by: impl Number) -> Self {
        let by = by.real();
        Self::new(move |at| self.distance(at) - by)
    }

    /// A line of the given half-width along this shape's edge.
    pub(crate) fn rim(self, half_width: impl Number) -> Self {
        Self::new(move |at| self.distance(at).abs()).grown(half_width)
    }

    pub(crate) fn moved(self, by: impl Point) -> Self {
        let by = by.place();
        Self::new(move |at| self.distance(at - by))
    }

    pub(crate) fn turned(self, degrees: impl Number) -> Self {
        let back = polar(-degrees.real(), 1);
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

pub(crate) fn disc(centre: impl Point, radius: impl Number) -> Shape {
    Shape::new(Vec2::length).grown(radius).moved(centre)
}

pub(crate) fn oval(centre: impl Point, radii: impl Point) -> Shape {
    let radii = radii.place();
    Shape::new(move |at| ((at / radii).length() - 1.0) * radii.min_element()).moved(centre)
}

pub(crate) fn rect(centre: impl Point, half_size: impl Point) -> Shape {
    let half_size = half_size.place();
    Shape::new(move |at| (at.abs() - half_size).max_element()).moved(centre)
}

/// The pointed oval of an eye or a leaf, lying along x.
pub(crate) fn almond(centre: impl Point, half_size: impl Point) -> Shape {
    let half = half_size.place();
    let radius = half.length_squared() / (2.0 * half.y);
    disc((0, radius - half.y), radius).within(disc((0, half.y - radius), radius)).moved(centre)
}

/// How far along the segment the point nearest `at` lies, from 0 to 1, and the distance to it.
fn nearest_on(from: Vec2, to: Vec2, at: Vec2) -> (f32, f32) {
    let along = ((at - from).dot(to - from) / from.distance_squared(to).max(1e-6)).clamp(0.0, 1.0);
    (along, at.distance(from.lerp(to, along)))
}

fn places(points: &[impl Point]) -> Vec<Vec2> {
    points.iter().map(|point| point.place()).collect()
}

/// Straight segments through `points`, whose half-width is `radius` of the fraction travelled.
fn trail(points: Vec<Vec2>, radius: impl Fn(f32) -> f32 + 'static) -> Shape {
    let segments = (points.len() - 1) as f32;
    Shape::new(move |at| {
        let each = points.windows(2).enumerate().map(|(index, ends)| {
            let (along, distance) = nearest_on(ends[0], ends[1], at);
            distance - radius((index as f32 + along) / segments)
        });
        each.fold(f32::MAX, f32::min)
    })
}

/// Straight segments through `points`, tapering from one half-width to another.
pub(crate) fn line(points: &[impl Point], first: impl Number, last: impl Number) -> Shape {
    let (first, last) = (first.real(), last.real());
    trail(places(points), move |along| first + (last - first) * along)
}

/// Like [`line`], with the corners cut until it is smooth.
pub(crate) fn curve(points: &[impl Point], first: impl Number, last: impl Number) -> Shape {
    let mut points = places(points);
    for _ in 0..2 {
        let cut = points.windows(2).flat_map(|ends| [0.25, 0.75].map(|along| ends[0].lerp(ends[1], along)));
        points = [points[0]].into_iter().chain(cut).chain(points.last().copied()).collect();
    }
    line(&points, first, last)
}

/// Part of a circle round the origin, `half_width` thick in the middle and pointed at both ends.
pub(crate) fn sweep(
    radius: impl Number,
    from: impl Number,
    to: impl Number,
    half_width: impl Number,
) -> Shape {
    let (from, to, half_width) = (from.real(), to.real(), half_width.real());
    let points = (0..=24).map(|step| polar(from + (to - from) * step as f32 / 24.0, radius)).collect();
    trail(points, move |along| 0.3 + (half_width - 0.3) * (along * std::f32::consts::PI).sin())
}

pub(crate) fn polygon(points: &[impl Point]) -> Shape {
    let points = places(points);
    Shape::new(move |at| {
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
pub(crate) fn star(centre: impl Point, points: u16, outer: impl Number, inner: impl Number) -> Shape {
    let radii = [outer.real(), inner.real()];
    let corner =
        |index: u16| polar(f32::from(index) * 180.0 / f32::from(points) - 90.0, radii[index as usize % 2]);
    polygon(&(0..points * 2).map(corner).collect::<Vec<_>>()).moved(centre)
}
