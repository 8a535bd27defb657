//! The village's animals. Each faces +y.

use std::f32::consts::TAU;

use super::materials::CHALK;
use crate::material::{BLUE, GOLD, Material, RED, RUST, STEEL, VOID, WOOL};
use crate::model::Model;
use crate::noise::noise;
use crate::transform::{at, v3};

fn bird(m: &mut Model, feathers: Material, beak: Material, bow: i32) {
    m.ellipsoid(feathers, (0, 0, 6), (3, 5.4, 3.2)).rotated((30 - bow, 0, 0));
    m.ellipsoid(feathers, (0, -7, 3 + bow / 7), (1.8, 4.6, 0.8)).rotated((24 - bow, 0, 0));
    m.within(at((0, 4.4 + bow as f32 / 16.0, 10 - bow / 10)).rx(-bow), |m| {
        m.ellipsoid(feathers, 0, 2.4).tone(0.06);
        m.capsules(beak, [v3(0, 2, 0), v3(0, 5.4, -0.6)], 1, 0.3).tone(0.25);
        [-1.9, 1.9].into_iter().for_each(|x| _ = m.ellipsoid(GOLD, (x, 1, 0.6), 0.65).tone(0.5));
    });
    [-1, 1].into_iter().for_each(|x| _ = m.capsules(beak, [v3(x, 0, 4), v3(x, 0.6, 0)], 0.45, 0.45));
}

pub(super) fn crow(m: &mut Model, is_pecking: bool) {
    let black = BLUE.shiny(0.7).patterned(|surface| (surface.ramp, -0.42));
    m.within(at(0).scaled(1.2), |m| bird(m, black, GOLD, if is_pecking { 28 } else { 0 }));
}

pub(super) fn dove(m: &mut Model) {
    m.within(at(0).scaled(0.66), |m| bird(m, CHALK, RED, 0));
}

/// A ginger cat, sitting.
pub(super) fn cat(m: &mut Model) {
    let fur = RUST.patterned(|surface| (surface.ramp, 0.14 + 0.1 * (surface.position.z * 2.0).sin()));
    m.ellipsoid(fur, (0, 0, 4.5), (4.2, 4.2, 5.6));
    m.ellipsoid(CHALK, (0, 2.6, 5.4), (1.8, 2, 3));
    m.ellipsoid(fur, (0, 1.4, 11.4), (3.5, 3, 2.8));
    for side in [-1.0, 1.0] {
        m.cone(fur, (side * 2.1, 1.2, 14.8), (1.4, 0.2, 1.6));
        m.ellipsoid(VOID, (side * 1.4, 4, 11.8), 0.6);
    }
    m.capsules(fur, [v3(3, 0, 1), v3(7.5, 3, 0), v3(8, 4, -6), v3(10, 4, -8)], 1.1, 0.9);
}

/// A grey warhorse with a sagging back, who chews and swishes its tail as `through` goes from 0 to 1.
pub(super) fn old_horse(m: &mut Model, through: f32) {
    let dappled = WOOL.patterned(|surface| (surface.ramp, 0.2 + 0.12 * noise(surface.position * 0.5)));
    let swing = (through * TAU).sin();
    m.capsules(dappled, [v3(0, -11, 24), v3(0, 0, 21.6), v3(0, 10, 24)], 6.2, 6.2);
    m.cuboid(RED, (0, -0.5, 23), (6.8, 6, 5.6)).round(4).tone(0.1);
    for (x, y) in [(-3, -13), (3, -10), (-3, 9), (3, 12)] {
        m.capsules(dappled, [v3(x, y, 20), v3(x, y - 1, 10), v3(x, y, 2)], 2.6, 1.2);
        m.cone(STEEL, (x, y, 1.2), (2.3, 1.6, 1.2)).tone(-0.2);
    }
    let poll = v3(0, 22, 32.0 + swing);
    m.capsules(dappled, [v3(0, 11, 25), poll], 4.8, 2.8);
    m.capsules(STEEL, [v3(0, 9, 31), poll + v3(0, -1, 3)], 1.6, 1.8).tone(-0.1);
    m.capsules(dappled, [poll, poll + v3(0, 6, -8)], 3.3, 2.2);
    for side in [-1.0, 1.0] {
        m.capsules(dappled, [poll + v3(side * 1.6, 0, 2), poll + v3(side * 2.6, 0, 6.4)], 1.1, 0.4);
        m.ellipsoid(VOID, poll + v3(side * 2.8, 2, -0.8), 0.9);
    }
    m.capsules(STEEL, [v3(0, -16, 27), v3(0, -20, 22), v3(0, -20.0 + 2.5 * swing, 9)], 1.4, 2).tone(-0.1);
}
