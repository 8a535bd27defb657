//! Signs in the rock: hints of what is hidden, fossils, warnings, and the marks on the map.

use glam::{ivec2, vec2};

use crate::job::BakeJob;
use crate::palette::ColorRamp::*;
use crate::scenery::flat::canvas::{FlatCanvas, Fragment};
use crate::scenery::flat::shape::*;
use crate::scenery::flat::symbols::{droplet, dwarf, eye, flame, helm, skull, spiral_arm};
use crate::scenery::flat::{Drawing, centred_sheet, ui_sheet};
use crate::scenery::noise_2d::{dither, white_noise};

/// Draws a frame of a loop, given how far through it is, from 0 to 1.
type LoopDrawing = fn(&mut FlatCanvas, f32);

pub(super) fn jobs() -> Vec<BakeJob> {
    let hints: [(&str, LoopDrawing); 8] = [
        ("glint", glint),
        ("draught", draught),
        ("knocking", knocking),
        ("drip", drip),
        ("scratching", scratching),
        ("whisper", whisper),
        ("warmth", warmth),
        ("rumble", rumble),
    ];
    let hints = hints.map(|(name, draw)| {
        centred_sheet(&format!("mine/hint/{name}"), (32, 32), 8, move |canvas, frame| {
            draw(canvas, frame as f32 / 8.0)
        })
    });
    let markers: [(&str, Drawing); 7] = [
        ("dwarf", |canvas| canvas.at((0, 0), 0.5, dwarf)),
        ("enemy", |canvas| canvas.fill_bevelled(Red, 0.66, 1.0, &polygon(&[(-4, -3), (4, -3), (0, 4)]))),
        ("boss", |canvas| canvas.at((0, 0), 0.7, skull)),
        ("home", home),
        ("find", |canvas| canvas.fill_bevelled(Gold, 0.8, 1.0, &star((0, 0), 5, 6, 2.8))),
        ("hint", question_mark),
        ("danger", warning),
    ];
    let markers = markers.map(|(name, draw)| {
        centred_sheet(&format!("mine/marker/{name}"), (15, 15), 1, move |canvas, _| draw(canvas))
    });
    let alerts: [(&str, Drawing); 9] = [
        ("raid", |canvas| canvas.at((0, 0), 0.55, |canvas| helm(canvas, Red))),
        ("food", |canvas| canvas.at((0, 0), 0.72, |canvas| super::goods::mushroom(canvas, Red))),
        ("flood", |canvas| canvas.at((0, 0), 0.55, |canvas| droplet(canvas, Spirit))),
        ("injury", |canvas| {
            canvas.fill_bevelled(Red, 0.66, 0.6, &rect((0, 0), (4, 1.6)).union(rect((0, 0), (1.6, 4))))
        }),
        ("idle", |canvas| {
            canvas.fill_bevelled(Blue, 0.85, 0.3, &line(&[(-3, -3), (3, -3), (-3, 3), (3, 3)], 0.8, 0.8))
        }),
        ("hauling", |canvas| {
            canvas.fill_shaded(
                Sand,
                0.7,
                &disc((0, 1), 3.6).union(polygon(&[(-2.5, -4.5), (2.5, -4.5), (0.0, 0.0)])),
            )
        }),
        ("workshop", |canvas| canvas.at((0, -0.5), 0.52, super::icons::anvil)),
        ("danger", |canvas| canvas.at((0, 0), 0.78, warning)),
        ("mood", |canvas| canvas.at((0, 0), 0.62, super::icons::sad_face)),
    ];
    let alerts = alerts.map(|(name, draw)| {
        ui_sheet(&format!("mine/alert/{name}"), (11, 11), 1, move |canvas, _| draw(canvas))
    });
    let others = [
        ui_sheet("mine/alert/squad", (7, 7), 1, |canvas, _| {
            canvas.fill_bevelled(
                Blue,
                0.8,
                0.3,
                &polygon(&[(-2.5, -2.5), (2.5, -2.5), (2.5, 1.2), (0.0, 3.2), (-2.5, 1.2)]),
            );
            canvas.fill_flat(Steel, 1.0, &rect((0, 0), (0.5, 2)).union(rect((0, -1), (1.5, 0.5))));
        }),
        centred_sheet("mine/sign/sparkle", (9, 9), 5, |canvas, frame| {
            sparkle(canvas, [1.0, 2.2, 4.0, 2.6, 1.0][frame as usize])
        }),
        centred_sheet("mine/sign/fossil", (24, 16), 4, fossil),
        centred_sheet("mine/sign/steam", (28, 28), 8, steam),
        centred_sheet("mine/sign/boulder", (16, 16), 1, |canvas, _| {
            canvas.at((0, 0), 1.1, |canvas| super::goods::lump(canvas, Stone, 0.62, None))
        }),
        ui_sheet("mine/sign/crack", (16, 16), 6, roof_crack),
        ui_sheet("mine/sign/stripes", (16, 16), 4, |canvas, frame| {
            canvas.shade(|at, _| {
                ((at.x + at.y + 2.0 * frame as f32).rem_euclid(8.0) < 3.0).then(|| Fragment::new(Red, 0.66))
            })
        }),
    ];
    hints.into_iter().chain(markers).chain(alerts).chain(others).collect()
}

fn sparkle(canvas: &mut FlatCanvas, reach: f32) {
    let rays = rect((0, 0), (reach, 0.4)).union(rect((0, 0), (0.4, reach))).union(disc((0, 0), 0.37 * reach));
    canvas.fill(&rays, |at| Fragment::new(Bone, 1.0).with_opacity(if at.length() > 2.5 { 0.5 } else { 1.0 }));
}

/// From 0 up to 1 and back, `offset` of a loop early.
fn swell(time: f32, offset: f32) -> f32 {
    1.0 - (2.0 * (time + offset).fract() - 1.0).abs()
}

fn glint(canvas: &mut FlatCanvas, time: f32) {
    for (at, size, offset) in [((-6, 3), 8.0, 0.5), ((6, -6), 6.0, 0.15), ((7, 8), 5.0, 0.8)] {
        canvas.fill_glow(Gold, &star(at, 4, 1.5 + size * swell(time, offset), 1.7));
    }
}

fn draught(canvas: &mut FlatCanvas, time: f32) {
    for (y, offset) in [(-7.0, 0.0), (0.0, 0.4), (7.0, 0.7)] {
        let head = 30.0 * (time + offset).fract() - 8.0;
        let gust = curve(
            &[(-14.0, y + 2.0), (-5.0, y - 2.0), (4.0, y + 3.0), (13.0, y), (11.0, y - 4.0), (8.0, y - 2.0)],
            0.6,
            0.8,
        );
        canvas.fill(&gust.intersect(rect((head - 8.0, 0), (9, 16))), |at| {
            Fragment::new(Elven, 0.95 - 0.035 * (head - at.x))
        });
    }
}

fn knocking(canvas: &mut FlatCanvas, time: f32) {
    canvas.fill_glow(Wheat, &disc((0, 0), 2.5));
    for offset in [0.0, 0.3] {
        let spread = (time + offset).fract();
        let arcs = tapered_arc(4.0 + 11.0 * spread, -48, 48, 1.2).mirrored();
        canvas.fill_flat(Wheat, 1.0 - 0.6 * spread, &arcs);
    }
}

fn drip(canvas: &mut FlatCanvas, time: f32) {
    canvas.at((0, 16.0 * time * time - 9.0), 0.55, |canvas| droplet(canvas, Spirit));
    canvas.fill_flat(
        Spirit,
        0.8 - 0.5 * time,
        &oval((0, 10), (4.0 + 9.0 * time, 1.6 + 2.4 * time)).stroke(0.4),
    );
}

fn scratching(canvas: &mut FlatCanvas, time: f32) {
    for claw in [-1.0, 0.0, 1.0] {
        let mark = tapered_arc(20, -35, 25, 1.3).translated((6.0 * claw - 18.0, 2)).rotated(20);
        canvas.fill_flat(
            Venom,
            0.9 - 0.4 * time,
            &mark.intersect(rect((0, -16), (16, 14.0 + 50.0 * time + 3.0 * claw))),
        );
    }
}

fn whisper(canvas: &mut FlatCanvas, time: f32) {
    let (sway, rise) = (6.0 * swell(time, 0.25) - 3.0, 3.0 * swell(time, 0.0));
    canvas.fill_glow(
        Hex,
        &curve(&[(0.0, -3.0 - rise), (0.0, 3.0), (sway, 8.0), (-2.0 * sway, 13.0)], 5.5, 0.4),
    );
    canvas.fill_flat(
        Hex,
        0.0,
        &oval((2.2, -3.5 - rise), (1.1, 1.6)).mirrored().union(oval((0, 1.0 - rise), (1, 1.6))),
    );
}

fn warmth(canvas: &mut FlatCanvas, time: f32) {
    for x in [-7.0, 0.0, 7.0f32] {
        let wave = |step: u8| {
            vec2(
                x + 2.0 * (1.2 * f32::from(step) - time * std::f32::consts::TAU + x).sin(),
                4.0 - 2.8 * f32::from(step),
            )
        };
        canvas.fill(&line(&[0, 1, 2, 3, 4, 5, 6].map(wave), 1.0, 0.4), |at| {
            Fragment::new(Fire, 0.42 + 0.025 * at.y)
        });
    }
    canvas.at((0, 7), 0.6 + 0.1 * swell(time, 0.0), |canvas| flame(canvas, Fire));
}

fn rumble(canvas: &mut FlatCanvas, time: f32) {
    let shake = if time < 0.5 { (time * 8.0) % 2.0 * 2.0 - 1.0 } else { 0.0 };
    canvas.fill_flat(
        Spirit,
        0.3 + 0.4 * swell(time, 0.25),
        &line(&[(9, -9), (12, -4), (10, 1), (14, 7)], 0.9, 0.5).mirrored(),
    );
    canvas.at((shake, 0), 0.85, |canvas| eye(canvas, Spirit));
}

pub(super) fn home(canvas: &mut FlatCanvas) {
    canvas.fill_bevelled(Wool, 0.85, 0.5, &rect((0, 2), (4, 3.5)));
    canvas.fill_bevelled(Red, 0.62, 0.5, &polygon(&[(-7, 0), (0, -6), (7, 0)]));
    canvas.fill_flat(Fire, 0.5, &rect((0, 3.5), (1.4, 2)));
}

fn question_mark(canvas: &mut FlatCanvas) {
    let hook = curve(&[(-3.0, -2.5), (-1.0, -6.0), (4.5, -4.0), (0.0, -0.5), (0.0, 1.0)], 1.0, 1.0);
    canvas.fill_bevelled(Ghost, 0.8, 0.3, &hook.union(disc((0, 4.6), 1.2)));
}

fn warning(canvas: &mut FlatCanvas) {
    canvas.fill_bevelled(Fire, 0.66, 0.5, &polygon(&[(-6.6, 5.5), (0.0, -6.8), (6.6, 5.5)]));
    canvas.fill_flat(Void, 0.0, &rect((0, -0.5), (0.7, 2)).union(rect((0, 3.8), (0.7, 0.7))));
}

/// A shell, a fish, a bone and a jar.
fn fossil(canvas: &mut FlatCanvas, kind: u32) {
    let shape = match kind {
        0 => spiral_arm(6.0, 700.0, 0.7),
        1 => Sdf2d::union_all([-3, 0, 3].map(|x| line(&[(x - 1, -3), (x, 0), (x - 1, 3)], 0.5, 0.5)))
            .union(line(&[(-10, -3), (-7, 0), (-10, 3), (-7, 0), (6, 0)], 0.5, 0.5))
            .union(polygon(&[(5, -3), (10, 0), (5, 3)])),
        2 => line(&[(-6, 0), (6, 0)], 1, 1)
            .union(disc((6, 1.5), 1.6).union(disc((6, -1.5), 1.6)).mirrored())
            .rotated(20),
        _ => disc((0, 2), 4.4).union(rect((0, -3), (2, 2))).union(rect((0, -5), (3, 0.8))).rotated(-35),
    };
    canvas.fill_flat(Stone, 0.35, &shape);
}

fn steam(canvas: &mut FlatCanvas, frame: u32) {
    let age = frame as f32 / 8.0;
    for (x, y, size) in [(-4.0, 6.0, 3.6), (4.0, 4.0, 4.0), (0.0, 0.0, 4.8)] {
        let middle = vec2(x * (0.6 + age), y + 2.0 - 7.0 * age);
        canvas.fill(&disc(middle, size * (0.7 + 0.7 * age)), |at| {
            Fragment::new(Snow, 0.9 - 0.035 * (at - middle).element_sum() + 0.06 * dither(at))
                .with_opacity(0.75 - 0.65 * age)
        });
    }
}

/// Two variants of each of three stages. A crack runs up from the foot of the block, and joins those beside it.
fn roof_crack(canvas: &mut FlatCanvas, frame: u32) {
    let (stage, variant) = ((frame / 2) as f32, frame % 2);
    let jitter = |step: i32| 2.5 * white_noise(ivec2(step, 0), variant);
    let across = line(
        &[
            vec2(-8.0, 2.0),
            vec2(-4.0, jitter(0)),
            vec2(0.0, 3.0 + jitter(1)),
            vec2(4.0, jitter(2)),
            vec2(8.0, 2.0),
        ],
        0.5,
        0.5,
    );
    let upward =
        line(&[vec2(jitter(3), 8.0), vec2(jitter(4), 3.0), vec2(jitter(5), -1.0 - 3.0 * stage)], 0.9, 0.4);
    let crack = if stage > 0.0 { upward.union(across).dilated(0.25 * stage) } else { upward };
    canvas.fill_flat(if stage > 1.0 { Fire } else { Bone }, 0.55, &crack.clone().translated((1, 1)));
    canvas.fill_flat(Void, 0.0, &crack);
}
