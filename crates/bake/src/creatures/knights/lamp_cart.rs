//! The wheeled lamp: a brass drum with a lens as wide as a man is tall, behind a plate, and the man who pushes it.

use super::RIG;
use super::armour::{GLARE, LEATHER, Outfit, candle_flame, face, hoop, lamp};
use crate::creatures::animations;
use crate::creatures::crypt::procedural::{AnimationParams, ProceduralCreature};
use crate::creatures::pose::SIDES;
use crate::creatures::rig::Skeleton;
use crate::job::BakeJob;
use crate::material::{FIRE, GOLD, Material, RED, STEEL, WOOD, WOOL};
use crate::model::Model;
use crate::render::Camera;
use crate::transform::{at, v3};

const BRASS: Material = GOLD.patterned(|surface| (surface.ramp, -0.06));
const WHEEL: f32 = 8.0;
const SPOKES: u8 = 6;

pub(super) fn jobs() -> Vec<BakeJob> {
    ProceduralCreature { name: "lamp_cart", scale: 1.15, camera: Camera::ISOMETRIC, build: cart }.jobs()
}

fn cart(m: &mut Model, params: &AnimationParams) {
    let &AnimationParams { phase, pace, wind_up, strike, pain, death } = params;
    // One step of the pusher rolls each spoke to the place of the next.
    let roll = -pace * phase.to_degrees() / f32::from(SPOKES);
    for side in SIDES {
        let hub =
            at((side * (10.0 + 5.0 * death), 3, WHEEL - 6.6 * death)).ry(side * 86.0 * death).rx(roll).rz(90);
        m.within(hub, |m| {
            hoop(m, RED, WHEEL - 1.0, 1.2);
            m.ellipsoid(GOLD, 0, 2);
            for spoke in 0..SPOKES {
                let rim = at(0).ry(360.0 / f32::from(SPOKES) * f32::from(spoke)).point((0, 0, WHEEL - 1.0));
                m.capsules(WOOD, [v3(0, 0, 0), rim], 0.7, 0.7).tone(0.3);
            }
        });
    }
    let bed = at((0, 3.0 - 2.5 * (strike + pain), WHEEL + 1.0 - 8.0 * death)).rx(5.0 * (strike + pain));
    m.within(bed, |m| {
        m.cuboid(WOOD, 0, (8, 7, 1.2)).tone(0.1);
        for side in SIDES {
            m.capsules(WOOD, [v3(side * 6.0, -5, 0), v3(side * 5.5, -15, 8.0 - 7.0 * death)], 1, 1)
                .tone(0.25);
        }
        m.within(at((0, 8.5, 0)).rx(12.0 - 95.0 * death), |m| {
            m.cuboid(BRASS, (0, 0, -0.5), (9, 0.9, 5));
            m.within(at((0, 0.8, -0.5)), |m| lamp(m, RED));
        });
        let tilt = 8.0 * wind_up - 4.0 - 30.0 * death;
        m.within(at((0, 0, 14.0 - 12.0 * death)).rx(tilt).ry(70.0 * death), |m| drum(m, params));
    });
    let pushing =
        animations::standing().body((0, 0, 14.5 - 4.0 * wind_up), (-24, 0, 0)).both_hands((5.5, 7, 18));
    let pose =
        if pace > 0.0 { pushing.walking(phase, 5.0) } else { pushing.shifted((0, 0, 0.4 * phase.cos())) };
    let fallen = animations::death(pushing)[5].root((-14, 0, 2.8), (90, 0, -50));
    m.within(at((0, -19, 0)).scaled(0.92), |m| RIG.build(m, &pose.lerp(fallen, death), pusher));
}

fn drum(m: &mut Model, params: &AnimationParams) {
    let glow = params.glow();
    m.cone(BRASS, (0, -0.5, 0), (5.5, 8.6, 6)).rotated((-90, 0, 0));
    m.cone(STEEL, (0, -2, 9), (2, 2, 3)).tone(-0.2);
    m.cone(BRASS, (0, -2, 12), (3.2, 2.2, 0.7));
    candle_flame(m, (0, -2, 12), 1.3 * glow, params.phase);
    m.within(at((0, 5.6, 0)), |m| {
        hoop(m, GOLD, 8.4, 1.2);
        m.ellipsoid(if glow > 0.0 { FIRE } else { STEEL }, 0, (7.6, 2.2, 7.6));
        if glow > 0.0 {
            m.ellipsoid(GLARE, (0, 1.2, 0), (2.0 + 2.6 * glow, 1.2 + 0.8 * glow, 2.0 + 2.6 * glow));
        }
    });
    for side in SIDES {
        m.capsules(STEEL, [v3(side * 7.8, 0, 0), v3(side * 7.0, 0, -13.0 + 11.0 * params.death)], 1.3, 1.1)
            .tone(-0.15);
    }
}

fn pusher(m: &mut Model, skeleton: &Skeleton) {
    Outfit { coat: RED, sleeves: WOOL, legs: LEATHER, guards: LEATHER, girth: 1.1 }.build_body(m, skeleton);
    m.within(skeleton.head, |m| {
        face(m);
        m.ellipsoid(STEEL, (0, -0.3, 1.8), (3.5, 3.5, 2.6));
        m.cone(STEEL, (0, 0, 1.5), (5.2, 3.6, 0.5)).tone(0.1);
    });
}
