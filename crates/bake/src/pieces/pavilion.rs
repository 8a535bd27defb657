//! A captain's pavilion, with his shield hung out for any challenger to strike.

use super::{badge, log};
use crate::job::BakeJob;
use crate::material::{BLUE, FIRE, GOLD, RED, SAND, STEEL, VOID, WOOL};
use crate::model::Model;
use crate::render::Camera;
use crate::scenery::{cylindrical, variants};
use crate::transform::{at, v3};

const RADIUS: f32 = 37.0;
const EAVES: f32 = 44.0;
const GORES: i32 = 40;

#[derive(Clone, Copy, PartialEq)]
enum Flap {
    Laced,
    Loose,
    /// Thrown back, with the light behind it.
    Open,
    /// He has gone, and taken his colours.
    Empty,
}

pub(super) fn jobs() -> Vec<BakeJob> {
    let sheets =
        [("idle", Flap::Loose), ("shut", Flap::Laced), ("active", Flap::Open), ("done", Flap::Empty)];
    sheets
        .map(|(name, flap)| {
            variants(&format!("piece/pavilion/{name}"), 1, Camera::ISOMETRIC, move |m, _| pavilion(m, flap))
        })
        .into()
}

fn pavilion(m: &mut Model, flap: Flap) {
    let inside = if flap == Flap::Open {
        FIRE.glowing(0.45).patterned(|surface| (surface.ramp, -0.008 * surface.position.z))
    } else {
        VOID
    };
    m.cone(inside, (0, 0, EAVES / 2.0), (RADIUS - 3.0, RADIUS - 5.0, EAVES / 2.0));
    for gore in 0..GORES {
        let degrees = 90.0 + (gore as f32 + 0.5) * 360.0 / GORES as f32;
        let cloth = if (gore + 2) / 4 % 2 == 0 { RED } else { WOOL };
        let roof = [v3(0, 0, 84), cylindrical(degrees, 13, 65), cylindrical(degrees, RADIUS, EAVES + 2.0)];
        m.capsules(cloth, roof, 0.9, 3.4).blend(0.5).tone(0.08);
        m.ellipsoid(BLUE, cylindrical(degrees, RADIUS + 3.0, EAVES - 3.0), (1, 3.2, 5))
            .rotated((0, 0, degrees))
            .tone(0.12);
        m.ellipsoid(GOLD, cylindrical(degrees, RADIUS + 3.4, EAVES + 1.5), (1.2, 3.4, 1.1))
            .rotated((0, 0, degrees))
            .tone(0.12);
        // The gores at the front are drawn aside to make the door.
        let (from_door, side) = if gore < GORES / 2 { (gore, 1.0) } else { (GORES - 1 - gore, -1.0) };
        let drawn = match flap {
            Flap::Laced => 0.0,
            Flap::Loose => 11.0,
            Flap::Open | Flap::Empty => 24.0,
        };
        let aside = side * (drawn - 8.0 * from_door as f32).max(0.0);
        let wall = [
            cylindrical(degrees + aside * 0.3, RADIUS - 3.0, EAVES - 2.0),
            cylindrical(degrees + aside, RADIUS - 1.5, 16),
            cylindrical(degrees + aside, RADIUS + 1.0, 1),
        ];
        m.capsules(cloth, wall, 3, 3.2).tone(0.06);
        if gore % 5 == 2 && from_door > 4 {
            m.capsules(
                SAND,
                [cylindrical(degrees, RADIUS + 3.0, EAVES), cylindrical(degrees, RADIUS + 15.0, 1)],
                0.5,
                0.5,
            )
            .tone(0.2);
        }
    }
    for level in [8, 15, 22, 29].into_iter().filter(|_| flap == Flap::Laced) {
        m.capsules(GOLD, [v3(-4, RADIUS + 3.5, level), v3(4, RADIUS + 3.0, level + 3)], 0.8, 0.8).tone(0.25);
    }
    m.cuboid(RED, (0, RADIUS + 17.0, 0.3), (9, 19, 0.5)).tone(-0.04);
    m.cuboid(GOLD, (0, RADIUS + 17.0, 0.1), (10.5, 20.5, 0.4)).tone(-0.1);
    m.capsules(GOLD, [v3(0, 0, 82), v3(0, 0, 104)], 1, 0.8);
    m.ellipsoid(GOLD, (0, 0, 86), 3.2).tone(0.1);
    log(m, [v3(25, RADIUS + 6.0, 0), v3(25, RADIUS + 6.0, 36)], 1.5);
    if flap != Flap::Empty {
        m.capsules(RED, [v3(3, 0, 99), v3(11, -2, 101), v3(18, 0, 97), v3(27, -2, 98)], 3.6, 0.5).tone(0.14);
        m.within(at((25, RADIUS + 9.0, 23)).rx(10), shield);
    }
}

fn shield(m: &mut Model) {
    m.ellipsoid(STEEL, 0, (9, 1.4, 11)).tone(0.2);
    m.ellipsoid(BLUE, (0, 0.8, 0), (7.4, 1.4, 9.4)).tone(0.1);
    m.within(at((0, 2.2, -0.5)), |m| badge(m, GOLD));
}
