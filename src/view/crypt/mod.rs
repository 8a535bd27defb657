//! The crypt on the screen. Its `draw` lists the passes of a frame from first to last.
//!
//! The floor is drawn unlit and then lit in one pass. Whatever stands on it brings its own light, so that a wall
//! is lit by the room that it faces and not by the floor that it covers.

mod cast;
mod controls;
mod fog;
mod guide;
mod hud;
mod props;
mod shading;
mod sheets;
mod signs;
mod still;
mod stone;

use fog::Fog;
use guide::Guide;
use hud::Overlay;
use shading::{Ground, Shading};
use sheets::Sheets;
pub(crate) use still::draw_level;
use stone::{Stone, Vault};

use smallvec::SmallVec;

use super::camera::Lens;
use super::canvas::Canvas;
use super::controls::Controls;
use super::diagram::{self, Diagram};
use super::feedback::Feedback;
use super::figures::Figures;
use super::hud::Labels;
use super::input::{Input, Preferences};
use super::inventory::InventoryScreen;
use super::place::{Census, PlaceView, World};
use crate::art::Art;
use crate::content::crypt::CryptRules;
use crate::content::foe::Element;
use crate::content::{FileError, Id, Rules};
use crate::raster::{Color, NightVision};
use crate::sim::crypt::Crypt;
use crate::sim::crypt::level::tile_of;
use crate::sim::skirmish::Point;
use crate::sim::{Command, Event, FixtureId, Game, Hero, Target};

const BONE_DUST: Color = Color::hex(0xc8bc98);
/// No sprite, with its weapon and shadow, extends further than this from its feet.
const REACH: i32 = 90;

pub(crate) struct CryptView {
    sheets: Sheets,
    storey: Storey,
    overlay: Overlay,
    inventory: InventoryScreen,
    was_browsing: bool,
    /// The level has changed since the last frame was drawn.
    has_descended: bool,
    controls: Controls,
    /// The last frame's projection.
    lens: Option<Lens>,
    shading: Shading,
    figures: Figures,
}

/// The state that is rebuilt for each level.
struct Storey {
    stone: Stone,
    fog: Fog,
    guide: Guide,
    feedback: Feedback,
}

/// One frame's view of the game, which each pass reads.
struct Scene<'a> {
    crypt: &'a Crypt,
    hero: &'a Hero,
    has_home: bool,
    rules: &'a CryptRules,
    sheets: &'a Sheets,
    vault: Vault<'a>,
    guide: &'a Guide,
    lens: Lens,
    /// The visible fixtures, each with its index in the floor's list.
    fixtures: SmallVec<[(usize, FixtureId); 256]>,
    /// The player's flash setting, from 0 to 1.
    flash: f32,
    hovered: Option<Target>,
}

impl Scene<'_> {
    fn shows(&self, at: Point) -> bool {
        self.vault.shading.area.contains(tile_of(at))
            && self.vault.ground.fog.shown(tile_of(at)) > 0
            && self.lens.sees(self.lens.point(at), REACH)
    }
}

impl Storey {
    fn new(crypt: &Crypt, sheets: &Sheets, rules: &CryptRules) -> Self {
        let (floor, mut guide) = (&crypt.floor, Guide::new());
        guide.tick(crypt, rules);
        Self {
            stone: Stone::new(&floor.level, &sheets.masonry, &rules.themes),
            fog: Fog::new(floor.level.size(), |tile| floor.is_seen(tile)),
            guide,
            feedback: Feedback::new(crypt.monster.body.at, sheets.effect, BONE_DUST),
        }
    }
}

/// All the crypt's creatures together would fill a small machine's memory, so only those of this level are kept.
fn expect_residents(art: &Art, crypt: &Crypt, rules: &CryptRules) {
    rules.creatures.values().for_each(|kind| art.expect(&kind.art, false));
    let is_here = |id: &Id| crypt.floor.creatures.iter().any(|creature| creature.kind == *id);
    rules.creatures.iter().filter(|(id, _)| is_here(id)).for_each(|(_, kind)| art.expect(&kind.art, true));
}

impl CryptView {
    pub fn new(crypt: &Crypt, rules: &Rules, art: &Art) -> Result<Self, FileError> {
        let sheets = Sheets::find(art, rules)?;
        expect_residents(art, crypt, &rules.crypt);
        art.expect("weapon", false);
        Ok(Self {
            storey: Storey::new(crypt, &sheets, &rules.crypt),
            sheets,
            overlay: Overlay::new(&crypt.floor),
            inventory: InventoryScreen::new(art, rules)?,
            was_browsing: false,
            has_descended: false,
            controls: Controls::default(),
            lens: None,
            shading: Shading::new(),
            figures: Figures::default(),
        })
    }
}

impl PlaceView for CryptView {
    fn control(&mut self, input: &Input, _: &Preferences, world: World, commands: &mut Vec<Command>) -> bool {
        Labels::learn(&mut self.overlay.labels, input, world.text);
        world.game.delve().is_some_and(|game| self.read(input, game, &world.rules.crypt, commands))
    }

    fn tick(&mut self, world: World, events: &[Event]) {
        let Some(game) = world.game.delve() else { return };
        let (crypt, rules, monster) = (game.crypt, &world.rules.crypt, game.crypt.monster.body.at);
        if events.contains(&Event::LevelEntered) {
            (self.storey, self.has_descended) = (Storey::new(crypt, &self.sheets, rules), true);
        }
        let Storey { fog, guide, feedback, .. } = &mut self.storey;
        if fog.tick(&crypt.floor) {
            self.overlay.chart(&crypt.floor);
        }
        guide.tick(crypt, rules);
        feedback.tick(monster, events, world.text);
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
        self.overlay.tick(game, rules, events, world.text);
    }

    fn choice_focus(&self) -> usize {
        self.overlay.picker.focus
    }

    fn is_gazing(&self, _: &Game, _: &Rules) -> bool {
        matches!(self.controls.hovered, Some(Target::Foe(_)))
    }

    fn draw_diagram(&self, canvas: &mut Canvas, game: &Game, diagram: Diagram) {
        if let (Diagram::Light(step), Some(game), Some(lens)) = (diagram, game.delve(), &self.lens) {
            diagram::draw_light(canvas, lens, &game.crypt.floor.light, step);
        }
    }

    fn census(&self, game: &Game, rules: &Rules) -> Census {
        let (Some(game), Some(lens)) = (game.delve(), self.lens) else { return Census::default() };
        let moving_lights = game.crypt.moving_lights(&rules.crypt, |at| lens.sees(lens.point(at), 0));
        Census { lights_on_map: game.crypt.lights().len(), moving_lights, ..Census::default() }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, rules: &Rules, blend: f32, with_hud: bool) {
        let Some(game) = game.delve() else { return };
        if std::mem::take(&mut self.has_descended) {
            expect_residents(canvas.art, game.crypt, &rules.crypt);
            canvas.art.free_unexpected();
        }
        let (crypt, preferences, Storey { stone, fog, guide, feedback }) =
            (game.crypt, canvas.preferences, &self.storey);
        let [shake, flash] = [preferences.shake, preferences.flash].map(|percent| f32::from(percent) / 100.0);
        let blend = if crypt.is_waiting() { 1.0 } else { blend };
        let lens = feedback.camera.lens(
            &crypt.monster.body,
            (canvas.width, canvas.height),
            blend,
            shake,
            NightVision::NONE,
        );
        self.lens = Some(lens);
        let ground = Ground { level: &crypt.floor.level, light: &crypt.floor.light, fog };
        self.shading.survey(ground, &lens);
        let hunters =
            crypt.floor.creatures.iter().filter(|creature| creature.hunting).map(|creature| &creature.body);
        let watched: SmallVec<[_; 128]> =
            hunters.chain([&crypt.monster.body]).map(|body| lens.feet(body)).collect();
        let vault = Vault { stone, ground, shading: &self.shading, lens: &lens, watched: &watched };
        let (hero, rules, sheets, hovered) = (game.hero, &rules.crypt, &self.sheets, self.controls.hovered);
        let mut scene = Scene {
            has_home: game.has_home,
            crypt,
            hero,
            rules,
            sheets,
            vault,
            guide,
            lens,
            fixtures: SmallVec::new(),
            flash,
            hovered,
        };
        let fixtures =
            crypt.floor.numbered_fixtures().enumerate().filter(|(_, (_, fixture))| scene.shows(fixture.at));
        scene.fixtures = fixtures.map(|(index, (id, _))| (index, id)).collect();

        canvas.list.pass("floor");
        vault.draw_floor(canvas.list, canvas.art);
        canvas.list.pass("decals");
        vault.draw_floor_overlays(canvas.list, canvas.art);
        scene.draw_flat_props(canvas.list, canvas.art);
        scene.draw_corpses(canvas.list, canvas.art);

        self.figures.clear();
        vault.add_walls(&mut self.figures, canvas.art);
        scene.add_props(&mut self.figures, canvas.art);
        scene.add_cast(&mut self.figures, canvas.art);
        canvas.list.pass("shadows");
        self.figures.draw_shadows(canvas.list);
        canvas.list.pass("light");
        self.shading.light_floor(canvas.list, &lens);
        canvas.list.pass("warnings");
        scene.draw_ground_signs(canvas.list, canvas.art);
        canvas.list.pass("sprites");
        self.figures.draw_bodies(canvas.list);
        canvas.list.pass("effects");
        scene.draw_air_signs(canvas.list, canvas.art);
        feedback.particles.draw(canvas, &lens);
        feedback.particles.words.draw(canvas, &lens);

        if with_hud {
            canvas.list.pass("hud");
            self.overlay.draw(canvas, &scene, self.controls.hovered_slot, feedback.pain);
            if let Some(tile) = crypt.browsing {
                self.inventory.draw(canvas, hero, crypt.floor.piles.items_at(tile));
            }
        }
    }
}
