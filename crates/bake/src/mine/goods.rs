//! The icons of goods, which also lie on the mine's floors.

use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};
use crate::scenery::flat::canvas::FlatCanvas;
use crate::scenery::flat::shape::*;
use crate::scenery::flat::{Drawing, centred_sheet};

pub(super) fn jobs() -> Vec<BakeJob> {
    let goods: &[(&str, Drawing)] = &[
        ("earth", |canvas| lump(canvas, Dirt, 0.6, None)),
        ("stone", |canvas| lump(canvas, Stone, 0.66, None)),
        ("coal", |canvas| {
            lump(canvas, Steel, 0.26, None);
            canvas.fill_flat(Snow, 0.75, &line(&[(-4, -1), (-1, -3)], 0.6, 0.6).union(disc((2.5, 0.5), 0.8)));
        }),
        ("iron_ore", |canvas| lump(canvas, Stone, 0.5, Some(Rust))),
        ("gold_ore", |canvas| lump(canvas, Heath, 0.5, Some(Gold))),
        ("moonsilver_ore", |canvas| lump(canvas, Steel, 0.35, Some(Spirit))),
        ("log", log),
        ("mushroom", |canvas| mushroom(canvas, Red)),
        ("glowcap", |canvas| mushroom(canvas, Ghost)),
        ("ale", |canvas| mug(canvas, Wool)),
        ("glow_ale", |canvas| mug(canvas, Ghost)),
        ("iron_bar", |canvas| bar(canvas, Stone)),
        ("steel_bar", |canvas| bar(canvas, Steel)),
        ("dwarf_bar", |canvas| bar(canvas, Rust)),
        ("elven_bar", |canvas| bar(canvas, Elven)),
        ("iron_pick", |canvas| pick(canvas, Stone)),
        ("steel_pick", |canvas| pick(canvas, Steel)),
        ("dwarf_pick", |canvas| pick(canvas, Gold)),
        ("gold_bar", |canvas| bar(canvas, Gold)),
        ("barley", |canvas| sheaf(canvas, Wheat, Wheat)),
        ("flax", |canvas| sheaf(canvas, Leaf, Spirit)),
        ("fish", |canvas| fish(canvas, Snow)),
        ("smoked_fish", |canvas| fish(canvas, Rust)),
        ("gem", gem),
        ("plank", |canvas| {
            [(1.0, 2.5), (-1.0, -1.5)]
                .into_iter()
                .for_each(|at| canvas.fill_bevelled(Wood, 0.9, 0.4, &rect(at, (5.6, 1.6)).rotated(-18)))
        }),
        ("brick", |canvas| {
            [(-3.5, 3.0), (3.5, 3.0), (0.0, -2.0)]
                .into_iter()
                .for_each(|at| canvas.fill_bevelled(Mane, 0.8, 0.5, &rect(at, (3, 2))))
        }),
        ("glass", |canvas| {
            canvas.fill_bevelled(Elven, 0.62, 0.6, &polygon(&[(-6, 6), (-4, -6), (6, -6), (4, 6)]));
            canvas.fill_flat(
                Elven,
                1.0,
                &line(&[(-3, 1), (1, -4)], 0.7, 0.7).union(line(&[(0, 3), (3, -1)], 0.5, 0.5)),
            );
        }),
        ("cog", |canvas| {
            let teeth = Sdf2d::union_all([0, 45, 90, 135].map(|turn| rect((0, 0), (6.6, 1.2)).rotated(turn)));
            canvas.fill_bevelled(Steel, 0.66, 1.0, &teeth.union(disc((0, 0), 4.6)).subtract(disc((0, 0), 2)));
        }),
        ("rope", |canvas| {
            [3, 0, -3]
                .into_iter()
                .for_each(|y| canvas.fill_shaded(Sand, 0.74, &oval((0, y), (5, 2.4)).stroke(1)))
        }),
        ("cloth", |canvas| {
            canvas.fill_bevelled(Blue, 0.62, 1.0, &rect((1, 2), (5, 3.5)));
            canvas.fill_shaded(Blue, 0.8, &line(&[(-4, -2), (4, -2)], 2.8, 2.8));
            canvas.fill_flat(Wool, 0.9, &disc((-4, -2), 1.4));
        }),
        ("flour", |canvas| {
            canvas.fill_shaded(
                Wool,
                0.85,
                &oval((0, 2), (5.4, 4.6)).union(polygon(&[(-4, -6), (4, -6), (0, 0)])),
            );
            canvas.fill_flat(Wheat, 0.5, &rect((0, -2.5), (2.4, 0.6)).union(almond((0, 2.5), (2.6, 1.3))));
        }),
        ("coin", |canvas| {
            canvas.fill_bevelled(Gold, 0.72, 1.5, &disc((0, 0), 5.6));
            canvas.fill_flat(Gold, 0.45, &star((0, 0), 4, 3.6, 1.4));
        }),
        ("bolt", |canvas| {
            canvas.fill_shaded(Wood, 0.85, &line(&[(-5, 5), (3, -3)], 0.9, 0.9));
            canvas.fill_shaded(Steel, 0.8, &polygon(&[(7, -7), (0, -5), (5, 0)]));
            canvas.fill_shaded(Red, 0.66, &line(&[(-6, 2), (-3, 3), (-2, 6)], 1, 1));
        }),
        ("spirits", |canvas| {
            canvas.fill_shaded(Rust, 0.6, &disc((3.5, -2), 2).stroke(0.7));
            canvas.fill_shaded(Rust, 0.66, &disc((-0.5, 2), 4.8).union(rect((-0.5, -4), (1.6, 2.6))));
            canvas.fill_flat(
                Wool,
                0.95,
                &line(&[(1.5, 0.5), (-1.5, 3.5)], 0.6, 0.6).mirrored().translated((-0.5, 0)),
            );
        }),
        ("bread", |canvas| {
            canvas.fill_shaded(Rust, 0.78, &oval((0, 1), (7, 4.4)));
            [-3, 0, 3]
                .into_iter()
                .for_each(|x| canvas.fill_flat(Wheat, 0.95, &line(&[(x - 1, 1), (x + 1, -2)], 0.5, 0.5)));
        }),
        ("stew", |canvas| {
            canvas.fill_flat(Wool, 0.85, &curve(&[(2, -2), (4, -4), (1, -5), (2, -7)], 0.5, 0.5).mirrored());
            canvas.fill_shaded(Wood, 0.7, &disc((0, 0), 6.5).intersect(rect((0, 4), (8, 4))));
            canvas.fill_shaded(Fire, 0.36, &oval((0, 0), (5.6, 1.8)));
        }),
        ("pie", |canvas| {
            canvas.fill_bevelled(Steel, 0.55, 0.5, &polygon(&[(-7, 1), (7, 1), (5, 5), (-5, 5)]));
            canvas.fill_shaded(Wheat, 0.75, &oval((0, 1), (7, 5.5)).intersect(rect((0, -3), (8, 4.5))));
            canvas.fill_flat(Red, 0.5, &line(&[(2, -2), (3, -1)], 0.6, 0.6).mirrored());
        }),
        ("beer", |canvas| {
            mug(canvas, Wheat);
            canvas.swap_ramp(Gold, Mane);
        }),
        ("bandage", |canvas| {
            canvas.fill_bevelled(Wool, 0.8, 0.5, &rect((2, 4), (5, 1.5)));
            canvas.fill_shaded(Wool, 0.92, &disc((-1, 0), 5.2));
            canvas.fill_flat(Red, 0.6, &rect((-1, 0), (3, 1)).union(rect((-1, 0), (1, 3))));
        }),
        ("salve", |canvas| {
            canvas.fill_shaded(Venom, 0.55, &rect((0, 2), (3, 2)).dilated(2));
            canvas.fill_bevelled(Wood, 0.85, 0.5, &rect((0, -4), (4, 1.5)));
        }),
        ("mallet", |canvas| {
            canvas.fill_shaded(Wood, 0.7, &line(&[(-5, 5), (2, -2)], 1.1, 1.1));
            canvas.fill_bevelled(Wood, 0.92, 1.0, &rect((0, -3), (5, 2.6)).rotated(45));
        }),
        ("saw", |canvas| {
            let teeth = Sdf2d::union_all([-2, 1, 4].map(|x| disc((x, 2), 1)));
            canvas.fill_bevelled(
                Steel,
                0.75,
                0.3,
                &polygon(&[(-4, -3), (8, -1), (8, 1), (-4, 2)]).union(teeth).rotated(-30),
            );
            canvas.fill_shaded(Rust, 0.6, &disc((-4.5, 2.5), 2).stroke(0.9));
        }),
        ("sickle", |canvas| {
            canvas.fill_shaded(Steel, 0.78, &tapered_arc(4.6, -150, 115, 1.4).translated((1, -2)));
            canvas.fill_shaded(Wood, 0.8, &line(&[(-5, 6), (-1, 2)], 1.2, 1.2));
        }),
        ("apron", |canvas| {
            canvas.fill_flat(Sand, 0.7, &disc((0, -4), 2.6).stroke(0.5).union(rect((0, 0), (7, 0.6))));
            canvas.fill_bevelled(
                Rust,
                0.55,
                1.0,
                &polygon(&[(-3, -4), (3, -4), (3, -1), (5, 0), (5, 7), (-5, 7), (-5, 0), (-3, -1)]),
            );
            canvas.fill_flat(Rust, 0.3, &rect((0, 3), (2, 1.2)));
        }),
        ("pack", |canvas| {
            canvas.fill_shaded(Leaf, 0.62, &rect((0, 1), (3.5, 3.5)).dilated(2));
            canvas.fill_shaded(Wood, 0.75, &rect((0, -3), (3.6, 1)).dilated(1.8));
            canvas.fill_flat(Gold, 0.85, &rect((0, 0), (1, 1.6)));
        }),
        ("figurine", |canvas| {
            canvas.fill_bevelled(Wood, 0.6, 0.5, &rect((0, 5.5), (4.5, 1.4)));
            canvas.fill_shaded(Wool, 0.8, &polygon(&[(-4, 4), (-3, -1), (3, -1), (4, 4)]));
            canvas.fill_shaded(Wool, 0.9, &disc((0, -3.5), 2.8).union(polygon(&[(-2, -2), (2, -2), (0, 3)])));
        }),
        ("crown", |canvas| {
            canvas.fill_bevelled(
                Gold,
                0.74,
                1.0,
                &polygon(&[(-6, 5), (-7, -4), (-3, 0), (0, -6), (3, 0), (7, -4), (6, 5)]),
            );
            canvas.fill_glow(Red, &disc((0, 2), 1.6));
        }),
        ("wall", |canvas| {
            [(-3.5, -3.0), (3.5, -3.0), (0.0, 3.0)]
                .into_iter()
                .for_each(|at| canvas.fill_bevelled(Wool, 0.6, 0.5, &rect(at, (3, 2.5))))
        }),
    ];
    let job = |&(name, draw): &(&str, Drawing)| {
        centred_sheet(&format!("mine/good/{name}"), (16, 16), 1, move |canvas, _| draw(canvas))
    };
    goods.iter().map(job).collect()
}

pub(super) fn lump(canvas: &mut FlatCanvas, ramp: ColorRamp, tone: f32, ore: Option<ColorRamp>) {
    canvas.fill_shaded(ramp, tone, &polygon(&[(-6, 4), (-5, -2), (-1, -5), (4, -4), (6, 1), (4, 5)]));
    for (ore, at) in
        ore.into_iter().flat_map(|ore| [(-2.5, 1.5), (0.5, -2.0), (3.0, 2.0)].map(|at| (ore, at)))
    {
        canvas.fill_glow(ore, &disc(at, 1.6));
    }
}

fn log(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Wood, 0.6, &line(&[(-3, 2), (4, -2)], 3, 3));
    canvas.fill_shaded(Sand, 0.85, &disc((-3, 2), 2.6));
}

pub(super) fn mushroom(canvas: &mut FlatCanvas, cap: ColorRamp) {
    canvas.fill_shaded(Wool, 0.85, &line(&[(0, 0), (0, 4)], 1.8, 2.2));
    canvas.fill_shaded(cap, 0.68, &oval((0, 0), (6.4, 6)).intersect(rect((0, -4), (8, 4.6))));
    canvas.fill_flat(Wool, 1.0, &disc((-2.5, -2.5), 1).union(disc((2.5, -1.5), 1)));
}

pub(super) fn mug(canvas: &mut FlatCanvas, foam: ColorRamp) {
    canvas.fill_shaded(Steel, 0.6, &disc((3.5, 1), 2.4).stroke(0.8));
    canvas.fill_shaded(Gold, 0.62, &rect((-1, 1.5), (4, 4.5)));
    canvas.fill_shaded(foam, 0.9, &line(&[(-4, -4), (2, -4)], 2, 2));
}

fn bar(canvas: &mut FlatCanvas, ramp: ColorRamp) {
    canvas.fill_bevelled(ramp, 0.62, 1.0, &polygon(&[(-7, 4), (-5, -3), (5, -3), (7, 4)]));
    canvas.fill_flat(ramp, 0.9, &rect((0, -2), (4.6, 1)));
}

pub(super) fn pick(canvas: &mut FlatCanvas, ramp: ColorRamp) {
    canvas.fill_shaded(Wood, 0.8, &line(&[(-5, 6), (3, -3)], 1, 1));
    canvas.fill_shaded(ramp, 0.78, &tapered_arc(9, -105, 15, 1.8).translated((-3, 3)));
}

fn sheaf(canvas: &mut FlatCanvas, stalks: ColorRamp, heads: ColorRamp) {
    let tips = [(-4.5, -3.0), (4.5, -3.0), (0.0, -4.5)];
    canvas.fill_shaded(
        stalks,
        0.66,
        &Sdf2d::union_all(tips.map(|(x, y)| line(&[(-x * 0.5, 6.5), (x, y)], 0.7, 0.7))),
    );
    tips.into_iter().for_each(|tip| canvas.fill_shaded(heads, 0.8, &oval(tip, (1.7, 2.6))));
    canvas.fill_flat(Red, 0.55, &rect((0, 3), (1.8, 0.8)));
}

fn fish(canvas: &mut FlatCanvas, ramp: ColorRamp) {
    canvas.fill_shaded(ramp, 0.66, &almond((1.5, 0), (6, 3.6)).union(polygon(&[(-7, -4), (-2, 0), (-7, 4)])));
    canvas.fill_flat(Void, 0.0, &disc((4.5, -0.5), 0.8));
}

fn gem(canvas: &mut FlatCanvas) {
    canvas.fill_bevelled(Hex, 0.5, 0.3, &polygon(&[(-6, -1), (-3, -5), (3, -5), (6, -1), (0, 6)]));
    canvas.fill_flat(Hex, 0.66, &polygon(&[(-2.5, -1.0), (2.5, -1.0), (0.0, 6.0)]));
    canvas.fill_flat(Hex, 0.8, &polygon(&[(-6, -1), (-3, -5), (3, -5), (1, -1)]));
}
