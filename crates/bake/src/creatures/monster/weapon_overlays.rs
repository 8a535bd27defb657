//! The overlays `weapon/BASE/ANIMATION`: the visible part of a weapon in the Duskmaw's right hand.

use glam::Vec3;

use super::{SCALE, animations, body};
use crate::creatures::animation_with_camera;
use crate::creatures::pose::Pose;
use crate::items::{Metal, Weapon};
use crate::job::BakeJob;
use crate::material::STEEL;
use crate::model::Model;
use crate::render::Camera;
use crate::sprite::BakedSprite;
use crate::transform::{ToVec3, Transform, at, v3};

const CAMERA: Camera = Camera { shadow: false, ..Camera::ISOMETRIC };
/// A weapon in fast motion needs few shades.
const QUICK_CAMERA: Camera = Camera { steps: [0, 0, 2, 2, 4, 4, 4], ..CAMERA };
const SIZE: f32 = 1.35;
const IMPACT_FRAME: usize = 4;

/// A pose, and which way the weapon's tip and its edge point.
#[derive(Clone, Copy)]
struct WeaponPose {
    pose: Pose,
    tip: Vec3,
    edge: Vec3,
    streaks: bool,
    /// Whether the grip keeps to whole pixels, so that frames repeat one picture and compress well.
    snaps: bool,
}

pub(super) fn jobs() -> Vec<BakeJob> {
    let overlays = |weapon: Weapon| {
        let job = move |camera: Camera, (name, keyframes): (&str, Vec<WeaponPose>)| {
            animation_with_camera(
                format!("weapon/{}/{name}", weapon.name()),
                camera,
                keyframes,
                move |m, keyframe| {
                    m.within(at(0).scaled(SCALE), |m| overlay(m, weapon, keyframe));
                },
            )
        };
        let slow = [
            ("idle", carried(animations::idle(), v3(-0.5, 0.3, 0.85))),
            ("walk", carried(animations::walk(), v3(-0.5, 0.3, 0.85))),
            ("swing", swung(weapon)),
            ("hurt", carried(animations::hurt(), v3(-0.6, 0.1, 0.8))),
            ("ray", carried(animations::ray(), v3(-0.6, 0.1, 0.75))),
        ];
        let quick = [
            ("run", clenched(animations::run(), v3(-0.6, -0.8, 0.1))),
            ("roar", clenched(animations::roar(), v3(-0.85, 0.1, 0.5))),
            ("pounce", clenched(animations::pounce(), v3(-0.9, -0.4, 0.1))),
            ("lurch", clenched(animations::lurch(), v3(-0.9, 0.3, 0.05))),
        ];
        let quick = quick
            .into_iter()
            .chain(strikes(weapon))
            .map(move |sheet| job(QUICK_CAMERA, sheet).retouched(BakedSprite::without_glow));
        slow.map(|sheet| job(CAMERA, sheet)).into_iter().chain(quick)
    };
    Weapon::ALL.into_iter().flat_map(overlays).collect()
}

/// The blows of a weapon's class, besides the swing that every weapon has.
fn strikes(weapon: Weapon) -> Vec<(&'static str, Vec<WeaponPose>)> {
    let backswing = [(5, 3, 7), (8, -4, 5), (8, -4, 5), (-3, 10, 1), (-9, -3, 3), (-7, 1, 7)];
    let slam = [(-4, -2, 9), (-3, -9, 4), (-3, -9, 4), (1, 10, -1), (1, 10, -1), (-2, 8, 6)];
    let thrust = [(-1, 9, 3), (1, 10, 1), (1, 10, 1), (0, 10, 0), (0, 10, 0), (-2, 8, 4)];
    let slash = [(-6, -4, 7), (1, 10, 0), (9, 4, -1), (1, 8, 5)];
    let backswing = ("backswing", struck(animations::backswing(), &backswing, v3(-0.2, 0, -1), Some(3)));
    let slam = ("slam", struck(animations::slam(), &slam, v3(1, 0, 0.2), Some(3)));
    let thrust = ("thrust", struck(animations::thrust(), &thrust, Vec3::X, None));
    let slash = ("slash", struck(animations::slash(), &slash, v3(0.4, 0, 1), Some(1)));
    match weapon {
        Weapon::ShortSword | Weapon::LongSword | Weapon::Axe | Weapon::Cleaver => vec![backswing, slam],
        Weapon::Mace | Weapon::Maul => vec![slam],
        Weapon::Spear => vec![thrust],
        Weapon::Dagger => vec![slash, thrust],
    }
}

/// A weapon that is held at one angle, however the hand moves.
fn clenched(poses: Vec<Pose>, tip: Vec3) -> Vec<WeaponPose> {
    let keyframe = |pose| WeaponPose { pose, tip, edge: v3(-0.3, 1, -0.5), streaks: false, snaps: true };
    poses.into_iter().map(keyframe).collect()
}

/// A blow that turns about `axis`, with the weapon along one of `tips` in each frame.
fn struck(
    poses: Vec<Pose>,
    tips: &[(i32, i32, i32)],
    axis: Vec3,
    streaks_on: Option<usize>,
) -> Vec<WeaponPose> {
    let keyframe = |(frame, pose): (usize, Pose)| {
        let tip = tips[frame].to_vec3();
        WeaponPose { pose, tip, edge: tip.cross(axis), streaks: streaks_on == Some(frame), snaps: false }
    };
    poses.into_iter().enumerate().map(keyframe).collect()
}

/// A weapon that is only being carried. Its tip bobs as the hand swings.
fn carried(poses: Vec<Pose>, tip: Vec3) -> Vec<WeaponPose> {
    let keyframe = |pose: Pose| {
        let nod = v3(0, 0.07 * pose.flutter.sin(), 0);
        WeaponPose { pose, tip: tip + nod, edge: v3(-0.3, 1, -0.5), streaks: false, snaps: false }
    };
    poses.into_iter().map(keyframe).collect()
}

/// A spear is raised level and driven forward. Other weapons are swung over the shoulder and across the body.
fn swung(weapon: Weapon) -> Vec<WeaponPose> {
    let thrusts = weapon == Weapon::Spear;
    let tips = if thrusts {
        [(-3, 7, 6), (-1, 9, 3), (1, 10, 1), (1, 10, 0), (1, 10, -1), (1, 10, -1), (-1, 9, 2), (-3, 7, 6)]
    } else {
        [(-4, 2, 9), (-4, -3, 9), (-4, -7, 6), (-4, -9, 3), (1, 10, 0), (8, 6, -1), (3, 9, 3), (-3, 7, 7)]
    };
    struck(animations::swing(), &tips, v3(1, 0, 0.6), (!thrusts).then_some(IMPACT_FRAME))
}

fn overlay(m: &mut Model, weapon: Weapon, keyframe: &WeaponPose) {
    m.hold_out(|m| body::monster(m, &keyframe.pose));
    body::palm(m, &keyframe.pose, |m, palm| {
        let grip = at(palm).aimed(keyframe.tip, keyframe.edge).scaled(SIZE);
        let grip = m.side_to_camera(grip.rz(90));
        let grip = if keyframe.snaps { m.snap(grip) } else { grip };
        m.within(grip, |m| weapon.build(m, &Metal::PLAIN, 1.0));
        if keyframe.streaks {
            streaks(m, grip.rz(-90), weapon.reach());
        }
    });
}

/// Arcs that trail from the tip back toward the wind-up, so that one frame shows the whole stroke.
fn streaks(m: &mut Model, grip: Transform, reach: f32) {
    const SHOULDER: f32 = 16.0;
    m.within(grip.then(at((0, 0, -SHOULDER))), |m| {
        for (along, degrees, width) in [(0.97, 50.0, 1.2), (0.8, 38.0, 0.9), (0.62, 26.0, 0.7)] {
            let point = |step: u8| {
                at(0).rx(7.0 + degrees * f32::from(step) / 8.0).point((0, 0, SHOULDER + reach * along))
            };
            m.capsules(STEEL.glowing(0.9), (0..=8).map(point), width, 0.25);
        }
    });
}
