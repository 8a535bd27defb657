//! Somebody saying a line: a portrait that blinks and moves its mouth, and the syllables of a voice.

use crate::art::{Art, SheetId};
use crate::content::{Mood, Phrase, phrase};
use crate::raster::Paint;
use crate::view::canvas::Canvas;

/// A portrait is a bust on a clear background, cut off at the bottom.
pub(crate) const PORTRAIT_SIDE: i32 = 96;
const SYLLABLE_TICKS: u32 = 6;
const BLINK_TICKS: u32 = 7;
/// Two periods with no common factor, so that the blinks do not seem to keep time.
const BLINK_PERIODS: [u32; 2] = [271, 619];

/// The columns of a portrait's sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum PortraitFrame {
    Rest,
    MouthAjar,
    MouthOpen,
    Blink,
}

/// A line, some ticks after it was begun.
#[derive(Clone, Copy)]
pub(crate) struct Utterance<'a> {
    pub who: &'a str,
    pub mood: Mood,
    /// The words, not their key.
    pub line: &'a str,
    pub ticks: u32,
}

/// One sound of a voice.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Syllable {
    pub effect: Phrase,
    pub semitones: f32,
}

/// The name of the sound effect that is `who`'s voice.
pub(crate) fn voice_of(who: &str) -> Phrase {
    phrase!("voice_{who}")
}

/// It is not prefetched, because a visit to the village shows few of them.
fn portrait_of(art: &Art, who: &str) -> Option<SheetId> {
    art.borrow_sheet(&phrase!("portrait/{who}"))
}

pub(crate) fn has_portrait(art: &Art, who: &str) -> bool {
    portrait_of(art, who).is_some()
}

/// The ticks that a character takes to say. Punctuation is a pause.
fn duration(character: char) -> u32 {
    match character {
        '.' | '!' | '?' | '…' => 14,
        ',' | ':' | ';' => 7,
        _ => 1,
    }
}

impl Utterance<'_> {
    /// The character that is being said, and where it starts.
    fn current(&self) -> Option<(usize, char)> {
        let mut elapsed = 0;
        self.line.char_indices().find(|&(_, character)| {
            elapsed += duration(character);
            elapsed > self.ticks
        })
    }

    /// How many bytes of the line have been said.
    pub fn said(&self) -> usize {
        self.current().map_or(self.line.len(), |(start, character)| start + character.len_utf8())
    }

    pub fn is_over(&self) -> bool {
        self.current().is_none()
    }

    /// What the voice says on this tick. A line always has the same tune, and a question rises at its end.
    pub fn syllable(&self) -> Option<Syllable> {
        let (start, character) = self.current().filter(|&(_, character)| duration(character) == 1)?;
        let (pitch, range) = match self.mood {
            Mood::Calm => (0.0, 1.0),
            Mood::Glad => (2.0, 1.3),
            Mood::Cross => (-1.5, 0.6),
            Mood::Sad => (-3.0, 0.5),
            Mood::Shocked => (4.0, 1.2),
        };
        let cadence = match self.line[start..].chars().take(9).find(|&next| duration(next) > 1) {
            Some('?') => 4.0,
            Some('!') => 2.0,
            Some('.') => -2.0,
            _ => 0.0,
        };
        let melody = (u32::from(character) % 5) as f32 - 2.0;
        self.ticks
            .is_multiple_of(SYLLABLE_TICKS)
            .then(|| Syllable { effect: voice_of(self.who), semitones: pitch + range * melody + cadence })
    }

    fn frame(&self) -> PortraitFrame {
        let is_blinking = BLINK_PERIODS.iter().any(|period| self.ticks % period >= period - BLINK_TICKS);
        match self.current() {
            Some((_, character)) if duration(character) == 1 => {
                use PortraitFrame::*;
                let shapes = [MouthAjar, MouthOpen, MouthAjar, Rest, MouthOpen, MouthAjar, Rest];
                shapes[(self.ticks / 4) as usize % shapes.len()]
            }
            _ if is_blinking => PortraitFrame::Blink,
            _ => PortraitFrame::Rest,
        }
    }

    /// Fills a square of [`PORTRAIT_SIDE`] from `x`, `y`. A mod's portrait may be smaller, and have one frame.
    pub fn draw_portrait(&self, canvas: &mut Canvas, at: (i32, i32)) {
        self.draw_enlarged(canvas, at, 1);
    }

    /// As [`Self::draw_portrait`], in a square `zoom` times as large.
    pub fn draw_enlarged(&self, canvas: &mut Canvas, (x, y): (i32, i32), zoom: i32) {
        let Some(sheet) = portrait_of(canvas.art, self.who).map(|id| &canvas.art[id]) else { return };
        let ((width, height), anchor) = (sheet.size(), sheet.anchor());
        let side = zoom * PORTRAIT_SIDE;
        let percent = zoom * (100 * PORTRAIT_SIDE / width.max(height).max(1)).clamp(1, 100);
        let scaled = |length: i32| length * percent / 100;
        canvas.list.sprite_with(
            sheet.cell(self.mood as usize, self.frame() as usize).body,
            x + (side - scaled(width)) / 2 + scaled(anchor.0),
            y + side - scaled(height) + scaled(anchor.1),
            Paint::new().scale(percent as u16),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Sound;
    use crate::{embedded, testing};

    fn saying(line: &str, mood: Mood) -> impl Iterator<Item = Utterance<'_>> {
        (0..400).map(move |ticks| Utterance { who: "pip", mood, line, ticks })
    }

    fn tune(line: &str, mood: Mood) -> Vec<f32> {
        saying(line, mood).filter_map(|moment| Some(moment.syllable()?.semitones)).collect()
    }

    #[test]
    fn the_mouth_and_voice_stop_with_the_line_and_the_eyes_go_on_blinking() {
        let line = "Ты моргаешь, или как?";
        let (during, after): (Vec<_>, Vec<_>) =
            saying(line, Mood::Calm).partition(|moment| !moment.is_over());
        assert!(during.iter().all(|moment| line.is_char_boundary(moment.said())));
        assert!(during.iter().any(|moment| moment.frame() == PortraitFrame::MouthOpen));
        assert!(after.iter().any(|moment| moment.frame() == PortraitFrame::Blink));
        for moment in after {
            assert!(matches!(moment.frame(), PortraitFrame::Rest | PortraitFrame::Blink));
            assert_eq!((moment.syllable(), moment.said()), (None, line.len()));
        }
    }

    #[test]
    fn a_question_rises_and_sorrow_is_low() {
        assert!(
            tune("You were only resting?", Mood::Calm).last()
                > tune("You were only resting.", Mood::Calm).last()
        );
        let [sad, glad] =
            [Mood::Sad, Mood::Glad].map(|mood| tune("Keep checking.", mood).iter().sum::<f32>());
        assert!(sad < glad);
    }

    #[test]
    fn every_speaker_has_a_voice_and_a_portrait() {
        let (files, rules) = (embedded::files(), testing::rules());
        let (art, sound) = (Art::load(&files).unwrap(), Sound::load(&files).unwrap());
        for who in
            rules.village.residents.keys().map(|id| &**id).chain(["duskmaw", "mother", "marshal", "sentry"])
        {
            assert!(has_portrait(&art, who) && sound.has_effect(&voice_of(who)), "{who}");
        }
    }
}
