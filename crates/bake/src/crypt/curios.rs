//! The props of puzzles and bargains: the mirror, crystal, lens, altar and the pedlar's stand.

use std::f32::consts::FRAC_PI_3;

use super::materials::OAK;
use super::mirrors::swivel_mirror;
use super::parts::{coins, drum, hoop};
use crate::job::BakeJob;
use crate::material::{GOLD, Material, RED, VOID};
use crate::model::Model;
use crate::palette::ColorRamp::*;
use crate::render::Camera;
use crate::scenery::fires::flame;
use crate::scenery::flat::canvas::{FlatCanvas, Fragment};
use crate::scenery::flat::shape::{Sdf2d, almond, disc, line, oval, polar};
use crate::scenery::flat::{centred_sheet, with_glow};
use crate::scenery::{ALONG_X, cylindrical, variants};
use crate::transform::{at, v3};

/// Cuts a cone into six faces.
const FACETED: Material = Material::matte(Blue).shiny(0.5).patterned(|surface| {
    let face = (surface.local.truncate().to_angle() / FRAC_PI_3 + 6.0) as usize % 6;
    (surface.ramp, [-0.18, 0.02, 0.2, 0.0, -0.1, -0.2][face] + 0.2 * surface.local_normal.z)
});

pub(super) fn jobs() -> Vec<BakeJob> {
    let two_states = |name: &str, build: fn(&mut Model, bool)| {
        let name = format!("crypt/prop/{name}");
        BakeJob::model(name, 2, 1, Camera::ISOMETRIC, move |m, frame| build(m, frame == 1))
    };
    vec![
        two_states("mirror", swivel_mirror),
        two_states("crystal", crystal),
        two_states("altar", altar),
        variants("crypt/prop/ware", 1, ALONG_X, |m, _| ware(m)),
        with_glow(centred_sheet("crypt/prop/lens", (60, 32), 1, |canvas, _| lens(canvas))),
    ]
}

fn crystal(m: &mut Model, lit: bool) {
    drum(m, 7.0, 17.0);
    let quartz = if lit { Material { ramp: Spirit, ..FACETED.glowing(0.72) } } else { FACETED };
    for (x, y, lean, size) in [(0, 0, 0, 1.0), (-3, 2, -30, 0.55), (3, 3, 32, 0.45)] {
        m.within(at((x, y, 17)).ry(lean).scaled(size), |m| {
            m.cone(quartz, (0, 0, 10), (3.6, 6.6, 10));
            m.cone(quartz, (0, 0, 25.5), (6.6, 0.2, 5.5));
        });
    }
    for ray in [-70, -35, 35, 70].into_iter().filter(|_| lit) {
        m.within(at((0, 0, 36)).ry(ray), |m| {
            _ = m.capsules(quartz, [v3(0, 0, 12), v3(0, 0, 18)], 1, 0.5).tone(0.2)
        });
    }
}

fn altar(m: &mut Model, paid: bool) {
    drum(m, 9.0, 15.0);
    m.cone(GOLD, (0, 0, 19), (5, 13, 4)).tone(0.04);
    m.ellipsoid(GOLD, (0, 0, 24), (12, 12, 5)).subtract();
    m.within(at((0, 0, 23)), |m| hoop(m, GOLD, (12.5, 12.5), 1.2));
    for side in [-1.0, 1.0] {
        let horn = [(11.0, 19.0), (17.0, 22.0), (18.0, 28.0), (15.0, 34.0)];
        m.capsules(GOLD, horn.map(|(x, z)| v3(x * side, 0, z)), 2.1, 0.6).tone(0.08);
    }
    m.cuboid(RED, (0, 10.6, 8.5), (3.6, 0.6, 6)).tone(0.08);
    m.ellipsoid(GOLD, (0, 11.4, 8), (1.9, 0.6, 2.1)).tone(0.3);
    if paid {
        m.within(at((0, 0, 22.5)), |m| coins(m, 22, 10.0));
        m.within(at((0, -1, 30)).scaled(1.35), |m| flame(m, 0.0));
    } else {
        m.cone(VOID, (0, 0, 20.6), (8.5, 8.5, 0.3)).tone(0.4);
    }
}

fn ware(m: &mut Model) {
    m.cuboid(RED, (0, 0, 8), (11, 11, 3)).round(1.2).tone(-0.06);
    m.cuboid(GOLD, (0, 0, 10.8), (9, 9, 0.4)).tone(-0.05);
    m.cuboid(RED, (0, 0, 10.9), (7.6, 7.6, 0.4)).tone(-0.2);
    for side in 0..4 {
        m.cuboid(OAK, cylindrical(45 + side * 90, 12.5, 3), (1.6, 1.6, 3));
        m.within(at(0).rz(side * 90), |m| {
            for x in [-8, -4, 0, 4, 8] {
                m.capsules(RED, [v3(x, 10.3, 9), v3(x, 11, 5)], 1, 1.5).blend(0.6);
                m.ellipsoid(GOLD, (x, 11.6, 3.2), (1.1, 1, 1.5)).tone(0.12);
            }
        });
    }
}

fn lens(canvas: &mut FlatCanvas) {
    let ring = disc((0, 0), 23).stroke(2.6).on_ground();
    canvas.fill(&disc((0, 0), 23).on_ground(), |_| Fragment::new(Gold, 0.0).with_opacity(0.6));
    canvas.fill_flat(Gold, 0.2, &ring.clone().translated((0, 1.4)));
    canvas.fill(&ring, |at| Fragment::new(Gold, 0.58 - 0.006 * at.x - 0.008 * at.y));
    let notches = (0..12).map(|hour| line(&[polar(hour * 30, 22), polar(hour * 30, 24)], 0.9, 0.9));
    canvas.tint(-0.28, &Sdf2d::union_all(notches).on_ground());
    canvas.fill_flat(Gold, 0.66, &almond((0, 0), (15, 6)).stroke(0.7));
    canvas.fill_flat(Gold, 0.8, &oval((0, 0), (5.5, 4.2)));
    canvas.fill_flat(Gold, 0.0, &oval((0, 0), (1.6, 3.4)));
}
