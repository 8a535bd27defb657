//! Living ground: wind-combed moor grass, and heath.

use glam::{Vec2, vec2};

use super::{Plot, Texel, patches, scattered};
use crate::noise::Random;
use crate::palette::Ramp;
use crate::scenery::grain::speck;

/// The light on low hummocks, from -1 on their far slopes to 1 on those that face the sun.
fn hummocks(at: Vec2) -> f32 {
    let height = |at| patches(at, 36.0, 7) + 0.45 * patches(at, 18.0, 8);
    height(at + vec2(4.0, 2.5)) - height(at - vec2(4.0, 2.5))
}

/// A fan of blades, dark at the root and pale at the tips, bent by the wind.
fn tussock(plot: &mut Plot, random: &mut Random, root: Vec2, height: f32, look: Texel) {
    plot.oval(root + vec2(1.0, 1.0), vec2(height * 0.5, 1.0), |texel, _| texel.tone -= 0.011 * height);
    let half_count = (height * 0.4) as i32;
    for blade in -half_count..=half_count {
        let length = (height - blade.abs() as f32 * 0.7) * random.between(0.7, 1.15);
        let lean = blade as f32 * 0.75 + height * 0.22 + random.spread(0.5);
        let shine = random.between(0.6, 1.2) * (0.09 + 0.02 * height);
        for rise in 0..length as u32 {
            let share = (rise + 1) as f32 / length;
            let place = root + vec2(blade as f32 + lean * share * share, -(rise as f32));
            *plot.at(place) = Texel { tone: look.tone + shine * (share - 0.45), ..look };
        }
    }
}

pub(super) fn grass() -> Plot {
    let mut random = Random::new(3);
    let tone = |at: Vec2| 0.545 + 0.075 * hummocks(at) + 0.02 * patches(at, 12.0, 9);
    let mut plot = Plot::new(|at| Texel { ramp: Ramp::Grass, tone: tone(at) - 0.045, reach: -0.3 });
    for root in scattered(&mut random, vec2(4.0, 2.8)) {
        let dry = patches(root, 24.0, 10) + random.spread(0.8) > 0.15;
        let tall = random.between(0, 1) < 0.035 + 0.05 * patches(root, 40.0, 11);
        let height = if tall { random.between(6, 8.5) } else { random.between(2.6, 4.6) };
        let ramp = if dry { Ramp::Straw } else { Ramp::Grass };
        let look = Texel {
            ramp,
            tone: tone(root) + random.spread(0.03) + 0.05 * f32::from(tall),
            reach: height * 0.09 - 0.2 + random.spread(0.25),
        };
        tussock(&mut plot, &mut random, root, height, look);
    }
    plot
}

pub(super) fn heath() -> Plot {
    let mut random = Random::new(4);
    let mut plot =
        Plot::new(|at| Texel { ramp: Ramp::Straw, tone: 0.4 + 0.05 * speck(at.as_ivec2(), 3), reach: -0.6 });
    for root in scattered(&mut random, vec2(4.0, 3.0)) {
        let look = Texel {
            ramp: Ramp::Straw,
            tone: 0.5 + 0.05 * hummocks(root) + random.spread(0.04),
            reach: random.spread(0.7),
        };
        let height = random.between(2.6, 4.6);
        tussock(&mut plot, &mut random, root, height, look);
    }
    for root in scattered(&mut random, vec2(10.0, 6.0)) {
        let reach = random.spread(0.9) + 0.2;
        match patches(root, 30.0, 12) + random.spread(0.6) {
            lush if lush > 0.1 => cushion(&mut plot, &mut random, root, (0.2 + lush).min(0.8), reach),
            lush if lush < -0.55 => {
                tussock(&mut plot, &mut random, root, 7.0, Texel { ramp: Ramp::Straw, tone: 0.6, reach })
            }
            _ => {}
        }
    }
    plot
}

/// A low dome of heather, with this share of its sprigs in flower.
fn cushion(plot: &mut Plot, random: &mut Random, root: Vec2, bloom: f32, reach: f32) {
    let radii = vec2(1.0, 0.58) * random.between(4, 7.5);
    plot.oval(root + vec2(1.0, 2.0), radii, |texel, _| {
        *texel = Texel { ramp: Ramp::Straw, tone: texel.tone.min(0.4) - 0.1, reach }
    });
    plot.oval(root, radii, |texel, offset| {
        *texel = Texel { ramp: Ramp::Dirt, tone: 0.33 - 0.07 * offset.y, reach }
    });
    for _ in 0..(radii.x * radii.y * 1.5) as u32 {
        let offset = random.direction().truncate();
        let light = -0.07 * offset.x - 0.13 * offset.y + random.spread(0.05);
        let ramp = if random.between(0, 1) < bloom - 0.3 * offset.y { Ramp::Heath } else { Ramp::Dirt };
        let tone = light + if ramp == Ramp::Heath { 0.57 } else { 0.52 };
        *plot.at(root + offset * radii) = Texel { ramp, tone: tone - 0.09, reach };
        *plot.at(root + offset * radii - Vec2::Y) = Texel { ramp, tone, reach };
    }
}
