//! The 20x20 icons of actions and counters.

use super::canvas::{Canvas, Dab};
use super::emblems::{self, *};
use super::shape::*;
use super::{Drawing, fixed};
use crate::job::Job;
use crate::palette::Ramp::*;

pub(super) fn jobs() -> Vec<Job> {
    let icons: [(&str, Drawing); 15] = [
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
        ("dwarf", |canvas| canvas.at((0, 0), 0.95, emblems::dwarf)),
    ];
    icons
        .map(|(name, draw)| fixed(&format!("icon/{name}"), (20, 20), 1, move |canvas, _| draw(canvas)))
        .into()
}

fn swing(canvas: &mut Canvas) {
    for (x, y) in [(-5, -1), (0, 0), (5, 1)] {
        canvas.solid(Bone, 0.85, &curve(&[(2, -6), (-1, -1), (-2, 7)], 2, 0.3).moved((x, y)));
    }
    canvas.shade(|at, under| {
        under.map(|dab| if at.y > 3.0 + at.x * 0.2 { Dab { ramp: Red, ..dab } } else { dab })
    });
}

fn pounce(canvas: &mut Canvas) {
    canvas.solid(Sand, 0.6, &oval((4, 7.5), (5, 1.3)));
    canvas.solid(Gold, 0.75, &curve(&[(-8, 7), (-6, -7), (2, -9), (4, -1)], 0.5, 2).and(barb((5, 5), 80)));
}

fn ray(canvas: &mut Canvas) {
    canvas.solid(Bone, 0.85, &disc((-3.5, -3.5), 5.6));
    canvas.flat(Red, 0.5, &disc((-2.5, -2.5), 3.6));
    canvas.flat(Void, 0.0, &disc((-2.5, -2.5), 1.9));
    canvas.glowing(Fire, &line(&[(-1, -1), (11, 11)], 0.9, 4.4));
}

fn mark(canvas: &mut Canvas) {
    canvas.flat(Red, 0.6, &disc((0, 0), 7).rim(0.9));
    canvas.solid(Red, 0.86, &reticle(7.2, 0.0));
    canvas.blazing(Fire, &disc((0, 0), 1.7));
}

fn eat(canvas: &mut Canvas) {
    canvas.solid(
        Bone,
        0.85,
        &line(&[(0, 0), (6, 6)], 1.3, 1.3).and(disc((7, 5), 1.8)).and(disc((5, 7), 1.8)),
    );
    canvas.solid(Rust, 0.62, &line(&[(-3, -3), (1, 1)], 5.6, 3));
    canvas.flat(Rust, 1.0, &line(&[(-6, -4), (-4, -6)], 0.7, 0.7));
}

fn douse(canvas: &mut Canvas) {
    canvas.at((-2.5, 0.5), 0.85, |canvas| flame(canvas, Fire));
    canvas.at((4, 1.5), 0.8, |canvas| droplet(canvas, Blue));
}

fn cage(canvas: &mut Canvas) {
    canvas.solid(Steel, 0.7, &rect((2, 1), (1, 6)).and(rect((6, 1), (1, 6))).mirrored());
    canvas.solid(Wood, 0.75, &rect((0, 7.5), (8, 1.5)).and(polygon(&[(-9, -4), (-5, -9), (5, -9), (9, -4)])));
    canvas.solid(Gold, 0.75, &rect((0, 1), (2, 2)));
}

fn bag(canvas: &mut Canvas) {
    canvas.solid(Wood, 0.7, &polygon(&[(-5, -9), (0, -7), (5, -9), (2, -3), (-2, -3)]));
    canvas.solid(Wood, 0.78, &oval((0, 3), (7.6, 6.2)));
    canvas.solid(Gold, 0.75, &line(&[(-3, -4), (3, -4), (6, 0)], 1, 0.8));
}

fn lantern(canvas: &mut Canvas) {
    canvas.flat(Steel, 0.7, &disc((0, -7), 2.2).rim(0.6));
    canvas.blazing(Fire, &rect((0, 2), (5, 5)));
    canvas.solid(Steel, 0.45, &rect((3, 2), (3, 5)));
    canvas.solid(Gold, 0.62, &polygon(&[(-7, -2), (-2, -6), (2, -6), (7, -2)]).and(rect((0, 8), (6.5, 1.4))));
}

fn map(canvas: &mut Canvas) {
    let paper = polygon(&[(-9, -6), (-3, -8), (3, -6), (9, -8), (9, 6), (3, 8), (-3, 6), (-9, 8)]);
    canvas.bevelled(Sand, 0.88, 0.5, &paper);
    canvas.tint(-0.16, &rect((0, 0), (3, 9)).within(paper));
    canvas.flat(Water, 0.6, &oval((-5, -2.5), (2.4, 1.8)));
    canvas.flat(Wood, 0.4, &curve(&[(-7, 4), (-2, 2), (0, 5), (3, 1)], 0.55, 0.55));
    canvas.flat(Red, 0.5, &line(&[(-2, -2), (2, 2)], 0.6, 0.6).mirrored().moved((4.5, -2.5)));
}

fn menu(canvas: &mut Canvas) {
    let teeth = (0..4).map(|index| rect((0, 0), (8.4, 1.9)).turned(index * 45));
    canvas.solid(Gold, 0.68, &Shape::union(teeth).and(disc((0, 0), 6.2)).minus(disc((0, 0), 2.8)));
}
