//! The four illustrations of the opening.

use glam::{Vec2, Vec3, vec2};

use super::illustration::{Illustration, Lens, hex};
use super::landscape::{
    Hilltop, MARSH, ROAD_LEVEL, TURF, causeway, great_lamp, reed_beds, standing_stone, tuft,
};
use super::sky::SkyPixel;
use crate::creatures::cast::{self, Marcher, monster_standing};
use crate::material::{BONE, FIRE, GOLD, MOSSY, RED};
use crate::model::Model;
use crate::scenery::{camp, shrubs, trees};
use crate::transform::{at, v3};

const EYE_LIGHT: Vec3 = Vec3::new(2.6, 1.35, 0.35);

/// The mother and her cub before a full moon. The cub has covered its eye.
pub(super) fn count() -> Illustration {
    const MOON: Vec2 = vec2(362.0, 146.0);
    let lens = Lens { height: 26.0, horizon: 232.0, focal: 600.0 };
    let mut picture = Illustration::new(lens, |at| {
        let sky = SkyPixel::gradient(at, &[(0, 0x0a0c26), (130, 0x161e4c), (250, 0x2c4478)]);
        let sky = sky.halo(MOON, (145, 145), 0x6480a8).stars(0.006).moon(MOON, 122.0);
        let sky = sky.clouds((48, 26), -0.06, MOON, [0x161c44, 0x9cb4dc]).clouds(
            (226, 12),
            0.1,
            MOON,
            [0x2c3c70, 0xc8d8ec],
        );
        sky.ridge(240, 20, 0x24325e).ridge(264, 16, 0x161e42).colour
    });
    picture.ambient = v3(0.26, 0.32, 0.6);
    picture.key = (v3(-0.25, 0.6, 0.8), v3(0.4, 0.48, 1.0));
    picture.rim = (MOON, v3(0.3, 0.4, 0.55));
    let hill = Hilltop { top: lens.spot(370, 610), radii: v3(520, 280, 130) };
    hill.build(&mut picture.model, 900);
    let on = |column: i32, distance: i32| hill.under(lens.spot(column, distance));

    let stooping = monster_standing().body((0, -9, 14), (-20, 0, 0)).feet((-11, -8, 2.2), (11, -3, 2.2));
    let stooping = stooping.hands((-17, 4, 11), (9, 27, 32)).head_angles((-14, 0, 0)).effort(-0.25).glow(0.9);
    let mother = picture.put(on(432, 600), 108, 2.7, |m| cast::mother(m, &stooping));
    picture.glow(mother.point((0, 25, 35)), 60, EYE_LIGHT, 0);
    picture.halos.push((lens.pixel(mother.point((0, 18, 35)) - lens.eye()), 13.0, hex(0x70380c), 0.0));
    let counting =
        monster_standing().body((0, -3, 15), (-6, 0, 0)).both_hands((9, 24, 41)).head_angles((-6, 0, 0));
    picture.put(on(306, 545), -158, 1.15, |m| cast::cub(m, &counting.effort(-0.3).glow(0)));

    picture.glow(on(340, 480) + Vec3::Z * 70.0, 60, EYE_LIGHT * 0.8, 0);
    picture.put(on(104, 640), 0, 2.3, trees::snag);
    for (column, distance, height) in [(590, 620, 92.0), (640, 660, 64.0), (182, 650, 46.0)] {
        picture.put(on(column, distance), 0, 1, |m| standing_stone(m, height));
    }
    for (column, distance) in [(200, 470), (520, 480), (110, 500), (620, 470), (250, 590)] {
        picture.put(on(column, distance), column, 1.5, |m| shrubs::heather(m, 14.0));
    }
    picture
}

/// She walks away along the causeway, toward the torches.
pub(super) fn parting() -> Illustration {
    const MOON: Vec2 = vec2(168.0, 58.0);
    const CAMP: Vec2 = vec2(484.0, 166.0);
    let lens = Lens { height: 84.0, horizon: 170.0, focal: 480.0 };
    let mut picture = Illustration::new(lens, |at| {
        let sky = SkyPixel::gradient(at, &[(0, 0x080a22), (100, 0x141c48), (170, 0x2a3462)]);
        let sky =
            sky.halo(MOON, (46, 46), 0x587098).halo(CAMP, (110, 40), 0xb04814).stars(0.006).moon(MOON, 21.0);
        let sky = sky.clouds((84, 24), 0.02, MOON, [0x141a40, 0x8ca4d0]).clouds(
            (128, 16),
            0.1,
            CAMP,
            [0x2c2448, 0xf08c48],
        );
        sky.ridge(162, 14, 0x241e3c).halo(CAMP, (70, 7), 0x904810).colour
    });
    picture.ground = Some(MARSH);
    picture.ambient = v3(0.2, 0.25, 0.5);
    picture.key = (v3(-0.8, 0.35, 0.6), v3(0.42, 0.56, 0.9));
    picture.rim = (CAMP, v3(0.9, 0.45, 0.12));
    picture.haze = (2600.0, hex(0x3c2c48));
    let (near, far) = (lens.spot(200, 200), lens.spot(480, 3600));
    causeway(&mut picture.model, near, far, 62.0);
    let on = |share: f32| near.lerp(far, share).with_z(ROAD_LEVEL);
    let walking =
        monster_standing().body((0, -4, 21), (-14, 3, 0)).both_hands((20, 2, 18)).head_angles((0, 0, 0));
    picture.put(on(0.085), -24, 1.75, |m| {
        cast::mother(m, &walking.walking(0.5, 9.0).swinging_arms(0.5, 5.0).wind(0.35).flutter(4.2))
    });
    picture.glow(on(0.085) + v3(40, 110, 80), 110, EYE_LIGHT * 0.9, 0);
    for _ in 0..46 {
        let random = &mut picture.model.random;
        let (column, distance) = (CAMP.x + random.jitter(75) + random.jitter(75), random.between(2000, 3600));
        let torch = lens.spot(column, distance).with_z(random.between(50, 90));
        picture.model.ellipsoid(FIRE, torch, (4.5, 4.5, 8)).tone(0.1);
        picture.halos.push((lens.pixel(torch - lens.eye()), 3.0, hex(0x783c0c), 1500.0));
    }
    for (column, distance) in [(490, 2900), (530, 2500), (572, 3000), (415, 3100)] {
        picture.put(lens.spot(column, distance), 180, 2.2, |m| camp::tent(m, RED));
    }
    picture.put(lens.spot(70, 620), 40, 1.9, trees::snag);
    reed_beds(
        &mut picture,
        &[
            (30, 290, 1.7),
            (84, 330, 1.2),
            (640, 280, 1.9),
            (700, 310, 2.2),
            (570, 330, 1.1),
            (610, 700, 1.5),
            (190, 800, 1.5),
            (110, 600, 1.3),
            (660, 760, 1.8),
        ],
    );
    picture
}

/// Ten scratches, in two bundles of five, on a stone that faces +y.
fn tally_marks(m: &mut Model) {
    for level in [0.0, -27.0] {
        for stroke in 0..4 {
            let (x, lean) = (7.0 * stroke as f32 - 10.5, m.random.jitter(1.5));
            m.capsules(BONE, [v3(x + lean, 0, level + 9.0), v3(x - lean, 0, level - 9.0)], 1.4, 0.7)
                .tone(0.3);
        }
        m.capsules(BONE, [v3(16, 0.5, level - 5.0), v3(-16, 0.5, level + 5.0)], 1.3, 0.7).tone(0.3);
    }
}

/// Ten years on, alone in the heather.
pub(super) fn tally() -> Illustration {
    const SUN: Vec2 = vec2(176.0, 138.0);
    let lens = Lens { height: 50.0, horizon: 206.0, focal: 600.0 };
    let mut picture = Illustration::new(lens, |at| {
        let sky = SkyPixel::gradient(at, &[(0, 0x3c4468), (110, 0x7c7898), (200, 0xc8a8a8)]);
        let sky = sky.halo(SUN, (110, 80), 0x5c5030).sun(SUN, 17.0, 0xfff8dc);
        let sky = sky.clouds((36, 46), 0.25, SUN, [0x3c3c60, 0xc0acb8]).clouds(
            (118, 18),
            0.02,
            SUN,
            [0x84789c, 0xffe8cc],
        );
        sky.ridge(178, 26, 0x948cac).ridge(204, 20, 0x78749c).ridge(228, 14, 0x5c5880).colour
    });
    picture.ambient = v3(0.48, 0.46, 0.66);
    picture.key = (v3(-1, -0.1, 0.42), v3(0.95, 0.8, 0.62));
    picture.rim = (SUN, v3(0.5, 0.42, 0.3));
    picture.haze = (1700.0, hex(0xa898b0));
    let hill = Hilltop { top: lens.spot(420, 620), radii: v3(800, 330, 90) };
    hill.build(&mut picture.model, 600);
    let on = |column: i32, distance: i32| hill.under(lens.spot(column, distance));

    picture.put(on(478, 560), 168, 1, |m| {
        m.cuboid(MOSSY, (0, 0, 62), (37, 17, 84)).round(12).bump(2.2, 0.06);
        m.cuboid(MOSSY, (5, 0, 140), (28, 16, 36)).round(12).rotated((0, -7, 0)).blend(8).bump(2.2, 0.06);
        m.within(at((0, 18, 118)), tally_marks);
    });
    let sitting = monster_standing().body((0, -6, 6), (-14, 0, 0)).feet((-8, 12, 2.2), (9, 11, 2.2));
    let sitting = sitting.hands((-11, 15, 16), (13, 14, 15)).head_angles((-4, 0, 8)).effort(-0.3).glow(0);
    picture.put(on(392, 520), 128, 2.0, |m| cast::duskmaw(m, &sitting));
    for (column, distance, height) in [(600, 680, 104.0), (680, 740, 84.0), (250, 760, 70.0), (70, 700, 84.0)]
    {
        picture.put(on(column, distance), 0, 1, |m| standing_stone(m, height));
    }
    for _ in 0..64 {
        let random = &mut picture.model.random;
        let (column, distance, size) =
            (random.between(0, 720), random.between(380, 640), random.between(1.1, 1.7));
        if (column - 390.0).abs() > 90.0 || distance < 440.0 {
            picture.put(on(column as i32, distance as i32), column, size, |m| shrubs::heather(m, 12.0));
        }
    }
    picture
}

/// The Lamp's host comes over the moor at sunset, and the eye opens.
pub(super) fn host() -> Illustration {
    const SUN: Vec2 = vec2(150.0, 176.0);
    let lens = Lens { height: 110.0, horizon: 186.0, focal: 600.0 };
    let mut picture = Illustration::new(lens, |at| {
        let sky = SkyPixel::gradient(at, &[(0, 0x221438), (70, 0x58204c), (135, 0xa83844), (186, 0xe8702c)]);
        let sky = sky.halo(SUN, (150, 80), 0x907828).sun(SUN, 40.0, 0xffe8a0);
        let sky = sky.clouds((40, 38), 0.16, SUN, [0x2c1434, 0xf06848]).clouds(
            (126, 20),
            0.08,
            SUN,
            [0x742440, 0xffc060],
        );
        sky.ridge(184, 16, 0x943840).ridge(196, 9, 0x682440).colour
    });
    picture.ground = Some(TURF);
    picture.ambient = v3(0.3, 0.16, 0.36);
    picture.key = (v3(-1, 0.8, 0.22), v3(1.9, 0.8, 0.36));
    picture.rim = (SUN, v3(1.2, 0.62, 0.2));
    picture.haze = (2700.0, hex(0x84303c));
    for rank in 0..30 {
        let distance = 660.0 * 1.056f32.powi(rank);
        let column = 215.0 + 110.0 * (rank as f32 * 0.2 - 1.1).sin();
        for file in -1..=1 {
            let kind = [Marcher::Pikeman, Marcher::Torchbearer, Marcher::Swordsman, Marcher::Pikeman]
                [(rank * 3 + file + 1) as usize % 4];
            let spot = lens.spot(column, distance) + v3(34 * file, 12 * file, 0);
            let knight = picture.put(spot, 150, 1.25, |m| cast::marcher(m, kind, (rank + 2 * file) as f32));
            if let Marcher::Torchbearer = kind {
                picture.glow(
                    knight.point((-11, 8, 52)),
                    if rank < 12 { 50 } else { 1 },
                    EYE_LIGHT,
                    5000.0 / distance,
                );
            }
        }
        if rank % 6 == 2 {
            picture.put(lens.spot(column, distance) - Vec3::X * 58.0, 170, 1.7, |m| {
                camp::banner(m, rank as f32)
            });
        }
    }
    let lamp = picture.put(lens.spot(290, 1050).with_z(205.0), 0, 2, |m| {
        great_lamp(m, FIRE);
        m.capsules(GOLD, [v3(0, 0, -12), v3(0, 0, -102)], 1.2, 1.2);
    });
    picture.glow(lamp.origin, 220, v3(4.4, 3.4, 1.6), 24);

    let watching =
        monster_standing().body((0, -5, 20.5), (-22, 0, 0)).head_angles((-3, 0, 0)).effort(0.05).glow(0.79);
    let monster = picture.put(lens.spot(545, 250).with_z(8.0), 146, 2.55, |m| cast::glaring(m, &watching));
    picture.glow(monster.point((0, 28, 45)), 16, EYE_LIGHT * 0.8, 0);
    picture.halos.push((lens.pixel(monster.point((0, 20, 44)) - lens.eye()), 30.0, hex(0x58240c), 0.0));
    for (column, distance, height) in [(36, 560, 96.0), (372, 900, 70.0), (410, 1300, 80.0)] {
        picture.put(lens.spot(column, distance), 0, 1, |m| standing_stone(m, height));
    }
    for bush in 0..46 {
        let (column, distance) = (picture.model.random.between(0, 460), 470.0 + 3.0 * bush as f32);
        picture.put(lens.spot(column, distance), column, 1.3, |m| shrubs::heather(m, 11.0));
    }
    for blade in 0..90 {
        let (column, height) = (8 * blade, picture.model.random.between(7, 19));
        picture.put(lens.spot(column, 200).with_z(62.0), 0, 0.7, |m| tuft(m, height));
    }
    picture
}
