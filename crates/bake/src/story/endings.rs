//! The illustration of each ending. There is no moon on the night of the siege.

use glam::{Vec2, Vec3, vec2};

use super::illustration::{Illustration, Lens, hex};
use super::landscape::{Hilltop, MARSH, ROAD_LEVEL, causeway, great_lamp, reed_beds, standing_stone};
use super::sky::SkyPixel;
use crate::creatures::cast::{self, Marcher, Pose, monster_standing, resident, standing, striding};
use crate::creatures::dwarf;
use crate::material::{BLUE, BONE, FIRE, GOLD, MOSSY, PLANK, RED, SAND, STEEL, VOID, WOOD};
use crate::model::Model;
use crate::scenery::{camp, cylindrical, shrubs, trees};
use crate::transform::{at, v3};
use crate::village::house::House;
use crate::village::materials::{BRICK, COBBLES, OCHRE, PINK, PLASTER, RED_BRICK, SLATES, THATCH, TILES};
use crate::village::{street, wheel};

const AMBER: Vec3 = Vec3::new(2.6, 1.4, 0.4);

/// A change to the way that a resident usually stands.
type Restyle = fn(Pose) -> Pose;

fn looking_up(pose: Pose) -> Pose {
    pose.head_angles((27, 0, 0))
}

fn seated_monster() -> Pose {
    let sitting = monster_standing().body((0, -6, 6), (-8, 0, 0)).feet((-9, 12, 2.2), (9, 11, 2.2));
    sitting.both_hands((20, 6, 11)).effort(-0.2)
}

fn cairn(m: &mut Model) {
    for stone in 0..90 {
        let rise = stone as f32 / 90.0;
        let place =
            cylindrical(stone as f32 * 137.5, 36.0 * (1.0 - rise).powf(0.7), 4.0 + 52.0 * rise * rise);
        let (size, tone, tilt) =
            (m.random.between(6, 10), m.random.jitter(0.14), m.random.direction() * 25.0);
        m.cuboid(MOSSY, place, v3(1, 0.9, 0.62) * size).round(3.5).rotated(tilt).tone(tone);
    }
    for side in [-1, 1] {
        m.capsules(
            BONE,
            [(5, 56), (15, 62), (21, 72), (21, 84), (16, 96)].map(|(x, z)| v3(side * x, 0, z)),
            4,
            0.6,
        );
    }
}

/// The Lamp is out, and the village has climbed the hill to see what it hid.
pub(super) fn stars() -> Illustration {
    const CORE: Vec2 = vec2(300.0, 205.0);
    let lens = Lens { height: 20.0, horizon: 240.0, focal: 600.0 };
    let mut picture = Illustration::new(lens, |at| {
        let sky = SkyPixel::gradient(at, &[(0, 0x05061a), (150, 0x0e1440), (215, 0x1c3464), (262, 0x38788c)]);
        sky.halo(CORE, (170, 80), 0x403858)
            .galaxy(CORE)
            .ridge(256, 18, 0x142650)
            .ridge(280, 14, 0x0c1434)
            .colour
    });
    picture.ambient = v3(0.2, 0.24, 0.5);
    picture.key = (v3(0.1, 0.6, 0.8), v3(0.3, 0.36, 0.75));
    picture.rim = (CORE, v3(0.36, 0.4, 0.62));
    let hill = Hilltop { top: lens.spot(370, 610), radii: v3(600, 280, 120) };
    hill.build(&mut picture.model, 800);
    let on = |column: i32, distance: i32| hill.under(lens.spot(column, distance));

    picture.put(on(540, 610), 0, 1.05, cairn);
    let gazing = seated_monster().head_angles((26, 0, 0));
    let monster = picture.put(on(372, 580), -112, 1.75, |m| cast::duskmaw(m, &gazing));
    picture.glow(monster.point((0, 20, 42)), 34, AMBER, 9);
    let (upward, pointing): (Restyle, Restyle) = (looking_up, |pose| looking_up(pose).left((5, 7, 37), 0));
    for (name, column, turn, pose) in [
        ("vesper", 172, -70, upward),
        ("snick", 214, -100, upward),
        ("tallow", 254, -60, upward),
        ("brunna", 298, -110, upward),
        ("pip", 436, -105, pointing),
        ("osric", 478, -100, |pose| pose.head_angles((-16, 0, 0))),
    ] {
        picture.put(on(column, 570), turn, 1.35, |m| resident(m, name, pose));
    }
    picture.put(on(584, 530), 0, 1.2, |m| m.within(at((0, 0, 9)).ry(72), |m| great_lamp(m, VOID)));
    picture.put(on(70, 650), 0, 2.1, trees::snag);
    picture.put(on(672, 660), 0, 1, |m| standing_stone(m, 70.0));
    for (column, distance) in [(150, 470), (470, 450), (60, 500), (660, 470)] {
        picture.put(on(column, distance), column, 1.4, |m| shrubs::heather(m, 14.0));
    }
    picture
}

fn heap_of_helmets(m: &mut Model) {
    for helmet in 0..34 {
        let rise = helmet as f32 / 34.0;
        let place =
            cylindrical(helmet as f32 * 137.5, 19.0 * (1.0 - rise).powf(0.7), 3.5 + 23.0 * rise * rise);
        let tilt = m.random.direction() * v3(35, 35, 50);
        m.within(at(place).rotated(tilt), |m| {
            cast::great_helm(m, STEEL);
            if helmet % 3 == 0 {
                m.capsules(RED, [v3(0, 0, 4), v3(0, -2, 8), v3(0, -7, 7)], 1.6, 0.6).tone(0.1);
            }
        });
    }
}

/// The Lamp hangs in the chapel's tower, turned low, and the knights have come in for a drink.
pub(super) fn nightlight() -> Illustration {
    const BELFRY: Vec2 = vec2(330.0, 84.0);
    let lens = Lens { height: 58.0, horizon: 214.0, focal: 460.0 };
    let mut picture = Illustration::new(lens, |at| {
        let sky = SkyPixel::gradient(at, &[(0, 0x080a24), (110, 0x161a4a), (210, 0x34306c)]);
        let sky = sky.halo(BELFRY, (74, 74), 0xa05424).stars(0.009);
        sky.clouds((150, 18), 0.06, BELFRY, [0x1c1c48, 0x9c6470]).ridge(196, 18, 0x1c1c48).colour
    });
    picture.ground = Some(COBBLES);
    picture.ambient = v3(0.24, 0.26, 0.52);
    picture.rim = (BELFRY, v3(0.6, 0.32, 0.1));
    picture.haze = (2300.0, hex(0x28244c));
    let tower = picture.put(lens.spot(BELFRY.x, 820), 180, 1, |m| {
        m.cuboid(BRICK, (0, 0, 125), (40, 40, 125));
        m.cuboid(BRICK, (-90, -20, 55), (70, 40, 55));
        m.prism(SLATES, (-90, -20, 136), (48, 74, 28)).rotated((0, 0, 90));
        for level in [170, 250, 332] {
            m.cuboid(BRICK, (0, 0, level), (45, 45, 4));
        }
        for (x, y) in [(-33, -33), (33, -33), (-33, 33), (33, 33)] {
            m.cuboid(BRICK, (x, y, 290), (7, 7, 40));
        }
        m.cone(SLATES, (0, 0, 378), (58, 1, 44));
        m.within(at((0, 34, 290)).scaled(1.7), |m| {
            great_lamp(m, FIRE.glowing(0.4));
            m.ellipsoid(VOID, (0, 7.4, 0), (1.3, 1.3, 5.6));
        });
        for (x, y, z, radius) in [(0, 32, 16, 15), (-80, 16, 45, 7), (-122, 16, 45, 7)] {
            m.capsules(FIRE.glowing(0.45), [v3(x, y, z), v3(x, y, z + 30)], radius, radius);
        }
    });
    picture.glow(tower.point((0, 70, 290)), 90, AMBER, 0);
    picture.key = (v3(0.05, 1, 0.75), v3(0.6, 0.32, 0.14));
    picture.halos.push((BELFRY, 22.0, hex(0x8c4810), 0.0));
    for (column, distance, turn, house) in [
        (660, 420, 128, House::new((66.0, 60.0), 1.35, (BRICK, Some(PLASTER)), TILES)),
        (520, 650, 136, House::new((52.0, 50.0), 1.6, (PLANK, Some(PINK)), SLATES)),
        (40, 440, -124, House::new((56.0, 55.0), 1.5, (RED_BRICK, Some(OCHRE)), TILES)),
        (170, 620, -128, House::new((54.0, 50.0), 1.2, (PLASTER, None), THATCH)),
        (236, 820, -146, House::new((46.0, 50.0), 1.5, (BRICK, Some(PINK)), SLATES)),
    ] {
        let placed = picture.put(lens.spot(column, distance), turn, 1.1, |m| house.build(m));
        picture.glow(
            placed.point((0, house.half_depth + 34.0, 44)),
            if column > 600 { 120 } else { 60 },
            AMBER,
            0,
        );
    }
    picture.put(lens.spot(556, 285), 170, 1.25, heap_of_helmets);
    picture.glow(lens.spot(470, 235).with_z(70.0), 80, AMBER * 0.9, 0);
    picture.put(lens.spot(462, 322), 0, 1.3, camp::barrel);
    let toast = standing().right((-7, 7, 33), 0);
    for (column, distance, turn) in [(424, 300, -125), (500, 345, 150), (604, 305, 130)] {
        picture.put(lens.spot(column, distance), turn, 1.15, |m| cast::guest(m, &toast));
    }
    for (column, distance) in [(396, 560), (372, 640)] {
        picture.put(lens.spot(column, distance), -150, 1.1, |m| {
            cast::marcher(m, Marcher::Pikeman, column as f32)
        });
    }
    let gazing = seated_monster().head_angles((28, 0, 0));
    let monster = picture.put(lens.spot(196, 290), -102, 1.4, |m| cast::duskmaw(m, &gazing));
    picture.glow(monster.point((0, 22, 42)), 40, AMBER, 9);
    let (upward, pointing): (Restyle, Restyle) = (looking_up, |pose| looking_up(pose).left((5, 7, 37), 0));
    for (name, column, distance, turn, pose) in [
        ("pip", 268, 280, -60, pointing),
        ("tallow", 480, 290, 125, |pose| pose),
        ("osric", 312, 400, -20, upward),
        ("vesper", 348, 430, 20, upward),
        ("brunna", 110, 320, -125, |pose| pose),
        ("snick", 524, 262, -130, |pose| pose),
    ] {
        picture.put(lens.spot(column, distance), turn, 1.05, |m| resident(m, name, pose));
    }
    picture
}

/// A handcart, piled with a household.
fn handcart(m: &mut Model) {
    m.cuboid(PLANK, (0, 0, 17), (13, 22, 4));
    m.cuboid(SAND, (0, -8, 29), (11, 11, 9)).round(5);
    m.within(at((0, 11, 21)), camp::barrel);
    m.capsules(BLUE, [v3(0, -20, 41), v3(0, 6, 42)], 4.5, 4.5);
    for side in [-1, 1] {
        m.within(at((side * 15, 0, 13)), |m| wheel(m, 12.0));
        m.capsules(WOOD, [v3(side * 8, 20, 17), v3(side * 8, 46, 21)], 1.3, 1.1);
        m.capsules(WOOD, [v3(side * 5, -6 + side * 6, 42), v3(side * 6, -6 + side * 9, 58)], 1, 1);
    }
    m.ellipsoid(GOLD, (12, -23, 20), (1, 4, 4));
}

/// The village leaves together, at dawn.
pub(super) fn road() -> Illustration {
    const SUN: Vec2 = vec2(590.0, 158.0);
    let lens = Lens { height: 46.0, horizon: 186.0, focal: 560.0 };
    let mut picture = Illustration::new(lens, |at| {
        let sky = SkyPixel::gradient(at, &[(0, 0x243c6c), (70, 0x58709c), (130, 0xb890a0), (186, 0xf0a878)]);
        let sky = sky.halo(SUN, (170, 90), 0x806420).sun(SUN, 24.0, 0xfffcdc);
        let sky = sky.clouds((40, 34), 0.1, SUN, [0x50507c, 0xffc4a4]).clouds(
            (118, 18),
            0.04,
            SUN,
            [0xa07490, 0xffecb8],
        );
        sky.ridge(174, 18, 0xb48498).ridge(184, 7, 0x886c8c).colour
    });
    picture.ground = Some(MARSH);
    picture.ambient = v3(0.4, 0.36, 0.58);
    picture.key = (v3(1, 0.3, 0.22), v3(1.5, 0.95, 0.5));
    picture.rim = (SUN, v3(1.0, 0.7, 0.3));
    picture.haze = (1900.0, hex(0xc89490));
    let (near, far) = (v3(-290, 290, 0), v3(1250, 2700, 0));
    causeway(&mut picture.model, near - (far - near) * 0.03, far, 42.0);
    let way = (far - near).normalize();
    let on = |along: i32, aside: i32| (near + way * along as f32 + Vec3::X * aside as f32).with_z(ROAD_LEVEL);
    const TURN: i32 = -58;
    let walking = monster_standing().body((0, -4, 21), (-24, 0, 0)).both_hands((20, 6, 19)).effort(0);
    let monster = picture.put(on(205, 0), TURN - 22, 1.65, |m| {
        cast::duskmaw(m, &walking.walking(0.3, 10.0).swinging_arms(0.3, 6.0))
    });
    let riding =
        standing().body((0, 0, 5), (4, 0, 0)).feet((-7, 7, 0), (7, 7, 0)).hands((-5, 9, 24), (5, 7, 13));
    picture.put(monster.point((-7, -6, 46)), TURN - 22, 1.45, |m| resident(m, "pip", |_| riding));
    for (name, along) in [("osric", 320), ("vesper", 385), ("tallow", 450), ("brunna", 690), ("snick", 930)] {
        picture.put(on(along, 10), TURN, 1.4, |m| resident(m, name, |pose| striding(pose, along as f32)));
    }
    picture.put(on(600, 0), TURN + 10, 1.4, handcart);
    picture.put(on(840, 0), TURN + 85, 1.3, street::cart);
    for along in [1040, 1120, 1230, 1360] {
        picture.put(on(along, 10), TURN, 1.5, |m| dwarf::captive(m, false));
    }
    picture.put(lens.spot(60, 900), 40, 2.4, trees::snag);
    reed_beds(
        &mut picture,
        &[(24, 210, 0.9), (70, 200, 0.6), (640, 215, 0.8), (696, 230, 1.1), (560, 330, 0.7), (670, 600, 1.1)],
    );
    picture
}
