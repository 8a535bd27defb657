//! What all of the mine's sprites are drawn with: the view of one frame, and the light on it.

use std::collections::BTreeMap;

use super::camera::{MAX_ZOOM, MineViewport};
use super::sheets::MineSheets;
use crate::art::{SheetFrame, SheetId};
use crate::content::Rules;
use crate::content::mine::MineRules;
use crate::raster::{BlockView, Color, Paint, Rect};
use crate::sim::Hero;
use crate::sim::mine::{Cell, Mine};
use crate::sim::skirmish::Statuses;
use crate::view::canvas::Canvas;

/// The minimum light on a creature, so that it stays visible.
pub(super) const MIN_CREATURE_LIGHT: u8 = 126;
/// Any more would bleach a sprite.
const MAX_LIGHT: u8 = 152;
/// In blocks: how far a sprite can reach from its cell.
const OVERHANG: i32 = 7;

pub(super) struct MineScene<'a> {
    pub mine: &'a Mine,
    pub rules: &'a MineRules,
    pub all_rules: &'a Rules,
    pub hero: &'a Hero,
    pub sheets: &'a MineSheets,
    pub viewport: MineViewport,
    pub view: BlockView,
    /// Cells in which somebody was just hit.
    pub hurt: &'a [(Cell, u8)],
    pub chosen: Option<u8>,
    /// Ticks of the screen, which go on at one pace whatever the game's speed.
    pub clock: u32,
}

/// Where and how the layers of one figure are drawn.
#[derive(Clone, Copy)]
pub(super) struct SpritePlacing {
    pub at: (i32, i32),
    pub light: [Color; 2],
    pub paint: Paint,
    pub percent: u16,
}

impl SpritePlacing {
    pub fn draw(self, canvas: &mut Canvas, picture: SheetFrame, tint: Color) {
        let Self { at: (x, y), light, paint, percent } = self;
        if percent == 100 {
            canvas.list.lit_sprite(picture.body, x, y, paint.tint(tint), light);
        } else {
            canvas.list.sprite_with(picture.body, x, y, paint.tint(lit(tint, light[0])).scale(percent));
        }
        picture.glow.inspect(|&glow| canvas.list.sprite_with(glow, x, y, paint.scale(percent)));
    }
}

/// A light of 128 changes nothing.
pub(super) fn lit(color: Color, light: Color) -> Color {
    let [color, light] = [color, light].map(Color::channels);
    Color::from_channels(
        [0, 1, 2].map(|part| (u16::from(color[part]) * u16::from(light[part]) / 128).min(255) as u8),
    )
}

impl MineScene<'_> {
    /// The visible blocks that are in the world.
    pub fn visible_ground(&self) -> Rect {
        self.viewport.visible().intersection(Rect::new(0, 0, self.mine.ground.width, self.mine.ground.height))
    }

    pub fn is_near_view(&self, at: Cell) -> bool {
        self.viewport.visible().inset(-OVERHANG).contains(at.x, at.y)
    }

    /// The entries of `map` that are in or near the view, and not hidden.
    pub fn visible_in<'m, T>(&'m self, map: &'m BTreeMap<Cell, T>) -> impl Iterator<Item = (Cell, &'m T)> {
        let visible = self.viewport.visible().inset(-OVERHANG);
        let columns = map.range(Cell::new(visible.x, 0)..Cell::new(visible.right(), 0));
        columns
            .filter(move |&(&at, _)| visible.contains(at.x, at.y) && self.mine.ground.is_seen(at))
            .map(|(&at, value)| (at, value))
    }

    /// A length of the nearest zoom's pixels, at this zoom.
    pub fn zoomed(&self, pixels: i32) -> i32 {
        pixels * self.viewport.side / MAX_ZOOM
    }

    /// For what shines by itself.
    pub fn unlit(&self) -> Paint {
        Paint::new().scale(self.viewport.scale())
    }

    /// A figure drawn at `at`, in the light of `cell` but no less than `min_light`.
    pub fn placing(&self, canvas: &Canvas, cell: Cell, at: (i32, i32), min_light: u8) -> SpritePlacing {
        let map = canvas.art.atlas.block_map(canvas.art.block_map);
        let light = [0, 1].map(|right| {
            let channels = map.illumination(cell.x + right, cell.y, self.view).channels();
            Color::from_channels(channels.map(|channel| channel.clamp(min_light, MAX_LIGHT)))
        });
        SpritePlacing { at, light, paint: Paint::new(), percent: self.viewport.scale() }
    }

    /// Draws something `across` blocks wide, whose bottom left is `at`.
    pub fn draw_standing(
        &self,
        canvas: &mut Canvas,
        sheet: SheetId,
        (row, frame): (u32, u32),
        at: Cell,
        across: i32,
    ) {
        let picture = canvas.art[sheet].cell(row as usize, frame as usize);
        self.placing(canvas, at, self.viewport.foot(at, across), 0).draw(canvas, picture, Color::WHITE);
    }

    pub fn draw_sign(
        &self,
        canvas: &mut Canvas,
        sheet: SheetId,
        frame: u32,
        (x, y): (i32, i32),
        paint: Paint,
    ) {
        canvas.list.sprite_with(canvas.art[sheet].cell(0, frame as usize).body, x, y, paint);
    }

    pub fn draw_glow(&self, canvas: &mut Canvas, at: (i32, i32), color: Color, strength: u8) {
        self.draw_sign(
            canvas,
            self.sheets.effects.halo,
            0,
            at,
            self.unlit().tint(color).additive().opacity(strength),
        );
    }

    /// The flash of a hit, or else the colour of the newest status.
    pub fn body_paint(&self, canvas: &Canvas, at: Cell, statuses: &Statuses) -> Option<Paint> {
        let hit = self.hurt.iter().find(|(cell, _)| *cell == at);
        let flash = hit.map(|(_, left)| (Color::WHITE, left * (canvas.preferences.flash / 7)));
        let status = || Some((Color::from_channels(statuses.iter(self.all_rules).last()?.1.color), 70));
        flash.or_else(status).map(|(color, amount)| Paint::new().flash(color, amount))
    }
}
