//! Gear as the Duskmaw wears it in its portrait.

use glam::Vec3;

use super::metal::{Metal, Style};
use super::{Weapon, armour, trinkets};
use crate::material::IVORY;
use crate::model::Model;
use crate::transform::{Transform, at, v3};

const SIDES: [f32; 2] = [-1.0, 1.0];

/// The parts of a posed body that gear is fitted to.
pub(crate) struct Wearer {
    pub(crate) head: Transform,
    pub(crate) torso: Transform,
    pub(crate) pelvis: Transform,
    /// Each elbow and wrist. The shield is on the second arm.
    pub(crate) forearms: [(Vec3, Vec3); 2],
    /// Each knee and ankle.
    pub(crate) shins: [(Vec3, Vec3); 2],
}

pub(crate) type WornModel = fn(&mut Model, &Wearer, &Metal);

/// By the slot that each is worn in.
pub(crate) const WORN_MODELS: [(&str, WornModel); 9] = [
    ("head", helm),
    ("chest", cuirass),
    ("hands", gauntlets),
    ("feet", greaves),
    ("waist", belt),
    ("shield", shield),
    ("neck", amulet),
    ("light", lantern),
    ("ring", ring),
];

/// Upright in the first hand, and leaning away from the body.
pub(crate) fn held(m: &mut Model, wearer: &Wearer, weapon: Weapon, metal: &Metal) {
    let (elbow, wrist) = wearer.forearms[0];
    let (palm, side) = (wrist + (wrist - elbow).normalize() * 5.0, wrist.x.signum());
    let grip = at(palm + v3(0, 3, 0)).aimed((0.32 * side, 0.3, 1), (0, 1, 0));
    m.within(grip.rz(if side > 0.0 { 0 } else { 180 }), |m| weapon.build(m, metal, 1.0));
}

/// It leaves the eye and the horns bare.
fn helm(m: &mut Model, wearer: &Wearer, metal: &Metal) {
    m.within(wearer.head, |m| {
        m.ellipsoid(metal.body, (0, 0.6, 6.2), (6.4, 7, 5)).tone(0.05);
        for side in SIDES {
            let brow = [v3(0, 8.2, 5.4), v3(side * 3.0, 7, 6.1), v3(side * 5.8, 3.6, 6.2)];
            m.capsules(metal.trim, brow, 1.1, 1.1);
            m.ellipsoid(metal.body, (side * 6.1, 3.4, 1.2), (1.4, 3, 4.6));
            if metal.style == Style::Elven {
                m.capsules(metal.trim, [v3(side * 3.0, 5, 8), v3(side * 5.4, 4, 14.5)], 1.3, 0.3);
            }
        }
        match metal.style {
            Style::Crude => {
                _ = m.capsules(metal.trim, [v3(0, 7.4, 7), v3(0, 5.2, 10), v3(0, 1, 11.2)], 0.8, 0.8)
            }
            Style::Knightly => _ = m.ellipsoid(metal.trim, (0, 1.5, 12), (1.4, 5, 3.6)),
            Style::Dwarven | Style::Elven => {
                _ = m.capsules(metal.trim, [v3(0, 3, 10), v3(0, 3.5, 15.5)], 1.6, 0.3)
            }
        }
        m.ellipsoid(metal.jewel(), (0, 8.2, 7), 1.3);
    });
}

fn cuirass(m: &mut Model, wearer: &Wearer, metal: &Metal) {
    m.within(wearer.torso, |m| {
        for (z, width) in [(4.6, 7.4), (7.4, 8.2), (10.2, 9.4)] {
            m.ellipsoid(metal.body, (0, 1, z), (width, 7.2, 2.6)).tone(0.04);
        }
        for side in SIDES {
            m.ellipsoid(metal.body, (side * 5.6, 4.4, 15), (6.6, 5.2, 5.4));
            m.ellipsoid(metal.body, (side * 14.0, 0, 20.4), (7, 6.8, 5)).tone(0.08);
            m.ellipsoid(metal.trim, (side * 14.8, 0, 18), (7.2, 7.2, 1.7)).rotated((0, side * 18.0, 0));
            m.ellipsoid(metal.jewel(), (side * 14.0, 6, 21.4), 1.3);
            let spike = [v3(side * 16.0, 0, 23), v3(side * 20.0, 0, 29.5)];
            match metal.style {
                Style::Crude | Style::Knightly => {}
                Style::Dwarven => _ = m.capsules(IVORY, spike, 2, 0.4),
                Style::Elven => _ = m.capsules(metal.trim, spike, 1.6, 0.3),
            }
        }
    });
}

fn gauntlets(m: &mut Model, wearer: &Wearer, metal: &Metal) {
    for (elbow, wrist) in wearer.forearms {
        m.within(at(wrist).along(wrist - elbow), |m| {
            m.cone(metal.body, (0, 0, -3.6), (5.2, 4.3, 3.6)).tone(0.05);
            m.cone(metal.trim, (0, 0, -7.4), (5.8, 5.5, 0.9));
            m.cone(metal.trim, (0, 0, 0), (4.6, 4.6, 0.7));
            m.ellipsoid(metal.body, (0, 0, 3), (4.7, 4.7, 3.6));
        });
    }
}

fn greaves(m: &mut Model, wearer: &Wearer, metal: &Metal) {
    for (knee, ankle) in wearer.shins {
        m.capsules(metal.body, [knee, ankle + v3(0, 0.6, 1)], 4.1, 3.2).tone(0.06);
        m.ellipsoid(metal.trim, knee + v3(0, 2.4, -0.6), (3.6, 2.8, 2.6));
        m.ellipsoid(metal.body, ankle + v3(0, 2.2, 0.4), (4.6, 5.2, 2.8)).tone(0.12);
    }
}

fn belt(m: &mut Model, wearer: &Wearer, metal: &Metal) {
    m.within(wearer.pelvis, |m| {
        m.cone(metal.wrap, (0, 0.4, 2), (9.4, 8.4, 1.7)).tone(0.08);
        m.cuboid(metal.body, (0, 9.4, 1.8), (3, 0.8, 2.4)).tone(0.2);
        m.ellipsoid(metal.jewel(), (0, 10.2, 1.8), (1.4, 0.8, 1.3));
    });
}

fn shield(m: &mut Model, wearer: &Wearer, metal: &Metal) {
    let (elbow, wrist) = wearer.forearms[1];
    m.within(at(elbow.lerp(wrist, 0.8) + v3(0, 14, 1.5)).scaled(0.95), |m| armour::shield(m, metal));
}

fn amulet(m: &mut Model, wearer: &Wearer, metal: &Metal) {
    m.within(at(wearer.torso.point((0, 9.5, 10.5))).scaled(0.55), |m| trinkets::amulet(m, metal));
}

fn lantern(m: &mut Model, wearer: &Wearer, metal: &Metal) {
    let hip = 9.5 * wearer.forearms[0].1.x.signum();
    m.within(at(wearer.pelvis.point((hip, 11, -3.5))).scaled(0.55), |m| trinkets::lantern(m, metal));
}

/// No claw is thin enough, so it goes on a horn.
fn ring(m: &mut Model, wearer: &Wearer, metal: &Metal) {
    m.within(wearer.head.then(at((12.4, -3.2, 10)).along((1.2, 0.8, 3.8))), |m| {
        m.cone(metal.trim, 0, (2.3, 2.2, 1));
    });
    m.within(wearer.head, |m| _ = m.ellipsoid(metal.jewel(), (12.4, -0.9, 9.8), 1.1));
}
