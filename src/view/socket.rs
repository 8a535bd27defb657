//! An icon in its setting. Abilities are round and all else is square, and each state has a mark of its own.

use crate::content::perk::TOP_RANK;
use crate::raster::{Color, Paint, Rect};
use crate::view::canvas::{Canvas, ink};
use crate::view::widgets::{middle, shade_ellipse};

const WELL: Color = Color::hex(0x15111f);
const ABILITY_WELL: Color = Color::hex(0x35214f);
pub(super) const IRON: Color = Color::hex(0x44454f);
const VIOLET: Color = Color::hex(0xdc7cf5);
const STEEL: Color = Color::hex(0xa2b4c4);
pub(super) const READY: Color = Color::hex(0x9be060);

/// A socket this wide shows its icon at twice the size.
pub(super) const DOUBLED_SOCKET: i32 = 52;

const TICK: [&str; 5] = [".....#", "....##", "#..##.", "####..", ".##..."];
const PLUS: [&str; 6] = ["..##..", "..##..", "######", "######", "..##..", "..##.."];
const PADLOCK: [&str; 6] = [".###.", ".#.#.", "#####", "##.##", "##.##", "#####"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum SocketShape {
    Square,
    Round,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SocketState {
    Empty,
    Locked,
    RuledOut,
    /// Within reach, or owned and not in use.
    Idle,
    /// It can be learnt now.
    Ready,
    /// Learnt, worn or slotted, among others that are not.
    Ticked,
    /// A slot that holds something.
    Filled,
}

pub(super) struct IconSocket<'a> {
    pub rect: Rect,
    pub shape: SocketShape,
    /// The name of a sheet.
    pub icon: Option<&'a str>,
    pub state: SocketState,
}

impl IconSocket<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let is_round = self.shape == SocketShape::Round;
        let (rim, darkness) = match self.state {
            SocketState::Empty => (IRON.mix(WELL, 0.4), 70),
            SocketState::Locked if is_round => (VIOLET.mix(WELL, 0.45), 90),
            SocketState::Locked => (IRON, 125),
            SocketState::RuledOut => (IRON, 175),
            SocketState::Idle => (if is_round { VIOLET } else { STEEL }, 0),
            SocketState::Ready => (READY, 0),
            SocketState::Ticked | SocketState::Filled => (ink::GOLD, 0),
        };
        match self.shape {
            SocketShape::Square => self.draw_square(canvas, rim),
            SocketShape::Round => self.draw_round(canvas, rim),
        }
        if let Some(icon) = self.icon.and_then(|name| canvas.art.sheet(name).ok()) {
            let outer_clip = canvas.narrow_clip(self.rect.inset(1));
            // Cropping keeps the pixels of a large icon sharp, where scaling would not.
            let (sheet, (x, y)) = (&canvas.art[icon], middle(self.rect));
            let ((width, height), anchor) = (sheet.size(), sheet.anchor());

            let zoom = if self.rect.w >= DOUBLED_SOCKET { 2 } else { 1 };
            let (x, y) = (x + zoom * (anchor.0 - width / 2), y + zoom * (anchor.1 - height / 2));
            canvas.list.sprite_with(
                sheet.cell(0, 0).body,
                x,
                y,
                Paint::new().flash(WELL, darkness).scale(100 * zoom as u16),
            );
            canvas.list.set_clip(outer_clip);
        }
        let corner = (self.rect.right() - 4, self.rect.y + 3);
        match self.state {
            SocketState::Locked => draw_outlined(canvas, pixels_of(&PADLOCK, corner), STEEL.mix(IRON, 0.3)),
            SocketState::RuledOut => draw_cross(canvas, self.rect.inset(5)),
            SocketState::Ready => draw_badge(canvas, &PLUS, corner, READY),
            SocketState::Ticked => draw_badge(canvas, &TICK, corner, ink::GOLD),
            SocketState::Empty | SocketState::Idle | SocketState::Filled => {}
        }
    }

    fn draw_square(&self, canvas: &mut Canvas, rim: Color) {
        let rect = self.rect;
        canvas.list.fill(rect.inset(-1), ink::NIGHT);
        canvas.list.fill(rect, rim.mix(ink::NIGHT, 0.4));
        canvas.list.fill(Rect { w: rect.w - 1, h: rect.h - 1, ..rect }, rim);
        canvas.list.fill(rect.inset(1), WELL);
    }

    fn draw_round(&self, canvas: &mut Canvas, rim: Color) {
        let ((x, y), radius) = (middle(self.rect), self.rect.w / 2 + 1);
        let well = if self.state == SocketState::Empty { WELL } else { ABILITY_WELL };
        let rings =
            [(1, 0, ink::NIGHT), (0, 0, rim.mix(ink::NIGHT, 0.4)), (-1, -1, rim), (-2, 0, ink::NIGHT)];
        for (wider, down, color) in rings.into_iter().chain([(-3, 0, well)]) {
            shade_ellipse(canvas, (x, y + down), (radius + wider, radius + wider), color, 255);
        }
    }
}

/// Those of a small picture round `x`, `y`.
fn pixels_of(rows: &[&str], (x, y): (i32, i32)) -> impl Iterator<Item = Rect> + Clone {
    let (left, top) = (x - rows[0].len() as i32 / 2, y - rows.len() as i32 / 2);
    (top..).zip(rows).flat_map(move |(y, row)| {
        (left..).zip(row.bytes()).filter(|(_, sign)| *sign == b'#').map(move |(x, _)| Rect::new(x, y, 1, 1))
    })
}

/// A dark mark on a disc, which shows on the busiest icon.
fn draw_badge(canvas: &mut Canvas, mark: &[&str], (x, y): (i32, i32), color: Color) {
    let disc = [(10, 4), (8, 8), (4, 10)].map(|(w, h)| Rect::new(x - w / 2, y - h / 2, w, h));
    draw_outlined(canvas, disc.into_iter(), color);
    pixels_of(mark, (x, y)).for_each(|pixel| canvas.list.fill(pixel, ink::NIGHT));
}

fn draw_cross(canvas: &mut Canvas, rect: Rect) {
    let strokes = (0..rect.w - 1).flat_map(|step| {
        [step, rect.w - 2 - step].map(|right| Rect::new(rect.x + right, rect.y + step, 2, 2))
    });
    draw_outlined(canvas, strokes, ink::DANGER);
}

/// Fills the parts of one shape, with a dark line round the whole.
pub(super) fn draw_outlined(canvas: &mut Canvas, parts: impl Iterator<Item = Rect> + Clone, color: Color) {
    parts.clone().for_each(|part| canvas.list.fill(part.inset(-1), ink::NIGHT));
    parts.for_each(|part| canvas.list.fill(part, color));
}

/// Pips on a dark strip whose top is centred on `x`, `y`. The first `filled` are solid, and the rest hollow.
pub(super) fn draw_pips(
    canvas: &mut Canvas,
    (x, y): (i32, i32),
    sides: impl Iterator<Item = i32> + Clone,
    filled: usize,
) {
    let (width, height) =
        sides.clone().fold((1, 0), |(width, height), side| (width + side + 1, side.max(height)));
    let mut left = x - width / 2;
    canvas.list.fill(Rect::new(left, y, width, height + 2), ink::NIGHT);
    for (index, side) in sides.enumerate() {
        let pip = Rect::new(left + 1, y + 1 + (height - side) / 2, side, side);
        canvas.list.fill(pip, if index < filled { ink::GOLD } else { STEEL.mix(IRON, 0.6) });
        if index >= filled {
            canvas.list.fill(pip.inset(1), ink::NIGHT);
        }
        left += side + 1;
    }
}

/// A pip for each rank, on the foot of a socket.
pub(super) fn draw_rank(canvas: &mut Canvas, socket: Rect, rank: u8) {
    let sides = std::iter::repeat_n(if socket.w > 32 { 5 } else { 4 }, TOP_RANK.into());
    draw_pips(canvas, (middle(socket).0, socket.bottom() - 5), sides, rank.into());
}
