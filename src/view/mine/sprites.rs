//! The sprites in front of the blocks: plants, fittings, piles, dwarves, raiders and water.

use std::collections::BTreeMap;

use super::camera::{MAX_ZOOM, MineViewport};
use super::chunks::WATER;
use super::sheets::MineSheets;
use crate::art::{self, SheetId};
use crate::content::mine::{BuildingPart, MineRules};
use crate::raster::{BlockView, Color, Paint, Rect};
use crate::sim::mine::{BLOW, Cell, Dwarf, FULL_WATER, Gait, Mine, MineBody, Raider, SWING, Task};
use crate::sim::noise;
use crate::view::canvas::{Canvas, ink};
use crate::view::hud::draw_meter;
use crate::view::pose::HOVERED;

/// The minimum light on a creature, so that it stays visible.
const MIN_CREATURE_LIGHT: u8 = 92;
/// In blocks: how far a sprite can reach from its cell.
const OVERHANG: i32 = 7;

pub(super) struct MineScene<'a> {
    pub mine: &'a Mine,
    pub rules: &'a MineRules,
    pub sheets: &'a MineSheets,
    pub viewport: MineViewport,
    pub view: BlockView,
    /// Cells in which somebody was just hit.
    pub hurt: &'a [(Cell, u8)],
    pub chosen: Option<u8>,
}

impl MineScene<'_> {
    /// The entries of `map` in or near sight.
    pub fn visible_in<'m, T>(
        &self,
        map: &'m BTreeMap<Cell, T>,
    ) -> impl Iterator<Item = (Cell, &'m T)> + use<'m, T> {
        let visible = self.viewport.visible().inset(-OVERHANG);
        let columns = map.range(Cell::new(visible.x, 0)..Cell::new(visible.right(), 0));
        columns.filter(move |(at, _)| visible.contains(at.x, at.y)).map(|(&at, value)| (at, value))
    }

    fn light(&self, canvas: &Canvas, cell: Cell, min: u8) -> [Color; 2] {
        let map = canvas.art.atlas.block_map(canvas.art.block_map);
        [0, 1].map(|right| {
            Color::from_channels(
                map.illumination(cell.x + right, cell.y, self.view)
                    .channels()
                    .map(|channel| channel.max(min)),
            )
        })
    }

    fn draw_sprite(
        &self,
        canvas: &mut Canvas,
        picture: art::SheetFrame,
        (x, y): (i32, i32),
        light: [Color; 2],
        paint: Paint,
    ) {
        let percent = self.viewport.scale();
        if percent == 100 {
            canvas.list.lit_sprite(picture.body, x, y, paint, light);
        } else {
            let tint = Color::from_channels(light[0].channels().map(|channel| channel.saturating_mul(2)));
            canvas.list.sprite_with(picture.body, x, y, paint.tint(tint).scale(percent));
        }
        picture.glow.inspect(|&glow| canvas.list.sprite_with(glow, x, y, paint.scale(percent)));
    }

    fn draw_standing(
        &self,
        canvas: &mut Canvas,
        sheet: SheetId,
        (row, frame): (u32, u32),
        at: Cell,
        across: i32,
    ) {
        let picture = canvas.art[sheet].cell(row as usize, frame as usize);
        self.draw_sprite(
            canvas,
            picture,
            self.viewport.foot(at, across),
            self.light(canvas, at, 0),
            Paint::new(),
        );
    }

    fn draw_glow(&self, canvas: &mut Canvas, (x, y): (i32, i32), color: Color, strength: u8) {
        let paint = Paint::new().tint(color).additive().opacity(strength).scale(self.viewport.scale());
        canvas.list.sprite_with(canvas.art[self.sheets.effects.halo].cell(0, 0).body, x, y, paint);
    }

    /// These are drawn before the blocks, which hide their roots.
    pub fn draw_trees(&self, canvas: &mut Canvas) {
        self.draw_plants(canvas, |at| self.mine.ground.at(at).wall == 0);
        let post = self.mine.ground.surface(self.mine.gate.x - 3);
        let monster = canvas.art[self.sheets.monster].cell(7, self.mine.age as usize / 14);
        self.draw_sprite(
            canvas,
            monster,
            self.viewport.foot(post, 1),
            self.light(canvas, post, 60),
            Paint::new(),
        );
        let visible = self.viewport.visible();
        for x in (visible.x..visible.right()).filter(|_| self.view.is_near() && visible.y < 64) {
            let (at, hash) = (self.mine.ground.surface(x), noise::hash(5, x, 0));
            if hash % 4 > 0
                && self.mine.ground.kind(at.below()).is_some_and(|kind| kind.turf)
                && self.mine.ground.at(at).wall == 0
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
                let pulse = (self.mine.age / 3 + noise::hash(2, at.x, at.y) % 80) % 80;
                self.draw_glow(
                    canvas,
                    self.viewport.foot(at.above(), 1),
                    Color::from_channels(glow),
                    70 + pulse.abs_diff(40) as u8 * 2,
                );
            }
        }
    }

    pub fn draw_objects(&self, canvas: &mut Canvas) {
        let (mine, side) = (self.mine, self.viewport.side);
        if side < 4 {
            let buildings = self.visible_in(&mine.buildings).map(|(at, _)| self.viewport.rect(at, at));
            return buildings.for_each(|rect| canvas.list.fill(rect, Color::hex(0xa98049)));
        }
        self.draw_plants(canvas, |at| mine.ground.at(at).wall != 0);
        mine.graves
            .iter()
            .for_each(|grave| self.draw_standing(canvas, self.sheets.grave, (0, 0), grave.at, 1));
        for (at, placed) in self.visible_in(&mine.buildings) {
            let (building, flicker) = (placed.building, mine.age / 6 + noise::hash(0, at.x, at.y) % 6);
            let plan = &self.rules.builds[&building];
            let frame = match building {
                _ if plan.has(BuildingPart::Door) => {
                    mine.dwarves.iter().any(|dwarf| dwarf.body.at.distance(at) <= 1).into()
                }
                _ if plan.has(BuildingPart::Trap) => (mine.since(at).0 < 25).into(),
                _ if plan.has(BuildingPart::Stockpile) => (mine.stock.total() / 30).min(2),
                _ if *building == *"farm" => {
                    (3.0 * mine.since(at).share_of(self.rules.colony.crop_grows_in)) as u32
                }
                _ => flicker,
            };
            self.draw_standing(canvas, self.sheets.buildings[&building], (0, frame), at, plan.size.0);
            if let Some(glow) = plan.glow {
                let (x, y) = self.viewport.foot(at, plan.size.0);
                self.draw_glow(
                    canvas,
                    (x, y - side * 2 / 3),
                    Color::from_channels(glow),
                    110 + (noise::hash(flicker, at.x, at.y) % 40) as u8,
                );
            }
        }
        for (at, pile) in self.visible_in(&mine.piles) {
            let ((x, y), falling) =
                (self.viewport.foot(at, 1), mine.age.saturating_sub(pile.fell.1).min(2000) as i32);
            let height = (i32::from(pile.fell.0) * side + side / 3 - falling * falling * side / 160).max(0);
            for (&(sheet, frame), rank) in
                pile.goods.iter().filter_map(|(good, _)| self.sheets.goods.get(good)).zip([0, -3, 3])
            {
                let ((width, cell_height), anchor) = (canvas.art[sheet].size(), canvas.art[sheet].anchor());
                let aside = rank + (noise::hash(0, at.x, at.y) % 5) as i32 - 2 + anchor.0 - width / 2;
                let place = (
                    x + aside * side / MAX_ZOOM,
                    y - height + (anchor.1 - cell_height + 1) * side / MAX_ZOOM,
                );
                self.draw_sprite(
                    canvas,
                    canvas.art[sheet].cell(0, frame),
                    place,
                    self.light(canvas, at, 60),
                    Paint::new(),
                );
            }
        }
    }

    pub fn draw_creatures(&self, canvas: &mut Canvas) {
        for dwarf in &self.mine.dwarves {
            let (sheet, frame) = self.dwarf_pose(dwarf);
            let is_abed =
                sheet == self.sheets.dwarf.sleep && self.mine.ground.holds(dwarf.body.at, BuildingPart::Bed);
            let row = 2 * usize::from(dwarf.name) + usize::from(dwarf.body.faces_left);
            let paint = if self.chosen == Some(dwarf.name) { HOVERED } else { Paint::new() };
            let shift = if is_abed { (self.viewport.side / 2, -self.viewport.side / 3) } else { (0, 0) };
            self.draw_creature(
                canvas,
                &dwarf.body,
                canvas.art[sheet].cell(row, frame as usize),
                shift,
                (paint, ink::GOLD),
            );
        }
        for raider in &self.mine.raiders {
            let (sheet, frame) = self.raider_pose(raider);
            let picture = canvas.art[sheet].cell(raider.body.faces_left.into(), frame as usize);
            self.draw_creature(
                canvas,
                &raider.body,
                picture,
                ((raider.id % 3) as i32 * 2 - 2, 0),
                (Paint::new(), ink::DANGER),
            );
        }
    }

    /// Zoomed out, it is a dot of the colour given with its paint.
    fn draw_creature(
        &self,
        canvas: &mut Canvas,
        body: &MineBody,
        picture: art::SheetFrame,
        shift: (i32, i32),
        (paint, dot): (Paint, Color),
    ) {
        let (x, y) = self.viewport.feet(body, self.mine.speed);
        if self.viewport.side < 4 {
            canvas.list.fill(Rect::new(x - 2, y - 5, 5, 6), ink::NIGHT);
            return canvas.list.fill(Rect::new(x - 1, y - 4, 3, 4), dot);
        }
        let flash = self
            .hurt
            .iter()
            .find(|(at, _)| *at == body.at)
            .map(|(_, left)| left * 2 * (canvas.preferences.flash / 10));
        let paint = flash.map_or(paint, |flash| paint.flash(Color::WHITE, flash));
        self.draw_sprite(
            canvas,
            picture,
            (x + shift.0, y + shift.1),
            self.light(canvas, body.at, MIN_CREATURE_LIGHT),
            paint,
        );
    }

    fn dwarf_pose(&self, dwarf: &Dwarf) -> (SheetId, u32) {
        let (sheets, body) = (&self.sheets.dwarf, &dwarf.body);
        let (clock, worked) =
            (self.mine.age + u32::from(dwarf.name) * 7, dwarf.job.as_ref().map_or(0, |job| job.worked.0));
        match (body.gait, dwarf.task().filter(|_| worked > 0)) {
            (_, Some(Task::Order(_) | Task::Craft(..) | Task::Harvest(_))) => {
                (sheets.work, worked * 8 / SWING.0)
            }
            (_, Some(Task::Fight(_))) => (sheets.attack, (worked % (2 * SWING.0) * 8 / SWING.0).min(8)),
            (_, Some(Task::Meal(_))) => (sheets.eat, clock / 8),
            (_, Some(Task::Sleep(_))) => (sheets.sleep, clock / 50),
            _ if body.step.0 == 0
                && self.mine.ground.has_footing(body.at)
                && (worked > 0 || dwarf.job.is_none()) =>
            {
                (sheets.idle, clock / 16)
            }
            (Gait::Ladder, _) => (sheets.climb, clock / 4),
            (Gait::Lift, _) => (sheets.idle, 0),
            (Gait::Scramble, _) => (sheets.climb, clock / 9),
            (Gait::Jump, _) => (sheets.jump, 0),
            (Gait::Fall, _) => (sheets.fall, clock / 4),
            (Gait::Walk, _) => (if dwarf.load.is_empty() { sheets.walk } else { sheets.carry }, clock / 4),
        }
    }

    fn raider_pose(&self, raider: &Raider) -> (SheetId, u32) {
        let (sheets, clock) =
            (&self.sheets.raiders[&raider.kind], self.mine.age.wrapping_add(raider.id.wrapping_mul(5)));
        match raider.attack_time.0 {
            0 if raider.body.step.0 == 0 => (sheets.idle, clock / 14),
            0 => (sheets.walk, clock / 5),
            striking => (sheets.attack, striking * 8 / BLOW.0),
        }
    }

    /// Zoomed out, water is one of the blocks' colours.
    pub fn draw_water(&self, canvas: &mut Canvas) {
        let (ground, side) = (&self.mine.ground, self.viewport.side);
        let visible = self.viewport.visible().intersection(Rect::new(0, 0, ground.width, ground.height));
        for y in (visible.y..visible.bottom()).filter(|_| self.view.is_near() && !visible.is_empty()) {
            let row = ground.row(y)[visible.x as usize..visible.right() as usize].iter().zip(visible.x..);
            for (block, x) in row.filter(|(block, _)| block.water() > 0) {
                let (cell, is_covered) = (Cell::new(x, y), ground.at(Cell::new(x, y - 1)).water() > 0);
                let depth = if is_covered {
                    side
                } else {
                    (i32::from(block.water()) * side / i32::from(FULL_WATER)).max(1)
                };
                let rect = self.viewport.rect(cell, cell);
                let (rect, light) = (
                    Rect { y: rect.bottom() - depth, h: depth, ..rect },
                    self.light(canvas, cell, 56)[0].channels(),
                );
                let color = Color::from_channels([0, 1, 2].map(|part| {
                    (u16::from(WATER.channels()[part]) * u16::from(light[part]) / 128).min(255) as u8
                }));
                canvas.list.shade(rect, color, if block.wall == 0 { 215 } else { 160 });
                if !is_covered && !ground.is_solid(cell.above()) {
                    let glint = (noise::hash(self.mine.age / 20, x, y) % 12) as i32 * side / MAX_ZOOM;
                    canvas.list.shade(Rect { h: 1, ..rect }, color.mix(Color::WHITE, 0.35), 200);
                    canvas.list.shade(Rect::new(rect.x + glint, rect.y + 2, side / 4, 1), Color::WHITE, 50);
                }
            }
        }
    }

    /// Thought bubbles, health bars and progress bars.
    pub fn draw_indicators(&self, canvas: &mut Canvas) {
        let (mine, side) = (self.mine, self.viewport.side);
        let meter = |canvas: &mut Canvas, (x, y): (i32, i32), share: f32, color| {
            let rect = Rect::new(x - 7, y - 2 * side - 2, 14, 2);
            canvas.list.fill(rect.inset(-1), ink::NIGHT);
            draw_meter(canvas, rect, share.clamp(0.0, 1.0), color);
        };
        for dwarf in mine.dwarves.iter().filter(|_| self.view.is_near()) {
            let feet @ (x, y) = self.viewport.feet(&dwarf.body, mine.speed);
            let done = dwarf
                .job
                .as_ref()
                .filter(|job| job.worked.is_running())
                .map(|job| (&job.task, job.worked.share_of(mine.job_time(&job.task, dwarf, self.rules))));
            match done {
                Some((&Task::Order((at, _)), share)) if mine.ground.is_solid(at) => {
                    let (rect, crack) = (
                        self.viewport.rect(at, at),
                        canvas.art[self.sheets.crack].cell(0, (share * 3.9) as usize),
                    );
                    canvas.list.sprite_with(
                        crack.body,
                        rect.x,
                        rect.y,
                        Paint::new().scale(self.viewport.scale()),
                    );
                }
                _ if dwarf.health < dwarf.max_health(self.rules) => meter(
                    canvas,
                    feet,
                    dwarf.health as f32 / dwarf.max_health(self.rules) as f32,
                    Color::hex(0x62b522),
                ),
                Some((Task::Order(_) | Task::Craft(..), share)) => meter(canvas, feet, share, ink::GOLD),
                _ => {}
            }
            if let Some((thought, _)) = dwarf.thought {
                canvas.picture(
                    self.sheets.thoughts[thought as usize],
                    0,
                    x + 5,
                    y - side * 7 / 4 - 12 + (mine.age / 20 % 2) as i32,
                );
            }
        }
        for raider in mine.raiders.iter().filter(|_| self.view.is_near()) {
            let share = raider.health as f32 / self.rules.raiders[&raider.kind].health.0.max(1) as f32;
            meter(canvas, self.viewport.feet(&raider.body, mine.speed), share, Color::hex(0xd03d2e));
        }
    }
}
