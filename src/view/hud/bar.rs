//! The bar along the bottom: health, fury, ten slots, two plates and room for a dial. On a touch screen the slots
//! are buttons under the thumb, and the rest closes up into a console.

use super::{ControlLabels, PIP_STEP, draw_pips, minimap_rect};
use crate::art::{FontFace, SheetId};
use crate::content::phrase;
use crate::content::units::{TICKS_PER_SECOND, Ticks};
use crate::raster::{Color, Rect};
use crate::sim::skirmish::MoveId;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::input::Action;
use crate::view::sheets::HudSheets;
use crate::view::thumbs::{ThumbLayout, disc_rows};

pub(in crate::view) const HEIGHT: i32 = 32;
const SLOT: i32 = 26;
const SLOTS_A_SIDE: i32 = 5;
/// From the middle of the bar to the nearest slot's middle, and from one slot to the next.
const FIRST_SLOT: i32 = 44;
const SLOT_STEP: i32 = 28;
/// From the frame's side and bottom to the middle of an orb, and the height of its glass.
const ORB: (i32, i32) = (36, 27);
const GLASS: i32 = 46;
/// Pixels from the bottom of the frame to just over the orbs.
pub(in crate::view) const ABOVE_ORBS: i32 = 62;
/// A bar with less room than this for a plate leaves the plates to stand under the minimap.
const NARROWEST_PLATE: i32 = 70;
const WIDEST_PLATE: i32 = 130;
/// From the console's middle to a plate, and from a plate to the console's end.
const DIAL_ROOM: i32 = 26;
const ORB_ROOM: i32 = 67;
/// The least and the most.
pub(in crate::view) const CONSOLE_WIDTHS: (i32, i32) =
    (2 * (DIAL_ROOM + NARROWEST_PLATE + ORB_ROOM), 2 * (DIAL_ROOM + 116 + ORB_ROOM));
/// In percent of health.
const NEAR_DEATH: i32 = 28;
/// A slot flashes for the last of its wait, when a press already counts.
const ALMOST_READY: Ticks = Ticks(8);
pub(in crate::view) const FURY: Color = Color::hex(0xb545e0);

/// What the slots do, from left to right.
pub(in crate::view) type BarSlots = [Action; 2 * SLOTS_A_SIDE as usize];

/// The moves, the potion and the eye are where they always are. A place chooses two slots.
pub(in crate::view) const fn slots_with(own: [Action; 2]) -> BarSlots {
    use Action::*;
    [Strike, Dodge, Power, Ability1, Ability2, Drink, Shut, own[0], own[1], Pause]
}

/// What a slot's tooltip tells of.
#[derive(Clone, Copy)]
pub(in crate::view) enum SlotSubject {
    /// By its text key.
    Line(&'static str),
    Move(MoveId),
}

pub(in crate::view) struct SlotState {
    /// A sheet and its frame.
    pub icon: Option<(SheetId, usize)>,
    pub subject: SlotSubject,
    pub is_usable: bool,
    pub is_active: bool,
    /// What is left of its cooldown, and the whole of it.
    pub cooldown: (Ticks, Ticks),
    /// From 0 to 1: how much of its cost in fury is met.
    pub paid: f32,
    pub count: Option<usize>,
    /// Charges, or strikes of a combo: how many are lit, and how many there are.
    pub pips: (i32, i32),
}

impl SlotState {
    pub fn new(icon: SheetId, hint: &'static str) -> Self {
        Self {
            icon: Some((icon, 0)),
            subject: SlotSubject::Line(hint),
            is_usable: true,
            is_active: false,
            cooldown: (Ticks::ZERO, Ticks::ZERO),
            paid: 1.0,
            count: None,
            pips: (0, 0),
        }
    }
}

/// An orb's amount, and the most that it holds.
type Gauge = (i32, i32);

pub(in crate::view) struct ActionBar<'a> {
    pub sheets: &'a HudSheets,
    pub slots: [(Action, SlotState); 2 * SLOTS_A_SIDE as usize],
    pub health: Gauge,
    pub fury: Gauge,
    /// `None` while a bot plays.
    pub labels: Option<&'a ControlLabels>,
    pub hovered: Option<Action>,
}

pub(in crate::view) fn slot_under(slots: BarSlots, (x, y): (i32, i32), frame: (i32, i32)) -> Option<Action> {
    (0..)
        .zip(slots)
        .find(|&(place, _)| slot_rect(place, frame).inset(-1).contains(x, y))
        .map(|(_, action)| action)
}

pub(in crate::view) fn slot_rect(place: i32, (width, height): (i32, i32)) -> Rect {
    let from_middle = match place - SLOTS_A_SIDE {
        left @ ..0 => -FIRST_SLOT + (left + 1) * SLOT_STEP,
        right => FIRST_SLOT + right * SLOT_STEP,
    };
    Rect::new(width / 2 + from_middle - SLOT / 2, height - SLOT - 1, SLOT, SLOT)
}

pub(in crate::view) fn dial_middle(canvas: &Canvas) -> (i32, i32) {
    let console = ThumbLayout::of(canvas).map_or(canvas.bounds(), ThumbLayout::console);
    (console.x + console.w / 2, canvas.height - ORB.1)
}

pub(in crate::view) fn between_orbs(console: Rect) -> Rect {
    Rect { x: console.x + ORB_ROOM, w: console.w - 2 * ORB_ROOM, ..console }
}

pub(in crate::view) fn console_plates(console: Rect, face: FontFace) -> [Rect; 2] {
    let (inner, height) = (between_orbs(console), 2 * face.capital_height() + 12);
    let left = Rect::new(inner.x, console.bottom() - height - 1, inner.w / 2 - DIAL_ROOM, height);
    [left, Rect { x: inner.right() - left.w, ..left }]
}

/// The part of a plate's line that a meter fills.
pub(in crate::view) fn meter_in(line: Rect) -> Rect {
    Rect::new(line.x + 6, line.y + line.h / 2 - 3, line.w - 12, 6)
}

pub(in crate::view) fn draw_background(canvas: &mut Canvas, background: SheetId) {
    draw_background_above(canvas, background, canvas.height);
}

pub(in crate::view) fn draw_background_above(canvas: &mut Canvas, background: SheetId, bottom: i32) {
    let (width, height) = canvas.art[background].size();
    // The renderer draws nothing under an opaque bar.
    canvas.list.fill(Rect::new(0, bottom - height.min(HEIGHT), canvas.width, HEIGHT), ink::NIGHT);
    for (index, x) in (0..canvas.width).step_by(width as usize).enumerate() {
        canvas.picture(background, index * 7 / 3, x, bottom - height);
    }
}

fn draw_low_health_warning(canvas: &mut Canvas) {
    super::draw_damage_vignette(canvas, 0.6);
    let words = canvas.text.get("bar.near_death");
    let face = canvas.small_face().bold();
    let w = canvas.art.font.width(words, face) + 16;
    let plate = Rect::new((canvas.width - w) / 2, canvas.height / 2 + 46, w, face.capital_height() + 8);
    canvas.inset(plate);
    canvas.list.shade(plate.inset(2), Color::hex(0xc01818), 220);
    canvas.write_in(words, plate, Align::Centre, face, ink::BRIGHT);
}

/// Where the top right corner is free again: under the minimap, or under the plates that a narrow frame puts there.
pub(in crate::view) fn corner_bottom(canvas: &Canvas) -> i32 {
    let (map, [_, plate]) = (minimap_rect(canvas.width).inset(-3), plates((canvas.width, canvas.height)));
    if plate.y < canvas.height / 2 && canvas.finger().is_none() { plate.bottom() } else { map.bottom() }
}

fn plates(frame @ (width, _): (i32, i32)) -> [Rect; 2] {
    let first = slot_rect(0, frame);
    let room = first.x - 2 * ORB.0 - 2;
    if room < NARROWEST_PLATE {
        let map = minimap_rect(width).inset(-3);
        return [0, SLOT + 1].map(|down| Rect { y: map.bottom() + 1 + down, h: SLOT, ..map });
    }
    let left = Rect::new(first.x - 2 - room.min(WIDEST_PLATE), first.y, room.min(WIDEST_PLATE), SLOT);
    [left, Rect { x: width - left.right(), ..left }]
}

#[derive(Clone, Copy)]
pub(in crate::view) enum WellShape {
    Square,
    Round,
}

/// A shutter and the seconds for a cooldown, and a purple meter for fury that is lacking.
pub(in crate::view) fn draw_readiness(
    canvas: &mut Canvas,
    (well, shape): (Rect, WellShape),
    state: &SlotState,
) {
    let shade = |canvas: &mut Canvas, part: Rect, color: Color, alpha: u8| match shape {
        WellShape::Square => canvas.list.shade(part, color, alpha),
        WellShape::Round => {
            canvas.list.shade_shape(disc_rows(well).map(|row| row.intersection(part)), color, alpha)
        }
    };
    let (left, whole) = state.cooldown;
    if !state.is_usable || state.paid < 1.0 {
        shade(canvas, well, ink::NIGHT, 160);
    }
    if state.paid < 1.0 {
        let meter = match shape {
            WellShape::Square => Rect { y: well.bottom() - 3, h: 3, ..well },
            WellShape::Round => {
                Rect::new(well.x + well.w / 5, well.y + well.h * 3 / 4, well.w - well.w / 5 * 2, 4)
            }
        };
        super::draw_meter(canvas, meter, state.paid, FURY);
    }
    if !left.is_running() {
        return;
    }
    let shutter = Rect { h: (well.h as f32 * left.share_of(whole)).ceil() as i32, ..well };
    shade(canvas, well, ink::NIGHT, 70);
    shade(canvas, shutter, ink::NIGHT, 170);
    shade(canvas, Rect { y: shutter.bottom() - 1, h: 1, ..well }, ink::TEXT, 150);
    if left <= ALMOST_READY {
        let flash = canvas.preferences.flash;
        shade(canvas, well, ink::BRIGHT, flash);
    } else if whole > Ticks::seconds(2.0) {
        let seconds = phrase!("{}", left.0.div_ceil(TICKS_PER_SECOND));
        let face = if well.h > SLOT { FontFace::Large } else { FontFace::Bold };
        canvas.write_in(&seconds, well, Align::Centre, face, ink::BRIGHT);
    }
}

impl ActionBar<'_> {
    /// Returns the two lines of the left plate and of the right, for the place to fill.
    pub fn draw(&self, canvas: &mut Canvas) -> [[Rect; 2]; 2] {
        let (frame, console) =
            ((canvas.width, canvas.height), ThumbLayout::of(canvas).map(ThumbLayout::console));
        let orbs = match console {
            Some(console) => {
                let orbs = [console.x + ORB.0 - 2, console.right() - ORB.0 + 2];
                canvas.list.set_clip(Some(Rect { x: orbs[0], w: orbs[1] - orbs[0], ..console }));
                draw_background(canvas, self.sheets.bar);
                canvas.list.set_clip(None);
                orbs
            }
            None => {
                draw_background(canvas, self.sheets.bar);
                for (place, (action, state)) in (0..).zip(&self.slots) {
                    self.draw_slot(canvas, slot_rect(place, frame), *action, state);
                }
                [ORB.0, canvas.width - ORB.0]
            }
        };
        let is_near_death = (1..self.health.1 * NEAR_DEATH / 100).contains(&self.health.0);
        let health_ink = if is_near_death { ink::DANGER } else { ink::BRIGHT };
        self.draw_orb(canvas, self.sheets.orb_health, orbs[0], self.health, health_ink);
        self.draw_orb(canvas, self.sheets.orb_fury, orbs[1], self.fury, ink::BRIGHT);
        if is_near_death {
            draw_low_health_warning(canvas);
        }
        let face = canvas.small_face();
        console.map_or_else(|| plates(frame), |console| console_plates(console, face)).map(|plate| {
            canvas.inset(plate);
            let h = plate.h / 2 - 3;
            [3, 3 + h].map(|down| Rect { y: plate.y + down, h, ..plate })
        })
    }

    fn draw_slot(&self, canvas: &mut Canvas, rect: Rect, action: Action, state: &SlotState) {
        let frame = if state.is_active { 2 } else { (self.hovered == Some(action)).into() };
        canvas.picture(self.sheets.slot, frame, rect.x, rect.y);
        let Some((icon, icon_frame)) = state.icon else { return };
        canvas.picture_centred(icon, icon_frame, rect.x + SLOT / 2, rect.y + SLOT / 2);
        let well = rect.inset(2);
        draw_readiness(canvas, (well, WellShape::Square), state);
        if let Some(count) = state.count {
            let corner = (well.right(), well.bottom() - 7);
            canvas.write(&phrase!("{count}"), corner, Align::Right, FontFace::Bold, ink::BRIGHT);
        }
        let pips = (state.pips.0, state.pips.1.min(SLOT / PIP_STEP));
        draw_pips(canvas, (rect.x + (SLOT - PIP_STEP * pips.1) / 2, rect.bottom() - 5), pips, ink::GOLD);
        if let Some(labels) = self.labels {
            let name = canvas.art.font.truncate(labels.short_name(action), FontFace::Body, SLOT_STEP);
            let w = (canvas.art.font.width(name, FontFace::Body) + 6).min(SLOT_STEP + 1);
            let cap = Rect::new(rect.x + (SLOT - w) / 2, rect.y - 15, w, 11);
            canvas.list.shade(cap, ink::NIGHT, if name.is_empty() { 0 } else { 200 });
            canvas.write_in(name, cap, Align::Centre, FontFace::Body, ink::TEXT);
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
        let face = canvas.small_face().bold();
        canvas.write(
            &phrase!("{amount}"),
            (x, y + 1 - face.capital_height() / 2),
            Align::Centre,
            face,
            color,
        );
    }
}
