//! The mine's HUD: the toolbar, the goal, the dwarves, the stock and the workshops.

mod alerts;
mod bar;
mod builds;
mod card;
mod draft;
mod goal;
mod log;
mod minimap;
mod pages;
mod rooms;
mod roster;
mod state;
mod stock;
mod trader;
mod workshops;

pub(super) use card::{CARD, CardDetail};
pub(super) use log::sentence;
pub(super) use minimap::MAP_SCALE;
pub(super) use pages::FortPage;
pub(super) use roster::name_of;
pub(super) use state::MineHudState;

use super::camera::MineViewport;
use super::chunks::ChunkCache;
use super::controls::{MineAim, MineButton, MineControls};
use super::sheets::MineSheets;
use crate::art::{FontFace, SheetId};
use crate::content::mine::{GoodCounts, MineRules};
use crate::content::units::{TICKS_PER_SECOND, Ticks};
use crate::content::{Phrase, Text, id_of, phrase};
use crate::raster::{Paint, Rect};
use crate::sim::Hero;
use crate::sim::mine::{Blocker, Cell, Mine, Occupant, Tool, Work};
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::hud::ControlLabels;
use crate::view::input::Device;
use crate::view::widgets::{ButtonLabel, middle};

const SLOT: i32 = 26;
const PITCH: i32 = 28;
const EDGE: i32 = 3;
/// With less room no icon is doubled, so that those of a row look alike.
const ROOMY: i32 = 28;

pub(super) struct MineHud<'a> {
    pub mine: &'a Mine,
    pub rules: &'a MineRules,
    pub hero: &'a Hero,
    pub sheets: &'a MineSheets,
    pub state: &'a MineHudState,
    pub chunks: &'a ChunkCache,
    pub viewport: MineViewport,
    pub controls: &'a mut MineControls,
    /// `None` while a bot plays.
    pub labels: Option<&'a ControlLabels>,
    /// A banner covers the place of the latest news.
    pub has_banner: bool,
}

/// From one slot to the next, which by touch is at least a finger.
fn pitch(canvas: &Canvas) -> i32 {
    canvas.finger().map_or(PITCH, |finger| finger.max(PITCH))
}

/// The size of a slot's picture.
fn slot_side(canvas: &Canvas) -> i32 {
    pitch(canvas) - (PITCH - SLOT)
}

fn bar_top(canvas: &Canvas) -> i32 {
    canvas.height - pitch(canvas) - 4
}

pub(super) fn reason(why: Blocker, text: &Text) -> Phrase {
    name(text, "why", id_of(why))
}

fn name(text: &Text, group: &str, id: impl std::fmt::Display) -> Phrase {
    text.get(&phrase!("mine.{group}.{id}")).into()
}

/// Such as "2 logs, 4 earth".
fn list(goods_needed: &GoodCounts, text: &Text) -> Phrase {
    let amounts = goods_needed.iter().map(|(good, count)| {
        let good = text.phrase(&phrase!("mine.good.{good}"), &[("n", count)]);
        text.phrase("mine.amount", &[("n", count), ("good", &good)])
    });
    text.list("list.items", amounts)
}

fn clock(time: Ticks, text: &Text) -> Phrase {
    text.clock(time.0.div_ceil(TICKS_PER_SECOND).into())
}

impl MineHud<'_> {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.controls.beacon.inspect(|&beacon| self.draw_beacon(canvas, beacon));
        self.draw_room_labels(canvas);
        self.draw_aim(canvas);
        self.draw_guides(canvas);
        let first = self.controls.panels.len();
        // Whatever is open comes first, so that keys land on it.
        let open = match (self.controls.page, self.controls.log_page) {
            (Some(page), _) => Some(self.draw_page(canvas, page)),
            (_, Some(page)) => Some(self.draw_log(canvas, page)),
            _ => self.draw_card(canvas),
        };
        self.controls.hold_focus();
        let panel = open.and(self.controls.panels.get(first).copied());
        let bar = if panel == Some(canvas.bounds()) { canvas.height } else { self.draw_bar(canvas) };
        let top = bar.min(open.unwrap_or(canvas.height));
        // In a small frame an open panel takes the room of whatever it would overlap.
        match panel {
            Some(panel) if panel.y < alerts::alerts_bottom(canvas) => {}
            Some(panel) if panel.y < minimap::map_bottom(canvas) => {
                _ = self.draw_alerts(canvas, EDGE, canvas.width - EDGE)
            }
            _ => self.draw_surround(canvas, panel, top),
        }
        let hint = self.hint(canvas.text).filter(|_| self.controls.page.is_none());
        let hint = hint.map(|hint| self.draw_hint(canvas, &hint, top));
        self.draw_draft_buttons(canvas, Rect { h: top, ..canvas.bounds() }, hint);
    }

    /// It stands on `floor`, unless a finger has picked a block there. Returns the room that it takes.
    fn draw_hint(&self, canvas: &mut Canvas, hint: &str, floor: i32) -> Rect {
        let face = canvas.advice_face();
        let (width, height) = canvas.paragraph_size_in(face, hint, canvas.width - 190);
        let low = Rect::new((canvas.width - width) / 2, (floor - height - 6).max(4), width, height);
        let is_in_the_way = self.controls.pointed_at().zip(canvas.finger()).is_some_and(|(cell, finger)| {
            !self.viewport.rect(cell, cell).inset(-finger).intersection(low).is_empty()
        });
        let words = if is_in_the_way { Rect { y: floor / 4, ..low } } else { low };
        canvas.inset(words.inset(-4));
        canvas.paragraph_in(face, hint, words, Align::Centre, ink::TEXT);
        words.inset(-4)
    }

    /// All that stands along the top and the sides, down to `top`.
    fn draw_surround(&mut self, canvas: &mut Canvas, panel: Option<Rect>, top: i32) {
        let panels = self.controls.panels.len();
        let below_goal = self.draw_goal(canvas);
        let left =
            self.controls.panels.get(panels).map_or(roster::ROSTER_WIDTH + EDGE, |goal| goal.right()) + EDGE;
        let map = self.draw_minimap(canvas);
        let below_alerts = self.draw_alerts(canvas, left, map.x - EDGE);
        if canvas.finger().is_some() {
            self.draw_roster_tiles(canvas, below_goal, top);
            self.draw_stock_column(canvas, map.bottom() + EDGE, top);
        } else if panel.is_none_or(|panel| panel.x >= roster::ROSTER_WIDTH + EDGE) {
            self.draw_roster(canvas, below_goal);
        }
        if canvas.finger().is_none()
            && panel.is_none_or(|panel| panel.right() <= canvas.width - roster::ROSTER_WIDTH)
        {
            self.draw_stock(canvas, map.bottom() + EDGE);
        }
        if !self.controls.has_panel() {
            let between = Rect::new(left, below_alerts, map.x - EDGE - left, top - below_alerts);
            if !self.has_banner {
                self.draw_news(canvas, between);
            }
            let side = roster::ROSTER_WIDTH + 40;
            self.draw_raid_marker(
                canvas,
                Rect::new(side, map.bottom() + 12, canvas.width - 2 * side, top - map.bottom() - 44),
            );
        }
    }

    /// What is about to be placed, at the cursor.
    fn draw_aim(&self, canvas: &mut Canvas) {
        let Some((aim, cursor)) = self.controls.aim.zip(self.controls.cursor) else { return };
        let (x, y) = self.viewport.foot(cursor, 1);
        let icons = &self.state.switches;
        draw_icon(
            canvas,
            (if aim == MineAim::Rally { icons.rally } else { icons.monster }, 0),
            (x, y - 11),
            SLOT,
        );
    }

    fn plate(&mut self, canvas: &mut Canvas, rect: Rect) {
        #[cfg(test)]
        crate::art::drawn_text::note_panel(rect);
        canvas.list.shade(rect, ink::NIGHT, 170);
        self.controls.panels.push(rect);
    }

    fn slot(
        &mut self,
        canvas: &mut Canvas,
        (x, y): (i32, i32),
        button: MineButton,
        (icon, frame): (SheetId, usize),
        is_on: bool,
    ) {
        let side = slot_side(canvas);
        let rect = Rect::new(x, y, side, side);
        let is_focused = self.controls.add_button(rect.inset(-1), button);
        match canvas.finger() {
            None => {
                canvas.picture(self.sheets.slot, if is_focused { 1 } else { 2 * usize::from(is_on) }, x, y)
            }
            Some(_) if is_focused || is_on => canvas.button(rect, ButtonState::Hover),
            Some(_) => canvas.inset(rect),
        }
        draw_icon(canvas, (icon, frame), middle(rect), side - 2);
        if is_on {
            canvas.list.fill(Rect::new(x + 3, y + side - 2, side - 6, 2), ink::GOLD);
        }
    }

    fn button(&mut self, canvas: &mut Canvas, rect: Rect, button: MineButton, words: &str) {
        let is_focused = self.controls.add_button(rect, button);
        if canvas.finger().is_some() {
            return ButtonLabel::Words(words).draw(canvas, rect, is_focused);
        }
        canvas.button(rect, ButtonState::focused_if(is_focused));
        canvas.write_in(words, rect, Align::Centre, FontFace::Body, ink::BRIGHT);
    }

    /// What the button in focus does, or what is in the block that is pointed at.
    fn hint(&self, text: &Text) -> Option<Phrase> {
        match (self.controls.focused(), self.controls.aim) {
            (Some(button), _) => self.describe(button, text),
            (None, Some(aim)) => Some(name(text, "aim", id_of(aim))),
            (None, None) => {
                let cell = self.controls.pointed_at()?;
                self.inspect_body(cell, text).or_else(|| self.inspect(cell, text))
            }
        }
    }

    /// The key of a line's wording for touch, if that is the device and the line has one.
    fn worded(&self, key: &str, text: &Text) -> Phrase {
        self.controls.touch.finger.map_or_else(|| key.into(), |_| Device::Touch.wording(key, text))
    }

    /// Such a line, which has no slots.
    fn line(&self, key: &str, text: &Text) -> Phrase {
        text.get(&self.worded(key, text)).into()
    }

    /// Whoever stands or lies in a cell, or what has been found or sensed there.
    fn inspect_body(&self, cell: Cell, text: &Text) -> Option<Phrase> {
        let mine = self.mine;
        if matches!(self.controls.tool, Some(Tool::Build(_))) {
            return None;
        }
        let enemy =
            mine.raiders.iter().find(|enemy| enemy.body.fills(cell) && mine.ground.is_seen(cell)).map(
                |enemy| {
                    let about = phrase!("mine.raider.{}.about", enemy.kind);
                    text.phrase(
                        if text.has(&about) { "mine.enemy.hint" } else { "mine.enemy.hint.plain" },
                        &[
                            ("name", &name(text, "raider", &enemy.kind)),
                            ("n", &enemy.health),
                            ("all", &self.rules.raiders[&enemy.kind].health.0),
                            ("about", &text.get(&about)),
                        ],
                    )
                },
            );
        let dwarf = || {
            mine.dwarves
                .iter()
                .find(|dwarf| dwarf.body.fills(cell) && self.controls.dwarf != Some(dwarf.name))
        };
        let grave = || mine.graves.iter().find(|grave| grave.at == cell);
        enemy
            .or_else(|| dwarf().map(|dwarf| self.describe_dwarf(dwarf, text)))
            .or_else(|| mine.describe_find(cell, self.rules).map(|key| text.get(&key).into()))
            .or_else(|| grave().map(|grave| log::sentence(&grave.epitaph(), text)))
    }

    fn inspect(&self, cell: Cell, text: &Text) -> Option<Phrase> {
        let (mine, block) = (self.mine, self.mine.ground.at(cell));
        let subject = match block.occupant {
            _ if !block.is_seen() => None,
            Occupant::Built(_) => mine.ground.shape(cell).map(|shape| name(text, "role", shape.building)),
            Occupant::Plant(_) => mine.plants.get(&cell).map(|plant| name(text, "plant", &plant.kind)),
            Occupant::None => mine.ground.stratum(block.rock).map(|(id, _)| name(text, "block", id)),
        };
        let foreseen = match self.controls.tool {
            Some(Tool::Build(building))
                if self
                    .controls
                    .anchor
                    .is_none_or(|anchor| self.controls.draft() == Some((anchor, anchor)))
                    && mine.orders_at(cell).next().is_none() =>
            {
                mine.refusal((cell, Work::Build(building)), self.rules)
            }
            _ => None,
        };
        let pick = mine
            .ground
            .seen_kind(cell)
            .filter(|kind| mine.dwarves.iter().all(|dwarf| dwarf.pick(self.rules) < kind.pick.into()));
        let why = pick.map(|kind| name(text, "needs_pick", kind.pick));
        let why = why.or(mine
            .orders_at(cell)
            .find_map(|(_, order)| order.blocker)
            .or(foreseen)
            .map(|why| reason(why, text)));
        match (subject, why) {
            (Some(subject), Some(why)) => {
                Some(text.phrase("mine.hint.hindered", &[("name", &subject), ("why", &why)]))
            }
            (subject, None) => self.inspect_fortress(cell, text).or(subject),
            (None, why) => why,
        }
    }
}

/// Shrinks it if it is larger than `room`. By touch it is doubled if there is room for that.
fn draw_icon(canvas: &mut Canvas, (sheet, frame): (SheetId, usize), (x, y): (i32, i32), room: i32) {
    let sprite = canvas.art[sheet].cell(0, frame).body;
    let bounds = canvas.art.atlas.sprite(sprite).bounds();
    let most = 100 * room / bounds.w.max(bounds.h).max(1);
    let percent = if canvas.finger().is_some() && room >= ROOMY && most >= 200 { 200 } else { most.min(100) };
    let (right, down) =
        ((2 * bounds.x + bounds.w) * percent / 200, (2 * bounds.y + bounds.h) * percent / 200);
    canvas.list.sprite_with(sprite, x - right, y - down, Paint::new().scale(percent as u16));
}
