//! The 20x20 icons of the moor's objectives.

use super::canvas::FlatCanvas;
use super::shape::*;
use super::symbols::flame;
use super::{Drawing, ui_sheet};
use crate::job::BakeJob;
use crate::palette::ColorRamp::*;

pub(super) fn jobs() -> Vec<BakeJob> {
    let icons: [(&str, Drawing); 6] = [
        ("dawn", dawn),
        ("convoy", wagon),
        ("beacons", beacon),
        ("prison", key),
        ("captain", helm),
        ("escort", pip),
    ];
    icons
        .map(|(name, draw)| {
            ui_sheet(&format!("icon/objective/{name}"), (20, 20), 1, move |canvas, _| draw(canvas))
        })
        .into()
}

fn dawn(canvas: &mut FlatCanvas) {
    let rays =
        (-2..=2).map(|ray| line(&[(0.0, -7.0), (0.0, -9.5)], 0.9, 0.5).rotated(ray * 36).translated((0, 2)));
    canvas.fill_shaded(Gold, 0.85, &Sdf2d::union_all(rays));
    canvas.fill_glow_outlined(Fire, &disc((0, 3), 5.4));
    canvas.fill_shaded(Heath, 0.5, &polygon(&[(-9, 8), (-9, 4), (-4, 3), (2, 5), (9, 3), (9, 8)]));
}

fn wagon(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Wood, 0.8, &oval((4, -4), (3.6, 4.6)).mirrored());
    canvas.fill_flat(Steel, 0.7, &rect((4, -5.5), (3, 0.5)).mirrored());
    canvas.fill_bevelled(Red, 0.6, 1.0, &rect((0, 0.5), (9, 2.5)));
    canvas.fill_shaded(Wood, 0.9, &disc((5, 5.5), 3.4).mirrored());
    canvas.fill_flat(Void, 0.0, &disc((5, 5.5), 1.3).mirrored());
}

fn beacon(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(
        Wood,
        0.8,
        &line(&[(2, 2), (5, 9)], 1, 1).union(line(&[(0, 6), (3, 6)], 0.7, 0.7)).mirrored(),
    );
    canvas.at((0, -4), 0.66, |canvas| flame(canvas, Fire));
    canvas.fill_shaded(Steel, 0.65, &polygon(&[(-6, -1), (6, -1), (3, 3), (-3, 3)]));
}

fn key(canvas: &mut FlatCanvas) {
    let bit = line(&[(3, 3), (0, 6)], 1.1, 1.1).union(line(&[(7, 7), (5, 9)], 1.1, 1.1));
    canvas.fill_shaded(
        Gold,
        0.8,
        &disc((-4, -4), 3.8).stroke(1.3).union(line(&[(-1, -1), (7, 7)], 1.3, 1.3)).union(bit),
    );
}

fn helm(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Red, 0.7, &curve(&[(0, -4), (1, -10), (8, -6)], 2.2, 1));
    canvas.fill_shaded(Steel, 0.8, &disc((0, 0), 5.8).union(rect((0, 4.5), (5.8, 4.5))));
    canvas.fill_flat(Gold, 0.8, &rect((0, 3), (1, 6)).union(rect((0, -1.5), (5.5, 0.6))));
    canvas.fill_flat(Void, 0.0, &rect((3, 1), (2, 1)).mirrored());
}

fn pip(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Bone, 0.9, &curve(&[(4, -3), (8, -4), (7, -9)], 1.8, 0.5).mirrored());
    canvas.fill_shaded(Wood, 0.6, &disc((0, 0), 6.2));
    canvas.fill_shaded(Sand, 0.95, &oval((0, 2), (4.8, 4.2)));
    canvas.fill_flat(Void, 0.0, &rect((2.5, 1.5), (0.6, 1)).mirrored());
    canvas.fill_shaded(Red, 0.7, &line(&[(-5, 7), (5, 7)], 1.5, 1.5));
}
