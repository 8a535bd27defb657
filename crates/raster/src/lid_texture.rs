//! Paints the texture of [shaded lids](crate::Lids::Shaded): a wet rim, folds of skin that fall off into the dark, and
//! veins. Row 0 is the edge of the eye, and the columns wrap around.

use crate::Color;
use crate::kernel::night_shade::hash;

/// A power of two.
pub(crate) const COLUMNS: i32 = 256;
pub(crate) const ROWS: i32 = 128;

/// The colour at some rows. Each crease is a dark stop between two swellings.
const PROFILE: [(f32, u32); 15] = [
    (0.0, 0x09040b),
    (3.0, 0x1a0a18),
    (8.0, 0x3e1a34),
    (12.0, 0x4a2440),
    (16.0, 0x2a142c),
    (20.0, 0x0c0612),
    (24.0, 0x1a1028),
    (33.0, 0x322048),
    (46.0, 0x26173a),
    (56.0, 0x140c22),
    (60.0, 0x090610),
    (65.0, 0x150d22),
    (75.0, 0x1d122e),
    (100.0, 0x0e0918),
    (ROWS as f32 - 1.0, 0x07060c),
];
/// The first row of skin, beyond the rim.
const SKIN: i32 = 19;
const GLINT: Color = Color::hex(0xc8b0d0);
const GLINT_ROWS: std::ops::Range<i32> = 9..11;
const VEIN: Color = Color::hex(0x5c2044);
const VEINS: i32 = 9;
/// A vein forks after this many rows.
const FORK_ROWS: i32 = 11;

/// Row by row. No channel is so bright that static would overflow it.
pub(crate) fn paint() -> Vec<u32> {
    let mut texels: Vec<_> =
        (0..ROWS * COLUMNS).map(|index| skin(index % COLUMNS, index / COLUMNS)).collect();
    for vein in 0..VEINS {
        let x = (vein as f32 + 0.6 * random(vein, 0)) * (COLUMNS / VEINS) as f32;
        grow_vein(&mut texels, (x, SKIN - 4), 0.0, 40 + (40.0 * random(vein, 1)) as i32);
    }
    texels.into_iter().map(Color::to_u32).collect()
}

fn skin(x: i32, y: i32) -> Color {
    // The rim is smooth, and the last row is repeated, so only the skin between them is uneven.
    let unevenness = ((y - SKIN + 4).min(ROWS - 1 - y) as f32 / 24.0).clamp(0.0, 1.0);
    let depth = y as f32 + (noise(x, y, (32, 24)) - 0.5) * (2.0 + 8.0 * unevenness) * f32::from(y < ROWS - 1);
    let next = PROFILE.iter().position(|stop| stop.0 > depth).unwrap_or(PROFILE.len() - 1).max(1);
    let (from, to) = (PROFILE[next - 1], PROFILE[next]);
    let color = Color::hex(from.1).mix(Color::hex(to.1), (depth - from.0) / (to.0 - from.0));

    let wrinkle = (noise(x, y, (16, 3)) * 4.0).floor() / 3.0;
    let color = color.mix(Color::BLACK, 0.4 * (1.0 - wrinkle) * (2.0 * unevenness).min(1.0));
    let wetness = 0.6 * noise(x, 0, (8, 1)) + 0.4 * noise(x, 1, (32, 1));
    color.mix(GLINT, if GLINT_ROWS.contains(&y) { (3.5 * (wetness - 0.5)).min(0.7) } else { 0.0 })
}

/// A random walk away from the rim, which fades as it goes.
fn grow_vein(texels: &mut [Color], (mut x, top): (f32, i32), mut lean: f32, length: i32) {
    for step in 0..length {
        let (y, strength) = (top + step, 1.0 - step as f32 / length as f32);
        let turn = random(x as i32, y) - 0.5;
        lean = 0.9 * lean + 0.45 * turn;
        x += lean;
        let fade = (1.2 - y as f32 / 80.0).min(1.0);
        for (right, color, amount) in [(0, VEIN, 0.2 + 0.7 * strength), (1, Color::BLACK, 0.45 * strength)] {
            let texel = &mut texels[(y * COLUMNS + (x as i32 + right).rem_euclid(COLUMNS)) as usize];
            *texel = texel.mix(color, amount * fade);
        }
        if step % FORK_ROWS == FORK_ROWS - 1 {
            grow_vein(texels, (x, y), 0.7_f32.copysign(turn), (length - step) / 2);
        }
    }
}

/// Value noise from 0 to 1, on cells of this size.
fn noise(x: i32, y: i32, (width, height): (i32, i32)) -> f32 {
    let corner = |right, down| random((x / width + right) % (COLUMNS / width) + width, y / height + down);
    let mix = |from: f32, to: f32, part: f32| from + (to - from) * part * part * (3.0 - 2.0 * part);
    let along = |down| mix(corner(0, down), corner(1, down), (x % width) as f32 / width as f32);
    mix(along(0), along(1), (y % height) as f32 / height as f32)
}

/// From 0 to just under 1.
fn random(x: i32, y: i32) -> f32 {
    (hash(x as u32, hash(y as u32, 1)) >> 24) as f32 / 256.0
}
