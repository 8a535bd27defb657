//! The eight weapons. Each is gripped at the origin and points up, with its edge toward +x.

use super::metal::{Metal, Style};
use crate::material::VOID;
use crate::model::Model;
use crate::transform::{at, v3};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Weapon {
    ShortSword,
    LongSword,
    Mace,
    Axe,
    Maul,
    Spear,
    Dagger,
    Cleaver,
}

impl Weapon {
    pub(crate) const ALL: [Self; 8] = [
        Self::ShortSword,
        Self::LongSword,
        Self::Mace,
        Self::Axe,
        Self::Maul,
        Self::Spear,
        Self::Dagger,
        Self::Cleaver,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::ShortSword => "short_sword",
            Self::LongSword => "long_sword",
            Self::Mace => "mace",
            Self::Axe => "axe",
            Self::Maul => "maul",
            Self::Spear => "spear",
            Self::Dagger => "dagger",
            Self::Cleaver => "cleaver",
        }
    }

    /// From the hand to the tip.
    pub(crate) fn reach(self) -> f32 {
        match self {
            Self::Dagger => 19.0,
            Self::ShortSword | Self::Mace | Self::Cleaver => 26.0,
            Self::Axe | Self::Maul => 28.0,
            Self::LongSword | Self::Spear => 38.0,
        }
    }

    /// `stretch` scales its length but not its head.
    pub(crate) fn build(self, m: &mut Model, metal: &Metal, stretch: f32) {
        let tip = self.reach() * stretch;
        match self {
            Self::ShortSword => sword(m, metal, tip + 2.0, 2.7, 4.0),
            Self::LongSword => sword(m, metal, tip + 3.0, 2.1, 6.5),
            Self::Dagger => dagger(m, metal, tip + 1.0),
            Self::Cleaver => cleaver(m, metal, tip),
            Self::Mace => hafted(m, metal, [-5.0, tip - 4.0], mace_head),
            Self::Axe => hafted(m, metal, [-6.0, tip - 5.0], axe_head),
            Self::Maul => hafted(m, metal, [-7.0, tip - 4.0], maul_head),
            Self::Spear => hafted(m, metal, [-18.0 * stretch * stretch, tip - 9.0], spear_head),
        }
    }
}

fn hilt(m: &mut Model, metal: &Metal, guard: f32) {
    m.capsules(metal.wrap, [v3(0, 0, -3), v3(0, 0, 3)], 1.1, 1.1);
    m.ellipsoid(metal.trim, (0, 0, -3.8), 1.7);
    let (curl, end) = match metal.style {
        Style::Crude | Style::Knightly => (0.0, 1.1),
        Style::Dwarven => (-0.8, 1.6),
        Style::Elven => (2.6, 0.6),
    };
    for side in [-1.0, 1.0] {
        let quillon = [v3(0, 0, 3), v3(side * guard * 0.7, 0, 3), v3(side * guard, 0, 3.0 + curl)];
        m.capsules(metal.trim, quillon, 1.2, end);
    }
    m.ellipsoid(metal.jewel(), (0, 0, 3), (1.3, 1.9, 1.3));
}

/// A blade of diamond section: one bevel is lit and the other shaded.
fn blade(m: &mut Model, metal: &Metal, [base, tip]: [f32; 2], width: f32, point: f32) {
    let half = (tip - point - base) / 2.0;
    for (side, tone) in [(-1.0, -0.12), (1.0, 0.14)] {
        m.cuboid(metal.body, (side * width / 2.0, 0, base + half), (width / 2.0 + 0.1, 0.8, half))
            .round(0.1)
            .tone(tone);
    }
    m.prism(metal.body, (0, 0, tip - point / 2.0), (width, 0.8, point / 2.0)).tone(0.1);
}

fn sword(m: &mut Model, metal: &Metal, tip: f32, width: f32, guard: f32) {
    blade(m, metal, [3.0, tip], width, 5.0);
    hilt(m, metal, guard);
}

fn dagger(m: &mut Model, metal: &Metal, tip: f32) {
    blade(m, metal, [3.0, tip], 1.9, tip - 5.0);
    hilt(m, metal, 3.0);
}

fn cleaver(m: &mut Model, metal: &Metal, tip: f32) {
    let (middle, half) = (tip / 2.0 + 2.0, tip / 2.0 - 1.0);
    m.capsules(metal.wrap, [v3(0, 0, -4.5), v3(0, 0, 3)], 1.4, 1.2);
    m.ellipsoid(metal.trim, (0, 0, -4.8), 1.6);
    m.cuboid(metal.body, (2.6, 0, middle), (3.8, 0.9, half)).tone(-0.08);
    m.cuboid(metal.body, (7, 0, middle + 0.4), (1.1, 0.7, half)).tone(0.3);
    m.cuboid(metal.trim, (-1, 0, middle), (0.7, 1.2, half));
    m.ellipsoid(metal.gem.unwrap_or(VOID), (2, 0, tip - 2.2), (1.3, 1.4, 1.3));
}

fn hafted(m: &mut Model, metal: &Metal, [butt, neck]: [f32; 2], head: fn(&mut Model, &Metal)) {
    m.capsules(metal.wrap, [v3(0, 0, butt), v3(0, 0, neck)], 1.15, 1.15);
    m.ellipsoid(metal.trim, (0, 0, butt), 1.6);
    m.within(at((0, 0, neck)), |m| head(m, metal));
}

fn mace_head(m: &mut Model, metal: &Metal) {
    m.ellipsoid(metal.body, 0, 4.2);
    m.cone(metal.trim, (0, 0, -4.6), (1.5, 2.2, 1));
    for spike in 0..8 {
        let out = at(0).ry(45 * spike).point((0, 0, 1));
        m.capsules(metal.body, [out * 3.5, out * 6.8], 1.5, 0.35).tone(0.12);
    }
    for side in [-1.0, 1.0] {
        m.capsules(metal.jewel(), [v3(0, side * 3.5, 0), v3(0, side * 6.2, 0)], 1.5, 0.4);
    }
}

/// A bearded bit. Dwarves put another behind it.
fn axe_head(m: &mut Model, metal: &Metal) {
    let bits: &[i32] = if metal.style == Style::Dwarven { &[0, 180] } else { &[0] };
    for &turn in bits {
        m.within(at(0).rz(turn), |m| {
            m.prism(metal.body, (2.5, 0, 0), (6, 0.9, 5)).rotated((0, -90, 0)).tone(-0.06);
            m.ellipsoid(metal.body, (7.4, 0, 0), (2.2, 1.1, 6.8)).tone(0.22);
        });
    }
    m.capsules(metal.body, [v3(0, 0, 0), v3(-5, 0, 0)], 1.7, 0.4);
    m.capsules(metal.trim, [v3(0, 0, -2.2), v3(0, 0, 3)], 1.7, 1.5);
    m.ellipsoid(metal.jewel(), 0, (1.2, 2.2, 1.2));
}

fn maul_head(m: &mut Model, metal: &Metal) {
    m.cuboid(metal.body, 0, (7, 3.6, 3.8)).round(0.8);
    for side in [-1.0, 1.0] {
        m.cuboid(metal.body, (side * 6.6, 0, 0), (1.2, 4.3, 4.6)).round(0.8).tone(0.1);
    }
    m.cuboid(metal.trim, 0, (1.7, 4, 4.3));
    m.ellipsoid(metal.jewel(), 0, (1.3, 4.8, 1.3));
}

fn spear_head(m: &mut Model, metal: &Metal) {
    m.prism(metal.body, (0, 0, 8), (3.2, 0.9, 4.5)).tone(0.14);
    m.prism(metal.body, (0, 0, 1.5), (3.2, 0.9, 2)).rotated((180, 0, 0));
    m.capsules(metal.trim, [v3(-2.6, 0, -1.4), v3(2.6, 0, -1.4)], 0.9, 0.9);
    m.ellipsoid(metal.jewel(), (0, 0, -1.4), 1.6);
}
