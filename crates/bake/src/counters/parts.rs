//! The materials and the small things that several counters share. A thing's `x`, `y` is the middle of its foot.

use crate::cel::{BASE, CelCanvas, DEEP, Inks, LIGHT, LINE, SHADE, area, blob, lock, pen};
use crate::noise::hash_2d;
use crate::palette::ColorRamp::{self, *};
use crate::portraits::candle_flame;
use crate::scenery::flat::shape::{Sdf2d, disc, line, oval, polygon};

pub(super) const PALE_WOOD: Inks = Inks::of(Wood, 5);
pub(super) const OAK: Inks = Inks::of(Wood, 4);
pub(super) const WALNUT: Inks = Inks::of(Wood, 3);
pub(super) const BOG_OAK: Inks = Inks([(Wood, 0), (Wood, 0), (Wood, 1), (Wood, 2), (Wood, 3)]);
pub(super) const BLACK_IRON: Inks = Inks([(Steel, 0), (Steel, 0), (Steel, 1), (Steel, 2), (Steel, 3)]);
pub(super) const BRIGHT_IRON: Inks = Inks::of(Steel, 4);
pub(super) const GILDING: Inks = Inks::of(Gold, 4);
pub(super) const IVORY: Inks = Inks::of(Bone, 5);
pub(super) const HEMP: Inks = Inks::of(Sand, 4);

/// Left, top, right and bottom.
pub(super) type Edges = (i32, i32, i32, i32);

/// A board, with its grain along its length.
pub(super) fn plank(canvas: &mut CelCanvas, wood: Inks, (left, top, right, bottom): Edges) {
    let is_upright = bottom - top > right - left;
    canvas.part(wood, 1, &area(left, top, right, bottom));
    canvas.each(|at, under| {
        let is_inside = at.x > left && at.x < right - 1 && at.y > top && at.y < bottom - 1;
        let (along, across) = if is_upright { (at.y, at.x) } else { (at.x, at.y) };
        let streak = hash_2d((along + 7 * across * across).div_euclid(12), across + 31 * left);
        match under {
            Some((inks, BASE)) if is_inside && streak < -0.6 => Some((inks, SHADE)),
            other => other,
        }
    });
}

pub(super) fn stud(canvas: &mut CelCanvas, metal: Inks, (x, y): (i32, i32)) {
    canvas.flat(metal, LINE, &area(x, y, x + 3, y + 3));
    canvas.flat(metal, BASE, &area(x - 1, y - 1, x + 2, y + 2));
    canvas.flat(metal, LIGHT, &area(x - 1, y - 1, x + 1, y + 1));
}

/// Darkens what is drawn within `edges` toward its sides, in dithered steps, as if one lamp hung over its middle.
pub(super) fn lamplit(canvas: &mut CelCanvas, (left, top, right, bottom): Edges) {
    let reach = Sdf2d::new(move |at| {
        let across = (at.x - (left + right) as f32 / 2.0) / (right - left) as f32;
        let down = (at.y - (top + bottom) as f32 / 2.0) / (bottom - top) as f32;
        let dither = [0.0, 0.5, 0.75, 0.25][(at.x as i32 & 1) as usize + 2 * (at.y as i32 & 1) as usize];
        0.4 + 0.1 * dither - across.hypot(0.6 * down)
    });
    canvas.darken(&reach.intersect(area(left, top, right, bottom)));
}

pub(super) fn barrel(canvas: &mut CelCanvas, (x, y): (i32, i32), half: i32, height: i32) {
    let (top, waist) = (y - height, y - height / 2);
    let side =
        |way: i32| [(x + way * (half - 3), top), (x + way * (half + 2), waist), (x + way * (half - 3), y)];
    let ([a, b, c], [d, e, f]) = (side(-1), side(1));
    let body = blob(&[a, a, b, c, c, f, f, e, d, d]);
    canvas.part(OAK, half / 2, &body);
    for stave in [-2, -1, 0, 1, 2] {
        let (end, middle) = (x + stave * (half - 3) / 3, x + stave * (half + 3) / 3);
        canvas.mark(OAK, DEEP, &pen(&[(end, top), (middle, waist), (end, y)]));
    }
    for hoop in [top + height / 5, y - height / 5] {
        let band = lock(&[(x - half - 2, hoop - 1), (x, hoop + 3), (x + half + 2, hoop - 1)], 1.5, 1.5);
        canvas.part(Inks::of(Steel, 3), 0, &band.intersect(body.clone().dilated(1)));
    }
}

pub(super) fn candle(canvas: &mut CelCanvas, (x, y): (i32, i32), height: i32) {
    canvas.part(IVORY, 2, &area(x - 2, y - height, x + 3, y).union(oval((x, y - 1), (5, 2))));
    canvas.mark(IVORY, LIGHT, &line(&[(x, y - height), (x, y - height + 4)], 0.6, 0.6));
    candle_flame(canvas, (x, y - height - 1), 9, 1);
}

pub(super) fn coins(canvas: &mut CelCanvas, (x, y): (i32, i32), count: i32) {
    canvas.part(GILDING, 2, &area(x - 4, y - 2 * count - 1, x + 4, y));
    (0..count).for_each(|coin| {
        canvas.mark(GILDING, DEEP, &area(x - 3 + coin % 2, y - 2 * coin - 1, x + 4, y - 2 * coin))
    });
}

pub(super) fn bottle(canvas: &mut CelCanvas, ramp: ColorRamp, (x, y): (i32, i32), half: i32, height: i32) {
    let (glass, shoulder) = (Inks::of(ramp, 3), y - height * 3 / 5);
    canvas.part(PALE_WOOD, 0, &area(x - 1, y - height - 3, x + 2, y - height));
    let body = area(x - half + 2, shoulder + 2, x + half - 1, y - 2).dilated(2);
    canvas.part(glass, 3, &body.union(area(x - 1, y - height, x + 2, y - 2)));
    canvas.flat(Inks::of(ramp, 5), LIGHT, &area(x - half + 2, shoulder + 2, x - half + 3, shoulder + 6));
}

pub(super) fn skull(canvas: &mut CelCanvas, (x, y): (i32, i32)) {
    canvas.part(IVORY, 3, &oval((x, y - 9), (7.4, 6.4)).union(area(x - 4, y - 6, x + 5, y)));
    [x - 3, x + 3].into_iter().for_each(|x| canvas.flat(IVORY, LINE, &disc((x, y - 8), 1.8)));
    [x - 2, x, x + 2].into_iter().for_each(|x| canvas.flat(IVORY, DEEP, &area(x, y - 3, x + 1, y)));
}

pub(super) fn chain(canvas: &mut CelCanvas, x: i32, top: i32, bottom: i32) {
    let iron = Inks::of(Steel, 3);
    canvas.flat(iron, LINE, &area(x - 1, top, x + 2, bottom));
    let links = (top..bottom - 3)
        .step_by(7)
        .map(|y| oval((x, y + 2), (2.4, 3.2)).subtract(area(x, y + 1, x + 1, y + 4)));
    canvas.part(iron, 1, &Sdf2d::union_all(links));
}

pub(super) fn lantern(canvas: &mut CelCanvas, (x, y): (i32, i32)) {
    let glass = Inks::of(Fire, 4);
    canvas.part(BLACK_IRON, 1, &disc((x, y - 33), 3).stroke(0.6));
    canvas.part(glass, 0, &polygon(&[(x - 8, y - 22), (x + 8, y - 22), (x + 6, y - 3), (x - 6, y - 3)]));
    canvas.flat(glass, LIGHT, &oval((x, y - 12), (4.4, 6.4)));
    canvas.flat(Inks::of(Fire, 5), LIGHT, &oval((x, y - 11), (1.8, 3.6)));
    [-1, 1]
        .into_iter()
        .for_each(|way| canvas.flat(BLACK_IRON, SHADE, &pen(&[(x + 4 * way, y - 22), (x + 3 * way, y - 3)])));
    canvas.part(BLACK_IRON, 1, &area(x - 7, y - 3, x + 8, y));
    canvas.part(BLACK_IRON, 2, &polygon(&[(x - 10, y - 22), (x, y - 31), (x + 10, y - 22)]));
}

/// It stands on its point, and leans by `lean` pixels at the hilt.
pub(super) fn sword(canvas: &mut CelCanvas, (x, y): (i32, i32), length: i32, lean: i32) {
    let (guard, pommel) = ((x + lean, y - length), (x + lean + lean * 11 / length, y - length - 11));
    canvas.part(BRIGHT_IRON, 2, &line(&[(x, y), guard], 1.6, 2.4));
    canvas.part(Inks::of(Red, 2), 1, &line(&[guard, pommel], 1.3, 1.3));
    let tilt = lean * 7 / length;
    canvas.part(GILDING, 1, &line(&[(guard.0 - 7, guard.1 - tilt), (guard.0 + 7, guard.1 + tilt)], 1.2, 1.2));
    canvas.part(GILDING, 1, &disc(pommel, 2.2));
}

pub(super) fn sack(canvas: &mut CelCanvas, (x, y): (i32, i32), half: i32) {
    let neck = y - 2 * half;
    canvas.part(
        HEMP,
        2,
        &polygon(&[(x - 2, neck + 2), (x - 7, neck - 6), (x + 6, neck - 7), (x + 3, neck + 2)]),
    );
    canvas.part(
        HEMP,
        half / 2,
        &blob(&[
            (x - 3, neck),
            (x + 3, neck),
            (x + half + 2, y - half),
            (x + half + 1, y + 2),
            (x - half - 1, y + 2),
            (x - half - 2, y - half),
        ]),
    );
    [-4, 3].into_iter().for_each(|right| {
        canvas.mark(
            HEMP,
            DEEP,
            &pen(&[(x + right / 3, neck + 2), (x + right, neck + 7), (x + right * 3 / 2, neck + half)]),
        )
    });
    canvas.part(Inks::of(Red, 3), 0, &area(x - 4, neck - 1, x + 5, neck + 1));
}

pub(super) fn tankard(canvas: &mut CelCanvas, (x, y): (i32, i32)) {
    canvas.part(BRIGHT_IRON, 1, &oval((x + 7, y - 8), (4, 4.5)).stroke(0.8));
    canvas.part(OAK, 3, &area(x - 6, y - 16, x + 7, y));
    [y - 12, y - 4].into_iter().for_each(|y| canvas.dye(OAK, BRIGHT_IRON, &area(x - 7, y, x + 8, y + 2)));
    canvas.part(
        Inks::of(Wool, 5),
        1,
        &Sdf2d::union_all(
            [(-4, -17), (1, -18), (5, -16), (-5, -14)].map(|(right, up)| disc((x + right, y + up), 2.8)),
        ),
    );
}

/// A table's top, as a tile.
pub(super) fn wooden_top(canvas: &mut CelCanvas) {
    plank(canvas, PALE_WOOD, (0, 0, 95, 6));
    plank(canvas, OAK, (0, 6, 95, 10));
    canvas.flat(PALE_WOOD, LIGHT, &area(0, 5, 95, 6));
}

/// Upright boards, as a tile.
pub(super) fn boarded_front(canvas: &mut CelCanvas, wood: Inks) {
    (0..4).for_each(|board| plank(canvas, wood, (24 * board, -96, 24 * board + 23, 192)));
}

/// Courses of blocks of this size, as a tile.
pub(super) fn masonry(canvas: &mut CelCanvas, stones: [Inks; 2], (width, height): (i32, i32)) {
    for (row, column) in
        (0..96 / height).rev().flat_map(|row| (0..96 / width).map(move |column| (row, column)))
    {
        let (x, y) = (column * width + row % 2 * width / 2, row * height);
        let stone = stones[usize::from(hash_2d(column, row) > 0.3)];
        canvas.flat(stone, LINE, &area(x, y, x + width, y + height));
        canvas.flat(stone, SHADE, &area(x + 1, y + 1, x + width, y + height));
        canvas.flat(stone, LIGHT, &area(x + 1, y + 1, x + width - 2, y + 2));
        canvas.flat(stone, BASE, &area(x + 1, y + 2, x + width - 1, y + height - 2));
        let chip = x + 3 + (hash_2d(row, column + 9).abs() * (width - 10) as f32) as i32;
        canvas.mark(stone, SHADE, &area(chip, y + height / 2, chip + 4, y + height / 2 + 1));
    }
}
