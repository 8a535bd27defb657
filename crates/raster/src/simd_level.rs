//! Which vector instructions the kernels use.

use std::fmt;
use std::str::FromStr;

use fearless_simd::Level;

use crate::kernel::Kernels;

/// A set of vector instructions. All draw the same bytes; they differ only in speed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SimdLevel {
    /// The fastest that this CPU has.
    #[default]
    Auto,
    /// None: the plain kernels.
    Scalar,
    /// SSE2, which every x86-64 CPU has.
    Sse2,
    /// SSE4.2, on x86.
    Sse4_2,
    /// AVX2, on x86.
    Avx2,
    /// NEON, which every 64-bit ARM CPU has.
    Neon,
    /// WebAssembly's 128-bit vectors, in a build with the target feature `simd128`.
    Simd128,
}

impl SimdLevel {
    const ALL: [Self; 7] =
        [Self::Auto, Self::Scalar, Self::Sse2, Self::Sse4_2, Self::Avx2, Self::Neon, Self::Simd128];

    /// The levels that this CPU has, slowest first, without [`Self::Auto`].
    pub fn available() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&level| level != Self::Auto && level.kernels().is_some())
    }

    /// The level that [`Self::Auto`] stands for on this CPU; any other stands for itself.
    pub(crate) fn resolve(self) -> Self {
        if self == Self::Auto { Self::available().last().unwrap_or(Self::Scalar) } else { self }
    }

    /// The kernels of this level, if the CPU can run them.
    pub(crate) fn kernels(self) -> Option<Kernels> {
        let level = match self {
            Self::Auto => return self.resolve().kernels(),
            Self::Scalar => return Some(Kernels::Scalar),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse2 => Level::new().as_sse2().map(Level::Sse2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse4_2 => Level::new().as_sse4_2().map(Level::Sse4_2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => Level::new().as_neon().map(Level::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => Level::new().as_wasm_simd128().map(Level::WasmSimd128),
            _ => None::<Level>,
        };
        level.map(Kernels::Vector)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Scalar => "scalar",
            Self::Sse2 => "sse2",
            Self::Sse4_2 => "sse4.2",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Simd128 => "simd128",
        }
    }
}

impl fmt::Display for SimdLevel {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

impl FromStr for SimdLevel {
    type Err = ParseSimdLevelError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name)).ok_or(ParseSimdLevelError)
    }
}

/// The text names no [`SimdLevel`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseSimdLevelError;

impl fmt::Display for ParseSimdLevelError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "expected one of {}", SimdLevel::ALL.map(SimdLevel::name).join(", "))
    }
}

impl std::error::Error for ParseSimdLevelError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_parses_from_its_name() {
        assert!(SimdLevel::ALL.iter().all(|level| level.to_string().to_uppercase().parse() == Ok(*level)));
        let error = "mmx".parse::<SimdLevel>().unwrap_err();
        assert_eq!(error.to_string(), "expected one of auto, scalar, sse2, sse4.2, avx2, neon, simd128");
    }
}
