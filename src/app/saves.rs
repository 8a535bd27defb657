//! Saving and loading, as the menus and the autosave do them.

use image::{ImageBuffer, Rgba, imageops};

use super::screens::{Leave, Screen};
use super::session::Hud;
use super::{App, Run, fresh_number, notices};
use crate::content::FileError;
use crate::persist::snapshot::{Label, THUMBNAIL, Unloadable};
use crate::persist::{SlotId, Trouble};
use crate::raster::{Bitmap, Renderer, SimdLevel};

impl App {
    fn save(&mut self, slot: SlotId, name: String) -> Result<(), Trouble> {
        let thumbnail = self.thumbnail().unwrap_or_default();
        let Some(Run { session, .. }) = &self.run else { return Ok(()) };
        let label = Label {
            name,
            saved_at: fresh_number(),
            run: self.standing.run,
            thumbnail,
            ..Label::of(&session.game)
        };
        self.home.save(slot, &session.game, &label)
    }

    /// Says whether all is safe. A free run that has ended is not worth going back to.
    pub(super) fn autosave(&mut self) -> bool {
        let slot = match self.run.as_ref().map(|run| &run.session.game) {
            Some(game) if game.campaign.is_some() => SlotId::Auto(self.standing.run),
            Some(game) if !game.has_ended() && game.ticks > 0 => SlotId::Auto(0),
            _ => return true,
        };
        self.save(slot, String::new()).inspect_err(|trouble| self.tell_unsaved(trouble)).is_ok()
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
        match self.save(slot.unwrap_or_else(|| SlotId::Named(fresh_number())), name) {
            Ok(()) => self.notices.show(self.assets.text.get("notice.saved")),
            Err(trouble) => self.tell_unsaved(&trouble),
        }
        self.menus.truncate(1);
    }

    fn tell_unsaved(&mut self, trouble: &Trouble) {
        let text = &self.assets.text;
        let cause = if let Trouble::Unusable(error) = trouble {
            error.to_string()
        } else {
            notices::describe(trouble, text)
        };
        self.notices.show(&text.fill("notice.unsaved", &[("cause", &cause)]));
    }

    pub(super) fn delete_save(&mut self, slot: SlotId) {
        if let Err(trouble) = self.home.delete(slot) {
            self.notices.show(&notices::describe(&trouble, &self.assets.text));
        }
        self.menus.truncate(self.menus.len().saturating_sub(2));
        self.open(Screen::Load);
    }

    /// Only once the player has agreed does it pass over a damaged copy for an earlier one.
    pub(super) fn load(&mut self, slot: SlotId, takes_earlier: bool) -> Result<(), FileError> {
        let rules = self.assets.rules.clone();
        let mut copies = self.home.load_copies(slot, &rules);
        let loaded = copies.find(|copy| copy.is_ok() || !takes_earlier);
        let has_earlier =
            matches!(loaded, Some(Err(Unloadable::Damaged(_)))) && copies.any(|copy| copy.is_ok());
        drop(copies);
        match loaded {
            Some(Ok((game, label))) => {
                // The game in hand is kept too, unless that would bury the one being loaded.
                let would_bury =
                    slot == SlotId::Auto(0) || label.outings.is_some() && label.run == self.standing.run;
                if would_bury || self.autosave() {
                    return self.begin(game, label.run, false);
                }
                self.open(Screen::Confirm(Leave::Abandon));
            }
            Some(Err(fault)) => {
                self.saves.fault = fault.to_string();
                self.open(Screen::Unloadable(has_earlier.then_some(slot)));
            }
            None => self.saves.slots = self.home.slots(),
        }
        Ok(())
    }

    /// Shows the list of saves, and then loads and shows the first. Says whether it loaded.
    #[cfg(any(test, fuzzing))]
    pub fn try_first_save(&mut self, size: (u32, u32), renderer: &mut Renderer) -> bool {
        let mut show = |app: &mut Self| app.frame(Default::default(), size, renderer).is_ok();
        (self.run, self.menus) = (None, Vec::new());
        self.open(Screen::Load);
        let first = self.saves.slots.first().map(|slot| slot.id);
        show(self)
            && first.is_some_and(|slot| self.load(slot, false).is_ok())
            && show(self)
            && self.run.is_some()
    }

    /// The middle of the frame, with no HUD, at a quarter of its size.
    fn thumbnail(&mut self) -> Option<Vec<u32>> {
        let ((width, height), (across, down)) = (self.size(), THUMBNAIL);
        let (run, mut frame) = (self.run.as_mut()?, Bitmap::new(width as u32, height as u32));
        let corner = (frame.width().checked_sub(4 * across)? / 2, frame.height().checked_sub(4 * down)? / 2);
        self.list.clear();
        let canvas = &mut self.assets.canvas(&mut self.list, &self.settings.preferences, width, height);
        run.session.draw(canvas, 1.0, Hud::Hidden);
        Renderer::new(SimdLevel::Auto, 1).ok()?.render(&self.list, &self.assets.art.atlas, &mut frame);
        self.stale = true;
        let bytes: &[u8] = bytemuck::cast_slice(frame.pixels());
        let whole = ImageBuffer::<Rgba<u8>, _>::from_raw(frame.width(), frame.height(), bytes)?;
        let middle = imageops::crop_imm(&whole, corner.0, corner.1, 4 * across, 4 * down);
        Some(
            imageops::thumbnail(&*middle, across, down)
                .pixels()
                .map(|pixel| u32::from_ne_bytes(pixel.0))
                .collect(),
        )
    }
}
