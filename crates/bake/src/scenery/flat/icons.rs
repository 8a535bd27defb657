//! The 20x20 icons of actions and counters.

use super::canvas::{FlatCanvas, Fragment};
use super::shape::*;
use super::symbols::{self, *};
use super::{Drawing, ui_sheet};
use crate::job::BakeJob;
use crate::palette::ColorRamp::*;

pub(super) fn jobs() -> Vec<BakeJob> {
    let icons: [(&str, Drawing); 18] = [
        ("swing", swing),
        ("roar", |canvas| canvas.at((0, 0), 0.98, jaws)),
        ("pounce", pounce),
        ("ray", ray),
        ("shut", |canvas| canvas.at((0, 0), 0.9, shut_eye)),
        ("mark", mark),
        ("eat", eat),
        ("douse", douse),
        ("cage", cage),
        ("bag", bag),
        ("lantern", lantern),
        ("map", map),
        ("menu", menu),
        ("skull", skull),
        ("lurch", lurch),
        ("strongbox", strongbox),
        ("lair", lair),
        ("dwarf", |canvas| canvas.at((0, 0), 0.95, symbols::dwarf)),
    ];
    icons
        .map(|(name, draw)| ui_sheet(&format!("icon/{name}"), (20, 20), 1, move |canvas, _| draw(canvas)))
        .into()
}

fn swing(canvas: &mut FlatCanvas) {
    for (x, y) in [(-5, -1), (0, 0), (5, 1)] {
        canvas.fill_shaded(Bone, 0.85, &curve(&[(2, -6), (-1, -1), (-2, 7)], 2, 0.3).translated((x, y)));
    }
    canvas.shade(|at, under| {
        under.map(
            |fragment| if at.y > 3.0 + at.x * 0.2 { Fragment { ramp: Red, ..fragment } } else { fragment },
        )
    });
}

fn pounce(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Sand, 0.6, &oval((4, 7.5), (5, 1.3)));
    canvas.fill_shaded(
        Gold,
        0.75,
        &curve(&[(-8, 7), (-6, -7), (2, -9), (4, -1)], 0.5, 2).union(barb((5, 5), 80)),
    );
}

fn ray(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Bone, 0.85, &disc((-3.5, -3.5), 5.6));
    canvas.fill_flat(Red, 0.5, &disc((-2.5, -2.5), 3.6));
    canvas.fill_flat(Void, 0.0, &disc((-2.5, -2.5), 1.9));
    canvas.fill_glow(Fire, &line(&[(-1, -1), (11, 11)], 0.9, 4.4));
}

fn mark(canvas: &mut FlatCanvas) {
    canvas.fill_flat(Red, 0.6, &disc((0, 0), 7).stroke(0.9));
    canvas.fill_shaded(Red, 0.86, &reticle(7.2, 0.0));
    canvas.fill_glow_outlined(Fire, &disc((0, 0), 1.7));
}

fn eat(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(
        Bone,
        0.85,
        &line(&[(0, 0), (6, 6)], 1.3, 1.3).union(disc((7, 5), 1.8)).union(disc((5, 7), 1.8)),
    );
    canvas.fill_shaded(Rust, 0.62, &line(&[(-3, -3), (1, 1)], 5.6, 3));
    canvas.fill_flat(Rust, 1.0, &line(&[(-6, -4), (-4, -6)], 0.7, 0.7));
}

fn douse(canvas: &mut FlatCanvas) {
    canvas.at((-2.5, 0.5), 0.85, |canvas| flame(canvas, Fire));
    canvas.at((4, 1.5), 0.8, |canvas| droplet(canvas, Blue));
}

fn cage(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Steel, 0.7, &rect((2, 1), (1, 6)).union(rect((6, 1), (1, 6))).mirrored());
    canvas.fill_shaded(
        Wood,
        0.75,
        &rect((0, 7.5), (8, 1.5)).union(polygon(&[(-9, -4), (-5, -9), (5, -9), (9, -4)])),
    );
    canvas.fill_shaded(Gold, 0.75, &rect((0, 1), (2, 2)));
}

fn bag(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Wood, 0.7, &polygon(&[(-5, -9), (0, -7), (5, -9), (2, -3), (-2, -3)]));
    canvas.fill_shaded(Wood, 0.78, &oval((0, 3), (7.6, 6.2)));
    canvas.fill_shaded(Gold, 0.75, &line(&[(-3, -4), (3, -4), (6, 0)], 1, 0.8));
}

fn lantern(canvas: &mut FlatCanvas) {
    canvas.fill_flat(Steel, 0.7, &disc((0, -7), 2.2).stroke(0.6));
    canvas.fill_glow_outlined(Fire, &rect((0, 2), (5, 5)));
    canvas.fill_shaded(Steel, 0.45, &rect((3, 2), (3, 5)));
    canvas.fill_shaded(
        Gold,
        0.62,
        &polygon(&[(-7, -2), (-2, -6), (2, -6), (7, -2)]).union(rect((0, 8), (6.5, 1.4))),
    );
}

fn map(canvas: &mut FlatCanvas) {
    let paper = polygon(&[(-9, -6), (-3, -8), (3, -6), (9, -8), (9, 6), (3, 8), (-3, 6), (-9, 8)]);
    canvas.fill_bevelled(Sand, 0.88, 0.5, &paper);
    canvas.tint(-0.16, &rect((0, 0), (3, 9)).intersect(paper));
    canvas.fill_flat(Water, 0.6, &oval((-5, -2.5), (2.4, 1.8)));
    canvas.fill_flat(Wood, 0.4, &curve(&[(-7, 4), (-2, 2), (0, 5), (3, 1)], 0.55, 0.55));
    canvas.fill_flat(Red, 0.5, &line(&[(-2, -2), (2, 2)], 0.6, 0.6).mirrored().translated((4.5, -2.5)));
}

fn menu(canvas: &mut FlatCanvas) {
    let teeth = (0..4).map(|index| rect((0, 0), (8.4, 1.9)).rotated(index * 45));
    canvas.fill_shaded(
        Gold,
        0.68,
        &Sdf2d::union_all(teeth).union(disc((0, 0), 6.2)).subtract(disc((0, 0), 2.8)),
    );
}

fn lurch(canvas: &mut FlatCanvas) {
    for (start, y) in [(-7, -3.5), (-9, 0.5), (-8, 4.5)] {
        canvas.fill_shaded(Spirit, 0.8, &line(&[(start, y), (-1, y)], 0.5, 1));
    }
    canvas.fill_shaded(
        Hide,
        0.5,
        &line(&[(1, 2), (-4, 8)], 2.4, 1.2).union(line(&[(2, 2), (6, 4), (6, 8)], 2.4, 1.3)),
    );
    canvas.fill_shaded(Hide, 0.66, &line(&[(1, 1), (4, -2)], 3.4, 4.6));
    canvas.fill_shaded(Bone, 0.88, &curve(&[(3, -5), (-1, -6), (-1, -9)], 1.5, 0.5));
    canvas.fill_glow(Fire, &disc((6, -3), 1.8));
}

fn strongbox(canvas: &mut FlatCanvas) {
    canvas.fill_bevelled(Red, 0.58, 2.0, &rect((0, -2), (5, 1)).dilated(4).union(rect((0, 0), (9, 2))));
    canvas.fill_bevelled(Red, 0.42, 1.0, &rect((0, 4), (9, 4)));
    canvas.fill_flat(Steel, 0.65, &rect((6, 0.5), (1, 7.5)).mirrored().union(rect((0, 7.5), (9, 0.5))));
    canvas.fill_flat(Void, 0.0, &rect((0, -0.5), (9, 0.5)));
    canvas.fill_shaded(Gold, 0.78, &rect((0, 0.5), (2, 2.5)));
    canvas.fill_flat(Void, 0.0, &rect((0, 1), (1, 1)));
}

/// A cave with fangs of rock, and the eye within.
fn lair(canvas: &mut FlatCanvas) {
    canvas.fill_bevelled(
        Stone,
        0.62,
        3.0,
        &polygon(&[(-9, 9), (-8, -2), (-3, -9), (3, -8), (8, -3), (9, 9)]),
    );
    canvas.fill_flat(Void, 0.0, &line(&[(0, 1), (0, 9)], 5.4, 6).intersect(rect((0, 0), (9, 9))));
    canvas.fill_flat(Bone, 0.85, &line(&[(3.5, -3.5), (3.5, -1.0)], 1.2, 0.4).mirrored());
    canvas.fill_glow(Fire, &almond((0, 4), (4.6, 2.6)));
    canvas.fill_flat(Void, 0.0, &rect((0, 4), (0.6, 1.2)));
}
