//! The moor on the screen. Its `draw` lists the passes of a frame from first to last.

mod cast;
mod controls;
mod hud;
mod pick;
mod scenery;
mod sheets;
mod signs;
mod sky;
mod sweep;

use hud::Overlay;
use scenery::Scenery;
use sheets::Sheets;
use sky::Lighting;

use super::camera::Lens;
use super::canvas::Canvas;
use super::controls::Controls;
use super::diagram::{self, Diagram};
use super::feedback::Feedback;
use super::figures::Figures;
use super::hud::Labels;
use super::input::{Action, Input, Preferences};
use super::place::{Census, PlaceView, World};
use crate::art::Art;
use crate::content::moor::MoorRules;
use crate::content::{FileError, Rules};
use crate::raster::Color;
use crate::sim::moor::{Moor, Stage};
use crate::sim::skirmish::Point;
use crate::sim::{Command, Event, Game, Hero, Target};

const BLOOD: Color = Color::hex(0xc42a2a);
const TICKS_PER_WAVE: u32 = 11;
/// How much of the way the eyelid moves in a tick.
const BLINK: f32 = 0.14;

pub(crate) struct MoorView {
    sheets: Sheets,
    scenery: Scenery,
    feedback: Feedback,
    overlay: Overlay,
    controls: Controls,
    /// How far the eye has shut, from 0 to 1.
    lid: f32,
    /// The last frame's projection.
    lens: Option<Lens>,
    figures: Figures,
    lighting: Lighting,
}

/// One frame's view of the game, which each pass reads.
struct Scene<'a> {
    moor: &'a Moor,
    hero: &'a Hero,
    rules: &'a MoorRules,
    sheets: &'a Sheets,
    lens: Lens,
    nightfall: f32,
    /// The player's flash setting, from 0 to 1.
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
    pub fn new(moor: &Moor, rules: &Rules, art: &Art) -> Result<Self, FileError> {
        let (sheets, layout) = (Sheets::find(art, rules)?, &moor.land.layout);
        Ok(Self {
            scenery: Scenery::grow(layout, &sheets),
            feedback: Feedback::new(moor.monster.body.at, sheets.effect, BLOOD),
            sheets,
            overlay: Overlay::new(layout),
            controls: Controls::default(),
            lid: 0.0,
            lens: None,
            figures: Figures::default(),
            lighting: Lighting::default(),
        })
    }

    fn hovered_spot(&self, moor: &Moor) -> Option<Point> {
        match self.controls.hovered? {
            Target::Foe(id) => moor.knight(id).map(|knight| knight.body.at),
            Target::Fixture(id) => moor.fixture(id).map(|fixture| fixture.at),
            Target::Pile(..) => None,
        }
    }
}

impl PlaceView for MoorView {
    fn control(
        &mut self,
        input: &Input,
        preferences: &Preferences,
        world: World,
        commands: &mut Vec<Command>,
    ) -> bool {
        let Some(game) = world.game.hunt() else { return false };
        Labels::learn(&mut self.overlay.labels, input, world.text);
        if game.moor.monster.manual != preferences.manual_night {
            commands.push(Command::Manual(preferences.manual_night));
        }
        self.read(input, game, &world.rules.moor, commands);
        self.controls.is_asked(Action::Pause, input)
    }

    fn tick(&mut self, world: World, events: &[Event]) {
        let Some(game) = world.game.hunt() else { return };
        let monster = &game.moor.monster;
        self.lid = (self.lid + if monster.eye_shut { BLINK } else { -BLINK }).clamp(0.0, 1.0);
        self.feedback.tick(monster.body.at, events, world.text);
        self.overlay.tick(game, &world.rules.moor, events, world.text);
    }

    fn choice_focus(&self) -> usize {
        self.overlay.picker.focus
    }

    fn is_gazing(&self, game: &Game, rules: &Rules) -> bool {
        let is_hunting = |moor: &Moor| moor.stage == Stage::Playing && moor.clock.is_dark(&rules.moor.hunt);
        self.controls.hovered_slot.is_none() && game.hunt().is_some_and(|game| is_hunting(game.moor))
    }

    fn draw_diagram(&self, canvas: &mut Canvas, game: &Game, diagram: Diagram) {
        if let (Diagram::TileNumbers, Some(game), Some(lens)) = (diagram, game.hunt(), &self.lens) {
            diagram::draw_tile_numbers(canvas, lens, |x, y| game.moor.land.layout.tile(x, y));
        }
    }

    fn census(&self, game: &Game, rules: &Rules) -> Census {
        let (Some(game), Some(lens)) = (game.hunt(), self.lens) else { return Census::default() };
        let knights = game.moor.knights.iter().filter(|knight| lens.sees(lens.feet(&knight.body), 0)).count();
        Census { knights, lights_on_map: game.moor.flames(&rules.moor).count(), ..Census::default() }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, rules: &Rules, blend: f32, with_hud: bool) {
        let Some(game) = game.hunt() else { return };
        let (moor, rules, preferences) = (game.moor, &rules.moor, canvas.preferences);
        let is_waiting = moor.is_waiting();
        let nightfall = sky::nightfall(&moor.clock, &rules.hunt);
        let lens = self.feedback.camera.lens(
            &moor.monster.body,
            (canvas.width, canvas.height),
            if is_waiting { 1.0 } else { blend },
            f32::from(preferences.shake) / 100.0,
            sky::night_vision(nightfall, preferences, game.ticks as u32),
        );
        self.lens = Some(lens);
        let (flash, hovered_spot) = (f32::from(preferences.flash) / 100.0, self.hovered_spot(moor));
        let scene = Scene {
            moor,
            hero: game.hero,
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
            scene.draw_light(canvas.list, &mut self.lighting, self.lid, preferences.classic_night);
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
        self.feedback.particles.draw(canvas, &lens);

        canvas.list.pass("night vision");
        canvas.list.night_vision(lens.vision);

        if with_hud {
            canvas.list.pass("hud");
            self.feedback.particles.words.draw(canvas, &lens);
            self.overlay.draw(canvas, &scene, self.controls.hovered_slot, self.feedback.pain);
        }
    }
}
