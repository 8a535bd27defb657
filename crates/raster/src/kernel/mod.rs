//! The loops that write pixels. Each file has a plain scalar version, which reads like its formula, beside a
//! vector version that writes the same bytes.
//!
//! A kernel is given an `area` that is never empty and lies inside its band. A scalar kernel writes only the
//! pixels of its shape, which tracing relies on. A vector kernel may write others back unchanged.

pub(crate) mod blend;
pub(crate) mod blocks;
pub(crate) mod fill;
pub(crate) mod ground;
mod lanes;
pub(crate) mod light;
pub(crate) mod lit;
pub(crate) mod night;
pub(crate) mod scaled;
pub(crate) mod shadow;
pub(crate) mod sources;
pub(crate) mod sprite;
pub(crate) mod text;
pub(crate) mod upscale;
pub(crate) mod warp;

/// The pixels in a vector: one AVX2 register, or two of SSE or NEON.
pub(crate) const LANES: usize = 8;

/// Which version of each kernel runs.
///
/// Each kernel's `draw` dispatches on this itself, and all it calls is `#[inline(always)]`. Vector code that
/// is not inlined into the dispatch is built without its instructions and is some thirty times slower.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Kernels {
    Scalar,
    Vector(fearless_simd::Level),
}

/// Working rows that a thread keeps, so that no kernel allocates.
#[derive(Debug, Default)]
pub(crate) struct Scratch(crate::aligned::Aligned);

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
