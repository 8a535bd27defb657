//! The game's name in letters of carved bone, under the monster's eye.

use glam::{Vec2, vec2};

use super::canvas::{FlatCanvas, Fragment};
use super::shape::*;
use super::ui_sheet;
use crate::job::BakeJob;
use crate::palette::ColorRamp::*;
use crate::scenery::noise_2d::{dither, noise_2d};

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![ui_sheet("ui/logo", (296, 90), 1, |canvas, _| logo(canvas))]
}

/// An upright stroke with a thorn of a serif at each end.
fn stem(x: f32, top: f32, bottom: f32) -> Sdf2d {
    let side = [
        (0.0, top),
        (6.5, top - 1.0),
        (3.8, top + 5.0),
        (3.8, bottom - 5.0),
        (6.5, bottom + 1.0),
        (0.0, bottom),
    ];
    let outline: Vec<_> = side.into_iter().chain(side.into_iter().rev().map(|(x, y)| (-x, y))).collect();
    polygon(&outline).translated((x, 0))
}

/// A stroke that runs on below the line and ends in a point.
fn fang(points: &[(i32, i32)]) -> Sdf2d {
    curve(points, 4.6, 0.4)
}

/// Each letter about its own centre, 36 pixels tall, and where that centre lies in the word.
fn letters() -> [(Sdf2d, i32); 7] {
    let d_bowl = curve(&[(-17, -23), (8, -22), (21, -8), (21, 12), (6, 22), (-17, 23)], 3.4, 3.9);
    let d = stem(-17.0, -27.0, 26.0).union(d_bowl).union(fang(&[(-17, 20), (-17, 31), (-13, 36)]));
    let u =
        curve(&[(-10, -8), (-10, 12), (-4, 16), (4, 15), (9, 9)], 3.8, 2.4).union(stem(10.0, -18.0, 18.0));
    let s_spine =
        curve(&[(9, -12), (3, -17), (-9, -14), (-9, -4), (9, 3), (9, 14), (-3, 17), (-10, 11)], 3.3, 3.5);
    let s_tips = line(&[(9, -14), (10, -6)], 3.2, 0.4).union(line(&[(-10, 13), (-11, 5)], 3.2, 0.4));
    let k_arm = line(&[(-7, 2), (9, -16)], 2.4, 3).union(line(&[(4, -17), (14, -18)], 1.4, 0.8));
    let k = stem(-10.0, -18.0, 18.0).union(k_arm).union(fang(&[(-2, -1), (7, 10), (12, 22), (10, 33)]));
    let m = stem(15.0, -18.0, 18.0).union(line(&[(13, -15), (0, 9)], 3.6, 2.4)).mirrored();
    let a_legs = line(&[(0, -16), (11, 15)], 3, 3.8).union(line(&[(6, 18), (16, 18)], 1.2, 1)).mirrored();
    let w_half = line(&[(20, -21), (10, 15)], 4, 3.4).union(line(&[(10, 15), (0, -12)], 3, 3));
    let w_points = fang(&[(11, 10), (10, 24), (7, 35)]).union(fang(&[(19, -18), (23, -26), (20, -36)]));
    [
        (d, -119),
        (u.union(stem(-10.0, -18.0, 0.0).intersect(rect((0, -14), (30, 8)))), -73),
        (s_spine.union(s_tips), -40),
        (k, -8),
        (m.union(line(&[(0, 8), (0, 17)], 2.6, 0.3)), 33),
        (a_legs.union(rect((0, 7), (8, 1.8))), 74),
        (w_half.union(w_points).mirrored(), 113),
    ]
}

fn logo(canvas: &mut FlatCanvas) {
    let word = Sdf2d::union_all(letters().map(|(letter, x)| letter.translated((x, -2))));
    let chipped = Sdf2d::new(move |at| word.distance(at) + 0.45 * noise_2d(at, 3.0, 6));
    let eye = vec2(-118.0, -2.0);

    let backing = Sdf2d::union_all((0..4).map(|drop| chipped.clone().dilated(2.2).translated((0, drop))));
    canvas.shade(|at, _| {
        Some(Fragment::new(Void, 0.0).with_opacity(0.55 - 0.14 * backing.distance(at).max(0.0)))
    });
    canvas.fill_flat(Void, 0.0, &backing.union(oval(eye, (18, 22))));
    canvas.fill(&oval(eye, (18, 22)), |at| {
        Fragment::new(Hide, 0.52 - (at.y - eye.y).abs() / 46.0 + 0.06 * dither(at))
    });
    canvas.at(eye + vec2(2.0, 0.0), 1, burning_eye);
    for (drop, tone) in [(3, 0.2), (2, 0.35), (1, 0.35)] {
        canvas.fill_flat(Mane, tone, &chipped.clone().dilated(0.8).translated((0, drop)));
    }
    canvas.fill_bevelled(Bone, 0.8, 2.6, &chipped);
    canvas.shade(|at, under| {
        under.map(|fragment| {
            if fragment.ramp == Bone && chipped.distance(at) <= 0.0 { aged(at, fragment) } else { fragment }
        })
    });
}

/// Bone is cracked, turns to gold towards the foot of the letters and is bloody at the fangs.
fn aged(at: Vec2, fragment: Fragment) -> Fragment {
    let cracked = noise_2d(at, 9.0, 7).abs() < 0.04 && noise_2d(at, 7.0, 8) > 0.1;
    let tone = fragment.tone - if cracked { 0.25 } else { 0.0 };
    let streaks = noise_2d(vec2(at.x, 0.0), 2.0, 9);
    match at.y {
        y if y > 23.0 + 3.0 * streaks => Fragment::new(Red, tone - 0.2),
        y if y > 1.0 + 2.0 * streaks + 7.0 * dither(at) => Fragment::new(Gold, tone - y / 110.0),
        y => Fragment::new(Bone, tone - y / 300.0),
    }
}

fn burning_eye(canvas: &mut FlatCanvas) {
    let opening = almond((0, 0), (16.5, 10.5)).subtract(rect((0, -16.5), (30, 10.5)).rotated(11));
    canvas.fill_flat(Void, 0.0, &opening.clone().dilated(1.4));
    canvas.fill(&opening, |at| {
        let fibres = 0.1 * noise_2d(at.normalize_or_zero() * 9.0, 1.5, 3);
        Fragment::new(Fire, 1.08 - at.length() / 15.0 + fibres + at.y / 70.0)
    });
    canvas.fill_flat(Void, 0.0, &almond((0, 0), (7.5, 2.6)).rotated(90));
    canvas.fill_flat(Fire, 1.0, &disc((-4, -3), 1.6));
}
