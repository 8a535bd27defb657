//! What the monster can use in the crypt, and what comes of it.

use super::level::centre_of;
use super::{Crypt, CryptFixtureKind, TickContext};
use crate::content::crypt::CryptRules;
use crate::content::units::Length;
use crate::sim::items::Container;
use crate::sim::skirmish::{ArenaRules, MoveOrder, Point};
use crate::sim::{Event, FixtureId, Refusal, Target};

impl Crypt {
    /// What [`crate::sim::Command::Use`] would act on. Flames and pots come last, since they are everywhere.
    pub fn nearest_usable(&self, rules: &CryptRules) -> Option<Target> {
        let fixtures =
            self.floor.numbered_fixtures().filter(|(_, fixture)| fixture.is_usable()).map(|(id, fixture)| {
                let is_common = matches!(
                    fixture.kind,
                    CryptFixtureKind::Sconce | CryptFixtureKind::Brazier(_) | CryptFixtureKind::Breakable(_)
                );
                (is_common, fixture.at, Target::Fixture(id))
            });
        let piles = self.floor.piles.iter().filter(|pile| !pile.items.is_empty());
        let piles = piles.map(|pile| {
            (
                pile.visited && pile.container == Container::Bag,
                centre_of(pile.tile),
                Target::Pile(pile.tile.0, pile.tile.1),
            )
        });
        let from = self.monster.body.at;
        let near = fixtures.chain(piles).filter(|(_, at, _)| at.is_within(rules.monster.reach, from));
        near.min_by_key(|&(is_common, at, _)| (is_common, at.distance_squared(from)))
            .map(|(.., target)| target)
    }

    pub(super) fn is_at_hand(&self, at: Point, reach: Length) -> bool {
        at.is_within(reach, self.monster.body.at) && self.floor.is_in_sight(self.monster.body.at, at)
    }

    pub(super) fn use_fixture(&mut self, FixtureId(index): FixtureId, ctx: &mut TickContext) {
        let Some(fixture) = self.floor.fixtures.get_mut(index).filter(|fixture| fixture.is_usable()) else {
            return;
        };
        let at = fixture.at;
        match fixture.kind {
            CryptFixtureKind::Sconce | CryptFixtureKind::Brazier(_) | CryptFixtureKind::Lamp(_) => {
                match fixture.done {
                    true => self.kindle_within(at, Length::ZERO, ctx),
                    false => self.fight(ctx).douse(at, Length::ZERO),
                }
            }
            CryptFixtureKind::Mirror => {
                fixture.progress ^= 1;
                ctx.events.push(Event::MirrorTurned { at });
            }
            CryptFixtureKind::SecretWall(_) => self.open_secret(index, ctx),
            CryptFixtureKind::Altar => {
                self.pay_altar(index, ctx).unwrap_or_else(|refusal| ctx.refuse(refusal))
            }
            CryptFixtureKind::Ware => self.buy_ware(index, ctx).unwrap_or_else(|refusal| ctx.refuse(refusal)),
            CryptFixtureKind::Key => {
                fixture.done = true;
                self.keys = self.keys.saturating_add(1);
                ctx.events.push(Event::KeyTaken);
            }
            CryptFixtureKind::Gate(_) if self.keys < fixture.progress => ctx.refuse(Refusal::Locked),
            CryptFixtureKind::Gate(_) => {
                fixture.done = true;
                self.keys -= fixture.progress;
                self.floor.rebuild_field();
                ctx.events.push(Event::Unlocked { at });
            }
            CryptFixtureKind::Breakable(_) | CryptFixtureKind::Cage => {
                self.monster.order = MoveOrder::None;
                self.fight(ctx).strike(at);
            }
            CryptFixtureKind::Shrine => {
                fixture.progress = 1;
                ctx.events.push(Event::Lit { at });
            }
            CryptFixtureKind::Pedestal => {
                fixture.done = true;
                ctx.events.push(Event::Progress);
            }
            CryptFixtureKind::Portal => self.finish_quest(ctx),
            CryptFixtureKind::StairsDown => self.descend(ctx),
            CryptFixtureKind::StairsUp => self.climb(ctx),
            CryptFixtureKind::Candles(_)
            | CryptFixtureKind::Door(_)
            | CryptFixtureKind::Furniture(_)
            | CryptFixtureKind::Trap(_)
            | CryptFixtureKind::Web
            | CryptFixtureKind::Seal(_)
            | CryptFixtureKind::Crystal(_)
            | CryptFixtureKind::Lens
            | CryptFixtureKind::Merchant
            | CryptFixtureKind::CagedChest => {}
        }
    }
}
