//! At night: choose the prey that instinct would not, and keep off the pikes.

use super::{MoorBot, SIGHT};
use crate::bot::dodge;
use crate::content::Stat;
use crate::content::enemy::AttackEffect;
use crate::content::units::{Length, Ticks};
use crate::sim::Command;
use crate::sim::moor::Knight;
use crate::sim::skirmish::{EnemyState, Point};

impl<'a> MoorBot<'a> {
    pub(super) fn hunt(&self, commands: &mut Vec<Command>) {
        let (monster, rules) = (&self.moor.monster, &self.rules.monster);
        if let Some(knight) = self.ray_victim().filter(|_| monster.fury >= rules.ray.cost.0) {
            commands.push(Command::Power(Some(knight.body.at)));
        }
        if let Some(command) = self.urgent_command() {
            return commands.extend([Command::Look(None), command]);
        }
        let Some(prey) = self.best_prey() else { return commands.push(Command::Halt) };
        let spot = prey.body.at;
        if let Some(pikeman) = self.pike_across(self.at.toward(spot, Length::tiles(1.6))) {
            // A set pike turns slowly, so it can be run round.
            let away = pikeman.body.at.heading_to(self.at);
            let aside = dodge::aside(pikeman.body.facing, away, 75);
            return commands.extend([Command::Look(None), Command::Steer(aside)]);
        }
        commands.extend([Command::Halt, Command::Look(Some(spot)), Command::Mark(prey.id)]);
        let is_safe = self.hero.has(Stat::Vault) || self.pike_across(spot).is_none();
        if monster.pounces_ready(self.hero) > 0 && is_safe && spot.is_within(rules.pounce.range, self.at) {
            commands.push(Command::Strike(Some(spot)));
        }
    }

    /// Something that matters more than the next kill.
    fn urgent_command(&self) -> Option<Command> {
        let is_nearly_dawn = self.moor.clock.is_dawn_near(&self.rules.hunt)
            && self.moor.clock.left(&self.rules.hunt) < Ticks::seconds(4.0);
        let is_quiet = self.within(Length::tiles(3.0)).next().is_none();
        (self.dodge(12).map(Command::Steer))
            .or_else(|| is_nearly_dawn.then(|| self.moor.land.nearest_cover(self.at))?.map(Command::GoTo))
            .or_else(|| self.eat(Length::tiles(4.0)).filter(|_| is_quiet))
    }

    /// A braced pikeman whose point lies on the way to `goal`.
    fn pike_across(&self, goal: Point) -> Option<&'a Knight> {
        self.within(SIGHT).find(|knight| knight.bars_way(self.at, goal, Length::tiles(0.15), self.rules))
    }

    /// How far out of its way, in tiles, a knight is worth going.
    fn priority(&self, knight: &Knight) -> i32 {
        let kind = knight.of(self.rules);
        match kind.attack(knight.next_attack).effect {
            _ if self.rules.siege.boss_phases.contains(&knight.kind) => 4,
            _ if kind.champion => 2,
            AttackEffect::Summon { .. } => 4,
            AttackEffect::Shot(_) => 3,
            _ if knight.details.has_torch => 2,
            _ if knight.mirror_toward(self.at, self.rules).is_some() => -2,
            _ => i32::from(knight.is_helpless()),
        }
    }

    fn best_prey(&self) -> Option<&'a Knight> {
        let cost = |knight: &&Knight| {
            let behind_pike = if self.pike_across(knight.body.at).is_some() { 3 } else { 0 };
            let is_marked = i32::from(self.moor.monster.marked == Some(knight.id));
            knight.body.at.distance(self.at)
                + Length::tiles(1.0) * (behind_pike - self.priority(knight) - is_marked)
        };
        self.within(SIGHT).min_by_key(cost).or_else(|| self.moor.nearest_knight(self.at))
    }

    /// The ray is for those who are costly to reach, and never for a line with a mirror in it.
    fn ray_victim(&self) -> Option<&'a Knight> {
        let rules = &self.rules.monster;
        let is_brimming = self.moor.monster.fury >= rules.fury.max.0 * 9 / 10;
        let in_range = self.within(rules.ray.range.percent(70));
        let is_clear = |spot: Point| {
            let is_in_line = |other: &Knight| {
                other.body.at.met_along(other.body.radius + rules.ray.width, self.at, spot).is_some()
            };
            let mut mirrors =
                in_range.clone().filter(|other| other.mirror_toward(self.at, self.rules).is_some());
            self.moor.land.field.first_tall(self.at, spot).is_none()
                && (self.hero.has(Stat::RayShatters) || !mirrors.any(is_in_line))
        };
        let urgency =
            |knight: &Knight| if knight.state == EnemyState::Brace { 5 } else { self.priority(knight) };
        let worthy = in_range.clone().filter(|knight| urgency(knight) >= if is_brimming { 0 } else { 4 });
        worthy.filter(|knight| is_clear(knight.body.at)).max_by_key(|knight| urgency(knight))
    }
}
