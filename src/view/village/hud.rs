//! What is drawn over the scene while the monster is free to walk.

use super::{VillageView, hotspots, news};
use crate::content::Rules;
use crate::sim::Game;
use crate::sim::village::Village;
use crate::view::canvas::Canvas;
use crate::view::hud;
use crate::view::input::Device;

/// The tutorial prompt times out after this many ticks.
const TUTORIAL_TICKS: u32 = 1200;
/// The prompt ends at this row, above the characters.
const HINT_BOTTOM: i32 = 72;

impl VillageView {
    pub(super) fn draw_hud(&mut self, canvas: &mut Canvas, village: &Village, game: &Game, rules: &Rules) {
        let (backdrop, frame) = (&self.painting.backdrop, (canvas.width, canvas.height));
        self.hotspots.clear();
        self.hotspots.extend(hotspots::in_scene(
            village,
            &rules.village,
            backdrop,
            self.framing,
            canvas.text,
        ));
        self.hotspots.extend(hotspots::in_bar(
            village,
            frame,
            &canvas.art.font,
            canvas.text,
            self.labels.as_ref(),
        ));
        hotspots::draw_status(canvas, village, &game.hero);
        game.campaign.iter().for_each(|campaign| news::draw_calendar(canvas, campaign, &game.hero, rules));
        hotspots::draw(canvas, &self.hotspots, self.chosen, self.shows_all);
        if let Some(labels) = self.labels.as_ref().filter(|_| {
            canvas.preferences.prompts
                && village.met.is_empty()
                && village.visited.len() == 1
                && village.age < TUTORIAL_TICKS
        }) {
            let key = if labels.device == Device::Mouse { "village.lesson.mouse" } else { "village.lesson" };
            let bottom = if canvas.preferences.large_text { canvas.height - 32 } else { HINT_BOTTOM };
            hud::draw_hint_above(canvas, &labels.fill(key, canvas.text), bottom);
        }
    }
}
