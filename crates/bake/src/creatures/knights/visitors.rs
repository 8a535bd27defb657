//! The knights who are painted into the village's scenes.

use super::armour::{Outfit, face};
use super::{RIG, animations, marshal};
use crate::material::{BONE, RED, RUST, STEEL, VOID, WOOD};
use crate::model::Model;
use crate::transform::{at, v3};

const UNDERFED: Outfit = Outfit { girth: 0.82, ..Outfit::plate(RED) };

pub(crate) fn waiting_marshal(m: &mut Model) {
    let pose = animations::standing().right((-1, 8, 22), (178, 0, 0)).left((1.5, 7, 23), 0);
    RIG.build(m, &pose, marshal::bearer);
}

/// A boy in too large a helmet, who hugs his pike.
pub(crate) fn shivering_sentry(m: &mut Model, shiver: f32) {
    let pose = animations::standing().shifted((shiver, 0, -0.6)).hands((1, 5, 23), (-2, 5, 20));
    RIG.build(m, &pose, |m, skeleton| {
        UNDERFED.build_body(m, skeleton);
        m.within(skeleton.head.scaled(1.2), |m| {
            face(m);
            m.ellipsoid(STEEL, (0, 0, 2.6), (4, 4, 2.8));
            m.cone(STEEL, (0, 0, 1.8), (6, 4, 0.6));
        });
    });
    m.capsules(WOOD, [v3(-4, 6, 0), v3(shiver, 6, 48)], 0.7, 0.7).tone(0.2);
    m.capsules(STEEL, [v3(shiver, 6, 48), v3(shiver, 6, 55)], 1.5, 0.2).tone(0.2);
}

/// The same boy, seated and bareheaded. His spoon is in the bowl when `lift` is 0, and at his mouth at 1.
pub(crate) fn eating_sentry(m: &mut Model, lift: f32) {
    let hand = v3(-3, 8, 20).lerp(v3(-3, 6, 25), lift);
    let pose = animations::standing()
        .body((0, 0, 12), (-6, 0, 0))
        .feet((-3, 7, 2), (3, 6, 2))
        .hands(hand, (3, 7, 16));
    RIG.build(m, &pose, |m, skeleton| {
        UNDERFED.build_body(m, skeleton);
        m.within(skeleton.head.scaled(1.25), |m| {
            face(m);
            m.ellipsoid(RUST, (0, -0.6, 1.8), (3.5, 3.4, 2.2)).bump(0.5, 0.9).tone(0.15);
        });
    });
    m.capsules(STEEL, [hand, hand + v3(3.5, 0, 1)], 0.5, 0.9).tone(0.3);
    m.within(at((1, 8, 17.5)), |m| {
        m.cone(BONE, 0, (2, 3.8, 1.3)).tone(0.2);
        m.cone(VOID, (0, 0, 1.2), (3, 3, 0.2));
    });
}
