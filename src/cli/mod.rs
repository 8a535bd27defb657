//! The command line: one file a subcommand.

mod fx;
mod sound;
