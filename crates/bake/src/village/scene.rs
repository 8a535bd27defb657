//! The description of a scene: its model, its lights, and the named marks that the game looks up.
//!
//! The camera stands at the origin and looks along +y. A model turned by 180 degrees faces it.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::{Vec2, Vec3, Vec3A};
use serde_json::{Value, json};

use crate::material::Material;
use crate::model::Model;
use crate::transform::{Number, ToVec3, Transform, at, v3};

pub(super) const SIZE: (u32, u32) = (864, 400);
pub(super) const EYE: Vec3A = Vec3A::new(0.0, 0.0, 92.0);
const HORIZON: f32 = 196.0;
const FOCAL: f32 = 400.0;
pub(super) const FIRELIGHT: Vec3 = Vec3::new(2.0, 1.12, 0.36);

pub(super) fn project(point: impl ToVec3) -> Vec2 {
    let from_eye = point.to_vec3() - Vec3::from(EYE);
    Vec2::new(SIZE.0 as f32 / 2.0, HORIZON) + Vec2::new(from_eye.x, -from_eye.z) * FOCAL / from_eye.y
}

pub(super) fn ray_through(pixel: Vec2) -> Vec3A {
    Vec3A::new(pixel.x - SIZE.0 as f32 / 2.0, FOCAL, HORIZON - pixel.y).normalize()
}

/// Pixels to one unit of the model, at this distance.
pub(super) fn pixels_per_unit(distance: f32) -> f32 {
    FOCAL / distance
}

pub(super) struct SceneLight {
    pub at: Vec3A,
    pub radius: f32,
    pub colour: Vec3,
    pub casts_shadows: bool,
}

/// Something that can stand between a walker and the camera.
pub(super) struct Occluder {
    pub primitives: Range<usize>,
    /// Whether the ground that it hides may be walked on.
    pub can_be_passed: bool,
}

pub(super) struct PaintedScene {
    pub model: Model,
    pub ground: Material,
    /// Beyond this the ground falls away.
    pub ground_ends: f32,
    pub is_walkable: fn(f32, f32) -> bool,
    pub ambient: Vec3,
    /// Where the moon is. A scene without one is indoors, with no sky, sun or haze.
    pub moon: Option<Vec2>,
    pub lights: Vec<SceneLight>,
    pub occluders: Vec<Occluder>,
    pub marks: BTreeMap<&'static str, Value>,
    pub motions: Vec<Value>,
}

fn to_pixel(pixel: Vec2) -> [i32; 2] {
    pixel.round().as_ivec2().into()
}

/// A transform on the ground, rotated about z by `turn` degrees.
pub(super) fn on_ground(x: impl Number, y: impl Number, turn: impl Number, scale: impl Number) -> Transform {
    at((x, y, 0)).rz(turn).scaled(scale)
}

impl PaintedScene {
    pub fn new(seed: u64, ground: Material, ambient: Vec3, is_walkable: fn(f32, f32) -> bool) -> Self {
        let (lights, occluders, marks, motions) = Default::default();
        let model = Model::new(seed, [Vec3::X, Vec3::Z]);
        Self {
            model,
            ground,
            ground_ends: 3000.0,
            is_walkable,
            ambient,
            moon: None,
            lights,
            occluders,
            marks,
            motions,
        }
    }

    /// Adds an occluder that walkers may pass behind.
    pub fn prop(&mut self, transform: Transform, build: impl FnOnce(&mut Model)) -> Transform {
        self.occluder(transform, true, build)
    }

    /// Adds an occluder that is too large to walk behind, because a walker would be lost from view.
    pub fn building(&mut self, transform: Transform, build: impl FnOnce(&mut Model)) -> Transform {
        self.occluder(transform, false, build)
    }

    /// Adds geometry that is always behind every walker.
    pub fn backdrop(&mut self, transform: Transform, build: impl FnOnce(&mut Model)) -> Transform {
        self.model.within(transform, build);
        transform
    }

    fn occluder(
        &mut self,
        transform: Transform,
        can_be_passed: bool,
        build: impl FnOnce(&mut Model),
    ) -> Transform {
        let first = self.model.primitives().len();
        self.model.within(transform, build);
        self.occluders.push(Occluder { primitives: first..self.model.primitives().len(), can_be_passed });
        transform
    }

    /// Names an upright rectangle that rises from `foot`, and the point where a walker stands to use it.
    pub fn mark(
        &mut self,
        name: &'static str,
        foot: impl ToVec3,
        (half_width, height): (i32, i32),
        stand: impl ToVec3,
    ) {
        let [low, high] = [v3(-half_width, 0, height), v3(half_width, 0, 0)]
            .map(|corner| to_pixel(project(foot.to_vec3() + corner)));
        let area = [low[0], low[1], high[0] - low[0], high[1] - low[1]];
        self.marks
            .insert(name, json!({"area": area, "stand": to_pixel(project(stand.to_vec3().with_z(0.0)))}));
    }

    /// Marks a whole prop. A walker stands beside it, toward the middle of the scene, so as not to hide it.
    pub fn mark_prop(&mut self, name: &'static str, transform: Transform, size: (i32, i32)) {
        let aside = -transform.origin.x.signum() * (size.0 as f32 + 20.0);
        self.mark(name, transform.origin, size, transform.origin + v3(aside, -10, 0));
    }

    /// Marks a point on the ground.
    pub fn mark_point(&mut self, name: &'static str, x: i32, y: i32) {
        self.mark(name, (x, y, 0), (0, 0), (x, y, 0));
    }

    /// `kind` is `smoke`, `fire`, `water` or `lamp`. It is drawn just before whatever stands below it.
    pub fn motion(&mut self, kind: &str, origin: impl ToVec3, size: f32) {
        let origin = origin.to_vec3();
        let (percent, depth) = (100.0 * size * pixels_per_unit(origin.y), project((0, origin.y - 26.0, 0)).y);
        self.motions.push(json!({"kind": kind, "at": to_pixel(project(origin)), "size": percent as i32, "depth": depth as i32}));
    }

    pub fn light(&mut self, origin: impl ToVec3, radius: impl Number, colour: Vec3) {
        self.lights.push(SceneLight {
            at: origin.to_vec3().into(),
            radius: radius.to_f32(),
            colour,
            casts_shadows: true,
        });
    }

    /// Adds the light and the animation of a lantern or a candle.
    pub fn lamp(&mut self, origin: impl ToVec3, radius: impl Number) {
        self.light(origin.to_vec3() - Vec3::Z * 12.0, radius, FIRELIGHT);
        self.motion("lamp", origin, radius.to_f32() / 90.0);
    }

    pub fn fire(&mut self, origin: impl ToVec3, size: f32) {
        self.light(origin.to_vec3() + v3(0, -14, 16) * size, 110.0 * size, FIRELIGHT * v3(1.15, 0.95, 0.8));
        self.motion("fire", origin, size * 0.6);
    }
}
