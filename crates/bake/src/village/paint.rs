//! Paints a set: four rays a pixel, each lit by the sky, the low sun and every lamp.

use glam::{Vec2, Vec3, Vec3A};
use image::{Rgba, RgbaImage};
use rayon::prelude::*;

use super::rays::Rays;
use super::set::{EYE, Lamp, SIZE, Set, project, ray_through};
use super::sky::{channels, dusk, sky};
use crate::material::Spot;
use crate::noise::noise;

const FAR: f32 = 4000.0;
const SUNLIGHT: Vec3 = Vec3::new(1.25, 0.58, 0.3);
const HAZE_DISTANCE: f32 = 1450.0;
/// Channels are rounded to steps of this size through an ordered dither, which keeps the look of pixels.
const COLOUR_STEP: f32 = 9.0;
const BAYER: [[f32; 4]; 4] = [[0., 8., 2., 10.], [12., 4., 14., 6.], [3., 11., 1., 9.], [15., 7., 13., 5.]];
/// Only what is lower than this tells where a thing stands.
const LOW: f32 = 34.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seen {
    Ground,
    Backdrop,
    Part(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub colour: Vec3,
    pub seen: Seen,
    /// The row of the picture where the ground beneath it lies, if it is low.
    pub footing: Option<f32>,
}

pub(super) struct Painting(Vec<[Sample; 4]>);

/// What one thread paints with.
pub(super) struct Painter<'a> {
    set: &'a Set,
    pub rays: Rays<'a>,
    /// Windows and whatever else glows, each a small lamp with no shadows.
    glows: Vec<Lamp>,
}

pub(super) fn paint(set: &Set) -> Painting {
    let (width, height) = SIZE;
    let strip = |rows: &[u32]| {
        let mut painter = Painter::new(set);
        let pixels = rows.iter().flat_map(|&y| (0..width).map(move |x| Vec2::new(x as f32, y as f32)));
        let offsets = [(0.375, 0.125), (0.875, 0.375), (0.125, 0.625), (0.625, 0.875)];
        pixels
            .map(|pixel| offsets.map(|offset| painter.sample(pixel + Vec2::from(offset))))
            .collect::<Vec<_>>()
    };
    Painting(Vec::from_iter(0..height).par_chunks(16).flat_map_iter(strip).collect())
}

/// The mean of `samples`, as the pixel at `x`, `y`.
pub(super) fn dithered(samples: &[Sample], x: u32, y: u32) -> Rgba<u8> {
    let mean = samples.iter().map(|sample| sample.colour).sum::<Vec3>() / samples.len() as f32;
    let stepped = (mean / COLOUR_STEP + BAYER[y as usize % 4][x as usize % 4] / 16.0).floor() * COLOUR_STEP;
    Rgba([stepped.x as u8, stepped.y as u8, stepped.z as u8, 255])
}

impl Painting {
    pub fn at(&self, x: u32, y: u32) -> &[Sample; 4] {
        &self.0[(y * SIZE.0 + x) as usize]
    }

    pub fn samples(&self) -> impl Iterator<Item = &Sample> {
        self.0.iter().flatten()
    }

    pub fn background(&self) -> RgbaImage {
        RgbaImage::from_fn(SIZE.0, SIZE.1, |x, y| dithered(self.at(x, y), x, y))
    }
}

impl<'a> Painter<'a> {
    pub fn new(set: &'a Set) -> Self {
        let glowing = set
            .model
            .primitives()
            .iter()
            .filter(|primitive| primitive.material.glow.is_some() && primitive.size.max_element() > 4.0);
        let glows = glowing.map(|primitive| Lamp {
            at: primitive.centre + primitive.to_local.row(1) * 9.0,
            reach: (primitive.size.max_element() * 3.2).min(44.0),
            colour: channels(primitive.material.ramp.step(3)) / 170.0,
            casts_shadows: false,
        });
        Self { set, rays: Rays::new(set.model.primitives()), glows: glows.collect() }
    }

    /// Where the ray through a pixel meets the ground, whatever is in the way.
    pub fn ground_at(&self, pixel: Vec2) -> Option<Vec3A> {
        let ray = ray_through(pixel);
        (ray.z < 0.0).then(|| EYE - ray * EYE.z / ray.z).filter(|ground| ground.y < self.set.ground_ends)
    }

    fn sample(&mut self, pixel: Vec2) -> Sample {
        let (set, ground) = (self.set, self.ground_at(pixel));
        let hit = self.rays.cast(EYE, ray_through(pixel), ground.map_or(FAR, |ground| ground.distance(EYE)));
        let Some(point) = hit.map(|(point, _)| point).or(ground) else {
            return Sample {
                colour: set.moon.map_or(Vec3::ZERO, |moon| sky(pixel, moon)),
                seen: Seen::Backdrop,
                footing: None,
            };
        };
        let primitive = hit.map(|(_, index)| &set.model.primitives()[index]);
        let normal = if hit.is_some() { self.rays.normal(point) } else { Vec3A::Z };
        let (local, local_normal) =
            primitive.map_or((point, normal), |own| (own.local(point), own.to_local * normal));
        let material = primitive.map_or(set.ground, |primitive| primitive.material);
        let spot = Spot {
            ramp: material.ramp,
            position: point.into(),
            normal: normal.into(),
            local: local.into(),
            local_normal: local_normal.into(),
        };
        let (ramp, marking) = material.pattern.map_or((material.ramp, 0.0), |pattern| pattern(&spot));
        let tone = marking + primitive.map_or(0.0, |primitive| primitive.tone);
        let (colour, clearness) = match material.glow {
            Some(glow) => (channels(ramp.shade(glow + tone + 0.13 * noise(spot.position * 0.15))), 0.3),
            None => {
                let openness = self.rays.openness(point, normal);
                (channels(ramp.shade(tone + 0.3 + 0.3 * openness)) * self.light(point, normal, openness), 1.0)
            }
        };
        let haze = set.moon.map_or(0.0, |_| clearness * (1.0 - (-(point.y / HAZE_DISTANCE).powi(2)).exp()));
        let part = |(_, index)| {
            set.parts
                .iter()
                .position(|part| part.primitives.contains(&index))
                .map_or(Seen::Backdrop, Seen::Part)
        };
        let footing = (point.z < LOW).then(|| project((point.x, point.y, 0)).y);
        Sample {
            colour: colour.lerp(dusk(0.36), haze.min(0.85)),
            seen: hit.map_or(Seen::Ground, part),
            footing,
        }
    }

    pub fn light(&mut self, point: Vec3A, normal: Vec3A, openness: f32) -> Vec3 {
        let mut light = self.set.ambient * openness * (0.8 + 0.2 * normal.z + 0.2 * normal.x);
        let to_sun = Vec3A::new(-0.25, 1.0, 0.3).normalize();
        let sunward = (normal.dot(to_sun) + 0.15).clamp(0.0, 1.0);
        if self.set.moon.is_some() && sunward > 0.0 && self.rays.cast(point + normal, to_sun, FAR).is_none() {
            light += SUNLIGHT * sunward;
        }
        for lamp in
            self.set.lamps.iter().chain(&self.glows).filter(|lamp| lamp.at.distance(point) < 3.0 * lamp.reach)
        {
            let (toward, distance) = (lamp.at - point).normalize_and_length();
            let far = distance / lamp.reach;
            let mut strength =
                (normal.dot(toward) * 0.8 + 0.2).clamp(0.0, 1.0) * (1.0 - far / 3.0) / (1.0 + far * far);
            if lamp.casts_shadows && strength > 0.0 {
                strength *=
                    if self.rays.cast(point + normal, toward, distance - 10.0).is_some() { 0.3 } else { 1.7 };
            }
            light += lamp.colour * strength;
        }
        light / (1.0 + 0.14 * light.max_element())
    }
}
