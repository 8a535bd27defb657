//! The pieces of the bar along the bottom of the screen.

use glam::{Vec2, ivec2, vec2};

use super::canvas::{FlatCanvas, Fragment};
use super::shape::*;
use super::symbols::crescent;
use super::ui_sheet;
use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};
use crate::scenery::noise_2d::{dither, noise_2d, tiling_noise_2d, white_noise};

const ORB_CELL: (u32, u32) = (72, 60);
const GLASS_RADIUS: f32 = 23.0;
const DIAL_CELL: (u32, u32) = (56, 56);
const SKY_RADIUS: f32 = 22.0;
const SKY_FRAMES: u32 = 16;

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        ui_sheet("hud/bar", (32, 32), 4, bar),
        ui_sheet("hud/orb_frame", ORB_CELL, 1, |canvas, _| orb_frame(canvas)),
        ui_sheet("hud/orb_health", ORB_CELL, 1, |canvas, _| glass(canvas, Red, 0.5, 0.13)),
        ui_sheet("hud/orb_fury", ORB_CELL, 1, |canvas, _| glass(canvas, Hide, 0.44, 0.15)),
        ui_sheet("hud/orb_empty", ORB_CELL, 1, |canvas, _| glass(canvas, Steel, 0.1, 0.02)),
        ui_sheet("hud/dial_frame", DIAL_CELL, 1, |canvas, _| dial_frame(canvas)),
        ui_sheet("hud/dial_sky", DIAL_CELL, SKY_FRAMES, sky),
        ui_sheet("hud/sun", (14, 14), 1, |canvas, _| sun(canvas)),
        ui_sheet("hud/moon", (14, 14), 1, |canvas, _| canvas.at((0, 0), 0.62, crescent)),
        ui_sheet("hud/slot", (26, 26), 3, slot),
    ]
}

fn bar(canvas: &mut FlatCanvas, variant: u32) {
    canvas.shade(|_, _| Some(Fragment::new(Void, 0.3)));
    let joint = [0, -4, 5, 2][variant as usize];
    // The lower course runs off both sides, where it meets the same stone in any neighbour.
    for (left, right, y) in [(-16, 16, -4.5), (-40, joint, 9.5), (joint, 40, 9.5)] {
        let stone =
            rect(((left + right) as f32 / 2.0, y), ((right - left) as f32 / 2.0 - 2.0, 5)).dilated(1.2);
        canvas.fill_bevelled(Stone, 0.24, 1.2, &stone);
    }
    let wear =
        |at: Vec2| 0.05 * tiling_noise_2d(at, vec2(4.0, 3.0), ivec2(32, 32), variant) + 0.03 * dither(at);
    canvas.shade(|at, under| under.map(|fragment| Fragment { tone: fragment.tone + wear(at), ..fragment }));
    for (row, tone) in [0.0, 0.8, 0.55, 0.3, 0.0].into_iter().enumerate() {
        canvas.fill_flat(Gold, tone, &rect((0, row as f32 - 15.5), (16, 0.5)));
    }
    canvas.fill_shaded(Gold, 0.7, &disc((0, -13.5), 1.6));
}

fn studded_ring(canvas: &mut FlatCanvas, inner: f32) {
    canvas.fill_shaded(Gold, 0.42, &disc((0, 0), inner + 1.7).stroke(1.9));
    for index in 0..16 {
        canvas.fill_shaded(Gold, 0.76, &disc(polar(index as f32 * 22.5, inner + 2.2).round(), 1.7));
    }
}

fn orb_frame(canvas: &mut FlatCanvas) {
    studded_ring(canvas, GLASS_RADIUS);
    let tusk = curve(&[(10, 29), (24, 23), (32, 8), (33, -7), (28, -20)], 5, 0.5);
    canvas.fill_shaded(Bone, 0.72, &tusk.clone().mirrored());
    for degrees in [8, 24, 38] {
        canvas.tint(
            -0.17,
            &line(&[polar(degrees, 29), polar(degrees + 3, 38)], 0.55, 0.55)
                .intersect(tusk.clone())
                .mirrored(),
        );
    }
    canvas.fill_bevelled(Gold, 0.56, 2.0, &polygon(&[(-13, 31), (-11, 25), (0, 22), (11, 25), (13, 31)]));
    canvas.fill_shaded(Red, 0.6, &oval((0, 27), (3, 2)));
}

/// A ball of swirling liquid, dark at its edge and with the light gathered opposite the glint.
fn glass(canvas: &mut FlatCanvas, ramp: ColorRamp, tone: f32, swirl: f32) {
    canvas.fill(&disc((0, 0), GLASS_RADIUS), |at| {
        let out = at.length() / GLASS_RADIUS;
        let stirred = polar(170.0 * out, 1).rotate(at);
        let eddies = noise_2d(stirred * vec2(0.6, 1.0), 5.0, 4) + 0.4 * noise_2d(stirred, 2.5, 5);
        let gathered = 0.24 * (1.0 - at.distance(vec2(5.0, 9.0)) / 17.0).max(0.0);
        Fragment::new(ramp, tone + swirl * eddies + gathered - 0.32 * out.powi(4) + 0.06 * dither(at))
    });
    canvas.tint(0.22, &tapered_arc(19.5, 15, 95, 1.1));
    canvas.tint(0.2, &tapered_arc(17, 185, 285, 3.2));
    canvas.fill_flat(Steel, 0.55 + tone, &tapered_arc(17, 212, 252, 1.7));
}

fn dial_frame(canvas: &mut FlatCanvas) {
    let window = disc((0, 0), SKY_RADIUS + 1.0);
    canvas.fill_flat(Pine, 0.75, &oval((-11, 22), (22, 13)).intersect(window.clone()));
    canvas.fill_flat(Pine, 0.6, &oval((13, 24), (24, 12)).intersect(window));
    for (x, top) in [(-13, 2), (-6, 8), (12, 0)] {
        for (drop, half) in [(8, 6.6), (4, 5.2), (0, 3.6)] {
            let bough =
                polygon(&[(0.0, 0.0), (half, 6.0), (-half, 6.0)]).translated((x as f32 + 0.5, top + drop));
            canvas.fill(&bough, |at| Fragment::new(Pine, if at.x < x as f32 + 0.5 { 0.3 } else { 0.1 }));
        }
    }
    studded_ring(canvas, SKY_RADIUS);
}

fn sky(canvas: &mut FlatCanvas, frame: u32) {
    let hour = frame as f32 / (SKY_FRAMES - 1) as f32;
    canvas.fill(&disc((0, 0), SKY_RADIUS), |at| {
        let low = ((at.y + SKY_RADIUS) / 34.0).min(1.0) + 0.14 * dither(at);
        let wisp = noise_2d(vec2(at.x * 0.25 + hour * 6.0, at.y), 2.6, 8) > 0.55;
        let starlight = white_noise(at.floor().as_ivec2(), 9);
        // Sunset spreads up from the horizon, and the night comes down from above to end it.
        if hour > 0.6 && starlight > 1.0 - 0.1 * (hour - 0.6) && low < hour {
            Fragment::new(Blue, 1.0)
        } else if hour < 0.5 - 0.24 * low {
            Fragment::new(Blue, 0.55 + 0.26 * low - 0.9 * hour * (1.0 - low) + if wisp { 0.25 } else { 0.0 })
        } else if hour < 0.68 + 0.16 * low {
            Fragment::new(Dusk, 1.3 + 0.62 * low - 2.15 * hour + if wisp { 0.13 } else { 0.0 })
        } else {
            Fragment::new(Blue, 0.06 + 0.26 * low)
        }
    });
}

fn sun(canvas: &mut FlatCanvas) {
    canvas.fill_flat(Fire, 0.6, &star((0, 0), 8, 7.8, 4.4));
    canvas.fill(&disc((0, 0), 4.4), |at| Fragment::new(Fire, 1.1 - at.length() / 14.0));
}

fn slot(canvas: &mut FlatCanvas, state: u32) {
    let (rim, ramp, depth) = [(0.42, Void, 0.95), (0.72, Hide, 0.34), (0.95, Mane, 0.66)][state as usize];
    let plate = rect((0, 0), (12, 12)).intersect(rect((0, 0), (16, 16)).rotated(45));
    canvas.fill_bevelled(Gold, rim, 1.5, &plate);
    canvas.fill_flat(Void, 0.0, &rect((0, 0), (10.5, 10.5)).intersect(plate.dilated(-1.5)));
    canvas.fill(&rect((0, 0), (10, 10)), |at| {
        Fragment::new(ramp, depth * (1.0 - at.length() / 20.0) + 0.06 * dither(at))
    });
}
