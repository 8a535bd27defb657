//! The lessons of the moor, and when each is needed.

use crate::content::Rules;
use crate::content::units::Length;
use crate::sim::Chapter;
use crate::sim::moor::{Hunt, Knight, MoorFixtureKind, Phase};
use crate::sim::skirmish::{Arena, EnemyState};
use crate::view::hud::Lesson::{self, *};

pub(super) const LESSONS: &[Lesson] = &[
    Walk, Strike, Dodge, Drink, Cover, Instinct, Pounce, Pike, Ray, Roar, Eat, Ability1, Ability2, Torch,
    Shut, Hide, CloseCall, Cage, Douse, Strongbox, Weapon,
];

/// The first dusk is short, and has a story to tell as well.
const FIRST_DUSK: &[Lesson] = &[Walk, Strike, Dodge, Instinct, Pounce, Pike, Ray, Roar, Eat, Shut, CloseCall];

pub(super) fn is_needed(lesson: Lesson, Hunt { moor, hero, .. }: Hunt, rules: &Rules) -> bool {
    if moor.outing.terms.chapter == Chapter::Prologue && !FIRST_DUSK.contains(&lesson) {
        return false;
    }
    let (at, is_dark) = (moor.monster.body.at, moor.clock.phase == Phase::Night);
    let meets = |is_it: &dyn Fn(&Knight) -> bool| {
        is_dark
            && moor
                .knights
                .iter()
                .any(|knight| knight.body.at.is_within(Length::tiles(5.0), at) && is_it(knight))
    };
    let finds = |kinds: &[MoorFixtureKind], tiles| {
        let mut near = moor.usable().filter(|(_, thing)| thing.at.is_within(Length::tiles(tiles), at));
        !moor.is_night(rules) && near.any(|(_, thing)| kinds.contains(&thing.kind))
    };
    let is_hurt = moor.monster.missing_health(hero) > moor.monster.body.health / 2;
    match lesson {
        Eat => is_hurt && finds(&[MoorFixtureKind::Meat], 3.5),
        Hide => moor.clock.phase == Phase::Day && is_hurt,
        Cage => finds(&[MoorFixtureKind::Cage], 3.5),
        Douse => finds(&[MoorFixtureKind::Campfire, MoorFixtureKind::Brazier], 3.5),
        Strongbox => moor.mission(&rules.moor).is_none() && finds(&[MoorFixtureKind::Strongbox], 30.0),
        Instinct => is_dark && moor.instinct.prey.is_some(),
        Pounce => meets(&|_| true),
        Ray => is_dark && lesson.is_needed_in(moor, hero, rules),
        Pike => meets(&|knight| knight.state == EnemyState::Brace),
        Torch => moor.speed_in_firelight(hero, rules) < 100,
        Shut => is_dark && is_hurt,
        Cover => moor.clock.is_dawn_near(&rules.moor.hunt) && !moor.is_last_night(&rules.moor),
        shared => shared.is_needed_in(moor, hero, rules),
    }
}
