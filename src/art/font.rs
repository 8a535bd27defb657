//! The lettering: m5x7, rasterised once by fontdue, outlined and shaded.

use crate::raster::{Atlas, Color, DrawList, Glyph, GlyphId};

/// The one size at which m5x7's pixels fall on the screen's.
const SIZE: f32 = 16.0;
const CAPITAL_HEIGHT: i32 = 7;
const OUTLINE_TONE: u8 = 12;
/// The tone at the top of a capital and at its foot.
const GRADIENT: (i32, i32) = (255, 196);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Body,
    /// One pixel thicker.
    Bold,
    /// Bold at twice the size.
    Large,
}

impl Face {
    const ALL: [Self; 3] = [Self::Body, Self::Bold, Self::Large];

    /// From the top of one line's capitals to the top of the next's.
    pub const fn line_height(self) -> i32 {
        11 * self.scale()
    }

    pub const fn capital_height(self) -> i32 {
        CAPITAL_HEIGHT * self.scale()
    }

    const fn scale(self) -> i32 {
        if matches!(self, Self::Large) { 2 } else { 1 }
    }

    const fn thickening(self) -> i32 {
        if matches!(self, Self::Body) { 0 } else { 1 }
    }
}

#[derive(Debug, Clone, Copy)]
struct Letter {
    /// A space has none.
    glyph: Option<GlyphId>,
    advance: i32,
}

#[derive(Debug, Clone)]
pub(crate) struct Font {
    /// Each character's letter in each face, by its code; `None` where the font has none.
    letters: Vec<Option<[Letter; 3]>>,
}

impl Font {
    /// The font covers Latin-1 and Latin Extended-A.
    pub const LAST_CHARACTER: char = '\u{17f}';

    pub fn new(atlas: &mut Atlas) -> Self {
        let font = fontdue::Font::from_bytes(m5x7::BYTES, fontdue::FontSettings::default())
            .expect("the built-in font is valid");
        let letters = ('\0'..=Self::LAST_CHARACTER).map(|character| {
            let known = character == ' ' || (!character.is_control() && font.has_glyph(character));
            let shape = known.then(|| Shape::new(&font, character))?;
            Some(Face::ALL.map(|face| Letter {
                glyph:
                    shape.glyph(face).map(|glyph| atlas.add_glyph(format!("{face:?} '{character}'"), glyph)),
                advance: shape.advance(face),
            }))
        });
        Self { letters: letters.collect() }
    }

    /// Draws one line from `x`, with the top of its capitals at `y`. The outline reaches a pixel further.
    pub fn draw(&self, list: &mut DrawList, text: &str, mut x: i32, y: i32, face: Face, color: Color) {
        for letter in self.letters(text, face) {
            if let Some(glyph) = letter.glyph {
                list.glyph(glyph, x, y, color);
            }
            x = x.saturating_add(letter.advance);
        }
    }

    /// The width of one line, without its outline or the gap after its last letter.
    pub fn width(&self, text: &str, face: Face) -> i32 {
        (self.letters(text, face).map(|letter| letter.advance).sum::<i32>() - face.scale()).max(0)
    }

    /// Breaks `text` into lines no wider than `max_width`: at each newline, else between words, and within a
    /// word only if it is too wide by itself.
    pub fn wrap<'a>(&self, text: &'a str, face: Face, max_width: i32) -> impl Iterator<Item = &'a str> {
        text.lines().flat_map(move |paragraph| {
            let mut rest = Some(paragraph.trim_end());
            std::iter::from_fn(move || {
                let (line, after) = rest?.split_at(self.line_end(rest?, face, max_width));
                rest = Some(after.trim_start_matches(' ')).filter(|after| !after.is_empty());
                Some(line.trim_end())
            })
        })
    }

    /// Where the first line of `text` ends. It holds at least one character, so wrapping always moves on.
    fn line_end(&self, text: &str, face: Face, max_width: i32) -> usize {
        let (mut width, mut last_space) = (-face.scale(), None);
        for (at, character) in text.char_indices() {
            if character == ' ' && at > 0 {
                last_space = Some(at);
            }
            width += self
                .letters(&text[at..at + character.len_utf8()], face)
                .map(|letter| letter.advance)
                .sum::<i32>();
            if width > max_width && at > 0 {
                return last_space.unwrap_or(at);
            }
        }
        text.len()
    }

    fn letters(&self, text: &str, face: Face) -> impl Iterator<Item = Letter> {
        let find = |character: char| self.letters.get(character as usize)?.as_ref();
        let found = text.chars().flat_map(plain).filter_map(move |character| find(character).or(find('?')));
        found.map(move |faces| faces[face as usize])
    }
}

/// What to draw for the typographer's marks, which the font lacks.
fn plain(character: char) -> impl Iterator<Item = char> {
    let (stand_in, count) = match character {
        '\u{2018}'..='\u{201b}' | '\u{2032}' => ('\'', 1),
        '\u{201c}'..='\u{201f}' | '\u{2033}' => ('"', 1),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => ('-', 1),
        '\u{2026}' => ('.', 3),
        _ if character.is_whitespace() => (' ', 1),
        _ => (character, 1),
    };
    std::iter::repeat_n(stand_in, count)
}

/// A character as fontdue draws it.
struct Shape {
    metrics: fontdue::Metrics,
    coverage: Vec<u8>,
}

impl Shape {
    fn new(font: &fontdue::Font, character: char) -> Self {
        let (metrics, coverage) = font.rasterize(character, SIZE);
        Self { metrics, coverage }
    }

    fn advance(&self, face: Face) -> i32 {
        (self.metrics.advance_width.round() as i32 + face.thickening()) * face.scale()
    }

    /// The row of its top, counted down from the top of the capitals.
    fn top(&self) -> i32 {
        CAPITAL_HEIGHT - self.metrics.ymin - self.metrics.height as i32
    }

    /// Whether there is ink at `x`, `y` of its own box.
    fn inked(&self, x: i32, y: i32) -> bool {
        let (width, height) = (self.metrics.width as i32, self.metrics.height as i32);
        (0..width).contains(&x) && (0..height).contains(&y) && self.coverage[(y * width + x) as usize] >= 128
    }

    fn glyph(&self, face: Face) -> Option<Glyph> {
        if self.coverage.iter().all(|&coverage| coverage < 128) {
            return None;
        }
        let scale = face.scale();
        let inked = |x: i32, y: i32| {
            let (x, y) = (x.div_euclid(scale), y.div_euclid(scale));
            // Thickening stops short of closing a gap of one pixel, as between the stems of an m.
            self.inked(x, y) || (face.thickening() > 0 && self.inked(x - 1, y) && !self.inked(x + 1, y))
        };
        let tone = |x: u32, y: u32| {
            let (x, y) = (x as i32 - 1, y as i32 - 1);
            if inked(x, y) {
                let foot = face.capital_height() - 1;
                let depth = (y + self.top() * scale).clamp(0, foot);
                return Some((GRADIENT.0 + (GRADIENT.1 - GRADIENT.0) * depth / foot) as u8);
            }
            (-1..=1).any(|down| (-1..=1).any(|right| inked(x + right, y + down))).then_some(OUTLINE_TONE)
        };
        let width = (self.metrics.width as i32 + face.thickening()) * scale + 2;
        let height = self.metrics.height as i32 * scale + 2;
        let anchor = (1 - self.metrics.xmin * scale, 1 - self.top() * scale);
        // A glyph asks for each texel more than once.
        let (width, height) = (width as u32, height as u32);
        let tones: Vec<_> = (0..width * height).map(|at| tone(at % width, at / width)).collect();
        Some(Glyph::from_fn((width, height), anchor, |x, y| tones[(y * width + x) as usize]))
    }
}
