//! Checks each command, and turns it into something for the monster to do.

use super::level::centre_of;
use super::{Act, Crypt, FixtureKind, Stage, Turn};
use crate::content::crypt::CryptRules;
use crate::content::units::Length;
use crate::sim::items::Container;
use crate::sim::skirmish::{FoeId, Order, Point};
use crate::sim::{Command, Event, FixtureId, Refusal, Target};

impl Crypt {
    pub(super) fn obey(&mut self, command: Command, turn: &mut Turn) {
        let monster = &mut self.monster;
        match command {
            Command::Choose(index) => self.choose_quest(index, turn),
            Command::Halt => monster.order = Order::None,
            Command::Browse(false) => self.stop_browsing(turn),
            _ if self.stage != Stage::Playing => {}
            Command::Browse(true) => self.browse(self.ground_tile(turn.rules), turn),
            Command::Inventory(command) => self.handle_items(command, turn),
            Command::Steer(heading) => monster.order = Order::Steer(heading),
            Command::GoTo(spot) => match self.floor.field.nearest_open(spot) {
                Some(spot) => monster.order = Order::GoTo(spot),
                None => turn.refuse(Refusal::NoWay),
            },
            Command::Approach(target) => match self.whereabouts(target) {
                Some(at) if self.floor.is_reachable(at) => self.monster.order = Order::Approach(target),
                _ => turn.refuse(Refusal::NoWay),
            },
            Command::ShutEye(covered) => self.cover(covered, turn),
            Command::Strike(_) | Command::Power(_) | Command::Use => monster.queued.hold(command),
            Command::Look(_)
            | Command::Mark(_)
            | Command::Manual(_)
            | Command::GoOn
            | Command::GoHome
            | Command::Errand(_)
            | Command::Decree(_) => {}
        }
    }

    fn cover(&mut self, covered: bool, turn: &mut Turn) {
        if std::mem::replace(&mut self.monster.covered, covered) != covered {
            turn.events.push(Event::EyeShut(covered));
        }
    }

    pub fn whereabouts(&self, target: Target) -> Option<Point> {
        match target {
            Target::Foe(id) => self.floor.creature(id).map(|creature| creature.body.at),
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
                    FixtureKind::Sconce | FixtureKind::Brazier(_) | FixtureKind::Breakable(_)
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

    pub(super) fn run_queued(&mut self, turn: &mut Turn) {
        match self.monster.queued.take(self.monster.act == Act::Free) {
            None => {}
            Some(Command::Strike(aim)) => self.swing(aim, turn),
            Some(Command::Power(aim)) => self.glare(aim, turn),
            Some(_) => match self.in_reach(turn.rules) {
                Some(target) => self.act_on(target, turn),
                None => turn.refuse(Refusal::NothingInReach),
            },
        }
    }

    pub(super) fn follow_order(&mut self, turn: &mut Turn) {
        let goes_on = match self.monster.order {
            Order::None => false,
            Order::Steer(heading) => {
                self.monster.route.forget();
                self.step(heading, turn);
                true
            }
            Order::GoTo(spot) => self.step_toward(spot, turn),
            Order::Approach(Target::Foe(id)) => self.chase(id, turn),
            Order::Approach(target) => match self.whereabouts(target) {
                Some(at) if !self.is_at_hand(at, turn.rules.monster.reach.percent(85)) => {
                    self.step_toward(at, turn)
                }
                Some(_) => {
                    self.act_on(target, turn);
                    false
                }
                None => false,
            },
        };
        if !goes_on {
            self.monster.order = Order::None;
        }
    }

    pub(super) fn is_at_hand(&self, at: Point, reach: Length) -> bool {
        at.is_within(reach, self.monster.body.at) && self.floor.is_in_sight(self.monster.body.at, at)
    }

    /// Closes on a creature and swings at it, and says whether it still lives.
    fn chase(&mut self, id: FoeId, turn: &mut Turn) -> bool {
        let Some(body) = self.floor.creature(id).map(|creature| creature.body.clone()) else { return false };
        if self.is_at_hand(body.at, Self::blow(turn.hero, turn.rules).reach.percent(85) + body.radius) {
            self.swing(Some(body.at), turn);
        } else {
            self.step_toward(body.at, turn);
        }
        true
    }

    fn act_on(&mut self, target: Target, turn: &mut Turn) {
        match target {
            Target::Pile(x, y) => self.browse((x, y), turn),
            Target::Fixture(id) => self.use_fixture(id, turn),
            Target::Foe(_) => {}
        }
    }

    pub(super) fn use_fixture(&mut self, FixtureId(index): FixtureId, turn: &mut Turn) {
        let Some(fixture) = self.floor.fixtures.get_mut(index).filter(|fixture| fixture.is_usable()) else {
            return;
        };
        let at = fixture.at;
        match fixture.kind {
            FixtureKind::Sconce | FixtureKind::Brazier(_) => {
                fixture.done = !fixture.done;
                turn.events.push(if fixture.done { Event::Doused { at } } else { Event::Lit { at } });
            }
            FixtureKind::Key => {
                fixture.done = true;
                self.monster.keys = self.monster.keys.saturating_add(1);
                turn.events.push(Event::KeyTaken);
            }
            FixtureKind::Gate(_) if self.monster.keys < fixture.progress => turn.refuse(Refusal::Locked),
            FixtureKind::Gate(_) => {
                fixture.done = true;
                self.monster.keys -= fixture.progress;
                self.floor.lay_field();
                turn.events.push(Event::Unlocked { at });
            }
            FixtureKind::Breakable(_) | FixtureKind::Cage => self.swing(Some(at), turn),
            FixtureKind::Shrine => {
                fixture.progress = 1;
                turn.events.push(Event::Lit { at });
            }
            FixtureKind::Pedestal => {
                fixture.done = true;
                turn.events.push(Event::Progress);
            }
            FixtureKind::Portal => self.finish_quest(turn),
            FixtureKind::StairsDown => self.descend(turn),
            FixtureKind::StairsUp => self.climb(turn),
            FixtureKind::Candles(_)
            | FixtureKind::Door(_)
            | FixtureKind::Furniture(_)
            | FixtureKind::Trap(_)
            | FixtureKind::Web => {}
        }
    }
}
