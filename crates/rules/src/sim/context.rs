//! What the rules of a place can reach during one tick, apart from the place itself.

use super::{Event, Hero, Refusal};
use crate::content::Rules;

pub(super) struct TickContext<'a> {
    pub rules: &'a Rules,
    pub hero: &'a mut Hero,
    pub events: &'a mut Vec<Event>,
}

impl TickContext<'_> {
    pub fn refuse(&mut self, refusal: Refusal) {
        self.events.push(Event::Refused(refusal));
    }
}
