//! Instinct moves the body at night. The player decides what it wants by looking.

use super::{Act, Knight, Moor, Turn};
use crate::content::Stat;
use crate::content::units::{Length, Ticks};
use crate::sim::Event;
use crate::sim::skirmish::{Deed, FoeId, Order, Point, index_of};

/// Instinct turns from its prey only for a knight this much nearer, or it would dither between two.
const LOYALTY: Length = Length::tiles(0.6);

impl Moor {
    pub fn knight(&self, id: FoeId) -> Option<&Knight> {
        self.knight_index(id).map(|index| &self.knights[index])
    }

    fn knight_index(&self, id: FoeId) -> Option<usize> {
        index_of(&self.knights, id)
    }

    pub fn nearest_knight(&self, at: Point) -> Option<&Knight> {
        self.knights.iter().min_by_key(|knight| knight.body.at.distance_squared(at))
    }

    /// A mark comes first, then a look, then whoever is nearest. While it is steered, only a look counts.
    pub(super) fn choose_prey(&mut self, turn: &mut Turn) {
        if !self.clock.is_dark(&turn.rules.hunt) || self.monster.eye_shut {
            self.monster.prey = None;
            return;
        }
        let instinct = &turn.rules.monster.instinct;
        let looked_at = self.monster.gaze.and_then(|gaze| {
            self.nearest_knight(gaze).filter(|knight| knight.body.at.is_within(instinct.gaze_radius, gaze))
        });
        let looked_at = looked_at.map(|knight| knight.id);
        self.stare_at(looked_at, turn);

        let is_alive = |id: &FoeId| self.knight(*id).is_some();
        let remembered = self.monster.glimpsed.map(|(id, left)| (id, left - Ticks(1)));
        let remembered = remembered.filter(|(id, left)| left.is_running() && is_alive(id));
        let glimpsed = looked_at.map(|id| (id, instinct.memory)).or(remembered);
        let marked = self.monster.marked.filter(is_alive);
        let prey = match self.monster.order {
            _ if self.monster.manual => None,
            Order::None => marked.or(glimpsed.map(|(id, _)| id)).or_else(|| self.nearest_prey()),
            Order::Steer(_) => looked_at,
            Order::GoTo(_) | Order::Approach(_) => None,
        };
        (self.monster.glimpsed, self.monster.marked, self.monster.prey) = (glimpsed, marked, prey);
    }

    fn nearest_prey(&self) -> Option<FoeId> {
        let at = self.monster.body.at;
        let nearest = self.nearest_knight(at)?;
        let present = self.monster.prey.and_then(|id| self.knight(id));
        let kept = present.filter(|prey| prey.body.at.is_within(nearest.body.at.distance(at) + LOYALTY, at));
        Some(kept.unwrap_or(nearest).id)
    }

    fn stare_at(&mut self, looked_at: Option<FoeId>, turn: &mut Turn) {
        let held = looked_at.filter(|&id| self.monster.glimpsed.is_some_and(|(last, _)| last == id));
        let Some(index) = held.filter(|_| turn.hero.has(Stat::StoneMs)).and_then(|id| self.knight_index(id))
        else {
            self.monster.stare = Ticks::ZERO;
            return;
        };
        self.monster.stare.count_up();
        let knight = &mut self.knights[index];
        let is_flesh = !matches!(knight.deed, Deed::Stone(_));
        if self.monster.stare >= turn.rules.monster.mutated.stare_takes
            && is_flesh
            && !knight.of(turn.rules).champion
        {
            knight.begin(Deed::Stone(Ticks::from_millis(turn.hero.stat(Stat::StoneMs))));
            turn.events.push(Event::Petrified { at: knight.body.at });
        }
    }

    /// Closes on a knight and claws at him, or at whoever stands in the way.
    pub(super) fn chase(&mut self, id: FoeId, turn: &mut Turn) {
        let Some(goal) = self.knight(id).map(|knight| knight.body.at) else { return };
        let (rules, at) = (&turn.rules.monster, self.monster.body.at);
        let (act, strike) = if self.clock.is_dark(&turn.rules.hunt) {
            (Act::Slash, &rules.slash)
        } else {
            (Act::Swing, &rules.swing)
        };
        let reach = strike.blow.reach.percent(90);
        let ahead = at.heading_to(goal);
        let mut bodies = self.knights.iter().map(|knight| knight.body.at);
        let victim = Some(goal).filter(|goal| goal.is_within(reach, at)).or_else(|| {
            bodies.find(|body| {
                body.is_within(reach.percent(80), at) && ahead.is_within(35, at.heading_to(*body))
            })
        });
        match victim {
            Some(victim) => {
                self.monster.body.facing = at.heading_to(victim);
                self.monster.begin(act);
            }
            None => _ = self.step_toward(goal, turn),
        }
    }
}
