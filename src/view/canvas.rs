//! What every screen draws with: the draw list, the art and the text, and the shared style of text and panels.

use super::input::Preferences;
use crate::art::ground::KeptGround;
use crate::art::{Art, Font, FontFace, SheetId};
use crate::content::{FileError, Text};
use crate::raster::{Color, DrawList, Paint, Rect};

/// A panel's edges and middle are drawn in patches this many pixels long. Cell by cell, they would be thousands of sprites.
const PATCH: i32 = 32;

/// A finger this wide means that a pixel of the frame is about one CSS pixel, so small letters are too small to read.
const WIDE_FINGER: i32 = 39;

/// The colours of text, and of what lies behind and around it.
pub(crate) mod ink {
    use crate::raster::Color;

    pub const TEXT: Color = Color::hex(0xf0e8c8);
    pub const BRIGHT: Color = Color::hex(0xfffdf0);
    pub const DIM: Color = Color::hex(0xb8a8b8);
    pub const GOLD: Color = Color::hex(0xf7d060);
    pub const DANGER: Color = Color::hex(0xf4643e);
    /// Rules and ornaments, in the light and in the shade.
    pub const GILT: Color = Color::hex(0xbd8a26);
    pub const DULL_GILT: Color = Color::hex(0x573217);
    /// Darkens the scene behind a panel.
    pub const NIGHT: Color = Color::hex(0x0a0810);
    /// Behind every other row of a table.
    pub const STRIPE: Color = Color::hex(0x2b2239);
    /// Behind the row that matters.
    pub const HIGHLIGHT: Color = Color::hex(0x43295c);
}

/// Which part of a line of text stands at the `x` it is drawn at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The `x` that aligns text within `rect`.
    pub fn within(self, rect: Rect) -> i32 {
        rect.x + self.part_of(rect.w)
    }

    fn part_of(self, width: i32) -> i32 {
        match self {
            Self::Left => 0,
            Self::Centre => width / 2,
            Self::Right => width,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ButtonState {
    Rest,
    /// Under the pointer, or in focus.
    Hover,
    Down,
}

impl ButtonState {
    pub fn focused_if(is_focused: bool) -> Self {
        if is_focused { Self::Hover } else { Self::Rest }
    }
}

/// The sheets of `assets/ui`.
#[derive(Debug, Clone)]
pub(crate) struct Skin {
    panel: SheetId,
    inset: SheetId,
    button: SheetId,
    button_hover: SheetId,
    button_down: SheetId,
    /// At rest, and in focus.
    pub knob: SheetId,
    /// Off, and on.
    pub check: SheetId,
    /// Left, right, up and down.
    pub arrow: SheetId,
    pub cursor: SheetId,
    pub eye_cursor: SheetId,
    pub logo: SheetId,
}

impl Skin {
    pub fn load(art: &Art) -> Result<Self, FileError> {
        let sheet = |name: &str| art.sheet(&format!("ui/{name}"));
        Ok(Self {
            panel: sheet("panel")?,
            inset: sheet("inset")?,
            button: sheet("button")?,
            button_hover: sheet("button_hover")?,
            button_down: sheet("button_down")?,
            knob: sheet("knob")?,
            check: sheet("check")?,
            arrow: sheet("arrow")?,
            cursor: sheet("cursor")?,
            eye_cursor: sheet("eye_cursor")?,
            logo: sheet("logo")?,
        })
    }
}

/// Measures text in the face that the player reads, for laying out before anything is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Ruler<'a> {
    pub font: &'a Font,
    pub face: FontFace,
    /// The face for hints and details, and for words that do not fit in `face`.
    pub small_face: FontFace,
    /// While the device is touch, the least width and height of a target.
    pub finger: Option<i32>,
}

impl<'a> Ruler<'a> {
    /// By touch, large text is about as large to the eye whatever the size of the frame's pixels.
    pub fn new(font: &'a Font, preferences: &Preferences) -> Self {
        let (face, small_face) = match (preferences.large_text, preferences.finger) {
            (false, _) => (FontFace::Body, FontFace::Body),
            (true, None) => (FontFace::Large, FontFace::Body),
            (true, Some(WIDE_FINGER..)) => (FontFace::Large, FontFace::Medium),
            (true, Some(_)) => (FontFace::Medium, FontFace::Body),
        };
        let face = if preferences.small_print { small_face } else { face };
        Self { font, face, small_face, finger: preferences.finger }
    }

    /// `face`, or the largest of the smaller ones in which `line` fits. Only touch uses the medium face.
    pub fn face_that_fits(self, line: &str, face: FontFace, max_width: i32) -> FontFace {
        let steps_down =
            self.finger.is_some() && face == FontFace::Large && self.font.width(line, face) > max_width;
        self.font.face_that_fits(line, if steps_down { FontFace::Medium } else { face }, max_width)
    }
}

/// The frame that is being recorded.
pub(crate) struct Canvas<'a> {
    pub list: &'a mut DrawList,
    pub art: &'a mut Art,
    pub ground: &'a mut KeptGround,
    pub text: &'a Text,
    pub skin: &'a Skin,
    pub preferences: &'a Preferences,
    pub width: i32,
    pub height: i32,
    /// Whether pictures that were put together for earlier frames may be used. Without them a frame has the same
    /// pixels, and its list shows every step that led to them.
    pub uses_kept: bool,
}

impl Canvas<'_> {
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// While the device is touch, the least width and height of a target.
    pub fn finger(&self) -> Option<i32> {
        self.preferences.finger
    }

    /// Draws all text in the small face if `is_small`.
    pub fn small_text_if<T>(&mut self, is_small: bool, draw: impl FnOnce(&mut Canvas) -> T) -> T {
        let preferences = &Preferences { small_print: is_small, ..*self.preferences };
        let Self { text, skin, width, height, uses_kept, .. } = *self;
        let (list, art, ground) = (&mut *self.list, &mut *self.art, &mut *self.ground);
        draw(&mut Canvas { list, art, ground, text, skin, preferences, width, height, uses_kept })
    }

    /// The font face for body text, which follows the large-text setting.
    pub fn face(&self) -> FontFace {
        self.ruler().face
    }

    /// The face for details, which is the smallest unless that is too small to read on this screen.
    pub fn small_face(&self) -> FontFace {
        self.ruler().small_face
    }

    /// The face for advice that lies over the world, of which a phone has little to spare.
    pub fn advice_face(&self) -> FontFace {
        if self.finger().is_some() { self.small_face() } else { self.face() }
    }

    pub fn ruler(&self) -> Ruler<'_> {
        Ruler::new(&self.art.font, self.preferences)
    }

    /// Clips to what `rect` and the present clip share. Returns that clip, to be set again afterwards.
    pub fn narrow_clip(&mut self, rect: Rect) -> Option<Rect> {
        let outer = self.list.clip();
        self.list.set_clip(Some(outer.map_or(rect, |outer| outer.intersection(rect))));
        outer
    }

    /// Draws one line, with the top of its capitals at `y`.
    pub fn write(&mut self, line: &str, (x, y): (i32, i32), align: Align, face: FontFace, color: Color) {
        let left = x - align.part_of(self.art.font.width(line, face));
        self.art.font.draw(self.list, line, left, y, face, color);
    }

    /// Draws one line, halfway down `rect`. If it is too wide, as a translation may be, it takes a smaller face.
    pub fn write_in(&mut self, line: &str, rect: Rect, align: Align, face: FontFace, color: Color) {
        let face = self.ruler().face_that_fits(line, face, rect.w);
        #[cfg(test)]
        {
            let width = self.art.font.width(line, face);
            crate::art::drawn_text::note_cut_if(width > rect.w, line, || {
                format!("is {width} wide in {}", rect.w)
            });
        }
        self.write(
            line,
            (align.within(rect), rect.y + (rect.h - face.capital_height()) / 2),
            align,
            face,
            color,
        );
    }

    /// The width and height that [`Self::paragraph`] would fill, given `max_width`.
    pub fn paragraph_size(&self, text: &str, max_width: i32) -> (i32, i32) {
        self.paragraph_size_in(self.face(), text, max_width)
    }

    /// The player's face, or the largest smaller one in which a paragraph fits in this width and height.
    pub fn paragraph_face(&self, text: &str, (width, height): (i32, i32)) -> FontFace {
        let mut faces = [self.face(), FontFace::Medium].into_iter().filter(|_| self.face() != FontFace::Body);
        faces.find(|&face| self.paragraph_size_in(face, text, width).1 <= height).unwrap_or(FontFace::Body)
    }

    pub fn paragraph_size_in(&self, face: FontFace, text: &str, max_width: i32) -> (i32, i32) {
        let font = &self.art.font;
        let grow = |(width, height): (i32, i32), line| {
            (width.max(font.width(line, face)), height + face.line_height())
        };
        font.wrap(text, face, max_width).fold((0, 0), grow)
    }

    /// Draws text in the player's face from the top of `rect`, wrapped to its width.
    pub fn paragraph(&mut self, text: &str, rect: Rect, align: Align, color: Color) {
        self.paragraph_in(self.face(), text, rect, align, color);
    }

    pub fn paragraph_in(&mut self, face: FontFace, text: &str, rect: Rect, align: Align, color: Color) {
        let font = &self.art.font;
        let mut y = rect.y + (face.line_height() - face.capital_height()) / 2;
        for line in font.wrap(text, face, rect.w) {
            font.draw(
                self.list,
                line,
                align.within(rect) - align.part_of(font.width(line, face)),
                y,
                face,
                color,
            );
            y += face.line_height();
        }
        #[cfg(test)]
        crate::art::drawn_text::note_cut_if(
            rect.h > 0 && y - face.line_height() + face.capital_height() > rect.bottom(),
            text,
            || {
                format!(
                    "needs {} lines of {} pixels, and has {}",
                    (y - rect.y) / face.line_height(),
                    rect.w,
                    rect.h / face.line_height()
                )
            },
        );
    }

    /// Draws a frame of a sheet with its anchor at `x`, `y`.
    pub fn picture(&mut self, sheet: SheetId, frame: usize, x: i32, y: i32) {
        self.list.sprite(self.art[sheet].cell(0, frame).body, x, y);
    }

    /// Draws a frame of a sheet with its middle at `x`, `y`.
    pub fn picture_centred(&mut self, sheet: SheetId, frame: usize, x: i32, y: i32) {
        let ((width, height), anchor) = (self.art[sheet].size(), self.art[sheet].anchor());
        self.picture(sheet, frame, x - width / 2 + anchor.0, y - height / 2 + anchor.1);
    }

    /// As [`Self::picture_centred`], and `zoom` times as large.
    pub fn picture_enlarged(&mut self, sheet: SheetId, frame: usize, (x, y): (i32, i32), zoom: i32) {
        if zoom == 1 {
            return self.picture_centred(sheet, frame, x, y);
        }
        let ((width, height), anchor) = (self.art[sheet].size(), self.art[sheet].anchor());
        let (x, y) = (x + zoom * anchor.0 - zoom * width / 2, y + zoom * anchor.1 - zoom * height / 2);
        self.list.sprite_with(
            self.art[sheet].cell(0, frame).body,
            x,
            y,
            Paint::new().scale(100 * zoom as u16),
        );
    }

    /// A panel with a border.
    pub fn panel(&mut self, rect: Rect) {
        self.nine_slice(self.skin.panel, rect);
    }

    /// A recessed box within a panel.
    pub fn inset(&mut self, rect: Rect) {
        self.nine_slice(self.skin.inset, rect);
    }

    pub fn button(&mut self, rect: Rect, state: ButtonState) {
        let sheet = match state {
            ButtonState::Rest => self.skin.button,
            ButtonState::Hover => self.skin.button_hover,
            ButtonState::Down => self.skin.button_down,
        };
        self.nine_slice(sheet, rect);
    }

    /// Covers `rect` with a sheet's nine frames: the corners once, and the edges and middle repeated.
    fn nine_slice(&mut self, sheet: SheetId, rect: Rect) {
        #[cfg(test)]
        crate::art::drawn_text::note_panel(rect);
        let ((width, height), outer_clip) = (self.art[sheet].size(), self.list.clip());
        for (row, (top, bottom, first_y)) in thirds(rect.y, rect.h, height).into_iter().enumerate() {
            for (column, (left, right, first_x)) in thirds(rect.x, rect.w, width).into_iter().enumerate() {
                let part = Rect::new(left, top, right - left, bottom - top);
                self.list.set_clip(Some(outer_clip.map_or(part, |clip| clip.intersection(part))));
                let repeats = |is_middle: bool, cell: i32| if is_middle { (PATCH / cell).max(1) } else { 1 };
                let (across, down) = (repeats(column == 1, width), repeats(row == 1, height));
                let sprite = self.art.repeated(sheet, row * 3 + column, (across, down));
                for y in (first_y..bottom).step_by((down * height) as usize) {
                    let columns = (first_x..right).step_by((across * width) as usize);
                    columns.for_each(|x| self.list.sprite(sprite, x, y));
                }
            }
        }
        self.list.set_clip(outer_clip);
    }
}

/// Splits a length into border, middle and border: each one's start and end, and where its first cell goes. If two
/// whole cells do not fit, each border keeps its outer part.
fn thirds(start: i32, length: i32, cell: i32) -> [(i32, i32, i32); 3] {
    let (rim, end) = (cell.min(length / 2), start + length);
    [(start, start + rim, start), (start + rim, end - rim, start + rim), (end - rim, end, end - cell)]
}
