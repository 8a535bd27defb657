//! The font: each character's glyph, outlined and shaded once in each face.

use super::glyph_shape::{CAPITAL_HEIGHT, GlyphShape};
use super::mod_fonts;
use crate::content::{FileError, Files, Phrase, phrase};
use crate::raster::{Atlas, Color, DrawList, Glyph, GlyphId};

/// Characters that are drawn as others, and those others.
const LOOKALIKES: [(&str, &str); 3] = [
    ("АВЕЁІЇЈКМНОРСЅТХаеёіїјорсѕух", "ABEËIÏJKMHOPCSTXaeëiïjopcsyx"),
    ("\u{2010}\u{2011}\u{2212}\u{2012}\u{2015}", "---–—"),
    ("\u{2bc}\u{201b}\u{201f}\u{2032}\u{2033}\u{2039}\u{203a}", "’‘“'\"<>"),
];
const OUTLINE_TONE: u8 = 12;
/// The tone at the top of a capital and at its foot.
const GRADIENT: (i32, i32) = (255, 196);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum FontFace {
    Body,
    /// One pixel thicker.
    Bold,
    /// Half as large again, for touch screens.
    Medium,
    /// Bold at twice the size.
    Large,
}

impl FontFace {
    const ALL: [Self; 4] = [Self::Body, Self::Bold, Self::Medium, Self::Large];

    /// From the top of one line's capitals to the top of the next's.
    pub const fn line_height(self) -> i32 {
        if matches!(self, Self::Medium) { 16 } else { 11 * self.scale() }
    }

    /// The face of a heading or a button among text in this one.
    pub const fn bold(self) -> Self {
        if matches!(self, Self::Body) { Self::Bold } else { self }
    }

    pub const fn capital_height(self) -> i32 {
        if matches!(self, Self::Medium) { 11 } else { CAPITAL_HEIGHT * self.scale() }
    }

    const fn scale(self) -> i32 {
        if matches!(self, Self::Large) { 2 } else { 1 }
    }

    const fn thickening(self) -> i32 {
        if matches!(self, Self::Body | Self::Medium) { 0 } else { 1 }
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
    /// Each character's letter in each face, in the order of the characters.
    letters: Vec<(char, [Letter; 4])>,
}

impl Font {
    pub fn new(atlas: &mut Atlas) -> Self {
        let mut letters = Vec::from_iter(
            GlyphShape::all().into_iter().map(|(sign, shape)| (sign, faces(sign, &shape, atlas))),
        );
        for (lookalike, model) in
            LOOKALIKES.iter().flat_map(|(these, those)| these.chars().zip(those.chars()))
        {
            let faces = letters.iter().find(|(known, _)| *known == model).map(|(_, faces)| *faces);
            letters.extend(faces.map(|faces| (lookalike, faces)));
        }
        letters.sort_by_key(|(character, _)| *character);
        Self { letters }
    }

    /// Adds the letters that the mods' text needs, from the mods' fonts.
    pub(super) fn with_mod_fonts(mut self, files: &Files, atlas: &mut Atlas) -> Result<Self, FileError> {
        let shapes = mod_fonts::shapes(files, |sign| self.lacks(sign))?;
        self.letters.extend(shapes.into_iter().map(|(sign, shape)| (sign, faces(sign, &shape, atlas))));
        self.letters.sort_by_key(|(character, _)| *character);
        Ok(self)
    }

    /// Whether `sign` is drawn as a question mark, for want of a letter of its own.
    pub fn lacks(&self, sign: char) -> bool {
        self.find(sign).is_none()
    }

    /// Draws one line from `x`, with the top of its capitals at `y`. The outline reaches a pixel further.
    pub fn draw(&self, list: &mut DrawList, text: &str, mut x: i32, y: i32, face: FontFace, color: Color) {
        #[cfg(test)]
        super::drawn_text::note(text, list, || {
            crate::raster::Rect::new(x, y, self.width(text, face), face.capital_height())
        });
        for letter in self.letters(text, face) {
            if let Some(glyph) = letter.glyph {
                list.glyph(glyph, x, y, color);
            }
            x = x.saturating_add(letter.advance);
        }
    }

    /// The width of one line, without its outline or the gap after its last letter.
    pub fn width(&self, text: &str, face: FontFace) -> i32 {
        (self.letters(text, face).map(|letter| letter.advance).sum::<i32>() - face.scale()).max(0)
    }

    /// `face` if `text` fits in it, or else the bold one if it fits in that, or else the smallest.
    pub fn face_that_fits(&self, text: &str, face: FontFace, max_width: i32) -> FontFace {
        let mut larger_than_body = [face, FontFace::Bold].into_iter().filter(|_| face != FontFace::Body);
        larger_than_body.find(|&face| self.width(text, face) <= max_width).unwrap_or(FontFace::Body)
    }

    /// As much of the start of `text` as fits in `max_width`.
    pub fn truncate<'a>(&self, text: &'a str, face: FontFace, max_width: i32) -> &'a str {
        let mut characters = text.chars();
        while self.width(characters.as_str(), face) > max_width && characters.next_back().is_some() {}
        #[cfg(test)]
        super::drawn_text::note_cut_if(characters.as_str() != text, text, || {
            format!("is cut at {max_width} of {} pixels", self.width(text, face))
        });
        characters.as_str()
    }

    /// `text`, or if that is too wide, its first words and an ellipsis. It is for what can be read in full elsewhere.
    pub fn abridge(&self, text: &str, face: FontFace, max_width: i32) -> Phrase {
        if self.width(text, face) <= max_width {
            return text.into();
        }
        let start = self.wrap(text, face, max_width - self.width("…", face) - face.scale()).next();
        phrase!("{}…", start.unwrap_or_default())
    }

    /// Breaks `text` into lines no wider than `max_width`: at each newline, else between words, and within a
    /// word only if it is too wide by itself.
    pub fn wrap<'a>(&self, text: &'a str, face: FontFace, max_width: i32) -> impl Iterator<Item = &'a str> {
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
    fn line_end(&self, text: &str, face: FontFace, max_width: i32) -> usize {
        let (mut width, mut last_break) = (-face.scale(), None);
        for (at, character) in text.char_indices() {
            if may_begin_line(character) && at > 0 {
                last_break = Some(at);
            }
            width += self
                .letters(&text[at..at + character.len_utf8()], face)
                .map(|letter| letter.advance)
                .sum::<i32>();
            if width > max_width && at > 0 {
                return last_break.unwrap_or(at);
            }
        }
        text.len()
    }

    fn letters(&self, text: &str, face: FontFace) -> impl Iterator<Item = Letter> {
        let found = text.chars().filter_map(|character| self.find(character).or_else(|| self.find('?')));
        found.map(move |faces| faces[face as usize])
    }

    fn find(&self, character: char) -> Option<&[Letter; 4]> {
        let character = if character.is_whitespace() { ' ' } else { character };
        // ASCII comes first and has no gaps, so English needs no search.
        let guess = self.letters.get((character as usize).wrapping_sub(' ' as usize));
        let search = || self.letters.get(self.letters.partition_point(|(known, _)| *known < character));
        let is_it = |(known, _): &&(char, _)| *known == character;
        guess.filter(is_it).or_else(|| search().filter(is_it)).map(|(_, faces)| faces)
    }
}

fn faces(character: char, shape: &GlyphShape, atlas: &mut Atlas) -> [Letter; 4] {
    let enlarged = shape.half_again();
    FontFace::ALL.map(|face| (face, if face == FontFace::Medium { &enlarged } else { shape })).map(
        |(face, shape)| Letter {
            glyph: glyph(shape, face).map(|glyph| atlas.add_glyph(format!("{face:?} '{character}'"), glyph)),
            advance: (shape.advance + face.thickening()) * face.scale(),
        },
    )
}

/// Chinese and Japanese have no spaces, and a line may break before any of their letters, but not before punctuation.
fn may_begin_line(character: char) -> bool {
    character == ' ' || ('\u{3040}'..='\u{9fff}').contains(&character)
}

fn glyph(shape: &GlyphShape, face: FontFace) -> Option<Glyph> {
    if shape.is_blank() {
        return None;
    }
    let scale = face.scale();
    let inked = |x: i32, y: i32| {
        let (x, y) = (x.div_euclid(scale), y.div_euclid(scale));
        // Thickening stops short of closing a gap of one pixel, as between the stems of an m.
        shape.inked(x, y) || (face.thickening() > 0 && shape.inked(x - 1, y) && !shape.inked(x + 1, y))
    };
    let (width, height) = ((shape.width + face.thickening()) * scale + 2, shape.height * scale + 2);
    let foot = face.capital_height() - 1;
    let mut tones = vec![None; (width * height) as usize];
    // The outline takes the outermost pixels, so ink is one pixel in from the corner.
    for (x, y) in
        (0..height - 2).flat_map(|y| (0..width - 2).map(move |x| (x, y))).filter(|&(x, y)| inked(x, y))
    {
        for row in y..y + 3 {
            tones[(row * width + x) as usize..][..3]
                .iter_mut()
                .for_each(|tone| _ = tone.get_or_insert(OUTLINE_TONE));
        }
        let depth = (y + shape.top * scale).clamp(0, foot);
        tones[((y + 1) * width + x + 1) as usize] =
            Some((GRADIENT.0 + (GRADIENT.1 - GRADIENT.0) * depth / foot) as u8);
    }
    let anchor = (1 - shape.left * scale, 1 - shape.top * scale);
    let (width, height) = (width as u32, height as u32);
    Some(Glyph::from_fn((width, height), anchor, |x, y| tones[(y * width + x) as usize]))
}
