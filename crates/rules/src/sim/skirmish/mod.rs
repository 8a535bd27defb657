//! What every place with fighting shares: geometry, bodies, the ground they stand on, paths, attacks and missiles.

mod body;
mod field;
mod foe;
mod geometry;
mod hit;
mod missile;
mod route;
mod will;

pub use body::Body;
pub use field::{Field, Footing, Obstacle};
pub use foe::{
    Corpse, Deed, Foe, FoeId, FoesSetAside, Quarry, STAGGER, Upshot, index_of, met_by_ray, part_bodies,
};
pub use geometry::{Heading, Point};
pub use hit::Hit;
pub use missile::{Missile, Side};
pub use route::{Route, SearchBudget};
pub use will::{Order, Queued};

/// However many rays mods add up to, a glare is a fan of no more than this.
pub const MOST_RAYS: i32 = 15;
