//! Times several ways of doing one job, turn by turn, so that a noisy machine troubles all alike.

use std::time::{Duration, Instant};

/// Every runner takes part in these first rounds, however long they take.
const OPEN_ROUNDS: u32 = 5;
/// After them, one that takes this many times as long as the best of its kind runs in few rounds.
const HOPELESS: f64 = 1.5;
const ROUNDS_BETWEEN_HOPELESS_TURNS: u32 = 7;
/// A hot turn goes on at least this long, so that the last runner's data has left the cache.
const TURN: Duration = Duration::from_millis(5);
/// A game at 60 frames a second is idle about this long before each.
const SLEEP: Duration = Duration::from_millis(16);

pub trait Runner {
    /// Fills the frame with these `0x??RRGGBB`. This is not timed.
    fn start_from(&mut self, backdrop: &[u32]);

    /// Does the job once, over whatever the frame holds.
    fn draw(&mut self, round: u32);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Draws again and again, and takes the least time.
    Hot,
    /// Sleeps before each draw, and takes the median.
    Cold,
}

pub struct Race {
    pub pace: Pace,
    pub length: Duration,
    /// The first so many runners run in every round, and no other is measured against them.
    pub favoured: usize,
}

impl Race {
    /// Each runner's time, in microseconds. Every run starts from `backdrop`.
    pub fn times(&self, runners: &mut [&mut dyn Runner], backdrop: &[u32]) -> Vec<f64> {
        let mut runs = vec![Vec::new(); runners.len()];
        let (start, mut round) = (Instant::now(), 0);
        loop {
            let times: Vec<_> = runs.iter_mut().map(|runs| self.summary(runs)).collect();
            if round >= OPEN_ROUNDS && start.elapsed() >= self.length {
                return times;
            }
            let best = times[self.favoured..].iter().copied().fold(f64::INFINITY, f64::min);
            let is_open = round < OPEN_ROUNDS || round % ROUNDS_BETWEEN_HOPELESS_TURNS == 0;
            for (index, (runner, runs)) in runners.iter_mut().zip(&mut runs).enumerate() {
                if is_open || index < self.favoured || times[index] < HOPELESS * best {
                    self.take_turn(*runner, backdrop, round, runs);
                }
            }
            round += 1;
        }
    }

    fn take_turn(&self, runner: &mut dyn Runner, backdrop: &[u32], round: u32, runs: &mut Vec<Duration>) {
        let mut run = |round: u32| {
            runner.start_from(backdrop);
            if self.pace == Pace::Cold {
                std::thread::sleep(SLEEP);
            }
            let start = Instant::now();
            runner.draw(round);
            start.elapsed()
        };
        let turn = Instant::now();
        match self.pace {
            Pace::Cold => runs.push(run(round)),
            Pace::Hot => {
                while turn.elapsed() < TURN {
                    runs.push(run(runs.len() as u32 + 1));
                }
            }
        }
    }

    fn summary(&self, runs: &mut [Duration]) -> f64 {
        let time = match self.pace {
            Pace::Hot => runs.iter().min(),
            Pace::Cold => {
                runs.sort_unstable();
                runs.get(runs.len() / 2)
            }
        };
        time.map_or(f64::INFINITY, |time| time.as_secs_f64() * 1e6)
    }
}
