//! Buttons for a finger, on a screen with a layout of its own.

use std::fmt::Debug;

use smallvec::SmallVec;

use super::middle;
use crate::art::FontFace;
use crate::raster::{Color, Rect};
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::input::Input;

/// What a button shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ButtonLabel<'a> {
    Words(&'a str),
    /// Words, on the button that does the main thing.
    Main(&'a str),
    /// Words, on a button that would do nothing now.
    Faded(&'a str),
    Tab {
        words: &'a str,
        is_open: bool,
    },
    /// It points left if its way is negative, and otherwise right.
    Arrow(i32),
    Cross,
}

/// Each button holds the value that tapping it returns. None has a focus.
pub(crate) struct TouchButtons<T> {
    /// As last drawn.
    buttons: Vec<(Rect, T)>,
    pressing: Option<(i32, i32)>,
}

impl<T> Default for TouchButtons<T> {
    fn default() -> Self {
        Self { buttons: Vec::new(), pressing: None }
    }
}

impl<T: Copy + Debug> TouchButtons<T> {
    /// Call this before each frame's buttons are drawn.
    pub fn clear(&mut self) {
        self.buttons.clear();
    }

    pub fn draw(&mut self, canvas: &mut Canvas, rect: Rect, label: ButtonLabel, meaning: T) {
        #[cfg(test)]
        super::drawn_targets::note(rect, || format!("{meaning:?}"));
        self.buttons.push((rect, meaning));
        label.draw(canvas, rect, self.pressing.is_some_and(|(x, y)| rect.contains(x, y)));
    }

    /// The button that was tapped in this frame.
    pub fn tapped(&mut self, input: &Input) -> Option<T> {
        self.pressing = input.touches().pressing();
        let (x, y) = input.touches().tap()?;
        self.buttons.iter().find(|(rect, _)| rect.contains(x, y)).map(|&(_, meaning)| meaning)
    }
}

impl ButtonLabel<'_> {
    /// Draws a button that bears it.
    pub fn draw(self, canvas: &mut Canvas, rect: Rect, is_pressed: bool) {
        match self {
            _ if is_pressed => canvas.button(rect, ButtonState::Down),
            Self::Tab { is_open: false, .. } => canvas.inset(rect),
            Self::Tab { .. } | Self::Main(_) => canvas.button(rect, ButtonState::Hover),
            _ => canvas.button(rect, ButtonState::Rest),
        }
        let rect = rect.offset(0, is_pressed.into());
        let (words, color) = match self {
            Self::Words(words) => (words, ink::TEXT),
            Self::Main(words) => (words, ink::BRIGHT),
            Self::Faded(words) => (words, ink::DIM.mix(ink::NIGHT, 0.4)),
            Self::Tab { words, is_open } => (words, if is_open { ink::GOLD } else { ink::DIM }),
            Self::Arrow(way) => {
                return canvas.picture_enlarged(canvas.skin.arrow, usize::from(way > 0), middle(rect), 2);
            }
            Self::Cross => return draw_cross(canvas, rect),
        };
        let faces = [canvas.face(), canvas.small_face()].map(FontFace::bold);
        let room = Rect { x: rect.x + 5, w: rect.w - 10, ..rect };
        let fits = |face: &FontFace| canvas.art.font.width(words, *face) <= room.w;
        match faces.into_iter().find(fits) {
            Some(face) => canvas.write_in(words, room, Align::Centre, face, color),
            None => write_note(canvas, words, room, Align::Centre, color),
        }
    }
}

fn draw_cross(canvas: &mut Canvas, rect: Rect) {
    let ((x, y), reach) = (middle(rect), rect.h / 7);
    for (margin, color) in [(-1, ink::NIGHT), (0, ink::BRIGHT)] {
        for (step, slope) in (-reach..=reach).flat_map(|step| [(step, 1), (step, -1)]) {
            canvas.list.fill(Rect::new(x + step - 1, y + step * slope - 1, 2, 2).inset(margin), color);
        }
    }
}

/// Wraps `words` halfway down `rect`: in the face for details if they fit with no word split, or else in the smallest.
pub(crate) fn write_note(canvas: &mut Canvas, words: &str, rect: Rect, align: Align, color: Color) {
    let font = &canvas.art.font;
    let fits = |face: &FontFace| {
        font.wrap(words, *face, rect.w).count() as i32 * face.line_height() <= rect.h
            && words.split_whitespace().all(|word| font.width(word, *face) <= rect.w)
    };
    let face = Some(canvas.small_face()).filter(fits).unwrap_or(FontFace::Body);
    #[cfg(test)]
    crate::art::drawn_text::note_cut_if(!fits(&face), words, || {
        format!("does not fit in {}x{}", rect.w, rect.h)
    });
    let most = (rect.h / face.line_height()).max(1) as usize;
    let lines: SmallVec<[&str; 4]> = font.wrap(words, face, rect.w).take(most).collect();
    let top = rect.y + (rect.h - lines.len() as i32 * face.line_height()) / 2;
    for (line, row) in lines.into_iter().zip(0..) {
        let row = Rect { y: top + row * face.line_height(), h: face.line_height(), ..rect };
        canvas.write_in(line, row, align, face, color);
    }
}

/// `rect`, grown about its middle to be a finger wide and high while the device is touch.
pub(crate) fn finger_sized(rect: Rect, finger: Option<i32>) -> Rect {
    let [w, h] = [rect.w, rect.h].map(|side| finger.map_or(side, |finger| side.max(finger)));
    Rect::new(rect.x - (w - rect.w) / 2, rect.y - (h - rect.h) / 2, w, h)
}
