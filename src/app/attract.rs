//! The bot's hunt that plays behind the menus.

use super::session::{Cursor, Pilot, Session};
use super::{Assets, fresh_number};
use crate::bot::BotKind;
use crate::content::FileError;
use crate::sim::{Difficulty, Outing, Place};

/// While a preview waits for the night, this many ticks pass in the time of one.
const HURRY: u64 = 150;

pub(super) struct Attract {
    pub session: Session,
}

impl Attract {
    pub fn new(assets: &Assets) -> Result<Self, FileError> {
        let outing = Outing::new(Place::Moor, fresh_number(), Difficulty::Normal);
        Ok(Self { session: Session::new(assets, outing, Pilot::Bot(BotKind::Skilled))? })
    }

    pub fn is_night(&self) -> bool {
        self.session.cursor() == Cursor::Eye
    }

    /// Plays on in silence. Returns whether the picture jumped: to a new hunt, or on towards the night.
    pub fn advance(&mut self, ticks: u64, wants_night: bool, assets: &Assets) -> Result<bool, FileError> {
        if self.session.outcome().is_some() {
            *self = Self::new(assets)?;
            return Ok(true);
        }
        let hurries = wants_night && !self.is_night();
        for _ in 0..if hurries { HURRY } else { ticks } {
            self.session.tick(None);
        }
        Ok(hurries)
    }
}
