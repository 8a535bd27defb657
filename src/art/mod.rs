//! Pictures made ready for drawing.

pub(crate) mod ground;
