//! The moor's HUD. It is drawn after the night effect, and so is never warped.

mod bar;
mod choice;
mod lessons;
mod map;
mod news;
mod score;

pub(super) use bar::SLOTS;
use lessons::Lesson;
use map::Map;

use super::Scene;
use crate::content::Text;
use crate::content::moor::MoorRules;
use crate::content::units::TICKS_PER_SECOND;
use crate::sim::Event;
use crate::sim::moor::{Hunt, Layout, Stage};
use crate::view::canvas::Canvas;
use crate::view::hud::{self, Herald, Labels, Picker, Teacher};
use crate::view::input::Action;

/// In the campaign, there are no tutorial prompts beyond this danger level.
const NOVICE: u8 = 3;

pub(super) struct Overlay {
    pub picker: Picker,
    /// `None` while a bot plays, which hides the prompts.
    pub labels: Option<Labels>,
    pub map_is_open: bool,
    herald: Herald,
    teacher: Teacher<Lesson>,
    map: Map,
}

impl Overlay {
    pub fn new(layout: &Layout) -> Self {
        let (picker, labels, map_is_open, herald) = Default::default();
        Self { picker, labels, map_is_open, herald, teacher: Teacher::new(), map: Map::survey(layout) }
    }

    pub fn tick(&mut self, game: Hunt, rules: &MoorRules, events: &[Event], text: &Text) {
        self.picker.tick(matches!(game.moor.stage, Stage::Choosing(_)) && !events.contains(&Event::Mutated));
        self.herald.tick(events, text);
        news::report(&mut self.herald, game.moor, rules, events, text);
        self.teacher
            .tick(events, |lesson| game.moor.outing.terms.danger <= NOVICE && lesson.is_needed(game, rules));
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, hovered_slot: Option<Action>, pain: f32) {
        hud::draw_pain(canvas, pain * scene.flash);
        score::draw(canvas, scene);
        self.map.draw(canvas, scene, self.map_is_open);
        bar::draw(canvas, scene, self.labels.as_ref(), hovered_slot);
        if let Stage::Choosing(offer) = &scene.moor.stage {
            return choice::draw(canvas, &mut self.picker, scene, offer);
        }
        let (clock, hunt) = (&scene.moor.clock, &scene.rules.hunt);
        let seconds = clock.left(hunt).0.div_ceil(TICKS_PER_SECOND);
        let countdown =
            clock.is_dawn_near(hunt).then(|| canvas.text.phrase("moor.until_dawn", &[("n", &seconds)]));
        self.herald.draw(canvas, countdown.as_deref());
        match hovered_slot {
            Some(slot) => hud::draw_note(canvas, canvas.text.get(bar::look(slot, scene).hint)),
            None if scene.moor.stage == Stage::Playing && !self.map_is_open => {
                self.teacher.draw(canvas, self.labels.as_ref())
            }
            None => {}
        }
    }
}
