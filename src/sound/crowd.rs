//! Limits how many effects play at once.

use std::sync::Arc;

use super::effect::Effect;
use super::signal::blocks_in;

const MAX_VOICES: usize = 24;
/// Beyond this many voices only effects that are not yet sounding get in, so a rare cue is never lost in a fight.
const MAX_VOICES_FOR_REPEATS: usize = 16;
/// Repeats closer than this are heard as one louder sound.
const LEAST_GAP: u32 = blocks_in(0.04);

#[derive(Default)]
pub(super) struct Crowd {
    sounding: Vec<Sounding>,
}

struct Sounding {
    effect: Arc<Effect>,
    gain: f32,
    start: u64,
    blocks: u32,
}

impl Crowd {
    /// Whether to start `effect` at block `now`. If so, it holds a voice for `blocks`.
    pub fn admit(&mut self, effect: &Arc<Effect>, gain: f32, now: u64, blocks: u32) -> bool {
        self.sounding.retain(|other| now - other.start < other.blocks.into());
        // A quiet, distant copy of an effect must not block a loud one.
        let rivals = || {
            self.sounding.iter().filter(|other| Arc::ptr_eq(&other.effect, effect) && other.gain > gain / 2.0)
        };
        let repeats = rivals().count();
        let room = if repeats == 0 { MAX_VOICES } else { MAX_VOICES_FOR_REPEATS };
        let admitted = self.sounding.len() < room
            && repeats < effect.voices
            && rivals().all(|other| now - other.start >= LEAST_GAP.into());
        if admitted {
            self.sounding.push(Sounding { effect: Arc::clone(effect), gain, start: now, blocks });
        }
        admitted
    }
}
