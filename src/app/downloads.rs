//! In a browser the pictures and the translations come in packs, while the game already runs.

use super::App;
use super::paint::session_in_view;
use crate::content::FileError;
use crate::content::text::Language;
use crate::view::waiting::awaited_packs;

pub(crate) fn pack_translates(pack: &str, language: &Language) -> bool {
    pack.strip_prefix("lang-").is_some_and(|code| code.eq_ignore_ascii_case(&language.to_string()))
}

impl App {
    /// Those that the player is waiting for. Nobody waits for the hunt behind the title.
    pub fn awaited_packs(&mut self) -> Vec<&'static str> {
        if let Some(pack) = self.awaited_language() {
            return vec![pack];
        }
        let files = &self.assets.files;
        if self.instruments.benchmark.is_some() {
            return files.absent_packs().collect();
        }
        let waiting =
            session_in_view(&mut self.watching, &mut self.run).filter(|session| session.is_waiting());
        waiting.map_or(Vec::new(), |session| awaited_packs(files, session.game.outing().place))
    }

    /// The pack of the chosen language, until it has come. Meanwhile the text is English.
    pub fn awaited_language(&self) -> Option<&'static str> {
        self.assets.files.absent_packs().find(|pack| pack_translates(pack, &self.assets.files.language))
    }

    /// Call this when one has come.
    pub fn take_up_pack(&mut self, pack: &str) -> Result<(), FileError> {
        if pack_translates(pack, &self.assets.files.language) {
            self.change_language(self.assets.files.language.clone())?;
        }
        self.assets.art.retry_empty_sheets();
        self.buffer.stale = true;
        let attract = self.attract.as_mut().map(|attract| &mut attract.session);
        for session in attract.into_iter().chain(session_in_view(&mut self.watching, &mut self.run)) {
            if session.is_waiting()
                && awaited_packs(&self.assets.files, session.game.outing().place).is_empty()
            {
                session.renew_view(&mut self.assets)?;
                self.buffer.fade_in();
            }
        }
        Ok(())
    }
}
