//! Ray-marches a scene. A pixel shows whatever most of its rays hit, so edges stay sharp, and is lit by the sky, the
//! low sun and every lamp.

use glam::{Vec2, Vec3, Vec3A};

use super::bvh::Bvh;
use super::scene::{LightShaft, PaintedScene, SceneLight};
use super::sky::to_rgb;
use crate::material::SurfacePoint;
use crate::noise::noise;
use crate::palette::ColorRamp;

const FAR: f32 = 4000.0;
const SUNLIGHT: Vec3 = Vec3::new(1.25, 0.58, 0.3);
const RAY_OFFSETS: [(f32, f32); 4] = [(0.375, 0.125), (0.625, 0.875), (0.875, 0.375), (0.125, 0.625)];
/// The normal of a surface that shows a highlight.
const GLINTING: Vec3A = Vec3A::new(-0.36, -0.72, 0.59);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HitKind {
    Sky,
    Ground,
    Primitive(usize),
}

#[derive(Clone, Copy)]
pub(crate) struct SceneSample {
    pub hit: HitKind,
    pub point: Vec3A,
    pub normal: Vec3A,
    /// The colour of the surface, times [`Self::light`], plus [`Self::glow`], is the pixel's.
    pub albedo: Vec3,
    pub light: Vec3,
    /// What the surface gives off or reflects, and the air before it.
    pub glow: Vec3,
}

impl SceneSample {
    pub fn colour(&self) -> Vec3 {
        self.albedo * self.light + self.glow
    }

    /// Hides a share of it behind a colour.
    fn veiled(self, colour: Vec3, share: f32) -> Self {
        Self { albedo: self.albedo * (1.0 - share), glow: self.glow.lerp(colour, share), ..self }
    }
}

/// The state of one thread that traces a scene.
pub(crate) struct SceneTracer<'a> {
    scene: &'a PaintedScene,
    pub bvh: Bvh<'a>,
    /// A small light with no shadows for each large emissive primitive, such as a window.
    glows: Vec<SceneLight>,
}

impl<'a> SceneTracer<'a> {
    pub fn new(scene: &'a PaintedScene) -> Self {
        let glowing = scene
            .model
            .primitives()
            .iter()
            .filter(|primitive| primitive.material.glow.is_some() && primitive.size.min_element() > 1.3)
            .filter(|primitive| primitive.size.max_element() > 4.0);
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
        let (eye, ray) = (self.scene.camera.eye(), self.scene.camera.ray_through(pixel));
        (ray.z < 0.0).then(|| eye - ray * eye.z / ray.z).filter(|ground| ground.y < self.scene.ground_ends)
    }

    fn first_hit(&mut self, pixel: Vec2) -> (HitKind, Vec3A) {
        let (camera, ground) = (self.scene.camera, self.ground_at(pixel));
        let (eye, ray) = (camera.eye(), camera.ray_through(pixel));
        match (self.bvh.cast(eye, ray, ground.map_or(FAR, |ground| ground.distance(eye))), ground) {
            (Some((point, index)), _) => (HitKind::Primitive(index), point),
            (None, Some(point)) => (HitKind::Ground, point),
            (None, None) => (HitKind::Sky, eye + ray * FAR),
        }
    }

    /// The pixel whose top left corner this is.
    pub fn sample(&mut self, pixel: Vec2) -> SceneSample {
        let mut hits = Vec::with_capacity(RAY_OFFSETS.len());
        for offset in RAY_OFFSETS {
            hits.push(self.first_hit(pixel + Vec2::from(offset)));
            if hits.len() == 2 && hits[0].0 == hits[1].0 {
                break;
            }
        }
        // A tie goes to the nearest, which keeps ropes and chains whole.
        let votes = |&(hit, point): &(HitKind, Vec3A)| {
            (hits.iter().filter(|other| other.0 == hit).count(), -point.y as i32)
        };
        let hit = hits.iter().max_by_key(|hit| votes(hit)).map_or(HitKind::Sky, |hit| hit.0);
        let points: Vec<_> = hits.iter().filter(|one| one.0 == hit).map(|one| one.1).collect();
        let mut sample = self.shade(hit, &points, pixel + 0.5);
        let (eye, ray) = (self.scene.camera.eye(), self.scene.camera.ray_through(pixel));
        for shaft in &self.scene.shafts {
            sample.glow += shaft.colour * shaft.density(eye, ray, sample.point.distance(eye));
        }
        sample.veiled(Vec3::ZERO, self.scene.exposure.map_or(0.0, |exposure| 1.0 - exposure(pixel)))
    }

    fn shade(&mut self, hit: HitKind, points: &[Vec3A], pixel: Vec2) -> SceneSample {
        let (scene, point) = (self.scene, points[0]);
        let mut sample = SceneSample {
            hit,
            point,
            normal: Vec3A::Z,
            albedo: Vec3::ZERO,
            light: Vec3::ONE,
            glow: Vec3::ZERO,
        };
        let primitive = match hit {
            HitKind::Sky => {
                let glow = scene.sky.map_or(Vec3::ZERO, |sky| sky.colour(pixel, scene.camera.horizon));
                return SceneSample { glow, ..sample };
            }
            HitKind::Ground => None,
            HitKind::Primitive(index) => Some(&scene.model.primitives()[index]),
        };
        let normal = if primitive.is_some() { self.bvh.normal(point) } else { Vec3A::Z };
        let material = primitive.map_or(scene.ground, |primitive| primitive.material);
        let paint = |point: Vec3A| {
            let (local, local_normal) =
                primitive.map_or((point, normal), |own| (own.local(point), own.to_local * normal));
            let surface = SurfacePoint {
                ramp: material.ramp,
                position: point.into(),
                normal: normal.into(),
                local: local.into(),
                local_normal: local_normal.into(),
            };
            let (ramp, tone) = material.pattern.map_or((material.ramp, 0.0), |pattern| pattern(&surface));
            (ramp, tone + primitive.map_or(0.0, |primitive| primitive.tone))
        };
        let ramp = paint(point).0;
        let tone = points.iter().map(|&point| paint(point).1).sum::<f32>() / points.len() as f32;
        sample.normal = normal;
        if let Some(glow) = material.glow {
            sample.glow = to_rgb(ramp.shade(glow + tone + 0.08 * noise(Vec3::from(point) * 0.15)));
        } else {
            let visibility = self.bvh.visibility(point, normal);
            let glint = 0.6 * material.specular * normal.dot(GLINTING).max(0.0).powi(14);
            sample.albedo = to_rgb(ramp.shade(tone + glint + 0.3 + 0.3 * visibility));
            sample.light = self.light(point, normal, visibility);
        }
        if hit == HitKind::Ground && ramp == ColorRamp::Water {
            sample = sample.veiled(self.reflection(point, pixel), 0.62);
        }
        scene.haze.map_or(sample, |(colour, distance)| {
            let thickness = 1.0 - (-(point.y / distance).powi(2)).exp();
            sample.veiled(colour, (thickness * if material.glow.is_some() { 0.2 } else { 1.0 }).min(0.85))
        })
    }

    /// What rippled water shows at a point.
    fn reflection(&mut self, point: Vec3A, pixel: Vec2) -> Vec3 {
        let camera = self.scene.camera;
        let ripple = Vec2::new(2.5, 3.0) * noise((pixel.x * 0.04, pixel.y * 0.7, 3));
        let mirrored = Vec2::new(pixel.x, 2.0 * camera.horizon - pixel.y) + ripple;
        let (hit, point) = match self.bvh.cast(point, camera.ray_through(mirrored), FAR) {
            Some((point, index)) => (HitKind::Primitive(index), point),
            None => (HitKind::Sky, point),
        };
        self.shade(hit, &[point], mirrored).colour()
    }

    pub fn light(&mut self, point: Vec3A, normal: Vec3A, visibility: f32) -> Vec3 {
        let mut light = self.scene.ambient * visibility * (0.8 + 0.25 * normal.z + 0.2 * normal.x);
        let to_sun = Vec3A::new(-0.25, 1.0, 0.3).normalize();
        let sunward =
            (normal.dot(to_sun) + 0.15).clamp(0.0, 1.0) * self.scene.sky.map_or(0.0, |sky| sky.sunlight());
        if sunward > 0.0 && self.bvh.cast(point + normal, to_sun, FAR).is_none() {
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
            // So faint a light casts no shadow that could be seen.
            if source.casts_shadows && strength > 0.008 {
                strength *=
                    if self.bvh.cast(point + normal, toward, distance - 10.0).is_some() { 0.3 } else { 1.7 };
            }
            light += source.colour * strength;
        }
        light / (1.0 + 0.14 * light.max_element())
    }
}

impl LightShaft {
    /// How much of it a ray of this length passes through, from 0 to 1.
    fn density(&self, origin: Vec3A, ray: Vec3A, length: f32) -> f32 {
        let (from, span) = (Vec3A::from(self.from) - origin, Vec3A::from(self.to - self.from));
        let (start, way) = (from.reject_from_normalized(ray), span.reject_from_normalized(ray));
        let along = (-start.dot(way) / way.length_squared()).clamp(0.0, 1.0);
        let off = (start + way * along).length() / self.radius;
        let is_reached = (length - (from + span * along).dot(ray)) / self.radius * 0.5 + 0.5;
        (3.0 - 3.0 * off).clamp(0.0, 1.0) * is_reached.clamp(0.0, 1.0) * (1.0 - 0.6 * along)
    }
}
