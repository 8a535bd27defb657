//! What portraits share: inks, noses, ears and creases, and the eyes, brows and mouths that move.

use glam::{Vec2, vec2};

use super::{Expression, PortraitMood};
use crate::cel::{BASE, CelCanvas, DEEP, Inks, LIGHT, LINE, SHADE, lock, pen};
use crate::palette::ColorRamp::*;
use crate::scenery::flat::shape::{Sdf2d, ToVec2, disc, oval, rect};

pub(super) const WHITE: Inks = Inks([(Wool, 0), (Wool, 2), (Wool, 4), (Wool, 6), (Steel, 6)]);
pub(super) const BLACK: Inks = Inks([(Void, 0), (Void, 3), (Void, 5), (Void, 6), (Hide, 2)]);
pub(super) const FAIR: Inks = Inks([(Mane, 2), (Mane, 4), (Dusk, 4), (Red, 6), (Dusk, 6)]);
pub(super) const BLUSH: Inks = Inks([(Mane, 2), (Mane, 4), (Red, 4), (Red, 5), (Red, 6)]);
pub(super) const IRON: Inks = Inks::of(Steel, 4);
pub(super) const BRASS: Inks = Inks::of(Gold, 4);
pub(super) const LINEN: Inks = Inks([(Wool, 0), (Wool, 2), (Wool, 3), (Wool, 5), (Wool, 6)]);
pub(super) const SCARLET: Inks = Inks::of(Red, 3);
const GULLET: Inks = Inks::of(Red, 4);

type PixelPath<'a> = &'a [(i32, i32)];

/// Thin lines on what is painted in `inks`: wrinkles, folds and strands.
pub(super) fn creases(canvas: &mut CelCanvas, inks: Inks, level: u8, lines: &[PixelPath]) {
    canvas.mark(inks, level, &Sdf2d::union_all(lines.iter().map(|points| pen(points))));
}

pub(super) fn dots(points: PixelPath, radius: f32) -> Sdf2d {
    Sdf2d::union_all(points.iter().map(|&at| disc(at, radius)))
}

/// A nose of this radius, whose far side and underside are drawn.
pub(super) fn nose(canvas: &mut CelCanvas, skin: Inks, (x, y): (i32, i32), radius: i32) {
    let ball = oval((x, y), (radius as f32 + 0.4, radius as f32 * 0.8 + 0.4));
    canvas.mark(skin, SHADE, &lock(&[(x - 1, y - 2 * radius - 2), (x + radius - 1, y - 1)], 0.6, 1.2));
    canvas.mark(skin, SHADE, &ball.clone().translated((1, 2)));
    canvas.mark(skin, DEEP, &ball.clone().translated((1, 1)));
    canvas.mark(skin, BASE, &ball);
    canvas.mark(skin, LIGHT, &oval((x - 1, y - 1), (radius as f32 * 0.4, 0.9)));
}

pub(super) fn ear(canvas: &mut CelCanvas, skin: Inks, (x, y): (i32, i32), radius: i32) {
    canvas.part(skin, 0, &oval((x, y), (radius as f32 * 0.75, radius as f32 + 0.4)));
    creases(canvas, skin, DEEP, &[&[(x + 1, y - radius / 2), (x - 2, y - 1), (x + 1, y + radius / 2)]]);
}

#[derive(Clone, Copy)]
pub(super) struct DrawnEye {
    pub at: Vec2,
    pub radii: Vec2,
    /// The sign of x toward the nose, or 0 for the only eye.
    pub inward: f32,
    /// The part of the eye that the lid covers when calm.
    pub droop: f32,
    pub iris: Inks,
    pub iris_radius: f32,
    pub is_slit: bool,
}

impl DrawnEye {
    /// The near eye and the far one, which is narrower.
    pub fn pair(near: (i32, i32), gap: i32, radii: impl ToVec2, droop: f32, iris: Inks) -> [Self; 2] {
        let (at, radii) = (near.to_vec2(), radii.to_vec2());
        let near =
            Self { at, radii, inward: 1.0, droop, iris, iris_radius: 0.72 * radii.y + 0.3, is_slit: false };
        [near, Self { at: at + vec2(gap as f32, 0.0), radii: radii - vec2(0.9, 0.0), inward: -1.0, ..near }]
    }

    /// How far toward the nose a point is, in half-widths. On the only eye, that is its middle.
    fn toward_nose(self, x: f32) -> f32 {
        let across = (x - self.at.x) / self.radii.x;
        if self.inward == 0.0 { 0.6 - 1.6 * across.abs() } else { across * self.inward }
    }

    pub fn draw(self, canvas: &mut CelCanvas, skin: Inks, face: Expression) {
        let Self { at, mut radii, .. } = self;
        let (droop, slant, squint) = match face.feeling {
            PortraitMood::Calm => (self.droop, 0.0, 0.08),
            PortraitMood::Glad => (self.droop * 0.4, 0.0, 0.34),
            PortraitMood::Cross => (0.2 + self.droop * 0.5, 0.42, 0.14),
            PortraitMood::Sad => (0.22 + self.droop * 0.4, -0.4, 0.0),
            PortraitMood::Shocked => (0.0, 0.0, 0.0),
        };
        radii.y += f32::from(face.feeling == PortraitMood::Shocked);
        let socket = oval(at, radii);
        canvas.mark(skin, SHADE, &oval(at - vec2(0.0, 1.2), radii + vec2(1.0, 0.8)));
        if face.is_blinking {
            let bow = if face.feeling == PortraitMood::Glad { -2.5 } else { 2.5 };
            let lashes =
                [vec2(-radii.x, 1.0), vec2(0.0, 1.0 + bow), vec2(radii.x, 1.0)].map(|point| at + point);
            return canvas.flat(skin, LINE, &lock(&lashes, 0.8, 0.8));
        }
        let lids = Sdf2d::new(move |point| {
            let upper = at.y + radii.y * (2.0 * droop - 1.0 + slant * self.toward_nose(point.x));
            let arch = ((point.x - at.x) / radii.x).powi(2) * squint;
            (upper - point.y).max(point.y - at.y - radii.y * (1.0 - 2.0 * squint + 1.5 * arch))
        });
        let open = socket.intersect(lids);
        let inside = |shape: Sdf2d| shape.intersect(open.clone());
        let lashes = [(0.0, -1.0), (-self.inward, -1.0), (-self.inward, -2.0), (self.inward, 0.0)];
        canvas.flat(skin, DEEP, &open.clone().translated((0, 1)));
        canvas.flat(skin, LINE, &Sdf2d::union_all(lashes.map(|by| open.clone().translated(by))));
        canvas.flat(WHITE, BASE, &open);
        let under_lid = open.clone().subtract(open.clone().translated((0, 1)));
        canvas.mark(WHITE, SHADE, &under_lid);
        let radius = self.iris_radius * if face.feeling == PortraitMood::Shocked { 0.62 } else { 1.0 };
        let gaze = at + if face.feeling == PortraitMood::Sad { vec2(0.0, 1.0) } else { vec2(1.0, 0.0) };
        canvas.flat(self.iris, DEEP, &inside(disc(gaze, radius)));
        canvas.mark(self.iris, BASE, &disc(gaze + vec2(0.0, 1.0), radius - 0.9));
        canvas.mark(self.iris, LIGHT, &oval(gaze + vec2(0.0, radius * 0.7), (radius * 0.55, radius * 0.3)));
        let pupil = if self.is_slit { vec2(0.22, 0.85) } else { vec2(0.45, 0.55) };
        canvas.flat(BLACK, LINE, &inside(oval(gaze, pupil * radius)));
        let glint = (gaze + vec2(-0.45, -0.3 + droop * 0.5) * radius).round();
        canvas.flat(WHITE, LIGHT, &inside(disc(glint, 0.2 * radius)));
    }

    /// `weight` is the half-width at the end by the nose.
    pub fn brow(self, face: Expression, height: f32, weight: f32) -> Sdf2d {
        let [inner, middle, outer] = match face.feeling {
            PortraitMood::Calm => [0.5, -1.5, 0.5],
            PortraitMood::Glad => [-1.0, -3.5, 0.0],
            PortraitMood::Cross => [4.5, 1.0, -1.5],
            PortraitMood::Sad => [-3.0, 0.0, 3.0],
            PortraitMood::Shocked => [-3.5, -6.0, -2.0],
        };
        let top = self.at.y - self.radii.y - height - f32::from(face.jaw == 2);
        let point = |along: f32, down: f32| vec2(self.at.x + along * self.inward * self.radii.x, top + down);
        lock(&[point(0.9, inner), point(-0.2, middle), point(-1.3, outer)], weight, 0.5 * weight)
    }
}

#[derive(Clone, Copy)]
pub(super) struct DrawnMouth {
    pub at: (i32, i32),
    pub half_width: f32,
    /// How far its corners turn up when calm, and how much higher the far one is.
    pub smile: f32,
    pub smirk: f32,
    /// How far it opens, as a multiple of a human's.
    pub gape: f32,
    pub teeth: DrawnTeeth,
}

#[derive(Clone, Copy)]
pub(super) enum DrawnTeeth {
    Even,
    /// One is missing at the front.
    Gappy,
    /// Points this many pixels apart, which show even when the mouth is shut.
    Fangs(f32),
}

impl DrawnMouth {
    pub fn human(at: (i32, i32), half_width: f32, smile: f32, smirk: f32) -> Self {
        Self { at, half_width, smile, smirk, gape: 1.0, teeth: DrawnTeeth::Even }
    }

    pub fn draw(self, canvas: &mut CelCanvas, skin: Inks, face: Expression) {
        let (smile, widen, parted) = match face.feeling {
            PortraitMood::Calm => (self.smile, 1.0, 0.0),
            PortraitMood::Glad => (3.0 + self.smile.max(0.0) * 0.5, 1.2, 4.0),
            PortraitMood::Cross => (-2.0, 1.0, 0.0),
            PortraitMood::Sad => (-2.8, 0.8, 0.0),
            PortraitMood::Shocked => (-1.5, 0.6, 4.0),
        };
        let is_grin = matches!(self.teeth, DrawnTeeth::Fangs(_));
        let open = (parted + face.jaw as f32 * if parted > 0.0 { 1.5 } else { 3.0 })
            .max(2.6 * f32::from(is_grin))
            * self.gape;
        let (at, half) = (self.at.to_vec2(), self.half_width * widen - 0.5 * face.jaw as f32);
        let smirk =
            if matches!(face.feeling, PortraitMood::Calm | PortraitMood::Glad) { self.smirk } else { 0.0 };
        let lip = move |x: f32| {
            let across = (x - at.x) / half;
            at.y - smile * (across * across - 0.4) - smirk * across - 0.2 * open
        };
        let depth = move |x: f32| open * (1.0 - ((x - at.x) / half).powi(2)).max(0.0).powf(0.6);
        let lips = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|across| at.x + across * half).map(|x| vec2(x, lip(x)));
        canvas.mark(skin, SHADE, &oval((at.x + 0.5, lip(at.x) + open + 3.0), (0.5 * half, 1.1)));
        canvas.flat(skin, LINE, &pen(&lips));
        if smile > 0.0 {
            [lips[0], lips[4]].iter().for_each(|&corner| canvas.mark(skin, DEEP, &rect(corner, (0.6, 1.4))));
        }
        if open == 0.0 {
            return;
        }
        let hole = Sdf2d::new(move |point| {
            let below = point.y - lip(point.x);
            (0.2 - below).max(below - depth(point.x)).max((point.x - at.x).abs() - half)
        });
        let inside = |shape: Sdf2d| shape.intersect(hole.clone());
        canvas.flat(
            skin,
            LINE,
            &Sdf2d::union_all([(0, 1), (0, -1), (1, 0), (-1, 0)].map(|by| hole.clone().translated(by))),
        );
        canvas.flat(GULLET, LINE, &hole);
        if open > 4.5 {
            canvas.flat(
                GULLET,
                BASE,
                &inside(oval((at.x + 1.0, lip(at.x) + open), (0.6 * half, 0.36 * open))),
            );
        }
        let teeth = Sdf2d::new(move |point| {
            let (below, across) = (point.y - lip(point.x), point.x - at.x);
            match self.teeth {
                DrawnTeeth::Gappy if (0.0..2.0).contains(&across) => 1.0,
                DrawnTeeth::Even | DrawnTeeth::Gappy => below - (open * 0.45).min(2.2),
                DrawnTeeth::Fangs(pitch) => {
                    let point_of = 2.0 * (across / pitch - (across / pitch).round()).abs();
                    let (upper, lower) =
                        (0.95 * pitch * (1.0 - 1.25 * point_of), 0.9 * pitch * (point_of - 0.55));
                    (below - upper).min(depth(point.x) - below - lower)
                }
            }
        });
        canvas.flat(WHITE, BASE, &inside(teeth));
    }
}
