//! `sound`.
