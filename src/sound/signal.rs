//! The audio format. Sound is made a short block at a time, and parameters change once a block.

use rodio::{ChannelCount, SampleRate, nz};

pub(super) const RATE: SampleRate = nz!(48_000);
pub(super) const RATE_HZ: f32 = RATE.get() as f32;
pub(super) const STEREO: ChannelCount = nz!(2);

/// Frames in a block: 1.3 ms, which is finer than the ear can place a note.
pub(super) const BLOCK: usize = 64;
pub(super) const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE_HZ;

pub(super) type SampleBlock = [f32; BLOCK];

/// Left, right, and what is sent to the reverb.
pub(super) type Bus = [SampleBlock; 3];
pub(super) const SILENCE: Bus = [[0.0; BLOCK]; 3];

/// A source of audio, block by block.
pub(super) trait SignalSource: Send {
    /// Adds the next block to `bus`. Returns false, having added nothing, once it is over.
    fn play(&mut self, bus: &mut Bus) -> bool;

    /// Only a written theme has layers.
    fn set_danger(&mut self, _is_in_danger: bool) {}
}

pub(super) const fn blocks_in(seconds: f32) -> u32 {
    (seconds / BLOCK_SECONDS + 0.5) as u32
}

/// The ratio of frequencies that lie `semitones` apart.
pub(super) fn interval(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// Gains for left and right that keep the power constant, and are both 1 in the centre.
pub(super) fn pan_gains(pan: f32) -> [f32; 2] {
    [(1.0 - pan).sqrt(), (1.0 + pan).sqrt()]
}

/// Unlike `array::from_fn` and `map`, this becomes vector instructions in every kind of build.
#[inline]
#[expect(clippy::needless_range_loop, reason = "an iterator adapter would be a call for each sample")]
pub(super) fn block_of(mut sample: impl FnMut(usize) -> f32) -> SampleBlock {
    let mut block = [0.0; BLOCK];
    for index in 0..BLOCK {
        block[index] = sample(index);
    }
    block
}

/// Adds `block` to `sum` with a linear gain ramp, because a step in gain would click.
pub(super) fn add_ramped(sum: &mut SampleBlock, block: &SampleBlock, from: f32, to: f32) {
    let slope = (to - from) / BLOCK as f32;
    *sum = block_of(|index| sum[index] + block[index] * (from + slope * index as i32 as f32));
}

/// A value that moves toward its target at a limited rate.
#[derive(Clone, Copy)]
pub(super) struct Fader(pub f32);

impl Fader {
    /// Moves on by one block, at a pace that covers 0 to 1 in `seconds`. Returns where it was and now is.
    pub fn follow(&mut self, target: f32, seconds: f32) -> (f32, f32) {
        let (before, reach) = (self.0, BLOCK_SECONDS / seconds);
        self.0 = target.clamp(before - reach, before + reach);
        (before, self.0)
    }
}
