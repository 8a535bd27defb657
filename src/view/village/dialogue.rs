//! The talk box: a line that is typed out beside its speaker's portrait, and the answers to it.

use super::{LEAVE, bar};
use crate::art::{FontFace, SheetId};
use crate::content::{Text, phrase};
use crate::raster::Rect;
use crate::sim::Command;
use crate::sim::village::{Dialogue, Village};
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::input::{Action, Input};
use crate::view::inventory::{draw_item_icon, item_color, item_name};
use crate::view::shapes::draw_diamond;
use crate::view::speaker::{PORTRAIT_SIDE, Syllable, Utterance, has_portrait};
use crate::view::typewriter::{TypedParagraph, reading_face};
use crate::view::widgets::{ButtonLabel, FocusGrid, TouchButtons, middle, write_note};

const MARGIN: i32 = 4;
const PADDING: i32 = 12;
const GAIN_ROW: i32 = 30;
/// Over the row at the foot of the box, which is for gold and for how to go on.
const PROMPT_GAP: i32 = 3;
/// Later than any line ends.
const RUSHED: u32 = 1 << 20;
/// Answers are not taken for this many ticks after they appear, so that a press meant for the line does not choose one.
const ANSWER_DELAY: u32 = 12;
/// In pixels that are covered: a box moves only to uncover more than this.
const RELUCTANCE: i32 = 150;
/// By touch, answers are a finger high. So as to hide little, a column has only this many until there are so many columns.
const TOUCH_GRID: (i32, i32) = (2, 3);

/// Where the box stands, and where its answers hang from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct TalkPlace {
    is_low: bool,
    across: Align,
    answers: Align,
}

/// The sizes of the box and of its list of answers.
#[derive(Clone, Copy)]
struct TalkSizes {
    panel: (i32, i32),
    list: (i32, i32),
}

impl TalkPlace {
    const USUAL: Self = Self { is_low: false, across: Align::Centre, answers: Align::Right };

    /// The most wanted first.
    fn all() -> impl Iterator<Item = Self> {
        let boxes = [false, true]
            .into_iter()
            .flat_map(|is_low| [Align::Centre, Align::Left, Align::Right].map(|across| (is_low, across)));
        boxes.flat_map(|(is_low, across)| {
            [Align::Right, Align::Left].map(|answers| Self { is_low, across, answers })
        })
    }

    fn rects(self, TalkSizes { panel, list }: TalkSizes, room: Rect) -> [Rect; 2] {
        let x = self.across.within(Rect { w: room.w - panel.0, ..room });
        let panel =
            Rect::new(x, if self.is_low { room.bottom() - panel.1 } else { room.y }, panel.0, panel.1);
        let top = if self.is_low { panel.y - 2 - list.1 } else { panel.bottom() + 2 };
        let left =
            self.answers.within(Rect { w: panel.w - list.0, ..panel }).min(room.right() - list.0).max(room.x);
        [panel, Rect::new(left, top.min(room.bottom() - list.1).max(room.y), list.0, list.1)]
    }

    /// The place that hides least of `keep_clear`.
    fn best(self, sizes: TalkSizes, room: Rect, keep_clear: &[Rect]) -> Self {
        let cost = |place: &Self| {
            let covered = place
                .rects(sizes, room)
                .into_iter()
                .flat_map(|rect| keep_clear.iter().map(move |kept| kept.intersection(rect)));
            let moves =
                [(place.is_low, place.across) != (self.is_low, self.across), place.answers != self.answers];
            covered.filter(|part| !part.is_empty()).map(|part| part.w * part.h).sum::<i32>()
                + RELUCTANCE * i32::from(moves[0])
                + i32::from(moves[1])
        };
        Self::all().min_by_key(cost).unwrap_or(self)
    }
}

pub(super) struct TalkBox {
    /// Since the line began, and since it was all typed.
    ticks: u32,
    typed_for: u32,
    /// The gold that was gained with the line, or lost.
    paid: i32,
    place: TalkPlace,
    /// It keeps its place for as long as a line lasts.
    is_placed: bool,
    pub cells: FocusGrid<Command>,
    /// By touch: the cross that ends the talk, and where a finger is down.
    cross: TouchButtons<Command>,
    pressing: Option<(i32, i32)>,
}

impl TalkBox {
    pub fn new() -> Self {
        Self {
            ticks: 0,
            typed_for: 0,
            paid: 0,
            place: TalkPlace::USUAL,
            is_placed: false,
            cells: FocusGrid::new(),
            cross: TouchButtons::default(),
            pressing: None,
        }
    }

    /// Within one talk, it stays where it was if it can.
    pub fn begin_line(&mut self, paid: i32) {
        *self = Self { paid, place: self.place, ..Self::new() };
    }

    /// The next talk begins in the usual place.
    pub fn go_home(&mut self) {
        self.place = TalkPlace::USUAL;
    }

    fn utterance<'a>(&self, talk: &'a Dialogue, text: &'a Text) -> Utterance<'a> {
        let who = talk.speaker.as_deref().unwrap_or_default();
        Utterance { who, mood: talk.mood, line: text.get(&talk.line), ticks: self.ticks }
    }

    /// Returns what the speaker's voice says.
    pub fn tick(&mut self, talk: &Dialogue, text: &Text) -> Option<Syllable> {
        let utterance = self.utterance(talk, text);
        self.ticks = self.ticks.saturating_add(1);
        self.typed_for = self.typed_for.saturating_add(utterance.is_over().into());
        utterance.syllable().filter(|_| talk.speaker.is_some())
    }

    /// The first press finishes the typing, and the next goes on.
    pub fn control(&mut self, input: &Input, talk: &Dialogue, text: &Text) -> Option<Command> {
        let is_used = input.pressed(Action::Use) || input.pressed(Action::Strike);
        let by_use = self.cells.focused().filter(|_| is_used).map(|(_, command)| command);
        self.pressing = input.touches().pressing();
        let command = self.cross.tapped(input).or(self.cells.control(input, LEAVE, false)).or(by_use)?;
        if command == LEAVE {
            Some(command)
        } else if !self.utterance(talk, text).is_over() {
            self.ticks = RUSHED;
            None
        } else {
            (talk.answers.is_empty() || self.typed_for >= ANSWER_DELAY).then_some(command)
        }
    }

    /// `thing` is the icon of the one that was gained.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        talk: &Dialogue,
        village: &Village,
        thing: Option<SheetId>,
        keep_clear: &[Rect],
    ) {
        let (text, utterance) = (canvas.text, self.utterance(talk, canvas.text));
        let foot = if village.is_in_cutscene() { bar::height(canvas) } else { 0 };
        let room = Rect { h: canvas.height - foot, ..canvas.bounds() }.inset(MARGIN);
        let has_face = has_portrait(canvas.art, utterance.who);
        let indent = if has_face { PORTRAIT_SIDE + 18 } else { PADDING };
        let width = room.w.min(if reading_face(canvas) == FontFace::Large {
            720
        } else if canvas.finger().is_some() {
            540
        } else if has_face {
            400
        } else {
            380
        });
        let gains = i32::from(talk.gift.is_some()) + i32::from(thing.is_some());
        let name_row = if talk.speaker.is_some() { reading_face(canvas).line_height() + 4 } else { 0 };
        let (small, cross) = (canvas.small_face(), canvas.finger().filter(|_| !village.is_in_cutscene()));
        let around = name_row + GAIN_ROW * gains + small.capital_height() + PROMPT_GAP + 2 * PADDING - 4;
        let answers = || {
            talk.answers
                .iter()
                .map(|(line, _)| &**line)
                .chain([talk.closing_line()])
                .filter(|_| !talk.answers.is_empty())
        };
        let count = answers().count() as i32;
        let columns = canvas.finger().map_or(1, |_| (1 + (count - 1) / TOUCH_GRID.0).min(TOUCH_GRID.1));
        let rows = (count + columns - 1) / columns;
        let list_size = |canvas: &Canvas, face: FontFace| {
            let widest = |face| {
                answers().map(|key| canvas.art.font.width(text.get(key), face) + 26).max().unwrap_or(0)
            };
            match canvas.finger() {
                Some(finger) => {
                    (columns * widest(small).max(3 * finger).min(room.w / columns), rows * finger)
                }
                None => (widest(face).min(room.w + 1), rows * (face.line_height() + 5)),
            }
        };
        let most = (room.h * 3 / 5).min(room.h - list_size(canvas, FontFace::Body).1) - around;
        let words = TypedParagraph::fitted(
            canvas,
            utterance.line,
            reading_face(canvas),
            (width - indent - PADDING - cross.unwrap_or(0), most),
        );
        let height = (words.height(canvas) + around).max(if has_face { PORTRAIT_SIDE + 14 } else { 0 });
        let height = height.max(cross.map_or(0, |side| side + 2 * PADDING + small.capital_height()));
        let list = list_size(canvas, words.face);
        let list_face =
            if list.0 <= room.w && list.1 + height <= room.h { words.face } else { FontFace::Body };
        let sizes = TalkSizes { panel: (width, height), list: list_size(canvas, list_face) };
        if !std::mem::replace(&mut self.is_placed, true) {
            self.place = self.place.best(sizes, room, keep_clear);
        }
        let [panel, list] = self.place.rects(sizes, room);

        canvas.list.shade(panel.offset(2, 3), ink::NIGHT, 110);
        canvas.panel(panel);
        if has_face {
            let frame = Rect::new(panel.x + 7, panel.y + 7, PORTRAIT_SIDE, PORTRAIT_SIDE);
            canvas.inset(frame.inset(-1));
            utterance.draw_portrait(canvas, (frame.x, frame.y));
        }
        let (left, top) = (panel.x + indent, panel.y + PADDING);
        if let Some(who) = &talk.speaker {
            let face = reading_face(canvas).bold();
            canvas.write(text.get(&phrase!("resident.{who}")), (left, top), Align::Left, face, ink::GOLD);
        }
        words.draw(canvas, (left, top + name_row), Align::Left, utterance.said(), ink::TEXT);
        draw_gains(canvas, talk, thing, (left, top + name_row + words.height(canvas)));

        if self.paid != 0 {
            let gold = text.phrase("talk.gold", &[("gold", &text.signed(self.paid))]);
            canvas.write(
                &gold,
                (left, panel.bottom() - 9 - small.capital_height()),
                Align::Left,
                small.bold(),
                ink::GOLD,
            );
        }

        self.cross.clear();
        if let Some(side) = cross {
            let rect = Rect::new(panel.right() - side - 7, panel.y + 7, side, side);
            self.cross.draw(canvas, rect, ButtonLabel::Cross, LEAVE);
        }
        self.cells.clear();
        if talk.answers.is_empty() || !utterance.is_over() {
            self.cells.add(canvas.bounds(), Command::Choose(talk.answers.len()));
            self.cells.focus = 0;
            if utterance.is_over() {
                let (x, y) = (panel.right() - 15, panel.bottom() - 13);
                canvas.picture_centred(canvas.skin.arrow, 1, x + (self.ticks / 20 % 2).cast_signed(), y);
                canvas.write(
                    text.get(talk.closing_line()),
                    (x - 8, y - small.capital_height() / 2),
                    Align::Right,
                    small,
                    ink::DIM,
                );
            }
            return;
        }
        let (width, height) = (list.w / columns, list.h / rows);
        for (index, key) in answers().enumerate() {
            let (column, row) = (index as i32 / rows, index as i32 % rows);
            let rect = Rect::new(list.x + width * column, list.y + height * row, width, height);
            let has_focus = self.cells.add(rect, Command::Choose(index));
            let is_pressed = self.pressing.is_some_and(|(x, y)| rect.contains(x, y));
            let is_focused = if canvas.finger().is_some() { is_pressed } else { has_focus };
            let is_new = talk.answers.get(index).is_some_and(|(line, _)| village.is_new_answer(line));
            canvas.button(rect, ButtonState::focused_if(is_focused));
            if is_new {
                draw_diamond(canvas, (rect.x + 9, middle(rect).1 - 1), 2, ink::GOLD);
            }
            let color = match (is_focused, is_new) {
                (true, _) => ink::BRIGHT,
                (false, true) => ink::TEXT,
                (false, false) => ink::DIM,
            };
            if canvas.finger().is_some() {
                let inner = Rect { x: rect.x + 17, w: rect.w - 22, ..rect };
                write_note(canvas, text.get(key), inner, Align::Left, color);
            } else {
                canvas.write_in(text.get(key), rect.offset(17, 0), Align::Left, list_face, color);
            }
        }
    }
}

/// A row for each thing that has just changed hands.
fn draw_gains(canvas: &mut Canvas, talk: &Dialogue, thing: Option<SheetId>, (left, top): (i32, i32)) {
    let mut slot = Rect::new(left, top + 1, GAIN_ROW - 2, GAIN_ROW - 2);
    let room = canvas.width - left - GAIN_ROW - 4 - PADDING;
    let face = canvas.small_face().bold();
    let beside = |slot: Rect| Rect { w: room, ..slot.offset(GAIN_ROW + 4, 0) };
    if let Some((id, icon)) = talk.thing.as_ref().zip(thing) {
        canvas.inset(slot);
        canvas.picture_centred(icon, 0, middle(slot).0, middle(slot).1);
        let name = phrase!("keepsake.{id}");
        canvas.write_in(canvas.text.get(&name), beside(slot), Align::Left, face, ink::GOLD);
        slot.y += GAIN_ROW;
    }
    if let Some(gift) = &talk.gift {
        canvas.inset(slot);
        draw_item_icon(canvas, gift, middle(slot).0, middle(slot).1);
        let name = item_name(gift, canvas.text);
        canvas.write_in(&name, beside(slot), Align::Left, face, item_color(gift));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_box_and_its_answers_keep_off_two_faces_wherever_they_stand() {
        let (room, sizes) = (Rect::new(4, 4, 632, 352), TalkSizes { panel: (400, 110), list: (240, 112) });
        for (x, y) in (10..540).step_by(13).flat_map(|x| (20..320).step_by(11).map(move |y| (x, y))) {
            let faces = [Rect::new(x, y, 36, 40), Rect::new(x + 52, y, 36, 40)];
            for rect in TalkPlace::USUAL.best(sizes, room, &faces).rects(sizes, room) {
                assert_eq!(rect.intersection(room), rect);
                let hidden =
                    faces.map(|face| face.intersection(rect)).into_iter().filter(|part| !part.is_empty());
                assert!(hidden.map(|part| part.w * part.h).sum::<i32>() <= RELUCTANCE, "{x}, {y}");
            }
        }
    }
}
