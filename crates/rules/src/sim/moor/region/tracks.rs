//! Ground that keeps the monster's footprints. A knight who comes on them follows them, right into its hiding place.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::region::TracksRule;
use crate::content::units::{Length, Ticks};
use crate::sim::Event;
use crate::sim::moor::{Knight, Moor, TickContext};
use crate::sim::skirmish::{ArenaRules, Heading, Point};

const STRIDE: Length = Length::tiles(0.42);
/// Prints further apart than this are not one trail.
const BREAK: Length = Length::tiles(1.0);
const MAX_FOOTPRINTS: usize = 256;
/// A knight looks at the ground this often.
const LOOKS_EVERY: Ticks = Ticks(15);
/// He makes for the print so many further on, which rounds off the trail's corners.
const LOOKS_AHEAD: usize = 4;

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Footprint {
    pub at: Point,
    pub facing: Heading,
    pub is_left: bool,
    /// The time until the snow has filled it.
    pub left: Ticks,
}

impl Moor {
    pub(super) fn tick_tracks(&mut self, rule: &TracksRule, ctx: &mut TickContext) {
        let (tracks, body) = (&mut self.region_state.tracks, &self.monster.body);
        tracks.retain_mut(|print| !print.left.count_down());
        let last = tracks.back().copied();
        let has_moved_on = last.is_none_or(|last| !last.at.is_within(STRIDE, body.at));
        let takes_prints = rule.ground.contains(&self.land.layout.terrain(body.at));
        if body.walking && has_moved_on && takes_prints && !self.monster.is_in_the_air() {
            tracks.drain(..tracks.len().saturating_sub(MAX_FOOTPRINTS - 1));
            let is_left = last.is_some_and(|last| !last.is_left);
            tracks.push_back(Footprint {
                at: body.at,
                facing: body.facing,
                is_left,
                left: rule.lasts.max(Ticks(1)),
            });
        }
        for index in 0..self.knights.len() {
            let knight = &self.knights[index];
            let is_looking =
                LOOKS_EVERY.divides(self.age.wrapping_add(knight.id.0)) && !knight.details.afraid;
            if is_looking && self.trail_ahead(knight, rule).is_some() {
                ctx.events.extend((!knight.is_alerted).then_some(Event::Alerted { at: knight.body.at }));
                self.knights[index].is_alerted = true;
                self.fight(ctx).inflict(index, &rule.status, 0, None);
            }
        }
    }

    /// Where the freshest prints near a knight lead him. At the end of a trail he is at a loss again.
    pub(in crate::sim::moor) fn trail_ahead(&self, knight: &Knight, rule: &TracksRule) -> Option<Point> {
        let (tracks, at) = (&self.region_state.tracks, knight.body.at);
        let found = tracks.iter().rposition(|print| print.at.is_within(rule.seen_within, at))?;
        let onward = (found..tracks.len() - 1).take(LOOKS_AHEAD);
        let joined = onward.take_while(|&index| tracks[index].at.is_within(BREAK, tracks[index + 1].at));
        let goal = tracks[joined.last().map_or(found, |index| index + 1)].at;
        // The trail may end in cover, and he has to get near enough to find what lies there.
        let ends_at_monster = goal.is_within(BREAK, self.monster.body.at);
        (ends_at_monster || !goal.is_within(rule.seen_within, at)).then_some(goal)
    }
}
