//! What the skilled bot does in the siege besides fighting.

use super::fighter::Fighter;
use crate::content::units::Length;
use crate::sim::moor::{Knight, Moor, SiegeStep};
use crate::sim::skirmish::{MonsterAction, Point};
use crate::sim::{Command, Target};

/// It leaves a fire to the dwarves until the heat and the damage add up to this many percent, unless it is passing.
const RUNS_TO_FIRE: i32 = 75;
const PASSING: Length = Length::tiles(4.0);
/// It keeps this near the Marshal's ground, where the residents and the works can help.
const STRAYS: Length = Length::tiles(5.0);

impl Fighter<'_, Moor> {
    /// Returns whether it found something more pressing than the next knight.
    pub(super) fn defend(&self, commands: &mut Vec<Command>) -> bool {
        let (Some(siege), rules) = (&self.place.siege, &self.rules.moor) else { return false };
        let kneeling = self.place.marshal(rules).filter(|_| siege.battle.step == SiegeStep::Kneeling);
        let fire = siege.battle.worst_fire().map(|(_, building)| building).filter(|building| {
            building.heat_percent() + building.damage_percent() >= RUNS_TO_FIRE
                || building.door.is_within(PASSING, self.at)
        });
        let ground = Point::from(rules.siege.ground(siege.phase).at);
        let raider = self.within(PASSING).find(|knight| self.place.is_raider(knight));
        let on_ground = self.place.knights.iter().filter(|knight| knight.body.at.is_within(STRAYS, ground));
        let is_astray =
            !self.at.is_within(STRAYS, ground) && self.within(PASSING).all(|knight| !self.is_captain(knight));
        match (kneeling, fire, raider) {
            (Some(marshal), ..) => self.attack(marshal, commands),
            (_, Some(_), _) if matches!(self.place.monster.action, MonsterAction::Use(..)) => {}
            (_, Some(building), _) => commands.push(Command::Approach(Target::Fixture(building.blaze()))),
            (.., Some(raider)) => self.attack(raider, commands),
            _ if is_astray || on_ground.count() == 0 && self.within(STRAYS).next().is_none() => {
                commands.push(Command::GoTo(ground))
            }
            _ => return false,
        }
        true
    }

    fn is_captain(&self, knight: &Knight) -> bool {
        self.rules.moor.captains.contains_key(&knight.kind)
    }
}
