//! The crypt's HUD.

mod announcements;
mod bar;
mod boss;
mod minimap;
mod nameplates;
mod notes;
mod objective;
mod offers;
mod puzzles;
mod results;
mod rooms;
#[cfg(test)]
mod tests;
mod tutorial;

use announcements::Announcer;
pub(super) use bar::SLOTS;
use minimap::CryptMinimap;
use notes::Notes;
pub(super) use results::ResultsChoice;

use super::{CryptScene, FloorDrops};
use crate::content::{Rules, Text};
use crate::sim::Event;
use crate::sim::crypt::{CryptRef, CryptStage, Floor, QuestReport};
use crate::view::canvas::Canvas;
use crate::view::controls::CombatControls;
use crate::view::fight::PlaceBar;
use crate::view::hud::{self, Banners, CardPicker, ControlLabels, Tutorial};
use crate::view::input::Input;

pub(super) struct CryptHud {
    pub picker: CardPicker,
    /// `None` while a bot plays, which hides the prompts.
    pub labels: Option<ControlLabels>,
    /// While it is aiming at the world.
    pub pointer: Option<(i32, i32)>,
    pub map_is_open: bool,
    pub drops: FloorDrops,
    banners: Banners,
    pub tutorial: Tutorial,
    map: CryptMinimap,
    announcer: Announcer,
    notes: Notes,
}

impl CryptHud {
    pub fn new(floor: &Floor) -> Self {
        let (picker, labels, pointer, map_is_open, drops, banners) = Default::default();
        Self {
            picker,
            labels,
            pointer,
            map_is_open,
            drops,
            banners,
            tutorial: Tutorial::new(tutorial::LESSONS),
            map: CryptMinimap::new(floor),
            announcer: Announcer::default(),
            notes: Notes::default(),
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
        self.picker.tick(matches!(game.crypt.stage, CryptStage::Won(_)));
        if matches!(&game.crypt.stage, CryptStage::Won(report) if report.offer.is_empty()) {
            // Start past the reward, whose tooltip would hide the score.
            self.picker.start_at(1);
        }
        self.drops.tick(events);
        // A cutscene hides the banners, so they wait for its end.
        if game.crypt.cutscene.is_none() {
            self.banners.tick(events, text);
        } else if events.iter().any(|event| matches!(event, Event::BossWoke | Event::BossDied { .. })) {
            self.banners.clear();
        }
        self.announcer.tick(&mut self.banners, game, &rules.crypt, events, text);
        self.notes.tick(game.crypt, &rules.crypt, events, text);
        if !game.crypt.is_waiting() {
            let is_needed = |lesson| tutorial::is_needed(lesson, game, rules);
            self.tutorial.tick((&game.crypt.monster, game.hero), rules, events, is_needed);
        }
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        scene: &CryptScene,
        controls: &CombatControls,
        damage_flash: f32,
    ) {
        if let Some(cutscene) = scene.crypt.cutscene.filter(|_| scene.crypt.browsing.is_none()) {
            return boss::draw_cutscene(canvas, scene, cutscene);
        }
        hud::draw_damage_vignette(canvas, damage_flash * scene.flash);
        if let CryptStage::Won(report) = &scene.crypt.stage {
            return results::draw(canvas, &mut self.picker, scene, report);
        }
        let state_of = &|slot| bar::slot_state(slot, scene);
        let bar = PlaceBar {
            slots: SLOTS,
            state_of,
            labels: self.labels.as_ref(),
            hovered: controls.hovered_slot,
            thumbs: &controls.thumbs,
        };
        bar::draw(canvas, scene, &bar);
        if scene.crypt.browsing.is_some() {
            return;
        }
        if !self.map_is_open {
            nameplates::draw(canvas, scene, self.labels.as_ref(), &mut self.drops);
            let banner_left = self.banners.left_edge(canvas);
            hud::draw_side_panel(canvas, |canvas| objective::draw(canvas, scene, banner_left));
        }
        scene.fight.draw_thumbs(canvas, &bar, self.map_is_open, self.tutorial.taught_button());
        self.map.draw(canvas, scene, self.map_is_open);
        // On a touch screen the map's legend is where a banner would be.
        if !self.map_is_open || canvas.finger().is_none() {
            self.banners.draw(canvas, None);
        }
        let has_tooltip = scene.fight.draw_tooltip(canvas, &bar, self.pointer)
            || !self.map_is_open && self.drops.draw_tooltip(canvas, scene, self.labels.as_ref());
        if scene.crypt.stage == CryptStage::Playing && !self.map_is_open && !has_tooltip {
            self.draw_help(canvas, scene);
        }
    }

    /// The details of an offer take the place of all other help.
    fn draw_help(&self, canvas: &mut Canvas, scene: &CryptScene) {
        let prompted = nameplates::prompted(scene, self.labels.as_ref());
        if !prompted.is_some_and(|target| offers::draw_details(canvas, scene, target)) {
            hud::draw_side_panel(canvas, |canvas| self.notes.draw(canvas, scene));
            self.tutorial.draw(canvas, &scene.fight, self.labels.as_ref());
        }
    }
}
