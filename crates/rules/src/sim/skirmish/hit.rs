//! One piece of damage on its way to a body.

use super::Point;
use crate::content::Id;
use crate::content::effect::{Blow, Element};
use crate::content::units::Length;

/// What set an effect going.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Strike,
    Finisher,
    Dodge,
    Power,
    Ability,
    /// A trigger, a status, a missile or the place itself. Its hits set off no triggers.
    Passive,
    Zone,
}

impl Cause {
    pub fn is_strike(self) -> bool {
        matches!(self, Self::Strike | Self::Finisher)
    }
}

#[derive(Debug, Clone)]
pub struct Hit {
    pub damage: i32,
    pub element: Element,
    pub from: Point,
    /// Below zero, it pulls.
    pub knock_back: Length,
    /// No shield softens it.
    pub overhead: bool,
    /// It breaks an attack that is winding up.
    pub heavy: bool,
    pub critical: bool,
    pub status: Option<Id>,
    pub cause: Cause,
}

impl Hit {
    pub fn new(damage: i32, from: Point, knock_back: Length) -> Self {
        Self {
            damage,
            element: Element::Physical,
            from,
            knock_back,
            overhead: false,
            heavy: false,
            critical: false,
            status: None,
            cause: Cause::Passive,
        }
    }

    pub fn of(blow: &Blow, from: Point) -> Self {
        Self {
            overhead: blow.heavy,
            heavy: blow.heavy,
            status: blow.status.clone(),
            ..Self::new(blow.damage.0, from, blow.knock_back * if blow.pulls { -1 } else { 1 })
        }
    }

    /// Damage with no force behind it.
    pub fn direct(damage: i32, from: Point) -> Self {
        Self { overhead: true, ..Self::new(damage, from, Length::ZERO) }
    }
}
