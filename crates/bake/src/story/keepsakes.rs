//! The icons of the things that the monster carries in the village, and of the buttons beside them.

use glam::Vec3;

use crate::creatures::cast::great_helm;
use crate::items::fitted;
use crate::job::BakeJob;
use crate::material::{
    BLUE, BONE, FIRE, GHOST, GOLD, IVORY, LEAF, MANE, Material, PLANK, RED, RUST, SAND, STEEL, STONE, VOID,
    WOOD, WOOL,
};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::scenery::cylindrical;
use crate::sheet::Crop;
use crate::sprite::BakedSprite;
use crate::transform::{at, v3};

const GLASS: Material = Material::matte(ColorRamp::Elven).shiny(0.9);
const OOZE: Material = Material::matte(ColorRamp::Venom).glowing(0.5);
const PAPER: Material = BONE.patterned(|surface| (surface.ramp, 0.22));

type KeepsakeEntry = (&'static str, fn(&mut Model));

const KEEPSAKES: [KeepsakeEntry; 29] = [
    ("strap", strap),
    ("rhyme", |m| sheet_of_paper(m, -10.0)),
    ("spoon", spoon),
    ("jar", |m| jar(m, GLASS, STEEL)),
    ("glow_jar", glow_jar),
    ("hook", hook),
    ("rope", rope),
    ("grapnel", grapnel),
    ("key", key),
    ("charcoal", charcoal),
    ("bowl", |m| bowl(m, WOOD)),
    ("stew", stew),
    ("helmet", helmet),
    ("bell", bell),
    ("recipe", recipe),
    ("horse_toy", horse_toy),
    ("iron", iron),
    ("glass", pane),
    ("honey", honey),
    ("salt", salt),
    ("register", |m| book(m, LEAF, BONE)),
    ("clapper", clapper),
    ("receipts", receipts),
    ("ooze", ooze),
    ("silk", silk),
    ("planks", planks),
    ("bridle", bridle),
    ("sword", sword),
    ("lantern", lantern),
];

pub(super) fn jobs() -> Vec<BakeJob> {
    let icon = |name: String, room: u32, build: fn(&mut Model)| {
        // Every model is made about 24 units across, and shrunk to fit.
        let paint = move || fitted(room, |m| m.within(at(0).scaled(1.1), build));
        BakeJob::sheet(name, 1, 1, move |_, _| BakedSprite::new(paint(), (0, 0))).cropped(Crop::Whole)
    };
    let others = [
        icon("icon/journal".into(), 22, |m| book(m, RED, GOLD)),
        icon("icon/hint".into(), 22, question_mark),
        icon("icon/news".into(), 17, speech_bubble),
    ];
    KEEPSAKES.map(|(id, build)| icon(format!("keepsake/{id}"), 24, build)).into_iter().chain(others).collect()
}

/// An upright circle, as points.
fn ring(centre: Vec3, radius: f32) -> impl Iterator<Item = Vec3> {
    (0..=12).map(move |step| centre + at(0).ry(30 * step).point((0, 0, radius)))
}

/// A line through points of the picture's plane.
fn line<const N: usize>(points: [(i32, i32); N]) -> [Vec3; N] {
    points.map(|(x, z)| v3(x, 0, z))
}

fn strap(m: &mut Model) {
    m.capsules(RUST, line([(-6, 6), (2, 8), (7, 4), (4, -1), (-4, -3), (-5, -8), (6, -9)]), 2.1, 1.8);
    m.capsules(GOLD, ring(v3(-7, 2, 6), 3.4), 1, 1).tone(0.2);
}

fn sheet_of_paper(m: &mut Model, tilt: f32) {
    m.within(at(0).ry(tilt), |m| {
        m.cuboid(PAPER, 0, (7.5, 0.6, 9.5));
        for (level, half) in [(6.0, 5), (2.2, 4), (-1.6, 5), (-5.4, 3)] {
            m.cuboid(WOOD, (5 - half, 0.4, level), (half, 0.5, 0.55));
        }
    });
}

fn spoon(m: &mut Model) {
    m.within(at(0).ry(40), |m| {
        m.capsules(STEEL, line([(0, 3), (0, -13)]), 1, 1.7).tone(0.2);
        m.ellipsoid(STEEL, (0, 0, 7), (4.6, 1.8, 6.4)).tone(0.2);
        m.ellipsoid(STEEL, (0, 1.8, 7), (3.4, 2, 5.2)).subtract();
    });
}

fn jar(m: &mut Model, glass: Material, lid: Material) {
    m.cuboid(glass, (0, 0, -2), (7, 7, 8)).round(5);
    m.cone(glass, (0, 0, 6), (5, 5, 2));
    m.cone(lid, (0, 0, 8.6), (6.2, 6.2, 1.3));
}

fn glow_jar(m: &mut Model) {
    jar(m, GHOST.glowing(0.32), STEEL);
    for (x, z) in [(-2.4, 0), (2.8, -4)] {
        m.ellipsoid(GHOST, (x, 7, z), (3, 1.5, 1.8)).tone(0.2);
        m.capsules(GHOST, [v3(x, 7, z), v3(x, 6, -8)], 0.8, 0.8);
    }
}

fn hook(m: &mut Model) {
    m.capsules(STEEL, line([(0, 6), (0, 0), (4, -4), (4, -8), (0, -11), (-5, -9), (-6, -3)]), 1.9, 0.9);
    m.capsules(STEEL, ring(v3(0, 0, 9), 2.8), 1.1, 1.1);
}

fn rope(m: &mut Model) {
    for (coil, radius) in [(-1.0, 8.0), (0.0, 5.4), (1.2, 7.4)] {
        m.capsules(SAND, ring(v3(coil, 2.0 * coil, 1), radius), 1.4, 1.4).tone(0.1 * coil + 0.1);
    }
    m.capsules(SAND, [v3(0, 4, 10), v3(2, 5, 0), v3(-2, 5, -6), v3(-8, 5, -10)], 1.5, 1.3).tone(0.2);
}

fn grapnel(m: &mut Model) {
    m.within(at((4, 0, 4)).scaled(0.75), rope);
    m.within(at((-5, 6, -3)).scaled(0.8), hook);
}

fn key(m: &mut Model) {
    m.within(at(0).ry(40), |m| {
        m.capsules(RUST, ring(v3(0, 0, 8), 4.2), 1.5, 1.5).tone(0.1);
        m.capsules(RUST, line([(0, 4), (0, -13)]), 1.5, 1.5).tone(0.1);
        for level in [-12.0, -7.5] {
            m.cuboid(RUST, (3, 0, level), (3, 1, 1.3)).tone(0.1);
        }
    });
}

fn charcoal(m: &mut Model) {
    for (x, y, z, tilt) in [(-5, 0, -4, 20), (5, 2, -5, -30), (0, -1, 4, 55)] {
        m.cuboid(STONE.shiny(0.5), (x, y, z), (6, 4, 3.6)).round(1).rotated((20, tilt, 25)).tone(-0.18);
    }
}

fn bowl(m: &mut Model, filling: Material) {
    m.within(at(0).rx(-22), |m| {
        m.cone(WOOD, 0, (5.5, 10.5, 4)).tone(0.3);
        m.cone(filling, (0, 0, 3.9), (8.4, 8.4, 0.4)).tone(-0.2);
    });
}

fn stew(m: &mut Model) {
    bowl(m, RUST);
    for (x, y, lump) in [(-4, 3, RED), (3, 5, GOLD), (1, -1, LEAF)] {
        m.ellipsoid(lump, (x, y, 5.0 - 0.4 * y as f32), 2.2).tone(0.2);
    }
    for x in [-3, 3] {
        m.capsules(WOOL, line([(x, 9), (x + 1, 11), (x - 1, 14)]), 0.9, 0.6).tone(0.3);
    }
}

fn helmet(m: &mut Model) {
    m.within(at(0).rz(20).scaled(2.1), |m| {
        great_helm(m, STEEL);
        m.capsules(RED, [v3(0, 0, 4), v3(1, -2, 6), v3(4, -4, 5)], 1.4, 0.6).tone(0.1);
    });
}

/// It was picked up from far away, and has stayed that size.
fn bell(m: &mut Model) {
    m.within(at(0).ry(14).scaled(0.6), |m| {
        m.ellipsoid(GOLD, (0, 0, 3), 5);
        m.cone(GOLD, (0, 0, -1), (7, 5, 4));
        m.cone(GOLD, (0, 0, -5), (9, 7, 1.2));
        m.ellipsoid(STEEL, (0, 3, -8), 2.2);
        m.capsules(GOLD, ring(v3(0, 0, 9), 2.0), 1, 1);
    });
}

fn recipe(m: &mut Model) {
    sheet_of_paper(m, 0.0);
    for level in [-9.5, 9.5] {
        m.capsules(PAPER, [v3(-9, 1, level), v3(9, 1, level)], 2, 2).tone(-0.1);
    }
    m.capsules(RUST, ring(v3(-3, 1, -3), 3.0), 0.7, 0.7);
}

fn horse_toy(m: &mut Model) {
    m.capsules(WOOD, line([(-6, 0), (4, 0)]), 3.4, 3.4).tone(0.36);
    m.capsules(WOOD, line([(4, 1), (6, 8), (10, 6)]), 2.6, 1.8).tone(0.36);
    m.capsules(MANE, line([(5, 11), (2, 6)]), 1.2, 1.2);
    m.capsules(MANE, line([(-9, 2), (-11, -3)]), 1.2, 0.8);
    for x in [-6, 4] {
        m.capsules(WOOD, line([(x, 0), (x, -7)]), 1.4, 1.2).tone(0.3);
        m.ellipsoid(RED, (x, 2, -8), (2.6, 1, 2.6)).tone(0.1);
    }
}

fn iron(m: &mut Model) {
    m.within(at(0).rx(-24).rz(32), |m| {
        m.cuboid(STEEL, 0, (10, 5, 3.4)).round(1).tone(-0.28);
        m.cuboid(STEEL, (0, 0, 3), (3, 2, 0.7)).tone(0.1);
    });
}

fn pane(m: &mut Model) {
    m.within(at(0).ry(10).rz(20), |m| {
        m.cuboid(STEEL, 0, (8, 0.8, 10)).tone(0.1);
        m.cuboid(BLUE, (0, 0.3, 0), (6.8, 0.8, 8.8)).tone(-0.2);
        m.capsules(WOOL, [v3(5, 1, 1), v3(0, 1, 7)], 0.7, 0.7).tone(0.3);
        m.capsules(WOOL, [v3(4, 1, -4), v3(-4, 1, 6)], 0.5, 0.5);
    });
}

fn honey(m: &mut Model) {
    m.ellipsoid(MANE, (0, 0, -2), (9, 9, 8)).tone(0.25);
    m.cone(GOLD, (0, 0, 5), (7, 6.4, 2)).tone(0.25);
    for (x, drop) in [(-3, -3), (3, 1)] {
        m.capsules(GOLD, [v3(x, 6, 5), v3(x, 8.4, drop)], 1.6, 1.6).tone(0.25);
    }
    m.capsules(WOOD, line([(0, 5), (-6, 13)]), 1.1, 1.3).tone(0.3);
}

fn salt(m: &mut Model) {
    m.cuboid(SAND, (0, 0, -4), (8, 6, 7)).round(4.5);
    m.cone(SAND, (0, 0, 3), (7, 8.4, 1.6)).tone(-0.1);
    m.cone(WOOL, (0, 0, 8), (7, 0.6, 3.6)).tone(0.45);
    m.cuboid(BLUE, (0, 5.8, -4), (2.4, 0.6, 2.4)).rotated((0, 45, 0)).tone(0.1);
}

fn book(m: &mut Model, cover: Material, boss: Material) {
    m.within(at(0).rx(-12).rz(24), |m| {
        m.cuboid(PAPER, 0, (7.4, 2.2, 9));
        for y in [-2.8, 2.8] {
            m.cuboid(cover, (0, y, 0), (8, 0.7, 9.8)).tone(0.1);
        }
        m.cuboid(cover, (-7.6, 0, 0), (1, 3.4, 9.8));
        m.ellipsoid(boss, (0, 3.5, 1), (4.4, 0.8, 2.6)).tone(0.2);
        m.ellipsoid(VOID, (0, 4, 1), (0.9, 0.6, 2));
    });
}

fn clapper(m: &mut Model) {
    m.within(at(0).ry(36), |m| {
        m.capsules(STEEL, ring(v3(0, 0, 11), 2.6), 1.1, 1.1).tone(-0.1);
        m.capsules(STEEL, line([(0, 8), (0, -14)]), 1.2, 2).tone(-0.1);
        m.ellipsoid(GOLD, (0, 0, -7), 5).tone(-0.1);
    });
}

fn receipts(m: &mut Model) {
    for (layer, tilt) in [(0, -26.0), (2, 22.0), (4, -2.0)] {
        m.within(at((0, layer, 0)).scaled(0.85), |m| sheet_of_paper(m, tilt));
    }
    m.ellipsoid(RED, (-3, 5, -4), (2.8, 1, 2.8)).tone(0.1);
}

fn ooze(m: &mut Model) {
    m.cone(OOZE, (0, 0, -5), (8.4, 3.6, 4.6));
    m.cone(GLASS, (0, 0, 3), (3.4, 2.4, 3.6));
    m.cone(WOOD, (0, 0, 8), (2.2, 2.8, 1.8)).tone(0.3);
    m.ellipsoid(OOZE, (2, 6, -6), 1.6).tone(0.4);
}

fn silk(m: &mut Model) {
    m.within(at(0).ry(-35), |m| {
        m.capsules(WOOD, line([(0, -13), (0, 13)]), 1.2, 1.2).tone(0.2);
        for turn in -3..=3i32 {
            let radius = 6.0 - 0.3 * (turn * turn) as f32;
            m.capsules(
                IVORY,
                (0..=10).map(|step| cylindrical(36 * step, radius - 1.0, 2.5 * turn as f32)),
                1.4,
                1.4,
            );
        }
    });
}

fn planks(m: &mut Model) {
    for (layer, tilt) in [(0, 24), (2, 52), (4, 78)] {
        m.cuboid(PLANK, (0, layer, 0), (2.8, 0.9, 12)).rotated((0, tilt, 0)).tone(0.14 + 0.05 * layer as f32);
    }
    m.ellipsoid(STEEL, (0, 5, 0), 1.3).tone(0.2);
}

fn bridle(m: &mut Model) {
    m.capsules(RED, line([(-6, -6), (-7, 5), (-3, 10), (3, 10), (7, 5), (6, -6)]), 1.3, 1.3);
    m.capsules(RED, line([(-7, 3), (7, 3)]), 1.2, 1.2).tone(0.1);
    m.capsules(STEEL, line([(-5, -8), (5, -8)]), 1, 1).tone(0.2);
    for x in [-7, 7] {
        m.capsules(GOLD, ring(v3(x, 1, -8), 2.6), 0.9, 0.9).tone(0.2);
    }
}

fn sword(m: &mut Model) {
    m.within(at(0).ry(-45), |m| {
        m.ellipsoid(STEEL, (0, 0, 2), (3, 1, 15)).tone(0.2);
        for (x, z) in [(3, 7), (-3, 1)] {
            m.ellipsoid(STEEL, (x, 0, z), (2.2, 3, 1.4)).subtract();
        }
        m.capsules(GOLD, line([(-5, -7), (5, -7)]), 1.3, 1.3);
        m.capsules(RED, line([(0, -8), (0, -14)]), 1.8, 1.8);
    });
}

fn lantern(m: &mut Model) {
    m.cone(BLUE, (0, 0, -2), (5.6, 6.4, 6)).tone(-0.14);
    m.cone(STEEL, (0, 0, 6), (8.4, 2, 2.4)).tone(-0.2);
    m.cone(STEEL, (0, 0, -9), (7.4, 6.4, 1.2)).tone(-0.2);
    m.capsules(GOLD, ring(v3(0, 0, 10), 2.4), 0.8, 0.8);
    for level in [-5, -2, 1] {
        m.cone(STEEL, (0, 0, level), (6.8, 6.4, 0.6)).tone(-0.05);
    }
}

fn question_mark(m: &mut Model) {
    // A model faces the viewer, so its x runs to the left.
    let curve = line([(5, 5), (3, 9), (-2, 10), (-5, 7), (-4, 3), (0, 0), (0, -3)]);
    m.capsules(FIRE, curve, 2, 2).tone(-0.05);
    m.ellipsoid(FIRE, (0, 0, -9), 2.4);
}

fn speech_bubble(m: &mut Model) {
    m.ellipsoid(PAPER, 0, (7, 1.5, 6.4)).tone(0.2);
    m.capsules(PAPER, line([(0, -4), (1, -9)]), 2, 0.5).tone(0.2);
    m.capsules(RED, [v3(0, 2, 3.4), v3(0, 2, 0)], 1.3, 0.9);
    m.ellipsoid(RED, (0, 2, -3.4), 1.2);
}
