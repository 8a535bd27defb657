//! The round buttons and the stick. Their size follows the finger's, so their pictures are made when first needed.

use super::Thumbs;
use super::layout::{ThumbButton, ThumbLayout};
use crate::art::{FontFace, SheetId};
use crate::content::phrase;
use crate::raster::{Color, Paint, Rect, Sprite};
use crate::view::camera::round;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::bar::{SlotState, WellShape, draw_readiness};
use crate::view::hud::{PIP_STEP, draw_pips};

/// Steps of the palette, from dark to light.
const GOLD: [u32; 5] = [0x573217, 0x8a5a1c, 0xbd8a26, 0xe3b93e, 0xf7e07a];
const BRIGHT_GOLD: [u32; 5] = [0xbd8a26, 0xe3b93e, 0xf7e07a, 0xfffbd0, 0xfffbd0];
const BONE: [u32; 5] = [0x54443f, 0x85705a, 0xb39f7a, 0xd9cba0, 0xf0e8c8];
const HIDE: [u32; 5] = [0x35214f, 0x533570, 0x74508c, 0x9a73a6, 0xc4a0bf];
const SPIRIT: [u32; 5] = [0x2c68dc, 0x45a0f5, 0x7fd2ff, 0xc2f0ff, 0xf6ffff];
/// The outline and the rim, in pixels.
const RIM: i32 = 3;
/// The diameters from which a button shows its icon at twice and at three times the size.
const ICON_STEPS: [i32; 2] = [44, 80];
const PULSE_TICKS: u32 = 48;

#[derive(Clone, Copy)]
enum DiscStyle {
    Rest,
    Active,
    Down,
    Track,
    Knob,
    Halo,
}

impl DiscStyle {
    /// The ramp of its rim, and the colour and opacity of what that encloses.
    fn colors(self) -> ([u32; 5], u32, u8) {
        match self {
            Self::Rest => (GOLD, 0x191422, 205),
            Self::Active => (BRIGHT_GOLD, 0x573217, 225),
            Self::Down => (SPIRIT, 0x22346f, 225),
            Self::Track => (BONE, 0x0a0810, 110),
            Self::Knob => (GOLD, HIDE[1], 255),
            Self::Halo => (SPIRIT, 0, 0),
        }
    }

    /// A bevelled ring that is lit from the upper left, round a well that is shaded on that side.
    fn picture(self, diameter: i32) -> Sprite {
        let ((ramp, well, opacity), radius) = (self.colors(), diameter as f32 / 2.0);
        Sprite::from_fn((diameter as u32, diameter as u32), (diameter / 2, diameter / 2), |x, y| {
            let (right, down) = (x as f32 + 0.5 - radius, y as f32 + 0.5 - radius);
            let length = right.hypot(down).max(1.0);
            let (depth, light) = (radius - length, -(0.6 * right + 0.8 * down) / length);
            let step = |middle: f32, spread: f32| Color::hex(ramp[round(middle + spread * light) as usize]);
            match depth {
                ..0.0 => Color::BLACK.with_alpha(0),
                ..1.0 => ink::NIGHT.with_alpha(opacity.saturating_mul(2)),
                ..2.0 => step(2.6, 1.6).with_alpha(255),
                ..3.0 => step(1.4, 1.0).with_alpha(255),
                _ if depth < 4.5 + 1.5 * light => ink::NIGHT.with_alpha(opacity),
                _ if matches!(self, Self::Knob) => {
                    let from_sheen = (right + 0.22 * radius).hypot(down + 0.3 * radius) / radius;
                    Color::hex(HIDE[4 - ((4.5 * from_sheen) as usize).min(4)]).with_alpha(opacity)
                }
                _ => Color::hex(well).with_alpha(opacity),
            }
        })
    }

    fn draw(self, canvas: &mut Canvas, (x, y): (i32, i32), diameter: i32, opacity: u8) {
        let key = ("thumb disc", diameter as usize * 8 + self as usize);
        let sprite = canvas.art.dynamic_sprite(key, 0, || self.picture(diameter));
        canvas.list.sprite_with(sprite, x, y, Paint::new().opacity(opacity));
    }
}

/// The rows of the circle that fills a square.
pub(in crate::view) fn disc_rows(square: Rect) -> impl Iterator<Item = Rect> {
    let radius = square.w as f32 / 2.0;
    (0..square.h).map(move |row| {
        let gap = round(radius - (radius.powi(2) - (row as f32 + 0.5 - radius).powi(2)).max(0.0).sqrt());
        Rect::new(square.x + gap, square.y + row, square.w - 2 * gap, 1)
    })
}

pub(in crate::view) struct ButtonLook {
    pub state: SlotState,
    /// While a lesson points it out, the ticks that time its flashing.
    pub flashing: Option<u32>,
}

impl Thumbs {
    pub fn draw_stick(&self, canvas: &mut Canvas, layout: ThumbLayout) {
        if self.taps_to_move {
            return;
        }
        let (centre, at, opacity) = match self.stick() {
            Some((centre, at)) => ((round(centre.0), round(centre.1)), at, 255),
            None => (layout.stick_home(), layout.stick_home(), 185),
        };
        DiscStyle::Track.draw(canvas, centre, 2 * layout.stick_radius(), opacity);
        let reach = layout.stick_radius() - 10;
        for (frame, (right, down)) in [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().enumerate() {
            let spot = (centre.0 + right * reach, centre.1 + down * reach);
            draw_icon(canvas, (canvas.skin.arrow, frame), spot, Paint::new().opacity(opacity), 1);
        }
        DiscStyle::Knob.draw(canvas, at, layout.finger * 9 / 10, opacity);
    }

    pub fn draw_button(
        &self,
        canvas: &mut Canvas,
        button: ThumbButton,
        ButtonLook { state, flashing }: ButtonLook,
    ) {
        let ThumbButton { action, centre: (x, y), diameter } = button;
        let Some(icon) = state.icon else { return DiscStyle::Track.draw(canvas, (x, y), diameter, 70) };
        let style = match (self.holds(action), state.is_active) {
            (true, _) => DiscStyle::Down,
            (false, true) => DiscStyle::Active,
            (false, false) => DiscStyle::Rest,
        };
        style.draw(canvas, (x, y), diameter, if state.is_usable { 255 } else { 200 });
        let zoom = 1 + ICON_STEPS.into_iter().filter(|step| diameter >= *step).count() as i32;
        let paint = Paint::new().opacity(if state.is_usable { 255 } else { 110 });
        draw_icon(canvas, icon, (x, y + i32::from(self.holds(action))), paint, zoom);
        let square = Rect::new(x - diameter / 2, y - diameter / 2, diameter, diameter);
        if state.is_usable {
            draw_readiness(canvas, (square.inset(RIM), WellShape::Round), &state);
        }
        if let Some(count) = state.count {
            let face = if zoom > 1 { FontFace::Large } else { FontFace::Bold };
            let corner =
                (square.right() - diameter / 8, square.bottom() - face.capital_height() - diameter / 8);
            canvas.write(&phrase!("{count}"), corner, Align::Right, face, ink::BRIGHT);
        }
        let pips = (state.pips.0, state.pips.1.min(diameter / PIP_STEP));
        draw_pips(canvas, (x - PIP_STEP * pips.1 / 2, square.bottom() - 7), pips, ink::GOLD);
        if let Some(ticks) = flashing {
            let wave = ((ticks % PULSE_TICKS) as f32 / PULSE_TICKS as f32 * 2.0 - 1.0).abs();
            for (wider, strength) in [(2, 255.0), (6, 255.0), (10, 130.0)] {
                DiscStyle::Halo.draw(canvas, (x, y), diameter + wider, (strength * (0.4 + 0.6 * wave)) as u8);
            }
        }
    }

    /// A small stick on the button that is being dragged. Its knob is drawn only while a release would act.
    pub fn draw_aiming(&self, canvas: &mut Canvas, layout: ThumbLayout) {
        let Some((action, aim)) = self.aiming() else { return };
        let Some(ThumbButton { centre: (x, y), .. }) = layout.buttons(false).find(|one| one.action == action)
        else {
            return;
        };
        let radius = layout.finger * 4 / 3;
        let out = radius as f32 * (0.3 + 0.7 * aim.share);
        DiscStyle::Halo.draw(canvas, (x, y), 2 * radius, 150);
        DiscStyle::Down.draw(
            canvas,
            (x + round(aim.way.0 * out), y + round(aim.way.1 * out)),
            layout.finger * 2 / 3,
            255,
        );
    }
}

fn draw_icon(
    canvas: &mut Canvas,
    (sheet, frame): (SheetId, usize),
    (x, y): (i32, i32),
    paint: Paint,
    zoom: i32,
) {
    let sheet = &canvas.art[sheet];
    let ((width, height), anchor) = (sheet.size(), sheet.anchor());
    let (left, top) = (x + zoom * (anchor.0 - width / 2), y + zoom * (anchor.1 - height / 2));
    canvas.list.sprite_with(sheet.cell(0, frame).body, left, top, paint.scale(100 * zoom as u16));
}
