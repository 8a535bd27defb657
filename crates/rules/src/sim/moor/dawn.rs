//! What the turning of the hours brings: the warning, the sunrise, a mutation, and in the end the win.

use rand::seq::IteratorRandom;

use super::{Clock, Moor, Phase, Stage, Turn};
use crate::content::units::Length;
use crate::sim::{Event, Modifier};

/// Knights this near see a monster that the sunrise catches in the open.
const SUNRISE_SIGHT: Length = Length::tiles(12.0);

impl Moor {
    pub(super) fn pass_time(&mut self, turn: &mut Turn) {
        let hunt = &turn.rules.hunt;
        if self.tally.chain_left.count_down() {
            self.tally.end_chain(turn.events);
        }
        let was_dawn_near = self.clock.is_dawn_near(hunt);
        if !self.clock.advance(hunt) {
            if self.clock.is_dawn_near(hunt) && !was_dawn_near {
                turn.events.push(Event::DawnAnnounced);
            }
            return;
        }
        if let Some(horde) = self.horde {
            self.clock = Clock::at(Self::HORDE_DAY, horde.phase);
            return;
        }
        turn.events.push(Event::PhaseBegan(self.clock.phase));
        match self.clock.phase {
            Phase::Dawn => self.sunrise(turn),
            Phase::Day => self.morning(turn),
            Phase::Dusk | Phase::Night => {}
        }
    }

    fn sunrise(&mut self, turn: &mut Turn) {
        let at = self.monster.body.at;
        let covered = self.land.is_cover(at);
        turn.events.push(Event::Sunrise { covered });
        self.monster.lose_the_night();
        if covered {
            self.heal(turn.rules.hunt.cover_healing.0, turn);
        }
        for knight in &mut self.knights {
            knight.hunting = !covered && knight.body.at.is_within(SUNRISE_SIGHT, at);
        }
    }

    fn morning(&mut self, turn: &mut Turn) {
        let hunt = &turn.rules.hunt;
        self.tally.nights = self.tally.nights.saturating_add(1);
        self.tally.add(hunt.dawn_score.0);
        self.restock_camps();
        self.fill_garrisons(turn.all);
        if !self.endless && self.tally.nights >= self.nights_to_win(turn.rules) {
            self.stage = Stage::Won;
            turn.events.push(Event::Won);
        } else {
            self.offer_mutations(turn);
        }
    }

    fn offer_mutations(&mut self, turn: &Turn) {
        let mut left: Vec<_> =
            turn.all.mutations.keys().filter(|id| !turn.hero.has_modifier(id)).cloned().collect();
        let mut offer = Vec::new();
        while offer.len() < turn.rules.hunt.mutations_offered.0 as usize
            && let Some(index) = (0..left.len() as u32).choose(&mut self.dice)
        {
            offer.push(left.swap_remove(index as usize));
        }
        self.stage = if offer.is_empty() { Stage::Playing } else { Stage::Choosing(offer) };
    }

    pub(super) fn choose(&mut self, index: usize, turn: &mut Turn) {
        let Stage::Choosing(offer) = &self.stage else { return };
        let Some(id) = offer.get(index).cloned() else { return };
        let stats = turn.all.mutations.get(&id).cloned().unwrap_or_default();
        turn.hero.gain(Modifier { id, stats });
        turn.events.push(Event::Mutated);
        self.stage = Stage::Playing;
        if self.gifts > 0 {
            self.gifts -= 1;
            self.offer_mutations(turn);
        }
    }

    pub(super) fn go_on(&mut self, turn: &Turn) {
        if self.stage == Stage::Won {
            self.endless = true;
            self.offer_mutations(turn);
        }
    }
}
