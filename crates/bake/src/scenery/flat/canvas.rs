//! A small picture painted with flat shapes, in the palette and under the light of the modelled ones.

use glam::{Vec2, Vec3, vec2, vec3};
use image::{Rgba, RgbaImage};

use super::shape::{Point, Shape};
use crate::palette::Ramp;
use crate::space::Number;
use crate::sprite::CLEAR;

const TOWARDS_LIGHT: Vec3 = vec3(-0.52, -0.64, 0.56);

/// One pixel: a tone from 0 to 1 on a ramp, and how much of it covers what is behind.
#[derive(Clone, Copy)]
pub(crate) struct Dab {
    pub(crate) ramp: Ramp,
    pub(crate) tone: f32,
    pub(crate) opacity: f32,
}

impl Dab {
    pub(crate) fn new(ramp: Ramp, tone: f32) -> Self {
        Self { ramp, tone, opacity: 1.0 }
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

#[derive(Clone)]
pub(crate) struct Canvas {
    pub(crate) width: u32,
    pub(crate) height: u32,
    dabs: Vec<Option<Dab>>,
    origin: Vec2,
    scale: f32,
}

impl Canvas {
    /// A clear canvas with the origin at its centre.
    pub(crate) fn new(width: u32, height: u32) -> Self {
        let origin = vec2(width as f32, height as f32) / 2.0;
        Self { width, height, dabs: vec![None; (width * height) as usize], origin, scale: 1.0 }
    }

    /// Runs `draw` with the origin moved and shapes scaled. Outlines stay one pixel wide.
    pub(crate) fn at(&mut self, origin: impl Point, scale: impl Number, draw: impl FnOnce(&mut Self)) {
        let before = (self.origin, self.scale);
        self.origin += origin.place() * self.scale;
        self.scale *= scale.real();
        draw(self);
        (self.origin, self.scale) = before;
    }

    /// Asks `paint` for each pixel, giving it the pixel's place and what is there already.
    pub(crate) fn shade(&mut self, paint: impl Fn(Vec2, Option<Dab>) -> Option<Dab>) {
        for (index, dab) in (0..).zip(&mut self.dabs) {
            let centre = vec2((index % self.width) as f32, (index / self.width) as f32) + 0.5;
            *dab = paint((centre - self.origin) / self.scale, *dab);
        }
    }

    pub(crate) fn fill(&mut self, shape: &Shape, paint: impl Fn(Vec2) -> Dab) {
        self.shade(|at, under| if shape.distance(at) <= 0.0 { Some(paint(at)) } else { under });
    }

    pub(crate) fn flat(&mut self, ramp: Ramp, tone: f32, shape: &Shape) {
        self.fill(shape, |_| Dab::new(ramp, tone));
    }

    /// Lightens or darkens what is already painted inside `shape`.
    pub(crate) fn tint(&mut self, change: f32, shape: &Shape) {
        let changed = |at, dab: Dab| if shape.distance(at) <= 0.0 { dab.tone + change } else { dab.tone };
        self.shade(|at, under| under.map(|dab| Dab { tone: changed(at, dab), ..dab }));
    }

    /// Paints the pixels that touch `shape` from outside in the ramp's darkest shade.
    pub(crate) fn outline(&mut self, ramp: Ramp, shape: &Shape) {
        let steps = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|step| step / self.scale);
        let touches = |at: Vec2| steps.iter().any(|&step| shape.distance(at + step) <= 0.0);
        self.shade(
            |at, under| {
                if shape.distance(at) > 0.0 && touches(at) { Some(Dab::new(ramp, 0.0)) } else { under }
            },
        );
    }

    /// An outlined body, rounded like a cushion and lit from the upper left.
    pub(crate) fn solid(&mut self, ramp: Ramp, tone: f32, shape: &Shape) {
        self.bevelled(ramp, tone, self.thickness(shape), shape);
    }

    /// An outlined plate whose edge curves away over `bevel` pixels.
    pub(crate) fn bevelled(&mut self, ramp: Ramp, tone: f32, bevel: f32, shape: &Shape) {
        self.outline(ramp, shape);
        self.fill(shape, |at| {
            let change = |step: Vec2| shape.distance(at + step * 0.6) - shape.distance(at - step * 0.6);
            let slope = vec2(change(Vec2::X), change(Vec2::Y)).clamp_length_max(1.0);
            let lean = slope * (1.0 + shape.distance(at) / (bevel + 0.6)).max(0.0);
            let normal = lean.extend((1.0 - lean.length_squared()).max(0.0).sqrt());
            Dab::new(ramp, (tone + 0.42 * (normal.dot(TOWARDS_LIGHT) - TOWARDS_LIGHT.z)).max(0.15))
        });
    }

    /// Something that shines: brightest along its middle.
    pub(crate) fn glowing(&mut self, ramp: Ramp, shape: &Shape) {
        let thickness = self.thickness(shape);
        self.fill(shape, |at| Dab::new(ramp, 0.45 - 0.6 * shape.distance(at) / thickness));
    }

    /// A shining thing with an outline, to stand out on any ground.
    pub(crate) fn blazing(&mut self, ramp: Ramp, shape: &Shape) {
        self.outline(ramp, shape);
        self.glowing(ramp, shape);
    }

    pub(crate) fn crop(&self, left: u32, top: u32, width: u32, height: u32) -> Self {
        let row = |y: u32| &self.dabs[(y * self.width + left) as usize..][..width as usize];
        Self { dabs: (top..top + height).flat_map(row).copied().collect(), ..Self::new(width, height) }
    }

    pub(crate) fn picture(&self) -> RgbaImage {
        RgbaImage::from_fn(self.width, self.height, |x, y| {
            self.dabs[(y * self.width + x) as usize].map_or(CLEAR, |dab| {
                let [red, green, blue, _] = dab.ramp.shade(dab.tone).0;
                Rgba([red, green, blue, (dab.opacity * 255.0) as u8])
            })
        })
    }

    /// The depth of the deepest pixel inside `shape`.
    fn thickness(&self, shape: &Shape) -> f32 {
        let centres =
            (0..self.height).flat_map(|y| (0..self.width).map(move |x| vec2(x as f32, y as f32) + 0.5));
        centres.map(|centre| -shape.distance((centre - self.origin) / self.scale)).fold(0.1, f32::max)
    }
}
