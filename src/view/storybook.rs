//! The opening and the endings: illustrations with a few words under them, a page at a time.

use std::time::Duration;

use super::canvas::{Align, ButtonState, Canvas, ink};
use super::input::{Action, Input};
use super::shapes::{draw_diamond, draw_outline};
use super::speaker::{PORTRAIT_SIDE, Utterance, has_portrait};
use super::typewriter::TypedParagraph;
use super::widgets::{ButtonLabel, MenuInput, MenuInputReader, flick};
use crate::art::FontFace;
use crate::content::units::TICKS_PER_SECOND;
use crate::content::{Id, Mood, Rules, Text, id_of, phrase};
use crate::raster::{Color, Rect};
use crate::sim::campaign::Ending;
use crate::sim::{Game, noise};

const OPENING: [&str; 4] = ["count", "parting", "tally", "host"];
/// The rows under the illustration that are kept for words.
const CAPTION_ROOM: i32 = 58;
const FADE: Duration = Duration::from_millis(500);
/// The camera takes this long to cross an illustration that is wider than the frame.
const PAN: Duration = Duration::from_secs(9);
/// A page that turns by itself stays for so long, and so much longer for each letter.
const STAYS: (Duration, Duration) = (Duration::from_millis(2000), Duration::from_millis(42));
const MOTES: u32 = 26;

struct StorybookPage {
    /// The name of a sheet in `assets/story`.
    picture: &'static str,
    words: String,
    /// The resident whom it tells of.
    about: Option<Id>,
}

pub(crate) struct Storybook {
    title: Option<String>,
    pages: Vec<StorybookPage>,
    open_at: usize,
    /// Until the reader turns back a page.
    turns_itself: bool,
    on_page: Duration,
    on_picture: Duration,
    is_rushed: bool,
    reader: MenuInputReader,
    skip_label: String,
    /// As last drawn.
    skip_button: Rect,
    pointer: Option<(i32, i32)>,
}

fn picture_of(ending: Ending) -> &'static str {
    match ending {
        Ending::Stars => "stars",
        Ending::Nightlight => "nightlight",
        Ending::Road => "road",
        Ending::Snuffed => "parting",
    }
}

fn ticks(time: Duration) -> u32 {
    (time.as_secs_f64() * f64::from(TICKS_PER_SECOND)) as u32
}

impl Storybook {
    fn new(title: Option<String>, pages: Vec<StorybookPage>) -> Self {
        Self {
            turns_itself: title.is_none(),
            title,
            pages,
            open_at: 0,
            on_page: Duration::ZERO,
            on_picture: Duration::ZERO,
            is_rushed: false,
            reader: MenuInputReader::default(),
            skip_label: String::new(),
            skip_button: Rect::new(0, 0, 0, 0),
            pointer: None,
        }
    }

    pub fn opening(text: &Text) -> Self {
        let page = |picture| {
            let [first, second] = [1, 2].map(|part| phrase!("opening.{picture}.{part}"));
            StorybookPage { picture, words: [text.get(&first), text.get(&second)].join("\n"), about: None }
        };
        Self::new(None, OPENING.map(page).into())
    }

    /// `None` until a campaign has ended.
    pub fn ending(game: &Game, rules: &Rules, text: &Text) -> Option<Self> {
        let ending = game.campaign.as_ref()?.ending()?;
        let pages = game.epilogue(rules).into_iter().map(|part| StorybookPage {
            picture: picture_of(ending),
            words: text.get(part.line).to_owned(),
            about: part.speaker.cloned(),
        });
        let title = text.get(&phrase!("ending.title.{}", id_of(ending))).to_owned();
        Some(Self::new(Some(title), pages.collect())).filter(|book| !book.pages.is_empty())
    }

    pub fn is_finished(&self) -> bool {
        self.open_at >= self.pages.len()
    }

    pub fn page_number(&self) -> usize {
        self.open_at
    }

    fn narration(&self) -> Option<Utterance<'_>> {
        let ticks = if self.is_rushed { u32::MAX } else { ticks(self.on_page) };
        Some(Utterance { who: "", mood: Mood::Calm, line: &self.pages.get(self.open_at)?.words, ticks })
    }

    fn turn_to(&mut self, number: usize) {
        let picture = |number: usize| self.pages.get(number).map(|page| page.picture);
        if picture(number) != picture(self.open_at) {
            self.on_picture = Duration::ZERO;
        }
        (self.open_at, self.on_page, self.is_rushed) = (number, Duration::ZERO, false);
    }

    pub fn control(&mut self, input: &Input, text: &Text) {
        self.pointer = input.pointer();
        self.skip_label = text.fill(
            &input.device().wording("story.skip", text),
            &[("pause", &input.label(Action::Pause, text))],
        );
        let gestures =
            self.reader.menu_inputs(input).into_iter().chain(flick(input).map(MenuInput::Sideways));
        for menu_input in gestures {
            match menu_input {
                MenuInput::Click((x, y)) if self.skip_button.contains(x, y) => self.turn_to(self.pages.len()),
                MenuInput::Back | MenuInput::Start => self.turn_to(self.pages.len()),
                MenuInput::Sideways(..0) | MenuInput::Scroll(..0) if !self.is_finished() => {
                    self.turn_to(self.open_at.saturating_sub(1));
                    (self.turns_itself, self.is_rushed) = (false, true);
                }
                MenuInput::Accept | MenuInput::Click(_) | MenuInput::Sideways(_) | MenuInput::Scroll(_) => {
                    match self.narration().map(|narration| narration.is_over()) {
                        Some(true) => self.turn_to(self.open_at + 1),
                        _ => self.is_rushed = true,
                    }
                }
                _ => {}
            }
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        (self.on_page, self.on_picture) = (self.on_page + elapsed, self.on_picture + elapsed);
        let stays = |page: &StorybookPage| STAYS.0 + STAYS.1 * page.words.chars().count() as u32;
        if self.turns_itself && self.pages.get(self.open_at).is_some_and(|page| self.on_page >= stays(page)) {
            self.turn_to(self.open_at + 1);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let Some((page, narration)) = self.pages.get(self.open_at).zip(self.narration()) else { return };
        let through = self.on_picture.div_duration_f32(PAN).min(1.0);
        let picture = draw_illustration(canvas, page.picture, 0.1 + 0.4 * through * (2.0 - through));
        draw_motes(canvas, picture, ticks(self.on_picture));
        let darkness = FADE.saturating_sub(self.on_picture).div_duration_f32(FADE);
        canvas.list.shade(picture, ink::NIGHT, (255.0 * darkness) as u8);
        if let Some(title) = self.title.as_ref().filter(|_| self.open_at == 0) {
            let y = (picture.y - 26).max(24);
            canvas.write(title, (canvas.width / 2, y), Align::Centre, FontFace::Large, ink::GOLD);
        }
        self.draw_caption(canvas, page, picture, narration.said());
        self.skip_button = draw_skip_button(canvas, &self.skip_label, 4, self.pointer);
    }

    fn draw_caption(&self, canvas: &mut Canvas, page: &StorybookPage, picture: Rect, typed: usize) {
        let who = page.about.as_deref().filter(|who| has_portrait(canvas.art, who));
        let (indent, name_row) =
            who.map_or((0, 0), |_| (PORTRAIT_SIDE + 8, canvas.small_face().line_height() + 1));
        let is_roomy = canvas.height - picture.bottom() >= 2 * CAPTION_ROOM;
        let face = if is_roomy { FontFace::Large } else { canvas.face() };
        let width = (canvas.width - 24).min(if face != FontFace::Body { 760 } else { 540 });
        let words =
            TypedParagraph::fitted(canvas, &page.words, face, (width - indent, canvas.height * 2 / 5));
        let (left, height) = ((canvas.width - width) / 2, name_row + words.height(canvas));
        let top = (picture.bottom() + if is_roomy { 16 } else { ((CAPTION_ROOM - 2 - height) / 2).max(9) })
            .min(canvas.height - 11 - height);
        canvas.list.shade(Rect::new(0, top - 6, canvas.width, canvas.height), ink::NIGHT, 215);
        if let Some(who) = who {
            let listening = Utterance { who, mood: Mood::Calm, line: "", ticks: ticks(self.on_picture) };
            let frame = Rect::new(
                left,
                (top - 4).min(canvas.height - 4 - PORTRAIT_SIDE),
                PORTRAIT_SIDE,
                PORTRAIT_SIDE,
            );
            canvas.inset(frame.inset(-2));
            listening.draw_portrait(canvas, (frame.x, frame.y));
            let name = phrase!("resident.{who}");
            canvas.write(
                canvas.text.get(&name),
                (left + indent, top),
                Align::Left,
                canvas.small_face().bold(),
                ink::GOLD,
            );
        }
        let align = if who.is_some() { Align::Left } else { Align::Centre };
        words.draw(canvas, (left + indent, top + name_row), align, typed, ink::TEXT);
        for number in 0..self.pages.len() {
            let x = canvas.width / 2 + (2 * number as i32 + 1 - self.pages.len() as i32) * 5;
            let (radius, color) = if number == self.open_at { (3, ink::GOLD) } else { (1, ink::GILT) };
            draw_diamond(canvas, (x, canvas.height - 6), radius, color);
        }
    }

    /// An ending's illustration alone, for a menu to stand before.
    pub fn draw_cover(canvas: &mut Canvas, ending: Ending) {
        draw_illustration(canvas, picture_of(ending), 0.5);
        canvas.list.shade(
            Rect::new(0, canvas.height - CAPTION_ROOM - 18, canvas.width, canvas.height),
            ink::NIGHT,
            170,
        );
    }
}

/// At the right of the frame. Returns its place.
pub(super) fn draw_skip_button(
    canvas: &mut Canvas,
    label: &str,
    top: i32,
    pointer: Option<(i32, i32)>,
) -> Rect {
    if let Some(finger) = canvas.finger() {
        let width = (canvas.art.font.width(label, canvas.face().bold()) + 20).max(finger);
        let button = Rect::new(canvas.width - width - 4, top.min(canvas.height - finger - 2), width, finger);
        ButtonLabel::Words(label).draw(canvas, button, false);
        return button;
    }
    let width = canvas.art.font.width(label, FontFace::Body) + 14;
    let button = Rect::new(canvas.width - width - 4, top, width, 16);
    canvas.button(button, ButtonState::focused_if(pointer.is_some_and(|(x, y)| button.contains(x, y))));
    canvas.write_in(label, button, Align::Centre, FontFace::Body, ink::DIM);
    button
}

/// It is never scaled. If it is wider than the frame, `pan` is the share of the excess that lies off to the left.
fn draw_illustration(canvas: &mut Canvas, name: &str, pan: f32) -> Rect {
    canvas.list.pass("background");
    canvas.list.fill(canvas.bounds(), ink::NIGHT);
    let Some(sheet) = canvas.art.borrow_sheet(&phrase!("story/{name}")) else { return canvas.bounds() };
    let (width, height) = canvas.art[sheet].size();
    let spare = canvas.width - width;
    let x = if spare < 0 { (spare as f32 * pan) as i32 } else { spare / 2 };
    let above = canvas.height - CAPTION_ROOM - height;
    let picture = Rect::new(x, if above < 0 { above / 2 } else { above * 2 / 5 }, width, height);
    canvas.picture(sheet, 0, picture.x, picture.y);
    let shown = Rect { h: height.min(canvas.height - CAPTION_ROOM - picture.y), ..picture };
    canvas.list.fill(Rect::new(0, shown.bottom(), canvas.width, canvas.height), ink::NIGHT);
    draw_outline(canvas, shown.inset(-1), ink::GILT);
    draw_outline(canvas, shown.inset(-3), ink::DULL_GILT);
    canvas.list.pass("hud");
    shown
}

/// Specks that drift up through the picture and twinkle, so that it is not quite still.
fn draw_motes(canvas: &mut Canvas, picture: Rect, age: u32) {
    const LIFE: u32 = 300;
    for mote in 0..MOTES {
        let time = age.wrapping_add(mote * 47);
        let (chance, through) =
            (noise::hash(mote, (time / LIFE).cast_signed(), 0), (time % LIFE).cast_signed());
        let [across, down] = [chance & 0x3ff, chance >> 10 & 0xff].map(u32::cast_signed);
        let x = picture.x + across * picture.w / 0x400 + through / 12;
        let y = picture.bottom() - 2 - down * picture.h / 0x200 - through / 9;
        let glow = (through.min(LIFE.cast_signed() - through) * 3 / 2) as u8;
        if picture.contains(x, y) {
            canvas.list.shade(Rect::new(x - 1, y - 1, 3, 3), Color::hex(0xf9a040), glow / 5);
            canvas.list.shade(Rect::new(x, y, 1, 1), Color::hex(0xffe8a0), glow);
        }
    }
}
