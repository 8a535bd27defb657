//! The minimap, and the depth gauge beside it.

use super::{EDGE, MineHud, pitch};
use crate::raster::{Color, Rect, Sprite};
use crate::sim::mine::{BlockGrid, Cell, Danger};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::mine::chunks::ChunkCache;
use crate::view::mine::controls::MineButton;
use crate::view::shapes::{draw_diamond, draw_outline};

const SIZE: (i32, i32) = (72, 60);
const GAUGE: i32 = 9;
/// Blocks to a pixel.
pub(in crate::view::mine) const MAP_SCALE: i32 = 2;
/// The map follows the view in steps of so many blocks, so that it holds still to be clicked on.
const STEP: i32 = 32;
/// In blocks: the least that the gauge spans, and the space between its marks.
const GAUGE_SPAN: i32 = 180;
const MARK_EVERY: usize = 30;

const HIDDEN: Color = Color::hex(0x14101c);
const SKY: Color = Color::hex(0x4a78b0);
const TUNNEL: Color = Color::hex(0xd8c090);
const WATER: Color = Color::hex(0x38a0f0);
const LAVA: Color = Color::hex(0xff7020);
const DWARF: Color = Color::hex(0x8cf050);
const ENEMY: Color = Color::hex(0xff4a3a);
const MONSTER: Color = Color::hex(0xe8a8ff);

pub(super) fn map_bottom(canvas: &Canvas) -> i32 {
    EDGE + SIZE.1 + 12 + canvas.small_face().capital_height()
}

/// A block's colour, and how much it matters. A pixel shows the one of its blocks that matters most.
fn paint(ground: &BlockGrid, chunks: &ChunkCache, cell: Cell) -> (u8, Color) {
    let block = ground.at(cell);
    match ground.kind(cell) {
        _ if cell.y < 0 => (1, SKY),
        _ if !block.is_seen() => (0, HIDDEN),
        _ if block.lava() > 0 => (6, LAVA),
        _ if ground.is_flooded(cell) => (5, WATER),
        Some(kind) if kind.ore => (3, chunks.color_of(block.rock).mix(Color::WHITE, 0.15)),
        Some(_) => (2, chunks.color_of(block.rock).mix(HIDDEN, 0.4)),
        None if block.rock != 0 => (0, HIDDEN),
        None if block.wall == 0 => (1, SKY),
        None => (4, TUNNEL),
    }
}

impl MineHud<'_> {
    /// Returns all that it covers.
    pub(super) fn draw_minimap(&mut self, canvas: &mut Canvas) -> Rect {
        let (gauge, face) = (canvas.finger().map_or(GAUGE, |_| pitch(canvas)), canvas.small_face());
        let width = SIZE.0 + gauge + 10;
        let plate = Rect::new(canvas.width - EDGE - width, EDGE, width, map_bottom(canvas) - EDGE);
        canvas.inset(plate);
        self.controls.panels.push(plate);
        let (gate, view) = (self.mine.gate, self.viewport.visible());
        let middle = Cell::new(view.x + view.w / 2, view.y + view.h / 2);
        self.draw_map(canvas, Rect::new(plate.x + 4, plate.y + 4, SIZE.0, SIZE.1), middle);
        self.draw_gauge(canvas, Rect::new(plate.right() - 4 - gauge, plate.y + 4, gauge, SIZE.1), middle);
        let depth = self.controls.pointed_at().unwrap_or(middle).y - gate.y;
        let words =
            canvas.text.phrase(if depth > 0 { "mine.depth" } else { "mine.depth.surface" }, &[("n", &depth)]);
        canvas.write(
            &words,
            (plate.x + plate.w / 2, plate.bottom() - 5 - face.capital_height()),
            Align::Centre,
            face,
            ink::TEXT,
        );
        plate
    }

    fn draw_map(&mut self, canvas: &mut Canvas, window: Rect, middle: Cell) {
        let (mine, chunks) = (self.mine, self.chunks);
        let stepped = |at: i32, home: i32| home + (at - home + STEP / 2).div_euclid(STEP) * STEP;
        let corner = Cell::new(
            stepped(middle.x, mine.gate.x) - SIZE.0 * MAP_SCALE / 2,
            (stepped(middle.y, mine.gate.y) - SIZE.1 * MAP_SCALE / 2).max(mine.gate.y - 16),
        );
        let version = u64::from(self.state.ground_version) << 32
            | u64::from(corner.x as u16) << 16
            | u64::from(corner.y as u16);
        let picture = canvas.art.dynamic_sprite(("mine map", 0), version ^ mine.outing.seed, || {
            Sprite::from_fn((SIZE.0 as u32, SIZE.1 as u32), (0, 0), |x, y| {
                let first = corner.moved(x as i32 * MAP_SCALE, y as i32 * MAP_SCALE);
                let blocks = first
                    .span(first.moved(MAP_SCALE - 1, MAP_SCALE - 1))
                    .map(|cell| paint(&mine.ground, chunks, cell));
                blocks.max_by_key(|(rank, _)| *rank).map_or(HIDDEN, |(_, color)| color).with_alpha(255)
            })
        });
        canvas.list.sprite(picture, window.x, window.y);
        canvas.list.set_clip(Some(window));
        let spot = |cell: Cell| {
            (
                window.x + (cell.x - corner.x).div_euclid(MAP_SCALE),
                window.y + (cell.y - corner.y).div_euclid(MAP_SCALE),
            )
        };
        let view = self.viewport.visible();
        let (x, y) = spot(Cell::new(view.x, view.y));
        draw_outline(canvas, Rect::new(x, y, view.w / MAP_SCALE + 1, view.h / MAP_SCALE + 1), ink::DIM);
        self.draw_map_marks(canvas, spot);
        canvas.list.set_clip(None);
        if self.controls.add_button(window, MineButton::Map(corner)) {
            draw_outline(canvas, window.inset(-1), ink::GOLD);
        }
    }

    /// Finds are crosses, dwarves are squares, enemies are diamonds, and danger is a blinking frame.
    fn draw_map_marks(&self, canvas: &mut Canvas, spot: impl Fn(Cell) -> (i32, i32)) {
        let mine = self.mine;
        let unopened = mine.props(self.rules).filter(|(.., is_opened)| !is_opened).map(|(at, ..)| at);
        for (x, y) in mine.hints(self.rules).map(|hint| hint.at).chain(unopened).map(&spot) {
            [Rect::new(x - 2, y, 5, 1), Rect::new(x, y - 2, 1, 5)]
                .into_iter()
                .for_each(|arm| canvas.list.fill(arm, ink::GOLD));
        }
        for (x, y) in mine.dwarves.iter().map(|dwarf| spot(dwarf.body.at)) {
            canvas.list.fill(Rect::new(x - 1, y - 2, 4, 4), ink::NIGHT);
            canvas.list.fill(Rect::new(x, y - 1, 2, 2), DWARF);
        }
        let enemies = mine.raiders.iter().map(|enemy| (enemy.body.at, ENEMY));
        let monster = mine.monster.visit.iter().map(|visit| (visit.body.at, MONSTER));
        for (at, color) in enemies.chain(monster).filter(|(at, _)| mine.ground.is_seen(*at)) {
            draw_diamond(canvas, spot(at), 3, ink::NIGHT);
            draw_diamond(canvas, spot(at), 2, color);
        }
        let alerts = self.state.alerts.iter().filter(|alert| alert.kind.is_grave()).map(|alert| alert.at);
        for (x, y) in alerts
            .chain(mine.dangers.iter().map(Danger::middle))
            .chain(mine.raid_front())
            .map(spot)
            .filter(|_| self.state.is_blink_on())
        {
            draw_outline(canvas, Rect::new(x - 4, y - 4, 9, 9), ink::DANGER);
        }
    }

    fn draw_gauge(&mut self, canvas: &mut Canvas, track: Rect, middle: Cell) {
        let (mine, dug) = (self.mine, i32::from(self.mine.tally.depth));
        let span = GAUGE_SPAN.max(dug + 10).max(middle.y - mine.gate.y);
        let row = |depth: i32| track.y + (depth * (track.h - 1) / span).clamp(0, track.h - 1);
        canvas.list.fill(track, HIDDEN);
        let shaft = Rect { x: track.x + track.w / 3, w: track.w / 3, ..track };
        canvas.list.fill(Rect::new(shaft.x, track.y, shaft.w, row(dug) - track.y + 1), ink::GILT);
        for depth in (0..=span).step_by(MARK_EVERY * (span / GAUGE_SPAN) as usize) {
            canvas.list.fill(Rect::new(track.right() - track.w / 4, row(depth), track.w / 4, 1), ink::DIM);
        }
        for dwarf in &mine.dwarves {
            canvas.list.fill(Rect::new(shaft.x, row(dwarf.body.at.y - mine.gate.y), shaft.w, 1), DWARF);
        }
        let y = row(middle.y - mine.gate.y);
        (0..3).for_each(|step| {
            canvas.list.fill(Rect::new(shaft.x - 3 + step, y - 2 + step, 1, 5 - 2 * step), ink::BRIGHT)
        });
        if self.controls.add_button(track, MineButton::Gauge(span)) {
            draw_outline(canvas, track.inset(-1), ink::GOLD);
        }
    }
}
