//! What the hero's stats come to in a fight.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::Hero;
use crate::content::combat::Move;
use crate::content::effect::Element;
use crate::content::units::{Length, percent_of};
use crate::content::{Id, Rules, Stat};
use crate::sim::GameRng;
use crate::sim::skirmish::MoveId;

/// The armour that halves a blow.
const HALF_DAMAGE_ARMOUR: i32 = 100;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Damage {
    pub physical: i32,
    pub fire: i32,
    pub ice: i32,
    pub poison: i32,
    pub critical: bool,
}

impl Hero {
    pub fn max_health(&self) -> i32 {
        self.stat(Stat::MaxHealth).max(1)
    }

    /// The physical damage of a blow that is not critical.
    pub fn blow_range(&self) -> RangeInclusive<i32> {
        let [least, most] = [Stat::DamageMin, Stat::DamageMax]
            .map(|end| self.boosted(self.stat(end), Stat::DamageBonus).max(1));
        least..=most.max(least)
    }

    pub fn mean_blow(&self) -> i32 {
        self.blow_range().start().midpoint(*self.blow_range().end())
    }

    /// So many points of damage, in percent of the blow of a hero with no levels or gear.
    pub fn as_percent_of_bare_blow(&self, points: i32) -> i32 {
        let [least, most] =
            [Stat::DamageMin, Stat::DamageMax].map(|end| self.base.get(&end).map_or(0, |amount| amount.0));
        points * 100 / least.midpoint(most).max(1)
    }

    /// So many points of healing or damage, grown in step with its health.
    pub fn scaled_to_health(&self, points: i32) -> i32 {
        percent_of(
            points,
            self.max_health() * 100 / self.base.get(&Stat::MaxHealth).map_or(1, |amount| amount.0.max(1)),
        )
    }

    pub fn weapon_class<'r>(&self, rules: &'r Rules) -> &'r Id {
        let (moves, base) =
            (&rules.combat.moves, self.weapon().and_then(|weapon| rules.items.bases.get(&weapon.base)));
        base.map_or(&moves.unarmed, |base| base.class.as_ref().unwrap_or(&moves.armed))
    }

    /// Those of its weapon, in order.
    pub fn strikes<'r>(&self, rules: &'r Rules) -> &'r [Move] {
        &rules.combat.moves.strikes[self.weapon_class(rules)]
    }

    pub fn reach_percent(&self) -> i32 {
        100 + self.stat(Stat::Reach).clamp(-50, 400)
    }

    /// How near an enemy's edge must be for a strike to land.
    pub fn strike_range(&self, strike: MoveId, rules: &Rules) -> Length {
        strike.of(self, rules).map_or(Length::ZERO, |strike| strike.range.percent(self.reach_percent()))
    }

    pub fn roll_blow(&self, rng: &mut GameRng) -> Damage {
        let physical = rng.random_range(self.blow_range());
        let critical = self.passes(Stat::CriticalChance, rng);
        Damage {
            physical: if critical { self.boosted(physical, Stat::CriticalDamage) } else { physical },
            fire: self.stat(Stat::FireDamage).max(0),
            ice: self.stat(Stat::IceDamage).max(0),
            poison: self.stat(Stat::PoisonDamage).max(0),
            critical,
        }
    }

    /// The percent taken off damage of `element`.
    pub fn protection(&self, element: Element) -> i32 {
        match element {
            Element::Physical => {
                let armour = self.stat(Stat::Armour).max(0);
                100 * armour / (armour + HALF_DAMAGE_ARMOUR)
            }
            Element::Fire => self.stat(Stat::FireResistance),
            Element::Ice => self.stat(Stat::IceResistance),
            Element::Poison => self.stat(Stat::PoisonResistance),
        }
    }

    /// What is left of `amount` after armour or resistance. Any damage leaves at least 1.
    pub fn mitigate(&self, amount: i32, element: Element) -> i32 {
        if amount <= 0 {
            return 0;
        }
        let tenths = percent_of(amount.saturating_mul(10), 100 - self.protection(element));
        ((tenths + 5) / 10).max(1)
    }

    /// Whether a blow is dodged or blocked.
    pub fn dodges(&self, rng: &mut GameRng) -> bool {
        self.passes(Stat::Dodge, rng) || self.passes(Stat::Block, rng)
    }

    fn passes(&self, chance: Stat, rng: &mut GameRng) -> bool {
        rng.random_range(0..100) < self.stat(chance)
    }
}
