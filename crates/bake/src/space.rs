//! Points and placements. One unit is one pixel across, z is up, models face +y and angles are degrees.

use glam::{Mat3, Vec3};

/// Any number, so that models can be written `(0, 1.5, height)`.
pub(crate) trait Number: Copy {
    fn real(self) -> f32;
}

/// A point or a size: a vector, three numbers, or one number for all three axes.
pub(crate) trait Xyz: Copy {
    fn xyz(self) -> Vec3;
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Number for $kind {
            fn real(self) -> f32 {
                self as f32
            }
        }

        impl Xyz for $kind {
            fn xyz(self) -> Vec3 {
                Vec3::splat(self.real())
            }
        }
    )*};
}
numbers!(i32, u32, usize, f32, f64);

impl Xyz for Vec3 {
    fn xyz(self) -> Vec3 {
        self
    }
}

impl<X: Number, Y: Number, Z: Number> Xyz for (X, Y, Z) {
    fn xyz(self) -> Vec3 {
        v3(self.0, self.1, self.2)
    }
}

pub(crate) fn v3(x: impl Number, y: impl Number, z: impl Number) -> Vec3 {
    Vec3::new(x.real(), y.real(), z.real())
}

/// A position, a rotation and a uniform scale. Each method acts within the result of those before it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) origin: Vec3,
    pub(crate) axes: Mat3,
    pub(crate) scale: f32,
}

/// The unrotated place at `origin`.
pub(crate) fn at(origin: impl Xyz) -> Place {
    Place { origin: origin.xyz(), axes: Mat3::IDENTITY, scale: 1.0 }
}

impl Place {
    fn rotated(self, rotation: Mat3) -> Self {
        Self { axes: self.axes * rotation, ..self }
    }

    /// Positive angles tip the top backward, and so raise the front.
    pub(crate) fn rx(self, degrees: impl Number) -> Self {
        self.rotated(Mat3::from_rotation_x(degrees.real().to_radians()))
    }

    /// Positive angles tip the top toward +x.
    pub(crate) fn ry(self, degrees: impl Number) -> Self {
        self.rotated(Mat3::from_rotation_y(degrees.real().to_radians()))
    }

    /// Positive angles turn +x toward +y.
    pub(crate) fn rz(self, degrees: impl Number) -> Self {
        self.rotated(Mat3::from_rotation_z(degrees.real().to_radians()))
    }

    /// Turns about z, then y, then x, by the three angles given in x, y, z order.
    pub(crate) fn turned(self, degrees: impl Xyz) -> Self {
        let degrees = degrees.xyz();
        self.rz(degrees.z).ry(degrees.y).rx(degrees.x)
    }

    /// Swings the z axis onto `direction` by the shortest way.
    pub(crate) fn along(self, direction: impl Xyz) -> Self {
        let direction = direction.xyz().normalize_or(Vec3::Z);
        self.rotated(Mat3::from_quat(glam::Quat::from_rotation_arc(Vec3::Z, direction)))
    }

    /// Swings the z axis onto `direction`, with the y axis as near to `front` as it can be.
    pub(crate) fn aimed(self, direction: impl Xyz, front: impl Xyz) -> Self {
        let z = direction.xyz().normalize();
        let y = front.xyz().reject_from_normalized(z).normalize_or(z.any_orthonormal_vector());
        self.rotated(Mat3::from_cols(y.cross(z), y, z))
    }

    pub(crate) fn scaled(self, factor: impl Number) -> Self {
        Self { scale: self.scale * factor.real(), ..self }
    }

    /// Where a point given within this place lies outside it.
    pub(crate) fn point(self, inner: impl Xyz) -> Vec3 {
        self.origin + self.axes * inner.xyz() * self.scale
    }

    /// Where a place given within this one lies outside it.
    pub(crate) fn then(self, inner: Place) -> Self {
        Self {
            origin: self.point(inner.origin),
            axes: self.axes * inner.axes,
            scale: self.scale * inner.scale,
        }
    }
}
