//! A canvas for 2D shapes. It uses the palette and light direction of the 3D models, so that the two match.

use glam::{Vec2, Vec3, vec2, vec3};
use image::{Rgba, RgbaImage};

use super::shape::{Sdf2d, ToVec2};
use crate::palette::ColorRamp;
use crate::sprite::CLEAR;
use crate::transform::Number;

const TOWARDS_LIGHT: Vec3 = vec3(-0.52, -0.64, 0.56);

/// One pixel: a tone from 0 to 1 on a ramp, and an opacity.
#[derive(Clone, Copy)]
pub(crate) struct Fragment {
    pub(crate) ramp: ColorRamp,
    pub(crate) tone: f32,
    pub(crate) opacity: f32,
}

impl Fragment {
    pub(crate) fn new(ramp: ColorRamp, tone: f32) -> Self {
        Self { ramp, tone, opacity: 1.0 }
    }

    pub(crate) fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

#[derive(Clone)]
pub(crate) struct FlatCanvas {
    pub(crate) width: u32,
    pub(crate) height: u32,
    fragments: Vec<Option<Fragment>>,
    origin: Vec2,
    scale: f32,
}

impl FlatCanvas {
    /// A clear canvas with the origin at its centre.
    pub(crate) fn new(width: u32, height: u32) -> Self {
        let origin = vec2(width as f32, height as f32) / 2.0;
        Self { width, height, fragments: vec![None; (width * height) as usize], origin, scale: 1.0 }
    }

    /// Runs `draw` with the origin moved and shapes scaled. Outlines stay one pixel wide.
    pub(crate) fn at(&mut self, origin: impl ToVec2, scale: impl Number, draw: impl FnOnce(&mut Self)) {
        let before = (self.origin, self.scale);
        self.origin += origin.to_vec2() * self.scale;
        self.scale *= scale.to_f32();
        draw(self);
        (self.origin, self.scale) = before;
    }

    /// Runs `paint` as a pixel shader. It is given each pixel's position and the fragment already there.
    pub(crate) fn shade(&mut self, paint: impl Fn(Vec2, Option<Fragment>) -> Option<Fragment>) {
        for (index, fragment) in (0..).zip(&mut self.fragments) {
            let centre = vec2((index % self.width) as f32, (index / self.width) as f32) + 0.5;
            *fragment = paint((centre - self.origin) / self.scale, *fragment);
        }
    }

    pub(crate) fn fill(&mut self, shape: &Sdf2d, paint: impl Fn(Vec2) -> Fragment) {
        self.shade(|at, under| if shape.distance(at) <= 0.0 { Some(paint(at)) } else { under });
    }

    pub(crate) fn fill_flat(&mut self, ramp: ColorRamp, tone: f32, shape: &Sdf2d) {
        self.fill(shape, |_| Fragment::new(ramp, tone));
    }

    /// Lightens or darkens what is already painted inside `shape`.
    pub(crate) fn tint(&mut self, change: f32, shape: &Sdf2d) {
        let changed = |at, fragment: Fragment| {
            if shape.distance(at) <= 0.0 { fragment.tone + change } else { fragment.tone }
        };
        self.shade(|at, under| under.map(|fragment| Fragment { tone: changed(at, fragment), ..fragment }));
    }

    /// Moves all that is painted in one ramp to another.
    pub(crate) fn swap_ramp(&mut self, from: ColorRamp, to: ColorRamp) {
        let painted = self.fragments.iter_mut().flatten();
        painted.filter(|fragment| fragment.ramp == from).for_each(|fragment| fragment.ramp = to);
    }

    /// Paints the pixels that touch `shape` from outside in the ramp's darkest shade.
    pub(crate) fn outline(&mut self, ramp: ColorRamp, shape: &Sdf2d) {
        let steps = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|step| step / self.scale);
        let touches = |at: Vec2| steps.iter().any(|&step| shape.distance(at + step) <= 0.0);
        self.shade(|at, under| {
            if shape.distance(at) > 0.0 && touches(at) { Some(Fragment::new(ramp, 0.0)) } else { under }
        });
    }

    /// An outlined body, rounded like a cushion and lit from the upper left.
    pub(crate) fn fill_shaded(&mut self, ramp: ColorRamp, tone: f32, shape: &Sdf2d) {
        self.fill_bevelled(ramp, tone, self.thickness(shape), shape);
    }

    /// An outlined plate whose edge curves away over `bevel` pixels.
    pub(crate) fn fill_bevelled(&mut self, ramp: ColorRamp, tone: f32, bevel: f32, shape: &Sdf2d) {
        self.outline(ramp, shape);
        self.fill(shape, |at| {
            let change = |step: Vec2| shape.distance(at + step * 0.6) - shape.distance(at - step * 0.6);
            let slope = vec2(change(Vec2::X), change(Vec2::Y)).clamp_length_max(1.0);
            let lean = slope * (1.0 + shape.distance(at) / (bevel + 0.6)).max(0.0);
            let normal = lean.extend((1.0 - lean.length_squared()).max(0.0).sqrt());
            Fragment::new(ramp, (tone + 0.42 * (normal.dot(TOWARDS_LIGHT) - TOWARDS_LIGHT.z)).max(0.15))
        });
    }

    /// Fills a shape so that it seems to glow: it is brightest along its middle.
    pub(crate) fn fill_glow(&mut self, ramp: ColorRamp, shape: &Sdf2d) {
        let thickness = self.thickness(shape);
        self.fill(shape, |at| Fragment::new(ramp, 0.45 - 0.6 * shape.distance(at) / thickness));
    }

    /// A glowing shape with an outline, to stand out on any background.
    pub(crate) fn fill_glow_outlined(&mut self, ramp: ColorRamp, shape: &Sdf2d) {
        self.outline(ramp, shape);
        self.fill_glow(ramp, shape);
    }

    pub(crate) fn crop(&self, left: u32, top: u32, width: u32, height: u32) -> Self {
        let row = |y: u32| &self.fragments[(y * self.width + left) as usize..][..width as usize];
        Self { fragments: (top..top + height).flat_map(row).copied().collect(), ..Self::new(width, height) }
    }

    pub(crate) fn picture(&self) -> RgbaImage {
        RgbaImage::from_fn(self.width, self.height, |x, y| {
            self.fragments[(y * self.width + x) as usize].map_or(CLEAR, |fragment| {
                let [red, green, blue, _] = fragment.ramp.shade(fragment.tone).0;
                Rgba([red, green, blue, (fragment.opacity * 255.0) as u8])
            })
        })
    }

    /// The depth of the deepest pixel inside `shape`.
    fn thickness(&self, shape: &Sdf2d) -> f32 {
        let centres =
            (0..self.height).flat_map(|y| (0..self.width).map(move |x| vec2(x as f32, y as f32) + 0.5));
        centres.map(|centre| -shape.distance((centre - self.origin) / self.scale)).fold(0.1, f32::max)
    }
}
