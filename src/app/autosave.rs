//! The run's own slot, written in the background so that no frame waits for the disk.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

use super::App;
use crate::content::units::TICKS_PER_SECOND;
use crate::persist::snapshot::SaveLabel;
use crate::persist::{HomeError, SlotId};

const PERIOD: Duration = Duration::from_secs(60);
/// An older save takes over its run's autosave only if that is at most this many ticks further on.
const MAX_TICKS_REPLAYED: u64 = 5 * 60 * TICKS_PER_SECOND as u64;

#[derive(Default)]
pub(super) struct Autosave {
    /// That of the run's slot.
    number: u64,
    /// The tick that the slot holds, or is being given.
    saved_tick: Option<u64>,
    since_last: Duration,
    /// Gives the result of the write that is under way.
    writer: Option<Receiver<Result<(), HomeError>>>,
    /// What the last attempt ran into.
    failure: Option<HomeError>,
}

impl Autosave {
    fn slot(&self) -> SlotId {
        SlotId::Auto(self.number)
    }

    pub fn forget(&mut self, deleted: SlotId) {
        self.saved_tick.take_if(|_| deleted == SlotId::Auto(self.number));
    }
}

impl App {
    /// Gives the run that is beginning an empty slot.
    pub(super) fn reset_autosave(&mut self) {
        self.wait_for_autosave();
        self.autosave = Autosave { number: self.clock.now_micros(), ..Autosave::default() };
    }

    /// Lets a run that was just loaded from `source` go on in the autosave that it had.
    pub(super) fn resume_autosave(&mut self, source: SlotId, loaded: &SaveLabel) {
        let is_near = |label: &SaveLabel| {
            label.run == loaded.run && label.ticks <= loaded.ticks.saturating_add(MAX_TICKS_REPLAYED)
        };
        let near = self
            .saves
            .slots
            .iter()
            .filter(|slot| loaded.run != 0 && slot.fault.is_none() && is_near(&slot.label));
        // In version 1 all free play shared the autosave with the number 0.
        let number_of = |slot| if let SlotId::Auto(number @ 1..) = slot { Some(number) } else { None };
        let number = [source].into_iter().chain(near.map(|slot| slot.id)).find_map(number_of);
        self.autosave.number = number.unwrap_or(self.autosave.number);
    }

    /// Call this for each frame of play.
    pub(super) fn autosave_when_due(&mut self, elapsed: Duration) {
        self.autosave.since_last += elapsed;
        if self.autosave.since_last >= PERIOD && self.autosave.writer.is_none() {
            self.start_autosave();
        }
    }

    /// Call this for each frame.
    pub(super) fn poll_autosave(&mut self) {
        match self.autosave.writer.as_ref().map(Receiver::try_recv) {
            Some(Ok(result)) => self.note_autosave(result),
            Some(Err(TryRecvError::Disconnected)) => self.wait_for_autosave(),
            _ => {}
        }
    }

    pub(super) fn start_autosave(&mut self) {
        self.wait_for_autosave();
        self.autosave.since_last = Duration::ZERO;
        let is_news = |ticks| ticks > 0 && self.autosave.saved_tick != Some(ticks);
        let Some(game) = self.game().filter(|game| {
            game.campaign.is_some() && self.autosave.saved_tick.is_none() || is_news(game.ticks)
        }) else {
            return;
        };
        if self.is_run_over() {
            return;
        }
        let (game, home, slot) = (game.clone(), self.home.clone(), self.autosave.slot());
        let label = self.label(&game, String::new());
        self.autosave.saved_tick = Some(game.ticks);
        let (result, writer) = channel();
        match self
            .home
            .storage
            .in_background(Box::new(move || _ = result.send(home.save(slot, &game, label()))))
        {
            Ok(()) => self.autosave.writer = Some(writer),
            Err(error) => self.note_autosave(Err(error.into())),
        }
    }

    pub(super) fn wait_for_autosave(&mut self) {
        if let Some(writer) = self.autosave.writer.take() {
            self.note_autosave(writer.recv().expect("the autosave answers unless it has panicked"));
        }
    }

    /// Of failures in a row, only the first is told.
    fn note_autosave(&mut self, result: Result<(), HomeError>) {
        self.autosave.writer = None;
        if let Err(error) = &result {
            self.autosave.saved_tick = None;
            if self.autosave.failure.is_none() {
                self.tell_unsaved(error);
            }
        }
        self.autosave.failure = result.err();
    }

    /// Returns once the run is safe, or cannot be made so.
    pub(super) fn autosave_now(&mut self) -> Result<(), HomeError> {
        self.wait_for_autosave();
        self.autosave.failure = None;
        self.start_autosave();
        self.wait_for_autosave();
        self.autosave.failure.clone().map_or(Ok(()), Err)
    }

    /// Whether it is free play that has ended, with no village to go back to and no victory to play on from.
    pub(super) fn is_run_over(&self) -> bool {
        self.game().is_some_and(|game| {
            let can_go_on = self.run_status.can_go_on_from(&game.result_so_far());
            game.campaign.is_none() && game.home.is_none() && game.has_ended() && !can_go_on
        })
    }

    /// For a run that is over, or that the player has given up.
    pub(super) fn discard_autosave(&mut self) {
        self.wait_for_autosave();
        // If it stays, it is only one more line in the list of saves.
        let _left = self.home.delete(self.autosave.slot());
    }

    /// The newest file in any slot. It writes nothing, so it is safe after a panic.
    pub fn last_save(&mut self) -> Option<PathBuf> {
        self.autosave.writer.take().map(|writer| writer.recv());
        self.home.slots().into_iter().find(|slot| slot.fault.is_none()).map(|slot| slot.path)
    }
}
