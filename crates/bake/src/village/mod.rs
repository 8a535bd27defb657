//! The village's painted scenes: the same primitives as everything else, under a perspective camera.

mod bvh;
mod export;
mod furniture;
mod hill;
mod house;
mod lair;
mod materials;
mod outdoor_props;
mod scene;
mod siege_buildings;
mod siege_props;
mod sky;
mod smithy;
mod street;
mod tavern;
mod tracer;
mod works;

use export::SceneFormat;
pub(crate) use outdoor_props::wheel;
use scene::PaintedScene;

use crate::job::BakeJob;
use crate::render::{Camera, Outline};
use crate::scenery::{fires, looping};
use crate::transform::at;

type SceneEntry = (&'static str, fn() -> PaintedScene, SceneFormat);

pub(crate) fn jobs() -> Vec<BakeJob> {
    let scenes: [SceneEntry; 5] = [
        ("street", street::build, SceneFormat::ThreeImages),
        ("smithy", smithy::build, SceneFormat::Packed),
        ("tavern", tavern::build, SceneFormat::Objects),
        ("lair", lair::build, SceneFormat::ThreeImages),
        ("hill", hill::build, SceneFormat::Packed),
    ];
    let scene_job = |(name, build, format): SceneEntry| BakeJob {
        folder: Some(Box::new(move || export::scene_files(&build(), format))),
        ..BakeJob::picture(format!("scene/{name}"), move || tracer::trace(&build()).background())
    };
    let camera = Camera { pitch: 10.0, outline: Outline::None, shadow: false, ..Camera::ISOMETRIC };
    let flame = looping("effect/flame", 6, camera, |m, flicker| {
        m.within(at(0).scaled(2.6), |m| fires::flame(m, flicker))
    });
    scenes
        .map(scene_job)
        .into_iter()
        .chain([flame])
        .chain(works::jobs())
        .chain(siege_buildings::jobs())
        .chain(siege_props::jobs())
        .collect()
}
