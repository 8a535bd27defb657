//! The 32x32 icons of relics. A steel rim tells them from mutations.

use super::Drawing;
use super::canvas::FlatCanvas;
use super::mutations::plaque;
use super::shape::*;
use super::symbols::*;
use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};

pub(super) fn jobs() -> Vec<BakeJob> {
    let icons: [(&str, ColorRamp, Drawing); 10] = [
        ("snuffer", Blue, snuffer),
        ("bent_pike", Mane, bent_pike),
        ("cracked_horn", Pine, cracked_horn),
        ("broken_arrow", Water, broken_arrow),
        ("red_tooth", Steel, red_tooth),
        ("hares_heart", Leaf, hares_heart),
        ("kings_knuckle", Red, kings_knuckle),
        ("black_glass", Heath, black_glass),
        ("moth_wing", Blue, moth_wing),
        ("cats_paw", Hide, cats_paw),
    ];
    icons.map(|(name, backdrop, draw)| plaque(&format!("icon/relic/{name}"), backdrop, Steel, draw)).into()
}

fn snuffer(canvas: &mut FlatCanvas) {
    canvas.fill_bevelled(Wool, 0.85, 2.0, &rect((-5, 12), (3, 5)));
    canvas.at((-5, 3.5), 0.42, |canvas| flame(canvas, Fire));
    canvas.fill_shaded(Gold, 0.62, &curve(&[(-5, -9), (-2, -14), (5, -8), (9, 2)], 1, 1));
    canvas.fill_shaded(Wood, 0.75, &line(&[(9, 2), (11, 11)], 1.6, 2));
    canvas.fill_shaded(Gold, 0.76, &polygon(&[(-7, -10), (-3, -10), (0, -3), (2, -1), (-12, -1), (-10, -3)]));
}

fn bent_pike(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Wood, 0.8, &line(&[(-8, 14), (-8, -4), (0, -6)], 1.6, 1.5));
    canvas.fill_shaded(Red, 0.62, &polygon(&[(-2, -5), (2, -5), (4, 9), (0, 6), (-3, 10)]));
    canvas.fill_shaded(Steel, 0.8, &polygon(&[(0, -7), (6, -12), (11, -9), (14, -1), (8, -3), (4, -2)]));
    canvas.fill_shaded(Gold, 0.72, &line(&[(0, -9), (0, -3)], 1.1, 1.1));
    canvas.fill_flat(Wood, 1.0, &star((-9, -5), 5, 4.4, 1.4));
}

fn cracked_horn(canvas: &mut FlatCanvas) {
    canvas.fill_flat(Red, 0.55, &curve(&[(-10, -3), (-5, -15), (5, -7)], 0.7, 0.7));
    canvas.fill_shaded(Bone, 0.78, &curve(&[(-12, -5), (-10, 9), (3, 9), (7, -3)], 1, 6));
    canvas.fill_shaded(Gold, 0.72, &oval((0, 0), (7.4, 3.6)).rotated(18).translated((7, -6)));
    canvas.fill_flat(Void, 0.0, &oval((0, 0), (5, 1.7)).rotated(18).translated((7, -6)));
    canvas.fill_flat(Bone, 0.0, &line(&[(5, -3), (7, 1), (2, 3), (3, 7), (-2, 8)], 1, 0.5));
    canvas.fill_shaded(Gold, 0.72, &line(&[(-11, 5), (-7, 2)], 1, 1));
}

fn broken_arrow(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Red, 0.68, &polygon(&[(-14, -8), (-10, -8), (-8, -13), (-4, -5), (-7, 1), (-11, -2)]));
    canvas.fill_shaded(Wood, 0.92, &line(&[(-10, -8), (-3, 9)], 1, 1.3));
    canvas.fill_shaded(Wood, 0.92, &line(&[(3, 10), (8, -4)], 1.3, 1.1));
    canvas.fill_bevelled(Steel, 0.85, 1.5, &polygon(&[(11, -13), (13, -1), (8, -3), (3, -4)]));
    canvas.fill_flat(Gold, 0.95, &star((0, 10.5), 6, 4, 1.1));
}

fn red_tooth(canvas: &mut FlatCanvas) {
    canvas.fill_flat(Wood, 0.8, &curve(&[(-15, -14), (0, -6), (15, -14)], 0.7, 0.7));
    let fang = curve(&[(1, -6), (3, 3), (0, 9), (-6, 12)], 5.6, 0.4);
    canvas.fill_shaded(Red, 0.62, &fang);
    canvas.fill_flat(Red, 1.0, &curve(&[(-1, -3), (0, 2), (-1, 5)], 0.8, 0.5));
    canvas.fill_bevelled(
        Bone,
        0.82,
        1.5,
        &polygon(&[(-5, -11), (-2, -12), (1, -10), (4, -12), (7, -11), (7, -5), (-5, -5)]),
    );
    canvas.at((9, 9), 0.42, |canvas| droplet(canvas, Red));
}

fn hares_heart(canvas: &mut FlatCanvas) {
    let ear = |size: (f32, f32)| almond((0, 0), size).rotated(-72).translated((5.5, -6)).mirrored();
    canvas.fill_shaded(Wool, 0.82, &ear((9.0, 3.4)));
    canvas.fill_flat(Heath, 0.8, &ear((6.0, 1.3)));
    canvas.at((0, 6), 1.0, |canvas| heart(canvas, Red));
}

fn kings_knuckle(canvas: &mut FlatCanvas) {
    let knobs = disc((2.6, 10), 3.2).union(disc((2.6, -9), 3.2)).mirrored();
    canvas.fill_shaded(Bone, 0.8, &line(&[(0, -9), (0, 10)], 3, 3).union(knobs).rotated(28));
    let crown = polygon(&[(-7, 4), (-9, -5), (-4, -1), (0, -7), (4, -1), (9, -5), (7, 4)]);
    canvas.fill_bevelled(Gold, 0.7, 1.5, &crown.translated((0, 1)));
    canvas.fill_glow_outlined(Ghost, &disc((0, 2), 1.9));
}

fn black_glass(canvas: &mut FlatCanvas) {
    let shard = polygon(&[(3, -13), (10, -3), (7, 8), (-3, 13), (-9, 4), (-6, -7)]);
    canvas.fill_flat(Hex, 0.7, &shard.clone().dilated(1));
    canvas.fill_flat(Void, 0.0, &shard);
    canvas.fill_flat(Hex, 0.1, &polygon(&[(3, -13), (1, -1), (-9, 4), (-6, -7)]));
    canvas.fill_flat(
        Hex,
        0.25,
        &line(&[(3, -12), (1, -1), (-3, 12)], 0.5, 0.5).union(line(&[(1, -1), (7, 7)], 0.5, 0.5)),
    );
    canvas.fill_flat(Hex, 1.0, &star((-4.5, -6.5), 4, 5.5, 1.2));
}

fn moth_wing(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(
        Sand,
        0.62,
        &line(&[(-11, 3), (2, 8)], 0.8, 5).union(line(&[(3, 9), (10, 13)], 2.4, 0.5)),
    );
    let wing = polygon(&[(-11, 2), (-4, -7), (4, -11), (11, -11), (11, -4), (7, 2)]).dilated(1);
    canvas.fill_bevelled(Sand, 0.88, 1.5, &wing);
    canvas.tint(
        -0.3,
        &tapered_arc(20, -38, 4, 1).translated((-10, 2)).union(line(&[(-10, 2), (-2, -3)], 0.5, 0.5)),
    );
    for (ramp, tone, radius) in [(Wood, 0.2, 4.2), (Fire, 0.6, 3.0), (Void, 0.0, 1.5)] {
        canvas.fill_flat(ramp, tone, &disc((3, -4), radius));
    }
    canvas.fill_flat(Rust, 0.4, &disc((2, 8), 1.9));
}

fn cats_paw(canvas: &mut FlatCanvas) {
    let toes = |radius: f32| disc((3.3, -7.5), radius).union(disc((8.3, -2), radius)).mirrored();
    canvas.fill_shaded(Wool, 0.85, &line(&[(0, 1), (0, 14)], 8.6, 5).union(toes(3.8)));
    canvas.fill_flat(Dusk, 0.5, &toes(2.1));
    canvas.fill_flat(Dusk, 0.5, &line(&[(0, 0), (3, 3)], 2.8, 2.8).mirrored());
    canvas.fill_shaded(Gold, 0.7, &rect((0, 11), (6.5, 1.5)));
}
