//! The symbols that several icons share, each about 20 pixels across and centred on the origin.

use super::canvas::FlatCanvas;
use super::shape::*;
use crate::palette::ColorRamp::{self, *};
use crate::transform::Number;

/// The Duskmaw's eye, with an iris of the given ramp.
pub(crate) fn eye(canvas: &mut FlatCanvas, iris: ColorRamp) {
    let opening = almond((0, 0), (9, 5.2));
    canvas.fill_shaded(Hide, 0.6, &almond((0, -0.4), (11.5, 7.4)));
    canvas.fill_flat(Void, 0.3, &opening.clone().dilated(0.6));
    canvas.fill_flat(Bone, 0.75, &opening);
    canvas.fill_glow(iris, &disc((0, 0), 5.2).intersect(opening));
    canvas.fill_flat(Void, 0.0, &oval((0, 0), (1.7, 3.2)));
    canvas.fill_flat(Bone, 1.0, &disc((-2.5, -2.5), 0.9));
}

pub(crate) fn shut_eye(canvas: &mut FlatCanvas) {
    let lashes = [[(0.0, 2.0), (0.0, 7.0)], [(4.0, 1.0), (5.6, 5.8)], [(7.0, -1.0), (9.6, 2.6)]];
    let lashes = Sdf2d::union_all(lashes.map(|lash| line(&lash, 1, 0.6))).mirrored();
    canvas.fill_shaded(Hide, 0.42, &almond((0, -2.5), (10, 5.2)));
    let lid = curve(&[(-9, -3), (-4, 2), (4, 2), (9, -3)], 1.1, 1.1).union(lashes);
    canvas.outline(Hide, &lid);
    canvas.fill_flat(Bone, 0.8, &lid);
}

pub(crate) fn skull(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Bone, 0.76, &oval((0, -2), (7.6, 6.6)).union(rect((0, 5), (3.5, 2)).dilated(1)));
    canvas.fill_flat(Void, 0.3, &oval((3.3, -0.5), (2.2, 2.3)).mirrored());
    canvas.fill_flat(Void, 0.3, &polygon(&[(0.0, 1.0), (1.4, 4.0), (-1.4, 4.0)]));
    canvas.fill_flat(Bone, 0.2, &rect((1.5, 6.8), (0.5, 1.6)).mirrored());
}

/// The monster's hand, claws up.
pub(crate) fn paw(canvas: &mut FlatCanvas) {
    for (knuckle, bend, tip) in
        [((-5, 0), (-8, -4), (-7, -8)), ((0, -2), (0, -6), (1, -10)), ((5, 0), (8, -4), (8, -8))]
    {
        canvas.fill_shaded(Bone, 0.85, &curve(&[knuckle, bend, tip], 2.1, 0.4));
    }
    let knuckles = disc((5, 1), 2.7).mirrored().union(disc((0, -1), 2.8));
    canvas.fill_shaded(Hide, 0.62, &oval((0, 4), (5.8, 5)).union(knuckles));
    canvas.tint(-0.25, &line(&[(2.5, 0.0), (2.0, 3.0)], 0.55, 0.5).mirrored());
}

/// The monster's horned head.
pub(crate) fn head(canvas: &mut FlatCanvas, hide: f32) {
    canvas.fill_shaded(
        Bone,
        hide + 0.2,
        &curve(&[(4, -3), (10, -4), (10, -9), (7, -11)], 2.3, 0.4).mirrored(),
    );
    canvas.fill_shaded(Hide, hide, &oval((0, 0), (6.4, 6.6)).union(oval((0, 4), (6.8, 4.4))));
    canvas.fill_glow_outlined(Fire, &oval((0, -1), (3.6, 2.8)));
    canvas.fill_flat(Void, 0.0, &oval((0, -1), (1, 1.7)));
    canvas.fill_flat(Void, 0.2, &oval((0, 5), (4.6, 1.5)));
    canvas.fill_flat(Bone, 0.9, &line(&[(3.5, 6.0), (3.8, 3.2)], 0.9, 0.5).mirrored());
}

pub(crate) fn jaws(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Hide, 0.6, &oval((0, 0), (9, 9)));
    canvas.fill_flat(Red, 0.05, &oval((0, 0), (7, 6.8)));
    canvas.fill_shaded(Red, 0.55, &oval((0, 4.5), (3.5, 2.2)));
    for (root, tip) in [((4.5, -4.5), (4.0, 0.0)), ((1.5, -6.0), (1.5, -3.2)), ((5.0, 4.6), (5.5, 1.8))] {
        canvas.fill_flat(Bone, 0.9, &line(&[root, tip], 1.3, 0.4).mirrored());
    }
}

pub(crate) fn flame(canvas: &mut FlatCanvas, ramp: ColorRamp) {
    let tongues = [
        curve(&[(0, 4), (-2, -2), (2, -5), (0, -10)], 5.2, 0.4),
        curve(&[(-2, 5), (-6, 2), (-6, -4)], 3, 0.4),
        curve(&[(2, 5), (6, 2), (6, -3)], 3, 0.4),
    ];
    canvas.outline(ramp, &Sdf2d::union_all(tongues.clone()));
    tongues.iter().rev().for_each(|tongue| canvas.fill_glow(ramp, tongue));
}

pub(crate) fn droplet(canvas: &mut FlatCanvas, ramp: ColorRamp) {
    canvas.fill_shaded(ramp, 0.6, &line(&[(0, 3), (0, -9)], 5.6, 0.3));
    canvas.fill_flat(ramp, 1.0, &oval((-2.5, 2), (1, 1.8)));
}

pub(crate) fn heart(canvas: &mut FlatCanvas, ramp: ColorRamp) {
    canvas.fill_shaded(ramp, 0.6, &line(&[(4, -3), (0, 7)], 4.8, 1).mirrored());
    canvas.fill_flat(ramp, 1.0, &oval((-5, -4.5), (1.6, 1.1)));
}

pub(crate) fn crescent(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Wool, 0.88, &disc((0, 0), 9).subtract(disc((4.5, -2.5), 7.4)));
}

/// A knight's great helm.
pub(crate) fn helm(canvas: &mut FlatCanvas, ramp: ColorRamp) {
    canvas.fill_shaded(ramp, 0.62, &disc((0, -2), 6.4).union(rect((0, 3), (6.4, 5))));
    canvas.fill_flat(Void, 0.2, &rect((0, -0.5), (5.4, 1)).union(rect((0, 3), (0.9, 4))));
}

pub(crate) fn dwarf(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Rust, 0.62, &line(&[(3, 1), (0, 7)], 4.6, 2.4).mirrored());
    canvas.fill_flat(Red, 0.95, &rect((0, -1.5), (4.6, 1.6)));
    canvas.fill_shaded(Steel, 0.62, &disc((0, -3), 6.4).intersect(rect((0, -8), (9, 5))));
    canvas.fill_flat(Gold, 0.7, &rect((0, -3.5), (7, 0.5)));
    canvas.fill_flat(Void, 0.0, &rect((2.5, -1.5), (0.6, 0.6)).mirrored());
    canvas.fill_flat(Rust, 0.9, &curve(&[(1, 2), (4, 2), (6, 5)], 1.2, 0.6).mirrored());
    canvas.fill_flat(Red, 0.8, &disc((0, 0), 1.7));
}

/// An arrow's head whose point is at `tip`, aimed at `degrees`.
pub(crate) fn barb(tip: impl ToVec2, degrees: impl Number) -> Sdf2d {
    polygon(&[(1, 0), (-7, -5), (-5, 0), (-7, 5)]).rotated(degrees).translated(tip)
}

/// Four hooked claws closing on the origin.
pub(crate) fn reticle(radius: f32, turn: f32) -> Sdf2d {
    let claw = |degrees: f32| {
        let point = line(&[polar(degrees, radius + 0.6), polar(degrees, radius - 3.4)], 1.5, 0.4);
        tapered_arc(radius, degrees - 36.0, degrees + 36.0, 1).union(point)
    };
    Sdf2d::union_all([0.0, 90.0, 180.0, 270.0].map(|degrees| claw(degrees + turn)))
}

/// The monster's head as a shadow with a bright edge.
pub(crate) fn shadow_double(canvas: &mut FlatCanvas) {
    let horns = curve(&[(4, -3), (9, -4), (9, -8), (7, -10)], 2, 0.4).mirrored();
    let skull = line(&[(0, 0), (0, 3)], 6, 5.4).union(horns);
    canvas.fill_flat(Hex, 0.65, &skull.clone().dilated(1));
    canvas.fill_flat(Hex, 0.0, &skull);
    canvas.fill_flat(Hex, 1.0, &almond((0, 0), (4.4, 2.4)));
    canvas.fill_flat(Hex, 0.0, &rect((0, 0), (0.9, 1.4)));
}

/// A pointed column with one lit face and one shaded.
pub(crate) fn crystal(
    canvas: &mut FlatCanvas,
    ramp: ColorRamp,
    root: impl ToVec2,
    tip: impl ToVec2,
    half_width: impl Number,
) {
    let (root, tip) = (root.to_vec2(), tip.to_vec2());
    let right = (tip - root).normalize().perp() * half_width.to_f32();
    let face = |out| polygon(&[root, root + out * 0.7, root.lerp(tip, 0.66) + out, tip]).dilated(0.2);
    canvas.outline(ramp, &face(right).union(face(-right)));
    canvas.fill_flat(ramp, 0.5, &face(right));
    canvas.fill_flat(ramp, 0.8, &face(-right));
}

/// A shield or a scale: flat on top and pointed below.
pub(crate) fn heater(half_width: f32) -> Sdf2d {
    let corners = [
        (-1.0, -0.9),
        (0.0, -1.1),
        (1.0, -0.9),
        (1.0, 0.2),
        (0.6, 0.85),
        (0.0, 1.25),
        (-0.6, 0.85),
        (-1.0, 0.2),
    ];
    polygon(&corners.map(|corner| corner.to_vec2() * half_width))
}

pub(crate) fn snowflake(radius: f32) -> Sdf2d {
    Sdf2d::union_all(
        [30, 90, 150].map(|degrees| line(&[polar(degrees, radius), polar(degrees, -radius)], 0.6, 0.6)),
    )
}

/// One arm of a whirlpool, which winds in through `sweep` degrees from `radius`.
pub(crate) fn spiral_arm(radius: f32, sweep: f32, half_width: f32) -> Sdf2d {
    let point = |step: u8| polar(sweep * f32::from(step) / 16.0, radius * (1.0 - f32::from(step) / 18.5));
    let points: Vec<_> = (0..=16).map(point).collect();
    line(&points[..=5], 0.3, half_width).union(line(&points[5..], half_width, 0.4))
}
