//! The resident behind a counter, who greets the monster and remarks on each deal.

use super::slate::{CHALK, largest_face, write_block};
use crate::art::FontFace;
use crate::content::village::Counter;
use crate::content::{Mood, Text, id_of, phrase};
use crate::raster::{Color, Rect};
use crate::sim::Refusal;
use crate::sim::village::Transaction;
use crate::view::canvas::{Canvas, ink};
use crate::view::speaker::{Syllable, Utterance};

const BUBBLE: Color = Color::hex(0x26142a);
const PADDING: (i32, i32) = (6, 3);
const TAIL: i32 = 6;
/// A remark stays for this long, and for [`TICKS_PER_LETTER`] more with each letter.
const READING_TICKS: u32 = 150;
const TICKS_PER_LETTER: u32 = 4;
const BREATH_TICKS: u32 = 55;

/// The lair has none but the monster.
pub(in crate::view::village) fn keeper_of(counter: Counter) -> Option<&'static str> {
    match counter {
        Counter::Shop => Some("snick"),
        Counter::Smith => Some("brunna"),
        Counter::Stash => Some("pip"),
        Counter::Board => Some("vesper"),
        Counter::Trainer => Some("osric"),
        Counter::Works => Some("tallow"),
        Counter::Lair => None,
    }
}

#[derive(Default)]
pub(in crate::view::village) struct Keeper {
    who: Option<&'static str>,
    line: String,
    mood: Mood,
    ticks: u32,
    /// Picks between the lines for one occasion, so that none comes twice running.
    turn: u32,
    pub syllable: Option<Syllable>,
}

impl Keeper {
    pub fn greeting(counter: Counter, turn: u32, text: &Text) -> Self {
        let mut keeper = Self { who: keeper_of(counter), turn, ..Self::default() };
        keeper.say(counter, "greet", Mood::Calm, text);
        keeper
    }

    pub fn remark_on(&mut self, transaction: Transaction, check: Result<(), Refusal>, text: &Text) {
        let (occasion, mood) = match (transaction, check) {
            (_, Err(Refusal::NoGold | Refusal::NoPoints)) => ("poor", Mood::Cross),
            (_, Err(_)) => return,
            (Transaction::Undo(_), _) => ("undo", Mood::Sad),
            (Transaction::Refund, _) => ("refund", Mood::Shocked),
            (Transaction::Sell(_) | Transaction::Store(_) | Transaction::Show(_), _) => ("take", Mood::Calm),
            _ => ("give", Mood::Glad),
        };
        self.say(transaction.counter(), occasion, mood, text);
    }

    fn say(&mut self, counter: Counter, occasion: &str, mood: Mood, text: &Text) {
        let key = |number: u32| phrase!("keeper.{}.{occasion}.{number}", id_of(counter));
        let count = (1..).take_while(|&number| text.has(&key(number))).count() as u32;
        self.turn = self.turn.wrapping_add(1);
        if let Some(index) = self.turn.checked_rem(count) {
            (self.line, self.mood, self.ticks) = (text.get(&key(index + 1)).to_owned(), mood, 0);
        }
    }

    fn is_remarking(&self) -> bool {
        !self.line.is_empty()
            && self.ticks < READING_TICKS + TICKS_PER_LETTER * self.line.chars().count() as u32
    }

    fn utterance(&self) -> Option<Utterance<'_>> {
        let mood = if self.is_remarking() { self.mood } else { Mood::Calm };
        Some(Utterance { who: self.who?, mood, line: &self.line, ticks: self.ticks })
    }

    pub fn tick(&mut self) {
        self.syllable = self.utterance().and_then(|utterance| utterance.syllable());
        self.ticks = self.ticks.saturating_add(1);
    }

    /// From the top left. It sinks a pixel with each breath, so something should hide its foot.
    pub fn draw(&self, canvas: &mut Canvas, (x, y): (i32, i32), zoom: i32) {
        let breath = (self.ticks / BREATH_TICKS % 2) as i32;
        self.utterance().inspect(|utterance| utterance.draw_enlarged(canvas, (x, y + zoom * breath), zoom));
    }

    /// A bubble in the bottom left of `room`, with its tail hanging toward the keeper. It keeps its size as the words come.
    pub fn draw_remark(&self, canvas: &mut Canvas, room: Rect, face: FontFace) {
        let Some(utterance) = self.utterance().filter(|_| self.is_remarking()) else { return };
        let inner = Rect { w: room.w - 2 * PADDING.0, h: room.h - 2 * PADDING.1, ..room };
        let (face, (width, height)) = largest_face(canvas, &self.line, inner, face);
        let (w, h) = (width + 2 * PADDING.0, height + 2 * PADDING.1);
        let bubble = Rect::new(room.x, room.bottom() - h, w, h);
        for (margin, color) in [(-1, ink::NIGHT), (0, CHALK), (1, BUBBLE)] {
            let body = bubble.inset(margin);
            canvas.list.fill(Rect { x: body.x + 1, w: body.w - 2, ..body }, color);
            canvas.list.fill(Rect { y: body.y + 1, h: body.h - 2, ..body }, color);
            for step in 0..TAIL - 2 * margin {
                let width = TAIL - 2 * margin - step;
                canvas
                    .list
                    .fill(Rect::new(bubble.x + 8 + margin, bubble.bottom() - 1 + step, width, 1), color);
            }
        }
        let words = Rect { x: bubble.x + PADDING.0, y: bubble.y + PADDING.1, ..inner };
        write_block(canvas, &self.line, utterance.said(), words, face, ink::TEXT);
    }
}
