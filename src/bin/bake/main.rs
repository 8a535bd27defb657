//! The offline art baker.

fn main() {}
