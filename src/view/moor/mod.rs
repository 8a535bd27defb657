//! The moor on the screen. [`MoorView::draw`] lists the passes of a frame from first to last.

mod cast;
mod controls;
mod feedback;
mod hud;
mod pick;
mod scenery;
mod sheets;
mod signs;
mod sky;

use controls::Controls;
use hud::Overlay;
use scenery::Scenery;
use sheets::Sheets;

use super::camera::{Camera, Lens};
use super::canvas::Canvas;
use super::figures::Figures;
use super::light::Lamps;
use super::particles::Particles;
use crate::art::Art;
use crate::content::moor::MoorRules;
use crate::content::{FileError, Rules, Text};
use crate::raster::Color;
use crate::sim::moor::{Moor, Stage};
use crate::sim::skirmish::Point;
use crate::sim::{Event, Game, Hero};

const TICKS_PER_WAVE: u32 = 11;
/// How much of the way the eyelid moves in a tick.
const BLINK: f32 = 0.14;

/// All that the picture remembers between frames. The rules never see it.
pub(crate) struct MoorView {
    sheets: Sheets,
    scenery: Scenery,
    camera: Camera,
    particles: Particles,
    overlay: Overlay,
    controls: Controls,
    /// How far the eye has shut, and how fresh the last wound is, each from 0 to 1.
    lid: f32,
    pain: f32,
    /// What the last frame was drawn through.
    lens: Option<Lens>,
    figures: Figures,
    lamps: Lamps,
}

/// One frame's view of the game, which each pass reads.
struct Scene<'a> {
    moor: &'a Moor,
    hero: &'a Hero,
    rules: &'a MoorRules,
    sheets: &'a Sheets,
    lens: Lens,
    nightfall: f32,
    /// The share of flashing that the player wants.
    flash: f32,
    /// Where the thing under the pointer stands.
    hovered_spot: Option<Point>,
}

impl Scene<'_> {
    fn is_dark(&self) -> bool {
        self.moor.clock.is_dark(&self.rules.hunt)
    }
}

impl MoorView {
    pub fn new(game: &Game, rules: &Rules, art: &Art) -> Result<Self, FileError> {
        let (sheets, layout) = (Sheets::find(art, rules)?, &game.moor.land.layout);
        Ok(Self {
            scenery: Scenery::grow(layout, &sheets),
            sheets,
            camera: Camera::on(game.moor.monster.body.at),
            particles: Particles::default(),
            overlay: Overlay::new(layout),
            controls: Controls::default(),
            lid: 0.0,
            pain: 0.0,
            lens: None,
            figures: Figures::default(),
            lamps: Lamps::default(),
        })
    }

    /// Follows one tick of the game.
    pub fn tick(&mut self, game: &Game, rules: &MoorRules, events: &[Event], text: &Text) {
        let monster = &game.moor.monster;
        self.camera.follow(monster.body.at);
        self.particles.tick();
        self.lid = (self.lid + if monster.eye_shut { BLINK } else { -BLINK }).clamp(0.0, 1.0);
        self.pain = (self.pain - 0.06).max(0.0);
        for event in events {
            self.answer(event, game, text);
        }
        self.overlay.tick(game, rules, events, text);
    }

    pub fn knights_in_frame(&self, game: &Game) -> usize {
        let knights = game.moor.knights.iter();
        knights.filter(|knight| self.lens.is_some_and(|lens| lens.sees(lens.feet(&knight.body), 0))).count()
    }

    /// Records a frame `blend` of the way from the last tick but one to the last.
    pub fn draw(&mut self, canvas: &mut Canvas, game: &Game, rules: &MoorRules, blend: f32, with_hud: bool) {
        let (moor, preferences) = (&game.moor, canvas.preferences);
        let is_waiting = matches!(moor.stage, Stage::Choosing(_) | Stage::Won);
        let nightfall = sky::nightfall(&moor.clock, &rules.hunt);
        let lens = self.camera.lens(
            &moor.monster.body,
            (canvas.width, canvas.height),
            if is_waiting { 1.0 } else { blend },
            f32::from(preferences.shake) / 100.0,
            sky::night_vision(nightfall, preferences, game.ticks as u32),
        );
        self.lens = Some(lens);
        let (flash, hovered_spot) = (f32::from(preferences.flash) / 100.0, self.controls.hovered_spot(moor));
        let scene = Scene {
            moor,
            hero: &game.hero,
            rules,
            sheets: &self.sheets,
            lens,
            nightfall,
            flash,
            hovered_spot,
        };

        if self.lid < 1.0 {
            canvas.list.pass("ground");
            let (ground, atlas, wave) =
                (&mut *canvas.ground, &mut canvas.art.atlas, moor.age / TICKS_PER_WAVE);
            let tile = |x, y| ground.tile(atlas, moor.land.layout.tile(x, y), x, y, wave);
            canvas.list.ground(lens.origin.0, lens.origin.1, lens.frame_size(), tile);

            canvas.list.pass("decals");
            self.scenery.draw_flat(canvas.list, canvas.art, &lens);
            scene.draw_corpses(canvas.list, canvas.art);

            self.figures.clear();
            self.scenery.add_standing(
                &mut self.figures,
                canvas.art,
                &lens,
                lens.feet(&moor.monster.body),
                moor.age,
            );
            scene.add_cast(&mut self.figures, canvas.art);
            canvas.list.pass("shadows");
            self.figures.draw_shadows(canvas.list);
            canvas.list.pass("warnings");
            scene.draw_ground_signs(canvas.list, canvas.art);
            canvas.list.pass("sprites");
            self.figures.draw_bodies(canvas.list);

            canvas.list.pass("light");
            scene.draw_light(canvas.list, &mut self.lamps, self.lid, preferences.classic_night);
        } else {
            canvas.list.pass("darkness");
            canvas.list.fill(canvas.bounds(), Color::BLACK);
        }

        canvas.list.pass("effects");
        if self.lid > 0.0 {
            scene.draw_sounds(canvas.list, canvas.art, self.lid);
        }
        if self.lid < 0.5 {
            if nightfall > 0.0 {
                self.figures.draw_glows(canvas.list);
            }
            scene.draw_air_signs(canvas.list, canvas.art);
        }
        self.particles.draw(canvas, &lens);

        canvas.list.pass("night vision");
        canvas.list.night_vision(lens.vision);

        if with_hud {
            canvas.list.pass("hud");
            self.overlay.draw(canvas, &scene, &self.controls, self.pain);
        }
    }
}
