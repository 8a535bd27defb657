//! The art that is drawn in 2D: effects, the HUD, widgets and icons.

pub(crate) mod canvas;
mod effects;
mod hud;
mod icons;
mod logo;
mod mutations;
pub(crate) mod shape;
mod stains;
pub(crate) mod symbols;
mod widgets;

use glam::{IVec2, vec2};

use crate::job::Job;
use crate::sheet::Crop;
use crate::sprite::Sprite;
use canvas::Canvas;

pub(crate) type Drawing = fn(&mut Canvas);
type Size = (u32, u32);

pub(super) fn jobs() -> Vec<Job> {
    let families =
        [effects::jobs, stains::jobs, hud::jobs, widgets::jobs, logo::jobs, icons::jobs, mutations::jobs];
    families.into_iter().flat_map(|jobs| jobs()).collect()
}

fn sprite((width, height): Size, anchor: IVec2, draw: impl FnOnce(&mut Canvas)) -> Sprite {
    let mut canvas = Canvas::new(width, height);
    draw(&mut canvas);
    Sprite::new(canvas.picture(), anchor)
}

/// A piece of the interface: of exactly this size, and anchored at its top-left corner.
pub(crate) fn ui_sheet(
    name: &str,
    size: Size,
    frames: u32,
    draw: impl Fn(&mut Canvas, u32) + Sync + 'static,
) -> Job {
    Job::sheet(name, frames, 1, move |frame, _| sprite(size, IVec2::ZERO, |canvas| draw(canvas, frame)))
        .cropped(Crop::Whole)
}

pub(crate) fn centred_sheet(
    name: &str,
    size: Size,
    frames: u32,
    draw: impl Fn(&mut Canvas, u32) + Sync + 'static,
) -> Job {
    directional_sheet(name, size, frames, 1, move |canvas, frame, _| draw(canvas, frame))
}

/// A centred sheet with facings. `draw` is given the frame and the heading on the ground in degrees.
pub(crate) fn directional_sheet(
    name: &str,
    size: Size,
    frames: u32,
    facings: u32,
    draw: impl Fn(&mut Canvas, u32, f32) + Sync + 'static,
) -> Job {
    let centre = (vec2(size.0 as f32, size.1 as f32) / 2.0).as_ivec2();
    Job::sheet(name, frames, facings, move |frame, facing| {
        sprite(size, centre, |canvas| draw(canvas, frame, 90.0 + 360.0 * facing as f32 / facings as f32))
    })
}

/// Copies a sheet's body to its glow layer, so that it stays bright at night.
pub(crate) fn with_glow(job: Job) -> Job {
    let unlit = job.draw;
    let draw = move |frame, facing| {
        let sprite = unlit(frame, facing);
        Sprite { glow: sprite.body.clone(), ..sprite }
    };
    Job { draw: Box::new(draw), ..job }
}
