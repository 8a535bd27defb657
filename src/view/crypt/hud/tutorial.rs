//! The lessons of the crypt, and when each is needed.

use crate::content::Rules;
use crate::content::crypt::Aura;
use crate::content::item::ItemKind;
use crate::content::units::Length;
use crate::sim::crypt::level::centre_of;
use crate::sim::crypt::{Creature, CryptFixtureKind, CryptRef};
use crate::view::hud::Lesson::{self, *};

pub(super) const LESSONS: &[Lesson] = &[
    Walk, Drink, Flames, Trap, Strike, Dodge, Ghoul, Shell, Wraith, Loot, Wear, Weapon, Ray, Ability1,
    Ability2, CloseCall, Sneak, Map,
];

pub(super) fn is_needed(lesson: Lesson, CryptRef { crypt, hero, .. }: CryptRef, rules: &Rules) -> bool {
    let (floor, from) = (&crypt.floor, crypt.monster.body.at);
    let is_near = |at, tiles| from.is_within(Length::tiles(tiles), at) && floor.is_in_sight(from, at);
    let meets = |is_it: &dyn Fn(&Creature) -> bool| {
        floor.creatures.iter().any(|creature| is_it(creature) && is_near(creature.body.at, 6.0))
    };
    let finds = |is_it: &dyn Fn(CryptFixtureKind) -> bool| {
        floor.fixtures.iter().any(|fixture| is_it(fixture.kind) && is_near(fixture.at, 3.5))
    };
    match lesson {
        Loot => floor
            .piles
            .iter()
            .any(|pile| !pile.visited && !pile.is_pocketed() && is_near(centre_of(pile.tile), 6.0)),
        Wear => {
            hero.weapon().is_none()
                && hero.inventory().carried().any(|(_, item)| item.kind == ItemKind::Weapon)
        }
        Shell => meets(&|creature| creature.of(&rules.crypt).traits.frontal_damage.is_some()),
        Ghoul => meets(&|creature| creature.of(&rules.crypt).traits.shuns_flame.is_some()),
        Wraith => meets(&|creature| creature.of(&rules.crypt).traits.snuffs_flame),
        Trap => finds(&|kind| matches!(kind, CryptFixtureKind::Trap(_))),
        Flames => finds(&|kind| matches!(kind, CryptFixtureKind::Brazier(Aura::Burn | Aura::Slow))),
        Sneak => crypt.tally.kills >= 8 && !meets(&|_| true),
        Map => crypt.tally.kills >= 1 && !meets(&|_| true),
        shared => shared.is_needed_in(crypt, hero, rules),
    }
}
