//! Effects and music.
