//! A scene before it is painted: its model, its lights, and the places in it that the game needs to know.
//!
//! The camera stands at the origin and looks along +y. A model turned by 180 degrees faces it.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::{Vec2, Vec3, Vec3A};
use serde_json::{Value, json};

use crate::material::Material;
use crate::model::Model;
use crate::space::{Number, Place, Xyz, at, v3};

pub(super) const SIZE: (u32, u32) = (864, 400);
pub(super) const EYE: Vec3A = Vec3A::new(0.0, 0.0, 92.0);
const HORIZON: f32 = 196.0;
const FOCAL: f32 = 400.0;
pub(super) const FIRELIGHT: Vec3 = Vec3::new(2.0, 1.12, 0.36);

pub(super) fn project(point: impl Xyz) -> Vec2 {
    let from_eye = point.xyz() - Vec3::from(EYE);
    Vec2::new(SIZE.0 as f32 / 2.0, HORIZON) + Vec2::new(from_eye.x, -from_eye.z) * FOCAL / from_eye.y
}

pub(super) fn ray_through(pixel: Vec2) -> Vec3A {
    Vec3A::new(pixel.x - SIZE.0 as f32 / 2.0, FOCAL, HORIZON - pixel.y).normalize()
}

/// Pixels to one unit of the model, at this distance.
pub(super) fn magnification(distance: f32) -> f32 {
    FOCAL / distance
}

pub(super) struct Lamp {
    pub at: Vec3A,
    pub reach: f32,
    pub colour: Vec3,
    pub casts_shadows: bool,
}

/// Something that can stand between a walker and the camera.
pub(super) struct Part {
    pub primitives: Range<usize>,
    /// Whether the ground that it hides may be walked on.
    pub can_be_passed: bool,
}

pub(super) struct Set {
    pub model: Model,
    pub ground: Material,
    /// Beyond this the ground falls away.
    pub ground_ends: f32,
    pub is_walkable: fn(f32, f32) -> bool,
    pub ambient: Vec3,
    /// Where the moon is. A scene without one is indoors, with no sky, sun or haze.
    pub moon: Option<Vec2>,
    pub lamps: Vec<Lamp>,
    pub parts: Vec<Part>,
    pub marks: BTreeMap<&'static str, Value>,
    pub motions: Vec<Value>,
}

fn whole(pixel: Vec2) -> [i32; 2] {
    pixel.round().as_ivec2().into()
}

/// On the ground, turned by so many degrees.
pub(super) fn site(x: impl Number, y: impl Number, turn: impl Number, scale: impl Number) -> Place {
    at((x, y, 0)).rz(turn).scaled(scale)
}

impl Set {
    pub fn new(seed: u64, ground: Material, ambient: Vec3, is_walkable: fn(f32, f32) -> bool) -> Self {
        let (lamps, parts, marks, motions) = Default::default();
        let model = Model::new(seed, [Vec3::X, Vec3::Z]);
        Self {
            model,
            ground,
            ground_ends: 3000.0,
            is_walkable,
            ambient,
            moon: None,
            lamps,
            parts,
            marks,
            motions,
        }
    }

    /// Something that walkers may pass behind.
    pub fn prop(&mut self, place: Place, build: impl FnOnce(&mut Model)) -> Place {
        self.part(place, true, build)
    }

    /// Something that hides walkers, and too much ground for them to be let behind it.
    pub fn building(&mut self, place: Place, build: impl FnOnce(&mut Model)) -> Place {
        self.part(place, false, build)
    }

    /// Something that is always behind everybody.
    pub fn backdrop(&mut self, place: Place, build: impl FnOnce(&mut Model)) -> Place {
        self.model.within(place, build);
        place
    }

    fn part(&mut self, place: Place, can_be_passed: bool, build: impl FnOnce(&mut Model)) -> Place {
        let first = self.model.primitives().len();
        self.model.within(place, build);
        self.parts.push(Part { primitives: first..self.model.primitives().len(), can_be_passed });
        place
    }

    /// Names an upright rectangle that rises from `foot`, and the spot to stand on to deal with it.
    pub fn mark(
        &mut self,
        name: &'static str,
        foot: impl Xyz,
        (half_width, height): (i32, i32),
        stand: impl Xyz,
    ) {
        let [low, high] = [v3(-half_width, 0, height), v3(half_width, 0, 0)]
            .map(|corner| whole(project(foot.xyz() + corner)));
        let area = [low[0], low[1], high[0] - low[0], high[1] - low[1]];
        self.marks.insert(name, json!({"area": area, "stand": whole(project(stand.xyz().with_z(0.0)))}));
    }

    /// Names a whole prop. One stands beside it, toward the middle of the scene, so as not to hide it.
    pub fn name(&mut self, name: &'static str, place: Place, size: (i32, i32)) {
        let aside = -place.origin.x.signum() * (size.0 as f32 + 20.0);
        self.mark(name, place.origin, size, place.origin + v3(aside, -10, 0));
    }

    /// Names a spot on the ground.
    pub fn station(&mut self, name: &'static str, x: i32, y: i32) {
        self.mark(name, (x, y, 0), (0, 0), (x, y, 0));
    }

    /// `kind` is `smoke`, `fire`, `water` or `lamp`. It is drawn just before whatever stands below it.
    pub fn motion(&mut self, kind: &str, origin: impl Xyz, size: f32) {
        let origin = origin.xyz();
        let (percent, depth) = (100.0 * size * magnification(origin.y), project((0, origin.y - 26.0, 0)).y);
        self.motions.push(json!({"kind": kind, "at": whole(project(origin)), "size": percent as i32, "depth": depth as i32}));
    }

    pub fn light(&mut self, origin: impl Xyz, reach: impl Number, colour: Vec3) {
        self.lamps.push(Lamp { at: origin.xyz().into(), reach: reach.real(), colour, casts_shadows: true });
    }

    /// A flame behind glass, or on a wick.
    pub fn lamp(&mut self, origin: impl Xyz, reach: impl Number) {
        self.light(origin.xyz() - Vec3::Z * 12.0, reach, FIRELIGHT);
        self.motion("lamp", origin, reach.real() / 90.0);
    }

    pub fn fire(&mut self, origin: impl Xyz, size: f32) {
        self.light(origin.xyz() + v3(0, -14, 16) * size, 110.0 * size, FIRELIGHT * v3(1.15, 0.95, 0.8));
        self.motion("fire", origin, size * 0.6);
    }
}
