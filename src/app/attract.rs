//! The bot's hunt that plays behind the menus.

use std::time::Duration;

use super::screens::Screen;
use super::session::{Cursor, Pilot, Session};
use super::{App, Assets};
use crate::bot::BotKind;
use crate::content::FileError;
use crate::sim::{Difficulty, Outing, Place};

/// While a preview waits for the night, this many ticks pass in the time of one.
const HURRY: u64 = 150;

pub(super) struct Attract {
    pub session: Session,
}

impl Attract {
    pub fn new(assets: &Assets, seed: u64) -> Result<Self, FileError> {
        let outing = Outing::new(Place::Moor, seed, Difficulty::Normal);
        Ok(Self { session: Session::new(assets, outing, Pilot::Bot(BotKind::Skilled))? })
    }

    pub fn is_night(&self) -> bool {
        self.session.cursor() == Cursor::Eye
    }

    /// Plays on in silence. Returns whether it skipped ahead towards the night.
    fn advance(&mut self, ticks: u64, wants_night: bool) -> bool {
        let hurries = wants_night && !self.is_night();
        for _ in 0..if hurries { HURRY } else { ticks } {
            self.session.tick(None);
        }
        hurries
    }
}

impl App {
    pub(super) fn shows_attract(&self) -> bool {
        self.run.is_none() && self.watching.is_none()
            || self.menus.screen().is_some_and(Screen::previews_night)
    }

    pub(super) fn run_attract(&mut self, elapsed: Duration) -> Result<(), FileError> {
        if !self.shows_attract() || self.instruments.benchmark.is_some() {
            return Ok(());
        }
        let wants_night = self.menus.screen().is_some_and(Screen::previews_night);
        let jumped = match &mut self.attract {
            Some(attract) if self.window.in_background || attract.session.is_waiting() => return Ok(()),
            Some(attract) if attract.session.outcome().is_none() => {
                attract.advance(self.timestep.advance(elapsed), wants_night)
            }
            _ => {
                self.attract = Some(Attract::new(&self.assets, self.clock.now_micros())?);
                true
            }
        };
        if jumped {
            self.buffer.fade_in();
        }
        self.buffer.stale = true;
        Ok(())
    }
}
