//! The Duskmaw's animations.

use crate::creatures::cycle;
use crate::creatures::pose::{Pose, SIDES, attack};
use crate::transform::v3;

pub(crate) fn standing() -> Pose {
    Pose::default()
        .body((0, -5, 20.5), (-20, 0, 0))
        .head_angles((13, 0, 0))
        .feet((-9.5, -5, 2.2), (9.5, 0, 2.2))
        .both_hands((19.5, 10, 20))
        .effort(0.15)
        .glow(1)
}

fn crouching() -> Pose {
    standing().body((0, -9, 13.5), (-52, 0, 0)).feet((-11, -8, 2.2), (11, -6, 2.2)).both_hands((16, 15, 8))
}

pub(super) fn portrait_pose() -> Pose {
    let planted = standing().body((0, -3, 21.5), (-9, 0, 0)).feet((-10.5, -1, 2.2), (10.5, -1, 2.2));
    planted.both_hands((22, 7, 21)).head_angles((-3, 0, 0)).effort(0.4).flutter(0.6)
}

pub(super) fn idle() -> Vec<Pose> {
    cycle(6, |angle| {
        let breath = angle.sin();
        let pose = standing().shifted((0, 0, 0.7 * breath));
        let pose = pose.body(pose.hips, (-20.0 + 2.0 * breath, 0, 0));
        pose.effort(0.2 - 0.14 * angle.cos()).flutter(angle)
    })
}

pub(super) fn walk() -> Vec<Pose> {
    cycle(8, |angle| {
        let (sin, cos) = angle.sin_cos();
        let pose = standing().body((0, -4, 21), (-24.0 - 3.0 * cos * cos, 5.0 * sin, -5.0 * cos));
        pose.walking(angle, 10.0).swinging_arms(angle, 8.0).wind(0.15)
    })
}

/// A gallop on all fours. The limbs of each pair land a little apart.
pub(super) fn run() -> Vec<Pose> {
    cycle(8, |angle| {
        let (sin, cos) = angle.sin_cos();
        let mut pose = standing()
            .body((0, -11.0 - 1.5 * cos, 21.0 - 2.0 * sin), (-66.0 + 8.0 * (angle + 0.9).cos(), 0, 0));
        for (index, side) in SIDES.into_iter().enumerate() {
            let (fore, hind) = (angle + 0.45 * side, angle + 2.9 + 0.35 * side);
            let lift = |angle: f32| (0.3 - angle.sin()).max(0.0);
            pose.hands[index] = v3(side * 13.5, 15.0 + 12.0 * fore.cos(), 10.5 + 5.0 * lift(fore));
            pose.feet[index] = v3(side * 7.5, -13.0 + 12.5 * hind.cos(), 2.2 + 6.0 * lift(hind));
        }
        pose.effort(0.4 + 0.15 * sin).flutter(angle).wind(0.85)
    })
}

pub(super) fn swing() -> Vec<Pose> {
    let wind_up = standing().body((-1, -8, 21), (6, 9, 38)).hands((-21, -20, 63), (14, 12, 26)).effort(0.55);
    let lunge = standing().feet((-9.5, -7, 2.2), (9.5, 7, 2.2)).wind(0.6);
    let impact = lunge.body((0, 0, 18), (-36, -6, -24)).hands((-6, 40, 24), (22, -4, 23)).effort(0.9);
    let follow_through =
        lunge.body((1, 0, 16.5), (-44, -8, -38)).hands((11, 26, 11), (21, -9, 25)).head_angles((4, 0, -12));
    attack(standing(), wind_up, impact, follow_through.effort(0.5))
}

pub(super) fn slash() -> Vec<Pose> {
    let low = standing().feet((-10, -10, 2.2), (10, 2, 2.2)).wind(0.7);
    let wind_up = low.body((0, -8, 18), (-30, 6, 32)).hands((-31, -8, 47), (12, 16, 14)).effort(0.5);
    let impact = low.body((0, -1, 17), (-48, -4, -20)).hands((-7, 42, 24), (21, 0, 16)).effort(1);
    let follow_through =
        low.body((1, -2, 16), (-48, -8, -42)).hands((20, 26, 15), (19, -9, 19)).effort(0.6).flutter(2);
    vec![wind_up, impact.flutter(1), follow_through, follow_through.lerp(standing(), 0.55)]
}

/// The six frames of a quick blow: three that wind up, the hit, and two that recover.
fn strike(wind_up: Pose, impact: Pose, follow_through: Pose) -> Vec<Pose> {
    let rest = standing();
    vec![rest.lerp(wind_up, 0.6), wind_up, wind_up, impact, follow_through, follow_through.lerp(rest, 0.55)]
}

/// The return stroke, from where a swing ends: across the body and out to the right.
pub(super) fn backswing() -> Vec<Pose> {
    let planted = standing().feet((-9.5, 4, 2.2), (10, -7, 2.2)).wind(0.6);
    let wind_up = planted.body((1, -6, 18), (-26, -8, -52)).hands((17, 17, 33), (17, -13, 24)).effort(0.4);
    let impact = planted.body((0, 0, 19), (-28, 4, 4)).hands((-13, 38, 29), (23, 2, 22)).effort(1);
    let follow_through = planted.body((-1, -2, 20), (-12, 9, 42)).hands((-37, 5, 39), (14, 17, 22));
    strike(wind_up.head_angles((8, 0, -14)), impact.flutter(1.5), follow_through.effort(0.6).flutter(3))
}

pub(super) fn thrust() -> Vec<Pose> {
    let coiled = standing().feet((-10, -11, 2.2), (9.5, 2, 2.2)).body((0, -10, 18), (-14, 4, 44));
    let lunge = standing().feet((-8, 12, 2.2), (9.5, -14, 2.2)).body((0, 3, 16), (-44, -4, -34));
    let impact = lunge.hands((-4, 45, 27), (22, -7, 26)).effort(0.9).wind(1).flutter(1.5);
    strike(coiled.hands((-23, -15, 29), (10, 19, 29)).effort(0.3), impact, impact)
}

/// Both hands go up behind the horns, and come down to the ground.
pub(super) fn slam() -> Vec<Pose> {
    let reared = standing().body((0, -6, 23), (12, 0, 0)).both_hands((5, -13, 66)).head_angles((26, 0, 0));
    let down = standing().feet((-12, -7, 2.2), (12, 4, 2.2)).body((0, -3, 15), (-58, 0, 0));
    let impact = down.both_hands((4, 35, 12)).head_angles((2, 0, 0)).effort(1).wind(0.9).flutter(1.5);
    strike(reared.effort(0.7).glow(1.25), impact, impact)
}

/// It turns side on and throws its left shoulder the way that it faces.
pub(super) fn lurch() -> Vec<Pose> {
    let side_on = standing().root(0, (0, 0, 60)).head_angles((4, 0, -42)).effort(0.5).wind(0.8);
    let driving = side_on.body((3, -3, 16), (-30, 34, 0)).feet((-19, -3, 4), (11, 1, 7));
    let driving = driving.hands((-15, 4, 31), (15, 15, 13));
    let skidding = side_on.body((1, -4, 12), (-40, 14, 0)).feet((-12, -4, 2.2), (19, 1, 2.2));
    let skidding = skidding.hands((-20, 6, 21), (19, 15, 7)).flutter(3);
    vec![crouching().lerp(driving, 0.5), driving, driving, skidding, skidding.lerp(standing(), 0.55)]
}

pub(super) fn roar() -> Vec<Pose> {
    let gathered = standing()
        .body((0, -6, 17.5), (-36, 0, 0))
        .both_hands((10, 14, 17))
        .head_angles((-6, 0, 0))
        .effort(0);
    let reared = standing().body((0, -3, 21.5), (6, 0, 0)).both_hands((31, 3, 48)).head_angles((30, 0, 0));
    let reared = reared.effort(1.15).glow(1.4).wind(0.7);
    let shaking = |way: f32| {
        reared.shifted((0, 0.6 * way, 0)).head_angles((27, 5.0 * way, 9.0 * way)).flutter(1.5 * way)
    };
    vec![
        gathered,
        gathered.lerp(reared, 0.6),
        reared,
        shaking(1.0),
        shaking(-1.0),
        reared.lerp(standing(), 0.6),
    ]
}

pub(super) fn pounce() -> Vec<Pose> {
    let flying = standing().wind(1).effort(1);
    let rising =
        flying.body((0, -7, 22), (-40, 0, 0)).feet((-7, -21, 5), (7, -18, 3)).both_hands((17, 22, 44));
    let soaring =
        flying.body((0, -9, 24), (-66, 0, 0)).feet((-8, -28, 20), (8, -27, 16)).both_hands((21, 29, 36));
    let diving =
        flying.body((0, -9, 26), (-80, 0, 0)).feet((-9, -21, 21), (9, -17, 16)).both_hands((15, 28, 17));
    let landed = crouching().shifted((0, 3, 0)).both_hands((18, 21, 7)).effort(0.6).wind(0.5);
    vec![
        crouching().effort(0.3),
        rising.head_angles((22, 0, 0)),
        soaring.flutter(1),
        diving.head_angles((3, 0, 0)).flutter(2),
        landed,
    ]
}

pub(super) fn ray() -> Vec<Pose> {
    cycle(4, |angle| {
        let (sin, cos) = angle.sin_cos();
        let braced = standing()
            .body((0, -7, 18), (-30, 0, 0))
            .feet((-12, -11, 2.2), (12, 2, 2.2))
            .both_hands((26, -3, 21));
        braced
            .shifted((0.4 * sin, 0.6 * cos, 0))
            .head_angles((10, 0, 0))
            .effort(0.45)
            .glow(1.85 + 0.2 * cos)
            .flutter(angle)
            .wind(0.8)
    })
}

pub(super) fn shut() -> Vec<Pose> {
    cycle(4, |angle| {
        let breath = angle.sin();
        let curled = crouching().body((0, -8, 10.5 + 0.5 * breath), (-56.0 + 2.5 * breath, 0, 0));
        curled.both_hands((15, 17, 5)).head_angles((4, 0, 0)).effort(0).glow(0).flutter(0.5 * angle.cos())
    })
}

pub(super) fn eat() -> Vec<Pose> {
    let bite = crouching().body((0, -9, 16), (-76, 0, 0)).both_hands((11, 21, 8));
    let tear = bite.body((0, -10, 15), (-52, 0, 8)).hands((-11, 21, 8), (9, 20, 14));
    vec![
        bite.lerp(tear, 0.35).head_angles((2, 0, 0)).effort(1),
        bite.head_angles((-22, 0, 0)).effort(0.1).flutter(1.6),
        bite.lerp(tear, 0.6).head_angles((-4, -14, 20)).effort(0).flutter(3.1),
        tear.head_angles((24, 6, -6)).effort(0.45).flutter(4.7),
    ]
}

fn reeling() -> Pose {
    let thrown_back = standing().body((0, -8, 20), (4, -6, 14)).hands((-23, 4, 31), (15, 10, 34));
    thrown_back.head_angles((30, -12, 16)).effort(0.8).glow(0.55)
}

pub(super) fn hurt() -> Vec<Pose> {
    vec![reeling(), reeling().lerp(standing(), 0.5)]
}

/// It howls, sinks to its knees and falls on its face.
pub(super) fn death() -> Vec<Pose> {
    let howling = reeling()
        .body((0, -7, 21), (14, 4, -6))
        .hands((-24, 0, 50), (26, 2, 42))
        .head_angles((52, 0, 0))
        .effort(1.1)
        .glow(1.6);
    let kneeling =
        standing().body((0, -7, 12.5), (-8, 0, 0)).feet((-8, -17, 3), (8, -16, 3)).both_hands((19, 1, 11));
    let kneeling = kneeling.head_angles((22, 12, 0)).effort(0.7).glow(0.7);
    let lying = kneeling
        .body((0, -9, 5), (-88, 0, 0))
        .feet((-13, -27, 3), (9, -29, 3))
        .hands((-25, 22, 3), (25, -5, 3));
    let lying = lying.head_angles((24, 16, 24)).effort(0.5).glow(0).flutter(4);
    vec![
        reeling(),
        howling,
        howling.lerp(kneeling, 0.6),
        kneeling,
        kneeling.lerp(lying, 0.35).glow(0.6),
        kneeling.lerp(lying, 0.8).glow(0.5),
        lying.body((0, -9, 5.5), (-83, 0, 0)).glow(0.35),
        lying,
    ]
}
