//! The orthographic camera, with the options of one render and the direction of the key light.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Vec2, Vec3A};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outline {
    None,
    /// Only where a nearer part overlaps a farther one.
    Inner,
    /// Inner lines, and a line round the silhouette in each ramp's darkest shades.
    Full,
}

/// An orthographic camera. Write `Camera { scale: 1.2, ..Camera::MOOR }`.
#[derive(Clone, Copy)]
pub(crate) struct Camera {
    /// Where the model looks in a sheet's first row, in eighths of a turn: 0 at the viewer, 1 along +y.
    pub(crate) facing: f32,
    /// Degrees above the horizon.
    pub(crate) pitch: f32,
    pub(crate) scale: f32,
    /// Samples along each side of a pixel.
    pub(crate) samples: u32,
    /// The radius of ambient occlusion.
    pub(crate) ao_radius: f32,
    pub(crate) outline: Outline,
    /// Whether there is ground, which receives a shadow and hides what is below it.
    pub(crate) shadow: bool,
    /// Whether the shadow lies straight beneath the model, so that a flying creature's position is clear.
    pub(crate) airborne: bool,
    /// The step that is drawn for each step of a ramp. Fewer different steps make a smaller file.
    /// (Writing the length as `STEPS` crashes rustc 1.95.)
    pub(crate) steps: [usize; 7],
    /// Seeds [`crate::model::Model::random`].
    pub(crate) seed: u64,
}

impl Camera {
    /// A pitch of 30 degrees makes a square of ground an exact 2:1 diamond.
    pub(crate) const ISOMETRIC: Self = Self {
        facing: 0.0,
        pitch: 30.0,
        scale: 1.0,
        samples: 3,
        ao_radius: 4.0,
        outline: Outline::Full,
        shadow: true,
        airborne: false,
        steps: [0, 1, 2, 3, 4, 5, 6],
        seed: 0,
    };
}

/// A camera's axes and the direction of the light, in world space.
pub(super) struct CameraBasis {
    pub(super) right: Vec3A,
    pub(super) up: Vec3A,
    pub(super) to_eye: Vec3A,
    /// The key light, from the upper left.
    pub(super) to_sun: Vec3A,
}

impl CameraBasis {
    pub(super) fn new(pitch: f32) -> Self {
        let (sin, cos) = pitch.to_radians().sin_cos();
        let right = Vec3A::new(1.0, -1.0, 0.0) * FRAC_1_SQRT_2;
        let front = Vec3A::new(1.0, 1.0, 0.0) * FRAC_1_SQRT_2;
        Self {
            right,
            up: Vec3A::Z * cos - front * sin,
            to_eye: front * cos + Vec3A::Z * sin,
            to_sun: (-0.62 * right + 0.42 * front + 0.74 * Vec3A::Z).normalize(),
        }
    }

    /// Maps a screen position, with y down, to the view plane through the origin.
    pub(super) fn unproject(&self, screen: Vec2) -> Vec3A {
        self.right * screen.x - self.up * screen.y
    }
}
