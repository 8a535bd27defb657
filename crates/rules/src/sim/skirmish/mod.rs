//! What every place with fighting shares: geometry, bodies, the ground they stand on, paths, attacks and missiles.

mod body;
mod enemy;
mod field;
mod geometry;
mod hit;
mod missile;
mod orders;
mod route;

pub use body::Body;
pub use enemy::{
    Corpse, EnemiesSetAside, Enemy, EnemyAction, EnemyId, EnemyState, EnemyTarget, STAGGER, hit_by_ray,
    index_of, separate_bodies,
};
pub use field::{Field, Footing, Obstacle};
pub use geometry::{Heading, Point};
pub use hit::Hit;
pub use missile::{Missile, Team};
pub use orders::{InputBuffer, MoveOrder};
pub use route::{Route, SearchBudget};

/// However many rays mods add up to, one use of the ray is a fan of no more than this.
pub const MAX_RAYS: i32 = 15;
