//! The skilled bot's answers to the knights' traits. It knows no kind by its name.

use super::fighter::{Fighter, SIGHT};
use crate::content::combat::StatusRule;
use crate::content::effect::Effect;
use crate::content::units::{Length, Ticks};
use crate::sim::moor::{Knight, Moor};
use crate::sim::skirmish::{Arena, MoveId};
use crate::sim::{Command, Target};

/// It turns from a flash this long before, which leaves time to end a strike.
const TURNS_AWAY: Ticks = Ticks::seconds(0.65);
/// It deals with a knight's trait once he is this near.
const AT_HAND: Length = Length::tiles(3.2);

impl Fighter<'_, Moor> {
    /// Answers a trait that presses on it now, and returns whether there was one.
    pub(super) fn answer_traits(&self, commands: &mut Vec<Command>) -> bool {
        let command = self.tear_free().or_else(|| self.look_away()).or_else(|| self.break_wards());
        if let Some(command) = command.or_else(|| self.get_behind()) {
            commands.push(command);
            return true;
        }
        self.put_out_shielding_light(commands)
    }

    fn tear_free(&self) -> Option<Command> {
        let is_bound = self.place.monster.statuses.has_rule(StatusRule::Binds, self.rules);
        is_bound.then(|| self.dodge_clear(&|_| false)).flatten()
    }

    fn look_away(&self) -> Option<Command> {
        let is_flaring = |knight: &&Knight| {
            let effect = &knight.of(&self.rules.moor).attack(knight.next_attack).effect;
            matches!(effect, Effect::Glare(glare) if knight.body.at.is_within(glare.radius, self.at))
                && knight.wind_up_left().is_some_and(|left| left <= TURNS_AWAY)
                && self.notices(knight.state_time, knight.id.0.cast_signed())
        };
        self.within(SIGHT).find(is_flaring).map(|knight| Command::Steer(knight.body.at.heading_to(self.at)))
    }

    fn break_wards(&self) -> Option<Command> {
        let roar = self.ready(MoveId::Roar).filter(|_| !self.place.is_night(self.rules))?;
        let warded =
            self.within(roar.range).filter(|knight| knight.statuses.has_rule(StatusRule::Wards, self.rules));
        (warded.count() >= 2).then_some(Command::Power(None))
    }

    /// Goes round a plate that it would otherwise strike.
    fn get_behind(&self) -> Option<Command> {
        let knight = self.place.nearest_enemy(self.reach() + Length::tiles(0.6))?;
        let (away, facing) = (knight.body.at.heading_to(self.at), knight.body.facing);
        let behind = knight.body.at - facing.times(knight.body.radius + Length::tiles(0.7));
        if !knight.is_plated_toward(self.at, &self.rules.moor) {
            return None;
        }
        if self.place.is_night(self.rules) && self.ready(MoveId::Pounce).is_some() {
            return Some(Command::Dodge(Some(behind)));
        }
        let way = away.rotated(if facing.rotated(90).is_within(90, away) { 105 } else { -105 });
        self.place.field().is_open(self.at + way.times(Length::tiles(0.6))).then_some(Command::Steer(way))
    }

    fn put_out_shielding_light(&self, commands: &mut Vec<Command>) -> bool {
        let flames = self.within(AT_HAND).flat_map(|knight| self.place.flames_shielding(knight, self.rules));
        let Some(flame) = flames.min_by_key(|flame| flame.distance_squared(self.at)) else { return false };
        if let Some(bearer) = self.within(SIGHT).find(|knight| knight.body.at == flame) {
            self.attack(bearer, commands);
            return true;
        }
        let fire = self.place.usable().find(|(_, fire)| fire.at == flame && self.is_safe(flame));
        commands.extend(fire.map(|(id, _)| Command::Approach(Target::Fixture(id))));
        fire.is_some()
    }

    /// How far out of its way, in tiles, his traits make a knight worth going, if they bear on that.
    pub(super) fn priority_by_traits(&self, knight: &Knight) -> Option<i32> {
        let (kind, rules) = (knight.of(&self.rules.moor), self.rules);
        Some(
            match (
                &kind.attack(knight.next_attack).effect,
                self.place.through_armour(knight, self.at, rules).0,
            ) {
                _ if kind.champion => return None,
                _ if kind.traits.object => -1,
                _ if knight.statuses.has_rule(StatusRule::Wards, rules) => -2,
                (_, ..=99) => -2,
                (_, 101..) => 3,
                // From 4 on, a knight is worth the ray.
                (Effect::Rally(_) | Effect::Glare(_) | Effect::Burst(_), _) => 4,
                _ if kind.traits.beam.is_some() => 3,
                _ if kind.traits.scent.is_some() => 2,
                _ => return None,
            },
        )
    }
}
