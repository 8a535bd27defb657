//! The loop and its screens.
