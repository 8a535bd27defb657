//! The mine on the screen, and its controls.

mod camera;
mod chunks;
mod controls;
mod feedback;
mod hud;
mod light;
mod marks;
mod sheets;
mod sky;
mod stage;

use camera::{Camera, Window};
use chunks::Chunks;
use controls::Hand;
use sheets::Sheets;
use sky::Sky;
use stage::Stage;

use super::camera::Lens;
use super::canvas::{Canvas, ink};
use super::diagram::Diagram;
use super::hud::{Herald, Labels};
use super::input::{Input, Preferences};
use super::particles::Particles;
use super::place::{Census, PlaceView, World};
use super::shapes::draw_outline;
use crate::art::Art;
use crate::content::biome::CHUNK;
use crate::content::{FileError, Files, Rules};
use crate::raster::{BlockView, Color, NightVision, Rect};
use crate::sim::mine::{Cell, Mine};
use crate::sim::{Command, Event, Game};

/// The ambient light in unlit rock, zoomed in and zoomed out. Ore must be visible for the player to dig for it.
const GLOOM: [Color; 2] = [Color::hex(0x34323f), Color::hex(0x74717a)];
/// The overview shows this many rows, from this one down.
const OVERVIEW: (i32, i32) = (360, 22);

pub(crate) struct MineView {
    sheets: Sheets,
    chunks: Chunks,
    camera: Camera,
    /// As last drawn.
    window: Window,
    is_overview: bool,
    /// For each column, the first row that hid the sky on arrival.
    skyline: Vec<i32>,
    hand: Hand,
    labels: Option<Labels>,
    herald: Herald,
    particles: Particles,
    hurt: Vec<(Cell, u8)>,
    rain: f32,
    flash: f32,
    struck_at: u32,
}

impl MineView {
    pub fn new(mine: &Mine, rules: &Rules, art: &Art, files: &Files) -> Result<Self, FileError> {
        let (ground, mut camera) = (&mine.ground, Camera::on(mine.gate.moved(0, 3)));
        // What is built in the open does not count, as there is sky below it.
        let skyline =
            |x| (0..ground.height).rev().find(|&y| ground.at(Cell::new(x, y)).wall == 0).map_or(0, |y| y + 1);
        Ok(Self {
            sheets: Sheets::find(art, rules)?,
            chunks: Chunks::new(ground, &rules.mine, files)?,
            window: camera.window(ground, (640, 360), 0.0),
            camera,
            is_overview: false,
            skyline: (0..ground.width).map(skyline).collect(),
            hand: Hand::new(),
            labels: None,
            herald: Herald::default(),
            particles: Particles::default(),
            hurt: Vec::new(),
            rain: f32::from(mine.weather.is_raining),
            flash: 0.0,
            struck_at: 0,
        })
    }

    /// The screen row below which no sky shows.
    fn sky_floor(&self, canvas: &Canvas) -> i32 {
        let sight = self.window.sight();
        let columns = self.skyline.iter().skip(sight.x.max(0) as usize).take(sight.w as usize);
        self.window.foot(Cell::new(0, columns.max().map_or(0, |&row| row)), 1).1.min(canvas.height)
    }

    /// Marks the nearest raider at the frame's edge while he is off screen.
    fn draw_alarm(&self, canvas: &mut Canvas, mine: &Mine) {
        let (bounds, nearest) = (
            canvas.bounds().inset(48),
            mine.raiders.iter().min_by_key(|raider| raider.body.at.distance(mine.hearth)),
        );
        if let Some((x, y)) = nearest
            .map(|raider| self.window.feet(&raider.body, mine.speed))
            .filter(|&(x, y)| !canvas.bounds().contains(x, y))
        {
            let (x, y) = (x.min(bounds.right()).max(bounds.x + 30), y.min(bounds.bottom()).max(bounds.y));
            canvas.picture_centred(self.sheets.tools.raid, 0, x, y + (mine.age / 15 % 2) as i32);
        }
    }
}

impl PlaceView for MineView {
    fn control(&mut self, input: &Input, _: &Preferences, world: World, commands: &mut Vec<Command>) -> bool {
        Labels::learn(&mut self.labels, input, world.text);
        let side = self.camera.side;
        let wants_menu = world
            .game
            .mine()
            .is_some_and(|mine| self.hand.control(input, mine, (&mut self.camera, self.window), commands));
        if self.camera.side != side {
            self.particles = Particles::default();
        }
        wants_menu
    }

    fn tick(&mut self, world: World, events: &[Event]) {
        let Some(mine) = world.game.mine() else { return };
        self.hand.tick(&mut self.camera, self.window, mine);
        self.camera.tick();
        self.particles.tick();
        self.herald.tick(events, world.text);
        self.hurt.retain_mut(|(_, left)| std::mem::replace(left, left.saturating_sub(1)) > 1);
        self.rain = (self.rain + if mine.weather.is_raining { 0.004 } else { -0.004 }).clamp(0.0, 1.0);
        self.flash = (self.flash - 0.05).max(0.0);
        for event in events {
            if let Event::Mine(news) = event {
                self.answer(news, mine, world.text);
            }
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, all: &Rules, blend: f32, with_hud: bool) {
        let (Some(mine), rules) = (game.mine(), &all.mine) else { return };
        if self.is_overview {
            self.camera = Camera::on(Cell::new(mine.gate.x, OVERVIEW.1 + OVERVIEW.0 / 2));
            self.camera.side = (canvas.height / OVERVIEW.0).clamp(1, 7);
        }
        self.window = self.camera.window(&mine.ground, (canvas.width, canvas.height), blend);
        let flash = self.flash * self.flash * f32::from(canvas.preferences.flash) / 100.0;
        let sky = Sky {
            hour: mine.weather.hour.share_of(rules.colony.day),
            rain: self.rain,
            flash,
            age: mine.age,
            struck_at: self.struck_at,
        };
        let (window, mut view) = (self.window, BlockView::new(self.window.origin, self.window.side as u8));
        (view.day, view.ambient) = (sky.daylight(), GLOOM[usize::from(!view.is_near())]);
        let map = canvas.art.block_map;
        self.chunks.refresh(
            &mine.ground,
            window.sight().inset(-8),
            view.is_near(),
            canvas.art.atlas.block_map_mut(map),
        );
        let stage = Stage {
            mine,
            rules,
            sheets: &self.sheets,
            window,
            view,
            hurt: &self.hurt,
            chosen: self.hand.dwarf,
        };

        canvas.list.pass("sky");
        let (floor, world) = (
            self.sky_floor(canvas),
            window.rect(Cell::new(0, 0), Cell::new(mine.ground.width - 1, mine.ground.height - 1)),
        );
        if floor > 0 {
            sky.draw(canvas, window, &self.sheets.sky, floor);
            stage.draw_trees(canvas);
        }
        canvas.list.pass("blocks");
        canvas.list.fill(Rect { y: world.bottom(), ..canvas.bounds() }, ink::NIGHT);
        canvas.list.blocks(map, view);
        canvas.list.pass("things");
        stage.draw_things(canvas);
        stage.draw_creatures(canvas);
        canvas.list.pass("water");
        stage.draw_water(canvas);
        if floor > 0 {
            sky.draw_rain(canvas, window, &mine.ground, floor);
        }
        canvas.list.pass("signs");
        stage.draw_orders(canvas);
        stage.draw_signs(canvas);
        let lens = Lens { origin: window.origin, size: window.size, blend, vision: NightVision::default() };
        self.particles.draw(canvas, &lens);
        self.particles.words.draw(canvas, &lens);
        canvas.list.pass("hud");
        self.hand.knobs.clear();
        self.hand.panels.clear();
        if with_hud {
            stage.draw_hand(canvas, &self.hand);
            self.draw_alarm(canvas, mine);
            hud::Hud {
                mine,
                rules,
                sheets: &self.sheets,
                hand: &mut self.hand,
                labels: self.labels.as_ref(),
            }
            .draw(canvas);
            self.herald.draw(canvas, None);
        }
    }

    fn choice_focus(&self) -> usize {
        self.hand.knobs.focus
    }

    fn is_gazing(&self, _: &Game, _: &Rules) -> bool {
        false
    }

    fn ear(&self) -> Option<Cell> {
        Some(self.window.cell_at((self.window.size.0 / 2, self.window.size.1 / 2)))
    }

    fn stand_back(&mut self) {
        self.is_overview = true;
    }

    fn draw_diagram(&self, canvas: &mut Canvas, game: &Game, diagram: Diagram) {
        let (Diagram::Chunks, Some(mine)) = (diagram, game.mine()) else { return };
        let on_screen = |patch: Rect| {
            self.window.rect(Cell::new(patch.x, patch.y), Cell::new(patch.right() - 1, patch.bottom() - 1))
        };
        for y in (0..mine.ground.height).step_by(CHUNK as usize) {
            for x in (0..mine.ground.width).step_by(CHUNK as usize) {
                draw_outline(canvas, on_screen(Rect::new(x, y, CHUNK, CHUNK)), Color::hex(0x50f0e0));
            }
        }
        for &patch in &self.chunks.rebuilt {
            canvas.list.shade(on_screen(patch), Color::hex(0xff5030), 110);
        }
    }

    fn census(&self, game: &Game, rules: &Rules) -> Census {
        let Some(mine) = game.mine() else { return Census::default() };
        let sight = self.window.sight().intersection(Rect::new(0, 0, mine.ground.width, mine.ground.height));
        let blocks = (sight.x..sight.right())
            .map(|x| (sight.bottom() - self.skyline[x as usize].max(sight.y)).max(0) as usize)
            .sum();
        let lamps = mine.fittings.values().map(|fitting| rules.mine.builds[&fitting.role].glow);
        let lights_on_map = lamps
            .chain(mine.plants.values().map(|plant| rules.mine.plants[&plant.kind].glow))
            .flatten()
            .count();
        Census { blocks, lights_on_map, ..Census::default() }
    }
}
