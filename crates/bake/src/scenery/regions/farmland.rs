//! What grows on the farmland, and what is left of it after a fire.

use glam::Vec3;

use super::{THATCH, swaying};
use crate::job::BakeJob;
use crate::material::{GRASS, LEAF, Material, RED, RUST, STONE, VOID, WOOD, WOOL};
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::render::{Camera, Outline};
use crate::scenery::decals::decal;
use crate::scenery::shrubs::{UNLINED, YELLOW_PETAL};
use crate::scenery::trees::{BARK, CROWN, foliage, roots};
use crate::scenery::{ALONG_X, ALONG_Y, TILE, cylindrical, spiral_point, variants};
use crate::sprite::BakedSprite;
use crate::transform::{at, v3};

const WHEAT: Material = Material::matte(ColorRamp::Wheat);
const CHAR: Material = STONE.patterned(|surface| {
    let ash = noise(surface.position * 0.16) + 0.4 * noise(surface.position * 0.9);
    (surface.ramp, if ash > 0.6 { -0.16 } else { 0.05 * ash - 0.33 })
});
const EMBER: Material = Material::matte(ColorRamp::Fire).glowing(0.3);
/// Clumps of wheat stand 32 units apart, so those of this radius close up.
const CLUMP: f32 = 20.0;

pub(super) fn jobs() -> Vec<BakeJob> {
    let bare = Camera { outline: Outline::None, ao_radius: 2.0, ..Camera::ISOMETRIC };
    vec![
        swaying("prop/farmland/wheat", 2, bare, wheat).retouched(BakedSprite::with_hard_shadow),
        variants("prop/farmland/ash", 4, bare, |m, _| ash(m)),
        variants("prop/farmland/haystack", 2, Camera::ISOMETRIC, |m, variant| {
            haystack(m, [1.0, 0.85][variant])
        }),
        variants("prop/farmland/burnt_stack", 1, Camera::ISOMETRIC, |m, _| burnt_stack(m)),
        swaying("prop/farmland/sunflowers", 2, UNLINED, sunflowers),
        variants("prop/farmland/apple_tree", 3, CROWN, |m, _| apple_tree(m)),
        variants("prop/farmland/poplar", 2, CROWN, |m, variant| poplar(m, [118.0, 96.0][variant])),
        variants("prop/farmland/wall_x", 2, ALONG_X, |m, _| field_wall(m)),
        variants("prop/farmland/wall_y", 2, Camera { seed: 5, ..ALONG_Y }, |m, _| field_wall(m)),
        variants("prop/farmland/pumpkins", 3, Camera::ISOMETRIC, pumpkins),
        decal("decal/farmland/poppies", 3, poppies),
    ]
}

fn wheat(m: &mut Model, gust: f32) {
    const STALKS: u32 = 120;
    for stalk in 0..STALKS {
        let root = spiral_point(stalk, STALKS, CLUMP) + cylindrical(m.random.jitter(180), 1.5, 0);
        let (height, tone) = (m.random.between(19, 25), m.random.jitter(0.07));
        let lean = 1.5 + m.random.jitter(1.5) + 1.6 * (gust + m.random.jitter(0.5)).sin();
        let point = |fraction: f32| root + v3(lean * fraction * fraction, 0, height * fraction);
        m.capsules(WHEAT, [0.0, 0.4, 0.78].map(point), 0.75, 0.55).tone(tone + 0.05);
        m.capsules(WHEAT, [0.8, 1.02].map(point), 1.25, 0.7).tone(tone + 0.17);
    }
}

fn ash(m: &mut Model) {
    for heap in 0..22 {
        let size = m.random.between(4.5, 8);
        m.ellipsoid(CHAR, spiral_point(heap, 22, CLUMP), (size, size, 0.5)).blend(2);
    }
    for stalk in 0..14 {
        let root = spiral_point(stalk, 14, CLUMP) + cylindrical(m.random.jitter(180), 3, 0);
        let tip = root + v3(m.random.jitter(2), 0, m.random.between(2.5, 7));
        m.capsules(VOID, [root, tip], 0.7, 0.45).tone(0.2);
        if stalk % 9 == 4 {
            m.ellipsoid(EMBER, root + Vec3::Z, 0.9);
        }
    }
}

fn haystack(m: &mut Model, size: f32) {
    m.cone(THATCH, (0, 0, 9.0 * size), v3(16, 18.5, 9) * size).bump(0.8, 0.5).tone(0.12);
    m.ellipsoid(THATCH, (0, 0, 20.0 * size), v3(19.5, 19.5, 9) * size).bump(0.8, 0.5).tone(0.2);
    m.cone(THATCH, (0, 0, 33.0 * size), v3(16, 2.5, 10) * size).blend(3).bump(0.8, 0.5).tone(0.2);
    m.capsules(WOOD, [v3(0, 0, 40.0 * size), v3(1, 0, 52.0 * size)], 1.1, 0.9).tone(0.14);
    for wisp in 0..26 {
        let foot = cylindrical(wisp * 14, 17.0 * size, 3);
        let tip = foot * v3(1.35, 1.35, 0) + m.random.direction() * 2.0;
        m.capsules(WHEAT, [foot, tip], 0.9, 0.45).tone(0.2);
    }
}

fn burnt_stack(m: &mut Model) {
    m.ellipsoid(CHAR, 0, (21, 21, 2)).bump(1, 0.3);
    m.ellipsoid(CHAR, 0, (14, 14, 12)).blend(3).bump(1.6, 0.35);
    m.capsules(VOID, [v3(0, 0, 8), v3(3, 0, 30)], 1.3, 0.7).tone(0.3);
    for ember in 0..6 {
        m.ellipsoid(EMBER, cylindrical(ember * 37, 11.5, 4 + ember % 3 * 2), 1.3);
    }
}

fn sunflowers(m: &mut Model, gust: f32) {
    const STALKS: u32 = 8;
    for stalk in 0..STALKS {
        let root = spiral_point(stalk, STALKS, 13);
        let sway = (gust + m.random.jitter(0.6)).sin() * 1.2;
        let head = root * 1.2 + v3(sway, 2, m.random.between(24, 36) - 0.3 * root.y);
        m.capsules(GRASS, [root, root.midpoint(head) - Vec3::Y, head - Vec3::Y], 1.1, 0.8).tone(0.14);
        for leaf in 0..6 {
            let middle = root.lerp(head, 0.15 + 0.11 * leaf as f32) + cylindrical(leaf * 150, 3.6, 0);
            let tone = m.random.between(0.08, 0.28);
            m.ellipsoid(LEAF, middle, (3.4, 2.8, 1)).rotated((-25, 0, 0)).tone(tone);
        }
        m.within(m.snap(at(head)), |m| {
            m.ellipsoid(YELLOW_PETAL, 0, (4.2, 1, 4.4)).tone(0.3);
            m.ellipsoid(WOOD, (0, 1, 0.4), (2, 1, 2.1));
        });
    }
}

fn apple_tree(m: &mut Model) {
    let fork = v3(m.random.jitter(4), 0, 19);
    let knee = v3(m.random.jitter(3), 0, 10);
    m.capsules(BARK, [Vec3::ZERO, knee, fork], 4, 3).blend(1.5).bump(0.6, 0.4);
    roots(m, BARK, 3.8);
    for bough in 0..10 {
        let rise = bough as f32 / 9.5;
        let tip = cylindrical(bough as f32 * 137.5, 21.0 * (1.0 - rise * rise), 35.0 + 22.0 * rise);
        m.capsules(BARK, [fork, tip], 2.2, 0.8);
        foliage(m, LEAF, tip, 10.5, 80);
        for _ in 0..6 {
            let outward = (m.random.direction() + v3(0, 0.7, 0.1)).normalize();
            m.ellipsoid(RED.shiny(0.5), tip + outward * v3(11.5, 11.5, 8.5), 1.8).tone(0.24);
        }
    }
    for windfall in 0..4 {
        let place = cylindrical(20 + windfall * 45, m.random.between(10, 19), 1.2);
        m.ellipsoid(RED, place, 1.6).tone(0.2);
    }
}

fn poplar(m: &mut Model, height: f32) {
    m.capsules(BARK, [Vec3::ZERO, v3(0, 0, height * 0.7)], 3.6, 1.2);
    roots(m, BARK, 3.4);
    for bough in 0..20 {
        let rise = bough as f32 / 19.0;
        let girth = (0.5 + 2.5 * rise).sin().max(0.25);
        let centre = cylindrical(bough as f32 * 137.5, 6.0 * girth, 24.0 + (height - 26.0) * rise);
        foliage(m, WHEAT, centre + Vec3::X * 3.0 * rise * rise, 4.5 + 5.5 * girth, 50);
    }
}

/// One tile of dry-stone wall along x.
fn field_wall(m: &mut Model) {
    let limestone = Material { ramp: ColorRamp::Wool, ..STONE };
    for (course, stones) in [(0.0, 5), (1.0, 6), (2.0, 8)] {
        for stone in 0..stones {
            let (length, tone) = (TILE / stones as f32, m.random.between(-0.14, 0.04));
            let centre =
                v3((stone as f32 + 0.5) * length - TILE / 2.0, m.random.jitter(0.6), 2.2 + 4.3 * course);
            let tilt = m.random.direction() * (4.0 + 5.0 * course);
            m.cuboid(limestone, centre, (length / 2.0, 4.2 - 0.5 * course, 2.3))
                .round(1.4)
                .rotated(tilt)
                .tone(tone);
        }
    }
}

fn pumpkins(m: &mut Model, variant: usize) {
    for index in 0..=variant as u32 {
        let (size, centre) = (4.6 - 0.7 * index as f32, spiral_point(index, 3, 11));
        for lobe in 0..7 {
            m.ellipsoid(
                RUST,
                centre + cylindrical(lobe * 51, size * 0.5, size * 0.7),
                v3(0.6, 0.6, 0.8) * size,
            )
            .tone(0.16);
        }
        m.capsules(GRASS, [centre + Vec3::Z * size, centre + v3(1, 0, size * 1.9)], 0.9, 0.7);
    }
    for leaf in 0..6 {
        m.ellipsoid(LEAF, cylindrical(leaf * 67, 9, 1.2), (2.8, 2.4, 0.8)).tone(0.1);
    }
}

fn poppies(m: &mut Model, variant: usize) {
    for flower in 0..7 {
        let root = spiral_point(flower, 7, 10) + cylindrical(m.random.jitter(180), 2.5, 0);
        let bloom = root + v3(m.random.jitter(1), 0, m.random.between(4, 8));
        m.capsules(GRASS, [root, bloom], 0.55, 0.45).tone(0.1);
        m.ellipsoid([RED, RED, WOOL][variant], bloom, (1.6, 1.6, 1.1)).tone(0.2);
    }
}
