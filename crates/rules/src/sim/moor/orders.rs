//! Checks each command, and turns it into something for the monster to do.

use super::{FixtureId, Moor, MoorAction, MoorFixtureKind, MoorStage, TickContext};
use crate::sim::skirmish::MoveOrder;
use crate::sim::{Command, Event, Refusal, Target};

impl Moor {
    pub(super) fn apply_command(&mut self, command: Command, ctx: &mut TickContext) {
        let monster = &mut self.monster;
        match command {
            Command::Choose(index) => self.choose(index, ctx),
            Command::GoOn => self.go_on(ctx),
            Command::Manual(manual) => monster.manual = manual,
            Command::Halt => monster.order = MoveOrder::None,
            _ if self.stage != MoorStage::Playing => {}
            Command::Steer(heading) => monster.order = MoveOrder::Steer(heading),
            Command::GoTo(spot) => match self.land.field.nearest_open(spot) {
                Some(spot) => monster.order = MoveOrder::GoTo(spot),
                None => ctx.refuse(Refusal::NoWay),
            },
            Command::Approach(target) => monster.order = MoveOrder::Approach(target),
            Command::Look(spot) => monster.gaze = spot,
            Command::Mark(id) if monster.marked != Some(id) => {
                monster.marked = Some(id);
                ctx.events.push(Event::Marked);
            }
            Command::ShutEye(true) if !self.clock.is_dark(&ctx.rules.moor.hunt) => {
                ctx.refuse(Refusal::OnlyAtNight)
            }
            Command::ShutEye(shut) => self.shut_eye(shut, ctx),
            Command::Strike(_) | Command::Power(_) | Command::Use => monster.queued.hold(command),
            Command::Mark(_)
            | Command::GoHome
            | Command::VillageCommand(_)
            | Command::MineCommand(_)
            | Command::Browse(_)
            | Command::Inventory(_) => {}
        }
    }

    fn shut_eye(&mut self, shut: bool, ctx: &mut TickContext) {
        if std::mem::replace(&mut self.monster.eye_shut, shut) != shut {
            ctx.events.push(Event::EyeShut(shut));
        }
    }

    pub(super) fn run_queued(&mut self, ctx: &mut TickContext) {
        // Instinct's own slashes never keep the player waiting.
        let is_free = self.monster.action == MoorAction::Idle
            || self.monster.action == MoorAction::Slash && !self.monster.manual;
        let Some(command) = self.monster.queued.take(is_free) else { return };
        let done = match (command, self.clock.is_dark(&ctx.rules.moor.hunt)) {
            (Command::Strike(aim), false) => {
                self.swing(aim, ctx);
                Ok(())
            }
            (Command::Strike(aim), true) => self.strike_at_night(aim, ctx),
            (Command::Power(_), false) => self.roar(ctx),
            (Command::Power(aim), true) => self.fire_ray(aim, ctx),
            _ => match self.fixture_within(ctx.rules.moor.monster.interactions.reach) {
                Some((id, _)) => self.use_fixture(id, ctx),
                None => Err(Refusal::NothingInReach),
            },
        };
        match done {
            Ok(()) => self.shut_eye(false, ctx),
            Err(refusal) => ctx.refuse(refusal),
        }
    }

    fn use_fixture(&mut self, id: FixtureId, ctx: &TickContext) -> Result<(), Refusal> {
        let fixture = self.fixture(id).ok_or(Refusal::NothingInReach)?;
        let action = match fixture.kind {
            MoorFixtureKind::Meat if self.missing_health(ctx.hero) == 0 => return Err(Refusal::FullHealth),
            MoorFixtureKind::Meat => MoorAction::Eat(id),
            MoorFixtureKind::Cage => MoorAction::Swing,
            MoorFixtureKind::Campfire | MoorFixtureKind::Brazier => MoorAction::Douse(id),
        };
        self.monster.body.facing = self.monster.body.at.heading_to(fixture.at);
        self.monster.begin(action);
        Ok(())
    }

    /// Moves a monster that is free to: after its prey if instinct has one, or else as it was told.
    pub(super) fn follow_order(&mut self, ctx: &mut TickContext) {
        if let Some(prey) = self.monster.prey {
            return self.chase(prey, ctx);
        }
        let goes_on = match self.monster.order {
            MoveOrder::None | MoveOrder::Approach(Target::Pile(..)) => false,
            MoveOrder::Steer(heading) => {
                self.monster.route.forget();
                self.step(heading, ctx);
                true
            }
            MoveOrder::GoTo(spot) => self.step_toward(spot, ctx),
            MoveOrder::Approach(Target::Enemy(id)) => {
                self.chase(id, ctx);
                self.knight(id).is_some()
            }
            MoveOrder::Approach(Target::Fixture(id)) => self.approach_fixture(id, ctx),
        };
        if !goes_on {
            self.monster.order = MoveOrder::None;
        }
    }

    fn approach_fixture(&mut self, id: FixtureId, ctx: &mut TickContext) -> bool {
        let Some(at) = self.fixture(id).map(|fixture| fixture.at) else { return false };
        if !at.is_within(ctx.rules.moor.monster.interactions.reach.percent(85), self.monster.body.at) {
            return self.step_toward(at, ctx);
        }
        self.use_fixture(id, ctx).map_err(|refusal| ctx.refuse(refusal)).is_ok()
    }
}
