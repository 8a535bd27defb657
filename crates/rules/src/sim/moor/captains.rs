//! The named captains, who end the first two acts: their coming, their phases and their fall.

use super::{Knight, Moor, SpokenLine, TickContext};
use crate::content::Id;
use crate::content::effect::Element;
use crate::content::moor::MoorRules;
use crate::content::units::{Length, Ticks};
use crate::sim::Event;
use crate::sim::skirmish::{ArenaRules, Heading, Point};

const ESCORT_RING: Length = Length::tiles(1.6);
/// A new phase throws the monster back this far, if it is as near.
const ROOM_TO_BREATHE: Length = Length::tiles(2.5);
/// Those who see a captain fall run for this long.
const ROUT: (Length, Ticks) = (Length::tiles(9.0), Ticks::seconds(5.0));

impl Moor {
    /// Puts a named captain and his escort on the moor. They stand there until they are alerted.
    /// An id that no loaded mod knows brings nobody.
    pub fn spawn_captain(&mut self, id: &Id, at: Point, rules: &MoorRules) -> Option<&mut Knight> {
        let captain = rules.captains.get(id)?;
        self.make_room(1 + captain.escort.len(), rules);
        let index = self.knights.len();
        self.spawn(id, at, rules)?.details.has_torch &= captain.lights_up.is_none_or(|phase| phase.0 <= 1);
        for (place, kind) in (0..).zip(&captain.escort) {
            self.spawn(kind, at + Heading::from_degrees(137 * place % 360).times(ESCORT_RING), rules);
        }
        self.knights.get_mut(index)
    }

    /// The nearest of the named captains who are alive.
    pub fn named_captain(&self, rules: &MoorRules) -> Option<&Knight> {
        let captains = self.knights.iter().filter(|knight| rules.captains.contains_key(&knight.kind));
        captains.min_by_key(|knight| knight.body.at.distance_squared(self.monster.body.at))
    }

    pub(super) fn begin_knights_phase(&mut self, index: usize, ctx: &mut TickContext) {
        let knight = &mut self.knights[index];
        let (phase, at) = (knight.phase.saturating_add(1), knight.body.at);
        // One who comes already wounded still begins with his entrance.
        if knight.has_made_entrance() {
            knight.say(SpokenLine::Phase(phase), ctx);
        }
        let Some(captain) = ctx.rules.moor.captains.get(&knight.kind) else {
            return ctx.events.push(Event::BossEnraged);
        };
        if captain.lights_up.is_some_and(|due| due.0 == i32::from(phase)) {
            knight.details.has_torch = true;
            ctx.events.push(Event::Lit { at });
        }
        if captain.mirror_breaks.is_some_and(|due| due.0 == i32::from(phase)) {
            knight.details.mirror_broken = true;
            ctx.events.push(Event::MirrorShattered { at });
        }
        if self.monster.body.at.is_within(ROOM_TO_BREATHE, at) {
            self.monster.body.knock_back(at, ROOM_TO_BREATHE);
        }
        ctx.events.push(Event::Blast { at, radius: ROOM_TO_BREATHE, element: Element::Fire });
    }

    /// What he set out breaks with him, and his men run.
    pub(super) fn mourn(&mut self, captain: &Knight, ctx: &mut TickContext) {
        let (rules, at) = (&ctx.rules.moor, captain.body.at);
        self.captains_slain.push(captain.kind.clone());
        self.tally.captains_killed = self.tally.captains_killed.saturating_add(1);
        for knight in &mut self.knights {
            if knight.details.is_fixed && captain.of(rules).calls().any(|called| *called == knight.kind) {
                knight.body.health = 0;
            }
        }
        let fear = &ctx.rules.combat.tuning.statuses.fear;
        self.fight(ctx).inflict_around(at, ROUT.0, fear, Some(ROUT.1));
        ctx.events.push(Event::BossDied { at });
    }
}
