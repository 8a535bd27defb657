//! What the Lamp's specialists throw, spill and shine.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::parts::*;
use super::{ROOM, ZONE_FRAMES, age};
use crate::job::BakeJob;
use crate::palette::ColorRamp::*;
use crate::scenery::TILE;
use crate::scenery::flat::canvas::FlatCanvas;
use crate::scenery::flat::centred_sheet;
use crate::scenery::flat::shape::*;

pub(super) fn jobs() -> Vec<BakeJob> {
    let effects: [(&str, super::AbilityEffect); 6] = [
        ("net", flying_net),
        ("netted", fallen_net),
        ("blessed", blessing),
        ("glare", glare),
        ("zone/wax", wax),
        ("zone/sunspot", sunspot),
    ];
    let job = |(name, draw): (&str, super::AbilityEffect)| {
        centred_sheet(&format!("effect/{name}"), ROOM, ZONE_FRAMES, move |canvas, frame| {
            draw(canvas, age(frame, ZONE_FRAMES));
        })
    };
    effects.map(job).into()
}

fn cords(canvas: &mut FlatCanvas, mesh: &Sdf2d, weights: impl Iterator<Item = Vec2>) {
    canvas.fill_flat(Wood, 0.1, &mesh.clone().translated((0, 1)));
    canvas.fill_flat(Wool, 0.85, mesh);
    let weights = Sdf2d::union_all(weights.map(|at| disc(at, 1.7)));
    canvas.outline(Steel, &weights);
    canvas.fill_flat(Steel, 0.7, &weights);
}

fn flying_net(canvas: &mut FlatCanvas, phase: f32) {
    let knot = |cord: i32, out: f32| polar(45.0 * (cord as f32 + phase), out) * vec2(1.0, 0.62);
    let spokes = (0..8).map(|cord| line(&[Vec2::ZERO, knot(cord, 19.0)], 0.5, 0.5));
    let rounds = [9.0, 16.0].map(|out| line(&Vec::from_iter((0..=8).map(|cord| knot(cord, out))), 0.5, 0.5));
    cords(canvas, &Sdf2d::union_all(spokes.chain(rounds)), (0..8).map(|cord| knot(cord, 19.0)));
}

/// Over a body whose feet are at the centre. It heaves as the body strains.
fn fallen_net(canvas: &mut FlatCanvas, phase: f32) {
    let heave = (TAU * phase).sin();
    let dome = oval((heave, -4), (24, 42.0 + heave))
        .intersect(rect((0, -30), (40, 30)))
        .union(oval((0, 0), (24, 8)));
    let lattice = Sdf2d::new(move |at| {
        let from_cord = |along: f32| (along.rem_euclid(10.0) - 5.0).abs() - 0.55;
        from_cord(at.x + at.y).min(from_cord(at.x - at.y))
    });
    cords(canvas, &lattice.intersect(dome), (0..=4).map(|weight| polar(45 * weight, 24) * vec2(1.0, 0.33)));
}

fn blessing(canvas: &mut FlatCanvas, phase: f32) {
    let shell = oval((0, -19), (15, 24));
    canvas.fill_flat(Gold, 0.8, &shell.stroke(0.6));
    for mote in 0..3 {
        let at = polar(120.0 * (mote as f32 + phase), 1) * vec2(15.0, 24.0) - Vec2::Y * 19.0;
        canvas.fill_flat(Gold, 1.0, &star(at, 4, 3.6, 1.1));
    }
}

fn glare(canvas: &mut FlatCanvas, age: f32) {
    let reach = 70.0 * (1.1 - age);
    veil(canvas, Spirit, 0.85, 0.5, &star((0, 0), 8, reach, reach * 0.3).rotated(22.5));
    canvas.fill_flat(Fire, 1.0, &star((0, 0), 4, reach * 1.3, reach * 0.16));
    veil(canvas, Fire, 1.0, 1.0 - age, &disc((0, 0), 20.0 + 50.0 * age).stroke(1.2));
}

fn wax(canvas: &mut FlatCanvas, phase: f32) {
    let pool = puddle(1.15 * TILE);
    veil(canvas, Bone, 0.75, 0.75, &pool);
    canvas.fill_flat(Bone, 0.9, &pool.stroke(1.4));
    veil(canvas, Fire, 0.6, 0.45, &puddle(0.8 * TILE));
    for (foot, luck) in strewn(9, 0.95) {
        let (sin, cos) = (TAU * (phase + luck)).sin_cos();
        canvas.fill_flat(Fire, 0.35, &lick(foot, 10.0 + 2.5 * sin, cos));
        canvas.fill_flat(Fire, 0.75, &lick(foot, 6.0 + 1.5 * sin, cos));
    }
}

fn sunspot(canvas: &mut FlatCanvas, phase: f32) {
    let rays = star((0, 0), 12, 1.3 * TILE, 0.85 * TILE).rotated(30.0 * phase).on_ground();
    veil(canvas, Fire, 0.6, 0.5, &rays);
    canvas.fill_flat(Fire, 0.8, &rays.stroke(0.7));
    veil(canvas, Fire, 0.95, 0.7, &disc((0, 0), 0.6 * TILE).on_ground());
    for (foot, luck) in strewn(9, 0.9) {
        let height = 20.0 + 26.0 * (phase + luck).fract();
        veil(canvas, Fire, 0.95, 0.55, &line(&[foot, foot - Vec2::Y * height], 1.6, 0.4));
    }
}
