//! The minimap and the full map, which show the tiles that have been seen.

use super::super::CryptScene;
use crate::content::phrase;
use crate::raster::{Color, DrawList, Rect};
use crate::sim::crypt::level::{centre_of, tile_of};
use crate::sim::crypt::{CryptFixtureKind, Floor};
use crate::sim::skirmish::Point;
use crate::view::camera::round;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::{hud, iso};

/// World pixels for each map pixel, on both axes. A tile is then 4 by 1.
const SHRINK: f32 = 16.0;
const FLOOR: Color = Color::hex(0x40384e);
const WALL: Color = Color::hex(0x94889a);
const LEGEND_HEIGHT: i32 = 16;

/// Runs of one colour, from the top down.
pub(super) struct CryptMinimap {
    runs: Vec<(Rect, Color)>,
}

/// Each has a shape of its own as well as a colour.
#[derive(Clone, Copy)]
enum CryptMapMarker {
    Monster,
    Goal,
    Gate,
    Loot,
    Stairs,
    Merchant,
    Altar,
    Lair,
}

impl CryptMapMarker {
    const NAMED: [(Self, &str); 8] = [
        (Self::Monster, "map.you"),
        (Self::Goal, "map.goal"),
        (Self::Gate, "map.gate"),
        (Self::Loot, "map.loot"),
        (Self::Stairs, "map.stairs"),
        (Self::Merchant, "map.merchant"),
        (Self::Altar, "map.altar"),
        (Self::Lair, "map.lair"),
    ];

    fn draw(self, list: &mut DrawList, (x, y): (i32, i32)) {
        let (rows, color): ([u8; 5], _) = match self {
            Self::Monster => ([1, 3, 5, 3, 1], Color::hex(0xe8a8ff)),
            Self::Goal => ([3, 3, 7, 3, 1], ink::GOLD),
            Self::Gate => ([5, 1, 1, 1, 5], ink::DANGER),
            Self::Loot => ([0, 3, 3, 0, 0], Color::hex(0x86b4ff)),
            Self::Stairs => ([0, 1, 3, 5, 7], ink::BRIGHT),
            Self::Merchant => ([3, 5, 5, 5, 3], Color::hex(0x8ee070)),
            Self::Altar => ([1, 5, 1, 1, 3], Color::hex(0x70e0e0)),
            Self::Lair => ([5, 7, 7, 3, 3], ink::DANGER),
        };
        for (down, width) in (-2..).zip(rows.map(i32::from)) {
            list.fill(Rect::new(x - width / 2, y + down, width, 1), color);
        }
    }
}

fn shrink(point: Point) -> (i32, i32) {
    let (x, y) = iso::project(point);
    (round(x / SHRINK), round(y / SHRINK))
}

impl CryptMinimap {
    pub fn new(floor: &Floor) -> Self {
        let ((width, height), mut runs) = (floor.level.size(), Vec::<(Rect, Color)>::new());
        for row in 0..width + height {
            for (x, y) in ((row - height + 1).max(0)..width.min(row + 1))
                .map(|x| (x, row - x))
                .filter(|&tile| floor.is_seen(tile))
            {
                let (brick, color) = (
                    Rect::new(2 * (x - y) - 2, row, 4, 1),
                    if floor.level.is_floor(x, y) { FLOOR } else { WALL },
                );
                match runs.last_mut() {
                    Some((run, last)) if *last == color && (run.right(), run.y) == (brick.x, row) => {
                        run.w += brick.w
                    }
                    _ => runs.push((brick, color)),
                }
            }
        }
        Self { runs }
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &CryptScene, whole: bool) {
        let (window, middle, zoom) = match whole {
            true => self.fit(Rect::new(40, 24, canvas.width - 80, canvas.height - 88)),
            false => (hud::minimap_rect(canvas.width), shrink(scene.crypt.monster.body.at), 1),
        };
        // The game goes on under the whole map, so it must show through.
        if whole {
            canvas.list.shade(window, ink::NIGHT, 150)
        } else {
            canvas.inset(window.inset(-3))
        }
        canvas.list.set_clip(Some(window));
        let origin = (window.x + window.w / 2 - middle.0 * zoom, window.y + window.h / 2 - middle.1 * zoom);
        for &(run, color) in &self.runs {
            let shown = Rect::new(origin.0 + run.x * zoom, origin.1 + run.y * zoom, run.w * zoom, zoom);
            if !shown.intersection(window).is_empty() {
                canvas.list.fill(shown, color);
            }
        }
        let place = |point| {
            let (x, y) = shrink(point);
            (origin.0 + x * zoom, origin.1 + y * zoom)
        };
        draw_markers(canvas.list, scene, if whole { window.inset(LEGEND_HEIGHT + 4) } else { window }, place);
        canvas.list.set_clip(None);
        if whole {
            draw_legend(canvas, scene, window);
        }
    }

    /// The centre of the explored area, and the largest zoom that shows all of it.
    fn fit(&self, window: Rect) -> (Rect, (i32, i32), i32) {
        let (left, right) = self
            .runs
            .iter()
            .fold((i32::MAX, i32::MIN), |(left, right), (run, _)| (left.min(run.x), right.max(run.right())));
        let (Some((top, _)), Some((bottom, _))) = (self.runs.first(), self.runs.last()) else {
            return (window, (0, 0), 1);
        };
        let zoom =
            (window.w / (right - left)).min((window.h - 2 * LEGEND_HEIGHT) / (bottom.bottom() - top.y));
        (window, (left.midpoint(right), top.y.midpoint(bottom.y)), zoom.clamp(1, 3))
    }
}

fn draw_markers(list: &mut DrawList, scene: &CryptScene, window: Rect, place: impl Fn(Point) -> (i32, i32)) {
    let floor = &scene.crypt.floor;
    for pile in
        floor.piles.iter().filter(|pile| !pile.visited && !pile.items.is_empty() && floor.is_seen(pile.tile))
    {
        CryptMapMarker::Loot.draw(list, place(centre_of(pile.tile)));
    }
    for fixture in &floor.fixtures {
        let mark = match fixture.kind {
            CryptFixtureKind::Gate(_) if !fixture.done => CryptMapMarker::Gate,
            CryptFixtureKind::StairsDown | CryptFixtureKind::StairsUp => CryptMapMarker::Stairs,
            CryptFixtureKind::Merchant => CryptMapMarker::Merchant,
            CryptFixtureKind::Altar if !fixture.done => CryptMapMarker::Altar,
            _ => continue,
        };
        if floor.is_seen(tile_of(fixture.at)) {
            mark.draw(list, place(fixture.at));
        }
    }
    let lair = floor.level.rooms[floor.level.lair].centre;
    if scene.crypt.boss(scene.rules).is_some_and(|boss| !boss.is_alerted) {
        CryptMapMarker::Lair.draw(list, place(centre_of(lair)));
    }
    // A goal beyond the map's edge is shown on it.
    if let Some((x, y)) = scene.compass.goal.map(|(.., at)| place(at)) {
        CryptMapMarker::Goal.draw(
            list,
            (x.min(window.right() - 4).max(window.x + 3), y.min(window.bottom() - 3).max(window.y + 2)),
        );
    }
    CryptMapMarker::Monster.draw(list, place(scene.crypt.monster.body.at));
}

fn draw_legend(canvas: &mut Canvas, scene: &CryptScene, window: Rect) {
    let face = canvas.small_face();
    let theme = phrase!("theme.{}", scene.crypt.floor.level.theme);
    canvas.write(canvas.text.get(&theme), (window.x + 6, window.y + 6), Align::Left, face.bold(), ink::GOLD);
    let rule = phrase!("{theme}.rule");
    if canvas.text.has(&rule) {
        canvas.write(
            canvas.text.get(&rule),
            (window.x + 6, window.y + 7 + face.line_height()),
            Align::Left,
            face,
            ink::TEXT,
        );
    }
    // On a touch screen the foot of the map lies over buttons.
    let y =
        if canvas.finger().is_some() { window.y + 9 + 2 * face.line_height() } else { window.bottom() - 12 };
    let mut x = window.x + 10;
    for (mark, key) in CryptMapMarker::NAMED {
        mark.draw(canvas.list, (x, y + face.capital_height() / 2));
        canvas.write(canvas.text.get(key), (x + 8, y), Align::Left, face, ink::TEXT);
        x += canvas.art.font.width(canvas.text.get(key), face) + 22;
    }
}
