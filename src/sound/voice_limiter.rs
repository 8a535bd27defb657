//! Limits how many effects play at once.

use std::sync::Arc;

use super::effect::SoundEffect;
use super::signal::blocks_in;

const MAX_VOICES: usize = 24;
/// Beyond this many voices only effects that are not yet sounding get in, so a rare cue is never lost in a fight.
const MAX_VOICES_FOR_REPEATS: usize = 16;
/// Repeats closer than this are heard as one louder sound.
const MIN_GAP: u32 = blocks_in(0.04);

#[derive(Default)]
pub(super) struct VoiceLimiter {
    active: Vec<ActiveVoice>,
}

struct ActiveVoice {
    effect: Arc<SoundEffect>,
    gain: f32,
    start: u64,
    blocks: u32,
}

impl VoiceLimiter {
    /// Whether to start `effect` at block `now`. If so, it holds a voice for `blocks`.
    pub fn admit(&mut self, effect: &Arc<SoundEffect>, gain: f32, now: u64, blocks: u32) -> bool {
        self.active.retain(|other| now - other.start < other.blocks.into());
        // A quiet, distant copy of an effect must not block a loud one.
        let copies = || {
            self.active.iter().filter(|other| Arc::ptr_eq(&other.effect, effect) && other.gain > gain / 2.0)
        };
        let repeats = copies().count();
        let room = if repeats == 0 { MAX_VOICES } else { MAX_VOICES_FOR_REPEATS };
        let admitted = self.active.len() < room
            && repeats < effect.voices
            && copies().all(|other| now - other.start >= MIN_GAP.into());
        if admitted {
            self.active.push(ActiveVoice { effect: Arc::clone(effect), gain, start: now, blocks });
        }
        admitted
    }
}
