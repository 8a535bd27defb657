//! What lingers on the ground. Each is an edge and a few low marks, so that feet and warnings show through.

use std::f32::consts::TAU;

use glam::Vec2;

use super::parts::*;
use crate::noise::hash_2d;
use crate::palette::ColorRamp::*;
use crate::scenery::TILE;
use crate::scenery::flat::canvas::{FlatCanvas, Fragment};
use crate::scenery::flat::shape::*;
use crate::scenery::flat::symbols::{crystal, snowflake};

/// A ring of dashes, each of which moves on to the place of the next in one loop.
fn dashes(tiles: f32, count: u32, phase: f32, half_width: f32) -> Sdf2d {
    let pitch = 360.0 / count as f32;
    let dash =
        |index| tapered_arc(tiles * TILE, 0, pitch * 0.7, half_width).rotated(pitch * (index as f32 + phase));
    Sdf2d::union_all((0..count).map(dash)).on_ground()
}

pub(super) fn fire(canvas: &mut FlatCanvas, phase: f32) {
    veil(canvas, Fire, 0.2, 0.3, &puddle(0.9 * TILE));
    for (foot, luck) in strewn(10, 0.85) {
        let (sin, cos) = (TAU * (phase + luck)).sin_cos();
        let height = 12.0 + 4.0 * luck + 2.5 * sin;
        canvas.fill_flat(Fire, 0.35, &lick(foot, height, 1.5 * cos));
        canvas.fill_flat(Fire, 0.7, &lick(foot, height * 0.6, cos));
    }
}

pub(super) fn bile(canvas: &mut FlatCanvas, phase: f32) {
    let pool = puddle(1.5 * TILE);
    veil(canvas, Venom, 0.35, 0.3, &pool);
    canvas.fill_flat(Venom, 0.5, &pool.stroke(1.2));
    for (place, luck) in strewn(11, 1.3) {
        let size = 1.0 + 3.4 * (phase + luck).fract();
        canvas.fill_flat(Venom, 0.75, &oval(place, (size, size * 0.8)).stroke(0.55));
    }
}

pub(super) fn snare(canvas: &mut FlatCanvas, phase: f32) {
    canvas.fill_flat(Leaf, 0.9, &puddle(1.8 * TILE).stroke(1.3));
    for (foot, luck) in strewn(11, 1.7) {
        let writhe = (TAU * (phase + luck)).sin().signum();
        root(canvas, foot, 14.0 + writhe, -foot.x.signum());
    }
}

pub(super) fn dark(canvas: &mut FlatCanvas, phase: f32) {
    veil(canvas, Void, 0.0, 0.3, &disc((0, 0), 2.5 * TILE).on_ground());
    canvas.fill_flat(Hex, 0.5, &dashes(2.5, 10, phase, 2.2));
    for (place, luck) in strewn(9, 2.2) {
        let age = (phase + luck).fract();
        canvas.fill_flat(Hex, 0.5, &lick(place - Vec2::Y * 6.0 * age, 9.0 - 5.0 * age, 1.5));
    }
}

pub(super) fn maelstrom(canvas: &mut FlatCanvas, phase: f32) {
    veil(canvas, Void, 0.0, 0.25, &disc((0, 0), 1.9 * TILE).on_ground());
    canvas.fill_flat(Hex, 0.5, &vortex(2.0 * TILE, 4, 90.0 * phase, 1.9));
    canvas.fill_flat(Void, 0.0, &disc((0, 0), 10).on_ground());
}

pub(super) fn spores(canvas: &mut FlatCanvas, phase: f32) {
    let billows = (0..13).map(|index| {
        let radius = 9.5 + 1.2 * (TAU * (phase + index as f32 * 0.38)).sin();
        oval(ground(index as f32 * 360.0 / 13.0, 1.2 * TILE - 11.0), (radius * 1.2, radius * 0.7))
    });
    let cloud = Sdf2d::union_all(billows).union(disc((0, 0), TILE).on_ground());
    veil(canvas, Venom, 0.8, 0.28, &cloud);
    canvas.fill_flat(Venom, 0.8, &cloud.stroke(0.8));
    for (place, luck) in strewn(7, 0.9) {
        let age = (phase + luck).fract();
        let puff = disc((0, -2), 4.0 + 3.0 * age).union(disc((5, 0), 3.0 + 2.0 * age).mirrored());
        veil(canvas, Venom, 0.8, 0.8 - 0.45 * age, &puff.translated(place - Vec2::Y * (3.0 + 8.0 * age)));
    }
    for (place, luck) in strewn(22, 1.1) {
        let age = (phase + luck).fract();
        canvas.fill_flat(Gold, 0.8, &disc(place - Vec2::Y * 14.0 * age, 1.5 - 0.7 * age));
    }
}

pub(super) fn magma(canvas: &mut FlatCanvas, phase: f32) {
    let crust = puddle(1.1 * TILE);
    veil(canvas, Red, 0.1, 0.5, &crust);
    let knot = |spoke: i32, out: f32| {
        let spoke = spoke % 7;
        polar(spoke as f32 * 360.0 / 7.0 + 16.0 * hash_2d(spoke, (out * 10.0) as i32), out * TILE)
    };
    let cracks = (0..7).map(|spoke| {
        let outward = line(&[0.0, 0.3, 0.55, 0.8, 1.03].map(|out| knot(spoke, out)), 2.8, 0.8);
        outward.union(line(&[knot(spoke, 0.55), knot(spoke + 1, [0.8, 0.55][spoke as usize % 2])], 1.2, 0.7))
    });
    let cracks = Sdf2d::union_all(cracks).on_ground();
    veil(canvas, Fire, 0.2, 0.55, &cracks.clone().dilated(2.5));
    canvas.fill_flat(Fire, 0.35, &crust.stroke(0.9));
    // Heat pulses out from the middle.
    canvas.fill(&cracks, |at| {
        let out = at.x.hypot(2.0 * at.y) / TILE;
        Fragment::new(Fire, 0.74 - 0.3 * out + 0.14 * (TAU * (out - phase)).sin())
    });
    for (place, luck) in strewn(6, 0.9) {
        canvas.fill_flat(Fire, 0.7, &disc(place - Vec2::Y * 12.0 * (phase + luck).fract(), 1));
    }
}

pub(super) fn frost(canvas: &mut FlatCanvas, phase: f32) {
    let sheet = star((0, 0), 14, 1.2 * TILE, TILE).on_ground();
    veil(canvas, Spirit, 0.7, 0.25, &sheet);
    canvas.fill_flat(Spirit, 0.8, &sheet.stroke(0.7));
    for (place, luck) in strewn(9, 1.0) {
        if luck > 0.6 {
            crystal(canvas, Spirit, place, place + Vec2::new(place.x * 0.08, -9.0), 2.2);
        } else {
            let size = 3.0 + 1.4 * (TAU * (phase + 2.0 * luck)).sin();
            canvas.fill_flat(Spirit, 1.0, &snowflake(size).translated(place + 0.5));
        }
    }
}
