//! What the player has asked of the monster's body, and it has yet to do.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Heading, Point};
use crate::content::units::Ticks;
use crate::sim::{Command, Target};

/// Where the player has sent it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MoveOrder {
    None,
    Steer(Heading),
    GoTo(Point),
    Approach(Target),
}

/// A command waiting for the monster to be free, so that a press a moment early still counts.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct InputBuffer(Option<(Command, Ticks)>);

impl InputBuffer {
    pub fn hold(&mut self, command: Command) {
        self.0 = Some((command, Ticks::seconds(0.35)));
    }

    /// The command if the monster `is_free`. Otherwise it waits a tick longer, until it is forgotten.
    pub fn take(&mut self, is_free: bool) -> Option<Command> {
        self.0
            .take_if(|(_, left)| is_free || left.count_down())
            .filter(|_| is_free)
            .map(|(command, _)| command)
    }
}
