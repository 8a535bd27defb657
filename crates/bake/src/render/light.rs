//! Reduces the light on a surface to one tone: key, self-shadow, ambient occlusion, rim and highlight.

use glam::{Vec2, Vec3A};

use super::camera::{Camera, View};
use super::march::{Crossing, Tiles};
use crate::material::Spot;
use crate::palette::Ramp;
use crate::primitive::{Primitive, field};

/// Farther than any part of any model is from its origin.
pub(super) const FAR: f32 = 500.0;

/// What a ray, or a whole pixel, sees.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) ramp: Ramp,
    pub(super) tone: f32,
    /// Greater is nearer to the eye.
    pub(super) depth: f32,
    pub(super) glows: bool,
    pub(super) held_out: bool,
}

/// A model made ready for rays from the eye and toward the sun.
pub(super) struct Stage<'a> {
    pub(super) camera: &'a Camera,
    pub(super) view: &'a View,
    pub(super) sunward: Tiles<'a>,
    from_eye: Tiles<'a>,
    neighbours: Tiles<'a>,
}

/// Lists that one ray leaves to the next, to save allocating them.
#[derive(Default)]
pub(super) struct Scratch<'a> {
    crossings: Vec<Crossing<'a>>,
    touching: Vec<&'a Primitive>,
    nearby: Vec<&'a Primitive>,
}

impl<'a> Stage<'a> {
    pub(super) fn new(primitives: &'a [Primitive], camera: &'a Camera, view: &'a View) -> Self {
        Self {
            camera,
            view,
            sunward: Tiles::new(primitives, view.to_sun, 0.0),
            from_eye: Tiles::new(primitives, -view.to_eye, 0.0),
            neighbours: Tiles::new(primitives, -view.to_eye, camera.reach),
        }
    }

    pub(super) fn sample(&self, screen: Vec2, scratch: &mut Scratch<'a>) -> Option<Sample> {
        let View { right, up, to_eye, to_sun } = *self.view;
        let eye = self.view.unproject(screen) + to_eye * FAR;
        let (point, primitive) = self.from_eye.cast(eye, 2.0 * FAR, &mut scratch.crossings)?;
        if self.camera.shadow && point.z < -0.5 {
            return None;
        }
        let depth = point.dot(to_eye);
        if primitive.held_out {
            return Some(Sample { ramp: Ramp::Void, tone: 0.0, depth, glows: false, held_out: true });
        }
        let (normal, openness) = self.surface(point, scratch);
        let material = primitive.material;
        let light = if let Some(glow) = material.glow {
            glow + 0.35 * (normal.dot(to_eye) - 0.75)
        } else {
            let toward = |direction: Vec3A| normal.dot(direction.normalize()).max(0.0);
            let sunlit = toward(to_sun) > 0.0
                && self.sunward.cast(point + normal * 0.5, FAR, &mut scratch.crossings).is_none();
            let ambient = 0.05 + openness * (0.25 + 0.07 * normal.z);
            let key = 0.23 * toward(to_sun) * (1.0 + openness) * if sunlit { 1.0 } else { 0.3 };
            let rim = 0.3 * openness * toward(right + 0.45 * up - 0.55 * to_eye).powi(2);
            let highlight = if sunlit { material.specular * toward(to_sun + to_eye).powi(16) } else { 0.0 };
            ambient + key + rim + highlight
        };
        let (ramp, marking) = material.pattern.map_or((material.ramp, 0.0), |pattern| {
            pattern(&Spot {
                ramp: material.ramp,
                position: point.into(),
                normal: normal.into(),
                local: primitive.local(point).into(),
                local_normal: (primitive.to_local * normal).into(),
            })
        });
        let tone = light + marking + primitive.tone;
        Some(Sample { ramp, tone, depth, glows: material.glow.is_some(), held_out: false })
    }

    /// The normal at a point of the surface, and how open it is to the sky, from 0 to 1.
    fn surface(&self, point: Vec3A, Scratch { touching, nearby, .. }: &mut Scratch<'a>) -> (Vec3A, f32) {
        touching.clear();
        nearby.clear();
        for &primitive in self.neighbours.near(point) {
            let gap = (primitive.local(point).abs() - primitive.bounds()).max_element();
            if gap < self.camera.reach {
                nearby.push(primitive);
            }
            if gap < 0.2 {
                touching.push(primitive);
            }
        }
        let distance = |among: &[&Primitive], offset: Vec3A| field(among.iter().copied(), point + offset).0;
        let slope = Vec3A::from(Vec3A::AXES.map(|axis| distance(touching, axis * 0.15)));
        let normal = (slope - distance(touching, Vec3A::ZERO)).normalize_or(Vec3A::Z);
        let clearance = |share: f32| {
            let height = share * self.camera.reach;
            (distance(nearby, normal * height) / height).clamp(0.0, 1.0)
        };
        (normal, (clearance(0.3) + clearance(0.6) + clearance(1.0)) / 3.0)
    }
}
