//! Times several ways of doing one job, turn by turn, so that a noisy machine troubles all alike.

use std::time::{Duration, Instant};

const LEAST_ROUNDS: u32 = 10;
const TIME_A_JOB: Duration = Duration::from_secs(3);
/// A turn goes on at least this long, so that the last runner's data has left the cache.
const TURN: Duration = Duration::from_millis(5);

pub trait Runner {
    /// The frame, as `0x??RRGGBB`.
    fn pixels(&mut self) -> &mut [u32];

    /// Does the job once, over whatever the frame holds.
    fn draw(&mut self, round: u32);
}

/// Each runner's least time, in microseconds. Every run starts from `backdrop`.
pub fn least_times(runners: &mut [&mut dyn Runner], backdrop: &[u32]) -> Vec<f64> {
    let (mut least, mut runs) = (vec![Duration::MAX; runners.len()], vec![0; runners.len()]);
    let (start, mut rounds) = (Instant::now(), 0);
    while rounds < LEAST_ROUNDS || start.elapsed() < TIME_A_JOB {
        for ((runner, least), runs) in runners.iter_mut().zip(&mut least).zip(&mut runs) {
            let turn = Instant::now();
            while turn.elapsed() < TURN {
                runner.pixels().copy_from_slice(backdrop);
                *runs += 1;
                let run = Instant::now();
                runner.draw(*runs);
                *least = run.elapsed().min(*least);
            }
        }
        rounds += 1;
    }
    least.iter().map(|time| time.as_secs_f64() * 1e6).collect()
}
