//! The primitives that every model is made of. Each is a signed distance field (SDF).

use glam::{Mat3A, Vec3A, Vec3Swizzles};

use crate::material::Material;
use crate::noise::noise;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PrimitiveKind {
    /// The size is the three radii.
    Ellipsoid,
    /// Along z. The size is the lower radius, the upper radius and half the length.
    Capsule,
    /// A flat-ended capsule, sized in the same way.
    Cone,
    /// The size is half of each side.
    Cuboid,
    /// A triangular prism with its ridge along y. The size is half of each side.
    Prism,
}

#[derive(Clone, Copy)]
pub(crate) struct Primitive {
    pub(crate) kind: PrimitiveKind,
    pub(crate) material: Material,
    pub(crate) centre: Vec3A,
    /// Rotates a direction from world space into the primitive's local space.
    pub(crate) to_local: Mat3A,
    pub(crate) size: Vec3A,
    /// The radius of its smooth union with the primitives before it.
    pub(crate) blend: f32,
    /// The radius of a cuboid's edges.
    pub(crate) rounding: f32,
    pub(crate) tone: f32,
    pub(crate) bump_height: f32,
    pub(crate) bump_frequency: f32,
    /// Whether it is subtracted from the primitives before it instead of added to them.
    pub(crate) subtracts: bool,
    /// Whether it is a holdout, which occludes and casts shadows but is not drawn.
    pub(crate) held_out: bool,
}

impl Primitive {
    pub(crate) fn local(&self, point: Vec3A) -> Vec3A {
        self.to_local * (point - self.centre)
    }

    /// The half extents of its bounding box in local space, with room for its blend and its bumps.
    pub(crate) fn bounds(&self) -> Vec3A {
        let radius = self.size.x.max(self.size.y);
        let solid = match self.kind {
            PrimitiveKind::Capsule => Vec3A::new(radius, radius, self.size.z + radius),
            PrimitiveKind::Cone => Vec3A::new(radius, radius, self.size.z),
            PrimitiveKind::Ellipsoid | PrimitiveKind::Cuboid | PrimitiveKind::Prism => self.size,
        };
        solid + self.blend + self.bump_height + 0.3
    }

    /// How far the bounds reach from the centre along a direction in the world.
    pub(crate) fn extent(&self, direction: Vec3A) -> f32 {
        let reach = self.to_local * direction * self.bounds();
        if self.kind == PrimitiveKind::Ellipsoid { reach.length() } else { reach.abs().element_sum() }
    }

    /// An estimate of the signed distance from `point` to the surface. It is negative inside.
    pub(crate) fn distance(&self, point: Vec3A) -> f32 {
        let (local, size) = (self.local(point), self.size);
        let radius_at = |z: f32| size.x + (size.y - size.x) * (z + size.z) / (2.0 * size.z);
        let smooth = match self.kind {
            PrimitiveKind::Ellipsoid => {
                let scaled = local / size;
                let length = scaled.length() + 1e-9;
                length * (length - 1.0) / ((scaled / size).length() + 1e-9)
            }
            PrimitiveKind::Capsule => {
                let nearest = local.z.max(-size.z).min(size.z);
                (local - Vec3A::Z * nearest).length() - radius_at(nearest)
            }
            PrimitiveKind::Cone => {
                let slope = (size.y - size.x) / (2.0 * size.z);
                let side = (local.xy().length() - radius_at(local.z)) / (1.0 + slope * slope).sqrt();
                side.max(local.z.abs() - size.z)
            }
            PrimitiveKind::Cuboid => {
                let beyond = local.abs() - size + self.rounding;
                beyond.max(Vec3A::ZERO).length() + beyond.max_element().min(0.0) - self.rounding
            }
            PrimitiveKind::Prism => {
                let roof = (local.x.abs() * 2.0 * size.z + (local.z - size.z) * size.x)
                    / (4.0 * size.z * size.z + size.x * size.x).sqrt();
                roof.max(local.y.abs() - size.y).max(-local.z - size.z)
            }
        };
        if self.bump_height > 0.0 {
            smooth + self.bump_height * noise(glam::Vec3::from(point * self.bump_frequency))
        } else {
            smooth
        }
    }
}

/// The distance to the smooth union of `primitives`, and the one whose surface is nearest.
pub(crate) fn signed_distance<'a>(
    primitives: impl IntoIterator<Item = &'a Primitive>,
    point: Vec3A,
) -> (f32, Option<&'a Primitive>) {
    let (mut union, mut least, mut nearest) = (1e9f32, 1e9f32, None);
    for primitive in primitives {
        let distance = primitive.distance(point);
        if primitive.subtracts {
            union = union.max(-distance);
            least = least.max(-distance);
            continue;
        }
        if distance < least {
            (least, nearest) = (distance, Some(primitive));
        }
        let overlap = primitive.blend - (union - distance).abs();
        union = union.min(distance);
        if overlap > 0.0 {
            union -= overlap * overlap / (4.0 * primitive.blend);
        }
    }
    (union, nearest)
}
