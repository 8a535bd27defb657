//! The monster and its fighting, as every place with an [`Arena`] shows them.

mod aiming_mark;
mod hud;
mod missiles;
mod monster;
mod sheets;
mod statuses;
mod tooltip;
mod zones;

pub(super) use aiming_mark::AimingMark;
pub(super) use hud::PlaceBar;
pub(super) use monster::metal_tint;
pub(crate) use monster::recolor_hide;
pub(super) use sheets::FightSheets;
pub(super) use zones::ZoneShapes;

use super::camera::Projection;
use crate::art::Art;
use crate::content::Rules;
use crate::content::combat::Move;
use crate::content::units::Ticks;
use crate::raster::DrawList;
use crate::sim::Hero;
use crate::sim::skirmish::{Arena, Enemy, MoveId, Point};

/// One frame's view of a fight. A place calls it from its own passes.
pub(super) struct FightScene<'a, A> {
    pub arena: &'a A,
    pub hero: &'a Hero,
    pub rules: &'a Rules,
    pub sheets: &'a FightSheets,
    pub projection: Projection,
    /// The player's flash setting, from 0 to 1.
    pub flash: f32,
}

impl<A: Arena> FightScene<'_, A> {
    /// Missiles and status icons, over the sprites and the light. `shows` is whether a spot can be seen, and `height`
    /// gives the pixels from an enemy's feet to its health bar.
    pub fn draw_air(
        &self,
        list: &mut DrawList,
        art: &Art,
        shows: impl Fn(Point) -> bool,
        height: impl Fn(&Enemy<A::Details>) -> i32,
    ) {
        self.draw_missiles(list, art, &shows);
        self.draw_status_icons(list, art, &shows, height);
        self.draw_progress(list);
    }
}

/// The whole cooldown of a move, with the hero's stats.
fn cooldown_of(id: MoveId, kind: &Move, hero: &Hero) -> Ticks {
    if matches!(id, MoveId::Ability(_)) { hero.ability_cooldown(kind) } else { kind.cooldown }
}
