//! What every place with fighting shares: geometry, bodies, the ground they stand on, paths, attacks and missiles.

mod body;
mod field;
mod foe;
mod geometry;
mod hit;
mod missile;
mod route;
mod will;

pub(crate) use body::Body;
pub(crate) use field::{Field, Footing, Obstacle};
pub(crate) use foe::{
    Corpse, Deed, Foe, FoeId, FoesSetAside, Quarry, STAGGER, Upshot, index_of, met_by_ray, part_bodies,
};
pub(crate) use geometry::{Heading, Point};
pub(crate) use hit::Hit;
pub(crate) use missile::{Missile, Side};
pub(crate) use route::{Route, SearchBudget};
pub(crate) use will::{Order, Queued};

/// However many rays mods add up to, a glare is a fan of no more than this.
pub(crate) const MOST_RAYS: i32 = 15;
