//! What can follow the work on a piece: holding it, a duel, or leading it home.

use super::{Director, MissionFailure, PieceNews, PieceState};
use crate::content::objective::StepSequel;
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::Event;
use crate::sim::moor::{Knight, MoorFixtureKind};
use crate::sim::skirmish::{EnemyState, Heading, index_of};

/// From the challenge to the captain's coming out. The braziers are lit one by one meanwhile.
const ENTRANCE: Ticks = Ticks::seconds(2.4);
const BRAZIER_EVERY: Ticks = Ticks::seconds(0.3);
/// He steps this far out of his door, and pushes the monster back to make room.
const THRESHOLD: Length = Length::tiles(0.6);
const ROOM: Length = Length::tiles(2.0);
/// A raider this near a piece that is being led has hold of it.
const GRASP: Length = Length::tiles(0.8);
/// A raider who is this near the monster turns to fight it.
const CORNERED: Length = Length::tiles(1.7);

impl Director<'_, '_> {
    pub(super) fn play_sequel(&mut self, index: usize) {
        self.light_braziers(index);
        match self.rules_of(index).0.then {
            Some(StepSequel::Hold { lasts, dwarves, raids, .. }) => {
                self.raid(index, raids);
                self.hold(index, lasts, dwarves.0.unsigned_abs());
            }
            Some(StepSequel::Duel { retreats_at, escort }) => self.duel(index, retreats_at.0, escort.0),
            Some(StepSequel::Lead { seized_in, raids, .. }) => {
                self.raid(index, raids);
                self.lead(index, seized_in);
            }
            // The mod that gave the step a sequel has gone.
            None => self.finish(index),
        }
    }

    fn light_braziers(&mut self, index: usize) {
        let (piece, (_, kind)) = (&self.mission.pieces[index], self.rules_of(index));
        let (middle, yard) = (piece.body.at + Heading::TO_VIEWER.times(kind.set_back), kind.yard);
        if piece.state_time > ENTRANCE || !BRAZIER_EVERY.divides(piece.state_time.0) {
            return;
        }
        let mut dark = self
            .moor
            .fixtures
            .iter_mut()
            .filter(|fixture| fixture.kind == MoorFixtureKind::Brazier && fixture.spent);
        if let Some(brazier) = dark.find(|brazier| brazier.at.is_within(yard, middle)) {
            brazier.spent = false;
            self.ctx.events.push(Event::Lit { at: brazier.at });
        }
    }

    fn hold(&mut self, index: usize, lasts: Ticks, dwarves: u32) {
        if !self.standing().is_attended(&self.mission.pieces[index]) {
            return;
        }
        let piece = &mut self.mission.pieces[index];
        let out_by = |held: Ticks| held.0 * (dwarves + 1) / lasts.0.max(1);
        let before = out_by(piece.held);
        piece.held.count_up();
        let (door, held) = (piece.door(), piece.held);
        (before..out_by(held).min(dwarves)).for_each(|_| self.moor.free_dwarf(door, self.ctx));
        if held >= lasts {
            self.finish(index);
        }
    }

    fn duel(&mut self, index: usize, retreats_at: i32, escort: i32) {
        let (rules, time) = (&self.ctx.rules.moor, self.mission.pieces[index].state_time);
        if time <= ENTRANCE {
            return if time == ENTRANCE {
                self.bring_out_captain(index, escort)
            };
        }
        let Some(place) = self.mission.quarry.and_then(|id| index_of(&self.moor.knights, id)) else {
            // The monster went so far off that he was sent away. He can be called out again.
            return self.mission.pieces[index].set_state(PieceState::Waiting);
        };
        let captain = &self.moor.knights[place];
        if captain.body.health > percent_of(self.moor.full_health(captain, rules), retreats_at) {
            return;
        }
        if retreats_at > 0 {
            let at = self.moor.knights.remove(place).body.at;
            self.ctx.events.push(Event::Attack { at, sound: "retreat".into() });
            self.tell(index, PieceNews::Retreated(at));
        }
        self.finish(index);
    }

    fn bring_out_captain(&mut self, index: usize, escort: i32) {
        let (rules, moor) = (&self.ctx.rules.moor, &mut *self.moor);
        let at = self.mission.pieces[index].door() + Heading::TO_VIEWER.times(THRESHOLD);
        moor.make_room(1, rules);
        let before = moor.knights_spawned;
        let named = moor.outing.captain.clone().filter(|id| rules.captains.contains_key(id));
        let captain = match &named {
            Some(id) => moor.spawn_captain(id, at, rules),
            None => moor.spawn(&rules.enemies.captain, at, rules),
        };
        let Some(captain) = captain else { return };
        captain.body.facing = Heading::TO_VIEWER;
        captain.id = *self.mission.quarry.get_or_insert(captain.id);
        moor.spawn_group(at, None, escort, rules.enemies.rally, rules);
        let is_new = |knight: &&mut Knight| knight.id.0 > before || Some(knight.id) == self.mission.quarry;
        moor.knights.iter_mut().filter(is_new).for_each(|knight| knight.is_alerted = true);
        moor.knights.sort_by_key(|knight| knight.id);
        if moor.monster.body.at.is_within(ROOM, at) {
            moor.monster.body.knock_back(self.mission.pieces[index].body.at, ROOM);
        }
        self.ctx.events.push(Event::Attack { at, sound: "captain".into() });
        self.tell(index, PieceNews::Entered);
    }

    /// Raiders make for the piece, and take hold of it.
    fn lead(&mut self, index: usize, seized_in: Ticks) {
        let (rules, moor, piece) = (self.ctx.rules, &mut *self.moor, &mut self.mission.pieces[index]);
        let (at, monster) = (piece.body.at, moor.monster.body.at);
        let mut is_held = false;
        for raider in moor.knights.iter_mut().filter(|knight| piece.knights.contains(&knight.id)) {
            let is_free =
                matches!(raider.state, EnemyState::Idle | EnemyState::MoveTo(_) | EnemyState::Engage);
            if is_free && !raider.is_helpless(rules) && !raider.body.at.is_within(CORNERED, monster) {
                let is_there = raider.body.at.is_within(GRASP, at);
                raider.set_state(if is_there { EnemyState::Idle } else { EnemyState::MoveTo(at) });
                (raider.is_alerted, is_held) = (true, is_held || is_there);
            }
        }
        if !is_held {
            piece.held.count_down();
            return;
        }
        piece.held.count_up();
        let held = piece.held;
        if held >= seized_in {
            self.fail(MissionFailure::Seized);
        } else if held == Ticks(1) {
            self.play(index, self.rules_of(index).1.sounds.alarm.as_ref());
            self.tell(index, PieceNews::Grabbed);
        }
    }
}
