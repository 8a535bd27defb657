//! The crypt on the screen. Its `draw` lists the passes of a frame from first to last.
//!
//! The floor is drawn unlit and then lit in one pass. Whatever stands on it brings its own light, so that a wall
//! is lit by the room that it faces and not by the floor that it covers.

mod compass;
mod controls;
mod cutscene;
mod drop_label;
mod drops;
mod effects;
mod flames;
mod flood;
mod fog;
mod hud;
mod indicators;
mod overview;
mod props;
mod puzzles;
mod secrets;
mod shading;
mod sheets;
mod sprites;
mod walls;
mod wares;

use std::collections::BTreeSet;

use compass::GoalCompass;
use drops::FloorDrops;
use effects::CryptEffects;
use flood::Flood;
use fog::Fog;
use hud::CryptHud;
pub(crate) use overview::draw_level;
use shading::{LitLevel, SmoothLight};
use sheets::CryptSheets;
use walls::{WallGrid, WallPainter};
use wares::WareIcons;

use smallvec::SmallVec;

use super::camera::Projection;
use super::canvas::Canvas;
use super::controls::CombatControls;
use super::depth_sort::SpriteQueue;
use super::diagram::{self, Diagram};
use super::feedback::Feedback;
use super::fight::{FightScene, ZoneShapes};
use super::input::{Input, Preferences};
use super::inventory::InventoryScreen;
use super::outlines::Outlines;
use super::place::{FrameCounts, PlaceView, ViewContext};
use super::telegraph::Warnings;
use crate::art::Art;
use crate::content::crypt::CryptRules;
use crate::content::effect::Element;
use crate::content::{FileError, Id, Rules};
use crate::raster::{Color, NightVision};
use crate::sim::crypt::level::tile_of;
use crate::sim::crypt::{Creature, Crypt};
use crate::sim::skirmish::Point;
use crate::sim::{Command, Event, FixtureId, Game, Hero, Target};

const BONE_DUST: Color = Color::hex(0xc8bc98);
/// No sprite, with its weapon and shadow, extends further than this from its feet.
const REACH: i32 = 90;

pub(crate) struct CryptView {
    sheets: CryptSheets,
    level_view: LevelView,
    hud: CryptHud,
    effects: CryptEffects,
    inventory: InventoryScreen,
    was_browsing: bool,
    /// The level has changed since the last frame was drawn.
    has_descended: bool,
    controls: CombatControls,
    /// The last frame's projection.
    projection: Option<Projection>,
    shading: SmoothLight,
    sprites: SpriteQueue,
    outlines: Outlines,
    warnings: Warnings,
    zones: ZoneShapes,
    wares: WareIcons,
}

/// The state that is rebuilt for each level.
struct LevelView {
    grid: WallGrid,
    fog: Fog,
    compass: GoalCompass,
    feedback: Feedback,
}

/// One frame's view of the game, which each pass reads.
struct CryptScene<'a> {
    crypt: &'a Crypt,
    hero: &'a Hero,
    has_home: bool,
    rules: &'a CryptRules,
    sheets: &'a CryptSheets,
    fight: FightScene<'a, Crypt>,
    walls: WallPainter<'a>,
    compass: &'a GoalCompass,
    projection: Projection,
    /// The visible fixtures, each with its index in the floor's list.
    fixtures: SmallVec<[(usize, FixtureId); 256]>,
    /// Those in view.
    creatures: SmallVec<[&'a Creature; 128]>,
    /// The player's flash setting, from 0 to 1.
    flash: f32,
    hovered: Option<Target>,
}

impl CryptScene<'_> {
    fn shows(&self, at: Point) -> bool {
        self.walls.shading.area.contains(tile_of(at))
            && self.walls.lit.fog.shown(tile_of(at)) > 0
            && self.projection.is_visible(self.projection.point(at), REACH)
    }
}

impl LevelView {
    fn new(crypt: &Crypt, sheets: &CryptSheets, rules: &CryptRules) -> Self {
        let (floor, mut compass) = (&crypt.floor, GoalCompass::new());
        compass.tick(crypt, rules);
        Self {
            grid: WallGrid::new(&floor.level, &floor.fixtures, &sheets.level_sheets, &rules.themes),
            fog: Fog::new(floor.level.size(), |tile| floor.is_seen(tile)),
            compass,
            feedback: Feedback::new(crypt.monster.body.at, sheets.fight.effect, BONE_DUST),
        }
    }
}

/// All the crypt's creatures together would fill a small machine's memory, so only those of this level are kept.
fn prefetch_creatures(art: &Art, crypt: &Crypt, rules: &CryptRules) {
    rules.creatures.values().for_each(|kind| art.set_prefetch(&kind.art, false));
    let is_here = |id: &Id| crypt.floor.creatures.iter().any(|creature| creature.kind == *id);
    rules
        .creatures
        .iter()
        .filter(|(id, _)| is_here(id))
        .for_each(|(_, kind)| art.set_prefetch(&kind.art, true));
}

impl CryptView {
    pub fn new(crypt: &Crypt, hero: &Hero, rules: &Rules, art: &Art) -> Result<Self, FileError> {
        let sheets = CryptSheets::find(art, rules)?;
        FloorDrops::find_sheets(art, rules)?;
        prefetch_creatures(art, crypt, &rules.crypt);
        sheets.fight.prefetch_for(art, hero, rules);
        Ok(Self {
            level_view: LevelView::new(crypt, &sheets, &rules.crypt),
            sheets,
            hud: CryptHud::new(&crypt.floor),
            effects: CryptEffects::new(art)?,
            inventory: InventoryScreen::new(art, rules)?,
            was_browsing: false,
            has_descended: false,
            controls: CombatControls::default(),
            projection: None,
            shading: SmoothLight::new(),
            sprites: SpriteQueue::default(),
            outlines: Outlines::default(),
            warnings: Warnings::default(),
            zones: ZoneShapes::default(),
            wares: WareIcons::default(),
        })
    }
}

impl PlaceView for CryptView {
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
        let Some(game) = world.game.in_crypt() else { return };
        let (crypt, rules, monster) = (game.crypt, &world.rules.crypt, game.crypt.monster.body.at);
        if events.contains(&Event::LevelEntered) {
            (self.level_view, self.has_descended) = (LevelView::new(crypt, &self.sheets, rules), true);
        }
        if events.iter().any(|event| matches!(event, Event::SecretFound { .. })) {
            self.level_view.grid = WallGrid::new(
                &crypt.floor.level,
                &crypt.floor.fixtures,
                &self.sheets.level_sheets,
                &rules.themes,
            );
        }
        let LevelView { fog, compass, feedback, .. } = &mut self.level_view;
        if fog.tick(&crypt.floor) {
            self.hud.update_map(&crypt.floor);
        }
        compass.tick(crypt, rules);
        feedback.focus = cutscene::camera_focus(crypt);
        feedback.tick(world, &self.sheets.fight, events);
        self.effects.tick(feedback, game, world.rules, events);
        for event in events {
            match *event {
                Event::Blast { at, element: Element::Fire, .. } => {
                    feedback.particles.play(self.sheets.spell.blast, at, 0.0, 26)
                }
                Event::LevelGained => feedback.particles.play(self.sheets.spell.level_up, monster, 0.0, 50),
                _ => {}
            }
        }
        if let Some(tile) = crypt.browsing.filter(|_| !self.was_browsing) {
            self.inventory.open(crypt.floor.piles.items_at(tile));
        }
        self.was_browsing = crypt.browsing.is_some();
        self.hud.tick(game, world.rules, events, world.text);
    }

    fn share_lessons(&mut self, learnt: &mut BTreeSet<String>) {
        self.hud.tutorial.share(learnt);
    }

    fn choice_focus(&self) -> usize {
        self.hud.picker.focus
    }

    fn is_gazing(&self, _: &Game, _: &Rules) -> bool {
        matches!(self.controls.hovered, Some(Target::Enemy(_)))
    }

    fn draw_diagram(&self, canvas: &mut Canvas, game: &Game, diagram: Diagram) {
        if let (Diagram::Light(step), Some(game), Some(projection)) =
            (diagram, game.in_crypt(), &self.projection)
        {
            diagram::draw_light(canvas, projection, &game.crypt.floor.light, step);
        }
    }

    fn frame_counts(&self, game: &Game, rules: &Rules) -> FrameCounts {
        let (Some(game), Some(projection)) = (game.in_crypt(), self.projection) else {
            return FrameCounts::default();
        };
        let moving_lights =
            game.crypt.moving_lights(&rules.crypt, |at| projection.is_visible(projection.point(at), 0));
        FrameCounts { lights_on_map: game.crypt.lights().len(), moving_lights, ..FrameCounts::default() }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, rules: &Rules, blend: f32, with_hud: bool) {
        let Some(game) = game.in_crypt() else { return };
        if std::mem::take(&mut self.has_descended) {
            prefetch_creatures(canvas.art, game.crypt, &rules.crypt);
            self.sheets.fight.prefetch_for(canvas.art, game.hero, rules);
            canvas.art.free_unwanted();
        }
        let (crypt, preferences, LevelView { grid, fog, compass, feedback }) =
            (game.crypt, canvas.preferences, &self.level_view);
        let [shake, flash] = [preferences.shake, preferences.flash].map(|percent| f32::from(percent) / 100.0);
        let blend = if crypt.is_waiting() { 1.0 } else { blend };
        let projection = feedback.camera.projection(
            &crypt.monster.body,
            (canvas.width, canvas.height),
            blend,
            shake,
            NightVision::NONE,
        );
        self.projection = Some(projection);
        let lit = LitLevel { level: &crypt.floor.level, light: &crypt.floor.light, fog };
        self.shading.update(lit, &projection);
        let hunters = crypt
            .floor
            .creatures
            .iter()
            .filter(|creature| creature.is_alerted)
            .map(|creature| &creature.body);
        let keep_visible: SmallVec<[_; 128]> =
            hunters.chain([&crypt.monster.body]).map(|body| projection.feet(body)).collect();
        let walls = WallPainter {
            grid,
            lit,
            shading: &self.shading,
            projection: &projection,
            keep_visible: &keep_visible,
            flood: Flood::new(self.sheets.spell.water, crypt.water_level(&rules.crypt), crypt.age),
        };
        let fight = FightScene {
            arena: crypt,
            hero: game.hero,
            rules,
            sheets: &self.sheets.fight,
            projection,
            flash,
        };
        let (hero, rules, sheets, hovered) = (game.hero, &rules.crypt, &self.sheets, self.controls.hovered);
        let mut scene = CryptScene {
            has_home: game.has_home,
            crypt,
            hero,
            rules,
            sheets,
            fight,
            walls,
            compass,
            projection,
            fixtures: SmallVec::new(),
            creatures: SmallVec::new(),
            flash,
            hovered,
        };
        let fixtures =
            crypt.floor.numbered_fixtures().enumerate().filter(|(_, (_, fixture))| scene.shows(fixture.at));
        scene.fixtures = fixtures.map(|(index, (id, _))| (index, id)).collect();

        scene.creatures =
            crypt.floor.creatures.iter().filter(|creature| scene.shows(creature.body.at)).collect();

        canvas.list.pass("floor");
        walls.draw_floor(canvas.list, canvas.art);
        canvas.list.pass("decals");
        walls.draw_floor_overlays(canvas.list, canvas.art);
        scene.draw_flat_props(canvas.list, canvas.art);
        scene.draw_corpses(canvas.list, canvas.art);
        scene.draw_ripples(canvas.list, canvas.art);

        self.sprites.clear();
        walls.add_walls(&mut self.sprites, canvas.art);
        scene.add_props(&mut self.sprites, canvas.art);
        self.hud.drops.add_sprites(&scene, &mut self.sprites, canvas.art);
        self.wares.add_to(&mut self.sprites, &scene, canvas.art);
        scene.add_creatures(&mut self.sprites, canvas.art);
        scene.add_dying_boss(&mut self.sprites, canvas.art);
        canvas.list.pass("shadows");
        self.sprites.draw_shadows(canvas.list);
        canvas.list.pass("light");
        self.shading.light_floor(canvas.list, &projection);
        canvas.list.pass("zones");
        scene.fight.draw_ground(canvas.list, canvas.art, &mut self.zones);
        self.hud.drops.draw_ground(&scene, canvas.list);
        canvas.list.pass("warnings");
        scene.draw_ground_indicators(canvas.list, canvas.art);
        scene.gather_warnings(&mut self.warnings);
        self.warnings.draw_areas(canvas.list);
        scene.fight.draw_aiming_mark(canvas.list, self.controls.aiming_mark);
        canvas.list.pass("sprites");
        self.outlines.add_to(&mut self.sprites, &canvas.art.atlas);
        self.sprites.draw_bodies(canvas.list);
        canvas.list.pass("effects");
        self.warnings.draw_edges(canvas.list);
        scene.fight.draw_aiming_line(canvas.list, self.controls.aiming_mark);
        scene.draw_air_indicators(canvas.list, canvas.art);
        self.outlines.draw_monster(canvas.list, &canvas.art.atlas);
        feedback.particles.draw(canvas, &projection);
        self.effects.draw_monster_over_bursts(canvas, &scene);
        self.effects.draw_flash(canvas);
        feedback.particles.texts.draw_in(canvas, &projection, scene.label_layout(canvas.art));

        if with_hud {
            canvas.list.pass("hud");
            self.hud.draw(canvas, &scene, &self.controls, feedback.damage_flash);
            if let Some(tile) = crypt.browsing {
                self.inventory.draw(canvas, hero, crypt.floor.piles.items_at(tile), scene.fight.rules);
            }
        }
    }
}
