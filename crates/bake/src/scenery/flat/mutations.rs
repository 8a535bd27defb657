//! The 32x32 icons of mutations: an emblem on a plate whose colour tells the family.

use super::canvas::{FlatCanvas, Fragment};
use super::shape::*;
use super::symbols::*;
use super::{Drawing, ui_sheet};
use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};

pub(super) fn jobs() -> Vec<BakeJob> {
    let icons: [(&str, ColorRamp, Drawing); 36] = [
        ("forked_eye", Mane, forked_eye),
        ("piercing_gaze", Mane, piercing_gaze),
        ("prism_eye", Blue, prism_eye),
        ("gorgon_stare", Pine, gorgon_stare),
        ("ember_gaze", Mane, ember_gaze),
        ("quake", Rust, quake),
        ("double_pounce", Water, double_pounce),
        ("blood_rush", Steel, blood_rush),
        ("vault", Water, vault),
        ("shadow_step", Blue, shadow_step),
        ("ambush", Pine, ambush),
        ("slumber", Blue, slumber),
        ("carrion", Red, carrion),
        ("marsh_born", Pine, marsh_born),
        ("light_eater", Blue, light_eater),
        ("dread", Hide, dread),
        ("gale_roar", Water, gale_roar),
        ("thorn_hide", Leaf, thorn_hide),
        ("whirl", Red, whirl),
        ("second_heart", Hide, second_heart),
        ("kin_call", Steel, kin_call),
        ("long_night", Blue, long_night),
        ("hunters_eye", Pine, hunters_eye),
        ("cinder_breath", Blue, cinder_breath),
        ("rending_claws", Steel, rending_claws),
        ("rime_claws", Blue, rime_claws),
        ("brand_hands", Mane, brand_hands),
        ("granite_fists", Pine, granite_fists),
        ("mirror_scales", Water, mirror_scales),
        ("ash_hide", Mane, ash_hide),
        ("wick_mane", Blue, wick_mane),
        ("afterimage", Water, afterimage),
        ("cinder_trail", Steel, cinder_trail),
        ("geode_heart", Blue, geode_heart),
        ("furnace_heart", Mane, furnace_heart),
        ("powder_heart", Red, powder_heart),
    ];
    icons.map(|(name, backdrop, draw)| plaque(&format!("icon/mutation/{name}"), backdrop, Gold, draw)).into()
}

/// A 32x32 emblem on a plate, with a rim of `metal`.
pub(super) fn plaque(name: &str, backdrop: ColorRamp, metal: ColorRamp, draw: Drawing) -> BakeJob {
    ui_sheet(name, (32, 32), 1, move |canvas, _| {
        canvas.shade(|at, _| Some(Fragment::new(backdrop, 0.5 - at.length() / 42.0)));
        draw(canvas);
        let plate = rect((0, 0), (16, 16)).intersect(rect((0, 0), (21, 21)).rotated(45));
        canvas.fill(&plate.clone().stroke(1.9), |at| Fragment::new(metal, 0.5 - (at.x + at.y) / 90.0));
        canvas.fill_flat(Void, 0.0, &plate.clone().stroke(0.9));
        canvas.shade(|at, under| under.filter(|_| plate.distance(at) <= 0.0));
    })
}

fn forked_eye(canvas: &mut FlatCanvas) {
    for x in [-11, 11, 0] {
        canvas.fill_glow_outlined(Fire, &line(&[(0, 5), (x, -13)], 1.2, 2.6));
    }
    canvas.at((0, 7), 0.9, |canvas| eye(canvas, Fire));
}

fn piercing_gaze(canvas: &mut FlatCanvas) {
    for x in [-8, 2] {
        canvas.fill_shaded(Red, 0.65, &curve(&[(x, -8), (x - 1, -13), (x - 5, -10)], 1.8, 0.8));
        canvas.fill_shaded(Red, 0.5, &line(&[(x, 4), (x, 14)], 4, 4.6));
        canvas.at((x, -4), 0.68, |canvas| helm(canvas, Steel));
    }
    canvas.fill_glow_outlined(Fire, &line(&[(-16, 6), (9, 6)], 1.9, 1.9).union(barb((13.5, 6), 0)));
}

fn prism_eye(canvas: &mut FlatCanvas) {
    for (ramp, y) in [(Red, -10), (Gold, -4), (Ghost, 2), (Hide, 8)] {
        canvas.fill_flat(ramp, 0.68, &line(&[(0, 0), (16, y)], 0.8, 3));
    }
    canvas.fill_flat(Bone, 1.0, &line(&[(-16, -6), (-4, 0)], 1.1, 1.1));
    canvas.fill_bevelled(Steel, 0.76, 2.0, &polygon(&[(-2, -13), (10, 11), (-13, 11)]));
    canvas.at((-1.5, 4), 0.62, |canvas| eye(canvas, Ghost));
}

fn gorgon_stare(canvas: &mut FlatCanvas) {
    for degrees in [-68, -24, 24, 68] {
        let snake =
            curve(&[(0, 0), (3, -6), (-3, -9), (0, -13)], 1.7, 1.2).union(oval((0.5, -13.5), (2.2, 2.6)));
        canvas.fill_shaded(Leaf, 0.8, &snake.rotated(degrees).translated((0, 3)));
    }
    canvas.at((0, 6), 1.05, |canvas| eye(canvas, Ghost));
    canvas.swap_ramp(Hide, Stone);
}

fn ember_gaze(canvas: &mut FlatCanvas) {
    canvas.at((0, 0), 1.45, |canvas| flame(canvas, Fire));
    canvas.at((0, 6), 0.85, |canvas| eye(canvas, Red));
}

fn quake(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Dirt, 0.62, &rect((0, 12), (16, 6)));
    for crack in [[(1, 5), (5, 9), (4, 11), (9, 14)], [(2, 5), (8, 7), (10, 6), (14, 9)]] {
        canvas.fill_flat(Fire, 0.7, &line(&crack, 1.1, 0.5).mirrored());
    }
    canvas.fill_glow_outlined(Fire, &star((0, 5), 9, 12, 5).intersect(rect((0, -4), (16, 10))));
    canvas.fill_shaded(Hide, 0.6, &line(&[(0, -15), (0, -3)], 3.2, 4).union(oval((0, 1), (6.5, 4))));
    canvas.fill_shaded(Steel, 0.6, &rect((0, -7), (4.5, 1.5)));
    for x in [-4, 0, 4] {
        canvas.fill_shaded(Bone, 0.85, &line(&[(x, 3), (x * 5 / 4, 7)], 1.5, 0.5));
    }
    canvas.fill_shaded(Stone, 0.7, &rect((0, 0), (1.7, 1.7)).rotated(30).translated((11, -6)).mirrored());
}

fn double_pounce(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Grass, 0.6, &rect((0, 14), (16, 3)));
    canvas.fill_shaded(Gold, 0.6, &curve(&[(-13, 10), (-11, -4), (-5, -4), (-3, 9)], 0.6, 1.8));
    canvas.fill_shaded(
        Gold,
        0.8,
        &curve(&[(-3, 9), (-1, -13), (7, -14), (9, 1)], 0.8, 2.2).union(barb((9.5, 8), 85)),
    );
    canvas.fill_glow(Fire, &star((-3, 9), 4, 5, 1.7));
}

fn blood_rush(canvas: &mut FlatCanvas) {
    for (y, start) in [(-5, -9), (1, -13), (7, -11)] {
        canvas.fill_shaded(Red, 0.75, &line(&[(start, y), (2, y)], 0.4, 1.8));
    }
    canvas.at((4, 1), 1.45, |canvas| droplet(canvas, Red));
    canvas.fill_flat(Fire, 0.85, &polygon(&[(7, -4), (1, 5), (4, 5), (2, 12), (9, 2), (5, 2)]));
}

fn vault(canvas: &mut FlatCanvas) {
    for (x, top) in [(-5, 2), (0, -2), (5, 2)] {
        canvas.fill_shaded(Wood, 0.8, &line(&[(x, 16), (x, top + 5)], 1, 1));
        canvas.fill_shaded(Steel, 0.85, &almond((0, 0), (5, 2)).rotated(90).translated((x, top + 3)));
    }
    canvas.fill_shaded(
        Gold,
        0.8,
        &curve(&[(-12, 10), (-10, -12), (7, -14), (10, -2)], 0.5, 2).union(barb((11, 5), 84)),
    );
}

fn shadow_step(canvas: &mut FlatCanvas) {
    for (x, y, hide) in [(-7, -3, -0.1), (-2, 0, 0.18), (4, 4, 0.6)] {
        canvas.at((x, y), 0.95, |canvas| {
            head(canvas, hide);
            canvas.fill_flat(Hide, hide, &oval((0, -1), (4.8, 4)));
            canvas.fill_flat(Ghost, hide + 0.25, &curve(&[(-4, -2), (0, 2), (4, -2)], 0.7, 0.7));
        });
    }
}

fn ambush(canvas: &mut FlatCanvas) {
    canvas.at((0, 0), 1.15, |canvas| head(canvas, 0.36));
    for (x, lean, top) in
        [(-11, -2, -4), (11, 2, -3), (-7, 1, 0), (7, -1, 1), (-3, -2, 4), (3, 2, 3), (0, 0, 6)]
    {
        canvas.fill_shaded(Leaf, 0.8, &curve(&[(x, 16), (x, top + 5), (x + lean, top)], 2, 0.4));
    }
}

fn slumber(canvas: &mut FlatCanvas) {
    canvas.at((-1, 6), 1.1, shut_eye);
    canvas.fill_shaded(Wool, 0.95, &line(&[(3, -11), (10, -11), (3, -4), (10, -4)], 1, 1));
    canvas.fill_shaded(Ghost, 0.75, &rect((-7, -7), (4, 1.4)).union(rect((-7, -7), (1.4, 4))));
}

fn carrion(canvas: &mut FlatCanvas) {
    let bone = line(&[(-10, -9), (10, 11)], 1.4, 1.4);
    let knobs = [(-11, -8), (-9, -10), (11, 10), (9, 12)].map(|end| disc(end, 2));
    canvas.fill_shaded(Bone, 0.66, &bone.union(Sdf2d::union_all(knobs)).mirrored());
    canvas.at((0, 0), 1.1, skull);
    canvas.fill_flat(
        Red,
        0.55,
        &curve(&[(2, -9), (5, -6), (5, -3)], 2, 0.6).union(line(&[(-2, 8), (-2, 13)], 0.6, 1.2)),
    );
}

fn marsh_born(canvas: &mut FlatCanvas) {
    canvas.at((0, 0), 1.15, |canvas| head(canvas, 0.6));
    for (y, tone) in [(3.5, 0.7), (9.0, 0.5)] {
        let wave = Sdf2d::new(move |at| y + 1.4 * (at.x * 0.7 + y).sin() - at.y);
        canvas.fill_flat(Water, 1.0, &wave);
        canvas.fill_flat(Water, tone, &wave.dilated(-1.1));
    }
}

fn light_eater(canvas: &mut FlatCanvas) {
    canvas.at((0, 2), 1.35, jaws);
    canvas.at((0, 0), 0.72, |canvas| flame(canvas, Fire));
    canvas.fill_glow(Fire, &star((10.5, -10.5), 4, 3.5, 1.1).mirrored());
}

fn dread(canvas: &mut FlatCanvas) {
    canvas.fill_flat(Ghost, 0.3, &star((0, 0), 12, 18, 10));
    canvas.fill_shaded(Ghost, 0.85, &line(&[(0, -4), (0, 9)], 8.2, 4));
    canvas.fill_flat(Void, 0.0, &oval((0, 0), (2.1, 3.4)).rotated(-25).translated((3.8, -4)).mirrored());
    canvas.fill_flat(Void, 0.0, &oval((0, 6), (2.5, 4.6)));
}

fn gale_roar(canvas: &mut FlatCanvas) {
    let gusts =
        [[(-2, -3), (8, -4), (13, -9), (8, -13), (5, -9)], [(-2, 3), (8, 4), (13, 9), (8, 13), (5, 9)]];
    for gust in gusts {
        canvas.fill_shaded(Water, 1.0, &curve(&gust, 1.5, 0.6));
    }
    canvas.fill_shaded(Water, 1.0, &line(&[(0, 0), (13, 0)], 1.4, 0.6));
    canvas.at((-6, 0), 0.9, jaws);
}

fn thorn_hide(canvas: &mut FlatCanvas) {
    for degrees in (0..9).map(|index| index * 40 - 90) {
        canvas.fill_shaded(Bone, 0.8, &line(&[polar(degrees, 7), polar(degrees + 8, 14.5)], 2.6, 0.3));
    }
    canvas.fill_shaded(Hide, 0.58, &disc((0, 0), 8.4));
    for (x, y) in [(-3, -1), (4, 0), (0, 5)] {
        canvas.fill_shaded(Bone, 0.85, &line(&[(x, y), (x + x / 3, y - 4)], 1.7, 0.3));
    }
}

fn whirl(canvas: &mut FlatCanvas) {
    for degrees in [0, 120, 240] {
        canvas.fill_shaded(
            Bone,
            0.92,
            &tapered_arc(10.5, -70, 60, 2).translated((1.5, 2.2)).rotated(degrees),
        );
    }
    canvas.at((0, 0), 0.8, paw);
}

fn second_heart(canvas: &mut FlatCanvas) {
    canvas.at((4, -4), 1.05, |canvas| heart(canvas, Gold));
    canvas.at((-3, 4), 1.15, |canvas| heart(canvas, Red));
}

fn kin_call(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Wood, 0.8, &line(&[(-11, 13), (9, -12)], 1.1, 1.1).mirrored());
    let blade = polygon(&[(5, -10), (8, -12), (14, -9), (13, -4), (9, -1), (8, -6)]);
    canvas.fill_bevelled(Steel, 0.85, 1.5, &blade.mirrored());
    canvas.at((0, 3), 1.05, dwarf);
}

fn long_night(canvas: &mut FlatCanvas) {
    canvas.at((-3, -1), 1.2, crescent);
    let glass = polygon(&[(2, -4), (11, -4), (7, 3), (11, 11), (2, 11), (6, 3)]).dilated(0.6);
    canvas.fill_bevelled(Blue, 0.85, 1.0, &glass);
    canvas.fill_flat(Fire, 0.6, &glass.intersect(rect((6, 0), (6, 2)).union(rect((6, 10), (6, 1)))));
    canvas.fill_shaded(Gold, 0.7, &rect((6.5, -5), (5.5, 1)).union(rect((6.5, 12), (5.5, 1))));
    canvas.fill_flat(Bone, 1.0, &star((7.5, -10.5), 4, 3, 0.9));
}

fn hunters_eye(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Red, 0.8, &disc((0, -1), 10.5).stroke(1));
    for degrees in [0, 90, 180, 270] {
        let sight = line(&[polar(degrees, 14), polar(degrees, 8)], 1.7, 0.6).translated((0, -1));
        canvas.fill_shaded(Bone, 0.9, &sight);
    }
    canvas.at((0, -1), 0.78, |canvas| eye(canvas, Red));
    canvas.at((9, 8), 0.62, |canvas| droplet(canvas, Red));
}

fn cinder_breath(canvas: &mut FlatCanvas) {
    canvas.at((-7, -6), 0.85, jaws);
    let tongues = [[(-6, -5), (4, -2), (8, -4), (14, -1)], [(-6, -5), (-2, 5), (-3, 9), (1, 14)]];
    let plume = line(&[(-6, -5), (6, 6)], 1.2, 6.4).union(star((6, 6), 7, 10, 5));
    let tongues = Sdf2d::union_all(tongues.map(|tongue| curve(&tongue, 1.8, 0.6)));
    canvas.fill_glow_outlined(Fire, &plume.union(tongues));
}

fn rending_claws(canvas: &mut FlatCanvas) {
    for (x, y) in [(-7, -2), (0, 0), (7, 2)] {
        canvas.fill_flat(Red, 0.6, &line(&[(x - 3, y + 3), (x - 3, y + 10)], 0.5, 1.5));
        let claw = curve(&[(6, -11), (-1, -8), (-3, 4)], 3, 0.4).translated((x, y));
        canvas.fill_shaded(Bone, 0.88, &claw);
        canvas.fill_flat(Red, 0.55, &claw.intersect(rect((0, y + 2), (16, 4))));
    }
    canvas.fill_shaded(Hide, 0.58, &line(&[(0, -15), (14, -10)], 3.6, 3.6));
}

fn rime_claws(canvas: &mut FlatCanvas) {
    for (root, tip) in [((-5, 5), (-12, -8)), ((5, 5), (12, -8)), ((0, 3), (0, -14))] {
        crystal(canvas, Spirit, root, tip, 3);
    }
    canvas.fill_shaded(Hide, 0.58, &oval((0, 9), (9, 6.5)));
    canvas.fill_flat(Spirit, 1.0, &snowflake(4.6).translated((0.5, 8.5)));
}

fn brand_hands(canvas: &mut FlatCanvas) {
    canvas.at((0, -1), 1.5, |canvas| flame(canvas, Fire));
    canvas.at((0, 4), 1.0, paw);
    canvas.fill_glow(Fire, &star((0, 8.5), 4, 4, 1.6));
}

fn granite_fists(canvas: &mut FlatCanvas) {
    canvas.fill_flat(Ghost, 0.45, &star((0, -1), 8, 16, 9));
    canvas.fill_bevelled(Stone, 0.5, 2.0, &rect((0, 11), (5, 5)));
    canvas.fill_bevelled(Stone, 0.62, 2.0, &polygon(&[(-9, -4), (9, -4), (9, 4), (5, 9), (-5, 9), (-9, 4)]));
    for (x, y) in [(7.5, -4), (2.5, -5), (-2.5, -6), (-7.5, -5)] {
        canvas.fill_bevelled(Stone, 0.8, 1.2, &rect((x, y), (2, 4.5)));
    }
    canvas.fill_bevelled(Stone, 0.8, 1.2, &rect((-4, 3), (6, 2)));
    canvas.fill_flat(Ghost, 0.8, &line(&[(8, 2), (5, 4), (5, 7), (2, 9), (2, 13)], 0.6, 0.5));
}

fn mirror_scales(canvas: &mut FlatCanvas) {
    for (x, y) in [(-8, 10), (-12, 2), (-4, 2), (-8, -5), (-12, -12), (-4, -12)] {
        canvas.fill_bevelled(Steel, 0.76, 2.5, &heater(4.4).translated((x, y)));
    }
    canvas.fill_shaded(
        Gold,
        0.8,
        &line(&[(13, 11), (2, 1), (8, -6)], 0.8, 1.3).union(barb((12.5, -11), -50)),
    );
    canvas.fill_flat(Steel, 1.0, &star((1, 1), 4, 6, 1.6));
}

fn ash_hide(canvas: &mut FlatCanvas) {
    for degrees in (0..8).map(|index| index * 45 + 22) {
        canvas.fill_glow_outlined(Fire, &line(&[polar(degrees, 8), polar(degrees, 13)], 0.5, 1.9));
    }
    canvas.fill_bevelled(Stone, 0.45, 3.0, &heater(8.5));
    for crack in [[(0, -8), (-2, -3), (1, 1), (-1, 8)], [(8, -4), (4, -2), (1, 1), (-6, 2)]] {
        canvas.fill_flat(Fire, 0.62, &line(&crack, 0.9, 0.6));
    }
    canvas.fill_glow(Fire, &disc((0.5, 0.5), 2.2));
}

fn wick_mane(canvas: &mut FlatCanvas) {
    for degrees in [-120, 120, -80, 80, -40, 40, 0] {
        let lock = curve(&[(0, -5), (-2, -10), (2, -13), (0, -17)], 4.6, 0.4);
        canvas.fill_glow_outlined(Fire, &lock.rotated(degrees).translated((0, 3)));
    }
    canvas.at((0, 4), 0.95, |canvas| head(canvas, 0.55));
}

fn afterimage(canvas: &mut FlatCanvas) {
    canvas.at((-4, -3), 1.0, shadow_double);
    for y in [7, 11] {
        canvas.fill_flat(Hex, 0.8, &line(&[(y - 20, y), (0, y)], 0.4, 1));
    }
    canvas.at((6, 6), 0.8, |canvas| head(canvas, 0.62));
}

fn cinder_trail(canvas: &mut FlatCanvas) {
    canvas.fill_flat(Fire, 0.2, &curve(&[(-14, 14), (0, 12), (10, 2)], 2.6, 1.5));
    canvas.at((7, -6), 0.72, paw);
    for (x, y, size) in [(6, 6, 0.45), (0, 6, 0.65), (-8, 5, 0.9)] {
        canvas.at((x, y), size, |canvas| flame(canvas, Fire));
    }
}

fn geode_heart(canvas: &mut FlatCanvas) {
    canvas.at((0, 2), 1.45, |canvas| heart(canvas, Stone));
    canvas.fill_flat(Ghost, 0.05, &polygon(&[(-7, -5), (0, -2), (7, -5), (7, 2), (0, 10), (-7, 2)]));
    for (tip, width) in [((-9, -6), 2.4), ((9, -7), 2.4), ((0, -14), 3.0)] {
        crystal(canvas, Ghost, (0, 7), tip, width);
    }
}

fn furnace_heart(canvas: &mut FlatCanvas) {
    canvas.at((0, -7), 0.85, |canvas| flame(canvas, Fire));
    canvas.at((0, 3), 1.35, |canvas| heart(canvas, Steel));
    canvas.fill_glow_outlined(Fire, &polygon(&[(-7, -1), (7, -1), (7, 3), (2, 9), (-2, 9), (-7, 3)]));
    canvas.fill_flat(Steel, 0.15, &rect((2.5, 4), (0.6, 5)).mirrored().union(rect((0, 2.5), (7, 0.5))));
}

fn powder_heart(canvas: &mut FlatCanvas) {
    canvas.fill_glow(Fire, &star((-1, 3), 10, 17, 10));
    canvas.fill_shaded(Sand, 0.8, &curve(&[(-1, -1), (-1, -10), (4, -7), (8, -10)], 1, 0.8));
    canvas.at((-1, 4), 1.1, |canvas| heart(canvas, Steel));
    canvas.tint(-0.25, &line(&[(4, -3), (0, 7)], 5.3, 1.1).mirrored().translated((-1, 4)));
    canvas.fill_glow_outlined(Fire, &star((9, -10), 6, 5, 2.2));
}
