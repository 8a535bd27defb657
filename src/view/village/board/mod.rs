//! The quest board: a map of the land with a pin for each offer, and a card for the pin in focus.

mod act;
mod card;
mod land;
mod sheets;
mod strips;

use smallvec::SmallVec;

use super::counter::slate::{draw_button, draw_slate, reading_face};
use super::counter::{Keeper, LEAVE, command};
use crate::art::{Art, FontFace};
use crate::content::village::Counter;
use crate::content::{FileError, Rules};
use crate::raster::Rect;
use crate::sim::campaign::Campaign;
use crate::sim::village::{Transaction, Village, VillageCommand};
use crate::sim::{Chapter, Command, Game, Hero, Outing};
use crate::view::canvas::{Canvas, ink};
use crate::view::input::{Action, Input};
use crate::view::speaker::PORTRAIT_SIDE;
use crate::view::widgets::{ButtonLabel, MenuInput, MenuInputReader};
use land::LandView;
use sheets::BoardSheets;

const CARD_WIDTH: i32 = 176;
/// What a slate's frame takes of each side.
const BORDER: i32 = 5;
const BUTTON_HEIGHT: i32 = 20;
const CLOSE_WIDTH: i32 = 52;
/// The map is this wide, or wider, when the sea in its corner has room for the keeper.
const ROOM_FOR_KEEPER: i32 = 440;

#[derive(Clone, Copy)]
pub(super) struct BoardContext<'a> {
    village: &'a Village,
    campaign: Option<&'a Campaign>,
    hero: &'a Hero,
    rules: &'a Rules,
}

impl<'a> BoardContext<'a> {
    pub fn new(village: &'a Village, game: &'a Game, rules: &'a Rules) -> Self {
        Self { village, campaign: game.campaign.as_deref(), hero: &game.hero, rules }
    }

    /// What each pin offers. Until the siege is on offer, a last pin on the village tells how it stands.
    fn pins(self) -> impl Iterator<Item = Option<&'a Outing>> {
        let board = &self.village.shops.board;
        let is_ahead = self.campaign.is_some() && board.iter().all(|one| one.terms.chapter != Chapter::Siege);
        board.iter().map(Some).chain(is_ahead.then_some(None))
    }

    fn is_urgent(self, outing: &Outing) -> bool {
        self.campaign.and_then(|campaign| campaign.lamp_move.as_ref()).is_some_and(|next| next.is(outing))
    }
}

pub(super) struct BoardScreen {
    sheets: BoardSheets,
    reader: MenuInputReader,
    /// The pin that the button acts on, and the one under the pointer, whose card is shown meanwhile.
    chosen: usize,
    hovered: Option<usize>,
    /// The first click on a pin only chooses it, so that a tap can read its card.
    is_clicked: bool,
    pointer: Option<(i32, i32)>,
    /// As last drawn.
    pins: SmallVec<[Rect; 16]>,
    go: Rect,
    close: Rect,
}

impl BoardScreen {
    pub fn new(art: &Art, rules: &Rules) -> Result<Self, FileError> {
        Ok(Self {
            sheets: BoardSheets::find(art, rules)?,
            reader: MenuInputReader::default(),
            chosen: 0,
            hovered: None,
            is_clicked: false,
            pointer: None,
            pins: SmallVec::new(),
            go: Rect::default(),
            close: Rect::default(),
        })
    }

    pub fn open(&mut self) {
        (self.chosen, self.hovered, self.is_clicked, self.pointer) = (0, None, false, None);
        self.reader = MenuInputReader::default();
        self.pins.clear();
    }

    pub fn focus(&self) -> usize {
        self.hovered.unwrap_or(self.chosen)
    }

    pub fn control(&mut self, input: &Input, village: &Village) -> Option<Command> {
        let go = |pin: usize| match pin < village.shops.board.len() {
            true => command(Transaction::SetOut(pin)),
            false => Command::VillageCommand(VillageCommand::Shortcut(Counter::Works)),
        };
        if input.finger().is_some() {
            (self.hovered, self.pointer) = (None, None);
        }
        for menu_input in self.reader.menu_inputs(input) {
            let under = |(x, y)| self.pins.iter().position(|pin| pin.contains(x, y));
            match menu_input {
                // A finger does not stay to keep a card in view, so whatever it reads is chosen.
                MenuInput::Hover(pointer) if input.finger().is_some() => {
                    self.chosen = under(pointer).unwrap_or(self.chosen)
                }
                MenuInput::Hover(pointer) => (self.hovered, self.pointer) = (under(pointer), Some(pointer)),
                MenuInput::Click((x, y)) if self.close.contains(x, y) => return Some(LEAVE),
                MenuInput::Click((x, y)) if self.go.contains(x, y) => return Some(go(self.chosen)),
                MenuInput::Click(_) if input.finger().is_some() => {}
                MenuInput::Click(pointer) => match under(pointer) {
                    Some(pin) if pin == self.chosen && self.is_clicked => return Some(go(pin)),
                    Some(pin) => (self.chosen, self.is_clicked) = (pin, true),
                    None => {}
                },
                MenuInput::Sideways(way) | MenuInput::Tab(way) => self.step(way, |pin| (pin.x, pin.y)),
                MenuInput::Vertical(way) => self.step(way, |pin| (pin.y, pin.x)),
                MenuInput::Accept => return Some(go(self.focus())),
                MenuInput::Back | MenuInput::Start => return Some(LEAVE),
                _ => {}
            }
        }
        input.pressed(Action::Use).then(|| go(self.focus()))
    }

    /// Goes to the next pin along one axis, and round at the edge, so that either axis alone reaches them all.
    fn step(&mut self, way: i32, along: fn(&Rect) -> (i32, i32)) {
        let mut order: SmallVec<[usize; 16]> = (0..self.pins.len()).collect();
        order.sort_unstable_by_key(|&pin| along(&self.pins[pin]));
        if let Some(now) = order.iter().position(|&pin| pin == self.focus()) {
            self.chosen = order[(now as i32 + way).rem_euclid(order.len() as i32) as usize];
        }
        (self.hovered, self.pointer, self.is_clicked) = (None, None, false);
    }

    /// Returns where a question may stand.
    pub fn draw(&mut self, canvas: &mut Canvas, ctx: BoardContext, keeper: &Keeper) -> Rect {
        let face = reading_face(canvas);
        let card_width = if face == FontFace::Body {
            CARD_WIDTH
        } else {
            (canvas.width - 350).clamp(CARD_WIDTH, 300 * face.line_height() / FontFace::Large.line_height())
        };
        let frame = self.frame(canvas, card_width);
        let (window, side) = (frame.inset(BORDER), Rect { x: frame.right(), w: card_width, ..frame });
        let side = if face != FontFace::Body { Rect { y: 0, h: canvas.height, ..side } } else { side };
        let land = LandView::draw(canvas, &self.sheets, window, ctx);
        let free = strips::draw(canvas, &self.sheets, window, ctx);
        self.pins = land.place_pins(free, canvas.finger(), ctx);
        let stands_on_map = window.w >= ROOM_FOR_KEEPER;
        if stands_on_map {
            canvas.list.set_clip(Some(free));
            keeper.draw(canvas, (free.x - 4, free.bottom() - PORTRAIT_SIDE + 6), 1);
            canvas.list.set_clip(None);
        }
        land.draw_names(canvas, free, ctx);
        // Nearer pins stand in front, and the one in focus before them all.
        let mut pins: SmallVec<[_; 16]> = ctx.pins().zip(self.pins.iter().copied()).enumerate().collect();
        pins.sort_unstable_by_key(|(index, (_, rect))| (*index == self.focus(), rect.y));
        for (index, (offer, rect)) in pins {
            land::draw_pin(
                canvas,
                &self.sheets,
                rect,
                offer,
                [self.chosen, self.focus()].map(|pin| pin == index),
                ctx,
            );
        }
        let left = free.x + if stands_on_map { PORTRAIT_SIDE - 6 } else { 4 };
        keeper.draw_remark(canvas, Rect::new(left, free.bottom() - 32, free.right() - left - 4, 26), face);

        draw_slate(canvas, side);
        let inner = side.inset(BORDER + 4);
        let (close, h) =
            if face == FontFace::Large && inner.w > 220 { (90, 26) } else { (CLOSE_WIDTH, BUTTON_HEIGHT) };
        let (close, h) = canvas.finger().map_or((close, h), |finger| (finger.max(h), finger.max(h)));
        self.close = Rect::new(inner.right() - close, inner.bottom() - h, close, h);
        self.go = Rect { x: inner.x, w: inner.w - close - 4, ..self.close };
        let offer = ctx.pins().nth(self.focus()).flatten();
        let cameo = Some(keeper).filter(|_| !stands_on_map);
        card::draw(canvas, &self.sheets, Rect { h: inner.h - h - 3, ..inner }, offer, cameo, ctx);
        let is_closing = self.pointer.is_some_and(|(x, y)| self.close.contains(x, y));
        let go = if offer.is_some() { "board.set_out" } else { "shortcut.works" };
        if canvas.finger().is_some() {
            for (rect, label) in
                [(self.go, ButtonLabel::Main(canvas.text.get(go))), (self.close, ButtonLabel::Cross)]
            {
                #[cfg(test)]
                crate::view::widgets::drawn_targets::note(rect, || format!("{label:?}"));
                label.draw(canvas, rect, false);
            }
            return window;
        }
        for (rect, key, is_lit) in [(self.go, go, !is_closing), (self.close, "counter.close", is_closing)] {
            draw_button(canvas, rect, canvas.text.get(key), is_lit, true);
        }
        window
    }

    /// Draws the slate that holds the map, as large as the picture allows with `beside` pixels left at its right.
    fn frame(&self, canvas: &mut Canvas, beside: i32) -> Rect {
        let (width, height) = canvas.art[self.sheets.land].size();
        let (w, h) =
            ((canvas.width - beside).min(width + 2 * BORDER), canvas.height.min(height + 2 * BORDER));
        let frame = Rect::new((canvas.width - w - beside) / 2, (canvas.height - h) / 2, w, h);
        // Under an opaque fill the renderer leaves out the street.
        let fills_frame = (w + beside, h) == (canvas.width, canvas.height);
        canvas.list.shade(canvas.bounds(), ink::NIGHT, if fills_frame { 255 } else { 170 });
        draw_slate(canvas, frame);
        frame
    }
}
