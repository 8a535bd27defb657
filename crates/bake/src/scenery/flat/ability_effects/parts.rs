//! What effects are made of. All of it is in a few flat shades, which read at night and compress well.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use crate::noise::hash_2d;
use crate::palette::ColorRamp::{self, *};
use crate::scenery::flat::canvas::{FlatCanvas, Fragment};
use crate::scenery::flat::shape::*;
use crate::scenery::flat::symbols::spiral_arm;
use crate::scenery::{TILE, spiral_point};
use crate::transform::Number;

/// A heading on the ground, in degrees.
#[derive(Clone, Copy)]
pub(super) struct Aim(pub(super) f32);

impl Aim {
    /// Where a point appears that is this far ahead, to the right and above the ground.
    pub(super) fn point(self, ahead: impl Number, right: impl Number, up: impl Number) -> Vec2 {
        ground(self.0, ahead) + ground(self.0 + 90.0, right) - Vec2::Y * up.to_f32()
    }
}

pub(super) fn ground(degrees: impl Number, radius: impl Number) -> Vec2 {
    polar(degrees, radius) * vec2(1.0, 0.5)
}

/// Points spread evenly over a disc of ground, farthest first, each with a number of its own from 0 to 1.
pub(super) fn strewn(count: u32, tiles: f32) -> Vec<(Vec2, f32)> {
    let spot = |index| {
        let place = spiral_point(index, count, tiles * TILE).truncate() * vec2(1.0, 0.5);
        (place.round(), 0.5 + 0.5 * hash_2d(index as i32, 9))
    };
    let mut spots: Vec<_> = (0..count).map(spot).collect();
    spots.sort_by(|one, other| one.0.y.total_cmp(&other.0.y));
    spots
}

/// Rises fast to 1, and settles there.
pub(super) fn rush(age: f32) -> f32 {
    1.0 - (1.0 - age).powi(3)
}

/// Rises to 1 early in life, and falls back to 0.
pub(super) fn swell(age: f32) -> f32 {
    (PI * age.powf(0.7)).sin()
}

/// A shape of light: a pale core inside a deeper edge.
pub(super) fn blaze(canvas: &mut FlatCanvas, ramp: ColorRamp, shape: &Sdf2d) {
    canvas.fill(shape, |at| Fragment::new(ramp, if shape.distance(at) < -1.6 { 0.85 } else { 0.5 }));
}

/// A wash of colour that the ground shows through.
pub(super) fn veil(canvas: &mut FlatCanvas, ramp: ColorRamp, tone: f32, opacity: f32, shape: &Sdf2d) {
    canvas.fill(shape, |_| Fragment::new(ramp, tone).with_opacity(opacity));
}

pub(super) fn ring(radius: f32, half_width: f32) -> Sdf2d {
    disc((0, 0), radius).stroke(half_width).on_ground()
}

/// A ring that runs out to its full radius, and thins away there.
pub(super) fn shockwave(canvas: &mut FlatCanvas, ramp: ColorRamp, tiles: f32, age: f32) {
    blaze(canvas, ramp, &ring(tiles * TILE * rush(age), 5.0 - 4.2 * age));
}

/// Streaks that fly out from `centre`.
pub(super) fn rays(centre: Vec2, count: u32, reach: f32, age: f32) -> Sdf2d {
    let ray = |index: u32| {
        let degrees = 360.0 * (index as f32 + 0.4) / count as f32;
        let reach = reach * if index.is_multiple_of(2) { 1.0 } else { 0.75 };
        line(&[polar(degrees, reach * age), polar(degrees, reach * rush(age))], 0.4, 2.6 - 1.8 * age)
    };
    Sdf2d::union_all((0..count).map(ray)).translated(centre)
}

/// A tongue of flame or smoke, standing on `root`.
pub(super) fn lick(root: Vec2, height: f32, lean: f32) -> Sdf2d {
    let spine = [(0.0, -0.2), (-0.12 * lean, -0.5), (0.12 * lean, -0.75), (0.1 * lean, -1.0)];
    line(&spine.map(|point| root + Vec2::from(point) * height), (height * 0.24).min(6.0), 0.3)
}

pub(super) fn rock(canvas: &mut FlatCanvas, centre: Vec2, size: f32) {
    let corners = [(-1.0, -0.4), (-0.2, -1.0), (0.9, -0.6), (1.0, 0.5), (0.1, 1.0), (-0.8, 0.6)];
    let corners = corners.map(|corner| centre.round() + Vec2::from(corner) * size);
    canvas.outline(Stone, &polygon(&corners));
    canvas.fill_flat(Stone, 0.5, &polygon(&corners));
    canvas.fill_flat(Stone, 0.8, &polygon(&[corners[0], corners[1], corners[2], centre.round() + 1.0]));
}

pub(super) fn quill(canvas: &mut FlatCanvas, butt: Vec2, point: Vec2) {
    let spine = line(&[butt, point], 1.7, 0.5);
    canvas.outline(Hide, &spine);
    canvas.fill_flat(Bone, 0.95, &spine);
    canvas.fill_flat(Hide, 0.6, &line(&[butt, butt.lerp(point, 0.2)], 1.7, 1.4));
}

/// A thorny root that hooks toward `way`, which is -1 or 1.
pub(super) fn root(canvas: &mut FlatCanvas, foot: Vec2, height: f32, way: f32) {
    let place = |(x, y): (f32, f32)| foot + vec2(x * way, -y) * height;
    let stem =
        curve(&[(0.0, 0.0), (-0.3, 0.45), (-0.05, 1.05), (0.4, 0.8)].map(place), 1.2 + height * 0.1, 0.5);
    let shape = stem.union(line(&[(-0.2, 0.45), (-0.48, 0.68)].map(place), 1.2, 0.3));
    canvas.outline(Wood, &shape);
    canvas.fill_flat(Wood, 0.65, &shape);
    canvas.fill_flat(Leaf, 1.0, &shape.clone().subtract(shape.translated((1.6, 1))));
}

/// Arms that wind in to the middle of a disc of ground.
pub(super) fn vortex(radius: f32, arms: u32, turn: f32, half_width: f32) -> Sdf2d {
    let arm =
        |index| spiral_arm(radius, 230.0, half_width).rotated(turn + 360.0 * index as f32 / arms as f32);
    Sdf2d::union_all((0..arms).map(arm)).on_ground()
}

/// The edge of a spilt liquid.
pub(super) fn puddle(radius: f32) -> Sdf2d {
    let wobble = |angle: f32| 0.95 + 0.04 * (5.0 * angle).sin() + 0.03 * (8.0 * angle + 1.0).sin();
    Sdf2d::new(move |at| at.length() - radius * wobble(at.to_angle())).on_ground()
}
