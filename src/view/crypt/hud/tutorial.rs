//! The crypt's tutorial prompts, and when each is shown.

use crate::content::crypt::{Aura, CryptRules};
use crate::content::item::ItemKind;
use crate::content::units::Length;
use crate::sim::Event;
use crate::sim::crypt::level::centre_of;
use crate::sim::crypt::{Creature, CryptFixtureKind, CryptRef};
use crate::sim::items::InventoryChange;
use crate::view::hud;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::view::crypt) enum CryptTutorialStep {
    Walk,
    Drink,
    Swing,
    Loot,
    Wear,
    Ray,
    Shell,
    Ghoul,
    Wraith,
    Trap,
    Flames,
    Sneak,
    Map,
}

impl CryptTutorialStep {
    pub fn is_needed(self, CryptRef { crypt, hero, .. }: CryptRef, rules: &CryptRules) -> bool {
        let (floor, monster) = (&crypt.floor, &crypt.monster);
        let is_near = |at, tiles| {
            monster.body.at.is_within(Length::tiles(tiles), at) && floor.is_in_sight(monster.body.at, at)
        };
        let meets = |is_it: &dyn Fn(&Creature) -> bool| {
            floor.creatures.iter().any(|creature| is_it(creature) && is_near(creature.body.at, 6.0))
        };
        let finds = |is_it: &dyn Fn(CryptFixtureKind) -> bool| {
            floor.fixtures.iter().any(|fixture| is_it(fixture.kind) && is_near(fixture.at, 3.5))
        };
        match self {
            Self::Walk => true,
            Self::Drink => monster.missing_health(hero) > monster.body.health && hero.healing_potions() > 0,
            Self::Swing | Self::Ray => meets(&|creature| creature.is_alerted),
            Self::Loot => floor.piles.iter().any(|pile| !pile.visited && is_near(centre_of(pile.tile), 6.0)),
            Self::Wear => {
                hero.weapon().is_none()
                    && hero.inventory().carried().any(|(_, item)| item.kind == ItemKind::Weapon)
            }
            Self::Shell => meets(&|creature| creature.of(rules).traits.frontal_damage.is_some()),
            Self::Ghoul => meets(&|creature| creature.of(rules).traits.shuns_flame.is_some()),
            Self::Wraith => meets(&|creature| creature.of(rules).traits.snuffs_flame),
            Self::Trap => finds(&|kind| matches!(kind, CryptFixtureKind::Trap(_))),
            Self::Flames => finds(&|kind| matches!(kind, CryptFixtureKind::Brazier(Aura::Burn | Aura::Slow))),
            Self::Sneak => crypt.tally.kills >= 8 && !meets(&|_| true),
            Self::Map => crypt.tally.kills >= 1 && !meets(&|_| true),
        }
    }
}

impl hud::TutorialStep for CryptTutorialStep {
    const GROUP: &str = "crypt.lesson";
    const ALL: &[Self] = {
        use CryptTutorialStep::*;
        &[Walk, Drink, Flames, Trap, Swing, Ghoul, Shell, Wraith, Loot, Wear, Ray, Sneak, Map]
    };

    fn shown_by(event: &Event) -> Option<Self> {
        Some(match event {
            Event::Footstep { .. } => Self::Walk,
            Event::Inventory(InventoryChange::Drank { .. }) => Self::Drink,
            Event::Inventory(InventoryChange::Equipped) => Self::Wear,
            Event::EnemyKilled { .. } => Self::Swing,
            Event::PileOpened { .. } => Self::Loot,
            Event::Ray { .. } => Self::Ray,
            Event::Hid => Self::Sneak,
            _ => return None,
        })
    }
}
