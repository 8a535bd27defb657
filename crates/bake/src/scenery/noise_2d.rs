//! 2D noise and dithering for textures. Some of it repeats, so that a texture can tile.

use glam::{IVec2, Vec2, ivec2};

use crate::noise::{hash_2d, noise};

/// A number in -1..1 that depends only on the cell and the seed.
pub(crate) fn white_noise(cell: IVec2, seed: u32) -> f32 {
    hash_2d(cell.x, cell.y + 4096 * seed as i32)
}

/// Smooth noise in -1..1 with features about `size` pixels large, repeating every `period` pixels.
pub(crate) fn tiling_noise_2d(at: Vec2, size: Vec2, period: IVec2, seed: u32) -> f32 {
    let cells = (period.as_vec2() / size).round();
    let at = at * cells / period.as_vec2();
    let within = at - at.floor();
    let eased = within * within * (3.0 - 2.0 * within);
    let corner = |x, y| white_noise((at.floor().as_ivec2() + ivec2(x, y)).rem_euclid(cells.as_ivec2()), seed);
    let row = |y| corner(0, y) + (corner(1, y) - corner(0, y)) * eased.x;
    row(0) + (row(1) - row(0)) * eased.y
}

pub(crate) fn noise_2d(at: Vec2, size: f32, seed: u32) -> f32 {
    noise((at.x / size, at.y / size, seed))
}

/// The offset, within half a step either way, that turns a gradient into an ordered dither.
pub(crate) fn dither(at: Vec2) -> f32 {
    let cell = at.floor().as_ivec2() & 1;
    [[-0.375, 0.125], [0.375, -0.125]][cell.y as usize][cell.x as usize]
}
