//! The masher presses everything as soon as it can, and aims nothing.

use crate::content::Rules;
use crate::sim::items::InventoryCommand;
use crate::sim::skirmish::{Arena, Heading, MoveId};
use crate::sim::{Command, Hero, Target, noise};

/// With no objective, it picks a new way to wander this often, in ticks.
const WANDERS_FOR: u32 = 90;

/// `objective` is what the arrow points to.
pub(super) fn play(
    place: &impl Arena,
    hero: &Hero,
    rules: &Rules,
    objective: Option<Target>,
    commands: &mut Vec<Command>,
) {
    let (monster, is_night) = (place.monster(), place.is_night(rules));
    if monster.health_percent(hero) < 50 && hero.healing_potions() > 0 {
        commands.push(Command::Inventory(InventoryCommand::Drink));
    }
    let wander = Heading::from_degrees((noise::hash(place.age() / WANDERS_FOR, 0, 0) % 360).cast_signed());
    commands.push(objective.map_or(Command::Steer(wander), Command::Approach));
    // It lets go of the buttons to use what it has come to, or it could finish no quest.
    let goal = objective
        .filter(|target| !matches!(target, Target::Enemy(_)))
        .and_then(|target| place.position_of(target));
    if goal.is_some_and(|at| at.is_within(rules.combat.moves.pounce.range, monster.body.at)) {
        return;
    }
    let presses = [
        (MoveId::Ability(0), Command::Ability(0, None)),
        (MoveId::Ability(1), Command::Ability(1, None)),
        (MoveId::power(is_night), Command::Power(None)),
        (MoveId::dodge(is_night), Command::Dodge(None)),
    ];
    let ready = presses.into_iter().find(|(id, _)| monster.ready(*id, hero, rules).is_ok());
    commands.push(ready.map_or(Command::Strike(None), |(_, press)| press));
}
