//! Tallow's table, where the village's works and favours are paid for, and a model of each.

use super::parts::*;
use super::{CounterDrawing, StallDrawings};
use crate::cel::{BASE, CelCanvas, DEEP, Inks, LIGHT, LINE, SHADE, area, blob, lock, pen};
use crate::palette::ColorRamp::*;
use crate::scenery::flat::shape::{Sdf2d, disc, line, oval, polygon};

const BAIZE: Inks = Inks::of(Pine, 3);
const PARCHMENT: Inks = Inks::of(Sand, 5);

pub(super) const STALL: StallDrawings = StallDrawings {
    canopy: bunting,
    behind: plans,
    in_front: |canvas| {
        tankard(canvas, (2, 4));
        [(86, 3, 3), (77, 4, 1)].into_iter().for_each(|(x, y, count)| coins(canvas, (x, y), count));
    },
    table_top: wooden_top,
    table_front: |canvas| {
        canvas.flat(BAIZE, SHADE, &area(0, 0, 96, 96));
        for (x, half) in [(10, 5), (34, 7), (59, 4), (80, 6)] {
            canvas.mark(BAIZE, BASE, &area(x - half, 0, x + half, 96));
            canvas.mark(BAIZE, DEEP, &area(x + half + 2, 0, x + half + 4, 96));
        }
    },
};

/// By the ids of the purchases. Each stands on its origin.
pub(super) const GOODS: [(&str, CounterDrawing); 7] = [
    ("palisade", palisade),
    ("ballista", ballista),
    ("feast", feast),
    ("dwarf", caged_dwarf),
    ("relic", relic),
    ("mutation", bad_water),
    ("deep_way", old_map),
];

fn bunting(canvas: &mut CelCanvas) {
    for (x, top, ramp) in [(12, 12, Red), (36, 18, Gold), (60, 18, Blue), (84, 12, Leaf)] {
        let slope = (48 - x) / 12;
        canvas.part(
            Inks::of(ramp, 4),
            3,
            &polygon(&[(x - 9, top - slope), (x + 9, top + slope), (x, top + 19)]),
        );
    }
    canvas.flat(HEMP, BASE, &pen(&[(0, 8), (24, 17), (48, 20), (72, 17), (96, 8)]));
    plank(canvas, WALNUT, (-1, -2, 96, 9));
}

fn plans(canvas: &mut CelCanvas) {
    (0..6).rev().for_each(|board| plank(canvas, BOG_OAK, (99, -96 + 16 * board, 341, -81 + 16 * board)));
    [95, 340].into_iter().for_each(|x| plank(canvas, OAK, (x, -104, x + 5, 0)));
    plank(canvas, OAK, (91, -100, 349, -95));
    for (x, droop) in [(103, 1), (183, -1), (263, 1)] {
        let sheet = [
            (x, -91),
            (x + 74, -91),
            (x + 73, -50),
            (x + 74, -10),
            (x + 68, -4 + droop),
            (x + 30, -4),
            (x, -4 - droop),
            (x + 1, -40),
        ];
        canvas.part(PARCHMENT, 2, &polygon(&sheet));
        for rule in 1..9 {
            canvas.mark(PARCHMENT, SHADE, &area(x + 4, -76 + 6 * rule, x + 70, -75 + 6 * rule));
        }
        [x + 3, x + 70].into_iter().for_each(|x| stud(canvas, Inks::of(Red, 3), (x, -89)));
    }
    barrel(canvas, (-36, 2), 21, 46);
    candle(canvas, (-44, -44), 14);
    candle(canvas, (-31, -44), 8);
    barrel(canvas, (376, 2), 19, 36);
    bottle(canvas, Leaf, (368, -35), 5, 24);
    tankard(canvas, (383, -35));
}

fn palisade(canvas: &mut CelCanvas) {
    for (x, height) in [(24, 42), (14, 48), (4, 44), (-6, 50), (-16, 45), (-26, 47)] {
        canvas.part(
            OAK,
            3,
            &polygon(&[(x - 4, -2), (x - 4, 9 - height), (x, -height), (x + 4, 9 - height), (x + 4, -2)]),
        );
        canvas.dye(OAK, Inks::of(Wheat, 5), &area(x - 4, -height, x + 5, 8 - height));
    }
    for y in [-30, -14] {
        plank(canvas, WALNUT, (-31, y, 30, y + 4));
        [-26, -6, 14].into_iter().for_each(|x| stud(canvas, BRIGHT_IRON, (x, y + 1)));
    }
    canvas.part(Inks::of(Grass, 4), 2, &blob(&[(-34, 1), (-30, -7), (-12, -3), (6, -7), (28, -5), (33, 1)]));
}

fn ballista(canvas: &mut CelCanvas) {
    [-15, 13].into_iter().for_each(|x| canvas.part(WALNUT, 2, &line(&[(x, -5), (-1, -27)], 2.4, 2.4)));
    plank(canvas, OAK, (-24, -10, 23, -5));
    canvas.flat(HEMP, DEEP, &line(&[(2, -51), (-20, -22), (16, -14)], 0.52, 0.52));
    canvas.part(OAK, 2, &line(&[(-28, -18), (20, -36)], 3, 2.4));
    [(2, -51), (16, -14)].into_iter().for_each(|tip| {
        canvas.part(
            Inks::of(Red, 3),
            1,
            &lock(&[(16, -35), (tip.0 / 2 + 11, tip.1 * 2 / 3 - 11), tip], 2.4, 1.2),
        )
    });
    canvas.part(PALE_WOOD, 0, &line(&[(-18, -26), (24, -42)], 0.9, 0.9));
    canvas.part(BRIGHT_IRON, 1, &polygon(&[(21, -45), (33, -46), (24, -37)]));
    for x in [-17, 16] {
        canvas.part(BLACK_IRON, 1, &disc((x, -7), 7));
        canvas.part(PALE_WOOD, 2, &disc((x, -7), 4.2));
        stud(canvas, BRIGHT_IRON, (x, -7));
    }
}

fn feast(canvas: &mut CelCanvas) {
    let roast = Inks::of(Rust, 4);
    tankard(canvas, (20, -16));
    canvas.part(BRIGHT_IRON, 2, &oval((0, -7), (32, 7)));
    canvas.part(roast, 6, &oval((-5, -20), (20, 14)));
    for (x, y) in [(-18, -36), (-8, -40)] {
        canvas.part(
            IVORY,
            1,
            &line(&[(x + 8, y + 12), (x, y)], 1.4, 1.4)
                .union(disc((x - 2, y), 2.2))
                .union(disc((x + 1, y - 2), 2.2)),
        );
        canvas.part(roast, 3, &lock(&[(x + 5, y + 8), (x + 11, y + 15), (x + 13, y + 19)], 2.6, 7.5));
    }
    for (x, ramp) in [(-24, Leaf), (-15, Red), (13, Leaf), (22, Red)] {
        canvas.part(Inks::of(ramp, 4), 2, &disc((x, -8), 4.2));
    }
    [-26, 6].into_iter().for_each(|x| {
        canvas.flat(Inks::of(Wool, 5), LIGHT, &pen(&[(x, -38), (x - 3, -43), (x + 2, -47), (x - 1, -52)]))
    });
}

fn caged_dwarf(canvas: &mut CelCanvas) {
    let (skin, beard, dome) =
        (Inks::of(Dusk, 5), Inks::of(Fire, 2), disc((0, -30), 20).union(area(-20, -30, 21, -2)));
    canvas.part(Inks::of(Blue, 3), 3, &oval((0, -12), (14, 11)));
    canvas.part(skin, 2, &disc((0, -28), 9));
    canvas.part(beard, 3, &blob(&[(-10, -27), (0, -23), (10, -27), (10, -14), (0, -4), (-10, -14)]));
    canvas.part(BRIGHT_IRON, 2, &disc((0, -32), 10).subtract(area(-20, -32, 20, 0)));
    canvas.part(Inks::of(Red, 5), 1, &disc((0, -25), 2));
    [-4, 4].into_iter().for_each(|x| canvas.flat(BLACK_IRON, LINE, &area(x, -30, x + 1, -27)));
    let bars = [-19, -10, 10, 19].map(|x| lock(&[(0, -50), (x, -44), (x, -30), (x, -2)], 0.7, 0.7));
    canvas.part(Inks::of(Steel, 3), 0, &Sdf2d::union_all(bars).intersect(dome.dilated(2)));
    canvas.part(Inks::of(Steel, 3), 1, &area(-22, -4, 23, 0).union(disc((0, -52), 3).stroke(0.7)));
    canvas.part(GILDING, 2, &area(14, -20, 23, -12).union(disc((18, -21), 3).stroke(0.6)));
    canvas.flat(GILDING, LINE, &area(18, -18, 19, -14));
}

fn relic(canvas: &mut CelCanvas) {
    canvas.part(PALE_WOOD, 1, &line(&[(20, -16), (27, -50)], 1.3, 1.3));
    canvas.part(BRIGHT_IRON, 2, &polygon(&[(14, -22), (26, -19), (23, -4), (12, -6)]));
    canvas.part(GILDING, 4, &polygon(&[(-22, -8), (-22, -28), (-8, -42), (7, -28), (7, -8)]));
    canvas.part(GILDING, 1, &line(&[(-25, -27), (-8, -43), (10, -27)], 1.6, 1.6).union(disc((-8, -47), 2.6)));
    canvas.part(Inks::of(Hex, 1), 0, &disc((-8, -26), 6).union(area(-14, -26, -1, -13)));
    canvas.part(Inks::of(Hex, 4), 2, &polygon(&[(-8, -29), (-4, -22), (-8, -15), (-12, -22)]));
    canvas.part(Inks::of(Dirt, 3), 3, &blob(&[(-34, 2), (-26, -12), (-6, -7), (16, -12), (33, 2)]));
}

fn bad_water(canvas: &mut CelCanvas) {
    let (glass, brew) = (Inks::of(Water, 4), Inks::of(Venom, 4));
    canvas.part(glass, 4, &disc((0, -17), 17).union(area(-5, -44, 6, -20)));
    canvas.dye(glass, brew, &disc((0, -17), 15).intersect(area(-20, -25, 20, 0)));
    canvas.part(glass, 1, &area(-7, -46, 8, -43));
    canvas.part(IVORY, 2, &disc((2, -14), 6));
    canvas.flat(Inks::of(Red, 4), BASE, &disc((1, -15), 2.9));
    canvas.flat(BLACK_IRON, LINE, &area(1, -17, 2, -12));
    canvas.flat(Inks::of(Water, 5), LIGHT, &lock(&[(-12, -16), (-12, -25), (-6, -30)], 0.6, 1));
    for (x, y, radius) in [(-9, -9, 1.2), (1, -50, 1.8), (8, -54, 1.2), (-5, -55, 1.0)] {
        canvas.part(brew, 0, &disc((x, y), radius));
    }
}

fn old_map(canvas: &mut CelCanvas) {
    let ink = Inks::of(Red, 3);
    canvas.part(
        PARCHMENT,
        3,
        &polygon(&[
            (-25, -44),
            (0, -41),
            (8, -45),
            (25, -44),
            (25, -5),
            (10, -7),
            (4, -12),
            (0, -5),
            (-25, -5),
        ]),
    );
    canvas.dye(PARCHMENT, Inks::of(Water, 5), &lock(&[(-24, -30), (-8, -32), (-4, -42)], 2, 1.4));
    for (x, y) in [(6, -32), (14, -34)] {
        canvas.mark(PARCHMENT, DEEP, &line(&[(x - 4, y), (x, y - 5), (x + 4, y)], 0.6, 0.6));
    }
    for (x, y) in [(-19, -12), (-14, -16), (-9, -19), (-3, -21), (3, -21)] {
        canvas.flat(ink, SHADE, &area(x, y, x + 3, y + 1));
    }
    [-4, 4]
        .into_iter()
        .for_each(|down| canvas.flat(ink, BASE, &line(&[(10, -18 - down), (18, -18 + down)], 1, 1)));
    [-27, 27].into_iter().for_each(|x| canvas.part(PARCHMENT, 2, &line(&[(x, -46), (x, -4)], 3, 3)));
}
