//! The moor on the screen. Its `draw` lists the passes of a frame from first to last.

mod controls;
mod hud;
mod indicators;
mod knight_signs;
mod lashes;
mod noise_rows;
mod pick;
mod pieces;
mod scenery;
mod sheets;
mod siege;
mod sky;
mod sprites;
#[cfg(test)]
mod tests;
mod weather;

use std::collections::BTreeSet;

use hud::MoorHud;
use pieces::MissionSheets;
pub(crate) use pieces::find_objective_sheets;
use scenery::Scenery;
use sheets::MoorSheets;
pub(crate) use sheets::find_region_sheets;
use sky::Lighting;
use weather::WeatherView;

use smallvec::SmallVec;

use super::camera::Projection;
use super::canvas::Canvas;
use super::controls::CombatControls;
use super::depth_sort::SpriteQueue;
use super::diagram::{self, Diagram};
use super::feedback::Feedback;
use super::fight::{FightScene, ZoneShapes};
use super::input::{Input, Preferences};
use super::outlines::Outlines;
use super::place::{FrameCounts, PlaceView, ViewContext};
use super::telegraph::Warnings;
use crate::art::Art;
use crate::content::moor::MoorRules;
use crate::content::region::MoorRegion;
use crate::content::{FileError, Rules};
use crate::raster::Color;
use crate::sim::moor::{Knight, Moor, MoorStage};
use crate::sim::skirmish::{Arena, Point};
use crate::sim::{Command, Event, Game, Hero};

const BLOOD: Color = Color::hex(0xc42a2a);
const TICKS_PER_WAVE: u32 = 11;
/// How much of the way the eyelid moves in a tick.
const BLINK_SPEED: f32 = 0.14;

pub(crate) struct MoorView {
    sheets: MoorSheets,
    mission_sheets: Option<MissionSheets>,
    scenery: Scenery,
    weather: WeatherView,
    feedback: Feedback,
    hud: MoorHud,
    controls: CombatControls,
    /// How far the eye has shut, from 0 to 1.
    lid: f32,
    /// The day whose knights' sheets are held.
    prefetched_for: u32,
    /// The last frame's projection.
    projection: Option<Projection>,
    sprites: SpriteQueue,
    outlines: Outlines,
    warnings: Warnings,
    zones: ZoneShapes,
    lighting: Lighting,
    forms: siege::FormPrefetch,
}

/// One frame's view of the game, which each pass reads.
struct MoorScene<'a> {
    moor: &'a Moor,
    hero: &'a Hero,
    rules: &'a MoorRules,
    region: &'a MoorRegion,
    sheets: &'a MoorSheets,
    mission_sheets: Option<&'a MissionSheets>,
    fight: FightScene<'a, Moor>,
    projection: Projection,
    /// Those in view.
    knights: SmallVec<[&'a Knight; 256]>,
    nightfall: f32,
    /// The player's flash setting, from 0 to 1.
    flash: f32,
    /// Where the thing under the pointer stands.
    hovered_spot: Option<Point>,
}

impl MoorScene<'_> {
    fn is_dark(&self) -> bool {
        self.moor.clock.is_dark(&self.rules.hunt)
    }
}

impl MoorView {
    pub fn new(moor: &Moor, hero: &Hero, rules: &Rules, art: &Art) -> Result<Self, FileError> {
        let mut sheets = MoorSheets::find(art, rules)?;
        sheets.siege = moor.siege.as_ref().map(|_| siege::SiegeSheets::find(art, &rules.moor)).transpose()?;
        sheets.fight.prefetch_for(art, hero, rules);
        sheets::prefetch_knights(art, moor, &rules.moor);
        Ok(Self {
            scenery: Scenery::new(moor, &rules.moor, art)?,
            weather: WeatherView::new(moor.region(&rules.moor), art)?,
            feedback: Feedback::new(moor.monster.body.at, sheets.fight.effect, BLOOD),
            sheets,
            hud: MoorHud::new(moor, &rules.moor),
            mission_sheets: moor
                .mission(&rules.moor)
                .map(|mission| MissionSheets::find(art, mission))
                .transpose()?,
            controls: CombatControls::default(),
            lid: 0.0,
            prefetched_for: moor.muster_day(),
            projection: None,
            sprites: SpriteQueue::default(),
            outlines: Outlines::default(),
            warnings: Warnings::default(),
            zones: ZoneShapes::default(),
            lighting: Lighting::default(),
            forms: Default::default(),
        })
    }

    fn hovered_spot(&self, moor: &Moor) -> Option<Point> {
        moor.position_of(self.controls.hovered?)
    }
}

impl PlaceView for MoorView {
    fn control(
        &mut self,
        input: &Input,
        preferences: &Preferences,
        world: ViewContext,
        commands: &mut Vec<Command>,
    ) -> bool {
        self.read(input, preferences, world, commands)
    }

    fn tick(&mut self, world: ViewContext, events: &[Event]) {
        let Some(game) = world.game.hunt() else { return };
        let monster = &game.moor.monster;
        self.lid = (self.lid + if monster.eye_shut { BLINK_SPEED } else { -BLINK_SPEED }).clamp(0.0, 1.0);
        self.feedback.tick(world, &self.sheets.fight, events);
        knight_signs::show_events(&mut self.feedback, &self.sheets, events);
        siege::show_events(&mut self.feedback, (game.moor, world), self.sheets.fight.effect, events);
        if let Some(mission) = game.moor.mission(&world.rules.moor) {
            pieces::show_news(&mut self.feedback, mission, &self.sheets.fight.effect, events);
        }
        self.hud.tick(game, world.rules, events, world.text);
    }

    fn share_lessons(&mut self, learnt: &mut BTreeSet<String>) {
        self.hud.tutorial.share(learnt);
    }

    fn choice_focus(&self) -> usize {
        self.hud.picker.focus
    }

    fn is_gazing(&self, game: &Game, rules: &Rules) -> bool {
        let is_hunting =
            |moor: &Moor| moor.stage == MoorStage::Playing && moor.clock.is_dark(&rules.moor.hunt);
        self.controls.hovered_slot.is_none() && game.hunt().is_some_and(|game| is_hunting(game.moor))
    }

    fn draw_diagram(&self, canvas: &mut Canvas, game: &Game, diagram: Diagram) {
        if let (Diagram::TileNumbers, Some(game), Some(projection)) = (diagram, game.hunt(), &self.projection)
        {
            diagram::draw_tile_numbers(canvas, projection, |x, y| game.moor.land.layout.tile(x, y));
        }
    }

    fn frame_counts(&self, game: &Game, rules: &Rules) -> FrameCounts {
        let (Some(game), Some(projection)) = (game.hunt(), self.projection) else {
            return FrameCounts::default();
        };
        let knights = game
            .moor
            .knights
            .iter()
            .filter(|knight| projection.is_visible(projection.feet(&knight.body), 0))
            .count();
        FrameCounts {
            knights,
            lights_on_map: game.moor.flames(&rules.moor).count(),
            ..FrameCounts::default()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, rules: &Rules, blend: f32, with_hud: bool) {
        let Some(game) = game.hunt() else { return };
        let (moor, preferences) = (game.moor, canvas.preferences);
        if std::mem::replace(&mut self.prefetched_for, moor.muster_day()) != moor.muster_day() {
            sheets::prefetch_knights(canvas.art, moor, &rules.moor);
        }
        self.forms.update(moor, &rules.moor, canvas.art);
        let is_waiting = moor.is_waiting();
        let nightfall = sky::nightfall(&moor.clock, &rules.moor.hunt);
        let projection = self.feedback.camera.projection(
            &moor.monster.body,
            (canvas.width, canvas.height),
            if is_waiting { 1.0 } else { blend },
            f32::from(preferences.shake) / 100.0,
            sky::night_vision(nightfall, preferences, game.ticks as u32),
        );
        self.projection = Some(projection);
        let (flash, hovered_spot) = (f32::from(preferences.flash) / 100.0, self.hovered_spot(moor));
        let is_shown =
            |knight: &&Knight| projection.is_visible(projection.feet(&knight.body), sprites::REACH);
        let scene = MoorScene {
            knights: moor.knights.iter().filter(is_shown).collect(),
            moor,
            hero: game.hero,
            rules: &rules.moor,
            region: moor.region(&rules.moor),
            sheets: &self.sheets,
            mission_sheets: self.mission_sheets.as_ref(),
            fight: FightScene {
                arena: moor,
                hero: game.hero,
                rules,
                sheets: &self.sheets.fight,
                projection,
                flash,
            },
            projection,
            nightfall,
            flash,
            hovered_spot,
        };

        // Daylight is mild enough to fall on everything. Moon and fire would rob the fighters of their colours.
        let lights_ground_first = nightfall > 0.0 && !preferences.classic_night;
        if self.lid < 1.0 {
            self.scenery.draw_ground(canvas, &moor.land.layout, &projection, moor.age / TICKS_PER_WAVE);
            self.weather.draw_tracks(canvas.list, canvas.art, &scene);
            self.sprites.clear();
            self.scenery.add_standing(&mut self.sprites, canvas, &scene);
            scene.add_village(&mut self.sprites, canvas.art);
            scene.draw_traps(canvas.list, canvas.art);
            scene.draw_corpses(canvas.list, canvas.art);
            scene.add_creatures(&mut self.sprites, canvas.art);
            self.weather.veil_enemies(&mut self.sprites, &scene);
            scene.add_pieces(&mut self.sprites, canvas.art);
            canvas.list.pass("shadows");
            self.sprites.draw_shadows(canvas.list);
            if lights_ground_first {
                canvas.list.pass("light");
                scene.draw_light(canvas.list, &mut self.lighting, self.lid, false);
                scene.light_sprites(&mut self.sprites, &self.lighting, self.lid);
            }
            self.weather.add_blazes(&mut self.sprites, canvas.art, &scene);
            canvas.list.pass("zones");
            scene.draw_knight_lights(canvas.list);
            scene.fight.draw_ground(canvas.list, canvas.art, &mut self.zones);
            canvas.list.pass("warnings");
            if self.lid < 0.5 {
                scene.gather_warnings(&mut self.warnings);
                self.warnings.draw_areas(canvas.list);
                self.weather.draw_fire_warnings(canvas.list, &scene);
                scene.draw_piece_rings(canvas.list);
                scene.draw_ground_indicators(canvas.list, canvas.art);
                scene.fight.draw_aiming_mark(canvas.list, self.controls.aiming_mark);
            }
            canvas.list.pass("sprites");
            self.outlines.add_to(&mut self.sprites, &canvas.art.atlas);
            self.sprites.draw_bodies(canvas.list);
            if !lights_ground_first {
                canvas.list.pass("light");
                scene.draw_light(canvas.list, &mut self.lighting, self.lid, preferences.classic_night);
            }
        } else {
            canvas.list.pass("darkness");
            canvas.list.fill(canvas.bounds(), Color::BLACK);
        }

        canvas.list.pass("effects");
        if self.lid > 0.0 {
            scene.draw_sounds(canvas.list, canvas.art, self.lid);
        }
        if self.lid < 0.5 {
            scene.draw_blindness(canvas.list, canvas.art);
            if nightfall > 0.0 && !lights_ground_first {
                self.sprites.draw_glows(canvas.list);
            }
            self.weather.draw_air(canvas.list, canvas.art, &scene);
            self.warnings.draw_edges(canvas.list);
            scene.fight.draw_aiming_line(canvas.list, self.controls.aiming_mark);
            scene.draw_siege_air(canvas.list, canvas.art);
            scene.draw_piece_marks(canvas.list, canvas.art);
            scene.draw_air_indicators(canvas.list, canvas.art);
            self.outlines.draw_monster(canvas.list, &canvas.art.atlas);
        }
        self.feedback.particles.draw(canvas, &projection);
        lashes::draw(canvas, sky::lid_closure(&projection.vision), game.ticks as u32);

        canvas.list.pass("night vision");
        canvas.list.night_vision(projection.vision);

        if with_hud {
            canvas.list.pass("hud");
            self.feedback.particles.texts.draw_in(canvas, &projection, scene.label_layout(canvas.art));
            self.hud.draw(canvas, &scene, &self.controls, self.feedback.damage_flash);
        }
    }
}
