//! The parts of the HUD that places share.

mod banner;
pub(super) mod bar;
mod labels;
mod lesson;
mod picker;
mod tutorial;

pub(super) use banner::{Banners, reason};
pub(super) use labels::ControlLabels;
pub(super) use lesson::Lesson;
pub(super) use picker::CardPicker;
pub(super) use tutorial::Tutorial;

use super::canvas::{Align, Canvas, ink};
use super::shapes::draw_diamond;
use super::thumbs::ThumbLayout;
use crate::art::{FontFace, SheetId};
use crate::content::enemy::BossPhase;
use crate::content::phrase;
use crate::raster::{Color, Rect};

pub(super) const MARGIN: i32 = 8;
pub(super) const PIP_STEP: i32 = 4;
const LOW_FRAME: i32 = 360;
const MINIMAP_SIZE: (i32, i32) = (84, 52);

/// The minimap's rectangle in a frame of this width.
pub(super) fn minimap_rect(frame_width: i32) -> Rect {
    Rect::new(frame_width - MINIMAP_SIZE.0 - MARGIN, MARGIN, MINIMAP_SIZE.0, MINIMAP_SIZE.1)
}

/// The score in the top corner, and a row of counts under it. Returns the middle of that row.
pub(super) fn draw_score(
    canvas: &mut Canvas,
    score: u64,
    counts: impl IntoIterator<Item = (SheetId, u32)>,
) -> i32 {
    canvas.write(&phrase!("{score}"), (MARGIN, MARGIN), Align::Left, FontFace::Large, ink::GOLD);
    let (mut x, y, face) = (MARGIN, MARGIN + 27, canvas.small_face().bold());
    for (icon, count) in counts {
        let count = phrase!("{count}");
        canvas.picture_centred(icon, 0, x + 7, y);
        canvas.write(&count, (x + 18, y - face.capital_height() / 2), Align::Left, face, ink::TEXT);
        x += 26 + canvas.art.font.width(&count, face);
    }
    y
}

/// An enemy's name and health, at the top of the frame. Returns the meter's place.
pub(super) fn draw_enemy_bar(canvas: &mut Canvas, name: &str, health: i32, max: i32) -> Rect {
    let face = canvas.art.font.face_that_fits(name, canvas.small_face().bold(), 204).bold();
    let plate = Rect::new(canvas.width / 2 - 105, MARGIN - 2, 210, 20 + face.capital_height());
    canvas.inset(plate);
    canvas.write(name, (canvas.width / 2, plate.y + 5), Align::Centre, face, ink::GOLD);
    let meter = Rect::new(plate.x + 6, plate.bottom() - 11, plate.w - 12, 6);
    draw_meter(canvas, meter, health as f32 / max.max(1) as f32, Color::hex(0xd03d2e));
    meter
}

/// A notch in `meter` where each phase begins. Those that have begun are dull.
pub(super) fn draw_notches(canvas: &mut Canvas, meter: Rect, phases: &[BossPhase], phases_begun: u8) {
    for (number, phase) in (0..).zip(phases) {
        let x = meter.x + meter.w * phase.below.0 / 100;
        canvas.list.fill(Rect { x: x - 1, w: 3, ..meter }, ink::NIGHT);
        let color = if number < usize::from(phases_begun) { ink::DULL_GILT } else { ink::GOLD };
        canvas.list.fill(Rect { x, w: 1, ..meter }, color);
        draw_diamond(canvas, (x, meter.bottom() + 1), 2, color);
    }
}

/// A bar filled from the left by `share`, lit from above.
pub(super) fn draw_meter(canvas: &mut Canvas, rect: Rect, share: f32, color: Color) {
    canvas.list.fill(rect, Color::hex(0x2a2b38));
    let filled = Rect { w: (rect.w as f32 * share).ceil() as i32, ..rect };
    canvas.list.fill(filled, color);
    canvas.list.shade(Rect { h: 1, ..filled }, Color::WHITE, 110);
    canvas.list.shade(
        Rect { y: filled.y + filled.h * 2 / 3, h: filled.h - filled.h * 2 / 3, ..filled },
        Color::BLACK,
        80,
    );
}

/// A row of small lamps from `x`, of which the first `lit` shine. Those that do are also larger.
pub(super) fn draw_pips(canvas: &mut Canvas, (x, y): (i32, i32), (lit, all): (i32, i32), color: Color) {
    for pip in 0..all {
        let rect = Rect::new(x + PIP_STEP * pip, y, PIP_STEP + 1, PIP_STEP + 1);
        canvas.list.fill(rect, ink::NIGHT);
        let (margin, color) = if pip < lit { (1, color) } else { (2, ink::DIM) };
        canvas.list.fill(rect.inset(margin), color);
    }
}

/// A line of help on a plate just over the bar.
pub(super) fn draw_hint(canvas: &mut Canvas, line: &str) {
    let ((middle, bottom), room) = match ThumbLayout::of(canvas).map(ThumbLayout::prompt_area) {
        Some(area) => ((area.x + area.w / 2, area.bottom() - 2), (area.w - 20, area.h - 6)),
        None => {
            // It stays below the monster's feet.
            let bottom = canvas.height - bar::HEIGHT - 30;
            ((canvas.width / 2, bottom), (canvas.width - 160, bottom - canvas.height / 2 - 24))
        }
    };
    let face = canvas.paragraph_face(line, room);
    let (width, height) = canvas.paragraph_size_in(face, line, room.0);
    let words = Rect::new((2 * middle + canvas.width % 2 - width) / 2, bottom - height, width, height);
    canvas.inset(Rect::new(words.x - 8, words.y - 4, width + 16, height + 8));
    canvas.paragraph_in(face, line, words, Align::Centre, ink::TEXT);
}

/// Draws what stands at a side of the frame. A thumb, or the hint in a low frame, leaves room only for the small face.
pub(super) fn draw_side_panel<T>(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas) -> T) -> T {
    canvas.small_text_if(canvas.finger().is_some() || canvas.height < LOW_FRAME, draw)
}

/// A red vignette for taking damage.
pub(super) fn draw_damage_vignette(canvas: &mut Canvas, strength: f32) {
    const BAND: i32 = 4;
    for step in (0..5).take_while(|_| strength > 0.0) {
        let Rect { x, y, w, h } = canvas.bounds().inset(step * BAND);
        let (top, bottom) = (Rect::new(x, y, w, BAND), Rect::new(x, y + h - BAND, w, BAND));
        let left = Rect::new(x, y + BAND, BAND, h - 2 * BAND);
        for side in [top, bottom, left, left.offset(w - BAND, 0)] {
            canvas.list.shade(side, Color::hex(0xd02020), (strength * 24.0 * (5 - step) as f32) as u8);
        }
    }
}
