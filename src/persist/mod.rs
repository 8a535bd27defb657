//! Settings and scores.
