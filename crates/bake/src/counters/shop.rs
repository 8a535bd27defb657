//! Snick's cart: an awning, two shelves, and the junk that he has not priced yet.

use super::StallDrawings;
use super::parts::*;
use crate::cel::{CelCanvas, DEEP, Inks, LIGHT, SHADE, area, blob, pen};
use crate::palette::ColorRamp::*;
use crate::scenery::flat::shape::{disc, line, oval, polygon};

pub(super) const STALL: StallDrawings = StallDrawings {
    canopy: awning,
    behind: shelves,
    in_front: takings,
    table_top: wooden_top,
    table_front: |canvas| boarded_front(canvas, WALNUT),
};

fn awning(canvas: &mut CelCanvas) {
    for stripe in (0..4).rev() {
        let (cloth, x) = ([Inks::of(Red, 3), Inks::of(Wool, 4)][stripe as usize % 2], 24 * stripe);
        let flap = area(x, -9, x + 23, 17).union(oval((x + 11, 17), (11.5, 9)));
        canvas.part(cloth, 3, &flap);
        canvas.mark(cloth, SHADE, &area(x, 0, x + 23, 4));
        canvas.mark(cloth, DEEP, &area(x, 10, x + 23, 11));
        canvas.mark(cloth, LIGHT, &area(x, 11, x + 20, 12));
        canvas.dye(
            cloth,
            GILDING,
            &oval((x + 11, 14), (14, 9)).stroke(0.6).intersect(area(x, 18, x + 23, 30)),
        );
        canvas.part(GILDING, 1, &polygon(&[(x + 11, 26), (x + 13, 32), (x + 9, 32)]));
    }
}

fn shelves(canvas: &mut CelCanvas) {
    [-10, 343].into_iter().for_each(|x| plank(canvas, WALNUT, (x, -240, x + 8, 0)));
    (0..12).for_each(|board| plank(canvas, BOG_OAK, (100 + 20 * board, -94, 119 + 20 * board, 0)));
    lamplit(canvas, (100, -94, 340, 0));
    for y in [-61, -15] {
        canvas.darken(&area(100, y, 340, y + 8));
        plank(canvas, PALE_WOOD, (99, y, 341, y + 4));
    }
    [95, 340].into_iter().for_each(|x| plank(canvas, OAK, (x, -94, x + 4, 0)));
    plank(canvas, OAK, (92, -98, 347, -93));
    for (x, ramp, half, height) in [
        (106, Ghost, 5, 19),
        (118, Hex, 6, 13),
        (232, Rust, 5, 22),
        (244, Spirit, 4, 15),
        (330, Venom, 6, 17),
    ] {
        bottle(canvas, ramp, (x, -99), half, height);
    }
    for (row, (ramp, right)) in (0..).zip([(Blue, 0), (Red, 3), (Pine, 1)]) {
        let (x, y) = (142 + right, -104 - 6 * row);
        canvas.part(Inks::of(ramp, 3), 1, &area(x, y, x + 26, y + 5));
        canvas.flat(IVORY, SHADE, &area(x + 3, y + 1, x + 26, y + 4));
    }
    skull(canvas, (196, -99));
    candle(canvas, (196, -114), 6);
    sack(canvas, (276, -100), 9);
    canvas.part(BRIGHT_IRON, 4, &disc((305, -107), 9).union(area(296, -107, 315, -99)));
    canvas.flat(BLACK_IRON, DEEP, &area(298, -107, 311, -105).union(area(303, -107, 305, -100)));

    for (x, length, lean) in [(-42, 34, -9), (-33, 44, 1), (-25, 29, 7)] {
        sword(canvas, (x, -30), length, lean);
    }
    barrel(canvas, (-33, 2), 18, 40);
    sack(canvas, (-62, 0), 12);
    plank(canvas, WALNUT, (-40, -148, -9, -144));
    chain(canvas, -32, -144, -130);
    lantern(canvas, (-32, -96));

    plank(canvas, OAK, (356, -30, 396, 0));
    [356, 391].into_iter().for_each(|x| plank(canvas, PALE_WOOD, (x, -30, x + 5, 0)));
    canvas.part(PALE_WOOD, 1, &line(&[(363, -4), (388, -27)], 2, 2));
    let shield = blob(&[
        (360, -62),
        (360, -62),
        (388, -64),
        (388, -64),
        (390, -42),
        (376, -30),
        (376, -30),
        (360, -42),
    ]);
    canvas.part(Inks::of(Blue, 3), 4, &shield);
    canvas.dye(Inks::of(Blue, 3), GILDING, &line(&[(358, -58), (375, -43), (391, -60)], 2.4, 2.4));
    canvas.flat(HEMP, DEEP, &pen(&[(351, -140), (362, -134), (364, -90)]));
    for (x, y) in [(361, -122), (367, -115), (360, -108), (367, -101), (363, -92)] {
        canvas.part(
            Inks::of(Wheat, 4),
            2,
            &disc((x, y), 4.2).union(polygon(&[(x - 2, y - 3), (x, y - 8), (x + 2, y - 3)])),
        );
    }
}

fn takings(canvas: &mut CelCanvas) {
    for (x, y, count) in [(2, 3, 5), (11, 4, 3), (-6, 4, 2), (84, 3, 4), (75, 4, 1)] {
        coins(canvas, (x, y), count);
    }
}
