//! The sky behind the mine: its colours through the day, sun, moon, stars, clouds, hills and rain.

use std::f32::consts::{PI, TAU};

use super::camera::MineViewport;
use super::sheets::SkySheets;
use crate::raster::{Color, Paint, Rect};
use crate::sim::mine::{BlockGrid, Cell};
use crate::sim::noise;
use crate::view::camera::round;
use crate::view::canvas::Canvas;

/// The row that the hills stand on.
const HORIZON: i32 = 37;
/// The top of the sky, its foot, and the light that it gives: by night, at dusk and by day.
const NIGHT: [Color; 3] = [Color::hex(0x070a22), Color::hex(0x222a58), Color::hex(0x101830)];
const DUSK: [Color; 3] = [Color::hex(0x3a2a6c), Color::hex(0xf7985a), Color::hex(0x543424)];
const DAY: [Color; 3] = [Color::hex(0x3f7cc8), Color::hex(0xc4e4ee), Color::hex(0x646260)];
const STORM: [Color; 3] = [Color::hex(0x1c2230), Color::hex(0x46536b), Color::hex(0x20262c)];
const LIGHTNING: [Color; 3] = [Color::hex(0x9aa4e0), Color::hex(0xe0e8ff), Color::hex(0x8890b0)];

/// The sky of one frame.
#[derive(Clone, Copy)]
pub(super) struct Sky {
    /// From 0 at midnight to 1 at the next.
    pub hour: f32,
    /// Each from 0 to 1.
    pub rain: f32,
    pub flash: f32,
    /// The mine's age, and its age at the last lightning.
    pub age: u32,
    pub struck_at: u32,
}

impl Sky {
    /// From -1 at midnight to 1 at noon, raised so that days are longer than nights.
    fn sun_height(self) -> f32 {
        0.25 - libm::cosf(self.hour * TAU)
    }

    fn colors(self) -> [Color; 3] {
        let height = self.sun_height();
        std::array::from_fn(|part| {
            let clear = NIGHT[part].mix(DUSK[part], (height + 0.4) / 0.4).mix(DAY[part], height / 0.5);
            let overcast = STORM[part].mix(NIGHT[part], 0.5 - height);
            clear.mix(overcast, 0.75 * self.rain).mix(LIGHTNING[part], self.flash)
        })
    }

    pub fn daylight(self) -> Color {
        self.colors()[2]
    }

    /// Draws the rows above `floor`.
    pub fn draw(self, canvas: &mut Canvas, viewport: MineViewport, sheets: &SkySheets, floor: i32) {
        let ([top, foot, light], width) = (self.colors(), canvas.width);
        // Parallax: distant layers move less than the ground, vertically too.
        let horizon = viewport.foot(Cell::new(0, HORIZON), 1).1;
        let to_middle = canvas.height / 2 - horizon;
        let level = |nearness: f32| {
            horizon
                + round(to_middle.clamp(-160, 160) as f32 * (1.0 - nearness) * viewport.side as f32 / 48.0)
        };
        let (far, depth) = (level(0.0), 230.max(level(0.0)));
        for y in (0..floor).step_by(4) {
            let height = (far - 30 - y) as f32 / depth as f32 * 1.5;
            canvas.list.fill(Rect::new(0, y, width, 4), foot.mix(top, height));
        }
        canvas.list.set_clip(Some(Rect::new(0, 0, width, floor)));
        self.draw_sun_moon_and_stars(canvas, sheets, far);
        let tint = Color::from_channels(
            light.channels().map(|channel| channel.saturating_add(26).saturating_mul(2)),
        );
        for cloud in 0..(width / 110) * (2 + round(3.0 * self.rain)) / 2 {
            let hash = noise::hash(7, cloud, 0);
            let drift = (self.age / (9 + hash % 8)) as i32 + viewport.origin.0 / (12 * viewport.side) * 16;
            let (x, y) = (
                ((hash >> 8) as i32 % 9000 + drift).rem_euclid(width + 160) - 80,
                far - 110 - (hash >> 20) as i32 % 130,
            );
            let paint = Paint::new().tint(tint).flash(foot, 70 + (60.0 * self.rain) as u8);
            canvas.list.sprite_with(canvas.art[sheets.cloud].cell(0, cloud as usize).body, x, y, paint);
        }
        self.draw_bolt(canvas, far);
        let ranges =
            [(sheets.peaks, 0.1, -8, 110), (sheets.downs, 0.25, -4, 90), (sheets.woods, 0.5, 12, 60)];
        for (index, &(sheet, nearness, sunk, haze)) in ranges.iter().enumerate() {
            let base =
                |(_, nearness, sunk, _): (_, f32, i32, u8)| level(nearness) + sunk + (16 - viewport.side) * 3;
            let (y, length, sprite) = (
                base((sheet, nearness, sunk, haze)),
                canvas.art[sheet].size().0,
                canvas.art[sheet].cell(0, 0).body,
            );
            let first = round(viewport.origin.0 as f32 * nearness).rem_euclid(length) - length;
            (first..width).step_by(length as usize).for_each(|x| {
                canvas.list.sprite_with(sprite, x, y, Paint::new().tint(tint).flash(foot, haze))
            });
            let [below, tint] =
                [canvas.art.atlas.sprite(sprite).texel(0, 0).color(), tint].map(Color::channels);
            let below = Color::from_channels(
                [0, 1, 2].map(|part| (u16::from(below[part]) * u16::from(tint[part]) / 255) as u8),
            );
            let hidden_from = ranges.get(index + 1).map_or(floor, |&next| base(next));
            canvas
                .list
                .fill(Rect::new(0, y, width, hidden_from - y), below.mix(foot, f32::from(haze) / 255.0));
        }
        canvas.list.set_clip(None);
    }

    fn draw_sun_moon_and_stars(self, canvas: &mut Canvas, sheets: &SkySheets, horizon: i32) {
        let clear = 1.0 - self.rain;
        let starlight = (-self.sun_height() * 3.0).clamp(0.0, 1.0) * clear;
        for star in (0..canvas.width / 5).take_while(|_| starlight > 0.0) {
            let hash = noise::hash(3, star, 0);
            let twinkle = 120 + noise::hash(self.age / 24, star, 0) % 135;
            let (x, y, size) = (
                (hash >> 4) as i32 % canvas.width,
                horizon - 40 - (hash >> 18) as i32 % 300,
                1 + i32::from(hash.is_multiple_of(13)),
            );
            canvas.list.shade(
                Rect::new(x, y, size, size),
                Color::hex(0xe8ecff),
                (twinkle as f32 * starlight) as u8,
            );
        }
        let courses = [
            (sheets.sun, (self.hour - 0.19) / 0.62, 0xffc060),
            (sheets.moon, ((self.hour + 0.5).fract() - 0.25) / 0.5, 0x405080),
        ];
        for (sheet, along, halo) in courses.into_iter().filter(|course| (0.0..1.0).contains(&course.1)) {
            let (x, y) = (
                round(canvas.width as f32 * (0.1 + 0.8 * along)),
                horizon - round(170.0 * libm::sinf(along * PI).sqrt()),
            );
            let opacity = (255.0 * (1.0 - 0.8 * self.rain)) as u8;
            let glow = Paint::new().tint(Color::hex(halo)).additive().scale(260).opacity(opacity / 2);
            canvas.list.sprite_with(canvas.art[sheets.halo].cell(0, 0).body, x, y, glow);
            canvas.list.sprite_with(canvas.art[sheet].cell(0, 0).body, x, y, Paint::new().opacity(opacity));
        }
    }

    fn draw_bolt(self, canvas: &mut Canvas, horizon: i32) {
        let mut x = (noise::hash(self.struck_at, 0, 0) >> 8) as i32 % canvas.width;
        for y in (0..horizon).step_by(2).take_while(|_| self.flash > 0.05) {
            let lean = (noise::hash(self.struck_at, y / 12, 1) % 7) as i32 - 3;
            canvas.list.shade(
                Rect::new(x + lean.min(0), y, 2 + lean.abs(), 2),
                Color::WHITE,
                (self.flash * 500.0) as u8,
            );
            x += lean;
        }
    }

    /// Rain stops at the first roof or ground in its column, and splashes there. No sky shows below `floor`.
    pub fn draw_rain(self, canvas: &mut Canvas, viewport: MineViewport, ground: &BlockGrid, floor: i32) {
        const COLOR: Color = Color::hex(0xa8c4e8);
        for drop in 0..round((canvas.width * canvas.height / 800) as f32 * self.rain) {
            let hash = noise::hash(11, drop, 0);
            let fallen = (self.age % 100_000) as i32 * (7 + drop % 4) + (hash >> 16) as i32;
            let y = (fallen + viewport.origin.1).rem_euclid(canvas.height);
            if y - 9 >= floor {
                continue;
            }
            let x = ((hash % 4096) as i32 + viewport.origin.0 - fallen / 6).rem_euclid(canvas.width);
            let is_open = |y| {
                let cell = viewport.cell_at((x, y));
                cell.y < 0
                    || (ground.at(cell).wall, ground.at(cell).rock, ground.at(cell).water()) == (0, 0, 0)
            };
            if is_open(y) {
                canvas.list.shade(Rect::new(x, y - 6, 1, 6), COLOR, 60 + 25 * (drop % 4) as u8);
            } else if is_open(y - 9) {
                let top = viewport.foot(viewport.cell_at((x, y)).above(), 1).1;
                [-2, 2]
                    .into_iter()
                    .for_each(|side| canvas.list.shade(Rect::new(x + side, top - 3, 1, 2), COLOR, 170));
            }
        }
    }
}
