//! What the monster does to a piece: blows, or patient use.

use super::{Director, PieceNews, PieceState};
use crate::content::objective::PieceWork;
use crate::content::units::Length;
use crate::sim::moor::{Moor, TickContext};
use crate::sim::skirmish::{ArenaRules, MonsterAction, Point};
use crate::sim::{Event, FixtureId};

/// A traveller that is broken is thrown this far, out of the way of those behind.
const INTO_THE_DITCH: Length = Length::tiles(1.2);

impl Moor {
    pub(in crate::sim::moor) fn begin_using_piece(&mut self, id: FixtureId, ctx: &mut TickContext) {
        self.direct(ctx, |director| {
            let Some(index) = director.waiting_piece(id).filter(|&index| director.may_work(index)) else {
                return;
            };
            let (at, (_, kind)) = (director.mission.pieces[index].door(), director.rules_of(index));
            let PieceWork::Takes(takes) = kind.work else {
                return director.moor.fight(director.ctx).strike(at);
            };
            let monster = &mut director.moor.monster;
            monster.body.facing = monster.body.at.heading_to(at);
            monster.begin(MonsterAction::Use(id, takes - director.mission.pieces[index].used_for));
            director.play(index, kind.sounds.work.as_ref());
            director.raise_alarm(index);
        });
    }

    pub(in crate::sim::moor) fn finish_using_piece(&mut self, id: FixtureId, ctx: &mut TickContext) {
        self.direct(ctx, |director| {
            director.waiting_piece(id).into_iter().for_each(|index| director.end_work(index))
        });
    }

    /// Deals one blow to each piece that `is_struck`, if blows are what it takes.
    pub(in crate::sim::moor) fn hit_pieces(
        &mut self,
        is_struck: &dyn Fn(Point, Length) -> bool,
        ctx: &mut TickContext,
    ) {
        self.direct(ctx, |director| {
            for index in 0..director.mission.pieces.len() {
                let (piece, (_, kind)) = (&director.mission.pieces[index], director.rules_of(index));
                let PieceWork::Blows(blows) = kind.work else { continue };
                if piece.state == PieceState::Waiting
                    && is_struck(piece.body.at, piece.body.radius)
                    && director.may_work(index)
                {
                    director.strike(index, blows.0);
                }
            }
        });
    }
}

impl Director<'_, '_> {
    fn waiting_piece(&self, id: FixtureId) -> Option<usize> {
        self.mission.pieces.iter().position(|piece| piece.fixture == id && piece.state == PieceState::Waiting)
    }

    /// If it may not, the player is told why.
    fn may_work(&mut self, index: usize) -> bool {
        let Some(hindrance) = self.standing().hindrance(&self.mission.pieces[index]) else {
            return self.standing().is_underway();
        };
        self.tell(index, PieceNews::Refused(hindrance));
        self.ctx.events.push(Event::Attack { at: self.mission.pieces[index].door(), sound: "locked".into() });
        false
    }

    /// Work that is broken off is not lost.
    pub(super) fn note_use(&mut self, index: usize) {
        let piece = &mut self.mission.pieces[index];
        if matches!(self.moor.monster.action, MonsterAction::Use(id, _) if id == piece.fixture) {
            piece.used_for.count_up();
        }
    }

    fn strike(&mut self, index: usize, blows: i32) {
        let piece = &mut self.mission.pieces[index];
        piece.blows_taken = piece.blows_taken.saturating_add(1);
        piece.body.take_damage(0);
        if i32::from(piece.blows_taken) >= blows {
            return self.end_work(index);
        }
        self.tell(index, PieceNews::Struck);
        self.play(index, self.rules_of(index).1.sounds.work.as_ref());
        self.raise_alarm(index);
    }

    fn end_work(&mut self, index: usize) {
        let (step, kind) = self.rules_of(index);
        self.play(index, Some(&kind.sounds.worked));
        let piece = &mut self.mission.pieces[index];
        if step.then.is_some() {
            piece.set_state(PieceState::Active);
            piece.knights.clear();
            return self.tell(index, PieceNews::Began);
        }
        if step.journey.is_some() {
            let aside = piece.body.facing.rotated(90).times(INTO_THE_DITCH);
            let is_toward_monster = piece
                .body
                .facing
                .rotated(90)
                .is_within(90, piece.body.at.heading_to(self.moor.monster.body.at));
            piece.body.knock_back(
                if is_toward_monster { piece.body.at + aside } else { piece.body.at - aside },
                INTO_THE_DITCH,
            );
        }
        self.finish(index);
    }

    pub(super) fn finish(&mut self, index: usize) {
        self.mission.pieces[index].set_state(PieceState::Done);
        self.moor.tally.add(self.rules_of(index).1.score.0);
        self.tell(index, PieceNews::Done);
    }
}
