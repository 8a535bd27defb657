//! Effects: hits, smoke, splashes, halos and the status signs over heads.

use std::f32::consts::TAU;

use glam::{Vec2, ivec2, vec2};

use super::canvas::{FlatCanvas, Fragment};
use super::shape::*;
use super::symbols::reticle;
use super::{centred_sheet, directional_sheet, with_glow};
use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};
use crate::scenery::noise_2d::{noise_2d, white_noise};

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        with_glow(directional_sheet("effect/slash", (96, 64), 4, 8, slash)),
        directional_sheet("effect/arrow", (28, 20), 1, 16, |canvas, _, degrees| arrow(canvas, degrees)),
        with_glow(centred_sheet("effect/spark", (32, 32), 4, spark)),
        centred_sheet("effect/smoke", (36, 36), 6, |canvas, frame| {
            puff(canvas, Wool, frame as f32 / 6.0, 1.0)
        }),
        centred_sheet("effect/dust", (40, 28), 5, |canvas, frame| {
            puff(canvas, Sand, frame as f32 / 5.0, 0.45)
        }),
        centred_sheet("effect/splash", (48, 48), 5, splash),
        centred_sheet("effect/ripple", (44, 24), 4, ripple),
        centred_sheet("effect/halo", (48, 48), 1, |canvas, _| radiance(canvas, 24.0, 1.0)),
        centred_sheet("effect/beam", (12, 12), 1, |canvas, _| radiance(canvas, 6.0, 1.6)),
        with_glow(centred_sheet("effect/alert", (10, 18), 1, |canvas, _| alert(canvas))),
        with_glow(centred_sheet("effect/stun", (28, 18), 4, stun)),
        with_glow(centred_sheet("effect/mark", (28, 28), 4, mark)),
        with_glow(centred_sheet("effect/notes", (26, 20), 1, |canvas, _| horn_call(canvas))),
    ]
}

/// The index-th of a fixed series of numbers in -1..1.
fn scatter(index: i32, series: i32) -> f32 {
    white_noise(ivec2(index, series), 3)
}

fn slash(canvas: &mut FlatCanvas, frame: u32, degrees: f32) {
    let (tail, head, width, opacity) =
        [(-78, -5, 2.6, 1.0), (-70, 58, 3.8, 1.0), (-30, 76, 2.8, 0.9), (25, 80, 1.6, 0.55)][frame as usize];
    let arc = |radius: i32, lag: i32, width: f32| {
        tapered_arc(radius, tail + lag, head - lag / 2, width).rotated(degrees).on_ground()
    };
    if frame < 3 {
        canvas.fill(&arc(29, 0, 10.0), |_| Fragment::new(Hide, 0.8).with_opacity(0.28));
    }
    for (radius, lag, fraction) in [(20, 14, 0.65), (29, 6, 0.85), (38, 0, 1.0)] {
        let claw = arc(radius, lag, width * fraction);
        canvas.fill(&claw.clone().dilated(1.1), |_| Fragment::new(Hide, 0.75).with_opacity(opacity * 0.6));
        canvas.fill(&claw, |_| Fragment::new(Bone, 1.0).with_opacity(opacity));
    }
}

fn arrow(canvas: &mut FlatCanvas, degrees: f32) {
    let along = |distance: f32| polar(degrees, distance) * vec2(1.0, 0.6);
    let (shaft, feather) =
        (line(&[along(-9.0), along(8.0)], 0.6, 0.6), line(&[along(-9.0), along(-5.0)], 1.7, 0.7));
    let point = line(&[along(6.5), along(11.0)], 1.7, 0.3);
    canvas.outline(Wood, &Sdf2d::union_all([&shaft, &feather, &point].map(Sdf2d::clone)));
    canvas.fill_flat(Wood, 1.0, &shaft);
    canvas.fill_flat(Red, 0.7, &feather);
    canvas.fill_flat(Steel, 1.0, &point);
}

fn spark(canvas: &mut FlatCanvas, frame: u32) {
    let (inner, outer, width) =
        [(0.0, 7.0, 1.6), (3.0, 12.0, 1.5), (8.0, 14.0, 1.1), (13.0, 15.0, 0.8)][frame as usize];
    for index in 0..8 {
        let (degrees, reach) =
            (index as f32 * 45.0 + 14.0 * scatter(index, 0), 0.82 + 0.18 * scatter(index, 1));
        let streak = line(&[polar(degrees, inner * reach), polar(degrees, outer * reach)], width, 0.4);
        canvas.fill_flat(Fire, 0.95 - 0.13 * frame as f32, &streak);
    }
    if let Some(&size) = [9.0, 5.5].get(frame as usize) {
        canvas.fill_flat(Fire, 1.0, &star((0, 0), 4, size, size * 0.4).rotated(frame * 45));
    }
}

/// A cloud of billows that swells and thins as `age` runs from 0 to 1.
fn puff(canvas: &mut FlatCanvas, ramp: ColorRamp, age: f32, tallness: f32) {
    for index in 0..7 {
        let centre = polar(index as f32 * 137.0, (2.5 + 9.0 * age.sqrt()) * (0.7 + 0.3 * scatter(index, 2)));
        let centre = centre * vec2(1.45 - 0.45 * tallness, tallness) - vec2(0.0, 2.0 * age);
        let radius = (3.2 + 3.0 * age.sqrt()) * (0.9 + 0.2 * scatter(index, 3)) * (0.7 + 0.3 * tallness);
        let billow =
            Sdf2d::new(move |at| at.distance(centre) - radius + age * (0.8 + 3.0 * noise_2d(at, 3.0, 1)));
        let lit = |at: Vec2| 0.72 - 0.14 * (at - centre).element_sum() / radius;
        canvas.fill(&billow, |at| Fragment::new(ramp, lit(at)).with_opacity(0.85 - 0.72 * age));
    }
}

fn splash(canvas: &mut FlatCanvas, frame: u32) {
    let age = (frame as f32 + 1.0) / 5.5;
    let foam = Fragment::new(Water, 1.0).with_opacity(1.25 - age * 0.9);
    canvas.fill(&disc((0, 0), 4.0 + 15.0 * age).stroke(1.8 - age).on_ground(), |_| foam);
    for index in 0..13 {
        let flight = |time: f32| {
            let rise = (12.0 + 6.0 * scatter(index, 4)) * 4.0 * time * (1.0 - time);
            polar(index as f32 * 137.0, 3.0 + time * (11.0 + 5.0 * scatter(index, 5))) * vec2(1.0, 0.5)
                - vec2(0.0, rise)
        };
        let drop = line(&[flight(age - 0.17 * (1.0 - age)), flight(age)], 0.5, 1.5 - 0.8 * age);
        canvas.fill(&drop, |_| Fragment { tone: 0.9 + 0.12 * scatter(index, 6), ..foam });
    }
}

fn ripple(canvas: &mut FlatCanvas, frame: u32) {
    for ring in [0.0, 0.5] {
        let age = ring + frame as f32 / 8.0;
        let circle = disc((0, 0), 8.0 + 13.0 * age).stroke(1.0).on_ground();
        let broken = Sdf2d::new(move |at| circle.distance(at).max(noise_2d(at, 3.0, 2) - 0.9 + age));
        canvas.fill(&broken, |_| Fragment::new(Water, 1.0).with_opacity(0.9 - 0.8 * age));
    }
}

/// White, fading to nothing at `radius`; above 1, `strength` gives it a solid core.
fn radiance(canvas: &mut FlatCanvas, radius: f32, strength: f32) {
    canvas.shade(|at, _| {
        let near = (1.0 - (at.length() / radius).powf(1.4)).max(0.0);
        Some(Fragment::new(Steel, 1.0).with_opacity(strength * near * near))
    });
}

fn alert(canvas: &mut FlatCanvas) {
    canvas.fill_glow_outlined(Fire, &line(&[(0, -5), (0, 1)], 2.6, 1.1));
    canvas.fill_glow_outlined(Fire, &disc((0, 6), 1.9));
}

fn stun(canvas: &mut FlatCanvas, frame: u32) {
    for index in 0..3 {
        let degrees = index as f32 * 120.0 + frame as f32 * 30.0;
        let centre = polar(degrees, 9) * vec2(1.0, 0.4);
        canvas.fill(&tapered_arc(9, degrees - 80.0, degrees, 0.9).on_ground(), |_| {
            Fragment::new(Gold, 0.9).with_opacity(0.5)
        });
        let star = star(centre.floor() + 0.5, 4, 3.4 + centre.y * 0.2, 1.5);
        canvas.outline(Gold, &star);
        canvas.fill_flat(Gold, 0.86 + centre.y * 0.04, &star);
    }
}

fn mark(canvas: &mut FlatCanvas, frame: u32) {
    let pulse = (frame as f32 / 4.0 * TAU).cos();
    let claws = reticle(10.0 + 0.7 * pulse, frame as f32 * 22.5);
    canvas.outline(Void, &claws);
    // The pale tips keep it in sight on a knight in red.
    canvas.fill(&claws, |at| {
        if at.length() < 9.2 + 0.7 * pulse { Fragment::new(Bone, 1.0) } else { Fragment::new(Red, 0.7) }
    });
    canvas.fill_glow_outlined(Fire, &almond((0, 0), (4.4, 2.4)));
    canvas.fill_flat(Void, 0.0, &rect((0, 0), (1, 1)));
}

fn horn_call(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Bone, 0.8, &curve(&[(-11, 0), (-8, 7), (-2, 5), (0, 1)], 0.8, 3));
    canvas.fill_shaded(Gold, 0.75, &oval((0, 0), (1.6, 4.2)).rotated(-35).translated((1, 0)));
    for radius in [6, 10] {
        canvas.fill_glow_outlined(Fire, &tapered_arc(radius, -62, 10, 1.1).translated((1, 0)));
    }
}
