//! A character's pixels, from m5x7 or, where that lacks them, from `glyphs.txt`.

use std::iter::repeat_n;

/// The one size at which m5x7's pixels fall on the screen's.
const SIZE: f32 = 16.0;
pub(super) const CAPITAL_HEIGHT: i32 = 7;

/// Blocks of a line of characters, and under it their pictures side by side, with `#` for ink.
const DRAWINGS: &str = include_str!("glyphs.txt");
/// A picture begins this many rows above the capitals.
const HEADROOM: i32 = 2;

pub(super) struct GlyphShape {
    pub left: i32,
    /// The row of its top, counted down from the top of the capitals.
    pub top: i32,
    pub width: i32,
    pub height: i32,
    pub advance: i32,
    ink: Vec<bool>,
}

impl GlyphShape {
    /// Every character that can be drawn.
    pub fn all() -> Vec<(char, Self)> {
        let font = fontdue::Font::from_bytes(m5x7::BYTES, fontdue::FontSettings::default())
            .expect("the built-in font is valid");
        // It covers Latin-1 and Latin Extended-A.
        let latin = (' '..='\u{17f}').filter(|sign| !sign.is_control());
        let mut shapes: Vec<_> =
            latin.filter_map(|sign| Some((sign, Self::rasterised(&font, sign, SIZE, 128)?))).collect();
        let lines: Vec<&str> = DRAWINGS.lines().collect();
        for (signs, rows) in lines.split(|line| line.is_empty()).filter_map(<[_]>::split_first) {
            for (column, sign) in signs.chars().filter(|sign| *sign != ' ').enumerate() {
                let picture = rows.iter().filter_map(|row| row.split_whitespace().nth(column));
                shapes.push((sign, Self::drawn(&picture.collect::<Vec<_>>())));
            }
        }
        shapes
    }

    /// `None` if the font has no such letter, or only one that is far too large for a line.
    pub fn rasterised(font: &fontdue::Font, character: char, size: f32, least_coverage: u8) -> Option<Self> {
        let fontdue::Metrics { xmin, ymin, width, height, advance_width, .. } = font.metrics(character, size);
        let extents = [xmin as f32, ymin as f32, width as f32, height as f32, advance_width];
        if character != ' ' && !font.has_glyph(character)
            || !extents.iter().all(|extent| extent.abs() <= 3.0 * SIZE)
        {
            return None;
        }
        let (metrics, coverage) = font.rasterize(character, size);
        Some(Self {
            left: metrics.xmin,
            top: CAPITAL_HEIGHT - metrics.ymin - metrics.height as i32,
            width: metrics.width as i32,
            height: metrics.height as i32,
            advance: metrics.advance_width.round() as i32,
            ink: coverage.into_iter().map(|coverage| coverage >= least_coverage).collect(),
        })
    }

    fn drawn(rows: &[&str]) -> Self {
        let width = rows.first().map_or(0, |row| row.len() as i32);
        let ink = rows.iter().flat_map(|row| row.chars()).map(|pixel| pixel == '#').collect();
        Self { left: 0, top: -HEADROOM, width, height: rows.len() as i32, advance: width + 1, ink }
    }

    /// Half as large again. Each row and column stays one pixel or becomes two, and every stem becomes two, so the
    /// strokes are even where plain scaling would make them ragged.
    pub fn half_again(&self) -> Self {
        let is_stem = |x| (0..self.height).any(|y| (y..y + 3).all(|y| self.inked(x, y)));
        let times = |is_doubled: bool| 1 + usize::from(is_doubled);
        let columns = Vec::from_iter(
            (0..self.width)
                .flat_map(|x| repeat_n(x, times(x.min(self.width - 1 - x) % 2 == 0 || is_stem(x)))),
        );
        let rows = (0..self.height).flat_map(|y| repeat_n(y, times((self.top + y) % 2 == 0)));
        let width = columns.len() as i32;
        Self {
            left: self.left,
            top: (3 * self.top + 1).div_euclid(2),
            width,
            height: rows.clone().count() as i32,
            advance: if self.is_blank() { self.advance + 1 } else { self.advance + width - self.width },
            ink: rows.flat_map(|y| columns.iter().map(move |&x| self.inked(x, y))).collect(),
        }
    }

    pub fn is_blank(&self) -> bool {
        !self.ink.contains(&true)
    }

    /// Whether there is ink at `x`, `y` of its own box.
    pub fn inked(&self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&x)
            && (0..self.height).contains(&y)
            && self.ink[(y * self.width + x) as usize]
    }
}
