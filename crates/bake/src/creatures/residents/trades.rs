//! What the residents do while they stand: breathing, talking, and each one's work with its tools.

use glam::Vec3;

use super::HeldTools;
use crate::creatures::cycle;
use crate::creatures::pose::{LEFT, Pose, RIGHT};
use crate::material::{BONE, FIRE, GHOST, GOLD, Material, RED, STEEL, WOOD, WOOL};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{at, v3};

/// A loop of work. The game plays each frame for the same time.
pub(super) struct Trade {
    pub worker: &'static str,
    pub name: &'static str,
    pub poses: fn(Pose) -> Vec<Pose>,
    pub tools: HeldTools,
}

pub(super) const TRADES: [Trade; 8] = [
    Trade { worker: "brunna", name: "hammer", poses: hammering, tools: hammer_and_tongs },
    Trade { worker: "brunna", name: "wipe", poses: wiping, tools: hammer_and_rag },
    Trade { worker: "snick", name: "polish", poses: polishing, tools: goblet_and_rag },
    Trade { worker: "tallow", name: "polish", poses: polishing, tools: tankard_and_rag },
    Trade { worker: "tallow", name: "sweep", poses: sweeping, tools: broom },
    Trade { worker: "osric", name: "drill", poses: drilling, tools: wooden_sword },
    Trade { worker: "vesper", name: "write", poses: writing, tools: book_and_quill },
    Trade { worker: "pip", name: "skip", poses: skipping, tools: rope },
];

/// The weight shifts from foot to foot, and the head lags behind the breath.
pub(super) fn idle(stance: Pose) -> Vec<Pose> {
    cycle(4, |angle| {
        let mut pose = stance.shifted((0.5 * angle.sin(), 0, 0.5 * angle.cos() - 0.4)).flutter(angle);
        pose.torso_angles.y -= 1.5 * angle.sin();
        pose
    })
}

pub(super) fn talk(stance: Pose, [first, second]: [Pose; 2]) -> Vec<Pose> {
    let (rising, between) = (stance.lerp(first, 0.55), first.lerp(second, 0.5));
    let poses = [rising, first, first.lerp(second, 0.15), between, second, second.lerp(stance, 0.4)];
    (0..).zip(poses).map(|(frame, pose)| pose.effort(frame % 2).flutter(frame)).collect()
}

fn hammering(stance: Pose) -> Vec<Pose> {
    let ready = stance.left((6, 8, 21), 0).head_angles((-4, 0, 0));
    let raised =
        ready.body((0, -0.5, 16.4), (6, 4, -14)).right((-11, 1, 35), (35, -10, 0)).head_angles((4, 0, 0));
    let struck = ready.body((0, 0.5, 15), (-13, -2, 10)).right((-6, 8, 23), (-82, 0, -38));
    let lifting = [0.25, 0.55, 0.85, 1.0].map(|part| struck.lerp(raised, part));
    let blow = [struck.lerp(raised, 0.6), struck.glow(2), struck.lerp(raised, 0.12).glow(3), struck];
    (0..).zip(lifting.into_iter().chain(blow)).map(|(frame, pose)| pose.flutter(frame)).collect()
}

fn wiping(stance: Pose) -> Vec<Pose> {
    let lowered = stance.right((-11, 3, 19), (170, 0, 0));
    let brow = |x: f32| lowered.left((x, 7.5, 36), 0).head_angles((16, -x, 0)).effort(1);
    let sighing = lowered.shifted((0, 0, -0.8)).left((10, 4, 20), 0);
    vec![
        sighing.lerp(brow(6.0), 0.5),
        brow(5.0),
        brow(0.0),
        brow(-2.0),
        brow(3.0),
        sighing.lerp(brow(6.0), 0.4),
        sighing,
        sighing,
        sighing,
        sighing,
    ]
}

/// Two turns of the rag, and then the thing is held up to the light.
fn polishing(stance: Pose) -> Vec<Pose> {
    let rubbing = cycle(3, |angle| {
        let rag = v3(-1.5 + 1.4 * angle.cos(), 10.5, 24.5 + 1.8 * angle.sin());
        stance
            .right(rag, 0)
            .left((3.5, 9.5, 21), (0, -12, 0))
            .head_angles((0, 0, -6))
            .shifted((0.3 * angle.cos(), 0, 0))
            .flutter(angle)
    });
    let admiring = stance.right((-7, 6, 20), 0).left((10, 8, 29), (0, 10, 0)).head_angles((20, -8, -20));
    let look = [rubbing[0].lerp(admiring, 0.6), admiring, admiring.glow(2), admiring];
    rubbing.repeat(3).into_iter().chain(look).collect()
}

fn sweeping(stance: Pose) -> Vec<Pose> {
    cycle(8, |angle| {
        let swing = angle.sin();
        let bent =
            stance.body((0.6 * swing, -1, 15.4), (-13, 0, -12.0 * swing)).head_angles((-2, 0, -10.0 * swing));
        bent.right((-2.5 + swing, 8.5, 26), 0).left((0.5 + 3.0 * swing, 10.5, 19), 0).flutter(angle).wind(0.5)
    })
}

/// Salute, guard, lunge, recover, and a cut from above.
fn drilling(stance: Pose) -> Vec<Pose> {
    let upright = stance.body((0, 0, 16.2), 0).feet((-3, 4, 2), (3.5, -4, 2)).left((8, -5, 29), 0);
    let salute = upright.right((-3, 7, 27), 0);
    let guard = upright.body((0, 0, 14.6), (0, 0, -20)).right((-6, 8, 22), (-48, 0, 0));
    let lunge = guard
        .body((0, 4.5, 13), (-18, 0, -28))
        .feet((-3, 11, 2), (3.5, -5, 2))
        .right((-3, 18, 24), (-88, 0, 0))
        .left((6, -6, 22), 0)
        .effort(1);
    let high = guard.right((-8, 2, 35), (35, -15, 0));
    let cut = guard.lerp(lunge, 0.5).right((-3, 14, 21), (-100, 0, 0));
    vec![
        salute,
        salute,
        guard,
        guard,
        guard.lerp(lunge, 0.5),
        lunge,
        lunge,
        guard,
        guard.lerp(high, 0.7),
        high,
        cut,
        cut.lerp(salute, 0.3),
    ]
}

fn writing(stance: Pose) -> Vec<Pose> {
    let reading = stance.left((3.5, 7.5, 22), 0).head_angles((-8, 0, -6));
    let stroke = |x: f32, z: f32| reading.right((x, 8, 25.0 + z), (10, -24.0 + 14.0 * z, 0));
    let pondering = reading.right((-4, 6, 29), (0, 14, 0)).head_angles((18, 8, 10));
    let line = [stroke(-2.0, 0.0), stroke(-1.2, 0.9), stroke(-0.4, 0.0), stroke(0.4, 0.9)];
    line.repeat(2)
        .into_iter()
        .chain([line[0].lerp(pondering, 0.6), pondering, pondering, pondering])
        .collect()
}

fn skipping(stance: Pose) -> Vec<Pose> {
    cycle(6, |angle| {
        let (lift, crouch) = (5.0 * (-angle.cos()).max(0.0), 2.0 * angle.cos().max(0.0));
        let hop = stance.body((0, 0, 16.0 - crouch), 0).head_angles((14, 0, 0)).root((0, 0, lift), 0);
        let feet = hop.feet((-2.6, -0.5 * lift, 2.0 + 0.4 * lift), (2.6, -0.5 * lift, 2.0 + 0.4 * lift));
        feet.both_hands((11, 2.0 + 1.5 * angle.sin(), 21.0 + 1.5 * angle.cos()))
            .flutter(angle)
            .effort(1)
            .wind(1)
    })
}

pub(super) fn hammer(m: &mut Model, pose: &Pose) {
    m.within(pose.held(RIGHT), |m| {
        m.capsules(WOOD, [v3(0, 0, -3), v3(0, 0, 9)], 0.8, 0.8).tone(0.2);
        m.cuboid(STEEL, (0, 0, 9), (2.2, 3.6, 2.2));
    });
}

fn hammer_and_tongs(m: &mut Model, pose: &Pose) {
    let iron = v3(0, 15, 15.6);
    hammer(m, pose);
    m.capsules(STEEL, [pose.hands[LEFT], iron + v3(2, -1, 0)], 0.7, 0.5).tone(-0.2);
    m.capsules(FIRE, [iron + v3(2, -1, 0), iron + v3(-3, 1, 0)], 0.9, 0.7);
    let flight = pose.glow - 1.0;
    for spark in (0..9).filter(|_| flight > 0.5) {
        let (sin, cos) = (spark as f32 * 0.39).sin_cos();
        let reach = flight * (4.5 + (spark % 3) as f32 * 1.5);
        let way = v3(cos, 0.4 * (spark % 2) as f32, sin * 0.8);
        m.capsules(FIRE, [iron + way * reach, iron + way * (reach + 3.0 - flight)], 0.45, 0.4).tone(0.2);
    }
}

fn rag(m: &mut Model, hand: Vec3) {
    m.ellipsoid(WOOL, hand + v3(0, 1, 0), (2.1, 1.6, 1.9)).tone(0.3);
    m.capsules(WOOL, [hand + v3(0, 1.4, -1), hand + v3(-0.6, 1.2, -4.4)], 1.4, 0.7).tone(0.24);
}

fn hammer_and_rag(m: &mut Model, pose: &Pose) {
    hammer(m, pose);
    rag(m, pose.hands[LEFT]);
}

/// A star on what the left hand holds up.
fn glint(m: &mut Model, pose: &Pose) {
    let centre = pose.hands[LEFT] + v3(1, 5, 6);
    for arm in [Vec3::Z, v3(0.9, 0, 0)].into_iter().filter(|_| pose.glow > 1.5) {
        m.capsules(BONE.glowing(1.0), [centre - 3.0 * arm, centre + 3.0 * arm], 0.45, 0.45);
    }
}

fn goblet_and_rag(m: &mut Model, pose: &Pose) {
    m.within(pose.held(LEFT), |m| {
        m.cone(GOLD, (0, 1, -2), (2.4, 0.6, 0.8));
        m.capsules(GOLD, [v3(0, 1, -2), v3(0, 1, 3)], 0.7, 0.7);
        m.cone(GOLD, (0, 1, 5), (1.8, 3.2, 2.4)).tone(0.1);
    });
    rag(m, pose.hands[RIGHT]);
    glint(m, pose);
}

fn mug(m: &mut Model) {
    m.cone(STEEL, (0, 2, 2), (2.3, 2, 2.8)).tone(0.06);
}

pub(super) fn tankard(m: &mut Model, pose: &Pose) {
    m.within(pose.held(RIGHT), |m| {
        mug(m);
        m.ellipsoid(BONE, (0, 2, 5), (2.2, 2.2, 1.1)).tone(0.35);
    });
}

fn tankard_and_rag(m: &mut Model, pose: &Pose) {
    m.within(pose.held(LEFT), mug);
    rag(m, pose.hands[RIGHT]);
    glint(m, pose);
}

fn broom(m: &mut Model, pose: &Pose) {
    let [upper, lower] = pose.hands;
    let down = (lower - upper).normalize();
    let foot = lower + down * (lower.z - 1.0) / -down.z;
    m.capsules(WOOD, [upper - 5.0 * down, foot - 6.0 * down], 0.6, 0.6).tone(0.25);
    m.within(at(foot).along(-down), |m| {
        for twig in -2..=2 {
            m.capsules(
                Material::matte(ColorRamp::Wheat),
                [v3(0, 0, 8), v3(twig as f32 * 1.5, twig % 2, 0)],
                1.1,
                0.8,
            );
        }
        m.cone(RED, (0, 0, 7), (1.6, 1.4, 0.5));
    });
}

pub(super) fn cane(m: &mut Model, pose: &Pose) {
    m.within(pose.held(RIGHT), |m| {
        m.capsules(WOOD, [v3(0, 0, 2), v3(0, 0, -17)], 0.8, 0.6).tone(0.2);
        m.ellipsoid(GOLD, (0, 0, 2.6), 1.1);
    });
}

fn wooden_sword(m: &mut Model, pose: &Pose) {
    m.within(pose.held(RIGHT), |m| {
        m.capsules(WOOD, [v3(0, 0, -2.5), v3(0, 0, 16)], 1, 0.7).tone(0.36);
        m.capsules(WOOD, [v3(-2.6, 0, 2.4), v3(2.6, 0, 2.4)], 0.7, 0.7).tone(0.1);
    });
}

fn lamp_on_pole(m: &mut Model) {
    m.capsules(WOOD, [v3(0, 0, -23), v3(0, 0, 17), v3(-1.5, 1, 20), v3(-3.5, 2, 19)], 0.7, 0.55).tone(0.1);
    m.cone(STEEL, (-3.5, 2, 17.2), (2, 0.4, 0.9)).tone(-0.2);
    m.ellipsoid(GHOST, (-3.5, 2, 14.4), (1.6, 1.6, 2.1));
    m.cone(STEEL, (-3.5, 2, 12.2), (1.5, 1.5, 0.4)).tone(-0.2);
}

pub(super) fn staff(m: &mut Model, pose: &Pose) {
    m.within(pose.held(RIGHT), lamp_on_pole);
}

fn book_and_quill(m: &mut Model, pose: &Pose) {
    m.within(at((-10, -3, 23)).ry(-4), lamp_on_pole);
    m.within(at(pose.hands[LEFT] + v3(-2, 2, 1)).rx(-24), |m| {
        m.cuboid(RED, 0, (5, 3.4, 0.5)).tone(-0.1);
        for side in [-1, 1] {
            m.cuboid(BONE, (side as f32 * 2.3, 0, 0.9), (2.1, 2.9, 0.5))
                .rotated((0, -8 * side, 0))
                .tone(0.26);
        }
    });
    m.within(pose.held(RIGHT), |m| {
        _ = m.capsules(WOOL, [v3(0, 1, 0), v3(0, 1, 5), v3(-1, 0, 8)], 0.4, 0.9).tone(0.45)
    });
}

fn rope(m: &mut Model, pose: &Pose) {
    let (sin, cos) = pose.flutter.sin_cos();
    let bight = v3(0, 19.0 * sin, cos * if cos > 0.0 { 28.0 } else { 20.0 });
    let point = |step: i32| {
        let along = step as f32 / 12.0;
        let bulge = (along * std::f32::consts::PI).sin().max(0.0);
        pose.hands[RIGHT].lerp(pose.hands[LEFT], along) * v3(1.0 + 0.6 * bulge, 1, 1)
            + bight * bulge.powf(0.7)
    };
    m.capsules(WOOL, (0..=12).map(point), 0.55, 0.55).tone(0.2);
}
