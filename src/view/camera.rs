//! The camera that follows the monster, and the projection from the world to one frame.

use super::iso::{self, WorldPixel};
use crate::raster::NightVision;
use crate::sim::noise;
use crate::sim::skirmish::{Body, Point};

/// The fraction of the distance to its subject that the camera covers each tick.
const FOLLOW_RATE: f32 = 0.14;
const SHAKE_DECAY: f32 = 0.86;
/// The feet stand this far below the middle of the frame, which puts the chest there.
const CHEST_HEIGHT: i32 = 14;

#[derive(Debug, Clone)]
pub(crate) struct FollowCamera {
    at: WorldPixel,
    was: WorldPixel,
    /// In pixels.
    shake: f32,
    ticks: u32,
}

impl FollowCamera {
    pub fn on(subject: Point) -> Self {
        let at = iso::project(subject);
        Self { at, was: at, shake: 0.0, ticks: 0 }
    }

    pub fn follow(&mut self, subject: Point) {
        self.was = self.at;
        self.at = iso::lerp(self.at, iso::project(subject), FOLLOW_RATE);
        self.shake *= SHAKE_DECAY;
        self.ticks = self.ticks.wrapping_add(1);
    }

    pub fn shake(&mut self, pixels: f32) {
        self.shake = self.shake.max(pixels);
    }

    /// `blend` interpolates between the last two ticks, and `shake` scales the camera shake by the player's setting.
    pub fn projection(
        &self,
        subject: &Body,
        size: (i32, i32),
        blend: f32,
        shake: f32,
        vision: NightVision,
    ) -> Projection {
        let (subject, at) = (between(subject.was, subject.at, blend), iso::lerp(self.was, self.at, blend));
        // Rounding the gap, not the camera, keeps the subject from trembling by a pixel as the two move.
        let axis = |side: i32, subject: f32, at: f32, axis: i32| {
            let tremor = (noise::hash(self.ticks, axis, 0) % 201) as f32 / 100.0 - 1.0;
            side / 2 - round(subject) + round(subject - at + tremor * self.shake * shake)
        };
        let origin = (axis(size.0, subject.0, at.0, 0), axis(size.1, subject.1, at.1, 1) + CHEST_HEIGHT);
        Projection { origin, size, blend, vision }
    }
}

fn between(was: Point, at: Point, blend: f32) -> WorldPixel {
    iso::lerp(iso::project(was), iso::project(at), blend)
}

/// To the nearest pixel. `f32::round` is a library call on a plain x86-64, and this runs for every sprite.
pub(crate) fn round(value: f32) -> i32 {
    (value + 0.5_f32.copysign(value)) as i32
}

/// Maps the world to one frame. Input uses the last one drawn, so that a click hits what was on the screen.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Projection {
    /// Where the top corner of tile 0, 0 lies in the frame.
    pub origin: (i32, i32),
    pub size: (i32, i32),
    pub blend: f32,
    pub vision: NightVision,
}

impl Projection {
    pub fn frame_size(&self) -> (u32, u32) {
        (self.size.0.unsigned_abs(), self.size.1.unsigned_abs())
    }

    pub fn spot(&self, (right, down): WorldPixel) -> (i32, i32) {
        (round(right) + self.origin.0, round(down) + self.origin.1)
    }

    pub fn point(&self, point: Point) -> (i32, i32) {
        self.spot(iso::project(point))
    }

    /// Where something that moved in the last tick is drawn.
    pub fn moving(&self, was: Point, at: Point) -> (i32, i32) {
        self.spot(between(was, at, self.blend))
    }

    pub fn feet(&self, body: &Body) -> (i32, i32) {
        self.moving(body.was, body.at)
    }

    /// Whether something that reaches `margin` pixels from this spot can show in the frame.
    pub fn is_visible(&self, (x, y): (i32, i32), margin: i32) -> bool {
        (-margin..self.size.0 + margin).contains(&x) && (-margin..self.size.1 + margin).contains(&y)
    }

    /// The pixel of the unwarped picture that is shown at a pixel of the frame.
    pub fn unwarp(&self, (x, y): (i32, i32)) -> Option<(i32, i32)> {
        let (width, height) = self.frame_size();
        self.vision.source(x, y, width, height)
    }

    /// The approximate inverse of `unwarp`, found by fixed-point iteration.
    pub fn warp(&self, (x, y): (i32, i32)) -> Option<(i32, i32)> {
        (0..6).try_fold((x, y), |guess, _| {
            let shown = self.unwarp(guess)?;
            Some((guess.0 + (x - shown.0) * 2 / 3, guess.1 + (y - shown.1) * 2 / 3))
        })
    }

    /// The ground at a pixel of the unwarped picture.
    pub fn ground(&self, (x, y): (i32, i32)) -> Point {
        iso::unproject(((x - self.origin.0) as f32, (y - self.origin.1) as f32))
    }
}
