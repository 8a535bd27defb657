//! Bursts that cover a disc of ground. Each reaches the radius of its ability, in tiles.

use glam::{Vec2, vec2};

use super::parts::*;
use crate::palette::ColorRamp::*;
use crate::scenery::TILE;
use crate::scenery::flat::canvas::FlatCanvas;
use crate::scenery::flat::shape::*;
use crate::scenery::flat::symbols::crystal;

pub(super) fn reap(canvas: &mut FlatCanvas, age: f32) {
    let (point, sweep) = (60.0 + 520.0 * age, 40.0 + 250.0 * swell(age));
    // A blade is widest just behind its point, and its trail thins to nothing.
    let blade = |width: f32| {
        Sdf2d::new(move |at| {
            let behind = (point - at.to_angle().to_degrees()).rem_euclid(360.0) / sweep;
            let width = width * (behind * 9.0).min(1.0).sqrt() * (1.0 - behind);
            (at.length() - 2.0 * TILE).max(2.0 * TILE - width - at.length())
        })
        .on_ground()
        .translated((0, -8))
    };
    let width = 46.0 - 28.0 * age;
    veil(canvas, Red, 0.5, 0.4, &blade(width));
    canvas.fill_flat(Red, 0.65, &blade(width * 0.6));
    canvas.fill_flat(Bone, 1.0, &blade(width * 0.36));
}

pub(super) fn earthshaker(canvas: &mut FlatCanvas, age: f32) {
    let reach = 2.0 * TILE * rush(age);
    for degrees in (0..7).map(|index| index * 51 + 10) {
        let kinks = [(0, 0.1), (12, 0.35), (-7, 0.6), (4, 0.9)];
        let crack = kinks.map(|(bend, along)| ground(degrees + bend, reach * along));
        blaze(canvas, Fire, &line(&crack, 3.6 - 2.8 * age, 0.5));
    }
    blaze(canvas, Sand, &ring(reach, 5.0 - 4.0 * age));
    for degrees in (0..9).map(|index| index * 40 + 190) {
        let foot = ground(degrees, reach * 0.8).round();
        let tip = foot + vec2(foot.x * 0.1, -(16.0 + (degrees % 3) as f32 * 5.0) * swell(age));
        crystal(canvas, Sand, foot, tip, 2.0 + 4.0 * swell(age));
    }
    if age < 0.3 {
        blaze(canvas, Fire, &star((0, 0), 9, 34, 15).on_ground());
    }
}

pub(super) fn flare(canvas: &mut FlatCanvas, age: f32) {
    shockwave(canvas, Fire, 1.6, age);
    let (centre, size) = (vec2(0.0, -22.0), swell((age + 0.1).min(1.0)));
    blaze(canvas, Fire, &rays(centre, 12, 58.0, age));
    if age < 0.8 {
        veil(canvas, Fire, 0.65, 0.35, &disc(centre, 36.0 * size));
        blaze(canvas, Fire, &star(centre, 8, 38.0 * size, 15.0 * size));
        canvas.fill_flat(Fire, 1.0, &star(centre, 4, 56.0 * size, 9.0 * size));
    }
}

pub(super) fn bile(canvas: &mut FlatCanvas, age: f32) {
    let pool = puddle(1.5 * TILE * rush(age));
    veil(canvas, Venom, 0.35, 0.45, &pool);
    canvas.fill_flat(Venom, 0.65, &pool.stroke(1.6));
    for (landing, luck) in strewn(11, 1.5) {
        let flight = |time: f32| landing * time - Vec2::Y * (100.0 + 90.0 * luck) * time * (1.0 - time);
        blaze(canvas, Venom, &line(&[flight((age - 0.13).max(0.0)), flight(age)], 0.8, 5.0 - 2.4 * age));
    }
    if age < 0.5 {
        blaze(canvas, Venom, &star((0, 0), 11, 18.0 + 50.0 * age, 14).intersect(rect((0, -28), (60, 30))));
    }
}

pub(super) fn snare(canvas: &mut FlatCanvas, age: f32) {
    shockwave(canvas, Straw, 1.8, age);
    for (foot, luck) in strewn(9, 1.7) {
        let height = (26.0 + 14.0 * luck) * swell(age * 0.9);
        root(canvas, foot, height, -foot.x.signum());
    }
}

pub(super) fn eclipse(canvas: &mut FlatCanvas, age: f32) {
    let radius = 2.5 * TILE * rush(age);
    let dome = oval((0, 0), (radius, radius * 0.85)).intersect(rect((0, -100), (200, 100)));
    let dome = dome.union(disc((0, 0), radius).on_ground());
    canvas.fill_flat(Hex, 0.5, &dome.clone().dilated(2.6 - 1.8 * age));
    veil(canvas, Void, 0.0, if age < 0.7 { 0.6 } else { 0.3 }, &dome);
    canvas.fill_flat(Hex, 0.5, &ring(radius, 1.2));
    let (sun, size) = (vec2(0.0, -72.0), 0.5 + 0.5 * swell(age));
    blaze(canvas, Hex, &star(sun, 12, 28.0 * size, 18.0 * size));
    canvas.fill_flat(Void, 0.0, &disc(sun + Vec2::X * (9.0 - 30.0 * age).max(0.0), 14.5 * size));
}

pub(super) fn maelstrom(canvas: &mut FlatCanvas, age: f32) {
    let radius = 2.0 * TILE * (1.0 - 0.5 * age.powi(3));
    veil(canvas, Void, 0.0, 0.5, &disc((0, 0), radius * 0.8 * swell(age)).on_ground());
    blaze(canvas, Hex, &vortex(radius, 3, 200.0 * age, 1.5 + 5.5 * swell(age)));
    canvas.fill_flat(Spirit, 0.65, &vortex(radius, 3, 200.0 * age + 60.0, 1.6));
    canvas.fill_flat(Void, 0.0, &disc((0, 0), 15.0 * swell(age)).on_ground());
}
