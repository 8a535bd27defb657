//! Prompts that teach one thing each, when it first matters, and leave once it has been done.

use super::labels::Labels;
use crate::sim::skirmish::{Deed};
use crate::content::Text;
use crate::content::foe::AttackEffect;
use crate::content::moor::MoorRules;
use crate::content::units::{Length, Ticks};
use crate::sim::moor::{FixtureKind, Knight, Phase};
use crate::sim::{Event, Game};
use crate::view::input::{Device, id_of};

/// A prompt stays long enough to be read even if its moment passes, and never nags.
const SHORTEST: Ticks = Ticks::seconds(2.5);
const LONGEST: Ticks = Ticks::seconds(6.5);
const PAUSE_BETWEEN: Ticks = Ticks::seconds(0.7);

/// The most urgent first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
enum Lesson {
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

impl Lesson {
    const ALL: [Self; 16] = {
        use Lesson::*;
        [Walk, Look, Cover, Pike, Swing, Roar, Eat, Hide, Pounce, Ray, Mirror, Horn, Torch, Shut, Cage, Douse]
    };

    fn is_needed(self, game: &Game, rules: &MoorRules) -> bool {
        let (moor, at) = (&game.moor, game.moor.monster.body.at);
        let is_dark = moor.clock.is_dark(&rules.hunt);
        let within = |tiles| {
            moor.knights.iter().filter(move |knight| knight.body.at.is_within(Length::tiles(tiles), at))
        };
        let meets = |is_it: &dyn Fn(&Knight) -> bool| is_dark && within(5.0).any(is_it);
        let finds = |kinds: &[FixtureKind]| {
            !is_dark
                && moor.usable().any(|(_, thing)| {
                    kinds.contains(&thing.kind) && thing.at.is_within(Length::tiles(3.5), at)
                })
        };
        let is_hurt = moor.wounds(&game.hero) > moor.monster.body.health / 2;
        match self {
            Self::Walk => !is_dark,
            Self::Swing => !is_dark && within(3.5).any(|knight| knight.hunting),
            Self::Roar => !is_dark && within(3.5).count() >= 3,
            Self::Eat => is_hurt && finds(&[FixtureKind::Meat]),
            Self::Hide => moor.clock.phase == Phase::Day && is_hurt,
            Self::Cage => finds(&[FixtureKind::Cage]),
            Self::Douse => finds(&[FixtureKind::Campfire, FixtureKind::Brazier]),
            Self::Look => is_dark && !moor.monster.manual,
            Self::Pounce | Self::Ray => meets(&|_| true),
            Self::Pike => meets(&|knight| knight.deed == Deed::Brace),
            Self::Mirror => meets(&|knight| knight.mirror_toward(at, rules).is_some()),
            Self::Horn => meets(&|knight| {
                matches!(knight.of(rules).attack(knight.turn).effect, AttackEffect::Call { .. })
            }),
            Self::Torch => moor.dazzle(rules) < 100,
            Self::Shut => is_dark && is_hurt,
            Self::Cover => moor.clock.is_dawn_near(&rules.hunt),
        }
    }

    fn shown_by(event: &Event) -> Option<Self> {
        Some(match event {
            Event::Footstep { .. } => Self::Walk,
            Event::Swung { heavy: true, .. } => Self::Swing,
            Event::Roared { .. } => Self::Roar,
            Event::Ate => Self::Eat,
            Event::Hid => Self::Hide,
            Event::DwarfFreed { .. } => Self::Cage,
            Event::Doused { .. } => Self::Douse,
            Event::Leapt { .. } => Self::Pounce,
            Event::Ray { .. } => Self::Ray,
            Event::EyeShut(true) => Self::Shut,
            _ => return None,
        })
    }
}

#[derive(Default)]
pub(super) struct Teacher {
    taught: Vec<Lesson>,
    showing: Option<Lesson>,
    /// Since a prompt came or went.
    waited: Ticks,
}

impl Teacher {
    pub fn tick(&mut self, game: &Game, rules: &MoorRules, events: &[Event]) {
        self.waited.count_up();
        events.iter().filter_map(Lesson::shown_by).for_each(|lesson| self.learn(lesson));
        let next = match self.showing {
            Some(lesson) if self.waited >= SHORTEST => {
                // The first waits for as long as it takes: a player who has not moved needs nothing else.
                let is_stale = self.waited >= LONGEST && lesson != Lesson::Walk;
                if !is_stale && !self.taught.contains(&lesson) && lesson.is_needed(game, rules) {
                    return;
                }
                self.learn(lesson);
                None
            }
            None if PAUSE_BETWEEN.divides(self.waited.0) => Lesson::ALL
                .into_iter()
                .find(|lesson| !self.taught.contains(lesson) && lesson.is_needed(game, rules)),
            _ => return,
        };
        (self.showing, self.waited) = (next, Ticks::ZERO);
    }

    fn learn(&mut self, lesson: Lesson) {
        if !self.taught.contains(&lesson) {
            self.taught.push(lesson);
        }
    }

    /// A lesson has a line of its own for the mouse or the pad only where the plain one would not do.
    pub fn line(&self, labels: &Labels, text: &Text) -> Option<String> {
        let plain = format!("lesson.{}", id_of(self.showing?));
        let own = match labels.device {
            Device::Mouse => format!("{plain}.mouse"),
            Device::Pad => format!("{plain}.pad"),
            Device::Keyboard => return Some(labels.fill(&plain, text)),
        };
        Some(labels.fill(if text.has(&own) { &own } else { &plain }, text))
    }
}
