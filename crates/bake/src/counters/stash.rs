//! The monster's chest, open on a ledge of its lair.

use super::StallDrawings;
use super::parts::*;
use crate::cel::{CelCanvas, DEEP, Inks, LIGHT, SHADE, area, blob, lock};
use crate::palette::ColorRamp::*;
use crate::scenery::flat::shape::{disc, oval, polygon};

const ROCK: Inks = Inks([(Heath, 0), (Heath, 0), (Heath, 1), (Heath, 2), (Heath, 3)]);
const VELVET: Inks = Inks([(Red, 0), (Red, 0), (Red, 0), (Red, 1), (Red, 2)]);

pub(super) const STALL: StallDrawings = StallDrawings {
    canopy: stalactites,
    behind: chest,
    in_front: |canvas| {
        candle(canvas, (4, 4), 12);
        coins(canvas, (84, 4), 2);
    },
    table_top: |canvas| {
        let ledge = Inks::of(Heath, 3);
        canvas.part(
            ledge,
            3,
            &polygon(&[(-9, -2), (105, -2), (105, 9), (96, 9), (70, 11), (52, 8), (25, 11), (0, 9), (-9, 9)])
                .intersect(area(-1, -2, 97, 20)),
        );
        canvas.mark(ledge, LIGHT, &area(0, 0, 96, 1));
        canvas.part(Inks::of(Sedge, 4), 1, &blob(&[(14, -1), (46, -1), (42, 6), (33, 4), (28, 9), (20, 5)]));
    },
    table_front: |canvas| {
        masonry(canvas, [ROCK, Inks([(Heath, 0), (Heath, 0), (Hide, 0), (Heath, 1), (Heath, 2)])], (48, 24))
    },
};

fn stalactites(canvas: &mut CelCanvas) {
    for (x, half, length) in [(78, 8, 27), (58, 6, 19), (37, 10, 38), (14, 7, 23)] {
        canvas.part(
            ROCK,
            3,
            &polygon(&[
                (x - half, 4),
                (x + half, 4),
                (x + half / 3, length * 2 / 3),
                (x, length),
                (x - half / 2, length / 2),
            ]),
        );
    }
    [84, 60, 36, 12].into_iter().for_each(|x| canvas.part(ROCK, 4, &oval((x, 0), (15, 8 + x % 5))));
}

fn mushroom(canvas: &mut CelCanvas, (x, y): (i32, i32), height: i32, half: i32) {
    let (cap, top) = (Inks::of(Ghost, 3), y - height);
    canvas.part(Inks::of(Elven, 4), 2, &lock(&[(x + 3, y), (x - 1, y - height / 2), (x, top)], 3, 2));
    canvas.part(
        cap,
        3,
        &oval((x, top), (half, half * 4 / 5)).subtract(area(x - 30, top + 2, x + 30, y + 30)),
    );
    for (right, up) in [(-5, 3), (0, 5), (5, 2)] {
        canvas.flat(Inks::of(Ghost, 5), LIGHT, &disc((x + right * half / 10, top - up * half / 10), 1.1));
    }
}

fn chest(canvas: &mut CelCanvas) {
    let lid = blob(&[
        (93, 9),
        (93, 9),
        (93, -108),
        (93, -108),
        (120, -132),
        (320, -132),
        (347, -108),
        (347, -108),
        (347, 9),
        (347, 9),
    ]);
    let lid = lid.intersect(area(0, -200, 400, 0));
    canvas.part(OAK, 3, &lid);
    [-122, -114].into_iter().for_each(|y| canvas.mark(OAK, DEEP, &area(95, y, 346, y + 1)));
    for x in [132, 300] {
        canvas.part(BLACK_IRON, 1, &area(x, -140, x + 10, -104).intersect(lid.clone().dilated(1)));
        [-120, -111].into_iter().for_each(|y| stud(canvas, GILDING, (x + 4, y)));
    }
    for (x, y) in [(170, -126), (177, -127), (184, -126)] {
        canvas.mark(OAK, LIGHT, &lock(&[(x, y), (x - 2, y + 8), (x - 7, y + 15)], 1, 0.4));
    }
    canvas.part(GILDING, 2, &blob(&[(209, -128), (231, -128), (231, -112), (220, -104), (209, -112)]));
    canvas.flat(BLACK_IRON, DEEP, &disc((220, -119), 2.4).union(area(219, -119, 222, -112)));
    canvas.part(VELVET, 0, &area(99, -104, 341, 0));
    lamplit(canvas, (99, -104, 341, 0));
    (1..8).for_each(|column| canvas.flat(WALNUT, SHADE, &area(99 + 30 * column, -104, 101 + 30 * column, 0)));
    (1..4).for_each(|row| canvas.flat(WALNUT, LIGHT, &area(99, -105 + 26 * row, 341, -104 + 26 * row)));
    for (x, y) in [94, 344].into_iter().flat_map(|x| [-100, -68, -36, -6].map(|y| (x, y))) {
        stud(canvas, GILDING, (x + 1, y));
    }

    for (x, height, half) in [(-48, 50, 17), (-24, 28, 12), (-62, 16, 9), (386, 40, 14)] {
        mushroom(canvas, (x, 1), height, half);
    }
    sack(canvas, (366, 0), 13);
    skull(canvas, (388, 1));
}
