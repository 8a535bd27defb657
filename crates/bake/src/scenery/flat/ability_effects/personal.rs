//! Bursts about the size of the monster, who stands at the origin.

use glam::{Vec2, vec2};

use super::parts::*;
use crate::palette::ColorRamp::*;
use crate::scenery::TILE;
use crate::scenery::flat::canvas::FlatCanvas;
use crate::scenery::flat::shape::*;
use crate::scenery::flat::symbols::{heater, shadow_double};

const CHEST: Vec2 = vec2(0.0, -28.0);

pub(super) fn parry(canvas: &mut FlatCanvas, age: f32) {
    let shield = heater(15.0 + 13.0 * rush(age)).translated(CHEST);
    if age < 0.7 {
        veil(canvas, Spirit, 0.65, 0.35, &shield);
    }
    blaze(canvas, Spirit, &shield.stroke(3.0 - 2.5 * age));
    let glint = star((0, 0), 4, 26.0 * swell(age), 3).rotated(60.0 * age);
    canvas.fill_flat(Spirit, 1.0, &glint.translated(CHEST + vec2(18.0, -20.0)));
}

pub(super) fn quills(canvas: &mut FlatCanvas, age: f32) {
    canvas.fill_flat(Bone, 0.8, &ring(TILE * rush(age), 2.0 - 1.4 * age));
    for index in 0..14 {
        let (aim, height) = (Aim(index as f32 * 360.0 / 14.0), [0.4, 1.0][index % 2]);
        let along = |distance: f32| aim.point(distance, 0, 20.0 + (height - 0.5) * distance * 0.6);
        let point = 22.0 + 30.0 * age;
        quill(canvas, along(point - 6.0 - 15.0 * swell(age)), along(point));
    }
}

/// Rocks whirl in and lock round the body.
pub(super) fn stoneskin(canvas: &mut FlatCanvas, age: f32) {
    let closed = (age * 1.6).min(1.0);
    blaze(canvas, Ghost, &ring(44.0 - 20.0 * closed, 3.0 - 2.0 * age));
    for index in 0..9 {
        let place = ground(index as f32 * 137.0 + 90.0 * closed, 44.0 - 27.0 * closed);
        let size = (5.0 + (index % 3) as f32) * (4.0 - 3.8 * age).min(1.0);
        rock(canvas, place - Vec2::Y * (8.0 + 4.5 * index as f32) * rush(closed), size);
    }
    if age > 0.5 {
        blaze(canvas, Ghost, &rays(CHEST, 8, 44.0, 1.8 * (age - 0.45)));
    }
}

/// A slit opens in the air and snaps shut.
pub(super) fn blink(canvas: &mut FlatCanvas, age: f32) {
    blaze(canvas, Spirit, &ring(32.0 * (1.05 - age), 2.4));
    let width = 17.0 * swell((age * 1.3).min(1.0));
    let slit = |tall: f32, wide: f32| almond((0, 0), (tall, wide.max(1.0))).rotated(90).translated(CHEST);
    if age < 0.7 {
        blaze(canvas, Spirit, &slit(36.0, width));
        canvas.fill_flat(Blue, 0.0, &slit(27.0, width - 6.0));
    } else {
        blaze(canvas, Spirit, &star(CHEST, 4, 130.0 * (1.05 - age), 4));
    }
    for (place, luck) in strewn(7, 0.7) {
        let spark = (place - Vec2::Y * (50.0 * luck + 18.0 * age)).round() + 0.5;
        canvas.fill_flat(Spirit, 0.85, &star(spark, 4, 2.0 + 3.0 * swell(age), 1));
    }
}

/// The double rises out of the ground, and frays into smoke.
pub(super) fn decoy(canvas: &mut FlatCanvas, age: f32) {
    shockwave(canvas, Hex, 0.8, age);
    if age < 0.7 {
        canvas.at((0, 0), 0.45 + 0.6 * rush(age), |canvas| {
            let arm = line(&[(11, -31), (19, -22), (18, -11)], 5.6, 2.4);
            let body = line(&[(3, -28), (4, -16), (8, -2)], 8, 3).union(arm).mirrored();
            canvas.fill_flat(Hex, 0.65, &body.clone().dilated(1.2));
            canvas.fill_flat(Hex, 0.0, &body);
            canvas.at((0, -41), 1.5, shadow_double);
        });
    } else {
        for (place, luck) in strewn(8, 0.55) {
            let root = place - Vec2::Y * (40.0 * luck + 40.0 * (age - 0.7));
            blaze(canvas, Hex, &lick(root, 70.0 * (1.1 - age), place.x.signum()));
        }
    }
}

pub(super) fn frenzy(canvas: &mut FlatCanvas, age: f32) {
    shockwave(canvas, Red, 0.8, age);
    for (x, height) in [(17.0, 62.0), (29.0, 40.0)] {
        let jags = [(0.0, 0.0), (5.0, 0.4), (-3.0, 0.5), (4.0, 1.0)];
        let bolt = jags.map(|(out, up)| vec2(x + out, -height * (up * swell(age) + 0.45 * age * age)));
        let bolt = line(&bolt, 4.6 - 2.4 * age, 0.8).mirrored();
        canvas.fill_flat(Red, 0.6, &bolt);
        canvas.fill_flat(Red, 1.0, &bolt.dilated(-1.2));
    }
    for rank in [0.0, 11.0] {
        let y = -46.0 - 26.0 * age - rank;
        canvas.fill_flat(
            Red,
            0.8,
            &line(&[(0.0, y), (10.0, y + 8.0)], 1.0 + 2.2 * swell(age), 0.6).mirrored(),
        );
    }
}
