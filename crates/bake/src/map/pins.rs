//! The pins on the map, and the emblem that each kind of outing and each work bears.

use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};
use crate::scenery::flat::canvas::FlatCanvas;
use crate::scenery::flat::shape::*;
use crate::scenery::flat::symbols::{self, *};
use crate::scenery::flat::{Drawing, centred_sheet};

/// The moor, the crypt, the village and the mine, in the order of the game's places.
const FIELDS: [ColorRamp; 4] = [Red, Ghost, Hide, Blue];

pub(super) fn jobs() -> Vec<BakeJob> {
    let emblems: [(&str, Drawing); 21] = [
        ("dawn", dawn),
        ("convoy", wagon),
        ("beacons", beacon),
        ("prison", bars),
        ("captain", captain),
        ("escort", home),
        ("slay", skull),
        ("recover", chalice),
        ("rescue", symbols::dwarf),
        ("shrines", |canvas| flame(canvas, Spirit)),
        ("escape", rockfall),
        ("descent", stairs),
        ("shift", pick),
        ("siege", |canvas| canvas.at((0, 1), 0.9, |canvas| head(canvas, 0.7))),
        ("unknown", paw),
        ("palisade", palisade),
        ("ballista", ballista),
        ("feast", tankard),
        ("traps", spikes),
        ("gold", coins),
        ("lamp", lamp),
    ];
    let emblem = |(name, draw): (&str, Drawing)| {
        centred_sheet(&format!("map/emblem/{name}"), (20, 20), 1, move |canvas, _| {
            canvas.at((0, 0), 0.8, draw)
        })
    };
    // Each place has a frame at rest, and then one in focus.
    let pin = centred_sheet("map/pin", (28, 40), 8, |canvas, frame| {
        let rim = disc((0, 0), 12).union(polygon(&[(-6, 9), (6, 9), (0, 18)]));
        let is_lit = frame % 2 == 1;
        canvas.fill_bevelled(if is_lit { Gold } else { Bone }, if is_lit { 0.82 } else { 0.62 }, 2.0, &rim);
        let field = FIELDS[frame as usize / 2];
        canvas.fill_flat(field, 0.05, &disc((0, 0), 10));
        canvas.fill_flat(field, if is_lit { 0.36 } else { 0.2 }, &disc((0.4, 0.6), 9));
    });
    emblems.map(emblem).into_iter().chain([pin]).collect()
}

fn dawn(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Gold, 0.75, &star((0, 3), 10, 11.5, 6.5).intersect(rect((0, -4), (12, 9))));
    canvas.fill_glow(Fire, &disc((0, 3), 5.5).intersect(rect((0, -4), (12, 9))));
    canvas.fill_shaded(Grass, 0.7, &oval((0, 6.5), (10, 2.4)));
}

fn wagon(canvas: &mut FlatCanvas) {
    canvas.fill_bevelled(Wool, 0.85, 2.0, &rect((0, -3), (5, 2)).dilated(3.5));
    canvas.tint(-0.25, &rect((3, -4), (0.6, 5)).mirrored());
    canvas.fill_shaded(Wood, 0.8, &rect((0, 2.5), (9.5, 2)));
    canvas.fill_shaded(Gold, 0.65, &disc((5, 6), 3.2).mirrored());
    canvas.fill_flat(Void, 0.2, &disc((5, 6), 1).mirrored());
}

fn beacon(canvas: &mut FlatCanvas) {
    canvas.at((0, -3), 0.8, |canvas| flame(canvas, Fire));
    canvas.fill_shaded(Steel, 0.65, &polygon(&[(-8, 2), (8, 2), (2, 7), (4, 10), (-4, 10), (-2, 7)]));
}

fn bars(canvas: &mut FlatCanvas) {
    let arch = disc((0, -1), 8.5).union(rect((0, 4), (8.5, 5)));
    canvas.fill_bevelled(Stone, 0.75, 1.5, &arch);
    canvas.fill_flat(Void, 0.0, &arch.clone().dilated(-2.4));
    let grille = rect((2.5, 0), (0.8, 9)).mirrored().union(rect((0, 2), (8, 0.7)));
    canvas.fill_flat(Steel, 0.8, &grille.intersect(arch.dilated(-2.4)));
}

fn captain(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Gold, 0.75, &curve(&[(0, -4), (0, -10), (7, -9), (9, -3)], 2.4, 1));
    canvas.at((-0.5, 2), 0.95, |canvas| helm(canvas, Steel));
}

fn home(canvas: &mut FlatCanvas) {
    canvas.fill_bevelled(Wool, 0.8, 1.0, &rect((0, 4), (6.5, 5)));
    canvas.fill_shaded(Rust, 0.7, &polygon(&[(-10, 0), (0, -10), (10, 0)]));
    canvas.fill_glow_outlined(Fire, &rect((0, 5.5), (2, 3.2)));
}

fn chalice(canvas: &mut FlatCanvas) {
    let cup = disc((0, -6), 7.5).intersect(rect((0, 0), (9, 8)));
    canvas.fill_shaded(Gold, 0.75, &cup.union(rect((0, 4), (1.4, 4))).union(oval((0, 8), (5.5, 1.8))));
    canvas.fill_flat(Red, 0.6, &disc((0, -3.5), 1.9));
}

fn rockfall(canvas: &mut FlatCanvas) {
    for (x, y, radius) in [(-4, 4, 5.5), (5, -1, 4.0), (-2, -7, 2.8)] {
        canvas.fill_bevelled(Stone, 0.8, 2.0, &star((x, y), 3, radius + 0.6, radius));
    }
}

fn stairs(canvas: &mut FlatCanvas) {
    let steps = [(-9, -7), (-3, -7), (-3, -2), (3, -2), (3, 3), (9, 3), (9, 8), (-9, 8)];
    canvas.fill_bevelled(Stone, 0.8, 1.2, &polygon(&steps));
    canvas.fill_shaded(Gold, 0.8, &barb((7, -1), 60));
}

fn pick(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Wood, 0.9, &line(&[(4, -4), (-7, 8)], 1.3, 1.5));
    canvas.fill_shaded(Steel, 0.78, &tapered_arc(12, -105, 15, 2.2).translated((-4, 4)));
}

fn palisade(canvas: &mut FlatCanvas) {
    for x in [-6, 0, 6] {
        canvas.fill_shaded(
            Wood,
            0.85,
            &polygon(&[(-3, 9), (-3, -4), (0, -10), (3, -4), (3, 9)]).translated((x, 0)),
        );
    }
    canvas.fill_flat(Steel, 0.6, &rect((0, 3), (9, 0.9)));
}

fn ballista(canvas: &mut FlatCanvas) {
    canvas.fill_flat(Bone, 0.8, &line(&[(-9, 2), (0, 7), (9, 2)], 0.6, 0.6));
    canvas.fill_shaded(Wood, 0.88, &tapered_arc(11, -155, -25, 2).translated((0, 7)));
    canvas.fill_shaded(Steel, 0.8, &line(&[(0, 9), (0, -6)], 1.1, 1.1).union(barb((0, -11), -90)));
}

fn tankard(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Steel, 0.7, &disc((5, 2), 3.8).stroke(1.1));
    canvas.fill_bevelled(Wood, 0.85, 2.0, &rect((-2, 2), (5.5, 7)));
    canvas.fill_shaded(Wool, 0.95, &oval((-2, -6), (6.5, 3)));
}

fn spikes(canvas: &mut FlatCanvas) {
    for x in [-6, 0, 6] {
        canvas.fill_shaded(Steel, 0.8, &line(&[(x, 5), (x, -8)], 2.4, 0.3));
    }
    canvas.fill_shaded(Wood, 0.75, &rect((0, 7), (9.5, 1.8)));
}

fn coins(canvas: &mut FlatCanvas) {
    for (x, y) in [(-2, 6), (-1, 2), (-2, -2)] {
        canvas.fill_bevelled(Gold, 0.72, 1.5, &oval((x, y), (7, 3.4)));
    }
    canvas.fill_bevelled(Gold, 0.8, 1.5, &disc((5, 4), 4.6));
}

fn lamp(canvas: &mut FlatCanvas) {
    canvas.fill_glow_outlined(Fire, &rect((0, 2), (4.5, 5)));
    canvas.fill_shaded(Gold, 0.62, &polygon(&[(-7, -3), (0, -10), (7, -3)]).union(rect((0, 8), (6, 1.5))));
}
