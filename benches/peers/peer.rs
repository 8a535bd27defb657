//! What the benchmark asks of another renderer.

use crate::canvas::Canvas;
use crate::plan::Plan;

/// Draws a round.
pub type Draw<'a> = Box<dyn FnMut(u32) + 'a>;

/// One way for a peer to follow a plan. A peer is judged by its fastest.
pub struct Way<'a> {
    pub name: &'static str,
    pub draw: Draw<'a>,
}

impl<'a> Way<'a> {
    pub fn new(name: &'static str, draw: impl FnMut(u32) + 'a) -> Self {
        Self { name, draw: Box::new(draw) }
    }
}

pub struct Build {
    pub version: String,
    pub instructions: String,
}

/// How a peer takes part in a job of several stages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Staging {
    /// It draws on the canvas itself, so its stages can be mixed with another peer's.
    Mixes,
    /// It draws on a frame of its own.
    Alone,
    /// A later stage would not see what an earlier one drew.
    Never,
}

pub trait Peer {
    fn build(&self) -> Build;

    /// Pictures are converted here, outside the time. It is empty if the peer has no way.
    fn ways<'a>(&'a self, plan: &'a Plan, canvas: &Canvas) -> Vec<Way<'a>>;

    fn staging(&self) -> Staging {
        Staging::Mixes
    }

    /// Takes in what the canvas holds, if it cannot read that in place. This is not timed.
    fn begin(&self, _: &Canvas) {}

    /// Waits until all is drawn.
    fn finish(&self) {}

    /// Copies the picture to the canvas, if it was drawn elsewhere. This is not timed.
    fn show(&self, _: &Canvas) {}
}

/// The version of a crate that this benchmark is built with.
pub fn locked_version(name: &str) -> String {
    let entry = include_str!("../../Cargo.lock").split_once(&format!("name = \"{name}\""));
    entry.and_then(|(_, rest)| rest.split('"').nth(1)).unwrap_or("unknown").to_owned()
}
