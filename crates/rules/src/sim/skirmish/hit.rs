//! One piece of damage on its way to a body.

use super::Point;
use crate::content::enemy::{Blow, Element};
use crate::content::units::Length;

#[derive(Debug, Clone, Copy)]
pub struct Hit {
    pub damage: i32,
    pub element: Element,
    pub from: Point,
    pub knock_back: Length,
    /// No shield softens it.
    pub overhead: bool,
}

impl Hit {
    pub fn new(damage: i32, from: Point, knock_back: Length) -> Self {
        Self { damage, element: Element::Physical, from, knock_back, overhead: false }
    }

    pub fn of(blow: &Blow, from: Point) -> Self {
        Self::new(blow.damage.0, from, blow.knock_back)
    }

    /// Damage with no force behind it.
    pub fn direct(damage: i32, from: Point) -> Self {
        Self { overhead: true, ..Self::new(damage, from, Length::ZERO) }
    }
}
