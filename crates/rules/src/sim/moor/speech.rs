//! What a knight with the `voice` trait says, and when. The words are in `data/text`, and change no rule.

use std::fmt;

use super::{Knight, Moor, TickContext};
use crate::content::Id;
use crate::content::units::Length;
use crate::sim::Event;

/// He makes his entrance when the monster is this near.
const HAILS_WITHIN: Length = Length::tiles(6.0);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Speech {
    /// His kind.
    pub speaker: Id,
    pub line: SpokenLine,
    pub sound: Id,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SpokenLine {
    Entrance,
    /// Counted from 1.
    Phase(u8),
    Taunt(u8),
    /// He has killed the monster.
    Triumph,
    /// He is on his knees, and not yet dead.
    Beaten,
    Death,
}

/// The end of the line's text key.
impl fmt::Display for SpokenLine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Entrance => out.write_str("entrance"),
            Self::Phase(phase) => write!(out, "phase.{phase}"),
            Self::Taunt(number) => write!(out, "taunt.{number}"),
            Self::Triumph => out.write_str("triumph"),
            Self::Beaten => out.write_str("beaten"),
            Self::Death => out.write_str("death"),
        }
    }
}

impl Knight {
    /// A knight with no voice says nothing.
    pub(super) fn say(&mut self, line: SpokenLine, ctx: &mut TickContext) {
        let Some(voice) = &self.of(&ctx.rules.moor).traits.voice else { return };
        let sound = if line == SpokenLine::Death { &voice.dies } else { &voice.speaks };
        self.details.lines_said = self.details.lines_said.saturating_add(1);
        self.details.silent_for = voice.cooldown;
        ctx.events.push(Event::Spoken(Speech { speaker: self.kind.clone(), line, sound: sound.clone() }));
    }

    pub fn has_made_entrance(&self) -> bool {
        self.details.lines_said > 0
    }
}

impl Moor {
    pub(super) fn hail(&mut self, index: usize, ctx: &mut TickContext) {
        let knight = &mut self.knights[index];
        if !knight.has_made_entrance()
            && knight.is_alerted
            && knight.body.at.is_within(HAILS_WITHIN, self.monster.body.at)
        {
            knight.say(SpokenLine::Entrance, ctx);
        }
    }

    pub(super) fn taunt(&mut self, index: usize, ctx: &mut TickContext) {
        let knight = &mut self.knights[index];
        let Some(voice) = &knight.of(&ctx.rules.moor).traits.voice else { return };
        if !self.monster.body.is_alive() {
            knight.say(SpokenLine::Triumph, ctx);
        } else if let Some(number) = i32::from(knight.details.lines_said).checked_rem(voice.taunts.0)
            && knight.has_made_entrance()
            && !knight.details.silent_for.is_running()
        {
            knight.say(SpokenLine::Taunt(number as u8), ctx);
        }
    }
}
