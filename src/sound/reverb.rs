//! The reverb that music and effects share: a feedback delay network of eight lines.

use super::signal::{BLOCK, Bus, RATE_HZ, SampleBlock, block_of, blocks_in};

/// The time an echo takes to fall by 60 dB.
const DECAY_SECONDS: f32 = 1.8;
pub(super) const TAIL_BLOCKS: u32 = blocks_in(DECAY_SECONDS);

/// Delays in samples. They are primes, so that their echoes do not pile up into a pitch.
const DELAYS: [usize; LINES] = [1031, 1433, 1777, 2203, 2687, 3167, 3701, 4327];
const LINES: usize = 8;
/// Far below hearing, and far above the subnormal numbers that old CPUs handle slowly.
const FLOOR: f32 = 1e-15;

pub(super) struct Reverb {
    lines: [DelayLine; LINES],
}

struct DelayLine {
    samples: Vec<f32>,
    cursor: usize,
    feedback: f32,
    last_heard: f32,
}

impl Reverb {
    pub fn new() -> Self {
        let line = |delay: usize| {
            let loss = 0.001f32.powf(delay as f32 / RATE_HZ / DECAY_SECONDS);
            DelayLine {
                samples: vec![0.0; delay],
                cursor: 0,
                feedback: loss / (LINES as f32).sqrt(),
                last_heard: 0.0,
            }
        };
        Self { lines: DELAYS.map(line) }
    }

    /// Adds the echo of the bus's third channel to its left and right.
    pub fn apply(&mut self, [left, right, send]: &mut Bus) {
        let mut echoes = self.lines.each_mut().map(DelayLine::read);
        hadamard_mix(&mut echoes);
        for index in 0..BLOCK {
            left[index] += echoes[1][index];
            right[index] += echoes[2][index];
        }
        for (line, echo) in self.lines.iter_mut().zip(&echoes) {
            line.write(&block_of(|index| echo[index] + 0.5 * send[index] + FLOOR));
        }
    }
}

impl DelayLine {
    /// The oldest block, attenuated and low-pass filtered as by air.
    fn read(&mut self) -> SampleBlock {
        let mut heard = [self.last_heard; BLOCK + 1];
        let (head, tail) = heard[1..].split_at_mut(self.room());
        head.copy_from_slice(&self.samples[self.cursor..][..head.len()]);
        tail.copy_from_slice(&self.samples[..tail.len()]);
        self.last_heard = heard[BLOCK];
        block_of(|index| (heard[index] + heard[index + 1]) * 0.5 * self.feedback)
    }

    fn write(&mut self, block: &SampleBlock) {
        let (head, tail) = block.split_at(self.room());
        self.samples[self.cursor..][..head.len()].copy_from_slice(head);
        self.samples[..tail.len()].copy_from_slice(tail);
        self.cursor = (self.cursor + BLOCK) % self.samples.len();
    }

    /// How much of a block fits before the line wraps round.
    fn room(&self) -> usize {
        BLOCK.min(self.samples.len() - self.cursor)
    }
}

/// A Hadamard transform: every line gets some of every other, and no energy is made or lost but for scale.
fn hadamard_mix(echoes: &mut [SampleBlock; LINES]) {
    for span in [1, 2, 4] {
        for group in echoes.chunks_exact_mut(2 * span) {
            let (firsts, seconds) = group.split_at_mut(span);
            for (first, second) in firsts.as_flattened_mut().iter_mut().zip(seconds.as_flattened_mut()) {
                (*first, *second) = (*first + *second, *first - *second);
            }
        }
    }
}
