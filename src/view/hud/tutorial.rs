//! Tutorial prompts. One is shown at a time, when it first matters, and what was learnt is never shown again.

use std::collections::BTreeSet;

use super::{ControlLabels, Lesson, draw_hint};
use crate::content::Rules;
use crate::content::units::Ticks;
use crate::sim::skirmish::{Arena, Monster};
use crate::sim::{Event, Hero};
use crate::view::canvas::Canvas;
use crate::view::fight::FightScene;
use crate::view::input::Action;

/// A prompt stays until it is done or times out. One that was done at once still stays long enough to be seen.
const SHORTEST: Ticks = Ticks::seconds(1.5);
const LONGEST: Ticks = Ticks::seconds(6.0);
const PAUSE_BETWEEN: Ticks = Ticks::seconds(0.7);

pub(in crate::view) struct Tutorial {
    /// The place's lessons, the most urgent first.
    lessons: &'static [Lesson],
    /// By id. The settings have not yet been told of those that are `fresh`.
    learnt: BTreeSet<String>,
    fresh: Vec<String>,
    /// Shown in this outing and not practised. They come back in the next.
    ignored: Vec<Lesson>,
    showing: Option<Lesson>,
    /// It has yet to look for the next lesson.
    is_due: bool,
    /// Since a prompt came or went.
    waited: Ticks,
}

impl Tutorial {
    pub fn new(lessons: &'static [Lesson]) -> Self {
        let (learnt, fresh, ignored, showing) = Default::default();
        Self { lessons, learnt, fresh, ignored, showing, is_due: true, waited: Ticks::ZERO }
    }

    pub fn tick(
        &mut self,
        (monster, hero): (&Monster, &Hero),
        rules: &Rules,
        events: &[Event],
        is_needed: impl Fn(Lesson) -> bool,
    ) {
        self.waited.count_up();
        for lesson in events.iter().filter_map(|event| Lesson::shown_by(event, monster)) {
            self.learn(&lesson.id(hero, rules));
        }
        let is_learnt = |lesson: Lesson| self.learnt.contains(&*lesson.id(hero, rules));
        let next = match self.showing {
            Some(lesson) if self.waited >= SHORTEST && is_learnt(lesson) => None,
            // A player who has not moved needs no other lesson.
            Some(lesson) if self.waited >= LONGEST && lesson != Lesson::Walk => {
                if lesson.takes_practice() {
                    self.ignored.push(lesson);
                } else {
                    self.learn(&lesson.id(hero, rules));
                }
                None
            }
            None if PAUSE_BETWEEN.divides(self.waited.0) => {
                let mut left = self.lessons.iter().copied().filter(|lesson| !self.ignored.contains(lesson));
                left.find(|&lesson| !is_learnt(lesson) && is_needed(lesson))
            }
            _ => return,
        };
        self.is_due = self.showing.is_some();
        (self.showing, self.waited) = (next, Ticks::ZERO);
    }

    /// Tells the settings what is new, and takes in what they know.
    pub fn share(&mut self, learnt: &mut BTreeSet<String>) {
        learnt.extend(self.fresh.drain(..));
        if self.learnt != *learnt {
            self.learnt.clone_from(learnt);
        }
    }

    /// Whether it has nothing to teach just now.
    pub fn is_idle(&self) -> bool {
        self.showing.is_none() && !self.is_due
    }

    /// Returns whether that is new.
    pub fn learn(&mut self, id: &str) -> bool {
        let is_new = !self.learnt.contains(id);
        if is_new {
            self.learnt.insert(id.to_owned());
            self.fresh.push(id.to_owned());
        }
        is_new
    }

    /// With no labels a bot is playing, and no prompt is shown.
    pub fn draw<A: Arena>(&self, canvas: &mut Canvas, fight: &FightScene<A>, labels: Option<&ControlLabels>) {
        if let Some((lesson, labels)) = self.showing.zip(labels).filter(|_| canvas.preferences.prompts) {
            let has_no_stick = canvas.finger().is_some() && canvas.preferences.touch.tap_to_move;
            let line = match lesson {
                Lesson::Walk if has_no_stick => canvas.text.get("lesson.walk.tap").into(),
                _ => lesson.line(fight.hero, fight.rules, labels, canvas.text),
            };
            draw_hint(canvas, &line);
        }
    }

    /// The button that the prompt on show speaks of.
    pub fn taught_button(&self) -> Option<Action> {
        self.showing?.button()
    }
}
