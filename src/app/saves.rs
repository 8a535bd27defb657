//! Saving and loading, as the menus and the autosave do them.

use super::screens::Screen;
use super::session::Hud;
use super::{App, Run, fresh_number, notices};
use crate::content::FileError;
use crate::persist::snapshot::{Label, THUMBNAIL, Unloadable};
use crate::persist::{SlotId, Trouble};
use crate::raster::{Bitmap, Color, Renderer, SimdLevel};
use crate::view::input::{Control, Key};

const LONGEST_NAME: usize = 24;

impl App {
    fn save(&mut self, slot: SlotId, name: String) -> Result<(), Trouble> {
        let thumbnail = self.thumbnail();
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
                if self.run.is_some()
                    && (label.outings.is_none() || label.run != self.standing.run)
                    && slot != SlotId::Auto(0)
                {
                    self.autosave();
                }
                return self.begin(game, label.run, false);
            }
            Some(Err(fault)) => {
                self.saves.fault = fault.to_string();
                self.open(Screen::Unloadable(has_earlier.then_some(slot)));
            }
            None => self.saves.slots = self.home.slots(),
        }
        Ok(())
    }

    /// Says whether the keys were typing, and so mean nothing to the menu.
    pub(super) fn type_name(&mut self) -> bool {
        let (name, is_shifted) = (&mut self.saves.name, self.input.control_held(Control::Key(Key::Shift)));
        for &control in self.input.presses() {
            match control {
                Control::Key(Key::Backspace) => _ = name.pop(),
                _ if name.chars().count() >= LONGEST_NAME => {}
                Control::Key(Key::Char(sign)) if is_shifted => name.extend(sign.to_uppercase()),
                Control::Key(Key::Char(sign)) => name.push(sign),
                Control::Key(Key::Space) => name.push(' '),
                _ => {}
            }
        }
        self.input.all_held().any(|control| matches!(control, Control::Key(Key::Char(_) | Key::Space)))
    }

    fn thumbnail(&mut self) -> Vec<u32> {
        let (width, height) = self.size();
        let (Some(run), Ok(mut renderer), true) =
            (&mut self.run, Renderer::new(SimdLevel::Auto, 1), height > 0)
        else {
            return Vec::new();
        };
        let mut frame = Bitmap::new(width as u32, height as u32);
        self.list.clear();
        run.session.draw(
            &mut self.assets.canvas(&mut self.list, &self.settings.preferences, width, height),
            1.0,
            Hud::Hidden,
        );
        renderer.render(&self.list, &self.assets.art.atlas, &mut frame);
        self.stale = true;
        // The middle of the frame, at a quarter of its size.
        let (across, down) = (THUMBNAIL.0 as i32, THUMBNAIL.1 as i32);
        let pixel = |index: i32| {
            let (x, y) =
                (width / 2 + 4 * (index % across - across / 2), height / 2 + 4 * (index / across - down / 2));
            let [a, b, c, d] = [(0, 0), (2, 0), (0, 2), (2, 2)]
                .map(|(right, down)| frame.get(x + right, y + down).unwrap_or(Color::BLACK));
            a.mix(b, 0.5).mix(c.mix(d, 0.5), 0.5).to_u32()
        };
        (0..across * down).map(pixel).collect()
    }
}
