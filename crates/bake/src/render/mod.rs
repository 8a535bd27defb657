//! Turns a model into a sprite: samples it, snaps each pixel to one ramp, draws lines and casts a shadow.

mod camera;
mod grid;
pub(crate) mod march;
mod shading;

use glam::{IVec2, Vec2, Vec3A};
use image::{Rgba, RgbaImage};

use crate::model::Model;
use crate::palette::step_of;
use crate::primitive::Primitive;
use crate::sprite::{BakedSprite, CLEAR, shadow_colour};
use crate::transform::at;
use camera::CameraBasis;
pub(crate) use camera::{Camera, Outline};
use grid::{Grid, NEIGHBOUR_STEPS};
use march::TileBins;
use shading::{FAR, ShadingBuffers, SpriteSample, SpriteTracer};

/// The fraction of a pixel that must be covered. It is under a half so that blades and horns keep their tips.
const COVERAGE: f32 = 0.42;
/// A neighbour this much nearer draws an inner line.
const INNER_LINE_DEPTH: f32 = 4.5;
/// Geometry lower than this casts a contact shadow on the ground straight beneath it.
const CONTACT_HEIGHT: f32 = 22.0;

pub(crate) fn render(camera: &Camera, build: impl FnOnce(&mut Model)) -> BakedSprite {
    let basis = CameraBasis::new(camera.pitch);
    let mut model = Model::new(camera.seed, [basis.right.into(), basis.up.into()]);
    model.within(at(0).rz((camera.facing - 1.0) * 45.0).scaled(camera.scale), build);
    let tracer = SpriteTracer::new(model.primitives(), camera, &basis);
    let (corner, size) = screen_bounds(model.primitives(), &tracer);

    let mut pixels = sample_pixels(&tracer, corner, size);
    if camera.outline != Outline::None {
        pixels = with_inner_lines(&pixels);
    }
    if camera.outline == Outline::Full {
        pixels = with_outline(&pixels);
    }

    let layer = |colour_at: &dyn Fn(IVec2) -> Rgba<u8>| {
        RgbaImage::from_fn(size.x as u32, size.y as u32, |x, y| colour_at(IVec2::new(x as i32, y as i32)))
    };
    let colour = |sample: Option<SpriteSample>| {
        let drawn = sample.filter(|sample| !sample.held_out);
        drawn.map_or(CLEAR, |sample| sample.ramp.step(camera.steps[step_of(sample.tone)]))
    };
    let shade = camera.shadow.then(|| ground_shadow(model.primitives(), &tracer, corner, size));
    BakedSprite {
        body: layer(&|pixel| colour(pixels.get(pixel))),
        glow: layer(&|pixel| colour(pixels.get(pixel).filter(|sample| sample.glows))),
        shadow: layer(&|pixel| shade.as_ref().map_or(CLEAR, |shade| shadow_colour(shade.get(pixel)))),
        anchor: -corner,
    }
}

/// The top-left corner and size of a screen rectangle that holds the model, its outline and its shadow.
fn screen_bounds(primitives: &[Primitive], tracer: &SpriteTracer) -> (IVec2, IVec2) {
    let basis = tracer.basis;
    let screen = [basis.right, -basis.up];
    // Measuring along these axes gives the screen position of a point once it is slid down `ray` to the ground.
    let grounded = |ray: Vec3A| screen.map(|axis| axis - Vec3A::Z * axis.dot(ray) / ray.z);
    let projections = [screen, grounded(basis.to_sun), grounded(Vec3A::Z)];
    let (mut low, mut high) = (Vec2::ZERO, Vec2::ZERO);
    for axes in &projections[..if tracer.camera.shadow { 3 } else { 1 }] {
        for primitive in primitives.iter().filter(|primitive| !primitive.subtracts && !primitive.held_out) {
            let centre = Vec2::from(axes.map(|axis| primitive.centre.dot(axis)));
            let extent = Vec2::from(axes.map(|axis| primitive.extent(axis)));
            (low, high) = (low.min(centre - extent), high.max(centre + extent));
        }
    }
    let corner = low.floor().as_ivec2() - 4;
    (corner, high.ceil().as_ivec2() + 4 - corner)
}

fn sample_pixels(tracer: &SpriteTracer, corner: IVec2, size: IVec2) -> Grid<Option<SpriteSample>> {
    let side = tracer.camera.samples;
    let (mut scratch, mut hits) = (ShadingBuffers::default(), Vec::new());
    Grid::from_fn(size, |pixel| {
        hits.clear();
        hits.extend((0..side * side).filter_map(|index| {
            let offset = (Vec2::new((index % side) as f32, (index / side) as f32) + 0.5) / side as f32;
            tracer.sample((corner + pixel).as_vec2() + offset, &mut scratch)
        }));
        majority(&hits).filter(|_| hits.len() as f32 > COVERAGE * (side * side) as f32)
    })
}

/// The commonest ramp, at its mean tone. No colours are blended, so edges stay crisp.
fn majority(hits: &[SpriteSample]) -> Option<SpriteSample> {
    let sharing = |one: SpriteSample| {
        hits.iter().filter(move |other| (other.ramp, other.held_out) == (one.ramp, one.held_out))
    };
    let winner = *hits.iter().max_by_key(|&&hit| sharing(hit).count())?;
    let mean =
        |of: fn(&SpriteSample) -> f32| sharing(winner).map(of).sum::<f32>() / sharing(winner).count() as f32;
    let glows = sharing(winner).any(|hit| hit.glows);
    Some(SpriteSample { tone: mean(|hit| hit.tone), depth: mean(|hit| hit.depth), glows, ..winner })
}

fn with_inner_lines(pixels: &Grid<Option<SpriteSample>>) -> Grid<Option<SpriteSample>> {
    pixels.map(|pixel, own| {
        let own = own?;
        let mut neighbours = NEIGHBOUR_STEPS.iter().filter_map(|&step| pixels.get(pixel + step));
        let overlapped = !own.glows && neighbours.any(|other| other.depth - own.depth > INNER_LINE_DEPTH);
        Some(if overlapped { SpriteSample { tone: own.tone - 0.2, ..own } } else { own })
    })
}

/// The outline is one step lighter above and to the left of what is brightly lit. It is drawn over
/// a holdout only where the holdout is farther away.
fn with_outline(pixels: &Grid<Option<SpriteSample>>) -> Grid<Option<SpriteSample>> {
    pixels.map(|pixel, own| {
        own.filter(|own| !own.held_out).or_else(|| {
            NEIGHBOUR_STEPS.iter().find_map(|&step| {
                let body = pixels.get(pixel + step).filter(|body| {
                    !body.glows && !body.held_out && own.is_none_or(|own| own.depth < body.depth)
                })?;
                let sunny = step.element_sum() > 0 && body.tone > 0.5;
                Some(SpriteSample { tone: if sunny { 0.15 } else { 0.0 }, ..body })
            })
        })
    })
}

/// The sun's cast shadow, plus a soft contact shadow so that the model does not seem to float.
fn ground_shadow(primitives: &[Primitive], tracer: &SpriteTracer, corner: IVec2, size: IVec2) -> Grid<f32> {
    let basis = tracer.basis;
    let blocked = |rays: &TileBins, range: f32| {
        let mut spans = Vec::new();
        Grid::from_fn(size, |pixel| {
            let point = basis.unproject((corner + pixel).as_vec2() + 0.5);
            let ground = point - basis.to_eye * point.z / basis.to_eye.z;
            f32::from(rays.cast(ground, range, &mut spans).is_some())
        })
    };
    let upward = TileBins::new(primitives, Vec3A::Z, 0.0);
    if tracer.camera.airborne {
        return blocked(&upward, FAR).blurred().blurred().map(|_, shade| 0.85 * shade);
    }
    let cast_shadow = blocked(&tracer.toward_sun, FAR);
    let penumbra = cast_shadow.blurred();
    let contact_shadow = blocked(&upward, CONTACT_HEIGHT * tracer.camera.scale);
    let contact_shadow = contact_shadow.blurred().blurred().blurred();
    cast_shadow.map(|pixel, cast_shadow| {
        0.5 * cast_shadow + 0.35 * penumbra.get(pixel) + 0.85 * contact_shadow.get(pixel)
    })
}

#[cfg(test)]
mod tests;
