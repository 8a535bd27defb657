//! By day: keep the ring back, eat, and make ready for the night.

use super::MoorBot;
use crate::content::units::Length;
use crate::sim::moor::{MoorFixture, MoorFixtureKind};
use crate::sim::skirmish::EnemyState;
use crate::sim::{Command, Target};

impl MoorBot<'_> {
    pub(super) fn survive(&self) -> Command {
        let rules = &self.rules.monster;
        let pressing = self
            .within(rules.roar.radius.percent(75))
            .filter(|knight| !matches!(knight.state, EnemyState::Panic(_)));
        if pressing.count() >= 4 && self.moor.monster.fury >= rules.roar.cost.0 {
            return Command::Power(None);
        }
        let in_reach = self.within(rules.swing.blow.reach + Length::tiles(0.15));
        if let Some(knight) = in_reach.min_by_key(|knight| knight.body.at.distance_squared(self.at)) {
            return Command::Strike(Some(knight.body.at));
        }
        let command = (self.dodge(0).map(Command::Steer))
            .or_else(|| self.eat(Length::tiles(9.0)))
            .or_else(|| self.take_cover())
            .or_else(|| self.nearest_fixture(Length::tiles(3.0), MoorFixture::is_burning))
            .or_else(|| {
                self.nearest_fixture(Length::tiles(30.0), |fixture| fixture.kind == MoorFixtureKind::Cage)
            })
            .or_else(|| {
                self.moor.nearest_knight(self.at).map(|knight| Command::Approach(Target::Enemy(knight.id)))
            });
        command.unwrap_or(Command::Halt)
    }

    fn take_cover(&self) -> Option<Command> {
        let reeds = self.moor.land.nearest_cover(self.at).filter(|_| self.health_percent() < 35)?;
        Some(Command::GoTo(reeds))
    }
}
