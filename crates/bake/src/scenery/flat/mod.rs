//! The art that is drawn in 2D: effects, the HUD, widgets and icons.

mod ability_effects;
mod ability_icons;
mod anatomy;
mod backdrops;
pub(crate) mod canvas;
mod effects;
mod handicaps;
mod hud;
mod icons;
mod logo;
mod mutations;
mod objectives;
mod relics;
pub(crate) mod shape;
mod stains;
mod statuses;
pub(crate) mod symbols;
mod widgets;

use glam::{IVec2, vec2};

use crate::job::BakeJob;
use crate::sheet::Crop;
use crate::sprite::BakedSprite;
use canvas::FlatCanvas;

pub(crate) type Drawing = fn(&mut FlatCanvas);
type Size = (u32, u32);

pub(super) fn jobs() -> Vec<BakeJob> {
    let families = [
        effects::jobs,
        stains::jobs,
        hud::jobs,
        widgets::jobs,
        logo::jobs,
        icons::jobs,
        objectives::jobs,
        mutations::jobs,
        ability_effects::jobs,
        ability_icons::jobs,
        anatomy::jobs,
        relics::jobs,
        statuses::jobs,
        backdrops::jobs,
        handicaps::jobs,
    ];
    families.into_iter().flat_map(|jobs| jobs()).collect()
}

fn sprite((width, height): Size, anchor: IVec2, draw: impl FnOnce(&mut FlatCanvas)) -> BakedSprite {
    let mut canvas = FlatCanvas::new(width, height);
    draw(&mut canvas);
    BakedSprite::new(canvas.picture(), anchor)
}

/// A piece of the interface: of exactly this size, and anchored at its top-left corner.
pub(crate) fn ui_sheet(
    name: &str,
    size: Size,
    frames: u32,
    draw: impl Fn(&mut FlatCanvas, u32) + Sync + 'static,
) -> BakeJob {
    BakeJob::sheet(name, frames, 1, move |frame, _| sprite(size, IVec2::ZERO, |canvas| draw(canvas, frame)))
        .cropped(Crop::Whole)
}

pub(crate) fn centred_sheet(
    name: &str,
    size: Size,
    frames: u32,
    draw: impl Fn(&mut FlatCanvas, u32) + Sync + 'static,
) -> BakeJob {
    directional_sheet(name, size, frames, 1, move |canvas, frame, _| draw(canvas, frame))
}

/// A centred sheet with facings. `draw` is given the frame and the heading on the ground in degrees.
pub(crate) fn directional_sheet(
    name: &str,
    size: Size,
    frames: u32,
    facings: u32,
    draw: impl Fn(&mut FlatCanvas, u32, f32) + Sync + 'static,
) -> BakeJob {
    let centre = (vec2(size.0 as f32, size.1 as f32) / 2.0).as_ivec2();
    BakeJob::sheet(name, frames, facings, move |frame, facing| {
        sprite(size, centre, |canvas| draw(canvas, frame, 90.0 + 360.0 * facing as f32 / facings as f32))
    })
}

/// Copies a sheet's body to its glow layer, so that it stays bright at night.
pub(crate) fn with_glow(job: BakeJob) -> BakeJob {
    job.retouched(|sprite| BakedSprite { glow: sprite.body.clone(), ..sprite })
}
