//! The crypt's HUD.

mod bar;
mod lessons;
mod map;
mod names;
mod news;
mod report;

pub(super) use bar::SLOTS;
use lessons::Lesson;
use map::Map;
pub(super) use report::Onward;

use super::Scene;
use crate::content::crypt::CryptRules;
use crate::content::{Text, id_of, phrase};
use crate::raster::Rect;
use crate::sim::Event;
use crate::sim::crypt::{Delve, Floor, Goal, Report, Stage};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::{self, Herald, Labels, MARGIN, Picker, Teacher};
use crate::view::input::{Action, Input};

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
    pub fn new(floor: &Floor) -> Self {
        let (picker, labels, map_is_open, herald) = Default::default();
        Self { picker, labels, map_is_open, herald, teacher: Teacher::new(), map: Map::chart(floor) }
    }

    /// Call this when more of the floor has been seen.
    pub fn chart(&mut self, floor: &Floor) {
        self.map = Map::chart(floor);
    }

    pub fn onward(&mut self, input: &Input, report: &Report) -> Option<Onward> {
        Onward::of_card(self.picker.control(input)?, report)
    }

    pub fn tick(&mut self, game: Delve, rules: &CryptRules, events: &[Event], text: &Text) {
        self.picker.tick(matches!(game.crypt.stage, Stage::Won(_)));
        if matches!(&game.crypt.stage, Stage::Won(report) if report.offer.is_empty()) {
            // Start past the reward, whose tooltip would hide the score.
            self.picker.start_at(1);
        }
        self.herald.tick(events, text);
        news::report(&mut self.herald, game, rules, events, text);
        if !game.crypt.is_waiting() {
            self.teacher.tick(events, |lesson| lesson.is_needed(game, rules));
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, hovered_slot: Option<Action>, pain: f32) {
        hud::draw_pain(canvas, pain * scene.flash);
        if let Stage::Won(report) = &scene.crypt.stage {
            return report::draw(canvas, &mut self.picker, scene, report);
        }
        bar::draw(canvas, scene, self.labels.as_ref(), hovered_slot);
        if scene.crypt.browsing.is_some() {
            return;
        }
        if !self.map_is_open {
            names::draw(canvas, scene, self.labels.as_ref());
            draw_standing(canvas, scene);
        }
        self.map.draw(canvas, scene, self.map_is_open);
        self.herald.draw(canvas, None);
        match hovered_slot {
            Some(slot) => hud::draw_note(canvas, canvas.text.get(bar::look(slot, scene).hint)),
            None if scene.crypt.stage == Stage::Playing && !self.map_is_open => {
                self.teacher.draw(canvas, self.labels.as_ref())
            }
            None => {}
        }
    }
}

/// The score, the keys and the current objective.
fn draw_standing(canvas: &mut Canvas, scene: &Scene) {
    let (crypt, sheets) = (scene.crypt, scene.sheets);
    let keys = (crypt.monster.keys > 0).then_some((sheets.item.key, crypt.monster.keys));
    let y = hud::draw_score(
        canvas,
        crypt.tally.score,
        [(sheets.icon.skull, crypt.tally.kills)].into_iter().chain(keys),
    );
    if let Some((goal, ..)) = scene.guide.goal {
        let (done, all) = match goal {
            Goal::Key => (crypt.monster.keys as usize, crypt.keys_wanted() as usize),
            _ => crypt.progress(),
        };
        let line = canvas.text.phrase(&phrase!("goal.{}", id_of(goal)), &[("n", &done), ("all", &all)]);
        canvas.paragraph(&line, Rect::new(MARGIN, y + 12, 132, 0), Align::Left, ink::TEXT);
    }
}
