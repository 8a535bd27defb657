//! The small things of the siege: the street's furniture, the works, fire, and what the residents throw.

use glam::Vec3Swizzles;

use super::hill::{dummy, signpost};
use super::materials::{BRICK, IRON, TILES};
use super::outdoor_props::{lantern, post_with_lantern};
use super::street::{cart, dovecote, notice_board, well};
use super::works::{BuildModel, ballista, banner, feast, ore_cart, palisade};
use crate::job::BakeJob;
use crate::material::{BONE, FIRE, GHOST, GOLD, LEAF, Material, PLANK, RUST, STEEL, STONE, VOID, WOOD};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::{Camera, Outline};
use crate::scenery::camp::barrel;
use crate::scenery::{ALONG_X, ALONG_Y, cylindrical, fires, looping, spiral_point, variants};
use crate::sprite::BakedSprite;
use crate::transform::{at, v3};

const WATER: Material = Material::matte(ColorRamp::Spirit).shiny(0.6);
const AIRBORNE: Camera = Camera { shadow: false, ..Camera::ISOMETRIC };

pub(super) fn jobs() -> Vec<BakeJob> {
    // Each has its facing and its scale.
    let standing: [(&str, f32, f32, BuildModel); 14] = [
        ("well", 0.6, 0.85, well),
        ("cart", 1.0, 0.8, cart),
        ("board", 0.6, 0.75, notice_board),
        ("dovecote", 0.5, 0.72, dovecote),
        ("lamp_post", 0.0, 0.78, post_with_lantern),
        ("gatepost", 7.0, 1.0, gatepost),
        ("dummy", 7.6, 0.8, dummy),
        ("signpost", 0.0, 0.8, signpost),
        ("feast", 1.0, 1.25, feast),
        ("banner", 0.0, 1.2, banner),
        ("ore_cart", 1.0, 1.2, ore_cart),
        ("rack", 1.0, 1.0, rack),
        ("butt", 0.0, 1.15, butt),
        ("planter", 1.0, 1.0, planter),
    ];
    let standing = standing.map(|(name, facing, scale, build)| {
        variants(&format!("siege/{name}"), 1, Camera { facing, scale, ..Camera::ISOMETRIC }, move |m, _| {
            build(m)
        })
    });
    let thrown: [(&str, BuildModel); 8] = [
        ("gauntlet", gauntlet),
        ("axe", axe),
        ("iron", |m| _ = m.capsules(FIRE, (0..7).map(|step| cylindrical(step * 45, 4, 0).xzy()), 1.3, 1.3)),
        ("pot", pot),
        ("tankard", tankard),
        ("stone", |m| _ = m.cuboid(STONE, 0, (3, 2.4, 2.4)).round(1.6).tone(0.3)),
        ("wisp", |m| _ = m.capsules(GHOST, [v3(0, 0, 0), v3(4, 0, 4), v3(2, 0, 8)], 3.4, 0.5)),
        ("water", |m| {
            (0..6).for_each(|drop| _ = m.ellipsoid(WATER, spiral_point(drop, 6, 6).xzy(), 2.2).tone(0.3))
        }),
    ];
    let thrown = thrown.map(|(name, build)| {
        looping(&format!("siege/thrown/{name}"), 4, AIRBORNE, move |m, angle| {
            m.within(at(0).ry(angle.to_degrees()), build)
        })
    });
    let flames = [("small", 1.9), ("large", 3.3)].map(|(name, size)| {
        let camera = Camera { pitch: 10.0, outline: Outline::None, ..AIRBORNE };
        looping(&format!("siege/flame_{name}"), 6, camera, move |m, flicker| {
            m.within(at(0).scaled(size), |m| fires::flame(m, flicker))
        })
        .retouched(BakedSprite::without_glow)
    });
    let works = [
        variants("prop/palisade_y", 2, ALONG_Y, |m, _| palisade(m)),
        variants("siege/trap", 2, Camera { shadow: false, ..ALONG_X }, |m, frame| trap(m, frame == 0)),
        BakeJob::model("siege/ballista", 1, 16, Camera { scale: 1.45, ..Camera::ISOMETRIC }, |m, _| {
            m.within(at(0).rz(35), ballista)
        })
        .retouched(BakedSprite::with_hard_shadow),
        BakeJob::model("siege/bolt", 1, 16, AIRBORNE, |m, _| {
            m.capsules(WOOD, [v3(0, -22, 0), v3(0, 8, 0)], 1.3, 1.3).tone(0.35);
            m.capsules(STEEL, [v3(0, 8, 0), v3(0, 20, 0)], 3, 0.3).tone(0.3);
            m.cuboid(BONE, (0, -18, 0), (4, 3.4, 0.6)).tone(0.3);
        }),
    ];
    standing.into_iter().chain(thrown).chain(flames).chain(works).collect()
}

fn gatepost(m: &mut Model) {
    m.cuboid(BRICK, (0, 0, 27), (11, 11, 27));
    m.cuboid(STONE, (0, 0, 55), (13, 13, 2.4)).tone(0.12);
    for corner in 0..4 {
        m.capsules(WOOD, [56, 72].map(|height| cylindrical(45 + 90 * corner, 12, height)), 1.3, 1.3);
    }
    m.within(at((0, 0, 62)).scaled(1.2), lantern);
    m.prism(TILES, (0, 0, 79), (15, 14, 7));
    m.within(at((0, 10.5, 0)).scaled(0.9), banner);
}

/// The mine's weapons, ready for the dwarves.
fn rack(m: &mut Model) {
    for x in [-17, 17] {
        m.capsules(WOOD, [v3(x, 5, 0), v3(x, 0, 24), v3(x, -5, 0)], 1.5, 1.5).tone(0.1);
    }
    m.cuboid(WOOD, (0, 0, 21), (18, 1.2, 1.4)).tone(0.2);
    for x in [-11, 0, 11] {
        m.within(at((x, 3, 17)).rx(12).scaled(1.9), axe);
    }
}

fn butt(m: &mut Model) {
    barrel(m);
    m.cone(WATER, (0, 0, 15), (5, 5, 0.8)).tone(0.1);
}

fn planter(m: &mut Model) {
    m.cuboid(PLANK, (0, 0, 2), (20, 11, 2.6));
    m.cuboid(VOID, (0, 0, 4), (18, 9, 0.9));
    for plant in 0..8 {
        let leaves = if plant % 3 == 0 { RUST } else { LEAF };
        m.ellipsoid(leaves, (plant / 2 * 9 - 14, plant % 2 * 9 - 4, 7), (4, 4, 3.4))
            .bump(0.8, 0.6)
            .tone(0.22);
    }
}

/// Iron jaws, open or sprung.
fn trap(m: &mut Model, is_set: bool) {
    m.cone(IRON, (0, 0, 0), (6, 6, 1));
    m.cone(GOLD, (0, 0, 1), (3.4, 3.4, 1)).tone(0.1);
    for side in [0, 180] {
        m.within(at(0).rz(side).rx(if is_set { 4 } else { 76 }), |m| {
            m.capsules(STEEL, (0..=8).map(|step| cylindrical(step as f32 * 22.5, 16, 1)), 1.4, 1.4);
            for tooth in 1..6 {
                m.capsules(STEEL, [cylindrical(tooth * 30, 16, 1), cylindrical(tooth * 30, 14, 8)], 2, 0.3)
                    .tone(0.25);
            }
        });
    }
}

fn axe(m: &mut Model) {
    m.capsules(WOOD, [v3(0, 0, -6), v3(0, 0, 6)], 0.8, 0.8).tone(0.3);
    m.ellipsoid(STEEL, (1.8, 0, 4), (2.8, 0.8, 2.8)).tone(0.3);
}

fn gauntlet(m: &mut Model) {
    m.cone(STEEL, (0, 0, -2.5), (3.4, 2.2, 2.5)).tone(0.2);
    for finger in -1..=1 {
        m.capsules(STEEL, [v3(finger, 0, 0), v3(3 * finger, 0, 6)], 1.5, 1).tone(0.3);
    }
}

fn pot(m: &mut Model) {
    m.ellipsoid(Material::matte(ColorRamp::Venom).shiny(0.6), 0, 3.8).tone(0.2);
    m.cone(BONE, (0, 0, 4.6), (1.4, 1.8, 1.4));
}

fn tankard(m: &mut Model) {
    m.cone(GOLD, 0, (3, 2.7, 3.4)).tone(0.1);
    m.ellipsoid(BONE, (0, 0, 3.8), (3, 3, 1.6)).tone(0.4);
}
