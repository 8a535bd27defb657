//! The street's buildings and the hill's three doors, seen from above for the siege. A building's second frame is its ruin.

use super::hill::{TURF, barrow, mine};
use super::house::House;
use super::materials::*;
use super::street::{chapel, den, shop_sign};
use crate::job::BakeJob;
use crate::material::{FIRE, HEATH, Material, PLANK, STEEL, STONE, VOID, WOOD};
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::render::Camera;
use crate::scenery::camp::barrel;
use crate::scenery::{ALONG_X, cylindrical, spiral_point, trees, variants};
use crate::sprite::BakedSprite;
use crate::transform::{at, v3};

/// At this size a door is as tall as a knight.
const FROM_ABOVE: Camera = Camera { scale: 0.76, samples: 2, ..ALONG_X };
const CHARRED: Material =
    WOOD.patterned(|surface| (surface.ramp, 0.1 * noise(surface.position * 0.5) - 0.22));
const ASH: Material = Material::matte(ColorRamp::Wool)
    .patterned(|surface| (surface.ramp, 0.12 * noise(surface.position * 0.25) - 0.34));

pub(super) fn jobs() -> Vec<BakeJob> {
    type Dressing = fn(&mut Model);
    let houses: [(&str, House, Dressing); 5] = [
        ("tavern", House::new((66.0, 60.0), 1.2, (BRICK, Some(PLASTER)), TILES), tavern_front),
        ("smithy", House::new((62.0, 55.0), 0.95, (BRICK, None), SLATES), smithy_front),
        ("store", House::new((48.0, 50.0), 1.5, (RED_BRICK, Some(OCHRE)), TILES), |_| {}),
        ("cottage", House::new((54.0, 50.0), 1.1, (PLASTER, None), THATCH), |_| {}),
        ("pink_house", House::new((48.0, 48.0), 1.4, (PLANK, Some(PINK)), SLATES), |_| {}),
    ];
    let houses = houses.map(|(name, house, front)| {
        variants(&format!("siege/building/{name}"), 2, FROM_ABOVE, move |m, frame| {
            if frame == 1 {
                return ruin(m, (house.half_width, house.half_depth), house.base);
            }
            house.build(m);
            front(m);
        })
    });
    let chapel = variants("siege/building/chapel", 2, FROM_ABOVE, |m, frame| match frame {
        0 => m.within(at((-42, 14, 0)).scaled(0.68), chapel),
        _ => ruin(m, (72.0, 36.0), BRICK),
    });
    let facing = |facing, scale| Camera { facing, scale, ..FROM_ABOVE };
    let hill = [
        variants("siege/lair", 1, facing(7.7, 1.0), |m, _| lair(m)),
        variants("siege/barrow", 1, facing(7.0, 0.66), |m, _| m.within(at((0, 66, 0)), barrow)),
        variants("siege/mine", 1, facing(0.8, 0.66), |m, _| m.within(at((0, 56, 0)), mine)),
    ];
    houses
        .into_iter()
        .chain([chapel])
        .chain(hill)
        .map(|job| job.retouched(BakedSprite::with_hard_shadow))
        .collect()
}

fn tavern_front(m: &mut Model) {
    m.within(at((-34, 66, 74)).scaled(1.25), |m| sign_to_viewer(m, false));
    for y in [34, 12] {
        m.within(at((80, y, 0)).scaled(1.4), barrel);
    }
}

fn smithy_front(m: &mut Model) {
    m.within(at((-40, 58, 70)).scaled(1.25), |m| sign_to_viewer(m, true));
    m.cuboid(BRICK, (74, 20, 12), (13, 20, 12));
    for coal in 0..12 {
        m.ellipsoid(FIRE, v3(75, 20, 24) + spiral_point(coal, 12, 9), 3.2).tone(-0.1 * (coal % 3) as f32);
    }
    m.within(at((42, 76, 0)), |m| {
        m.cone(WOOD, (0, 0, 6), (8, 7, 6));
        m.cuboid(STEEL, (0, 0, 15), (4, 3, 4));
        m.cuboid(STEEL, (0, 0, 20), (9, 4.4, 2.4)).tone(0.1);
        m.capsules(STEEL, [v3(-8, 0, 20), v3(-17, 0, 21)], 2.6, 0.6).tone(0.1);
    });
}

/// A sign hangs turned one way or the other, to suit its side of the painted street. Here both face the viewer.
fn sign_to_viewer(m: &mut Model, is_smith: bool) {
    m.within(at(0).rz(if is_smith { 10 } else { -70 }), |m| shop_sign(m, is_smith));
}

/// Broken walls, fallen rafters, and embers in the ash.
fn ruin(m: &mut Model, (width, depth): (f32, f32), wall: Material) {
    m.cuboid(ASH, (0, 0, 0), (width, depth, 5)).round(4).bump(3, 0.09);
    for (turn, half, out) in [(0, width, depth), (90, depth, width), (180, width, depth), (270, depth, width)]
    {
        m.within(at(0).rz(turn), |m| {
            for block in 0..8 {
                let along = (block as f32 - 3.5) / 4.0;
                let tall = if turn == 90 || turn == 180 { 26.0 } else { 11.0 };
                let height = 3.0 + tall * along * along + m.random.between(0, 6);
                m.cuboid(wall, (along * half, out - 4.0, height), (half / 8.0, 4, height)).tone(-0.14);
            }
            let top = v3(half - 6.0 + m.random.jitter(5), out - 6.0, m.random.between(44, 78));
            m.capsules(CHARRED, [v3(half - 4.0, out - 4.0, 0), top], 3.4, 2.2);
        });
    }
    m.cuboid(BRICK, (width * 0.4, -depth * 0.4, 40), (9, 9, 40)).tone(-0.16);
    for rafter in 0..7 {
        let (foot, turn) = (spiral_point(rafter, 7, depth * 0.7), m.random.jitter(180));
        let head = foot + cylindrical(turn, 38, m.random.between(8, 34));
        m.capsules(CHARRED, [foot.with_z(6.0), head], 3.2, 2.4);
    }
    for ember in 0..26 {
        let (size, tone) = (m.random.between(1.4, 3.2), m.random.between(-0.5, -0.2));
        m.ellipsoid(FIRE, spiral_point(ember, 26, depth * 0.85).with_z(6.0), size).tone(tone);
    }
}

/// Gallows Hill: a green mound with the lair's crag in its face, and the dead tree on top.
fn lair(m: &mut Model) {
    m.ellipsoid(TURF, (0, -26, -6), (132, 104, 96)).bump(5, 0.035).tone(0.06);
    for (x, y, size) in [(-92, 34, 26), (84, 42, 30), (116, 4, 20), (-66, 68, 15), (62, 78, 12)] {
        m.ellipsoid(ROCK, (x, y, 6), (size, size * 4 / 5, size * 5 / 4)).bump(4, 0.07).tone(0.06);
    }
    m.within(at((0, 86, 0)).scaled(0.86), den);
    for tuft in 0..40 {
        let at = spiral_point(tuft, 40, 0.86) * v3(132, 104, 0);
        let height = 96.0 * (1.0 - (at / v3(132, 104, 1)).length_squared()).sqrt() - 5.0;
        m.ellipsoid(if tuft % 4 == 0 { STONE } else { HEATH }, at + v3(0, -26, height), (5, 5, 3.4))
            .bump(1.4, 0.5)
            .tone(0.1);
    }
    m.within(at((-52, -26, 76)), trees::snag);
    m.within(at((48, -22, 78)), |m| {
        m.capsules(WOOD, [v3(0, 0, 0), v3(0, 0, 46), v3(24, 0, 46)], 2.4, 2).tone(0.1);
        m.capsules(WOOD, [v3(0, 0, 34), v3(11, 0, 46)], 1.4, 1.4).tone(0.1);
        m.capsules(VOID, [v3(21, 0, 46), v3(21, 0, 36)], 0.6, 0.6);
        m.within(at((21, 0, 30)), super::outdoor_props::lantern);
    });
}
