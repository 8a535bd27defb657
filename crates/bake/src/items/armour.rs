//! Armour, modelled for icons: about 20 units across, with the front toward +y.

use super::metal::{Make, Metal};
use crate::material::{IVORY, VOID};
use crate::model::Model;
use crate::space::{at, v3};

const SIDES: [f32; 2] = [-1.0, 1.0];

pub(super) fn cuirass(m: &mut Model, metal: &Metal) {
    m.ball(metal.body, (0, 0, 3), (6.8, 4.6, 6));
    m.cone(metal.body, (0, 0, -3), (4.4, 5, 3)).blend(1).tone(-0.05);
    m.cone(metal.body, (0, 0, -7.6), (6.6, 4.8, 1.8));
    m.cone(metal.trim, (0, 0, -5), (5.1, 5.1, 0.9));
    m.ball(metal.trim, (0, 1, 7.6), (4.2, 3.4, 2.4));
    m.ball(VOID, (0, 2, 8.6), (2.8, 2.8, 2));
    for side in SIDES {
        m.ball(metal.body, (side * 7.6, 0.6, 5.8), (3.2, 3.6, 2.8)).tone(0.08);
        m.ball(metal.trim, (side * 8.4, 0.6, 3.6), (2.6, 3.4, 1.3));
        if metal.make == Make::Elven {
            m.limb(metal.trim, [v3(side * 7.5, 1, 7), v3(side * 10.0, 1, 10.5)], 1.4, 0.4);
        }
    }
    m.ball(metal.jewel(), (0, 4.4, 2), (1.6, 1, 2));
}

pub(super) fn helm(m: &mut Model, metal: &Metal) {
    m.ball(metal.body, (0, 0, 2), (6.6, 6.6, 6.6));
    m.cone(metal.body, (0, 0, -2.6), (7, 6.6, 4.4)).tone(-0.04);
    m.cone(metal.trim, (0, 0, 2.6), (7, 6.8, 0.9));
    m.block(VOID, (0, 5.4, 0), (4.6, 1.6, 1));
    m.block(VOID, (0, 5.8, -3.6), (1.5, 1.5, 3.6));
    m.ball(metal.jewel(), (0, 6.8, 3), 1.4);
    for side in SIDES {
        match metal.make {
            Make::Crude => {}
            Make::Knightly => _ = m.ball(metal.trim, (0, 0, 8.6), (1.6, 5, 3)),
            Make::Dwarven => {
                m.limb(IVORY, [v3(side * 6.0, 0, 4), v3(side * 9.4, 0, 6), v3(side * 9.4, 0, 11)], 2, 0.5);
            }
            Make::Elven => {
                for (x, z) in [(8.0, 12.0), (10.0, 8.0)] {
                    m.limb(metal.trim, [v3(side * 6.6, 1, 1.5), v3(side * x, 0, z)], 1.6, 0.5);
                }
            }
        }
    }
}

pub(super) fn shield(m: &mut Model, metal: &Metal) {
    for (material, y, size) in [(metal.trim, 0.0, 1.0), (metal.body, 0.9, 0.8)] {
        m.within(at((0, y, 0)).scaled(size), |m| match metal.make {
            Make::Crude => _ = m.ball(material, 0, (9.5, 2, 9.5)),
            Make::Knightly => {
                m.block(material, (0, 0, 4), (8.4, 1, 5));
                m.gable(material, (0, 0, -6), (8.4, 1, 5)).turned((180, 0, 0));
            }
            Make::Dwarven => _ = m.block(material, 0, (8.4, 1, 10)),
            Make::Elven => {
                m.ball(material, (0, 0, 2.6), (7.6, 1.8, 8));
                m.gable(material, (0, 0, -6.4), (6.4, 1, 5)).turned((180, 0, 0));
            }
        });
    }
    m.block(metal.trim, (0, 2, 0.5), (0.9, 0.7, 7));
    m.block(metal.trim, (0, 2, 1), (6.4, 0.7, 0.9));
    m.ball(metal.gem.unwrap_or(metal.body), (0, 2.6, 1), 2.4);
}

pub(super) fn gauntlet(m: &mut Model, metal: &Metal) {
    m.within(at(0).ry(14), |m| {
        m.cone(metal.body, (0, 0, -6.4), (5.6, 3.6, 3)).tone(-0.06);
        m.cone(metal.trim, (0, 0, -9), (6, 5.6, 0.9));
        m.cone(metal.trim, (0, 0, -3.2), (4, 4, 0.7));
        m.block(metal.body, (0, 0, 0.4), (4.6, 2.4, 3.2)).round(1.6);
        for (x, length) in [(-3.6, 9.0), (-1.2, 10.4), (1.2, 9.8), (3.6, 7.8)] {
            m.limb(metal.body, [v3(x, 0.5, 3), v3(x * 1.45, 0.5, length)], 1.15, 1).tone(0.06);
            m.ball(metal.trim, (x, 2, 3.2), 1.1);
        }
        m.limb(metal.body, [v3(-4, 0, -1), v3(-7.4, 1, 1), v3(-8.4, 1, 4)], 1.6, 1.1);
        m.ball(metal.jewel(), (0, 2.4, -0.2), 1.5);
    });
}

pub(super) fn boots(m: &mut Model, metal: &Metal) {
    for (heel, tone) in [(v3(2.5, -7, 1), -0.16), (v3(-5, 3, -1), 0.04)] {
        m.within(at(heel), |m| {
            m.cone(metal.body, 0, (2.6, 3.5, 6)).tone(tone);
            m.limb(metal.body, [v3(0, 0, -6), v3(6.4, 1, -6.8)], 3, 2).blend(1).tone(tone);
            m.block(metal.wrap, (2.8, 0.4, -8.8), (5.8, 2.8, 0.8));
            m.cone(metal.trim, (0, 0, 6), (3.7, 4.3, 1.3)).tone(tone);
            m.cone(metal.trim, (0, 0, -3), (3.1, 3.1, 0.6)).tone(tone);
            m.ball(metal.jewel(), (0, 3.2, 2), 1.2);
        });
    }
}

pub(super) fn belt(m: &mut Model, metal: &Metal) {
    m.within(at(0).rx(-16), |m| {
        m.cone(metal.wrap, 0, (10, 10, 2.4)).tone(0.08);
        m.cone(metal.wrap, 0, (8.6, 8.6, 4)).cut();
        for turn in [-62, -38, 38, 62] {
            m.within(at(0).rz(turn), |m| _ = m.block(metal.body, (0, 10, 0), (1.2, 0.6, 2.2)).tone(0.14));
        }
        m.block(metal.body, (0, 10, 0), (4, 1, 3.8)).tone(0.2);
        m.ball(metal.jewel(), (0, 11, 0), (2, 1, 2));
    });
}
