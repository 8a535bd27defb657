//! What fire, ice and poison leave behind.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::crypt::CreatureRules;
use crate::content::enemy::Element;
use crate::content::units::Ticks;

const DAMAGE_INTERVAL: Ticks = Ticks(40);

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Ailments {
    /// Damage still to come.
    pub fire: i32,
    pub poison: i32,
    pub chill: Ticks,
}

impl Ailments {
    /// Takes on a hit. Fire does half as much again, quickly, and poison all of it again, slowly.
    pub(super) fn apply(&mut self, element: Element, damage: i32, rules: &CreatureRules) {
        match element {
            _ if damage <= 0 => {}
            Element::Physical => {}
            Element::Fire => self.fire = self.fire.saturating_add((damage + 1) / 2),
            Element::Poison => self.poison = self.poison.saturating_add(damage),
            Element::Ice => self.chill = rules.chill,
        }
    }

    /// Lets a tick pass, and returns the damage that falls due in it.
    pub(super) fn tick_ailments(&mut self, age: u32) -> i32 {
        self.chill.count_down();
        if !DAMAGE_INTERVAL.divides(age) {
            return 0;
        }
        let draw = |pool: &mut i32, share: u32| {
            let due = (*pool).max(0).unsigned_abs().div_ceil(share).cast_signed();
            *pool -= due;
            due
        };
        draw(&mut self.fire, 2).saturating_add(draw(&mut self.poison, 4))
    }

    /// The share of its speed, in percent, that is left to whoever has them.
    pub(super) fn speed(&self, rules: &CreatureRules) -> i32 {
        if self.chill.is_running() { rules.chilled_speed.0 } else { 100 }
    }
}
