//! A mission from tick to tick: its pieces' journeys, what each morning brings, and how it ends.

use super::guards::POSTED_WITHIN;
use super::{Director, MissionFailure, MissionState, PieceNews, PieceState};
use crate::content::objective::StepSequel;
use crate::content::units::{Length, TILE, Ticks};
use crate::sim::moor::{Moor, MoorStage, TickContext};
use crate::sim::skirmish::{ArenaRules, MoveOrder};
use crate::sim::{Chapter, Event};

/// From the last piece being done to the win.
const LAST_LOOK: Ticks = Ticks::seconds(2.5);
/// Knights this near lose heart then.
const ROUT: Length = Length::tiles(12.0);
const TRAVEL_SOUND_EVERY: Ticks = Ticks::seconds(2.6);
const TURN_DEGREES: i32 = 3;

impl Moor {
    /// Call this before the dead are buried, so that a captain who is to retreat does not die.
    pub(in crate::sim::moor) fn tick_mission(&mut self, ctx: &mut TickContext) {
        self.direct(ctx, |director| director.tick());
    }

    pub(in crate::sim::moor) fn check_deadline(&mut self, ctx: &mut TickContext) {
        self.direct(ctx, |director| {
            if director.standing().sunrises_left().is_some_and(|left| left <= 1) {
                director.fail(MissionFailure::Late);
            }
        });
    }

    /// Each morning the knights mend what they can, and post guards afresh where the monster cannot see.
    pub(in crate::sim::moor) fn restock_mission(&mut self, ctx: &mut TickContext) {
        self.direct(ctx, |director| director.restock());
    }
}

impl Director<'_, '_> {
    fn tick(&mut self) {
        self.mission.watch_cooldown.count_down();
        for index in 0..self.mission.pieces.len() {
            let piece = &mut self.mission.pieces[index];
            piece.body.begin_tick(&self.moor.land.field);
            piece.state_time.count_up();
            if piece.state != PieceState::Done && self.standing().is_underway() {
                self.tick_piece(index);
            }
            let (piece, (step, _)) = (&self.mission.pieces[index], self.rules_of(index));
            let is_duelling =
                piece.state == PieceState::Active && matches!(step.then, Some(StepSequel::Duel { .. }));
            let fixture = &mut self.moor.fixtures[piece.fixture.0];
            (fixture.at, fixture.spent) = (piece.door(), piece.state == PieceState::Done || is_duelling);
        }
        match &mut self.mission.state {
            _ if self.moor.stage != MoorStage::Playing => {}
            MissionState::Accomplished(left) if left.is_running() => _ = left.count_down(),
            MissionState::Accomplished(_) => self.reward(),
            MissionState::Underway | MissionState::Failed(_) => {
                if self.standing().next_step().is_none() {
                    self.accomplish();
                }
            }
        }
    }

    fn tick_piece(&mut self, index: usize) {
        self.travel(index);
        match self.mission.pieces[index].state {
            PieceState::Waiting => {
                self.note_use(index);
                self.guard(index);
                self.keep_watch(index);
            }
            PieceState::Active => self.play_sequel(index),
            PieceState::Done => {}
        }
    }

    fn travel(&mut self, index: usize) {
        let ((step, kind), standing, piece) =
            (self.rules_of(index), self.standing(), &self.mission.pieces[index]);
        let is_led = step.then.is_some();
        let is_willing = !is_led
            || piece.state == PieceState::Active && standing.is_attended(piece) && !piece.held.is_running();
        let goes = is_willing && standing.is_travel_time(step);
        let (Some(road), piece) = (self.mission.roads.get(&step.id), &mut self.mission.pieces[index]) else {
            return;
        };
        let body = &mut piece.body;
        if goes {
            piece.along = piece.along.saturating_add(road.pace);
            body.at = road.at(piece.along);
            body.facing = body.facing.turned_toward(
                road.at(piece.along - TILE).heading_to(road.at(piece.along + TILE)),
                TURN_DEGREES,
            );
            (body.stride, body.walking) = (body.stride.wrapping_add(road.pace.unsigned_abs()), true);
        }
        if !is_led {
            // It is not part of the field, so it shoulders others aside.
            let knights = self.moor.knights.iter_mut().map(|knight| &mut knight.body);
            for other in knights.chain([&mut self.moor.monster.body]) {
                other
                    .overlap(body)
                    .into_iter()
                    .for_each(|apart| other.move_by(apart.scaled(1, 2), &self.moor.land.field));
            }
        }
        if piece.along >= road.length() {
            return if is_led { self.finish(index) } else { self.fail(MissionFailure::Escaped) };
        }
        if goes && TRAVEL_SOUND_EVERY.divides(self.moor.age.wrapping_add(53 * index as u32)) {
            self.play(index, kind.sounds.travel.as_ref());
        }
    }

    fn restock(&mut self) {
        if !self.standing().is_underway() {
            return;
        }
        for step in &self.plan.steps {
            let sets_out = step
                .journey
                .as_ref()
                .is_some_and(|journey| journey.sets_out.0.unsigned_abs() == self.moor.clock.day);
            if let Some(first) =
                self.mission.pieces.iter().position(|piece| sets_out && piece.step == step.id)
            {
                self.tell(first, PieceNews::SetOut);
            }
            let is_safe = !step.optional && self.standing().is_done(step);
            for _ in (0..step.mended.0).filter(|_| !is_safe) {
                let pieces = self.mission.pieces.iter_mut().enumerate();
                let done =
                    pieces.filter(|(_, piece)| piece.step == step.id && piece.state == PieceState::Done);
                let Some((index, piece)) = done.min_by_key(|(_, piece)| std::cmp::Reverse(piece.state_time))
                else {
                    break;
                };
                piece.set_state(PieceState::Waiting);
                (piece.blows_taken, piece.used_for, piece.held, piece.has_raised_alarm) = Default::default();
                self.tell(index, PieceNews::Mended);
            }
        }
        for piece in &mut self.mission.pieces {
            piece.is_manned &= piece.body.at.is_within(POSTED_WITHIN, self.moor.monster.body.at);
        }
    }

    pub(super) fn fail(&mut self, failure: MissionFailure) {
        if self.standing().is_underway() {
            self.mission.state = MissionState::Failed(failure);
            self.moor.lose(self.ctx);
            self.moor.monster.order = MoveOrder::None;
            self.ctx.events.push(Event::ObjectiveFailed);
        }
    }

    fn accomplish(&mut self) {
        let moor = &mut *self.moor;
        self.mission.state = MissionState::Accomplished(LAST_LOOK);
        moor.tally.add(self.plan.score.0);
        moor.bonus_offers = moor.bonus_offers.saturating_add(self.plan.mutations.0.unsigned_abs());
        // Nothing may snatch it away now.
        moor.monster.safe_for = LAST_LOOK.percent(200);
        let (at, fear) = (moor.monster.body.at, &self.ctx.rules.combat.tuning.statuses.fear);
        moor.fight(self.ctx).inflict_around(at, ROUT, fear, Some(LAST_LOOK));
        self.ctx.events.push(Event::ObjectiveMet);
    }

    /// No dawn will come to pay what is owed, so it is paid now. In free play a mutation would be of no more use.
    fn reward(&mut self) {
        if self.moor.bonus_offers > 0 && self.moor.outing.terms.chapter != Chapter::Free {
            self.moor.bonus_offers -= 1;
            return self.moor.offer_mutations(self.ctx);
        }
        self.moor.stage = MoorStage::Won;
        self.ctx.events.push(Event::Won);
    }
}
