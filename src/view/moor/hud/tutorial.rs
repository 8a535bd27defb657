//! The moor's tutorial prompts, and when each is shown.

use crate::content::Rules;
use crate::content::effect::Effect;
use crate::content::units::Length;
use crate::sim::Event;
use crate::sim::moor::{Hunt, Knight, MoorFixtureKind, Phase};
use crate::sim::skirmish::{EnemyState, MoveId};
use crate::view::hud;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::view::moor) enum MoorTutorialStep {
    Walk,
    Look,
    Cover,
    Pike,
    Swing,
    Roar,
    Eat,
    Hide,
    Pounce,
    Ray,
    Mirror,
    Horn,
    Torch,
    Shut,
    Cage,
    Douse,
}

impl MoorTutorialStep {
    pub fn is_needed(self, game: Hunt, all_rules: &Rules) -> bool {
        let rules = &all_rules.moor;
        let (moor, at) = (game.moor, game.moor.monster.body.at);
        let is_dark = moor.clock.is_dark(&rules.hunt);
        let within = |tiles| {
            moor.knights.iter().filter(move |knight| knight.body.at.is_within(Length::tiles(tiles), at))
        };
        let meets = |is_it: &dyn Fn(&Knight) -> bool| is_dark && within(5.0).any(is_it);
        let finds = |kinds: &[MoorFixtureKind]| {
            !is_dark
                && moor.usable().any(|(_, thing)| {
                    kinds.contains(&thing.kind) && thing.at.is_within(Length::tiles(3.5), at)
                })
        };
        let is_hurt = moor.monster.missing_health(game.hero) > moor.monster.body.health / 2;
        match self {
            Self::Walk => !is_dark,
            Self::Swing => !is_dark && within(3.5).any(|knight| knight.is_alerted),
            Self::Roar => !is_dark && within(3.5).count() >= 3,
            Self::Eat => is_hurt && finds(&[MoorFixtureKind::Meat]),
            Self::Hide => moor.clock.phase == Phase::Day && is_hurt,
            Self::Cage => finds(&[MoorFixtureKind::Cage]),
            Self::Douse => finds(&[MoorFixtureKind::Campfire, MoorFixtureKind::Brazier]),
            Self::Look => is_dark && !moor.instinct.is_off,
            Self::Pounce | Self::Ray => meets(&|_| true),
            Self::Pike => meets(&|knight| knight.state == EnemyState::Brace),
            Self::Mirror => meets(&|knight| knight.mirror_toward(at, all_rules).is_some()),
            Self::Horn => meets(&|knight| {
                matches!(knight.of(rules).attack(knight.next_attack).effect, Effect::Summon { .. })
            }),
            Self::Torch => moor.speed_in_firelight(game.hero, all_rules) < 100,
            Self::Shut => is_dark && is_hurt,
            Self::Cover => moor.clock.is_dawn_near(&rules.hunt),
        }
    }
}

impl hud::TutorialStep for MoorTutorialStep {
    const GROUP: &str = "lesson";
    const ALL: &[Self] = {
        use MoorTutorialStep::*;
        &[
            Walk, Look, Cover, Pike, Swing, Roar, Eat, Hide, Pounce, Ray, Mirror, Horn, Torch, Shut, Cage,
            Douse,
        ]
    };

    fn shown_by(event: &Event) -> Option<Self> {
        Some(match event {
            Event::Footstep { .. } => Self::Walk,
            Event::Swung { heavy: true, .. } => Self::Swing,
            Event::MoveBegan { id: MoveId::Roar, .. } => Self::Roar,
            Event::Ate => Self::Eat,
            Event::Hid => Self::Hide,
            Event::DwarfFreed { .. } => Self::Cage,
            Event::Doused { .. } => Self::Douse,
            Event::MoveBegan { id: MoveId::Pounce, .. } => Self::Pounce,
            Event::Ray { .. } => Self::Ray,
            Event::EyeShut(true) => Self::Shut,
            _ => return None,
        })
    }
}
