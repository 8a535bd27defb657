//! Mirrors: on a wall, in pieces on the floor, and on a swivel.

use glam::{Vec2, vec2};

use super::materials::ASHLAR;
use super::parts::hoop;
use crate::material::{GOLD, Material};
use crate::model::Model;
use crate::noise::Random;
use crate::palette::ColorRamp::*;
use crate::scenery::flat::canvas::{FlatCanvas, Fragment};
use crate::scenery::flat::shape::{Sdf2d, disc, line, polar, polygon, rect, star};
use crate::scenery::spiral_point;
use crate::transform::{at, v3};

/// It shines, so that its angle can be read in the dark.
const SILVERING: Material = Material::matte(Blue).glowing(0.76).patterned(|surface| {
    if gleams(surface.local.z - 1.3 * surface.local.x) {
        (Steel, 0.35)
    } else {
        (surface.ramp, 0.014 * surface.local.z)
    }
});

/// A broad streak beside a thin one, which is what makes a pane read as glass.
fn gleams(slant: f32) -> bool {
    (2.0..7.0).contains(&slant) || (-3.0..-1.2).contains(&slant)
}

/// The pane of a wall mirror, which has a pointed arch.
fn lancet() -> Sdf2d {
    let arch = disc((-6, -11), 15).intersect(disc((6, -11), 15));
    rect((0, 3), (9, 14)).union(arch)
}

/// A tall mirror on a wall face. Its gleam is `shift` pixels lower than the middle.
pub(super) fn wall_mirror(canvas: &mut FlatCanvas, shift: f32) {
    let pane = lancet();
    canvas.fill_bevelled(Steel, 0.74, 1.0, &pane.clone().dilated(2.2).union(rect((0, 18.5), (13, 1.2))));
    canvas.fill_flat(Steel, 0.2, &pane);
    canvas.fill(&pane.dilated(-1), |at| {
        // The chequered floor shows in the foot of the glass.
        let square = ((at.x + 2.0 * at.y) / 9.0).floor() + ((at.x - at.y) / 9.0).floor();
        match at.y {
            _ if gleams(shift - at.y - 1.6 * at.x) => Fragment::new(Steel, 0.92 - 0.008 * (at.y + 14.0)),
            7.0.. => Fragment::new(Steel, 0.36 + 0.15 * square.rem_euclid(2.0)),
            _ => Fragment::new(Steel, 0.54 - 0.011 * at.y),
        }
    });
    canvas.fill_flat(Steel, 0.95, &star((0, -27), 4, 4, 1.6));
}

/// The size of [`wall_mirror`], so that it can hang over one.
pub(super) fn cracked_mirror(canvas: &mut FlatCanvas) {
    wall_mirror(canvas, -8.0);
    let blow = vec2(1.5, -2.0);
    let cracks = [-100, -55, -5, 50, 100, 150, 215]
        .map(|degrees| line(&[blow, blow + polar(degrees, 7), blow + polar(degrees + 12, 24)], 0.6, 0.45));
    let cracks = Sdf2d::union_all(cracks);
    canvas.fill_flat(Steel, 0.95, &cracks.clone().translated((1, 0)).intersect(lancet()));
    canvas.fill_flat(Steel, 0.1, &cracks.intersect(lancet()));
    let hole = polygon(&[(1, -5), (5, -2), (9, 9), (9, 17), (3, 11), (-2, 16), (-1, 4), (-4, -1)]);
    canvas.fill_flat(Void, 0.8, &hole.intersect(lancet()));
}

pub(super) fn shards(canvas: &mut FlatCanvas) {
    let mut random = Random::new(4);
    for index in 0..8 {
        let (size, turn) = (11.0 - 0.8 * index as f32, random.between(0, 360));
        let corners = [(0.0, 1.0), (125.0, 0.75), (230.0, 0.7)].map(|(by, out)| polar(turn + by, out * size));
        let place: Vec2 = spiral_point(index, 8, 22).truncate();
        let shard = polygon(&corners).translated(place).on_ground();
        canvas.fill(&shard.clone().translated((0.5, 1)), |_| Fragment::new(Steel, 0.0).with_opacity(0.7));
        canvas.fill_flat(Steel, 0.64 + 0.14 * (index % 2) as f32, &shard);
        canvas.tint(0.3, &shard.clone().subtract(shard.translated((1, 1))));
    }
    canvas.fill_flat(Steel, 1.0, &star((6.5, -3.5), 4, 4, 0.9));
}

/// Edge-on, the glass stops short of a quarter turn, or it would be a bare line. The bar at its foot is true.
pub(super) fn swivel_mirror(m: &mut Model, edge_on: bool) {
    m.cone(ASHLAR, (0, 0, 1.5), (14, 13, 1.5));
    m.cone(ASHLAR, (0, 0, 4), (10.5, 10, 1)).tone(-0.12);
    m.within(at((0, 0, 5.5)).rz(if edge_on { 90 } else { 0 }), |m| {
        m.capsules(GOLD, [v3(-14, 0, 0), v3(14, 0, 0)], 1.6, 1.6).tone(0.1);
    });
    m.cone(GOLD, (0, 0, 8.5), (4, 1.6, 3.5));
    m.within(at((0, 0, 32)).rz(if edge_on { 68 } else { 0 }), |m| {
        m.ellipsoid(SILVERING, 0, (12.5, 1.2, 17.5));
        m.within(at(0).rx(90), |m| hoop(m, GOLD, (13.0, 18.0), 1.3));
        m.capsules(GOLD, [v3(0, 0, 19), v3(0, 0, 24)], 2.2, 0.5).tone(0.15);
        for side in [-1.0, 1.0] {
            let yoke = [(0.0, -21.5), (9.0, -19.0), (15.0, -10.0), (16.5, 0.0)];
            m.capsules(GOLD, yoke.map(|(x, z)| v3(x * side, 0, z)), 1.3, 1).tone(-0.08);
            m.ellipsoid(GOLD, (15.5 * side, 0, 0), 2.2).tone(0.15);
        }
    });
}
