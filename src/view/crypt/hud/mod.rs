//! The crypt's HUD.

mod announcements;
mod bar;
mod minimap;
mod nameplates;
mod results;
mod tutorial;

pub(super) use bar::SLOTS;
use minimap::CryptMinimap;
pub(super) use results::ResultsChoice;
use tutorial::CryptTutorialStep;

use super::CryptScene;
use crate::content::{Rules, Text, id_of, phrase};
use crate::raster::Rect;
use crate::sim::Event;
use crate::sim::crypt::{CryptRef, CryptStage, Floor, QuestGoal, QuestReport};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::{self, Banners, CardPicker, ControlLabels, MARGIN, Tutorial};
use crate::view::input::{Action, Input};

pub(super) struct CryptHud {
    pub picker: CardPicker,
    /// `None` while a bot plays, which hides the prompts.
    pub labels: Option<ControlLabels>,
    pub map_is_open: bool,
    banners: Banners,
    pub tutorial: Tutorial<CryptTutorialStep>,
    map: CryptMinimap,
}

impl CryptHud {
    pub fn new(floor: &Floor) -> Self {
        let (picker, labels, map_is_open, banners) = Default::default();
        Self {
            picker,
            labels,
            map_is_open,
            banners,
            tutorial: Tutorial::new(),
            map: CryptMinimap::new(floor),
        }
    }

    /// Call this when more of the floor has been seen.
    pub fn update_map(&mut self, floor: &Floor) {
        self.map = CryptMinimap::new(floor);
    }

    pub fn results_choice(&mut self, input: &Input, report: &QuestReport) -> Option<ResultsChoice> {
        ResultsChoice::of_card(self.picker.control(input)?, report)
    }

    pub fn tick(&mut self, game: CryptRef, rules: &Rules, events: &[Event], text: &Text) {
        let rules = &rules.crypt;
        self.picker.tick(matches!(game.crypt.stage, CryptStage::Won(_)));
        if matches!(&game.crypt.stage, CryptStage::Won(report) if report.offer.is_empty()) {
            // Start past the reward, whose tooltip would hide the score.
            self.picker.start_at(1);
        }
        self.banners.tick(events, text);
        announcements::announce_events(&mut self.banners, game, rules, events, text);
        if !game.crypt.is_waiting() {
            self.tutorial.tick(events, |step| step.is_needed(game, rules));
        }
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        scene: &CryptScene,
        hovered_slot: Option<Action>,
        damage_flash: f32,
    ) {
        hud::draw_damage_vignette(canvas, damage_flash * scene.flash);
        if let CryptStage::Won(report) = &scene.crypt.stage {
            return results::draw(canvas, &mut self.picker, scene, report);
        }
        bar::draw(canvas, scene, self.labels.as_ref(), hovered_slot);
        if scene.crypt.browsing.is_some() {
            return;
        }
        if !self.map_is_open {
            nameplates::draw(canvas, scene, self.labels.as_ref());
            draw_status(canvas, scene);
        }
        self.map.draw(canvas, scene, self.map_is_open);
        self.banners.draw(canvas, None);
        match hovered_slot {
            Some(slot) => hud::draw_hint(canvas, canvas.text.get(bar::slot_state(slot, scene).hint)),
            None if scene.crypt.stage == CryptStage::Playing && !self.map_is_open => {
                self.tutorial.draw(canvas, self.labels.as_ref())
            }
            None => {}
        }
    }
}

/// The score, the keys and the current objective.
fn draw_status(canvas: &mut Canvas, scene: &CryptScene) {
    let (crypt, sheets) = (scene.crypt, scene.sheets);
    let keys = (crypt.keys > 0).then_some((sheets.item.key, crypt.keys));
    let y = hud::draw_score(
        canvas,
        crypt.tally.score,
        [(sheets.fight.icon.skull, crypt.tally.kills)].into_iter().chain(keys),
    );
    if let Some((goal, ..)) = scene.compass.goal {
        let (done, all) = match goal {
            QuestGoal::Key => (crypt.keys as usize, crypt.keys_wanted() as usize),
            _ => crypt.progress(),
        };
        let line = canvas.text.phrase(&phrase!("goal.{}", id_of(goal)), &[("n", &done), ("all", &all)]);
        canvas.paragraph(&line, Rect::new(MARGIN, y + 12, 132, 0), Align::Left, ink::TEXT);
    }
}
