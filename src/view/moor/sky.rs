//! The moor's lighting by time of day: sunlight, cloud shadows, fires, and the strength of night vision.

use super::MoorScene;
use super::noise_rows::NoiseRows;
use crate::content::moor::HuntRules;
use crate::content::region::RegionLight;
use crate::content::units::Length;
use crate::raster::{Color, DrawList, Lids, NightVision};
use crate::sim::moor::{DayCycle, Phase};
use crate::sim::noise;
use crate::view::depth_sort::{Role, SpriteQueue};
use crate::view::input::Preferences;
use crate::view::light::{self, LightGain, PointLights, SAMPLE_STEP, fast_max, fast_min};

/// The strength of the ground's relief shading.
const RELIEF: f32 = 0.285;

/// The classic effect's day factor at midnight, and the gentler twist that is the default.
const CLASSIC_MIDNIGHT: f32 = 110.0;
const GENTLE_TWIST: f32 = 0.26;
const GENTLE_STATIC: f32 = 0.45;
const NIGHT_GREYING: f32 = 0.5;
/// At night scenery fades toward this colour, by so many 255ths, which leaves strong colour and contrast to the living.
const HAZE: (Color, f32) = (Color::hex(0x303c4c), 80.0);
/// The limits of the light at night on all but the fighters. More would bleach them.
const MIN_NEUTRAL_LIGHT: f32 = 0.74;
const MAX_SCENERY_LIGHT: f32 = 1.05;

/// The colours of the night's lights.
struct NightLights {
    moon: LightGain,
    fire: LightGain,
    eye: LightGain,
    /// The tint at the edge of the frame, which the warp moves to the eyelids.
    lid_shadow: LightGain,
}

impl NightLights {
    fn gentle(light: &RegionLight) -> Self {
        Self {
            moon: gain(light.moon),
            fire: gain(light.fire),
            eye: [0.18, 0.18, 0.1],
            lid_shadow: [0.72, 0.62, 0.74],
        }
    }

    /// The classic effect does its own darkening.
    const CLASSIC: Self = Self {
        moon: [1.5; 3],
        fire: [1.25, 0.72, 0.05],
        eye: [0.42, 0.4, 0.3],
        lid_shadow: [0.5, 0.2, 0.22],
    };
}

/// The buffers that the light pass reuses between frames.
#[derive(Default)]
pub(super) struct Lighting {
    lights: PointLights,
    clouds: NoiseRows,
    /// The ground's height, a little toward the sun and a little away from it.
    relief: [NoiseRows; 2],
    field: SkyField,
}

/// A copy of the light pass's samples, for the sprites that are drawn after it.
#[derive(Default)]
struct SkyField {
    corner: (i32, i32),
    columns: usize,
    samples: Vec<Color>,
}

impl SkyField {
    /// The nearest sample. They are fixed to the ground, so scenery always gets the same one.
    fn at(&self, (x, y): (i32, i32)) -> Color {
        let nearest = |place: i32, count: usize| {
            (((place + SAMPLE_STEP / 2) / SAMPLE_STEP).max(0) as usize).min(count - 1)
        };
        let row = nearest(y - self.corner.1, self.samples.len() / self.columns);
        self.samples[row * self.columns + nearest(x - self.corner.0, self.columns)]
    }
}

fn gain(percents: [u8; 3]) -> LightGain {
    percents.map(|percent| f32::from(percent) / 100.0)
}

fn ease(amount: f32) -> f32 {
    amount * amount * (3.0 - 2.0 * amount)
}

/// From 0 by day to 1 at night.
pub(super) fn nightfall(clock: &DayCycle, hunt: &HuntRules) -> f32 {
    let through = clock.elapsed.share_of(clock.length(hunt));
    match clock.phase {
        Phase::Day => 0.0,
        Phase::Dusk => ease(through),
        Phase::Night => 1.0,
        Phase::Dawn => ease(1.0 - through),
    }
}

pub(super) fn night_vision(nightfall: f32, preferences: &Preferences, seed: u32) -> NightVision {
    let mut vision = NightVision::NONE;
    vision.seed = seed;
    if preferences.classic_night {
        vision = NightVision::classic((255.0 - (255.0 - CLASSIC_MIDNIGHT) * nightfall) as u8, seed);
    } else {
        // The light pass does the greying, so that creatures and warnings keep their colours.
        (vision.twist, vision.static_amount, vision.lids) =
            (GENTLE_TWIST * nightfall, GENTLE_STATIC, Lids::Shaded);
    }
    vision.twist *= f32::from(preferences.warp) / 100.0;
    vision.static_amount *= f32::from(preferences.noise) / 100.0;
    vision
}

/// How far the shaded lids have come in, from 0 to 1.
pub(super) fn lid_closure(vision: &NightVision) -> f32 {
    if vision.lids == Lids::Shaded { vision.twist / GENTLE_TWIST } else { 0.0 }
}

impl MoorScene<'_> {
    /// How far night has drained the scenery of colour. The lamplit village keeps most of its own.
    fn pallor(&self) -> f32 {
        self.nightfall * if self.moor.siege.is_some() { 0.4 } else { 1.0 }
    }

    fn daylight(&self, night: LightGain) -> LightGain {
        let (clock, hunt) = (&self.moor.clock, &self.rules.hunt);
        let (through, left) = (clock.elapsed.share_of(clock.length(hunt)), clock.left(hunt));
        let RegionLight { noon, sunset, sunrise, .. } = self.region.light;
        let [noon, sunset, sunrise] = [noon, sunset, sunrise].map(gain);
        let first_light = light::lerp(night, sunrise, 0.35);
        let nearing = 1.0 - left.share_of(hunt.dawn_warning);
        match clock.phase {
            Phase::Day if clock.day > 1 && through < 0.1 => light::lerp(sunrise, noon, through * 10.0),
            Phase::Day => light::lerp(noon, sunset, ease(nearing)),
            Phase::Dusk => light::lerp(sunset, night, ease(through)),
            Phase::Night => light::lerp(night, first_light, nearing),
            Phase::Dawn => light::lerp(first_light, sunrise, through),
        }
    }

    fn gather_lights(&self, lights: &mut PointLights, night: &NightLights) {
        let (moor, projection) = (self.moor, &self.projection);
        lights.clear();
        if self.nightfall == 0.0 {
            return;
        }
        for (index, (at, flame)) in moor.flames(self.rules).enumerate() {
            let flicker = noise::smooth(index as u32, (moor.age % 100_000).cast_signed() * 170, 0) as f32
                / noise::ONE as f32;
            let gain =
                night.fire.map(|channel| channel * self.nightfall * (1.0 - 0.2 * flicker * self.flash));
            // It fades to nothing well beyond the radius that counts, so that the whole of that looks lit.
            lights.add(projection, projection.point(at), flame.radius.percent(140), gain);
        }
        self.add_village_lights(lights);
        let eye = night.eye.map(|channel| channel * self.nightfall);
        lights.add(projection, projection.feet(&moor.monster.body), Length::tiles(4.5), eye);
    }

    /// `lid` is how far the eye has shut, from 0 to 1.
    pub(super) fn draw_light(
        &self,
        list: &mut DrawList,
        Lighting { lights, clouds, relief: [sunward, away], field }: &mut Lighting,
        lid: f32,
        classic: bool,
    ) {
        let night = if classic { &NightLights::CLASSIC } else { &NightLights::gentle(&self.region.light) };
        self.gather_lights(lights, night);
        let (projection, look, nightfall) = (&self.projection, self.moor.land.layout.look, self.nightfall);
        let sunlit = self.daylight(night.moon);
        let cloud_shadow = gain(self.region.light.cloud_shadow);
        let shaded = std::array::from_fn(|channel| sunlit[channel] * cloud_shadow[channel]);
        let drift = (self.moor.age % 1_000_000).cast_signed();
        let (per_half_width, per_half_height) =
            (2.0 / projection.size.0 as f32, 2.0 / projection.size.1 as f32);
        let greying = if classic { 0.0 } else { NIGHT_GREYING * self.pallor() };
        field.samples.clear();
        list.greying_light(projection.origin, projection.frame_size(), greying, |(left, y), row| {
            let (world_x, world_y, count) = (left - projection.origin.0, y - projection.origin.1, row.len());
            let cloud =
                &clouds.row(look, (world_x * 4 - drift, world_y * 7 - drift / 3), 4 * SAMPLE_STEP, count)
                    [..count];
            let [sunward, away] = [(&mut *sunward, 140), (&mut *away, -140)].map(|(height_noise, shift)| {
                &height_noise.row(!look, (world_x * 7 + shift, world_y * 14 + shift), 7 * SAMPLE_STEP, count)
                    [..count]
            });
            let lamp = lights.row((left, y), count).map(|channel| &channel[..count]);
            let down = (y as f32 * per_half_height - 1.0).powi(2);
            for column in 0..count {
                let slope = 1.0 + (sunward[column] - away[column]) * RELIEF;
                let across = (left + column as i32 * SAMPLE_STEP) as f32 * per_half_width - 1.0;
                let across = across * across;
                let shade = fast_max(cloud[column] * 2.2 - 1.15, 0.0) + 0.3 * (across + down);
                let sky = light::lerp(sunlit, shaded, fast_min(shade, 1.0));
                let rim = fast_min(fast_max(across * across * across, down * down * down), 1.0) * nightfall;
                let vignette = light::lerp([1.0; 3], night.lid_shadow, rim);
                row[column] = light::sample(std::array::from_fn(|channel| {
                    (sky[channel] * slope + lamp[channel][column]) * vignette[channel] * (1.0 - lid)
                }));
            }
            if field.samples.is_empty() {
                (field.corner, field.columns) = ((left, y), count);
            }
            field.samples.extend_from_slice(row);
        });
    }

    /// Gives each sprite its own light, for drawing after the light pass: dim and hazy on scenery, and white on
    /// fighters.
    pub(super) fn light_sprites(
        &self,
        sprites: &mut SpriteQueue,
        Lighting { field, .. }: &Lighting,
        lid: f32,
    ) {
        let level = |gain: f32| light::sample([gain * (1.0 - lid); 3]).channels()[0];
        // The limits close in as night falls.
        let most = |gain: f32| level(2.0 + (gain - 2.0) * self.nightfall);
        let [fighter, neutral, scenery] =
            [(1.0, 1.0), (MIN_NEUTRAL_LIGHT, MAX_SCENERY_LIGHT), (0.0, MAX_SCENERY_LIGHT)]
                .map(|limits| (level(limits.0 * self.nightfall), most(limits.1)));
        let (haze, is_white) = (HAZE.0.mix(Color::BLACK, lid), self.nightfall == 1.0 && lid == 0.0);
        // A lit sprite cannot be scaled.
        for sprite in sprites.iter_mut().filter(|sprite| sprite.paint == sprite.paint.scale(100)) {
            let (least, most) = match sprite.role {
                // White light changes nothing, and an unlit sprite is quicker.
                Role::Enemy | Role::Monster if is_white => continue,
                Role::Enemy | Role::Monster => fighter,
                Role::Neutral => neutral,
                Role::Backdrop | Role::Scenery => {
                    sprite.paint = sprite.paint.flash(haze, (HAZE.1 * self.pallor()) as u8);
                    scenery
                }
            };
            let ([red, green, blue], limited) =
                (field.at(sprite.feet).channels(), |level: u8| level.max(least).min(most));
            sprite.light = Some([Color::rgb(limited(red), limited(green), limited(blue)); 2]);
        }
    }
}
