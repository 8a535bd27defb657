//! The golem: tomb masonry held together by a burning rune.

use glam::Vec3;

use super::biped::{Biped, BipedGait};
use super::{EMBER, SPIRIT, eyes};
use crate::creatures::animations;
use crate::creatures::pose::{SIDES, attack};
use crate::creatures::rig::{Rig, Skeleton};
use crate::job::BakeJob;
use crate::material::{FIRE, GRASS, Material, SurfacePoint, VOID};
use crate::model::Model;
use crate::noise::noise;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

const ROCK: Material = Material::matte(ColorRamp::Wool).patterned(cracked);
const RIG: Rig = Rig {
    hip: Vec3::new(4.4, 0.0, 0.0),
    shoulder: Vec3::new(11.5, 0.0, 14.0),
    head: Vec3::new(0.0, 4.6, 21.4),
    head_shift: Vec3::ZERO,
    leg_bone: 6.6,
    arm_bone: 9.0,
};

pub(super) fn jobs() -> Vec<BakeJob> {
    let rest_pose = animations::standing()
        .body((0, -1, 14.6), (-8, 0, 0))
        .feet((-6, -1, 2), (6, 0, 2))
        .both_hands((15.5, 4, 12));
    let wind_up =
        rest_pose.body((0, -3, 15), (14, 0, 0)).both_hands((7, -5, 46)).head_angles((26, 0, 0)).glow(2);
    let slam = rest_pose.body((0, 0, 11), (-52, 0, 0)).both_hands((5.5, 22, 4.5)).head_angles((-8, 0, 0));
    let golem = Biped {
        name: "golem",
        scale: 1.35,
        rig: &RIG,
        build_body,
        rest_pose,
        gait: BipedGait::Lumber,
        falls_apart: true,
    };
    let blow = attack(rest_pose, wind_up, slam.glow(2).effort(1), slam.shifted((0, 0, -0.6)));
    let warden = Biped { build_body: with_moonsilver, ..golem }.mine_jobs(1.5, blow.clone());
    golem.jobs([("attack", blow)]).into_iter().chain(warden).collect()
}

/// The cracks are in each stone's local space, so they move with it.
fn cracked(surface: &SurfacePoint) -> (ColorRamp, f32) {
    let vein = noise(surface.local * 0.15 + 3.3);
    (surface.ramp, if vein.abs() < 0.035 { -0.25 } else { 0.07 + 0.14 * vein })
}

/// A squared stone between two joints.
fn stone(m: &mut Model, [from, to]: [Vec3; 2], width: f32, tone: f32) {
    m.within(at(from.midpoint(to)).aimed(to - from, (0.3, 1, 0.2)), |m| {
        m.cuboid(ROCK, 0, (width, width, (from.distance(to) / 2.0).min(5.0))).round(1).tone(tone);
    });
}

fn build_body(m: &mut Model, skeleton: &Skeleton) {
    let pose = &skeleton.pose;
    for leg in &skeleton.legs {
        stone(m, [leg.root, leg.joint], 2.5, -0.24);
        stone(m, [leg.joint, leg.end], 3.2, -0.1);
        m.cuboid(ROCK, leg.end + v3(0, 1.2, -0.2), (3.7, 4.6, 1.8)).round(0.9);
    }
    m.within(skeleton.pelvis, |m| _ = m.cuboid(ROCK, (0, 0, 1.6), (5.6, 3.8, 3)).round(1.2).tone(-0.24));
    m.within(skeleton.torso, |m| {
        m.cuboid(ROCK, (0, 0, 11), (8.2, 6.2, 6.2)).round(1.8).tone(-0.08);
        m.cuboid(ROCK, (0, -4, 15), (5.6, 3, 4)).round(1.2).rotated((10, -8, 0)).tone(-0.12);
        m.ellipsoid(GRASS, (4, -1.6, 16.8), (3.6, 3.4, 1)).tone(0.15);
        let rune = if pose.glow > 0.0 { FIRE.glowing(0.28 + 0.16 * pose.glow) } else { VOID };
        for y in [-6.2, 6.2] {
            let diamond = [(0, 14), (3, 11), (0, 8), (-3, 11), (0, 14)];
            m.capsules(rune, diamond.map(|(x, z)| v3(x, y, z)), 0.6, 0.6);
            m.capsules(rune, [v3(0, y, 11), v3(0, y, 6.4)], 0.6, 0.6);
        }
    });
    for arm in &skeleton.arms {
        m.cuboid(ROCK, arm.root + v3(arm.side * 0.6, 0, 1.2), (4, 4.4, 3.8))
            .round(1.3)
            .rotated((0, arm.side * 18.0, 0))
            .tone(0.06);
        stone(m, [arm.root, arm.joint], 2.0, -0.26);
        stone(m, [arm.joint.lerp(arm.end, 0.2), arm.end], 3.1, -0.08);
        if pose.glow > 0.0 {
            m.ellipsoid(EMBER, arm.joint, 2.9);
        }
        m.within(at(arm.end).aimed(arm.end - arm.joint, (0.3, 1, 0.2)), |m| {
            m.cuboid(ROCK, (0, 0, 1.4), (4.3, 4.3, 3.2)).round(1.3).tone(0.1);
        });
        if pose.effort > 0.9 && pose.glow >= 2.0 {
            chips(m, arm.end);
        }
    }
    m.within(skeleton.head, |m| {
        m.cuboid(ROCK, 0, (3.8, 3.6, 3.6)).round(1).tone(0.06);
        m.cuboid(VOID, (0, 3.2, 0), (3, 0.6, 1.1));
        for side in SIDES {
            m.cuboid(ROCK, (side * 2.0, 3, 1.9), (2.2, 1, 0.8)).rotated((0, side * -12.0, 0)).tone(0.1);
        }
        eyes(m, EMBER, (1.7, 3.7, 0), 0.95, pose.glow);
    });
}

/// The mine's golem has moonsilver growing from its shoulders, and running through its stone.
fn with_moonsilver(m: &mut Model, skeleton: &Skeleton) {
    let veined = |surface: &SurfacePoint| match (surface.ramp, cracked(surface).1) {
        (ColorRamp::Wool, ..-0.2) => (ColorRamp::Spirit, 0.45),
        (ColorRamp::Wool, tone) => (ColorRamp::Snow, tone),
        (ColorRamp::Fire, _) => (ColorRamp::Spirit, 0.2),
        (ramp, _) => (ramp, 0.0),
    };
    m.repainted(veined, |m| build_body(m, skeleton));
    let glow = skeleton.pose.glow;
    let crystal =
        if glow > 0.0 { SPIRIT.glowing(0.3 + 0.22 * glow) } else { Material::matte(ColorRamp::Spirit) };
    m.within(skeleton.torso, |m| {
        for (x, y, length) in
            [(-11.0, 0.0, 7.0), (-6.0, -5.0, 9.0), (0.0, -7.0, 11.0), (6.0, -5.0, 8.0), (11.0, 0.0, 7.0)]
        {
            let root = v3(x, y, 17);
            m.capsules(crystal, [root, root + v3(x * 0.3, y * 0.6, length)], 2, 0.3).tone(0.02 * x);
        }
    });
}

/// Bits of floor, thrown up round a fist.
fn chips(m: &mut Model, fist: Vec3) {
    for chip in 0..7 {
        let position = at(fist).rz(51 * chip).point((0, m.random.between(7, 10), m.random.between(-3, 4)));
        m.cuboid(ROCK, position, 0.9).rotated((30, 40 * chip, 20)).tone(0.15);
    }
}
