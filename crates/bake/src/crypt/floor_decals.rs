//! Floor decals: rubble, bones, puddles, stains and the sigil.

use glam::{Vec2, vec2};

use super::debris::{rubble, skull};
use super::fungi::{caps, mycelium};
use super::materials::{ASHLAR, IRON};
use super::mirrors::shards;
use super::postprocess::shade_in_body;
use crate::job::BakeJob;
use crate::material::VOID;
use crate::model::Model;
use crate::palette::ColorRamp::*;
use crate::render::{Camera, Outline, render};
use crate::scenery::camp::bones;
use crate::scenery::flat::canvas::{FlatCanvas, Fragment};
use crate::scenery::flat::shape::{Sdf2d, disc, line, polar};
use crate::scenery::flat::{centred_sheet, with_glow};
use crate::scenery::noise_2d::noise_2d;
use crate::scenery::{ALONG_X, cylindrical};
use crate::transform::{at, v3};

pub(super) fn jobs() -> Vec<BakeJob> {
    // With an outline, stones this small would be mostly black.
    let loose = Camera { outline: Outline::Inner, ..ALONG_X };
    vec![
        strewn("bricks", Camera { seed: 2, ..loose }, |m| rubble(m, 6, 15.0, v3(6.5, 3.4, 2.6))),
        strewn("rubble", loose, |m| rubble(m, 12, 19.0, v3(4, 3.2, 2.4))),
        strewn("bones", Camera::ISOMETRIC, |m| {
            bones(m, 1);
            m.within(at((13, 9, 3)).rz(-35).rx(30).scaled(0.85), skull);
        }),
        strewn("grate", Camera { outline: Outline::None, shadow: false, ..ALONG_X }, grate),
        centred_sheet("crypt/overlay/puddle", (56, 30), 1, |canvas, _| puddle(canvas)),
        centred_sheet("crypt/overlay/moss", (60, 32), 1, |canvas, _| moss(canvas)),
        centred_sheet("crypt/overlay/stain", (60, 32), 1, |canvas, _| stain(canvas)),
        centred_sheet("crypt/overlay/mycelium", (64, 34), 1, |canvas, _| mycelium(canvas)),
        centred_sheet("crypt/overlay/shards", (60, 32), 1, |canvas, _| shards(canvas)),
        strewn("caps", Camera::ISOMETRIC, |m| caps(m, 7, 16.0)),
        with_glow(centred_sheet("crypt/overlay/sigil", (108, 56), 1, |canvas, _| sigil(canvas))),
    ]
}

fn strewn(name: &str, camera: Camera, build: fn(&mut Model)) -> BakeJob {
    BakeJob::sheet(format!("crypt/overlay/{name}"), 1, 1, move |_, _| shade_in_body(render(&camera, build)))
}

fn grate(m: &mut Model) {
    m.cone(VOID, (0, 0, -0.6), (13, 13, 0.2));
    for stone in 0..10 {
        let tone = m.random.jitter(0.06) - 0.06;
        m.cuboid(ASHLAR, cylindrical(stone * 36, 14, 0), (2.2, 4.3, 0.9))
            .round(0.8)
            .rotated((0, 0, stone * 36))
            .tone(tone);
    }
    for bar in [-8.5, -2.8, 2.8, 8.5f32] {
        let reach = (144.0 - bar * bar).sqrt();
        m.capsules(IRON, [v3(bar, -reach, 0), v3(bar, reach, 0)], 0.9, 0.9);
    }
    m.capsules(IRON, [v3(-12, 0, 0), v3(12, 0, 0)], 0.9, 0.9);
}

/// A ragged patch of ground.
fn blot(radius: f32, raggedness: f32, seed: u32) -> Sdf2d {
    Sdf2d::new(move |at| {
        at.length() - radius + raggedness * (noise_2d(at, 9.0, seed) + 0.35 * noise_2d(at, 3.5, seed))
    })
    .on_ground()
}

fn puddle(canvas: &mut FlatCanvas) {
    let water = blot(17.0, 5.5, 4);
    canvas.fill(&water.clone().dilated(3), |_| Fragment::new(Water, 0.0).with_opacity(0.25));
    canvas.fill(&water.clone().translated((0, 1)), |_| Fragment::new(Water, 0.9).with_opacity(0.5));
    canvas.fill(&water, |_| Fragment::new(Water, 0.1).with_opacity(0.75));
    canvas.fill(&water.clone().intersect(water.clone().translated((0, 1.5))), |at| {
        Fragment::new(Water, 0.55 + 0.012 * at.y + 0.12 * noise_2d(at * vec2(0.2, 1.0), 1.5, 2))
            .with_opacity(0.72)
    });
    for radius in [4, 10] {
        let ring = disc((0, 0), radius)
            .stroke(0.8)
            .on_ground()
            .intersect(Sdf2d::new(|at| noise_2d(at, 4.0, 5) - 0.25));
        canvas.fill(&ring.intersect(water.clone()), |_| Fragment::new(Water, 0.8).with_opacity(0.85));
    }
}

fn moss(canvas: &mut FlatCanvas) {
    let patch = blot(17.0, 7.0, 7);
    let tufts = |at: Vec2| noise_2d(at * vec2(1.0, 1.6), 2.4, 1);
    let growth = Sdf2d::new(move |at| patch.distance(at).max(-3.0) + 5.0 * tufts(at));
    canvas.fill(&growth.clone().translated((0, 1)), |_| Fragment::new(Pine, 0.1).with_opacity(0.45));
    canvas.fill(&growth, |at| {
        Fragment::new(Grass, 0.55 + 0.14 * (tufts(at - 0.8) - tufts(at + 0.8))).with_opacity(0.9)
    });
}

fn stain(canvas: &mut FlatCanvas) {
    let smear = |y: i32| line(&[(0, y), (14, y + 3), (25, y + 5)], 1.8, 0.4);
    let dried = blot(12.0, 7.0, 11).union(Sdf2d::union_all([-3, 0, 3].map(smear))).translated((-3, -1));
    canvas.fill(&dried, |at| {
        Fragment::new(Red, 0.25).with_opacity(if noise_2d(at, 3.0, 3) > 0.2 { 0.35 } else { 0.5 })
    });
    canvas.fill(&blot(6.0, 5.0, 11).translated((-3, -1)), |_| Fragment::new(Red, 0.2).with_opacity(0.7));
}

fn sigil(canvas: &mut FlatCanvas) {
    let star: Vec<Vec2> = (0..=7).map(|point| polar(point as f32 * 1080.0 / 7.0 - 90.0, 38)).collect();
    let runes = (0..21).map(|index| {
        let strokes: [&[(i32, i32)]; 3] =
            [&[(-2, -2), (2, 0), (-2, 2)], &[(-2, 0), (2, 0)], &[(2, -2), (-2, 0), (2, 2)]];
        line(strokes[index % 3], 0.8, 0.8).translated((44.5, 0)).rotated(index as f32 * 360.0 / 21.0)
    });
    let rings = Sdf2d::union_all([50, 39, 7].map(|radius| disc((0, 0), radius).stroke(0.95))).on_ground();
    canvas.fill(&disc((0, 0), 50).on_ground(), |_| Fragment::new(Ghost, 0.35).with_opacity(0.1));
    canvas.fill(&rings.clone().dilated(2), |_| Fragment::new(Ghost, 0.45).with_opacity(0.22));
    canvas.fill(&line(&star, 0.8, 0.8).on_ground(), |_| Fragment::new(Ghost, 0.5).with_opacity(0.8));
    canvas.fill_flat(Ghost, 0.5, &rings);
    canvas.fill_flat(Ghost, 0.65, &Sdf2d::union_all(runes).on_ground());
}
