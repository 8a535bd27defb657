//! Neutral input.
