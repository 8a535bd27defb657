//! Armour, modelled for icons: about 20 units across, with the front toward +y.

use super::metal::{Metal, Style};
use crate::material::{IVORY, VOID};
use crate::model::Model;
use crate::transform::{at, v3};

const SIDES: [f32; 2] = [-1.0, 1.0];

pub(super) fn cuirass(m: &mut Model, metal: &Metal) {
    m.ellipsoid(metal.body, (0, 0, 3), (6.8, 4.6, 6));
    m.cone(metal.body, (0, 0, -3), (4.4, 5, 3)).blend(1).tone(-0.05);
    m.cone(metal.body, (0, 0, -7.6), (6.6, 4.8, 1.8));
    m.cone(metal.trim, (0, 0, -5), (5.1, 5.1, 0.9));
    m.ellipsoid(metal.trim, (0, 1, 7.6), (4.2, 3.4, 2.4));
    m.ellipsoid(VOID, (0, 2, 8.6), (2.8, 2.8, 2));
    for side in SIDES {
        m.ellipsoid(metal.body, (side * 7.6, 0.6, 5.8), (3.2, 3.6, 2.8)).tone(0.08);
        m.ellipsoid(metal.trim, (side * 8.4, 0.6, 3.6), (2.6, 3.4, 1.3));
        if metal.style == Style::Elven {
            m.capsules(metal.trim, [v3(side * 7.5, 1, 7), v3(side * 10.0, 1, 10.5)], 1.4, 0.4);
        }
    }
    m.ellipsoid(metal.jewel(), (0, 4.4, 2), (1.6, 1, 2));
}

pub(super) fn helm(m: &mut Model, metal: &Metal) {
    m.ellipsoid(metal.body, (0, 0, 2), (6.6, 6.6, 6.6));
    m.cone(metal.body, (0, 0, -2.6), (7, 6.6, 4.4)).tone(-0.04);
    m.cone(metal.trim, (0, 0, 2.6), (7, 6.8, 0.9));
    m.cuboid(VOID, (0, 5.4, 0), (4.6, 1.6, 1));
    m.cuboid(VOID, (0, 5.8, -3.6), (1.5, 1.5, 3.6));
    m.ellipsoid(metal.jewel(), (0, 6.8, 3), 1.4);
    for side in SIDES {
        match metal.style {
            Style::Crude => {}
            Style::Knightly => _ = m.ellipsoid(metal.trim, (0, 0, 8.6), (1.6, 5, 3)),
            Style::Dwarven => {
                m.capsules(
                    IVORY,
                    [v3(side * 6.0, 0, 4), v3(side * 9.4, 0, 6), v3(side * 9.4, 0, 11)],
                    2,
                    0.5,
                );
            }
            Style::Elven => {
                for (x, z) in [(8.0, 12.0), (10.0, 8.0)] {
                    m.capsules(metal.trim, [v3(side * 6.6, 1, 1.5), v3(side * x, 0, z)], 1.6, 0.5);
                }
            }
        }
    }
}

pub(super) fn shield(m: &mut Model, metal: &Metal) {
    for (material, y, size) in [(metal.trim, 0.0, 1.0), (metal.body, 0.9, 0.8)] {
        m.within(at((0, y, 0)).scaled(size), |m| match metal.style {
            Style::Crude => _ = m.ellipsoid(material, 0, (9.5, 2, 9.5)),
            Style::Knightly => {
                m.cuboid(material, (0, 0, 4), (8.4, 1, 5));
                m.prism(material, (0, 0, -6), (8.4, 1, 5)).rotated((180, 0, 0));
            }
            Style::Dwarven => _ = m.cuboid(material, 0, (8.4, 1, 10)),
            Style::Elven => {
                m.ellipsoid(material, (0, 0, 2.6), (7.6, 1.8, 8));
                m.prism(material, (0, 0, -6.4), (6.4, 1, 5)).rotated((180, 0, 0));
            }
        });
    }
    m.cuboid(metal.trim, (0, 2, 0.5), (0.9, 0.7, 7));
    m.cuboid(metal.trim, (0, 2, 1), (6.4, 0.7, 0.9));
    m.ellipsoid(metal.gem.unwrap_or(metal.body), (0, 2.6, 1), 2.4);
}

pub(super) fn gauntlet(m: &mut Model, metal: &Metal) {
    m.within(at(0).ry(14), |m| {
        m.cone(metal.body, (0, 0, -6.4), (5.6, 3.6, 3)).tone(-0.06);
        m.cone(metal.trim, (0, 0, -9), (6, 5.6, 0.9));
        m.cone(metal.trim, (0, 0, -3.2), (4, 4, 0.7));
        m.cuboid(metal.body, (0, 0, 0.4), (4.6, 2.4, 3.2)).round(1.6);
        for (x, length) in [(-3.6, 9.0), (-1.2, 10.4), (1.2, 9.8), (3.6, 7.8)] {
            m.capsules(metal.body, [v3(x, 0.5, 3), v3(x * 1.45, 0.5, length)], 1.15, 1).tone(0.06);
            m.ellipsoid(metal.trim, (x, 2, 3.2), 1.1);
        }
        m.capsules(metal.body, [v3(-4, 0, -1), v3(-7.4, 1, 1), v3(-8.4, 1, 4)], 1.6, 1.1);
        m.ellipsoid(metal.jewel(), (0, 2.4, -0.2), 1.5);
    });
}

pub(super) fn boots(m: &mut Model, metal: &Metal) {
    for (heel, tone) in [(v3(2.5, -7, 1), -0.16), (v3(-5, 3, -1), 0.04)] {
        m.within(at(heel), |m| {
            m.cone(metal.body, 0, (2.6, 3.5, 6)).tone(tone);
            m.capsules(metal.body, [v3(0, 0, -6), v3(6.4, 1, -6.8)], 3, 2).blend(1).tone(tone);
            m.cuboid(metal.wrap, (2.8, 0.4, -8.8), (5.8, 2.8, 0.8));
            m.cone(metal.trim, (0, 0, 6), (3.7, 4.3, 1.3)).tone(tone);
            m.cone(metal.trim, (0, 0, -3), (3.1, 3.1, 0.6)).tone(tone);
            m.ellipsoid(metal.jewel(), (0, 3.2, 2), 1.2);
        });
    }
}

pub(super) fn belt(m: &mut Model, metal: &Metal) {
    m.within(at(0).rx(-16), |m| {
        m.cone(metal.wrap, 0, (10, 10, 2.4)).tone(0.08);
        m.cone(metal.wrap, 0, (8.6, 8.6, 4)).subtract();
        for turn in [-62, -38, 38, 62] {
            m.within(at(0).rz(turn), |m| _ = m.cuboid(metal.body, (0, 10, 0), (1.2, 0.6, 2.2)).tone(0.14));
        }
        m.cuboid(metal.body, (0, 10, 0), (4, 1, 3.8)).tone(0.2);
        m.ellipsoid(metal.jewel(), (0, 11, 0), (2, 1, 2));
    });
}
