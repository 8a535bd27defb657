//! Props and decals on walls. Each is made for the left face, and mirrored for the right.

use glam::{Vec2, vec2};

use super::debris::skull;
use super::fungi::shelves;
use super::materials::{ASHLAR, IRON, OAK, VERDIGRIS};
use super::mirrors::cracked_mirror;
use super::postprocess::{mirrored, painted, with_wall_shade};
use super::{ON_WALL, PIXEL_UP};
use crate::job::BakeJob;
use crate::material::{GOLD, Material, RED, VOID, WOOL};
use crate::model::Model;
use crate::noise::Random;
use crate::palette::ColorRamp;
use crate::render::{Camera, Outline, render};
use crate::scenery::fires::flame;
use crate::scenery::flat::canvas::{FlatCanvas, Fragment};
use crate::scenery::flat::shape::{Sdf2d, line, polar, polygon};
use crate::scenery::noise_2d::noise_2d;
use crate::scenery::{cylindrical, loop_angle};
use crate::sprite::BakedSprite;
use crate::transform::{at, v3};

pub(super) fn jobs() -> Vec<BakeJob> {
    let pairs = [
        pair("drainpipe", 1, |_| modelled(Outline::Full, drainpipe)),
        pair("banner", 1, |_| modelled(Outline::Full, banner)),
        pair("chains", 1, |_| modelled(Outline::Full, chains)),
        pair("pilaster", 1, |_| modelled(Outline::Inner, pilaster)),
        pair("torch", 6, |frame| modelled(Outline::Full, |m| torch(m, Some(loop_angle(frame, 6))))),
        pair("torch_out", 1, |_| modelled(Outline::Full, |m| torch(m, None))),
        pair("crack", 1, |_| painted(crack)),
        pair("moss", 1, |_| painted(moss)),
        pair("cobweb", 1, |_| painted(cobweb)),
        pair("cracked_mirror", 1, |_| painted(cracked_mirror)),
        pair("shelf_fungus", 1, |_| modelled(Outline::Full, shelf_fungus)),
    ];
    pairs.into_iter().flatten().collect()
}

fn pair(name: &str, frames: u32, draw: fn(u32) -> BakedSprite) -> [BakeJob; 2] {
    [
        BakeJob::sheet(format!("crypt/overlay/{name}_left"), frames, 1, move |frame, _| draw(frame)),
        BakeJob::sheet(format!("crypt/overlay/{name}_right"), frames, 1, move |frame, _| {
            mirrored(&draw(frame))
        }),
    ]
}

fn modelled(outline: Outline, build: impl FnOnce(&mut Model)) -> BakedSprite {
    with_wall_shade(render(&Camera { outline, ..ON_WALL }, build))
}

fn drainpipe(m: &mut Model) {
    m.capsules(VERDIGRIS, [v3(0, 0, 66), v3(0, 3.5, 62), v3(0, 3.5, 16), v3(0, 7, 11)], 2.7, 2.7).blend(0.5);
    for level in [24, 41, 57] {
        m.cone(IRON, (0, 3.5, level), (3.7, 3.7, 1.1));
        m.cuboid(IRON, (0, 0.6, level), (6, 0.6, 1.1));
    }
    m.within(at((0, 8.5, 9.5)).along((0, 1, -0.4)), |m| {
        m.cone(VERDIGRIS, 0, (2.8, 4, 1.8)).tone(0.1);
        m.cone(VOID, (0, 0, 1.6), (2.6, 2.6, 0.4));
    });
    let water = Material::matte(ColorRamp::Water);
    m.capsules(water, [v3(0, 10.5, 7), v3(0, 12, 4), v3(0, 12.5, 0)], 1, 0.8).tone(0.4);
}

fn shelf_fungus(m: &mut Model) {
    shelves(m, &[(5, 56, 6.5), (-4, 47, 11.0), (8, 37, 8.5), (-7, 29, 7.0), (2, 21, 5.0)]);
}

fn banner(m: &mut Model) {
    m.capsules(GOLD, [v3(-13, 2.5, 63), v3(13, 2.5, 63)], 1, 1);
    for x in [-13, 13] {
        m.ellipsoid(GOLD, (x, 2.5, 63), 1.8).tone(0.1);
    }
    for thread in -7i32..=7 {
        let (x, torn) = (thread as f32 * 1.35, m.random.between(0, 3));
        let hem = v3(x, 1.8 + 0.8 * (x * 0.75).cos(), 21.0 + x.abs() * 0.9 + torn);
        m.capsules(if thread.abs() == 7 { GOLD } else { RED }, [v3(x, 2, 61.5), hem], 0.95, 0.95).blend(0.7);
    }
    // The emblem is a crown over a skull.
    m.within(at((0, 1.8, 43)).rz(-22).rx(12).scaled(1.05), skull);
    m.capsules(GOLD, [v3(-4, 3.4, 50.5), v3(4, 3.4, 50.5)], 0.9, 0.9).tone(0.15);
    for x in [-4.0, 0.0, 4.0] {
        m.capsules(GOLD, [v3(x, 3.4, 51), v3(x * 1.2, 3.4, 55.5)], 1.1, 0.5).tone(0.15);
    }
}

fn chains(m: &mut Model) {
    for (x, links) in [(-9, 6), (9, 4)] {
        m.cuboid(IRON, (x, 0.6, 57), (2.6, 0.8, 2.6)).rotated((0, 45, 0)).tone(-0.1);
        let ring = |centre: f32, wide: f32, tall: f32| {
            (0..=8).map(move |step| {
                let rim = cylindrical(step * 45, 1, 0);
                v3(x as f32 + rim.x * wide, 2.0 - rim.x * wide * 0.4, centre + rim.y * tall)
            })
        };
        for link in 0..links {
            let wide = if link % 2 == 0 { 1.7 } else { 0.1 };
            m.capsules(IRON, ring(53.5 - 4.0 * link as f32, wide, 2.4), 0.7, 0.7).tone(0.08);
        }
        m.capsules(IRON, ring(52.0 - 4.0 * links as f32, 3.4, 3.4), 1.05, 1.05).tone(0.1);
    }
}

fn pilaster(m: &mut Model) {
    let top = 64.0 * PIXEL_UP;
    for (level, half, tall) in
        [(5.0, 9.0, 5.0), (12.0, 7.6, 1.8), (top - 9.5, 7.6, 1.5), (top - 4.5, 9.0, 3.2)]
    {
        m.cuboid(ASHLAR, (0, (half - 3.5) / 2.0, level), (half, (half - 3.5) / 2.0, tall))
            .round(0.8)
            .tone(0.07);
    }
    m.cuboid(ASHLAR, (0, 1, top / 2.0), (6.2, 1.2, top / 2.0 - 9.0)).tone(-0.08);
    for x in [-4.3, 0.0, 4.3] {
        m.capsules(ASHLAR, [v3(x, 2, 15), v3(x, 2, top - 12.0)], 1.7, 1.7).tone(0.08);
    }
}

fn torch(m: &mut Model, flicker: Option<f32>) {
    m.cuboid(IRON, (0, 0.5, 33), (2.2, 0.7, 5)).round(0.7).tone(-0.1);
    m.capsules(IRON, [v3(0, 0, 35), v3(0, 5.5, 37)], 0.9, 0.9);
    m.capsules(OAK, [v3(0, 3, 29), v3(0, 6.5, 41)], 1, 1.6).tone(0.1);
    m.cone(IRON, (0, 6.7, 42), (1.8, 3.4, 1.8));
    match flicker {
        Some(flicker) => m.within(at((0, 6.7, 46)).rz(-45).scaled(0.95), |m| flame(m, flicker)),
        None => _ = m.ellipsoid(WOOL, (0, 6.7, 44.5), (2.6, 2.6, 2.4)).tone(-0.4),
    }
}

/// A split that runs down to the hole from which the bricks on the floor fell.
fn crack(canvas: &mut FlatCanvas) {
    let split = Sdf2d::union_all([
        line(&[(5, -30), (2, -24), (5, -18), (0, -11), (2, -5), (-2, 3), (0, 9)], 0.4, 1.3),
        line(&[(0, -11), (-5, -13), (-7, -19), (-11, -21)], 0.8, 0.4),
        line(&[(2, -4), (7, -2), (10, 4)], 0.8, 0.4),
        line(&[(1, 17), (4, 23), (1, 27), (3, 31)], 1, 0.5),
    ]);
    let hole = polygon(&[(-4, 4), (4, 4), (5, 11), (9, 12), (8, 19), (-9, 19), (-8, 11), (-5, 10)]);
    let whole = split.union(hole.clone());
    canvas
        .fill(&whole.clone().translated((1, 1)), |_| Fragment::new(ColorRamp::Stone, 1.0).with_opacity(0.35));
    canvas.fill(&whole, |_| Fragment::new(ColorRamp::Stone, 0.0).with_opacity(0.62));
    canvas.fill(&hole.clone().intersect(hole.translated((2, -2))), |_| {
        Fragment::new(ColorRamp::Stone, 0.0).with_opacity(0.92)
    });
}

fn moss(canvas: &mut FlatCanvas) {
    let mut random = Random::new(3);
    let strands = (-6i32..=6).map(|strand| {
        let (x, length) =
            (strand as f32 * 2.0 + 0.5, random.between(0.25, 1) * (40 - 5 * strand.abs()) as f32);
        line(&[(x, -30.0), (x, length - 30.0)], 1.9, 0.4)
    });
    let strands = Sdf2d::union_all(strands);
    let growth = Sdf2d::new(move |at| strands.distance(at) + 0.7 * noise_2d(at, 1.7, 1));
    canvas
        .fill(&growth.clone().translated((1, 1)), |_| Fragment::new(ColorRamp::Pine, 0.0).with_opacity(0.45));
    canvas.fill(&growth, |at| {
        Fragment::new(ColorRamp::Grass, 0.5 - 0.005 * at.y + 0.2 * noise_2d(at * vec2(1.0, 0.5), 1.4, 2))
    });
}

/// Spokes from `hub` to each of `ends`, with threads that sag between them.
pub(super) fn silk(canvas: &mut FlatCanvas, hub: Vec2, ends: &[Vec2]) {
    let thread = |opacity: f32| move |_| Fragment::new(ColorRamp::Wool, 0.95).with_opacity(opacity);
    for pair in ends.windows(2) {
        let outline = |fraction: f32| {
            let sag = hub.lerp(pair[0].midpoint(pair[1]), fraction * 0.86);
            [hub.lerp(pair[0], fraction), sag, hub.lerp(pair[1], fraction)]
        };
        let [first, sag, last] = outline(0.85);
        canvas.fill(&polygon(&[hub, first, sag, last]), thread(0.12));
        for fraction in [0.3, 0.58, 0.85] {
            canvas.fill(&line(&outline(fraction), 0.45, 0.45), thread(0.55));
        }
    }
    for &end in ends {
        canvas.fill(&line(&[hub, end], 0.5, 0.45), thread(0.75));
    }
}

fn cobweb(canvas: &mut FlatCanvas) {
    let hub = vec2(-15.5, -30.5);
    silk(
        canvas,
        hub,
        &[(0, 26), (24, 24), (47, 27), (69, 26), (90, 31)].map(|(turn, reach)| hub + polar(turn, reach)),
    );
}
