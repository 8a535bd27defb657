//! The bar along the bottom: health, fury, six slots, two plates and room for a dial.

use super::ControlLabels;
use crate::art::{FontFace, SheetId};
use crate::content::phrase;
use crate::raster::{Color, Rect};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::input::{Action, Device};
use crate::view::sheets::HudSheets;

pub(super) const HEIGHT: i32 = 32;
const SLOT: i32 = 26;
/// From the middle of the bar to the nearest slot's middle, and from one slot to the next.
const FIRST_SLOT: i32 = 46;
const SLOT_STEP: i32 = 29;
/// From the frame's side and bottom to the middle of an orb, and the height of its glass.
const ORB: (i32, i32) = (36, 27);
const GLASS: i32 = 46;
/// In percent of health.
const NEAR_DEATH: i32 = 28;

/// What the slots do, from left to right.
pub(in crate::view) type BarSlots = [Action; 6];

pub(in crate::view) struct SlotState {
    pub icon: SheetId,
    /// The text key of its tooltip.
    pub hint: &'static str,
    /// From 0 to 1: how much of its cooldown or cost is met.
    pub readiness: f32,
    pub is_active: bool,
    pub count: Option<usize>,
}

impl SlotState {
    pub fn new(icon: SheetId, hint: &'static str, readiness: f32) -> Self {
        Self { icon, hint, readiness, is_active: false, count: None }
    }
}

/// An orb's amount, and the most that it holds.
type Gauge = (i32, i32);

pub(in crate::view) struct ActionBar<'a> {
    pub sheets: &'a HudSheets,
    pub slots: [(Action, SlotState); 6],
    pub health: Gauge,
    pub fury: Gauge,
    /// `None` while a bot plays.
    pub labels: Option<&'a ControlLabels>,
    pub hovered: Option<Action>,
}

pub(in crate::view) fn slot_under(slots: BarSlots, (x, y): (i32, i32), frame: (i32, i32)) -> Option<Action> {
    (0..)
        .zip(slots)
        .find(|&(place, _)| slot_rect(place, frame).inset(-2).contains(x, y))
        .map(|(_, action)| action)
}

fn slot_rect(place: i32, (width, height): (i32, i32)) -> Rect {
    let from_middle = match place {
        left @ 0..3 => -FIRST_SLOT - (2 - left) * SLOT_STEP,
        right => FIRST_SLOT + (right - 3) * SLOT_STEP,
    };
    Rect::new(width / 2 + from_middle - SLOT / 2, height - SLOT - 1, SLOT, SLOT)
}

pub(in crate::view) fn dial((width, height): (i32, i32)) -> Rect {
    Rect::new(width / 2 - GLASS / 2, height - ORB.1 - GLASS / 2, GLASS, GLASS)
}

pub(in crate::view) fn dial_middle(canvas: &Canvas) -> (i32, i32) {
    (canvas.width / 2, canvas.height - ORB.1)
}

/// The part of a plate's line that a meter fills.
pub(in crate::view) fn meter_in(line: Rect) -> Rect {
    Rect::new(line.x + 6, line.y + 2, line.w - 12, 6)
}

pub(in crate::view) fn draw_background(canvas: &mut Canvas, background: SheetId) {
    let (width, height) = canvas.art[background].size();
    for (index, x) in (0..canvas.width).step_by(width as usize).enumerate() {
        canvas.picture(background, index * 7 / 3, x, canvas.height - height);
    }
}

fn draw_low_health_warning(canvas: &mut Canvas) {
    super::draw_damage_vignette(canvas, 0.6);
    let words = canvas.text.get("bar.near_death");
    let w = canvas.art.font.width(words, FontFace::Bold) + 16;
    let plate = Rect::new((canvas.width - w) / 2, canvas.height / 2 + 46, w, 15);
    canvas.inset(plate);
    canvas.list.shade(plate.inset(2), Color::hex(0xc01818), 220);
    canvas.write_in(words, plate, Align::Centre, FontFace::Bold, ink::BRIGHT);
}

impl ActionBar<'_> {
    /// Returns the two lines of the left plate and of the right, for the place to fill.
    pub fn draw(&self, canvas: &mut Canvas) -> [[Rect; 2]; 2] {
        draw_background(canvas, self.sheets.bar);
        let frame = (canvas.width, canvas.height);
        for (place, (action, state)) in (0..).zip(&self.slots) {
            self.draw_slot(canvas, slot_rect(place, frame), *action, state);
        }
        let is_near_death = (1..self.health.1 * NEAR_DEATH / 100).contains(&self.health.0);
        let health_ink = if is_near_death { ink::DANGER } else { ink::BRIGHT };
        self.draw_orb(canvas, self.sheets.orb_health, ORB.0, self.health, health_ink);
        self.draw_orb(canvas, self.sheets.orb_fury, canvas.width - ORB.0, self.fury, ink::BRIGHT);
        if is_near_death {
            draw_low_health_warning(canvas);
        }
        let first = slot_rect(0, frame);
        let left = Rect::new(2 * ORB.0 + 1, first.y, first.x - 2 * ORB.0 - 5, SLOT);
        [left, Rect { x: canvas.width - left.right(), ..left }].map(|plate| {
            canvas.inset(plate);
            [3, 13].map(|down| Rect { y: plate.y + down, h: 10, ..plate })
        })
    }

    fn draw_slot(&self, canvas: &mut Canvas, rect: Rect, action: Action, state: &SlotState) {
        let frame = if state.is_active { 2 } else { (self.hovered == Some(action)).into() };
        canvas.picture(self.sheets.slot, frame, rect.x, rect.y);
        canvas.picture_centred(state.icon, 0, rect.x + SLOT / 2, rect.y + SLOT / 2);
        let well = rect.inset(2);
        canvas.list.shade(
            Rect { h: (well.h as f32 * (1.0 - state.readiness)).ceil() as i32, ..well },
            ink::NIGHT,
            175,
        );
        if let Some(count) = state.count {
            canvas.write(
                &phrase!("{count}"),
                (well.right(), well.bottom() - 7),
                Align::Right,
                FontFace::Bold,
                ink::BRIGHT,
            );
        }
        if let Some(labels) = self.labels.filter(|labels| labels.device != Device::Mouse) {
            let name = canvas.art.font.truncate(labels.name(action), FontFace::Body, SLOT_STEP);
            let w = (canvas.art.font.width(name, FontFace::Body) + 6).min(SLOT_STEP + 2);
            let cap = Rect::new(rect.x + (SLOT - w) / 2, rect.y - 15, w, 12);
            canvas.list.shade(cap, ink::NIGHT, 215);
            canvas.write_in(name, cap, Align::Centre, FontFace::Body, ink::BRIGHT);
        }
    }

    fn draw_orb(&self, canvas: &mut Canvas, liquid: SheetId, x: i32, (amount, max): Gauge, color: Color) {
        let y = canvas.height - ORB.1;
        canvas.picture_centred(self.sheets.orb_empty, 0, x, y);
        let surface = y + GLASS / 2 - (GLASS * amount.clamp(0, max.max(0)) + max - 1) / max.max(1);
        canvas.list.set_clip(Some(Rect::new(x - GLASS, surface, 2 * GLASS, GLASS)));
        canvas.picture_centred(liquid, 0, x, y);
        canvas.list.set_clip(None);
        canvas.picture_centred(self.sheets.orb_frame, 0, x, y);
        canvas.write(&phrase!("{amount}"), (x, y - 2), Align::Centre, FontFace::Bold, color);
    }
}
