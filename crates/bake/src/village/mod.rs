//! The village's painted scenes: the same primitives as everything else, under a perspective camera.

mod animals;
pub(crate) mod bvh;
pub(crate) mod causeway;
mod chapel;
mod clutter;
mod export;
mod furniture;
pub(crate) mod hill;
pub(crate) mod house;
mod lair;
pub(crate) mod materials;
pub(crate) mod outdoor_props;
pub(crate) mod painting;
pub(crate) mod quantize;
pub(crate) mod scene;
mod siege_buildings;
mod siege_props;
pub(crate) mod sky;
mod smithy;
mod states;
pub(crate) mod street;
mod tavern;
pub(crate) mod tracer;
mod undercroft;
mod wartime;
mod works;

use export::SceneFormat;
pub(crate) use outdoor_props::wheel;
use painting::paint;
use scene::PaintedScene;

use crate::job::BakeJob;
use crate::render::{Camera, Outline};
use crate::scenery::{fires, looping};
use crate::transform::at;

type SceneEntry = (&'static str, fn() -> PaintedScene, SceneFormat);

pub(crate) fn jobs() -> Vec<BakeJob> {
    let scenes: [SceneEntry; 8] = [
        ("street", street::build, SceneFormat::ThreeImages),
        ("smithy", smithy::build, SceneFormat::Packed),
        ("tavern", tavern::build, SceneFormat::Objects),
        ("lair", lair::build, SceneFormat::ThreeImages),
        ("hill", hill::build, SceneFormat::Packed),
        ("chapel", chapel::build, SceneFormat::Packed),
        ("undercroft", undercroft::build, SceneFormat::Packed),
        ("causeway", causeway::build, SceneFormat::Packed),
    ];
    let scene_job = |(name, build, format): SceneEntry| BakeJob {
        folder: Some(Box::new(move || export::scene_files(&build(), format))),
        ..BakeJob::picture(format!("scene/{name}"), move || paint(&build()))
    };
    let camera = Camera { pitch: 10.0, outline: Outline::None, shadow: false, ..Camera::ISOMETRIC };
    let flame = looping("effect/flame", 6, camera, |m, flicker| {
        m.within(at(0).scaled(2.6), |m| fires::flame(m, flicker))
    });
    scenes
        .map(scene_job)
        .into_iter()
        .chain([flame, sky::moon()])
        .chain(works::jobs())
        .chain(siege_buildings::jobs())
        .chain(siege_props::jobs())
        .collect()
}
