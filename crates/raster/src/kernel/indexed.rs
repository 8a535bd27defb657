//! Sprites with a palette: `texel = palette[index]`, which is then blended as any [sprite](super::sprite)'s is.
//!
//! The simple way looks up one texel at a time. A *byte shuffle* (`pshufb` on x86, `tbl` on ARM) is a lookup in a table
//! of 16 bytes, for 32 indices at once. So the palette is kept in *planar* form, in banks of 16 entries, and each plane
//! is looked up by itself. Two rounds of *interleaving* then turn the four planes into four chunks of texels:
//!
//! ```text
//! indices            | i0 i1 i2 i3 .. |        32 of them; a mask keeps those that belong to this bank
//! blue, green        | b0 b1 b2 b3 .. |  | g0 g1 g2 g3 .. |      one shuffle each
//! red, top           | r0 r1 r2 r3 .. |  | t0 t1 t2 t3 .. |
//! bytes interleaved  | b0 g0 b1 g1 .. |  | r0 t0 r1 t1 .. |
//! pairs interleaved  | b0 g0 r0 t0 | b1 g1 r1 t1 | ..            texels
//! ```
//!
//! A paint, an ink or an even light changes the palette before the first texel is looked up. After that every sprite is
//! blended in one of two ways, whatever its paint.

use fearless_simd::prelude::*;
use fearless_simd::{Level, i8x32, u8x16, u8x32, u16x16, u32x8};

use super::blend::{Blend, Over, Painted};
use super::dispatch;
use super::halves;
use super::lanes::{Pixels, shuffles_bytes};
use super::light::NEUTRAL_SHIFT;
use super::sprite::ChunkTarget;
use crate::sprite::chunks::Coverage;
use crate::sprite::indexed::{BANK_SIZE, Bank, CLEAR_INDEX, ChunkGroup, GROUP_CHUNKS, Indexed, MAX_BANKS};
use crate::{Color, Paint};

/// Draws a sprite under an even light, if there is one, and then a paint.
#[inline]
pub(super) fn draw(
    level: Level,
    target: &mut ChunkTarget,
    sprite: &Indexed,
    light: Option<Color>,
    paint: &Paint,
) {
    dispatch!(level, simd => repainted(simd, target.reborrow(), sprite, light, paint));
}

/// Draws a sprite through a blend that is applied to every texel.
#[inline(never)]
pub(super) fn draw_with(level: Level, target: &mut ChunkTarget, sprite: &Indexed, blend: impl Blend) {
    dispatch!(level, simd => vector(simd, target.reborrow(), &sprite.groups, &sprite.palette, blend, sprite.coverage));
}

#[inline(always)]
fn repainted<S: Simd>(simd: S, target: ChunkTarget, sprite: &Indexed, light: Option<Color>, paint: &Paint) {
    let (mut palette, mut coverage, mut changed) =
        (&sprite.palette[..], sprite.coverage, [Bank::default(); MAX_BANKS]);
    if light.is_some() || !paint.keeps_colors() {
        let painted = Painted::new(*paint);
        for (bank, changed) in palette.iter().zip(&mut changed) {
            repaint(simd, bank, light, painted, changed);
        }
        palette = &changed[..palette.len()];
        coverage = if painted.keep(255) == 1 { coverage } else { Coverage::Translucent };
    }
    vector(simd, target, &sprite.groups, palette, Over, coverage);
}

/// Does to 16 entries what [`Lit`](super::lit::Lit) and [`Painted`] do to texels, a plane at a time.
#[inline(always)]
fn repaint<S: Simd>(simd: S, bank: &Bank, light: Option<Color>, paint: Painted, changed: &mut Bank) {
    let alpha = widen(simd, &bank[3]) ^ 255;
    for (plane, channel) in [(0, 2), (1, 1), (2, 0)] {
        let mut levels = widen(simd, &bank[plane]);
        if let Some(light) = light {
            levels = ((levels * u16::from(light.channels()[channel])) >> NEUTRAL_SHIFT).min(alpha);
        }
        changed[plane] =
            narrow((levels * paint.gain[channel] as u16 + (alpha + 1) * paint.lift[channel] as u16) >> 8);
    }
    changed[3] = narrow(((alpha * paint.cover as u16) >> 8) ^ 255);
}

#[inline(always)]
fn widen<S: Simd>(simd: S, plane: &[u8; BANK_SIZE]) -> u16x16<S> {
    let (first, second) = u8x16::from_slice(simd, plane).widen();
    first.combine(second)
}

#[inline(always)]
fn narrow<S: Simd>(levels: u16x16<S>) -> [u8; BANK_SIZE] {
    let (first, second) = levels.split();
    first.narrow(second).into()
}

#[inline(always)]
fn vector<S: Simd, B: Blend>(
    simd: S,
    target: ChunkTarget,
    groups: &[ChunkGroup],
    palette: &[Bank],
    blend: B,
    coverage: Coverage,
) {
    let first = match target.rows.start {
        0 => 0,
        top => groups.partition_point(|group| usize::from(group.chunks[GROUP_CHUNKS - 1].y) < top),
    };
    let groups = &groups[first..];
    match (target.is_clipped, coverage) {
        (false, Coverage::Translucent) => each::<S, B, false>(simd, target, groups, palette, blend, coverage),
        (false, _) => each::<S, B, false>(simd, target, groups, palette, blend, Coverage::Cutout),
        (true, _) => each::<S, B, true>(simd, target, groups, palette, blend, coverage),
    }
}

#[inline(always)]
fn each<S: Simd, B: Blend, const IS_CLIPPED: bool>(
    simd: S,
    mut target: ChunkTarget,
    groups: &[ChunkGroup],
    palette: &[Bank],
    blend: B,
    coverage: Coverage,
) {
    let entries = if shuffles_bytes(simd) { [0; _] } else { entries(simd, palette) };
    for group in groups {
        if usize::from(group.chunks[0].y) >= target.rows.end {
            break;
        }
        if IS_CLIPPED && group.chunks.iter().all(|chunk| target.misses_columns(chunk)) {
            continue;
        }
        if !shuffles_bytes(simd) {
            for (number, chunk) in group.chunks.iter().enumerate() {
                target.put::<S, B, IS_CLIPPED>(chunk, gather(simd, &entries, group, number), blend, coverage);
            }
            continue;
        }
        let texels = look_up(simd, palette, group, coverage);
        // Written out, because as a loop the texels would go through memory.
        target.put::<S, B, IS_CLIPPED>(&group.chunks[0], texels[0], blend, coverage);
        target.put::<S, B, IS_CLIPPED>(&group.chunks[1], texels[1], blend, coverage);
        target.put::<S, B, IS_CLIPPED>(&group.chunks[2], texels[2], blend, coverage);
        target.put::<S, B, IS_CLIPPED>(&group.chunks[3], texels[3], blend, coverage);
    }
}

/// The texels of a group's four chunks.
#[inline(always)]
fn look_up<S: Simd>(
    simd: S,
    palette: &[Bank],
    group: &ChunkGroup,
    coverage: Coverage,
) -> [Pixels<S>; GROUP_CHUNKS] {
    let indices = u8x32::from_slice(simd, &group.indices);
    let (within, mut bank_of) = (indices & (BANK_SIZE as u8 - 1), indices.bitcast::<i8x32<S>>());
    // WebAssembly's shuffle gives 0 for an index beyond the bank, which is cheaper than its selection.
    let clears_others = cfg!(target_family = "wasm");
    let mut planes = shuffle(&palette[0], if clears_others { indices } else { within });
    for bank in &palette[1..] {
        bank_of -= BANK_SIZE as i8;
        if clears_others {
            let found = shuffle(bank, bank_of.bitcast());
            planes = [planes[0] | found[0], planes[1] | found[1], planes[2] | found[2], planes[3] | found[3]];
            continue;
        }
        let (is_earlier, found) = (bank_of.simd_lt(0), shuffle(bank, within));
        planes = [
            is_earlier.select(planes[0], found[0]),
            is_earlier.select(planes[1], found[1]),
            is_earlier.select(planes[2], found[2]),
            is_earlier.select(planes[3], found[3]),
        ];
    }
    // In a cutout only the clear texel has a top byte, so a comparison replaces that plane's lookups.
    if coverage == Coverage::Cutout {
        planes[3] = indices.simd_eq(CLEAR_INDEX).to_vector().bitcast();
    }
    interleave(planes)
}

#[inline(always)]
fn shuffle<S: Simd>([blue, green, red, top]: &Bank, indices: u8x32<S>) -> [u8x32<S>; 4] {
    let simd = indices.simd;
    [
        both_halves(simd, blue).swizzle_dyn_within_blocks(indices),
        both_halves(simd, green).swizzle_dyn_within_blocks(indices),
        both_halves(simd, red).swizzle_dyn_within_blocks(indices),
        both_halves(simd, top).swizzle_dyn_within_blocks(indices),
    ]
}

#[inline(always)]
fn both_halves<S: Simd>(simd: S, plane: &[u8; BANK_SIZE]) -> u8x32<S> {
    u8x32::block_splat(u8x16::from_slice(simd, plane))
}

/// Turns planes into texels. The indices are stored in the order that makes each half of a vector come out right.
#[inline(always)]
fn interleave<S: Simd>([blue, green, red, top]: [u8x32<S>; 4]) -> [Pixels<S>; GROUP_CHUNKS] {
    let (low, high) = (halves::zip_bytes(blue, green), halves::zip_bytes(red, top));
    let ([a, b], [c, d]) = (halves::zip_words(low[0], high[0]), halves::zip_words(low[1], high[1]));
    [a, b, c, d]
}

/// A palette as whole texels, for a CPU with no byte shuffle.
/// It has room for every byte, so that no index needs checking.
type Entries = [u32; 256];

#[inline(always)]
fn entries<S: Simd>(simd: S, palette: &[Bank]) -> Entries {
    let mut entries = [0; _];
    for ([blue, green, red, top], entries) in palette.iter().zip(entries.as_chunks_mut::<BANK_SIZE>().0) {
        let planes = [
            both_halves(simd, blue),
            both_halves(simd, green),
            both_halves(simd, red),
            both_halves(simd, top),
        ];
        for (four, entries) in interleave(planes).into_iter().zip(entries.as_chunks_mut().0) {
            four.split().0.store_array(entries);
        }
    }
    entries
}

/// The texels of one chunk of a group, looked up one at a time.
#[inline(always)]
fn gather<S: Simd>(simd: S, entries: &Entries, group: &ChunkGroup, chunk: usize) -> Pixels<S> {
    u32x8::from_fn(
        simd,
        #[inline(always)]
        |lane| entries[usize::from(group.indices[ChunkGroup::slot(chunk, lane)])],
    )
}
