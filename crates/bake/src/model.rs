//! The builder in which models are written.
//!
//! ```text
//! m.within(at((0, 0, 12)).rx(-10), |m| {
//!     m.ball(HIDE, (0, 1.5, 7), (8, 7, 7)).blend(2).tone(0.1);
//!     m.limb(BONE, [v3(5, 0, 9), v3(9, -1.5, 12), v3(8, 0, 17)], 2.4, 0.5);
//! });
//! ```

use glam::{Mat3A, Vec3};

use crate::material::Material;
use crate::noise::Random;
use crate::primitive::{Primitive, Shape};
use crate::space::{Number, Place, Xyz, at};

/// A list of primitives, and the place within which the next ones are given.
pub(crate) struct Model {
    primitives: Vec<Primitive>,
    place: Place,
    /// The screen's right and up, as directions in the world.
    screen: [Vec3; 2],
    /// Seeded alike for every frame and facing, so that hair and leaves stay where they are.
    pub(crate) random: Random,
}

impl Model {
    pub(crate) fn new(seed: u64, screen: [Vec3; 2]) -> Self {
        Self { primitives: Vec::new(), place: at(0), screen, random: Random::new(seed) }
    }

    pub(crate) fn primitives(&self) -> &[Primitive] {
        &self.primitives
    }

    /// Builds a part in its own coordinates.
    pub(crate) fn within(&mut self, place: Place, build: impl FnOnce(&mut Self)) {
        let outer = self.place;
        self.place = outer.then(place);
        build(self);
        self.place = outer;
    }

    /// Builds something that hides and shades the rest but is not drawn, so that the rest can be laid over
    /// another picture of it.
    pub(crate) fn hold_out(&mut self, build: impl FnOnce(&mut Self)) {
        let first = self.primitives.len();
        build(self);
        self.primitives[first..].iter_mut().for_each(|primitive| primitive.held_out = true);
    }

    /// Nudges `place` onto the nearest corner of a pixel. What is built there keeps the same pixels as it
    /// moves from frame to frame, so a face does not shimmer.
    pub(crate) fn snap(&self, place: Place) -> Place {
        let origin = self.place.point(place.origin);
        let nudge: Vec3 =
            self.screen.iter().map(|&axis| axis * (origin.dot(axis).round() - origin.dot(axis))).sum();
        Place { origin: place.origin + self.place.axes.transpose() * nudge / self.place.scale, ..place }
    }

    /// Turns `place` so that something long in z and flat in y shows its side to the viewer, and is less
    /// foreshortened. Its x axis keeps to the side of the screen that it was on.
    pub(crate) fn broadside(&self, place: Place) -> Place {
        let eye = self.place.axes.transpose() * self.screen[0].cross(self.screen[1]);
        let length = place.axes.z_axis - 0.5 * place.axes.z_axis.project_onto(eye);
        let front = eye * eye.dot(place.axes.y_axis).signum();
        at(place.origin).aimed(length, front).scaled(place.scale)
    }

    /// An ellipsoid.
    pub(crate) fn ball(&mut self, material: Material, centre: impl Xyz, radii: impl Xyz) -> Added<'_> {
        self.add(material, [(Shape::Ellipsoid, at(centre), radii.xyz())])
    }

    /// A box with slightly rounded edges.
    pub(crate) fn block(&mut self, material: Material, centre: impl Xyz, half_size: impl Xyz) -> Added<'_> {
        self.add(material, [(Shape::Block, at(centre), half_size.xyz())]).round(0.4)
    }

    /// An upright cone or cylinder. The size is the lower radius, the upper radius and half the height.
    pub(crate) fn cone(&mut self, material: Material, centre: impl Xyz, size: impl Xyz) -> Added<'_> {
        self.add(material, [(Shape::Cone, at(centre), size.xyz())])
    }

    /// A triangular prism with its ridge on top, along y.
    pub(crate) fn gable(&mut self, material: Material, centre: impl Xyz, half_size: impl Xyz) -> Added<'_> {
        self.add(material, [(Shape::Gable, at(centre), half_size.xyz())])
    }

    /// A chain of capsules through `points`, tapering evenly from the first radius to the last.
    pub(crate) fn limb(
        &mut self,
        material: Material,
        points: impl IntoIterator<Item = impl Xyz>,
        first_radius: impl Number,
        last_radius: impl Number,
    ) -> Added<'_> {
        let points: Vec<Vec3> = points.into_iter().map(Xyz::xyz).collect();
        let taper = (last_radius.real() - first_radius.real()) / (points.len() as f32 - 1.0);
        let radius = |index: usize| first_radius.real() + taper * index as f32;
        let capsules = points.windows(2).enumerate().map(|(index, ends)| {
            let span = ends[1] - ends[0];
            let size = Vec3::new(radius(index), radius(index + 1), (span.length() / 2.0).max(1e-3));
            (Shape::Capsule, at(ends[0] + span / 2.0).along(span), size)
        });
        self.add(material, capsules)
    }

    fn add(
        &mut self,
        material: Material,
        shapes: impl IntoIterator<Item = (Shape, Place, Vec3)>,
    ) -> Added<'_> {
        let first = self.primitives.len();
        for (shape, place, size) in shapes {
            let place = self.place.then(place);
            self.primitives.push(Primitive {
                shape,
                material,
                centre: place.origin.into(),
                to_local: Mat3A::from(place.axes.transpose()),
                size: (size * place.scale).into(),
                blend: 0.0,
                rounding: 0.0,
                tone: 0.0,
                bump_height: 0.0,
                bump_frequency: 0.0,
                cuts: false,
                held_out: false,
            });
        }
        Added { primitives: &mut self.primitives[first..], scale: self.place.scale }
    }
}

/// What was just added to a model, for setting its options.
pub(crate) struct Added<'a> {
    primitives: &'a mut [Primitive],
    scale: f32,
}

impl Added<'_> {
    fn each(self, change: impl Fn(&mut Primitive)) -> Self {
        self.primitives.iter_mut().for_each(change);
        self
    }

    /// Melts it into what came before, over this radius.
    pub(crate) fn blend(self, radius: impl Number) -> Self {
        let radius = radius.real() * self.scale;
        self.each(|primitive| primitive.blend = radius)
    }

    /// Lightens or darkens it. One step of a ramp is about 0.14.
    pub(crate) fn tone(self, bias: impl Number) -> Self {
        self.each(|primitive| primitive.tone = bias.real())
    }

    /// Roughens it with noise that is fixed in the world, and so suits only what stands still.
    pub(crate) fn bump(self, height: impl Number, frequency: impl Number) -> Self {
        self.each(|primitive| {
            (primitive.bump_height, primitive.bump_frequency) = (height.real(), frequency.real())
        })
    }

    /// Sets the radius of a block's edges.
    pub(crate) fn round(self, radius: impl Number) -> Self {
        let radius = radius.real() * self.scale;
        self.each(|primitive| primitive.rounding = radius.min(primitive.size.min_element()))
    }

    /// Turns it about its own centre, as [`Place::turned`] does.
    pub(crate) fn turned(self, degrees: impl Xyz) -> Self {
        let inverse = Mat3A::from(at(0).turned(degrees).axes.transpose());
        self.each(|primitive| primitive.to_local = inverse * primitive.to_local)
    }

    /// Carves it out of everything that came before.
    pub(crate) fn cut(self) -> Self {
        self.each(|primitive| primitive.cuts = true)
    }
}
