//! Houses: a ground floor, a jettied half-timbered upper one, and a gable toward +y.

use glam::Vec3;

use super::materials::{BRICK, IRON, PANE};
use crate::material::{FIRE, GOLD, LEAF, Material, PLANK, RED, STEEL, VOID, WOOD};
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::transform::{Transform, at, v3};

const GROUND_FLOOR: f32 = 62.0;
const UPPER_FLOOR: f32 = 46.0;
/// Half the size of a window's glass.
const GLASS: Vec3 = Vec3::new(8.0, 1.4, 10.0);

#[derive(Clone, Copy)]
pub(crate) struct House {
    pub half_width: f32,
    pub half_depth: f32,
    /// The roof's slope: its height divided by the half width.
    pub pitch: f32,
    pub base: Material,
    /// A cottage has no upper floor.
    pub upper: Option<Material>,
    pub roof: Material,
}

impl House {
    pub fn new(
        size: (f32, f32),
        pitch: f32,
        (base, upper): (Material, Option<Material>),
        roof: Material,
    ) -> Self {
        Self { half_width: size.0, half_depth: size.1, pitch, base, upper, roof }
    }

    fn eaves(&self) -> f32 {
        GROUND_FLOOR + self.upper.map_or(0.0, |_| UPPER_FLOOR)
    }

    /// How far the upper floor overhangs.
    fn jetty(&self) -> f32 {
        self.upper.map_or(0.0, |_| 7.0)
    }

    pub fn chimney_top(&self) -> Vec3 {
        v3(self.half_width * 0.5, self.half_depth * 0.3, self.eaves() + self.half_width * self.pitch + 12.0)
    }

    pub fn build(&self, m: &mut Model) {
        let (width, depth, eaves) = (self.half_width, self.half_depth, self.eaves());
        let jetty = self.jetty();
        m.cuboid(self.base, (0, 0, GROUND_FLOOR / 2.0), (width, depth, GROUND_FLOOR / 2.0));
        if let Some(upper) = self.upper {
            m.cuboid(
                upper,
                (0, 0, eaves - UPPER_FLOOR / 2.0),
                (width + jetty, depth + jetty, UPPER_FLOOR / 2.0),
            );
        }
        for (turn, half, out) in [(0, width, depth), (90, depth, width), (-90, depth, width)] {
            m.within(at(0).rz(turn).then(at((0, out, 0))), |m| {
                if turn == 0 {
                    door(m);
                }
                for x in if turn == 0 { [-0.64, 0.64] } else { [-0.45, 0.45] } {
                    m.within(at((x * half, 0, 34)), window);
                }
                if self.upper.is_some() {
                    m.within(at((0, jetty, GROUND_FLOOR)), |m| timbers(m, half + jetty));
                }
            });
        }
        m.within(at((0, 0, eaves)), |m| self.roof(m));
        let top = self.chimney_top();
        m.cuboid(BRICK, top.with_z(top.z.midpoint(eaves)), (8, 8, (top.z - eaves) / 2.0));
        m.cuboid(BRICK, top, (10, 10, 2.5)).tone(-0.1);
    }

    fn roof(&self, m: &mut Model) {
        let (width, depth, rise) = self.gable();
        m.prism(self.upper.unwrap_or(PLANK), (0, 0, rise / 2.0), (width, depth, rise / 2.0));
        for fraction in [-0.5, 0.0, 0.5f32] {
            let half = rise * (1.0 - fraction.abs()) / 2.0;
            m.cuboid(WOOD, (fraction * width, depth, half), (1.8, 2, half)).tone(-0.1);
        }
        m.cuboid(WOOD, (0, depth, rise * 0.45), (width * 0.58, 2, 1.8)).tone(-0.1);
        m.cuboid(WOOD, (0, depth, 0), (width, 2.4, 2.2)).tone(-0.1);
        let thickness = if self.upper.is_some() { 2.6 } else { 6.5 };
        self.on_slopes(m, |m, middle| {
            m.cuboid(self.roof, (middle, 0, 0), (middle.abs() + 1.0, depth + 9.0, thickness))
                .round(thickness)
                .bump(1.3, 0.06);
            m.cuboid(WOOD, (middle, depth + 8.0, -thickness), (middle.abs(), 1.5, 3));
        });
    }

    /// Half the width of the gable, how far forward it stands, and its height.
    fn gable(&self) -> (f32, f32, f32) {
        (self.half_width + self.jetty(), self.half_depth + self.jetty(), self.half_width * self.pitch)
    }

    /// Builds on each side of the roof, from the ridge, given the x of the slope's middle. The eaves are at z = 0.
    fn on_slopes(&self, m: &mut Model, build: impl Fn(&mut Model, f32)) {
        let (width, _, rise) = self.gable();
        for side in [-1.0, 1.0] {
            let slope = at((0, 0, rise + 2.0)).ry(side * rise.atan2(width).to_degrees());
            m.within(slope, |m| build(m, side * (rise.hypot(width) / 2.0 + 8.0)));
        }
    }

    /// Iron along the edges of the roof, against fire.
    pub fn roof_plates(&self, m: &mut Model) {
        let front = self.gable().1 + 4.0;
        m.within(at((0, 0, self.eaves())), |m| {
            self.on_slopes(m, |m, middle| {
                for plate in 0..5 {
                    let (x, tone) = (middle * (0.2 + 0.4 * plate as f32), 0.1 * (plate % 2) as f32);
                    m.cuboid(STEEL, (x, front, 0), (0.19 * middle.abs(), 7, 7.4)).round(1).tone(tone);
                }
            });
        });
    }

    /// A gable that has burnt through to its rafters. Returns where it smoulders.
    pub fn burnt_gable(&self, m: &mut Model) -> Vec3 {
        let (width, depth, rise) = self.gable();
        let foot = v3(0, depth + 3.0, self.eaves());
        m.within(at(foot), |m| {
            m.prism(VOID, (0, 0, 0.44 * rise), (0.9 * width, 0.6, 0.46 * rise));
            for rafter in [-0.55, -0.2, 0.15, 0.5f32] {
                let tip = v3(rafter * width + m.random.jitter(9), 3, rise * (0.85 - rafter.abs()));
                m.capsules(WOOD, [v3(rafter * width, 3, 0), tip], 2.4, 1.4).tone(-0.12);
                m.ellipsoid(FIRE, tip, 1.6).tone(-0.3);
            }
        });
        foot + Vec3::Z * rise / 2.0
    }
}

fn timbers(m: &mut Model, half: f32) {
    for level in [1.5, UPPER_FLOOR - 1.5] {
        m.cuboid(WOOD, (0, 0, level), (half + 1.0, 2.4, 2.4)).tone(-0.1);
    }
    let bay = half * 2.0 / 3.0;
    for post in 0..=3 {
        let x = post as f32 * bay - half;
        m.cuboid(WOOD, (x, 0, UPPER_FLOOR / 2.0), (2.2, 2, UPPER_FLOOR / 2.0)).tone(-0.1);
        m.capsules(WOOD, [v3(x, 0, 0), v3(x, -7, -9)], 2, 2).tone(-0.14);
    }
    for middle in [-bay, 0.0, bay] {
        if m.random.jitter(1) > -0.15 {
            m.within(at((middle, 0, 25)), window);
        } else {
            let lean = bay / 2.0 * m.random.jitter(1).signum();
            m.capsules(WOOD, [v3(middle - lean, 0, 2), v3(middle + lean, 0, UPPER_FLOOR - 2.0)], 1.9, 1.9)
                .tone(-0.1);
        }
    }
}

pub(crate) fn window(m: &mut Model) {
    let roll = m.random.jitter(1);
    m.cuboid(WOOD, 0, (10, 1.6, 12)).tone(-0.14);
    m.cuboid(if roll > -0.7 { PANE } else { VOID }, (0, 0.6, 0), GLASS).tone(0.08 * roll);
    m.cuboid(WOOD, (0, 1.4, 0), (0.7, 1.2, 10)).tone(-0.2);
    m.cuboid(WOOD, (0, 1.4, 2), (8, 1.2, 0.6)).tone(-0.2);
    if roll > 0.25 {
        m.cuboid(PLANK, (0, 4, -13), (11, 3.5, 2.6));
        for x in -4..=4 {
            let lift = m.random.jitter(1.5);
            m.ellipsoid([LEAF, RED, LEAF, GOLD][(x + 4) as usize % 4], (x as f32 * 2.4, 5, lift - 9.0), 2.1)
                .tone(0.1);
        }
    } else if roll < -0.2 {
        for side in [-1, 1] {
            m.cuboid(Material { ramp: ColorRamp::Water, ..PLANK }, (side * 14, 1.5, 0), (4.4, 1, 11.5));
        }
    }
}

/// Where each [`window`] of a model is, found by the shape of its glass.
pub(crate) fn windows_of(m: &Model) -> Vec<Transform> {
    let panes = m
        .primitives()
        .iter()
        .filter(|glass| glass.size.normalize().distance(GLASS.normalize().into()) < 1e-4);
    panes
        .map(|glass| Transform {
            origin: glass.centre.into(),
            axes: glass.to_local.transpose().into(),
            scale: glass.size.x / GLASS.x,
        })
        .collect()
}

pub(crate) fn door(m: &mut Model) {
    m.cuboid(WOOD, (0, 0, 27), (19, 2, 29)).tone(-0.16);
    m.cuboid(PLANK, (0, 1, 26), (15.5, 2, 26)).tone(0.05);
    for level in [12, 40] {
        m.cuboid(IRON, (-3, 2.6, level), (12, 1, 1.3));
    }
    m.ellipsoid(GOLD, (10, 3.6, 25), 1.6);
    m.cuboid(BRICK, (0, 5, 1), (21, 6, 2)).tone(0.08);
}
