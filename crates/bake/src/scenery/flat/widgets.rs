//! Panels, buttons and pointers.

use glam::{Vec2, ivec2, vec2};

use super::canvas::{FlatCanvas, Fragment};
use super::shape::*;
use super::{centred_sheet, ui_sheet};
use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};
use crate::scenery::noise_2d::white_noise;

const PIECE: u32 = 8;

/// One pixel-wide ring of a border: its ramp, then its tone on the lit and on the shaded sides.
type Ring = (ColorRamp, f32, f32);
const KEYLINE: Ring = (Void, 0.0, 0.0);

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        nine_slice("ui/panel", panel),
        nine_slice("ui/inset", |canvas| {
            plate(canvas, &[KEYLINE, (Gold, 0.3, 0.45), KEYLINE], Fragment::new(Void, 0.62))
        }),
        nine_slice("ui/button", |canvas| {
            plate(canvas, &[KEYLINE, (Gold, 0.5, 0.3), (Stone, 0.5, 0.05)], Fragment::new(Stone, 0.2));
        }),
        nine_slice("ui/button_hover", |canvas| {
            plate(
                canvas,
                &[KEYLINE, (Gold, 0.8, 0.6), (Hide, 0.5, 0.05), (Hide, 0.35, 0.2)],
                Fragment::new(Hide, 0.2),
            );
        }),
        nine_slice("ui/button_down", |canvas| {
            plate(
                canvas,
                &[KEYLINE, (Gold, 0.45, 0.7), (Void, 0.0, 1.0), (Void, 0.5, 1.0)],
                Fragment::new(Hide, 0.05),
            );
        }),
        ui_sheet("ui/knob", (10, 14), 2, knob),
        ui_sheet("ui/check", (14, 14), 2, check),
        ui_sheet("ui/arrow", (12, 12), 4, |canvas, way| {
            let head = polygon(&[(3.6, 0.0), (-3.0, -5.2), (-3.0, 5.2)]);
            canvas.fill_shaded(Gold, 0.72, &head.rotated([180, 0, 270, 90][way as usize]));
        }),
        ui_sheet("ui/cursor", (18, 20), 1, |canvas, _| canvas.at((-9, -10), 1, claw_pointer)),
        centred_sheet("ui/eye_cursor", (21, 21), 1, |canvas, _| eye_pointer(canvas)),
    ]
}

/// Cuts a drawing of three pieces by three into frames, in reading order.
fn nine_slice(name: &str, draw: fn(&mut FlatCanvas)) -> BakeJob {
    ui_sheet(name, (PIECE, PIECE), 9, move |canvas, piece| {
        let mut whole = FlatCanvas::new(3 * PIECE, 3 * PIECE);
        draw(&mut whole);
        *canvas = whole.crop(piece % 3 * PIECE, piece / 3 * PIECE, PIECE, PIECE);
    })
}

/// Fills the canvas with `face` inside `rings`, outermost first, and clips the corners.
fn plate(canvas: &mut FlatCanvas, rings: &[Ring], face: Fragment) {
    let half = vec2(canvas.width as f32, canvas.height as f32) / 2.0;
    canvas.shade(|at, _| {
        let inward = (half - at.abs()).floor();
        let ring = inward.min_element().min(inward.element_sum() - 2.0);
        let lit = if inward.x < inward.y { at.x < 0.0 } else { at.y < 0.0 };
        let border = |&(ramp, light, shade): &Ring| Fragment::new(ramp, if lit { light } else { shade });
        (ring >= 0.0).then(|| rings.get(ring as usize).map_or(face, border))
    });
}

fn panel(canvas: &mut FlatCanvas) {
    let rings = [
        KEYLINE,
        (Gold, 0.75, 0.45),
        (Gold, 0.45, 0.2),
        KEYLINE,
        (Stone, 0.35, 0.2),
        (Stone, 0.2, 0.2),
        KEYLINE,
    ];
    plate(canvas, &rings, Fragment::new(Void, 0.8));
    let fleck = |at: Vec2| white_noise(at.floor().as_ivec2() & ivec2(7, 7), 2) > 0.6;
    canvas.shade(|at, under| {
        under.map(|fragment| {
            if fragment.ramp == Void && fleck(at) {
                Fragment { tone: fragment.tone - 0.14, ..fragment }
            } else {
                fragment
            }
        })
    });
    for y in [-8.5, 8.5] {
        canvas.fill_shaded(Gold, 0.72, &disc((8.5, y), 2.6).mirrored());
        canvas.fill_flat(Red, 0.55, &disc((8.5, y), 1).mirrored());
    }
}

fn knob(canvas: &mut FlatCanvas, hovered: u32) {
    let lift = 0.2 * hovered as f32;
    canvas.fill_bevelled(Gold, 0.62 + lift, 2.0, &rect((0, 0), (2, 4)).dilated(2));
    canvas.fill_flat(Red, 0.45 + lift, &rect((0, 0), (1, 3)));
}

fn check(canvas: &mut FlatCanvas, on: u32) {
    plate(canvas, &[KEYLINE, (Gold, 0.45, 0.6), KEYLINE], Fragment::new(Void, 0.8));
    if on == 1 {
        canvas.fill_shaded(Gold, 0.92, &line(&[(-3.5, 0.0), (-1.0, 3.0), (4.5, -4.5)], 1.4, 1));
    }
}

fn claw_pointer(canvas: &mut FlatCanvas) {
    canvas.fill_shaded(Hide, 0.7, &line(&[(8, 10), (12, 16)], 2.4, 2.6));
    let talon = polygon(&[(0.6, 0.6), (8.0, 3.4), (14.6, 9.6), (7.6, 9.4), (3.6, 15.6), (2.6, 7.0)]);
    canvas.fill_bevelled(Bone, 0.84, 2.4, &talon);
    canvas.fill_shaded(Gold, 0.72, &disc((8, 10), 1.6));
}

fn eye_pointer(canvas: &mut FlatCanvas) {
    let ticks = line(&[(0, 7), (0, 9)], 0.6, 0.6);
    let sight = almond((0, 0), (8.6, 4.4)).stroke(0.6).union(ticks.clone().rotated(180)).union(ticks);
    canvas.outline(Fire, &sight);
    canvas.fill_flat(Fire, 0.8, &sight);
    canvas.fill_glow_outlined(Fire, &disc((0, 0), 1.2));
}
