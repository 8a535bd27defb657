//! The errors of the renderer and the atlas.

use std::error::Error;
use std::fmt;

use crate::{Bitmap, Renderer, SimdLevel};

/// Why a [`Renderer`] could not be made.
#[derive(Debug)]
#[non_exhaustive]
pub enum RendererError {
    /// The CPU lacks the instructions that were asked for.
    Unsupported(SimdLevel),
    /// More than [`Renderer::MAX_THREADS`] were asked for.
    TooManyThreads(usize),
    /// The system would not start the threads.
    Threads(String),
}

impl fmt::Display for RendererError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unsupported(level) => {
                write!(out, "this CPU has no {level}; the best it has is {}", SimdLevel::Auto.resolve())
            }
            Self::TooManyThreads(count) => {
                write!(out, "{count} threads are more than the limit of {}", Renderer::MAX_THREADS)
            }
            Self::Threads(cause) => write!(out, "cannot start the drawing threads: {cause}"),
        }
    }
}

impl Error for RendererError {}

/// Why a slice cannot be drawn into. The slice is left as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum BufferError {
    /// The slice does not hold exactly `width · height` pixels.
    WrongLength {
        /// The width and height that were given.
        size: (u32, u32),
        /// The length of the slice.
        len: usize,
    },
    /// A side of this width and height is longer than [`Bitmap::MAX_SIDE`].
    TooLarge(u32, u32),
}

impl BufferError {
    pub(crate) fn check_length(pixels: &[u32], size @ (width, height): (u32, u32)) -> Result<(), Self> {
        let fits = u64::from(width) * u64::from(height) == pixels.len() as u64;
        if fits { Ok(()) } else { Err(Self::WrongLength { size, len: pixels.len() }) }
    }

    pub(crate) fn check_frame(pixels: &[u32], size @ (width, height): (u32, u32)) -> Result<(), Self> {
        if width.max(height) > Bitmap::MAX_SIDE {
            return Err(Self::TooLarge(width, height));
        }
        Self::check_length(pixels, size)
    }
}

impl fmt::Display for BufferError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::WrongLength { size: (width, height), len } => {
                let needed = u64::from(width) * u64::from(height);
                write!(out, "a frame of {width}x{height} needs {needed} pixels, but the buffer holds {len}")
            }
            Self::TooLarge(width, height) => {
                write!(out, "a frame of {width}x{height} has a side longer than {}", Bitmap::MAX_SIDE)
            }
        }
    }
}

impl Error for BufferError {}

/// Why a picture of an [`Atlas`](crate::Atlas) could not be replaced or removed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum AtlasError {
    /// The picture has been removed already.
    Stale,
    /// The sprite belongs to a [`SpriteSet`](crate::SpriteSet), which is replaced or removed as a whole.
    InSet,
}

impl fmt::Display for AtlasError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Stale => "the id names no picture of this atlas",
            Self::InSet => "the sprite belongs to a set, which can only be replaced or removed as a whole",
        })
    }
}

impl Error for AtlasError {}
