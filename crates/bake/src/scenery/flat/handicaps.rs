//! The 32x32 icons of handicaps. A red rim tells them from mutations and relics.

use super::Drawing;
use super::canvas::FlatCanvas;
use super::mutations::plaque;
use super::shape::*;
use super::symbols::*;
use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};

pub(super) fn jobs() -> Vec<BakeJob> {
    let icons: [(&str, ColorRamp, Drawing); 12] = [
        ("last_words", Mane, last_words),
        ("martyrs", Blue, martyrs),
        ("falling_stars", Blue, falling_stars),
        ("watched", Steel, watched),
        ("wax_skin", Mane, wax_skin),
        ("short_wind", Water, short_wind),
        ("open_wounds", Steel, open_wounds),
        ("heavy_draught", Blue, heavy_draught),
        ("cold_hearth", Water, cold_hearth),
        ("nosebleed", Pine, nosebleed),
        ("tithe", Pine, tithe),
        ("last_candle", Hide, last_candle),
    ];
    icons.map(|(name, backdrop, draw)| plaque(&format!("icon/handicap/{name}"), backdrop, Red, draw)).into()
}

fn last_words(canvas: &mut FlatCanvas) {
    canvas.at((0, 0), 1.55, |canvas| flame(canvas, Fire));
    canvas.at((0, 5), 0.95, skull);
}

fn martyrs(canvas: &mut FlatCanvas) {
    let wing = polygon(&[(4, 4), (8, -3), (14, -6), (13, 0), (11, 5), (8, 9)]);
    canvas.fill_bevelled(Wool, 0.85, 1.5, &wing.mirrored());
    canvas.at((0, 5), 0.95, |canvas| helm(canvas, Steel));
    canvas.fill_glow_outlined(Gold, &oval((0, -9), (7, 2.6)).stroke(1.1));
}

fn falling_stars(canvas: &mut FlatCanvas) {
    canvas.fill_flat(Red, 0.6, &oval((-3, 11), (9, 3)).stroke(0.8));
    canvas.fill_glow(Fire, &line(&[(-2, 2), (13, -14)], 4.6, 1));
    canvas.fill_shaded(Gold, 0.9, &star((-3, 3), 5, 8.5, 3.8));
    canvas.fill_flat(Wool, 1.0, &star((-9, -9), 4, 3.2, 0.8));
}

fn watched(canvas: &mut FlatCanvas) {
    canvas.fill_glow(Gold, &star((0, 0), 8, 15.5, 7));
    canvas.fill_shaded(Bone, 0.92, &almond((0, 0), (11, 6.2)));
    canvas.fill_glow_outlined(Spirit, &disc((0, 0), 4.2));
    canvas.fill_flat(Void, 0.0, &disc((0, 0), 1.9));
}

fn wax_skin(canvas: &mut FlatCanvas) {
    canvas.at((0, -2), 1.05, |canvas| head(canvas, 0.72));
    let drips = [(-5, 11), (0, 13), (5, 9)].map(|(x, end)| line(&[(x, 6), (x, end)], 1.2, 1.7));
    canvas.fill_shaded(Hide, 0.78, &Sdf2d::union_all(drips));
    canvas.swap_ramp(Hide, Gold);
}

fn short_wind(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(
        Bone,
        0.8,
        &line(&[(0, -12), (0, -3)], 1.6, 1.6).union(line(&[(0, -3), (4, 0)], 1.3, 1.3).mirrored()),
    );
    let lobe = polygon(&[(4, -5), (7, -5), (11, 3), (11, 10), (4, 7)]).dilated(1.4);
    canvas.fill_shaded(Heath, 0.75, &lobe.mirrored());
    canvas.fill_flat(
        Heath,
        0.25,
        &line(&[(4, -1), (7, 2), (7, 6)], 0.6, 0.5).union(line(&[(7, 2), (10, 4)], 0.5, 0.5)).mirrored(),
    );
}

fn open_wounds(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Hide, 0.68, &disc((0, 0), 12));
    for (x, y, length) in [(-6, -3, 8), (0, 0, 12), (6, 3, 8)] {
        canvas.fill_glow_outlined(Red, &almond((0, 0), (length, 2.2)).rotated(-62).translated((x, y)));
    }
}

fn heavy_draught(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Steel, 0.8, &disc((-4, 5), 7.6).union(rect((-4, -4), (2.6, 4))));
    canvas.fill_shaded(Red, 0.62, &disc((-4, 5), 6).intersect(rect((-4, 8), (8, 6))));
    canvas.fill_shaded(Wood, 0.8, &rect((-4, -9), (3, 1.6)));
    let snore = line(&[(4, -10), (11, -10), (4, -3), (11, -3)], 1.1, 1.1);
    canvas.outline(Blue, &snore);
    canvas.fill_flat(Wool, 1.0, &snore);
}

fn cold_hearth(canvas: &mut FlatCanvas) {
    canvas.at((0, 0), 1.4, |canvas| heart(canvas, Blue));
    canvas.fill_flat(Spirit, 1.0, &snowflake(6.0).translated((0, -1)));
}

fn nosebleed(canvas: &mut FlatCanvas) {
    canvas.at((0, -6), 1.0, |canvas| eye(canvas, Fire));
    canvas.at((0, 8), 0.68, |canvas| droplet(canvas, Red));
    canvas.at((-8, 5), 0.4, |canvas| droplet(canvas, Red));
    canvas.at((8, 6), 0.4, |canvas| droplet(canvas, Red));
}

fn tithe(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Gold, 0.85, &disc((0, -6), 6));
    canvas.fill_flat(Gold, 0.45, &disc((0, -6), 3.2).stroke(0.5));
    canvas.fill_bevelled(Wood, 0.75, 1.5, &rect((0, 6), (10, 6)));
    canvas.fill_flat(Void, 0.0, &rect((0, 2.5), (5, 0.8)));
    canvas.fill_bevelled(Steel, 0.7, 1.0, &rect((8, 6), (1.2, 6)).mirrored());
    canvas.fill_flat(Gold, 0.8, &rect((0, 8), (1.5, 2)));
}

fn last_candle(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Gold, 0.62, &oval((0, 10), (10, 2.8)));
    canvas.fill_bevelled(Wool, 0.88, 2.0, &rect((0, 5), (4, 4.5)).union(line(&[(4, 2), (5, 8)], 1, 1.5)));
    canvas.at((0, -6), 0.66, |canvas| flame(canvas, Fire));
}
