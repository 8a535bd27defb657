//! Each resident's build, clothes, stance and way of talking.

use super::{ResidentModel, trades};
use crate::creatures::animations::standing;
use crate::creatures::pose::SIDES;
use crate::material::{
    BLUE, BONE, FIRE, GHOST, GOLD, MANE, Material, RED, RUST, SAND, SKIN, STEEL, VOID, WOOD, WOOL,
};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::v3;

const GOBLIN: Material = Material::matte(ColorRamp::Leaf).patterned(|surface| (surface.ramp, 0.22));
const PALE: Material = Material::matte(ColorRamp::Pallor).patterned(|surface| (surface.ramp, 0.3));
const AGED: Material = Material::matte(ColorRamp::Heath).patterned(|surface| (surface.ramp, 0.42));
const BROWN: Material = MANE.patterned(|surface| (surface.ramp, 0.24));
const GINGER: Material = Material::matte(ColorRamp::Fire).patterned(|surface| (surface.ramp, -0.24));
const MOURNING: Material = Material::matte(ColorRamp::Hide).patterned(|surface| (surface.ramp, -0.14));
const MAIL: Material = Material::matte(ColorRamp::Steel).patterned(|surface| (surface.ramp, -0.12));

pub(super) const RESIDENTS: [ResidentModel; 6] = [
    ResidentModel {
        name: "brunna",
        scale: 1.12,
        head_scale: 1.4,
        girth: 1.4,
        squat: 3.0,
        skin: SKIN,
        coat: BLUE,
        hem: 4.0,
        has_long_sleeves: false,
        on_trunk: apron,
        on_head: braids,
        carries: trades::hammer,
        stance: || {
            let planted =
                standing().feet((-5, 0, 2), (5, 1, 2)).body((1, 0, 16), (3, -4, 0)).head_angles((10, 4, 0));
            planted.right((-9.5, 5.5, 24), (50, -22, 0)).left((8, 2.5, 18), 0)
        },
        gestures: |rest| {
            [
                rest.left((7, 10, 25), 0).head_angles((2, 0, 0)),
                rest.left((11, 6, 21), 0).head_angles((14, 8, 0)),
            ]
        },
    },
    ResidentModel {
        name: "snick",
        scale: 0.92,
        head_scale: 1.65,
        girth: 0.95,
        squat: 2.0,
        skin: GOBLIN,
        coat: RUST,
        hem: 7.0,
        has_long_sleeves: true,
        on_trunk: pack,
        on_head: ears,
        carries: |_, _| {},
        stance: || {
            standing()
                .body((0, -2, 15), (-17, 0, 0))
                .head_angles((14, -7, 0))
                .hands((-1.5, 8, 19.5), (1.8, 8.5, 20.5))
        },
        gestures: |rest| {
            [
                rest.both_hands((12, 6, 25)).head_angles((20, 8, 0)),
                rest.left((5, 11, 28), 0).head_angles((6, -10, 0)),
            ]
        },
    },
    ResidentModel {
        name: "tallow",
        scale: 1.06,
        head_scale: 1.4,
        girth: 1.45,
        squat: 1.0,
        skin: SKIN,
        coat: RED,
        hem: 12.5,
        has_long_sleeves: false,
        on_trunk: pinafore,
        on_head: candle_cap,
        carries: trades::tankard,
        stance: || {
            standing()
                .body((1.2, 0, 16), (3, -6, 0))
                .head_angles((10, 7, 0))
                .right((-9, 7, 23), 0)
                .left((8.5, 2.5, 18), 0)
        },
        gestures: |rest| {
            [
                rest.left((10, 7, 30), 0).head_angles((16, -5, 0)),
                rest.left((7, 9, 26), 0).right((-10, 8, 27), (0, -15, 0)),
            ]
        },
    },
    ResidentModel {
        name: "osric",
        scale: 1.2,
        head_scale: 1.25,
        girth: 1.0,
        squat: 0.0,
        skin: AGED,
        coat: MAIL,
        hem: 4.0,
        has_long_sleeves: true,
        on_trunk: tabard,
        on_head: whiskers,
        carries: trades::cane,
        stance: || {
            standing()
                .body((-0.8, -1.4, 15.8), (-11, -4, 0))
                .head_angles((14, 0, 0))
                .right((-7, 7, 18.5), (8, 4, 0))
                .left((4, -5, 19), 0)
        },
        gestures: |rest| {
            [rest.left((8, 7, 33), 0).body((0, 0, 16.2), 0), rest.left((6, 11, 26), 0).head_angles((2, 0, 0))]
        },
    },
    ResidentModel {
        name: "vesper",
        scale: 1.22,
        head_scale: 1.2,
        girth: 0.9,
        squat: 0.0,
        skin: PALE,
        coat: MOURNING,
        hem: 14.5,
        has_long_sleeves: true,
        on_trunk: keys,
        on_head: hood,
        carries: trades::staff,
        stance: || {
            standing()
                .body((0.5, 0, 16.2), (0, -2, 0))
                .head_angles((8, 7, 0))
                .right((-9, 4, 24), (0, -3, 0))
                .left((2, 5.5, 21), 0)
        },
        gestures: |rest| {
            [
                rest.left((9, 7, 23), 0).head_angles((8, -4, 0)),
                rest.left((7, 8, 25), 0).head_angles((2, 4, 0)),
            ]
        },
    },
    ResidentModel {
        name: "pip",
        scale: 0.74,
        head_scale: 1.9,
        girth: 1.0,
        squat: 3.0,
        skin: BROWN,
        coat: Material::matte(ColorRamp::Wheat),
        hem: 6.0,
        has_long_sleeves: true,
        on_trunk: scarf,
        on_head: paper_horns,
        carries: |_, _| {},
        stance: || standing().body((0, 1.5, 16), (8, 0, 0)).head_angles((18, 9, 0)).both_hands((5, -4, 18)),
        gestures: |rest| {
            [
                rest.both_hands((11, 3, 32)).root((0, 0, 2), 0),
                rest.both_hands((7, 8, 26)).head_angles((14, -10, 0)),
            ]
        },
    },
];

fn apron(m: &mut Model) {
    m.cuboid(WOOD, (0, 4.6, 0.5), (4.4, 1.6, 8)).round(1.5).tone(0.08);
    m.cone(WOOD, (0, 0, 1.6), (6.2, 6.2, 0.8)).tone(-0.1);
    m.cuboid(GOLD, (0, 6.2, 1.6), (1.1, 0.5, 1));
    m.capsules(STEEL, [v3(3, 6.5, 0.5), v3(3.4, 6.6, -5)], 0.5, 0.6);
}

fn braids(m: &mut Model, sway: f32) {
    m.ellipsoid(GINGER, (0, -1.0, 1.1), (4.1, 3.7, 3.6));
    for side in SIDES {
        m.capsules(GINGER, [v3(0, 2.6, 3), v3(side * 2.8, 2, 2), v3(side * 3.6, 1, 0)], 1, 0.8);
        for knot in (0..6).map(|knot| knot as f32) {
            let x = side * (3.9 - 0.15 * knot + 0.3 * (knot % 2.0)) + 0.08 * knot * sway.sin();
            m.ellipsoid(
                if knot == 4.0 { GOLD } else { GINGER },
                (x, 0.6 + 0.8 * knot, -1.0 - 1.5 * knot),
                1.2 - 0.06 * knot,
            );
        }
        m.cone(GOLD, (side * 1.4, 2.3, 3.7), (1.3, 1.3, 0.7)).rotated((-55, 0, 0));
        m.ellipsoid(Material::matte(ColorRamp::Water), (side * 1.4, 2.8, 4.05), 0.75).tone(0.2);
    }
}

fn pack(m: &mut Model) {
    m.cuboid(SAND, (0, -7, 9), (6, 4.4, 10)).round(3).tone(-0.1);
    m.capsules(BLUE, [v3(-7, -7, 21), v3(7, -7, 21)], 2.6, 2.6).tone(0.1);
    m.ellipsoid(STEEL, (7, -6, 6), (1, 3, 3));
    m.capsules(STEEL, [v3(7, -6, 8), v3(6.5, -6, 15)], 0.5, 0.5);
    m.cone(GOLD, (-7.4, -6, 8), (2, 1, 2));
    m.cuboid(Material::matte(ColorRamp::Hex), (0, 3, 5), (1.5, 1, 4.6)).tone(-0.2);
    for side in SIDES {
        m.capsules(WOOD, [v3(side * 3.0, -3, 12), v3(side * 3.2, 2.6, 10), v3(side * 3.4, 2.8, 3)], 0.7, 0.7);
    }
}

fn ears(m: &mut Model, sway: f32) {
    m.capsules(GOBLIN, [v3(0, 3, 0), v3(0, 6, -1.2)], 0.9, 0.3).tone(0.06);
    m.ellipsoid(BONE, (0, 2.6, -2.0), (2.0, 0.6, 0.4)).tone(0.5);
    m.ellipsoid(RED, (-0.6, -0.4, 3.1), (4, 3.7, 1.7)).rotated((0, -12, 0));
    m.capsules(BLUE, [v3(2, 1.5, 3.6), v3(3, 0.5, 6), v3(5, -0.5, 6.6 + 0.3 * sway.sin())], 0.7, 0.3)
        .tone(0.3);
    m.ellipsoid(GOLD, (-5.2, 0, -0.8), 0.6);
    for side in SIDES {
        m.capsules(GOBLIN, [v3(side * 3.2, 0, 0.2), v3(side * 7.4, -0.6, 2.0 + 0.4 * sway.cos())], 1.4, 0.25);
    }
}

fn pinafore(m: &mut Model) {
    m.ellipsoid(RED, (0, 2.6, 7.4), (5.2, 3.8, 3.2)).blend(1);
    m.cuboid(WOOL, (0, 7, -4.5), (4, 1.2, 6)).round(1.1).rotated((14, 0, 0)).tone(0.16);
    m.cone(WOOL, (0, 0, 1.8), (6.3, 6.3, 0.7)).tone(0.1);
    m.capsules(
        WOOL,
        [v3(-5, 0, 11.6), v3(-3, 4.6, 10), v3(0, 6, 7.6), v3(3, 4.6, 10), v3(5, 0, 11.6)],
        1.4,
        1.4,
    )
    .tone(0.16);
    m.ellipsoid(GOLD, (0, 7.2, 7.4), 0.9);
}

fn candle_cap(m: &mut Model, sway: f32) {
    m.ellipsoid(WOOL, (0, -0.6, 3.2), (4.3, 4.0, 1.9)).tone(0.2);
    for frill in 0..12 {
        let (sin, cos) = (frill as f32 * 0.524).sin_cos();
        m.ellipsoid(WOOL, (3.9 * cos, 3.5 * sin - 0.5, 2.1 + 0.4 * sin), 0.85).tone(0.26);
    }
    m.cone(BONE, (0, 0, 5.6), (0.8, 0.7, 1.1)).tone(0.3);
    m.ellipsoid(FIRE, (0.2 * sway.sin(), 0, 7.4), (0.55, 0.55, 1));
    m.ellipsoid(STEEL.shiny(0.0), (0, -1.4, 0), (4.2, 3.2, 2.8)).tone(0.14);
    for side in SIDES {
        m.ellipsoid(RED, (side * 2.1, 2.1, -1.2), 1.0).tone(0.38);
    }
}

fn tabard(m: &mut Model) {
    m.cuboid(RED, (0, 0, 2), (3.2, 4.5, 8.5)).round(1.2).tone(-0.06);
    m.cone(WOOD, (0, 0, 1.6), (4.9, 4.9, 0.7));
    m.cuboid(GOLD, (0, 4.8, 1.6), 0.8);
    for side in SIDES {
        m.ellipsoid(STEEL, (side * 5.6, 0, 11.2), (3, 3, 1.9)).rotated((0, side * 25.0, 0)).tone(-0.06);
    }
}

fn whiskers(m: &mut Model, sway: f32) {
    m.ellipsoid(STEEL, (0, -0.5, 3.1), (3.8, 3.8, 2.5));
    m.cone(STEEL, (0, -0.5, 2.8), (5.6, 4, 0.4)).rotated((12, 6, 0));
    m.ellipsoid(WOOL, (0, -1.4, -0.2), (4, 3, 3)).tone(0.2);
    m.capsules(WOOL, [v3(0, 2.4, -3.2), v3(0, 3.6, -6.6)], 1.2, 0.3).tone(0.3);
    for side in SIDES {
        let tip = v3(side * 4.8, 2.4, -0.6 + 0.3 * sway.sin());
        m.capsules(WOOL, [v3(side * 0.5, 3.5, -1.5), v3(side * 2.8, 3, -2.2), tip], 0.75, 0.3).tone(0.4);
        m.capsules(WOOL, [v3(side * 0.8, 3.2, 1.4), v3(side * 2.5, 2.6, 1.6)], 0.4, 0.3).tone(0.5);
    }
}

fn keys(m: &mut Model) {
    m.cone(MOURNING, (0, -0.3, 9.4), (6.6, 3, 2.8)).tone(0.08);
    m.cone(WOOD, (0, 0, 1.6), (3.9, 3.9, 0.5));
    for key in [-1.3, 0.0, 1.3] {
        m.capsules(GOLD, [v3(2.5, 3.6, 1), v3(2.5 + key, 5, -3)], 0.4, 0.5);
    }
}

fn hood(m: &mut Model, sway: f32) {
    m.ellipsoid(MOURNING, (0, -1.7, 0.6), (4.8, 4.1, 5.2)).tone(0.06);
    m.capsules(MOURNING, [v3(0, -1, 4), v3(0.5 * sway.sin(), -5.4, 6)], 2.4, 0.4).blend(1).tone(0.06);
    for side in SIDES {
        m.ellipsoid(GHOST, (side * 1.4, 3.3, 0.4), (0.45, 0.3, 0.45));
        m.capsules(
            VOID,
            [v3(side * 0.5, 2.8, 2.9), v3(side * 3.1, 1.9, 1), v3(side * 3.2, 2.4, -5.4)],
            0.8,
            0.5,
        )
        .tone(0.4);
    }
}

fn scarf(m: &mut Model) {
    m.cone(RED, (0, 0.4, 11.4), (5.4, 4.6, 1.5)).tone(0.14);
    m.capsules(RED, [v3(2, 4, 11), v3(3, 4.6, 3)], 1.4, 1.4).tone(0.14);
    m.ellipsoid(WOOL, (3, 4.6, 5), (1.6, 1.6, 0.8)).tone(0.2);
}

/// Pip's hair, and the paper horns that she wears to play at being a monster.
fn paper_horns(m: &mut Model, sway: f32) {
    m.ellipsoid(WOOD, (0, -0.7, 1.2), (4, 3.7, 3.4)).tone(-0.16);
    for side in SIDES {
        m.ellipsoid(WOOD, (side * 4.7, -0.8, -0.4 + 0.5 * sway.sin()), 1.5).tone(-0.14);
        let tip = if side > 0.0 { v3(5.4, 0.6, 5.6) } else { v3(-3.8, 0.6, 7.4) };
        m.capsules(BONE, [v3(side * 2.4, 0.6, 3.6), v3(side * 3.7, 0.6, 5.6), tip], 1.0, 0.25).tone(0.3);
    }
}
