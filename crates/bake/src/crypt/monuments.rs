//! Carved stone that stands by itself: pillars, tombs, a statue and the relic's pedestal.

use super::debris::{rubble, skull};
use super::materials::{ASHLAR, MARBLE};
use crate::job::BakeJob;
use crate::material::{GHOST, GOLD, IVORY, RED, VOID};
use crate::model::Model;
use crate::scenery::{ALONG_X, ALONG_Y, cylindrical, variants};
use crate::transform::{at, v3};

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        variants("crypt/prop/pillar", 2, ALONG_X, |m, variant| pillar(m, variant == 1)),
        variants("crypt/prop/tomb", 2, ALONG_X, |m, variant| [effigy_tomb, robbed_tomb][variant](m)),
        variants("crypt/prop/statue", 1, ALONG_Y, |m, _| statue(m)),
        variants("crypt/prop/pedestal", 2, ALONG_X, |m, frame| pedestal(m, frame == 0)),
    ]
}

/// Square slabs, each given by the height of its middle, half its side and half its thickness.
pub(super) fn slabs(m: &mut Model, slabs: &[(f32, f32, f32)]) {
    for &(level, half, thickness) in slabs {
        m.cuboid(ASHLAR, (0, 0, level), (half, half, thickness)).round(0.9).bump(0.25, 0.35).tone(0.04);
    }
}

fn pillar(m: &mut Model, broken: bool) {
    let top = if broken { 42.0 } else { 64.0 };
    m.cone(ASHLAR, (0, 0, top / 2.0), (7.4, 6.6, top / 2.0)).tone(-0.05);
    for reed in 0..12 {
        m.capsules(
            ASHLAR,
            [cylindrical(reed * 30, 6.9, 10), cylindrical(reed * 30, 6.1, top - 1.0)],
            1.7,
            1.5,
        )
        .tone(0.07);
    }
    slabs(m, &[(3.0, 11.0, 3.0)]);
    m.ellipsoid(ASHLAR, (0, 0, 8), (10.4, 10.4, 2.8)).tone(0.08);
    if broken {
        m.cuboid(ASHLAR, (2, 2, 47), (16, 16, 10)).rotated((-16, 20, 0)).bump(2.2, 0.3).subtract();
        m.within(at((9, 13, 0)), |m| rubble(m, 5, 8.0, v3(3.6, 3, 2.6)));
    } else {
        m.ellipsoid(ASHLAR, (0, 0, 60), (9, 9, 1.5)).tone(0.1);
        m.cone(ASHLAR, (0, 0, 65), (7.5, 10.5, 3)).tone(0.12);
        slabs(m, &[(70.5, 10.5, 2.5)]);
    }
}

/// A stone chest along y, with a blind arcade on its sides.
fn sarcophagus(m: &mut Model) {
    m.cuboid(ASHLAR, (0, 0, 1.6), (12.5, 21, 1.6)).round(0.8);
    m.cuboid(ASHLAR, (0, 0, 9), (9.5, 18, 6.5)).tone(-0.14);
    for (x, y) in [(-9, 18), (0, 18), (9, 18), (9, 9), (9, 0), (9, -9), (9, -18)] {
        m.capsules(ASHLAR, [v3(x as f32 * 1.08, y, 4), v3(x as f32 * 1.08, y, 14)], 1.5, 1.5).tone(0.16);
    }
}

fn effigy_tomb(m: &mut Model) {
    sarcophagus(m);
    m.cuboid(ASHLAR, (0, 0, 16.5), (11.8, 20.5, 1.7)).round(1).tone(-0.06);
    m.cuboid(MARBLE, (0, -15, 19), (6, 3.6, 1.2)).round(1.2).tone(-0.1);
    m.ellipsoid(MARBLE, (0, -14, 22), 3.8).tone(0.1);
    m.ellipsoid(MARBLE, (0, -4.5, 19.5), (6, 7, 3.8));
    for side in [-1.0, 1.0] {
        m.capsules(MARBLE, [v3(6.0 * side, -8.5, 20), v3(6.8 * side, -2, 20), v3(side, -5, 23.5)], 2.1, 1.5)
            .tone(0.05);
        m.capsules(
            MARBLE,
            [v3(2.9 * side, 1, 19.5), v3(2.7 * side, 15, 19), v3(2.9 * side, 17, 23)],
            2.8,
            1.5,
        );
    }
    m.capsules(GOLD, [v3(0, -6, 25), v3(0, 12, 22.5)], 1.1, 0.7).tone(0.1);
    m.capsules(GOLD, [v3(-4, -2, 24.3), v3(4, -2, 24.3)], 0.8, 0.8).tone(0.1);
}

fn robbed_tomb(m: &mut Model) {
    sarcophagus(m);
    m.cuboid(ASHLAR, (0, 0, 15), (11, 19.5, 1.2)).tone(0.04);
    m.cuboid(ASHLAR, (0, 0, 17), (8, 16.5, 5)).subtract();
    m.cuboid(VOID, (0, 0, 12), (8, 16.5, 0.6));
    m.within(at((-1, -10, 16.5)).rz(-35).rx(30), skull);
    m.capsules(IVORY, [v3(4, -6, 13), v3(10, -8, 17.5), v3(13, -7, 12)], 1, 0.8);
    m.within(at((0, 8, 18)).rz(14), |m| {
        m.cuboid(ASHLAR, 0, (11, 11.5, 1.7)).round(0.9).bump(0.4, 0.3);
        m.cuboid(ASHLAR, (0, 0, 2), (1.5, 9, 0.9)).tone(0.16);
        m.cuboid(ASHLAR, (0, -3, 2), (7, 1.5, 0.9)).tone(0.16);
    });
}

/// A hooded, winged mourner who leans on a sword.
fn statue(m: &mut Model) {
    slabs(m, &[(2.0, 11.5, 2.0), (7.5, 9.0, 4.0), (12.5, 10.5, 1.5)]);
    m.within(at((0, 0, 14)).rz(62), |m| {
        m.cone(MARBLE, (0, 0, 15), (7, 4.5, 15)).tone(-0.05);
        for fold in 0..10 {
            m.capsules(MARBLE, [cylindrical(fold * 36, 6.8, 1.5), cylindrical(fold * 36, 3.6, 24)], 1.7, 1.1);
        }
        m.ellipsoid(MARBLE, (0, 0, 30), (7.5, 4.8, 4.5));
        m.capsules(MARBLE, [v3(0, 1.5, 37.5), v3(0, -0.5, 42)], 4.8, 2.6).blend(1).tone(0.05);
        m.ellipsoid(VOID, (0, 4.7, 37.8), (2.7, 2, 3.2));
        for side in [-1.0, 1.0] {
            m.capsules(
                MARBLE,
                [v3(6.5 * side, 0, 30), v3(7.0 * side, 4, 23), v3(1.5 * side, 8, 24)],
                2.6,
                1.9,
            )
            .tone(0.05);
            for feather in 0..4 {
                let (out, feather) = (7.0 + 2.4 * feather as f32, feather as f32);
                let quill = [
                    v3(4.0 * side, -4, 31),
                    v3(out * side, -5, 46.0 - 1.5 * feather),
                    v3((out + 1.5) * side, -4, 12.0 + 5.0 * feather),
                ];
                m.capsules(ASHLAR, quill, 2.4, 1).tone(0.08 - 0.03 * feather);
            }
        }
        m.capsules(GOLD, [v3(0, 9.5, 27), v3(0, 9, 1)], 1.4, 0.8);
        m.capsules(GOLD, [v3(-4.5, 9.5, 20), v3(4.5, 9.5, 20)], 0.9, 0.9);
    });
}

fn pedestal(m: &mut Model, with_relic: bool) {
    slabs(m, &[(1.5, 10.0, 1.5), (4.5, 7.5, 1.5), (12.0, 5.0, 7.0), (19.5, 8.0, 1.6)]);
    m.cuboid(GOLD, (0, 0, 12), (5.3, 5.3, 1));
    m.cuboid(RED, (0, 0, 22.2), (6.2, 6.2, 1.6)).round(1.6).tone(0.05);
    if with_relic {
        let gilt = GOLD
            .glowing(0.62)
            .patterned(|surface| (surface.ramp, 0.2 * (surface.normal.y - surface.normal.x)));
        m.cone(gilt, (0, 0, 25.5), (4, 1, 1.6));
        m.capsules(gilt, [v3(0, 0, 26), v3(0, 0, 31)], 1.2, 1.2);
        m.ellipsoid(gilt, (0, 0, 34.5), (5.4, 5.4, 4.6));
        m.cone(gilt, (0, 0, 37), (5.2, 6, 2));
        m.cone(GHOST, (0, 0, 39), (4.6, 4.6, 0.3)).tone(0.15);
        m.ellipsoid(RED.glowing(0.6), (3.6, 3.6, 35), 1.6);
    }
}
