//! The description of a scene: its camera, model and lights, its states, and the named marks that the game looks up.
//!
//! The camera stands over the origin and looks along +y. A model turned by 180 degrees faces it, and has its own +x
//! on the left of the picture.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3A};
use serde_json::{Value, json};

use super::sky::PaintedSky;
use crate::material::Material;
use crate::model::Model;
use crate::transform::{Number, ToVec3, Transform, at, v3};

pub(crate) const SIZE: (u32, u32) = (864, 400);
pub(crate) const FIRELIGHT: Vec3 = Vec3::new(2.0, 1.12, 0.36);
/// The gap between the actors of a staged scene, in pixels.
const STAGE_GAP: f32 = 66.0;

#[derive(Clone, Copy)]
pub(crate) struct SceneCamera {
    /// Its height over the ground.
    pub height: f32,
    /// The row of the picture that is level with it.
    pub horizon: f32,
    /// The distance at which one unit is one pixel.
    pub focal: f32,
}

impl SceneCamera {
    pub const OUTDOORS: Self = Self { height: 92.0, horizon: 196.0, focal: 400.0 };

    pub fn eye(self) -> Vec3A {
        Vec3A::Z * self.height
    }

    pub fn project(self, point: impl ToVec3) -> Vec2 {
        let point = point.to_vec3();
        Vec2::new(SIZE.0 as f32 / 2.0, self.horizon)
            + Vec2::new(point.x, self.height - point.z) * self.pixels_per_unit(point.y)
    }

    pub fn ray_through(self, pixel: Vec2) -> Vec3A {
        Vec3A::new(pixel.x - SIZE.0 as f32 / 2.0, self.focal, self.horizon - pixel.y).normalize()
    }

    pub fn pixels_per_unit(self, distance: f32) -> f32 {
        self.focal / distance.max(1.0)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct SceneLight {
    pub at: Vec3A,
    pub radius: f32,
    pub colour: Vec3,
    pub casts_shadows: bool,
}

/// A shaft of light that is seen in the air.
#[derive(Clone, Copy)]
pub(crate) struct LightShaft {
    pub from: Vec3,
    pub to: Vec3,
    pub radius: f32,
    /// What it adds to a pixel at its middle.
    pub colour: Vec3,
}

/// Something that can stand between a walker and the camera.
#[derive(Clone)]
pub(crate) struct Occluder {
    pub primitives: Range<usize>,
    pub origin: Vec3,
    /// Whether the ground that it hides may be walked on.
    pub can_be_passed: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct StateTiming {
    pub frames: u32,
    pub ticks_per_frame: u32,
    pub loops: bool,
}

impl StateTiming {
    /// A door's, which opens once.
    pub const SWING: Self = Self { frames: 4, ticks_per_frame: 7, loops: false };

    pub const fn looping(frames: u32, ticks_per_frame: u32) -> Self {
        Self { frames, ticks_per_frame, loops: true }
    }
}

/// It is told how far through its animation the frame is, from 0 to 1.
type SceneChange = dyn Fn(&mut PaintedScene, f32) + Send + Sync;

/// A change to the scene, which the game shows while its conditions hold.
#[derive(Clone)]
pub(crate) struct SceneState {
    pub name: &'static str,
    pub timing: StateTiming,
    pub change: Arc<SceneChange>,
}

#[derive(Clone)]
pub(crate) struct PaintedScene {
    pub camera: SceneCamera,
    pub model: Model,
    pub ground: Material,
    /// Beyond this the ground falls away.
    pub ground_ends: f32,
    pub is_walkable: fn(f32, f32) -> bool,
    /// Discs of ground where a state will stand, each with its radius.
    pub reserved: Vec<(Vec3, f32)>,
    /// The index of the first primitive that walkers pass through, which all the later ones are like.
    pub grass_from: Option<usize>,
    pub ambient: Vec3,
    /// A scene without one is indoors, with no sun.
    pub sky: Option<PaintedSky>,
    /// The colour of the air, and the distance at which it hides most of what is there.
    pub haze: Option<(Vec3, f32)>,
    /// Where the game draws the moon.
    pub moon: Option<[i32; 2]>,
    /// The share of each pixel's brightness that is left. It is for a state that puts the lights out.
    pub exposure: Option<fn(Vec2) -> f32>,
    pub lights: Vec<SceneLight>,
    pub shafts: Vec<LightShaft>,
    pub occluders: Vec<Occluder>,
    pub states: Vec<SceneState>,
    pub marks: BTreeMap<&'static str, Value>,
    pub motions: Vec<Value>,
}

fn to_pixel(pixel: Vec2) -> [i32; 2] {
    pixel.round().as_ivec2().into()
}

/// A transform on the ground, rotated about z by `turn` degrees.
pub(crate) fn on_ground(x: impl Number, y: impl Number, turn: impl Number, scale: impl Number) -> Transform {
    at((x, y, 0)).rz(turn).scaled(scale)
}

impl PaintedScene {
    pub fn new(seed: u64, ground: Material, ambient: Vec3, is_walkable: fn(f32, f32) -> bool) -> Self {
        let (reserved, lights, shafts, occluders, states, marks, motions) = Default::default();
        Self {
            camera: SceneCamera::OUTDOORS,
            model: Model::new(seed, [Vec3::X, Vec3::Z]),
            ground,
            ground_ends: 3000.0,
            is_walkable,
            reserved,
            grass_from: None,
            ambient,
            sky: None,
            haze: None,
            moon: None,
            exposure: None,
            lights,
            shafts,
            occluders,
            states,
            marks,
            motions,
        }
    }

    /// Puts the scene under a sky, and in its haze.
    pub fn set_sky(&mut self, sky: PaintedSky) {
        (self.sky, self.haze) = (Some(sky), Some((sky.haze(), 1450.0)));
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
        let primitives = first..self.model.primitives().len();
        self.occluders.push(Occluder { primitives, origin: transform.origin, can_be_passed });
        transform
    }

    pub fn state(&mut self, name: &'static str, change: impl Fn(&mut Self) + Send + Sync + 'static) {
        let timing = StateTiming { frames: 1, ticks_per_frame: 1, loops: false };
        self.animated_state(name, timing, move |scene, _| change(scene));
    }

    /// A state that only adds one occluder.
    pub fn state_prop(&mut self, name: &'static str, transform: Transform, build: fn(&mut Model)) {
        self.state(name, move |scene| _ = scene.prop(transform, build));
    }

    pub fn animated_state(
        &mut self,
        name: &'static str,
        timing: StateTiming,
        change: impl Fn(&mut Self, f32) + Send + Sync + 'static,
    ) {
        self.states.push(SceneState { name, timing, change: Arc::new(change) });
    }

    /// Keeps walkers off ground where a state will stand.
    pub fn reserve(&mut self, centre: impl ToVec3, radius: impl Number) {
        self.reserved.push((centre.to_vec3().with_z(0.0), radius.to_f32()));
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
            .map(|corner| to_pixel(self.camera.project(foot.to_vec3() + corner)));
        let area = [low[0], low[1], high[0] - low[0], high[1] - low[1]];
        let stand = to_pixel(self.camera.project(stand.to_vec3().with_z(0.0)));
        self.marks.insert(name, json!({"area": area, "stand": stand}));
    }

    /// Marks a whole prop. A walker stands beside it, toward the middle of the scene, so as not to hide it.
    pub fn mark_prop(&mut self, name: &'static str, transform: Transform, size: (i32, i32)) {
        let aside = -transform.origin.x.signum() * (size.0 as f32 + 20.0);
        self.mark(name, transform.origin, size, transform.origin + v3(aside, -10, 0));
    }

    /// Marks a point on the ground.
    pub fn mark_point(&mut self, name: &'static str, x: impl Number, y: impl Number) {
        self.mark(name, (x, y, 0), (0, 0), (x, y, 0));
    }

    /// Marks four places in a row for the actors of staged scenes, and returns the last.
    pub fn mark_stage(&mut self, x: i32, y: i32) -> Vec3 {
        let gap = STAGE_GAP / self.camera.pixels_per_unit(y as f32);
        for (name, place) in [("stage_a", -1.5), ("stage_b", -0.5), ("stage_c", 0.5), ("stage_d", 1.5)] {
            self.mark_point(name, x as f32 + place * gap, y);
        }
        v3(x as f32 + 1.5 * gap, y, 0)
    }

    /// `kind` is one of the game's `MotionKind`s. It is drawn just before whatever stands below it.
    pub fn motion(&mut self, kind: &str, origin: impl ToVec3, size: f32) {
        let (origin, camera) = (origin.to_vec3(), self.camera);
        let percent = 100.0 * size * camera.pixels_per_unit(origin.y);
        let (at, depth) = (to_pixel(camera.project(origin)), camera.project((0, origin.y - 26.0, 0)).y);
        self.motions.push(json!({"kind": kind, "at": at, "size": percent as i32, "depth": depth as i32}));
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

    /// As [`Self::lamp`] for a flame that stands on something, and so must shine from above.
    pub fn candlelight(&mut self, origin: impl ToVec3, radius: impl Number) {
        self.light(origin.to_vec3() + v3(0, -5, 7), radius, FIRELIGHT * 0.75);
        self.motion("lamp", origin, radius.to_f32() / 130.0);
    }

    pub fn fire(&mut self, origin: impl ToVec3, size: f32) {
        self.light(origin.to_vec3() + v3(0, -14, 16) * size, 110.0 * size, FIRELIGHT * v3(1.15, 0.95, 0.8));
        self.motion("fire", origin, size * 0.6);
    }
}
