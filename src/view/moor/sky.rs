//! The moor's lighting by time of day: sunlight, cloud shadows, fires, and the strength of night vision.

use super::MoorScene;
use super::noise_rows::NoiseRows;
use crate::content::moor::HuntRules;
use crate::content::units::Length;
use crate::raster::{DrawList, NightVision};
use crate::sim::moor::{DayCycle, Phase};
use crate::sim::noise;
use crate::view::input::Preferences;
use crate::view::light::{self, LightGain, PointLights, SAMPLE_STEP, fast_max, fast_min};

const NOON: LightGain = [1.14, 1.09, 1.0];
const SUNSET: LightGain = [1.3, 0.9, 0.68];
const SUNRISE: LightGain = [1.2, 0.95, 0.95];
const MOONLIGHT: LightGain = [0.74, 0.82, 1.16];
const CLOUD: LightGain = [0.68, 0.75, 0.88];
/// The tint at the edge of the frame, which the warp moves to the eyelids.
const LID_SHADOW: LightGain = [0.5, 0.2, 0.22];
const FIRELIGHT: LightGain = [1.25, 0.72, 0.05];
const EYELIGHT: LightGain = [0.42, 0.4, 0.3];
/// The strength of the ground's relief shading.
const RELIEF: f32 = 0.285;

/// The classic effect's day factor at midnight, and the gentler twist that is the default.
const CLASSIC_MIDNIGHT: f32 = 110.0;
const GENTLE_TWIST: f32 = 0.26;
const NIGHT_GREYING: f32 = 0.62;

/// The buffers that the light pass reuses between frames.
#[derive(Default)]
pub(super) struct Lighting {
    lights: PointLights,
    clouds: NoiseRows,
    /// The ground's height, a little toward the sun and a little away from it.
    relief: [NoiseRows; 2],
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
        (vision.twist, vision.greying) = (GENTLE_TWIST * nightfall, NIGHT_GREYING * nightfall);
    }
    vision.twist *= f32::from(preferences.warp) / 100.0;
    vision.static_amount = f32::from(preferences.noise) / 100.0;
    vision
}

impl MoorScene<'_> {
    fn daylight(&self, classic: bool) -> LightGain {
        let (clock, hunt) = (&self.moor.clock, &self.rules.hunt);
        let (through, left) = (clock.elapsed.share_of(clock.length(hunt)), clock.left(hunt));
        // The classic effect does its own darkening.
        let night = if classic { [1.5; 3] } else { MOONLIGHT };
        let first_light = light::lerp(night, SUNRISE, 0.35);
        let nearing = 1.0 - left.share_of(hunt.dawn_warning);
        match clock.phase {
            Phase::Day if clock.day > 1 && through < 0.1 => light::lerp(SUNRISE, NOON, through * 10.0),
            Phase::Day => light::lerp(NOON, SUNSET, ease(nearing)),
            Phase::Dusk => light::lerp(SUNSET, night, ease(through)),
            Phase::Night => light::lerp(night, first_light, nearing),
            Phase::Dawn => light::lerp(first_light, SUNRISE, through),
        }
    }

    fn gather_lights(&self, lights: &mut PointLights) {
        let (moor, projection) = (self.moor, &self.projection);
        lights.clear();
        if self.nightfall == 0.0 {
            return;
        }
        for (index, (at, flame)) in moor.flames(self.rules).enumerate() {
            let flicker = noise::smooth(index as u32, (moor.age % 100_000).cast_signed() * 170, 0) as f32
                / noise::ONE as f32;
            let gain = FIRELIGHT.map(|channel| channel * self.nightfall * (1.0 - 0.2 * flicker * self.flash));
            // It fades to nothing well beyond the radius that counts, so that the whole of that looks lit.
            lights.add(projection, projection.point(at), flame.radius.percent(140), gain);
        }
        let eye = EYELIGHT.map(|channel| channel * self.nightfall);
        lights.add(projection, projection.feet(&moor.monster.body), Length::tiles(4.5), eye);
    }

    /// `lid` is how far the eye has shut, from 0 to 1.
    pub(super) fn draw_light(
        &self,
        list: &mut DrawList,
        Lighting { lights, clouds, relief: [sunward, away] }: &mut Lighting,
        lid: f32,
        classic: bool,
    ) {
        self.gather_lights(lights);
        let (projection, look, nightfall) = (&self.projection, self.moor.land.layout.look, self.nightfall);
        let sunlit = self.daylight(classic);
        let shaded = std::array::from_fn(|channel| sunlit[channel] * CLOUD[channel]);
        let drift = (self.moor.age % 1_000_000).cast_signed();
        let (per_half_width, per_half_height) =
            (2.0 / projection.size.0 as f32, 2.0 / projection.size.1 as f32);
        list.light_by_rows(projection.origin, projection.frame_size(), |(left, y), row| {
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
                let vignette = light::lerp([1.0; 3], LID_SHADOW, rim);
                row[column] = light::sample(std::array::from_fn(|channel| {
                    (sky[channel] * slope + lamp[channel][column]) * vignette[channel] * (1.0 - lid)
                }));
            }
        });
    }
}
