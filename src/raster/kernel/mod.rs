//! The loops that write pixels. Each file has a plain scalar version, which reads like its formula, beside a
//! vector version that writes the same bytes.
//!
//! A kernel is given an `area` that is never empty and lies inside its band. A scalar kernel writes only the
//! pixels of its shape, which tracing relies on. A vector kernel may write others back unchanged.

pub(super) mod blend;
pub(super) mod blocks;
pub(super) mod fill;
pub(super) mod ground;
mod lanes;
pub(super) mod light;
pub(super) mod lit;
pub(super) mod night;
pub(super) mod scaled;
pub(super) mod shadow;
pub(super) mod sources;
pub(super) mod sprite;
pub(super) mod text;
pub(super) mod upscale;
pub(super) mod warp;

/// The pixels in a vector: one AVX2 register, or two of SSE or NEON.
pub(super) const LANES: usize = 8;

/// Which version of each kernel runs.
///
/// Each kernel's `draw` dispatches on this itself, and all it calls is `#[inline(always)]`. Vector code that
/// is not inlined into the dispatch is built without its instructions and is some thirty times slower.
#[derive(Debug, Clone, Copy)]
pub(super) enum Kernels {
    Scalar,
    Vector(fearless_simd::Level),
}

/// Working rows that a thread keeps, so that no kernel allocates.
#[derive(Debug, Default)]
pub(super) struct Scratch(super::aligned::Aligned);

impl Scratch {
    /// Rows of `len` values each, holding whatever was left in them.
    #[inline(always)]
    fn rows<const COUNT: usize>(&mut self, len: usize) -> [&mut [u32]; COUNT] {
        if self.0.len() < COUNT * len {
            self.0.resize((COUNT * len).next_power_of_two());
        }
        let mut rest = &mut self.0[..];
        std::array::from_fn(|_| rest.split_off_mut(..len).unwrap_or_default())
    }
}
