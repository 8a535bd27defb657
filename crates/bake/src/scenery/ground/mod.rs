//! The seamless textures of the six terrains, and the pictures that shape their edges.
//!
//! They are painted as the screen shows them, so blades stand upright. Detail is kept small and even,
//! because anything large would show where the texture repeats.

mod cobbles;
mod earth;
mod farm;
mod fen;
mod snow;
mod vegetation;
mod water;

use glam::{IVec2, Vec2, ivec2, vec2};
use image::{Rgba, RgbaImage};

use super::noise_2d::tiling_noise_2d;
use crate::job::BakeJob;
use crate::noise::Random;
use crate::palette::{ColorRamp, STEPS};

const PERIOD: IVec2 = ivec2(256, 256);

pub(super) fn jobs() -> Vec<BakeJob> {
    let land = [
        ("sand", earth::sand as fn() -> GroundTexture),
        ("dirt", earth::dirt),
        ("grass", vegetation::grass),
        ("heath", vegetation::heath),
    ];
    let land = land.into_iter().zip(1..).flat_map(|((name, paint), seed)| {
        let edge = BakeJob::picture(format!("terrain/{name}_edge"), move || paint().edge(seed * 10));
        [BakeJob::picture(format!("terrain/{name}"), move || paint().texture()), edge]
    });
    land.chain(water::jobs())
        .chain(fen::jobs())
        .chain(snow::jobs())
        .chain(farm::jobs())
        .chain(texture_jobs("village", &[("cobbles", cobbles::cobbles)]))
        .collect()
}

type NamedTexture = (&'static str, fn() -> GroundTexture);

/// The other regions borrow the heath's edge pictures, which are larger files than the textures.
fn texture_jobs(region: &str, textures: &[NamedTexture]) -> Vec<BakeJob> {
    let job = |&(name, paint): &NamedTexture| {
        BakeJob::picture(format!("terrain/{region}/{name}"), move || paint().texture())
    };
    textures.iter().map(job).collect()
}

/// A ramp's colour at `tone`, in half steps: with whole steps, the ground would distract from the sprites.
fn half_shade(ramp: ColorRamp, tone: f32) -> Rgba<u8> {
    let halves = (tone * STEPS as f32 * 2.0 - 0.5) as usize;
    let (below, above) = (ramp.step(halves / 2), ramp.step(halves.div_ceil(2)));
    Rgba(std::array::from_fn(|channel| below[channel].midpoint(above[channel])))
}

/// Noise whose features are `size` pixels wide and lie flat on the ground.
fn patches(at: Vec2, size: f32, seed: u32) -> f32 {
    tiling_noise_2d(at, vec2(size, size / 2.0), PERIOD, seed)
}

/// A jittered grid of about one point to each `spacing`, sorted so that nearer things are painted later.
fn scattered(random: &mut Random, spacing: Vec2) -> Vec<Vec2> {
    let cells = (PERIOD.as_vec2() / spacing).round();
    let grid = (0..cells.y as u32)
        .flat_map(|row| (0..cells.x as u32).map(move |column| vec2(column as f32, row as f32)));
    let jittered = grid.map(|cell| cell + vec2(random.between(0, 1), random.between(0, 1)));
    let mut points: Vec<Vec2> = jittered.map(|cell| (cell / cells * PERIOD.as_vec2()).floor()).collect();
    points.sort_by(|one, other| one.y.total_cmp(&other.y));
    points
}

#[derive(Clone, Copy)]
struct GroundTexel {
    ramp: ColorRamp,
    tone: f32,
    /// From -1 to 1: how far the terrain's edge is pushed outward at this pixel.
    edge_offset: f32,
}

impl GroundTexel {
    fn flat(ramp: ColorRamp, tone: f32) -> Self {
        Self { ramp, tone, edge_offset: 0.0 }
    }
}

/// One repeat of a ground texture. Painting wraps round its sides.
struct GroundTexture(Vec<GroundTexel>);

impl GroundTexture {
    fn new(paint: impl Fn(Vec2) -> GroundTexel) -> Self {
        Self(
            (0..PERIOD.y)
                .flat_map(|y| (0..PERIOD.x).map(move |x| ivec2(x, y).as_vec2()))
                .map(paint)
                .collect(),
        )
    }

    fn at(&mut self, position: Vec2) -> &mut GroundTexel {
        let pixel = position.round().as_ivec2().rem_euclid(PERIOD);
        &mut self.0[(pixel.y * PERIOD.x + pixel.x) as usize]
    }

    /// Calls `paint` for each pixel of an oval, with its offset from the centre as a fraction of the radii.
    fn oval(&mut self, centre: Vec2, radii: Vec2, mut paint: impl FnMut(&mut GroundTexel, Vec2)) {
        let reach = radii.as_ivec2();
        for offset in
            (-reach.y..=reach.y).flat_map(|y| (-reach.x..=reach.x).map(move |x| ivec2(x, y).as_vec2()))
        {
            if (offset / radii).length() <= 1.0 {
                paint(self.at(centre + offset), offset / radii);
            }
        }
    }

    fn picture(&self, colour: impl Fn(Vec2, GroundTexel) -> Rgba<u8>) -> RgbaImage {
        let side = PERIOD.as_uvec2();
        RgbaImage::from_fn(side.x, side.y, |x, y| {
            colour(vec2(x as f32, y as f32), self.0[(y * side.x + x) as usize])
        })
    }

    fn texture(&self) -> RgbaImage {
        self.picture(|_, texel| half_shade(texel.ramp, texel.tone))
    }

    /// Red pushes the edge outward, and green opens gaps in the bands along it and delays their lapping.
    fn edge(&self, seed: u32) -> RgbaImage {
        let byte = |value: f32, step: f32| (((128.0 + 127.0 * value) / step).round() * step) as u8;
        self.picture(|at, texel| {
            let bays = 0.5 * patches(at, 42.0, seed)
                + 0.36 * patches(at, 18.0, seed + 1)
                + 0.12 * patches(at, 8.0, seed + 2);
            let gaps = 0.75 * patches(at, 26.0, seed + 3) + 0.35 * patches(at, 7.0, seed + 4);
            Rgba([byte(bays + 0.6 * texel.edge_offset, 8.0), byte(gaps, 32.0), 0, 255])
        })
    }
}
