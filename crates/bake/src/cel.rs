//! Cel shading in 2D: flat areas of colour with hard shadows and drawn lines, as a pixel artist would lay them.
//!
//! Positions are whole pixels from the top left, so a thin stroke between two of them is one pixel wide.

use glam::{IVec2, Vec2, ivec2};
use image::RgbaImage;

use crate::palette::ColorRamp;
use crate::scenery::flat::shape::{Sdf2d, ToVec2, curve, polygon};
use crate::sprite::{BakedSprite, CLEAR};
use crate::transform::Number;

/// The five colours of one material, from its line to its highlight. Each is a step of any ramp.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Inks(pub(crate) [(ColorRamp, u8); 5]);

pub(crate) const LINE: u8 = 0;
pub(crate) const DEEP: u8 = 1;
pub(crate) const SHADE: u8 = 2;
pub(crate) const BASE: u8 = 3;
pub(crate) const LIGHT: u8 = 4;

impl Inks {
    /// Steps of one ramp, with `base` as the main colour.
    pub(crate) const fn of(ramp: ColorRamp, base: u8) -> Self {
        Self([(ramp, 0), (ramp, base.saturating_sub(2)), (ramp, base - 1), (ramp, base), (ramp, base + 1)])
    }
}

pub(crate) struct CelCanvas {
    size: IVec2,
    pixels: Vec<Option<(Inks, u8)>>,
    /// Added to the position of all that is drawn.
    pub(crate) offset: IVec2,
}

/// Saves measuring a shape from far outside the box round its points.
fn bounded(shape: Sdf2d, points: &[Vec2], margin: f32) -> Sdf2d {
    let (low, high) =
        points.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)));
    Sdf2d::new(move |at| match (low - at).max(at - high).max_element() - margin {
        gap if gap > 3.0 => gap,
        _ => shape.distance(at),
    })
}

/// A polygon with its corners rounded off. Give a point twice to keep its corner.
pub(crate) fn blob(points: &[impl ToVec2]) -> Sdf2d {
    let mut points: Vec<Vec2> = points.iter().map(|point| point.to_vec2()).collect();
    for _ in 0..2 {
        let sides = points.iter().zip(points.iter().cycle().skip(1));
        points = sides.flat_map(|(&from, &to)| [0.25, 0.75].map(|along| from.lerp(to, along))).collect();
    }
    bounded(polygon(&points), &points, 0.0)
}

/// A curve that tapers from one half-width to another, such as a lock of hair.
pub(crate) fn lock(points: &[impl ToVec2], first: impl Number, last: impl Number) -> Sdf2d {
    let points: Vec<Vec2> = points.iter().map(|point| point.to_vec2()).collect();
    bounded(curve(&points, first, last), &points, first.to_f32().max(last.to_f32()))
}

/// A curve one pixel wide.
pub(crate) fn pen(points: &[impl ToVec2]) -> Sdf2d {
    lock(points, 0.52, 0.52)
}

/// The pixels from `left`, `top` up to, but without, `right`, `bottom`.
pub(crate) fn area(left: i32, top: i32, right: i32, bottom: i32) -> Sdf2d {
    let (low, high) = (ivec2(left, top).as_vec2() - 0.5, ivec2(right, bottom).as_vec2() - 0.5);
    Sdf2d::new(move |at| (low - at).max(at - high).max_element())
}

impl CelCanvas {
    pub(crate) fn new(width: i32, height: i32) -> Self {
        Self {
            size: ivec2(width, height),
            pixels: vec![None; (width * height) as usize],
            offset: IVec2::ZERO,
        }
    }

    /// Runs `draw` with all that it draws moved by `by`.
    pub(crate) fn moved(&mut self, by: impl Into<IVec2>, draw: impl FnOnce(&mut Self)) {
        let before = self.offset;
        self.offset += by.into();
        draw(self);
        self.offset = before;
    }

    /// Runs `paint` as a pixel shader, on each pixel's position and what is there.
    pub(crate) fn each(&mut self, paint: impl Fn(IVec2, Option<(Inks, u8)>) -> Option<(Inks, u8)>) {
        for (index, pixel) in (0..).zip(&mut self.pixels) {
            *pixel = paint(ivec2(index % self.size.x, index / self.size.x) - self.offset, *pixel);
        }
    }

    fn within(&mut self, shape: &Sdf2d, paint: impl Fn(Option<(Inks, u8)>) -> Option<(Inks, u8)>) {
        self.each(|at, under| if shape.distance(at.as_vec2()) <= 0.0 { paint(under) } else { under });
    }

    pub(crate) fn flat(&mut self, inks: Inks, level: u8, shape: &Sdf2d) {
        self.within(shape, |_| Some((inks, level)));
    }

    /// Changes the level of what is already painted in `inks`, but for its lines.
    pub(crate) fn mark(&mut self, inks: Inks, level: u8, shape: &Sdf2d) {
        self.within(shape, |under| {
            under.map(|own| if own.0 == inks && own.1 > LINE { (inks, level) } else { own })
        });
    }

    /// Paints `over` on what is already painted in `inks`, at the same level: a stripe, or a blush.
    pub(crate) fn dye(&mut self, inks: Inks, over: Inks, shape: &Sdf2d) {
        self.within(shape, |under| under.map(|own| if own.0 == inks { (over, own.1) } else { own }));
    }

    pub(crate) fn darken(&mut self, shape: &Sdf2d) {
        self.within(shape, |under| under.map(darker));
    }

    /// An outlined part, lit from the upper left, which throws a shadow on what is behind. The band of its own shadow is
    /// `depth` pixels wide.
    pub(crate) fn part(&mut self, inks: Inks, depth: i32, shape: &Sdf2d) {
        // The mask reaches past the edges, so that a part which runs off the picture is not shaded along them.
        let margin = depth + 3;
        let (corner, size) = (-self.offset - margin, self.size + 2 * margin);
        let mask: Vec<bool> = (0..size.element_product())
            .map(|index| shape.distance((corner + ivec2(index % size.x, index / size.x)).as_vec2()) <= 0.0)
            .collect();
        self.each(|at, under| {
            let has = |x: i32, y: i32| mask[((at.y + y - corner.y) * size.x + at.x + x - corner.x) as usize];
            if has(0, 0) {
                let level = match () {
                    () if depth > 0 && !has(depth, (depth + 1) / 2) => SHADE,
                    () if !has(-1, -1) || (depth > 3 && !has(-2, -1)) => LIGHT,
                    () => BASE,
                };
                Some((inks, level))
            } else if has(1, 0) || has(-1, 0) || has(0, 1) || has(0, -1) {
                Some((inks, LINE))
            } else if has(-1, -2 - depth.min(3) / 3) {
                under.map(darker)
            } else {
                under
            }
        });
    }

    /// It is anchored at its top-left corner.
    pub(crate) fn sprite(&self) -> BakedSprite {
        let picture = RgbaImage::from_fn(self.size.x as u32, self.size.y as u32, |x, y| {
            self.pixels[(y * self.size.x as u32 + x) as usize].map_or(CLEAR, |(inks, level)| {
                let (ramp, step) = inks.0[usize::from(level)];
                ramp.step(step.into())
            })
        });
        BakedSprite::new(picture, (0, 0))
    }
}

fn darker((inks, level): (Inks, u8)) -> (Inks, u8) {
    (inks, if level > DEEP { level.min(BASE) - 1 } else { level })
}
