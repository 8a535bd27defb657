//! What surrounds or bars a doorway: its stone frame, and a seal of light.

use std::f32::consts::TAU;

use super::materials::ASHLAR;
use super::postprocess::{mirrored, painted};
use super::{ON_WALL, PIXEL_UP};
use crate::job::BakeJob;
use crate::model::Model;
use crate::noise::hash_2d;
use crate::palette::ColorRamp::Hex;
use crate::render::render;
use crate::scenery::flat::canvas::{FlatCanvas, Fragment};
use crate::scenery::flat::shape::{disc, line, polygon, rect};
use crate::scenery::flat::with_glow;
use crate::scenery::{TILE, loop_angle};
use crate::sprite::BakedSprite;

/// The middle of a jamb, which stands just outside the door's own archway.
const JAMB: f32 = TILE / 2.0 + 4.0;
const TOP: f32 = 64.0 * PIXEL_UP;

pub(super) fn jobs() -> Vec<BakeJob> {
    let arches = on_both_axes("arch", 2, |frame| render(&ON_WALL, |m| arch(m, frame == 1)));
    let seals = on_both_axes("seal", 4, |frame| painted(|canvas| seal(canvas, frame)));
    arches.into_iter().chain(seals.map(with_glow)).collect()
}

/// The sheets `NAME_x` and `NAME_y`, of something drawn along x.
pub(super) fn on_both_axes(
    name: &str,
    frames: u32,
    draw: impl Fn(u32) -> BakedSprite + Copy + Sync + 'static,
) -> [BakeJob; 2] {
    [
        BakeJob::sheet(format!("crypt/prop/{name}_x"), frames, 1, move |frame, _| draw(frame)),
        BakeJob::sheet(format!("crypt/prop/{name}_y"), frames, 1, move |frame, _| mirrored(&draw(frame))),
    ]
}

/// A door hides the far jamb and is hidden by the rest, so the rest has a frame of its own to draw over it.
fn arch(m: &mut Model, near_only: bool) {
    if near_only {
        m.hold_out(|m| jamb(m, -JAMB));
    } else {
        jamb(m, -JAMB);
    }
    jamb(m, JAMB);
    for x in [-1.0, 1.0] {
        m.cuboid(ASHLAR, (x * 18.5, 0, TOP - 3.0), (15, 7.6, 4.2)).round(1.1).bump(0.3, 0.35).tone(0.03);
    }
    m.cuboid(ASHLAR, (0, 0, TOP - 3.0), (4.4, 9, 5.6)).round(1.2).tone(0.12);
}

fn jamb(m: &mut Model, x: f32) {
    m.cuboid(ASHLAR, (x, 0, 6.5), (6.6, 8.4, 6.5)).round(1.2).tone(-0.04);
    for course in 0..5 {
        let (proud, tone) = (0.7 * (course % 2) as f32, m.random.between(-0.04, 0.06));
        m.cuboid(ASHLAR, (x, 0, 18.0 + 10.0 * course as f32), (5.0 + proud, 6.4 + proud, 4.9))
            .round(1.2)
            .bump(0.3, 0.35)
            .tone(tone);
    }
    m.cuboid(ASHLAR, (x, 0, TOP - 9.0), (6.8, 8.4, 1.9)).round(0.9).tone(0.08);
}

fn seal(canvas: &mut FlatCanvas, frame: u32) {
    let phase = loop_angle(frame, 4);
    canvas.fill(&rect((0, 2), (16, 30)), |at| {
        let fold = (at.x * 0.9 + 1.1 * (at.y * 0.13 + phase).sin()).sin();
        let strength = 0.42 + 0.2 * fold + 0.007 * at.y;
        Fragment::new(Hex, 0.1 + 0.8 * strength).with_opacity((strength * 6.0).round() / 6.0 + 0.15)
    });
    canvas.fill_flat(Hex, 0.8, &rect((0, 31), (16, 1)));
    for mote in 0..8 {
        let rise = (phase / TAU / 2.0 + 0.5 * hash_2d(mote, 1)).rem_euclid(0.5) * 60.0;
        for y in [28.0 - rise, -2.0 - rise] {
            canvas.fill_flat(Hex, 0.8, &rect((4.0 * mote as f32 - 14.5, y), (0.5, 1)));
        }
    }
    let lozenge = polygon(&[(0, -13), (8, 0), (0, 13), (-8, 0)]).stroke(0.7);
    let sign = lozenge.union(disc((0, 0), 2.4)).union(line(&[(0, -18), (0, 18)], 0.55, 0.55));
    canvas.fill(&sign.clone().dilated(1.2), |_| Fragment::new(Hex, 0.2).with_opacity(0.85));
    canvas.fill_flat(Hex, 0.86 + 0.1 * phase.sin(), &sign);
}
