//! Everything drawn after the night effect, and so never warped.

mod bar;
mod choice;
mod herald;
mod labels;
mod lessons;
mod map;
mod score;

pub(super) use bar::Slot;
use choice::Choice;
use herald::Herald;
use labels::Labels;
use lessons::Teacher;
use map::Map;

use super::Scene;
use super::controls::Controls;
use crate::content::Text;
use crate::content::moor::MoorRules;
use crate::raster::{Color, Rect};
use crate::sim::moor::{Layout, Stage};
use crate::sim::{Event, Game};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::input::Input;

pub(super) struct Overlay {
    pub choice: Choice,
    herald: Herald,
    teacher: Teacher,
    /// `None` while a bot plays, which needs no teaching.
    labels: Option<Labels>,
    map: Map,
    map_is_open: bool,
}

impl Overlay {
    pub fn new(layout: &Layout) -> Self {
        let (choice, herald, teacher) = Default::default();
        Self { choice, herald, teacher, labels: None, map: Map::survey(layout), map_is_open: false }
    }

    pub fn toggle_map(&mut self) {
        self.map_is_open = !self.map_is_open;
    }

    pub fn learn_labels(&mut self, input: &Input, text: &Text) {
        if !self.labels.as_ref().is_some_and(|labels| labels.is_true_to(input)) {
            self.labels = Some(Labels::of(input, text));
        }
    }

    pub fn tick(&mut self, game: &Game, rules: &MoorRules, events: &[Event], text: &Text) {
        self.choice.tick(&game.moor.stage, events);
        self.herald.tick(&game.moor, rules, events, text);
        self.teacher.tick(game, rules, events);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, controls: &Controls, pain: f32) {
        draw_pain(canvas, pain * scene.flash);
        score::draw(canvas, scene);
        self.map.draw(canvas, scene, self.map_is_open);
        bar::draw(canvas, scene, self.labels.as_ref(), controls.hovered_slot);
        if let Stage::Choosing(offer) = &scene.moor.stage {
            return self.choice.draw(canvas, scene, offer);
        }
        self.herald.draw(canvas, scene);
        match (controls.hovered_slot, &self.labels) {
            (Some(slot), _) => draw_note(canvas, canvas.text.get(slot.hint(scene))),
            (None, Some(labels)) if canvas.preferences.prompts && scene.moor.stage == Stage::Playing => {
                if let Some(line) = self.teacher.line(labels, canvas.text) {
                    draw_note(canvas, &line);
                }
            }
            _ => {}
        }
    }
}

/// A line of help on a plate just over the bar.
fn draw_note(canvas: &mut Canvas, line: &str) {
    let (width, height) = canvas.paragraph_size(line, canvas.width - 160);
    let words =
        Rect::new((canvas.width - width) / 2, canvas.height - bar::HEIGHT - 30 - height, width, height);
    canvas.inset(Rect::new(words.x - 8, words.y - 4, width + 16, height + 8));
    canvas.paragraph(line, words, Align::Centre, ink::TEXT);
}

/// A red rim that answers a wound.
fn draw_pain(canvas: &mut Canvas, strength: f32) {
    const BAND: i32 = 4;
    for step in (0..5).take_while(|_| strength > 0.0) {
        let Rect { x, y, w, h } = canvas.bounds().inset(step * BAND);
        let (top, bottom) = (Rect::new(x, y, w, BAND), Rect::new(x, y + h - BAND, w, BAND));
        let left = Rect::new(x, y + BAND, BAND, h - 2 * BAND);
        for side in [top, bottom, left, left.offset(w - BAND, 0)] {
            canvas.list.shade(side, Color::hex(0xd02020), (strength * 24.0 * (5 - step) as f32) as u8);
        }
    }
}
