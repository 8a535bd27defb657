//! Ray-marches a scene: four rays a pixel, each lit by the sky, the low sun and every lamp.

use glam::{Vec2, Vec3, Vec3A};
use image::{Rgba, RgbaImage};
use rayon::prelude::*;

use super::bvh::Bvh;
use super::scene::{EYE, PaintedScene, SIZE, SceneLight, project, ray_through};
use super::sky::{dusk, sky, to_rgb};
use crate::material::SurfacePoint;
use crate::noise::noise;

const FAR: f32 = 4000.0;
const SUNLIGHT: Vec3 = Vec3::new(1.25, 0.58, 0.3);
const HAZE_DISTANCE: f32 = 1450.0;
/// Channels are rounded to steps of this size through an ordered dither, so that it looks like pixel art.
const COLOUR_STEP: f32 = 9.0;
const BAYER: [[f32; 4]; 4] = [[0., 8., 2., 10.], [12., 4., 14., 6.], [3., 11., 1., 9.], [15., 7., 13., 5.]];
/// Only geometry lower than this counts when finding where an occluder stands.
const FOOT_HEIGHT: f32 = 34.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum HitKind {
    Ground,
    Backdrop,
    Occluder(usize),
}

#[derive(Clone, Copy)]
pub(super) struct SceneSample {
    pub colour: Vec3,
    pub hit_kind: HitKind,
    /// The picture row of the ground beneath the hit, if the hit is lower than [`FOOT_HEIGHT`].
    pub ground_row: Option<f32>,
}

pub(super) struct SampleBuffer(Vec<[SceneSample; 4]>);

/// The state of one thread that traces a scene.
pub(super) struct SceneTracer<'a> {
    scene: &'a PaintedScene,
    pub bvh: Bvh<'a>,
    /// A small light with no shadows for each large emissive primitive, such as a window.
    glows: Vec<SceneLight>,
}

pub(super) fn trace(scene: &PaintedScene) -> SampleBuffer {
    let (width, height) = SIZE;
    let strip = |rows: &[u32]| {
        let mut tracer = SceneTracer::new(scene);
        let pixels = rows.iter().flat_map(|&y| (0..width).map(move |x| Vec2::new(x as f32, y as f32)));
        let offsets = [(0.375, 0.125), (0.875, 0.375), (0.125, 0.625), (0.625, 0.875)];
        pixels
            .map(|pixel| offsets.map(|offset| tracer.sample(pixel + Vec2::from(offset))))
            .collect::<Vec<_>>()
    };
    SampleBuffer(Vec::from_iter(0..height).par_chunks(16).flat_map_iter(strip).collect())
}

/// The mean of `samples`, as the pixel at `x`, `y`.
pub(super) fn dithered(samples: &[SceneSample], x: u32, y: u32) -> Rgba<u8> {
    let mean = samples.iter().map(|sample| sample.colour).sum::<Vec3>() / samples.len() as f32;
    let stepped = (mean / COLOUR_STEP + BAYER[y as usize % 4][x as usize % 4] / 16.0).floor() * COLOUR_STEP;
    Rgba([stepped.x as u8, stepped.y as u8, stepped.z as u8, 255])
}

impl SampleBuffer {
    pub fn at(&self, x: u32, y: u32) -> &[SceneSample; 4] {
        &self.0[(y * SIZE.0 + x) as usize]
    }

    pub fn samples(&self) -> impl Iterator<Item = &SceneSample> {
        self.0.iter().flatten()
    }

    pub fn background(&self) -> RgbaImage {
        RgbaImage::from_fn(SIZE.0, SIZE.1, |x, y| dithered(self.at(x, y), x, y))
    }
}

impl<'a> SceneTracer<'a> {
    pub fn new(scene: &'a PaintedScene) -> Self {
        let glowing = scene
            .model
            .primitives()
            .iter()
            .filter(|primitive| primitive.material.glow.is_some() && primitive.size.max_element() > 4.0);
        let glows = glowing.map(|primitive| SceneLight {
            at: primitive.centre + primitive.to_local.row(1) * 9.0,
            radius: (primitive.size.max_element() * 3.2).min(44.0),
            colour: to_rgb(primitive.material.ramp.step(3)) / 170.0,
            casts_shadows: false,
        });
        Self { scene, bvh: Bvh::new(scene.model.primitives()), glows: glows.collect() }
    }

    /// Where the ray through a pixel meets the ground, whatever is in the way.
    pub fn ground_at(&self, pixel: Vec2) -> Option<Vec3A> {
        let ray = ray_through(pixel);
        (ray.z < 0.0).then(|| EYE - ray * EYE.z / ray.z).filter(|ground| ground.y < self.scene.ground_ends)
    }

    fn sample(&mut self, pixel: Vec2) -> SceneSample {
        let (scene, ground) = (self.scene, self.ground_at(pixel));
        let hit = self.bvh.cast(EYE, ray_through(pixel), ground.map_or(FAR, |ground| ground.distance(EYE)));
        let Some(point) = hit.map(|(point, _)| point).or(ground) else {
            return SceneSample {
                colour: scene.moon.map_or(Vec3::ZERO, |moon| sky(pixel, moon)),
                hit_kind: HitKind::Backdrop,
                ground_row: None,
            };
        };
        let primitive = hit.map(|(_, index)| &scene.model.primitives()[index]);
        let normal = if hit.is_some() { self.bvh.normal(point) } else { Vec3A::Z };
        let (local, local_normal) =
            primitive.map_or((point, normal), |own| (own.local(point), own.to_local * normal));
        let material = primitive.map_or(scene.ground, |primitive| primitive.material);
        let surface = SurfacePoint {
            ramp: material.ramp,
            position: point.into(),
            normal: normal.into(),
            local: local.into(),
            local_normal: local_normal.into(),
        };
        let (ramp, pattern_tone) = material.pattern.map_or((material.ramp, 0.0), |pattern| pattern(&surface));
        let tone = pattern_tone + primitive.map_or(0.0, |primitive| primitive.tone);
        let (colour, haze_strength) = match material.glow {
            Some(glow) => (to_rgb(ramp.shade(glow + tone + 0.13 * noise(surface.position * 0.15))), 0.3),
            None => {
                let visibility = self.bvh.visibility(point, normal);
                (
                    to_rgb(ramp.shade(tone + 0.3 + 0.3 * visibility)) * self.light(point, normal, visibility),
                    1.0,
                )
            }
        };
        let haze =
            scene.moon.map_or(0.0, |_| haze_strength * (1.0 - (-(point.y / HAZE_DISTANCE).powi(2)).exp()));
        let occluder = |(_, index)| {
            scene
                .occluders
                .iter()
                .position(|occluder| occluder.primitives.contains(&index))
                .map_or(HitKind::Backdrop, HitKind::Occluder)
        };
        let ground_row = (point.z < FOOT_HEIGHT).then(|| project((point.x, point.y, 0)).y);
        SceneSample {
            colour: colour.lerp(dusk(0.36), haze.min(0.85)),
            hit_kind: hit.map_or(HitKind::Ground, occluder),
            ground_row,
        }
    }

    pub fn light(&mut self, point: Vec3A, normal: Vec3A, visibility: f32) -> Vec3 {
        let mut light = self.scene.ambient * visibility * (0.8 + 0.2 * normal.z + 0.2 * normal.x);
        let to_sun = Vec3A::new(-0.25, 1.0, 0.3).normalize();
        let sunward = (normal.dot(to_sun) + 0.15).clamp(0.0, 1.0);
        if self.scene.moon.is_some() && sunward > 0.0 && self.bvh.cast(point + normal, to_sun, FAR).is_none()
        {
            light += SUNLIGHT * sunward;
        }
        for source in self
            .scene
            .lights
            .iter()
            .chain(&self.glows)
            .filter(|source| source.at.distance(point) < 3.0 * source.radius)
        {
            let (toward, distance) = (source.at - point).normalize_and_length();
            let far = distance / source.radius;
            let mut strength =
                (normal.dot(toward) * 0.8 + 0.2).clamp(0.0, 1.0) * (1.0 - far / 3.0) / (1.0 + far * far);
            if source.casts_shadows && strength > 0.0 {
                strength *=
                    if self.bvh.cast(point + normal, toward, distance - 10.0).is_some() { 0.3 } else { 1.7 };
            }
            light += source.colour * strength;
        }
        light / (1.0 + 0.14 * light.max_element())
    }
}
