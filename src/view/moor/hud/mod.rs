//! The moor's HUD. It is drawn after the night effect, and so is never warped.

mod announcements;
mod bar;
mod choice;
mod minimap;
mod score;
mod tutorial;

pub(super) use bar::SLOTS;
use minimap::MoorMinimap;
use tutorial::MoorTutorialStep;

use super::MoorScene;
use crate::content::units::TICKS_PER_SECOND;
use crate::content::{Rules, Text};
use crate::sim::Event;
use crate::sim::moor::{Hunt, LandLayout, MoorStage};
use crate::view::canvas::Canvas;
use crate::view::hud::{self, Banners, CardPicker, ControlLabels, Tutorial};
use crate::view::input::Action;

/// In the campaign, there are no tutorial prompts beyond this danger level.
const MAX_TUTORIAL_DANGER: u8 = 3;

pub(super) struct MoorHud {
    pub picker: CardPicker,
    /// `None` while a bot plays, which hides the prompts.
    pub labels: Option<ControlLabels>,
    pub map_is_open: bool,
    banners: Banners,
    pub tutorial: Tutorial<MoorTutorialStep>,
    map: MoorMinimap,
}

impl MoorHud {
    pub fn new(layout: &LandLayout) -> Self {
        let (picker, labels, map_is_open, banners) = Default::default();
        Self {
            picker,
            labels,
            map_is_open,
            banners,
            tutorial: Tutorial::new(),
            map: MoorMinimap::new(layout),
        }
    }

    pub fn tick(&mut self, game: Hunt, rules: &Rules, events: &[Event], text: &Text) {
        self.picker
            .tick(matches!(game.moor.stage, MoorStage::Choosing(_)) && !events.contains(&Event::Mutated));
        self.banners.tick(events, text);
        announcements::announce_events(&mut self.banners, game.moor, &rules.moor, events, text);
        self.tutorial.tick(events, |step| {
            game.moor.outing.terms.danger <= MAX_TUTORIAL_DANGER && step.is_needed(game, rules)
        });
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        scene: &MoorScene,
        hovered_slot: Option<Action>,
        damage_flash: f32,
    ) {
        hud::draw_damage_vignette(canvas, damage_flash * scene.flash);
        score::draw(canvas, scene);
        self.map.draw(canvas, scene, self.map_is_open);
        bar::draw(canvas, scene, self.labels.as_ref(), hovered_slot);
        if let MoorStage::Choosing(offer) = &scene.moor.stage {
            return choice::draw(canvas, &mut self.picker, scene, offer);
        }
        let (clock, hunt) = (&scene.moor.clock, &scene.rules.hunt);
        let seconds = clock.left(hunt).0.div_ceil(TICKS_PER_SECOND);
        let countdown =
            clock.is_dawn_near(hunt).then(|| canvas.text.phrase("moor.until_dawn", &[("n", &seconds)]));
        self.banners.draw(canvas, countdown.as_deref());
        match hovered_slot {
            Some(slot) => hud::draw_hint(canvas, canvas.text.get(bar::slot_state(slot, scene).hint)),
            None if scene.moor.stage == MoorStage::Playing && !self.map_is_open => {
                self.tutorial.draw(canvas, self.labels.as_ref())
            }
            None => {}
        }
    }
}
