//! The mine's flat pictures: tools, thoughts, and the cracks in a block that is being dug.

use super::goods::{mug, mushroom, pick};
use crate::job::BakeJob;
use crate::palette::ColorRamp::*;
use crate::scenery::flat::canvas::FlatCanvas;
use crate::scenery::flat::shape::*;
use crate::scenery::flat::symbols::{droplet, heart, helm};
use crate::scenery::flat::{Drawing, centred_sheet, ui_sheet};

pub(super) fn jobs() -> Vec<BakeJob> {
    let tools: [(&str, Drawing); 15] = [
        ("select", |canvas| canvas.at((0, 0), 0.95, crate::scenery::flat::symbols::dwarf)),
        ("dig", |canvas| canvas.at((0, 0), 1.3, |canvas| pick(canvas, Steel))),
        ("chop", axe),
        ("build", hammer),
        ("urgent", |canvas| {
            canvas.fill_shaded(Fire, 0.6, &line(&[(0, -6), (0, 1)], 2.8, 1.6).union(disc((0, 6.5), 2.2)))
        }),
        ("cancel", |canvas| canvas.fill_shaded(Red, 0.65, &line(&[(-6, -6), (6, 6)], 2, 2).mirrored())),
        ("recipes", anvil),
        ("rally", |canvas| {
            canvas.fill_shaded(Red, 0.66, &polygon(&[(-4, -8), (8, -7), (4, -3), (8, 1), (-4, 1)]));
            canvas.fill_shaded(Wood, 0.85, &line(&[(-5, -8), (-5, 8)], 1.1, 1.1));
        }),
        ("monster", |canvas| {
            canvas.at((0, 0), 0.85, |canvas| crate::scenery::flat::symbols::head(canvas, 0.55))
        }),
        ("home", |canvas| canvas.at((0, 0), 1.3, super::signs::home)),
        ("log", |canvas| {
            canvas.fill_bevelled(Sand, 0.88, 1.0, &rect((0, 0), (6, 7)));
            [-7, 7]
                .into_iter()
                .for_each(|y| canvas.fill_shaded(Sand, 0.7, &line(&[(-6, y), (6, y)], 1.6, 1.6)));
            [-2.5, 0.5, 3.5]
                .into_iter()
                .for_each(|y| canvas.fill_flat(Wood, 0.4, &rect((0, y - 0.5), (4, 0.5))));
        }),
        ("shelter", |canvas| {
            canvas.fill_shaded(Blue, 0.7, &polygon(&[(-7, -8), (7, -8), (7, 2), (0, 9), (-7, 2)]))
        }),
        ("zoom", |canvas| {
            canvas.fill_shaded(Wood, 0.75, &line(&[(2, 2), (7, 7)], 1.6, 1.6));
            canvas.fill_shaded(Spirit, 0.7, &disc((-2, -2), 5));
            canvas.fill_shaded(Gold, 0.7, &disc((-2, -2), 5.6).stroke(0.9));
        }),
        ("no_way", |canvas| {
            canvas.fill_shaded(Red, 0.7, &disc((0, 0), 5).stroke(1).union(line(&[(-3, -3), (3, 3)], 1, 1)))
        }),
        ("raid", |canvas| canvas.at((0, 0), 0.9, |canvas| helm(canvas, Red))),
    ];
    let thoughts: [(&str, Drawing); 10] = [
        ("hungry", |canvas| mushroom(canvas, Red)),
        ("thirsty", |canvas| mug(canvas, Wool)),
        ("tired", |canvas| {
            canvas.fill_flat(Blue, 0.45, &line(&[(-5, -5), (5, -5), (-5, 5), (5, 5)], 1.3, 1.3))
        }),
        ("bored", |canvas| {
            [-5, 0, 5].into_iter().for_each(|x| canvas.fill_flat(Stone, 0.3, &disc((x, 1), 1.8)))
        }),
        ("glad", |canvas| canvas.at((0, 0), 0.85, |canvas| heart(canvas, Red))),
        ("sad", sad_face),
        ("wet", |canvas| canvas.at((0, 0), 0.9, |canvas| droplet(canvas, Blue))),
        ("afraid", |canvas| {
            canvas.fill_flat(Red, 0.6, &line(&[(0, -5), (0, 1)], 2, 1.3).union(disc((0, 6), 1.8)))
        }),
        ("angry", |canvas| canvas.at((0, 0), 0.8, swords)),
        ("stuck", |canvas| {
            canvas.fill_flat(
                Hide,
                0.3,
                &curve(&[(-4, -3), (0, -8), (6, -3), (0, 0), (0, 2)], 1.3, 1.3).union(disc((0, 6.5), 1.6)),
            )
        }),
    ];
    let tools = tools.map(|(name, draw)| {
        ui_sheet(&format!("mine/tool/{name}"), (20, 20), 1, move |canvas, _| draw(canvas))
    });
    let thoughts = thoughts.map(|(name, draw)| {
        centred_sheet(&format!("mine/thought/{name}"), (22, 24), 1, move |canvas, _| bubble(canvas, draw))
    });
    let others = [
        ui_sheet("mine/crack", (16, 16), 4, crack),
        ui_sheet("mine/tool/speed", (20, 20), 4, speed),
        ui_sheet("mine/tool/alarm", (20, 20), 2, bell),
    ];
    tools.into_iter().chain(thoughts).chain(others).collect()
}

fn axe(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Wood, 0.8, &line(&[(-6, 8), (4, -7)], 1.2, 1.2));
    canvas.fill_shaded(
        Steel,
        0.75,
        &polygon(&[(0, -7), (-1, -3), (3, -1), (4, 4), (8, 1), (9, -4), (5, -4)]),
    );
}

fn hammer(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Wood, 0.8, &line(&[(-6, 7), (2, -2)], 1.3, 1.3));
    canvas.fill_bevelled(Steel, 0.66, 1.5, &rect((0, 0), (6, 3.2)).rotated(45).translated((2, -2)));
}

pub(super) fn sad_face(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Blue, 0.8, &disc((0, 0), 7));
    canvas.fill_flat(
        Void,
        0.0,
        &disc((3, -2), 1.2).mirrored().union(curve(&[(-3, 4), (0, 1), (3, 4)], 0.8, 0.8)),
    );
}

pub(super) fn anvil(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(
        Steel,
        0.62,
        &polygon(&[(-9, -3), (8, -3), (8, 1), (3, 3), (6, 8), (-5, 8), (-2, 3), (-5, 1)]),
    );
    canvas.fill_glow_outlined(Fire, &star((1, -6), 4, 4, 1.4));
}

/// The frames are quiet, then ringing.
fn bell(canvas: &mut FlatCanvas, frame: u32) {
    let tilt = 22 * frame;
    canvas.fill_shaded(Steel, 0.6, &disc((0, 6.5), 1.8));
    let cup = polygon(&[(-7, 5), (-4, 1), (-4, -3), (4, -3), (4, 1), (7, 5)])
        .union(disc((0, -3), 4.2))
        .union(disc((0, -7), 1.4));
    canvas.fill_shaded(if frame == 0 { Gold } else { Fire }, 0.62, &cup.rotated(tilt));
    if frame > 0 {
        canvas.fill_flat(Bone, 1.0, &tapered_arc(9, -60, -15, 0.7).mirrored());
    }
}

fn swords(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Steel, 0.8, &line(&[(-5, 5), (7, -7)], 1.6, 0.8).mirrored());
    canvas.fill_shaded(
        Gold,
        0.7,
        &line(&[(-7, 2), (-2, 7)], 0.9, 0.9).union(line(&[(-5, 5), (-7, 7)], 1, 1)).mirrored(),
    );
}

fn bubble(canvas: &mut FlatCanvas, thought: Drawing) {
    canvas.fill_bevelled(
        Wool,
        0.95,
        0.8,
        &rect((0, -2), (4, 3)).dilated(4).intersect(disc((0, -2), 8.8)).union(disc((-3, 8.5), 1.7)),
    );
    canvas.at((0, -2), 0.72, thought);
}

/// Frame 0 is the pause sign, and the others have one to three arrows.
fn speed(canvas: &mut FlatCanvas, arrows: u32) {
    if arrows == 0 {
        canvas.fill_shaded(Bone, 0.8, &rect((3.5, 0), (2, 6)).mirrored());
    }
    for arrow in (0..arrows).rev() {
        canvas.fill_shaded(
            Gold,
            0.78,
            &polygon(&[(-3, -6), (4, 0), (-3, 6)])
                .translated((5.0 * arrow as f32 - 2.5 * (arrows - 1) as f32, 0)),
        );
    }
}

fn crack(canvas: &mut FlatCanvas, stage: u32) {
    for branch in 0..2 + stage {
        let (turn, length) = (137.0 * branch as f32, 3.0 + 1.8 * stage as f32);
        let shape = line(&[polar(0, 0), polar(turn + 24.0, length * 0.5), polar(turn, length)], 0.7, 0.45);
        canvas.fill_flat(Void, 0.3, &shape);
    }
}
