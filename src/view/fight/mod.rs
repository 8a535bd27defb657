//! The monster and its fighting, as every place with an [`Arena`] shows them.

mod missiles;
mod monster;
mod sheets;
mod statuses;
mod zones;

pub(crate) use monster::recolor_hide;
pub(super) use sheets::FightSheets;

use super::camera::Projection;
use crate::art::Art;
use crate::content::Rules;
use crate::raster::DrawList;
use crate::sim::Hero;
use crate::sim::skirmish::{Arena, Enemy, Point};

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
    }
}
