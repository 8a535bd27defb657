//! Points and directions on the ground, in fixed point.

use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::units::{Length, TILE};

/// A position, or the difference of two, in [`TILE`]ths of a tile.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "(i32, i32)", into = "(i32, i32)")]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn at_corner(x: i32, y: i32) -> Self {
        Self::new(x * TILE, y * TILE)
    }

    pub fn nearest_corner(self) -> (i32, i32) {
        ((self.x + TILE / 2).div_euclid(TILE), (self.y + TILE / 2).div_euclid(TILE))
    }

    #[inline]
    fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    #[inline]
    pub fn length(self) -> Length {
        Length(self.dot(self).isqrt() as i32)
    }

    #[inline]
    pub fn distance(self, other: Self) -> Length {
        (other - self).length()
    }

    /// Orders points as [`Self::distance`] does, without the square root.
    #[inline]
    pub fn distance_squared(self, other: Self) -> i64 {
        (other - self).dot(other - self)
    }

    #[inline]
    pub fn is_within(self, range: Length, other: Self) -> bool {
        self.distance_squared(other) <= i64::from(range.0).pow(2)
    }

    #[inline]
    pub fn scaled(self, numerator: i32, denominator: i32) -> Self {
        let scale =
            |part: i32| (i64::from(part) * i64::from(numerator) / i64::from(denominator.max(1))) as i32;
        Self::new(scale(self.x), scale(self.y))
    }

    #[inline]
    pub fn heading_to(self, other: Self) -> Heading {
        Heading::of(other - self)
    }

    /// The point `length` from here on the way to `other`, or `other` if that is nearer.
    #[inline]
    pub fn toward(self, other: Self, length: Length) -> Self {
        if self.is_within(length, other) { other } else { self + self.heading_to(other).times(length) }
    }

    /// How far along the segment it first comes within `radius` of this point, if it ever does.
    pub fn met_along(self, radius: Length, from: Self, to: Self) -> Option<Length> {
        let heading = from.heading_to(to);
        let along = Length(((self - from).dot(heading.0) / i64::from(TILE)) as i32);
        let nearest = along.clamp(Length::ZERO, from.distance(to));
        (from + heading.times(nearest))
            .is_within(radius, self)
            .then(|| (along - radius).clamp(Length::ZERO, nearest))
    }
}

impl TryFrom<(i32, i32)> for Point {
    type Error = &'static str;
    fn try_from((x, y): (i32, i32)) -> Result<Self, Self::Error> {
        let is_near = |part: i32| part.unsigned_abs() <= 1024 * TILE as u32;
        if is_near(x) && is_near(y) { Ok(Self::new(x, y)) } else { Err("a point far outside any map") }
    }
}

impl From<Point> for (i32, i32) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl AddAssign for Point {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// A direction, held as a step one tile long.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Heading(Point);

impl Heading {
    pub const TO_VIEWER: Self = Self(Point::new(2896, 2896));

    #[inline]
    pub fn of(offset: Point) -> Self {
        match offset.length() {
            Length::ZERO => Self::TO_VIEWER,
            length => Self(offset.scaled(TILE, length.0)),
        }
    }

    /// Measured from +x toward +y.
    pub fn from_degrees(degrees: i32) -> Self {
        Self(Point::new(cosine(degrees), sine(degrees)))
    }

    #[inline]
    pub fn times(self, length: Length) -> Point {
        self.0.scaled(length.0, TILE)
    }

    pub fn rotated(self, degrees: i32) -> Self {
        let across = Point::new(-self.0.y, self.0.x);
        Self::of(self.0.scaled(cosine(degrees), TILE) + across.scaled(sine(degrees), TILE))
    }

    /// `count` headings, `degrees` apart: this one first, then to either side in turn.
    pub fn fan(self, count: i32, degrees: i32) -> impl Iterator<Item = Self> {
        (0..count)
            .map(move |index| self.rotated((index + 1) / 2 * if index % 2 == 0 { degrees } else { -degrees }))
    }

    /// Whether `other` lies no more than `degrees` to either side.
    #[inline]
    pub fn is_within(self, degrees: i32, other: Self) -> bool {
        degrees >= 180 || self == other || self.0.dot(other.0) >= i64::from(cosine(degrees)) * i64::from(TILE)
    }

    /// This heading after turning at most `degrees` toward `goal`, the shorter way round.
    pub fn turned_toward(self, goal: Self, degrees: i32) -> Self {
        let leftward = Point::new(-self.0.y, self.0.x).dot(goal.0);
        // Small angles are told apart by their sines, since their cosines all round to 1.
        let is_near = self.0.dot(goal.0) > 0 && leftward.abs() <= i64::from(sine(degrees.min(90)) * TILE);
        if is_near || degrees > 90 && self.is_within(degrees, goal) {
            return goal;
        }
        self.rotated(if leftward >= 0 { degrees } else { -degrees })
    }
}

impl Neg for Heading {
    type Output = Self;
    fn neg(self) -> Self {
        Self(Point::ZERO - self.0)
    }
}

/// Bhaskara's fraction, scaled by [`TILE`]. It is within 0.2% and needs no table.
fn sine(degrees: i32) -> i32 {
    let degrees = degrees.rem_euclid(360);
    let product = degrees % 180 * (180 - degrees % 180);
    let size = 4 * product * TILE / (40_500 - product);
    if degrees < 180 { size } else { -size }
}

fn cosine(degrees: i32) -> i32 {
    sine(degrees + 90)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_turn_arrives_by_the_shorter_way() {
        let (mut heading, goal) = (Heading::from_degrees(350), Heading::from_degrees(80));
        let mut steps = 0;
        while heading != goal {
            heading = heading.turned_toward(goal, 1);
            steps += 1;
            assert!(steps < 95);
        }
        assert!(steps > 80, "{steps}");
    }

    #[test]
    fn a_segment_meets_only_what_lies_beside_it() {
        let (from, to, radius) = (Point::ZERO, Point::at_corner(10, 0), Length::tiles(1.0));
        assert_eq!(Point::at_corner(5, 0).met_along(radius, from, to), Some(Length::tiles(4.0)));
        assert_eq!(Point::at_corner(5, 2).met_along(radius, from, to), None);
        assert_eq!(Point::at_corner(-2, 0).met_along(radius, from, to), None);
        assert_eq!(Point::at_corner(12, 0).met_along(radius, from, to), None);
    }
}
