//! The builder for models. Each call adds signed-distance primitives under the current transform.
//!
//! ```text
//! m.within(at((0, 0, 12)).rx(-10), |m| {
//!     m.ellipsoid(HIDE, (0, 1.5, 7), (8, 7, 7)).blend(2).tone(0.1);
//!     m.capsules(BONE, [v3(5, 0, 9), v3(9, -1.5, 12), v3(8, 0, 17)], 2.4, 0.5);
//! });
//! ```

use glam::{Mat3A, Vec3};

use crate::material::{Material, Pattern};
use crate::noise::Random;
use crate::primitive::{Primitive, PrimitiveKind};
use crate::transform::{Number, ToVec3, Transform, at};

/// A list of primitives, and the transform that applies to the next ones added.
#[derive(Clone)]
pub(crate) struct Model {
    primitives: Vec<Primitive>,
    transform: Transform,
    /// The screen's right and up, as directions in the world.
    screen: [Vec3; 2],
    /// Has the same seed for every frame and facing, so that hair and leaves stay where they are.
    pub(crate) random: Random,
}

impl Model {
    pub(crate) fn new(seed: u64, screen: [Vec3; 2]) -> Self {
        Self { primitives: Vec::new(), transform: at(0), screen, random: Random::new(seed) }
    }

    pub(crate) fn primitives(&self) -> &[Primitive] {
        &self.primitives
    }

    /// Builds a part in its own coordinates.
    pub(crate) fn within(&mut self, transform: Transform, build: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer.then(transform);
        build(self);
        self.transform = outer;
    }

    /// Builds a holdout: geometry that occludes and casts shadows but is not drawn. The result can then be
    /// composited over a separate render of that geometry, as a weapon is over the monster.
    pub(crate) fn hold_out(&mut self, build: impl FnOnce(&mut Self)) {
        let first = self.primitives.len();
        build(self);
        self.primitives[first..].iter_mut().for_each(|primitive| primitive.held_out = true);
    }

    /// Builds a part with `pattern` in place of its materials' own.
    pub(crate) fn repainted(&mut self, pattern: Pattern, build: impl FnOnce(&mut Self)) {
        let first = self.primitives.len();
        build(self);
        self.primitives[first..].iter_mut().for_each(|primitive| primitive.material.pattern = Some(pattern));
    }

    /// A transform at `origin` whose z is the world's, for what hangs from a tilted part.
    pub(crate) fn upright(&self, origin: Vec3) -> Transform {
        Transform { axes: self.transform.axes.transpose(), ..at(origin) }
    }

    /// Snaps `transform` to the nearest corner of a pixel. What is built there keeps the same pixels as it
    /// moves from frame to frame, so a face does not shimmer.
    pub(crate) fn snap(&self, transform: Transform) -> Transform {
        let origin = self.transform.point(transform.origin);
        let nudge: Vec3 =
            self.screen.iter().map(|&axis| axis * (origin.dot(axis).round() - origin.dot(axis))).sum();
        Transform {
            origin: transform.origin + self.transform.axes.transpose() * nudge / self.transform.scale,
            ..transform
        }
    }

    /// Rotates `transform` so that a blade, long in z and thin in y, shows its flat to the camera and is less
    /// foreshortened. Its x axis keeps to the side of the screen that it was on.
    pub(crate) fn side_to_camera(&self, transform: Transform) -> Transform {
        let eye = self.transform.axes.transpose() * self.screen[0].cross(self.screen[1]);
        let length = transform.axes.z_axis - 0.5 * transform.axes.z_axis.project_onto(eye);
        let front = eye * eye.dot(transform.axes.y_axis).signum();
        at(transform.origin).aimed(length, front).scaled(transform.scale)
    }

    /// An ellipsoid, or a sphere if `radii` is one number.
    pub(crate) fn ellipsoid(
        &mut self,
        material: Material,
        centre: impl ToVec3,
        radii: impl ToVec3,
    ) -> PrimitiveOptions<'_> {
        self.add(material, [(PrimitiveKind::Ellipsoid, at(centre), radii.to_vec3())])
    }

    /// A box with slightly rounded edges.
    pub(crate) fn cuboid(
        &mut self,
        material: Material,
        centre: impl ToVec3,
        half_size: impl ToVec3,
    ) -> PrimitiveOptions<'_> {
        self.add(material, [(PrimitiveKind::Cuboid, at(centre), half_size.to_vec3())]).round(0.4)
    }

    /// An upright cone or cylinder. The size is the lower radius, the upper radius and half the height.
    pub(crate) fn cone(
        &mut self,
        material: Material,
        centre: impl ToVec3,
        size: impl ToVec3,
    ) -> PrimitiveOptions<'_> {
        self.add(material, [(PrimitiveKind::Cone, at(centre), size.to_vec3())])
    }

    /// A triangular prism with its ridge on top, along y.
    pub(crate) fn prism(
        &mut self,
        material: Material,
        centre: impl ToVec3,
        half_size: impl ToVec3,
    ) -> PrimitiveOptions<'_> {
        self.add(material, [(PrimitiveKind::Prism, at(centre), half_size.to_vec3())])
    }

    /// A chain of capsules through `points`, tapering evenly from the first radius to the last.
    pub(crate) fn capsules(
        &mut self,
        material: Material,
        points: impl IntoIterator<Item = impl ToVec3>,
        first_radius: impl Number,
        last_radius: impl Number,
    ) -> PrimitiveOptions<'_> {
        let points: Vec<Vec3> = points.into_iter().map(ToVec3::to_vec3).collect();
        let taper = (last_radius.to_f32() - first_radius.to_f32()) / (points.len() as f32 - 1.0);
        let radius = |index: usize| first_radius.to_f32() + taper * index as f32;
        let capsules = points.windows(2).enumerate().map(|(index, ends)| {
            let span = ends[1] - ends[0];
            let size = Vec3::new(radius(index), radius(index + 1), (span.length() / 2.0).max(1e-3));
            (PrimitiveKind::Capsule, at(ends[0] + span / 2.0).along(span), size)
        });
        self.add(material, capsules)
    }

    fn add(
        &mut self,
        material: Material,
        shapes: impl IntoIterator<Item = (PrimitiveKind, Transform, Vec3)>,
    ) -> PrimitiveOptions<'_> {
        let first = self.primitives.len();
        for (kind, transform, size) in shapes {
            let transform = self.transform.then(transform);
            self.primitives.push(Primitive {
                kind,
                material,
                centre: transform.origin.into(),
                to_local: Mat3A::from(transform.axes.transpose()),
                size: (size * transform.scale).into(),
                blend: 0.0,
                rounding: 0.0,
                tone: 0.0,
                bump_height: 0.0,
                bump_frequency: 0.0,
                subtracts: false,
                held_out: false,
            });
        }
        PrimitiveOptions { primitives: &mut self.primitives[first..], scale: self.transform.scale }
    }
}

/// Sets the options of the primitives that were just added to a model.
pub(crate) struct PrimitiveOptions<'a> {
    primitives: &'a mut [Primitive],
    scale: f32,
}

impl PrimitiveOptions<'_> {
    fn each(self, change: impl Fn(&mut Primitive)) -> Self {
        self.primitives.iter_mut().for_each(change);
        self
    }

    /// Joins it to the earlier primitives by a smooth union of this radius.
    pub(crate) fn blend(self, radius: impl Number) -> Self {
        let radius = radius.to_f32() * self.scale;
        self.each(|primitive| primitive.blend = radius)
    }

    /// Lightens or darkens it. One step of a ramp is about 0.14.
    pub(crate) fn tone(self, bias: impl Number) -> Self {
        self.each(|primitive| primitive.tone = bias.to_f32())
    }

    /// Displaces its surface with noise. The noise is in world space, so it would slide over a moving part.
    pub(crate) fn bump(self, height: impl Number, frequency: impl Number) -> Self {
        self.each(|primitive| {
            (primitive.bump_height, primitive.bump_frequency) = (height.to_f32(), frequency.to_f32())
        })
    }

    /// Sets the radius of a cuboid's edges.
    pub(crate) fn round(self, radius: impl Number) -> Self {
        let radius = radius.to_f32() * self.scale;
        self.each(|primitive| primitive.rounding = radius.min(primitive.size.min_element()))
    }

    /// Rotates it about its own centre, as [`Transform::rotated`] does.
    pub(crate) fn rotated(self, degrees: impl ToVec3) -> Self {
        let inverse = Mat3A::from(at(0).rotated(degrees).axes.transpose());
        self.each(|primitive| primitive.to_local = inverse * primitive.to_local)
    }

    /// Subtracts it from all the earlier primitives.
    pub(crate) fn subtract(self) -> Self {
        self.each(|primitive| primitive.subtracts = true)
    }
}
