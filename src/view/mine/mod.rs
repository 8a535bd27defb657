//! The mine on the screen, and its controls.

mod buildings;
mod camera;
mod chunks;
mod controls;
mod dangers;
mod dwarves;
mod enemies;
mod feedback;
mod hud;
mod indicators;
mod light;
mod liquids;
mod map;
mod map_colors;
mod missiles;
mod monster;
mod orders;
mod scenery;
mod sheets;
mod sky;
mod sprites;

use camera::{MineCamera, MineViewport};
use chunks::ChunkCache;
use controls::MineControls;
use map_colors::MAP_AMBIENT;
use missiles::MineMissiles;
use sheets::MineSheets;
use sky::Sky;
use sprites::MineScene;

use super::camera::Projection;
use super::canvas::{Canvas, ink};
use super::diagram::Diagram;
use super::hud::{Banners, ControlLabels};
use super::input::{Input, Preferences};
use super::particles::Particles;
use super::place::{FrameCounts, PlaceView, ViewContext};
use super::shapes::draw_outline;
use crate::art::Art;
use crate::content::biome::CHUNK;
use crate::content::{FileError, Files, Rules};
use crate::raster::{BlockView, Color, NightVision, Rect};
use crate::sim::mine::{Cell, Mine};
use crate::sim::{Command, Event, Game};

/// The light on everything when zoomed in, hidden ground too.
const AMBIENT: Color = Color::hex(0x34323f);
/// The overview shows this many rows, from this one down.
const OVERVIEW: (i32, i32) = (360, 22);

pub(crate) struct MineView {
    sheets: MineSheets,
    chunks: ChunkCache,
    camera: MineCamera,
    /// As last drawn.
    viewport: MineViewport,
    is_overview: bool,
    /// For each column, the first row that hid the sky on arrival.
    skyline: Vec<i32>,
    controls: MineControls,
    hud: hud::MineHudState,
    labels: Option<ControlLabels>,
    banners: Banners,
    particles: Particles,
    missiles: MineMissiles,
    hurt: Vec<(Cell, u8)>,
    /// In pixels.
    shake: f32,
    rain: f32,
    flash: f32,
    struck_at: u32,
}

impl MineView {
    pub fn new(mine: &Mine, rules: &Rules, art: &Art, files: &Files) -> Result<Self, FileError> {
        let (ground, mut camera) = (&mine.ground, MineCamera::on(mine.gate.moved(0, 3)));
        // What is built in the open does not count, as there is sky below it.
        let skyline =
            |x| (0..ground.height).rev().find(|&y| ground.at(Cell::new(x, y)).wall == 0).map_or(0, |y| y + 1);
        Ok(Self {
            sheets: MineSheets::find(art, rules)?,
            chunks: ChunkCache::new(ground, &rules.mine, files)?,
            viewport: camera.viewport(ground, (640, 360), 0.0),
            camera,
            is_overview: false,
            skyline: (0..ground.width).map(skyline).collect(),
            controls: MineControls::new(),
            hud: hud::MineHudState::new(art)?,
            labels: None,
            banners: Banners::default(),
            particles: Particles::default(),
            missiles: MineMissiles::default(),
            hurt: Vec::new(),
            shake: 0.0,
            rain: f32::from(mine.weather.is_raining),
            flash: 0.0,
            struck_at: 0,
        })
    }

    /// The screen row below which no sky shows.
    fn sky_floor(&self, canvas: &Canvas) -> i32 {
        let visible = self.viewport.visible();
        let columns = self.skyline.iter().skip(visible.x.max(0) as usize).take(visible.w as usize);
        self.viewport.foot(Cell::new(0, columns.max().map_or(0, |&row| row)), 1).1.min(canvas.height)
    }
}

impl PlaceView for MineView {
    fn control(
        &mut self,
        input: &Input,
        _: &Preferences,
        world: ViewContext,
        commands: &mut Vec<Command>,
    ) -> bool {
        ControlLabels::refresh(&mut self.labels, input, world.text);
        let side = self.camera.side;
        let wants_menu = world.game.mine().is_some_and(|mine| {
            self.controls.control(input, mine, (&mut self.camera, self.viewport), commands)
        });
        if self.camera.side != side {
            self.particles = Particles::default();
        }
        wants_menu
    }

    fn follow_commands(&mut self, commands: &[Command]) {
        self.controls.follow(commands);
    }

    fn tick(&mut self, world: ViewContext, events: &[Event]) {
        let Some(mine) = world.game.mine() else { return };
        self.controls.tick(&mut self.camera, self.viewport, mine);
        self.camera.tick();
        self.hud.tick();
        self.particles.tick();
        self.missiles.tick();
        self.shake = (self.shake - 0.2).max(0.0);
        self.banners.tick(events, world.text);
        self.hurt.retain_mut(|(_, left)| std::mem::replace(left, left.saturating_sub(1)) > 1);
        self.rain = (self.rain + if mine.weather.is_raining { 0.004 } else { -0.004 }).clamp(0.0, 1.0);
        self.flash = (self.flash - 0.05).max(0.0);
        for event in events {
            if let Event::Mine(news) = event {
                self.announce_event(news, mine, world.text);
                self.show_event(news, world);
            }
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, all_rules: &Rules, blend: f32, with_hud: bool) {
        let (Some(mine), rules) = (game.mine(), &all_rules.mine) else { return };
        if self.is_overview {
            self.camera = MineCamera::on(Cell::new(mine.gate.x, OVERVIEW.1 + OVERVIEW.0 / 2));
            self.camera.side = (canvas.height / OVERVIEW.0).clamp(1, 7);
        }
        self.viewport = self.camera.viewport(&mine.ground, (canvas.width, canvas.height), blend);
        let flash = self.flash * self.flash * f32::from(canvas.preferences.flash) / 100.0;
        let sky = Sky {
            hour: mine.weather.hour.share_of(rules.colony.day),
            rain: self.rain,
            flash,
            age: mine.age,
            struck_at: self.struck_at,
        };
        // The pointer goes by the viewport that does not shake.
        let mut viewport = self.viewport;
        let shake = (self.shake * f32::from(canvas.preferences.shake) / 100.0) as i32;
        viewport.origin.1 += if game.ticks % 4 < 2 { shake } else { -shake };
        let mut view = BlockView::new(viewport.origin, viewport.side as u8);
        (view.day, view.ambient) = (sky.daylight(), if view.is_near() { AMBIENT } else { MAP_AMBIENT });
        let map = canvas.art.block_map;
        self.chunks.refresh(
            mine,
            rules,
            viewport.visible().inset(-8),
            view.is_near(),
            canvas.art.atlas.block_map_mut(map),
        );
        let scene = MineScene {
            mine,
            rules,
            all_rules,
            hero: &game.hero,
            clock: game.ticks as u32,
            sheets: &self.sheets,
            viewport,
            view,
            hurt: &self.hurt,
            chosen: self.controls.dwarf,
        };

        canvas.list.pass("sky");
        let (floor, world) = (
            self.sky_floor(canvas),
            viewport.rect(Cell::new(0, 0), Cell::new(mine.ground.width - 1, mine.ground.height - 1)),
        );
        if floor > 0 {
            sky.draw(canvas, viewport, &self.sheets.sky, floor);
            scene.draw_trees(canvas);
        }
        canvas.list.pass("blocks");
        canvas.list.fill(Rect { y: world.bottom(), ..canvas.bounds() }, ink::NIGHT);
        canvas.list.blocks(map, view);
        canvas.list.pass("things");
        scene.draw_monster_at_gate(canvas);
        if view.is_near() {
            scene.draw_scenery(canvas);
            scene.draw_buildings(canvas);
            scene.draw_loose_things(canvas);
            scene.draw_enemies(canvas);
            scene.draw_monster(canvas);
            scene.draw_dwarves(canvas);
            canvas.list.pass("water");
            scene.draw_liquids(canvas);
        } else {
            scene.draw_map_buildings(canvas);
        }
        if floor > 0 {
            sky.draw_rain(canvas, viewport, &mine.ground, floor);
        }
        canvas.list.pass("signs");
        scene.draw_orders(canvas);
        if view.is_near() {
            scene.draw_hints(canvas);
            scene.draw_dangers(canvas);
            self.missiles.draw(canvas, &scene);
            scene.draw_indicators(canvas);
        } else {
            scene.draw_map_marks(canvas);
        }
        let projection = Projection {
            origin: viewport.origin,
            size: viewport.size,
            blend,
            vision: NightVision::default(),
        };
        self.particles.draw(canvas, &projection);
        self.particles.texts.draw(canvas, &projection);
        canvas.list.pass("hud");
        self.controls.buttons.clear();
        self.controls.panels.clear();
        if with_hud {
            scene.draw_cursor(canvas, &self.controls);
            self.hud.refresh(mine, rules);
            hud::MineHud {
                mine,
                rules,
                sheets: &self.sheets,
                hero: &game.hero,
                state: &self.hud,
                chunks: &self.chunks,
                viewport,
                has_banner: self.banners.is_showing(),
                controls: &mut self.controls,
                labels: self.labels.as_ref(),
            }
            .draw(canvas);
            self.banners.draw(canvas, None);
        }
    }

    fn choice_focus(&self) -> usize {
        self.controls.buttons.focus
    }

    fn is_gazing(&self, _: &Game, _: &Rules) -> bool {
        false
    }

    fn ear(&self) -> Option<Cell> {
        Some(self.viewport.cell_at((self.viewport.size.0 / 2, self.viewport.size.1 / 2)))
    }

    fn zoom_out(&mut self) {
        self.is_overview = true;
    }

    fn draw_diagram(&self, canvas: &mut Canvas, game: &Game, diagram: Diagram) {
        let (Diagram::Chunks, Some(mine)) = (diagram, game.mine()) else { return };
        let on_screen = |patch: Rect| {
            self.viewport.rect(Cell::new(patch.x, patch.y), Cell::new(patch.right() - 1, patch.bottom() - 1))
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

    fn frame_counts(&self, game: &Game, rules: &Rules) -> FrameCounts {
        let Some(mine) = game.mine() else { return FrameCounts::default() };
        let visible =
            self.viewport.visible().intersection(Rect::new(0, 0, mine.ground.width, mine.ground.height));
        let blocks = (visible.x..visible.right())
            .map(|x| (visible.bottom() - self.skyline[x as usize].max(visible.y)).max(0) as usize)
            .sum();
        let lamps = mine.buildings.values().map(|placed| rules.mine.builds[&placed.building].glow);
        let lights_on_map = lamps
            .chain(mine.plants.values().map(|plant| rules.mine.plants[&plant.kind].glow))
            .flatten()
            .count();
        FrameCounts { blocks, lights_on_map, ..FrameCounts::default() }
    }
}
