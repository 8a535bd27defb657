//! The kernels: the loops that write pixels.
//!
//! Each kernel is written twice. The *scalar* version reads like its formula, one pixel at a time. The *vector* version
//! writes the same bytes, eight pixels at a time, through `fearless_simd`. The simpler way would be one plain loop that
//! the compiler vectorises by itself. It manages that for a fill, but not for loops that skip, gather or shuffle, and a
//! small edit can silently undo it.
//!
//! Read [`lanes`] first, because every vector kernel does its arithmetic that way, and then [`blend`] and [`fill`].
//!
//! | File | Standard name of its main technique |
//! | --- | --- |
//! | [`lanes`] | SWAR: even and odd bytes in 16-bit lanes |
//! | [`blend`] | Porter–Duff *over* with premultiplied, inverted alpha |
//! | [`fill`] | Tail masking |
//! | [`sprite`], [`lit`] | Sparse chunks sorted by coverage; Gouraud shading |
//! | [`indexed`] | Palette lookup by byte shuffles; planar channels |
//! | [`scaled`] | Nearest-neighbour sampling with a fixed-point DDA; a byte shuffle in place of a gather |
//! | [`ground`] | Scanline order; overlapping stores; loop unrolling |
//! | [`light`], [`blocks`] | Bilinear interpolation by forward differencing |
//! | [`upscale`] | Constant shuffles |
//! | [`warp`], [`rotation`], [`sources`] | Inverse mapping with a lookup table; symmetry; angle addition |
//! | [`lids`] | A border texture |
//! | [`night`], [`night_shade`] | Software pipelining; planar channels; division by a reciprocal |
//!
//! # What a kernel may assume
//!
//! A kernel is given an `area` that is never empty and lies inside its band. A scalar kernel writes only the pixels of
//! its shape, with a top byte of 0, which tracing relies on. A vector kernel may also write other pixels of the band back
//! unchanged. Results depend only on a pixel's place in the frame, never on the band, so bands leave no seams.

pub(crate) mod blend;
pub(crate) mod blocks;
pub(crate) mod fill;
pub(crate) mod ground;
mod halves;
pub(crate) mod indexed;
mod lanes;
mod lids;
pub(crate) mod light;
pub(crate) mod lit;
pub(crate) mod night;
pub(crate) mod night_shade;
mod rotation;
pub(crate) mod scaled;
pub(crate) mod sources;
pub(crate) mod sprite;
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

/// Compiles an expression once for each level, and runs the one for `$level`. `fearless_simd`'s own macro would also
/// compile it for AVX-512, which a [`SimdLevel`](crate::SimdLevel) never chooses.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
macro_rules! dispatch {
    ($level:expr, $simd:ident => $op:expr) => {{
        let level: fearless_simd::Level = $level;
        if let Some($simd) = level.as_avx2() {
            $simd.vectorize(
                #[inline(always)]
                || $op,
            )
        } else if let Some($simd) = level.as_sse4_2() {
            $simd.vectorize(
                #[inline(always)]
                || $op,
            )
        } else {
            let $simd = level.as_sse2().expect("every vector level of x86 has SSE2");
            $simd.vectorize(
                #[inline(always)]
                || $op,
            )
        }
    }};
}

/// WebAssembly has one level, so all kernels would be inlined into one huge function, which a browser optimises late and
/// badly.
#[cfg(target_family = "wasm")]
macro_rules! dispatch {
    ($level:expr, $simd:ident => $op:expr) => {{
        #[inline(never)]
        fn apart<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }
        apart(#[inline(always)] || fearless_simd::dispatch!($level, $simd => $op))
    }};
}
#[cfg(any(target_arch = "x86", target_arch = "x86_64", target_family = "wasm"))]
pub(crate) use dispatch;
#[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_family = "wasm")))]
pub(crate) use fearless_simd::dispatch;

/// Working rows that a thread keeps, so that no kernel allocates.
#[derive(Debug, Default)]
pub(crate) struct Scratch(crate::aligned::AlignedBuffer);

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
