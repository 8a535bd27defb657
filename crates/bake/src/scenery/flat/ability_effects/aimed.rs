//! Bursts that point the way the monster faces. They start from its horns, eye or mouth.

use std::f32::consts::PI;

use glam::vec2;

use super::parts::*;
use crate::palette::ColorRamp::*;
use crate::scenery::TILE;
use crate::scenery::flat::canvas::FlatCanvas;
use crate::scenery::flat::shape::*;

const EYE_HEIGHT: f32 = 36.0;
const MOUTH_HEIGHT: f32 = 28.0;

pub(super) fn gore(canvas: &mut FlatCanvas, age: f32, aim: Aim) {
    let front = 34.0 + 32.0 * rush(age);
    for side in [-1.0, 1.0] {
        let wake =
            [aim.point(front - 80.0 + 45.0 * age, side * 24.0, 22), aim.point(front - 30.0, side * 20.0, 22)];
        canvas.fill_flat(Gold, 0.5, &line(&wake, 0.4, 1.6));
        let horn = [(-30.0, 10.0, 22), (-20.0, 24.0, 22), (0.0, 18.0, 25), (10.0, 7.0, 32)];
        let horn = horn.map(|(ahead, out, up)| aim.point(front + ahead, side * out, up));
        canvas.fill_flat(Bone, 1.0, &curve(&horn, 1.0 + 4.6 * swell(age), 0.5));
    }
    if (0.3..0.7).contains(&age) {
        blaze(canvas, Red, &star(aim.point(front + 12.0, 0, 30).round(), 6, 26.0 * age, 10.0 * age));
    }
}

pub(super) fn petrify(canvas: &mut FlatCanvas, age: f32, aim: Aim) {
    const HALF_ANGLE: f32 = 28.0;
    let reach = 3.5 * TILE * (age * 1.7 + 0.2).min(1.0);
    if age < 0.7 {
        let rim = (-3..=3).map(|step| ground(aim.0 + HALF_ANGLE * step as f32 / 3.0, reach));
        let cone: Vec<_> = rim.chain([aim.point(10, 0, EYE_HEIGHT)]).collect();
        veil(canvas, Ghost, 0.5, 0.35, &polygon(&cone));
    }
    // The gaze comes in waves, and the last of them set into stone.
    let waves: &[f32] = if age < 0.7 { &[1.0, 0.62] } else { &[1.0] };
    for along in waves {
        let wave =
            tapered_arc(reach * along, aim.0 - HALF_ANGLE, aim.0 + HALF_ANGLE, 6.0 * along * (1.2 - age));
        blaze(canvas, Ghost, &wave.on_ground().translated((0, -EYE_HEIGHT * (1.0 - along))));
    }
    if age > 0.7 {
        for (off, along) in [(-15.0, 0.8), (14.0, 0.7), (0.0, 0.45)] {
            rock(canvas, ground(aim.0 + off, reach * along), 20.0 * (1.1 - age));
        }
    }
}

pub(super) fn sunlance(canvas: &mut FlatCanvas, age: f32, aim: Aim) {
    let (eye, size) = (aim.point(16, 0, EYE_HEIGHT).round(), swell(age));
    let hoop = (0..=12).map(|step| polar(step * 30, 8.0 + 13.0 * age));
    let hoop: Vec<_> = hoop.map(|at| aim.point(24.0 + 30.0 * age, at.x, EYE_HEIGHT + at.y)).collect();
    canvas.fill_flat(Gold, 0.65, &line(&hoop, 1, 1));
    let spike = line(&[eye, aim.point(26.0 + 50.0 * size, 0, EYE_HEIGHT)], 8.0 * size, 0.5);
    let flash = star(eye, 4, 30.0 * size, 8.0 * size).union(spike);
    canvas.fill_flat(Gold, 0.65, &flash);
    canvas.fill_flat(Gold, 1.0, &flash.dilated(-1.8));
}

/// Jaws gape ahead of the monster and snap shut.
pub(super) fn devour(canvas: &mut FlatCanvas, age: f32, aim: Aim) {
    let gape = if age < 0.5 { 4.0 + 11.0 * (PI * age * 2.0).sin() } else { 0.0 };
    canvas.at(aim.point(36, 0, 22).round(), 1, |canvas| {
        if age > 0.5 {
            canvas.fill_flat(Red, 0.6, &rays(vec2(0.0, 0.0), 8, 36.0, 1.8 * (age - 0.4)));
        }
        for (way, fangs) in [(1.0, [4.0, 13.0]), (-1.0, [0.0, 9.0])].into_iter().filter(|_| age < 0.8) {
            let place = |x: f32, y: f32| vec2(x, way * (y - gape.round() + x * x / 70.0));
            let fang = |x: f32| polygon(&[place(x - 3.6, -8.0), place(x + 3.6, -8.0), place(x, 4.0)]);
            let fangs = Sdf2d::union_all(fangs.map(fang)).mirrored();
            canvas.outline(Red, &fangs);
            canvas.fill_flat(Bone, 1.0, &fangs);
            let gum = line(&[0.0, 7.0, 14.0, 20.0].map(|x| place(x, -10.0)), 3, 1.2);
            canvas.fill_flat(Red, 0.6, &gum.mirrored());
        }
    });
}

/// It lashes out in waves, and comes back taut.
pub(super) fn tongue(canvas: &mut FlatCanvas, age: f32, aim: Aim) {
    let length = (3.0 * TILE - 12.0) * swell(age);
    let slack = (9.0 - 22.0 * age).max(0.0);
    let point = |step: u8| {
        let along = f32::from(step) / 12.0;
        let wave = slack * (along * 3.0 * PI).sin();
        aim.point(12.0 + length * along, wave, MOUTH_HEIGHT - 10.0 * along * swell(age) + 0.4 * wave)
    };
    let lash = line(&(0..=12).map(point).collect::<Vec<_>>(), 2.6, 1.6).union(disc(point(12), 4.4));
    canvas.outline(Red, &lash);
    canvas.fill_flat(Dusk, 0.5, &lash);
    canvas.fill_flat(Heath, 1.0, &lash.clone().subtract(lash.translated((0.7, 1.2))));
}

/// The streak of a spear. Like `effect/slash` it lies in the plane of its anchor.
pub(super) fn thrust(canvas: &mut FlatCanvas, age: f32, aim: Aim) {
    let (tail, point) = (6.0 + 60.0 * age * age, 30.0 + 46.0 * rush(age));
    let neck = aim.point(tail + 0.75 * (point - tail), 0, 0);
    let half = |end: f32| line(&[neck, aim.point(end, 0, 0)], 3.6 - 2.8 * age, 0.3);
    let streak = half(tail).union(half(point));
    veil(canvas, Hide, 0.75, 0.6, &streak.clone().dilated(1.4));
    canvas.fill_flat(Bone, 1.0, &streak);
}
