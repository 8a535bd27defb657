//! The bars that close in for a cutscene, and the button that skips it.

use crate::raster::{Color, Rect};
use crate::view::canvas::Canvas;
use crate::view::hud::ControlLabels;
use crate::view::input::{Button, Input};
use crate::view::storybook::draw_skip_button;

const BAR: i32 = 22;

#[derive(Default)]
pub(super) struct Letterbox {
    /// How far each bar has come in.
    depth: i32,
    pointer: Option<(i32, i32)>,
    /// As last drawn.
    skip_button: Option<Rect>,
}

impl Letterbox {
    pub fn tick(&mut self, is_in_cutscene: bool) {
        self.depth = (self.depth + if is_in_cutscene { 1 } else { -2 }).clamp(0, BAR);
    }

    pub fn is_skip_clicked(&mut self, input: &Input) -> bool {
        self.pointer = input.pointer();
        let is_pointed_at =
            self.skip_button.zip(self.pointer).is_some_and(|(button, (x, y))| button.contains(x, y));
        is_pointed_at && input.button_pressed(Button::Left)
    }

    /// With no labels a bot is playing or the cutscene is over, and there is no button.
    pub fn draw(&mut self, canvas: &mut Canvas, labels: Option<&ControlLabels>) {
        for top in [0, canvas.height - self.depth].into_iter().filter(|_| self.depth > 0) {
            canvas.list.fill(Rect::new(0, top, canvas.width, self.depth), Color::BLACK);
        }
        self.skip_button = labels.map(|labels| {
            let label = labels.fill("story.skip", canvas.text);
            draw_skip_button(canvas, &label, canvas.height - self.depth + 3, self.pointer)
        });
    }
}
