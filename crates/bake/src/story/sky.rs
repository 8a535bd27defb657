//! The parts from which an illustration's sky is painted. Each method paints over what is there so far.

use glam::{Vec2, Vec3};

use super::illustration::hex;
use crate::noise::{fbm, hash_2d, noise};
use crate::transform::Number;

#[derive(Clone, Copy)]
pub(super) struct SkyPixel {
    at: Vec2,
    pub colour: Vec3,
}

/// The share of a halo's colour that is left at so many radii from its middle.
pub(super) fn falloff(radii: f32) -> f32 {
    (1.0 + radii * radii).powf(-1.5)
}

impl SkyPixel {
    /// `stops` are rows from the top down, each with its colour.
    pub fn gradient(at: Vec2, stops: &[(i32, u32)]) -> Self {
        let colour = stops.windows(2).fold(hex(stops[0].1), |colour, pair| {
            colour.lerp(
                hex(pair[1].1),
                ((at.y - pair[0].0 as f32) / (pair[1].0 - pair[0].0) as f32).clamp(0.0, 1.0),
            )
        });
        Self { at, colour }
    }

    fn mixed(self, colour: Vec3, amount: f32) -> Self {
        Self { colour: self.colour.lerp(colour, amount.clamp(0.0, 1.0)), ..self }
    }

    fn added(self, colour: Vec3) -> Self {
        Self { colour: self.colour + colour, ..self }
    }

    pub fn halo(self, centre: Vec2, (across, down): (i32, i32), colour: u32) -> Self {
        self.added(
            hex(colour) * falloff(((self.at - centre) / Vec2::new(across as f32, down as f32)).length()),
        )
    }

    /// `density` is the share of pixels that are stars. They fade where the sky is bright.
    pub fn stars(self, density: f32) -> Self {
        let (x, y) = (self.at.x as i32, self.at.y as i32);
        let is_star = |x, y, density: f32| hash_2d(x, y) > 1.0 - 2.0 * density;
        let is_great = |(right, down): (i32, i32)| is_star(x + right, y + down, density / 30.0);
        let brightness = match () {
            () if is_great((0, 0)) => 1.0,
            () if [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().any(is_great) => 0.36,
            () if is_star(x, y, density) => 0.16 + 0.6 * hash_2d(y, x).powi(4),
            () => 0.0,
        };
        self.added(hex(0xe8ecff) * brightness * (1.25 - 1.6 * self.colour.max_element()).clamp(0.0, 1.0))
    }

    /// The Milky Way, which rises to the right from `foot`.
    pub fn galaxy(self, foot: Vec2) -> Self {
        let along = (self.at - foot).rotate(Vec2::from_angle(0.62));
        let aside =
            along.y - 0.00035 * along.x * along.x + 10.0 * fbm((along.x / 70.0, along.y / 50.0, 3), 3);
        let band = |width: f32| (-(aside / width).powi(2)).exp();
        let clumps = 0.72 + 0.55 * fbm((self.at.x / 26.0, self.at.y / 22.0, 5), 4);
        let dust = (1.5 * band(13.0) * (0.45 + fbm((along.x / 34.0, along.y / 11.0, 9), 4))).clamp(0.0, 0.86);
        let light = hex(0x222c6c) * band(74.0)
            + hex(0x58306c) * band(42.0) * clumps
            + hex(0x6c6450) * band(21.0) * clumps;
        self.added(light * (1.0 - dust)).stars(0.006 + 0.06 * band(44.0) * (1.0 - dust))
    }

    pub fn moon(self, centre: Vec2, radius: f32) -> Self {
        let on = (self.at - centre) / radius;
        let seas = ((fbm((on.x * 1.9, on.y * 1.9, 4.3), 5) - 0.02) * 6.0).clamp(0.0, 1.0);
        let pits = (noise((on.x * 9.0, on.y * 9.0, 2)) - 0.55).max(0.0);
        let face = hex(0xf6f2d8).lerp(hex(0xb4c4d8), 0.5 * seas + pits + 0.3 * on.length().powi(6));
        self.mixed(face, (1.0 - on.length()) * radius)
    }

    pub fn sun(self, centre: Vec2, radius: f32, colour: u32) -> Self {
        self.mixed(hex(colour), radius - self.at.distance(centre))
    }

    /// A bank of cloud about a row, whose edges catch the light on the side toward the pixel `light`.
    pub fn clouds(self, (row, depth): (i32, i32), cover: f32, light: Vec2, [shade, lit]: [u32; 2]) -> Self {
        let density = |at: Vec2| {
            let lumps = 5.0 * fbm((at.x / 20.0, at.y / 12.0, row), 3);
            let bank =
                fbm((at.x / 130.0, (at.y + lumps + at.x * 0.03) / (0.45 * depth as f32 + 5.0), row), 3);
            bank + cover - 0.7 * ((at.y - row as f32) / depth as f32).powi(2)
        };
        let (here, toward) = (density(self.at), (light - self.at).normalize_or_zero() * Vec2::new(7.0, 5.0));
        let edge = (0.25 - here * 1.2 + (here - density(self.at + toward)) * 3.4).clamp(0.0, 1.0);
        let nearness = 0.3 + 0.7 * falloff(self.at.distance(light) / 300.0);
        let colour = hex(shade).lerp(self.colour, 0.3).lerp(hex(lit), (edge * 3.0).round() / 3.0 * nearness);
        self.mixed(colour, here * 22.0)
    }

    /// Far hills, whose feet are lost in mist of the sky's colour.
    pub fn ridge(self, row: impl Number, height: impl Number, colour: u32) -> Self {
        let (row, height) = (row.to_f32(), height.to_f32());
        let below = self.at.y - row - height * fbm((self.at.x / (40.0 + 5.0 * height), row, 1), 5);
        self.mixed(hex(colour).lerp(self.colour, (below / 60.0).clamp(0.0, 0.6)), below)
    }
}
