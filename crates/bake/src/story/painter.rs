//! Paints an illustration. It casts rays as the village's scenes do, but lights them like a poster: in a few flat
//! bands, with a bright line along the edges that face the light, and with mirrors for water.

use glam::{Vec2, Vec3, Vec3A};
use image::RgbaImage;
use rayon::prelude::*;

use super::illustration::{Illustration, SIZE};
use super::sky::falloff;
use crate::material::SurfacePoint;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::village::bvh::Bvh;
use crate::village::quantize::quantized;

const FAR: f32 = 9000.0;
/// Each picture has a palette of its own. More colours make a larger file.
const COLOURS: usize = 112;
/// A neighbour that lies this share further off is another thing, and there is an edge between them.
const EDGE: f32 = 0.022;

#[derive(Clone, Copy)]
struct PaintedSample {
    colour: Vec3,
    /// Infinite for the sky and for level ground, which have no edges.
    depth: f32,
}

struct IllustrationTracer<'a> {
    picture: &'a Illustration,
    bvh: Bvh<'a>,
}

pub(super) fn paint(picture: &Illustration) -> RgbaImage {
    let (width, height) = SIZE;
    let strip = |rows: &[u32]| {
        let mut tracer = IllustrationTracer { picture, bvh: Bvh::new(picture.model.primitives()) };
        let pixels = rows.iter().flat_map(|&y| (0..width).map(move |x| Vec2::new(x as f32, y as f32) + 0.5));
        pixels.map(|pixel| tracer.trace(picture.lens.eye(), picture.lens.ray(pixel))).collect::<Vec<_>>()
    };
    let samples: Vec<_> = Vec::from_iter(0..height).par_chunks(32).flat_map_iter(strip).collect();
    let pixels = (0..height).flat_map(|y| (0..width).map(move |x| Vec2::new(x as f32, y as f32) + 0.5));
    let colours = pixels.map(|pixel| {
        let colour = finish(picture, &samples, pixel) * 255.0;
        (colour + dither(pixel) * (1.5 + 0.02 * colour)).clamp(Vec3::ZERO, Vec3::splat(255.0)).extend(255.0)
    });
    quantized(width, &Vec::from_iter(colours), COLOURS)
}

/// An ordered dither from -1 to 1, which softens the bands that a small palette makes in a sky.
fn dither(pixel: Vec2) -> f32 {
    [[-1.0, 0.33], [1.0, -0.33]][pixel.y as usize % 2][pixel.x as usize % 2]
}

/// Adds what is drawn in the picture's plane: the lines along edges, the halos, and dusk in the corners.
fn finish(picture: &Illustration, samples: &[PaintedSample], pixel: Vec2) -> Vec3 {
    let size = Vec2::new(SIZE.0 as f32, SIZE.1 as f32);
    let sample = |at: Vec2| {
        let at = at.clamp(Vec2::ZERO, size - 1.0).as_uvec2();
        samples[(at.y * SIZE.0 + at.x) as usize]
    };
    let PaintedSample { mut colour, depth } = sample(pixel);
    let is_edge = |step: Vec2| sample(pixel + step).depth > depth * (1.0 + EDGE);
    let (light, rim) = picture.rim;
    let toward = ((light - pixel).normalize_or_zero() - 0.7 * Vec2::Y).normalize_or_zero();
    if is_edge(toward * 1.1) {
        let is_outer = sample(pixel + toward * 1.1).depth > depth * 1.15;
        let strength = falloff(pixel.distance(light) / 330.0) * (-depth / picture.haze.0).exp();
        colour += rim * strength * if is_outer { 1.0 } else { 0.4 };
    } else if [Vec2::X, Vec2::NEG_X, Vec2::Y].into_iter().any(is_edge) {
        colour *= 0.72;
    }
    colour += picture
        .halos
        .iter()
        .filter(|halo| halo.3 < depth)
        .map(|&(at, radius, glow, _)| glow * falloff(at.distance(pixel) / radius))
        .sum::<Vec3>();
    let corner = ((pixel - size / 2.0) / size * 2.0).length_squared();
    (colour * (1.0 - 0.14 * corner * corner.min(1.5))).clamp(Vec3::ZERO, Vec3::ONE)
}

impl IllustrationTracer<'_> {
    fn trace(&mut self, origin: Vec3, ray: Vec3) -> PaintedSample {
        let picture = self.picture;
        let ground = picture.ground.map(|material| (material, -origin.z / ray.z));
        let ground = ground.filter(|&(_, distance)| ray.z < 0.0 && distance < FAR);
        let hit = self.bvh.cast(origin.into(), ray.into(), ground.map_or(FAR, |(_, distance)| distance));
        let (material, surface, tone) = match (hit, ground) {
            (Some((point, index)), _) => {
                let (own, normal) = (&picture.model.primitives()[index], self.bvh.normal(point));
                let [position, normal, local, local_normal] =
                    [point, normal, own.local(point), own.to_local * normal].map(Vec3::from);
                (
                    own.material,
                    SurfacePoint { ramp: own.material.ramp, position, normal, local, local_normal },
                    own.tone,
                )
            }
            (None, Some((material, distance))) => {
                let (position, normal) = (origin + ray * distance, Vec3::Z);
                (
                    material,
                    SurfacePoint {
                        ramp: material.ramp,
                        position,
                        normal,
                        local: position,
                        local_normal: normal,
                    },
                    0.0,
                )
            }
            (None, None) => {
                return PaintedSample {
                    colour: (picture.sky)(picture.lens.pixel(ray)),
                    depth: f32::INFINITY,
                };
            }
        };
        let (ramp, pattern_tone) = material.pattern.map_or((material.ramp, 0.0), |pattern| pattern(&surface));
        let (point, tone) = (surface.position, tone + pattern_tone);
        let albedo = |tone: f32| Vec3::from_slice(&ramp.shade(tone).0.map(f32::from)) / 255.0;
        let (colour, haze) = match material.glow {
            _ if hit.is_none() && ramp == ColorRamp::Water => (self.reflection(point, ray), 0.15),
            Some(glow) => (albedo(glow + tone), 0.1),
            None => (albedo(0.58 + tone) * self.light(point, surface.normal), 1.0),
        };
        PaintedSample {
            colour: colour.lerp(picture.haze.1, haze * (1.0 - (-(point.y / picture.haze.0).powi(2)).exp())),
            depth: if hit.is_some() { point.y } else { f32::INFINITY },
        }
    }

    /// Ripples are sized in pixels, so that far ones do not turn to noise.
    fn reflection(&mut self, point: Vec3, ray: Vec3) -> Vec3 {
        let lens = self.picture.lens;
        let (pixel, below) = (lens.pixel(ray), lens.pixel(ray).y - lens.horizon);
        let ripple = |seed: i32| noise((pixel.x / (7.0 + 0.25 * below), 9.0 * below.sqrt(), seed));
        let tilt =
            Vec3::new(ripple(1) * (1.0 + 0.04 * below), 0.0, ripple(2) * (1.0 + 0.16 * below)) / lens.focal;
        let mirrored = (ray.with_z(-ray.z) + tilt).normalize();
        let seen = self.trace(point + Vec3::Z * 0.2, mirrored.with_z(mirrored.z.abs()));
        seen.colour * Vec3::new(0.86, 0.88, 0.95) * (1.0 - 0.0035 * below)
    }

    fn light(&mut self, point: Vec3, normal: Vec3) -> Vec3 {
        let (picture, lifted) = (self.picture, Vec3A::from(point + normal));
        let banded = |amount: f32| (amount.clamp(0.0, 1.0) * 3.0).round() / 3.0;
        let open = self.bvh.visibility(point.into(), normal.into());
        let mut light = picture.ambient * (0.3 + 0.9 * banded(open * open * (0.62 + 0.45 * normal.z)));
        let (toward, colour) = (picture.key.0.normalize(), picture.key.1);
        let facing = banded(1.5 * normal.dot(toward));
        if facing > 0.0 && self.bvh.cast(lifted, toward.into(), FAR).is_none() {
            light += colour * facing;
        }
        for source in &picture.lights {
            let (toward, distance) = (source.at - point).normalize_and_length();
            let strength = banded(1.1 * normal.dot(toward) + 0.2) * (falloff(distance / source.reach) - 0.03);
            if strength > 0.0 {
                let is_shaded = self.bvh.cast(lifted, toward.into(), distance - 9.0).is_some();
                light += source.colour * strength * if is_shaded { 0.2 } else { 1.0 };
            }
        }
        light
    }
}
