//! The pixel pipeline.
