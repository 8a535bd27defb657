//! What a region adds to the picture: fog, footprints, burning crops, and whatever falls or drifts through the air.

use super::MoorScene;
use crate::art::{Art, SheetId};
use crate::content::region::{MoorRegion, RegionWeather};
use crate::content::units::{Length, TICKS_PER_SECOND, Ticks};
use crate::content::{FileError, Id};
use crate::raster::{Color, DrawList, Paint};
use crate::sim::moor::FogBanks;
use crate::sim::noise;
use crate::sim::skirmish::Point;
use crate::view::camera::round;
use crate::view::depth_sort::{Role, SpriteQueue, WorldSprite};
use crate::view::iso;
use crate::view::shapes::Wash;
use crate::view::telegraph::DANGER_ZONE;

/// The pixels from one puff of fog to the next, and from one row of them to the next.
const PUFF_STEP: (i32, i32) = (76, 28);
/// A puff shows a little outside the bank that hides, and is at its densest this far inside it.
const PUFF_FADE: (i32, i32) = (-25, 70);
const PUFF_OPACITY: f32 = 195.0;
/// Fog is drawn this far above the ground that it lies on.
const FOG_HEIGHT: i32 = 10;
/// The share of the fog that is drawn at the monster itself, so that the fight round it can be read.
const NEAR_FOG: f32 = 0.35;
const NIGHT_FOG: Color = Color::hex(0x66789c);
/// In fog a knight is seen clearly within the first distance, and is only a shape beyond the second.
const FOG_SIGHT: (f32, f32) = (2.2, 3.8);
const FOG_SHAPE: (Color, f32) = (Color::hex(0x141a22), 190.0);
const TRACK_FADES: Ticks = Ticks::seconds(5.0);
const TRACK_WIDTH: Length = Length::tiles(0.11);
/// A field of flames as pale as a campfire's would hide the fighters in it.
const BLAZE: Color = Color::hex(0xffd090);
const BLAZE_DIES: Ticks = Ticks::seconds(1.4);
const TICKS_PER_FLICKER: u32 = 5;
const TICKS_PER_SMOKE: u32 = 70;
/// The motes fill a rectangle of this size, which repeats across the world.
const MOTE_FIELD: (i32, i32) = (640, 360);
/// No flame, with its smoke, reaches further than this from its base.
const REACH: i32 = 90;

/// The sheets of one region's weather and rule, and the buffer that is reused between frames.
pub(super) struct WeatherView {
    motes: Option<SheetId>,
    fog: Option<SheetId>,
    track: Option<SheetId>,
    blaze: Option<SheetId>,
    /// The flames that may clear the fog in view, each with its radius.
    clearings: Vec<(Point, Length)>,
}

impl WeatherView {
    pub fn new(region: &MoorRegion, art: &Art) -> Result<Self, FileError> {
        let (find, rule) = (|name: Option<&Id>| name.map(|name| art.sheet(name)).transpose(), &region.rule);
        Ok(Self {
            motes: find(region.weather.as_ref().map(|weather| &weather.sheet))?,
            fog: find(rule.fog.as_ref().map(|fog| &fog.sheet))?,
            track: find(rule.tracks.as_ref().map(|tracks| &tracks.sheet))?,
            blaze: find(rule.wildfire.as_ref().map(|fire| &fire.sheet))?,
            clearings: Vec::new(),
        })
    }

    pub fn draw_tracks(&self, list: &mut DrawList, art: &Art, scene: &MoorScene) {
        let Some(sheet) = self.track.map(|id| &art[id]) else { return };
        for print in &scene.moor.region_state.tracks {
            let aside = print.facing.rotated(if print.is_left { -90 } else { 90 }).times(TRACK_WIDTH);
            let (x, y) = scene.projection.point(print.at + aside);
            if scene.projection.is_visible((x, y), sheet.size().0) {
                let paint = Paint::new().opacity((255.0 * print.left.share_of(TRACK_FADES)) as u8);
                list.sprite_with(sheet.cell(iso::facing(print.facing, sheet.facings()), 0).body, x, y, paint);
            }
        }
    }

    /// Marks the ground that is about to burn, as an enemy's attack is marked.
    pub fn draw_fire_warnings(&self, list: &mut DrawList, scene: &MoorScene) {
        let Some(rule) = &scene.region.rule.wildfire else { return };
        for blaze in scene.moor.region_state.blazes.iter().filter(|blaze| !blaze.is_alight()) {
            let (centre, half_width) = (scene.projection.point(blaze.at), iso::half_width(rule.reach));
            if scene.projection.is_visible(centre, REACH) {
                Wash(DANGER_ZONE, 110).ring(list, centre, half_width, half_width);
            }
        }
    }

    /// Queue these after the other sprites are lit, since they make their own light.
    pub fn add_blazes(&self, sprites: &mut SpriteQueue, art: &Art, scene: &MoorScene) {
        let Some((sheet, rule)) = self.blaze.zip(scene.region.rule.wildfire.as_ref()) else { return };
        for blaze in &scene.moor.region_state.blazes {
            let ((x, y), variant) =
                (scene.projection.point(blaze.at), noise::hash(0, blaze.at.x, blaze.at.y));
            // Crops stand in rows, and flames should not.
            let feet = (x + (variant >> 16) as i32 % 25 - 12, y + (variant >> 24) as i32 % 9 - 4);
            if !scene.projection.is_visible(feet, REACH) {
                continue;
            }
            let frame = (scene.moor.age / TICKS_PER_FLICKER).wrapping_add(variant >> 8);
            let cell = art[sheet].cell(variant as usize & 0xff, frame as usize);
            let size = match blaze.is_alight() {
                true => 0.25 + 0.75 * blaze.burns.share_of(BLAZE_DIES),
                false => 0.6 - 0.35 * blaze.smoulders.share_of(rule.smoulders),
            };
            // A first small flame sits on top of what it is taking hold of.
            let lift = if blaze.is_alight() { 0 } else { 13 };
            let paint = Paint::new().tint(BLAZE).scale(round(100.0 * size) as u16);
            sprites.add_at_row(WorldSprite { paint, lift, ..WorldSprite::new(cell, feet) }, feet.1 + 1);
        }
    }

    /// Finds the fog of this frame, and turns the knights who are deep in it to shapes.
    pub fn veil_enemies(&mut self, sprites: &mut SpriteQueue, scene: &MoorScene) {
        let Some(fog) = scene.moor.fog(scene.rules) else { return };
        let flames = scene.moor.flames(scene.rules).map(|(at, flame)| (at, flame.radius));
        self.clearings.clear();
        self.clearings.extend(flames.filter(|&(at, radius)| {
            scene.projection.is_visible(scene.projection.point(at), 2 * iso::half_width(radius) as i32)
        }));
        // One who has been hit, or is pointed at, keeps the paint that shows it.
        for sprite in
            sprites.iter_mut().filter(|sprite| sprite.role == Role::Enemy && sprite.paint == Paint::new())
        {
            let at = scene.projection.ground(sprite.feet);
            let far = (at.distance(scene.moor.monster.body.at).in_tiles() - FOG_SIGHT.0)
                / (FOG_SIGHT.1 - FOG_SIGHT.0);
            let amount = (FOG_SHAPE.1 * far.clamp(0.0, 1.0) * self.density(&fog, at)) as u8;
            sprite.paint = if amount > 0 { Paint::new().flash(FOG_SHAPE.0, amount) } else { sprite.paint };
        }
    }

    /// From 0 to 1.
    fn density(&self, fog: &FogBanks, at: Point) -> f32 {
        let own = (fog.thickness(at) - PUFF_FADE.0) as f32 / (PUFF_FADE.1 - PUFF_FADE.0) as f32;
        if own <= 0.0 {
            return 0.0;
        }
        let left_by = |&(flame, radius): &(Point, Length)| {
            let squared = flame.distance_squared(at) as f32 / (radius.0.max(1) as f32).powi(2);
            (squared - 0.8).max(0.0)
        };
        self.clearings.iter().map(left_by).fold(own.min(1.0), f32::min)
    }

    /// Over the sprites, and under the edges of the warnings.
    pub fn draw_air(&self, list: &mut DrawList, art: &Art, scene: &MoorScene) {
        if let Some((sheet, fog)) = self.fog.zip(scene.moor.fog(scene.rules)) {
            self.draw_fog(list, art, scene, sheet, &fog);
        }
        draw_smoke(list, art, scene);
        if let Some((sheet, weather)) = self.motes.zip(scene.region.weather.as_ref()) {
            draw_motes(list, art, scene, sheet, weather);
        }
    }

    /// The puffs stand in a lattice that moves with the wind, so each keeps its density as it drifts.
    fn draw_fog(&self, list: &mut DrawList, art: &Art, scene: &MoorScene, sheet: SheetId, fog: &FogBanks) {
        let (origin, size) = (scene.projection.point(fog.drift), scene.projection.size);
        let (width, height) = art[sheet].size();
        let span = |origin: i32, size: i32, margin: i32, step: i32| {
            (-origin - margin).div_euclid(step)..=(size - origin + margin).div_euclid(step)
        };
        let paint = Paint::new().tint(Color::WHITE.mix(NIGHT_FOG, scene.nightfall));
        for row in span(origin.1, size.1, height / 2 + FOG_HEIGHT, PUFF_STEP.1) {
            for column in span(origin.0, size.0, width / 2 + PUFF_STEP.0 / 2, PUFF_STEP.0) {
                let roll = noise::hash(1, column, row);
                let x = origin.0 + column * PUFF_STEP.0 + (row & 1) * PUFF_STEP.0 / 2 + (roll % 17) as i32;
                let y = origin.1 + row * PUFF_STEP.1;
                let at = scene.projection.ground((x, y));
                let far = (at.distance(scene.moor.monster.body.at).in_tiles() / FOG_SIGHT.1).min(1.0);
                let density = self.density(fog, at) * (NEAR_FOG + (1.0 - NEAR_FOG) * far * far);
                if density > 0.04 {
                    let puff = art[sheet].cell(0, roll as usize >> 8).body;
                    list.sprite_with(puff, x, y - FOG_HEIGHT, paint.opacity((PUFF_OPACITY * density) as u8));
                }
            }
        }
    }
}

fn draw_smoke(list: &mut DrawList, art: &Art, scene: &MoorScene) {
    let sheet = &art[scene.sheets.fight.effect.smoke];
    for blaze in scene.moor.region_state.blazes.iter().filter(|blaze| blaze.is_alight()) {
        let ((x, y), roll) = (scene.projection.point(blaze.at), noise::hash(2, blaze.at.x, blaze.at.y));
        if roll.is_multiple_of(2) && scene.projection.is_visible((x, y), REACH) {
            let risen =
                (scene.moor.age.wrapping_add(roll >> 8) % TICKS_PER_SMOKE) as f32 / TICKS_PER_SMOKE as f32;
            let cell = sheet.cell(0, (risen * sheet.frames() as f32) as usize);
            let paint = Paint::new()
                .tint(Color::hex(0x807880))
                .opacity((220.0 * blaze.burns.share_of(BLAZE_DIES)) as u8);
            list.sprite_with(cell.body, x + round(22.0 * risen * risen), y - 28 - round(44.0 * risen), paint);
        }
    }
}

/// Each mote's place follows from its number and the time, so nothing is kept between frames.
fn draw_motes(list: &mut DrawList, art: &Art, scene: &MoorScene, sheet: SheetId, weather: &RegionWeather) {
    let (origin, size) = (scene.projection.origin, scene.projection.size);
    let seconds = ((scene.moor.age % (1 << 18)) as f32 + scene.projection.blend) / TICKS_PER_SECOND as f32;
    let dimmed = Paint::new().tint(Color::WHITE.mix(NIGHT_FOG, 0.5 * scene.nightfall));
    let paint =
        if weather.glows { Paint::new().opacity((70.0 + 185.0 * scene.nightfall) as u8) } else { dimmed };
    for mote in 0..weather.count.0 {
        let [roll, other] = [0, 1].map(|salt| noise::hash(3, mote, salt));
        let travel = seconds * (0.6 + (roll >> 24) as f32 / 320.0);
        let wander = |axis: i32| {
            let swing = noise::smooth(roll, (travel * 700.0) as i32, axis * noise::ONE) - noise::ONE / 2;
            swing * weather.wanders.0 / (noise::ONE / 2)
        };
        let left =
            (roll & 0xfff) as i32 + origin.0 + (travel * f32::from(weather.velocity[0])) as i32 + wander(0);
        let top = (other & 0xfff) as i32
            + origin.1
            + (travel * f32::from(weather.velocity[1])) as i32
            + wander(1) / 2;
        let frame = (other >> 16) as usize + (travel * weather.frames_per_second.0 as f32) as usize;
        let cell = art[sheet].cell(0, frame).body;
        for y in (top.rem_euclid(MOTE_FIELD.1)..size.1).step_by(MOTE_FIELD.1 as usize) {
            for x in (left.rem_euclid(MOTE_FIELD.0)..size.0).step_by(MOTE_FIELD.0 as usize) {
                list.sprite_with(cell, x, y, paint);
            }
        }
    }
}
