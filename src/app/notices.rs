//! Short messages at the top of the frame, which go away by themselves.

use std::time::Duration;

use crate::content::Text;
use crate::persist::HomeError;
use crate::raster::Rect;
use crate::view::canvas::{Align, Canvas, ink};

const MAX_AT_ONCE: usize = 3;
/// The cause of an error can quote a whole damaged file.
const MAX_LETTERS: usize = 300;
const MIN_TIME: Duration = Duration::from_millis(1500);
const TIME_A_LETTER: Duration = Duration::from_millis(45);
const PADDING: (i32, i32) = (14, 8);

#[derive(Debug)]
struct Notice {
    line: String,
    age: Duration,
    /// It is held back while a story is on the screen.
    can_wait: bool,
}

#[derive(Debug, Default)]
pub(super) struct Notices {
    shown: Vec<Notice>,
    /// Each error is told once, however often saving runs into it.
    told: Vec<String>,
    is_story_open: bool,
}

impl Notices {
    pub fn show(&mut self, line: &str) {
        let line: String = line.chars().take(MAX_LETTERS).collect();
        self.shown.retain(|notice| notice.line != line);
        self.shown.drain(..(self.shown.len() + 1).saturating_sub(MAX_AT_ONCE));
        self.shown.push(Notice { line, age: Duration::ZERO, can_wait: false });
    }

    /// For good news, which must not cover an ending.
    pub fn show_after_story(&mut self, line: &str) {
        self.show(line);
        self.shown.last_mut().into_iter().for_each(|notice| notice.can_wait = true);
    }

    /// Call this before drawing.
    pub fn set_story_open(&mut self, is_open: bool) {
        self.is_story_open = is_open;
    }

    /// Returns whether it is news.
    pub fn tell_once(&mut self, error: &HomeError, text: &Text) -> bool {
        let line = describe(error, text);
        let is_news = !self.told.contains(&line);
        if is_news {
            self.show(&line);
            self.told.push(line);
        }
        is_news
    }

    /// Returns whether any has gone.
    pub fn age(&mut self, elapsed: Duration) -> bool {
        let before = self.shown.len();
        let in_view = self.shown.iter_mut().filter(|notice| !(notice.can_wait && self.is_story_open));
        in_view.for_each(|notice| notice.age += elapsed);
        self.shown
            .retain(|notice| notice.age < MIN_TIME + TIME_A_LETTER * notice.line.chars().count() as u32);
        self.shown.len() != before
    }

    /// Clears the view for a player who has moved on.
    pub fn dismiss_those_read(&mut self) {
        self.shown.retain(|notice| notice.age < MIN_TIME);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut top = 4;
        for Notice { line, .. } in self.shown.iter().filter(|notice| !(notice.can_wait && self.is_story_open))
        {
            let (width, height) = canvas.paragraph_size(line, (canvas.width - 48).min(560));
            let panel = Rect::new(
                (canvas.width - width) / 2 - PADDING.0,
                top,
                width + 2 * PADDING.0,
                height + 2 * PADDING.1,
            );
            canvas.panel(panel);
            canvas.paragraph(
                line,
                Rect::new(panel.x + PADDING.0, top + PADDING.1, width, height),
                Align::Centre,
                ink::BRIGHT,
            );
            top = panel.bottom() + 2;
        }
    }

    pub fn lines(&self) -> Vec<&str> {
        self.shown.iter().map(|notice| notice.line.as_str()).collect()
    }
}

pub(super) fn describe(error: &HomeError, text: &Text) -> String {
    match error {
        HomeError::Damaged { error, kept_as } => {
            text.fill("notice.damaged", &[("file", &error.file), ("kept", kept_as), ("cause", &error.cause)])
        }
        HomeError::BadValues { error, kept_as } => {
            let (file, kept) = (&error.file, kept_as.as_ref().unwrap_or(&error.file));
            text.fill("notice.bad_values", &[("file", file), ("kept", kept), ("cause", &error.cause)])
        }
        HomeError::Newer { file } => text.fill("notice.newer", &[("file", file)]),
        HomeError::Unusable(error) => text.fill("notice.unusable", &[("error", error)]),
        HomeError::Homeless => text.get("notice.homeless").to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn good_news_outlasts_a_story() {
        let mut notices = Notices::default();
        notices.show("Saved.");
        notices.show_after_story("A new form.");
        for (is_open, left) in [(true, &["A new form."][..]), (false, &[])] {
            notices.set_story_open(is_open);
            notices.age(Duration::from_secs(60));
            assert_eq!(notices.lines(), left);
        }
    }
}
