//! Points and transforms. One unit is one pixel across, z is up, models face +y and angles are degrees.

use glam::{Mat3, Vec3};

/// Any number, so that models can be written `(0, 1.5, height)`.
pub(crate) trait Number: Copy {
    fn to_f32(self) -> f32;
}

/// A point or a size: a vector, three numbers, or one number for all three axes.
pub(crate) trait ToVec3: Copy {
    fn to_vec3(self) -> Vec3;
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Number for $kind {
            fn to_f32(self) -> f32 {
                self as f32
            }
        }

        impl ToVec3 for $kind {
            fn to_vec3(self) -> Vec3 {
                Vec3::splat(self.to_f32())
            }
        }
    )*};
}
numbers!(i32, u32, usize, f32, f64);

impl ToVec3 for Vec3 {
    fn to_vec3(self) -> Vec3 {
        self
    }
}

impl<X: Number, Y: Number, Z: Number> ToVec3 for (X, Y, Z) {
    fn to_vec3(self) -> Vec3 {
        v3(self.0, self.1, self.2)
    }
}

pub(crate) fn v3(x: impl Number, y: impl Number, z: impl Number) -> Vec3 {
    Vec3::new(x.to_f32(), y.to_f32(), z.to_f32())
}

/// A position, a rotation and a uniform scale. Each method acts in the local space of those before it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Transform {
    pub(crate) origin: Vec3,
    pub(crate) axes: Mat3,
    pub(crate) scale: f32,
}

/// A translation to `origin`.
pub(crate) fn at(origin: impl ToVec3) -> Transform {
    Transform { origin: origin.to_vec3(), axes: Mat3::IDENTITY, scale: 1.0 }
}

impl Transform {
    fn rotated_by(self, rotation: Mat3) -> Self {
        Self { axes: self.axes * rotation, ..self }
    }

    /// Positive angles tip the top backward, and so raise the front.
    pub(crate) fn rx(self, degrees: impl Number) -> Self {
        self.rotated_by(Mat3::from_rotation_x(degrees.to_f32().to_radians()))
    }

    /// Positive angles tip the top toward +x.
    pub(crate) fn ry(self, degrees: impl Number) -> Self {
        self.rotated_by(Mat3::from_rotation_y(degrees.to_f32().to_radians()))
    }

    /// Positive angles turn +x toward +y.
    pub(crate) fn rz(self, degrees: impl Number) -> Self {
        self.rotated_by(Mat3::from_rotation_z(degrees.to_f32().to_radians()))
    }

    /// Rotates about z, then y, then x. The Euler angles are given in x, y, z order.
    pub(crate) fn rotated(self, degrees: impl ToVec3) -> Self {
        let degrees = degrees.to_vec3();
        self.rz(degrees.z).ry(degrees.y).rx(degrees.x)
    }

    /// Rotates the z axis onto `direction` by the shortest arc.
    pub(crate) fn along(self, direction: impl ToVec3) -> Self {
        let direction = direction.to_vec3().normalize_or(Vec3::Z);
        self.rotated_by(Mat3::from_quat(glam::Quat::from_rotation_arc(Vec3::Z, direction)))
    }

    /// Rotates the z axis onto `direction`, with the y axis as near to `front` as it can be.
    pub(crate) fn aimed(self, direction: impl ToVec3, front: impl ToVec3) -> Self {
        let z = direction.to_vec3().normalize();
        let y = front.to_vec3().reject_from_normalized(z).normalize_or(z.any_orthonormal_vector());
        self.rotated_by(Mat3::from_cols(y.cross(z), y, z))
    }

    pub(crate) fn scaled(self, factor: impl Number) -> Self {
        Self { scale: self.scale * factor.to_f32(), ..self }
    }

    /// Transforms a point from local space to the parent's space.
    pub(crate) fn point(self, inner: impl ToVec3) -> Vec3 {
        self.origin + self.axes * inner.to_vec3() * self.scale
    }

    /// Composes two transforms. `inner` is given in this one's local space.
    pub(crate) fn then(self, inner: Transform) -> Self {
        Self {
            origin: self.point(inner.origin),
            axes: self.axes * inner.axes,
            scale: self.scale * inner.scale,
        }
    }
}
