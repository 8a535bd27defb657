//! The description of an illustration: a model before a painted sky, and the light on it.
//!
//! The camera stands over the origin and looks level along +y. Things are placed by the column of the picture in which
//! they should stand, and by their distance.

use glam::{Vec2, Vec3};

use crate::material::Material;
use crate::model::Model;
use crate::transform::{Number, ToVec3, Transform, at};

pub(super) const SIZE: (u32, u32) = (720, 320);
const MIDDLE: f32 = SIZE.0 as f32 / 2.0;

/// A colour such as `0xffc040`, with channels from 0 to 1.
pub(super) fn hex(colour: u32) -> Vec3 {
    let [_, red, green, blue] = colour.to_be_bytes();
    Vec3::new(red.into(), green.into(), blue.into()) / 255.0
}

#[derive(Clone, Copy)]
pub(super) struct Lens {
    pub height: f32,
    /// The row that is level with the camera.
    pub horizon: f32,
    /// The distance at which a unit is a pixel.
    pub focal: f32,
}

impl Lens {
    pub fn eye(self) -> Vec3 {
        Vec3::Z * self.height
    }

    pub fn ray(self, pixel: Vec2) -> Vec3 {
        Vec3::new(pixel.x - MIDDLE, self.focal, self.horizon - pixel.y).normalize()
    }

    /// The pixel that lies in a direction.
    pub fn pixel(self, direction: Vec3) -> Vec2 {
        Vec2::new(MIDDLE, self.horizon) + Vec2::new(direction.x, -direction.z) * self.focal / direction.y
    }

    /// The point of level ground that is seen in `column`, so far away.
    pub fn spot(self, column: impl Number, distance: impl Number) -> Vec3 {
        Vec3::new((column.to_f32() - MIDDLE) * distance.to_f32() / self.focal, distance.to_f32(), 0.0)
    }
}

pub(super) struct PaintedLight {
    pub at: Vec3,
    pub reach: f32,
    pub colour: Vec3,
}

pub(super) struct Illustration {
    pub lens: Lens,
    pub model: Model,
    /// The colour of each pixel that nothing covers.
    pub sky: Box<dyn Fn(Vec2) -> Vec3 + Sync>,
    /// Level ground, to the horizon. Wherever its ramp is `water` it is a mirror.
    pub ground: Option<Material>,
    pub ambient: Vec3,
    /// The direction toward the sun or the moon, and its colour.
    pub key: (Vec3, Vec3),
    /// The pixel behind which the brightest light lies, and the colour of the edges that face it.
    pub rim: (Vec2, Vec3),
    /// The distance at which two thirds of a colour is lost, and the colour that takes its place.
    pub haze: (f32, Vec3),
    pub lights: Vec<PaintedLight>,
    /// Light in the air: the pixel, the radius, the colour, and the distance within which things hide it.
    pub halos: Vec<(Vec2, f32, Vec3, f32)>,
}

impl Illustration {
    pub fn new(lens: Lens, sky: impl Fn(Vec2) -> Vec3 + Sync + 'static) -> Self {
        Self {
            lens,
            model: Model::new(7, [Vec3::X, Vec3::Z]),
            sky: Box::new(sky),
            ground: None,
            ambient: Vec3::splat(0.3),
            key: (Vec3::Z, Vec3::ZERO),
            rim: (Vec2::ZERO, Vec3::ZERO),
            haze: (f32::INFINITY, Vec3::ZERO),
            lights: Vec::new(),
            halos: Vec::new(),
        }
    }

    /// A `turn` of 0 faces away, 90 to the left and 180 toward the viewer.
    pub fn put(
        &mut self,
        origin: Vec3,
        turn: impl Number,
        scale: impl Number,
        build: impl FnOnce(&mut Model),
    ) -> Transform {
        let transform = at(origin).rz(turn).scaled(scale);
        self.model.within(transform, build);
        transform
    }

    /// A light that falls on what is near, with a halo of `halo` pixels.
    pub fn glow(&mut self, origin: impl ToVec3, reach: impl Number, colour: Vec3, halo: impl Number) {
        let at = origin.to_vec3();
        self.lights.push(PaintedLight { at, reach: reach.to_f32(), colour });
        if halo.to_f32() > 0.0 {
            self.halos.push((self.lens.pixel(at - self.lens.eye()), halo.to_f32(), colour * 0.2, 0.7 * at.y));
        }
    }
}
