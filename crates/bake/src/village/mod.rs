//! The village's painted scenes: the same primitives as everything else, under a perspective camera.

mod files;
mod fittings;
mod furniture;
mod hill;
mod house;
mod lair;
mod paint;
mod rays;
mod set;
mod sky;
mod smithy;
mod street;
mod surfaces;
mod tavern;
mod works;

use files::Form;
use set::Set;

use crate::job::Job;
use crate::render::{Camera, Line};
use crate::scenery::{fires, looping};
use crate::space::at;

type Recipe = (&'static str, fn() -> Set, Form);

pub(crate) fn jobs() -> Vec<Job> {
    let scenes: [Recipe; 5] = [
        ("street", street::set, Form::ThreeImages),
        ("smithy", smithy::set, Form::Packed),
        ("tavern", tavern::set, Form::Objects),
        ("lair", lair::set, Form::ThreeImages),
        ("hill", hill::set, Form::Packed),
    ];
    let scene = |(name, build, form): Recipe| Job {
        folder: Some(Box::new(move || files::of(&build(), form))),
        ..Job::picture(format!("scene/{name}"), move || paint::paint(&build()).background())
    };
    let camera = Camera { pitch: 10.0, line: Line::None, shadow: false, ..Camera::MOOR };
    let flame = looping("effect/flame", 6, camera, |m, flicker| {
        m.within(at(0).scaled(2.6), |m| fires::flame(m, flicker))
    });
    scenes.map(scene).into_iter().chain([flame]).chain(works::jobs()).collect()
}
