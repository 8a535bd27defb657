//! Saving and loading, as the menus do them.

use image::{RgbaImage, imageops};

use super::screens::{Leave, Screen};
use super::session::Hud;
use super::{App, notices};
use crate::content::FileError;
use crate::persist::snapshot::{LoadError, LoadedGame, SaveLabel, THUMBNAIL};
use crate::persist::{HomeError, SlotId};
use crate::raster::{Bitmap, Renderer, SimdLevel};
use crate::sim::Game;

/// A thumbnail shows the middle of the frame, this many times smaller.
const SHRINK: u32 = 4;

impl App {
    /// The slow part, shrinking the picture, is left for whichever thread saves.
    pub(super) fn label(&mut self, game: &Game, name: String) -> impl FnOnce() -> SaveLabel + use<> {
        let label = SaveLabel {
            name,
            saved_at: self.clock.now_micros(),
            run: self.run_status.run,
            ..SaveLabel::of(game)
        };
        let middle = self.middle_of_frame();
        move || {
            let small = middle.map(|middle| imageops::thumbnail(&middle, THUMBNAIL.0, THUMBNAIL.1));
            let pixels = small.iter().flat_map(RgbaImage::pixels).map(|pixel| u32::from_ne_bytes(pixel.0));
            SaveLabel { thumbnail: pixels.collect(), ..label }
        }
    }

    /// With no slot, it makes a new one.
    pub(super) fn save_by_hand(&mut self, slot: Option<SlotId>) {
        let kept = self
            .saves
            .slots
            .iter()
            .find(|listed| Some(listed.id) == slot)
            .map(|listed| listed.label.name.clone());
        let name = kept.unwrap_or_else(|| self.saves.name.trim().to_owned());
        let Some(game) = self.game().cloned() else { return };
        self.wait_for_autosave();
        let label = self.label(&game, name)();
        match self.home.save(slot.unwrap_or_else(|| SlotId::Named(self.clock.now_micros())), &game, label) {
            Ok(()) => self.notices.show(self.assets.text.get("notice.saved")),
            Err(error) => self.tell_unsaved(&error),
        }
        self.menus.return_to_bottom();
    }

    pub(super) fn describe_unsaved(&self, error: &HomeError) -> String {
        let text = &self.assets.text;
        let cause = if let HomeError::Unusable(error) = error {
            error.to_string()
        } else {
            notices::describe(error, text)
        };
        text.fill("notice.unsaved", &[("cause", &cause)])
    }

    pub(super) fn tell_unsaved(&mut self, error: &HomeError) {
        self.notices.show(&self.describe_unsaved(error));
        self.buffer.stale = true;
    }

    pub(super) fn delete_save(&mut self, slot: SlotId) {
        self.autosave.forget(slot);
        if let Err(error) = self.home.delete(slot) {
            self.notices.show(&notices::describe(&error, &self.assets.text));
        }
        // The question, and the list below it, which is out of date.
        self.menus.pop();
        self.menus.pop();
        self.open(Screen::Load);
    }

    /// Only once the player has agreed does it pass over a damaged copy for an earlier one.
    pub(super) fn load(&mut self, slot: SlotId, takes_earlier: bool) -> Result<(), FileError> {
        self.wait_for_autosave();
        let mut copies = self.home.load_copies(slot, self.assets.game_data());
        let loaded = copies.find(|copy| copy.is_ok() || !takes_earlier);
        let has_earlier =
            matches!(loaded, Some(Err(LoadError::Damaged(_)))) && copies.any(|copy| copy.is_ok());
        drop(copies);
        match loaded {
            // The game in hand is kept too.
            Some(Ok(_)) if self.autosave_now().is_err() => self.open(Screen::Confirm(Leave::Abandon)),
            Some(Ok(LoadedGame { game, label, set_aside })) => {
                self.begin(game, if label.run == 0 { self.clock.now_micros() } else { label.run }, false)?;
                self.saves.slots = self.home.slots();
                self.resume_autosave(slot, &label);
                if set_aside > 0 {
                    self.notices.show(&self.assets.text.fill("notice.set_aside", &[("n", &set_aside)]));
                }
            }
            Some(Err(fault)) => {
                self.saves.fault = fault.to_string();
                self.open(Screen::Unloadable(has_earlier.then_some(slot)));
            }
            None => self.saves.slots = self.home.slots(),
        }
        Ok(())
    }

    /// Shows the list of saves, and then loads and shows the first. Returns whether it loaded.
    #[cfg(any(test, fuzzing))]
    pub fn try_first_save(&mut self, size: (u32, u32), renderer: &mut Renderer) -> bool {
        let mut show = |app: &mut Self| app.frame(Default::default(), size, renderer).is_ok();
        self.run = None;
        self.menus.clear();
        self.open(Screen::Load);
        let first = self.saves.slots.first().map(|slot| slot.id);
        show(self)
            && first.is_some_and(|slot| self.load(slot, false).is_ok())
            && show(self)
            && self.run.is_some()
    }

    /// In plain play it is taken from the last frame, which costs no drawing.
    fn middle_of_frame(&mut self) -> Option<RgbaImage> {
        if self.menus.is_empty() && self.instruments.inspector.is_none() && !self.buffer.is_fading() {
            return middle_of(&self.buffer.picture);
        }
        let (width, height) = self.buffer.size();
        let (run, mut frame) = (self.run.as_mut()?, Bitmap::new(width as u32, height as u32));
        self.buffer.list.clear();
        let canvas =
            &mut self.assets.canvas(&mut self.buffer.list, &self.settings.preferences, width, height);
        run.session.draw(canvas, 1.0, Hud::Hidden);
        Renderer::new(SimdLevel::Auto, 1).ok()?.render(&self.buffer.list, &self.assets.art.atlas, &mut frame);
        self.buffer.stale = true;
        middle_of(&frame)
    }
}

fn middle_of(frame: &Bitmap) -> Option<RgbaImage> {
    let (width, height) = (SHRINK * THUMBNAIL.0, SHRINK * THUMBNAIL.1);
    let (left, top) = (frame.width().checked_sub(width)? / 2, frame.height().checked_sub(height)? / 2);
    let rows = frame.pixels().chunks(frame.width() as usize).skip(top as usize).take(height as usize);
    let rows: Vec<&[u8]> =
        rows.map(|row| bytemuck::cast_slice(&row[left as usize..][..width as usize])).collect();
    RgbaImage::from_raw(width, height, rows.concat())
}
