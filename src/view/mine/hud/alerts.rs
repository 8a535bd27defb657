//! The chips along the top: the raid, the alarm and the standing alerts. Each leads to its spot.

use super::{EDGE, MineHud, clock, draw_icon, name_of, pitch, reason};
use crate::art::SheetId;
use crate::content::{Phrase, Text, id_of, phrase};
use crate::raster::{Color, Rect};
use crate::sim::mine::{AlertKind, Cell, MineAlert, MineCommand};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::mine::controls::MineButton;
use crate::view::shapes::{draw_diamond, draw_outline};

const CHIP: i32 = 15;
const GAP: i32 = 2;
const ROWS: i32 = 2;
const GRAVE_PLATE: Color = Color::hex(0x571018);

/// The height of a chip, and how many rows of them there may be.
fn chip_rows(canvas: &Canvas) -> (i32, i32) {
    canvas.finger().map_or((CHIP, ROWS), |_| (pitch(canvas), 1))
}

pub(super) fn alerts_bottom(canvas: &Canvas) -> i32 {
    let (side, rows) = chip_rows(canvas);
    EDGE + rows * (side + GAP)
}

/// The width of a chip's icon, with its margin.
fn icon_room(canvas: &Canvas) -> i32 {
    canvas.finger().map_or(CHIP, |_| 24)
}

/// Where the next chip goes.
struct ChipRows {
    area: Rect,
    side: i32,
    rows: i32,
    x: i32,
    row: i32,
}

impl ChipRows {
    /// The last row keeps room for a few bare icons, and gives a chip no more than that if its words do not fit.
    fn place(&mut self, width: i32) -> Rect {
        if self.x + width > self.area.right() && self.x > self.area.x && self.row + 1 < self.rows {
            (self.x, self.row) = (self.area.x, self.row + 1);
        }
        let spare = if self.row + 1 == self.rows { 3 * (CHIP + GAP) } else { 0 };
        let width = if self.x + width + spare > self.area.right() { self.side } else { width.max(self.side) };
        self.x += width + GAP;
        Rect::new(self.x - width - GAP, self.area.y + self.row * (self.side + GAP), width, self.side)
    }
}

fn words_for(alert: &MineAlert, key: &str, text: &Text) -> Phrase {
    let (who, why) = (name_of(alert.dwarf.unwrap_or(0), text), alert.why.map(|why| reason(why, text)));
    // A plural's `one` will not do for a single dwarf, since in Russian it is also that of 21.
    let named = phrase!("{key}.named");
    let key = if alert.count == 1 && text.has(&named) { named.as_str() } else { key };
    text.phrase(key, &[("n", &alert.count), ("name", &who), ("why", &why.unwrap_or_else(Phrase::new))])
}

impl MineHud<'_> {
    /// Fills the room from `left` to `right`, and returns the bottom of the last row used.
    pub(super) fn draw_alerts(&mut self, canvas: &mut Canvas, left: i32, right: i32) -> i32 {
        let (mine, state, text) = (self.mine, self.state, canvas.text);
        let (side, rows) = chip_rows(canvas);
        let mut rows = ChipRows { area: Rect::new(left, EDGE, right - left, 0), side, rows, x: left, row: 0 };
        let mut bottom = EDGE;
        let mut chip = |hud: &mut Self, icon, words: &str, is_grave, button| {
            let rect = rows.place(icon_room(canvas) + canvas.art.font.width(words, canvas.small_face()) + 4);
            if rect.right() <= right {
                hud.draw_chip(canvas, rect, (icon, words), is_grave, button);
                bottom = rect.bottom() + GAP;
            }
        };
        let timed = |key, time| text.phrase(key, &[("time", &clock(time, text))]);
        let raiders = mine.raiders.iter().filter(|enemy| enemy.post.is_none()).count();
        let raid = match mine.threat.wave_in() {
            _ if mine.is_raid_near() => {
                let key = if mine.threat.burrows() { "mine.clock.burrowers" } else { "mine.clock.knights" };
                Some(timed(key, mine.threat.next_in))
            }
            Some(wait) if raiders == 0 => Some(timed("mine.clock.wave", wait)),
            _ => mine.is_raided().then(|| text.phrase("mine.clock.raiders", &[("n", &raiders)])),
        };
        if let Some(words) = raid {
            chip(self, state.icons.raid, &words, true, MineButton::Trouble);
        }
        if mine.speed == 0 {
            let resume = MineButton::Command(MineCommand::Speed(1));
            chip(self, state.icons.idle, text.get("mine.clock.paused"), false, resume);
        }
        if mine.alarm {
            let lift = MineButton::Command(MineCommand::Alarm(false));
            chip(self, state.icons.squad, text.get("mine.clock.alarm"), false, lift);
        }
        if let Some(visit) = &mine.monster.visit {
            let words = timed("mine.clock.monster", visit.left);
            chip(self, state.switches.monster, &words, false, MineButton::Look(visit.body.at));
        }
        for &alert in &state.alerts {
            let words = words_for(&alert, &phrase!("mine.alert.{}", id_of(alert.kind)), text);
            let icon = self.alert_icon(alert.kind);
            chip(self, icon, &words, alert.kind.is_grave(), MineButton::Alert(alert));
        }
        bottom
    }

    fn draw_chip(
        &mut self,
        canvas: &mut Canvas,
        rect: Rect,
        (icon, words): (SheetId, &str),
        is_grave: bool,
        button: MineButton,
    ) {
        self.controls.panels.push(rect);
        let is_focused = self.controls.add_button(rect, button);
        let (is_bare, room) = (rect.w == rect.h, icon_room(canvas));
        // A finger's target reaches further down than the chip that is seen.
        let rect = Rect { h: rect.h.min(room + 4), ..rect };
        canvas.list.shade(rect, if is_grave { GRAVE_PLATE } else { ink::NIGHT }, 215);
        let rim = match is_grave && self.state.is_blink_on() {
            _ if is_focused => ink::GOLD,
            true => ink::DANGER,
            false => ink::DULL_GILT,
        };
        draw_outline(canvas, rect, rim);
        let x = rect.x + if is_bare { rect.w } else { room } / 2 + 1;
        draw_icon(canvas, (icon, 0), (x, rect.y + rect.h / 2), room - 2);
        if !is_bare {
            let color = if is_grave { ink::BRIGHT } else { ink::TEXT };
            canvas.write_in(words, rect.offset(room + 1, 0), Align::Left, canvas.small_face(), color);
        }
    }

    fn alert_icon(&self, kind: AlertKind) -> SheetId {
        let icons = &self.state.icons;
        match kind {
            AlertKind::Starving | AlertKind::NoFood | AlertKind::LowFood => icons.food,
            AlertKind::Attacked => icons.danger,
            AlertKind::NoSquad | AlertKind::NoAmmo => icons.raid,
            AlertKind::Flood => icons.flood,
            AlertKind::Injured => icons.injury,
            AlertKind::Miserable => icons.mood,
            AlertKind::Blocked => self.sheets.tools.no_way,
            AlertKind::Idle => icons.idle,
            AlertKind::Hauling => icons.hauling,
            AlertKind::Workshop => icons.workshop,
        }
    }

    pub(super) fn describe_alert(alert: &MineAlert, text: &Text) -> Phrase {
        let [what, about] = ["", ".about"]
            .map(|part| words_for(alert, &phrase!("mine.alert.{}{part}", id_of(alert.kind)), text));
        text.phrase("mine.hint.hindered", &[("name", &what), ("why", &about)])
    }

    /// Marks a raid that is out of view at the edge of `area`, on the side where it is.
    pub(super) fn draw_raid_marker(&mut self, canvas: &mut Canvas, area: Rect) {
        let Some(at) = self.mine.raid_front() else { return };
        let (far_x, far_y) = self.viewport.foot(at.above(), 1);
        if !canvas.bounds().contains(far_x, far_y) {
            let (x, y) = (far_x.min(area.right()).max(area.x), far_y.min(area.bottom()).max(area.y));
            let (side, seen) = (chip_rows(canvas).0, icon_room(canvas));
            let rect = Rect::new(x - side / 2, y - seen / 2, side, side);
            self.draw_chip(canvas, rect, (self.state.icons.raid, ""), true, MineButton::Trouble);
            let (right, down) = ((far_x - x) as f32, (far_y - y) as f32);
            let length = right.hypot(down).max(1.0);
            for (away, radius) in [(14.0, 3), (21.0, 2), (26.0, 1)] {
                let away = away + (side - CHIP) as f32 / 2.0;
                let dot = (x + (right * away / length) as i32, y + (down * away / length) as i32);
                draw_diamond(canvas, dot, radius + 1, ink::NIGHT);
                draw_diamond(canvas, dot, radius, ink::DANGER);
            }
        }
    }

    /// Closes in on the spot that the view was last sent to.
    pub(super) fn draw_beacon(&self, canvas: &mut Canvas, (at, left): (Cell, u8)) {
        let rect = self.viewport.rect(at, at.above()).inset(-2 - i32::from(left % 30) / 3);
        draw_outline(canvas, rect.inset(-1), ink::NIGHT);
        draw_outline(canvas, rect, ink::GOLD);
    }
}
