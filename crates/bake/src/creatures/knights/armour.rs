//! The parts from which knights' outfits are put together.

use crate::creatures::crypt::flame;
use crate::creatures::pose::SIDES;
use crate::creatures::rig::Skeleton;
use crate::material::{FIRE, GOLD, Material, SKIN, STEEL, VOID, WOOD};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{ToVec3, at, v3};

pub(super) const LEATHER: Material =
    Material::matte(ColorRamp::Wood).patterned(|surface| (surface.ramp, 0.08));

pub(super) const WAX: Material =
    Material::matte(ColorRamp::Bone).shiny(0.2).patterned(|surface| (surface.ramp, 0.2));
/// The white of a flash or a lens.
pub(super) const GLARE: Material = Material::matte(ColorRamp::Fire).glowing(0.95);

/// What a knight wears below the neck.
pub(crate) struct Outfit {
    pub(super) coat: Material,
    pub(super) sleeves: Material,
    pub(super) legs: Material,
    /// Shoulders, knees, gloves and boots.
    pub(super) guards: Material,
    /// 1 is an ordinary build.
    pub(super) girth: f32,
}

impl Outfit {
    pub(crate) const fn plate(coat: Material) -> Self {
        Self { coat, sleeves: STEEL, legs: STEEL, guards: STEEL, girth: 1.0 }
    }

    pub(in crate::creatures) fn build_body(&self, m: &mut Model, skeleton: &Skeleton) {
        let girth = self.girth;
        for leg in skeleton.legs {
            m.capsules(self.legs, [leg.root, leg.joint, leg.end], 2.2, 1.6).tone(-0.04);
            m.ellipsoid(self.guards, leg.joint + v3(0, 0.6, 0), 2).tone(0.06);
            m.ellipsoid(self.guards, leg.end + v3(0, 1.2, -0.7), (1.8, 3, 1.4)).tone(-0.08);
        }
        m.within(skeleton.pelvis, |m| _ = m.cone(self.coat, (0, 0, -0.6), (5.3 * girth, 3.7 * girth, 3.6)));
        m.within(skeleton.torso, |m| {
            m.ellipsoid(self.coat, (0, 0, 7.3), (4.8 * girth, 3.7 * girth, 5.6)).blend(1).tone(0.05);
            m.cone(WOOD, (0, 0, 2.8), (4.3 * girth, 4.3 * girth, 0.7)).tone(-0.2);
            m.within(at((0, 3.4 * girth, 7.6)).scaled(0.6), |m| lamp(m, GOLD));
        });
        for arm in skeleton.arms {
            m.ellipsoid(self.guards, arm.root + v3(0, 0, 0.4), (2.8, 2.7, 2.4)).tone(0.05);
            m.capsules(self.sleeves, [arm.root, arm.joint, arm.end], 1.8, 1.5);
            m.ellipsoid(self.guards, arm.end, 1.8).tone(0.05);
        }
    }
}

/// The order's badge, a flame over a bowl, facing +y.
pub(crate) fn lamp(m: &mut Model, metal: Material) {
    m.prism(metal, (0, 0, 1.7), (1.7, 0.7, 2.3)).tone(0.3);
    m.prism(metal, (0, 0, -2.2), (2.8, 0.7, 1.1)).rotated((180, 0, 0)).tone(0.2);
}

/// Folds of cloth that hang from the shoulders and stream out in the wind.
pub(super) fn cape(m: &mut Model, skeleton: &Skeleton, cloth: Material, length: f32, width: f32) {
    let pose = &skeleton.pose;
    for fold in [-1.0, -0.5, 0.0, 0.5, 1.0f32] {
        let collar = skeleton.torso.point((fold * 3.2, -2.6, 11.4));
        let waist = skeleton.torso.point((fold * width * 0.75, -4.6 - 1.5 * pose.wind + fold * fold, 4));
        let ripple = (pose.flutter + fold * 2.5).sin() * (0.5 + pose.wind);
        let fall = v3(
            fold * width * 0.3,
            -1.5 - length * 0.45 * pose.wind + ripple,
            -(length - 7.5) * (1.0 - 0.35 * pose.wind),
        );
        let hem = waist + fall;
        m.capsules(cloth, [collar, waist, hem.with_z(hem.z.max(1.0))], 1.4, width * 0.33).tone(-0.04);
    }
}

/// A hoop that stands in the plane of x and z.
pub(super) fn hoop(m: &mut Model, material: Material, radius: f32, thickness: f32) {
    let points = (0..=14).map(|step| at(0).ry(step as f32 * 360.0 / 14.0).point((0, 0, radius)));
    m.capsules(material, points, thickness, thickness).tone(0.12);
}

/// A candle's flame, `size` units in radius, that stands on `base`. It is gone when `size` is 0.
pub(super) fn candle_flame(m: &mut Model, base: impl ToVec3, size: f32, flutter: f32) {
    if size > 0.0 {
        m.within(at(base.to_vec3() + v3(0, 0, 0.8 * size)).scaled(size), |m| flame(m, FIRE, flutter));
    }
}

/// A closed helm with an eye slit.
pub(crate) fn great_helm(m: &mut Model, metal: Material) {
    m.cone(metal, (0, 0, -0.4), (3.7, 3.6, 2.7)).tone(0.06);
    m.ellipsoid(metal, (0, 0, 2.1), (3.6, 3.6, 2.3)).tone(0.04);
    m.cuboid(VOID, (0, 2.5, 0.5), (2.6, 1.25, 0.7));
    m.cuboid(GOLD, (0, 3.6, -1.4), (0.5, 0.5, 1.3));
}

pub(crate) fn face(m: &mut Model) {
    m.ellipsoid(SKIN, (0, 0.4, -0.4), (3.1, 3.2, 3.3));
    m.ellipsoid(SKIN, (0, 3.5, -0.8), 0.8).tone(0.1);
    for side in SIDES {
        m.ellipsoid(VOID, (side * 1.4, 3, 0.2), (0.65, 0.6, 0.8));
    }
}

/// Held at the origin, with its edges toward ±y.
pub(super) fn sword(m: &mut Model, length: f32, width: f32) {
    m.ellipsoid(STEEL, (0, 0, 2.0 + length * 0.42), (0.85, width, length * 0.58)).tone(0.36);
    m.capsules(GOLD, [v3(0, 0, -2.6), v3(0, 0, 2)], 1, 1.3);
    m.cuboid(GOLD, (0, 0, 2.3), (width * 1.3, width * 2.1, 0.7)).tone(0.1);
}
