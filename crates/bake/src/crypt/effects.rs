//! Shots, blasts and the golden signs that guide the player. All are on the glow layer.

use glam::{Vec2, vec2};

use crate::job::BakeJob;
use crate::noise::hash_2d;
use crate::palette::ColorRamp::*;
use crate::scenery::flat::canvas::{FlatCanvas, Fragment};
use crate::scenery::flat::shape::{Sdf2d, disc, line, oval, polar, polygon, rect, star};
use crate::scenery::flat::{centred_sheet, directional_sheet, with_glow};
use crate::scenery::loop_angle;
use crate::scenery::noise_2d::noise_2d;

pub(super) fn jobs() -> Vec<BakeJob> {
    let jobs = [
        centred_sheet("crypt/effect/bolt", (26, 26), 4, bolt),
        centred_sheet("crypt/effect/glob", (20, 20), 4, glob),
        centred_sheet("crypt/effect/blast", (84, 84), 6, blast),
        centred_sheet("crypt/effect/marker", (22, 52), 4, marker),
        directional_sheet("crypt/effect/pointer", (26, 22), 1, 16, |canvas, _, degrees| {
            pointer(canvas, degrees)
        }),
        centred_sheet("crypt/effect/level_up", (76, 170), 8, level_up),
        centred_sheet("crypt/effect/glint", (22, 22), 4, glint),
        centred_sheet("crypt/effect/big_hit", (84, 84), 6, big_hit),
    ];
    jobs.into_iter().map(with_glow).collect()
}

fn bolt(canvas: &mut FlatCanvas, frame: u32) {
    let white = |opacity: f32| move |_| Fragment::new(Steel, 1.0).with_opacity(opacity);
    for (radius, opacity) in [(10.0, 0.12), (7.5, 0.28), (5.5, 0.55)] {
        canvas.fill(&disc((0, 0), radius + 0.6 * loop_angle(frame, 4).sin()), white(opacity));
    }
    canvas.fill(&star((0, 0), 4, 11, 2.6).rotated(frame as f32 * 22.5), white(0.85));
    canvas.fill(&disc((0, 0), 3.6), white(1.0));
}

fn glob(canvas: &mut FlatCanvas, frame: u32) {
    let wobble = loop_angle(frame, 4).sin();
    for drop in 0..2 {
        canvas.fill_shaded(Leaf, 0.85, &disc(polar(frame * 45 + drop * 180, 7), 1.4));
    }
    canvas.fill_shaded(Leaf, 0.85, &oval((0, 0), (4.6 + wobble, 4.6 - wobble)));
    canvas.fill_flat(Ghost, 1.0, &disc((-1.5, -1.5), 1.1));
}

/// A ball of fire that rises, hollows and cools, over a ring that runs along the ground.
fn blast(canvas: &mut FlatCanvas, frame: u32) {
    let age = (frame as f32 + 0.5) / 6.0;
    let ring = disc((0, 0), 40.0 * age.sqrt()).stroke(2.8 - 2.0 * age).on_ground();
    canvas.fill(&ring, |_| Fragment::new(Fire, 1.0 - 0.5 * age).with_opacity(1.1 - age));
    let (centre, radius) = (vec2(0.0, -5.0 - 12.0 * age), 6.0 + 19.0 * age.sqrt());
    canvas.shade(|at, under| {
        let billow = noise_2d(at - centre, 6.0, 1) + 0.4 * noise_2d(at, 3.0, 2);
        let depth = 1.0 - ((at - centre) * vec2(0.9, 1.1)).length() / radius + 0.2 * billow;
        let heat = 0.55 + depth.min(1.1 - age) + 0.25 * billow - 0.75 * age;
        let burning = depth > 0.0 && billow > 2.6 * age - 2.0;
        let fragment = if heat > 0.12 {
            Fragment::new(Fire, heat)
        } else {
            Fragment::new(Stone, 0.3 + heat * 0.5).with_opacity(0.6)
        };
        if burning { Some(fragment) } else { under }
    });
}

fn glint(canvas: &mut FlatCanvas, frame: u32) {
    let (reach, middle) = ([3.0, 6.5, 10.0, 5.0][frame as usize], Vec2::splat(0.5));
    canvas.fill(&disc(middle, 0.5 * reach), |_| Fragment::new(Gold, 0.8).with_opacity(0.25));
    canvas.fill_flat(
        Gold,
        0.8,
        &star(middle, 4, 0.45 * reach, 0.8).translated(-middle).rotated(45).translated(middle),
    );
    canvas.fill(&star(middle, 4, reach, 1.4), |at| Fragment::new(Gold, 1.1 - 0.45 * at.length() / reach));
}

/// A star that is whole for two frames, and then flies apart.
fn big_hit(canvas: &mut FlatCanvas, frame: u32) {
    let (reach, hollow) =
        [(17.0, 0.0), (33.0, 0.0), (38.0, 11.0), (40.0, 20.0), (41.0, 28.0), (41.0, 34.0)][frame as usize];
    let width = 5.5 - 0.85 * frame as f32;
    let spikes = (0..12).map(|spike| {
        let tip = reach * if spike % 2 == 0 { 0.92 } else { 0.62 } + 3.0 * hash_2d(spike, 4);
        let root = hollow * tip / reach;
        let waist = root + 0.25 * (tip - root);
        polygon(&[(root, 0.0), (waist, -0.6 * width), (tip, 0.0), (waist, 0.6 * width)])
            .rotated(spike * 30 + 8)
    });
    let burst = Sdf2d::union_all(spikes);
    if (2..5).contains(&frame) {
        canvas.fill(&disc((0, 0), hollow + 6.0).stroke(0.3 * width), |_| {
            Fragment::new(Steel, 0.8).with_opacity(0.5)
        });
    }
    canvas.fill(&burst.clone().dilated(1.2), |_| Fragment::new(Steel, 0.65).with_opacity(0.55));
    canvas.fill_flat(Steel, 1.0, &burst);
}

/// Its point bobs just above the anchor.
fn marker(canvas: &mut FlatCanvas, frame: u32) {
    let arrow = polygon(&[(0, 0), (-8, -9), (-3, -9), (-3, -17), (3, -17), (3, -9), (8, -9)]);
    canvas.fill_bevelled(Gold, 0.76, 2.0, &arrow.translated((0, [-1, -3, -4, -2][frame as usize])));
}

fn pointer(canvas: &mut FlatCanvas, degrees: f32) {
    let corners = [(10.0, 0.0), (-7.0, 7.5), (-3.0, 0.0), (-7.0, -7.5)];
    let corners = corners.map(|corner| polar(degrees, 1).rotate(Vec2::from(corner)) * vec2(1.0, 0.7));
    canvas.fill_bevelled(Gold, 0.78, 1.5, &polygon(&corners));
}

fn level_up(canvas: &mut FlatCanvas, frame: u32) {
    let age = (frame as f32 + 0.5) / 8.0;
    let strength = (2.2 - 2.2 * age).min(1.0);
    let (height, width) = (80.0 * (age * 2.5).min(1.0), 21.0 - 10.0 * age);
    let shaft = rect((0, -height / 2.0), (width, height / 2.0)).union(disc((0, 0), width).on_ground());
    canvas.fill(&shaft, |at| {
        let ray = 0.7 + 0.3 * noise_2d(at.with_y(age * 6.0), 2.5, 1);
        Fragment::new(Gold, 0.85).with_opacity((strength * ray * (1.0 + at.y / height) * 6.0).round() / 12.0)
    });
    for (radius, rise) in [(12.0 + 23.0 * age.sqrt(), 0.0), (24.0 - 8.0 * age, 62.0 * age)] {
        let ring = disc((0, 0), radius).stroke(1.4).on_ground().translated((0, -rise));
        canvas.fill(&ring, |_| Fragment::new(Gold, 0.8).with_opacity(strength));
    }
    for spark in 0..12 {
        let position = vec2(
            4.6 * (spark as f32 - 5.5),
            -8.0 - 10.0 * hash_2d(spark, 1) - age * (44.0 + 18.0 * hash_2d(spark, 2)),
        );
        let position = position.floor() + 0.5;
        canvas.fill(&line(&[position, position + Vec2::Y * 7.0], 0.5, 0.5), |_| {
            Fragment::new(Gold, 0.7).with_opacity(strength * 0.6)
        });
        canvas.fill_flat(Gold, 1.0, &star(position, 4, 1.0 + 3.0 * strength, 1));
    }
}
