//! The smithy: soot, iron and one great fire.

use super::fittings::{hanging_lamp, wheel};
use super::furniture::{BACK_WALL, CEILING, casement, chimney_breast, room, shelf, table};
use super::set::{Set, site};
use super::surfaces::{BRICK, FLAGSTONES, IRON, RED_BRICK};
use crate::items::{Metal, Weapon};
use crate::material::{FIRE, GOLD, MANE, Material, PLANK, RED, SAND, STEEL, STONE, VOID, WOOD};
use crate::model::Model;
use crate::palette::Ramp;
use crate::scenery::camp::{barrel, plank_crate};
use crate::space::{at, v3};

pub(super) fn set() -> Set {
    let mut set = Set::new(7, FLAGSTONES, v3(0.3, 0.29, 0.44), |_, y| y < BACK_WALL);
    room(&mut set, BRICK, BRICK, 155);
    let forge = set.building(site(-52, BACK_WALL, 180, 1.15), |m| chimney_breast(m, RED_BRICK, 24.0));
    set.mark("forge", forge.point((0, 46, 0)), (52, 84), (10, 340, 0));
    set.fire(forge.point((0, 26, 24)), 1.5);
    let bellows = set.building(site(-160, 378, 8, 1.2), bellows);
    set.mark("bellows", bellows.origin, (42, 52), (-150, 325, 0));
    let anvil = set.prop(site(-18, 282, 190, 1.15), anvil);
    set.mark("anvil", anvil.origin, (24, 36), (22, 300, 0));
    let trough = set.prop(site(-150, 262, 20, 1.1), trough);
    set.name("trough", trough, (32, 22));
    set.motion("water", trough.point((0, 0, 17)), 0.8);
    set.motion("smoke", trough.point((4, 0, 18)), 0.5);
    let rack = set.prop(site(172, 300, 150, 1.2), rack);
    set.name("rack", rack, (34, 58));
    set.station("behind_rack", 206, 345);
    set.backdrop(at((54, BACK_WALL, 92)).rz(180), casement);
    set.backdrop(at((-258, BACK_WALL, 92)).rz(180), casement);
    set.backdrop(at((258, BACK_WALL, 84)).rz(180), |m| shelf(m, 42.0));
    set.backdrop(at((-306, 330, 88)).rz(-90), tools);
    set.backdrop(at((306, 340, 88)).rz(90), tools);
    set.backdrop(at((-155, BACK_WALL - 3.0, 100)).rz(180), tools);
    set.building(site(58, 396, 180, 1.1), |m| {
        table(m, 36.0);
        m.ball(STEEL, (-14, 0, 32), (7, 7, 8));
        m.cone(RED, (14, 0, 28), (11, 9, 2)).turned((14, 0, 0));
    });
    set.building(site(-286, 340, 0, 1).then(at((0, 0, 24)).ry(-12)), |m| wheel(m, 24.0));
    for (x, y) in [(-262, 392), (-232, 398), (280, 388)] {
        set.building(site(x, y, 0, 1.5), barrel);
    }
    set.prop(site(226, 232, 20, 1.4), plank_crate);
    set.prop(site(-212, 214, 0, 1), |m| {
        m.ball(SAND, (0, 0, 12), (15, 13, 16)).bump(1.5, 0.15).tone(-0.14);
        m.ball(VOID, (0, 0, 25), (11, 10, 6)).bump(2, 0.5).tone(0.4);
    });
    hanging_lamp(&mut set, (130, 262, 112), CEILING, 92);
    hanging_lamp(&mut set, (-190, 280, 116), CEILING, 62);
    set
}

fn anvil(m: &mut Model) {
    m.cone(WOOD, (0, 0, 7), (14, 12, 7)).bump(0.8, 0.4);
    m.block(IRON, (0, 0, 16), (10, 6.5, 2));
    m.block(IRON, (0, 0, 21), (5, 3.6, 4)).blend(3);
    m.block(STEEL, (0, 0, 27), (13, 5.5, 2.8)).round(0.8).tone(-0.14);
    m.limb(STEEL, [v3(12, 0, 27), v3(25, 0, 29)], 2.9, 0.6).tone(-0.14);
    m.limb(FIRE, [v3(-7, 1, 30.6), v3(5, -1, 30.6)], 1, 1).tone(-0.2);
}

fn bellows(m: &mut Model) {
    for x in [-22, 16] {
        m.block(WOOD, (x, 0, 10), (2.5, 12, 10));
    }
    for (fold, tilt) in (0..).zip([0, 7, 14, 21, 28]) {
        let is_board = fold % 4 == 0;
        m.within(at((22, 0, 22)).ry(tilt), |m| {
            _ = m.ball(if is_board { WOOD } else { MANE }, (-25, 0, 0), (28, 15, 2.8)).tone(0.12)
        });
    }
    m.limb(GOLD, [v3(20, 0, 22), v3(44, 4, 25)], 3.4, 1.6);
}

fn trough(m: &mut Model) {
    m.block(STONE, (0, 0, 9), (28, 14, 9)).round(2).bump(0.5, 0.3);
    m.block(STONE, (0, 0, 19), (24, 10, 3)).cut();
    m.block(Material::matte(Ramp::Water), (0, 0, 14), (25, 11, 2.4)).tone(0.12);
}

fn rack(m: &mut Model) {
    for side in [-1, 1] {
        m.block(WOOD, (side * 27, 0, 21), (2, 2, 21));
        m.block(WOOD, (side * 27, 0, 1.5), (2, 10, 1.5));
    }
    m.block(PLANK, (0, -2, 22), (27, 1, 16)).tone(-0.06);
    for (place, weapon) in (-2..).zip(Weapon::ALL.into_iter().take(5)) {
        m.within(at((place * 10, 4, 13)).rx(5).scaled(1.2), |m| weapon.build(m, &Metal::PLAIN, 1.0));
    }
}

/// Hammers, tongs and horseshoes on a rail.
fn tools(m: &mut Model) {
    m.block(WOOD, (0, 2, 14), (38, 2, 2)).tone(0.08);
    for place in -3..=3 {
        let (x, length) = (place * 10, m.random.between(10, 24));
        match (place + 3) % 3 {
            0 => {
                m.limb(WOOD, [v3(x, 5, 14), v3(x, 5, -length / 2.0)], 1, 1.1).tone(0.2);
                m.block(STEEL, (x, 5, -length / 2.0), (4, 2, 2.2));
            }
            1 => _ = m.limb(STEEL, [v3(x - 3, 5, -length), v3(x, 5, 12), v3(x + 3, 5, -length)], 0.8, 0.8),
            _ => {
                _ = m.limb(
                    STEEL,
                    [(-2, 2), (-4, 7), (0, 12), (4, 7), (2, 2)].map(|(aside, z)| v3(x + aside, 5, z)),
                    1,
                    1,
                )
            }
        }
    }
}
