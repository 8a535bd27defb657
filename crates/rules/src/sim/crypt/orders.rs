//! Checks each command, and turns it into something for the monster to do.

use super::level::centre_of;
use super::{Crypt, CryptAction, CryptFixtureKind, CryptStage, TickContext};
use crate::content::crypt::CryptRules;
use crate::content::units::Length;
use crate::sim::items::Container;
use crate::sim::skirmish::{EnemyId, MoveOrder, Point};
use crate::sim::{Command, Event, FixtureId, Refusal, Target};

impl Crypt {
    pub(super) fn apply_command(&mut self, command: Command, ctx: &mut TickContext) {
        let monster = &mut self.monster;
        match command {
            Command::Choose(index) => self.choose_quest(index, ctx),
            Command::Halt => monster.order = MoveOrder::None,
            Command::Browse(false) => self.stop_browsing(ctx),
            _ if self.stage != CryptStage::Playing => {}
            Command::Browse(true) => self.browse(self.ground_tile(&ctx.rules.crypt), ctx),
            Command::Inventory(command) => self.handle_items(command, ctx),
            Command::Steer(heading) => monster.order = MoveOrder::Steer(heading),
            Command::GoTo(spot) => match self.floor.field.nearest_open(spot) {
                Some(spot) => monster.order = MoveOrder::GoTo(spot),
                None => ctx.refuse(Refusal::NoWay),
            },
            Command::Approach(target) => match self.position_of(target) {
                Some(at) if self.floor.is_reachable(at) => self.monster.order = MoveOrder::Approach(target),
                _ => ctx.refuse(Refusal::NoWay),
            },
            Command::ShutEye(covered) => self.cover(covered, ctx),
            Command::Strike(_) | Command::Power(_) | Command::Use => monster.queued.hold(command),
            Command::Look(_)
            | Command::Mark(_)
            | Command::Manual(_)
            | Command::GoOn
            | Command::GoHome
            | Command::VillageCommand(_)
            | Command::MineCommand(_) => {}
        }
    }

    fn cover(&mut self, covered: bool, ctx: &mut TickContext) {
        if std::mem::replace(&mut self.monster.covered, covered) != covered {
            ctx.events.push(Event::EyeShut(covered));
        }
    }

    pub fn position_of(&self, target: Target) -> Option<Point> {
        match target {
            Target::Enemy(id) => self.floor.creature(id).map(|creature| creature.body.at),
            Target::Fixture(id) => self.floor.fixture(id).map(|fixture| fixture.at),
            Target::Pile(x, y) => self.floor.piles.at((x, y)).map(|pile| centre_of(pile.tile)),
        }
    }

    /// What [`Command::Use`] would act on. Flames and pots come last, since they are everywhere.
    pub fn in_reach(&self, rules: &CryptRules) -> Option<Target> {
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

    pub(super) fn run_queued(&mut self, ctx: &mut TickContext) {
        match self.monster.queued.take(self.monster.action == CryptAction::Idle) {
            None => {}
            Some(Command::Strike(aim)) => self.swing(aim, ctx),
            Some(Command::Power(aim)) => self.fire_ray(aim, ctx),
            Some(_) => match self.in_reach(&ctx.rules.crypt) {
                Some(target) => self.act_on(target, ctx),
                None => ctx.refuse(Refusal::NothingInReach),
            },
        }
    }

    pub(super) fn follow_order(&mut self, ctx: &mut TickContext) {
        let goes_on = match self.monster.order {
            MoveOrder::None => false,
            MoveOrder::Steer(heading) => {
                self.monster.route.forget();
                self.step(heading, ctx);
                true
            }
            MoveOrder::GoTo(spot) => self.step_toward(spot, ctx),
            MoveOrder::Approach(Target::Enemy(id)) => self.chase(id, ctx),
            MoveOrder::Approach(target) => match self.position_of(target) {
                Some(at) if !self.is_at_hand(at, ctx.rules.crypt.monster.reach.percent(85)) => {
                    self.step_toward(at, ctx)
                }
                Some(_) => {
                    self.act_on(target, ctx);
                    false
                }
                None => false,
            },
        };
        if !goes_on {
            self.monster.order = MoveOrder::None;
        }
    }

    pub(super) fn is_at_hand(&self, at: Point, reach: Length) -> bool {
        at.is_within(reach, self.monster.body.at) && self.floor.is_in_sight(self.monster.body.at, at)
    }

    /// Closes on a creature and swings at it, and returns whether it still lives.
    fn chase(&mut self, id: EnemyId, ctx: &mut TickContext) -> bool {
        let Some(body) = self.floor.creature(id).map(|creature| creature.body.clone()) else { return false };
        if self.is_at_hand(body.at, Self::blow(ctx.hero, &ctx.rules.crypt).reach.percent(85) + body.radius) {
            self.swing(Some(body.at), ctx);
        } else {
            self.step_toward(body.at, ctx);
        }
        true
    }

    fn act_on(&mut self, target: Target, ctx: &mut TickContext) {
        match target {
            Target::Pile(x, y) => self.browse((x, y), ctx),
            Target::Fixture(id) => self.use_fixture(id, ctx),
            Target::Enemy(_) => {}
        }
    }

    pub(super) fn use_fixture(&mut self, FixtureId(index): FixtureId, ctx: &mut TickContext) {
        let Some(fixture) = self.floor.fixtures.get_mut(index).filter(|fixture| fixture.is_usable()) else {
            return;
        };
        let at = fixture.at;
        match fixture.kind {
            CryptFixtureKind::Sconce | CryptFixtureKind::Brazier(_) => {
                fixture.done = !fixture.done;
                ctx.events.push(if fixture.done { Event::Doused { at } } else { Event::Lit { at } });
            }
            CryptFixtureKind::Key => {
                fixture.done = true;
                self.monster.keys = self.monster.keys.saturating_add(1);
                ctx.events.push(Event::KeyTaken);
            }
            CryptFixtureKind::Gate(_) if self.monster.keys < fixture.progress => ctx.refuse(Refusal::Locked),
            CryptFixtureKind::Gate(_) => {
                fixture.done = true;
                self.monster.keys -= fixture.progress;
                self.floor.rebuild_field();
                ctx.events.push(Event::Unlocked { at });
            }
            CryptFixtureKind::Breakable(_) | CryptFixtureKind::Cage => self.swing(Some(at), ctx),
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
            | CryptFixtureKind::Web => {}
        }
    }
}
