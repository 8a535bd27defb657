//! How things stand, for a page around the game and for the scripts that drive it.

use serde_json::{Value, json};

use super::App;
use super::paint::session_in_view;

impl App {
    pub fn has_run(&self) -> bool {
        self.run.is_some() || self.watching.is_some()
    }

    pub fn is_in_menu(&self) -> bool {
        !self.menus.is_empty()
    }

    /// `docs/browser.md` lists its keys.
    pub fn describe(&mut self) -> Value {
        let page = self.page();
        let targets = page.iter().flat_map(|page| self.layout(page).targets());
        let buttons =
            targets.map(|(item, rect)| (format!("{item:?}"), json!([rect.x, rect.y, rect.w, rect.h])));
        let buttons = Value::from_iter(buttons);
        let game = session_in_view(&mut self.watching, &mut self.run).map(|session| &session.game);
        json!({
            "screen": self.menus.screen().map(|screen| format!("{screen:?}")),
            "buttons": buttons,
            "is_reading": self.reading.is_some(),
            "inspected": self.instruments.inspector.as_ref().map(|inspector| inspector.describe()),
            "device": format!("{:?}", self.input.device()),
            "notices": self.notices.lines(),
            "motto": self.assets.text.get("title.motto"),
            "desync": self.desync.map(|desync| desync.tick),
            "place": game.map(|game| game.outing().place),
            "ticks": game.map(|game| game.ticks),
            "state_hash": game.map(|game| game.digest().to_string()),
            "state": game.map(|game| game.to_json()),
        })
    }
}
