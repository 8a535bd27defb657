//! The 20x20 icons of abilities. Each has the colours of its effect.

use super::canvas::FlatCanvas;
use super::shape::*;
use super::symbols::*;
use super::{Drawing, ui_sheet};
use crate::job::BakeJob;
use crate::palette::ColorRamp::*;

pub(super) fn jobs() -> Vec<BakeJob> {
    let icons: [(&str, Drawing); 18] = [
        ("reap", reap),
        ("gore", gore),
        ("earthshaker", earthshaker),
        ("flare", flare),
        ("petrify", petrify),
        ("sunlance", sunlance),
        ("parry", parry),
        ("quills", quills),
        ("stoneskin", stoneskin),
        ("devour", devour),
        ("bile", bile),
        ("tongue", tongue),
        ("blink", blink),
        ("decoy", |canvas| canvas.at((0, 1), 0.9, shadow_double)),
        ("snare", snare),
        ("frenzy", frenzy),
        ("eclipse", eclipse),
        ("maelstrom", maelstrom),
    ];
    icons
        .map(|(id, draw)| ui_sheet(&format!("icon/ability/{id}"), (20, 20), 1, move |canvas, _| draw(canvas)))
        .into()
}

fn reap(canvas: &mut FlatCanvas) {
    canvas.fill_flat(Red, 0.6, &tapered_arc(8, 70, 185, 1.5));
    canvas.fill_shaded(Wood, 0.85, &line(&[(6, -8), (4, 8)], 1.1, 1.1));
    let blade = polygon(&[(7, -8), (1, -9), (-5, -6), (-9, 1), (-3, -3), (2, -4), (7, -3)]);
    canvas.fill_bevelled(Bone, 0.9, 1.5, &blade);
}

fn gore(canvas: &mut FlatCanvas) {
    canvas.fill_glow(Red, &star((5.5, 0), 6, 5, 2.2));
    canvas.fill_flat(Gold, 0.8, &line(&[(-10, 0), (-3, 0)], 3, 1));
    for way in [-1, 1] {
        let horn = curve(&[(-4, 3 * way), (-2, 8 * way), (4, 8 * way), (9, 5 * way)], 2.4, 0.4);
        canvas.fill_shaded(Bone, 0.88, &horn);
    }
    canvas.fill_shaded(Hide, 0.62, &oval((-3.5, 0), (4.6, 4.2)));
    canvas.fill_glow(Fire, &disc((-1, 0), 1.9));
}

fn earthshaker(canvas: &mut FlatCanvas) {
    canvas.fill_glow(Fire, &star((0, 4), 8, 9, 4).intersect(rect((0, 0), (10, 8))));
    let slab = polygon(&[(2, 9), (3, 5), (9, 1), (9, 9)]);
    canvas.fill_bevelled(Dirt, 0.72, 1.5, &slab.mirrored());
    canvas.fill_shaded(Hide, 0.7, &rect((0, -6), (2, 3)).union(polygon(&[(-6, -4), (6, -4), (0, 4)])));
}

fn flare(canvas: &mut FlatCanvas) {
    canvas.fill_glow_outlined(Fire, &star((0, 0), 8, 9.6, 4.2));
    canvas.fill_flat(Fire, 1.0, &star((0, 0), 4, 7, 2.4));
}

fn petrify(canvas: &mut FlatCanvas) {
    canvas.fill_glow_outlined(Ghost, &polygon(&[(0, -7), (9, 9), (-9, 9)]));
    canvas.fill_bevelled(Stone, 0.62, 1.5, &polygon(&[(-4, 9), (-3, 4), (1, 2), (4, 5), (4, 9)]));
    canvas.fill_shaded(Stone, 0.85, &almond((0, -5), (8.5, 4.2)));
    canvas.fill_flat(Ghost, 0.55, &disc((0, -5), 3.2));
    canvas.fill_flat(Void, 0.0, &rect((0, -5), (1, 2)));
}

fn sunlance(canvas: &mut FlatCanvas) {
    canvas.fill_glow_outlined(Gold, &star((-4, 4), 8, 6.4, 3.6));
    let lance = polygon(&[(-6, 3), (1, -4), (0, -6), (9, -9), (6, 0), (4, -1), (-3, 6)]);
    canvas.fill_glow_outlined(Gold, &lance);
    canvas.fill_flat(Gold, 1.0, &line(&[(-4, 4), (6, -6)], 1.8, 0.6));
}

fn parry(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Bone, 0.85, &curve(&[(7, 7), (1, 3), (-7, -8)], 2.2, 0.5));
    canvas.fill_shaded(Steel, 0.82, &line(&[(-7, 7), (7, -7)], 1.2, 1.4));
    canvas.fill_shaded(Gold, 0.7, &line(&[(-7, 2), (-2, 7)], 0.9, 0.9));
    canvas.fill_glow(Spirit, &star((0, -2), 4, 7, 1.9));
}

fn quills(canvas: &mut FlatCanvas) {
    for degrees in (0..8).map(|index| index * 45) {
        let reach = if degrees % 90 == 0 { 9 } else { 10 };
        canvas.fill_shaded(Bone, 0.9, &line(&[polar(degrees, 5), polar(degrees, reach)], 1.5, 0.5));
    }
    canvas.fill_shaded(Hide, 0.62, &disc((0, 0), 2.4));
}

fn stoneskin(canvas: &mut FlatCanvas) {
    canvas.fill_bevelled(Stone, 0.7, 2.5, &heater(7.6).translated((0, -0.5)));
    for crack in [[(-7, -1), (-2, -2), (2, 1), (7, -1)], [(1, -8), (-2, -2), (2, 1), (-1, 7)]] {
        canvas.fill_flat(Stone, 0.15, &line(&crack, 0.6, 0.6));
    }
    canvas.fill_flat(Ghost, 0.8, &disc((0, -0.5), 1.5));
}

fn devour(canvas: &mut FlatCanvas) {
    canvas.at((0, 0.5), 0.5, |canvas| heart(canvas, Red));
    for way in [0, 180] {
        for (x, length) in [(-6, 1), (6, 1), (-2, 4), (2, 4)] {
            canvas.fill_shaded(Bone, 0.95, &line(&[(x, -6), (x, -length)], 1.5, 0.4).rotated(way));
        }
        canvas.fill_shaded(
            Hide,
            0.62,
            &curve(&[(-8, -5), (-4, -8), (4, -8), (8, -5)], 1.2, 1.2).rotated(way),
        );
    }
}

fn bile(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Venom, 0.5, &oval((0, 6), (9, 3)));
    canvas.at((0, -1), 0.85, |canvas| droplet(canvas, Venom));
    canvas.fill_shaded(Venom, 0.8, &disc((7, -1), 1.7).union(disc((-7, -3), 1.3)));
}

fn tongue(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Hide, 0.55, &disc((-5, 5), 4.4));
    canvas.fill_flat(Void, 0.0, &disc((-4.5, 4.5), 2.8));
    canvas.fill_shaded(
        Red,
        0.76,
        &curve(&[(-4, 5), (6, 6), (8, 0), (-4, -2), (-4, -8), (4, -8), (6, -5)], 2, 1),
    );
}

fn blink(canvas: &mut FlatCanvas) {
    canvas.fill_glow_outlined(Spirit, &star((-5.5, 5.5), 4, 4, 1.4));
    canvas.fill_glow_outlined(Spirit, &almond((0, 0), (9.4, 4.4)).rotated(90).translated((3, 0)));
    canvas.fill_flat(Blue, 0.0, &almond((0, 0), (6, 1.8)).rotated(90).translated((3, 0)));
    canvas.fill_flat(Spirit, 0.85, &star((-5.5, -3.5), 4, 3, 0.8));
}

fn snare(canvas: &mut FlatCanvas) {
    let side = curve(&[(4, 7), (9, 1), (7, -4), (4, -3)], 2, 0.5);
    canvas.fill_shaded(Leaf, 0.72, &side.mirrored());
    canvas.fill_shaded(Leaf, 0.85, &curve(&[(0, 7), (-3, 1), (3, -5), (-2, -9)], 2.4, 0.5));
    canvas.fill_shaded(Dirt, 0.6, &oval((0, 7.5), (8, 1.8)));
}

fn frenzy(canvas: &mut FlatCanvas) {
    canvas.at((0, 0), 1.0, |canvas| flame(canvas, Red));
    canvas.tint(-0.3, &oval((0, 3), (6, 6)));
    canvas.fill_flat(Gold, 1.0, &polygon(&[(3, -4), (-4, 4), (-1, 4), (-2, 9), (4, 1), (1, 1)]));
}

fn eclipse(canvas: &mut FlatCanvas) {
    canvas.fill_flat(Hex, 0.55, &star((0, 0), 12, 10, 7));
    canvas.fill_flat(Hex, 0.95, &disc((0, 0), 7));
    canvas.fill_flat(Void, 0.0, &disc((-0.4, 0.4), 6));
    canvas.fill_flat(Gold, 1.0, &star((4.5, -4.5), 4, 4.4, 1.3));
}

fn maelstrom(canvas: &mut FlatCanvas) {
    canvas.fill_flat(Blue, 0.1, &disc((0, 0), 8));
    for (degrees, ramp) in [(0, Hex), (120, Spirit), (240, Hex)] {
        canvas.fill_flat(ramp, 0.65, &spiral_arm(10.0, 250.0, 1.2).rotated(degrees));
    }
}
