//! The 32x32 icons of relics. A steel rim tells them from mutations.

use super::Drawing;
use super::canvas::{FlatCanvas, Fragment};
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
    canvas.fill_shaded(Wood, 0.82, &line(&[(-13, 12), (-2, 9), (-6, 1), (1, -4)], 1.4, 1.4));
    canvas.fill_shaded(Red, 0.62, &polygon(&[(0, -3), (3, -3), (11, 6), (6, 5), (5, 10)]));
    canvas.fill_bevelled(Steel, 0.85, 2.0, &almond((0, 0), (8, 3.2)).rotated(-38).translated((7, -8.5)));
    canvas.fill_shaded(Gold, 0.72, &line(&[(-1, -7), (3, -1)], 1, 1));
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
    let root = curve(&[(4, -2), (6, 5), (4, 12)], 4, 0.7);
    let tooth = oval((3.5, -6), (5.6, 5.6)).union(root).mirrored();
    canvas.fill_shaded(Bone, 0.85, &tooth);
    let blood = Sdf2d::new(|at| -4.0 + 1.8 * (at.x * 0.9).sin() - at.y);
    canvas.fill(&tooth.intersect(blood), |at| Fragment::new(Red, 0.56 - at.x / 50.0));
    canvas.fill_flat(Red, 1.0, &line(&[(-6, 0), (-6, 4)], 0.6, 0.6));
}

fn hares_heart(canvas: &mut FlatCanvas) {
    let ear = |size: (f32, f32)| almond((0, 0), size).rotated(-72).translated((5.5, -6)).mirrored();
    canvas.fill_shaded(Wool, 0.82, &ear((9.0, 3.4)));
    canvas.fill_flat(Heath, 0.8, &ear((6.0, 1.3)));
    canvas.at((0, 6), 1.0, |canvas| heart(canvas, Red));
}

fn kings_knuckle(canvas: &mut FlatCanvas) {
    let knobs = disc((10, 5), 3).union(disc((10, 10), 3)).mirrored();
    canvas.fill_shaded(Bone, 0.8, &line(&[(-10, 7.5), (10, 7.5)], 2.4, 2.4).union(knobs));
    let crown = polygon(&[(-7, 2), (-9, -10), (-4, -5), (0, -13), (4, -5), (9, -10), (7, 2)]);
    canvas.fill_bevelled(Gold, 0.7, 1.5, &crown);
    canvas.fill_glow_outlined(Ghost, &disc((0, -2), 1.9));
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
    canvas.fill_shaded(Rust, 0.7, &line(&[(1, 1), (6, 7)], 1.5, 4.4).mirrored());
    let wing = polygon(&[(1, -3), (12, -9), (12, -2), (8, 2), (1, 2)]).dilated(1);
    canvas.fill_bevelled(Sand, 0.88, 1.5, &wing.mirrored());
    for (ramp, tone, radius) in [(Wood, 0.3, 2.9), (Fire, 0.7, 1.5)] {
        canvas.fill_flat(ramp, tone, &disc((8, -3), radius).mirrored());
    }
    canvas.fill_flat(Wool, 0.8, &curve(&[(0, -5), (2, -10), (5, -12)], 0.5, 0.9).mirrored());
    canvas.fill_shaded(Wool, 0.7, &line(&[(0, -4), (0, 8)], 2.2, 1.2));
}

fn cats_paw(canvas: &mut FlatCanvas) {
    let toes = |radius: f32| disc((3.3, -7.5), radius).union(disc((8.3, -2), radius)).mirrored();
    canvas.fill_shaded(Wool, 0.85, &line(&[(0, 1), (0, 14)], 8.6, 5).union(toes(3.8)));
    canvas.fill_flat(Dusk, 0.5, &toes(2.1));
    canvas.fill_flat(Dusk, 0.5, &line(&[(0, 0), (3, 3)], 2.8, 2.8).mirrored());
    canvas.fill_shaded(Gold, 0.7, &rect((0, 11), (6.5, 1.5)));
}
