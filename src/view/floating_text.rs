//! Floating combat text: damage numbers and short words, which never overlap.

use super::camera::{Projection, round};
use super::canvas::Canvas;
use super::iso::WorldPixel;
use super::label_layout::LabelLayout;
use super::particles::ToWorldPixel;
use crate::art::FontFace;
use crate::content::{Phrase, Text};
use crate::raster::Color;

/// In ticks: how long a text lasts, and for how long nearby numbers are merged into it.
const LIFE: u8 = 40;
const FRESH: u8 = 32;
/// In pixels.
const RISE: f32 = 14.0;
const LINE: f32 = 10.0;
const LETTER: f32 = 7.0;
const NEAR: f32 = 26.0;
/// Text that finds no room within this many lines is dropped.
const MAX_LINES: u8 = 4;

#[derive(Debug, Clone)]
pub(crate) struct FloatingLabel {
    shown: Phrase,
    /// Of a number: the key of the line that writes it, and the total so far.
    amount: Option<(&'static str, i32)>,
}

impl FloatingLabel {
    pub fn line(line: &str) -> Self {
        Self { shown: line.into(), amount: None }
    }

    pub fn amount(key: &'static str, amount: i32, text: &Text) -> Self {
        Self { shown: text.phrase(key, &[("n", &amount)]), amount: Some((key, amount)) }
    }

    /// Merges in a repeat of a word, or a number of the same kind. Returns whether it did.
    fn merge(&mut self, other: &Self, text: &Text) -> bool {
        match (self.amount, other.amount) {
            (Some((key, total)), Some((other_key, more))) if key == other_key => {
                *self = Self::amount(key, total.saturating_add(more), text);
                true
            }
            (None, None) => self.shown == other.shown,
            _ => false,
        }
    }
}

#[derive(Debug)]
struct FloatingText {
    label: FloatingLabel,
    face: FontFace,
    color: Color,
    from: WorldPixel,
    age: u8,
}

impl FloatingText {
    fn world_pixel(&self, blend: f32) -> WorldPixel {
        (self.from.0, self.from.1 - RISE * (f32::from(self.age) + blend) / f32::from(LIFE))
    }

    /// All rise at one speed, so two that start apart stay apart.
    fn overlaps(&self, other: &Self) -> bool {
        let (one, two) = (self.world_pixel(0.0), other.world_pixel(0.0));
        let letters = self.label.shown.chars().count() + other.label.shown.chars().count() + 1;
        (one.1 - two.1).abs() < LINE - 0.5 && (one.0 - two.0).abs() < letters as f32 * LETTER / 2.0
    }
}

#[derive(Debug, Default)]
pub(crate) struct FloatingTexts(Vec<FloatingText>);

impl FloatingTexts {
    /// Starts it `height` pixels above the ground.
    pub fn spawn(
        &mut self,
        label: FloatingLabel,
        (at, height): (impl ToWorldPixel, f32),
        (face, color): (FontFace, Color),
        text: &Text,
    ) {
        let (x, y) = (at.world_pixel().0, at.world_pixel().1 - height);
        let is_mergeable = |old: &&mut FloatingText| {
            old.age < FRESH && old.color == color && (old.from.0 - x).abs().max((old.from.1 - y).abs()) < NEAR
        };
        if self.0.iter_mut().filter(is_mergeable).any(|old| old.label.merge(&label, text)) {
            return;
        }
        let mut new = FloatingText { label, face, color, from: (x, y), age: 0 };
        for _ in 0..MAX_LINES {
            if !self.0.iter().any(|old| old.overlaps(&new)) {
                return self.0.push(new);
            }
            new.from.1 -= LINE;
        }
    }

    pub fn tick(&mut self) {
        self.0.iter_mut().for_each(|floating| floating.age += 1);
        self.0.retain(|floating| floating.age < LIFE);
    }

    pub fn draw(&self, canvas: &mut Canvas, projection: &Projection) {
        self.draw_in(canvas, projection, LabelLayout::default());
    }

    /// Call this after night vision, which would bend and grey them. One that finds no room is left out.
    pub fn draw_in(&self, canvas: &mut Canvas, projection: &Projection, mut layout: LabelLayout) {
        for floating in &self.0 {
            let y = floating.world_pixel(projection.blend).1;
            if let Some((left, top)) = projection.warp(projection.spot(floating.from)) {
                let at = (left, top + round(y - floating.from.1));
                let least = canvas.small_face();
                let face =
                    if floating.face.line_height() < least.line_height() { least } else { floating.face };
                layout.write(canvas, &floating.label.shown, at, face, floating.color);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flurry_of_blows_makes_one_number_and_other_words_make_way() {
        let (mut texts, text) = (FloatingTexts::default(), Text::load(&crate::embedded::files()).unwrap());
        let (blocked, damage) =
            (FloatingLabel::line("blocked"), |amount| FloatingLabel::amount("number.loss", amount, &text));
        for label in [damage(15), blocked.clone(), damage(8), blocked] {
            texts.spawn(label, ((0.0, 0.0), 30.0), (FontFace::Body, Color::WHITE), &text);
            texts.tick();
        }
        assert_eq!(Vec::from_iter(texts.0.iter().map(|floating| &*floating.label.shown)), ["-23", "blocked"]);
        assert!(!texts.0[0].overlaps(&texts.0[1]));
    }
}
