//! Fighting, for every place that has it: the monster and its moves, enemies, effects, statuses and triggers, and the
//! geometry and paths beneath them.
//!
//! A place owns the state and implements [`Arena`]. The rules are methods of [`Fight`], which borrows the place.

mod arena;
mod body;
mod damage;
mod effects;
mod enemy;
mod enemy_actions;
mod field;
mod formation;
mod geometry;
mod hiding;
mod hit;
mod missile;
mod monster;
mod moves;
mod orders;
mod passives;
mod rays;
mod route;
mod status;
mod triggers;
mod upkeep;
mod zone;

pub use arena::Arena;
pub(super) use arena::{ArenaParts, ArenaRules, Fight, Guard};
pub use body::Body;
pub(super) use effects::EffectSource;
pub use enemy::{Corpse, EnemiesSetAside, Enemy, EnemyId, EnemyState, STAGGER, index_of, separate_bodies};
pub(super) use enemy_actions::EnemyAction;
pub use field::{Field, Footing, Obstacle};
pub use geometry::{Heading, Point};
pub use hit::{Cause, Hit};
pub use missile::{Missile, Team};
pub use monster::{Monster, MonsterAction, MoveId, MoveInProgress, MoveOrder};
pub use route::{Route, SearchBudget};
pub use status::{Status, Statuses};
pub use zone::Zone;
