//! The colony's log: what happened, to whom, why and where.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, Mine, MineEvent, TickContext};
use crate::content::Id;

const MAX_LINES: usize = 120;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct LogLine {
    /// Its text is `mine.log.KIND`.
    pub kind: Id,
    pub at: Cell,
    /// The mine's age.
    pub age: u32,
    pub dwarf: Option<u8>,
    /// What it is about, whose text is `mine.TOPIC`.
    pub topic: Option<Id>,
    pub is_bad: bool,
}

impl LogLine {
    pub(super) fn new(kind: &str, at: Cell) -> Self {
        Self { kind: kind.into(), at, age: 0, dwarf: None, topic: None, is_bad: false }
    }

    pub(super) fn by(self, dwarf: u8) -> Self {
        Self { dwarf: Some(dwarf), ..self }
    }

    pub(super) fn about(self, topic: &str) -> Self {
        Self { topic: Some(topic.into()), ..self }
    }

    pub(super) fn bad(self) -> Self {
        Self { is_bad: true, ..self }
    }
}

impl Mine {
    pub(super) fn record(&mut self, line: LogLine) {
        self.log.drain(..(self.log.len() + 1).saturating_sub(MAX_LINES));
        self.log.push(LogLine { age: self.age, ..line });
    }

    /// Records a danger to life. It is heard, and the game slows down so that there is time to answer it.
    pub(super) fn warn(&mut self, line: LogLine, ctx: &mut TickContext) {
        self.record(line.bad());
        self.speed = self.speed.min(1);
        ctx.tell(MineEvent::Warned);
    }
}
