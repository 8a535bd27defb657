//! Things on timber legs: the beacon, the prison's watchtower, and the gaoler's key post.

use glam::Vec3;

use super::{badge, lantern, lashing, log};
use crate::job::BakeJob;
use crate::material::{GOLD, MOSSY, PLANK, RED, STEEL, STONE, STRAW, WOOD};
use crate::model::Model;
use crate::render::Camera;
use crate::scenery::camp::barrel;
use crate::scenery::fires::{burning, coals};
use crate::scenery::{cylindrical, looping, spiral_point, variants};
use crate::transform::{at, v3};

const BEACON_DECK: f32 = 58.0;
const WATCH_DECK: f32 = 40.0;

pub(super) fn jobs() -> Vec<BakeJob> {
    let still =
        |name: &str, build: fn(&mut Model)| variants(name, 1, Camera::ISOMETRIC, move |m, _| build(m));
    vec![
        burning("piece/beacon/idle", beacon, v3(0, 0, BEACON_DECK + 15.0), 3.0),
        still("piece/beacon/shut", |m| beacon(m, false)),
        still("piece/beacon/done", fallen_beacon),
        still("piece/watchtower/idle", watchtower),
        still("piece/watchtower/done", fallen_watchtower),
        looping("piece/key/idle", 4, Camera::ISOMETRIC, |m, sway| key_post(m, Some(sway))),
        still("piece/key/shut", |m| {
            key_post(m, None);
            m.cuboid(STEEL, (0, 4, 27), (8, 3.4, 11)).round(1.2).tone(-0.1);
            m.cuboid(GOLD, (0, 7.6, 25), (2.6, 1, 2.8)).round(1).tone(0.2);
        }),
        still("piece/key/done", |m| key_post(m, None)),
    ]
}

/// Four legs that lean in from `foot` to `head`, braced across each side in `tiers`.
fn trestle(m: &mut Model, (foot, head): (f32, f32), height: f32, tiers: i32) {
    let leg =
        |corner: i32, share: f32| cylindrical(90 * corner + 12, foot + (head - foot) * share, height * share);
    for corner in 0..4 {
        log(m, [leg(corner, 0.0), leg(corner, 1.0)], 2.4);
        for tier in 0..tiers {
            let [low, high] = [tier, tier + 1].map(|level| 0.14 + 0.82 * level as f32 / tiers as f32);
            log(m, [leg(corner, low), leg(corner + 1, high)], 1.2);
            log(m, [leg(corner, low), leg(corner + 1, low)], 1.3);
            lashing(m, leg(corner, low), 3.0);
        }
    }
}

fn beacon_tower(m: &mut Model) {
    for stone in 0..14 {
        let (size, turn) = (m.random.between(3.6, 5.2), m.random.jitter(40));
        m.cuboid(MOSSY, cylindrical(stone * 26, 19, 2.5), (size, size, 4))
            .round(2)
            .rotated((0, 0, turn))
            .tone(0.08);
    }
    trestle(m, (19.0, 12.0), BEACON_DECK, 2);
    m.cuboid(PLANK, (0, 0, BEACON_DECK), (12, 12, 1.6)).rotated((0, 0, 57)).tone(0.16);
    m.cuboid(RED, (-5, 12.6, BEACON_DECK - 12.0), (6, 0.8, 11)).rotated((5, 0, 20)).tone(0.1);
    m.within(at((-5.4, 14, BEACON_DECK - 12.0)).rz(20).scaled(0.95), |m| badge(m, GOLD));
}

fn basket(m: &mut Model) {
    m.cone(STEEL, (0, 0, 2), (5, 8, 2)).tone(-0.15);
    for bar in 0..10 {
        let bends =
            [(7, 3), (11, 8), (12, 14), (14, 19)].map(|(radius, level)| cylindrical(36 * bar, radius, level));
        m.capsules(STEEL, bends, 1.1, 0.6).tone(-0.12);
    }
    m.capsules(GOLD, (0..=16).map(|step| cylindrical(22.5 * step as f32, 12, 13)), 1.1, 1.1);
}

fn beacon(m: &mut Model, alight: bool) {
    beacon_tower(m);
    m.within(at((0, 0, BEACON_DECK + 1.0)), |m| {
        basket(m);
        coals(m, 11.0, 8.5, alight);
        for faggot in (0..9).filter(|_| !alight) {
            let ends = [cylindrical(40 * faggot, 9, 9), cylindrical(40 * faggot + 30, 2, 27)];
            m.capsules(if faggot % 3 == 0 { STRAW } else { WOOD }, ends, 2, 1.3).tone(0.22);
        }
    });
}

fn fallen_beacon(m: &mut Model) {
    beacon_tower(m);
    m.within(at((22, 22, 11)).rz(30).ry(105), basket);
    for cinder in 0..16 {
        let tone = m.random.between(-0.34, -0.12);
        m.ellipsoid(STONE, spiral_point(cinder, 16, 13) + v3(36, 28, 0.8), 2.2).tone(tone);
    }
}

fn watchtower(m: &mut Model) {
    trestle(m, (13.0, 9.0), WATCH_DECK, 2);
    m.within(at((0, 0, WATCH_DECK)).rz(57), |m| {
        m.cuboid(PLANK, (0, 0, 2), (8.5, 8.5, 3)).tone(0.14);
        for corner in 0..4 {
            log(m, [4, 22].map(|level| cylindrical(90 * corner + 45, 10.5, level)), 1.0);
        }
        m.cone(RED, (0, 0, 28), (12, 0.6, 5)).tone(0.06);
        m.ellipsoid(GOLD, (0, 0, 34), 1.6);
    });
    lantern(m, v3(0, 5, WATCH_DECK + 23.0), 1.9, true);
}

fn fallen_watchtower(m: &mut Model) {
    for corner in 0..4 {
        let height = m.random.between(9, 22);
        log(m, [cylindrical(90 * corner + 12, 13, 0), cylindrical(90 * corner + 12, 11, height)], 2.4);
    }
    for timber in 0..7 {
        let (middle, half) = (
            spiral_point(timber, 7, 15) + Vec3::Z * (1.5 + 0.6 * timber as f32),
            cylindrical(67 * timber, 11, 1),
        );
        log(m, [middle - half, middle + half], 1.5);
    }
    m.cone(RED, (15, 12, 5), (11, 0.6, 5)).rotated((-25, 30, 0));
    m.within(at((-12, 17, 3)).ry(80), |m| lantern(m, Vec3::ZERO, 1.6, false));
}

/// `sway` is the phase of the key's swing, while it hangs there.
fn key_post(m: &mut Model, sway: Option<f32>) {
    m.cone(MOSSY, (0, 0, 2), (9, 7, 2.6)).bump(0.8, 0.3).tone(0.08);
    log(m, [v3(0, 0, 0), v3(0, 0, 48)], 2.6);
    log(m, [v3(-9, 1, 43), v3(9, 1, 43)], 1.5);
    m.prism(RED, (0, 1, 50), (12, 6, 4)).tone(0.08);
    m.within(at((-13, 4, 0)).scaled(0.75), barrel);
    m.cone(PLANK, (13, 6, 7), (5, 5, 1)).tone(0.25);
    (0..3).for_each(|leg| log(m, [v3(13, 6, 7), v3(13, 6, 0) + cylindrical(120 * leg, 5, 0)], 0.9));
    let Some(sway) = sway else { return };
    m.within(at((0, 5, 41)).ry(9.0 * sway.sin()), |m| {
        let gilt = GOLD.patterned(|surface| (surface.ramp, 0.25));
        let bow = (0..=12).map(|step| cylindrical(30 * step, 4.4, 0)).map(|spot| v3(spot.x, 0, spot.y - 5.0));
        m.capsules(gilt, bow, 1.4, 1.4);
        m.capsules(gilt, [v3(0, 0, -9), v3(0, 0, -27)], 1.4, 1.4);
        for drop in [-21.0, -26.0] {
            m.cuboid(gilt, (3.2, 0, drop), (3, 1.2, 1.3));
        }
    });
}
