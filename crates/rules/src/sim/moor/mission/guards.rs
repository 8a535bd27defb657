//! The knights that a mission brings: guards, those who answer an alarm, and raiders.

use super::{Director, PieceNews, PieceState};
use crate::content::objective::Raids;
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::skirmish::{Arena, Heading, Point, index_of};

/// Guards are posted only once the monster is this near, which is out of its sight.
pub(super) const POSTED_WITHIN: Length = Length::tiles(13.5);
/// Guards stand this far from the edge of their piece.
const GUARD_RING: Length = Length::tiles(1.1);

impl Director<'_, '_> {
    fn by_difficulty(&self, knights: i32) -> i32 {
        (percent_of(10 * knights, self.moor.outing.difficulty.rules(self.ctx.rules).enemy_count.0) + 5) / 10
    }

    /// Keeps a piece's guards by it, wherever it goes.
    pub(super) fn guard(&mut self, index: usize) {
        let (rules, count) = (&self.ctx.rules.moor, self.by_difficulty(self.rules_of(index).0.guards.0));
        let (moor, piece) = (&mut *self.moor, &mut self.mission.pieces[index]);
        let (at, ring) = (piece.body.at, piece.body.radius + GUARD_RING);
        let post =
            |place: usize| at + Heading::TO_VIEWER.rotated(40 + 137 * (place % 360) as i32 % 360).times(ring);
        let is_near = at.is_within(POSTED_WITHIN, moor.monster.body.at);
        if is_near && !std::mem::replace(&mut piece.is_manned, true) {
            let first = moor.knights.len();
            (0..count as usize).for_each(|place| moor.spawn_group(post(place), None, 1, Ticks::ZERO, rules));
            moor.knights[first..].iter_mut().for_each(|guard| guard.is_alerted = false);
            piece.knights = moor.knights[first..].iter().map(|guard| guard.id).collect();
        }
        for (place, &id) in piece.knights.iter().enumerate().filter(|_| piece.body.walking) {
            let Some(guard) = index_of(&moor.knights, id).map(|index| &mut moor.knights[index]) else {
                continue;
            };
            guard.details.home = post(place) + piece.body.facing.times(GUARD_RING);
            // Knights who are far from the monster do not walk, so these ride.
            if !guard.is_alerted && !is_near && !guard.body.at.is_within(POSTED_WITHIN, moor.monster.body.at)
            {
                guard.body.at = at;
            }
        }
    }

    /// Each piece does so once.
    pub(super) fn raise_alarm(&mut self, index: usize) {
        let knights = self.rules_of(index).0.alarm.0;
        if knights > 0 && !std::mem::replace(&mut self.mission.pieces[index].has_raised_alarm, true) {
            self.call_for_help(index, knights);
        }
    }

    fn call_for_help(&mut self, index: usize, knights: i32) {
        let (at, knights) = (self.mission.pieces[index].body.at, self.by_difficulty(knights));
        self.moor.answer_horn(at, None, knights, &self.ctx.rules.moor);
        self.play(index, self.rules_of(index).1.sounds.alarm.as_ref());
        self.tell(index, PieceNews::Alarm);
    }

    pub(super) fn keep_watch(&mut self, index: usize) {
        let ((_, kind), piece, monster) =
            (self.rules_of(index), &self.mission.pieces[index], &self.moor.monster);
        let Some((watch, light)) = kind.watch.zip(kind.light) else { return };
        let sees = self.moor.is_night(self.ctx.rules)
            && !monster.hidden
            && piece.body.at.is_within(light.radius, monster.body.at);
        if sees && piece.state == PieceState::Waiting && !self.mission.watch_cooldown.is_running() {
            self.mission.watch_cooldown = watch.every;
            self.call_for_help(index, watch.knights.0);
        }
    }

    /// Sends a band at the piece, if one is due.
    pub(super) fn raid(&mut self, index: usize, raids: Raids) {
        let (rules, count) = (&self.ctx.rules.moor, self.by_difficulty(raids.knights.0));
        let (moor, piece) = (&mut *self.moor, &mut self.mission.pieces[index]);
        if !raids.every.divides(piece.state_time.0 + raids.every.0 / 2) {
            return;
        }
        let (side, first) = (moor.any_heading(), moor.knights.len());
        let spots =
            (0..12).map(|turn| piece.body.at + side.rotated(30 * turn).times(rules.enemies.spawn_distance));
        let open = spots.filter(|&spot| moor.land.field.is_open(spot));
        let is_unseen =
            |spot: &Point| !spot.is_within(rules.enemies.spawn_distance.percent(80), moor.monster.body.at);
        let Some(from) = open.min_by_key(|spot| !is_unseen(spot)) else { return };
        moor.spawn_group(from, None, count, rules.enemies.rally, rules);
        piece.knights.retain(|&id| moor.enemy(id).is_some());
        piece.knights.extend(moor.knights[first..].iter().map(|raider| raider.id));
    }
}
