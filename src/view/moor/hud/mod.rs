//! The moor's HUD. It is drawn after the night effect, and so is never warped.

mod announcements;
mod arrow;
mod bar;
mod captions;
mod choice;
mod minimap;
mod objective;
mod offer;
mod region_rule;
mod score;
mod siege;
mod tutorial;

pub(super) use bar::SLOTS;
use minimap::MoorMinimap;

use super::MoorScene;
use crate::content::moor::MoorRules;
use crate::content::units::TICKS_PER_SECOND;
use crate::content::{Rules, Text};
use crate::sim::Event;
use crate::sim::moor::{Hunt, Moor, MoorStage};
use crate::view::canvas::Canvas;
use crate::view::controls::CombatControls;
use crate::view::fight::PlaceBar;
use crate::view::hud::{self, Banners, CardPicker, ControlLabels, Tutorial};

pub(super) struct MoorHud {
    pub picker: CardPicker,
    /// `None` while a bot plays, which hides the prompts.
    pub labels: Option<ControlLabels>,
    /// While it is aiming at the world.
    pub pointer: Option<(i32, i32)>,
    pub map_is_open: bool,
    banners: Banners,
    captions: captions::Captions,
    pub tutorial: Tutorial,
    map: MoorMinimap,
    siege: siege::SiegeHud,
}

impl MoorHud {
    pub fn new(moor: &Moor, rules: &MoorRules) -> Self {
        let (picker, labels, pointer, map_is_open, banners) = Default::default();
        Self {
            picker,
            labels,
            pointer,
            map_is_open,
            banners,
            siege: Default::default(),
            captions: captions::Captions::default(),
            tutorial: Tutorial::new(tutorial::LESSONS),
            map: MoorMinimap::new(moor, rules),
        }
    }

    pub fn tick(&mut self, game: Hunt, rules: &Rules, events: &[Event], text: &Text) {
        self.picker
            .tick(matches!(game.moor.stage, MoorStage::Choosing(_)) && !events.contains(&Event::Mutated));
        // The morning's news of an objective must not run out behind the choice of a mutation.
        if !matches!(game.moor.stage, MoorStage::Choosing(_)) {
            self.banners.tick(events, text);
        }
        announcements::announce_events(&mut self.banners, game.moor, rules, events, text);
        self.siege.tick((game.moor, &rules.moor), events, &mut self.banners, text);
        self.captions.tick(&rules.moor, events, &mut self.banners, text);
        if self.labels.is_some() {
            self.captions.introduce(game.moor, &rules.moor, &mut self.tutorial, text);
        }
        region_rule::announce(&mut self.banners, game.moor, &rules.moor, text);
        if let Some(mission) = game.moor.mission(&rules.moor) {
            objective::announce(&mut self.banners, mission, events, text);
        }
        if game.moor.stage == MoorStage::Playing {
            let is_needed = |lesson| !self.captions.is_showing() && tutorial::is_needed(lesson, game, rules);
            self.tutorial.tick((&game.moor.monster, game.hero), rules, events, is_needed);
        }
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        scene: &MoorScene,
        controls: &CombatControls,
        damage_flash: f32,
    ) {
        hud::draw_damage_vignette(canvas, damage_flash * scene.flash);
        if let MoorStage::Choosing(offer) = &scene.moor.stage {
            return choice::draw(canvas, &mut self.picker, scene, offer);
        }
        hud::draw_side_panel(canvas, |canvas| self.siege.draw(canvas, scene));
        score::draw(canvas, scene);
        let panel = match self.map_is_open {
            true => None,
            false => hud::draw_side_panel(canvas, |canvas| {
                objective::draw(canvas, scene, self.banners.is_showing())
            }),
        };
        arrow::draw(canvas, scene, panel.unwrap_or_default());
        self.map.draw(canvas, scene, self.map_is_open);
        let state_of = &|slot| bar::slot_state(slot, scene);
        let bar = PlaceBar {
            slots: SLOTS,
            state_of,
            labels: self.labels.as_ref(),
            hovered: controls.hovered_slot,
            thumbs: &controls.thumbs,
        };
        bar::draw(canvas, scene, &bar);
        let (clock, hunt) = (&scene.moor.clock, &scene.rules.hunt);
        let seconds = clock.left(hunt).0.div_ceil(TICKS_PER_SECOND);
        let countdown =
            clock.is_dawn_near(hunt).then(|| canvas.text.phrase("moor.until_dawn", &[("n", &seconds)]));
        self.banners.draw(canvas, countdown.as_deref());
        let taught = self.tutorial.taught_button().filter(|_| !self.captions.is_showing());
        scene.fight.draw_thumbs(canvas, &bar, self.map_is_open, taught);
        let has_tooltip = scene.fight.draw_tooltip(canvas, &bar, self.pointer);
        if self.captions.is_showing() && !self.map_is_open && !has_tooltip {
            self.captions.draw(canvas, scene, canvas.preferences.prompts);
        } else if scene.moor.stage == MoorStage::Playing && !self.map_is_open && !has_tooltip {
            self.tutorial.draw(canvas, &scene.fight, self.labels.as_ref());
        }
    }
}
