//! What lies on the floor, or is drawn on it.

use glam::{Vec2, vec2};

use super::materials::{ASHLAR, IRON};
use super::remains::{rubble, skull};
use super::retouch::shade_in_body;
use crate::job::Job;
use crate::material::VOID;
use crate::model::Model;
use crate::palette::Ramp::*;
use crate::render::{Camera, Line, render};
use crate::scenery::camp::bones;
use crate::scenery::flat::canvas::{Canvas, Dab};
use crate::scenery::flat::shape::{Shape, disc, line, polar};
use crate::scenery::flat::{centred, self_lit};
use crate::scenery::grain::cloud;
use crate::scenery::{ALONG_X, around};
use crate::space::{at, v3};

pub(super) fn jobs() -> Vec<Job> {
    // With an outline, stones this small would be mostly black.
    let loose = Camera { line: Line::Inner, ..ALONG_X };
    vec![
        strewn("bricks", Camera { seed: 2, ..loose }, |m| rubble(m, 6, 15.0, v3(6.5, 3.4, 2.6))),
        strewn("rubble", loose, |m| rubble(m, 12, 19.0, v3(4, 3.2, 2.4))),
        strewn("bones", Camera::MOOR, |m| {
            bones(m, 1);
            m.within(at((13, 9, 3)).rz(-35).rx(30).scaled(0.85), skull);
        }),
        strewn("grate", Camera { line: Line::None, shadow: false, ..ALONG_X }, grate),
        centred("crypt/overlay/puddle", (56, 30), 1, |canvas, _| puddle(canvas)),
        centred("crypt/overlay/moss", (60, 32), 1, |canvas, _| moss(canvas)),
        centred("crypt/overlay/stain", (60, 32), 1, |canvas, _| stain(canvas)),
        self_lit(centred("crypt/overlay/sigil", (108, 56), 1, |canvas, _| sigil(canvas))),
    ]
}

fn strewn(name: &str, camera: Camera, build: fn(&mut Model)) -> Job {
    Job::painted(format!("crypt/overlay/{name}"), 1, 1, move |_, _| shade_in_body(render(&camera, build)))
}

fn grate(m: &mut Model) {
    m.cone(VOID, (0, 0, -0.6), (13, 13, 0.2));
    for stone in 0..10 {
        let tone = m.random.spread(0.06) - 0.06;
        m.block(ASHLAR, around(stone * 36, 14, 0), (2.2, 4.3, 0.9))
            .round(0.8)
            .turned((0, 0, stone * 36))
            .tone(tone);
    }
    for bar in [-8.5, -2.8, 2.8, 8.5f32] {
        let reach = (144.0 - bar * bar).sqrt();
        m.limb(IRON, [v3(bar, -reach, 0), v3(bar, reach, 0)], 0.9, 0.9);
    }
    m.limb(IRON, [v3(-12, 0, 0), v3(12, 0, 0)], 0.9, 0.9);
}

/// A ragged patch of ground.
fn blot(radius: f32, raggedness: f32, seed: u32) -> Shape {
    Shape::new(move |at| {
        at.length() - radius + raggedness * (cloud(at, 9.0, seed) + 0.35 * cloud(at, 3.5, seed))
    })
    .on_ground()
}

fn puddle(canvas: &mut Canvas) {
    let water = blot(17.0, 5.5, 4);
    canvas.fill(&water.clone().grown(3), |_| Dab::new(Water, 0.0).faded(0.25));
    canvas.fill(&water.clone().moved((0, 1)), |_| Dab::new(Water, 0.9).faded(0.5));
    canvas.fill(&water, |_| Dab::new(Water, 0.1).faded(0.75));
    canvas.fill(&water.clone().within(water.clone().moved((0, 1.5))), |at| {
        Dab::new(Water, 0.55 + 0.012 * at.y + 0.12 * cloud(at * vec2(0.2, 1.0), 1.5, 2)).faded(0.72)
    });
    for radius in [4, 10] {
        let ring =
            disc((0, 0), radius).rim(0.8).on_ground().within(Shape::new(|at| cloud(at, 4.0, 5) - 0.25));
        canvas.fill(&ring.within(water.clone()), |_| Dab::new(Water, 0.8).faded(0.85));
    }
}

fn moss(canvas: &mut Canvas) {
    let patch = blot(17.0, 7.0, 7);
    let tufts = |at: Vec2| cloud(at * vec2(1.0, 1.6), 2.4, 1);
    let growth = Shape::new(move |at| patch.distance(at).max(-3.0) + 5.0 * tufts(at));
    canvas.fill(&growth.clone().moved((0, 1)), |_| Dab::new(Pine, 0.1).faded(0.45));
    canvas.fill(&growth, |at| Dab::new(Grass, 0.55 + 0.14 * (tufts(at - 0.8) - tufts(at + 0.8))).faded(0.9));
}

fn stain(canvas: &mut Canvas) {
    let smear = |y: i32| line(&[(0, y), (14, y + 3), (25, y + 5)], 1.8, 0.4);
    let dried = blot(12.0, 7.0, 11).and(Shape::union([-3, 0, 3].map(smear))).moved((-3, -1));
    canvas.fill(&dried, |at| Dab::new(Red, 0.25).faded(if cloud(at, 3.0, 3) > 0.2 { 0.35 } else { 0.5 }));
    canvas.fill(&blot(6.0, 5.0, 11).moved((-3, -1)), |_| Dab::new(Red, 0.2).faded(0.7));
}

fn sigil(canvas: &mut Canvas) {
    let star: Vec<Vec2> = (0..=7).map(|point| polar(point as f32 * 1080.0 / 7.0 - 90.0, 38)).collect();
    let runes = (0..21).map(|index| {
        let strokes: [&[(i32, i32)]; 3] =
            [&[(-2, -2), (2, 0), (-2, 2)], &[(-2, 0), (2, 0)], &[(2, -2), (-2, 0), (2, 2)]];
        line(strokes[index % 3], 0.8, 0.8).moved((44.5, 0)).turned(index as f32 * 360.0 / 21.0)
    });
    let rings = Shape::union([50, 39, 7].map(|radius| disc((0, 0), radius).rim(0.95))).on_ground();
    canvas.fill(&disc((0, 0), 50).on_ground(), |_| Dab::new(Ghost, 0.35).faded(0.1));
    canvas.fill(&rings.clone().grown(2), |_| Dab::new(Ghost, 0.45).faded(0.22));
    canvas.fill(&line(&star, 0.8, 0.8).on_ground(), |_| Dab::new(Ghost, 0.5).faded(0.8));
    canvas.flat(Ghost, 0.5, &rings);
    canvas.flat(Ghost, 0.65, &Shape::union(runes).on_ground());
}
