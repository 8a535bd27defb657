//! The monster and its mother.

use glam::vec2;

use super::features::{DrawnEye, DrawnMouth, DrawnTeeth, creases, dots};
use super::{Expression, PortraitMood};
use crate::cel::{CelCanvas, DEEP, Inks, LIGHT, LINE, SHADE, blob, lock};
use crate::palette::ColorRamp::*;
use crate::scenery::flat::shape::oval;

const HORN: Inks = Inks::of(Bone, 4);

pub(super) fn duskmaw(canvas: &mut CelCanvas, face: Expression) {
    let (hide, mane) = (Inks::of(Hide, 3), Inks::of(Mane, 4));
    shoulders(canvas, hide);
    face.head(canvas, |canvas| {
        for tuft in [
            [(38, 28), (33, 17), (35, 11)],
            [(60, 28), (64, 18), (63, 11)],
            [(44, 26), (42, 14), (44, 6)],
            [(55, 26), (57, 15), (55, 7)],
            [(49, 27), (50, 14), (49, 3)],
        ] {
            canvas.part(mane, 2, &lock(&tuft, 5.4, 0.6));
        }
        horn(canvas, &[(68, 34), (86, 30), (92, 14), (82, 3)], 6.0);
        horn(canvas, &[(30, 34), (10, 30), (3, 14), (14, 3)], 6.6);
        head(canvas, hide, face, 0.08, Inks::of(Fire, 4));
    });
}

/// She is greyer and heavier-lidded, with a broken horn and heather in her mane.
pub(super) fn mother(canvas: &mut CelCanvas, face: Expression) {
    let (hide, mane) = (Inks::of(Heath, 3), Inks::of(Wool, 4));
    shoulders(canvas, hide);
    face.head(canvas, |canvas| {
        for (reach, drop) in [(44, 80), (38, 92), (30, 98)] {
            for side in [1, -1] {
                canvas.part(
                    mane,
                    3,
                    &lock(
                        &[
                            (49 + 10 * side, 24),
                            (49 + (reach - 8) * side, 36),
                            (49 + reach * side, drop - 22),
                            (49 + (reach - 3) * side, drop),
                        ],
                        9,
                        1,
                    ),
                );
            }
        }
        horn(canvas, &[(66, 32), (82, 28), (88, 16)], 7.0);
        canvas.part(HORN, 2, &blob(&[(82, 20), (83, 12), (83, 12), (87, 15), (91, 10), (91, 10), (92, 22)]));
        horn(canvas, &[(32, 32), (10, 30), (2, 12), (16, 2), (26, 7)], 7.6);
        head(canvas, hide, face, 0.3, Inks::of(Gold, 4));
        creases(canvas, hide, LIGHT, &[&[(64, 52), (69, 60)], &[(68, 50), (72, 57)]]);
        creases(
            canvas,
            hide,
            DEEP,
            &[&[(28, 46), (32, 46)], &[(28, 51), (33, 49)], &[(40, 59), (51, 61), (62, 58)]],
        );
        for tuft in
            [[(50, 17), (62, 19), (70, 29)], [(48, 17), (36, 19), (28, 30)], [(49, 15), (50, 22), (47, 28)]]
        {
            canvas.part(mane, 2, &lock(&tuft, 5, 0.8));
        }
        canvas.part(Inks::of(Hex, 3), 1, &dots(&[(30, 20), (34, 16), (27, 24), (38, 14), (35, 21)], 1.6));
    });
}

fn shoulders(canvas: &mut CelCanvas, hide: Inks) {
    canvas.part(hide, 8, &blob(&[(-8, 112), (-4, 72), (24, 60), (72, 60), (99, 72), (103, 112)]));
    creases(canvas, hide, DEEP, &[&[(17, 78), (20, 88), (17, 96)], &[(80, 78), (77, 88), (80, 96)]]);
    canvas.mark(hide, SHADE, &dots(&[(6, 80), (11, 76), (10, 85), (86, 78)], 1.3));
}

fn horn(canvas: &mut CelCanvas, spine: &[(i32, i32)], root: f32) {
    let (x, y) = spine[0];
    canvas.part(HORN, 3, &lock(spine, root, if spine.len() > 3 { 0.7 } else { 4.0 }));
    for radius in [11, 16, 21] {
        canvas.mark(HORN, DEEP, &oval((x, y), (radius, radius)).stroke(0.5));
    }
}

fn head(canvas: &mut CelCanvas, hide: Inks, face: Expression, droop: f32, iris: Inks) {
    for side in [1, -1] {
        canvas.part(
            hide,
            2,
            &lock(&[(49 + 24 * side, 48), (49 + 32 * side, 47), (49 + 38 * side, 41)], 5, 0.6),
        );
    }
    let chin = 88 + 2 * face.jaw;
    canvas.part(
        hide,
        6,
        &blob(&[
            (28, 22),
            (50, 17),
            (72, 22),
            (75, 48),
            (82, 68),
            (72, chin),
            (30, chin),
            (17, 68),
            (24, 48),
        ]),
    );
    canvas.mark(hide, LIGHT, &oval((29, 58), (4, 2)));
    canvas.flat(hide, LINE, &dots(&[(48, 62), (47, 63), (54, 62), (55, 63)], 0.6));
    DrawnMouth { teeth: DrawnTeeth::Fangs(8.0), gape: 2.0, ..DrawnMouth::human((51, 72), 21.0, 3.0, 0.0) }
        .draw(canvas, hide, face);
    for (x, side) in [(28, -1), (73, 1)] {
        canvas.part(HORN, 2, &lock(&[(x, 79 + face.jaw), (x + 3 * side, 72), (x + 2 * side, 64)], 3, 0.6));
    }
    let eye = DrawnEye {
        at: vec2(51.0, 44.0),
        radii: vec2(16.0, 12.0),
        inward: 0.0,
        droop,
        iris,
        iris_radius: 10.4,
        is_slit: true,
    };
    eye.draw(canvas, hide, face);
    let [ends, middle] = match face.feeling {
        PortraitMood::Calm => [35, 27],
        PortraitMood::Glad => [35, 24],
        PortraitMood::Cross => [28, 41],
        PortraitMood::Sad => [40, 26],
        PortraitMood::Shocked => [31, 21],
    };
    let between = (ends + middle) / 2 - 2;
    canvas.part(
        hide,
        1,
        &lock(&[(32, ends), (41, between), (51, middle), (61, between), (70, ends)], 2.4, 2.4),
    );
}
