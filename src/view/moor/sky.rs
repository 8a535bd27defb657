//! The moor's lighting by time of day: sunlight, cloud shadows, fires, and the strength of night vision.

use super::Scene;
use super::sweep::Sweep;
use crate::content::moor::HuntRules;
use crate::content::units::Length;
use crate::raster::{DrawList, NightVision};
use crate::sim::moor::{Clock, Phase};
use crate::sim::noise;
use crate::view::input::Preferences;
use crate::view::light::{self, Gain, Lamps, SAMPLE_STEP, at_least, at_most};

const NOON: Gain = [1.14, 1.09, 1.0];
const SUNSET: Gain = [1.3, 0.9, 0.68];
const SUNRISE: Gain = [1.2, 0.95, 0.95];
const MOONLIGHT: Gain = [0.74, 0.82, 1.16];
const CLOUD: Gain = [0.68, 0.75, 0.88];
/// The tint at the edge of the frame, which the warp moves to the eyelids.
const LID_SHADOW: Gain = [0.5, 0.2, 0.22];
const FIRELIGHT: Gain = [1.25, 0.72, 0.05];
const EYELIGHT: Gain = [0.42, 0.4, 0.3];
/// The strength of the ground's relief shading.
const RELIEF: f32 = 0.285;

/// The classic effect's day factor at midnight, and the gentler twist that is the default.
const CLASSIC_MIDNIGHT: f32 = 110.0;
const GENTLE_TWIST: f32 = 0.26;
const NIGHT_GREYING: f32 = 0.62;

/// The buffers that the light pass reuses between frames.
#[derive(Default)]
pub(super) struct Lighting {
    lamps: Lamps,
    clouds: Sweep,
    /// The ground's height, a little toward the sun and a little away from it.
    swells: [Sweep; 2],
}

fn ease(amount: f32) -> f32 {
    amount * amount * (3.0 - 2.0 * amount)
}

/// From 0 by day to 1 at night.
pub(super) fn nightfall(clock: &Clock, hunt: &HuntRules) -> f32 {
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

impl Scene<'_> {
    fn daylight(&self, classic: bool) -> Gain {
        let (clock, hunt) = (&self.moor.clock, &self.rules.hunt);
        let (through, left) = (clock.elapsed.share_of(clock.length(hunt)), clock.left(hunt));
        // The classic effect does its own darkening.
        let night = if classic { [1.5; 3] } else { MOONLIGHT };
        let first_light = light::mix(night, SUNRISE, 0.35);
        let nearing = 1.0 - left.share_of(hunt.dawn_warning);
        match clock.phase {
            Phase::Day if clock.day > 1 && through < 0.1 => light::mix(SUNRISE, NOON, through * 10.0),
            Phase::Day => light::mix(NOON, SUNSET, ease(nearing)),
            Phase::Dusk => light::mix(SUNSET, night, ease(through)),
            Phase::Night => light::mix(night, first_light, nearing),
            Phase::Dawn => light::mix(first_light, SUNRISE, through),
        }
    }

    fn gather_lamps(&self, lamps: &mut Lamps) {
        let (moor, lens) = (self.moor, &self.lens);
        lamps.clear();
        if self.nightfall == 0.0 {
            return;
        }
        for (index, (at, flame)) in moor.flames(self.rules).enumerate() {
            let flicker = noise::smooth(index as u32, (moor.age % 100_000).cast_signed() * 170, 0) as f32
                / noise::ONE as f32;
            let gain = FIRELIGHT.map(|channel| channel * self.nightfall * (1.0 - 0.2 * flicker * self.flash));
            // It fades to nothing well beyond the radius that counts, so that the whole of that looks lit.
            lamps.add(lens, lens.point(at), flame.radius.percent(140), gain);
        }
        let eye = EYELIGHT.map(|channel| channel * self.nightfall);
        lamps.add(lens, lens.feet(&moor.monster.body), Length::tiles(4.5), eye);
    }

    /// `lid` is how far the eye has shut, from 0 to 1.
    pub(super) fn draw_light(
        &self,
        list: &mut DrawList,
        Lighting { lamps, clouds, swells: [sunward, away] }: &mut Lighting,
        lid: f32,
        classic: bool,
    ) {
        self.gather_lamps(lamps);
        let (lens, look, nightfall) = (&self.lens, self.moor.land.layout.look, self.nightfall);
        let sunlit = self.daylight(classic);
        let shaded = std::array::from_fn(|channel| sunlit[channel] * CLOUD[channel]);
        let drift = (self.moor.age % 1_000_000).cast_signed();
        let (per_half_width, per_half_height) = (2.0 / lens.size.0 as f32, 2.0 / lens.size.1 as f32);
        list.light_by_rows(lens.origin, lens.frame_size(), |(left, y), row| {
            let (world_x, world_y, count) = (left - lens.origin.0, y - lens.origin.1, row.len());
            let cloud =
                &clouds.row(look, (world_x * 4 - drift, world_y * 7 - drift / 3), 4 * SAMPLE_STEP, count)
                    [..count];
            let [sunward, away] = [(&mut *sunward, 140), (&mut *away, -140)].map(|(swell, shift)| {
                &swell.row(!look, (world_x * 7 + shift, world_y * 14 + shift), 7 * SAMPLE_STEP, count)
                    [..count]
            });
            let lamp = lamps.row((left, y), count).map(|channel| &channel[..count]);
            let down = (y as f32 * per_half_height - 1.0).powi(2);
            for column in 0..count {
                let slope = 1.0 + (sunward[column] - away[column]) * RELIEF;
                let across = (left + column as i32 * SAMPLE_STEP) as f32 * per_half_width - 1.0;
                let across = across * across;
                let gloom = at_least(cloud[column] * 2.2 - 1.15, 0.0) + 0.3 * (across + down);
                let sky = light::mix(sunlit, shaded, at_most(gloom, 1.0));
                let rim = at_most(at_least(across * across * across, down * down * down), 1.0) * nightfall;
                let veil = light::mix([1.0; 3], LID_SHADOW, rim);
                row[column] = light::sample(std::array::from_fn(|channel| {
                    (sky[channel] * slope + lamp[channel][column]) * veil[channel] * (1.0 - lid)
                }));
            }
        });
    }
}
