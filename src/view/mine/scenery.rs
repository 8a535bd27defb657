//! What lies about in the mine: plants, graves, piles, discoveries, and the signs of what is in the rock.

use super::sprites::{MineScene, SpritePlacing};
use crate::content::Id;
use crate::raster::Color;
use crate::sim::mine::{Cell, Occupant};
use crate::sim::noise;
use crate::view::canvas::Canvas;

/// In ticks.
const SPARKLE_LASTS: u32 = 40;
const SPOIL: Color = Color::hex(0xb0a8b0);

impl MineScene<'_> {
    /// These are drawn before the blocks, which hide their roots.
    pub fn draw_trees(&self, canvas: &mut Canvas) {
        let (ground, visible) = (&self.mine.ground, self.viewport.visible());
        self.draw_plants(canvas, |at| ground.at(at).wall == 0);
        for x in (visible.x..visible.right()).filter(|_| self.view.is_near() && visible.y < 64) {
            let (at, hash) = (ground.surface(x), noise::hash(5, x, 0));
            if hash % 4 > 0
                && ground.kind(at.below()).is_some_and(|kind| kind.turf)
                && ground.at(at).wall == 0
            {
                self.draw_standing(canvas, self.sheets.tuft, (0, hash >> 8), at, 1);
            }
        }
    }

    fn draw_plants(&self, canvas: &mut Canvas, is_wanted: impl Fn(Cell) -> bool) {
        for (at, plant) in self.visible_in(&self.mine.plants).filter(|(at, _)| is_wanted(*at)) {
            let (kind, sheet) = (&self.rules.plants[&plant.kind], self.sheets.plants[&plant.kind]);
            let last = canvas.art[sheet].frames() as u32 - 1;
            let unripeness = (plant.ripe_at.saturating_sub(self.mine.age).min(kind.grows_in.0)
                * last.min(16))
            .div_ceil(kind.grows_in.0.max(1));
            self.draw_standing(canvas, sheet, (noise::hash(1, at.x, at.y), last - unripeness), at, 1);
            if let Some(glow) = kind.glow.filter(|_| self.view.is_near()) {
                self.draw_pulsing_glow(canvas, at, 1, glow);
            }
        }
    }

    fn draw_pulsing_glow(&self, canvas: &mut Canvas, at: Cell, across: i32, glow: [u8; 3]) {
        let pulse = (self.clock / 3 + noise::hash(2, at.x, at.y) % 80) % 80;
        let strength = 70 + pulse.abs_diff(40) as u8 * 2;
        self.draw_glow(canvas, self.viewport.foot(at.above(), across), Color::from_channels(glow), strength);
    }

    /// All that is behind the buildings.
    pub fn draw_scenery(&self, canvas: &mut Canvas) {
        let mine = self.mine;
        self.draw_fossils(canvas);
        self.draw_sparkles(canvas);
        self.draw_piles(canvas, true);
        self.draw_plants(canvas, |at| mine.ground.at(at).wall != 0);
        for (at, kind, is_opened) in mine.props(self.rules).filter(|(at, ..)| self.is_near_view(*at)) {
            kind.glow.into_iter().for_each(|glow| self.draw_pulsing_glow(canvas, at, 2, glow));
            if let Some(&sheet) = kind.prop.as_ref().and_then(|prop| self.sheets.finds.get(prop)) {
                let picture = canvas.art[sheet].cell(0, is_opened.into());
                self.placing(canvas, at, self.viewport.foot(at, 2), 120).draw(canvas, picture, Color::WHITE);
            }
        }
    }

    /// One cell, chosen by `seed`, of each square of `side` blocks in view, with a random number of its own.
    fn scattered(&self, side: i32, seed: impl Fn(Cell) -> u32) -> impl Iterator<Item = (Cell, u32)> {
        let visible = self.viewport.visible().inset(-1);
        let square = |x: i32, y: i32| Cell::new(x.div_euclid(side), y.div_euclid(side));
        square(visible.x, visible.y).span(square(visible.right(), visible.bottom())).map(move |square| {
            let hash = noise::hash(seed(square), square.x, square.y);
            let (right, down) = ((hash & 0xff) as i32 % side, (hash >> 8 & 0xff) as i32 % side);
            (Cell::new(square.x * side + right, square.y * side + down), hash >> 16)
        })
    }

    fn draw_fossils(&self, canvas: &mut Canvas) {
        let ground = &self.mine.ground;
        let masonry = ground.number_of(&self.rules.colony.wall);
        let is_plain_rock = |cell: Cell| {
            let block = ground.at(cell);
            block.is_seen() && block.rock == block.wall && ![0, masonry].contains(&block.rock)
        };
        for (at, hash) in self.scattered(13, |_| 9) {
            if at.moved(-1, -1).span(at.moved(2, 1)).all(is_plain_rock) {
                let (x, y) = self.viewport.foot(at, 2);
                let paint = self.unlit().additive().opacity(210);
                self.draw_sign(canvas, self.sheets.signs.fossil, hash, (x, y - self.zoomed(8)), paint);
            }
        }
    }

    fn draw_sparkles(&self, canvas: &mut Canvas) {
        let time = |square: Cell| self.clock + (square.x * 7 + square.y * 17).unsigned_abs();
        for (at, hash) in self.scattered(4, |square| time(square) / SPARKLE_LASTS) {
            if self.mine.ground.seen_kind(at).is_some_and(|kind| kind.ore) {
                let age = time(Cell::new(at.x / 4, at.y / 4)) % SPARKLE_LASTS;
                let frame = age * canvas.art[self.sheets.signs.sparkle].frames() as u32 / SPARKLE_LASTS;
                let (rect, [right, down]) = (self.viewport.rect(at, at), [hash % 9, hash / 9 % 9]);
                let place = (rect.x + self.zoomed(3 + right as i32), rect.y + self.zoomed(3 + down as i32));
                self.draw_sign(canvas, self.sheets.signs.sparkle, frame, place, self.unlit());
            }
        }
    }

    /// All that is in front of the buildings, and behind the creatures.
    pub fn draw_loose_things(&self, canvas: &mut Canvas) {
        let mine = self.mine;
        for grave in
            mine.graves.iter().filter(|grave| self.is_near_view(grave.at) && !mine.is_entombed(grave.at))
        {
            self.draw_standing(canvas, self.sheets.grave, (0, grave.name.unwrap_or(0).into()), grave.at, 1);
        }
        let rally = mine.rally_point();
        if mine.alarm || mine.is_raid_near() || mine.ground.at(rally).occupant == Occupant::None {
            self.draw_standing(canvas, self.sheets.flag, (0, self.clock / 9), rally, 1);
        }
        self.draw_piles(canvas, false);
    }

    /// Spoil is what the colony has enough of and leaves lying. It is drawn small and dim, and behind the furniture.
    fn draw_piles(&self, canvas: &mut Canvas, wants_spoil: bool) {
        let (mine, side) = (self.mine, self.viewport.side);
        let is_spoil = |good: &Id| {
            let enough = self.rules.goods.get(good).and_then(|kind| kind.enough);
            enough.is_some_and(|enough| mine.stock.count(good) >= enough.into())
        };
        let (eighths, tint) = if wants_spoil { (5, SPOIL) } else { (8, Color::WHITE) };
        for (at, pile) in self.visible_in(&mine.piles) {
            let ((x, y), falling) =
                (self.viewport.foot(at, 1), mine.age.saturating_sub(pile.fell.1).min(2000) as i32);
            let height = (i32::from(pile.fell.0) * side + side / 3 - falling * falling * side / 160).max(0);
            let icons = pile
                .goods
                .iter()
                .filter(|(good, _)| is_spoil(good) == wants_spoil)
                .filter_map(|(good, _)| self.sheets.goods.get(good));
            for (&(sheet, frame), rank) in icons.zip([0, -3, 3]) {
                let ((width, cell_height), anchor) = (canvas.art[sheet].size(), canvas.art[sheet].anchor());
                let aside = rank + (noise::hash(0, at.x, at.y) % 5) as i32 - 2 + anchor.0 - width / 2;
                let place = (
                    x + self.zoomed(aside),
                    y - height + self.zoomed((anchor.1 - cell_height + 1) * eighths / 8),
                );
                let picture = canvas.art[sheet].cell(0, frame);
                let percent = self.viewport.scale() * eighths as u16 / 8;
                SpritePlacing { percent, ..self.placing(canvas, at, place, 96) }.draw(canvas, picture, tint);
            }
        }
    }

    /// What the dwarves sense in ground that they have not seen.
    pub fn draw_hints(&self, canvas: &mut Canvas) {
        for hint in self.mine.hints(self.rules).filter(|hint| self.is_near_view(hint.at)) {
            let middle = self.viewport.foot(hint.at.above(), 1);
            self.draw_glow(canvas, middle, Color::hex(0x504870), 150);
            self.draw_sign(
                canvas,
                self.sheets.hints[hint.kind as usize],
                self.clock / 9,
                middle,
                self.unlit(),
            );
        }
    }
}
