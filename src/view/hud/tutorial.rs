//! Tutorial prompts. Each is shown when it first matters, and goes once the player has done it.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{ControlLabels, draw_hint};
use crate::content::units::Ticks;
use crate::content::{Phrase, Text, id_of, phrase};
use crate::sim::Event;
use crate::view::canvas::Canvas;
use crate::view::input::Device;

/// A prompt stays long enough to be read, even if it no longer applies, and then times out.
const SHORTEST: Ticks = Ticks::seconds(2.5);
const LONGEST: Ticks = Ticks::seconds(6.5);
const PAUSE_BETWEEN: Ticks = Ticks::seconds(0.7);

pub(in crate::view) trait TutorialStep: Copy + PartialEq + Serialize + 'static {
    /// The prefix of their text keys.
    const GROUP: &str;
    /// The most urgent first.
    const ALL: &[Self];

    /// The step that an event proves the player knows already.
    fn shown_by(event: &Event) -> Option<Self>;
}

pub(in crate::view) struct Tutorial<L> {
    completed: Vec<L>,
    showing: Option<L>,
    /// Since a prompt came or went.
    waited: Ticks,
}

impl<L: TutorialStep> Tutorial<L> {
    pub fn new() -> Self {
        Self { completed: Vec::new(), showing: None, waited: Ticks::ZERO }
    }

    pub fn tick(&mut self, events: &[Event], is_needed: impl Fn(L) -> bool) {
        self.waited.count_up();
        events.iter().filter_map(L::shown_by).for_each(|step| self.complete(step));
        let next = match self.showing {
            Some(step) if self.waited >= SHORTEST => {
                // The first step never times out: a player who has not moved needs no other.
                let is_stale = self.waited >= LONGEST && step != L::ALL[0];
                if !is_stale && !self.completed.contains(&step) && is_needed(step) {
                    return;
                }
                self.complete(step);
                None
            }
            None if PAUSE_BETWEEN.divides(self.waited.0) => {
                L::ALL.iter().copied().find(|step| !self.completed.contains(step) && is_needed(*step))
            }
            _ => return,
        };
        (self.showing, self.waited) = (next, Ticks::ZERO);
    }

    pub fn share(&mut self, learnt: &mut BTreeSet<String>) {
        for &step in L::ALL {
            let key = phrase!("{}.{}", L::GROUP, id_of(step));
            if learnt.contains(&*key) {
                self.complete(step);
            } else if self.completed.contains(&step) {
                learnt.insert(key.into_string());
            }
        }
    }

    fn complete(&mut self, step: L) {
        if !self.completed.contains(&step) {
            self.completed.push(step);
        }
    }

    /// With no labels a bot is playing, and no prompt is shown.
    pub fn draw(&self, canvas: &mut Canvas, labels: Option<&ControlLabels>) {
        let line =
            labels.filter(|_| canvas.preferences.prompts).and_then(|labels| self.line(labels, canvas.text));
        line.inspect(|line| draw_hint(canvas, line));
    }

    /// A step has its own line for the mouse or the pad only where the general one does not fit.
    fn line(&self, labels: &ControlLabels, text: &Text) -> Option<Phrase> {
        let plain = phrase!("{}.{}", L::GROUP, id_of(self.showing?));
        let own = match labels.device {
            Device::Mouse => phrase!("{plain}.mouse"),
            Device::Pad => phrase!("{plain}.pad"),
            Device::Keyboard => return Some(labels.fill(&plain, text)),
        };
        Some(labels.fill(if text.has(&own) { &own } else { &plain }, text))
    }
}
