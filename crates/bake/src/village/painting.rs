//! Turns a scene's samples into pixel art: bands of light, outlines and few colours.

use glam::{UVec2, Vec3};
use image::RgbaImage;
use rayon::prelude::*;

use super::quantize::quantized;
use super::scene::{PaintedScene, SIZE};
use super::tracer::{HitKind, SceneSample, SceneTracer};

const COLOURS: usize = 160;
/// Each band of light is this much brighter than the last.
const BAND: f32 = 1.19;
/// The share of a band, at its edge, that is chequered with the next.
const DITHER: f32 = 0.2;
/// Nothing further off than this is outlined.
const OUTLINE_RANGE: f32 = 900.0;
const OUTLINE: Vec3 = Vec3::new(0.42, 0.36, 0.48);

#[derive(Clone)]
pub(super) struct SampleBuffer(Vec<SceneSample>);

/// Every pixel of a scene, in reading order.
pub(super) fn pixels() -> impl Iterator<Item = UVec2> {
    (0..SIZE.1).flat_map(|y| (0..SIZE.0).map(move |x| UVec2::new(x, y)))
}

pub(super) fn index_of(pixel: UVec2) -> usize {
    (pixel.y * SIZE.0 + pixel.x) as usize
}

pub(crate) fn paint(scene: &PaintedScene) -> RgbaImage {
    SampleBuffer::trace(scene).picture()
}

fn samples(scene: &PaintedScene, pixels: &[UVec2]) -> Vec<SceneSample> {
    let chunk = |pixels: &[UVec2]| {
        let mut tracer = SceneTracer::new(scene);
        pixels.iter().map(|pixel| tracer.sample(pixel.as_vec2())).collect::<Vec<_>>()
    };
    pixels.par_chunks(16_384).flat_map_iter(chunk).collect()
}

impl SampleBuffer {
    pub fn trace(scene: &PaintedScene) -> Self {
        Self(samples(scene, &Vec::from_iter(pixels())))
    }

    /// A copy in which these pixels show another scene.
    pub fn retraced(&self, scene: &PaintedScene, pixels: &[UVec2]) -> Self {
        let mut copy = self.clone();
        pixels.iter().zip(samples(scene, pixels)).for_each(|(&pixel, new)| copy.0[index_of(pixel)] = new);
        copy
    }

    pub fn at(&self, pixel: UVec2) -> &SceneSample {
        &self.0[index_of(pixel)]
    }

    /// The outline lies outside the shape, so that thin things keep their colour.
    fn outline(&self, pixel: UVec2) -> Vec3 {
        let own = self.at(pixel);
        let is_in_front = |other: &SceneSample| {
            matches!(other.hit, HitKind::Primitive(_))
                && other.hit != own.hit
                && other.point.y < OUTLINE_RANGE
                && other.albedo != Vec3::ZERO
                && other.point.y < own.point.y * 0.992
                && (own.hit == HitKind::Sky
                    || (other.point - own.point).dot(own.normal) > 0.006 * own.point.y)
        };
        let neighbours = [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .map(|step| pixel.saturating_add_signed(step.into()).min(UVec2::from(SIZE) - 1));
        let glows = own.albedo == Vec3::ZERO && own.hit != HitKind::Sky;
        if !glows && neighbours.into_iter().any(|next| is_in_front(self.at(next))) {
            OUTLINE
        } else {
            Vec3::ONE
        }
    }

    /// A pixel's colour before the light is banded.
    pub fn smooth(&self, pixel: UVec2) -> Vec3 {
        (self.at(pixel).colour() * self.outline(pixel)).min(Vec3::splat(255.0))
    }

    pub fn banded(&self, pixel: UVec2) -> Vec3 {
        let sample = self.at(pixel);
        let nudge = DITHER * (((pixel.x + pixel.y) % 2) as f32 - 0.5);
        let brightness = sample.light.max_element().max(0.02);
        let band = BAND.powf((brightness.log(BAND) + nudge).round());
        let colour = SceneSample { light: sample.light * band / brightness, ..*sample }.colour();
        (colour * self.outline(pixel)).min(Vec3::splat(255.0))
    }

    pub fn picture(&self) -> RgbaImage {
        quantized(SIZE.0, &Vec::from_iter(pixels().map(|pixel| self.banded(pixel).extend(255.0))), COLOURS)
    }
}
