//! What every place with fighting shares: geometry, bodies, the ground they stand on, paths and missiles.

mod body;
mod field;
mod geometry;
mod missile;
mod route;

pub(crate) use body::Body;
pub(crate) use field::{Field, Footing, Obstacle};
pub(crate) use geometry::{Heading, Point};
pub(crate) use missile::{Missile, Side};
pub(crate) use route::{Route, SearchBudget};
