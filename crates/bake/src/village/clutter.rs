//! The small things that stand about in the scenes, each with its base at z = 0, and marks made on walls.

use super::materials::{CHALK, CLOTH, IRON};
use crate::material::{BONE, GOLD, GRASS, Material, SAND, STEEL, STRAW, VOID, WOOD};
use crate::model::Model;
use crate::scenery::cylindrical;
use crate::transform::{at, v3};

/// The points of a line, to the right and up as the viewer sees them.
pub(super) type Stroke<'a> = &'a [(i32, i32)];

/// Lines on a surface that faces +y.
pub(super) fn strokes(m: &mut Model, paint: Material, radius: f32, lines: &[Stroke]) {
    for line in lines {
        m.capsules(paint, line.iter().map(|&(right, up)| v3(-right, 0, up)), radius, radius);
    }
}

/// A word in capitals 6 units high, about the origin. Only the letters that the scenes need are known.
pub(super) fn lettering(m: &mut Model, paint: Material, word: &str) {
    for (place, letter) in (0..).zip(word.chars()) {
        let lines: &[Stroke] = match letter {
            '2' => &[&[(-2, 2), (0, 3), (2, 2), (-2, -3), (2, -3)]],
            'C' => &[&[(2, 3), (-1, 3), (-2, 0), (-1, -3), (2, -3)]],
            'E' => &[&[(2, 3), (-2, 3), (-2, -3), (2, -3)], &[(-2, 0), (1, 0)]],
            'I' => &[&[(0, 3), (0, -3)]],
            'K' => &[&[(-2, 3), (-2, -3)], &[(2, 3), (-2, 0), (2, -3)]],
            'M' => &[&[(-2, -3), (-2, 3), (0, 0), (2, 3), (2, -3)]],
            'N' => &[&[(-2, -3), (-2, 3), (2, -3), (2, 3)]],
            'O' => &[&[(-1, 3), (-2, 0), (-1, -3), (1, -3), (2, 0), (1, 3), (-1, 3)]],
            'S' => &[&[(2, 3), (-2, 2), (2, -2), (-2, -3)]],
            'T' => &[&[(-2, 3), (2, 3)], &[(0, 3), (0, -3)]],
            _ => panic!("there are no strokes for `{letter}`"),
        };
        m.within(at((3.2 * (word.len() as i32 - 1 - 2 * place) as f32, 0, 0)), |m| {
            strokes(m, paint, 0.5, lines)
        });
    }
}

/// Counting marks in fives, from the origin to the viewer's right.
pub(super) fn tally(m: &mut Model, paint: Material, fives: i32) {
    for left in (0..fives).map(|five| five * 12) {
        (0..4).for_each(|mark| strokes(m, paint, 0.42, &[&[(left + 2 * mark, 0), (left + 2 * mark, 5)]]));
        strokes(m, paint, 0.42, &[&[(left - 1, 1), (left + 7, 4)]]);
    }
}

pub(super) fn bottle(m: &mut Model, glass: Material, height: f32) {
    m.capsules(glass, [v3(0, 0, 1.5), v3(0, 0, height)], 2.4, 2.4).tone(-0.05);
    m.cone(glass, (0, 0, height + 3.6), (1.1, 0.9, 2.4));
    m.cone(SAND, (0, 0, height + 6.4), (0.9, 1, 0.7)).tone(0.2);
    m.cuboid(CHALK, (0, 2.1, height * 0.6), (1.3, 0.5, 1.4));
}

pub(super) fn jug(m: &mut Model, glaze: Material, height: f32) {
    m.ellipsoid(glaze, (0, 0, height), (3.4, 3.4, height));
    m.cone(glaze, (0, 0, 2.0 * height + 0.6), (1.5, 2.3, 1.6)).tone(0.1);
    m.capsules(glaze, [v3(1.6, 0, 2.0 * height), v3(4.8, 0, 1.7 * height), v3(3, 0, 0.8 * height)], 0.6, 0.6);
}

pub(super) fn tankard(m: &mut Model, is_full: bool) {
    m.cone(WOOD, (0, 0, 3.2), (2.8, 2.4, 3.2)).tone(0.25);
    [1.2, 5.0].into_iter().for_each(|level| _ = m.cone(STEEL, (0, 0, level), (2.9, 2.8, 0.45)));
    m.capsules(STEEL, [v3(2.4, 0, 5), v3(4.8, 0, 4.4), v3(4.6, 0, 2), v3(2.6, 0, 1.4)], 0.55, 0.55);
    if is_full {
        m.ellipsoid(CHALK, (0, 0, 6.8), (3, 3, 1.8)).bump(0.4, 0.9);
        m.capsules(CHALK, [v3(-1, 2.4, 6), v3(-1, 2.7, 3.6)], 0.8, 0.6);
    }
}

pub(super) fn plate(m: &mut Model, glaze: Material) {
    m.cone(BONE, 0, (4.4, 4.6, 0.4)).tone(0.2);
    m.cone(glaze, (0, 0, 0.2), (2.8, 2.8, 0.4));
}

pub(super) fn bowl(m: &mut Model) {
    m.cone(WOOD, (0, 0, 1.6), (2.6, 5, 1.6)).tone(0.36);
    m.cone(WOOD, (0, 0, 3.1), (4, 4, 0.25)).tone(-0.14);
}

/// Upright, with its bowl on top.
pub(super) fn spoon(m: &mut Model) {
    m.capsules(STEEL, [v3(0, 0, 0), v3(0, 0, 8)], 0.7, 0.55).tone(0.4);
    m.ellipsoid(STEEL, (0, 0, 10), (1.9, 0.7, 2.6)).tone(0.4);
}

pub(super) fn sack(m: &mut Model) {
    m.ellipsoid(CLOTH, (0, 0, 8), (10, 8.5, 10)).bump(0.9, 0.25);
    m.cone(CLOTH, (0, 0, 20), (1.6, 4.4, 3)).bump(0.6, 0.7).tone(0.1);
    m.cone(WOOD, (0, 0, 18), (2.8, 2.8, 0.7)).tone(-0.1);
}

pub(super) fn rope_coil(m: &mut Model) {
    let turns =
        (0..40).map(|step| cylindrical(step * 36, 10.0 - 0.06 * step as f32, 1.0 + 0.17 * step as f32));
    m.capsules(SAND, turns, 1.1, 1.1).tone(0.22);
    m.cone(VOID, (0, 0, 2), (6.5, 6.5, 2));
}

/// Hangs down from the origin.
pub(super) fn chain(m: &mut Model, links: i32) {
    for link in 0..links {
        m.ellipsoid(IRON, (0, 0, -4 * link), (1.5, 0.6, 2.6)).rotated((0, 0, 90 * link)).tone(0.14);
    }
}

/// Long grass, with a flower or two.
pub(super) fn tufts(m: &mut Model, radius: f32) {
    for blade in 0..10 {
        let foot = cylindrical(blade * 137, m.random.between(0, radius), 0);
        let (tip, tone) = (foot * 1.4 + v3(1, 0, m.random.between(4, 9)), m.random.between(0.1, 0.36));
        m.capsules(if blade % 3 == 0 { STRAW } else { GRASS }, [foot, tip], 0.75, 0.3).tone(tone);
        if tone > 0.335 {
            m.ellipsoid(if blade % 2 == 0 { CHALK } else { GOLD }, tip, 0.9).tone(0.3);
        }
    }
}
