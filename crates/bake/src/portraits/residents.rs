//! The six residents. Each is drawn from the back to the front, and looks a little to the right.

use super::features::{
    BLACK, BLUSH, BRASS, DrawnEye, DrawnMouth, DrawnTeeth, FAIR, IRON, LINEN, SCARLET, WHITE, creases, dots,
    ear, nose,
};
use super::{Expression, PortraitMood};
use crate::cel::{BASE, CelCanvas, DEEP, Inks, LIGHT, LINE, SHADE, area, blob, lock, pen};
use crate::palette::ColorRamp::*;
use crate::scenery::flat::shape::{Sdf2d, disc, line, oval, polygon, rect};

const LEATHER: Inks = Inks::of(Wood, 3);
const GREY_HAIR: Inks = Inks([(Steel, 1), (Steel, 3), (Steel, 4), (Steel, 5), (Steel, 6)]);

/// A candle's flame, whose foot is at `x`, `y`.
pub(crate) fn candle_flame(canvas: &mut CelCanvas, (x, y): (i32, i32), height: i32, lean: i32) {
    let (fire, radius) = (Inks::of(Fire, 5), height as f32 * 0.3);
    for (level, part) in [(DEEP, 1.0), (BASE, 0.68), (LIGHT, 0.36)] {
        let tip = (x as f32 + lean as f32 * part, y as f32 - height as f32 * (0.2 + 0.8 * part));
        let foot = (x as f32, y as f32 - radius);
        canvas.flat(fire, level, &lock(&[foot, (foot.0, foot.1 - radius * part), tip], radius * part, 0.4));
    }
}

pub(super) fn brunna(canvas: &mut CelCanvas, face: Expression) {
    let skin = Inks([(Mane, 1), (Mane, 4), (Mane, 5), (Mane, 6), (Red, 6)]);
    let (hair, shirt) = (Inks([(Mane, 1), (Red, 2), (Fire, 1), (Fire, 2), (Fire, 3)]), Inks::of(Blue, 3));
    canvas.part(Inks::of(Wood, 4), 2, &line(&[(88, 99), (82, 44)], 2.6, 2.6));
    canvas.part(Inks::of(Steel, 3), 4, &rect((0, 0), (11, 7)).dilated(1).rotated(-7).translated((81, 50)));
    creases(canvas, Inks::of(Steel, 3), DEEP, &[&[(88, 42), (90, 56)]]);
    canvas.part(shirt, 7, &blob(&[(-2, 110), (0, 76), (22, 67), (48, 65), (74, 67), (94, 76), (96, 110)]));
    creases(canvas, shirt, DEEP, &[&[(12, 84), (15, 90), (14, 96)], &[(83, 84), (80, 90), (81, 96)]]);
    canvas.part(skin, 5, &blob(&[(35, 56), (64, 56), (64, 76), (50, 85), (35, 76)]));
    canvas.part(LEATHER, 5, &polygon(&[(29, 85), (70, 85), (74, 104), (25, 104)]));
    for (top, foot) in [((33, 69), (33, 87)), ((67, 69), (66, 87))] {
        canvas.part(LEATHER, 1, &line(&[top, foot], 2.2, 2.2));
        canvas.part(BRASS, 1, &disc(foot, 1.6));
    }
    canvas.mark(
        LEATHER,
        LIGHT,
        &dots(&[(40, 88), (43, 88), (46, 88), (49, 88), (52, 88), (55, 88), (58, 88)], 0.5),
    );
    face.head(canvas, |canvas| {
        canvas.part(hair, 6, &oval((47, 33), (27, 26)));
        ear(canvas, skin, (25, 47), 5);
        canvas.part(
            skin,
            5,
            &blob(&[
                (28, 24),
                (48, 17),
                (71, 22),
                (73, 44),
                (74, 62),
                (61, 74),
                (43, 74),
                (28, 64),
                (27, 44),
            ]),
        );
        canvas.dye(skin, BLUSH, &oval((36, 55), (4.4, 2.4)).union(oval((68, 55), (3, 2.2))));
        canvas.mark(skin, DEEP, &dots(&[(35, 52), (38, 53), (41, 52), (64, 52), (67, 51)], 0.5));
        nose(canvas, skin, (54, 52), 4);
        DrawnMouth::human((52, 63), 8.0, 0.3, 1.2).draw(canvas, skin, face);
        for eye in DrawnEye::pair((41, 44), 22, (5.6, 4.2), 0.2, Inks::of(Leaf, 4)) {
            eye.draw(canvas, skin, face);
            canvas.flat(hair, DEEP, &eye.brow(face, 3.5, 1.9));
        }
        creases(canvas, skin, LIGHT, &[&[(35, 33), (37, 39)]]);
        for strand in
            [[(50, 18), (66, 21), (74, 38)], [(52, 17), (34, 21), (25, 40)], [(52, 19), (42, 24), (35, 32)]]
        {
            canvas.part(hair, 2, &lock(&strand, 6, 1));
        }
        creases(canvas, hair, DEEP, &[&[(44, 9), (32, 14), (25, 24)], &[(56, 9), (66, 14), (71, 22)]]);
        canvas.part(LEATHER, 1, &lock(&[(22, 28), (34, 17), (56, 14), (72, 22)], 2, 2));
        for (x, radius) in [(62, 6.4), (45, 7.4)] {
            let glass = Inks::of(Water, 4);
            canvas.part(BRASS, 2, &disc((x, 16), radius));
            canvas.flat(BRASS, LINE, &disc((x, 16), radius - 2.0));
            canvas.flat(glass, BASE, &disc((x, 16), radius - 2.8));
            canvas.flat(WHITE, BASE, &pen(&[(x - 2, 16), (x, 14)]));
        }
        for (x, top, lean) in [(75, 58, 0), (22, 56, -1)] {
            canvas.part(hair, 2, &lock(&[(x + 4 * lean, top + 28), (x + 4 * lean - 1, top + 39)], 4, 1));
            for knot in (0..6).rev() {
                let side = 1 - 2 * (knot % 2);
                let at = (x + 2 * side + lean * knot * 2 / 3, top + 5 * knot);
                canvas.part(hair, 2, &oval((0, 0), (5.4, 3.4)).rotated(-35 * side).translated(at));
            }
            canvas.part(BRASS, 2, &rect((x + 4 * lean, top + 30), (4, 1.5)));
        }
    });
}

pub(super) fn snick(canvas: &mut CelCanvas, face: Expression) {
    let skin = Inks([(Leaf, 0), (Leaf, 3), (Leaf, 4), (Leaf, 5), (Leaf, 6)]);
    let (coat, sack, blanket) = (Inks::of(Rust, 3), Inks::of(Sand, 3), Inks::of(Blue, 3));
    canvas.part(sack, 5, &blob(&[(4, 104), (2, 60), (20, 54), (60, 58), (60, 104)]));
    canvas.part(blanket, 3, &line(&[(9, 64), (40, 60)], 6.5, 6.5));
    canvas.mark(blanket, DEEP, &disc((9, 64), 3).stroke(0.5));
    canvas.part(IRON, 2, &line(&[(80, 90), (86, 64)], 1.2, 1.2).union(oval((87, 62), (4, 5))));
    canvas.part(coat, 6, &blob(&[(12, 110), (14, 80), (34, 70), (64, 70), (82, 82), (84, 110)]));
    canvas.part(Inks::of(Hex, 2), 2, &polygon(&[(38, 72), (62, 72), (57, 100), (45, 100)]));
    canvas.part(coat, 2, &polygon(&[(33, 68), (46, 94), (33, 86), (35, 81), (26, 78)]));
    canvas.part(coat, 2, &polygon(&[(66, 68), (56, 94), (68, 86), (66, 81), (74, 78)]));
    canvas.part(LEATHER, 1, &lock(&[(22, 74), (21, 86), (24, 99)], 2.4, 2.4));
    canvas.part(BRASS, 1, &dots(&[(51, 85), (51, 93), (22, 88)], 1.7));
    face.head(canvas, |canvas| {
        let sag = [0, -4, -7, 16, -11][face.feeling as usize];
        canvas.part(
            skin,
            2,
            &blob(&[
                (66, 36),
                (80, 32 + sag / 2),
                (95, 25 + sag),
                (95, 25 + sag),
                (84, 48 + sag / 3),
                (66, 56),
            ]),
        );
        canvas.mark(skin, DEEP, &lock(&[(70, 46), (80, 41 + sag / 2), (89, 31 + sag)], 3, 0.5));
        canvas.part(
            skin,
            2,
            &blob(&[
                (34, 36),
                (18, 32 + sag / 2),
                (0, 23 + sag),
                (0, 23 + sag),
                (12, 50 + sag / 3),
                (34, 58),
            ]),
        );
        canvas.dye(skin, Inks::of(Heath, 4), &lock(&[(29, 48), (17, 42 + sag / 2), (7, 31 + sag)], 4, 0.5));
        for at in [(19, 54 + sag / 4), (12, 46 + sag / 2)] {
            canvas.flat(BRASS, BASE, &disc(at, 3).stroke(0.7));
        }
        canvas.part(
            skin,
            4,
            &blob(&[
                (27, 26),
                (50, 19),
                (72, 26),
                (74, 48),
                (72, 62),
                (60, 72),
                (54, 80),
                (44, 73),
                (28, 62),
                (25, 46),
            ]),
        );
        creases(canvas, skin, SHADE, &[&[(33, 51), (38, 53), (44, 52)], &[(31, 56), (32, 61), (35, 65)]]);
        DrawnMouth {
            teeth: DrawnTeeth::Fangs(4.0),
            gape: 1.3,
            ..DrawnMouth::human((51, 64), 14.0, 4.0, 1.0)
        }
        .draw(canvas, skin, face);
        for eye in DrawnEye::pair((40, 43), 23, (7, 5.4), 0.3, Inks::of(Gold, 4)) {
            eye.draw(canvas, skin, face);
            canvas.flat(skin, LINE, &eye.brow(face, 2.0 + eye.inward, 1.3));
        }
        let beak = blob(&[(51, 41), (55, 42), (62, 50), (75, 58), (75, 58), (60, 59), (48, 57), (50, 50)]);
        canvas.part(skin, 2, &beak);
        canvas.flat(skin, BASE, &lock(&[(52, 41), (49, 48), (48, 52)], 2.4, 1.6));
        canvas.mark(skin, DEEP, &dots(&[(53, 55), (54, 55), (62, 53)], 0.5));
        canvas.part(Inks::of(Spirit, 3), 2, &lock(&[(60, 18), (68, 6), (82, 4)], 3.4, 0.6));
        canvas.part(SCARLET, 5, &blob(&[(18, 30), (20, 14), (42, 6), (66, 10), (74, 24), (50, 26)]));
        creases(canvas, SCARLET, DEEP, &[&[(26, 25), (29, 18), (36, 14)], &[(38, 22), (42, 16)]]);
        canvas.part(Inks::of(Red, 2), 1, &lock(&[(27, 30), (48, 24), (71, 27)], 2.2, 2.2));
        canvas.part(BRASS, 1, &disc((62, 23), 3.2));
    });
}

pub(super) fn tallow(canvas: &mut CelCanvas, face: Expression) {
    let (skin, wax) = (FAIR, Inks::of(Wheat, 5));
    canvas.part(SCARLET, 7, &blob(&[(0, 112), (2, 80), (24, 70), (48, 68), (72, 70), (92, 80), (95, 112)]));
    canvas.part(skin, 4, &blob(&[(34, 62), (66, 62), (64, 82), (50, 90), (36, 82)]));
    for shawl in [
        [(70, 69), (82, 75), (70, 90), (51, 97), (51, 90), (63, 82)],
        [(30, 69), (15, 75), (28, 91), (51, 97), (51, 90), (37, 82)],
    ] {
        canvas.part(LINEN, 2, &blob(&shawl));
    }
    creases(canvas, LINEN, SHADE, &[&[(24, 76), (32, 86), (44, 92)], &[(74, 76), (67, 86), (57, 92)]]);
    canvas.part(BRASS, 1, &disc((51, 92), 3.4));
    canvas.flat(Inks::of(Ghost, 3), BASE, &disc((51, 92), 1.5));
    face.head(canvas, |canvas| {
        for at in [(74, 40), (74, 48), (24, 38), (21, 46), (24, 54)] {
            canvas.part(GREY_HAIR, 2, &disc(at, 5.4));
            canvas.mark(GREY_HAIR, DEEP, &disc(at, 2).stroke(0.5).intersect(disc((at.0 + 2, at.1 + 1), 3)));
        }
        canvas.part(skin, 3, &oval((51, 73), (15, 8)));
        canvas.part(
            skin,
            4,
            &blob(&[
                (30, 28),
                (50, 22),
                (71, 28),
                (72, 48),
                (78, 62),
                (66, 75),
                (50, 77),
                (34, 75),
                (23, 62),
                (28, 46),
            ]),
        );
        canvas.dye(skin, BLUSH, &oval((35, 59), (6, 4.4)).union(oval((69, 59), (4.4, 4))));
        canvas.flat(skin, LIGHT, &dots(&[(33, 57), (34, 57), (68, 57)], 0.5));
        nose(canvas, skin, (54, 56), 4);
        creases(
            canvas,
            skin,
            SHADE,
            &[
                &[(46, 58), (42, 62), (41, 67)],
                &[(62, 59), (64, 63), (64, 67)],
                &[(31, 48), (34, 48)],
                &[(31, 51), (34, 50)],
            ],
        );
        DrawnMouth::human((53, 66), 7.0, 1.8, -0.6).draw(canvas, skin, face);
        canvas.mark(skin, DEEP, &disc((62, 70), 0.8));
        for eye in DrawnEye::pair((42, 47), 21, (5.2, 4), 0.36, Inks::of(Blue, 4)) {
            eye.draw(canvas, skin, face);
            canvas.flat(Inks::of(Wool, 2), SHADE, &eye.brow(face, 3.0 + eye.inward, 1.0));
        }
        canvas.part(LINEN, 5, &blob(&[(20, 34), (20, 18), (46, 13), (74, 17), (78, 34), (50, 28)]));
        creases(
            canvas,
            LINEN,
            SHADE,
            &[
                &[(30, 28), (30, 22), (35, 18)],
                &[(41, 26), (42, 19)],
                &[(60, 26), (59, 19)],
                &[(69, 28), (68, 21)],
            ],
        );
        let frill =
            [(22, 36), (28, 33), (35, 31), (42, 30), (49, 30), (56, 30), (63, 31), (70, 33), (76, 35)];
        canvas.part(LINEN, 1, &dots(&frill, 3.7));
        canvas.flat(SCARLET, BASE, &lock(&[(22, 32), (34, 27), (49, 26), (64, 27), (76, 31)], 1.1, 1.1));
        canvas.part(
            wax,
            2,
            &area(45, 11, 53, 19).union(oval((49, 19), (8, 2.4))).union(lock(
                &[(44, 19), (43, 25)],
                1.2,
                1.6,
            )),
        );
        candle_flame(canvas, (49, 11), 9, face.jaw - i32::from(face.is_blinking));
    });
}

pub(super) fn osric(canvas: &mut CelCanvas, face: Expression) {
    let skin = Inks([(Heath, 1), (Dusk, 3), (Heath, 5), (Heath, 6), (Hide, 6)]);
    let (mail, plate) = (Inks::of(Steel, 2), Inks::of(Steel, 3));
    canvas.part(mail, 5, &blob(&[(8, 110), (10, 78), (34, 66), (64, 66), (86, 78), (88, 110)]));
    canvas.mark(mail, LIGHT, &Sdf2d::new(|at| (at.x + at.y).rem_euclid(3.0).max(at.y.rem_euclid(2.0)) - 0.5));
    canvas.part(SCARLET, 4, &polygon(&[(27, 74), (38, 78), (60, 78), (71, 74), (70, 104), (28, 104)]));
    // Where the Lamp's badge was unpicked.
    canvas.mark(
        SCARLET,
        LIGHT,
        &dots(&[(33, 86), (36, 86), (39, 86), (33, 89), (39, 89), (33, 92), (36, 94), (39, 92)], 0.5),
    );
    for (x, turn) in [(82, 28), (15, -28)] {
        for (down, radius) in [(12, 10), (6, 12), (0, 13)] {
            canvas.part(
                plate,
                3,
                &oval((0, 0), (radius, 7)).rotated(turn).translated((x + turn * down / 80, 79 + down)),
            );
        }
        canvas.flat(BRASS, BASE, &disc((x - turn / 5, 77), 1.1));
    }
    face.head(canvas, |canvas| {
        for strand in [[(30, 30), (22, 44), (21, 60)], [(68, 30), (73, 44), (73, 56)]] {
            canvas.part(GREY_HAIR, 2, &lock(&strand, 6, 1));
        }
        ear(canvas, skin, (29, 46), 6);
        canvas.part(
            skin,
            4,
            &blob(&[(31, 22), (68, 22), (70, 42), (68, 60), (58, 74), (46, 74), (33, 60), (31, 42)]),
        );
        creases(
            canvas,
            skin,
            SHADE,
            &[&[(37, 47), (42, 49), (47, 47)], &[(35, 50), (37, 56), (40, 58)], &[(59, 48), (63, 48)]],
        );
        let jaw = face.jaw;
        canvas.part(
            GREY_HAIR,
            3,
            &blob(&[
                (43, 70),
                (53, 71),
                (63, 69),
                (61, 82 + jaw),
                (56, 96 + jaw),
                (56, 96 + jaw),
                (46, 83 + jaw),
            ]),
        );
        creases(canvas, GREY_HAIR, DEEP, &[&[(50, 75), (51, 82), (54, 88)], &[(56, 75), (57, 84)]]);
        DrawnMouth::human((53, 65), 6.0, -0.5, 0.0).draw(canvas, skin, face);
        let eyes = DrawnEye::pair((42, 42), 20, (4.8, 3.6), 0.22, Inks::of(Water, 4));
        eyes.iter().for_each(|eye| eye.draw(canvas, skin, face));
        creases(canvas, skin, DEEP, &[&[(39, 46), (38, 53)]]);
        let tips = [0, -5, -2, 15, -9][face.feeling as usize] - jaw;
        for side in [1, -1] {
            let whisker = [
                (54 + 3 * side, 58),
                (54 + 12 * side, 64),
                (54 + 22 * side, 63 + tips / 2),
                (54 + 27 * side, 53 + tips),
            ];
            canvas.part(GREY_HAIR, 2, &lock(&whisker, 4, 0.7));
            creases(canvas, GREY_HAIR, SHADE, &[&[(54 + 5 * side, 59), (54 + 14 * side, 63)]]);
        }
        canvas.part(skin, 2, &blob(&[(51, 39), (55, 39), (60, 48), (63, 57), (54, 58), (47, 56), (50, 49)]));
        canvas.flat(skin, BASE, &lock(&[(52, 38), (49, 47)], 3, 1.6));
        canvas.dye(
            skin,
            Inks([(Heath, 1), (Dusk, 2), (Dusk, 3), (Dusk, 4), (Red, 6)]),
            &oval((57, 54), (5, 3.4)),
        );
        canvas.part(IRON, 7, &blob(&[(27, 28), (28, 10), (48, 2), (68, 9), (71, 28)]));
        canvas.mark(IRON, LIGHT, &lock(&[(35, 19), (37, 12), (43, 8)], 1.4, 0.6));
        creases(canvas, IRON, DEEP, &[&[(52, 4), (55, 12), (55, 22)], &[(61, 12), (64, 15), (61, 17)]]);
        canvas.part(
            plate,
            2,
            &blob(&[(8, 33), (8, 33), (28, 20), (70, 19), (89, 30), (89, 30), (66, 28), (34, 29)]),
        );
        canvas.flat(BRASS, BASE, &dots(&[(31, 24), (41, 23), (51, 23), (61, 23), (70, 24)], 0.9));
        eyes.iter().for_each(|eye| canvas.part(GREY_HAIR, 1, &eye.brow(face, 3.5, 2.0)));
    });
}

pub(super) fn vesper(canvas: &mut CelCanvas, face: Expression) {
    let skin = Inks([(Pallor, 0), (Pallor, 2), (Pallor, 4), (Pallor, 5), (Pallor, 6)]);
    let (cloak, glow) = (Inks::of(Hide, 2), Inks::of(Ghost, 4));
    canvas.part(cloak, 7, &blob(&[(8, 112), (12, 82), (34, 68), (64, 68), (84, 82), (88, 112)]));
    creases(canvas, cloak, DEEP, &[&[(26, 82), (22, 96)], &[(36, 86), (35, 96)], &[(68, 84), (72, 96)]]);
    canvas.part(LEATHER, 1, &lock(&[(91, 99), (92, 50), (91, 38), (84, 38)], 1.6, 1.2));
    face.head(canvas, |canvas| {
        canvas.part(
            cloak,
            7,
            &blob(&[
                (14, 76),
                (16, 40),
                (24, 12),
                (30, 1),
                (30, 1),
                (58, 5),
                (76, 24),
                (81, 58),
                (76, 78),
                (50, 86),
            ]),
        );
        creases(canvas, cloak, DEEP, &[&[(30, 8), (24, 26), (21, 50)], &[(20, 66), (28, 76), (40, 81)]]);
        let opening = blob(&[(26, 66), (27, 32), (40, 15), (54, 11), (70, 24), (76, 52), (70, 72), (51, 83)]);
        canvas.flat(Inks::of(Hide, 4), BASE, &opening.clone().dilated(1.6));
        canvas.flat(BLACK, LINE, &opening);
        canvas.flat(skin, DEEP, &blob(&[(44, 62), (59, 62), (58, 78), (51, 83), (45, 78)]));
        canvas.part(
            skin,
            3,
            &blob(&[
                (33, 26),
                (52, 18),
                (70, 26),
                (71, 48),
                (66, 62),
                (56, 73),
                (51, 73),
                (37, 62),
                (32, 46),
            ]),
        );
        canvas.mark(
            skin,
            SHADE,
            &oval((42, 47), (6, 4)).union(oval((63, 47), (5, 4))).union(lock(&[(36, 54), (41, 60)], 1, 0.5)),
        );
        creases(canvas, skin, SHADE, &[&[(54, 44), (56, 52), (57, 55)]]);
        creases(canvas, skin, DEEP, &[&[(53, 56), (56, 56)]]);
        canvas.dye(
            skin,
            Inks([(Hide, 0), (Hide, 1), (Hide, 2), (Hide, 3), (Hide, 3)]),
            &oval((53, 63), (4.4, 2.2)),
        );
        DrawnMouth { gape: 0.8, ..DrawnMouth::human((53, 63), 5.5, 0.0, 0.0) }.draw(canvas, skin, face);
        for eye in DrawnEye::pair((42, 44), 21, (5.8, 4.6), 0.4, glow) {
            eye.draw(canvas, skin, face);
            canvas.flat(BLACK, SHADE, &eye.brow(face, 2.5, 0.8));
        }
        for strand in [[(55, 18), (69, 28), (72, 50), (68, 80)], [(52, 18), (35, 26), (30, 50), (35, 86)]] {
            canvas.part(BLACK, 1, &lock(&strand, 5, 1.4));
        }
        canvas.flat(GREY_HAIR, SHADE, &lock(&[(50, 18), (37, 25), (32, 42), (32, 60)], 1.3, 0.5));
    });
    canvas.part(IRON, 1, &disc((51, 85), 3.4).stroke(1));
    canvas.part(BRASS, 1, &line(&[(51, 89), (51, 99)], 0.9, 0.9).union(area(51, 93, 55, 95)));
    canvas.part(Inks::of(Steel, 2), 1, &polygon(&[(84, 40), (90, 47), (89, 62), (79, 62), (78, 47)]));
    canvas.flat(glow, BASE, &area(80, 48, 89, 60));
    canvas.flat(glow, LIGHT, &oval((84, 54), (2.4, 4.4)));
    canvas.dye(cloak, Inks::of(Ghost, 1), &disc((86, 56), 13));
}

pub(super) fn pip(canvas: &mut CelCanvas, face: Expression) {
    let skin = Inks([(Mane, 1), (Mane, 3), (Mane, 4), (Mane, 5), (Mane, 6)]);
    let (hair, smock, paper) = (Inks::of(Wood, 2), Inks::of(Wheat, 4), Inks::of(Bone, 5));
    canvas.part(smock, 5, &blob(&[(22, 112), (24, 86), (40, 78), (60, 78), (74, 86), (76, 112)]));
    canvas.part(SCARLET, 2, &blob(&[(54, 82), (66, 82), (70, 102), (57, 104)]));
    canvas.part(SCARLET, 3, &blob(&[(29, 74), (50, 76), (70, 73), (72, 85), (50, 91), (28, 86)]));
    canvas.dye(
        SCARLET,
        LINEN,
        &Sdf2d::new(|at| if at.y > 90.0 { at.y } else { at.x - 0.3 * at.y }.rem_euclid(9.0) - 2.0),
    );
    face.head(canvas, |canvas| {
        for (x, side) in [(78, 1), (19, -1)] {
            canvas.part(
                hair,
                3,
                &dots(&[(x, 52), (x + 5 * side, 55), (x + 2 * side, 61), (x + 5 * side, 48)], 5.0),
            );
            canvas.part(SCARLET, 1, &oval((x - 4 * side, 51), (2, 4)));
        }
        canvas.part(hair, 5, &oval((48, 43), (26, 24)));
        ear(canvas, skin, (26, 57), 5);
        canvas.part(
            skin,
            3,
            &blob(&[
                (28, 32),
                (50, 26),
                (72, 32),
                (74, 54),
                (74, 68),
                (60, 79),
                (42, 79),
                (27, 68),
                (27, 52),
            ]),
        );
        canvas.dye(
            skin,
            Inks([(Mane, 1), (Red, 2), (Red, 3), (Dusk, 4), (Dusk, 4)]),
            &oval((35, 65), (4.4, 2.4)).union(oval((68, 65), (3, 2.2))),
        );
        nose(canvas, skin, (53, 62), 2);
        DrawnMouth { teeth: DrawnTeeth::Gappy, ..DrawnMouth::human((52, 70), 6.0, 1.8, 0.5) }
            .draw(canvas, skin, face);
        let lifted =
            Expression { jaw: if face.feeling == PortraitMood::Calm { 2 } else { face.jaw }, ..face };
        for eye in DrawnEye::pair((40, 54), 23, (6.4, 6.4), 0.04, Inks::of(Rust, 3)) {
            eye.draw(canvas, skin, face);
            canvas.flat(hair, DEEP, &eye.brow(lifted, 3.0, 1.0));
        }
        for strand in [
            [(58, 27), (70, 32), (73, 45)],
            [(40, 27), (29, 33), (27, 47)],
            [(52, 26), (60, 30), (62, 38)],
            [(48, 26), (40, 30), (37, 38)],
            [(50, 25), (51, 32), (48, 40)],
        ] {
            canvas.part(hair, 2, &lock(&strand, 5.4, 0.8));
        }
        canvas.flat(paper, SHADE, &pen(&[(25, 34), (34, 24), (50, 21), (64, 24), (72, 33)]));
        // One horn has been sat on.
        canvas.part(paper, 3, &polygon(&[(60, 23), (69, 28), (77, 13), (72, 10)]));
        canvas.part(paper, 1, &polygon(&[(72, 10), (76, 8), (87, 17), (77, 14)]));
        canvas.part(paper, 3, &polygon(&[(27, 29), (38, 23), (28, 13), (24, 3), (21, 16)]));
        creases(canvas, paper, DEEP, &[&[(26, 24), (33, 20)], &[(24, 18), (29, 15)], &[(65, 19), (71, 22)]]);
    });
}
