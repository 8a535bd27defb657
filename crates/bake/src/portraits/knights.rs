//! The two of the Lamp who talk: the Marshal, and the boy on sentry duty.

use super::features::{
    BLACK, BLUSH, BRASS, DrawnEye, DrawnMouth, FAIR, IRON, LINEN, SCARLET, creases, dots, ear, nose,
};
use super::residents::candle_flame;
use super::{Expression, PortraitMood};
use crate::cel::{BASE, CelCanvas, DEEP, Inks, LIGHT, LINE, SHADE, area, blob, lock};
use crate::palette::ColorRamp::*;
use crate::scenery::flat::shape::{disc, line, oval, polygon};

/// His visor hides all but a tired pair of eyes and a mouth, and his lamp lights him from below.
pub(super) fn marshal(canvas: &mut CelCanvas, face: Expression) {
    let skin = Inks([(Mane, 1), (Mane, 3), (Mane, 5), (Mane, 6), (Dusk, 6)]);
    let (steel, lit) = (Inks::of(Steel, 3), Inks([(Gold, 0), (Gold, 3), (Gold, 4), (Gold, 5), (Gold, 6)]));
    canvas.part(LINEN, 6, &blob(&[(10, 112), (14, 74), (48, 62), (82, 74), (86, 112)]));
    for (x, turn) in [(83, 24), (13, -24)] {
        for down in [14, 7, 0] {
            canvas.part(
                BRASS,
                4,
                &oval((0, 0), (17, 9)).rotated(turn).translated((x + turn * down / 70, 76 + down)),
            );
        }
    }
    canvas.part(steel, 3, &blob(&[(28, 64), (70, 64), (72, 82), (50, 90), (27, 82)]));
    face.head(canvas, |canvas| {
        for (x, top) in [(26, 9), (74, 9), (37, 4), (63, 4), (50, 1)] {
            canvas.part(
                BRASS,
                2,
                &polygon(&[
                    ((x + 50) / 2 + (x - 50) / 4 - 5, 26),
                    (x, top),
                    ((x + 50) / 2 + (x - 50) / 4 + 5, 26),
                ]),
            );
        }
        canvas.part(
            steel,
            7,
            &blob(&[(27, 20), (50, 16), (73, 20), (75, 50), (73, 72), (52, 83), (28, 72), (25, 50)]),
        );
        canvas.dye(steel, lit, &oval((51, 88), (30, 20)));
        let opening =
            polygon(&[(32, 35), (71, 35), (71, 48), (62, 51), (63, 76), (42, 76), (42, 51), (32, 48)]);
        canvas.flat(BRASS, SHADE, &opening.clone().dilated(2));
        canvas.flat(BLACK, LINE, &opening.clone().dilated(1));
        canvas.flat(skin, BASE, &opening);
        canvas.mark(skin, DEEP, &area(0, 0, 96, 50));
        canvas.mark(skin, SHADE, &area(0, 50, 96, 58));
        canvas.mark(skin, LIGHT, &oval((52, 75), (7, 3)));
        for eye in DrawnEye::pair((42, 43), 21, (5, 3.6), 0.3, Inks::of(Steel, 4)) {
            eye.draw(canvas, skin, face);
            canvas.mark(skin, LINE, &eye.brow(face, 1.5, 1.2));
        }
        DrawnMouth::human((52, 65), 6.5, -1.0, 0.0).draw(canvas, skin, face);
        canvas.part(steel, 1, &polygon(&[(50, 30), (55, 30), (55, 53), (52, 57), (50, 53)]));
        canvas.part(BRASS, 2, &lock(&[(26, 28), (50, 25), (74, 28)], 3, 3));
        canvas.flat(Inks::of(Fire, 3), BASE, &dots(&[(36, 27), (51, 26), (65, 27)], 1.5));
        canvas.mark(steel, DEEP, &dots(&[(32, 56), (36, 57), (32, 61), (36, 62), (68, 57), (68, 62)], 0.9));
    });
    candle_flame(canvas, (50, 99), 14, face.jaw - 1);
}

pub(super) fn sentry(canvas: &mut CelCanvas, face: Expression) {
    let (skin, hair) = (FAIR, Inks::of(Wheat, 4));
    canvas.part(Inks::of(Wood, 4), 1, &line(&[(86, 99), (87, 22)], 1.6, 1.6));
    canvas.part(IRON, 2, &polygon(&[(87, 2), (91, 17), (87, 25), (83, 17)]));
    canvas.part(LINEN, 5, &blob(&[(18, 112), (22, 86), (40, 79), (60, 79), (76, 86), (80, 112)]));
    canvas.dye(LINEN, SCARLET, &area(42, 0, 58, 96));
    canvas.part(skin, 3, &area(44, 66, 56, 83));
    canvas.part(Inks::of(Steel, 3), 2, &lock(&[(34, 80), (50, 88), (66, 80)], 3, 3));
    face.head(canvas, |canvas| {
        ear(canvas, skin, (72, 52), 6);
        ear(canvas, skin, (28, 53), 7);
        canvas.part(skin, 3, &blob(&[(32, 30), (70, 30), (70, 56), (64, 70), (53, 78), (40, 71), (32, 58)]));
        canvas.mark(skin, DEEP, &dots(&[(38, 58), (41, 60), (43, 57), (63, 58), (66, 57)], 0.5));
        nose(canvas, skin, (54, 58), 3);
        canvas.dye(skin, BLUSH, &disc((54, 58), 3));
        DrawnMouth::human((52, 68), 5.0, -1.0, 0.6).draw(canvas, skin, face);
        let worried = if face.feeling == PortraitMood::Calm {
            Expression { feeling: PortraitMood::Sad, ..face }
        } else {
            face
        };
        for eye in DrawnEye::pair((42, 50), 20, (5, 4.6), 0.0, Inks::of(Blue, 4)) {
            eye.draw(canvas, skin, face);
            canvas.flat(hair, DEEP, &eye.brow(worried, 2.0, 1.0));
        }
        canvas.part(hair, 1, &lock(&[(35, 36), (30, 42), (31, 48)], 4, 0.6));
        canvas.part(IRON, 8, &blob(&[(20, 38), (21, 14), (48, 5), (73, 16), (76, 44)]));
        canvas.mark(IRON, LIGHT, &lock(&[(29, 26), (31, 17), (39, 12)], 1.6, 0.6));
        canvas.part(Inks::of(Steel, 3), 2, &lock(&[(16, 35), (48, 35), (79, 44)], 3, 3));
        candle_flame(canvas, (52, 29), 13, 1);
        creases(canvas, IRON, DEEP, &[&[(46, 30), (58, 31)]]);
    });
}
