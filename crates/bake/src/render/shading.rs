//! Shades one ray. A shadowed key light, ambient occlusion, a rim light and a highlight add up to one tone.

use glam::{Vec2, Vec3A};

use super::camera::{Camera, CameraBasis};
use super::march::{RaySpan, TileBins};
use crate::material::SurfacePoint;
use crate::palette::ColorRamp;
use crate::primitive::{Primitive, signed_distance};

/// Farther than any part of any model is from its origin.
pub(super) const FAR: f32 = 500.0;

/// The shaded result of one ray, or of a whole pixel.
#[derive(Clone, Copy)]
pub(super) struct SpriteSample {
    pub(super) ramp: ColorRamp,
    pub(super) tone: f32,
    /// Greater is nearer to the eye.
    pub(super) depth: f32,
    pub(super) glows: bool,
    pub(super) held_out: bool,
}

/// A model with its primitives binned for camera rays, shadow rays and ambient occlusion.
pub(super) struct SpriteTracer<'a> {
    pub(super) camera: &'a Camera,
    pub(super) basis: &'a CameraBasis,
    pub(super) toward_sun: TileBins<'a>,
    from_eye: TileBins<'a>,
    neighbours: TileBins<'a>,
}

/// Buffers that are reused from ray to ray, to avoid allocating.
#[derive(Default)]
pub(super) struct ShadingBuffers<'a> {
    spans: Vec<RaySpan<'a>>,
    touching: Vec<&'a Primitive>,
    nearby: Vec<&'a Primitive>,
}

impl<'a> SpriteTracer<'a> {
    pub(super) fn new(primitives: &'a [Primitive], camera: &'a Camera, basis: &'a CameraBasis) -> Self {
        Self {
            camera,
            basis,
            toward_sun: TileBins::new(primitives, basis.to_sun, 0.0),
            from_eye: TileBins::new(primitives, -basis.to_eye, 0.0),
            neighbours: TileBins::new(primitives, -basis.to_eye, camera.ao_radius),
        }
    }

    pub(super) fn sample(&self, screen: Vec2, scratch: &mut ShadingBuffers<'a>) -> Option<SpriteSample> {
        let CameraBasis { right, up, to_eye, to_sun } = *self.basis;
        let eye = self.basis.unproject(screen) + to_eye * FAR;
        let (point, primitive) = self.from_eye.cast(eye, 2.0 * FAR, &mut scratch.spans)?;
        if self.camera.shadow && point.z < -0.5 {
            return None;
        }
        let depth = point.dot(to_eye);
        if primitive.held_out {
            return Some(SpriteSample {
                ramp: ColorRamp::Void,
                tone: 0.0,
                depth,
                glows: false,
                held_out: true,
            });
        }
        let (normal, visibility) = self.normal_and_visibility(point, scratch);
        let material = primitive.material;
        let light = if let Some(glow) = material.glow {
            glow + 0.35 * (normal.dot(to_eye) - 0.75)
        } else {
            let facing = |direction: Vec3A| normal.dot(direction.normalize()).max(0.0);
            let sunlit = facing(to_sun) > 0.0
                && self.toward_sun.cast(point + normal * 0.5, FAR, &mut scratch.spans).is_none();
            let ambient = 0.05 + visibility * (0.25 + 0.07 * normal.z);
            let key = 0.23 * facing(to_sun) * (1.0 + visibility) * if sunlit { 1.0 } else { 0.3 };
            let rim = 0.3 * visibility * facing(right + 0.45 * up - 0.55 * to_eye).powi(2);
            let highlight = if sunlit { material.specular * facing(to_sun + to_eye).powi(16) } else { 0.0 };
            ambient + key + rim + highlight
        };
        let (ramp, pattern_tone) = material.pattern.map_or((material.ramp, 0.0), |pattern| {
            pattern(&SurfacePoint {
                ramp: material.ramp,
                position: point.into(),
                normal: normal.into(),
                local: primitive.local(point).into(),
                local_normal: (primitive.to_local * normal).into(),
            })
        });
        let tone = light + pattern_tone + primitive.tone;
        Some(SpriteSample { ramp, tone, depth, glows: material.glow.is_some(), held_out: false })
    }

    /// The normal at a point of the surface, and its ambient visibility: 0 if fully occluded and 1 if open.
    fn normal_and_visibility(
        &self,
        point: Vec3A,
        ShadingBuffers { touching, nearby, .. }: &mut ShadingBuffers<'a>,
    ) -> (Vec3A, f32) {
        touching.clear();
        nearby.clear();
        for &primitive in self.neighbours.near(point) {
            let gap = (primitive.local(point).abs() - primitive.bounds()).max_element();
            if gap < self.camera.ao_radius {
                nearby.push(primitive);
            }
            if gap < 0.2 {
                touching.push(primitive);
            }
        }
        let distance =
            |among: &[&Primitive], offset: Vec3A| signed_distance(among.iter().copied(), point + offset).0;
        let slope = Vec3A::from(Vec3A::AXES.map(|axis| distance(touching, axis * 0.15)));
        let normal = (slope - distance(touching, Vec3A::ZERO)).normalize_or(Vec3A::Z);
        let clearance = |fraction: f32| {
            let height = fraction * self.camera.ao_radius;
            (distance(nearby, normal * height) / height).clamp(0.0, 1.0)
        };
        (normal, (clearance(0.3) + clearance(0.6) + clearance(1.0)) / 3.0)
    }
}
