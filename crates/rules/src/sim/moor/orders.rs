//! Checks each command, and turns it into something for the monster to do.

use super::{Act, FixtureId, FixtureKind, Moor, Stage, Turn};
use crate::sim::skirmish::Order;
use crate::sim::{Command, Event, Refusal, Target};

impl Moor {
    pub(super) fn obey(&mut self, command: Command, turn: &mut Turn) {
        let monster = &mut self.monster;
        match command {
            Command::Choose(index) => self.choose(index, turn),
            Command::GoOn => self.go_on(turn),
            Command::Manual(manual) => monster.manual = manual,
            Command::Halt => monster.order = Order::None,
            _ if self.stage != Stage::Playing => {}
            Command::Steer(heading) => monster.order = Order::Steer(heading),
            Command::GoTo(spot) => match self.land.field.nearest_open(spot) {
                Some(spot) => monster.order = Order::GoTo(spot),
                None => turn.refuse(Refusal::NoWay),
            },
            Command::Approach(target) => monster.order = Order::Approach(target),
            Command::Look(spot) => monster.gaze = spot,
            Command::Mark(id) if monster.marked != Some(id) => {
                monster.marked = Some(id);
                turn.events.push(Event::Marked);
            }
            Command::ShutEye(true) if !self.clock.is_dark(&turn.rules.hunt) => {
                turn.refuse(Refusal::OnlyAtNight)
            }
            Command::ShutEye(shut) => self.shut_eye(shut, turn),
            Command::Strike(_) | Command::Power(_) | Command::Use => monster.queued.hold(command),
            Command::Mark(_)
            | Command::GoHome
            | Command::Errand(_)
            | Command::Decree(_)
            | Command::Browse(_)
            | Command::Inventory(_) => {}
        }
    }

    fn shut_eye(&mut self, shut: bool, turn: &mut Turn) {
        if std::mem::replace(&mut self.monster.eye_shut, shut) != shut {
            turn.events.push(Event::EyeShut(shut));
        }
    }

    pub(super) fn run_queued(&mut self, turn: &mut Turn) {
        // Instinct's own slashes never keep the player waiting.
        let is_free = self.monster.act == Act::Free || self.monster.act == Act::Slash && !self.monster.manual;
        let Some(command) = self.monster.queued.take(is_free) else { return };
        let done = match (command, self.clock.is_dark(&turn.rules.hunt)) {
            (Command::Strike(aim), false) => {
                self.swing(aim, turn);
                Ok(())
            }
            (Command::Strike(aim), true) => self.strike_at_night(aim, turn),
            (Command::Power(_), false) => self.roar(turn),
            (Command::Power(aim), true) => self.glare(aim, turn),
            _ => match self.fixture_within(turn.rules.monster.chores.reach) {
                Some((id, _)) => self.use_fixture(id, turn),
                None => Err(Refusal::NothingInReach),
            },
        };
        match done {
            Ok(()) => self.shut_eye(false, turn),
            Err(refusal) => turn.refuse(refusal),
        }
    }

    fn use_fixture(&mut self, id: FixtureId, turn: &Turn) -> Result<(), Refusal> {
        let fixture = self.fixture(id).ok_or(Refusal::NothingInReach)?;
        let act = match fixture.kind {
            FixtureKind::Meat if self.wounds(turn.hero) == 0 => return Err(Refusal::NotHungry),
            FixtureKind::Meat => Act::Eat(id),
            FixtureKind::Cage => Act::Swing,
            FixtureKind::Campfire | FixtureKind::Brazier => Act::Douse(id),
        };
        self.monster.body.facing = self.monster.body.at.heading_to(fixture.at);
        self.monster.begin(act);
        Ok(())
    }

    /// Moves a monster that is free to: after its prey if instinct has one, or else as it was told.
    pub(super) fn follow_will(&mut self, turn: &mut Turn) {
        if let Some(prey) = self.monster.prey {
            return self.chase(prey, turn);
        }
        let goes_on = match self.monster.order {
            Order::None | Order::Approach(Target::Pile(..)) => false,
            Order::Steer(heading) => {
                self.monster.route.forget();
                self.step(heading, turn);
                true
            }
            Order::GoTo(spot) => self.step_toward(spot, turn),
            Order::Approach(Target::Foe(id)) => {
                self.chase(id, turn);
                self.knight(id).is_some()
            }
            Order::Approach(Target::Fixture(id)) => self.approach_fixture(id, turn),
        };
        if !goes_on {
            self.monster.order = Order::None;
        }
    }

    fn approach_fixture(&mut self, id: FixtureId, turn: &mut Turn) -> bool {
        let Some(at) = self.fixture(id).map(|fixture| fixture.at) else { return false };
        if !at.is_within(turn.rules.monster.chores.reach.percent(85), self.monster.body.at) {
            return self.step_toward(at, turn);
        }
        self.use_fixture(id, turn).map_err(|refusal| turn.refuse(refusal)).is_ok()
    }
}
