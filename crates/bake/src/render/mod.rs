//! Turns a model into a sprite: samples it, snaps each pixel to one ramp, draws lines and casts a shadow.

mod camera;
mod grid;
mod light;
pub(crate) mod march;

use glam::{IVec2, Vec2, Vec3A};
use image::{Rgba, RgbaImage};

use crate::model::Model;
use crate::primitive::Primitive;
use crate::space::at;
use crate::sprite::{CLEAR, Sprite, shadow_colour};
use camera::View;
pub(crate) use camera::{Camera, Line};
use grid::{AROUND, Grid};
use light::{FAR, Sample, Scratch, Stage};
use march::Tiles;

/// The share of a pixel that must be covered. It is under a half so that blades and horns keep their tips.
const COVERAGE: f32 = 0.42;
/// A neighbour this much nearer draws an inner line.
const OVERLAP: f32 = 4.5;
/// What is lower than this darkens the ground straight beneath it.
const CONTACT_HEIGHT: f32 = 22.0;

pub(crate) fn render(camera: &Camera, build: impl FnOnce(&mut Model)) -> Sprite {
    let view = View::new(camera.pitch);
    let mut model = Model::new(camera.seed, [view.right.into(), view.up.into()]);
    model.within(at(0).rz((camera.facing - 1.0) * 45.0).scaled(camera.scale), build);
    let stage = Stage::new(model.primitives(), camera, &view);
    let (corner, size) = frame(model.primitives(), &stage);

    let mut pixels = sample_pixels(&stage, corner, size);
    if camera.line != Line::None {
        pixels = with_inner_lines(&pixels);
    }
    if camera.line == Line::Full {
        pixels = with_outline(&pixels);
    }

    let layer = |colour_at: &dyn Fn(IVec2) -> Rgba<u8>| {
        RgbaImage::from_fn(size.x as u32, size.y as u32, |x, y| colour_at(IVec2::new(x as i32, y as i32)))
    };
    let colour = |sample: Option<Sample>| {
        sample.filter(|sample| !sample.held_out).map_or(CLEAR, |sample| sample.ramp.shade(sample.tone))
    };
    let shade = camera.shadow.then(|| ground_shade(model.primitives(), &stage, corner, size));
    Sprite {
        body: layer(&|pixel| colour(pixels.get(pixel))),
        glow: layer(&|pixel| colour(pixels.get(pixel).filter(|sample| sample.glows))),
        shadow: layer(&|pixel| shade.as_ref().map_or(CLEAR, |shade| shadow_colour(shade.get(pixel)))),
        anchor: -corner,
    }
}

/// The top-left corner and size of a screen rectangle that holds the model, its outline and its shadow.
fn frame(primitives: &[Primitive], stage: &Stage) -> (IVec2, IVec2) {
    let view = stage.view;
    let screen = [view.right, -view.up];
    // Measuring along these axes gives the screen position of a point once it is slid down `ray` to the ground.
    let grounded = |ray: Vec3A| screen.map(|axis| axis - Vec3A::Z * axis.dot(ray) / ray.z);
    let projections = [screen, grounded(view.to_sun), grounded(Vec3A::Z)];
    let (mut low, mut high) = (Vec2::ZERO, Vec2::ZERO);
    for axes in &projections[..if stage.camera.shadow { 3 } else { 1 }] {
        for primitive in primitives.iter().filter(|primitive| !primitive.cuts && !primitive.held_out) {
            let centre = Vec2::from(axes.map(|axis| primitive.centre.dot(axis)));
            let extent = Vec2::from(axes.map(|axis| primitive.extent(axis)));
            (low, high) = (low.min(centre - extent), high.max(centre + extent));
        }
    }
    let corner = low.floor().as_ivec2() - 4;
    (corner, high.ceil().as_ivec2() + 4 - corner)
}

fn sample_pixels(stage: &Stage, corner: IVec2, size: IVec2) -> Grid<Option<Sample>> {
    let side = stage.camera.samples;
    let (mut scratch, mut hits) = (Scratch::default(), Vec::new());
    Grid::from_fn(size, |pixel| {
        hits.clear();
        hits.extend((0..side * side).filter_map(|index| {
            let offset = (Vec2::new((index % side) as f32, (index / side) as f32) + 0.5) / side as f32;
            stage.sample((corner + pixel).as_vec2() + offset, &mut scratch)
        }));
        majority(&hits).filter(|_| hits.len() as f32 > COVERAGE * (side * side) as f32)
    })
}

/// The commonest ramp, at its mean tone. No colours are blended, so edges stay crisp.
fn majority(hits: &[Sample]) -> Option<Sample> {
    let sharing = |one: Sample| {
        hits.iter().filter(move |other| (other.ramp, other.held_out) == (one.ramp, one.held_out))
    };
    let winner = *hits.iter().max_by_key(|&&hit| sharing(hit).count())?;
    let mean = |of: fn(&Sample) -> f32| sharing(winner).map(of).sum::<f32>() / sharing(winner).count() as f32;
    let glows = sharing(winner).any(|hit| hit.glows);
    Some(Sample { tone: mean(|hit| hit.tone), depth: mean(|hit| hit.depth), glows, ..winner })
}

fn with_inner_lines(pixels: &Grid<Option<Sample>>) -> Grid<Option<Sample>> {
    pixels.map(|pixel, own| {
        let own = own?;
        let mut neighbours = AROUND.iter().filter_map(|&step| pixels.get(pixel + step));
        let overlapped = !own.glows && neighbours.any(|other| other.depth - own.depth > OVERLAP);
        Some(if overlapped { Sample { tone: own.tone - 0.2, ..own } } else { own })
    })
}

/// The outline is one step lighter above and to the left of what is brightly lit. It is drawn over
/// what is held out only where that lies behind.
fn with_outline(pixels: &Grid<Option<Sample>>) -> Grid<Option<Sample>> {
    pixels.map(|pixel, own| {
        own.filter(|own| !own.held_out).or_else(|| {
            AROUND.iter().find_map(|&step| {
                let body = pixels.get(pixel + step).filter(|body| {
                    !body.glows && !body.held_out && own.is_none_or(|own| own.depth < body.depth)
                })?;
                let sunny = step.element_sum() > 0 && body.tone > 0.5;
                Some(Sample { tone: if sunny { 0.15 } else { 0.0 }, ..body })
            })
        })
    })
}

/// The shadow thrown by the sun, and a softer one straight beneath the model that sets it on the ground.
fn ground_shade(primitives: &[Primitive], stage: &Stage, corner: IVec2, size: IVec2) -> Grid<f32> {
    let view = stage.view;
    let blocked = |rays: &Tiles, range: f32| {
        let mut crossings = Vec::new();
        Grid::from_fn(size, |pixel| {
            let point = view.unproject((corner + pixel).as_vec2() + 0.5);
            let ground = point - view.to_eye * point.z / view.to_eye.z;
            f32::from(rays.cast(ground, range, &mut crossings).is_some())
        })
    };
    let upward = Tiles::new(primitives, Vec3A::Z, 0.0);
    if stage.camera.airborne {
        return blocked(&upward, FAR).blurred().blurred().map(|_, shade| 0.85 * shade);
    }
    let thrown = blocked(&stage.sunward, FAR);
    let penumbra = thrown.blurred();
    let beneath = blocked(&upward, CONTACT_HEIGHT * stage.camera.scale);
    let beneath = beneath.blurred().blurred().blurred();
    thrown.map(|pixel, thrown| 0.5 * thrown + 0.35 * penumbra.get(pixel) + 0.85 * beneath.get(pixel))
}

#[cfg(test)]
mod tests;
