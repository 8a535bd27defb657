//! The 32x32 icons of the body: its four lineages, and the placeholders of its empty slots.

use super::canvas::{FlatCanvas, Fragment};
use super::mutations::plaque;
use super::shape::*;
use super::symbols::*;
use super::{Drawing, ui_sheet};
use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};

type BodyShape = fn() -> Sdf2d;

pub(super) fn jobs() -> Vec<BakeJob> {
    let lineages: [(&str, ColorRamp, Drawing); 4] =
        [("ember", Red, ember), ("stone", Pine, stone), ("shade", Hex, shade), ("beast", Leaf, beast)];
    let lineages =
        lineages.map(|(id, backdrop, draw)| plaque(&format!("icon/lineage/{id}"), backdrop, Bone, draw));
    let slots: [(&str, BodyShape); 6] = [
        ("eye", eye_slot),
        ("jaws", jaws_slot),
        ("arms", arms_slot),
        ("hide", hide_slot),
        ("legs", legs_slot),
        ("heart", heart_slot),
    ];
    lineages.into_iter().chain(slots.map(|(id, shape)| slot(id, shape))).collect()
}

/// A dim silhouette in the two shades of the bag's empty slots.
fn slot(id: &str, shape: BodyShape) -> BakeJob {
    ui_sheet(&format!("icon/body/{id}"), (32, 32), 1, move |canvas, _| {
        canvas.outline(Stone, &shape());
        canvas.shade(|_, edge| edge.map(|_| Fragment::new(Stone, 0.5)));
        canvas.fill_flat(Stone, 0.2, &shape());
    })
}

fn eye_slot() -> Sdf2d {
    almond((0, 0), (13, 7.6)).subtract(disc((0, 0), 5).stroke(0.5)).subtract(oval((0, 0), (1, 3)))
}

fn jaws_slot() -> Sdf2d {
    let upper = [(0, -11), (7, -10), (11, -5), (8, 2), (5, -5), (3, -2), (0, -5)];
    let lower = [(0, 12), (7, 11), (10, 6), (6, 7), (4, 2), (2, 7), (0, 7)];
    polygon(&upper).union(polygon(&lower)).mirrored()
}

fn arms_slot() -> Sdf2d {
    let claws = [[(-4, 2), (-9, -2), (-9, -9)], [(0, 0), (-1, -6), (1, -12)], [(4, 2), (8, -2), (10, -8)]];
    Sdf2d::union_all(claws.map(|claw| curve(&claw, 2.6, 0.5))).union(line(&[(0, 4), (0, 9)], 6, 3.6))
}

fn hide_slot() -> Sdf2d {
    polygon(&[
        (0, -12),
        (3, -11),
        (4, -7),
        (11, -10),
        (11, -5),
        (7, -2),
        (7, 3),
        (11, 7),
        (10, 11),
        (3, 8),
        (0, 13),
    ])
    .mirrored()
}

fn legs_slot() -> Sdf2d {
    line(&[(-3, -8), (3, -3), (-4, 5)], 4.6, 2).union(polygon(&[
        (-6, 4),
        (-2, 4),
        (0, 8),
        (6, 8),
        (10, 12),
        (-4, 12),
    ]))
}

fn heart_slot() -> Sdf2d {
    line(&[(5, -4), (0, 10)], 6, 1).mirrored()
}

fn ember(canvas: &mut FlatCanvas) {
    canvas.at((0, 0), 1.5, |canvas| flame(canvas, Fire));
    canvas.fill_flat(Red, 0.1, &almond((0, 6), (7, 3.8)));
    canvas.fill_flat(Fire, 0.9, &oval((0, 6), (1.2, 2.8)));
}

fn stone(canvas: &mut FlatCanvas) {
    for (root, tip, width) in [((-3, 9), (-12, -5), 3.2), ((3, 9), (12, -7), 3.2), ((0, 9), (-1, -14), 4.6)] {
        crystal(canvas, Ghost, root, tip, width);
    }
    canvas.fill_bevelled(Stone, 0.6, 2.0, &polygon(&[(-1, 14), (1, 7), (9, 6), (13, 14)]));
    canvas.fill_bevelled(Stone, 0.72, 2.0, &polygon(&[(-13, 14), (-9, 6), (-2, 5), (3, 14)]));
}

fn shade(canvas: &mut FlatCanvas) {
    let tines = [[(7, -4), (13, -6)], [(8, -6), (4, -12)]].map(|tine| line(&tine, 1.1, 0.5));
    let antler = curve(&[(3, 0), (9, -4), (10, -13)], 1.6, 0.6).union(Sdf2d::union_all(tines));
    canvas.fill_shaded(Hex, 0.92, &antler.mirrored());
    let tendrils =
        curve(&[(3, 5), (5, 11), (10, 8), (13, 12)], 3, 0.5).union(line(&[(0, 3), (0, 14)], 6.4, 0.5));
    canvas.fill_flat(Hex, 0.6, &tendrils.clone().mirrored().dilated(1));
    canvas.fill_flat(Void, 0.0, &tendrils.mirrored());
    canvas.fill_flat(Hex, 1.0, &almond((0, 3), (5.4, 2.8)));
    canvas.fill_flat(Void, 0.0, &rect((0, 3), (0.6, 1.6)));
}

fn beast(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Rust, 0.6, &star((0, -1), 11, 15, 10));
    canvas.fill_shaded(Wood, 0.55, &line(&[(0, -2), (0, 5)], 6.4, 5));
    canvas.fill_glow_outlined(Fire, &almond((0, -2), (4.6, 2.8)));
    canvas.fill_flat(Void, 0.0, &rect((0, -2), (0.6, 1.4)).union(oval((0, 6), (4, 1.6))));
    canvas.fill_shaded(Bone, 0.92, &curve(&[(4, 8), (11, 11), (12, 3), (10, -2)], 2.4, 0.5).mirrored());
}
