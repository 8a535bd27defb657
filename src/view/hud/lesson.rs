//! What the tutorial teaches, and when the lessons that every fight shares are needed.

use serde::Serialize;

use super::ControlLabels;
use crate::content::units::Length;
use crate::content::{Phrase, Rules, Text, id_of, phrase};
use crate::sim::items::InventoryChange;
use crate::sim::skirmish::{Arena, Monster, MoveId, MoveOrder};
use crate::sim::{Event, Hero};
use crate::view::input::Action;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::view) enum Lesson {
    Walk,
    Strike,
    Dodge,
    CloseCall,
    Roar,
    Ray,
    /// Each ability and each class of weapon is a lesson of its own.
    Ability1,
    Ability2,
    Weapon,
    Drink,

    Instinct,
    Pounce,
    Eat,
    Hide,
    Shut,
    Cover,
    Cage,
    Douse,
    Strongbox,
    Pike,
    Torch,

    Loot,
    Wear,
    Sneak,
    Map,
    Trap,
    Flames,
    Shell,
    Ghoul,
    Wraith,
}

impl Lesson {
    fn ability_slot(self) -> Option<usize> {
        [Self::Ability1, Self::Ability2].iter().position(|lesson| *lesson == self)
    }

    /// The button that flashes while it is taught on a touch screen.
    pub(super) fn button(self) -> Option<Action> {
        Some(match self {
            Self::Strike => Action::Strike,
            Self::Dodge | Self::CloseCall | Self::Pounce => Action::Dodge,
            Self::Roar | Self::Ray | Self::Pike => Action::Power,
            Self::Ability1 => Action::Ability1,
            Self::Ability2 => Action::Ability2,
            Self::Drink => Action::Drink,
            Self::Shut | Self::Sneak => Action::Shut,
            Self::Wear => Action::Inventory,
            _ => return None,
        })
    }

    /// The name that the settings remember it by.
    pub(super) fn id(self, hero: &Hero, rules: &Rules) -> Phrase {
        match self.ability_slot().and_then(|slot| hero.ability(slot)) {
            Some(ability) => phrase!("ability.{ability}"),
            None if self == Self::Weapon => phrase!("class.{}", hero.weapon_class(rules)),
            None => id_of(self),
        }
    }

    /// Whether it is learnt only by doing it. The rest are learnt once they have been read.
    pub(super) fn takes_practice(self) -> bool {
        matches!(self, Self::Walk | Self::Strike | Self::Dodge | Self::Roar | Self::Ray | Self::Drink)
    }

    /// The lesson that an event proves the player knows.
    pub(super) fn shown_by(event: &Event, monster: &Monster) -> Option<Self> {
        Some(match event {
            Event::Footstep { .. } if monster.order != MoveOrder::None => Self::Walk,
            // Only a strike that instinct made leaves the monster free.
            Event::MoveBegan { id: MoveId::Strike(_), .. } if !monster.is_free() => Self::Strike,
            Event::MoveBegan { id: MoveId::Lurch | MoveId::Pounce, .. } => Self::Dodge,
            Event::MoveBegan { id: MoveId::Roar, .. } => Self::Roar,
            Event::MoveBegan { id: MoveId::Ray, .. } => Self::Ray,
            Event::MoveBegan { id: MoveId::Ability(0), .. } => Self::Ability1,
            Event::MoveBegan { id: MoveId::Ability(_), .. } => Self::Ability2,
            Event::Inventory(InventoryChange::Drank { .. }) => Self::Drink,
            Event::Inventory(InventoryChange::Equipped) => Self::Wear,
            Event::Ate => Self::Eat,
            Event::DwarfFreed { .. } => Self::Cage,
            Event::StrongboxOpened { .. } => Self::Strongbox,
            Event::PileOpened { .. } | Event::Inventory(InventoryChange::Taken(_)) => Self::Loot,
            _ => return None,
        })
    }

    /// For the lessons that every place with fighting teaches.
    pub fn is_needed_in<A: Arena>(self, arena: &A, hero: &Hero, rules: &Rules) -> bool {
        let (monster, is_night) = (arena.monster(), arena.is_night(rules));
        let hunters = |tiles| {
            let is_near = move |at| monster.body.at.is_within(Length::tiles(tiles), at);
            arena.enemies().iter().filter(move |enemy| enemy.is_alerted && is_near(enemy.body.at)).count()
        };
        let can_use = |id| monster.ready(id, hero, rules).is_ok();
        match self {
            Self::Walk => true,
            Self::Strike => hunters(4.5) > 0,
            Self::Dodge | Self::CloseCall => hunters(3.0) > 0,
            Self::Roar => !is_night && hunters(3.5) >= 3 && can_use(MoveId::Roar),
            Self::Ray => is_night && hunters(6.0) > 0 && can_use(MoveId::Ray),
            Self::Ability1 => hunters(5.0) > 0 && can_use(MoveId::Ability(0)),
            Self::Ability2 => hunters(5.0) > 0 && can_use(MoveId::Ability(1)),
            Self::Weapon => hero.weapon().is_some(),
            Self::Drink => monster.missing_health(hero) > monster.body.health && hero.healing_potions() > 0,
            _ => false,
        }
    }

    /// A lesson has its own line for a device only where the general one does not fit.
    pub(super) fn line(self, hero: &Hero, rules: &Rules, labels: &ControlLabels, text: &Text) -> Phrase {
        let plain = phrase!("lesson.{}", id_of(self));
        let (key, id) = (&labels.taught_device().wording(&plain, text), self.id(hero, rules));
        match self.ability_slot() {
            Some(slot) => {
                let (name, effect) = (text.noun(&phrase!("{id}.name")), text.noun(&phrase!("{id}.effect")));
                text.phrase(
                    key,
                    &[("key", &labels.name(Action::ABILITIES[slot])), ("name", &name), ("effect", &effect)],
                )
            }
            None if self == Self::Weapon => text.get(&id).into(),
            None => labels.fill(key, text),
        }
    }
}
