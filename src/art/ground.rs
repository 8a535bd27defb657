//! Ground tiles.
