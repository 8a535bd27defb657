//! What a miner grows, wears and holds. Most of it is baked nearly white, for the game to tint.

use super::Hands;
use super::body::{body, head_of};
use crate::creatures::pose::{LEFT, RIGHT, SIDES};
use crate::creatures::rig::Skeleton;
use crate::material::{BLUE, FIRE, GOLD, HIDE, Material, RED, SAND, STEEL, WOOD, WOOL};
use crate::model::Model;
use crate::transform::{at, v3};

const CLOTH: Material = WOOL.patterned(|surface| (surface.ramp, 0.3));
const STRIPES: Material =
    WOOL.patterned(|surface| (surface.ramp, if surface.local.z.rem_euclid(3.6) < 1.8 { 0.45 } else { 0.1 }));
const HAIR: Material = WOOL.patterned(|surface| (surface.ramp, 0.36 + 0.08 * (surface.local.x * 2.6).sin()));
const METAL: Material = STEEL.patterned(|surface| (surface.ramp, 0.3));
const RINGS: Material = STEEL.patterned(|surface| {
    (
        surface.ramp,
        0.28 + 0.14 * ((surface.local.x + surface.local.y) * 2.4).sin() * (surface.local.z * 3.0).sin(),
    )
});

#[derive(Clone, Copy)]
pub(super) enum MinerOverlay {
    Coat(Material, bool),
    OnHead(fn(&mut Model)),
    Shield,
    Held(fn(&mut Model)),
}

/// In the order of their rows, which `src/view/mine/dwarves.rs` follows.
pub(super) const OVERLAYS: [MinerOverlay; 24] = {
    use MinerOverlay::*;
    [
        Coat(CLOTH, false),
        Coat(STRIPES, false),
        Coat(RINGS, true),
        OnHead(long_beard),
        OnHead(forked_beard),
        OnHead(plaited_beard),
        OnHead(bushy_beard),
        OnHead(moustache),
        OnHead(whiskers),
        OnHead(fringe),
        OnHead(mop),
        OnHead(pigtails),
        OnHead(topknot),
        OnHead(crest),
        OnHead(hood),
        OnHead(candle_cap),
        OnHead(helm),
        Shield,
        Held(pick),
        Held(axe),
        Held(sword),
        Held(maul),
        Held(spear),
        Held(crossbow),
    ]
};

impl MinerOverlay {
    pub(super) fn build(self, m: &mut Model, skeleton: &Skeleton, hands: Hands) {
        let on_back = skeleton.torso.then(at((0, -5.4, 5)));
        match (self, hands) {
            (Self::Coat(material, has_pauldrons), _) => coat(m, skeleton, material, has_pauldrons),
            (Self::OnHead(build), _) => m.within(head_of(skeleton), build),
            (Self::Shield, Hands::Armed) => m.within(at(skeleton.pose.hands[LEFT] + v3(0.5, 2.4, 0)), shield),
            (Self::Shield, _) => m.within(on_back.rz(180), shield),
            (Self::Held(build), Hands::Armed) => m.within(skeleton.pose.held(RIGHT), build),
            (Self::Held(_), Hands::Sack) => {}
            (Self::Held(build), _) => m.within(on_back.then(at((-2, 0, -3)).ry(35).rz(90)), build),
        }
    }
}

/// The trader, in a plumed hat, under all that he has to sell.
pub(super) fn trader(m: &mut Model, skeleton: &Skeleton) {
    body(m, skeleton, 3);
    coat(m, skeleton, HIDE.patterned(|surface| (surface.ramp, 0.25)), false);
    m.within(head_of(skeleton), |m| {
        forked_beard(m);
        m.cone(RED, (0, -0.4, 2.9), (5.8, 5.4, 0.5)).tone(0.3);
        m.cone(RED, (0, -0.4, 4.6), (3.4, 2.8, 1.7)).tone(0.25);
        m.capsules(GOLD, [v3(2.6, 1, 4), v3(4.6, 0, 7), v3(7, -1, 7.4)], 1.1, 0.5).tone(0.35);
    });
    m.within(skeleton.torso, |m| {
        m.cuboid(SAND, (2, -9, 9), (6.4, 4.4, 8.4)).round(2.6).tone(0.2);
        m.capsules(BLUE, [v3(-4, -9, 19), v3(9, -9, 19)], 2.4, 2.4).tone(0.3);
        m.ellipsoid(GOLD, (9.4, -6, 6), (1.4, 3, 3)).tone(0.2);
    });
}

fn coat(m: &mut Model, skeleton: &Skeleton, material: Material, has_pauldrons: bool) {
    m.within(skeleton.torso, |m| _ = m.ellipsoid(material, (0, 0, 4), (5.3, 4.6, 5.9)));
    for arm in skeleton.arms {
        m.capsules(material, [arm.root, arm.joint], 2.2, 2);
        if has_pauldrons {
            m.ellipsoid(METAL, arm.root + v3(arm.side * 0.5, 0, 0.6), (2.9, 2.9, 2.2)).tone(0.1);
        }
    }
}

/// The jaw and the whiskers that every beard starts from.
fn whiskers(m: &mut Model) {
    m.ellipsoid(HAIR, (0, 1.3, -2.9), (3.7, 2.9, 1.9));
    for side in SIDES {
        m.capsules(HAIR, [v3(side * 0.6, 3.9, -1.7), v3(side * 2.6, 3.2, -2.4)], 0.8, 0.7).tone(0.1);
    }
}

fn long_beard(m: &mut Model) {
    whiskers(m);
    m.capsules(HAIR, [v3(0, 2.2, -3.6), v3(0, 3.6, -7), v3(0, 4.2, -11)], 2.8, 0.7);
}

fn forked_beard(m: &mut Model) {
    whiskers(m);
    for side in SIDES {
        m.capsules(
            HAIR,
            [v3(side * 1.5, 2.6, -3.6), v3(side * 2.2, 3.8, -6), v3(side * 3.4, 4.4, -8.6)],
            1.8,
            0.5,
        );
    }
}

fn plait(m: &mut Model, (x, y, z): (f32, f32, f32), knots: u32) {
    for knot in 0..knots {
        m.ellipsoid(HAIR, (x, y, z - 1.8 * knot as f32), 1.25).tone(if knot % 2 == 0 { 0.1 } else { -0.16 });
    }
}

fn plaited_beard(m: &mut Model) {
    whiskers(m);
    plait(m, (0.0, 4.2, -4.6), 4);
}

fn bushy_beard(m: &mut Model) {
    whiskers(m);
    for x in [-3.0, -1.0, 1.0, 3.0f32] {
        m.ellipsoid(HAIR, (x, 3.4 - 0.4 * x.abs(), -5.0 + 0.5 * x.abs()), 2.2);
    }
}

fn moustache(m: &mut Model) {
    for side in SIDES {
        let curl = [v3(side * 0.6, 3.9, -1.8), v3(side * 2.6, 3.6, -2.6), v3(side * 4.6, 3, -1.4)];
        m.capsules(HAIR, curl, 1.15, 0.55);
    }
}

/// The back of the head, and the brows.
fn fringe(m: &mut Model) {
    m.ellipsoid(HAIR, (0, -1.5, -0.4), (3.9, 2.9, 2.4)).tone(-0.08);
    for side in SIDES {
        m.capsules(HAIR, [v3(side * 1.0, 3, 2), v3(side * 2.6, 2.3, 2.2)], 0.5, 0.5);
    }
}

fn mop(m: &mut Model) {
    m.ellipsoid(HAIR, (0, -1.6, -0.2), (4.1, 3, 3.4)).tone(-0.08);
    m.ellipsoid(HAIR, (0, -0.3, 2.9), (3.9, 3.7, 1.7));
}

fn pigtails(m: &mut Model) {
    mop(m);
    for side in SIDES {
        plait(m, (side * 4.3, 0.2, -1.0), 4);
    }
}

fn topknot(m: &mut Model) {
    mop(m);
    m.ellipsoid(HAIR, (0, -1.2, 5.4), 1.7).tone(0.06);
}

fn crest(m: &mut Model) {
    for degrees in [30, 0, -30, -60, -90] {
        m.within(at(0).rx(-degrees), |m| _ = m.capsules(HAIR, [v3(0, 0, 3.2), v3(0, 0, 6.4)], 1.4, 0.6));
    }
}

fn hood(m: &mut Model) {
    m.ellipsoid(CLOTH, (0, -1.5, 0), (4.3, 3.3, 3.9)).tone(-0.08);
    m.capsules(CLOTH, [v3(0, -0.6, 3.4), v3(0, -2.2, 5.6), v3(0, -5, 6)], 3, 0.6);
    m.cone(CLOTH, (0, -0.3, 2.7), (4, 3.8, 0.5)).tone(0.1);
}

fn candle_cap(m: &mut Model) {
    m.ellipsoid(GOLD, (0, -0.5, 3.1), (3.8, 3.8, 2.3));
    m.cone(WOOD, (0, -0.3, 2.5), (4.4, 4.2, 0.45)).tone(0.1);
    m.ellipsoid(FIRE, (0, 3, 4.3), (0.9, 0.9, 1.2)).tone(0.2);
}

fn helm(m: &mut Model) {
    m.ellipsoid(METAL, (0, -0.4, 2.9), (4, 4, 2.6));
    m.ellipsoid(METAL, (0, -1.6, 0.4), (4.2, 3, 3)).tone(-0.12);
    m.capsules(METAL, [v3(0, 3.6, 3), v3(0, 4, 0.8)], 0.6, 0.5);
    for side in SIDES {
        m.capsules(CLOTH, [v3(side * 3.4, 0, 3.2), v3(side * 5.4, 0, 4), v3(side * 5.6, 0.4, 6.6)], 1.1, 0.4)
            .tone(0.2);
    }
}

fn shield(m: &mut Model) {
    m.ellipsoid(METAL, 0, (4.6, 1, 5)).tone(-0.08);
    m.ellipsoid(METAL, (0, 1, 0), 1.6).tone(0.2);
}

fn haft(m: &mut Model, length: f32) {
    m.capsules(WOOD, [v3(0, 0, -2), v3(0, 0, length)], 0.8, 0.8).tone(0.45);
}

fn pick(m: &mut Model) {
    haft(m, 10.0);
    m.capsules(METAL, [v3(0, -4.5, 8), v3(0, 0, 9.6), v3(0, 5.6, 7.4)], 1.3, 0.5);
}

fn axe(m: &mut Model) {
    haft(m, 11.0);
    m.ellipsoid(METAL, (0, 2.6, 8.6), (0.9, 3, 3.4));
}

fn sword(m: &mut Model) {
    m.capsules(METAL, [v3(0, 0, 2), v3(0, 0, 11), v3(0, 0, 14)], 1.5, 0.6).tone(0.1);
    m.capsules(METAL, [v3(0, -2.8, 2.2), v3(0, 2.8, 2.2)], 0.8, 0.8).tone(-0.2);
}

fn maul(m: &mut Model) {
    haft(m, 9.0);
    m.cuboid(METAL, (0, 0, 9), (2, 3.6, 2.2));
}

fn spear(m: &mut Model) {
    haft(m, 13.0);
    m.capsules(METAL, [v3(0, 0, 13), v3(0, 0, 18)], 1.7, 0.3);
}

fn crossbow(m: &mut Model) {
    haft(m, 9.0);
    m.capsules(METAL, [v3(0, -5, 5), v3(0, 0, 8), v3(0, 5, 5)], 0.9, 0.9);
}
