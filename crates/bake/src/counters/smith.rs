//! Brunna's bench: the anvil, and a rack for the gear that the monster wears.

use super::StallDrawings;
use super::parts::*;
use crate::cel::{BASE, CelCanvas, Inks, LIGHT, SHADE, area, blob, lock, pen};
use crate::palette::ColorRamp::*;
use crate::scenery::flat::shape::{Sdf2d, disc, line, oval, polygon};

const SOOT: Inks = Inks([(Stone, 0), (Stone, 0), (Stone, 1), (Stone, 2), (Stone, 3)]);
const BRICK: Inks = Inks([(Mane, 0), (Mane, 1), (Mane, 2), (Mane, 3), (Mane, 4)]);

pub(super) const STALL: StallDrawings = StallDrawings {
    canopy: beam,
    behind: rack,
    in_front: anvil,
    table_top: |canvas| {
        for x in [48, 0] {
            canvas.part(Inks::of(Stone, 4), 0, &area(x, 0, x + 47, 10));
            canvas.mark(Inks::of(Stone, 4), SHADE, &area(x, 6, x + 47, 10));
            canvas.mark(Inks::of(Stone, 4), LIGHT, &area(x, 5, x + 47, 6));
        }
    },
    table_front: |canvas| masonry(canvas, [BRICK, SOOT], (24, 12)),
};

fn beam(canvas: &mut CelCanvas) {
    chain(canvas, 70, 12, 34);
    canvas.part(BRIGHT_IRON, 1, &lock(&[(70, 33), (71, 39), (67, 43), (63, 38)], 1.3, 0.6));
    canvas.part(Inks::of(Steel, 3), 1, &oval((34, 24), (5, 6)).stroke(1.3).subtract(area(31, 26, 38, 34)));
    plank(canvas, WALNUT, (-1, -2, 96, 16));
    canvas.part(BLACK_IRON, 1, &area(8, -2, 17, 17));
    [3, 11].into_iter().for_each(|y| stud(canvas, BRIGHT_IRON, (12, y)));
}

fn hammer(canvas: &mut CelCanvas, (x, y): (i32, i32), head: i32) {
    canvas.part(PALE_WOOD, 1, &area(x - 1, y, x + 2, y + 22));
    canvas.part(BRIGHT_IRON, 2, &area(x - head, y - 3, x + head + 1, y + 4));
}

fn rack(canvas: &mut CelCanvas) {
    (0..7).for_each(|board| plank(canvas, BOG_OAK, (340 - 21 * board - 20, -96, 340 - 21 * board, 0)));
    lamplit(canvas, (194, -96, 340, 0));
    [-38, -7].into_iter().for_each(|y| plank(canvas, OAK, (193, y, 341, y + 3)));
    for x in [190, 339] {
        plank(canvas, WALNUT, (x, -130, x + 5, 0));
        [-90, -37].into_iter().for_each(|y| stud(canvas, BRIGHT_IRON, (x + 2, y)));
    }
    plank(canvas, OAK, (187, -98, 347, -93));
    plank(canvas, WALNUT, (186, -128, 348, -124));
    [(208, 6), (228, 4), (312, 7)].into_iter().for_each(|(x, head)| hammer(canvas, (x, -124), head));
    for (x, way) in [(250, -1), (250, 1), (272, -1), (272, 1)] {
        let jaw = [(x + 4 * way, -126), (x + 3 * way, -120), (x - 2 * way, -115), (x - 4 * way, -102)];
        canvas.part(Inks::of(Steel, 3), 0, &lock(&jaw, 1.2, 0.7));
    }
    canvas.part(BRIGHT_IRON, 1, &polygon(&[(288, -123), (294, -123), (293, -104), (291, -100), (289, -104)]));

    for (x, top) in [(364, -92), (373, -104), (383, -86)] {
        canvas.part(PALE_WOOD, 1, &line(&[(373, -20), (x, top)], 1.2, 1.2));
        canvas.part(
            BRIGHT_IRON,
            2,
            &polygon(&[(x, top + 3), (x - 4, top - 4), (x + (x - 373) / 5, top - 17), (x + 4, top - 4)]),
        );
    }
    barrel(canvas, (373, 2), 18, 38);

    for (x, y) in [(-50, -31), (-38, -34), (-26, -31), (-44, -38), (-31, -39)] {
        canvas.part(Inks::of(Fire, 2), 3, &disc((x, y), 6));
        canvas.flat(Inks::of(Fire, 4), BASE, &pen(&[(x - 3, y), (x - 1, y - 2), (x + 2, y - 2)]));
    }
    canvas.part(BLACK_IRON, 6, &polygon(&[(-58, -29), (-18, -29), (-24, 1), (-52, 1)]));
    canvas.part(Inks::of(Steel, 3), 1, &area(-60, -31, -15, -27));
    [-48, -38, -28]
        .into_iter()
        .for_each(|x| canvas.flat(Inks::of(Fire, 3), BASE, &area(x - 1, -20, x + 2, -10)));
}

fn anvil(canvas: &mut CelCanvas) {
    let iron = Inks::of(Steel, 3);
    let foot = [
        (118, 4),
        (120, -4),
        (134, -10),
        (138, -19),
        (130, -28),
        (170, -28),
        (162, -19),
        (166, -10),
        (180, -4),
        (182, 4),
    ];
    canvas.part(BLACK_IRON, 6, &polygon(&foot).subtract(oval((150, 5), (12, 6))));
    let horn = blob(&[(94, -39), (94, -39), (126, -39), (126, -39), (130, -25), (130, -25), (110, -28)]);
    canvas.part(iron, 4, &horn.union(polygon(&[(122, -43), (187, -43), (187, -35), (172, -26), (126, -25)])));
    canvas.flat(BRIGHT_IRON, BASE, &area(123, -43, 187, -39));
    canvas.flat(BRIGHT_IRON, LIGHT, &area(123, -40, 187, -39).union(area(98, -39, 121, -38)));
    canvas.flat(Inks::of(Fire, 3), BASE, &area(140, -43, 166, -42));
    canvas.mark(
        iron,
        SHADE,
        &Sdf2d::union_all([pen(&[(150, -35), (157, -34)]), pen(&[(134, -33), (137, -31)])]),
    );
}
